// bigint, for public values. Its time depends on them. Hermes cannot parse a bigint literal, so there are none.

import type { Bytes } from './bytes.ts';
import { fromHex, hexOf } from './codec.ts';

/** Big-endian. */
export function toBigInt(bytes: Uint8Array): bigint {
  return BigInt(`0x0${hexOf(bytes)}`);
}

/** Big-endian. The value is not negative, and fits. */
export function fromBigInt(value: bigint, length: number): Bytes {
  return fromHex(value.toString(16).padStart(2 * length, '0')) as Bytes;
}
