/** The sets of kernels that the C code expects of each kind of representation. */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { range, type Value } from '../core/ir.ts';
import type { Kernel, Layout } from '../core/kernel.ts';
import { F64X2, PLAIN, printWords, type Target, U64X4 } from '../core/print.ts';
import { carryParallel, carryRound } from './carry.ts';
import { carryFloats, doubleOf, integerOf } from './floating.ts';
import { type Product, smallColumns } from './products.ts';
import type { Radix } from './radix.ts';
import { splitSmallProduct } from './split.ts';
import { limbsFromWords, wordLayout, wordsFromLimbs } from './words.ts';

/** One generated C file. */
export interface Header {
  /** Of its file in generated/kernels. */
  name: string;
  title: string;
  includes: readonly string[];
  defines: Readonly<Record<string, string | number>>;
  kernels: readonly { kernel: Kernel; target: Target }[];
}

interface FieldOptions {
  name: string;
  title: string;
  radix: Radix;
  /** The largest product of the operands' magnitudes that a multiplication takes. */
  productLimit: number;
  /** The largest magnitude of either operand, where the kernel bounds that more tightly than their product. */
  factorLimit?: number;
  /** Adds a kernel that multiplies by this, for a Montgomery ladder's constant. */
  smallFactor?: number;
}

/** The largest magnitude that the kernels other than products take: twice what any formula reaches. */
const MAGNITUDE_LIMIT = 16;

type Limits = Pick<FieldOptions, 'radix' | 'productLimit' | 'factorLimit'>;

function productKernels(prefix: string, limits: Limits, layout: Layout, product: Product): Kernel[] {
  const { radix, productLimit: limit, factorLimit = limit } = limits;
  const shared = { modulus: radix.modulus, output: layout };
  const pairs = range(factorLimit, 1).map((m) => [m, Math.min(factorLimit, Math.floor(limit / m))]);
  return [
    {
      ...shared,
      name: `${prefix}_mul`,
      summary: 'r = x * y.',
      inputs: { x: layout, y: layout },
      magnitudes: pairs.filter(([, other], i) => pairs[i + 1]?.[1] !== other),
      meaning: (x, y) => x.mul(y),
      build: product,
    },
    {
      ...shared,
      name: `${prefix}_sqr`,
      summary: 'r = x^2.',
      inputs: { x: layout },
      magnitudes: [[Math.floor(Math.sqrt(limit))]],
      meaning: (x) => x.mul(x),
      build: (x) => product(x, x),
    },
  ];
}

/** A kernel that changes the form of a number and not its value. */
function conversion(radix: Radix, kernel: Omit<Kernel, 'modulus' | 'meaning'>): Kernel {
  return { ...kernel, modulus: radix.modulus, meaning: (x) => x };
}

function smallProductKernels(
  prefix: string,
  { radix, smallFactor }: FieldOptions,
  layout: Layout,
  build: (x: Value[], factor: Dyadic) => Value[],
): Kernel[] {
  if (smallFactor === undefined) return [];
  const times = (name: string, factor: number): Kernel => ({
    name: `${prefix}_${name}`,
    summary: `r = ${factor} * x.`,
    modulus: radix.modulus,
    inputs: { x: layout },
    output: layout,
    magnitudes: [[2]],
    meaning: (x) => x.times(Dyadic.of(factor)),
    build: (x) => build(x, Dyadic.of(factor)),
  });
  // The doubling of group/ladder_pair.h takes the curve's A itself.
  return [times('mul_small', smallFactor), ...(prefix === 'pair' ? [times('mul_a', 4 * smallFactor + 2)] : [])];
}

interface Forms {
  carry(limbs: Value[]): Value[];
  fromIntegers(limbs: Value[]): Value[];
  toIntegers(limbs: Value[]): Value[];
}

