// age's identities and recipients: an X25519 key in Bech32 (BIP 173).

import { alphabetOf, pack } from '../internal/codec.ts';
import { truncated, unsupported } from './faults.ts';
import { findShapes, opensWith } from './text.ts';
import type { Claim } from './types.ts';

const SECRET_PREFIX = 'age-secret-key-';
const KEY_DIGITS = 52;
const CHECKSUM_DIGITS = 6;
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];

const lowerCaseDigit = /* @__PURE__ */ alphabetOf('qpzry9x8gf2tvdw0s3jn54khce6mua7l');
/** This bit makes a letter lower case, and every numeral has it already. */
const digit = (code: number): number => lowerCaseDigit(code | 0x20);

/** One key in 2^24 opens with 'age1' in base64, and then has capitals too. */
function isAgeKey(word: string): boolean {
  return opensWith(word, 'AGE-SECRET-', 'AGE-PLUGIN-') || (opensWith(word, 'age1') && word === word.toLowerCase());
}

export const findAgeKeys = (text: string): Claim[] =>
  findShapes(text, /A{40,}/g)
    .filter(isAgeKey)
    .map(readAgeKey);

function readAgeKey(word: string): Claim {
  const isSecret = word.startsWith('A');
  const prefix = isSecret ? SECRET_PREFIX : 'age';
  // Bech32 has no digit 1, so the last one ends the prefix. Longer prefixes are those of plugins and hybrids.
  if (word.lastIndexOf('1') !== prefix.length) throw unsupported('algorithm', "one of age's that is not X25519");
  const digits = word.slice(prefix.length + 1);

  let checksum = 1;
  const absorb = (text: string, toValue: (code: number) => number): void => {
    for (let i = 0; i < text.length; i++) {
      const top = checksum >> 25;
      const shifted = ((checksum & 0x1ffffff) << 5) ^ toValue(text.charCodeAt(i));
      checksum = GENERATOR.reduce((sum, term, bit) => sum ^ (-((top >> bit) & 1) & term), shifted);
    }
  };
  absorb(`${prefix}\0`, (code) => code >> 5);
  absorb(prefix, (code) => code & 31);
  absorb(digits, digit);

  const key = pack(digits.slice(0, KEY_DIGITS), digit, 5);
  if (!key || checksum !== 1 || digits.length !== KEY_DIGITS + CHECKSUM_DIGITS)
    throw truncated('its age checksum is wrong');
  return { curve: 'X25519', secretKey: isSecret ? key : undefined, publicKeys: isSecret ? [] : [key] };
}
