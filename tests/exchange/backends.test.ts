import { describe, expect, test } from 'vitest';
import { implementations } from '../../ts/lab/index.ts';
import { exchangeModules } from '../../wasm/modules.ts';
import { curveOfModule } from '../support/curves.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { backendSuite } from './suite.ts';

for (const { curve, backend, supported, load } of implementations) {
  if (supported()) describe(`${curve} on ${backend}`, () => backendSuite(curve, load));
  else test(`${curve} on ${backend}`, skipModule);
}

// Otherwise a back end that failed to load would only be skipped above.
test.each(exchangeModules)('the lab supports $name exactly where the engine accepts it', ({ name }) => {
  const { supported } = implementations.find(
    ({ curve, backend }) => curve === curveOfModule(name) && backend === name.slice(name.indexOf('-') + 1),
  );
  expect(supported()).toBe(WebAssembly.validate(shipped(name)));
});
