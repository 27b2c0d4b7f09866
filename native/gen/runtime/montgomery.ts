/**
 * The limbs of `primeField`, and what its kernels promise. docs/arithmetic.md derives the sizes.
 *
 * An element is n doubles, each a signed integer of about 45 bits. It holds xR for R = 2^(45n), and its size is at most
 * B = R / 32 at magnitude 1. The prime is below B / 8.
 */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { constant, range, type Value } from '../core/ir.ts';
import type { Layout } from '../core/kernel.ts';
import { PLAIN } from '../core/print.ts';
import { rounder } from '../kernels/floating.ts';
import type { Congruence, Family } from './family.ts';
import { type Code, index, type Routine, unroll } from './routine.ts';

export const LIMB_BITS = 45;
/** R / B. Two factors of magnitude 4 then leave 16 B^2 / R = B / 2 in their product. */
export const HEADROOM_BITS = 5;
/** R / p is at least 2 to this power. A carry from magnitude 8 then adds at most 8 * p / 2 = B / 2. */
export const SPARE_BITS = 8;
export const FACTOR_LIMIT = 4;
export const MAGNITUDE_LIMIT = 8;
/** Every number of limbs that is used. A prime takes the least that holds it. */
export const SIZES: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 18, 23];

export const ROUNDER: Dyadic = rounder(LIMB_BITS);
export const ONE_LIMB_DOWN: Dyadic = Dyadic.power(-LIMB_BITS);

/** The last carries land without a carry of their own. */
const SLACK = Dyadic.of(129, -7);

/** `count` numbers end to end, each of n limbs. Their top limbs are at most 2^topBits in size. */
function numbers(count: number, n: number, topBits: number, slack = Dyadic.of(1)): Layout {
  const places = range(count * n).map((i) => i % n);
  return {
    type: 'f64',
    weights: places.map((place) => place * LIMB_BITS),
    grains: places.map(() => 0),
    bounds: places.map((place) => Interval.symmetric(slack.scale(place === n - 1 ? topBits : LIMB_BITS - 1))),
  };
}

export const elementLayout = (n: number): Layout => numbers(1, n, LIMB_BITS - HEADROOM_BITS, SLACK);

/** The tables that field/montgomery.h makes for a prime. `wrap` and `folds` are at most p / 2 in size. */
function tablesOf(n: number): Record<string, { layout: Layout; residues: Dyadic[] }> {
  const primeBits = LIMB_BITS - SPARE_BITS;
  return {
    p: { layout: numbers(1, n, primeBits), residues: [Dyadic.ZERO] },
    factor: { layout: numbers(1, 1, LIMB_BITS - 1), residues: [] },
    wrap: { layout: numbers(1, n, primeBits - 1), residues: [Dyadic.power(n * LIMB_BITS - HEADROOM_BITS)] },
    folds: {
      layout: numbers(n - 1, n, primeBits - 1),
      residues: range(n - 1).map((i) => Dyadic.power((i + 1 - n) * LIMB_BITS)),
    },
  };
}

/** What a routine must do on n limbs: a carry of `r` in place, a square of `x`, or a product of `x` and `y`. */
export function familyOf(routine: Routine, n: number): Family {
  const { name, summary, operands, tables } = routine;
  const known = tablesOf(n);
  const isCarry = operands.includes('r');
  const inputs = Object.fromEntries([
    ...operands.map((operand) => [operand, elementLayout(n)]),
    ...tables.map((table) => [table, known[table].layout]),
  ]);
  const congruencesOf = (table: string): Congruence[] =>
    known[table].residues.map((residue, i) => ({ table, start: i * n, residue }));
  return {
    name: `${name} on ${n} limbs`,
    summary,
    modulus: 0n,
    limbs: n,
    limbBits: LIMB_BITS,
    congruences: tables.flatMap(congruencesOf),
    inputs,
    output: elementLayout(n),
    magnitudes: [[...operands.map(() => (isCarry ? MAGNITUDE_LIMIT : FACTOR_LIMIT)), ...tables.map(() => 1)]],
    meaning: (...all) => (isCarry ? all[0] : all[0].mul(all[operands.length - 1]).times(Dyadic.power(-n * LIMB_BITS))),
    build: (...all) => unroll(routine, Object.fromEntries(Object.keys(inputs).map((key, i) => [key, all[i]])), { n }),
  };
}

/** The multiple of 2^bits that is nearest to a double. */
export function nearestMultiple(code: Code, value: Value, bits: number = LIMB_BITS): Value {
  return code.let('over', value.add(rounder(bits)).rounded().sub(rounder(bits)));
}

export const zero = (type: Value['type']): Value => constant(type, Dyadic.ZERO);

/** As for a prime of special form: whole multiples of B leave the top limb, and come back as that many of B mod p. */
export const carry: Routine = {
  name: 'montgomery_carry',
  summary: 'Brings r to magnitude 1.',
  target: PLAIN,
  type: 'f64',
  operands: ['r'],
  tables: ['wrap'],
  sizes: ['n'],
  body(code, { r, wrap }, { n }) {
    const last = index(n, '-', 1);
    const top = r.get(last);
    const excess = nearestMultiple(code, top, LIMB_BITS - HEADROOM_BITS);
    const times = code.let('times', excess.mul(Dyadic.power(HEADROOM_BITS - LIMB_BITS)));
    const carried = code.array('carried', 'f64', 1);
    carried.set(0, zero('f64'));
    code.repeat('j', 0, last, (j) => {
      const sum = code.let('sum', r.get(j).add(times.mul(wrap.get(j))));
      const over = nearestMultiple(code, sum);
      r.set(j, sum.sub(over).add(carried.get(0)));
      carried.set(0, over.mul(ONE_LIMB_DOWN));
    });
    r.set(
      last,
      top
        .sub(excess)
        .add(times.mul(wrap.get(last)))
        .add(carried.get(0)),
    );
  },
};
