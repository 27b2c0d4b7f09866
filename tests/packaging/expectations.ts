/** What app/report.js must find. */
import { join } from 'node:path';
import { expect } from 'vitest';
import { entryPoints } from '../../scripts/entry-points.ts';
import { vectors } from '../support/curves.ts';
import { ROOT } from './install.ts';

const ecdh = vectors('ecdh');
const REFUSED = 'UNSUPPORTED_RUNTIME';

export const SOME_WASM = expect.stringMatching(/^(?!js$)[a-z\d-]+$/);
export const UNFUSED_WASM = expect.stringMatching(/^(?!js$|fma$)[a-z\d-]+$/);

function curves(backend, everyVector) {
  return ['X25519', 'X448', 'P-256', 'P-384', 'P-521', 'E-521', 'secp256k1'].map((name) => {
    const { sharedSecret } = ecdh[name].find(({ error }) => !error);
    const unlessRefused = (result) => (backend === REFUSED ? REFUSED : result);
    const outcomeOf = ({ error, sharedSecret }) =>
      error === 'INVALID_LENGTH' ? error : unlessRefused(error ?? sharedSecret);
    return {
      backend,
      vectors: everyVector ? ecdh[name].map(outcomeOf) : [],
      subarray: unlessRefused(sharedSecret),
      empty: 'INVALID_LENGTH',
      string: 'TypeError',
      batch: unlessRefused([sharedSecret, null]),
    };
  });
}

/** `backend` is that of 'curvelane', or the code with which the runtime's lack of WebAssembly is reported. */
export async function expectReport(
  report,
  { backend = SOME_WASM, entries = entryPoints, vectorsOnJs = true, keygen = 32 } = {},
) {
  const exports = {};
  const works = {};
  for (const { specifier, file, conditions } of entries) {
    const entry = await import(join(ROOT, 'dist', conditions.import, `${file}.js`));
    exports[specifier] = Object.keys(entry).sort();
    if (backend !== REFUSED || !conditions.workerd) works[specifier] = true;
    // The lab is left with whatever it lists that needs no WebAssembly.
    else works[specifier] = entry.implementations?.some((listed) => listed.backend === 'js') ?? REFUSED;
  }
  // The report cannot wait for a promise, so it has no job for the KEMs. flows.test.ts runs them.
  if ('curvelane/hpke' in works) works['curvelane/hpke'] = false;
  expect(report).toEqual({
    exports,
    works,
    curves: { curvelane: curves(backend, true), 'curvelane/js': curves('js', vectorsOnJs) },
    keygen,
  });
}
