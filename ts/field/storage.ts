import type { Bytes } from '../internal/bytes.ts';
import { tooLarge } from '../internal/checks.ts';
import { CurvelaneError } from '../internal/errors.ts';

/** Elements in a module's own form, end to end. They are never written once made, and never leave the package. */
export type Limbs = Uint8Array;

export const MAX_VECTOR_LENGTH: number = 2 ** 24;

/** A buffer that values of up to `largest` bytes are cut from. It is freed with the last of them. */
interface Slab {
  largest: number;
  bytes: number;
  used: number;
  buffer?: ArrayBuffer;
}

const ELEMENTS: Slab = { largest: 256, bytes: 8192, used: 0 };
const SHORT_VECTORS: Slab = { largest: 8192, bytes: 65536, used: 0 };

/** All zero. A buffer of its own costs as much as dozens of products, so small values share one. */
export function allocateLimbs(length: number): Limbs {
  if (length > SHORT_VECTORS.largest) return allocateBytes(length);
  const slab = length > ELEMENTS.largest ? SHORT_VECTORS : ELEMENTS;
  if (!slab.buffer || slab.used + length > slab.bytes) {
    slab.buffer = new ArrayBuffer(slab.bytes);
    slab.used = 0;
  }
  const start = slab.used;
  // The next must start on a whole word, for `wordsOf`.
  slab.used += (length + 7) & ~7;
  return new Uint8Array(slab.buffer, start, length);
}

export function allocateBytes(length: number): Bytes {
  try {
    return new Uint8Array(length);
  } catch (cause) {
    const message = `the vector needs ${length} bytes, which this runtime cannot allocate: split it`;
    throw new CurvelaneError('LIMIT_EXCEEDED', message, { cause });
  }
}

export function checkVectorLength(name: string, length: number): void {
  if (length > MAX_VECTOR_LENGTH) throw tooLarge(`${name} has more than ${MAX_VECTOR_LENGTH} elements: split it`);
}

export function concatenate(parts: readonly Limbs[]): Limbs {
  const whole = allocateLimbs(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A view for `copyWords`. */
export function wordsOf({ buffer, byteOffset, length }: Limbs): Int32Array {
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** Copies `length` bytes. For a few elements this is quicker than making the view that `set` needs. */
export function copyWords(target: Int32Array, to: number, source: Int32Array, from: number, length: number): void {
  for (let i = to >>> 2, j = from >>> 2, end = i + (length >>> 2); i < end; i++, j++) target[i] = source[j];
}
