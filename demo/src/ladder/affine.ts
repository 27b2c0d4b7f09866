// The textbook's way to multiply a point, which shares nothing with the ladder.
import type { ladder } from 'curvelane/sim';

/** Undefined is the point at infinity. */
type Point = { x: bigint; y: bigint } | undefined;

/** By Euclid's algorithm. */
function inverse(a: bigint, p: bigint): bigint {
  let [r, nextR, t, nextT] = [p, a, 0n, 1n];
  while (nextR !== 0n) {
    const quotient = r / nextR;
    [r, nextR, t, nextT] = [nextR, r - quotient * nextR, nextT, t - quotient * nextT];
  }
  return t;
}

/**
 * The x of scalar times a point whose x is u, or 0 at infinity. Every u lies on By^2 = x^3 + Ax^2 + x for some B, and x does
 * not depend on which. So B is chosen to make y = 1, unless y must be 0.
 */
export function multiplyAffine({ p, A }: ladder.Curve, scalar: bigint, u: bigint): bigint {
  const mod = (value: bigint): bigint => ((value % p) + p) % p;
  const B = mod(u ** 3n + A * u ** 2n + u);

  function add(P: Point, Q: Point): Point {
    if (!P || !Q) return P ?? Q;
    if (P.x === Q.x && mod(P.y + Q.y) === 0n) return undefined;
    const [rise, run] = P.x === Q.x ? [3n * P.x ** 2n + 2n * A * P.x + 1n, 2n * B * P.y] : [Q.y - P.y, Q.x - P.x];
    const slope = mod(rise * inverse(mod(run), p));
    const x = mod(B * slope ** 2n - A - P.x - Q.x);
    return { x, y: mod(slope * (P.x - x) - P.y) };
  }

  const start = { x: mod(u), y: B === 0n ? 0n : 1n };
  let total: Point;
  for (const bit of scalar.toString(2)) {
    total = add(total, total);
    if (bit === '1') total = add(total, start);
  }
  return total?.x ?? 0n;
}
