/** Every operation of a field against bigint. The checked builds run the same. */
import { expect } from 'vitest';
import { fromLittleEndian, littleEndian, seededBytes } from '../support/bytes.ts';
import { checkFormulas } from './formulas.ts';
import { checkProducts, checkTransforms, checkValues } from './polynomials.ts';
import { edges, mod, power, seededBelow } from './support.ts';

const BINARY = { add: (x, y) => x + y, sub: (x, y) => x - y, mul: (x, y) => x * y };
const UNARY = { neg: (x) => -x, sqr: (x) => x * x };

export function checkElements(field) {
  const p = field.modulus;
  const random = seededBelow('elements', p);
  const values = [...edges(p), random(), random(), random()];
  for (const x of values) {
    const a = field.element(x);
    expect(a.toBytes()).toEqual(littleEndian(x, field.byteLength));
    expect(field.element(a.toBytes()).toBigInt()).toBe(x);
    expect(field.element(x - 5n * p).equals(a)).toBe(true);
    expect([a.isZero(), a.sub(a).isZero(), a.add(a.neg()).isZero()]).toEqual([x === 0n, true, true]);
    if (x !== 0n) expect((a.inv().toBigInt() * x) % p).toBe(1n % p);
    for (const [name, model] of Object.entries(UNARY)) expect(a[name]().toBigInt()).toBe(mod(model(x), p));

    const others = values.map((y) => field.element(y));
    for (const [name, model] of Object.entries(BINARY)) {
      expect(others.map((b) => a[name](b).toBigInt())).toEqual(values.map((y) => mod(model(x, y), p)));
    }
    expect(others.map((b) => a.equals(b))).toEqual(values.map((y) => x === y));
    const chosen = [0, 1, false, true].map((choice) => a.select(others[4], choice).toBigInt());
    expect(chosen).toEqual([x, values[4], x, values[4]]);
  }
  expect([field.zero.toBigInt(), field.one.toBigInt()]).toEqual([0n, 1n]);
}

export function checkReduction({ modulus, byteLength, reduce }) {
  const random = seededBytes('reduction');
  for (const length of [0, 1, byteLength - 1, byteLength, byteLength + 1, 2 * byteLength, 2 * byteLength + 32]) {
    for (const bytes of [random(length), new Uint8Array(length).fill(0xff)]) {
      expect(reduce(bytes).toBigInt()).toBe(length === 0 ? 0n : fromLittleEndian(bytes) % modulus);
    }
  }
}

export function checkPowersAndRoots(field) {
  const p = field.modulus;
  const random = seededBelow('powers', p);
  for (const x of [0n, random()]) {
    for (const exponent of [0n, 1n, 65537n, p - 1n, random(), 3n * p + 5n]) {
      expect(field.element(x).pow(exponent).toBigInt()).toBe(power(x, exponent, p));
    }
  }

  let nonResidue = 2n;
  while (power(nonResidue, p / 2n, p) === 1n) nonResidue++;
  for (const x of [0n, 1n, random(), random(), random()]) {
    const root = field.element(x * x).sqrt();
    expect(root.toBigInt()).toBe(x % 2n === 0n ? x : p - x);
    if (x !== 0n) expect(field.element(x * x * nonResidue).sqrt()).toBeNull();
  }
}

export function checkVectors(field, lengths = [0, 1, 2, 3, 131]) {
  const p = field.modulus;
  const random = seededBelow('vectors', p);
  const total = (values) => values.reduce((sum, value) => (sum + value) % p, 0n);
  for (const length of lengths) {
    const xs = Array.from({ length }, (_, i) => (i % 3 === 1 ? edges(p)[((i - 1) / 3) % 11] : random()));
    const ys = xs.map(() => random());
    const scalar = random();
    const [u, v] = [field.vector(xs), field.vector(field.vector(ys).toBytes())];

    expect([u.length, v.toBigInts()]).toEqual([length, ys]);
    for (const [name, model] of Object.entries(BINARY)) {
      expect(u[name](v).toBigInts()).toEqual(xs.map((x, i) => mod(model(x, ys[i]), p)));
      expect(u[name](field.element(scalar)).toBigInts()).toEqual(xs.map((x) => mod(model(x, scalar), p)));
    }
    for (const [name, model] of Object.entries(UNARY)) {
      expect(u[name]().toBigInts()).toEqual(xs.map((x) => mod(model(x), p)));
    }
    const inverses = u.inv().toBigInts();
    expect(inverses.map((inverse, i) => (xs[i] === 0n ? inverse : (inverse * xs[i]) % p))).toEqual(
      xs.map((x) => (x === 0n ? 0n : 1n)),
    );
    expect(u.pow(0x2f3c0001n).toBigInts()).toEqual(xs.map((x) => power(x, 0x2f3c0001n, p)));
    expect(u.sum().toBigInt()).toBe(total(xs));
    expect(v.product().toBigInt()).toBe(ys.reduce((product, y) => (product * y) % p, 1n));
    expect(u.dot(v).toBigInt()).toBe(total(xs.map((x, i) => x * ys[i])));
    for (const index of [0, -1, 1.9, Number.NaN, length, -length, -length - 1, Number.POSITIVE_INFINITY]) {
      expect(u.at(index)?.toBigInt()).toBe(xs.at(index));
    }
  }
}

