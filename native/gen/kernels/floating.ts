/** Bernstein's arithmetic on floating-point limbs, and the split products that a fused multiply-add allows. */
import { Dyadic } from '../core/dyadic.ts';
import { constant, range, sum, type Value } from '../core/ir.ts';
import { wrappedTerms } from './products.ts';
import type { Landing, Radix } from './radix.ts';

/** Adding this to a number below 2^(51 + offset) rounds it to a multiple of 2^offset. */
export function rounder(offset: number): Dyadic {
  return Dyadic.of(3, 51 + offset);
}

/** Two factors, of which the second may be a constant. */
export type Term = readonly [Value, Value | Dyadic];

/** A number in two parts, of which the high one belongs to the next limb or column. */
export interface Parts {
  high: Value;
  low: Value;
}

/** The part of a double that is a multiple of 2^offset, and the rest. */
export function splitAt(value: Value, offset: number): Parts {
  const high = value.add(rounder(offset)).rounded().sub(rounder(offset)).named('carry');
  return { high, low: value.sub(high) };
}

/** Carries out of each listed limb in turn. The top limb wraps round to limb 0. */
export function carryFloatsInOrder(radix: Radix, columns: readonly Value[], order: readonly number[]): Value[] {
  const limbs = [...columns];
  for (const i of order) {
    const next = (i + 1) % radix.limbs;
    const { high, low } = splitAt(limbs[i], radix.offsets[i + 1]);
    limbs[i] = low.named(`limb${i}`);
    limbs[next] = limbs[next].add(next === 0 ? high.mul(radix.descent) : high).named(`sum${next}`);
  }
  return limbs;
}

/** total + value * factor, where all of that is exact. `fused` saves an operation. */
function addExactly(total: Value, value: Value, factor: Dyadic, fused: boolean): Value {
  return fused ? value.fma(factor, total) : total.add(value.mul(factor));
}

/** Adds each high part to the next column. The top one wraps round. */
function passUp(radix: Radix, parts: readonly Parts[], fused: boolean): Value[] {
  const top = parts[radix.limbs - 1].high;
  return parts.map(({ low }, k) => {
    const passed = k > 0 ? low.add(parts[k - 1].high) : low;
    const wrap = radix.wraps().find(({ index }) => index === k);
    return (wrap ? addExactly(passed, top, wrap.factor, fused) : passed).named(`sum${k}`);
  });
}

/** A carry has up to 7 bits, and what arrives in a limb must stay 7 bits below its width. */
const WRAP_MARGIN = 14;

/** One carry out of every limb at once. Where the top one lands too high in another limb for that, it goes first. */
export function carryFloats(radix: Radix, columns: readonly Value[], fused = false): Value[] {
  const split = (column: Value, k: number): Parts => splitAt(column, radix.offsets[k + 1]);
  const landsLow = ({ index, multiple }: Landing): boolean => multiple.topBit + WRAP_MARGIN <= radix.width(index);
  if (radix.wraps().every(landsLow)) return passUp(radix, columns.map(split), fused);

  const top = radix.limbs - 1;
  const { high, low } = split(columns[top], top);
  const wrapped = columns.with(top, low);
  for (const { index, factor } of radix.wraps()) {
    wrapped[index] = addExactly(wrapped[index], high, factor, fused).named(`wrapped${index}`);
  }
  const parts = wrapped.slice(0, top).map(split);
  const lows = [...parts.map((part) => part.low), wrapped[top]];
  return lows.map((limb, k) => (k > 0 ? limb.add(parts[k - 1].high) : limb).named(`sum${k}`));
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
 * A sum of products that have about twice a double's precision. `high` starts at a rounding constant and takes every
 * product rounded, and a second multiply-add recovers exactly what that rounding dropped. docs/arithmetic.md works an
 * example.
 */
export class SplitColumn {
  /** Terms that `advance` has yet to add. */
  readonly waiting: Term[];
  private readonly index: number;
  private readonly start: Dyadic;
  private high: Value;
  private low: Value | undefined;

  /** The high part is a multiple of 2^cut. It is lowered by `debt`, which costs nothing and must be such a multiple. */
  constructor(index: number, cut: number, terms: readonly Term[], debt: Dyadic = Dyadic.ZERO) {
    this.waiting = [...terms];
    this.index = index;
    this.start = rounder(cut);
    this.high = constant('f64', this.start.sub(debt));
  }

  /** Adds all their waiting terms. A column is one chain of dependent steps, so they take turns. */
  static advance(columns: readonly SplitColumn[]): void {
    while (columns.some(({ waiting }) => waiting.length > 0)) {
      for (const column of columns) column.addNext();
    }
  }

  /** How many columns to advance together: as many as keep their sums in sixteen registers. */
  static groupFor(radix: Radix): number {
    return radix.limbs > 6 ? 4 : 3;
  }

  /** Call once, when no term is waiting. */
  finish(): Parts {
    return { high: this.high.sub(this.start).named(`over${this.index}`), low: this.low as Value };
  }

  /** `finish`, less one step: the high part keeps its rounding constant, which another column must owe. */
  finishWithConstant(): Parts {
    return { high: this.high, low: this.low as Value };
  }

  private addNext(): void {
    const term = this.waiting.shift();
    if (!term) return;
    const [a, b] = term;
    const before = this.high;
    this.high = a.fma(b, before).rounded().named(`high${this.index}`);
    const dropped = a.fma(b, before.sub(this.high));
    this.low = (this.low?.add(dropped) ?? dropped).named(`low${this.index}`);
  }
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
