import { describe, expect, test } from 'vitest';
import { modules } from '../../native/manifest/index.ts';
import { IMPORTS } from '../../ts/internal/imports.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { seededBytes } from '../support/bytes.ts';
import { callsBeforeLargeTable, otherScenariosOf, scenariosOf } from '../support/scenarios.ts';
import { signatures } from '../support/signatures.ts';
import { fromTree, parse, shipped, toTree, unfuse, walk } from '../support/trace.ts';

const backendOf = (name, bytes) => wasmBackend(name, new WebAssembly.Module(bytes));
const everythingOf = (...args) => [...otherScenariosOf(...args), ...scenariosOf(...args)];
/** Reaching a large table takes hundreds of calls, each of which would be tried in turn. It has a test of its own. */
const quickOf = (...args) => everythingOf(...args).filter(({ prepare }) => !prepare);
const answersOf = (scenarios) => scenarios.map(({ prepare, cases }) => [prepare?.(), cases[0]()]);

describe.each(modules.filter(({ features }) => features.includes('relaxed-simd')))('$name', (module) => {
  test('is given up, with no wrong answer, when any one function stops fusing', ({ skip }) => {
    skip(!WebAssembly.validate(shipped(module.name)), 'this engine lacks relaxed SIMD');
    const unfused = backendOf('unfused', shipped(module.name.replace('fma', 'hybrid')));
    const expected = answersOf(everythingOf(module, unfused));

    const tree = toTree(shipped(module.name));
    let broken = 0;
    tree.forEach((field, index) => {
      const copy = structuredClone(field);
      if (field[0] !== 'func' || !unfuse(copy)) return;
      broken++;
      let fellBack = false;
      const fallback = {
        name: 'fallback',
        instantiate(imports) {
          fellBack = true;
          return unfused.instantiate(imports);
        },
      };
      const scenarios = everythingOf(module, backendOf('fma', fromTree(tree.with(index, copy))), fallback);
      expect(answersOf(scenarios), `function ${field[1]}`).toEqual(expected);
      expect(fellBack, `function ${field[1]}`).toBe(true);
    });
    // `trusted` is one. Binaryen joins all the kernels of `primeField` into one more.
    expect(broken).toBeGreaterThan(module.name === 'prime-fma' ? 1 : 2);
  });
});

/** The module, in which every function stops fusing while the exported global `unfused` is set. */
function withSwitch(bytes) {
  const tree = toTree(bytes);
  walk(tree, (node) => {
    if (/^f64x2\.relaxed_n?madd$/.test(node[0])) node.splice(0, 1, 'call', `$${node[0]}`);
  });
  for (const name of ['f64x2.relaxed_madd', 'f64x2.relaxed_nmadd']) {
    const fused = () => parse(`(${name} (local.get 0) (local.get 1) (local.get 2))`);
    const rounded = fused();
    unfuse(rounded);
    const choice = ['select', rounded, fused(), ['global.get', '$unfused']];
    tree.push(['func', `$${name}`, ['param', 'v128', 'v128', 'v128'], ['result', 'v128'], choice]);
  }
  tree.push(parse('(global $unfused (export "unfused") (mut i32) (i32.const 0))'));
  return new WebAssembly.Module(fromTree(tree));
}

const signing = modules
  .map((module) => ({ ...module, schemes: module.schemes.filter(({ kind }) => kind === 'signature') }))
  .filter(({ schemes, backend }) => schemes.length > 0 && backend === 'fma');

// A wrong table would give a wrong R, and so a second signature with the nonce of the right one.
test.for(signing)(
  '$name gives no wrong answer when fusing fails during any one call, and then returns',
  (module, { skip }) => {
    skip(!WebAssembly.validate(shipped(module.name)), 'this engine lacks relaxed SIMD');
    const compiled = withSwitch(shipped(module.name));
    const fallback = backendOf('unfused', shipped(module.name.replace('fma', 'hybrid')));
    const expected = answersOf(quickOf(module, fallback));

    const givenUp = [];
    for (let faulty = 0, calls = 1; faulty < calls; faulty++) {
      const { exports } = new WebAssembly.Instance(compiled, IMPORTS);
      const flickering =
        (name) =>
        (...args) => {
          exports.unfused.value = Number(calls++ === faulty);
          const result = exports[name](...args);
          exports.unfused.value = 0;
          return result;
        };
      const names = Object.keys(exports).filter(
        (name) => typeof exports[name] === 'function' && !/^(trusted|set_\w+|\w+_(at|size|start|end))$/.test(name),
      );
      const instantiate = () => ({ ...exports, ...Object.fromEntries(names.map((name) => [name, flickering(name)])) });
      calls = 0;
      const scenarios = quickOf(module, { name: 'fma', instantiate }, fallback);
      expect(answersOf(scenarios), `call ${faulty}`).toEqual(expected);
      givenUp.push(!exports.trusted());
      // A module that was given up made no further calls, so its count says nothing of how many there are.
      if (givenUp.at(-1)) calls = faulty + 2;
    }
    expect(givenUp.filter(Boolean).length).toBeGreaterThan(5);
  },
);

test.for(signing)('$name is given up when fusing fails only while it builds its large table', (module, { skip }) => {
  skip(!WebAssembly.validate(shipped(module.name)), 'this engine lacks relaxed SIMD');
  const { exports } = new WebAssembly.Instance(withSwitch(shipped(module.name)), IMPORTS);
  const oracle = signatures[module.schemes[0].name];
  const fallback = backendOf('unfused', shipped(module.name.replace('fma', 'hybrid')));
  const scheme = oracle.on([{ name: 'fma', instantiate: () => exports }, fallback]);
  const secret = oracle.secret(seededBytes(module.name));
  for (let call = 0; call < callsBeforeLargeTable(module); call++) scheme.getPublicKey(secret);
  expect(scheme.backend).toBe('fma');
  for (const unfused of [1, 0]) {
    exports.unfused.value = unfused;
    expect(scheme.getPublicKey(secret)).toEqual(oracle.publicKey(secret));
  }
  expect(scheme.backend).toBe('unfused');
});
