/**
 * Ten limbs of 25.5 bits, two to a value, for the 4 x 2 ladder of Hisil, Egrice and Yassi (section 5).
 * Value i is (e, o), and stands for (e + 2^26 o) * 2^(51 i).
 */
import { sum, type Value } from '../core/ir.ts';
import { constantPair, lowPair, pick, shrPair } from '../core/pairs.ts';
import type { Radix } from './radix.ts';

/** Calls `make` once for each list of arguments. */
export function memoised<Arguments extends number[]>(
  make: (...args: Arguments) => Value,
): (...args: Arguments) => Value {
  const made = new Map<string, Value>();
  return (...args) => {
    const value = made.get(args.join()) ?? make(...args);
    made.set(args.join(), value);
    return value;
  };
}

/**
 * The columns of x * y from 50 vector products, or 30 when given one array twice. Straight products give (ee, 2oo) and
 * crossed ones (eo, oe). An even column is then ee plus the 2oo from below, and an odd one is eo + oe.
 */
export function pairedColumns(radix: Radix, x: Value[], y: Value[]): Value[] {
  const count = x.length;
  const left = memoised((i: number, even: number, odd: number) =>
    odd === 1 ? x[i] : x[i].mul32(constantPair(even, odd)).named(`x${i}_scaled`),
  );
  const straight = memoised((j: number, wraps: number) =>
    wraps ? y[j].mul32(radix.wrap()).named(`y${j}_wrapped`) : y[j],
  );
  const crossed = memoised((j: number, wraps: number) =>
    pick(straight(j, wraps), straight(j, wraps), [1, 0]).named(`y${j}_crossed`),
  );

  const sums = x.map((_, k) => {
    const terms = x
      .map((_, i) => ({ i, j: (k - i + count) % count, wraps: Number(i > k) }))
      .filter(({ i, j }) => x !== y || i <= j)
      .map((term) => ({ ...term, times: x === y && term.i < term.j ? 2 : 1 }));
    const straights = terms.map(({ i, j, wraps, times }) => left(i, times, 2 * times).mul32(straight(j, wraps)));
    const crosses = terms.map(({ i, j, wraps, times }) => left(i, times, times).mul32(crossed(j, wraps)));
    return { straight: sum(straights).named(`straight${k}`), crossed: sum(crosses).named(`crossed${k}`) };
  });

  return sums.map(({ straight, crossed }, k) => {
    const below = k === 0 ? sums[count - 1].straight.mul(radix.wrap()) : sums[k - 1].straight;
    return pick(straight, crossed, [0, 2])
      .add(pick(below, crossed, [1, 3]))
      .named(`col${k}`);
  });
}

/** One carry out of every limb at once. */
export function pairedCarry(radix: Radix, values: Value[]): Value[] {
  const widths = [radix.width(0), radix.width(1)] as const;
  const carries = values.map((value, i) => shrPair(value, widths).named(`carry${i}`));
  const wrapped = carries[values.length - 1].mul32(radix.wrap()).named('wrapped');
  return values.map((value, i) => lowPair(value, widths).add(pick(carries[i - 1] ?? wrapped, carries[i], [1, 2])));
}
