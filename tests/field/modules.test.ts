/** The fields on the back end that this engine may not choose, and across a change of back end. */
import { describe, expect, test } from 'vitest';
import { f221, f521, f25519, primeField } from '../../ts/field/index.ts';
import { shipped } from '../support/trace.ts';
import { checkField, PRIMES } from './properties.ts';
import { backendOf, onBackends, seededBelow } from './support.ts';

const FIELDS = [
  ...Object.entries({ f221, f521, f25519 }),
  ...['three', 'Goldilocks', 'BN254', 'P-384', 'the largest'].map((name) => ['prime', primeField(PRIMES[name])]),
];

describe.each(FIELDS)('%s (%#)', (name, plain) => {
  const hybrid = backendOf(shipped(`${name}-hybrid`));

  test('is right without fused multiply-add', () => checkField(onBackends(plain, hybrid)));

  test('keeps its elements when the engine stops fusing', () => {
    let fuses = true;
    const exports = backendOf(shipped(`${name}-fma`)).instantiate();
    const failing = {
      ...exports,
      trusted: () => Number(fuses),
      mul: (...args) => (fuses ? exports.mul(...args) : exports.add(...args)),
    };
    const field = onBackends(plain, { name: 'failing', instantiate: () => failing }, hybrid);
    const values = Array.from({ length: 99 }, seededBelow(name, field.modulus));
    const squares = field.vector(values).sqr();
    fuses = false;
    expect(squares.mul(squares).toBigInts()).toEqual(values.map((value) => value ** 4n % field.modulus));
  });
});
