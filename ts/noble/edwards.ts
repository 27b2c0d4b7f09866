import { assertBytes, type Bytes, isBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { fromBigInt, power, toBigInt } from '../internal/numbers.ts';
import type { Options } from '../internal/options.ts';
import type { Ed25519 } from '../internal/signatures/types.ts';
import type { KeyPair } from '../internal/types.ts';
import { assertLength, optionsOf, takeSeed } from './arguments.ts';
import { lacking, missing } from './missing.ts';
import { POINT_STATICS } from './point.ts';

export interface NobleEd25519 {
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  sign(message: Uint8Array, secretKey: Uint8Array): Bytes;
  /** Unlike the main API's, it follows ZIP 215 by default, and throws for a signature or a key of the wrong length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: { zip215?: boolean }): boolean;
  readonly utils: {
    isValidSecretKey(secretKey: Uint8Array): boolean;
    /** Whether it is a point on the curve, of any order. With `zip215` false, its encoding must be canonical too. */
    isValidPublicKey(publicKey: Uint8Array, zip215?: boolean): boolean;
    randomSecretKey(seed?: Uint8Array): Bytes;
    toMontgomery(publicKey: Uint8Array): Bytes;
    toMontgomerySecret(secretKey: Uint8Array): Bytes;
  };
  readonly lengths: {
    readonly secretKey: number;
    readonly publicKey: number;
    readonly signature: number;
    readonly seed: number;
  };
}

const LENGTH = 32;
const RAW = 'pass the raw bytes, without any encoding round them';

function readOptions(given: unknown): Options {
  const options = optionsOf(given);
  const { context } = options;
  if (context === undefined) return options;
  assertBytes(context, 'options.context');
  if (lengthOf(context) > 0) throw missing('options.context, which is for Ed25519ctx');
  return options;
}

const prime = (): bigint => (BigInt(1) << BigInt(255)) - BigInt(19);

/**
 * The y of a point, or undefined if these 32 bytes encode none. The main API refuses points of small or mixed order,
 * and noble's helpers do not, so they cannot use it. A public key is no secret, and may be a bigint.
 */
function decodeY(publicKey: Uint8Array, isCanonical: boolean): bigint | undefined {
  const bytes = new Uint8Array(publicKey).reverse();
  const isOdd = bytes[0] >= 0x80;
  bytes[0] &= 0x7f;
  const [p, y, one] = [prime(), toBigInt(bytes), BigInt(1)];
  // x^2 = (y^2 - 1) / (d y^2 + 1) with d = -121665 / 121666. This is x^2 times a square that is not zero.
  const scaled = ((y * y + p - one) * (BigInt(121666) + (p - BigInt(121665)) * y * y) * BigInt(121666)) % p;
  const isZero = scaled < one;
  if (isCanonical && (y >= p || (isZero && isOdd))) return undefined;
  return isZero || power(scaled, p >> one, p) === one ? y : undefined;
}

/** `keys.every` passes an index for the flag. */
function isValidPublicKey(publicKey: Uint8Array, zip215?: boolean): boolean {
  return isBytes(publicKey) && lengthOf(publicKey) === LENGTH && decodeY(publicKey, zip215 === false) !== undefined;
}

/** u = (1 + y) / (1 - y) */
function toMontgomery(publicKey: Uint8Array): Bytes {
  assertLength(publicKey, LENGTH, 'publicKey', RAW);
  const [p, y, one] = [prime(), decodeY(publicKey, true), BigInt(1)];
  if (y === undefined || y === one) {
    const fault = 'is off the curve, not canonical, or the identity';
    throw new CurvelaneError('INVALID_PUBLIC_KEY', `publicKey ${fault}. Check its source and encoding`);
  }
  return fromBigInt(((one + y) * power(p + one - y, p - one - one, p)) % p, LENGTH).reverse();
}

export function edwards(scheme: Ed25519): NobleEd25519 {
  const getPublicKey = (secretKey: Uint8Array): Bytes => scheme.getPublicKey(secretKey);
  const randomSecretKey = (seed?: Uint8Array): Bytes => takeSeed(seed, LENGTH);
  const utils = {
    isValidSecretKey: (secretKey: Uint8Array) => isBytes(secretKey) && lengthOf(secretKey) === LENGTH,
    isValidPublicKey,
    randomSecretKey,
    toMontgomery,
    toMontgomerySecret: scheme.toX25519SecretKey,
  };
  return Object.freeze({
    keygen(seed?: Uint8Array) {
      const secretKey = randomSecretKey(seed);
      return { secretKey, publicKey: getPublicKey(secretKey) };
    },
    getPublicKey,
    sign(message: Uint8Array, secretKey: Uint8Array, options?: unknown) {
      readOptions(options);
      return scheme.sign(message, secretKey);
    },
    verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: unknown) {
      const { zip215 = true } = readOptions(options);
      assertLength(signature, 2 * LENGTH, 'signature', RAW);
      assertLength(publicKey, LENGTH, 'publicKey', RAW);
      return scheme.verify(signature, message, publicKey, { zip215: zip215 as boolean });
    },
    utils: lacking(utils, 'ed25519.utils', 'getExtendedPublicKey'),
    Point: lacking({}, 'ed25519.Point', `${POINT_STATICS} Fn fromBytes`),
    lengths: Object.freeze({ secretKey: LENGTH, publicKey: LENGTH, signature: 2 * LENGTH, seed: LENGTH }),
  });
}
