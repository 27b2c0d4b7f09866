import { describe, expect, test } from 'vitest';
import { schemeModules } from '../../native/manifest/index.ts';
import { implementations } from '../../ts/lab/index.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { backendSuite } from './suite.ts';

for (const { curve, backend, supported, load } of implementations) {
  if (supported()) describe(`${curve} on ${backend}`, () => backendSuite(curve, load));
  else test(`${curve} on ${backend}`, skipModule);
}

// Otherwise a back end that failed to load would only be skipped above.
test.each(schemeModules.filter(({ scheme }) => scheme.kind === 'exchange'))(
  'the lab supports $name exactly where the engine accepts it',
  ({ name, scheme, backend }) => {
    const { supported } = implementations.find((each) => each.curve === scheme.name && each.backend === backend);
    expect(supported()).toBe(WebAssembly.validate(shipped(name)));
  },
);
