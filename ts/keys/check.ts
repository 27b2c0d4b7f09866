// The mathematics of a key: each half is valid, and the halves belong together.

import type { Bytes } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { hexOf } from '../internal/numbers.ts';
import { CURVES, isKeyLength, isNist, padNumber, wrongLength } from './curves.ts';
import { checkDomain, decompress, isEncodingOf } from './domain.ts';
import type { Claim, CurveName, Implementation, ImportedKey } from './types.ts';

/** The key at full width, with its public half derived or decompressed. `argument` is named in errors. */
export function checkKey(claim: Claim, implementation: Implementation, argument: string): ImportedKey {
  const { curve, secretKey, publicKeys, domains = [] } = claim;
  const checkLength = ({ length }: Uint8Array, type: 'secret' | 'public'): void => {
    if (!isKeyLength(length, { curve, type })) throw wrongLength(argument, length, { curve, type });
  };
  for (const domain of domains) checkDomain(domain, curve, implementation);
  if (secretKey) checkLength(secretKey, 'secret');
  for (const point of publicKeys) {
    checkLength(point, 'public');
    if (!isNist(curve) || (point[0] !== 6 && point[0] !== 7)) continue;
    throw new CurvelaneError(
      'INVALID_PUBLIC_KEY',
      `${argument} has a point in the hybrid form: set its first byte to 4, or convert it with ` +
        `\`openssl ec -in file${secretKey ? '' : ' -pubin'} -conv_form uncompressed\``,
    );
  }
  if (!secretKey) return { curve, publicKey: checkPublicKey(curve, publicKeys[0], implementation) };

  const secret = new Uint8Array(padNumber(secretKey, curve));
  const publicKey = implementation.getPublicKey(secret);
  if (!publicKeys.every((stated) => isSamePoint(curve, stated, publicKey))) {
    throw new CurvelaneError(
      'INVALID_KEY_FORMAT',
      `${argument} has a public key that does not match its secret key: it is damaged or holds several keys`,
    );
  }
  return { curve, publicKey, secretKey: secret };
}

/** Refuses now what the curve would refuse later, by using the key, so that the rules live in one place. */
function checkPublicKey(curve: CurveName, point: Uint8Array, implementation: Implementation): Bytes {
  const one = new Uint8Array(CURVES[curve].width);
  one[one.length - 1] = 1;
  if ('verifier' in implementation) implementation.verifier(point);
  else if (isNist(curve)) return implementation.scalarMult(one, point);
  else implementation.getSharedSecret(one, point);
  return point.length === 1 + one.length ? decompress(point, curve, implementation) : new Uint8Array(point);
}

function isSamePoint(curve: CurveName, stated: Uint8Array, derived: Uint8Array): boolean {
  if (isNist(curve)) return isEncodingOf(stated, derived);
  // RFC 7748 ignores the top bit of an X25519 key.
  return hexOf(stated.map((byte, i) => (curve === 'X25519' && i === 31 ? byte & 0x7f : byte))) === hexOf(derived);
}
