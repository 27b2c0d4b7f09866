import { expect, test } from 'vitest';
import { jsModules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { compile } from '../../wasm/compile.ts';
import { otherScenariosOf, scenariosOf } from '../support/scenarios.ts';
import { shipped } from '../support/trace.ts';

// The limbs of curvelane/js have their own limit on products, so the formulas carry at other places.
test.each(jsModules)('the checked build of $name keeps every magnitude', async (module) => {
  function answersOn(bytes) {
    const backend = wasmBackend('js', new WebAssembly.Module(bytes));
    return [...scenariosOf(module, backend), ...otherScenariosOf(module, backend)].map(({ cases }) => cases[0]());
  }
  expect(answersOn(await compile(module, { checked: true }))).toEqual(answersOn(shipped(module.name)));
});