function linearKernels(radix: Radix, layout: Layout, forms: Forms): Kernel[] {
  const { bits } = radix.prime;
  const digits = radix.asInteger();
  // Words hold the limbs as they are. In Montgomery's form, that is the element times R.
  const wordsOf = (count: number): Layout => {
    const words = wordLayout(count);
    return { ...words, weights: words.weights.map((weight) => weight + radix.start) };
  };
  const total = new Interval(Dyadic.ZERO, Dyadic.of(2n * radix.modulus - 1n, radix.start));
  const [over, times] = radix.start < 0 ? [', over R', ' R'] : ['', ''];
  return [
    conversion(radix, {
      name: 'limbs_carry',
      summary: 'r = x, with magnitude 1.',
      inputs: { x: layout },
      output: layout,
      magnitudes: [[MAGNITUDE_LIMIT]],
      build: forms.carry,
    }),
    conversion(radix, {
      name: 'limbs_from_words',
      summary: `r = the number below 2^${bits} in the words w${over}.`,
      inputs: { w: wordsOf(bits) },
      output: layout,
      magnitudes: [[1]],
      build: (w) => forms.carry(forms.fromIntegers(limbsFromWords(digits, w))),
    }),
    conversion(radix, {
      name: 'limbs_to_words',
      summary: `r = the words of a number in [0, 2p) that is congruent to x${times}.`,
      inputs: { x: layout },
      output: { ...wordsOf(bits + 1), total },
      magnitudes: [[MAGNITUDE_LIMIT]],
      build: (x) => wordsFromLimbs(digits, forms.toIntegers(x)),
    }),
  ];
}

/** A small number by which the preprocessor can tell whether two headers are for the same prime. */
export function fingerprint(prime: bigint): number {
  return Number(prime % 1_000_003n);
}

function fieldDefines(options: FieldOptions, limbType: string, lanes: number): Header['defines'] {
  const { radix, productLimit, factorLimit = productLimit, smallFactor } = options;
  const powerOfR = (exponent: number): string => printWords(2n ** BigInt(-radix.start * exponent) % radix.modulus);
  return {
    FE_BITS: radix.prime.bits,
    FE_PRIME_WORDS: printWords(radix.modulus),
    FE_PRIME_FINGERPRINT: fingerprint(radix.modulus),
    FE_LANES: lanes,
    FE_LIMB: limbType,
    FE_LIMBS: radix.limbs,
    FE_PRODUCT_LIMIT: productLimit,
    FE_FACTOR_LIMIT: factorLimit,
    FE_MAGNITUDE_LIMIT: MAGNITUDE_LIMIT,
    ...(smallFactor === undefined ? {} : { FE_SMALL_FACTOR: smallFactor }),
    ...(radix.start < 0 && { FE_IS_MONTGOMERY: 1, FE_R_WORDS: powerOfR(1), FE_R_SQUARED_WORDS: powerOfR(2) }),
  };
}

const on = (target: Target, kernels: Kernel[]): Header['kernels'] => kernels.map((kernel) => ({ kernel, target }));

/** The kernels behind field/field.h on signed integer limbs. `columns` gives the product before its carries. */
export function integerField(
  options: FieldOptions & { columns: Product; balanced?: (i: number) => boolean; carry?: typeof carryParallel },
): Header {
  const { radix, columns, balanced = () => false } = options;
  const layout = radix.signed(balanced);
  const carry = (limbs: Value[]): Value[] => options.carry?.(radix, limbs) ?? carryRound(radix, limbs, balanced);

  return {
    ...options,
    includes: ['base/arith.h'],
    defines: fieldDefines(options, 'uint64_t', 1),
    kernels: on(PLAIN, [
      ...productKernels('limbs', options, layout, (x, y) => carry(columns(x, y))),
      ...smallProductKernels('limbs', options, layout, (x, factor) => carry(smallColumns(radix, x, factor))),
      ...linearKernels(radix, layout, { carry, fromIntegers: (limbs) => limbs, toIntegers: (limbs) => limbs }),
    ]),
  };
}

/**
 * The kernels behind field/field.h on floating-point limbs. With two lanes, the products are those of
 * field/products_paired.h. `fused` says that `product` is wrong without a fused multiply-add.
 */
