import { expect, test } from 'vitest';
import { inFreshProcess } from '../support/process.ts';

const RUN_VECTORS = `
  import assert from 'node:assert';
  import { readFileSync } from 'node:fs';
  import * as curvelane from 'curvelane';
  import { implementations } from 'curvelane/lab';
  const defaults = Object.values(curvelane).filter(({ getSharedSecret }) => getSharedSecret);
  const files = ['standards', 'ecdh'].map((name) => JSON.parse(readFileSync('tests/vectors/' + name + '.json')));
  const wasm = implementations.filter(({ kind, backend, supported }) => kind === 'exchange' && backend !== 'js' && supported());
  for (const exchange of [...defaults, ...wasm.map(({ load }) => load())]) {
    for (const { secretKey, publicKey, sharedSecret, error } of files.flatMap((file) => file[exchange.name] ?? [])) {
      const run = () => Buffer.from(exchange.getSharedSecret(Buffer.from(secretKey, 'hex'), Buffer.from(publicKey, 'hex')));
      if (error) assert.throws(run, { code: error });
      else assert.equal(run().toString('hex'), sharedSecret);
    }
  }
  console.log(JSON.stringify({
    defaults: defaults.map(({ backend }) => backend),
    supported: wasm.map(({ backend }) => backend),
  }));`;

const relaxedSimd = process.execArgv.filter((flag) => flag.includes('relaxed-simd'));

test('without FMA3 every vector still passes, and nothing uses fma', ({ skip }) => {
  skip(process.arch !== 'x64', 'only on x64 can V8 be told not to fuse');
  const { defaults, supported } = inFreshProcess(RUN_VECTORS, [...relaxedSimd, '--no-enable-fma3']);
  expect([...defaults, ...supported]).not.toContain('fma');
  expect(supported).toEqual(expect.arrayContaining(['scalar', 'simd128', 'float12']));
});

test('importing compiles nothing, and the lack of WebAssembly is an error with a way out', () => {
  const script = `
    const real = WebAssembly;
    let touched = false;
    Object.defineProperty(globalThis, 'WebAssembly', { get: () => void (touched = true), configurable: true });
    const { x25519 } = await import('curvelane');
    await import('curvelane/lab');
    const touchedByImport = touched;
    let error;
    try { x25519.keygen(); } catch (caught) { error = caught; }
    Object.defineProperty(globalThis, 'WebAssembly', { value: real });
    const recovered = x25519.keygen().publicKey.length;
    console.log(JSON.stringify({ touchedByImport, code: error.code, message: error.message, recovered }));`;
  expect(inFreshProcess(script)).toEqual({
    touchedByImport: false,
    code: 'UNSUPPORTED_RUNTIME',
    message: expect.stringMatching(/WebAssembly enabled.*curvelane\/js/),
    recovered: 32,
  });
});
