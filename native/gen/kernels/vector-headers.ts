/** The sets of kernels behind field/quad_uncarried.h, field/duo.h and group/ladder_batch_lanes.h. */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import type { Value } from '../core/ir.ts';
import type { Kernel, Layout } from '../core/kernel.ts';
import { constantPair } from '../core/pairs.ts';
import type { Polynomial } from '../core/polynomial.ts';
import { PLAIN, type Target } from '../core/print.ts';
import type { Header } from './headers.ts';
import type { Product } from './products.ts';
import type { Radix } from './radix.ts';
import { limbsFromWords, wordLayout, wordsFromLimbs } from './words.ts';

type Carry = (limbs: Value[]) => Value[];

interface VectorOptions {
  name: string;
  title: string;
  radix: Radix;
  target: Target;
  product: Product;
}

/** Limbs that are never negative, and are at most `times` * 2^width. */
export function uncarriedLayout(radix: Radix, times: number): Layout {
  const bounds = radix.indices.map((i) => new Interval(Dyadic.ZERO, Dyadic.of(times, radix.width(i))));
  return { ...radix.unsigned(0), bounds };
}

/** The limbs of a multiple of p, each just below times * 2^width. */
function primeLimbs(radix: Radix, times: number): bigint[] {
  return radix.indices.map(
    (i) => BigInt(times) * ((1n << BigInt(radix.width(i))) - (i === 0 ? radix.wrap().toBigInt() : 1n)),
  );
}

function plusPrime(radix: Radix, limbs: Value[], times: number): Value[] {
  return primeLimbs(radix, times).map((bias, i) => limbs[i].add(Dyadic.of(bias)));
}

/** Fills in what the kernels of one header have in common. Each input is checked at the same magnitude. */
function kernelsOn(target: Target, prefix: string, radix: Radix) {
  return (kernel: Omit<Kernel, 'modulus' | 'magnitudes'>, magnitude = 1): Header['kernels'][number] => ({
    target,
    kernel: {
      ...kernel,
      name: `${prefix}_${kernel.name}`,
      modulus: radix.modulus,
      magnitudes: [Object.keys(kernel.inputs).map(() => magnitude)],
    },
  });
}

function products(prefix: string, options: VectorOptions, x: Layout, output: Layout, magnitude = 1): Header['kernels'] {
  const { product: build } = options;
  const kernel = kernelsOn(options.target, prefix, options.radix);
  return [
    kernel(
      { name: 'mul', summary: 'r = x * y.', inputs: { x, y: x }, output, meaning: (a, b) => a.mul(b), build },
      magnitude,
    ),
    kernel(
      { name: 'sqr', summary: 'r = x^2.', inputs: { x }, output, meaning: (a) => a.mul(a), build: (a) => build(a, a) },
      magnitude,
    ),
  ];
}

/** Conversions between words and the limbs of one lane. */
function conversions(prefix: string, radix: Radix, layout: Layout, magnitude = 1): Header['kernels'] {
  const { bits } = radix.prime;
  const kernel = kernelsOn(PLAIN, prefix, radix);
  return [
    kernel({
      name: 'lane_from_words',
      summary: `r = the number below 2^${bits} in the words w, as the limbs of one lane.`,
      inputs: { w: wordLayout(bits) },
      output: radix.unsigned(0),
      meaning: (w) => w,
      build: (w) => limbsFromWords(radix, w).map((limb) => limb.to('u64')),
    }),
    kernel(
      {
        name: 'lane_to_words',
        summary: 'r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.',
        inputs: { x: layout },
        output: { ...wordLayout(bits + 1), total: new Interval(Dyadic.ZERO, Dyadic.of(2n * radix.modulus - 1n)) },
        meaning: (x) => x,
        build: (x) =>
          wordsFromLimbs(
            radix,
            x.map((limb) => limb.to('i64')),
          ),
      },
      magnitude,
    ),
  ];
}

interface UncarriedQuadOptions extends VectorOptions {
  /** How far a carried limb may exceed its width. */
  excess: number;
  /** How many bits a limb of a product may have beyond its width. */
  headroom: number;
  /** The largest magnitudes of a product's operands, and of a carry's. */
  factorLimit: number;
  looseLimit: number;
  carry: Carry;
  /** Whether a carry takes negative limbs too, at the cost of one more addition for each. */
  signed?: boolean;
  paired?: boolean;
}

