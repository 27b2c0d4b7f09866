import { checkPrimeSync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grp } from '../../ts/sim/index.ts';
import curves from '../vectors/curves.json';
import { expectError, mod, SEED, trace } from './support.ts';

const table4 = curves.grp_table4.map(({ m_plus_1, l, c, p }) => ({ limbs: m_plus_1, l, c, p: BigInt(p) }));
const grp228 = table4[7];
const first = (options) => grp.search(options).next().value;
const evaluate = ({ l, c }, limbs) => limbs.reduceRight((value, limb) => value * (BigInt(c) << BigInt(l)) + limb, 0n);

describe.each([
  { bits: 160, limbs: 5 },
  { bits: 192, limbs: 5 },
  { bits: 256, limbs: 7 },
  { bits: 384, limbs: 11 },
  { bits: 512, limbs: 11 },
  { bits: 256, limbs: 11, w: 32 },
  { bits: 44, limbs: 5, w: 16, q: 4 },
  { bits: 200, limbs: 3, w: 128 },
])('%o', (options) => {
  const params = first(options);
  const { limbs: n, p } = params;
  const values = fc.oneof(fc.bigInt(-p, 2n * p), fc.constantFrom(0n, 1n, p - 1n));
  const words = Math.ceil(options.bits / (options.w ?? 64));
  const half = (n * (n - 1)) / 2;

  test.each([
    [{}, half],
    [{ reduction: 2 }, half],
    [{ reduction: 3 }, half],
    [{ digitBits: options.w ?? 64 }, half],
    [{ algorithm: 'interleaved' }, half * grp.stability(params).q],
    [{ algorithm: 'granger-scott' }, half + n],
    [{ algorithm: 'schoolbook' }, (n - 1) ** 2],
    [{ algorithm: 'convolution' }, n ** 2],
    [{ algorithm: 'montgomery' }, 2 * words ** 2 + words],
  ])('%o agrees with bigint', (variant, products) => {
    const check = (x, y) => {
      expect(grp.multiply(params, x, y, variant)).toMatchObject({ value: mod(x * y, p), cost: { products } });
    };
    fc.assert(fc.property(values, values, check), { seed: SEED, numRuns: 25 });
  });
});

describe.each(table4)('the limbs of Phi_$limbs(2^$l × $c)', (params) => {
  const { limbs, l, c, p } = params;
  const { k, q, lazySummands } = grp.stability(params);
  const t = BigInt(c) << BigInt(l);
  const limit = 2n ** BigInt(k + 1);
  const vectors = (limb) => fc.array(limb, { minLength: limbs, maxLength: limbs });
  const reduced = vectors(fc.oneof(fc.bigInt(-limit, limit - 1n), fc.constantFrom(-limit, limit - 1n)));
  const holds = (...args) => fc.assert(fc.property(...args), { seed: SEED, numRuns: 25 });

  test('Algorithm 5 gives small limbs, and randomising keeps the value', () =>
    holds(fc.bigInt(0n, t ** BigInt(limbs) - 2n), (x) => {
      const digits = grp.toLimbs(params, x);
      expect(digits.every((limb) => 2n * limb <= t && 2n * limb >= -t)).toBe(true);
      const randomized = grp.randomize(params, digits, x);
      expect(randomized).not.toEqual(digits);
      expect([digits, randomized].map((form) => grp.fromLimbs(params, form))).toEqual([x % p, x % p]);
    }));

  test('Algorithms 2, 3 and 4 divide by b modulo t^(m+1) - 1', () =>
    holds(vectors(fc.bigInt(-(2n ** 120n), 2n ** 120n)), fc.constantFrom(2, 3, 4), (z, reduction) => {
      const w = grp.reduce(params, z, { reduction }).limbs;
      expect(mod((evaluate(params, w) << BigInt(l)) - evaluate(params, z), t ** BigInt(limbs) - 1n)).toBe(0n);
    }));

  test('Algorithm 6 reduces a product of the largest lazy sums', () =>
    holds(reduced, reduced, (...operands) => {
      const [x, y] = operands.map((operand) => operand.map((limb) => limb * BigInt(lazySummands)));
      const z = grp.modmul(params, x, y).limbs;
      expect(z.every((limb) => limb >= -limit && limb < limit)).toBe(true);
      expect(mod((evaluate(params, z) << BigInt(q * l)) - evaluate(params, x) * evaluate(params, y), p)).toBe(0n);
    }));

  test('Algorithm 7 takes any digit width', () =>
    holds(reduced, reduced, fc.integer({ min: 16, max: 40 }), (x, y, digitBits) => {
      const z = grp.modmulInterleaved({ ...params, q: 4 }, x, y, { digitBits }).limbs;
      expect(mod((evaluate(params, z) << BigInt(4 * digitBits)) - evaluate(params, x) * evaluate(params, y), p)).toBe(
        0n,
      );
    }));
});

