/** Ways to form the columns of a product, before any carry. */
import { Dyadic } from '../core/dyadic.ts';
import { range, sum, type Value } from '../core/ir.ts';
import { multiples } from '../core/kernel.ts';
import { addMultiple } from './carry.ts';
import type { Radix } from './radix.ts';

/** A product of two arrays of limbs. It is given one array twice for a square. */
export type Product = (x: Value[], y: Value[]) => Value[];

export type Multiply = (a: Value, b: Value) => Value;
export type Factors = readonly [Value, Value];

export const narrow: Multiply = (a, b) => a.mul(b);
export const wide: Multiply = (a, b) => a.mulWide(b);
export const unsigned32: Multiply = (a, b) => a.mul32(b);

const ONE = Dyadic.of(1);

/**
 * The schoolbook terms of each column modulo the prime, with the wrap factor and any doubling already in the operands.
 * Passing one array twice squares it, and then each pair of limbs appears once. `weighted` limbs hold their own weight.
 */
export function wrappedTerms(radix: Radix, x: Value[], y: Value[], weighted = false): Factors[][] {
  const { limbs, offsets, end } = radix;
  const scaled = multiples();
  return radix.indices.map((k) =>
    radix.indices.flatMap((i): Factors[] => {
      const j = (k - i + limbs) % limbs;
      if (x === y && i > j) return [];
      const wraps = i + j >= limbs;
      const excess = weighted ? 0 : offsets[i] + offsets[j] - offsets[k] - (wraps ? end : 0);
      const left = Dyadic.power(excess + Number(x === y && i < j));
      const right = wraps ? radix.wrap().scale(weighted ? -end : 0) : ONE;
      return [[scaled(x[i], left), scaled(y[j], right)]];
    }),
  );
}

export function schoolbook(radix: Radix, x: Value[], y: Value[], multiply: Multiply): Value[] {
  return wrappedTerms(radix, x, y).map((terms, k) => sum(terms.map(([a, b]) => multiply(a, b))).named(`col${k}`));
}

/** The pairs i < j of n limbs with i + j = k. */
function pairs(n: number, k: number): [number, number][] {
  return range(n)
    .map((i): [number, number] => [i, k - i])
    .filter(([i, j]) => i < j && j < n);
}

/** The 2n - 1 columns of the integer product in a uniform radix. Passing one array twice squares it. */
export function longSchoolbook(x: Value[], y: Value[], multiply: Multiply): Value[] {
  const scaled = multiples();
  return range(2 * x.length - 1).map((k) => {
    const terms = pairs(x.length, k).flatMap(([i, j]) =>
      x === y ? [multiply(scaled(x[i], Dyadic.of(2)), x[j])] : [multiply(x[i], y[j]), multiply(x[j], y[i])],
    );
    if (k % 2 === 0) terms.push(multiply(x[k / 2], y[k / 2]));
    return sum(terms).named(`col${k}`);
  });
}

/**
 * The same columns from n(n + 1)/2 products, by Granger and Scott's identity (section 5):
 * x_i y_j + x_j y_i = x_i y_i + x_j y_j - (x_i - x_j)(y_i - y_j).
 */
export function longGrangerScott(x: Value[], y: Value[], multiply: Multiply): Value[] {
  const n = x.length;
  const diagonal = x.map((limb, i) => multiply(limb, y[i]).named(`diag${i}`));
  const prefixes = [diagonal[0]];
  const suffixes = [diagonal[n - 1]];
  for (let i = 1; i < n; i++) {
    prefixes.push(prefixes[i - 1].add(diagonal[i]).named(`prefix${i}`));
    suffixes.unshift(suffixes[0].add(diagonal[n - 1 - i]).named(`suffix${n - 1 - i}`));
  }
  return range(2 * n - 1).map((k) =>
    pairs(n, k)
      .reduce(
        (column, [i, j]) => column.sub(multiply(x[i].sub(x[j]), y[i].sub(y[j]))),
        k < n ? prefixes[k] : suffixes[k - n + 1],
      )
      .named(`col${k}`),
  );
}

