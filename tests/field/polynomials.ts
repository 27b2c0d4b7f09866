/** Transforms, products and values of polynomials, against their definitions on bigints. */
import { expect } from 'vitest';
import { edges, mod, power, seededBelow } from './support.ts';

export const valueAt = (coefficients, x, p) => coefficients.reduceRight((value, term) => (value * x + term) % p, 0n);

function coefficientsOf(p, length, seed) {
  const [random, extremes] = [seededBelow(`${seed} ${length}`, p), edges(p)];
  return Array.from({ length }, (_, i) => (i % 3 === 1 ? extremes[i % 11] : random()));
}

export function checkTransforms(field, lengths = [1, 2, 4, 8, 32, 512]) {
  const p = field.modulus;
  let nonSquare = 2n;
  while (power(nonSquare, p / 2n, p) === 1n) nonSquare++;
  for (const length of lengths.filter((each) => (p - 1n) % BigInt(each) === 0n)) {
    const root = power(nonSquare, (p - 1n) / BigInt(length), p);
    expect(field.rootOfUnity(length).toBigInt()).toBe(root);
    const xs = coefficientsOf(p, length, 'transforms');
    const vector = field.vector(xs);
    for (const [given, w] of [
      [undefined, root],
      [field.element(root ** 3n), root ** 3n % p],
    ]) {
      const transformed = vector.ntt(given);
      const all = transformed.toBigInts();
      const places = [...all.keys()].filter((i) => length <= 32 || i % 53 === 1);
      expect(places.map((i) => all[i])).toEqual(places.map((i) => valueAt(xs, power(w, BigInt(i), p), p)));
      expect(transformed.intt(given).toBigInts()).toEqual(xs);
    }
    // Every butterfly's sum is as large as it can be.
    const ones = field.vector(xs.map(() => p - 1n)).ntt();
    expect(ones.toBigInts()).toEqual(xs.map((_, i) => (i === 0 ? mod(-BigInt(length), p) : 0n)));
  }
}

export function checkProducts(
  field,
  shapes = [
    [0, 3],
    [1, 1],
    [3, 2],
    [32, 19],
    [2, 300],
    [33, 34],
    [70, 33],
  ],
) {
  const p = field.modulus;
  for (const shape of shapes) {
    const [xs, ys] = shape.map((length, i) => coefficientsOf(p, length, i));
    const expected = Array(xs.length && xs.length + ys.length - 1).fill(0n);
    for (const [i, x] of xs.entries()) for (let j = 0; j < ys.length; j++) expected[i + j] += x * ys[j];
    expect(field.vector(xs).convolve(field.vector(ys)).toBigInts(), `${shape}`).toEqual(expected.map((x) => x % p));
  }
}

export function checkValues(field) {
  const p = field.modulus;
  for (const shape of [
    [0, 2],
    [2, 0],
    [1, 1],
    [9, 259],
    [515, 3],
  ]) {
    const [terms, xs] = shape.map((length, i) => coefficientsOf(p, length, i));
    const polynomial = field.vector(terms);
    expect(polynomial.evaluate(field.vector(xs)).toBigInts()).toEqual(xs.map((x) => valueAt(terms, x, p)));
    expect(polynomial.evaluate(field.element(-2n)).toBigInt()).toBe(valueAt(terms, p - 2n, p));
  }
}
