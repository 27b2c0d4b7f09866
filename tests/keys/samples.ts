// Keys written by the OpenSSL inside Node, from fixed secrets.

import { createECDH, createPrivateKey, createPublicKey } from 'node:crypto';
import { expect } from 'vitest';
import { CurvelaneError, importKey } from '../../ts/keys/index.ts';
import { fromBigEndian, fromHex, seededBytes, toHex } from '../support/bytes.ts';

export const base64 = (bytes) => Buffer.from(bytes).toString('base64');
export const base64url = (bytes) => Buffer.from(bytes).toString('base64url');

export function base58(bytes) {
  const alphabet = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
  let text = '';
  for (let rest = fromBigEndian(bytes); rest > 0n; rest /= 58n) text = alphabet[Number(rest % 58n)] + text;
  return '1'.repeat(bytes.findIndex(Boolean)) + text;
}

export const pem = (label, der) => `-----BEGIN ${label}-----\n${base64(der)}\n-----END ${label}-----\n`;
export const publicHalf = ({ curve, publicKey }) => ({ curve, publicKey });

/** One DER element from parts in hex or bytes. */
export function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => (typeof part === 'string' ? fromHex(part) : part)));
  const { length } = content;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Uint8Array.from([tag, ...size, ...content]);
}

export const P521_OID = '06052b81040023';
export const P521_ALGORITHM = der(0x30, '06072a8648ce3d0201', P521_OID);
export const X25519_ALGORITHM = der(0x30, '06032b656e');

/** For each curve with key files: its width, and the last byte of its identifier or else its name in OpenSSL. */
export const FACTS = {
  X25519: { width: 32, arc: '6e' },
  X448: { width: 56, arc: '6f' },
  Ed25519: { width: 32, arc: '70' },
  'P-256': { width: 32, openssl: 'prime256v1' },
  'P-384': { width: 48, openssl: 'secp384r1' },
  'P-521': { width: 66, openssl: 'secp521r1' },
  secp256k1: { width: 32, openssl: 'secp256k1' },
};

function withFiles(key, privateKey) {
  const publicKey = createPublicKey(privateKey);
  const files = { jwk: privateKey.export({ format: 'jwk' }), 'public-jwk': publicKey.export({ format: 'jwk' }) };
  for (const type of FACTS[key.curve].openssl ? ['pkcs8', 'sec1', 'spki'] : ['pkcs8', 'spki']) {
    const source = type === 'spki' ? publicKey : privateKey;
    files[type] = new Uint8Array(source.export({ type, format: 'der' }));
    files[`${type}-pem`] = source.export({ type, format: 'pem' });
  }
  const keyIn = (format) => (/spki|public/.test(format) ? publicHalf(key) : key);
  return { key, privateKey, files, keyIn };
}

export function sampleOf(curve, secretKey) {
  const { width, arc, openssl } = FACTS[curve];
  if (arc) {
    const pkcs8 = der(0x30, '020100', der(0x30, `06032b65${arc}`), der(4, der(4, secretKey)));
    const privateKey = createPrivateKey({ key: Buffer.from(pkcs8), format: 'der', type: 'pkcs8' });
    const publicKey = new Uint8Array(Buffer.from(privateKey.export({ format: 'jwk' }).x, 'base64url'));
    return withFiles({ curve, publicKey, secretKey }, privateKey);
  }
  const ecdh = createECDH(openssl);
  ecdh.setPrivateKey(secretKey);
  const publicKey = new Uint8Array(ecdh.getPublicKey());
  const [x, y, d] = [publicKey.subarray(1, 1 + width), publicKey.subarray(1 + width), secretKey].map(base64url);
  const privateKey = createPrivateKey({ key: { kty: 'EC', crv: curve, x, y, d }, format: 'jwk' });
  const compressed = new Uint8Array(ecdh.getPublicKey(undefined, 'compressed'));
  return { ...withFiles({ curve, publicKey, secretKey }, privateKey), compressed };
}

export const x25519Sample = (secretKey) => sampleOf('X25519', secretKey);
export const p521Sample = (secretKey) => sampleOf('P-521', secretKey);

/** The same sample for the same seed. */
export function seededSample(curve, seed) {
  const secretKey = seededBytes(`${curve} ${seed}`)(FACTS[curve].width);
  if (curve === 'P-521') secretKey[0] &= 1;
  return sampleOf(curve, secretKey);
}

/** The key of a `KeyObject`. */
export function keyOf(privateKey) {
  const { crv, d } = privateKey.export({ format: 'jwk' });
  return sampleOf(crv, new Uint8Array(Buffer.from(d, 'base64url'))).key;
}

export const secretHint = ({ curve }) => ({ curve, type: 'secret' });
export const publicHint = ({ curve }) => ({ curve, type: 'public' });

/** The secret and both coordinates begin with a zero byte, which other libraries drop. */
function withLeadingZeros() {
  const next = seededBytes('p521 sample');
  for (;;) {
    const sample = p521Sample(Uint8Array.of(0, ...next(65)));
    if (sample.key.publicKey[1] === 0 && sample.key.publicKey[67] === 0) return sample;
  }
}

export const X = x25519Sample(seededBytes('x25519 sample')(32));
export const P = withLeadingZeros();
export const SAMPLES = [
  X,
  P,
  ...['Ed25519', 'X448', 'P-256', 'P-384', 'secp256k1'].map((curve) => seededSample(curve, 'sample')),
];
export const NIST_SAMPLES = SAMPLES.filter(({ compressed }) => compressed);

/** The `CurvelaneError` that `action` throws, once checked to quote no sample's secret. */
export function refusal(action) {
  let error: unknown;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(CurvelaneError);
  expect(error.cause).toBeUndefined();
  for (const { key } of SAMPLES) {
    for (const encode of [toHex, base64, base64url]) {
      expect(error.message).not.toContain(encode(key.secretKey).slice(4, 12));
    }
  }
  return error;
}

/** The key, or undefined after a proper refusal. */
export function attempt(input, hint) {
  try {
    return importKey(input, hint);
  } catch (error) {
    if (!(error instanceof CurvelaneError) || /[\w+/]{25}/.test(error.message)) throw error;
    return undefined;
  }
}
