import { describe, expect, test } from 'vitest';
import { schemeModules } from '../../native/manifest/index.ts';
import * as js from '../../ts/js/index.ts';
import { signatureImplementations } from '../../ts/lab/index.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { signatureSuite } from './suite.ts';

for (const { scheme, backend, supported, load } of signatureImplementations) {
  if (supported()) describe(`${scheme} on ${backend}`, () => signatureSuite(scheme, load));
  else test(`${scheme} on ${backend}`, skipModule);
}

describe.each(Object.values(js).filter(({ verifyBatch }) => verifyBatch))('$name without WebAssembly', (scheme) => {
  signatureSuite(scheme.name, () => scheme);
});

// Otherwise a back end that failed to load would only be skipped above.
test.each(schemeModules.filter(({ scheme }) => scheme.kind === 'signature'))(
  'the lab supports $name exactly where the engine accepts it',
  ({ name, scheme, backend }) => {
    const { supported } = signatureImplementations.find(
      (each) => each.scheme === scheme.name && each.backend === backend,
    );
    expect(supported()).toBe(WebAssembly.validate(shipped(name)));
  },
);
