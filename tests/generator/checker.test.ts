import { describe, expect, test } from 'vitest';
import { CheckFailure, check } from '../../native/gen/core/check.ts';
import { Dyadic } from '../../native/gen/core/dyadic.ts';
import { Interval } from '../../native/gen/core/interval.ts';
import { steps } from '../../native/gen/core/ir.ts';
import { trace } from '../../native/gen/core/kernel.ts';
import { headers as p521 } from '../../native/gen/fields/p521.ts';
import { headers as p25519 } from '../../native/gen/fields/p25519.ts';
import { headers as simd128 } from '../../native/gen/fields/simd128.ts';
import { carryInOrder } from '../../native/gen/kernels/carry.ts';
import { exactProduct } from '../../native/gen/kernels/floating.ts';
import { floatField, integerField } from '../../native/gen/kernels/headers.ts';
import { hybridProduct } from '../../native/gen/kernels/hybrid.ts';
import { fold, longSchoolbook, narrow, schoolbook, wide } from '../../native/gen/kernels/products.ts';
import { Radix } from '../../native/gen/kernels/radix.ts';
import { scalarField } from '../../native/gen/kernels/scalar.ts';
import { ABOVE_THE_LIMB, AT_THE_LIMB, splitProduct } from '../../native/gen/kernels/split.ts';

const prime = { bits: 255, c: 19 };
const kernelOf = (header, suffix = '_mul') => header.kernels.find(({ kernel }) => kernel.name.endsWith(suffix)).kernel;
const shipped = (name, suffix) =>
  kernelOf(
    [...p25519, ...p521, ...simd128].find((header) => header.name === name),
    suffix,
  );

