// DHKEM on bytes (RFC 9180, sections 4.1 and 7.1). The curve is curvelane's, and HKDF is WebCrypto's.

import { type Bytes, isBytes, viewOf } from '../internal/bytes.ts';
import { concat } from '../internal/codec.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { toBigInt } from '../internal/numbers.ts';
import type { KeyExchange, KeyPair } from '../internal/types.ts';

export interface Suite {
  /** Its identifier in the registry of KEMs. */
  id: number;
  curve: KeyExchange;
  /** Bits of SHA-2, and of the KEM's shared secret. */
  hashBits: 256 | 384 | 512;
  /** For a NIST curve, p and b of y^2 = x^3 - 3x + b, in hex. */
  domain?: { prime: string; b: string };
}

export interface Encapsulation {
  sharedSecret: Bytes;
  enc: Bytes;
}

/** The limit of @hpke/core. */
const MAX_IKM = 8192;
const CANDIDATES = 256;
const UNCOMPRESSED = 4;

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));

/** A view of any kind of buffer, as the HPKE libraries take them all. */
export function bytesOf(source: unknown, name: string): Uint8Array {
  if (isBytes(source)) return viewOf(source, name);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) return new Uint8Array(source as ArrayBuffer);
  throw wrongType(name, 'an ArrayBuffer or a view of one', source);
}

/** LabeledExpand(LabeledExtract("", extractLabel, ikm), expandLabel, info, length). Each of `ikm` and `info` is in parts. */
async function labeledHkdf(
  { id, hashBits }: Suite,
  [extractLabel, ...ikm]: [string, ...Uint8Array[]],
  [expandLabel, ...info]: [string, ...ArrayLike<number>[]],
  length: number,
): Promise<Bytes> {
  const subtle = globalThis.crypto?.subtle;
  if (!subtle) {
    throw new CurvelaneError(
      'UNSUPPORTED_RUNTIME',
      'HPKE needs crypto.subtle: use HTTPS, or install a polyfill for it',
    );
  }
  const prefix = [...ascii('HPKE-v1KEM'), id >> 8, id & 0xff];
  const material = concat([prefix, ascii(extractLabel), ...ikm]);
  const key = await subtle.importKey('raw', material, 'HKDF', false, ['deriveBits']).finally(() => material.fill(0));
  const labeledInfo = concat([[0, length], prefix, ascii(expandLabel), ...info]);
  const hkdf = { name: 'HKDF', hash: `SHA-${hashBits}`, salt: new Uint8Array(hashBits / 8), info: labeledInfo };
  return new Uint8Array(await subtle.deriveBits(hkdf, key, 8 * length));
}

/** A checked copy. The exchange checks a point again, but only at the cost of a multiplication. */
export function readPublicKey({ curve, domain }: Suite, source: unknown, name: string): Bytes {
  const point = new Uint8Array(bytesOf(source, name));
  const { publicKey: length, secretKey: width } = curve.lengths;
  if (point.length !== length) {
    const message = `${name} must be ${length} bytes for ${curve.name}, not ${point.length}: pass the raw, uncompressed key`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }
  if (!domain) return point;

  const [p, b] = [domain.prime, domain.b].map((hex) => BigInt(`0x${hex}`));
  const [x, y] = [point.subarray(1, 1 + width), point.subarray(1 + width)].map(toBigInt);
  const isOnCurve = (y * y) % p === (x * (x * x + p - BigInt(3)) + b) % p;
  if (point[0] === UNCOMPRESSED && x < p && y < p && isOnCurve) return point;
  throw new CurvelaneError(
    'INVALID_PUBLIC_KEY',
    `${name} is not a point on ${curve.name}. Check its source and encoding`,
  );
}

/** A checked copy, with its public key, which every use of it needs. */
export function readSecretKey({ curve }: Suite, source: unknown): KeyPair {
  const secretKey = new Uint8Array(bytesOf(source, 'key'));
  return { secretKey, publicKey: curve.getPublicKey(secretKey) };
}

export async function deriveKeyPair(suite: Suite, source: unknown): Promise<KeyPair> {
  const { curve, domain } = suite;
  const ikm = bytesOf(source, 'ikm');
  if (ikm.length > MAX_IKM) throw new CurvelaneError('LIMIT_EXCEEDED', `ikm is over ${MAX_IKM} bytes: pass its hash`);

  for (let counter = 0; ; counter++) {
    const info: [string, ...number[][]] = domain ? ['candidate', [counter]] : ['sk'];
    const secretKey = await labeledHkdf(suite, ['dkp_prk', ikm], info, curve.lengths.secretKey);
    // The first byte of a NIST prime is all ones, as far as the order's bits go.
    if (domain) secretKey[0] &= Number.parseInt(domain.prime.slice(0, 2), 16);
    try {
      return { secretKey, publicKey: curve.getPublicKey(secretKey) };
    } catch (error) {
      const isOutOfRange = error instanceof CurvelaneError && error.code === 'INVALID_SECRET_KEY';
      if (!isOutOfRange || counter === CANDIDATES - 1) throw error;
    }
  }
}

/** ExtractAndExpand, of the secrets of these exchanges and the public keys of `context`. */
async function deriveSecret(suite: Suite, exchanges: [Bytes, Bytes][], context: Bytes[]): Promise<Bytes> {
  const secrets: Bytes[] = [];
  try {
    for (const [secretKey, publicKey] of exchanges) secrets.push(suite.curve.getSharedSecret(secretKey, publicKey));
    return await labeledHkdf(suite, ['eae_prk', ...secrets], ['shared_secret', ...context], suite.hashBits / 8);
  } finally {
    for (const secret of secrets) secret.fill(0);
  }
}

/** Encap, or with a sender AuthEncap. Only a test brings its own ephemeral key. */
export async function encap(suite: Suite, recipient: Bytes, sender?: KeyPair, given?: KeyPair): Promise<Encapsulation> {
  const ephemeral = given ?? suite.curve.keygen();
  const senders = sender ? [sender] : [];
  const exchanges = [ephemeral, ...senders].map(({ secretKey }): [Bytes, Bytes] => [secretKey, recipient]);
  const context = [ephemeral.publicKey, recipient, ...senders.map(({ publicKey }) => publicKey)];
  try {
    return { sharedSecret: await deriveSecret(suite, exchanges, context), enc: ephemeral.publicKey.slice() };
  } finally {
    if (!given) ephemeral.secretKey.fill(0);
  }
}

/** Decap, or with a sender AuthDecap. */
export function decap(suite: Suite, enc: unknown, recipient: KeyPair, sender?: Bytes): Promise<Bytes> {
  const ephemeral = readPublicKey(suite, enc, 'enc');
  const senders = sender ? [sender] : [];
  const exchanges = [ephemeral, ...senders].map((publicKey): [Bytes, Bytes] => [recipient.secretKey, publicKey]);
  return deriveSecret(suite, exchanges, [ephemeral, recipient.publicKey, ...senders]);
}
