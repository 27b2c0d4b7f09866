/** Arithmetic modulo each order, on values that no hash would give. */
import { describe, expect, test } from 'vitest';
import { schemes } from '../../native/manifest/index.ts';
import { kernelsHeader } from '../../native/manifest/units.ts';
import { edges, mod, seededBelow } from '../field/support.ts';
import { runNative } from './field-native.ts';

const OUTPUTS = [
  'flags',
  'reduced',
  'sum',
  'product',
  'inverse',
  'quickInverse',
  'numerator',
  'denominator',
  'negated',
];
const bitsOf = (value) => value.toString(2).length;

const domains = new Set(schemes.filter(({ kind }) => kind === 'signature').map(({ curve }) => curve.domain));

describe.each([...domains])('modulo the order of $id', ({ id: name, order: n }) => {
  const bits = bitsOf(n);
  const random = seededBelow(name, n);

  /** Each case is a, a number to reduce, and its length in bytes; see scalar.c. */
  function run(cases) {
    const slots = runNative('scalar.c', ['-include', kernelsHeader(`${name}_order`)], cases.flat());
    return cases.map((_, i) =>
      Object.fromEntries(OUTPUTS.map((key, k) => [key, slots[i * OUTPUTS.length + k].number])),
    );
  }

  test('every operation agrees with bigint', () => {
    const powers = Array.from({ length: bits }, (_, i) => 1n << BigInt(i));
    // Near a fraction with a small denominator, Euclid's algorithm meets a huge quotient.
    const fractions = powers.flatMap((power) => [n / (power + 1n), (2n * n) / 3n + power / 4n]);
    const tooLarge = [n, n + 1n, 256n ** BigInt(Math.ceil(bits / 8)) - 1n];
    const values = [
      ...edges(n),
      ...tooLarge,
      n / 2n,
      n / 2n + 1n,
      ...powers,
      ...powers.map((x) => n - x),
      ...fractions,
    ];
    const longest = 8 * Math.ceil((bits + 2) / 32);
    const cases = values.map((a, i) => {
      const length = BigInt(longest - (i % longest));
      return [a, mod([-1n, random() * random() * random(), n - 1n, n * n][i % 4], 256n ** length), length];
    });
    run(cases).forEach((out, i) => {
      const [given, wide] = cases[i];
      const [a, b] = [given < n ? given : 0n, wide % n];
      const flags = BigInt((given < n) + 2 * (2n * a > n) + 4 * (a === 0n));
      expect(out, `${given}`).toMatchObject({
        flags,
        reduced: b,
        sum: (a + b) % n,
        product: (a * b) % n,
        negated: mod(-a, n),
      });
      expect((out.inverse * a) % n).toBe(a === 0n ? 0n : 1n);
      expect(out.quickInverse).toBe(out.inverse);
      expect(out.denominator % n).not.toBe(0n);
      expect((out.denominator * a) % n).toBe(out.numerator);
    });
  });

  test('99 in 100 random scalars become fractions of half their length, to within 8 bits', () => {
    const sizeOf = (x) => bitsOf(2n * x > n ? n - x : x);
    const fractions = run(Array.from({ length: 5000 }, () => [random(), 0n, 0n]));
    const long = fractions.filter((each) => Math.max(sizeOf(each.numerator), sizeOf(each.denominator)) > bits / 2 + 8);
    expect(long.length).toBeLessThan(fractions.length / 100);
  });
});
