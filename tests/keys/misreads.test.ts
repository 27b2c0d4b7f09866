// What looks like a key of the hinted kind, and is not.

import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { fromBigEndian, seededBytes, toHex } from '../support/bytes.ts';
import { base64, FACTS, publicHint, refusal, SAMPLES, sampleOf, secretHint, X } from './samples.ts';

const SECRET_HINTS = [...Object.keys(FACTS), 'E-521'].map((curve) => secretHint({ curve }));

function base58(bytes) {
  const alphabet = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
  let text = '';
  for (let rest = fromBigEndian(bytes); rest > 0n; rest /= 58n) text = alphabet[Number(rest % 58n)] + text;
  return text;
}

function outcome(input, hint) {
  try {
    return importKey(input, hint);
  } catch (error) {
    return error.message;
  }
}

test('base58 is named, unless it is also the exact base64 of 32 bytes', () => {
  const next = seededBytes('base58');
  const texts = Array.from({ length: 3000 }, () => base58(next(32)));
  const isBase64 = (text) => base64(Buffer.from(text, 'base64')) === `${text}=`;
  // Some open as a key behind Signal's type byte does.
  expect(texts.filter((text) => text.length === 44 && Buffer.from(text, 'base64')[0] === 5)).not.toEqual([]);
  for (const text of texts.filter((each) => each.length >= 43 && !isBase64(each))) {
    for (const input of [text, `"publicKeyBase58": "${text}"`])
      expect(outcome(input, publicHint(X.key))).toMatch(/base58/);
  }
  const [short] = texts.filter((text) => text.length === 43 && !isBase64(text));
  expect(outcome({ kty: 'OKP', crv: 'X25519', x: short })).toMatch(/"x" is not base64url/);
  expect(outcome(`did:key:z${base58(Uint8Array.of(0xec, 1, ...X.key.publicKey))}`, publicHint(X.key))).toMatch(
    /base58/,
  );
});

test('text gives the same outcome as a string and as bytes, with any hint', () => {
  for (const { key } of SAMPLES) {
    for (const digits of [toHex(key.secretKey), base64(key.secretKey)]) {
      for (const text of [digits, `${digits}\n`, `${digits}\r\n`, `\ufeff${digits}\n`, `0x${digits}`, `"${digits}"`]) {
        for (const hint of SECRET_HINTS) expect(outcome(Buffer.from(text), hint)).toEqual(outcome(text, hint));
      }
    }
  }
  expect(outcome(Buffer.from('correct horse battery staple!!'), { curve: 'P-256', type: 'secret' })).toMatch(/^input/);
});

test("a test's key of one printable byte is still a key", () => {
  const { key } = sampleOf('X448', new Uint8Array(56).fill(0x61));
  expect(importKey(key.secretKey, secretHint(key))).toStrictEqual(key);
});

test('DER that has the length of a secret is DER', () => {
  const hint = { curve: 'P-384', type: 'secret' };
  expect(X.files.pkcs8.length).toBe(48);
  for (const input of [X.files.pkcs8, base64(X.files.pkcs8), `KEY=${toHex(X.files.pkcs8)}`]) {
    expect(outcome(input, hint)).toMatch(/X25519, but the hint says P-384/);
  }
});

test.each(SAMPLES)('$key.curve hex with one wrong character is called so, with any hint', ({ key }) => {
  const hex = toHex(key.secretKey);
  for (let at = 2; at < hex.length; at++) {
    const mistyped = (letter) => hex.slice(0, at) + letter + hex.slice(at + 1);
    for (const letter of 'Olx?') {
      for (const hint of SECRET_HINTS)
        expect(refusal(() => importKey(mistyped(letter), hint)).message).toMatch(/its hex/);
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
  const yaml = `kty: OKP\ncrv: X25519\nx: ${X.files.jwk.x}\n`;
  expect(outcome(yaml, secretHint(X.key))).toMatch(/is a public key/);
  expect(outcome(yaml + yaml, publicHint(X.key))).toMatch(/several keys/);
});

test('no part of an array is taken for a key, though its other entries have fewer digits', () => {
  const entries = [1, ...new Array(32).fill(0xab), 2].map((byte) => `0x${byte.toString(16)}`).join(', ');
  for (const text of [entries, `key = {${entries}};`]) expect(outcome(text, secretHint(X.key))).toMatch(/34 bytes/);
});

test('an OpenSSH key that is cut anywhere', () => {
  const line = `ssh-ed25519 ${base64(Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), SAMPLES[2].key.publicKey]))}`;
  for (let end = 'ssh-ed25519 A'.length; end < line.length; end++) {
    refusal(() => importKey(line.slice(0, end), publicHint(SAMPLES[2].key)));
  }
});
