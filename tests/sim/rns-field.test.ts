import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rns } from '../../ts/sim/index.ts';
import { Machine } from '../../ts/sim/rns/machine.ts';
import { Sbmm } from '../../ts/sim/rns/sbmm.ts';
import curves from '../vectors/curves.json';
import { expectError, mod, SEED, trace } from './support.ts';

const ALGORITHMS = ['sbmm', 'montgomery'];
const fromVector = ({ w, base_a, base_b }) =>
  rns.createParameters({ w, baseA: base_a.map(BigInt), baseB: base_b.map(BigInt) });
const params192 = fromVector(curves.rns[0]);

test.each(curves.rns)('SBMM and Compress give the known pairs at $bits bits', (vector) => {
  const params = fromVector(vector);
  expect(params.P).toBe(BigInt(vector.P));
  const sbmm = new Sbmm(new Machine(), params);
  for (const { Kx, Rx, Ky, Ry, Kz, Rz, Kc, Rc } of vector.products) {
    const z = sbmm.sumOfProducts([[sbmm.load('x', [Kx, Rx].map(BigInt)), sbmm.load('y', [Ky, Ry].map(BigInt))]]);
    expect(sbmm.integers(z)).toEqual([Kz, Rz].map(BigInt));
    expect(sbmm.integers(sbmm.compress(z))).toEqual([Kc, Rc].map(BigInt));
  }
});

describe.each([
  [10, 16],
  [12, 16],
  [8, 32],
  [12, 32],
  [16, 32],
])('n = %i, w = %i', (n, w) => {
  const params = rns.findParameters({ n, w, seed: SEED });
  const { P, Ma } = params;
  const values = fc.oneof(fc.bigInt(0n, P - 1n), fc.constantFrom(0n, 1n, 2n, Ma - 1n, Ma, P - Ma, P - 1n));

  test.each([
    [{ algorithm: 'montgomery' }, 2 * n * n + 4 * n],
    [{ algorithm: 'sbmm' }, n * n + 6 * n],
    [{ algorithm: 'sbmm', compress: true }, n * n + 6 * n],
    [{ algorithm: 'sbmm', mergeConstants: true }, n * n + 5 * n],
  ])('%o agrees with bigint', (options, emm) => {
    const check = (x, y) => {
      expect(rns.multiply(params, x, y, options)).toMatchObject({ value: (x * y) % P, cost: { emm } });
    };
    fc.assert(fc.property(values, values, check), { seed: SEED, numRuns: 40 });
  });

  test.each(ALGORITHMS)('any %s computation is right and within its bounds, or is refused by name', (algorithm) => {
    const operations = {
      add: (x, y) => x + y,
      subtract: (x, y) => x - y,
      multiply: (x, y) => x * y,
      compress: (x) => x,
      sumOfProducts: (x, y) => x * y + y * y,
    };
    const program = fc.array(fc.tuple(fc.constantFrom(...Object.keys(operations)), fc.nat(), fc.nat()), {
      minLength: 20,
    });
    const check = (inputs, instructions) => {
      const field = rns.createField(params, { algorithm });
      const known = inputs.map((value) => ({ value, element: field.element(value) }));
      for (const [name, i, j] of instructions) {
        const [x, y] = [known[i % known.length], known[j % known.length]];
        const pairs = [x, y].map(({ element }) => [element, y.element]);
        let element: rns.Element;
        try {
          element = name === 'sumOfProducts' ? field[name](pairs) : field[name](x.element, y.element);
        } catch (error) {
          expect(error.message).toMatch(/^(missing Compress|extra modulus too small)/);
          continue;
        }
        const value = mod(operations[name](x.value, y.value), P);
        expect(field.toBigInt(element)).toBe(value);
        for (const [part, integer] of field.parts(element).entries()) {
          expect(integer).toBeLessThan(BigInt(element.bounds[part]) * (algorithm === 'sbmm' ? Ma : P));
        }
        known.push({ value, element });
      }
    };
    fc.assert(fc.property(fc.tuple(values, values), program, check), { seed: SEED, numRuns: 15 });
  });
});

