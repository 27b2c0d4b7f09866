// P-521 scalars modulo m = n - 1 = 2^521 - c, where c has 259 bits. Numbers are little-endian arrays of 8-bit limbs, so
// no intermediate leaves the small integers of an engine. No branch, index or length depends on a secret.

import { ORDER } from '../generated/domains/p521.gen.ts';
import type { Bytes } from '../internal/bytes.ts';
import { fromHex } from '../internal/codec.ts';

export const SCALAR_LENGTH = 66;
/** The limb whose bit 1 is bit 521 of the number. */
const TOP = 65;
const C_LENGTH = 33;

let complement: Uint8Array | undefined;

/** c = 2^521 - n + 1. Above its 33 limbs n is all ones, so they are those of ~n + 2. */
function getC(): Uint8Array {
  if (!complement) {
    const low = (fromHex(ORDER) as Bytes).reverse().subarray(0, C_LENGTH);
    const c = low.map((limb) => ~limb);
    addSmall(c, 2);
    // Only now, as any call above may throw on a full stack.
    complement = c;
  }
  return complement;
}

/** x += addend, which may be negative, modulo 256^length. */
function addSmall(x: Uint8Array, addend: number): void {
  let carry = addend;
  for (let i = 0; i < x.length; i++) {
    carry += x[i];
    x[i] = carry;
    carry >>= 8;
  }
}

/** (x mod 2^521) + c * floor(x / 2^521), in `length` limbs. Columns stay below 2^22. Wipes x. */
function fold(x: Uint8Array, length: number): Bytes {
  const c = getC();
  const columns = new Int32Array(length);
  columns.set(x.subarray(0, TOP));
  columns[TOP] = x[TOP] & 1;
  for (let i = 0; TOP + i < x.length; i++) {
    const above = TOP + i + 1 < x.length ? x[TOP + i + 1] : 0;
    const high = ((x[TOP + i] >> 1) | (above << 7)) & 0xff;
    for (let j = 0; j < C_LENGTH; j++) columns[i + j] += high * c[j];
  }

  const folded = new Uint8Array(length);
  let carry = 0;
  for (let i = 0; i < length; i++) {
    carry += columns[i];
    folded[i] = carry;
    carry >>= 8;
  }
  columns.fill(0);
  x.fill(0);
  return folded;
}

/** x + c. For x below 2m, bit 521 of the sum says whether x >= m, and if so the rest is x - m. */
function addC(x: Uint8Array): Bytes {
  const c = getC();
  const sum = new Uint8Array(SCALAR_LENGTH);
  let carry = 0;
  for (let i = 0; i < SCALAR_LENGTH; i++) {
    carry += x[i] + (i < C_LENGTH ? c[i] : 0);
    sum[i] = carry;
    carry >>= 8;
  }
  return sum;
}

/** (seed mod (n - 1)) + 1, for a seed of 99 bytes. Both are big-endian. */
export function scalarFromSeed(seed: Uint8Array): Bytes {
  const once = fold(new Uint8Array(seed).reverse(), SCALAR_LENGTH + 1); // below 2^521 + 2^530
  const x = fold(once, SCALAR_LENGTH); // below 2^521 + 2^269, so x + c < 2^522 and x - m < m

  const reduced = addC(x);
  const isAbove = -(reduced[TOP] >> 1);
  reduced[TOP] &= 1;
  for (let i = 0; i < SCALAR_LENGTH; i++) x[i] ^= isAbove & (x[i] ^ reduced[i]);
  reduced.fill(0);
  addSmall(x, 1);
  return x.reverse();
}

/** Whether 66 big-endian bytes lie in [1, n - 1], that is, whether scalar - 1 is below m. */
export function isScalar(scalar: Uint8Array): boolean {
  const x = new Uint8Array(scalar).reverse();
  addSmall(x, -1);
  const sum = addC(x);
  const excess = (x[TOP] | sum[TOP]) >> 1;
  x.fill(0);
  sum.fill(0);
  return excess === 0;
}
