// Text that may hold a secret. It meets plain loops rather than regular expressions, which look characters up in tables.
// Each test goes the same way for every digit. To search it, search its shape.

import { type Alphabet, base64Digit, fromCharCodes } from '../internal/codec.ts';

const BYTE_ORDER_MARK = 0xfeff;
const REPLACEMENT = 0xfffd;
/** 32 bytes in base64. */
export const SHORTEST_KEY_TEXT = 43;

/** UTF-8, UTF-16 or UTF-32, in either byte order, with or without a mark. Stray bytes are read as Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const width of [4, 2]) {
    if (bytes.length < width) continue;
    for (const isLittleEndian of [true, false]) {
      const unit = (i: number): number =>
        width === 4 ? view.getUint32(4 * i, isLittleEndian) : view.getUint16(2 * i, isLittleEndian);
      if (unit(0) !== BYTE_ORDER_MARK && (unit(0) === 0 || unit(0) > 0xff)) continue;
      const length = Math.floor(bytes.length / width);
      return fromCharCodes(Array.from({ length }, (_, i) => (unit(i) > 0xffff ? REPLACEMENT : unit(i))));
    }
  }
  return decodeUtf8(bytes);
}

/** Only sequences of two and three bytes are joined: they hold every blank and quotation mark. */
function decodeUtf8(bytes: Uint8Array): string {
  const continues = (at: number): boolean => (bytes[at] & 0xc0) === 0x80;
  const codes: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const lead = bytes[at];
    if (lead >= 0xc2 && lead < 0xe0 && continues(at + 1)) {
      codes.push(((lead & 0x1f) << 6) | (bytes[++at] & 0x3f));
    } else if (lead >= 0xe0 && lead < 0xf0 && continues(at + 1) && continues(at + 2)) {
      codes.push(((lead & 0x0f) << 12) | ((bytes[++at] & 0x3f) << 6) | (bytes[++at] & 0x3f));
    } else {
      codes.push(lead);
    }
  }
  return fromCharCodes(codes);
}

/**
 * Tells decoded text from raw bytes that were decoded in vain. Text has no stray control character, and is ASCII
 * throughout or at least for the length of a key. NUL and Ctrl-Z may end it, and Escape colours it.
 */
export function isText(text: string): boolean {
  let [controls, ascii] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    controls += Number((code > 0 && code < 0x09) || (code > 0x0d && code < 0x1a));
    ascii += Number(code < 0x7f || code === BYTE_ORDER_MARK);
  }
  return controls === 0 && ascii >= Math.min(text.length, SHORTEST_KEY_TEXT);
}

/** The text with each character replaced by `replace(code)`, or dropped where that is undefined. */
export function mapText(text: string, replace: (code: number) => number | undefined): string {
  const codes: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const code = replace(text.charCodeAt(i));
    if (code !== undefined) codes.push(code);
  }
  return fromCharCodes(codes);
}

/** Replaces each of these characters, none of which is a digit. */
export function replaceEach(text: string, characters: string, replacement = ''): string {
  let rest = text;
  for (const character of characters) if (rest.includes(character)) rest = rest.split(character).join(replacement);
  return rest;
}

/** Unlike the engine's search, this does not stop at each digit that happens to begin the word. */
export function contains(text: string, word: string): boolean {
  let found = 0;
  for (let at = 0; at + word.length <= text.length; at++) {
    let difference = 0;
    for (let i = 0; i < word.length; i++) difference |= text.charCodeAt(at + i) ^ word.charCodeAt(i);
    found |= difference - 1;
  }
  return found < 0;
}

/** Compares a character with every letter, wherever it is found. */
export function alphabetOf(letters: string): Alphabet {
  return (code) => {
    let value = -1;
    for (let i = 0; i < letters.length; i++) value += (((code ^ letters.charCodeAt(i)) - 1) >> 31) & (i + 1);
    return value;
  };
}

/** How many characters of the text are not among the letters. */
export function countOutside(text: string, letters: string): number {
  const alphabet = alphabetOf(letters);
  let count = 0;
  for (let i = 0; i < text.length; i++) count -= alphabet(text.charCodeAt(i)) >> 31;
  return count;
}

/** The text with 'A' for each digit of either base64 alphabet. It shows the layout, and is the same for every key. */
export function shapeOf(text: string): string {
  return mapText(text, (code) => (base64Digit(code) < 0 ? code : 0x41));
}

/** The pieces of the text whose shape matches a global pattern, and where each starts. */
export function findShapes(text: string, pattern: RegExp): { found: string; at: number }[] {
  return Array.from(shapeOf(text).matchAll(pattern), ({ 0: { length }, index: at }) => ({
    found: text.slice(at, at + length),
    at,
  }));
}
