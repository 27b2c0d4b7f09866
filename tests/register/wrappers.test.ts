/** A part of the comparison with the real noble, through the plugin for esbuild. tests/packaging has the whole. */
import { execFileSync } from 'node:child_process';
import { esbuild } from 'curvelane/plugin';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { expectAlike, expectSpedUp, printerOf } from './compare.ts';

async function transcriptOf(copy, options = {}) {
  const stdin = { contents: printerOf(copy), resolveDir: import.meta.dirname };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    platform: 'node',
    keepNames: true,
    write: false,
    ...options,
  });
  return JSON.parse(execFileSync(process.execPath, { input: outputFiles[0].text, maxBuffer: 2 ** 26 }));
}

test('an app cannot tell wrapped noble 1.2 from the real one', async () => {
  const copy = { name: 'noble-curves-1.2', version: '1.2.0', loading: 'require', curves: ['secp256k1', 'ed25519'] };
  const wrapped = await transcriptOf(copy, { plugins: [esbuild()] });
  expectAlike(wrapped, await transcriptOf(copy));
  expectSpedUp(wrapped);
});

test('nor the newest, with WebAssembly or without it', async () => {
  const copy = { name: '@noble/curves', version: '2', loading: 'import', curves: ['p256', 'schnorr'] };
  const real = await transcriptOf(copy);
  const wrapped = await transcriptOf(copy, { plugins: [esbuild()] });
  expectAlike(wrapped, real);
  expectSpedUp(wrapped);

  const without = await transcriptOf(copy, { plugins: [esbuild()], banner: { js: 'delete globalThis.WebAssembly;' } });
  expectAlike(without, real);
  const usual = Object.values(without.calls).filter(({ mustBeFast }) => mustBeFast);
  expect(new Set(usual.map(({ wasm, noble }) => wasm === 0 && noble > 0))).toEqual(new Set([true]));
});
