// Hex and base64 without a format round them, and the look-alikes that must not pass for either. Each decision rests on
// a count over the whole text, and never on one digit.

import { base64Digit, fromBase64, fromHex } from '../internal/codec.ts';
import { CURVE_NAMES, CURVES, isKeyLength, isNist, wrongLength } from './curves.ts';
import { badFormat, truncated } from './faults.ts';
import { contains, countOutside, replaceEach, SHORTEST_KEY_TEXT } from './text.ts';
import type { KeyHint } from './types.ts';

const NUMERALS = '0123456789';
const LOWER_CASE_X = 0x78;
const HYPHEN = 0x2d;
/** 133 bytes as an array in source code. */
const LONGEST_KEY_TEXT = 665;

const compact = (text: string): string => replaceEach(text, ' \n"');

/** An encoder leaves the bits after the last byte zero. Three base58 keys in four have others there. */
export function hasSpareBits(text: string): boolean {
  const digits = replaceEach(text, '=');
  const spare = (1 << ((6 * digits.length) % 8)) - 1;
  return (base64Digit(digits.charCodeAt(digits.length - 1)) & spare) !== 0;
}

/**
 * Hex is valid base64 too, even when it is cut or mistyped. The base64 of a key comes this near to hex only if the key
 * is a small number, and then it has a run of A, which is zero.
 */
function isMeantAsHex(digits: string, hint?: KeyHint): boolean {
  const isSmallNumber = hint && isKeyLength((6 * digits.length) >> 3, hint) && contains(digits, 'AAAAAAAA');
  const sample = digits.slice(0, LONGEST_KEY_TEXT);
  const strays = countOutside(sample, `${NUMERALS}abcdefABCDEFx:,-`);
  return 8 * strays < sample.length && !digits.endsWith('=') && !isSmallNumber;
}

function mayBeBase58(digits: string): boolean {
  const { length } = digits;
  return length >= SHORTEST_KEY_TEXT && length <= LONGEST_KEY_TEXT && countOutside(digits, '0OIl+/-_=') === length;
}

/** Without colons, .NET's hyphens, or the `0x` and commas of an array in source code. */
function hexDigitsOf(text: string): string {
  const hasMarker = (word: string): boolean => (word.charCodeAt(1) | 0x20) === LOWER_CASE_X && word.startsWith('0');
  const digits = compact(text);
  const separators = `\n":${digits.charCodeAt(2) === HYPHEN ? '-' : ''}${hasMarker(digits) ? ',' : ''}`;
  const words = replaceEach(text, separators, ' ').split(' ');
  return words.map((word) => (hasMarker(word) ? word.slice(2).padStart(2, '0') : word)).join('');
}

/** The bytes that a plain text spells, if it is beyond doubt. */
export function decodeDigits(text: string, hint?: KeyHint): Uint8Array | undefined {
  const digits = compact(text);
  if (isMeantAsHex(digits, hint)) {
    const hex = hexDigitsOf(text);
    // A big-endian number may be printed without its leading zero digit. Bytes with separators are not.
    const isNumber = hint?.type === 'secret' && isNist(hint.curve) && digits.endsWith(hex);
    return fromHex(isNumber && hex.length % 2 === 1 ? `0${hex}` : hex);
  }
  // 44 digits are the commonest length of a base58 key, and also that of one behind Signal's type byte.
  const isAmbiguous = hint?.curve === 'X25519' && digits.length === 44 && mayBeBase58(digits);
  return isAmbiguous || hasSpareBits(digits) ? undefined : fromBase64(digits);
}

export function notBare({ length }: Uint8Array, hint?: KeyHint): Error {
  if (hint) return wrongLength('input', length, hint);
  return badFormat(
    'is not PEM, DER or JWK',
    "if it is a bare key, say which with a hint like { curve: 'X25519', type: 'secret' }",
  );
}

/** Why a plain text gave no key. */
export function explainDigits(text: string, hint?: KeyHint): Error {
  const digits = compact(text);
  const bytes = decodeDigits(text, hint);
  const isHex = isMeantAsHex(digits, hint);
  if (digits === '') return badFormat('is empty', "check the key's file or variable");
  const hasHexWidth = !digits.includes(',') && CURVE_NAMES.some((curve) => digits.length === 2 * CURVES[curve].width);
  // A list of bytes may follow the name of its type.
  const listAt = Math.max(0, digits.lastIndexOf('[', digits.length - SHORTEST_KEY_TEXT));
  const number = digits.slice(listAt, listAt + LONGEST_KEY_TEXT);
  if (countOutside(number, `${NUMERALS},[]n-}`) === 0 && !number.startsWith('0') && !hasHexWidth) {
    return badFormat('is in decimal', "pass the key's bytes, or their hex");
  }
  // With no hint, base64 that is sound has another cause.
  if (!isHex && (hint || !bytes) && fromBase64(digits.replace(/^did:key:/, '')) && mayBeBase58(digits)) {
    return badFormat('may be base58, which is not read', 'decode it, and pass the bytes');
  }
  if (bytes) return notBare(bytes, hint);
  if (isHex) return truncated('its hex has a wrong character, or an odd count of digits');
  if (text.includes('ssh-') || text.includes('ecdsa-')) return truncated('its OpenSSH key is not whole base64');
  if (text.includes('BEGIN')) return truncated('its BEGIN line must have five hyphens on each side');
  return badFormat('is not PEM, DER, JWK, hex or whole base64', "pass the contents of the key's file, not its name");
}
