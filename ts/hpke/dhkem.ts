// DHKEM on bytes (RFC 9180, sections 4.1 and 7.1). The curve is curvelane's, and HKDF is WebCrypto's.

import { assertAttached, type Bytes, isBytes, viewOf } from '../internal/bytes.ts';
import { ascii, concat } from '../internal/codec.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { keyOf, READ_PUBLIC_KEY, type ReadsPublicKeys } from '../internal/keys.ts';
import type { KeyExchange, KeyPair } from '../internal/types.ts';

export interface Suite {
  /** Its identifier in the registry of KEMs. */
  id: number;
  curve: KeyExchange;
  /** Bits of SHA-2, and of the KEM's shared secret. */
  hashBits: 256 | 384 | 512;
  /** On a NIST curve, the bits that a candidate for a secret key keeps of its first byte. */
  bitmask: number | undefined;
}

export interface Encapsulation {
  sharedSecret: Bytes;
  enc: Bytes;
}

/** The limit of @hpke/core. */
const MAX_IKM = 8192;
const CANDIDATES = 256;

/** A view of any kind of buffer, as the HPKE libraries take them all. */
export function bytesOf(source: unknown, name: string): Uint8Array {
  if (isBytes(source)) return viewOf(source, name);
  const buffer = (ArrayBuffer.isView(source) ? source.buffer : source) as ArrayBuffer;
  if (!/ArrayBuffer]$/.test(Object.prototype.toString.call(buffer))) {
    throw wrongType(name, 'an ArrayBuffer or a view of one', source);
  }
  assertAttached(buffer, name);
  return ArrayBuffer.isView(source)
    ? new Uint8Array(buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(buffer);
}

/** A copy of a key, unless it was imported for another curve. */
function copyOf({ curve }: Suite, type: 'SECRET' | 'PUBLIC', source: unknown, name: string): Bytes {
  return new Uint8Array(bytesOf(isBytes(source) ? keyOf(curve.name, type, source, name) : source, name));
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

/** A checked copy. On X25519 and X448 a check would cost an exchange, so it is left to the one that follows. */
export function readPublicKey(suite: Suite, source: unknown, name: string): Bytes {
  const { curve, bitmask } = suite;
  const point = copyOf(suite, 'PUBLIC', source, name);
  const length = curve.lengths.publicKey;
  if (point.length !== length) {
    const message = `${name} must be ${length} bytes for ${curve.name}, not ${point.length}: pass the raw, uncompressed key`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }
  return bitmask ? (curve as KeyExchange & ReadsPublicKeys)[READ_PUBLIC_KEY](point, name) : point;
}

/** A checked copy, with its public key, which every use of it needs. */
export function readSecretKey(suite: Suite, source: unknown): KeyPair {
  const secretKey = copyOf(suite, 'SECRET', source, 'key');
  return { secretKey, publicKey: suite.curve.getPublicKey(secretKey) };
}

export async function deriveKeyPair(suite: Suite, source: unknown): Promise<KeyPair> {
  const { curve, bitmask } = suite;
  const given = bytesOf(source, 'ikm');
  if (given.length > MAX_IKM) throw new CurvelaneError('LIMIT_EXCEEDED', `ikm is over ${MAX_IKM} bytes: pass its hash`);
  // The caller may wipe its own array while a candidate is awaited.
  const ikm = given.slice();

  for (let counter = 0; ; counter++) {
    const info: [string, ...number[][]] = bitmask ? ['candidate', [counter]] : ['sk'];
    const secretKey = await labeledHkdf(suite, ['dkp_prk', ikm], info, curve.lengths.secretKey);
    secretKey[0] &= bitmask ?? 0xff;
    try {
      const publicKey = curve.getPublicKey(secretKey);
      ikm.fill(0);
      return { secretKey, publicKey };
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
