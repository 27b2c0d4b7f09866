import { describe, expect, test } from 'vitest';
import { curveModules } from '../../native/manifest/index.ts';
import { implementations } from '../../ts/lab/index.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { backendSuite } from './suite.ts';

for (const { scheme, backend, supported, load } of implementations.filter(({ kind }) => kind === 'exchange')) {
  if (supported()) describe(`${scheme} on ${backend}`, () => backendSuite(scheme, load));
  else test(`${scheme} on ${backend}`, skipModule);
}

// Otherwise a back end that failed to load would only be skipped, here and for signatures.
test.each(curveModules)('the lab supports $name exactly where the engine accepts it', ({ name, schemes, backend }) => {
  for (const scheme of schemes) {
    const { supported } = implementations.find((each) => each.scheme === scheme.name && each.backend === backend);
    expect(supported()).toBe(WebAssembly.validate(shipped(name)));
  }
});
