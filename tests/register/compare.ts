import { expect } from 'vitest';

/** The files that export curves, as a version names them. 1.9 has both those of 1.8 and those of 2. */
function filesOf(version) {
  const old = ['secp256k1', 'ed25519', 'ed448', 'p256', 'p384', 'p521'];
  if (version < '1.9') return old;
  return version < '2' ? [...old, 'nist'] : ['secp256k1.js', 'ed25519.js', 'ed448.js', 'nist.js'];
}

/** A module that loads the package by `import` or by `require`, and prints its transcript. */
export function printerOf({ name, version, loading, curves }) {
  const here = (file) => JSON.stringify(new URL(file, import.meta.url).pathname);
  const specifiers = filesOf(version).map((file) => `'${name}/${file}'`);
  const load = (specifier) => (loading === 'import' ? `await import(${specifier})` : `require(${specifier})`);
  return `import(${here('transcript.js')}).then(async ({ transcript }) => {
    const files = [${specifiers.map(load)}];
    console.log(JSON.stringify(transcript(files, ${JSON.stringify(curves)})));
  });`;
}

const labelsWhere = (calls, test) => Object.keys(calls).filter((label) => test(calls[label], label));

export function expectAlike(wrapped, real) {
  expect(wrapped.shapes).toEqual(real.shapes);
  expect(Object.keys(wrapped.calls)).toEqual(Object.keys(real.calls));
  const differing = labelsWhere(real.calls, ({ seen }, label) => String(seen) !== String(wrapped.calls[label].seen));
  expect(
    differing.map((label) => `${label}: ${wrapped.calls[label].seen[0]}, not ${real.calls[label].seen[0]}`),
  ).toEqual([]);
  expect(labelsWhere(real.calls, ({ wasm, noble }) => wasm + noble > 0)).toEqual([]);
}

/** Each usual call reached WebAssembly and not noble's function. The errors show that such a fall would be seen. */
export function expectSpedUp({ calls }) {
  expect(labelsWhere(calls, ({ mustBeFast }) => mustBeFast).length).toBeGreaterThan(30);
  expect(labelsWhere(calls, ({ mustBeFast, wasm, noble }) => mustBeFast && (wasm === 0 || noble > 0))).toEqual([]);
  expect(labelsWhere(calls, ({ threw, noble }) => threw && noble > 0).length).toBeGreaterThan(100);
}
