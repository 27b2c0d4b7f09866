import type { Bytes } from '../internal/bytes.ts';
import { tooLarge } from '../internal/checks.ts';
import { CurvelaneError } from '../internal/errors.ts';

/** Elements in a module's own form, end to end. They are never written once made, and never leave the package. */
export type Limbs = Uint8Array;

export const MAX_VECTOR_LENGTH: number = 2 ** 24;

const SLAB_BYTES = 8192;
const LARGEST_IN_SLAB = 256;

let slab: ArrayBuffer | undefined;
let used = 0;

/** A buffer of its own costs an element more than a multiplication does, so small values share one. */
export function allocateLimbs(length: number): Limbs {
  if (length > LARGEST_IN_SLAB) return allocateBytes(length);
  if (!slab || used + length > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const start = used;
  // The next must start on a whole word, for `wordsOf`.
  used += (length + 7) & ~7;
  return new Uint8Array(slab, start, length);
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
