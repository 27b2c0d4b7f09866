/** The slow calls of an ECDSA curve, with the arguments of noble 2. 'curvelane/noble' and the wrappers both make them. */
import { assertBytes, type Bytes, isBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { ANY_DIGEST } from '../internal/options.ts';
import { compress } from '../internal/sec1.ts';
import type { Ecdsa, EcdsaOptions } from '../internal/signatures/types.ts';
import type { NistKeyExchange } from '../internal/types.ts';
import { assertFlag, assertLength, optionsOf } from './arguments.ts';

export interface NobleEcdsaOptions {
  /** False if the message is a digest already. */
  prehash?: boolean;
  /** True by default, on every curve. */
  lowS?: boolean;
  /** 'recovered' is the recovery byte, and then 'compact'. */
  format?: 'compact' | 'der' | 'recovered';
  extraEntropy?: boolean | Uint8Array;
}

export interface EcdsaCalls {
  /** Compressed, unless `isCompressed` is false. */
  getPublicKey(secretKey: Uint8Array, isCompressed?: boolean): Bytes;
  /** The whole shared point. Its x, which follows the first byte, is WebCrypto's secret. */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, isCompressed?: boolean): Bytes;
  sign(message: Uint8Array, secretKey: Uint8Array, options?: NobleEcdsaOptions): Bytes;
  /** Unlike the main API's, it throws for a key, or a signature other than DER, of the wrong length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: NobleEcdsaOptions): boolean;
  /** The compressed key of a 'recovered' signature, with either S. It throws if there is none. */
  recoverPublicKey(signature: Uint8Array, message: Uint8Array, options?: NobleEcdsaOptions): Bytes;
}

const MAX_DIGEST = 8192;

/** noble's options in the main API's terms, which checks those that are passed on. */
function translate(given: unknown): EcdsaOptions {
  const { prehash = true, lowS = true, format = 'compact', extraEntropy } = optionsOf(given);
  assertFlag(prehash, 'options.prehash');
  assertFlag(lowS, 'options.lowS');
  if (format !== 'compact' && format !== 'der' && format !== 'recovered') {
    throw new CurvelaneError('INVALID_PARAMETER', "options.format must be one of 'compact', 'der', 'recovered'");
  }
  return withAnyDigest({
    prehashed: !prehash,
    lowS,
    format: format === 'recovered' ? 'recoverable' : format,
    extraEntropy: (extraEntropy ?? false) as boolean | Uint8Array,
  });
}

function withAnyDigest<Given extends EcdsaOptions>(options: Given): Given {
  return Object.assign(options, { [ANY_DIGEST]: true });
}

const isTooLong = (message: Uint8Array, { prehashed }: EcdsaOptions): boolean =>
  prehashed === true && isBytes(message) && lengthOf(message) > MAX_DIGEST;

function assertNotTooLong(message: Uint8Array, options: EcdsaOptions): void {
  if (!isTooLong(message, options)) return;
  throw new CurvelaneError('LIMIT_EXCEEDED', `message is over ${MAX_DIGEST} bytes: hash it, or drop prehash: false`);
}

/** A copy, with the bytes from `start` on moved to the front. noble has the recovery byte first, and the main API last. */
function rotated(signature: Uint8Array, start: number): Bytes {
  const copy = new Uint8Array(signature);
  return Uint8Array.of(...copy.subarray(start), ...copy.subarray(0, start));
}

/** The uncompressed key of a signature in the main API's 'recoverable' format. */
export function recover(ecdsa: Ecdsa, signature: Uint8Array, message: Uint8Array, prehashed?: boolean): Bytes {
  const options = withAnyDigest({ prehashed, lowS: false });
  assertNotTooLong(message, options);
  const publicKey = ecdsa.recoverPublicKey(signature, message, options);
  if (publicKey) return publicKey;
  throw new CurvelaneError('INVALID_PARAMETER', 'signature has no public key: check its format and its curve');
}

export function ecdsaCalls(exchange: NistKeyExchange, ecdsa: Ecdsa): EcdsaCalls {
  const width = exchange.lengths.secretKey;

  function multiply(secretKey: Uint8Array, publicKey: Uint8Array): Bytes {
    try {
      return exchange.scalarMult(secretKey, publicKey);
    } catch (error) {
      // This refuses the same keys, and its error calls them what our caller does, not `scalar` and `point`.
      exchange.getSharedSecret(secretKey, publicKey).fill(0);
      throw error;
    }
  }

  /** The signature as the main API takes it. */
  function readSignature(signature: Uint8Array, format: EcdsaOptions['format']): Uint8Array {
    if (format === 'compact') assertLength(signature, 2 * width, 'signature', "for DER, pass { format: 'der' }");
    if (format !== 'recoverable') return signature;
    assertLength(signature, 1 + 2 * width, 'signature', "sign with { format: 'recovered' }");
    return rotated(signature, 1);
  }

  return {
    getPublicKey(secretKey, isCompressed = true) {
      assertFlag(isCompressed, 'isCompressed');
      return exchange.getPublicKey(secretKey, { compressed: isCompressed });
    },

    getSharedSecret(secretKey, publicKey, isCompressed = true) {
      assertFlag(isCompressed, 'isCompressed');
      const point = multiply(secretKey, publicKey);
      return isCompressed ? compress(point) : point;
    },

    sign(message, secretKey, options) {
      const settings = translate(options);
      assertNotTooLong(message, settings);
      const signature = ecdsa.sign(message, secretKey, settings);
      return settings.format === 'recoverable' ? rotated(signature, -1) : signature;
    },

    verify(signature, message, publicKey, options) {
      const settings = { ...translate(options), extraEntropy: false };
      assertBytes(publicKey, 'publicKey');
      const keyLength = lengthOf(publicKey) === 1 + width ? 1 + width : 1 + 2 * width;
      assertLength(publicKey, keyLength, 'publicKey', `pass a raw SEC 1 point, which has ${1 + width} if compressed`);
      const isValid = ecdsa.verify(readSignature(signature, settings.format), message, publicKey, settings);
      return isValid && !isTooLong(message, settings);
    },

    recoverPublicKey(signature, message, options) {
      const { prehashed } = translate(options);
      return compress(recover(ecdsa, readSignature(signature, 'recoverable'), message, prehashed));
    },
  };
}
