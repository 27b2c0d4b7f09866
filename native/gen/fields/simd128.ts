/** The kernels behind field/four_doubles.h: 2^255 - 19 on four lanes of plain SIMD128. */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import type { Kernel, Layout } from '../core/kernel.ts';
import { F64X4, PLAIN } from '../core/print.ts';
import { carryFloats, doubleOf, integerOf } from '../kernels/floating.ts';
import type { Header } from '../kernels/headers.ts';
import { Radix } from '../kernels/radix.ts';
import { roughProduct } from '../kernels/rough.ts';
import { limbsFromWords, wordLayout, wordsFromLimbs } from '../kernels/words.ts';

/** With six limbs, the error of a rough column would not fit a word. */
const radix = Radix.fractional({ bits: 255, c: 19 }, 7);
const { modulus, offsets, prime } = radix;

/** The largest magnitudes of a product's operands, and of any element. The ladder needs no more. */
const FACTOR_LIMIT = 2;
const MAGNITUDE_LIMIT = 6;

/** A carry is taken from the rough column, so a limb may pass half its range by that column's error. */
const limbs: Layout = {
  ...radix.floating(),
  bounds: radix.indices.map((i) =>
    Interval.symmetric(Dyadic.power(offsets[i + 1] - 1).add(Dyadic.power(offsets[i] + 31))),
  ),
};

const onLanes: Kernel[] = [
  {
    name: 'four_mul',
    summary: 'r = x * y.',
    modulus,
    inputs: { x: limbs, y: limbs },
    output: limbs,
    magnitudes: [[FACTOR_LIMIT, FACTOR_LIMIT]],
    meaning: (x, y) => x.mul(y),
    build: (x, y) => roughProduct(radix, x, y),
  },
  {
    name: 'four_sqr',
    summary: 'r = x^2.',
    modulus,
    inputs: { x: limbs },
    output: limbs,
    magnitudes: [[FACTOR_LIMIT]],
    meaning: (x) => x.mul(x),
    build: (x) => roughProduct(radix, x, x),
  },
  {
    name: 'four_carry',
    summary: 'r = x, with magnitude 1.',
    modulus,
    inputs: { x: limbs },
    output: limbs,
    magnitudes: [[MAGNITUDE_LIMIT]],
    meaning: (x) => x,
    build: (x) => carryFloats(radix, x),
  },
];

const onOneLane: Kernel[] = [
  {
    name: 'four_lane_from_words',
    summary: `r = the number below 2^${prime.bits} in the words w, as the limbs of one lane.`,
    modulus,
    inputs: { w: wordLayout(prime.bits) },
    output: limbs,
    magnitudes: [[1]],
    meaning: (w) => w,
    build(w) {
      const doubles = limbsFromWords(radix, w).map((limb, i) => doubleOf(limb, offsets[i]));
      return carryFloats(radix, doubles);
    },
  },
  {
    name: 'four_lane_to_words',
    summary: 'r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.',
    modulus,
    inputs: { x: limbs },
    output: { ...wordLayout(prime.bits + 1), total: new Interval(Dyadic.ZERO, Dyadic.of(2n * modulus - 1n)) },
    magnitudes: [[MAGNITUDE_LIMIT]],
    meaning: (x) => x,
    build(x) {
      const integers = x.map((limb, i) => integerOf(limb, offsets[i]));
      return wordsFromLimbs(radix, integers);
    },
  },
];

export const headers: Header[] = [
  {
    name: 'p25519_quad_f7',
    title: '2^255 - 19 in 7 doubles on four lanes: doubles give each column roughly, and integers its low 32 bits.',
    includes: ['base/arith.h', 'simd128/f64x4.h'],
    defines: { FOUR_LIMBS: radix.limbs, FOUR_FACTOR_LIMIT: FACTOR_LIMIT, FOUR_MAGNITUDE_LIMIT: MAGNITUDE_LIMIT },
    kernels: [
      ...onLanes.map((kernel) => ({ kernel, target: F64X4 })),
      ...onOneLane.map((kernel) => ({ kernel, target: PLAIN })),
    ],
  },
];
