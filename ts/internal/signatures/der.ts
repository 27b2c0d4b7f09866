/**
 * An ECDSA signature as SEQUENCE { r INTEGER, s INTEGER } in DER. Each pair of numbers has exactly one such encoding, and
 * no other is read, so nobody can make a second valid signature out of the first by spelling it differently.
 */
import { type Bytes, lengthOf } from '../bytes.ts';

const INTEGER = 0x02;
const SEQUENCE = 0x30;
/** Comes before a length of 128 to 255. */
const ONE_LENGTH_BYTE = 0x81;

function element(tag: number, content: readonly number[]): number[] {
  return [tag, ...(content.length < 0x80 ? [] : [ONE_LENGTH_BYTE]), content.length, ...content];
}

/** The fewest bytes that hold the number with a clear sign bit. */
function integer(number: Uint8Array): number[] {
  let first = 0;
  while (first < number.length - 1 && number[first] === 0) first++;
  return element(INTEGER, [...(number[first] < 0x80 ? [] : [0]), ...number.subarray(first)]);
}

/** From r and s at full width. */
export function writeDer(compact: Uint8Array): Bytes {
  const width = compact.length / 2;
  return Uint8Array.from(
    element(SEQUENCE, [...integer(compact.subarray(0, width)), ...integer(compact.subarray(width))]),
  );
}

/** r and s at `width` bytes each. They are taken from where they would be, and count only if they encode to the input. */
export function readDer(signature: Uint8Array, width: number): Bytes | undefined {
  const length = lengthOf(signature);
  // A detached array is empty, and cannot be copied. The longest encoding has three headers and two sign bytes.
  if (length === 0 || length > 2 * width + 9) return undefined;
  const der = new Uint8Array(signature);
  const compact = new Uint8Array(2 * width);
  let at = der[1] === ONE_LENGTH_BYTE ? 3 : 2;
  for (const end of [width, 2 * width]) {
    const content = der.subarray(at + 2, at + 2 + der[at + 1]);
    const digits = content.subarray(Math.max(0, content.length - width));
    compact.set(digits, end - digits.length);
    at += 2 + content.length;
  }
  const strict = writeDer(compact);
  return strict.length === der.length && strict.every((byte, i) => byte === der[i]) ? compact : undefined;
}