/** Each method beside an array's. */
export function checkRearranging(field) {
  const p = field.modulus;
  const xs = Array.from({ length: 200 }, seededBelow('rearranging', p));
  const u = field.vector(xs.map((x, i) => (i % 3 === 0 ? field.element(x) : x)));
  expect(field.vector([...u]).toBigInts()).toEqual(xs);
  const ends = [undefined, 0, 7, -3, 2.5, 999, -999, Number.NaN, Number.POSITIVE_INFINITY];
  for (const start of ends)
    for (const end of ends) expect(u.slice(start, end).toBigInts()).toEqual(xs.slice(start, end));
  for (const index of [0, 199, -1, -200, 1.5]) {
    const other = (xs.at(index) + 1n) % p;
    const changed = u.with(index, field.element(other));
    expect(changed.toBigInts()).toEqual(xs.with(index, other));
    expect([u.equals(changed), changed.equals(u.add(changed).sub(u))]).toEqual([false, true]);
  }
  expect([u.equals(u.slice(0, -1)), u.slice(0, 0).equals(field.vector([]))]).toEqual([false, true]);
  expect(u.concat(field.one, u.slice(0, 0), u).toBigInts()).toEqual([...xs, 1n, ...xs]);
  for (const indices of [[], [199, 0, 0, 7], Uint8Array.from(xs.keys()).reverse()]) {
    expect(u.gather(indices).toBigInts()).toEqual(Array.from(indices, (index) => xs[index]));
  }
  expect(u.toBigInts()).toEqual(xs);
}

/** Values stay in limb form throughout. Runs of one operation are what would let a limb grow. */
export function checkChains(field) {
  const p = field.modulus;
  const pick = seededBelow('chains', 1n << 32n);
  const names = [...Object.keys(BINARY), ...Object.keys(UNARY)];
  const values = [p - 1n, p / 2n, p / 3n];
  const elements = values.map((value) => field.element(value));
  for (let run = 0; run < 60; run++) {
    const name = names[Number(pick()) % names.length];
    const [target, source] = [Number(pick()) % 3, Number(pick()) % 3];
    if (name === 'sub' && target === source) continue;
    for (let step = run % 4 === 0 ? 80 : 1; step > 0; step--) {
      elements[target] = elements[target][name](elements[source]);
      values[target] = mod((BINARY[name] ?? UNARY[name])(values[target], values[source]), p);
    }
  }
  expect(elements.map((element) => element.toBigInt())).toEqual(values);
}

export function checkField(field) {
  for (const check of [checkElements, checkReduction, checkPowersAndRoots, checkVectors, checkRearranging, checkChains])
    check(field);
  for (const check of [checkFormulas, checkTransforms, checkProducts, checkValues]) check(field);
}

/** Sizes at which limbs, words and bytes begin or end, and primes whose p - 1 has many factors of two. */
export const PRIMES = {
  three: 3n,
  'a full byte': 251n,
  Fermat: 65537n,
  'a full word': 2n ** 32n - 5n,
  Goldilocks: 2n ** 64n - 2n ** 32n + 1n,
  'the largest of two limbs': 2n ** 82n - 57n,
  'P-224': 2n ** 224n - 2n ** 96n + 1n,
  Stark: 2n ** 251n + 17n * 2n ** 192n + 1n,
  'P-256': 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
  BN254: 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001n,
  'P-384': 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
  'a 1024-bit Proth prime': 16775583n * 2n ** 1000n + 1n,
  'the largest': 2n ** 1024n - 105n,
};

/** Beyond Table 4: the smallest, single precision, three short digits, and the widest limbs. */
export const OTHER_GRPS = [
  { limbs: 3, l: 3, c: 1 },
  { limbs: 11, l: 22, c: 11 },
  { limbs: 23, l: 17, c: 67 },
  { limbs: 3, l: 12, c: 131067 },
  { limbs: 5, l: 23, c: 274877906924 },
  { limbs: 13, l: 14, c: 524098 },
  { limbs: 19, l: 19, c: 67108781 },
  { limbs: 23, l: 23, c: 68719476104 },
];