/**
 * The columns of Granger and Scott's Algorithm 1, for any number n of limbs with t^n = 2. A pair that wraps round uses
 * 2(x_i y_j + x_j y_i) = x_i y_i + 4 x_j y_j - (x_i - 2 x_j)(y_i - 2 y_j). One running sum (the paper's t0) holds the
 * diagonal products that a column needs, and changes by one term from each column to the next.
 */
export function grangerScottMersenne(x: Value[], y: Value[], multiply: Multiply): Value[] {
  const n = x.length;
  const scaled = multiples();
  const twice = (limb: Value): Value => scaled(limb, Dyadic.of(2));
  const diagonal = x.map((limb, i) => multiply(limb, y[i]).named(`diag${i}`));
  const half = Math.ceil(n / 2);
  const lower = sum(diagonal.slice(0, half)).named('lower');
  const upper = sum(diagonal.slice(half)).named('upper');

  const column = (k: number, diagonals: Value): Value => {
    const straight = pairs(n, k).map(([i, j]) => multiply(x[i].sub(x[j]), y[i].sub(y[j])));
    const wrapped = pairs(n, k + n).map(([i, j]) => multiply(x[i].sub(twice(x[j])), y[i].sub(twice(y[j]))));
    return [...straight, ...wrapped].reduce((total, term) => total.sub(term), diagonals).named(`col${k}`);
  };

  const top = column(n - 1, lower.add(upper));
  let running = lower.add(upper.mul(Dyadic.of(4))).named('running');
  const columns = range(n - 1).map((k) => {
    // A limb's share falls from 4 to 2 as it becomes the middle of a wrapped column, and then to 1.
    const middle = Math.floor((k + n) / 2);
    const drop = Dyadic.of((k + n) % 2 === 0 ? 2 : 1);
    if (middle >= half) running = running.sub(diagonal[middle].mul(drop)).named('running');
    return column(k, running);
  });
  return [...columns, top];
}

/**
 * Folds long columns modulo the prime where a column times the wrap factor would overflow: each high column is split at
 * the limb width first.
 */
export function foldSplit(radix: Radix, columns: Value[]): Value[] {
  const width = radix.width(0);
  const high = columns.slice(radix.limbs);
  return radix.indices.map((k) => {
    const digit = sum([high[k]?.low(width), high[k - 1]?.shr(width)].filter((part) => part !== undefined));
    return columns[k].add(digit.mul(radix.wrap(radix.limbs * width))).named(`folded${k}`);
  });
}

/** Folds long columns modulo the prime where there is room to multiply them by the wrap factor whole. */
export function fold(radix: Radix, columns: Value[]): Value[] {
  const wrap = radix.wrap(radix.limbs * radix.width(0));
  return radix.indices.map((k) => {
    const high = columns[k + radix.limbs];
    return high ? columns[k].add(high.mul(wrap)).named(`folded${k}`) : columns[k];
  });
}

/** The columns of x times a small constant, in 64 bits. A limb too wide for that is multiplied in two halves. */
export function smallColumns(radix: Radix, x: Value[], factor: Dyadic): Value[] {
  if (radix.width(0) + factor.topBit < 60) return x.map((limb) => limb.mul(factor));
  const cut = 32;
  const upper = x.map((limb, i) => limb.shr(cut).mul(factor).named(`upper${i}`));
  const leaving = upper.map((part, i) => part.shr(radix.width(i) - cut));
  return x.map((limb, i) => {
    const staying = upper[i].low(radix.width(i) - cut).mul(Dyadic.power(cut));
    const own = limb.low(cut).mul(factor).add(staying);
    const passed = i > 0 ? own.add(leaving[i - 1]) : own;
    const wrap = radix.wraps().find(({ index }) => index === i);
    return (wrap ? addMultiple(passed, leaving[radix.limbs - 1], wrap.multiple) : passed).named(`col${i}`);
  });
}
