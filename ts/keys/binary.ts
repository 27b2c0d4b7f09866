// Formats that say by their first bytes what they are: those that are read, and those that are only named.

import { alphabetOf, base64Digit, fromCharCodes } from '../internal/codec.ts';
import { looksLikeBer, readContainer } from './containers.ts';
import { looksLikeCose, readCose } from './cose.ts';
import { badFormat, openPgp } from './faults.ts';
import { readSshPrivate, readSshPublic, SSH_MAGIC } from './ssh.ts';
import { opensWith } from './text.ts';
import type { CurveName, Finding } from './types.ts';

const SSH_PUBLIC = ['\0\0\0?ssh-', '\0\0\0?ecdsa-', '\0\0\0?sk-'];
/** The tags of a public and a secret key packet, with each form of length (RFC 9580, section 4.2). */
const OPENPGP_TAGS = [0x94, 0x95, 0x98, 0x99, 0xc5, 0xc6];
/** No bare key is longer. */
const LONGEST_KEY = 199;

/** How key files open, with '?' for any byte. Each has at least 40 fixed bits, so no random key is taken for one. */
const OPENINGS = [
  ...['0?\x02\x01?0?\x06', '0\x81?\x02\x01?0', '0?\x02\x01\x01\x04', '0\x81?\x02\x01\x01\x04'],
  ...['0?0?\x06\x03+', '0?0?\x06\x07*', '0\x81?0?\x06\x07', '0\x82??0\x81?\xa0', '0\x82??0\x82??\xa0'],
  ...['?\x01? ?!X ', '?\x01? ?!X8', '?\x01?\x03? ?!X', '?\x01?\x038? ?!X'],
  ...[...SSH_PUBLIC, SSH_MAGIC, '-----B', '{"kty"', '{"crv"', '{\n  "', 'ssh-e', 'ecdsa', 'AGE-S'],
];

const headOf = (bytes: Uint8Array): string => fromCharCodes(bytes.subarray(0, SSH_MAGIC.length));

/** A file may have the length of a bare key, by chance or because it was cut. There is no branch on a byte. */
export const opensAsFile = (bytes: Uint8Array): boolean => opensWith(headOf(bytes), ...OPENINGS);

const punctuation = /* @__PURE__ */ alphabetOf('\t\n\r "#%&\'(),.:;<=>@[\\]{|}');

/**
 * Whether the bytes, after room for a byte-order mark, are what key text is made of. The longer they are, the more other
 * bytes they may have. Under one random key in 2^38 passes. One byte over and over, or mostly zeros, is no text but a key
 * from somebody's test. There is no branch on a byte.
 */
export function isKeyText(bytes: Uint8Array): boolean {
  let [strays, zeros, variety] = [0, 0, 0];
  for (const byte of bytes.subarray(3, LONGEST_KEY)) {
    const isZero = (byte - 1) >> 31;
    strays -= (base64Digit(byte) & punctuation(byte) & ~isZero) >> 31;
    zeros -= isZero;
    variety |= byte ^ bytes[3];
  }
  const spare = Math.max(0, bytes.length - 32) >> 2;
  return ((spare - strays) | (variety - 1) | (bytes.length - 2 * zeros)) >= 0;
}

/** Tells a text from a raw key of the wrong length, so that each gets the right error. Zeros may be UTF-32's. */
export function isMostlyText(bytes: Uint8Array): boolean {
  if (bytes.length > LONGEST_KEY) return true;
  let [letters, zeros, run, longRuns] = [0, 0, 0, 0];
  for (const byte of bytes) {
    const [isLetter, isZero] = [((8 - byte) & (byte - 0x7f)) >>> 31, (byte - 1) >>> 31];
    letters += isLetter;
    zeros += isZero;
    // A key's digits may stand beside a long comment in another script.
    run = (run + isLetter) & -(isLetter | isZero);
    longRuns |= run >> 5;
  }
  return longRuns > 0 || (4 * letters >= 3 * (bytes.length - zeros) && zeros <= 3 * letters + 3);
}

/** Undefined if the bytes open as no known format does. */
export function readBinary(bytes: Uint8Array, hintedCurve: CurveName | undefined): Finding[] | undefined {
  const head = headOf(bytes);
  if (looksLikeBer(bytes)) return readContainer(bytes, hintedCurve);
  if (looksLikeCose(bytes)) return [readCose(bytes)];
  if (head === SSH_MAGIC) return [readSshPrivate(bytes)];
  if (opensWith(head, ...SSH_PUBLIC)) return [readSshPublic(bytes)];

  if (opensWith(head, 'ECK??\0\0\0', 'ECS??\0\0\0', 'ECD??\0\0\0')) {
    throw badFormat(
      'is a Windows CNG blob',
      'x, y and any secret follow its first 8 bytes. Pass x and y, or the secret, with a hint',
    );
  }
  if (opensWith(head, '\xfe\xed\xfe\xed', '\xce\xce\xce\xce')) {
    throw badFormat(
      'is a Java keystore',
      'convert it to PKCS #12 with `keytool -importkeystore -srckeystore file -destkeystore out`',
    );
  }
  // After the length comes a version, from 4 to 6.
  if (OPENPGP_TAGS.includes(bytes[0]) && [bytes[2], bytes[3]].some((byte) => byte >= 4 && byte <= 6)) throw openPgp();
  return undefined;
}
