import { type Bytes, isBytes, lengthOf } from '../internal/bytes.ts';
import { type ExchangeExports, runJobs } from '../internal/jobs.ts';
import { READ_PUBLIC_KEY, type ReadsPublicKeys } from '../internal/keys.ts';
import type { BoundCurve } from '../internal/runner.ts';
import type { Sec1Exports } from '../internal/sec1.ts';
import type { Ecdsa } from '../internal/signatures/types.ts';
import type { KeyPair, NistKeyExchange } from '../internal/types.ts';
import { takeSeed } from './arguments.ts';
import { type EcdsaCalls, ecdsaCalls } from './ecdsa.ts';
import { lacking } from './missing.ts';
import { type NoblePoints, pointsOf, scalarsOf } from './point.ts';

export interface NobleWeierstrass extends EcdsaCalls {
  /** The public key is compressed. A seed is half as long again as a secret key. */
  keygen(seed?: Uint8Array): KeyPair;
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

/** `order` is in hex. */
export function weierstrass(
  exchange: NistKeyExchange,
  ecdsa: Ecdsa,
  { runner }: BoundCurve<ExchangeExports & Sec1Exports>,
  order: string,
): NobleWeierstrass {
  const name = exchange.name.replace('P-', 'p');
  const calls = ecdsaCalls(exchange, ecdsa);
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
    return { secretKey, publicKey: calls.getPublicKey(secretKey) };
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
  const curve: NobleWeierstrass = {
    ...calls,
    keygen,
    getPublicKey: (key, isCompressed) => withSecret(key, (secret) => calls.getPublicKey(secret, isCompressed)),
    getSharedSecret: (key, publicKey, isCompressed) =>
      withSecret(key, (secret) => calls.getSharedSecret(secret, publicKey, isCompressed)),
    sign: (message, key, options) => withSecret(key, (secret) => calls.sign(message, secret, options)),
    Point,
    utils,
    lengths,
  };
  return lacking(curve, name, 'Signature hash');
}
