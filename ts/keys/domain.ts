// The numbers of a NIST curve, y^2 = x^3 - 3x + b. All but the prime are learnt from the curve's implementation, so a
// bundle carries no constants for a curve that it lacks. Every value here is public.

import type { Bytes } from '../internal/bytes.ts';
import { concat } from '../internal/codec.ts';
import { fromBigInt, hexOf, power, toBigInt } from '../internal/numbers.ts';
import { CURVES } from './curves.ts';
import { unsupported } from './faults.ts';
import type { CurveName, Domain, Implementation } from './types.ts';

export function unknownDomain(): Error {
  return unsupported('curve', 'whose explicit parameters are not those of P-521, P-384 or P-256');
}

/** Whether a point in either of SEC 1's forms is this uncompressed one. */
export function isEncodingOf(stated: Uint8Array, point: Uint8Array): boolean {
  const prefix = 2 | (point[point.length - 1] & 1);
  return [point, concat([[prefix], point.subarray(1, (point.length + 1) / 2)])].map(hexOf).includes(hexOf(stated));
}

function numbersOf(curve: CurveName, { getPublicKey }: Implementation) {
  const { width, prime } = CURVES[curve];
  const write = (value: bigint): Bytes => fromBigInt(value, width);
  const xOf = (point: Uint8Array): bigint => toBigInt(point.subarray(1, 1 + width));
  const [one, p] = [BigInt(1), BigInt(`0x${prime}`)];
  const a = p - BigInt(3);
  const base = getPublicKey(write(one));
  const [x, y] = [xOf(base), toBigInt(base.subarray(1 + width))];
  const b = (y * y + (p - x) * (x * x + a)) % p;
  return { write, xOf, one, p, a, b, base };
}

/** Compares every number that defines the group. Leading zeros may be missing, as older OpenSSL writes b. */
export function checkDomain(domain: Domain, curve: CurveName, implementation: Implementation): void {
  const { write, xOf, one, a, b, base } = numbersOf(curve, implementation);
  try {
    // Of the secrets that the curve accepts, only 1 and n - 1 give a point with the base point's x.
    const last = toBigInt(domain.order) - one;
    const isOrder = last !== one && xOf(implementation.getPublicKey(write(last))) === xOf(base);
    if (isOrder && toBigInt(domain.a) === a && toBigInt(domain.b) === b && isEncodingOf(domain.base, base)) return;
  } catch {
    // The stated order is out of range.
  }
  throw unknownDomain();
}

/** A compressed point that is known to be on the curve, in full. Each prime is 3 modulo 4. */
export function decompress(point: Uint8Array, curve: CurveName, implementation: Implementation): Bytes {
  const { write, xOf, one, p, a, b } = numbersOf(curve, implementation);
  const x = xOf(point);
  const y = power(x * (x * x + a) + b, (p + one) / BigInt(4), p);
  return concat([[4], write(x), write(Number(y & one) === point[0] - 2 ? y : p - y)]);
}
