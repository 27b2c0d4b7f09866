/**
 * The kernels of `grpField`, for p = 1 + t + ... + t^(n - 1): Granger and Moss, "Generalised Mersenne Numbers Revisited".
 * Limb i has the weight t^i, and is at most 2t in size at magnitude 1. As t^n is 1, the limbs form a ring.
 */
import { check } from '../core/check.ts';
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { constant, range, type Value } from '../core/ir.ts';
import { type Kernel, type Layout, trace } from '../core/kernel.ts';
import { PLAIN } from '../core/print.ts';
import { zero } from './montgomery.ts';
import { type Cells, type Code, type Index, index, type Routine, unroll } from './routine.ts';

export const GRP_MAX_LIMBS = 23;

/** A prime, and the parameters that ts/field/grp-plan.ts chooses for it and explains. */
export interface GrpPlan {
  limbs: number;
  t: bigint;
  digits: number;
  digitBits: number;
  reductions: number;
  carryBits: number;
  productLimit: number;
}

/** The primes of the paper's Table 4, and three whose limbs fit 32-bit words. */
export const GRP_PLANS: readonly GrpPlan[] = [
  { limbs: 5, t: 7n << 52n, digits: 2, digitBits: 31, reductions: 2, carryBits: 55, productLimit: 4 },
  { limbs: 5, t: 8388607n << 33n, digits: 2, digitBits: 31, reductions: 3, carryBits: 56, productLimit: 4 },
  { limbs: 5, t: 7n << 54n, digits: 2, digitBits: 31, reductions: 3, carryBits: 57, productLimit: 4 },
  { limbs: 5, t: 3n << 59n, digits: 3, digitBits: 30, reductions: 3, carryBits: 61, productLimit: 4 },
  { limbs: 7, t: 33n << 37n, digits: 2, digitBits: 30, reductions: 2, carryBits: 42, productLimit: 4 },
  { limbs: 7, t: 32769n << 27n, digits: 2, digitBits: 27, reductions: 2, carryBits: 42, productLimit: 4 },
  { limbs: 7, t: 2047n << 34n, digits: 2, digitBits: 30, reductions: 2, carryBits: 45, productLimit: 4 },
  { limbs: 11, t: 15n << 34n, digits: 2, digitBits: 30, reductions: 2, carryBits: 38, productLimit: 4 },
  { limbs: 11, t: 17n << 34n, digits: 2, digitBits: 30, reductions: 2, carryBits: 38, productLimit: 4 },
  { limbs: 11, t: 513n << 42n, digits: 2, digitBits: 30, reductions: 2, carryBits: 51, productLimit: 4 },
  { limbs: 11, t: 11n << 22n, digits: 1, digitBits: 22, reductions: 2, carryBits: 26, productLimit: 4 },
  { limbs: 17, t: 53n << 18n, digits: 1, digitBits: 18, reductions: 2, carryBits: 24, productLimit: 4 },
  { limbs: 23, t: 67n << 17n, digits: 1, digitBits: 17, reductions: 2, carryBits: 23, productLimit: 4 },
];

/** Each limb stands twice, so that no index needs reducing. */
function ring(code: Code, name: string, n: Index): Cells {
  const { get, set } = code.array(name, 'i64', '2 * GRP_MAX_LIMBS', index(2, '*', n));
  return {
    get,
    set(at, value) {
      const limb = code.let('digit', value);
      set(at, limb);
      set(index(n, '+', at), limb);
    },
  };
}

/** Algorithm 1, on one digit of x and all of y. Limb i of z[d] has the weight t^i * b^d. */
function accumulate(code: Code, z: readonly Cells[], x: Cells, y: readonly Cells[], n: Index): void {
  const pairs = index(n, '/', 2);
  const sums = code.array('sums', 'i64', y.length);
  code.repeat('half', pairs, index(pairs, '+', n), (half) => {
    for (const d of y.keys()) sums.set(d, zero('i64'));
    code.repeat('j', 1, index(pairs, '+', 1), (j) => {
      const [below, above] = [index(half, '-', j), index(half, '+', j)];
      const difference = code.let('difference', x.get(below).sub(x.get(above)));
      for (const [d, digit] of y.entries()) {
        sums.set(d, sums.get(d).add(difference.mul(digit.get(above).sub(digit.get(below)))));
      }
    });
    // The paper's i/2 is a division modulo n.
    const i = index(index(2, '*', half), '%', n);
    for (const d of y.keys()) z[d].set(i, z[d].get(i).add(sums.get(d)));
  });
}

/** Algorithm 4: z = z / b. The low digit of a limb is worth t / b times as much in the limb below. */
function reduce(code: Code, z: readonly Cells[], cofactor: Cells, n: Index, bits: Index): void {
  const above = code.array('above', 'i64', 1);
  above.set(0, z[0].get(0));
  code.repeat('down', 1, index(n, '+', 1), (down) => {
    const i = index(n, '-', down);
    const bottom = z[0].get(i);
    for (const d of z.keys()) z[d].set(i, z[d + 1]?.get(i) ?? zero('i64'));
    const fromAbove = cofactor.get(0).mul(code.shift('low', above.get(0), bits));
    z[0].set(
      i,
      z[0]
        .get(i)
        .add(code.shift('shr', bottom, bits))
        .add(fromAbove),
    );
    above.set(0, bottom);
  });
}

