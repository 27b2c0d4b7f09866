import { beforeAll, describe, expect, test } from 'vitest';
import { curveModules, groupModules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { compile } from '../../wasm/compile.ts';
import { backendSuite } from '../exchange/suite.ts';
import { groupSuite } from '../group/suite.ts';
import { signatureSuite } from '../signatures/suite.ts';
import { curves } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { fromTree, shipped, skipModule, toTree, unfuse } from '../support/trace.ts';

describe.each([...curveModules, ...groupModules])('the checked build of $name', (module) => {
  if (!WebAssembly.validate(shipped(module.name))) return void test('runs', skipModule);

  let backend;
  beforeAll(async () => {
    backend = wasmBackend('checked', new WebAssembly.Module(await compile(module, { checked: true })));
  });
  if (module.group) groupSuite(module, () => backend);
  describe.each(module.schemes)('$name', ({ name, kind }) => {
    let scheme;
    beforeAll(() => {
      scheme = (curves[name] ?? signatures[name]).on([backend]);
    });
    ({ exchange: backendSuite, signature: signatureSuite })[kind](name, () => scheme);
  });
});

test('the checked build traps on a product of too great a magnitude', async () => {
  const module = curveModules.find(({ name }) => name === 'x25519-scalar');
  const source = new URL('unchecked_sum.c', import.meta.url).pathname;
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(await compile(module, { source, checked: true })),
  );
  expect(exports.square_of_sum(2)).toBe(4);
  expect(() => exports.square_of_sum(3)).toThrow(WebAssembly.RuntimeError);
});

test('the fusing guard holds when the exports are included before the kernels', async () => {
  const module = curveModules.find(({ name }) => name === 'x25519-fma');
  const tree = toTree(await compile(module, { source: new URL('exports_first.c', import.meta.url).pathname }));
  const isTrusted = () => new WebAssembly.Instance(new WebAssembly.Module(fromTree(tree))).exports.trusted();
  expect(isTrusted()).toBe(1);
  unfuse(tree);
  expect(isTrusted()).toBe(0);
});
