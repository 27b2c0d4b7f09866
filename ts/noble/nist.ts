import { type Bytes, isBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { type ExchangeExports, runJobs } from '../internal/jobs.ts';
import { READ_PUBLIC_KEY, type ReadsPublicKeys } from '../internal/keys.ts';
import { ANY_DIGEST } from '../internal/options.ts';
import type { BoundCurve } from '../internal/runner.ts';
import { compress, type Sec1Exports } from '../internal/sec1.ts';
import type { Ecdsa, EcdsaOptions } from '../internal/signatures/types.ts';
import type { KeyPair, NistKeyExchange } from '../internal/types.ts';
import { assertFlag, assertLength, optionsOf, takeSeed } from './arguments.ts';
import { lacking, missing } from './missing.ts';
import { type NoblePoints, pointsOf, scalarsOf } from './point.ts';

export interface NobleEcdsaOptions {
  /** False if the message is a digest already. */
  prehash?: boolean;
  /** True by default, unlike in the main API. */
  lowS?: boolean;
  format?: 'compact' | 'der';
  extraEntropy?: boolean | Uint8Array;
}

export interface NobleNist {
  /** The public key is compressed. A seed is half as long again as a secret key. */
  keygen(seed?: Uint8Array): KeyPair;
  /** Compressed, unless `isCompressed` is false. */
  getPublicKey(secretKey: Uint8Array, isCompressed?: boolean): Bytes;
  /** The whole shared point. Its x, which follows the first byte, is WebCrypto's secret. */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, isCompressed?: boolean): Bytes;
  sign(message: Uint8Array, secretKey: Uint8Array, options?: NobleEcdsaOptions): Bytes;
  /** Unlike the main API's, it throws for a key or a compact signature of the wrong length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: NobleEcdsaOptions): boolean;
  readonly Point: NoblePoints;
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

const P521_WIDTH = 66;
const MAX_DIGEST = 8192;

/** noble's options in the main API's terms, which checks those that are passed on. */
function translate(given: unknown): EcdsaOptions {
  const { prehash = true, lowS = true, format = 'compact', extraEntropy } = optionsOf(given);
  assertFlag(prehash, 'options.prehash');
  if (format === 'recovered') throw missing("format 'recovered'");
  const options = { prehashed: !prehash, lowS, format, extraEntropy: extraEntropy ?? false } as EcdsaOptions;
  return Object.assign(options, { [ANY_DIGEST]: true });
}

const isTooLong = (message: Uint8Array, { prehashed }: EcdsaOptions): boolean =>
  prehashed === true && isBytes(message) && lengthOf(message) > MAX_DIGEST;

/** `order` is in hex. */
export function nist(
  exchange: NistKeyExchange,
  ecdsa: Ecdsa,
  { runner }: BoundCurve<ExchangeExports & Sec1Exports>,
  order: string,
): NobleNist {
  const name = exchange.name.replace('P-', 'p');
  const width = exchange.lengths.secretKey;
  const lengths = Object.freeze({
    secretKey: width,
    publicKey: 1 + width,
    publicKeyUncompressed: 1 + 2 * width,
    publicKeyHasPrefix: true,
    signature: 2 * width,
    seed: width + width / 2,
  });

  /** noble 2.0 lets a P-521 secret lack its first byte, which is zero in half of them. Anything else is returned as it is. */
  function fullWidth(secretKey: Uint8Array): Uint8Array {
    if (width !== P521_WIDTH || !isBytes(secretKey) || lengthOf(secretKey) !== width - 1) return secretKey;
    const padded = new Uint8Array(width);
    padded.set(secretKey, 1);
    return padded;
  }

  function withSecret<Result>(secretKey: Uint8Array, use: (secret: Uint8Array) => Result): Result {
    const secret = fullWidth(secretKey);
    try {
      return use(secret);
    } finally {
      if (secret !== secretKey) secret.fill(0);
    }
  }

  function multiply(secretKey: Uint8Array, publicKey: Uint8Array): Bytes {
    try {
      return exchange.scalarMult(secretKey, publicKey);
    } catch (error) {
      // This refuses the same keys, and its error calls them what our caller does, not `scalar` and `point`.
      exchange.getSharedSecret(secretKey, publicKey).fill(0);
      throw error;
    }
  }

  function getPublicKey(secretKey: Uint8Array, isCompressed = true): Bytes {
    assertFlag(isCompressed, 'isCompressed');
    return withSecret(secretKey, (secret) => exchange.getPublicKey(secret, { compressed: isCompressed }));
  }

  function getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array, isCompressed = true): Bytes {
    assertFlag(isCompressed, 'isCompressed');
    const point = withSecret(secretKey, (secret) => multiply(secret, publicKey));
    return isCompressed ? compress(point) : point;
  }

  function randomSecretKey(seed?: Uint8Array): Bytes {
    const copy = takeSeed(seed, lengths.seed);
    const secretKey = runner.run(({ exports, buffer }) => {
      buffer.set(copy);
      exports.secret_from_seed();
      return buffer.slice(0, width);
    });
    copy.fill(0);
    return secretKey;
  }

  function keygen(seed?: Uint8Array): KeyPair {
    if (seed === undefined) return exchange.keygen({ compressed: true });
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  }

  function sign(message: Uint8Array, secretKey: Uint8Array, options?: NobleEcdsaOptions): Bytes {
    const settings = translate(options);
    if (isTooLong(message, settings)) {
      throw new CurvelaneError(
        'LIMIT_EXCEEDED',
        `message is over ${MAX_DIGEST} bytes: hash it, or drop prehash: false`,
      );
    }
    return withSecret(secretKey, (secret) => ecdsa.sign(message, secret, settings));
  }

  function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: unknown): boolean {
    const settings = { ...translate(options), extraEntropy: false };
    const keyLength = isBytes(publicKey) && lengthOf(publicKey) === 1 + width ? 1 + width : 1 + 2 * width;
    assertLength(publicKey, keyLength, 'publicKey', `pass a raw SEC 1 point, which has ${1 + width} if compressed`);
    if (settings.format === 'compact')
      assertLength(signature, lengths.signature, 'signature', "for DER, pass { format: 'der' }");
    return ecdsa.verify(signature, message, publicKey, settings) && !isTooLong(message, settings);
  }

  function isValidSecretKey(secretKey: Uint8Array): boolean {
    const isInRange = (secret: Uint8Array): boolean =>
      typeof runJobs(runner, 'check_secrets', [{ secret, point: undefined }], 0)[0] !== 'number';
    return withSecret(secretKey, (secret) => isBytes(secret) && lengthOf(secret) === width && isInRange(secret));
  }

  /** `keys.every` passes an index for the flag. */
  function isValidPublicKey(publicKey: Uint8Array, isCompressed?: boolean): boolean {
    if (!isBytes(publicKey) || lengthOf(publicKey) > lengths.publicKeyUncompressed) return false;
    if (typeof isCompressed === 'boolean' && isCompressed !== (lengthOf(publicKey) === lengths.publicKey)) return false;
    return runner.run(({ exports, buffer }) => {
      buffer.set(publicKey);
      return exports.expand_key(lengthOf(publicKey)) === 0;
    });
  }

  const Fn = scalarsOf(`${name}.Point.Fn`, order, fullWidth);
  const expand = (exchange as NistKeyExchange & ReadsPublicKeys)[READ_PUBLIC_KEY];
  const Point = pointsOf(`${name}.Point`, Fn, (publicKey) => expand(publicKey, 'publicKey'));
  const utils = Object.freeze({ isValidSecretKey, isValidPublicKey, randomSecretKey });
  const curve = { keygen, getPublicKey, getSharedSecret, sign, verify, Point, utils, lengths };
  return lacking(curve, name, 'Signature hash recoverPublicKey');
}
