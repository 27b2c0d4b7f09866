// Hex, base64 and base58 for secrets. Digits are converted by arithmetic: no table is indexed by one, and a branch sees only
// whether a character is a digit at all.

import type { Bytes } from './bytes.ts';

/** The value of the character with this code, or -1 if it is not a digit. */
export type Alphabet = (code: number) => number;

const ZERO = 0x30;
const UPPER_A = 0x41;
const LOWER_A = 0x61;

/** One more than the value of `code` among `count` digits that start at `first` with the value `base`, or 0 outside them. */
function run(code: number, first: number, count: number, base: number): number {
  const offset = code - first;
  return ((~offset & (offset - count)) >> 31) & (base + offset + 1);
}

export const hexDigit: Alphabet = (code) =>
  (run(code, ZERO, 10, 0) | run(code, LOWER_A, 6, 10) | run(code, UPPER_A, 6, 10)) - 1;

/** Both alphabets of RFC 4648: the standard one, which ends in '+' and '/', and the one for URLs, in '-' and '_'. */
export const base64Digit: Alphabet = (code) => {
  const alphanumeric = run(code, UPPER_A, 26, 0) | run(code, LOWER_A, 26, 26) | run(code, ZERO, 10, 52);
  const standard = run(code, 0x2b, 1, 62) | run(code, 0x2f, 1, 63);
  const url = run(code, 0x2d, 1, 62) | run(code, 0x5f, 1, 63);
  return (alphanumeric | standard | url) - 1;
};

/** Compares a character with every letter, wherever it is found. */
export function alphabetOf(letters: string): Alphabet {
  return (code) => {
    let value = -1;
    for (let i = 0; i < letters.length; i++) value += (((code ^ letters.charCodeAt(i)) - 1) >> 31) & (i + 1);
    return value;
  };
}

const base58Digit = /* @__PURE__ */ alphabetOf('123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz');

/** Packs digits of `width` bits, first digit highest, and drops spare bits. Undefined if one is not a digit. */
export function pack(text: string, alphabet: Alphabet, width: number): Bytes | undefined {
  const bytes = new Uint8Array((text.length * width) >> 3);
  let [faults, pending, pendingBits, length] = [0, 0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const digit = alphabet(text.charCodeAt(i));
    faults |= digit;
    pending = ((pending << width) | digit) & 0xffff;
    pendingBits += width;
    if (pendingBits < 8) continue;
    pendingBits -= 8;
    bytes[length++] = pending >> pendingBits;
  }
  return faults < 0 ? undefined : bytes;
}

export function fromHex(text: string): Bytes | undefined {
  return text.length % 2 === 0 ? pack(text, hexDigit, 4) : undefined;
}

/** Either alphabet, with or without padding. */
export function fromBase64(text: string): Bytes | undefined {
  const padding = Number(text.endsWith('=')) + Number(text.endsWith('=='));
  const digits = text.slice(0, text.length - padding);
  return digits.length % 4 === 1 ? undefined : pack(digits, base64Digit, 6);
}

/** An encoder leaves the bits after the last byte zero. */
export function hasSpareBits(base64: string): boolean {
  const [digits] = base64.split('=');
  const spare = (1 << ((6 * digits.length) % 8)) - 1;
  return (base64Digit(digits.charCodeAt(digits.length - 1)) & spare) !== 0;
}

/** Bitcoin's, where each leading '1' is a zero byte. Empty if a character is not a digit, so that no branch sees which. */
export function fromBase58(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  let [faults, ones, isLeading] = [0, 0, 1];
  for (let i = 0; i < text.length; i++) {
    let carry = base58Digit(text.charCodeAt(i));
    faults |= carry;
    isLeading &= (carry - 1) >>> 31;
    ones += isLeading;
    for (let at = bytes.length - 1; at >= 0; at--) {
      carry += 58 * bytes[at];
      bytes[at] = carry;
      carry >>= 8;
    }
  }
  let [zeros, isZero] = [0, 1];
  for (const byte of bytes) {
    isZero &= (byte - 1) >>> 31;
    zeros += isZero;
  }
  const length = (bytes.length - zeros + ones) & ~(faults >> 31);
  return bytes.slice(bytes.length - length);
}

/** For public values: it looks its digits up. */
export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));

/** Without padding. `symbols` holds the characters for 62 and 63. */
function encodeBase64(bytes: Uint8Array, symbols: string): string {
  const from = (value: number, threshold: number, step: number): number => ((threshold - 1 - value) >> 31) & step;
  const [code62, code63] = [symbols.charCodeAt(0), symbols.charCodeAt(1)];
  const codes: number[] = [];
  for (let bit = 0; bit < 8 * bytes.length; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    const value = (pair >> (10 - (bit & 7))) & 63;
    // Start at 'A', then step to 'a', to '0' and to each symbol as the value passes the end of a run.
    const alphanumeric = 65 + value + from(value, 26, 6) + from(value, 52, -75);
    codes.push(alphanumeric + from(value, 62, code62 - 58) + from(value, 63, code63 - code62 - 1));
  }
  return fromCharCodes(codes);
}

export function toBase64(bytes: Uint8Array): string {
  return encodeBase64(bytes, '+/').padEnd(4 * Math.ceil(bytes.length / 3), '=');
}

export function toBase64Url(bytes: Uint8Array): string {
  return encodeBase64(bytes, '-_');
}

/** In large pieces, because engines look a one-character string up in a table, and limit the count of arguments. */
export function fromCharCodes(codes: readonly number[] | Uint8Array): string {
  const piece = 4096;
  let text = '';
  for (let at = 0; at < codes.length; at += piece) {
    text += Reflect.apply(String.fromCharCode, undefined, codes.length > piece ? codes.slice(at, at + piece) : codes);
  }
  return text;
}

export function concat(parts: readonly ArrayLike<number>[]): Bytes {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
