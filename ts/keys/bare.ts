// A key with no structure round it, which only a hint can explain. Each decision rests on a count over the whole key,
// and never on one digit.

import {
  type Alphabet,
  alphabetOf,
  concat,
  fromBase58,
  fromBase64,
  fromHex,
  hasSpareBits,
  hexDigit,
} from '../internal/codec.ts';
import { isKeyText, opensAsFile } from './binary.ts';
import { atFullWidth, CURVES, isSec1, pointLengths } from './curves.ts';
import { badFormat, truncated, wrongLength } from './faults.ts';
import { notAlone, type Value } from './setting.ts';
import { findShapes, opensWith, replaceEach, shapeOf } from './text.ts';
import type { Claim, Finding, KeyHint } from './types.ts';

const SIGNAL_TYPE = 5;
/** How many leading zeros a raw secret may lack. At most one random key in 2^32 has more. */
const SLACK: Readonly<Record<number, number>> = { 32: 3, 48: 3, 66: 6 };
/** Base58 takes quadratic time. No key has this many of its digits. */
const LONGEST_BASE58 = 300;
/** Room for a key with its chain of certificates, in base64. */
const LONGEST_VALUE = 2 ** 16;
/** A key in decimal has more digits than this. */
const DECIMAL_SAMPLE = 64;
/**
 * Each is also base64url, so a file that was wrapped and cut could pass for a bare key.
 * The second is what remains if PEM's first three dashes were taken for the start of YAML.
 */
const HEADERS = ['-----BEGIN', '--BEGIN', 'ssh-ed25519', 'ecdsa-sha2', 'AGE-SECRET'];

/** Undefined unless the bytes have a length that such a key has at full width. */
function claimOf(bytes: Uint8Array, { curve, type }: KeyHint): Claim | undefined {
  if (!curve || !type || opensAsFile(bytes)) return undefined;
  const { length } = bytes;
  const { width } = CURVES[curve];
  const claim = (secretKey?: Uint8Array, ...publicKeys: Uint8Array[]): Claim => ({ curve, secretKey, publicKeys });

  if (type === 'secret') {
    if (length === width) return claim(bytes);
    // libsodium and NaCl put the public key behind the secret, and Apple puts it in front.
    if (curve === 'Ed25519' && length === 2 * width) return claim(bytes.subarray(0, width), bytes.subarray(width));
    const isX963 = isSec1(curve) && length === 1 + 3 * width;
    return isX963 ? claim(bytes.subarray(-width), bytes.subarray(0, -width)) : undefined;
  }
  if (pointLengths(curve).includes(length)) return claim(undefined, bytes);
  if (isSec1(curve) && length === 2 * width)
    return { ...claim(undefined, concat([[4], bytes])), mayBeCut: bytes[0] === 4 };
  const isSignal = curve === 'X25519' && length === 1 + width && bytes[0] === SIGNAL_TYPE;
  return isSignal ? claim(undefined, bytes.subarray(1)) : undefined;
}

/** Undefined if the bytes are no such key, or are a file that happens to have a key's length. */
export function readBareBytes(bytes: Uint8Array, hint: KeyHint): Claim[] | undefined {
  const { curve, type, encoding } = hint;
  if (!curve || encoding || opensAsFile(bytes) || isKeyText(bytes)) return undefined;
  const { width } = CURVES[curve];
  const mayBeShort = type === 'secret' && bytes.length >= width - SLACK[width] && bytes.length < width;
  const claim = claimOf(mayBeShort ? atFullWidth(bytes, curve) : bytes, hint);
  return claim && [claim];
}

export function notBare(length: number, { curve, type }: KeyHint): Error {
  if (curve && type) return wrongLength('input', length, curve, type);
  return badFormat(
    'is not PEM, DER, JWK, COSE or OpenSSH',
    "if it is a bare key, say which with a hint like { curve: 'X25519', type: 'secret' }",
  );
}

/** Without separators: white space, colons, .NET's hyphens, or a list's commas with their `0x`. */
function hexDigitsOf(text: string): string {
  const words = findShapes(text, opensWith(text, '0x', '0X') ? /[^\s:,]+/g : /[^\s:]+/g);
  const digits = words.map((word) => (opensWith(word, '0x', '0X') ? word.slice(2).padStart(2, '0') : word)).join('');
  return opensWith(digits, '??-??-??-??-??-??-') ? replaceEach(digits, '-') : digits;
}

const decimalMark = /* @__PURE__ */ alphabetOf('0123456789,-[]{}n');

function countOutside(alphabet: Alphabet, text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) count -= alphabet(text.charCodeAt(i)) >> 31;
  return count;
}

/** A key in hex, base64 or base58. Digits that spell no key may spell a whole file, which `unwrap` reads. */
export function readBareDigits(value: Value, unwrap: (bytes: Uint8Array) => Finding[] | false | undefined): Finding[] {
  const { text, hint, fitsName } = value;
  if (text.length > LONGEST_VALUE) throw notAlone();
  const [hex, digits] = [hexDigitsOf(text), replaceEach(text, ' \n')];
  if (opensWith(digits, ...HEADERS)) throw truncated('it opens as a key file, but is no whole one');
  const strays = countOutside(hexDigit, hex);
  const encoding = hint.encoding ?? (strays === 0 ? 'hex' : undefined);
  const base64 = (encoding ?? 'base64') === 'base64' ? fromBase64(digits) : undefined;
  const base58 = (encoding ?? 'base58') === 'base58' && digits.length < LONGEST_BASE58 ? fromBase58(digits) : undefined;
  const readings = [encoding === 'hex' ? fromHex(hex) : base64, base58];

  // Hex in base64, as Kubernetes keeps a key, has the length of two keys.
  const isKey = (bytes?: Uint8Array) => bytes && !(bytes.length > 33 && isKeyText(bytes)) && claimOf(bytes, hint);
  const [first, second] = readings.map(isKey);
  if (first && second) {
    throw badFormat('reads as a key in both base64 and base58', "say which with the hint's encoding");
  }
  if (first && base64 && hasSpareBits(digits)) throw truncated('its base64 ends in a digit that no encoder writes');
  // Text of a key's length may be a key's digits that were cut, or letters that somebody chose as a key's bytes.
  if (first && base64 && !encoding && isKeyText(base64)) {
    throw badFormat(
      'is base64 of text',
      "copy the whole key again or, if that text is its bytes, set the hint's encoding",
    );
  }
  const claim = first || second;
  if (claim && fitsName) return [claim];

  const bytes = readings[0] ?? (encoding === 'base58' && base58?.length ? base58 : undefined);
  const file = !claim && bytes && unwrap(bytes);
  if (file) return file;
  if (hint.type && !fitsName) throw badFormat(`names no ${hint.type} key, only something else`, 'check the hint');
  // A list of bytes may follow the name of its type.
  const isDecimal = digits.length > DECIMAL_SAMPLE && countOutside(decimalMark, digits.slice(-DECIMAL_SAMPLE)) === 0;
  if (isDecimal && !digits.startsWith('0')) {
    throw badFormat('is in decimal', "pass the key's bytes, or their hex");
  }
  if (!/^[A\s:]*=*$/.test(shapeOf(text)) && strays > 1) throw notAlone();
  if (8 * strays < hex.length && (strays > 0 || !bytes)) {
    throw truncated('its hex has a wrong character, or an odd count of digits');
  }
  if (bytes) throw notBare(bytes.length, hint);
  throw digits.includes(':') ? notAlone() : truncated(`it is not whole ${encoding ?? 'base64 or base58'}`);
}
