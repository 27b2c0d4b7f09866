// The part of noble's `Point` that packages use: to check and expand a public key, and to make a scalar of a seed.

import { assertBytes, type Bytes, viewOf } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { fromBigInt, toBigInt } from '../internal/numbers.ts';
import { compress } from '../internal/sec1.ts';
import { assertFlag, assertLength } from './arguments.ts';
import { lacking, missing } from './missing.ts';

/** Numbers modulo the group's order. They are bigint, as noble defines them, so their time depends on their values. */
export interface NobleScalars {
  readonly ORDER: bigint;
  readonly BITS: number;
  readonly BYTES: number;
  readonly isLE: boolean;
  create(value: bigint): bigint;
  isValid(value: bigint): boolean;
  isValidNot0(value: bigint): boolean;
  fromBytes(bytes: Uint8Array, skipValidation?: boolean): bigint;
  toBytes(value: bigint): Bytes;
}

export interface NoblePoints {
  /** It throws unless the bytes are a valid public key. */
  fromBytes(bytes: Uint8Array): { toBytes(isCompressed?: boolean): Bytes };
  readonly Fn: NobleScalars;
}

export const POINT_STATICS = 'BASE ZERO Fp CURVE fromAffine fromHex';
const POINT_MEMBERS =
  'X Y Z x y add assertValidity clearCofactor double equals hasEvenY is0 isSmallOrder isTorsionFree mulAddUnsafe ' +
  'multiply multiplyUnsafe negate precompute subtract toAffine toHex';
const FIELD_MEMBERS =
  'ZERO ONE add addN cmov div eql inv invertBatch is0 isOdd mul mulN neg pow sqr sqrN sqrt sub subN';

/** `fullWidth` restores the leading zero of a secret, where noble 2.0 lets it be left out. */
export function scalarsOf(path: string, order: string, fullWidth: (bytes: Uint8Array) => Uint8Array): NobleScalars {
  const BYTES = order.length / 2;
  // Not before it is needed, as an engine without bigint can do all else.
  const n = (): bigint => BigInt(`0x${order}`);

  function checked(value: unknown): bigint {
    if (typeof value !== 'bigint') throw wrongType('value', 'a bigint', value);
    return value;
  }
  const isValid = (value: bigint): boolean => checked(value) >= 0 && value < n();

  const scalars: NobleScalars = {
    get ORDER() {
      return n();
    },
    get BITS() {
      return n().toString(2).length;
    },
    BYTES,
    isLE: false,
    create: (value) => ((checked(value) % n()) + n()) % n(),
    isValid,
    isValidNot0: (value) => isValid(value) && value > 0,
    fromBytes(given, skipValidation = false) {
      const bytes = fullWidth(given);
      assertLength(bytes, BYTES, 'bytes', 'pass a big-endian number at full width');
      const value = toBigInt(viewOf(bytes, 'bytes'));
      if (skipValidation || isValid(value)) return value;
      throw new CurvelaneError('INVALID_PARAMETER', 'bytes is not below the order: reduce it with Fn.create');
    },
    toBytes(given) {
      const value = Number.isSafeInteger(given) ? BigInt(given) : checked(given);
      if (value >= 0 && value.toString(16).length <= 2 * BYTES) return fromBigInt(value, BYTES);
      throw new CurvelaneError('INVALID_PARAMETER', `value does not fit ${BYTES} bytes: reduce it with Fn.create`);
    },
  };
  return lacking(scalars, path, FIELD_MEMBERS);
}

/** `expand` gives the uncompressed form of a valid public key, and throws for any other. */
export function pointsOf(path: string, Fn: NobleScalars, expand: (publicKey: Uint8Array) => Bytes): NoblePoints {
  function Point(): never {
    throw missing(`constructor ${path}`);
  }

  function fromBytes(bytes: Uint8Array): ReturnType<NoblePoints['fromBytes']> {
    assertBytes(bytes, 'bytes');
    const point = expand(bytes);
    function toBytes(isCompressed = true): Bytes {
      assertFlag(isCompressed, 'isCompressed');
      return isCompressed ? compress(point.slice()) : point.slice();
    }
    return Object.freeze(Object.assign(Object.create(Point.prototype), { toBytes }));
  }

  lacking(Point.prototype, `${path}.prototype`, POINT_MEMBERS);
  return lacking(Object.assign(Point, { fromBytes, Fn }), path, POINT_STATICS);
}
