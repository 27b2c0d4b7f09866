/**
 * The constants with which group/split.h cuts a scalar k into halves with k1 + k2 lambda = k modulo n. The method is that of
 * Gallant, Lambert and Vanstone, "Faster Point Multiplication on Elliptic Curves with Efficient Endomorphisms".
 *
 * The pairs (a, b) with a + b lambda = 0 modulo n are a lattice. The halves are (k, 0) less a lattice point close to it.
 */

export interface CurveConstants {
  /** Small numbers, which become macros. SCALAR_BITS is the longest multiplier. */
  small: Record<string, number>;
  /** Numbers of up to the field's size, which become arrays of words. */
  large: Record<string, bigint>;
}

type Vector = readonly [a: bigint, b: bigint];

const abs = (x: bigint): bigint => (x < 0n ? -x : x);
const bitLength = (x: bigint): number => x.toString(2).length;
const dot = (u: Vector, v: Vector): bigint => u[0] * v[0] + u[1] * v[1];
const negated = ([a, b]: Vector): Vector => [-a, -b];

/** The nearest integer to a / b, for a positive b. */
const nearest = (a: bigint, b: bigint): bigint => (a < 0n ? -nearest(-a, b) : (2n * a + b) / (2n * b));

/** Lagrange's reduction. The first vector of the result is a shortest one. */
function reduced(short: Vector, long: Vector): [Vector, Vector] {
  const quotient = nearest(dot(short, long), dot(short, short));
  const rest: Vector = [long[0] - quotient * short[0], long[1] - quotient * short[1]];
  return dot(rest, rest) < dot(short, short) ? reduced(rest, short) : [short, rest];
}

/** For scalars below 2^bits. */
export function splitConstants(n: bigint, lambda: bigint, bits: number): CurveConstants {
  if ((lambda * lambda + lambda + 1n) % n !== 0n) throw new Error('lambda is not a cube root of one');
  const words = Math.floor(bits / 32) + 1;
  const shiftWords = Math.ceil((3 * bits) / 64);
  const shift = BigInt(32 * shiftWords);

  // (k, 0) = c1 v1 + c2 v2, where c1 = k b2 / det and c2 = -k b1 / det. Each vector's sign makes its factor positive.
  const [v1, v2] = reduced([-lambda, 1n], [n, 0n]);
  const sign = (v1[0] * v2[1] - v2[0] * v1[1]) / n;
  const rows = [
    { vector: v1, numerator: sign * v2[1] },
    { vector: v2, numerator: -sign * v1[1] },
  ].map(({ vector, numerator }) => ({
    vector: numerator < 0n ? negated(vector) : vector,
    ratio: nearest(abs(numerator) << shift, n),
  }));
  if (rows.some(({ ratio }) => bitLength(ratio) > 32 * words)) throw new Error('a ratio does not fit its words');

  // A factor is off by at most a half for its own rounding, and by 2^bits / 2^(shift + 1) for that of its ratio.
  const boundOf = (i: number): bigint =>
    ((abs(v1[i]) + abs(v2[i])) * ((1n << shift) + (1n << BigInt(bits)))) >> (shift + 1n);
  const constants = rows.flatMap(({ vector, ratio }, i) => [
    [`SPLIT_RATIO_${i + 1}`, ratio],
    [`SPLIT_A_${i + 1}`, BigInt.asUintN(32 * words, vector[0])],
    [`SPLIT_B_${i + 1}`, BigInt.asUintN(32 * words, vector[1])],
  ]);
  return {
    small: {
      SPLIT_SHIFT_WORDS: shiftWords,
      HALF_BITS: Math.max(bitLength(boundOf(0)), bitLength(boundOf(1))),
      // A vector's larger entry is at least its length over the square root of 2.
      LATTICE_BITS: (bitLength(dot(v1, v1) / 2n) - 1) >> 1,
    },
    large: Object.fromEntries(constants),
  };
}
