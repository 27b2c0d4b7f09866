/** X25519 and X448, in any version of noble. */
import type { KeyExchange } from '../../internal/types.ts';
import { readerOf } from './arguments.ts';
import { declineUnless, type NobleCurve, wrapCurve } from './shortcut.ts';

/** Whether its upper half is all ones, but for the top byte, as in every number from the prime up. It has no branch. */
function mayReachPrime(number: Uint8Array): boolean {
  let common = 0xff;
  for (let i = 1 + (number.length >> 1); i < number.length - 1; i++) common &= number[i];
  return common === 0xff;
}

export function wrapXdh(curve: NobleCurve, version: string, exchange: KeyExchange): NobleCurve {
  const read = readerOf(version);

  /** Before 1.9.1, noble refuses a point or a clamped scalar that is not below the prime. */
  function readNumber(value: unknown): Uint8Array {
    const number = read(value);
    declineUnless(version >= '1.9.1' || !mayReachPrime(number));
    return number;
  }

  const getPublicKey = (secretKey: unknown) => exchange.getPublicKey(readNumber(secretKey));
  const getSharedSecret = (secretKey: unknown, publicKey: unknown) =>
    exchange.getSharedSecret(readNumber(secretKey), readNumber(publicKey));
  return wrapCurve(curve, { getPublicKey, getSharedSecret, scalarMultBase: getPublicKey, scalarMult: getSharedSecret });
}
