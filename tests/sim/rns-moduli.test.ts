import { p256 } from '@noble/curves/nist.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rns } from '../../ts/sim/index.ts';
import { expectError, mod, SEED } from './support.ts';

const P = p256.Point.Fp.ORDER;
const bases = rns.findBases({ P, w: 33 });

describe('Montgomery multiplication modulo a number of your own', () => {
  test('any odd modulus, prime or not, agrees with bigint', () => {
    // The last is a multiple of the moduli that 16-bit bases would otherwise take.
    const awkward = fc.constantFrom(3n, 9n, 2n ** 64n - 1n, 2n ** 64n + 1n, 65535n * 65533n * 65531n);
    const moduli = fc.oneof(
      awkward,
      fc.bigInt(1n, 2n ** 300n).map((half) => 2n * half + 1n),
    );
    const check = (modulus, w, seed, x, y) => {
      const params = structuredClone(rns.findBases({ P: modulus, w, seed }));
      for (const [a, b] of [
        [x, y],
        [-1n, -1n],
      ]) {
        expect(rns.multiply(params, a, b, { algorithm: 'montgomery' }).value).toBe(mod(a * b, modulus));
      }
    };
    const [widths, seeds] = [fc.integer({ min: 16, max: 64 }), fc.option(fc.nat(), { nil: undefined })];
    fc.assert(fc.property(moduli, widths, seeds, fc.bigInt(), fc.bigInt(), check), { seed: SEED, numRuns: 100 });
  });

  test('P-256 takes eight moduli of 33 bits, and its ladder agrees with noble', () => {
    expect(bases.n).toBe(8);
    const { a, b, Gx } = p256.Point.CURVE();
    const scalar = 3n ** 160n;
    expect(rns.scalarMultiply(bases, { a, b }, scalar, Gx).x).toBe(p256.Point.BASE.multiply(scalar).x);
  });

  test('the seed decides the bases', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => rns.findBases({ P, w: 33, seed }));
    expect(again).toEqual(first);
    expect(other.baseA).not.toEqual(first.baseA);
  });

  test('bad input is refused', () => {
    expectError(() => rns.findBases({ P: 10n, w: 16 }), 'INVALID_PARAMETER', /odd/);
    expectError(() => rns.findBases({ P: 1n, w: 16 }), 'INVALID_PARAMETER', /below 3/);
    expectError(() => rns.findBases({ P: 2n ** 8192n + 1n, w: 64 }), 'LIMIT_EXCEEDED', /8192/);
    expect(() => rns.findBases({ P: 7, w: 16 })).toThrow(TypeError);
    const composite = rns.findBases({ P: 15n, w: 16 });
    expectError(() => rns.scalarMultiply(composite, { a: 1n, b: 1n }, 2n, 0n), 'INVALID_PARAMETER', /composite/);
  });
});

describe('parameters that do not belong together', () => {
  const params = rns.findParameters({ n: 12, w: 16 });
  const refused = (run, message) => expectError(run, 'INVALID_PARAMETER', message);

  test.each([
    ['multiply', (given) => rns.multiply(given, 2n, 3n, { algorithm: 'montgomery' })],
    ['createField', (given) => rns.createField(given)],
    ['scalarMultiply', (given) => rns.scalarMultiply(given, { a: -3n, b: 836n }, 2n, 4n)],
    ['toVerilog', (given) => rns.toVerilog(given)],
    ['createParameters', (given) => rns.createParameters(given)],
  ])('are refused by %s', (_, run) => {
    const montgomery = { ...params.montgomery, baseA: params.montgomery.baseB };
    for (const change of [{ P }, { Ma: 7n }, { n: 10 }, { truncationBits: 3 }, { montgomery }]) {
      refused(() => run({ ...params, ...change }), new RegExp(`^params.${Object.keys(change)} does not belong`));
    }
  });

  test("Montgomery's bases must suit their P, and serve no other algorithm", () => {
    refused(() => rns.multiply({ ...bases, P: P * P }, 2n, 3n), /too small for P/);
    refused(() => rns.multiply({ ...bases, P: bases.baseB[2] }, 2n, 3n), /shares a factor/);
    refused(() => rns.multiply({ ...bases, gamma: 64n }, 2n, 3n), /params.gamma/);
    refused(() => rns.multiply(bases, 2n, 3n, { algorithm: 'sbmm' }), /prime of its own form/);
    expect(rns.multiply({ ...bases, P: 101n }, 20n, 30n).value).toBe(600n % 101n);
  });

  test('a search takes an earlier result whole, but no P of your own', () => {
    expect(rns.findParameters({ ...params, seed: 2 })).toEqual(rns.findParameters({ n: 12, w: 16, seed: 2 }));
    refused(() => rns.findParameters({ n: 12, w: 16, P }), /findBases/);
    refused(() => rns.findParameters({ ...params, P }), /findBases/);
  });
});
