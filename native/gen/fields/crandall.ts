/** Granger and Scott's Algorithms 3 and 4, on 64-bit words and at wasm's radix, each beside a schoolbook twin. */
import { crandallField } from '../kernels/crandall.ts';
import { type Header, integerField } from '../kernels/headers.ts';
import { fold, foldSplit, longGrangerScott, longSchoolbook, narrow, schoolbook, wide } from '../kernels/products.ts';
import { Radix } from '../kernels/radix.ts';

const p221 = { bits: 221, c: 3 };
const p25519 = { bits: 255, c: 19 };

// Both work modulo 8p = t^n - 24.
const radix56 = Radix.uniform(p221, 56, 224);
const radix28 = Radix.uniform(p221, 28, 224);
const radix29 = Radix.uniform(p25519, 29, 255);

// The other twins of 2^255 - 19 are p25519_5x51 and p25519_9x29.
export const headers: Header[] = [
  crandallField({
    name: 'p221_4x56',
    title: "2^221 - 3 in 4 limbs of 56 bits: Granger and Scott's Algorithm 3.",
    radix: radix56,
    productLimit: 16,
  }),
  integerField({
    name: 'p221_4x56_schoolbook',
    title: '2^221 - 3 in 4 limbs of 56 bits, with schoolbook products in 128 bits.',
    radix: radix56,
    productLimit: 4,
    columns: (x, y) => schoolbook(radix56, x, y, wide),
  }),
  crandallField({
    name: 'p25519_5x51_granger_scott',
    title: "2^255 - 19 in 5 limbs of 51 bits: Granger and Scott's Algorithm 4.",
    radix: Radix.fractional(p25519, 5),
    productLimit: 16,
  }),
  integerField({
    name: 'p221_8x28',
    title: '2^221 - 3 in 8 limbs of 28 bits, with Granger-Scott products in 64 bits.',
    radix: radix28,
    productLimit: 2,
    balanced: () => true,
    columns: (x, y) => (x === y ? schoolbook(radix28, x, y, narrow) : fold(radix28, longGrangerScott(x, y, narrow))),
  }),
  integerField({
    name: 'p221_8x28_schoolbook',
    title: '2^221 - 3 in 8 limbs of 28 bits, with schoolbook products in 64 bits.',
    radix: radix28,
    productLimit: 2,
    balanced: () => true,
    columns: (x, y) => schoolbook(radix28, x, y, narrow),
  }),
  integerField({
    name: 'p25519_9x29_schoolbook',
    title: '2^255 - 19 in 9 limbs of 29 bits, with schoolbook products in 64 bits.',
    radix: radix29,
    productLimit: 4,
    balanced: (i) => i === 0,
    columns: (x, y) => foldSplit(radix29, longSchoolbook(x, y, narrow)),
  }),
];
