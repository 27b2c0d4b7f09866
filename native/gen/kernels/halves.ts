/**
 * Limbs of equal width, two to a value, modulo t^n - 2 where t is the radix and n the number of limbs.
 * Value i is (e, o), and stands for (e + t o) u^i, where u = t^2. So u^(n / 2) = 2: a term that wraps round is doubled.
 */
import { sum, type Value } from '../core/ir.ts';
import { lowPair, pick, shrPair } from '../core/pairs.ts';
import { memoised } from './paired.ts';
import type { Radix } from './radix.ts';

const twice = (value: Value): Value => value.add(value);

/** Value `index` of x. A negative index counts from the top, and gives twice the value there. */
function rotations(x: Value[], name: string): (index: number) => Value {
  return memoised((index: number) => (index >= 0 ? x[index] : twice(x[index + x.length]).named(`${name}_wrapped`)));
}

/** The values of t x: each limb moves up one place. */
function timesRadix(x: Value[], name: string): Value[] {
  const at = rotations(x, name);
  return x.map((value, i) => pick(at(i - 1), value, [1, 2]).named(`${name}${i}_raised`));
}

/**
 * The columns of x * y. Each limb of x is copied to both halves. An even one then multiplies y, and an odd one t y, so
 * that every product lands in the half where it belongs.
 */
function productColumns(x: Value[], y: Value[]): Value[] {
  const plain = rotations(y, 'y');
  const raised = rotations(timesRadix(y, 'y'), 'raised');
  const columns: Value[] = [];
  x.forEach((value, i) => {
    [plain, raised].forEach((factor, half) => {
      const limb = pick(value, value, [half, half]).named(`limb${2 * i + half}`);
      for (const k of y.keys()) {
        const product = limb.mul32(factor(k - i));
        columns[k] = (columns[k]?.add(product) ?? product).named(`col${k}`);
      }
    });
  });
  return columns;
}

/**
 * The columns of x^2, from each pair of values once. Straight products give (ee, oo) and crossed ones (eo, oe). An even
 * column is then ee plus the oo from below, and an odd one is eo + oe.
 */
function squareColumns(x: Value[]): Value[] {
  const count = x.length;
  const scaled = memoised(
    (i: number, doublings: number): Value =>
      doublings === 0 ? x[i] : twice(scaled(i, doublings - 1)).named(`x${i}_scaled`),
  );
  const exchanged = memoised((j: number) => pick(x[j], x[j], [1, 0]).named(`x${j}_exchanged`));
  const sums = x.map((_, k) => {
    const terms = x
      .map((_, i) => ({ i, j: (k - i + count) % count }))
      .filter(({ i, j }) => i <= j)
      .map(({ i, j }) => ({ left: scaled(i, Number(i < j) + Number(i > k)), j }));
    return {
      straight: sum(terms.map(({ left, j }) => left.mul32(x[j]))).named(`straight${k}`),
      crossed: sum(terms.map(({ left, j }) => left.mul32(exchanged(j)))).named(`crossed${k}`),
    };
  });
  const straights = rotations(
    sums.map(({ straight }) => straight),
    'straight',
  );
  return sums.map(({ straight, crossed }, k) =>
    pick(straight, crossed, [0, 2])
      .add(pick(straights(k - 1), crossed, [1, 3]))
      .named(`col${k}`),
  );
}

/** One carry out of every limb at once. */
export function halvesCarry(radix: Radix, values: Value[]): Value[] {
  const widths = [radix.width(0), radix.width(1)] as const;
  const carries = values.map((value, i) => shrPair(value, widths).named(`carry${i}`));
  return timesRadix(carries, 'carry').map((carry, i) => lowPair(values[i], widths).add(carry));
}

/** x * y after one carry. Passing one array twice squares it. */
export function halvesProduct(radix: Radix, x: Value[], y: Value[]): Value[] {
  return halvesCarry(radix, x === y ? squareColumns(x) : productColumns(x, y));
}