describe('bounds', () => {
  test('a missing Compress is named, and costs nothing', () => {
    const field = rns.createField(params192);
    const x = field.multiply(field.element(3n), field.element(5n));
    const before = field.cost();
    expectError(() => field.multiply(x, x), 'LIMIT_EXCEEDED', /^missing Compress.*raise gamma from 64 to 256/);
    expect(field.cost()).toEqual(before);
    expect(field.toBigInt(field.multiply(field.compress(x), field.compress(x)))).toBe(225n);
  });

  test('too small an extra modulus is named, with one that will do', () => {
    const square = (gamma) => {
      const field = rns.createField({ ...params192, gamma });
      const x = field.compress(field.element(7n));
      return field.toBigInt(field.multiply(x, x));
    };
    expectError(() => square(16n), 'LIMIT_EXCEEDED', /^extra modulus too small.*from 16 to 64/);
    expect(square(64n)).toBe(49n);
  });

  test.each(ALGORITHMS)('%s refuses sums that grow without end', (algorithm) => {
    const field = rns.createField(params192, { algorithm });
    const keepDoubling = () => Array.from({ length: 60 }).reduce((x) => field.add(x, x), field.element(-1n));
    expectError(keepDoubling, 'LIMIT_EXCEEDED', /^missing Compress/);
  });

  test('elements of another field and unknown options are refused', () => {
    const [one, other] = ALGORITHMS.map((algorithm) => rns.createField(params192, { algorithm }));
    expectError(() => one.compress(other.element(1n)), 'INVALID_PARAMETER', /not an element of this field/);
    expectError(() => rns.multiply(params192, 1n, 1n, { algorithm: 'barrett' }), 'INVALID_PARAMETER', /"sbmm"/);
    expect(() => one.add(1n, 2n)).toThrow(TypeError);
  });
});

test.each(ALGORITHMS)('a trace of %s holds every counted product, on words alone', (algorithm) => {
  const { result, steps } = trace((onStep) => rns.multiply(params192, -5n, -7n, { algorithm, compress: true, onStep }));
  const operations = steps.flatMap((step) => step.operations);
  const { emm, gmm, compressEmm, compressGmm } = result.cost;
  expect(operations.filter(({ kind }) => kind === 'product')).toHaveLength(emm + gmm + compressEmm + compressGmm);
  const { baseA, baseB } = algorithm === 'sbmm' ? params192 : params192.montgomery;
  const moduli = { a: baseA, b: baseB, gamma: [params192.gamma] };
  expect(operations.filter(({ base, index, value }) => BigInt(value) >= moduli[base][index])).toEqual([]);
});

describe('scalar multiplication', () => {
  const { b, generator, base_multiples } = curves.rns192_weierstrass;
  const curve = { a: -3n, b: BigInt(b) };
  const multiple = (params, scalar, options) =>
    rns.scalarMultiply(params, curve, scalar, BigInt(generator.x), options).x;

  test.each(ALGORITHMS)('%s gives the known multiples', (algorithm) => {
    // The scalars 1, 2, the order less 1, the order, and a random one.
    for (const { scalar, result } of base_multiples.filter((_, i) => [0, 1, 4, 5, 7].includes(i))) {
      expect(multiple(params192, BigInt(scalar), { algorithm })).toBe(result && BigInt(result.x));
    }
    expect(multiple(params192, 0n, { algorithm })).toBeNull();
  });

  test('a larger extra modulus allows lazy reduction', () => {
    const { scalar, result } = base_multiples[6];
    expect(multiple({ ...params192, gamma: 4096n }, BigInt(scalar))).toBe(BigInt(result.x));
  });

  test("the paper's seven compressions need a wide extra modulus", () => {
    const params = rns.findParameters({ n: 6, w: 32, gamma: 2n ** 16n });
    expect(multiple(params, 12345n, { compress: 'paper' })).toBe(multiple(params, 12345n, { algorithm: 'montgomery' }));
    expectError(
      () => multiple({ ...params, gamma: 4096n }, 3n, { compress: 'paper' }),
      'LIMIT_EXCEEDED',
      /raise gamma/,
    );
  });

  test('bad input is refused', () => {
    expectError(() => multiple(params192, -1n), 'INVALID_PARAMETER', /negative/);
    expectError(() => multiple(params192, 2n ** 5000n), 'LIMIT_EXCEEDED', /4096/);
    expectError(() => rns.scalarMultiply(params192, { a: -3n, b: 2n }, 1n, 4n), 'INVALID_PARAMETER', /singular/);
  });
});
