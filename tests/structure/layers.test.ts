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

/** What the TypeScript in each folder may import, besides its own folder. */
const TYPESCRIPT_LAYERS = {
  ts: [],
  'ts/internal': ['ts/generated/constants.gen.ts'],
  'ts/sim': ['ts/internal', 'ts/generated/verilog.gen.ts'],
  native: [],
  'native/manifest': [],
  wasm: ['native'],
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
  const known = [...Object.keys(C_LAYERS), 'generated', 'generated/units', 'generated/modules', 'include'];
  expect(files.filter((path) => !known.includes(posix.dirname(path)))).toEqual([]);
  expect(files.filter((path) => path.includes('.gen.') !== path.startsWith('generated/'))).toEqual([]);
});

const IMPORT = /^(?:import|export|\}).* from '(\.[^']*)'/gm;
const resolveImport = (target, file) => posix.join(posix.dirname(file), target);

test.each(Object.entries(TYPESCRIPT_LAYERS))('%s imports only the folders below it', (folder, allowed) => {
  expect(trespasses(filesIn(folder, /\.ts$/), IMPORT, resolveImport, [folder, ...allowed])).toEqual([]);
});

/** The first circle in a graph, as a list of files. */
function circleIn(targetsOf, files) {
  const cleared = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    return firstFrom(targetsOf(file), [...path, file]);
  }
  const firstFrom = (starts, path) => starts.reduce((found, start) => found ?? visit(start, path), undefined);
  return firstFrom(files, []);
}

const usesOf = (pattern, resolve) => (file) =>
  [...readFileSync(join(ROOT, file), 'utf8').matchAll(pattern)].map(([, target]) => resolve(target, file));

test('no import runs in a circle, not even of a type, and no include does', () => {
  const sources = ['ts', 'native', 'wasm', 'scripts', 'bench', 'tests'].flatMap((top) => filesIn(top, /\.ts$/));
  expect(circleIn(usesOf(IMPORT, resolveImport), sources)).toBeUndefined();
  const headers = filesIn('native', /\.h$/);
  expect(
    circleIn(
      usesOf(/^#include "(\w+\/.*)"/gm, (target) => `native/${target}`),
      headers,
    ),
  ).toBeUndefined();
  expect(circleIn((file) => [{ a: 'b', b: 'c', c: 'b' }[file]], ['a'])).toEqual(['b', 'c', 'b']);
});

test('the protocols reach points only through the group contract', () => {
  const calls = /\b((?:points?|entry|rows?|slots|sum|jacobian|twisted)_\w+)\(/g;
  expect(trespasses(filesIn('native/protocol', /\.h$/), calls, (name) => name, [])).toEqual([]);
});

test('beside its own file and its entry points, few files of the product name a curve', () => {
  const naming = ['ts', 'native', 'wasm', 'scripts']
    .flatMap((top) => filesIn(top, /\.(ts|h|c)$/))
    .filter(
      (file) => !file.includes('.gen.') && /\bp-?384|ecdsaP384|KEM_P384/i.test(readFileSync(join(ROOT, file), 'utf8')),
    );
  expect(naming.sort()).toEqual([
    'native/manifest/curves/p384.ts',
    'native/manifest/index.ts',
    'ts/ecdsa.ts',
    'ts/group/index.ts',
    'ts/hpke/index.ts',
    'ts/index.ts',
    'ts/noble/index.ts',
    'ts/p384.ts',
  ]);
});