describe('analysis', () => {
  test('room for lazy additions', () => {
    const room = table4.map((params) => grp.stability({ ...params, q: 2 }).lazySummands);
    expect(room.map((summands) => Math.min(summands, 4000))).toEqual([323, 3776, 3139, 418, 7, 4000, 1, 16, 5, 64]);
  });

  test('following the widths gives inequalities (7.1) and (7.2)', () => {
    const shapes = fc.record({
      limbs: fc.constantFrom(3, 5, 7, 11, 13, 17, 19, 23),
      l: fc.integer({ min: 1, max: 50 }),
      c: fc.integer({ min: 1, max: 2 ** 20 }),
      w: fc.constantFrom(16, 32, 64),
      q: fc.integer({ min: 1, max: 5 }),
    });
    const check = (shape) => {
      const { limbs, l, c, w, q } = shape;
      const k = l + Math.ceil(Math.log2(c));
      const growth = Math.ceil(Math.log2((limbs - 1) / 2));
      return grp.stability(shape).stable === (growth + 2 * k + 5 <= 2 * w && l >= 1 + (growth + k + 3) / q);
    };
    fc.assert(fc.property(shapes, check), { seed: SEED, numRuns: 1000 });
  });

  test('stable parameters for 32-bit words', () => {
    expect(grp.stableParameters({ limbs: 17, w: 32 })).toMatchObject({ k: 28, l: 18, bits: 448 });
    expect(grp.stableParameters({ limbs: 23, w: 32 })).toMatchObject({ k: 27, l: 18, bits: 594 });
  });

  test('Algorithm 6 spreads evenly over m + 1 processors, and Algorithm 2 as printed does not', () => {
    const { operations, depth } = grp.multiply(grp228, 2n, 3n).cost;
    expect([operations, depth]).toEqual([75, 15]);
    const serial = grp.multiply(grp228, 2n, 3n, { reduction: 2 }).cost;
    expect(serial.depth * 5).toBeGreaterThan(serial.operations);
  });

  test('a trace shows terms that add up to limbs within the analysed widths', () => {
    const { steps } = trace((onStep) => grp.multiply(grp228, grp228.p / 3n, grp228.p / 7n, { onStep }));
    expect(steps.map(({ kind }) => kind)).toEqual(['input', 'input', 'product', 'reduction', 'reduction']);
    for (const [stage, { limbs, widths, terms }] of steps.slice(2).entries()) {
      expect(terms.map((list) => String(list.reduce((sum, { value }) => sum + BigInt(value), 0n)))).toEqual(limbs);
      expect(Math.max(...widths)).toBeLessThanOrEqual(grp.stability(grp228).widths[stage]);
    }
  });
});

