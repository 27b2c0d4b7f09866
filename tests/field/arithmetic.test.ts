import { Field as nobleField } from '@noble/curves/abstract/modular.js';
import { describe, expect, test } from 'vitest';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import curves from '../vectors/curves.json';
import { checkField, OTHER_GRPS, PRIMES } from './properties.ts';
import { seededBelow, TABLE_4 } from './support.ts';

describe('against bigint', () => {
  test.each(Object.entries({ f221, f521, f25519 }))('%s', (_, field) => checkField(field));
  test.each(Object.entries(PRIMES))('primeField: %s', (_, p) => checkField(primeField(p)));
  test.each([...TABLE_4, ...OTHER_GRPS])('grpField: %j', (params) => checkField(grpField(params)));
});

test('the moduli are the published ones', () => {
  expect([f25519, f521, f221].map(({ modulus, byteLength }) => [modulus, byteLength])).toEqual([
    [2n ** 255n - 19n, 32],
    [2n ** 521n - 1n, 66],
    [2n ** 221n - 3n, 28],
  ]);
  expect(TABLE_4.map((params) => grpField(params).modulus)).toEqual(curves.grp_table4.map(({ p }) => BigInt(p)));
});

test.each([3n, 5n, 17n, 97n, 257n, 769n])('every element modulo %d has the right root or none', (p) => {
  const field = primeField(p);
  const roots = Array.from({ length: Number(p) }, () => undefined);
  for (let root = 0n; root < p; root += 2n) roots[Number((root * root) % p)] = root;
  expect(roots.map((_, x) => field.element(BigInt(x)).sqrt()?.toBigInt())).toEqual(roots);
});

test('inverses and roots agree with noble', () => {
  for (const field of [f25519, f521, f221, primeField(PRIMES['P-224'])]) {
    const noble = nobleField(field.modulus);
    const xs = Array.from({ length: 9 }, seededBelow('noble', field.modulus));
    expect(field.vector(xs).inv().toBigInts()).toEqual(noble.invertBatch(xs));
    const root = field.element(noble.sqr(xs[0])).sqrt().toBigInt();
    expect([root, field.modulus - root]).toContain(noble.sqrt(noble.sqr(xs[0])));
  }
});

test('fields that share a module do not disturb each other', () => {
  const fields = [primeField(251n), primeField(PRIMES.Stark), grpField(TABLE_4[0]), grpField(TABLE_4[7])];
  let elements = fields.map((field) => field.element(3n));
  for (let round = 0; round < 9; round++) elements = elements.map((element) => element.sqr());
  expect(elements.map((element) => element.toBigInt())).toEqual(fields.map(({ modulus }) => 3n ** 512n % modulus));
});

test('a vector of a million elements', () => {
  const length = 1_000_000;
  const bytes = new Uint8Array(length * 32);
  const words = new Uint32Array(bytes.buffer);
  for (let i = 0; i < length; i++) words[8 * i] = i;

  const vector = f25519.vector(bytes);
  const n = BigInt(length - 1);
  expect(vector.dot(vector).toBigInt()).toBe((n * (n + 1n) * (2n * n + 1n)) / 6n);
  expect(vector.inv().dot(vector).toBigInt()).toBe(n);
  expect(Buffer.compare(vector.toBytes(), bytes)).toBe(0);
});
