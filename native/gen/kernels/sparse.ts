/**
 * Products modulo a generalised Mersenne prime, which is a few powers of two. Its c is too large to go into the operands,
 * so the whole product is formed, and half of its columns are then folded onto the other half.
 *
 * A column is folded by multiplying it with a sparse number that is congruent to 1. Usually that is c / 2^bits, and the
 * top half moves down. Where c is nearly as large as p, as for P-256, that would take many rounds. Montgomery's form then
 * serves: the number is p + 1, and the bottom half moves up.
 */
import { Dyadic } from '../core/dyadic.ts';
import { range, sum, type Value } from '../core/ir.ts';
import { multiples } from '../core/kernel.ts';
import { addMultiple } from './carry.ts';
import { carryFloats, type Parts, SplitColumn, splitAt, type Term } from './floating.ts';
import { approximate, hybridColumn } from './hybrid.ts';
import type { Factors, Product } from './products.ts';
import { type Landing, landings, type Radix, signedPowers } from './radix.ts';

/** The 2n columns of a product of n limbs. The last has no terms, and holds only what the one below passes up. */
interface Columns {
  /** The whole of column k, to which nothing is added afterwards. */
  take(k: number): Value;
  add(column: Value, landing: Landing): void;
}

/** Where each column begins, and then where the last ends. */
function columnOffsets({ limbs, offsets, start, end }: Radix): number[] {
  return range(2 * limbs + 1).map((k) => start + offsets[k % limbs] + (end - start) * Math.floor(k / limbs));
}

/** The terms of each column but the last. Passing one array twice squares it. `weighted` limbs hold their own weight. */
function longTerms(radix: Radix, x: Value[], y: Value[], weighted: boolean): Factors[][] {
  const { limbs, offsets } = radix;
  const columns = columnOffsets(radix);
  const scaled = multiples();
  return range(2 * limbs - 1).map((k) =>
    radix.indices.flatMap((i): Factors[] => {
      const j = k - i;
      if (j < 0 || j >= limbs || (x === y && i > j)) return [];
      const excess = weighted ? 0 : offsets[i] + offsets[j] - columns[k];
      return [[scaled(x[i], Dyadic.power(excess + Number(x === y && i < j))), y[j]]];
    }),
  );
}

const movesUp = (radix: Radix): boolean => radix.start < 0;

/** Returns the n columns that are left, uncarried. They are taken in the direction of the folding. */
function fold(radix: Radix, columns: Columns): Value[] {
  const offsets = columnOffsets(radix);
  const one = movesUp(radix) ? Dyadic.of(radix.modulus + 1n) : radix.descent;
  const order = movesUp(radix) ? range(2 * radix.limbs) : range(2 * radix.limbs).reverse();
  for (const k of order.slice(0, radix.limbs)) {
    const column = columns.take(k).named(`folding${k}`);
    for (const landing of landings(one, offsets[k], offsets)) columns.add(column, landing);
  }
  const left = order.slice(radix.limbs).map((k) => columns.take(k).named(`left${k}`));
  return movesUp(radix) ? left : left.reverse();
}

/** Columns of doubles. Each is split once, and is then its own low part and the high part of the one below. */
function floatColumns(radix: Radix, waiting: Term[][], split: (k: number) => Parts, fused: boolean): Columns {
  const parts: Parts[] = [];
  /** Terms that are small enough to need no split. */
  const small: Term[][] = range(2 * radix.limbs).map(() => []);
  const partsOf = (k: number): Parts | undefined => {
    if (k in waiting) parts[k] ??= split(k);
    return parts[k];
  };
  return {
    take(k) {
      const whole = sum([partsOf(k)?.low, partsOf(k - 1)?.high].filter((part) => part !== undefined));
      return small[k].reduce((total, [column, factor]) => column.fma(factor, total), whole);
    },
    add(column, { index, factor, multiple }) {
      (fused && multiple.topBit === 0 ? small : waiting)[index].push([column, factor]);
    },
  };
}

/**
 * How many bits above a column's own limb its cut lies. Each bit doubles the room for lazy additions in the high part,
 * and halves the room for terms in the low part. Two suit limbs of up to 45 bits.
 */
const HEADROOM = 2;

/** The product by split columns. Right only where the multiply-add is fused. */
export function sparseSplitProduct(radix: Radix, headroom: number = HEADROOM): Product {
  const offsets = columnOffsets(radix);
  return (x, y) => {
    const columns = longTerms(radix, x, y, true).map(
      (terms, k) => new SplitColumn(k, offsets[k + 1] + headroom, terms),
    );
    const begun = new Set<SplitColumn>();
    const split = (k: number): Parts => {
      const ahead = movesUp(radix) ? columns.slice(k) : columns.slice(0, k + 1).reverse();
      const group = ahead.slice(0, begun.has(columns[k]) ? 1 : SplitColumn.groupFor(radix));
      SplitColumn.advance(group);
      for (const column of group) begun.add(column);
      return columns[k].finish();
    };
    const waiting = columns.map((column) => column.waiting);
    return carryFloats(radix, fold(radix, floatColumns(radix, waiting, split, true)), true);
  };
}

