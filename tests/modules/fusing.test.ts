import { describe, expect, test } from 'vitest';
import { modules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { scenariosOf } from '../support/scenarios.ts';
import { fromTree, shipped, toTree, unfuse } from '../support/trace.ts';

const backendOf = (name, bytes) => wasmBackend(name, new WebAssembly.Module(bytes));
const answersOf = (scenarios) => scenarios.map(({ cases }) => cases[0]());

describe.each(modules.filter(({ features }) => features.includes('relaxed-simd')))('$name', (module) => {
  test('is given up, with no wrong answer, when any one function stops fusing', ({ skip }) => {
    skip(!WebAssembly.validate(shipped(module.name)), 'this engine lacks relaxed SIMD');
    const last = module.scheme?.defaults.at(-1).name ?? 'hybrid';
    const unfused = backendOf('unfused', shipped(module.name.replace('fma', last)));
    const expected = answersOf(scenariosOf(module, unfused));

    const tree = toTree(shipped(module.name));
    let broken = 0;
    tree.forEach((field, index) => {
      const copy = structuredClone(field);
      if (field[0] !== 'func' || !unfuse(copy)) return;
      broken++;
      let fellBack = false;
      const fallback = {
        name: 'fallback',
        instantiate() {
          fellBack = true;
          return unfused.instantiate();
        },
      };
      const scenarios = scenariosOf(module, backendOf('fma', fromTree(tree.with(index, copy))), fallback);
      expect(answersOf(scenarios), `function ${field[1]}`).toEqual(expected);
      expect(fellBack, `function ${field[1]}`).toBe(true);
    });
    expect(broken).toBeGreaterThan(2);
  });
});
