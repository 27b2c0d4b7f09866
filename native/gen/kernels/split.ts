/** Products by split columns. They are right only where the multiply-add is fused. */
import { Dyadic } from '../core/dyadic.ts';
import { constant, range, type Value } from '../core/ir.ts';
import { type Parts, rounder, SplitColumn, splitAt } from './floating.ts';
import type { Product } from './products.ts';
import { wrappedTerms } from './products.ts';
import type { Radix } from './radix.ts';

/** How a kernel cuts its columns, and makes a limb and a carry of a column's low part and the high part below it. */
interface Cutting {
  cut(radix: Radix, k: number): number;
  /** `scale` brings the high part to the limb's weight. Only the top column needs one. */
  carry(low: Value, high: Value, end: number, scale?: Dyadic): Parts;
}

/** For short limbs. The cut is where the limb ends, and the two parts add up exactly. */
export const AT_THE_LIMB: Cutting = {
  cut: ({ offsets }, k) => offsets[k + 1],
  carry: (low, high, end, scale) => splitAt((scale ? high.fma(scale, low) : low.add(high)).named('sum'), end),
};

/** A low part is below 2^49 for each term, so sixteen terms fit a double. */
const LOW_BITS = 50;

/**
 * For long limbs, or large magnitudes. The cut is as high as the low part allows. The two parts then have too many bits
 * for one double, so their rounded sum only chooses the carry, and that comes off the high part first.
 */
export const ABOVE_THE_LIMB: Cutting = {
  cut: ({ offsets }, k) => offsets[k] + LOW_BITS,
  carry(low, unscaled, end, scale) {
    const high = scale ? unscaled.mul(scale).named('wrapped') : unscaled;
    const carry = high.add(low).rounded().add(rounder(end)).rounded().sub(rounder(end)).named('carry');
    return { high: carry, low: high.sub(carry).add(low) };
  },
};

/**
 * The product modulo 2^n - c, for a small c.
 *
 * Each high part goes up with its rounding constant still in it, and the next column starts lower by as much. Columns
 * are carried as soon as they are whole, which frees their registers.
 */
export function splitProduct(radix: Radix, cutting: Cutting): Product {
  const { limbs, offsets, descent } = radix;
  const top = limbs - 1;
  const below = (k: number): number => (k + top) % limbs;
  // Limb 0 needs the top column, so that comes first, and few limbs wait for the last group.
  const order = range(limbs).map(below);

  return (x, y) => {
    const columns = wrappedTerms(radix, x, y, true).map((terms, k) => {
      const debt = k === 0 ? Dyadic.ZERO : rounder(cutting.cut(radix, k - 1));
      return new SplitColumn(k, cutting.cut(radix, k), terms, debt);
    });
    const parts: Parts[] = [];
    const carried: Parts[] = [];
    const result: Value[] = [];

    const carryWhatIsWhole = (): void => {
      for (const k of order) {
        if (carried[k] || !parts[k] || !parts[below(k)]) continue;
        carried[k] = cutting.carry(parts[k].low, parts[below(k)].high, offsets[k + 1], k === 0 ? descent : undefined);
      }
      for (const k of order) {
        if (result[k] || !carried[k] || !carried[below(k)]) continue;
        const [own, carry] = [carried[k].low, carried[below(k)].high];
        result[k] = (k === 0 ? carry.fma(descent, own) : own.add(carry)).named(`limb${k}`);
      }
    };

    const size = SplitColumn.groupFor(radix);
    for (let first = 0; first < limbs; first += size) {
      const group = order.slice(first, first + size);
      SplitColumn.advance(group.map((k) => columns[k]));
      for (const k of group) parts[k] = k === top ? columns[k].finish() : columns[k].finishWithConstant();
      carryWhatIsWhole();
    }
    return result;
  };
}

/** x times a constant well below a limb. The high parts are then so small that no further carry is needed. */
export function splitSmallProduct(radix: Radix, x: Value[], factor: Dyadic): Value[] {
  const parts = x.map((limb, k) => {
    const start = constant('f64', rounder(radix.offsets[k + 1]));
    const negatedHigh = start.sub(limb.fma(factor, start).rounded()).named(`negated_high${k}`);
    return { negatedHigh, low: limb.fma(factor, negatedHigh).named(`low${k}`) };
  });
  const top = parts[radix.limbs - 1].negatedHigh;
  return parts.map(({ low }, k) => {
    const passed = k > 0 ? low.sub(parts[k - 1].negatedHigh) : low;
    const wrap = radix.wraps().find(({ index }) => index === k);
    return (wrap ? top.fma(wrap.factor.neg(), passed) : passed).named(`sum${k}`);
  });
}
