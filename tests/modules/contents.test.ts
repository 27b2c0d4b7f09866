import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { curveModules, jsModules, modules } from '../../native/manifest/index.ts';
import { ALLOWED } from '../support/opcodes.ts';
import { forEachInstruction, shipped, toTree, walk } from '../support/trace.ts';

const PAGE_KIB = 64;

test('wasm/bin holds exactly the modules of the table', () => {
  const files = readdirSync(new URL('../../wasm/bin', import.meta.url));
  expect(files.sort()).toEqual([...modules, ...jsModules].map(({ name }) => `${name}.wasm`).sort());
});

test.each([...modules, ...jsModules])('$name has only instructions that have been audited', ({ name }) => {
  const used = new Set();
  forEachInstruction(toTree(shipped(name)), ([instruction]) => used.add(instruction));
  expect(used).toContain('i64.add');
  expect([...used].filter((instruction) => !ALLOWED.has(instruction))).toEqual([]);
});

describe.each(modules)('$name', (module) => {
  test('has no import but for a message, fixed memory, and only the instructions that it declares', () => {
    const tree = toTree(shipped(module.name));
    const names = new Set();
    walk(tree, ([name]) => names.add(name));
    const uses = (pattern) => [...names].some((name) => pattern.test(name));

    const pages = `${module.memoryKiB / PAGE_KIB}`;
    expect(tree.find((field) => field[0] === 'memory').slice(2)).toEqual([pages, pages]);
    expect(uses(/^memory\.grow$/)).toBe(false);
    const imports = tree.filter(([name]) => name === 'import').map((field) => field.slice(1, 3).join(' '));
    expect(imports).toEqual(
      module.group || module.schemes.some(({ kind }) => kind === 'signature') ? ['"message" "load"'] : [],
    );
    // CPUs emulate this one; a narrow product must not have turned into it.
    if (curveModules.includes(module)) expect(uses(/^i64x2\.mul$/)).toBe(false);
    expect(uses(/^v128\./)).toBe(module.features.includes('simd128'));
    expect(uses(/\.relaxed_/)).toBe(module.features.includes('relaxed-simd'));
  });
});

test.each(curveModules)('$name stays within its memory limit', ({ curve, memoryKiB }) => {
  expect(memoryKiB).toBeLessThanOrEqual(curve.id === 'x25519' ? 256 : 1024);
});
