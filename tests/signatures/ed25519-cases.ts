/** Ed25519 signatures at the edges of what may be accepted. Each is built so that its right answers are known. */
import { createHash } from 'node:crypto';
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { fromLittleEndian, littleEndian, seededBytes } from '../support/bytes.ts';

const { Point } = noble;
const { BASE, ZERO } = Point;
export const { p: P, n: L } = Point.CURVE();
const SIGN_BIT = 2n ** 255n;

function pointWithY(y) {
  try {
    return Point.fromBytes(littleEndian(y, 32));
  } catch {
    return undefined;
  }
}

const smallYs = Array.from({ length: 19 }, (_, y) => BigInt(y));
const torsionOf = (point) => point.multiplyUnsafe(L - 1n).add(point);
const orderEight = smallYs
  .flatMap((y) => pointWithY(y) ?? [])
  .map(torsionOf)
  .find((point) => !point.double().double().equals(ZERO));

/** The eight points of small order, the identity first. */
export const TORSION = Array.from({ length: 8 }, (_, i) => orderEight.multiplyUnsafe(BigInt(i)));
export const OFF_CURVE = smallYs.filter((y) => !pointWithY(y)).map((y) => littleEndian(y, 32));

/** Every other encoding of a point: with y + p for y, or with a sign on x = 0. */
export function aliasesOf(point) {
  const { x, y } = point.toAffine();
  const ys = y + P < SIGN_BIT ? [y, y + P] : [y];
  const signs = x === 0n ? [0n, 1n] : [x & 1n];
  return ys.flatMap((each) => signs.map((sign) => littleEndian(each + sign * SIGN_BIT, 32))).slice(1);
}

const random = seededBytes('ed25519 cases');
const randomScalar = () => fromLittleEndian(random(64)) % L;

/** An encoding, and the logarithm of its point's part of prime order. */
const encoded = (log, torsion = ZERO) => ({ log, bytes: BASE.multiplyUnsafe(log).add(torsion).toBytes() });
const honest = () => encoded(randomScalar());
const SMALL = TORSION.map((point) => encoded(0n, point));
const ALIASES = TORSION.flatMap(aliasesOf).map((bytes) => ({ log: 0n, bytes }));
const mixed = () => TORSION.slice(1).map((point) => encoded(randomScalar(), point));

/** [8][S]B = [8]R + [8][k]A holds for this S, whatever the parts of small order are. `change` then alters it. */
export function itemFor(a = honest(), r = honest(), change = (s) => s) {
  const message = random(20);
  const digest = createHash('sha512').update(r.bytes).update(a.bytes).update(message).digest();
  const s = (r.log + fromLittleEndian(digest) * a.log) % L;
  return { message, publicKey: a.bytes, signature: Uint8Array.of(...r.bytes, ...littleEndian(change(s), 32)) };
}

export const withError = (error) => itemFor(honest(), honest(), (s) => (s + error + L) % L);

const kind = (name, strict, zip215, items) => ({ name, strict, zip215, items });
const everyPair = (as, rs) => as.flatMap((a) => rs.map((r) => itemFor(a, r)));
const offCurve = OFF_CURVE.map((bytes) => ({ log: 0n, bytes }));
const multiplesOfL = [1n, 2n, 7n, 8n, 14n].map((i) => i * L);

/** Each kind with its answer by our default rules and by those of ZIP 215. docs/signatures.md has them as a table. */
export const KINDS = [
  kind('Honest', true, true, everyPair([honest(), honest()], [honest(), honest()])),
  kind(
    'A or R, or both, of mixed order',
    true,
    true,
    everyPair([honest(), ...mixed()], [honest(), ...mixed()]).slice(1),
  ),
  kind('R of small order', true, true, everyPair([honest(), ...mixed()], SMALL)),
  kind('A of small order', false, true, everyPair(SMALL, [honest(), ...SMALL])),
  kind('R not canonical', false, true, everyPair([honest(), ...mixed()], ALIASES)),
  kind('A not canonical', false, true, everyPair(ALIASES, [honest(), SMALL[0], ...ALIASES])),
  kind('S at or above L', false, false, [
    ...multiplesOfL.map((multiple) => itemFor(honest(), honest(), (s) => s + multiple)),
    ...multiplesOfL.map((multiple) => itemFor(SMALL[0], SMALL[0], () => multiple)),
  ]),
  kind('A or R not on the curve', false, false, [
    ...everyPair(offCurve, [honest()]),
    ...everyPair([honest()], offCurve),
  ]),
  kind('A wrong S', false, false, [1n, -1n, 2n ** 128n, 2n ** 251n].map(withError)),
];