/** Four elements whose products are left uncarried, so that one carry serves a product and the sums that follow it. */
export function uncarriedQuadField(options: UncarriedQuadOptions): Header {
  const { radix, target, excess, headroom, factorLimit, looseLimit, carry, signed, paired } = options;
  const tight = { ...radix.unsigned(excess), paired };
  const loose = { ...uncarriedLayout(radix, 2 ** headroom), paired };
  const eitherSign = { ...loose, bounds: loose.bounds.map(({ high }) => Interval.symmetric(high)) };
  const prime = primeLimbs(radix, 2 ** headroom);
  return {
    ...options,
    includes: ['base/arith.h'],
    defines: {
      FE4_LIMBS: radix.limbs,
      FE4_PAIRED: Number(paired ?? false),
      FE4_FACTOR_LIMIT: factorLimit,
      FE4_LOOSE_LIMIT: looseLimit,
      FE4_LOOSE_IS_SIGNED: Number(signed ?? false),
      FE4_PRIME_LIMBS: `{${prime.map((limb) => `0x${limb.toString(16)}`).join(', ')}}`,
    },
    kernels: [
      ...products('quad', options, tight, loose, factorLimit),
      kernelsOn(
        target,
        'quad',
        radix,
      )(
        {
          name: 'carry',
          summary: 'r = x, carried.',
          inputs: { x: signed ? eitherSign : loose },
          output: tight,
          meaning: (x) => x,
          build: (x) => carry(signed ? plusPrime(radix, x, (looseLimit + 1) * 2 ** headroom) : x),
        },
        looseLimit,
      ),
      ...conversions('quad', radix, radix.unsigned(excess), factorLimit),
    ],
  };
}

interface DuoOptions extends VectorOptions {
  /** As for four elements. */
  excess: number;
  headroom: number;
  looseLimit: number;
  carry: Carry;
}

/** Two elements, each on a pair of lanes. As above, products are left uncarried, and the carry takes negative limbs. */
export function duoField(options: DuoOptions): Header {
  const { name, radix, target, excess, headroom, looseLimit, carry } = options;
  const tight = { ...radix.unsigned(excess), paired: true };
  const loose = { ...uncarriedLayout(radix, 2 ** headroom), paired: true };
  const eitherSign = { ...loose, bounds: loose.bounds.map(({ high }) => Interval.symmetric(high)) };
  if (!tight.bounds.every((bound, i) => Interval.unsigned(32).contains(bound) && loose.bounds[i].contains(bound))) {
    throw new Error(`${name}: a carried limb must fit 32 bits, and the bound of a loose one`);
  }

  const bias = primeLimbs(radix, (looseLimit + 1) * 2 ** headroom).map(Number);
  const lift = (values: Value[]): Value[] =>
    values.map((value, i) => value.add(constantPair(bias[2 * i], bias[2 * i + 1])));
  const carryKernel = {
    name: 'carry',
    summary: 'r = x, carried.',
    inputs: { x: eitherSign },
    output: tight,
    meaning: (x: Polynomial) => x,
    build: (x: Value[]) => carry(lift(x)),
  };
  return {
    ...options,
    includes: ['base/arith.h'],
    defines: { DUO_LIMBS: radix.limbs, DUO_LOOSE_LIMIT: looseLimit },
    kernels: [
      ...products('halves', options, tight, loose),
      kernelsOn(target, 'halves', radix)(carryKernel, looseLimit),
      ...conversions('halves', radix, radix.unsigned(excess)),
    ],
  };
}

interface LanesOptions extends VectorOptions {
  lanes: number;
  /** What products take, and what they give. */
  factor: Layout;
  term: Layout;
  /** A multiple of p whose limbs exceed a term's. */
  bias: number;
  /** Makes a factor of a term, or of a sum or difference of two. */
  finish: Carry;
  smallFactor: number;
  /** addend + small * x, as a factor. */
  multiplyAdd(x: Value[], small: Dyadic, addend: Value[]): Value[];
}

/** One element in each lane. Products turn factors into terms, and the linear steps turn terms into factors. */
export function lanesField(options: LanesOptions): Header {
  const { radix, target, factor: output, term, bias, finish, smallFactor } = options;
  const kernel = kernelsOn(target, 'lanes', radix);
  const small = Dyadic.of(smallFactor);
  return {
    ...options,
    includes: ['base/arith.h'],
    defines: {
      LANES: options.lanes,
      LANES_VECTOR: target.types.u64 as string,
      LANES_LIMBS: radix.limbs,
      LANES_SMALL_FACTOR: smallFactor,
    },
    kernels: [
      ...products('lanes', options, options.factor, term),
      kernel({
        name: 'to_factor',
        summary: 'r = the term x, as a factor.',
        inputs: { x: term },
        output,
        meaning: (x) => x,
        build: finish,
      }),
      kernel({
        name: 'add',
        summary: 'r = x + y: a factor from two terms.',
        inputs: { x: term, y: term },
        output,
        meaning: (x, y) => x.add(y),
        build: (x, y) => finish(x.map((limb, i) => limb.add(y[i]))),
      }),
      kernel({
        name: 'sub',
        summary: 'r = x - y: a factor from two terms.',
        inputs: { x: term, y: term },
        output,
        meaning: (x, y) => x.sub(y),
        build: (x, y) => finish(plusPrime(radix, x, bias).map((limb, i) => limb.sub(y[i]))),
      }),
      kernel({
        name: 'mul_small_add',
        summary: `r = ${smallFactor} * x + y: a factor from a factor and a term.`,
        inputs: { x: options.factor, y: term },
        output,
        meaning: (x, y) => x.times(small).add(y),
        build: (x, y) => options.multiplyAdd(x, small, y),
      }),
      ...conversions('lanes', radix, term),
    ],
  };
}
