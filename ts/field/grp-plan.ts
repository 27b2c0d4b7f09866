/**
 * Chooses the parameters of the kernels of native/gen/runtime/grp.ts for a field. The generator's checker is too large to
 * ship, so their bounds are worked out again here for each field. The tests compare the two.
 */
import { bitLength } from '../internal/integers.ts';
import type { GrpParameters } from './types.ts';

export interface GrpPlan {
  limbs: number;
  t: bigint;
  /** How many digits a limb is cut into. One is single precision; more is Algorithm 7. */
  digits: number;
  /** A digit, and one reduction, are this many bits. */
  digitBits: number;
  reductions: number;
  /** A carry divides by this power of two in place of t, which is within a third of it. */
  carryBits: number;
  /** 4 if both factors may be sums of two, which makes a ladder step atomic. Otherwise 1. */
  productLimit: number;
}

const MAX_DIGITS = 3;
/** Limbs and columns are signed numbers of 64 bits. */
const SUM_LIMIT = 1n << 63n;

/** Whether a carry brings limbs of up to 4t back to 2t. */
function carryHolds({ t, carryBits }: GrpPlan): boolean {
  const divisor = 1n << BigInt(carryBits);
  const gap = t > divisor ? t - divisor : divisor - t;
  const quotient = (4n * t) / divisor + 1n;
  return 4n * t < SUM_LIMIT && (4n * t * gap) / divisor + t / 2n + quotient < 2n * t;
}

/**
 * Follows the worst case through the product, from limbs of up to 2t times their magnitude. True if no limb or column
 * overflows, and the product's limbs are again at most 2t.
 */
function productHolds({ limbs, t, digits, digitBits, reductions, productLimit }: GrpPlan): boolean {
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

export function boundsHold(plan: GrpPlan): boolean {
  return productHolds(plan) && carryHolds(plan);
}

/** The fewest digits, as the work grows with their square; then room for lazy sums; then the fewest reductions. */
export function planGrp({ limbs, l, c }: GrpParameters): GrpPlan {
  const t = BigInt(c) << BigInt(l);
  const carryBits = bitLength(3n * t) - 2;
  for (let digits = 1; digits <= MAX_DIGITS; digits++) {
    for (const productLimit of [4, 1]) {
      for (let reductions = digits; reductions <= 4; reductions++) {
        for (let digitBits = Math.min(l, 31); digitBits > 0; digitBits--) {
          const plan = { limbs, t, digits, digitBits, reductions, carryBits, productLimit };
          if (boundsHold(plan)) return plan;
        }
      }
    }
  }
  throw new Error(`no plan fits limbs = ${limbs}, l = ${l} and c = ${c}, which cannot be stable`);
}