/** Algorithm 6 in single precision for one digit, and else Algorithm 7. The low digits are unsigned, and the top one signed. */
function product(digits: number): Routine {
  return {
    name: `grp_mul${digits}`,
    summary: `r = x * y / b^reductions, for b = 2^bits and cofactor = t / b. It makes ${digits ** 2} * n(n - 1)/2 products.`,
    target: PLAIN,
    type: 'i64',
    operands: ['x', 'y'],
    tables: ['cofactor'],
    sizes: ['n', 'bits', 'reductions'],
    body(code, { r, x, y, cofactor }, { n, bits, reductions }) {
      const z = range(digits).map((d) => code.array(`z${d}`, 'i64', 'GRP_MAX_LIMBS', n));
      const yDigits = range(digits).map((d) => ring(code, `y${d}`, n));
      const xDigit = ring(code, 'x_digit', n);
      const xRest = code.array('x_rest', 'i64', 'GRP_MAX_LIMBS', n);
      code.repeat('i', 0, n, (i) => {
        let rest = y.get(i);
        for (const digit of yDigits.slice(0, -1)) {
          digit.set(i, code.shift('low', rest, bits));
          rest = code.let('y_rest', code.shift('shr', rest, bits));
        }
        yDigits[digits - 1].set(i, rest);
        xRest.set(i, x.get(i));
        for (const column of z) column.set(i, zero('i64'));
      });

      const takeTopDigit = (i: Index): void => xDigit.set(i, xRest.get(i));
      const takeLowDigit = (i: Index): void => {
        const rest = xRest.get(i);
        xDigit.set(i, code.shift('low', rest, bits));
        xRest.set(i, code.shift('shr', rest, bits));
      };
      const round = (k: Index): void => {
        code.ifBelow(k, digits, () => {
          code.repeat('i', 0, n, takeTopDigit);
          code.ifBelow(k, digits - 1, () => code.repeat('i', 0, n, takeLowDigit));
          accumulate(code, z, xDigit, yDigits, n);
        });
        reduce(code, z, cofactor, n, bits);
      };
      code.repeat('k', 0, reductions, round, false);

      // A reduction has emptied the last of z.
      code.repeat('i', 0, n, (i) => {
        r.set(i, digits < 3 ? z[0].get(i) : z[0].get(i).add(code.shift('shl', z[1].get(i), bits)));
      });
    },
  };
}

export const grpProducts: readonly Routine[] = [1, 2, 3].map(product);

/** A short coefficient reduction. A limb over 2^bits, rounded, is close enough to its quotient by t. */
export const grpCarry: Routine = {
  name: 'grp_carry',
  summary: 'Brings r from magnitude 2 to 1.',
  target: PLAIN,
  type: 'i64',
  operands: ['r'],
  tables: ['t'],
  sizes: ['n', 'bits'],
  body(code, { r, t }, { n, bits }) {
    const carried = code.array('carried', 'i64', 1);
    carried.set(0, zero('i64'));
    code.repeat('i', 0, n, (i) => {
      const limb = r.get(i);
      const halves = code.shift('shr', limb, index(bits, '-', 1));
      const quotient = code.let('quotient', halves.add(Dyadic.of(1)).shr(1));
      r.set(i, limb.sub(quotient.mul(t.get(0))).add(carried.get(0)));
      carried.set(0, quotient);
    });
    r.set(0, r.get(0).add(carried.get(0)));
  },
};

/** Unrolls the product and the carry for one prime, and gives them to the checker. */
export function checkGrp({ limbs: n, t, digits, digitBits, reductions, carryBits, productLimit }: GrpPlan): void {
  const element: Layout = {
    type: 'i64',
    base: t,
    weights: range(n).map(() => 0),
    grains: range(n).map(() => 0),
    bounds: range(n).map(() => Interval.symmetric(Dyadic.of(2n * t))),
  };
  const shared = { summary: '', modulus: (t ** BigInt(n) - 1n) / (t - 1n), output: element };
  const table = (value: bigint): Value[] => [constant('i64', Dyadic.of(value))];
  const routine = grpProducts[digits - 1];
  const cofactor = table(t >> BigInt(digitBits));
  const kernels: Kernel[] = [
    {
      ...shared,
      name: `${routine.name} for t = ${t}`,
      inputs: { x: element, y: element },
      magnitudes: [[Math.sqrt(productLimit), Math.sqrt(productLimit)]],
      meaning: (x, y) => x.mul(y).times(Dyadic.power(-reductions * digitBits)),
      build: (x, y) => unroll(routine, { x, y, cofactor }, { n, bits: digitBits, reductions }),
    },
    {
      ...shared,
      name: `${grpCarry.name} for t = ${t}`,
      inputs: { r: element },
      magnitudes: [[2]],
      meaning: (r) => r,
      build: (r) => unroll(grpCarry, { r, t: table(t) }, { n, bits: carryBits }),
    },
  ];
  for (const kernel of kernels) check(trace(kernel));
}