describe('the checker refuses', () => {
  const radix51 = Radix.fractional(prime, 5);
  const radix29 = Radix.uniform(prime, 29, 255);
  const toWords = shipped('p25519_9x29', '_to_words');
  const integer = (radix, columns, more) => kernelOf(integerField({ radix, productLimit: 4, columns, ...more }));
  const split = (cutting) => (radix, x, y) => splitProduct(radix, cutting)(x, y);
  const floating = (limbs, product) => {
    const radix = Radix.fractional(prime, limbs);
    return kernelOf(floatField({ radix, productLimit: 4, lanes: 2, product: (x, y) => product(radix, x, y) }));
  };

  test.each([
    ['a column that overflows', integer(radix29, (x, y) => fold(radix29, longSchoolbook(x, y, narrow))), /outside/],
    ['one more lazy addition', { ...shipped('p521_18x29'), magnitudes: [[2, 2]] }, /outside/],
    ['an uncarried sum in the nine-limb form', { ...shipped('p25519_quad9'), magnitudes: [[2, 1]] }, /outside/],
    ['a vector factor above 32 bits', { ...shipped('p25519_quad9'), magnitudes: [[8, 1]] }, /a factor of/],
    [
      'the wrong prime',
      integer(radix51, (x, y) => schoolbook(Radix.fractional({ bits: 255, c: 17 }, 5), x, y, wide)),
      /not congruent/,
    ],
    [
      'a misprint that squaring would not show',
      integer(radix51, (x, y) => schoolbook(radix51, x, y.with(2, x[2]), wide)),
      /not congruent/,
    ],
    [
      'a missing carry',
      { ...shipped('p25519_9x29', '_carry'), build: (x) => carryInOrder(radix29, x, [8, 0, 1, 2, 3, 5, 6, 7]) },
      /of the result/,
    ],
    [
      'words that are congruent but may be too large',
      { ...toWords, output: { ...toWords.output, total: Interval.unsigned(255) } },
      /the whole result/,
    ],
    ["Bernstein's ten limbs in binary64", floating(10, exactProduct), /not exact/],
    ['five split limbs, cut at the limb', floating(5, split(AT_THE_LIMB)), /not exact|may have bits/],
    ['five split limbs, cut above it', floating(5, split(ABOVE_THE_LIMB)), /not exact|may have bits/],
    [
      'a hybrid estimate too rough for 64 bits',
      integer(radix51, hybridProduct(radix51, 64), { balanced: () => true }),
      /outside/,
    ],
    [
      'an integer too wide for the bits of a double',
      { ...shipped('p25519_5x51_hybrid'), magnitudes: [[8, 1]] },
      /exponent of .* is not fixed/,
    ],
    [
      'a rough column whose error passes a word',
      { ...shipped('p25519_quad_f7'), magnitudes: [[6, 6]] },
      /error0 lies in/,
    ],
    [
      'the low word of a double that has not been shifted into place',
      { ...shipped('p25519_quad_f7'), build: (x) => x.map((limb) => limb.lowWord(0).fromWord(0)) },
      /last place of x0/,
    ],
    [
      'a cast from an integer to a double',
      { ...shipped('p25519_f6', '_from_words'), build: (words) => words.slice(2).map((word) => word.to('f64')) },
      /go through its bits/,
    ],
    [
      'a double that may be subnormal',
      { ...shipped('p25519_f6'), build: (x) => x.map((limb) => limb.mul(Dyadic.power(-1000)).mul(Dyadic.power(-50))) },
      /subnormal/,
    ],
    [
      'a double that may be infinite',
      { ...shipped('p25519_f6'), build: (x) => x.map((limb) => limb.mul(Dyadic.power(900))) },
      /infinite/,
    ],
  ])('%s', (_, kernel, reason) => {
    expect(() => check(trace(kernel))).toThrow(reason);
  });

  test('a Montgomery row whose multiple of the order may not clear the lowest word', () => {
    const program = trace(kernelOf(scalarField('toy', 'toy', 2n ** 61n - 31n), '_row'));
    check(program);
    const factor = steps(program.results).find(({ label }) => label === 'm').operands[0].operands[1];
    factor.operation = { ...factor.operation, value: factor.operation.value.add(Dyadic.of(2)) };
    expect(() => check(program)).toThrow(/low bits left over/);
  });

  test('split products whose multiply-add is not fused', () => {
    const kernel = shipped('p25519_f6');
    const build = (x, y) => {
      const results = kernel.build(x, y);
      for (const step of steps(results).filter(({ operation }) => operation.kind === 'fma')) {
        const [a, b, c] = step.operands;
        const product = Object.assign(a.mul(b).rounded(), { order: step.order - 0.5 });
        Object.assign(step, { operation: { kind: 'add' }, operands: [product, c] });
      }
      return results;
    };
    expect(() => check(trace({ ...kernel, build }))).toThrow(CheckFailure);
  });

  test.each(['p25519_9x29', 'p25519_5x51_hybrid', 'p25519_f6', 'p25519_quad9', 'p25519_quad_f7'])(
    'any one sum of %s turned into a difference',
    (name) => {
      const kernel = { ...shipped(name, '_sqr'), magnitudes: [[1]] };
      const sums = (program) => steps(program.results).filter(({ operation }) => operation.kind === 'add');
      const count = sums(trace(kernel)).length;
      expect(count).toBeGreaterThan(10);
      for (let index = 0; index < count; index++) {
        const program = trace(kernel);
        sums(program)[index].operation = { kind: 'sub' };
        expect(() => check(program), `sum ${index}`).toThrow(CheckFailure);
      }
    },
  );
});

test.each([
  ['p521_9x58', '_mul', 'mulWide', 45],
  ['p521_9x58', '_sqr', 'mulWide', 45],
  ['p25519_quad9', '_mul', 'mul32', 54],
])("%s%s has its paper's number of limb products", (name, suffix, kind, expected) => {
  const products = steps(trace(shipped(name, suffix)).results).filter(
    ({ operation, operands }) => operation.kind === kind && operands[1].operation.kind !== 'constant',
  );
  expect(products.length).toBe(expected);
});