describe('search', () => {
  test('it finds every c that OpenSSL does, in order', () => {
    const expected = Array.from({ length: 4000 }, (_, i) => i + 2)
      .map((c) => ({ limbs: 5, l: 14, c, p: evaluate({ l: 14, c }, Array(5).fill(1n)) }))
      .filter(({ p }) => p.toString(2).length === 100 && checkPrimeSync(p));
    expect(expected.length).toBeGreaterThan(5);
    expect([...grp.search({ bits: 100, limbs: 5, l: 14 })]).toStrictEqual(expected);
    expect([...grp.search({ bits: 100, limbs: 5, l: 14, from: expected[2].c })]).toEqual(expected.slice(2));
  });

  test('it is lazy, reports progress and can be cancelled', () => {
    expect(first({ bits: 512, limbs: 11, l: 30 }).c).toBe(2247683);
    const controller = new AbortController();
    const reports = [];
    const onProgress = ({ tested, total }) => reports.push([tested, total]) === 2 && controller.abort();
    expect(() => grp.count({ bits: 256, limbs: 7, onProgress, signal: controller.signal })).toThrow(/abort/);
    expect(reports.map(String)).toEqual(['64,22700', '128,22700']);
  });

  test.each([
    [122, 3],
    [123, 5],
    [244, 5],
    [245, 7],
    [521, 11],
    [1298, 23],
  ])('a size alone is enough: %i bits take %i limbs', (bits, limbs) => {
    const prime = first({ bits });
    expect([prime.limbs, prime.p.toString(2).length, checkPrimeSync(prime.p)]).toEqual([limbs, bits, true]);
    expect(grp.multiply(prime, -2n, -3n).value).toBe(6n);
  });

  test('a sample estimates the count', () => {
    const { primes, found } = grp.count({ bits: 256, limbs: 7, sample: 100 });
    expect(found).toBe(100);
    expect(Math.abs(primes / 561 - 1)).toBeLessThan(0.25);
  });

  test('the sparse search finds the five-limb primes of Table 4', () => {
    const found = [...grp.searchSparse({ limbs: 5, minBits: 220, maxBits: 244 })];
    expect(found).toEqual(expect.arrayContaining(table4.filter(({ limbs }) => limbs === 5)));
  });
});

test('bad input is refused, with what to change', () => {
  const huge = [2n ** 62n, -(2n ** 62n), 0n, 0n, 0n];
  expectError(() => grp.multiply({ limbs: 5, l: 10, c: 2 ** 40 + 1 }, 1n, 1n), 'INVALID_PARAMETER', /raise q to 7/);
  expectError(() => grp.multiply({ ...grp228, w: 32 }, 1n, 1n), 'INVALID_PARAMETER', /unstable.*raise w to 60/);
  expectError(() => grp.multiply({ limbs: 5, l: 54, c: 9 }, 1n, 1n), 'INVALID_PARAMETER', /not give a prime/);
  expectError(() => grp.multiply({ ...grp228, limbs: 9 }, 1n, 1n), 'INVALID_PARAMETER', /always factors/);
  expectError(() => grp.search({ bits: 256, limbs: 5 }), 'INVALID_PARAMETER', /raise limbs to 7/);
  expectError(() => grp.search({ bits: 1e9, limbs: 5, l: 40 }), 'LIMIT_EXCEEDED', /bits/);
  expectError(() => grp.count({ bits: 244, limbs: 5 }), 'LIMIT_EXCEEDED', /sample/);
  expectError(() => grp.modmul(grp228, huge, huge), 'LIMIT_EXCEEDED', /overflow: a difference/);
  expectError(() => grp.reduce(grp228, Array(5).fill(2n ** 127n)), 'LIMIT_EXCEEDED', /overflow: z\[0\]/);
  expectError(() => grp.reduce(grp228, huge, { digitBits: 60, reduction: 4 }), 'INVALID_PARAMETER', /reduction 2/);
  expectError(() => grp.fromLimbs(grp228, [1n]), 'INVALID_LENGTH', /exactly 5/);
  expect(() => grp.multiply(grp228, 1, 1n)).toThrow(TypeError);
});
