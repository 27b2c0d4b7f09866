// Text that may hold a secret. It meets plain loops rather than regular expressions, which look characters up in tables.
// Each test goes the same way for every digit. To search it, search its shape.

import { ascii, base64Digit, fromCharCodes } from '../internal/codec.ts';
import { numberOf } from './ber.ts';

const [NEWLINE, RETURN, SPACE, DELETE] = [0x0a, 0x0d, 0x20, 0x7f];

/** Key text is ASCII. Any other character, such as a byte-order mark, becomes a space. */
export function plainText(source: string): string {
  const codes = new Uint8Array(source.length);
  for (let i = 0; i < source.length; i++) {
    const code = source.charCodeAt(i);
    if (code === NEWLINE || code === RETURN) codes[i] = NEWLINE;
    else codes[i] = code < SPACE || code >= DELETE ? SPACE : code;
  }
  return fromCharCodes(codes);
}

/** Undoes what quoting does to a key: `\n`, `\/` and `\u002b`, however many backslashes they have gathered. */
export function undoEscapes(text: string): string {
  const [first, ...escaped] = text.split('\\');
  if (escaped.length === 0) return text;
  const undo = (piece: string): string => {
    if (opensWith(piece, 'u00')) return String.fromCharCode(Number(`0x${piece.slice(1, 5)}`)) + piece.slice(5);
    if (opensWith(piece, 'x')) return ` 0${piece}`;
    return opensWith(piece, 'n', 'r', 't') ? `\n${piece.slice(1)}` : piece;
  };
  return plainText(first + escaped.filter(Boolean).map(undo).join(''));
}

/** Replaces each of these characters. */
export function replaceEach(text: string, characters: string, replacement = ''): string {
  return [...characters].reduce((rest, character) => rest.split(character).join(replacement), text);
}

/** Whether one of the words stands at that place. A '?' in a word matches any character. */
function standsAt(text: string, at: number, words: readonly string[]): boolean {
  let found = 0;
  for (const word of words) {
    let difference = Number(at + word.length > text.length);
    for (let i = 0; i < word.length; i++)
      if (word[i] !== '?') difference |= text.charCodeAt(at + i) ^ word.charCodeAt(i);
    found |= difference - 1;
  }
  return found < 0;
}

export const opensWith = (text: string, ...words: string[]): boolean => standsAt(text, 0, words);

/** Unlike the engine's search, this does not stop at each digit that happens to begin the word, but only at four. */
export function contains(text: string, word: string): boolean {
  const opening = numberOf(ascii(word.slice(0, 4))) | 0;
  for (let at = 0, window = 0; at < text.length; at++) {
    window = (window << 8) | text.charCodeAt(at);
    if (window === opening && standsAt(text, at - 3, [word])) return true;
  }
  return false;
}

/** Plain text with 'A' for each digit of either base64 alphabet. It shows the layout, and is the same for every key. */
export function shapeOf(text: string): string {
  const codes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) codes[i] = base64Digit(text.charCodeAt(i)) < 0 ? text.charCodeAt(i) : 0x41;
  return fromCharCodes(codes);
}

/** The pieces of the text whose shape matches a global pattern. */
export function findShapes(text: string, pattern: RegExp): string[] {
  return Array.from(shapeOf(text).matchAll(pattern), ({ 0: { length }, index }) => text.slice(index, index + length));
}

/** A line's words up to its comment. Spaces between double quotes do not end a word. */
export function liveWords(line: string): string[] {
  const words = line.includes(' ') ? findShapes(line, /(?:"(?:\\.|[^"\\])*"?|[^ "]+)+/g) : [line];
  const end = words.findIndex((word) => word[0] === '#' || word[0] === ';' || word === '//');
  const live = end < 0 ? words : words.slice(0, end);
  // A line of base64 may open with two slashes too. It is one word, with no more behind it than the end of a string.
  if (line.length < 3 || /^ *A{3,}=*(?:[\\"']| *$)/.test(shapeOf(line.slice(0, 300)))) return live;
  return opensWith(words[0] ?? '', '//') ? [] : live;
}
