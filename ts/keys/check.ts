// The mathematics of a key: there is only one, each half is valid, and the halves belong together.

import type { Bytes } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { READ_PUBLIC_KEY, type ReadsPublicKeys } from '../internal/keys.ts';
import { compress } from '../internal/sec1.ts';
import type { KeyExchange } from '../internal/types.ts';
import { CURVES, isSec1, pointLengths } from './curves.ts';
import { attempt, severalKeys, wrongLength } from './faults.ts';
import type { Claim, CurveName, Finding, Implementation } from './types.ts';

export interface CheckedKey {
  curve: CurveName;
  publicKey: Bytes;
  secretKey: Bytes | undefined;
}

/** There is no branch on a byte. */
function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.reduce((difference, byte, i) => difference | (byte ^ b[i]), a.length ^ b.length) === 0;
}

/** All that is found must be one key. Certificates count only if there is nothing else. */
export function soleClaim(found: readonly Finding[]): Claim {
  const keys = found.filter((finding) => typeof finding !== 'function');
  const claims = keys.length > 0 ? keys : found.map((read) => (read as () => Claim)());
  const [{ curve, mayBeCut }] = claims;
  const [secretKey, ...others] = claims.flatMap((claim) => claim.secretKey ?? []);
  if (claims.some((claim) => claim.curve !== curve) || others.some((other) => !areEqual(other, secretKey))) {
    throw severalKeys();
  }
  return { curve, secretKey, publicKeys: claims.flatMap(({ publicKeys }) => publicKeys), mayBeCut };
}

/** A key may have a chain of certificates beside it, if it is in one of them. */
export function checkCertificates(found: readonly Finding[], key: CheckedKey): void {
  const certified = found.flatMap((finding) => (typeof finding === 'function' ? attempt(() => [finding()]) : []));
  const holdsKey = ({ curve, publicKeys }: Claim): boolean => curve === key.curve && isSamePoint(publicKeys[0], key);
  if (certified.length > 0 && !certified.some(holdsKey)) throw severalKeys();
}

/** The key with its public half derived or decompressed. `argument` is named in errors. */
export function checkKey(claim: Claim, implementation: Implementation, argument: string): CheckedKey {
  const { curve, publicKeys } = claim;
  const secretKey = claim.secretKey && new Uint8Array(claim.secretKey);
  if (secretKey && secretKey.length !== CURVES[curve].width)
    throw wrongLength(argument, secretKey.length, curve, 'secret');
  for (const point of publicKeys) {
    if (!pointLengths(curve).includes(point.length)) throw wrongLength(argument, point.length, curve, 'public');
    if (!isSec1(curve) || (point[0] !== 6 && point[0] !== 7)) continue;
    throw new CurvelaneError(
      'INVALID_PUBLIC_KEY',
      `${argument} has a point in the hybrid form: set its first byte to 4, or convert it with ` +
        `\`openssl ec -in file${secretKey ? '' : ' -pubin'} -conv_form uncompressed\``,
    );
  }

  const read = (): Bytes => readPublicKey(publicKeys[0], implementation, argument);
  if (claim.mayBeCut && attempt(() => [read()]).length === 0) {
    throw wrongLength(argument, 2 * CURVES[curve].width, curve, 'public');
  }
  const publicKey = secretKey ? implementation.getPublicKey(secretKey) : read();
  const key = { curve, secretKey, publicKey };
  if (publicKeys.every((stated) => isSamePoint(stated, key))) return key;
  if (!secretKey) throw severalKeys();
  const expanded = curve === 'Ed25519' ? ", or is an expanded key like Tor's, which has no seed to sign with" : '';
  throw new CurvelaneError(
    'INVALID_KEY_FORMAT',
    `${argument} has a public key that does not match its secret key: it is damaged, holds several keys${expanded}`,
  );
}

/** Refuses now what the curve would refuse later. On some curves, only an exchange can tell. */
function readPublicKey(point: Uint8Array, implementation: Implementation, argument: string): Bytes {
  if (READ_PUBLIC_KEY in implementation) return (implementation as ReadsPublicKeys)[READ_PUBLIC_KEY](point, argument);
  (implementation as KeyExchange).getSharedSecret(new Uint8Array(point.length), point);
  return new Uint8Array(point);
}

function isSamePoint(stated: Uint8Array, { curve, publicKey }: CheckedKey): boolean {
  if (stated.length < publicKey.length) return areEqual(stated, compress(publicKey.slice()));
  // RFC 7748 ignores the top bit of an X25519 key.
  const significant = (point: Uint8Array): Uint8Array =>
    point.map((byte, i) => (curve === 'X25519' && i === 31 ? byte & 0x7f : byte));
  return areEqual(significant(stated), significant(publicKey));
}
