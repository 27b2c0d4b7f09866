import { describe, test } from 'vitest';
import { implementations } from '../../ts/lab/index.ts';
import { skipModule } from '../support/trace.ts';
import { signatureSuite } from './suite.ts';

for (const { scheme, backend, supported, load } of implementations.filter(({ kind }) => kind === 'signature')) {
  if (supported()) describe(`${scheme} on ${backend}`, () => signatureSuite(scheme, load));
  else test(`${scheme} on ${backend}`, skipModule);
}
