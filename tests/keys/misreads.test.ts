// What looks like a key of the hinted kind, and is not.

import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { fromBigEndian, seededBytes, toHex } from '../support/bytes.ts';
import { base58, base64, FACTS, publicHint, refusal, SAMPLES, sampleOf, secretHint, X } from './samples.ts';

const SECRET_HINTS = [...Object.keys(FACTS), 'E-521'].map((curve) => secretHint({ curve }));

function outcome(input, hint) {
  try {
    return importKey(input, hint);
  } catch (error) {
    return error.message;
  }
}

test('base58 and base64 are each read, unless both give a key, and then the hint decides', () => {
  const next = seededBytes('base58');
  const seen = new Set();
  for (let i = 0; i < 1500; i++) {
    const publicKey = next(32).fill(0, 0, i % 100 === 0 ? 2 : 0);
    const spellings = { base58: base58(publicKey), base64: base64(publicKey).replace('=', '') };
    for (const [encoding, text] of Object.entries(spellings)) {
      const result = outcome(text, publicHint(X.key));
      seen.add(`${encoding} ${typeof result}`);
      if (typeof result === 'string') expect(result).toMatch(/both base64 and base58.*encoding/);
      else expect(result.publicKey).toEqual(publicKey);
      expect(importKey(text, { ...publicHint(X.key), encoding }).publicKey).toEqual(publicKey);
    }
  }
  expect(seen.size).toBe(4);
  expect(outcome(`did:key:z${base58(Uint8Array.of(0xec, 1, ...X.key.publicKey))}`, publicHint(X.key))).toMatch(/alone/);
});

test('text gives the same outcome as a string and as bytes, with any hint', () => {
  for (const { key } of SAMPLES) {
    for (const digits of [toHex(key.secretKey), base64(key.secretKey)]) {
      for (const text of [digits, `${digits}\n`, `${digits}\r\n`, `\ufeff${digits}\n`, `0x${digits}`, `"${digits}"`]) {
        for (const hint of SECRET_HINTS) expect(outcome(Buffer.from(text), hint)).toEqual(outcome(text, hint));
      }
    }
  }
  expect(outcome(Buffer.from('correct horse battery staple 1'), { curve: 'P-256', type: 'secret' })).toMatch(/^input/);
});

test("a test's key of one printable byte is still a key", () => {
  const { key } = sampleOf('X448', new Uint8Array(56).fill(0x61));
  expect(importKey(key.secretKey, secretHint(key))).toStrictEqual(key);
});

test.each(['X25519', 'Ed25519', 'P-256', 'secp256k1'])(
  '32 characters in base64 are a %s key only if the hint says so',
  (curve) => {
    for (const digits of [toHex, base64, base58].map((encode) => encode(X.key.secretKey))) {
      for (const text of [digits.slice(0, 32), `${digits.slice(0, 31)}\n`, `KEY=${digits.slice(0, 28)}`]) {
        const { key } = sampleOf(curve, new TextEncoder().encode(text));
        const wrapped = base64(key.secretKey);
        for (const input of [wrapped, `KEY=${wrapped}\n`, Buffer.from(wrapped)]) {
          expect(outcome(input, secretHint(key))).toMatch(/base64 of text.*encoding/);
          expect(importKey(input, { ...secretHint(key), encoding: 'base64' })).toStrictEqual(key);
        }
        expect(importKey(toHex(key.secretKey), secretHint(key))).toStrictEqual(key);
      }
    }
  },
);

test.each(['-----BEGIN PRIVATE KEY-----\n', 'ssh-ed25519 ', 'ecdsa-sha2-nistp256 ', 'AGE-SECRET-KEY-1'])(
  'a file that opens with %j is no bare key, though it is wrapped and cut to the length of one',
  (opening) => {
    const digits = opening.replace(/\s/g, '').padEnd(43, 'A');
    for (const width of [2, 3, 5]) {
      const text = digits.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
      for (const hint of [secretHint(X.key), publicHint(X.key)])
        expect(outcome(text, hint)).toMatch(/truncated or damaged/);
    }
  },
);

test('DER that has the length of a secret is DER', () => {
  const hint = { curve: 'P-384', type: 'secret' };
  expect(X.files.pkcs8.length).toBe(48);
  for (const input of [X.files.pkcs8, base64(X.files.pkcs8), `KEY=${toHex(X.files.pkcs8)}`]) {
    expect(outcome(input, hint)).toMatch(/X25519, but the hint says P-384/);
  }
});

test.each(SAMPLES)('$key.curve hex with one wrong character is called so', ({ key }) => {
  const hex = toHex(key.secretKey);
  for (let at = 2; at < hex.length; at++) {
    const mistyped = (letter) => hex.slice(0, at) + letter + hex.slice(at + 1);
    for (const letter of 'Olx?') {
      expect(refusal(() => importKey(mistyped(letter), secretHint(key))).message).toMatch(/its hex/);
    }
    for (const text of [mistyped('g'), mistyped('*'), mistyped('-')])
      refusal(() => importKey(`KEY=${text}`, secretHint(key)));
    for (const letter of ',;:') refusal(() => importKey(mistyped(letter), secretHint(key)));
  }
});

test.each(SAMPLES)('a $key.curve secret in decimal is called so', ({ key }) => {
  const decimal = `${fromBigEndian(key.secretKey)}`;
  for (const input of [
    decimal,
    `d = ${decimal}`,
    `[${key.secretKey.join(', ')}]`,
    inspect(key.secretKey),
    JSON.stringify(Buffer.from(key.secretKey)),
    `[${new Int8Array(key.secretKey)}]`,
  ]) {
    expect(outcome(input, secretHint(key))).toMatch(/decimal/);
  }
});

test('the x of a JWK without braces is not taken for a secret', () => {
  expect(outcome(`kty: OKP\ncrv: X25519\nx: ${X.files.jwk.x}\n`, secretHint(X.key))).toMatch(/valid JSON/);
});

test('a member of a JWK cannot stand in for another', () => {
  const [jwk, { x }] = [X.files['public-jwk'], SAMPLES[2].files.jwk];
  for (const kid of [`","x":"${x}`, `','x':'${x}`, ` ssh-ed25519 AAAA${x} `, '} # {']) {
    const text = JSON.stringify({ ...jwk, kid });
    for (const input of [text, `KEY=${text}`, `KEY=${JSON.stringify(text)}`]) {
      expect(importKey(input).publicKey, input).toEqual(X.key.publicKey);
    }
  }
  expect(outcome(JSON.stringify(jwk).replace('{', `{"x":"${x}",`))).toMatch(/member twice/);
});

test('no part of an array is taken for a key, though its other entries have fewer digits', () => {
  const entries = [1, ...new Array(32).fill(0xab), 2].map((byte) => `0x${byte.toString(16)}`).join(', ');
  expect(outcome(entries, secretHint(X.key))).toMatch(/34 bytes/);
});

test('an OpenSSH key that is cut anywhere', () => {
  const line = `ssh-ed25519 ${base64(Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), SAMPLES[2].key.publicKey]))}`;
  for (let end = 'ssh-ed25519 A'.length; end < line.length; end++) {
    refusal(() => importKey(line.slice(0, end), publicHint(SAMPLES[2].key)));
  }
});
