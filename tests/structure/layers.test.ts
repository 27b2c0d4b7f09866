/** A file's folder says what it may use. docs/architecture.md has the same table. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What the C in each folder of native/ may include, besides its own folder and base/. */
const C_LAYERS = {
  base: [],
  simd128: [],
  x86: [],
  'generated/kernels': ['simd128'],
  'generated/hashes': [],
  hash: ['generated/hashes'],
  scalar: [],
  field: ['simd128', 'x86'],
  'generated/curves': ['field'],
  group: ['field', 'scalar'],
  protocol: ['field', 'group', 'hash', 'scalar'],
  study: ['field', 'group'],
  lib: ['x86', 'generated', 'include'],
};

/** What the TypeScript in each top folder may import, besides its own folder. */
const TYPESCRIPT_LAYERS = {
  ts: [],
  native: ['scripts/toolchain.ts'],
  wasm: ['native', 'scripts/toolchain.ts', 'scripts/choose.ts'],
  scripts: ['native', 'wasm', 'ts'],
  tests: ['native', 'wasm', 'ts', 'scripts', 'vitest.config.ts'],
  bench: ['native', 'wasm', 'ts', 'scripts', 'tests'],
};

function filesIn(folder, extension) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory())
      return ['node_modules', 'build', 'target'].includes(entry.name) ? [] : filesIn(path, extension);
    return extension.test(path) ? [path] : [];
  });
}

/** Each use, as "file: target", whose target lies in none of the allowed places. */
function trespasses(files, pattern, resolve, allowed) {
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(pattern)]
      .map(([, target]) => resolve(target, file))
      .filter((target) => !allowed.some((place) => `${target}/`.startsWith(`${place}/`)))
      .map((target) => `${file}: ${target}`),
  );
}

test.each(Object.entries(C_LAYERS))('native/%s includes only the layers below it', (folder, allowed) => {
  const files = filesIn(`native/${folder}`, /\.[ch]$/);
  const resolve = (target) => (target.includes('/') ? target : `include/${target}`);
  expect(trespasses(files, /^#include "(.*)"/gm, resolve, [folder, 'base', ...allowed])).toEqual([]);
});

test('every folder of C is a layer, and generated files have theirs to themselves', () => {
  const files = filesIn('native', /\.[ch]$/).map((path) => path.slice('native/'.length));
  const known = [...Object.keys(C_LAYERS), 'generated', 'generated/units', 'include'];
  expect(files.filter((path) => !known.includes(posix.dirname(path)))).toEqual([]);
  expect(files.filter((path) => path.includes('.gen.') !== path.startsWith('generated/'))).toEqual([]);
});

test.each(Object.entries(TYPESCRIPT_LAYERS))('%s imports only the folders below it', (folder, allowed) => {
  const resolve = (target, file) => posix.join(posix.dirname(file), target);
  expect(
    trespasses(filesIn(folder, /\.ts$/), /^(?:import|export|\}).* from '(\.[^']*)'/gm, resolve, [folder, ...allowed]),
  ).toEqual([]);
});
