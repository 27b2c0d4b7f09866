import { type Bytes, isBytes, lengthOf, randomBytes } from '../internal/bytes.ts';
import { compress } from '../internal/curves/sec1.ts';
import { wrongType } from '../internal/errors.ts';
import type { KeyPair } from '../internal/types.ts';
import { p521 as exchange } from '../p521.ts';
import { isScalar, SCALAR_LENGTH, scalarFromSeed } from './scalar.ts';
import { assertSeed } from './seed.ts';

const SEED_LENGTH = 99;
const COMPRESSED_LENGTH = 67;
const UNCOMPRESSED_LENGTH = 133;

export interface NobleP521 {
  /** The public key is compressed. A seed has 99 bytes. */
  keygen(seed?: Uint8Array): KeyPair;
  /** 67 bytes, or 133 if `isCompressed` is false. */
  getPublicKey(secretKey: Uint8Array, isCompressed?: boolean): Bytes;
  /** The whole shared point: 67 bytes, or 133 if `isCompressed` is false. Bytes 1 to 66 are WebCrypto's secret. */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, isCompressed?: boolean): Bytes;
  readonly utils: {
    isValidSecretKey(secretKey: Uint8Array): boolean;
    /** Either form is valid unless `isCompressed` asks for one. */
    isValidPublicKey(publicKey: Uint8Array, isCompressed?: boolean): boolean;
    randomSecretKey(seed?: Uint8Array): Bytes;
  };
  readonly lengths: {
    readonly secretKey: number;
    readonly publicKey: number;
    readonly publicKeyUncompressed: number;
    readonly publicKeyHasPrefix: boolean;
    readonly signature: number;
    readonly seed: number;
  };
}

function assertFlag(isCompressed: unknown): void {
  if (typeof isCompressed !== 'boolean') throw wrongType('isCompressed', 'a boolean', isCompressed);
}

function getPublicKey(secretKey: Uint8Array, isCompressed = true): Bytes {
  assertFlag(isCompressed);
  return exchange.getPublicKey(secretKey, { compressed: isCompressed });
}

function sharedPoint(secretKey: Uint8Array, publicKey: Uint8Array): Bytes {
  try {
    return exchange.scalarMult(secretKey, publicKey);
  } catch (error) {
    // This refuses the same keys, and its error calls them what our caller does, not `scalar` and `point`.
    exchange.getSharedSecret(secretKey, publicKey).fill(0);
    throw error;
  }
}

function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, isCompressed = true): Bytes {
  assertFlag(isCompressed);
  const point = sharedPoint(secretKey, publicKey);
  if (!isCompressed) return point;
  const compressed = compress(point);
  point.fill(0);
  return compressed;
}

function randomSecretKey(seed: Uint8Array = randomBytes(SEED_LENGTH)): Bytes {
  assertSeed(seed, SEED_LENGTH);
  return scalarFromSeed(seed);
}

function keygen(seed?: Uint8Array): KeyPair {
  if (seed === undefined) {
    const { secretKey, publicKey } = exchange.keygen();
    return { secretKey, publicKey: compress(publicKey) };
  }
  const secretKey = randomSecretKey(seed);
  return { secretKey, publicKey: getPublicKey(secretKey) };
}

function isValidSecretKey(secretKey: Uint8Array): boolean {
  return isBytes(secretKey) && lengthOf(secretKey) === SCALAR_LENGTH && isScalar(secretKey);
}

/** Tries an exchange, so that the rules for a point live in one place. */
function isValidPublicKey(publicKey: Uint8Array, isCompressed?: boolean): boolean {
  if (isCompressed !== undefined) assertFlag(isCompressed);
  if (!isBytes(publicKey)) return false;
  if (isCompressed !== undefined && isCompressed !== (lengthOf(publicKey) === COMPRESSED_LENGTH)) return false;
  return exchange.getSharedSecrets(new Uint8Array(SCALAR_LENGTH).fill(1), [publicKey])[0] !== null;
}

function create(): NobleP521 {
  return Object.freeze({
    keygen,
    getPublicKey,
    getSharedSecret,
    utils: Object.freeze({ isValidSecretKey, isValidPublicKey, randomSecretKey }),
    lengths: Object.freeze({
      secretKey: SCALAR_LENGTH,
      publicKey: COMPRESSED_LENGTH,
      publicKeyUncompressed: UNCOMPRESSED_LENGTH,
      publicKeyHasPrefix: true,
      signature: 2 * SCALAR_LENGTH,
      seed: SEED_LENGTH,
    }),
  });
}

/** In place of `p521` from '@noble/curves/nist.js', for key exchange. */
export const p521: NobleP521 = /* @__PURE__ */ create();
