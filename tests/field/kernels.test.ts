/** The kernels whose parameters arrive at run time, limb by limb. */
import { describe, expect, test } from 'vitest';
import {
  elementLayout,
  FACTOR_LIMIT,
  LIMB_BITS,
  MAGNITUDE_LIMIT,
  SIZES,
  SPARE_BITS,
} from '../../native/gen/runtime/montgomery.ts';
import { machineOf } from '../../ts/field/field.ts';
import { planGrp } from '../../ts/field/grp-plan.ts';
import { grpField, primeField } from '../../ts/field/index.ts';
import { binary } from '../../ts/field/operations.ts';
import { multipliers } from '../../ts/lab/index.ts';
import { grp } from '../../ts/sim/index.ts';
import { fromLittleEndian } from '../support/bytes.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { checkPowersAndRoots, OTHER_GRPS } from './properties.ts';
import {
  backendOf,
  extremeLimbs,
  failure,
  mod,
  onBackends,
  power,
  primesAtEnds,
  seededBelow,
  TABLE_4,
} from './support.ts';

/** One operation of the shipped module on raw limbs. Three at once reach both the paired and the single kernel. */
function onLimbs(field, Limbs, name, x, y) {
  const thrice = (limbs) => new Uint8Array(Limbs.from([...limbs, ...limbs, ...limbs]).buffer);
  const all = [...new Limbs(binary(machineOf(field), name, thrice(x), thrice(y)).slice().buffer)];
  const result = all.slice(0, x.length);
  expect(all).toEqual([...result, ...result, ...result]);
  return result;
}

test.each([...TABLE_4, ...OTHER_GRPS])("the GRP kernel's limbs are the simulator's: %j", (params) => {
  const field = grpField(params);
  const { limbs, t, digits, digitBits, reductions, productLimit } = planGrp(params);
  const shape = { ...params, w: 128, q: reductions };
  const simulate = digits === 1 ? grp.modmul : grp.modmulInterleaved;
  const bound = 2n * t * BigInt(Math.sqrt(productLimit));
  const isReduced = (result) => result.every((limb) => limb >= -2n * t && limb <= 2n * t);

  for (const [x, y] of extremeLimbs(limbs, -bound, bound)) {
    const product = onLimbs(field, BigInt64Array, 'mul', x, y);
    expect(product).toEqual(simulate(shape, x, y, { digitBits }).limbs);
    expect(isReduced(product)).toBe(true);
  }
  for (const [x, y] of extremeLimbs(limbs, -2n * t, 2n * t)) {
    const sum = onLimbs(field, BigInt64Array, 'add', x, y);
    expect(grp.fromLimbs(shape, sum)).toBe(mod(grp.fromLimbs(shape, x) + grp.fromLimbs(shape, y), field.modulus));
    expect(isReduced(sum)).toBe(true);
  }
});

test('every stable shape has a plan, in single precision wherever it is stable on 32-bit words', () => {
  let shapes = 0;
  for (const limbs of [3, 5, 7, 11, 13, 17, 19, 23]) {
    for (let l = 1; l <= 61; l++) {
      for (let cBits = 0; l + cBits <= 61; cBits++) {
        // Relative to t, the bounds are tightest at the ends of the range of c that share one k.
        for (const c of [2 ** cBits, 2 ** (cBits - 1) + 1].filter((value) => Number.isSafeInteger(value))) {
          const halves = Math.ceil(Math.log2((limbs - 1) / 2));
          const k = l + cBits;
          if (halves + 2 * k + 5 > 128 || 3 * (l - 1) < halves + k + 3) continue;
          // Only t = 2^61 has no room for a sum, and 7 divides its 1 + t + t^2.
          if (k === 61 && c === 2 ** cBits) continue;
          const { digits } = planGrp({ limbs, l, c });
          // (7.1) asks for t below 2^k.
          if (halves + 2 * k + 5 <= 64 && c < 2 ** cBits) expect(digits).toBe(1);
          shapes++;
        }
      }
    }
  }
  expect(shapes).toBeGreaterThan(10_000);
});

describe.each(['fma', 'hybrid'])('the Montgomery kernels of prime-%s', (name) => {
  const bytes = shipped(`prime-${name}`);
  if (!WebAssembly.validate(bytes)) return void test('are run', skipModule);
  const backend = backendOf(bytes);

  test.each(SIZES)('take their largest limbs, in the largest prime of %d limbs', (n) => {
    const [, p] = primesAtEnds(2, Math.min(1024, n * LIMB_BITS - SPARE_BITS));
    const field = onBackends(primeField(p), backend);
    const bounds = elementLayout(n).bounds.map(({ high }) => Number(high.toBigInt()));
    const numberIn = (limbs) => limbs.reduceRight((value, limb) => (value << BigInt(LIMB_BITS)) + BigInt(limb), 0n);
    const isReduced = (limbs) => limbs.every((limb, i) => Math.abs(limb) <= bounds[i]);
    // Just inside the bounds, so that the low bits are not zeros.
    const scaled = (signs, magnitude) => signs.map((sign, i) => Number(sign) * (magnitude * bounds[i] - 2 * i - 1));

    for (const signs of extremeLimbs(n, -1n, 1n)) {
      const [x, y] = signs.map((each) => scaled(each, FACTOR_LIMIT));
      const [product, square] = ['mul', 'sqr'].map((operation) => onLimbs(field, Float64Array, operation, x, y));
      const unscaled = (limbs) => mod(numberIn(limbs) << BigInt(n * LIMB_BITS), p);
      expect([product, square].map(unscaled)).toEqual([y, x].map((other) => mod(numberIn(x) * numberIn(other), p)));

      const [a, b] = signs.map((each) => scaled(each, MAGNITUDE_LIMIT / 2));
      const sum = onLimbs(field, Float64Array, 'add', a, b);
      expect(mod(numberIn(sum) - numberIn(a) - numberIn(b), p)).toBe(0n);
      expect([product, square, sum].every(isReduced)).toBe(true);

      const limbs = scaled(signs[0], 1);
      const value = fromLittleEndian(machineOf(field).encode(new Uint8Array(Float64Array.from(limbs).buffer)));
      expect([value < p, mod((value << BigInt(n * LIMB_BITS)) - numberIn(limbs), p)]).toEqual([true, 0n]);
    }
    checkPowersAndRoots(field);
  });
});

test.each(multipliers.map((entry) => [entry.name, entry]))('multiplier %s', (name, entry) => {
  const { modulus, bits, algorithm, products, supported, chain } = entry;
  const random = seededBelow(name, modulus);
  const [x, y] = [random(), random()];
  expect(supported()).toBe(true);
  expect([0, 1, 500].map((n) => chain(x, -y, n))).toEqual(
    [0n, 1n, 500n].map((n) => mod(x * power(-y, n, modulus), modulus)),
  );
  expect(primeField(modulus).modulus.toString(2)).toHaveLength(bits);
  expect(multipliers.filter((other) => other.name === name)).toEqual([entry]);
  expect(name.startsWith(algorithm) && Number.isInteger(products)).toBe(true);
  expect(failure(() => chain(x, y, -1))).toMatch(/^INVALID_PARAMETER: n is -1/);
});