/** The product with limbs so short that every column is exact. */
export function sparseExactProduct(radix: Radix): Product {
  const offsets = columnOffsets(radix);
  return (x, y) => {
    const waiting: Term[][] = longTerms(radix, x, y, true);
    const split = (k: number): Parts =>
      splitAt(sum(waiting[k].map(([a, b]) => a.mul(b))).named(`col${k}`), offsets[k + 1]);
    return carryFloats(radix, fold(radix, floatColumns(radix, waiting, split, false)));
  };
}

/** A limb times a number of this many bits still fits a column. */
const CLUSTER_BITS = 10;

/** The number as a sum of a few small multiples of powers of two. */
function clusters(number: Dyadic): Dyadic[] {
  const found: Dyadic[] = [];
  for (const power of signedPowers(number)) {
    const last = found.at(-1);
    if (last && power.exponent <= last.exponent + CLUSTER_BITS) found[found.length - 1] = last.add(power);
    else found.push(power);
  }
  return found;
}

/** Columns of 64-bit integers. A multiple of one would overflow, so it is added in two pieces for each cluster. */
function integerColumns(radix: Radix, columns: Value[]): Columns {
  const offsets = columnOffsets(radix);
  return {
    take: (k) => columns[k],
    add(column, { index, multiple }) {
      for (const power of clusters(multiple)) {
        const staying = offsets[index + 1] - offsets[index] - power.exponent;
        const isWhole = power.topBit === 0;
        columns[index] = addMultiple(columns[index], isWhole ? column : column.low(staying), power);
        if (!isWhole)
          columns[index + 1] = addMultiple(columns[index + 1], column.shr(staying), Dyadic.of(power.mantissa));
      }
    },
  };
}

/** The columns of a product of balanced integer limbs, by the method of hybrid.ts. */
export function sparseHybridProduct(radix: Radix, cut: number): Product {
  const offsets = columnOffsets(radix);
  return (x, y) => {
    const first = approximate(radix, x);
    const second = x === y ? first : approximate(radix, y);
    const rough = longTerms(radix, first.rough, second.rough, false);
    const both = longTerms(radix, x, y, false).map((exact, k) => hybridColumn(exact, rough[k], k, cut));
    const passed = both.map(({ estimate }, k) => estimate.mul(Dyadic.power(cut - (offsets[k + 1] - offsets[k]))));
    const columns = both.map(({ wrapped, estimate }, k) => {
      const rest = wrapped.sub(estimate.mul(Dyadic.power(cut)));
      return (k > 0 ? rest.add(passed[k - 1]) : rest).named(`exact${k}`);
    });
    return fold(radix, integerColumns(radix, [...columns, passed[columns.length - 1]]));
  };
}

/** The parts of a product below and above bit `cut`, from factors that have been shifted up by 64 - cut bits in all. */
function wideParts(a: Value, b: Value | Dyadic, cut: number): Parts {
  const product = a.mulWide(b);
  const low = product.low(64).shrExact(64 - cut);
  return { low: low.to('i64'), high: product.shr(64).to('i64') };
}

/** As `integerColumns`, but a multiple whose bits lie far apart takes one product, and not a shift for each cluster. */
function wideColumns(radix: Radix, columns: Value[]): Columns {
  const offsets = columnOffsets(radix);
  const byShifts = integerColumns(radix, columns);
  return {
    take: byShifts.take,
    add(column, landing) {
      const { index, multiple } = landing;
      if (clusters(multiple).length === 1) return byShifts.add(column, landing);
      const width = offsets[index + 1] - offsets[index];
      const sign = Dyadic.of(multiple.mantissa < 0n ? -1 : 1);
      const { low, high } = wideParts(column, multiple.abs().scale(64 - width), width);
      columns[index] = addMultiple(columns[index], low, sign);
      columns[index + 1] = addMultiple(columns[index + 1], high, sign);
    },
  };
}

/**
 * The columns of a product of integer limbs, on 64 x 64 -> 128-bit products. The factors are first shifted up, so that the
 * high word of each product is just the part that belongs to the next column. Then no sum needs 128 bits, for which
 * engines make long code.
 */
export function sparseWideProduct(radix: Radix): Product {
  const offsets = columnOffsets(radix);
  const cut = radix.width(0);
  const half = (64 - cut) >> 1;
  return (x, y) => {
    const scaled = multiples();
    let passed: Value | undefined;
    const columns = longTerms(radix, x, y, false).map((terms, k) => {
      let [lows, highs]: (Value | undefined)[] = [passed];
      for (const [a, b] of terms) {
        const { low, high } = wideParts(scaled(a, Dyadic.power(half)), scaled(b, Dyadic.power(64 - cut - half)), cut);
        lows = (lows?.add(low) ?? low).named(`col${k}`).pinned();
        highs = (highs?.add(high) ?? high).named(`high${k}`).pinned();
      }
      passed = highs?.mul(Dyadic.power(cut - (offsets[k + 1] - offsets[k])));
      return lows as Value;
    });
    return fold(radix, wideColumns(radix, [...columns, passed as Value]));
  };
}
