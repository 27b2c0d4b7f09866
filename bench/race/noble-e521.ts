/** noble has no E-521 of its own, but it has Edwards curves. */
import { edwards } from '@noble/curves/abstract/edwards.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { e521 } from '../../native/manifest/curves/e521.ts';
import type { Edwards } from '../../native/manifest/index.ts';

const { p, order: n, base, equation } = e521.domain;
const Point = edwards({ p, n, h: 4n, a: 1n, d: (equation as Edwards).d, Gx: base.x, Gy: base.y });

/** A shared secret as in docs/e521.md. A clamped scalar exceeds the order, so the cofactor is cleared apart. */
export function nobleE521(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array {
  const quarter = (BigInt.asUintN(520, bytesToNumberLE(secretKey)) | (2n ** 520n)) >> 2n;
  const shared = Point.fromBytes(publicKey)
    .clearCofactor()
    .multiply(quarter % n);
  return numberToBytesLE(shared.toAffine().y, secretKey.length);
}