export function floatField(options: FieldOptions & { lanes: 1 | 2; fused: boolean; product: Product }): Header {
  const { radix, lanes, fused, product } = options;
  const layout = radix.floating();
  const carry = (limbs: Value[]): Value[] => carryFloats(radix, limbs);
  const mulSmall = (x: Value[], factor: Dyadic): Value[] =>
    fused ? splitSmallProduct(radix, x, factor) : carry(carry(x.map((limb) => limb.mul(factor))));
  // `integerOf` takes 51 bits.
  const isTooWide = 2 ** (radix.width(0) - 1) * MAGNITUDE_LIMIT >= 2 ** 51;
  const prefix = lanes === 2 ? 'pair' : 'limbs';
  return {
    ...options,
    includes: lanes === 2 ? ['base/arith.h', 'simd128/f64x2.h'] : ['base/arith.h'],
    defines: fieldDefines(options, 'double', lanes),
    kernels: [
      ...on(lanes === 2 ? F64X2 : PLAIN, [
        ...productKernels(prefix, options, layout, product),
        ...smallProductKernels(prefix, options, layout, mulSmall),
      ]),
      ...on(
        PLAIN,
        linearKernels(radix, layout, {
          carry,
          fromIntegers: (limbs) => limbs.map((limb, i) => doubleOf(limb, radix.offsets[i])),
          toIntegers: (limbs) => (isTooWide ? carry(limbs) : limbs).map((limb, i) => integerOf(limb, radix.offsets[i])),
        }),
      ),
    ],
  };
}

/** The largest magnitude whose limbs still fit 32 bits, as the squeezed form needs. */
const SQUEEZED_LIMIT = 7;

/** The kernels behind field/quad.h: four elements in unsigned lanes, for a 32 x 32 -> 64-bit multiplier. */
export function quadField(options: {
  name: string;
  title: string;
  radix: Radix;
  /** How far a carried limb may exceed its width: the most that the product's last carries leave. */
  excess: number;
  product: Product;
}): Header {
  const { radix, excess, product } = options;
  const layout = radix.unsigned(excess);
  const { bits, c } = radix.prime;
  const primeLimbs = radix.indices.map((i) => 2 ** radix.width(i) - (i === 0 ? Number(c) : 1));

  const fits = layout.bounds.every((bound) => Interval.unsigned(32).contains(bound.times(Dyadic.of(SQUEEZED_LIMIT))));
  const covers = layout.bounds.every(({ high }, i) => high.toBigInt() * 3n <= BigInt(4 * primeLimbs[i]));
  if (!fits || !covers) throw new Error(`${options.name}: the squeezed form has no room for these limbs`);

  return {
    ...options,
    includes: ['base/arith.h'],
    defines: {
      FE4_LIMBS: radix.limbs,
      FE4_SQUEEZED_LIMIT: SQUEEZED_LIMIT,
      FE4_PRIME_LIMBS: `{${primeLimbs.map((limb) => `0x${limb.toString(16)}`).join(', ')}}`,
    },
    kernels: [
      ...on(U64X4, [
        ...productKernels('quad', { radix, productLimit: 1 }, layout, product),
        conversion(radix, {
          name: 'quad_carry',
          summary: 'r = x, with magnitude 1.',
          inputs: { x: layout },
          output: layout,
          magnitudes: [[SQUEEZED_LIMIT]],
          build: (x) => carryParallel(radix, x),
        }),
      ]),
      ...on(PLAIN, [
        conversion(radix, {
          name: 'quad_lane_from_words',
          summary: `r = the number below 2^${bits} in the words w, as the limbs of one lane.`,
          inputs: { w: wordLayout(bits) },
          output: layout,
          magnitudes: [[1]],
          build: (w) => limbsFromWords(radix, w).map((limb) => limb.to('u64')),
        }),
        conversion(radix, {
          name: 'quad_lane_to_words',
          summary: 'r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.',
          inputs: { x: layout },
          output: { ...wordLayout(bits + 1), total: new Interval(Dyadic.ZERO, Dyadic.of(2n * radix.modulus - 1n)) },
          magnitudes: [[SQUEEZED_LIMIT]],
          build: (x) =>
            wordsFromLimbs(
              radix,
              x.map((limb) => limb.to('i64')),
            ),
        }),
      ]),
    ],
  };
}
