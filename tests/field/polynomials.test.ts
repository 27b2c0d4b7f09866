/** Polynomials that are longer than a module's memory. tests/field/arithmetic.test.ts has short ones in every field. */
import { FFT, rootsOfUnity } from '@noble/curves/abstract/fft.js';
import { Field as nobleField } from '@noble/curves/abstract/modular.js';
import { expect, test } from 'vitest';
import { machineOf } from '../../ts/field/field.ts';
import { f25519, grpField, primeField } from '../../ts/field/index.ts';
import { checkProducts, checkTransforms } from './polynomials.ts';
import { PRIMES } from './properties.ts';
import { onBackends, seededBelow, TABLE_4 } from './support.ts';

test.each([
  ['BN254', 4096],
  ['BN254', 8192],
  ['Goldilocks', 65536],
  ['a 1024-bit Proth prime', 4096],
])("a transform in %s of %d elements is noble's", (name, length) => {
  const p = PRIMES[name];
  const noble = FFT(rootsOfUnity(nobleField(p)), nobleField(p));
  const values = Array.from({ length }, seededBelow(name, p));
  const vector = primeField(p).vector(values);
  expect(vector.ntt().toBigInts()).toEqual(noble.direct(values));
  expect(vector.intt().toBigInts()).toEqual(noble.inverse(values));
});

test('a transform takes as many passes as a small workspace needs', () => {
  const plain = primeField(PRIMES.BN254);
  const field = onBackends(plain, ...machineOf(plain).engine.backends);
  Object.defineProperty(machineOf(field), 'capacity', { value: 20 });
  checkTransforms(field, [8, 16, 32, 64, 128, 1024, 2048]);
});

test('a transform of 2^20 elements has the values of its polynomial', () => {
  const field = primeField(PRIMES.Goldilocks);
  const vector = field.randomVector(2 ** 20);
  const places = [0, 1, 77_777, 2 ** 19, 2 ** 20 - 1];
  const points = field.vector(places.map((i) => field.rootOfUnity(2 ** 20).pow(BigInt(i))));
  expect(vector.ntt().gather(places)).toEqual(vector.evaluate(points));
});

test.each([
  ['with roots of unity', primeField(PRIMES.BN254)],
  ['with too few for the whole', primeField(7681n)],
  ['with almost none', f25519],
  ['of repunits', grpField(TABLE_4[7])],
  ['of three elements', primeField(3n)],
])('long products in a field %s', (_, field) => {
  checkProducts(field, [
    [129, 129],
    [256, 257],
    [257, 257],
    [300, 151],
    [300, 150],
    [601, 530],
    [40, 1000],
    [32, 700],
  ]);
});
