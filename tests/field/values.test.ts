/** Values as a user's tests, logs and bundles meet them. The last tests need `npm run build`. */
import assert from 'node:assert';
import { inspect } from 'node:util';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bundle } from '../../scripts/bundle.ts';
import { f221, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { inFreshProcess } from '../support/process.ts';
import { PRIMES } from './properties.ts';
import { failure, TABLE_4 } from './support.ts';

afterEach(() => vi.unstubAllGlobals());

const COMPARISONS = {
  deepStrictEqual: assert.deepStrictEqual,
  deepEqual: assert.deepEqual,
  toEqual: (a, b) => expect(a).toEqual(b),
  toStrictEqual: (a, b) => expect(a).toStrictEqual(b),
};

describe.each(Object.entries(COMPARISONS))('%s', (_, compare) => {
  test.each([f25519, primeField(PRIMES.BN254), grpField(TABLE_4[7])])('in a field of $byteLength bytes', (field) => {
    const { element, vector, zero, one } = field;
    const big = element(field.modulus / 3n);
    compare(big.mul(big.inv()), one);
    compare(big.add(big.neg()), zero.neg());
    compare({ nested: [vector([big, big]).pow(field.modulus)] }, { nested: [vector([big, big])] });
    for (const [a, b] of [
      [one, element(2n)],
      [one, f221.one],
      [one, vector([1n])],
      [vector([1n, 2n]), vector([1n, 3n])],
      [vector([1n]), vector([1n, 0n])],
      [vector([]), f221.vector([])],
    ]) {
      expect(() => compare(a, b)).toThrow();
    }
  });
});

test('printing, serialising and cloning show the value', () => {
  const [a, u] = [f25519.element(42n), f25519.vector([1n, 2n])];
  expect(inspect([a, u])).toBe('[ FieldElement(42), FieldVector(1, 2) ]');
  expect(inspect(f25519.vector(Array(103).fill(7n)))).toBe(`FieldVector(${'7, '.repeat(100)}and 3 more)`);
  expect(`${a} ${u}`).toBe('42 1,2');
  expect(JSON.stringify([a, u])).toBe('["42",["1","2"]]');
  const { modulus } = f25519;
  expect(structuredClone([a, u])).toEqual([
    { modulus, value: 42n },
    { modulus, value: [1n, 2n] },
  ]);
  expect(Array.from(u, (element) => element.toBigInt())).toEqual([1n, 2n]);
});

test('an error shows no value', () => {
  expect(failure(() => f25519.element(f25519.element(123456n)))).toMatch(/not FieldElement$/);
});

describe('random elements', () => {
  test('drop spare bits, and draw again in place of numbers that are too large', () => {
    let next = 0;
    vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.map(() => next++) });
    // Every byte has come up 20 times, and so each element 40.
    const values = primeField(67n)
      .randomVector(67 * 40)
      .toBigInts();
    const counts = Array(67).fill(0);
    for (const value of values) counts[value]++;
    expect(counts).toEqual(Array(67).fill(40));
  });

  test.each([f25519, primeField(2n ** 127n + 29n), grpField(TABLE_4[7])])(
    'fill a field of $byteLength bytes',
    (field) => {
      const values = [field.random(), ...field.randomVector(3000)].map((element) => element.toBigInt());
      expect(new Set(values).size).toBe(3001);
      expect(new Set(values.map((value) => (16n * value) / field.modulus)).size).toBe(16);
      expect(field.randomVector(0).length).toBe(0);
    },
  );

  test('need the platform', () => {
    vi.stubGlobal('crypto', undefined);
    expect(failure(f25519.random)).toMatch(/^UNSUPPORTED_RUNTIME: this runtime lacks crypto.getRandomValues/);
  });
});

test('values and fields cross between the ESM and CommonJS builds', () => {
  const script = `
    import { createRequire } from 'node:module';
    import * as esm from 'curvelane/field';
    import { montgomery } from 'curvelane/montgomery';
    const cjs = createRequire(process.cwd() + '/')('curvelane/field');
    const [own, other] = [esm, cjs].map((lib) => lib.primeField(97n));
    const [a, b, u, v] = [own.element(5n), other.element(7n), own.vector([1n, 2n]), other.vector([3n, 4n])];
    const curveOn = (field) => montgomery({ field, A: 6n, baseU: 9n, cofactor: 4, scalarBits: 255 });
    const [first, second] = [esm, cjs].map((lib) => curveOn(lib.f25519).getPublicKey(new Uint8Array(32)).join());
    let refusal;
    try { a.add(cjs.f221.one); } catch (error) { refusal = error.code; }
    const results = [a.mul(b), b.sub(a), u.add(v), v.mul(a), u.concat(v, b), own.vector([b]), u.evaluate(v)];
    const compiled = own.compile((x, y) => b.mul(x).add(b).add(y))(v, b);
    console.log(JSON.stringify([esm.f25519 !== cjs.f25519, results.map(String), compiled, first === second, refusal]));`;
  const results = ['35', '2', '4,6', '15,20', '1,2,3,4,7', '7', '7,9'];
  expect(inFreshProcess(script)).toEqual([true, results, ['35', '42'], true, 'INVALID_PARAMETER']);
});

test('a formula compiles where no code may be made from strings', () => {
  const script = `
    import { f25519 } from 'curvelane/field';
    console.log(JSON.stringify(f25519.compile((x) => x.sqr())(f25519.element(3n))));`;
  expect(inFreshProcess(script, ['--disallow-code-generation-from-strings'])).toBe('9');
});

test('an app that imports only primeField takes at most 30,000 bytes gzipped, which leaves no room for another field', async () => {
  const { gzipped } = await bundle('primeField', 'curvelane/field');
  expect(gzipped).toBeLessThanOrEqual(30_000);
});
