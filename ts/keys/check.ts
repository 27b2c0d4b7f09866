// The mathematics of a key: each half is valid, and the halves belong together.

import type { Bytes } from '../internal/bytes.ts';
import { compress } from '../internal/curves/sec1.ts';
import { CurvelaneError } from '../internal/errors.ts';
import type { KeyExchange } from '../internal/types.ts';
import type { Claim, CurveName, ImportedKey } from './types.ts';
import { isBareLength, padScalar, wrongLength } from './widths.ts';

/** The key at full width, with its public half derived or decompressed. `argument` is named in errors. */
export function checkKey(
  { curve, secretKey, publicKeys }: Claim,
  exchange: KeyExchange,
  argument: string,
): ImportedKey {
  for (const [type, halves] of [
    ['secret', secretKey ? [secretKey] : []],
    ['public', publicKeys],
  ] as const) {
    const misfit = halves.find(({ length }) => !isBareLength(length, { curve, type }));
    if (misfit) throw wrongLength(argument, misfit.length, { curve, type });
  }
  if (curve === 'P-521' && publicKeys.some(([prefix]) => prefix === 6 || prefix === 7)) {
    throw new CurvelaneError(
      'INVALID_PUBLIC_KEY',
      `${argument} has a point in the hybrid form, which RFC 5480 forbids: convert it with ` +
        '`openssl ec -conv_form uncompressed`',
    );
  }
  if (!secretKey) return { curve, publicKey: checkPublicKey(curve, publicKeys[0], exchange) };

  const secret = new Uint8Array(curve === 'P-521' ? padScalar(secretKey) : secretKey);
  const publicKey = exchange.getPublicKey(secret);
  if (!publicKeys.every((stated) => isSamePoint(curve, stated, publicKey))) {
    throw new CurvelaneError(
      'INVALID_KEY_FORMAT',
      `${argument} has a public key that does not match its secret key: it is damaged or mixes several keys. ` +
        'Restore it from a good copy',
    );
  }
  return { curve, publicKey, secretKey: secret };
}

/** Refuses now what an exchange would refuse later, by making one, so that the rules live in one place. */
function checkPublicKey(curve: CurveName, point: Uint8Array, exchange: KeyExchange): Bytes {
  const one = new Uint8Array(exchange.lengths.secretKey);
  one[one.length - 1] = 1;
  if (curve === 'P-521') return exchange.scalarMult(one, point);
  exchange.getSharedSecret(one, point);
  return new Uint8Array(point);
}

function isSamePoint(curve: CurveName, stated: Uint8Array, derived: Uint8Array): boolean {
  const expected = stated.length < derived.length ? compress(derived) : derived;
  // RFC 7748 ignores the top bit of u.
  const mask = (i: number): number => (curve === 'X25519' && i === stated.length - 1 ? 0x7f : 0xff);
  return stated.every((byte, i) => (byte & mask(i)) === expected[i]);
}
