import { checkPrimeSync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rns } from '../../ts/sim/index.ts';
import { expectError, product, SEED, trace } from './support.ts';

describe('bases and their extension', () => {
  const moduli = rns.createBase({ n: 12, w: 16 });
  const [from, to] = [moduli.slice(0, 6), moduli.slice(6)];
  const M = product(from);
  const values = fc.oneof(fc.bigInt(0n, M - 1n), fc.bigInt(0n, 1000n));
  const extended = (x, options) => rns.extend(rns.toResidues(x, from), from, to, options).residues;
  const residues = (x) => to.map((modulus) => x % modulus);
  const holds = (check) => fc.assert(fc.property(values, check), { seed: SEED });

  test('conversion goes both ways', () => holds((x) => rns.fromResidues(rns.toResidues(x, from), from) === x));

  test('mixed radix is exact', () => holds((x) => void expect(extended(x, { method: 'exact' })).toEqual(residues(x))));

  test('Kawamura gives x or x + M', () =>
    holds((x) => void expect([x, x + M].map(residues)).toContainEqual(extended(x))));

  test('with offset 1/2 it is exact below M / 2', () =>
    holds((x) => void expect(extended(x / 2n, { offset: 0.5 })).toEqual(residues(x / 2n))));

  test('too few Cox bits spoil it', () => {
    expect(extended(M / 1000n, { offset: 0.5, truncationBits: 1 })).not.toEqual(residues(M / 1000n));
  });

  test('it costs n^2 + n products', () => {
    const { result, steps } = trace((onStep) => rns.extend(rns.toResidues(5n, from), from, to, { onStep }));
    expect(result.cost.emm).toBe(42);
    expect(steps.at(-1).operations.map(({ value }) => BigInt(value))).toEqual(result.residues);
  });

  test('bad input is refused', () => {
    expectError(() => rns.toResidues(1n, [9n, 15n]), 'INVALID_PARAMETER', /entry 1 shares a factor/);
    expectError(() => rns.toResidues(M, from), 'INVALID_PARAMETER', /add moduli/);
    expectError(() => rns.fromResidues([1n], from), 'INVALID_LENGTH', /exactly 6/);
    expectError(() => rns.fromResidues([7n], [7n]), 'INVALID_PARAMETER', /residues\[0\]/);
    expectError(() => rns.createBase({ n: 100, w: 8 }), 'INVALID_PARAMETER', /raise w/);
    expectError(() => rns.extend([1n, 1n], [3n, 5n], [7n]), 'INVALID_PARAMETER', /'exact'/);
    expect(() => rns.toResidues(1, from)).toThrow(TypeError);
  });
});

describe('the search for primes', () => {
  test.each([
    [2, 8],
    [16, 10],
    [10, 16],
    [32, 16],
    [18, 29],
    [10, 64],
  ])('n = %i, w = %i', (n, w) => {
    const params = rns.findParameters({ n, w, seed: SEED });
    expect(params.P).toBe(product(params.baseA) ** 2n - 2n);
    expect(params.P.toString(2)).toHaveLength(n * w);
    expect(checkPrimeSync(params.P)).toBe(true);
    expect([params.baseA.length, params.baseB.length, params.montgomery.baseB.length]).toEqual([n / 2, n / 2, n]);
    for (const algorithm of ['sbmm', 'montgomery']) {
      expect(rns.multiply(structuredClone(params), -1n, -2n, { algorithm, compress: true }).value).toBe(2n);
    }
  });

  test('the seed decides the result', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => rns.findParameters({ n: 12, w: 32, seed }));
    expect(again).toEqual(first);
    expect(other.P).not.toBe(first.P);
  });

  test('it ends, reports progress and never repeats a prime', () => {
    let last: unknown;
    const onProgress = (progress) => {
      last = progress;
    };
    const primes = [...rns.search({ n: 4, w: 8, maxCandidates: 500, onProgress })].map(({ P }) => P);
    expect(new Set(primes).size).toBe(primes.length);
    expect(last).toEqual({ tested: 500, total: 500, found: primes.length });
  });

  test('it can be cancelled', () => {
    const controller = new AbortController();
    const primes = rns.search({ n: 12, w: 16, signal: controller.signal });
    primes.next();
    controller.abort(new Error('enough'));
    expect(() => primes.next()).toThrow('enough');
  });

  test('impossible parameters are refused before the search starts', () => {
    expectError(() => rns.search({ n: 11, w: 16 }), 'INVALID_PARAMETER', /use 10 or 12/);
    expectError(() => rns.search({ n: 40, w: 8 }), 'INVALID_PARAMETER', /too few coprime moduli.*raise w/);
    expectError(() => rns.search({ n: 1e9, w: 16 }), 'LIMIT_EXCEEDED', /n is/);
    expectError(() => rns.search({ n: 128, w: 64 }), 'LIMIT_EXCEEDED', /2176/);
    expectError(() => rns.search({ n: 12, w: 16, gamma: 63n }), 'INVALID_PARAMETER', /power of two/);
    expectError(() => rns.findParameters({ n: 16, w: 32, maxCandidates: 1 }), 'INVALID_PARAMETER', /no prime/);
    expect(() => rns.search({ n: '12', w: 16 })).toThrow(TypeError);
  });

  test('bases of your own are checked, even after good ones', () => {
    const params = rns.findParameters({ n: 12, w: 16 });
    const refused = (change, message) =>
      expectError(() => rns.multiply({ ...params, ...change }, 1n, 1n), 'INVALID_PARAMETER', message);
    expect(rns.multiply(params, 2n, 3n).value).toBe(6n);
    refused({ baseB: params.baseA }, /shares a factor/);
    refused({ baseA: params.baseB, baseB: params.baseA }, /prime/);
    refused({ baseB: params.baseB.slice(1) }, /differ in length/);
    refused({ w: 17 }, /17 bits/);
  });
});
