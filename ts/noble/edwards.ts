import { STATUS_NOT_CANONICAL, STATUS_OFF_CURVE } from '../generated/constants.gen.ts';
import { assertBytes, type Bytes, isBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import type { Options } from '../internal/options.ts';
import type { EddsaExports } from '../internal/protocols/eddsa.ts';
import type { BoundCurve } from '../internal/runner.ts';
import { taskRunner } from '../internal/signatures/task.ts';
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

/** The main API refuses points of small or mixed order. noble's helpers do not, so they call the curve's module. */
export function edwards(scheme: Ed25519, { runner }: BoundCurve<EddsaExports>): NobleEd25519 {
  const run = taskRunner(runner, 'eddsa');

  /** `keys.every` passes an index for the flag. */
  function isValidPublicKey(key: Uint8Array, zip215?: boolean): boolean {
    if (!isBytes(key) || lengthOf(key) !== LENGTH) return false;
    const verdict = run(({ exports, publicKey }) => {
      publicKey.set(key);
      return exports.eddsa_check_key();
    });
    return verdict !== STATUS_OFF_CURVE && !(zip215 === false && verdict === STATUS_NOT_CANONICAL);
  }

  function toMontgomery(key: Uint8Array): Bytes {
    assertLength(key, LENGTH, 'publicKey', RAW);
    const outcome = run(({ exports, publicKey }) => {
      publicKey.set(key);
      return exports.eddsa_convert_public(1) || publicKey.slice();
    });
    if (typeof outcome !== 'number') return outcome;
    const fault = 'is off the curve, not canonical, or the identity';
    throw new CurvelaneError('INVALID_PUBLIC_KEY', `publicKey ${fault}. Check its source and encoding`);
  }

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
