/** Between bigints and little-endian bytes, in variable time. */
import type { Bytes } from '../internal/bytes.ts';
import { allocateBytes } from './storage.ts';

/** The numbers end to end, each of `width` bytes. None is negative or too wide. They need not all exist at once. */
export function bigIntsToBytes(values: Pick<readonly bigint[], 'length' | 'at'>, width: number): Bytes {
  // A number's last word may spill zeros into the place of the next.
  const view = new DataView(allocateBytes(values.length * width + 8).buffer);
  for (let index = 0; index < values.length; index++) {
    let rest = values.at(index) as bigint;
    for (let at = 0; at < width; at += 8, rest >>= 64n) view.setBigUint64(index * width + at, rest, true);
  }
  return new Uint8Array(view.buffer, 0, values.length * width);
}

export function bigIntsFromBytes(bytes: Uint8Array, width: number): bigint[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / width }, (_, index) => {
    const start = index * width;
    let at = width;
    let value = 0n;
    while (at % 8 !== 0) value = (value << 8n) | BigInt(bytes[start + --at]);
    for (at -= 8; at >= 0; at -= 8) value = (value << 64n) | view.getBigUint64(start + at, true);
    return value;
  });
}
