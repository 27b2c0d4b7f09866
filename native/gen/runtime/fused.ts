/** Montgomery products on two lanes, each product of limbs split by a fused multiply-add. */
import { constant, range, type Value } from '../core/ir.ts';
import { F64X2 } from '../core/print.ts';
import { clearing } from './family.ts';
import { nearestMultiple, ONE_LIMB_DOWN, ROUNDER, zero } from './montgomery.ts';
import { type Cells, type Code, index, type Routine } from './routine.ts';

/** A sum of products, as a multiple of 2^45 and a small rest. docs/arithmetic.md explains the split. */
class Column {
  private readonly code: Code;
  private high = constant('f64', ROUNDER);
  private low: Value | undefined;

  constructor(code: Code, start?: Value) {
    this.code = code;
    this.low = start;
  }

  add(a: Value, b: Value): this {
    const before = this.high;
    this.high = this.code.let('high', a.fma(b, before).rounded());
    const dropped = a.fma(b, before.sub(this.high));
    this.low = this.code.let('low', this.low?.add(dropped) ?? dropped);
    return this;
  }

  /** The multiple of 2^45. */
  over(): Value {
    return this.code.let('over', this.high.sub(ROUNDER));
  }

  /** The rest, with what the column below has over. */
  rest(below?: Value): Value {
    const low = this.low as Value;
    return below ? this.code.let('rest', below.fma(ONE_LIMB_DOWN, low)) : low;
  }
}

/**
 * The m of Montgomery's step for the lowest limb, and limb + m * p[0]. That sum has 90 bits, but its low 45 are zero,
 * so one multiply-add gives it exactly.
 */
function montgomeryStep(code: Code, limb: Value, p: Cells, factor: Cells): { m: Value; cleared: Value } {
  const m = new Column(code).add(limb, factor.get(0)).rest();
  return { m, cleared: code.let('cleared', clearing(limb, m.fma(p.get(0), limb))) };
}

/** For any size: each limb of x adds its multiple of y and a multiple of p to the total, which then moves down a limb. */
export const fusedRows: Routine = {
  name: 'montgomery_rows',
  summary: 'r = x * y / R.',
  target: { ...F64X2, inOrder: undefined },
  type: 'f64',
  operands: ['x', 'y'],
  tables: ['p', 'factor'],
  sizes: ['n'],
  body(code, { r, x, y, p, factor }, { n }) {
    const last = index(n, '-', 1);
    const total = code.array('total', 'f64', 'MONTGOMERY_MAX_LIMBS', n);
    const carried = code.array('carried', 'f64', 1);
    code.repeat('j', 0, n, (j) => total.set(j, zero('f64')));

    const row = (limb: Value): void => {
      const lowest = new Column(code, total.get(0)).add(limb, y.get(0));
      const { m, cleared } = montgomeryStep(code, lowest.rest(), p, factor);
      carried.set(0, lowest.over().add(cleared));
      code.repeat('j', 1, n, (j) => {
        const column = new Column(code, total.get(j)).add(limb, y.get(j)).add(m, p.get(j));
        total.set(index(j, '-', 1), column.rest(carried.get(0)));
        carried.set(0, column.over());
      });
      total.set(last, carried.get(0).mul(ONE_LIMB_DOWN));
    };
    code.repeat('i', 0, n, (i) => row(x.get(i)), false);

    carried.set(0, zero('f64'));
    code.repeat('j', 0, last, (j) => {
      const limb = total.get(j);
      const over = nearestMultiple(code, limb);
      r.set(j, limb.sub(over).add(carried.get(0)));
      carried.set(0, over.mul(ONE_LIMB_DOWN));
    });
    r.set(last, total.get(last).add(carried.get(0)));
  },
};

/** A product that is yet to be made. Its factors are read only then, so that they hold no register meanwhile. */
type Term = () => [Value, Value];

/** As many columns advance together as keep their sums in sixteen registers. */
const GROUP = 3;

function sumColumns(code: Code, terms: readonly Term[][]): Column[] {
  const columns = terms.map(() => new Column(code));
  for (let first = 0; first < terms.length; first += GROUP) {
    const group = terms.slice(first, first + GROUP);
    for (const row of range(Math.max(...group.map(({ length }) => length)))) {
      for (const [k, each] of group.entries()) if (row < each.length) columns[first + k].add(...each[row]());
    }
  }
  return columns;
}

/** One carry out of every limb at once. Returns the limbs, and what the last has over. */
function carryOnce(code: Code, limbs: readonly Value[]): { digits: Value[]; over: Value } {
  const overs = limbs.map((limb) => nearestMultiple(code, limb));
  const digits = limbs.map((limb, k) => {
    const rest = limb.sub(overs[k]);
    return code.let('digit', k === 0 ? rest : overs[k - 1].fma(ONE_LIMB_DOWN, rest));
  });
  return { digits, over: overs[limbs.length - 1] };
}

/**
 * For one size, without loops. Each of Montgomery's n steps would wait for the last, and leave the multipliers idle. So
 * the lowest n - 1 digits of x * y are divided by 2^(45(n - 1)) all at once: digit i times the i-th number of `folds`
 * is congruent to its quotient. That takes as many products, and leaves one step to do.
 */
export function fusedColumns(n: number, operation: 'mul' | 'sqr'): Routine {
  return {
    name: `montgomery_${operation}${n}`,
    summary: `r = ${operation === 'mul' ? 'x * y' : 'x^2'} / R, on ${n} limbs.`,
    target: F64X2,
    type: 'f64',
    operands: operation === 'mul' ? ['x', 'y'] : ['x'],
    tables: ['p', 'factor', 'folds'],
    sizes: [],
    body(code, { r, x, y, p, factor, folds }) {
      const xs = range(n).map((i) => x.get(i));
      const ys = operation === 'mul' ? range(n).map((i) => y.get(i)) : xs;
      const doubled = operation === 'sqr' ? xs.slice(0, -1).map((limb) => code.let('doubled', limb.add(limb))) : [];
      const productTerms = (k: number): Term[] =>
        range(n)
          .filter((i) => k - i >= 0 && k - i < n && (operation === 'mul' || i <= k - i))
          .map((i) => () => [operation === 'sqr' && i < k - i ? doubled[i] : xs[i], ys[k - i]]);

      const lower = sumColumns(code, range(n - 1).map(productTerms));
      const { digits, over } = carryOnce(
        code,
        lower.map((column, k) => column.rest(lower[k - 1]?.over())),
      );
      const fromLower = code.let('over', lower[n - 2].over().add(over));

      const foldTerms = (j: number): Term[] => digits.map((digit, i) => () => [digit, folds.get(i * n + j)]);
      const upperTerms = (j: number): Term[] => [...productTerms(n - 1 + j), ...foldTerms(j)];
      const [lowest] = sumColumns(code, [upperTerms(0)]);
      const { m, cleared } = montgomeryStep(code, lowest.rest(fromLower), p, factor);
      const fromLowest = code.let('over', lowest.over().add(cleared));
      const upper = sumColumns(
        code,
        range(n - 1, 1).map((j) => [...upperTerms(j), () => [m, p.get(j)]]),
      );

      const result = carryOnce(
        code,
        upper.map((column, k) => column.rest(upper[k - 1]?.over() ?? fromLowest)),
      );
      const top = upper[n - 2].over().add(result.over).mul(ONE_LIMB_DOWN);
      for (const [j, limb] of [...result.digits, top].entries()) r.set(j, limb);
    },
  };
}
