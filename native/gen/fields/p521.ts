/** The representations of 2^521 - 1. */
import { floatField, type Header, integerField } from '../kernels/headers.ts';
import { HYBRID_FACTOR_LIMIT, hybridProduct } from '../kernels/hybrid.ts';
import { grangerScottMersenne, narrow, schoolbook, wide } from '../kernels/products.ts';
import { Radix } from '../kernels/radix.ts';
import { ABOVE_THE_LIMB, splitProduct } from '../kernels/split.ts';

const prime = { bits: 521, c: 1 };

// Both work modulo 2p = t^n - 2.
const radix58 = Radix.uniform(prime, 58, 522);
const radix29 = Radix.uniform(prime, 29, 522);
const ten = Radix.fractional(prime, 10);
const eleven = Radix.fractional(prime, 11);
const twelve = Radix.fractional(prime, 12);

export const headers: Header[] = [
  integerField({
    name: 'p521_9x58',
    title: "2^521 - 1 in 9 limbs of 58 bits: Granger and Scott's Algorithms 1 and 2, and their short reduction.",
    radix: radix58,
    // Algorithm 1 forms x_i - 2 x_j in one word, which bounds each operand more tightly than the columns bound both.
    // The point formulas multiply sums of similar size, so the higher joint limit spares them three carries a doubling.
    productLimit: 16,
    factorLimit: 8,
    columns: (x, y) => (x === y ? schoolbook(radix58, x, y, wide) : grangerScottMersenne(x, y, wide)),
  }),
  integerField({
    name: 'p521_18x29',
    title: '2^521 - 1 in 18 limbs of 29 bits, with Granger-Scott products in 64 bits.',
    radix: radix29,
    productLimit: 3,
    balanced: () => true,
    columns: (x, y) => (x === y ? schoolbook(radix29, x, y, narrow) : grangerScottMersenne(x, y, narrow)),
  }),
  integerField({
    name: 'p521_18x29_schoolbook',
    title: '2^521 - 1 in 18 limbs of 29 bits, with schoolbook products in 64 bits.',
    radix: radix29,
    productLimit: 3,
    balanced: () => true,
    columns: (x, y) => schoolbook(radix29, x, y, narrow),
  }),
  integerField({
    name: 'p521_10x52_hybrid',
    title: '2^521 - 1 in 10 limbs of 52.1 bits: integers give the low part of each column, and doubles the high part.',
    radix: ten,
    productLimit: 16,
    factorLimit: HYBRID_FACTOR_LIMIT,
    balanced: () => true,
    // A column reaches 2^110.4 at this limit.
    columns: hybridProduct(ten, 60),
  }),
  floatField({
    name: 'p521_f11',
    title: '2^521 - 1 in 11 doubles on two lanes, each product split by a fused multiply-add.',
    radix: eleven,
    lanes: 2,
    fused: true,
    productLimit: 16,
    product: splitProduct(eleven, ABOVE_THE_LIMB),
  }),
  floatField({
    name: 'p521_f12',
    title: '2^521 - 1 in 12 doubles on two lanes, each product split by a fused multiply-add.',
    radix: twelve,
    lanes: 2,
    fused: true,
    productLimit: 64,
    product: splitProduct(twelve, ABOVE_THE_LIMB),
  }),
];
