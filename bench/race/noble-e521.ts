/** noble has no E-521 of its own, but it has Edwards curves. */
import { edwards } from '@noble/curves/abstract/edwards.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { type Curve, curves } from '../../native/gen/curves.ts';

const { p, numbers } = curves.find(({ name }) => name === 'e521') as Curve;
const { ORDER: n, D: d, BASE_X: Gx, BASE_Y: Gy } = numbers;
const Point = edwards({ p, n, h: 4n, a: 1n, d, Gx, Gy });

/** A shared secret as in docs/e521.md. A clamped scalar exceeds the order, so the cofactor is cleared apart. */
export function nobleE521(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array {
  const quarter = (BigInt.asUintN(520, bytesToNumberLE(secretKey)) | (2n ** 520n)) >> 2n;
  const shared = Point.fromBytes(publicKey)
    .clearCofactor()
    .multiply(quarter % n);
  return numberToBytesLE(shared.toAffine().y, secretKey.length);
}
