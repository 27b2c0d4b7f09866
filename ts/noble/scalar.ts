// Scalars modulo m = n - 1 = 2^bits - c, where c is much shorter than m. Numbers are little-endian arrays of 8-bit limbs,
// so no intermediate leaves the small integers of an engine. No branch, index or length depends on a secret.

import type { Bytes } from '../internal/bytes.ts';
import { fromHex } from '../internal/codec.ts';

export interface Modulus {
  /** Bytes in a scalar. */
  width: number;
  /** Bit `bits` of a number is bit `shift` of limb `top`. */
  top: number;
  shift: number;
  /** Without leading zero limbs. */
  c: Uint8Array;
}

/** `order` is n in hex, with no leading zero byte. */
export function modulusOf(order: string): Modulus {
  const n = (fromHex(order) as Bytes).reverse();
  const bits = 8 * (n.length - 1) + 32 - Math.clz32(n[n.length - 1]);
  const [top, shift] = [bits >> 3, bits & 7];
  // c = 2^bits - n + 1 = ~n + 2 within `bits` bits. A part of a limb at the top of n is all ones.
  const c = n.subarray(0, top).map((limb) => ~limb);
  addSmall(c, 2);
  let length = top;
  while (c[length - 1] === 0) length--;
  return { width: n.length, top, shift, c: c.subarray(0, length) };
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

/** (x mod 2^bits) + c * floor(x / 2^bits), in `length` limbs. Columns stay below 2^22. Wipes x. */
function fold(x: Uint8Array, length: number, { top, shift, c }: Modulus): Bytes {
  const columns = new Int32Array(length);
  columns.set(x.subarray(0, top));
  columns[top] = x[top] & ((1 << shift) - 1);
  for (let i = 0; top + i < x.length; i++) {
    const above = top + i + 1 < x.length ? x[top + i + 1] : 0;
    const high = (((above << 8) | x[top + i]) >> shift) & 0xff;
    for (let j = 0; j < c.length; j++) columns[i + j] += high * c[j];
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

/** x + c, in limbs 0 to `top`. For x below 2m, bit `bits` of the sum says whether x >= m, and if so the rest is x - m. */
function addC(x: Uint8Array, { top, c }: Modulus): Bytes {
  const sum = new Uint8Array(top + 1);
  let carry = 0;
  for (let i = 0; i <= top; i++) {
    carry += x[i] + (i < c.length ? c[i] : 0);
    sum[i] = carry;
    carry >>= 8;
  }
  return sum;
}

/** (seed mod (n - 1)) + 1, for a seed that is longer than a scalar. Both are big-endian. Wipes the seed. */
export function scalarFromSeed(seed: Bytes, modulus: Modulus): Bytes {
  const { width, top, shift, c } = modulus;
  let x = seed.reverse();
  // A fold leaves less than 2^bits + 256^productLimbs. Once that product has fewer limbs than `top`, x is below 2m.
  for (let productLimbs = top; productLimbs >= top; ) {
    productLimbs = x.length - top + c.length;
    x = fold(x, Math.max(productLimbs, top) + 1, modulus);
  }

  const reduced = addC(x, modulus);
  const isAbove = -(reduced[top] >> shift);
  reduced[top] &= (1 << shift) - 1;
  for (let i = 0; i <= top; i++) x[i] ^= isAbove & (x[i] ^ reduced[i]);
  addSmall(x, 1);
  const scalar = x.slice(0, width).reverse();
  reduced.fill(0);
  x.fill(0);
  return scalar;
}

/** Whether `width` big-endian bytes lie in [1, n - 1], that is, whether scalar - 1 is below m. */
export function isScalar(scalar: Uint8Array, modulus: Modulus): boolean {
  const { width, top, shift } = modulus;
  const x = new Uint8Array(top + 1);
  x.set(scalar, x.length - width);
  addSmall(x.reverse(), -1);
  const sum = addC(x, modulus);
  const excess = (x[top] | sum[top]) >> shift;
  x.fill(0);
  sum.fill(0);
  return excess === 0;
}
