/** Chooses how native/field/grp_digits.h multiplies in a field, and checks that kernel's bounds for the choice. */
import type { GrpParameters } from './types.ts';

export interface GrpPlan {
  limbs: number;
  t: bigint;
  /** How many digits a limb is cut into. One is single precision; more is Algorithm 7. */
  digits: number;
  /** A digit, and one reduction, are this many bits. */
  digitBits: number;
  reductions: number;
  /** 4 if both factors may be sums of two, which makes a ladder step atomic. Otherwise 1. */
  productLimit: number;
}

const MAX_DIGITS = 3;
/** Limbs and columns are signed numbers of 64 bits. */
const SUM_LIMIT = 1n << 63n;

/**
 * Follows the worst case through the kernel, from limbs of up to 2t times their magnitude. True if no limb or column
 * overflows, and the product's limbs are again at most 2t.
 */
export function boundsHold({ limbs, t, digits, digitBits, reductions, productLimit }: GrpPlan): boolean {
  const b = 1n << BigInt(digitBits);
  const limb = 2n * t * BigInt(Math.sqrt(productLimit));
  const top = (limb >> BigInt(digitBits * (digits - 1))) + 1n;
  const differences = Array.from({ length: digits }, (_, k) => (k + 1 < digits ? b - 1n : 2n * top));
  if (t % b !== 0n || reductions < digits || limb >= SUM_LIMIT) return false;

  const pairs = BigInt((limbs - 1) / 2);
  let columns = differences.map(() => 0n);
  for (let k = 0; k < reductions; k++) {
    columns = columns.map((column, d) => column + pairs * (differences[k] ?? 0n) * differences[d]);
    if (columns.some((column) => column >= SUM_LIMIT)) return false;
    const [bottom, next = 0n, last = 0n] = columns;
    columns = [bottom / b + 1n + next + (t - t / b), last, 0n].slice(0, digits);
  }
  return columns[0] + (columns[1] ?? 0n) * b <= 2n * t;
}

/** The fewest digits, as the work grows with their square; then room for lazy sums; then the fewest reductions. */
export function planGrp({ limbs, l, c }: GrpParameters): GrpPlan {
  const t = BigInt(c) << BigInt(l);
  for (let digits = 1; digits <= MAX_DIGITS; digits++) {
    for (const productLimit of [4, 1]) {
      for (let reductions = digits; reductions <= 4; reductions++) {
        for (let digitBits = Math.min(l, 31); digitBits > 0; digitBits--) {
          const plan = { limbs, t, digits, digitBits, reductions, productLimit };
          if (boundsHold(plan)) return plan;
        }
      }
    }
  }
  throw new Error(`no plan fits limbs = ${limbs}, l = ${l} and c = ${c}, which cannot be stable`);
}
