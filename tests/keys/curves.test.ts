// keysFor, and what the formats need of each kind of implementation.

import { generateKeyPairSync } from 'node:crypto';
import * as js from 'curvelane/js';
import * as jsKeys from 'curvelane/js/keys';
import { describe, expect, test } from 'vitest';
import { bundle, curvesIn } from '../../scripts/bundle.ts';
import * as wasm from '../../ts/index.ts';
import { exportKey, importKey, keysFor } from '../../ts/keys/index.ts';
import { TORSION } from '../signatures/ed25519-cases.ts';
import { littleEndian } from '../support/bytes.ts';
import { keyOf, NIST_SAMPLES, P, publicHalf, publicHint, refusal, SAMPLES, seededSample, X } from './samples.ts';

const implementationsOf = (entry, curve) =>
  Object.values(entry).filter(({ name }) => [curve, `ECDSA ${curve}`].includes(name));

test('keysFor says what to pass in place of schnorr', () => {
  expect(() => keysFor(wasm.schnorr)).toThrow('pass secp256k1');
});

test.each(SAMPLES)('keysFor on $key.curve alone reads and writes it, and refuses the rest by name', (sample) => {
  const implementations = implementationsOf(wasm, sample.key.curve);
  expect(implementations.length).toBe(sample.compressed ? 2 : 1);
  for (const keys of implementations.map((implementation) => keysFor(implementation))) {
    for (const [format, file] of Object.entries(sample.files)) {
      expect(keys.importKey(file)).toStrictEqual(sample.keyIn(format));
      expect(keys.exportKey(sample.key, format)).toStrictEqual(file);
    }
    for (const { key, files } of SAMPLES.filter((other) => other !== sample)) {
      const actions = [
        ...Object.values(files).map((file) => () => keys.importKey(file)),
        () => keys.importKey(key.publicKey, publicHint(key)),
        () => keys.exportKey(key, 'jwk'),
      ];
      for (const action of actions) expect(refusal(action).message).toContain(`another curve, ${key.curve}`);
    }
  }
});

test('keysFor takes several curves, and nothing else', () => {
  expect([X, P].map(({ files }) => files.jwk).map(keysFor(wasm.x25519, js.p521).importKey)).toEqual([X.key, P.key]);
  for (const value of ['X25519', undefined, [wasm.x25519], {}]) expect(() => keysFor(value)).toThrow(TypeError);
  expect(refusal(() => keysFor()).code).toBe('INVALID_PARAMETER');
  expect(refusal(() => keysFor({ ...wasm.x25519, name: 'M-221' })).code).toBe('INVALID_PARAMETER');
});

test.each(SAMPLES)('curvelane/js/keys has $key.curve', ({ key, files }) => {
  expect(jsKeys.exportKey(jsKeys.importKey(files.pkcs8), 'jwk')).toStrictEqual(files.jwk);
  expect(jsKeys.importKey(files.spki)).toStrictEqual(publicHalf(key));
});

describe.each(NIST_SAMPLES.map(({ key }) => key.curve))('%s, by its exchange and by its signatures', (curve) => {
  const readers = implementationsOf(wasm, curve).map((implementation) => keysFor(implementation).importKey);
  const hint = { curve, type: 'public' };

  test('expands a point, and refuses one that is off the curve', () => {
    for (const read of readers) {
      for (let i = 0; i < 8; i++) {
        const { key, compressed } = seededSample(curve, i);
        expect(read(compressed, hint)).toStrictEqual(publicHalf(key));
        const moved = key.publicKey.map((byte, at) => byte ^ Number(at === 9));
        expect(refusal(() => read(moved, hint)).code).toBe('INVALID_PUBLIC_KEY');
      }
    }
  });

  test('matches explicit parameters number by number', () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: curve, paramEncoding: 'explicit' });
    const key = keyOf(privateKey);
    const file = privateKey.export({ type: 'sec1', format: 'der' });
    // From the end of the file: the public key, the cofactor, n, the base point, the seed, b, a and p.
    const width = key.secretKey.length;
    const header = curve === 'P-521' ? 3 : 2;
    const h = file.length - (2 * width + 2 + 2 * header) - 1;
    const n = h - 3;
    const y = n - width - (curve === 'P-521' ? 2 : 3);
    const b = y - (2 * width + 1 + header) - 23;
    const ends = { h, n, y, x: y - width, b, a: b - width - 2, p: b - 2 * (width + 2) - header };

    for (const read of readers) {
      for (const type of ['pkcs8', 'sec1']) expect(read(privateKey.export({ type, format: 'pem' }))).toEqual(key);
      for (const [name, end] of Object.entries(ends)) {
        const changed = file.map((byte, at) => (at === end ? byte ^ 2 : byte));
        expect(refusal(() => read(changed)).message, name).toMatch(/explicit parameters are not those/);
      }
    }
  });
});

test('an Ed25519 key is refused exactly where verify would always refuse it', () => {
  const hint = { curve: 'Ed25519', type: 'public' };
  const aboveP = Array.from({ length: 19 }, (_, i) => littleEndian(2n ** 255n - 19n + BigInt(i), 32));
  for (const publicKey of [littleEndian(2n, 32), ...TORSION.map((point) => point.toBytes()), ...aboveP]) {
    expect(refusal(() => importKey(publicKey, hint)).code).toBe('INVALID_PUBLIC_KEY');
    expect(refusal(() => exportKey({ curve: 'Ed25519', publicKey }, 'spki')).code).toBe('INVALID_PUBLIC_KEY');
  }
  const mixed = TORSION[1].add(TORSION[1].constructor.BASE).toBytes();
  expect(importKey(mixed, hint).publicKey).toEqual(mixed);
});

test('keysFor(x25519) adds at most 15 KB, and no other curve', async () => {
  const alone = await bundle('x25519', 'curvelane/x25519');
  const { gzipped, files } = await bundle('keys', './tests/keys/only-x25519.ts');
  expect(gzipped - alone.gzipped).toBeLessThanOrEqual(15_000);
  expect(curvesIn(files)).toEqual(['x25519']);
});
