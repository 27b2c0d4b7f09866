// Arguments as noble takes them. Where its versions differ, what any of them accepts is accepted.

import { assertAttached, assertBytes, type Bytes, lengthOf, randomBytes } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { type Options, ownMembers } from '../internal/options.ts';

export function assertLength(
  bytes: unknown,
  length: number,
  name: string,
  remedy: string,
): asserts bytes is Uint8Array {
  assertBytes(bytes, name);
  if (lengthOf(bytes) === length) return;
  assertAttached(bytes, name);
  throw new CurvelaneError('INVALID_LENGTH', `${name} must be ${length} bytes, not ${lengthOf(bytes)}: ${remedy}`);
}

/** A copy of the seed, or a random one. */
export function takeSeed(seed: unknown, length: number): Bytes {
  if (seed === undefined) return randomBytes(length);
  assertLength(seed, length, 'seed', 'pass that many uniformly random bytes, or no seed');
  return new Uint8Array(seed);
}

export function assertFlag(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== 'boolean') throw wrongType(name, 'a boolean', value);
}

/** Unlike the main API, noble ignores an option that it does not know, and version 2.0 takes any value but null. */
export function optionsOf(options: unknown): Options {
  if (options === null) throw wrongType('options', 'an object', options);
  return ownMembers(Object(options));
}
