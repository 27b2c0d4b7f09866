/** Bernstein's arithmetic on floating-point limbs, and the split products that a fused multiply-add allows. */
import { Dyadic } from '../core/dyadic.ts';
import { constant, range, sum, type Value } from '../core/ir.ts';
import { type Factors, wrappedTerms } from './products.ts';
import type { Radix } from './radix.ts';

/** Adding this to a number below 2^(51 + offset) rounds it to a multiple of 2^offset. */
export function rounder(offset: number): Dyadic {
  return Dyadic.of(3, 51 + offset);
}

/** The part of a double that is a multiple of 2^offset, and the rest. */
function splitAt(value: Value, offset: number): { high: Value; low: Value } {
  const high = value.add(rounder(offset)).rounded().sub(rounder(offset)).named('carry');
  return { high, low: value.sub(high) };
}

function wrapFactor(radix: Radix): Dyadic {
  return radix.wrap().scale(-radix.end);
}

/** Carries out of each listed limb in turn. The top limb wraps round to limb 0. */
export function carryFloatsInOrder(radix: Radix, columns: readonly Value[], order: readonly number[]): Value[] {
  const limbs = [...columns];
  for (const i of order) {
    const next = (i + 1) % radix.limbs;
    const { high, low } = splitAt(limbs[i], radix.offsets[i + 1]);
    limbs[i] = low.named(`limb${i}`);
    limbs[next] = limbs[next].add(next === 0 ? high.mul(wrapFactor(radix)) : high).named(`sum${next}`);
  }
  return limbs;
}

/** Adds each high part to the next column. `fused` saves an operation where the top one wraps round. */
function passUp(radix: Radix, parts: readonly { high: Value; low: Value }[], fused: boolean): Value[] {
  const top = parts[radix.limbs - 1].high;
  return parts.map(({ low }, k) => {
    if (k > 0) return low.add(parts[k - 1].high).named(`sum${k}`);
    return (fused ? top.fma(wrapFactor(radix), low) : low.add(top.mul(wrapFactor(radix)))).named('sum0');
  });
}

/** One carry out of every limb at once. */
export function carryFloats(radix: Radix, columns: readonly Value[], fused = false): Value[] {
  return passUp(
    radix,
    columns.map((column, k) => splitAt(column, radix.offsets[k + 1])),
    fused,
  );
}

/** The product with limbs so short that every column is exact. Two chains carry it side by side. */
export function exactProduct(radix: Radix, x: Value[], y: Value[]): Value[] {
  const columns = wrappedTerms(radix, x, y, true).map((terms, k) =>
    sum(terms.map(([a, b]) => a.mul(b))).named(`col${k}`),
  );
  const half = radix.limbs / 2;
  const order = range(half + 1).flatMap((i) => [i, (i + half) % radix.limbs]);
  return carryFloatsInOrder(radix, columns, order);
}

/**
 * How many bits above a column's own limb its cut lies. Each bit doubles the room for lazy additions in the high part,
 * and halves the room for terms in the low part. Two suit every field here.
 */
const HEADROOM = 2;

/**
 * Columns whose products have about twice a double's precision. In each, `high` starts at a rounding constant and takes
 * every product rounded, and a second multiply-add recovers exactly what that rounding dropped.
 * docs/arithmetic.md works an example.
 *
 * A column is one chain of dependent steps, so a few advance together: as many as keep their sums in sixteen registers.
 */
function splitColumns(radix: Radix, terms: Factors[][]): Value[] {
  const group = radix.limbs > 6 ? 4 : 3;
  const starts = terms.map((_, k) => rounder(radix.offsets[k + 1] + HEADROOM));
  const highs = starts.map((start) => constant('f64', start));
  const lows: Value[] = [];
  const parts: { high: Value; low: Value }[] = [];
  for (let first = 0; first < terms.length; first += group) {
    const members = range(Math.min(group, terms.length - first), first);
    for (const row of range(radix.limbs)) {
      for (const k of members.filter((member) => row < terms[member].length)) {
        const [a, b] = terms[k][row];
        const before = highs[k];
        highs[k] = a.fma(b, before).rounded().named(`high${k}`);
        const dropped = a.fma(b, before.sub(highs[k]));
        lows[k] = (lows[k]?.add(dropped) ?? dropped).named(`low${k}`);
      }
    }
    for (const k of members) parts[k] = { high: highs[k].sub(starts[k]).named(`over${k}`), low: lows[k] };
  }
  return passUp(radix, parts, true);
}

/** The product by split columns. Right only where the multiply-add is fused. */
export function splitProduct(radix: Radix, x: Value[], y: Value[]): Value[] {
  return carryFloats(radix, splitColumns(radix, wrappedTerms(radix, x, y, true)), true);
}

/** x times a constant well below a limb. The high parts are then so small that no further carry is needed. */
export function splitSmallProduct(radix: Radix, x: Value[], factor: Dyadic): Value[] {
  const parts = x.map((limb, k) => {
    const start = rounder(radix.offsets[k + 1]);
    const high = limb.fma(factor, start).rounded().sub(start).named(`high${k}`);
    return { high, low: limb.fma(factor, high.neg()).named(`low${k}`) };
  });
  return passUp(radix, parts, true);
}

/** The bits of `rounder(offset)`. Adding 1 to them adds 2^offset to the double, for 2^51 steps in either direction. */
function rounderPattern(offset: number): Dyadic {
  return Dyadic.of((BigInt(1023 + 52 + offset) << 52n) + (1n << 51n));
}

/** The integer that a double holds in units of 2^offset, given that `rounder(offset)` has been added to it. */
export function integerAbove(shifted: Value, offset: number): Value {
  return shifted.bits().sub(rounderPattern(offset));
}

/** A multiple of 2^offset that is below 2^(51 + offset) in size, as an integer in those units. */
export function integerOf(double: Value, offset: number): Value {
  return integerAbove(double.add(rounder(offset)), offset);
}

/** integer * 2^offset, for an integer below 2^51 in size. */
export function doubleOf(integer: Value, offset: number): Value {
  return integer.add(rounderPattern(offset)).fromBits().sub(rounder(offset));
}
