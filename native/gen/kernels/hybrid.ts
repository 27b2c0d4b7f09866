/**
 * Columns of about 110 bits without a wide multiplier and without fusing. docs/arithmetic.md works an example.
 *
 * Wrapping integer products give the low 64 bits of a column exactly. The same products in doubles give the whole
 * column roughly, rounded to a multiple of 2^cut. That estimate goes to the next column. What is left is the estimate's
 * error, which is small enough to be known from its low 64 bits. The integer and floating-point units work side by side.
 */
import { Dyadic } from '../core/dyadic.ts';
import type { Value } from '../core/ir.ts';
import { doubleOf, integerAbove, rounder } from './floating.ts';
import type { Product } from './products.ts';
import { type Factors, wrappedTerms } from './products.ts';
import type { Radix } from './radix.ts';

/** The largest magnitude of either factor. At 8, each limb would lose one more bit in its estimate. */
export const HYBRID_FACTOR_LIMIT = 7;

/** One factor, as integer limbs and as doubles that are close to them. */
export interface HybridFactor {
  exact: Value[];
  rough: Value[];
}

/**
 * `doubleOf` takes integers below 2^51 in size. A limb may be larger, and first loses its lowest bits, which
 * adds to the estimate's error.
 */
export function approximate(radix: Radix, exact: Value[]): HybridFactor {
  const { bounds } = radix.signed(() => true);
  const rough = exact.map((limb, i) => {
    const dropped = bounds[i].high.mul(Dyadic.of(HYBRID_FACTOR_LIMIT)).topBit - 50;
    return (dropped > 0 ? doubleOf(limb.shr(dropped), dropped) : doubleOf(limb, 0)).named(`${limb.label}_float`);
  });
  return { exact, rough };
}

/** A column's low 64 bits, and the whole of it roughly, in units of 2^cut. */
export interface HybridColumn {
  wrapped: Value;
  estimate: Value;
}

/**
 * Column k, from its terms as integers and as doubles, which take turns. It must stay below 2^(51 + cut) for the
 * estimate to be read. Rounding adds up to 2^(cut - 1) to the error, so `cut` is the least that holds the largest column.
 */
export function hybridColumn(
  exact: readonly Factors[],
  rough: readonly Factors[],
  k: number,
  cut: number,
): HybridColumn {
  const totals: Value[] = [];
  const sums: Value[] = [];
  exact.forEach(([a, b], i) => {
    // A multiple of a limb may itself have more than 53 bits.
    const product = rough[i][0].rounded().mul(rough[i][1].rounded()).rounded();
    totals[i] = (i > 0 ? totals[i - 1].add(product).rounded() : product).named(`rough${k}`).pinned();
    sums[i] = (i > 0 ? sums[i - 1].add(a.mul(b)) : a.mul(b)).named(`col${k}`).pinned();
  });
  const last = exact.length - 1;
  return {
    wrapped: sums[last],
    estimate: integerAbove(totals[last].add(rounder(cut)).rounded(), cut).named(`high${k}`),
  };
}

/** Passing one factor twice squares it. */
export function hybridColumns(radix: Radix, x: HybridFactor, y: HybridFactor, cut: number): Value[] {
  const rough = wrappedTerms(radix, x.rough, y.rough);
  const columns = wrappedTerms(radix, x.exact, y.exact).map((exact, k) => hybridColumn(exact, rough[k], k, cut));

  return columns.map(({ wrapped, estimate }, k) => {
    const below = (k + radix.limbs - 1) % radix.limbs;
    const shift = Dyadic.power(cut - radix.width(below));
    const rest = wrapped.sub(estimate.mul(Dyadic.power(cut)));
    return rest.add(columns[below].estimate.mul(k === 0 ? shift.mul(radix.wrap()) : shift)).named(`exact${k}`);
  });
}

/** The columns of a product of balanced integer limbs. */
export function hybridProduct(radix: Radix, cut: number): Product {
  return (x, y) => {
    const first = approximate(radix, x);
    return hybridColumns(radix, first, x === y ? first : approximate(radix, y), cut);
  };
}
