/**
 * Signatures that a forger can make valid. With a digest of their choice, any u and v will do: for R = uG + vQ, take
 * r = x(R), s = r / v and e = us.
 */
import { bigEndian } from '../support/bytes.ts';

/** The makers of items to be verified with `prehashed`, on one of noble's curves. */
export function forgeriesOn({ Point }) {
  const { Fn, Fp, BASE: G } = Point;
  const { ORDER: n, BYTES: width } = Fn;
  const times = (k, point) => point.multiplyUnsafe(Fn.create(k));
  const digestOf = (e) => bigEndian(e << BigInt(8 * width - Fn.BITS), width);
  const signatureOf = (r, s) => Uint8Array.of(...bigEndian(r, width), ...bigEndian(s, width));

  /** The item that makes a verifier compute uG + vQ, and compare its x with r. */
  function itemFor(u, v, Q, r) {
    const s = Fn.div(r, Fn.create(v));
    return { signature: signatureOf(r, s), message: digestOf(Fn.create(u * s)), publicKey: Q.toBytes(false) };
  }

  /** For the key dG. Where the sum is the identity, r is the x of uG, which a careless addition would leave. */
  function summing(u, v, d) {
    const isValid = Fn.create(u + v * d) !== 0n;
    return { isValid, ...itemFor(u, v, times(d, G), Fn.create(times(isValid ? u + v * d : u, G).x)) };
  }

  /** The key is chosen so that the sum is R. */
  const reaching = (R, r) => itemFor(5n, 7n, times(Fn.inv(7n), R.subtract(times(5n, G))), r);

  /** The first point from this x on, in steps of `step`. */
  function pointNear(x, step) {
    try {
      return Point.fromBytes(Uint8Array.of(2, ...bigEndian(x, width)));
    } catch {
      return pointNear(x + step, step);
    }
  }

  function coinciding() {
    const large = n / 3n;
    // Equal leading bits bring the two terms together at that bit, in the plain and in the prepared tables.
    const shifts = [0, 1, Math.ceil(Fn.BITS / 8) - 1, Math.ceil(Fn.BITS / 8), Fn.BITS >> 1, Fn.BITS - 2].map(BigInt);
    return [1n, -1n].flatMap((sign) => [
      ...[1n, 3n, large].flatMap((d) => [1n, large].map((v) => summing(sign * v * d, v, d))),
      ...shifts.flatMap((shift) => [
        summing(1n << shift, 1n << shift, sign),
        summing((1n << shift) + 3n, 1n << shift, sign),
        summing(2n << shift, 1n << shift, 2n * sign),
      ]),
      summing(large, large ^ 0xffffn, sign),
      summing(0n, sign, large),
    ]);
  }

  function wrapping() {
    const [low, high] = [pointNear(n + 1n, 1n), pointNear(Fp.ORDER - 1n, -1n)];
    const small = pointNear(1n, 1n);
    const valid = [reaching(low, low.x - n), reaching(high, high.x - n), reaching(small, small.x)];
    const unreduced = Uint8Array.of(...bigEndian(low.x, width), ...valid[0].signature.subarray(width));
    // For this r, r + n is the point's x only modulo p.
    const invalid = [{ ...valid[0], signature: unreduced }, reaching(small, small.x + Fp.ORDER - n)];
    return [
      ...valid.map((item) => ({ ...item, isValid: true })),
      ...invalid.map((item) => ({ ...item, isValid: false })),
    ];
  }

  /** The first has s = 1, and so s + n fits the width. */
  function outOfRange() {
    const r = Fn.create(times(9n, G).x);
    const item = summing(9n - r, r, 1n);
    const halves = [0n, n, n + 1n].flatMap((bad) => [signatureOf(bad, 1n), signatureOf(r, bad), signatureOf(bad, bad)]);
    return [item, ...halves.map((signature) => ({ ...item, signature, isValid: false }))];
  }

  /** Recoverable signatures, each with its key, or with null. */
  function recovering() {
    const caseOf = (r, s, id, e, Q) => ({
      signature: Uint8Array.of(...signatureOf(r, s), id),
      message: digestOf(e),
      publicKey: Q ? Q.toBytes(false) : null,
    });
    function through(R, s, e) {
      const r = Fn.create(R.x);
      const Q = times(Fn.inv(r), times(s, R).subtract(times(e, G)));
      return caseOf(r, s, Number(R.y & 1n) + (R.x >= n ? 2 : 0), e, !Q.is0() && Q);
    }
    const [low, high, small] = [pointNear(n + 1n, 1n), pointNear(Fp.ORDER - 1n, -1n), pointNear(1n, 1n)];
    let offCurve = 1n;
    while (pointNear(offCurve, 1n).x === offCurve) offCurve++;
    const nine = times(9n, G);
    return [
      ...[nine, low, high].flatMap((R) => [through(R, 5n, 7n), through(R.negate(), n - 5n, 0n)]),
      // The key would be the identity, and then the two terms are equal.
      through(nine, 5n, 45n),
      through(nine, 5n, n - 45n),
      // r + n is the x of a point only modulo p.
      caseOf(small.x + Fp.ORDER - n, 5n, 2, 7n),
      caseOf(offCurve, 5n, 0, 7n),
      ...[0n, n].flatMap((bad) => [caseOf(bad, 5n, 0, 7n), caseOf(nine.x, bad, 0, 7n)]),
      caseOf(nine.x, 5n, 4, 7n),
      { ...caseOf(nine.x, 5n, 0, 7n), signature: signatureOf(nine.x, 5n) },
    ];
  }

  return { summing, recovering, coinciding, wrapping, outOfRange, digestOf };
}
