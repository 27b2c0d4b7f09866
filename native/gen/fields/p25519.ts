/** The representations of 2^255 - 19. */
import { carryBalancedAtOnce, carryInOrder } from '../kernels/carry.ts';
import { exactProduct } from '../kernels/floating.ts';
import { floatField, type Header, integerField, quadField } from '../kernels/headers.ts';
import { HYBRID_FACTOR_LIMIT, hybridProduct } from '../kernels/hybrid.ts';
import { karatsuba9 } from '../kernels/karatsuba9.ts';
import {
  foldSplit,
  longGrangerScott,
  longSchoolbook,
  narrow,
  schoolbook,
  unsigned32,
  wide,
} from '../kernels/products.ts';
import { Radix } from '../kernels/radix.ts';
import { AT_THE_LIMB, splitProduct } from '../kernels/split.ts';

const prime = { bits: 255, c: 19 };
/** (A - 2) / 4 for Curve25519. */
const smallFactor = 121665;

const radix51 = Radix.fractional(prime, 5);
const radix29 = Radix.uniform(prime, 29, 255);
const six = Radix.fractional(prime, 6);
const nine = Radix.fractional(prime, 9);
const ten = Radix.fractional(prime, 10);
const twelve = Radix.fractional(prime, 12);

export const headers: Header[] = [
  integerField({
    name: 'p25519_9x29',
    title: '2^255 - 19 in 9 limbs of 29 bits, with Granger-Scott products in 64 bits.',
    radix: radix29,
    smallFactor,
    productLimit: 4,
    // Column 7 has eight full products. Halving the two with limb 0 in them makes room for sums of two.
    balanced: (i) => i === 0,
    columns: (x, y) => foldSplit(radix29, x === y ? longSchoolbook(x, y, narrow) : longGrangerScott(x, y, narrow)),
  }),
  integerField({
    name: 'p25519_5x51',
    title: '2^255 - 19 in 5 limbs of 51 bits, with schoolbook products in 128 bits.',
    radix: radix51,
    smallFactor,
    productLimit: 64,
    columns: (x, y) => schoolbook(radix51, x, y, wide),
  }),
  integerField({
    name: 'p25519_5x51_hybrid',
    title: '2^255 - 19 in 5 limbs of 51 bits: integers give the low part of each column, and doubles the high part.',
    radix: radix51,
    smallFactor,
    productLimit: 16,
    factorLimit: HYBRID_FACTOR_LIMIT,
    balanced: () => true,
    carry: carryBalancedAtOnce,
    // A column reaches 2^110.3 at this limit.
    columns: hybridProduct(radix51, 60),
  }),
  floatField({
    name: 'p25519_f6',
    title: '2^255 - 19 in 6 doubles on two lanes, each product split by a fused multiply-add.',
    radix: six,
    smallFactor,
    lanes: 2,
    fused: true,
    productLimit: 12,
    product: splitProduct(six, AT_THE_LIMB),
  }),
  floatField({
    name: 'p25519_f12',
    title: '2^255 - 19 in 12 doubles on two lanes, with every product exact.',
    radix: twelve,
    smallFactor,
    lanes: 2,
    fused: false,
    productLimit: 16,
    product: (x, y) => exactProduct(twelve, x, y),
  }),
  quadField({
    name: 'p25519_quad9',
    title: '2^255 - 19 in 9 unsigned limbs on four lanes, with the Karatsuba products of Hisil, Egrice and Yassi.',
    radix: nine,
    // The paper's k: its carry leaves limb 1 at most 172 over its mask.
    excess: 173,
    product: (x, y) => karatsuba9(nine, x, y),
  }),
  quadField({
    name: 'p25519_quad10',
    title: '2^255 - 19 in 10 unsigned limbs on four lanes, with schoolbook products.',
    radix: ten,
    // A power of two that covers what the last carry leaves in limbs 1 and 5.
    excess: 2 ** 12,
    product: (x, y) => carryInOrder(ten, schoolbook(ten, x, y, unsigned32), [0, 4, 1, 5, 2, 6, 3, 7, 4, 8, 9, 0]),
  }),
];
