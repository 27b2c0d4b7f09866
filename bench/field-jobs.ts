/** Whole jobs on `curvelane/field`, each beside what its user would otherwise run. Every answer is checked first. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { FFT, rootsOfUnity } from '@noble/curves/abstract/fft.js';
import { Field as nobleField } from '@noble/curves/abstract/modular.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { poseidon2 } from 'poseidon-lite/poseidon2';
import { allExamples, writeModule } from '../scripts/examples.ts';
import type { FieldElement, FieldVector } from '../ts/field/index.ts';
import { indices, mod, power } from '../ts/internal/integers.ts';
import { figure, ratio, type Table } from './markdown.ts';
import { type Contender, measure } from './measure.ts';

/** The built package, as the manual's examples have it. tsx would add a call to the making of every closure. */
const BUILT: string = 'curvelane/field';
export const library: typeof import('../ts/field/index.ts') = await import(BUILT);
const { f25519, primeField } = library;

const BN254_SCALARS = 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001n;

const LENGTH = 4096;
const ROUNDS = { rounds: 15, roundTime: 10, warmUpTime: 250 };

/** Numbers of full size, the same in every run. */
export function samples(p: bigint, count: number, seed: bigint): bigint[] {
  let value = power(seed, 1001n, p);
  return Array.from({ length: count }, () => {
    value = (value * value + seed) % p;
    return value;
  });
}

interface Job {
  name: string;
  peer: string;
  ours(): unknown;
  theirs(): unknown;
  /** True when `theirs` returns a promise. */
  async?: boolean;
}

/** What an example of docs/fields.md exports, so that the code that is timed is the code that is shown. */
function example<Exports>(title: string): Promise<Exports> {
  const found = allExamples().find(({ page, heading }) => page === 'docs/fields.md' && heading === title);
  if (!found) throw new Error(`docs/fields.md has no example under the heading "${title}"`);
  return import(pathToFileURL(writeModule(found, 'bench')).href);
}

/** The part of ffjavascript that is used. Elements are bytes in its Montgomery form. */
interface ForeignField {
  w: Uint8Array[];
  e(value: bigint): Uint8Array;
  toObject(element: Uint8Array): bigint;
  fft(elements: Uint8Array): Promise<Uint8Array>;
}

async function transforms(): Promise<Job[]> {
  const p = BN254_SCALARS;
  const field = primeField(p);
  const values = samples(p, LENGTH, 3n);
  const vector = field.vector(values);

  const singleThread = true;
  const { Fr }: { Fr: ForeignField } = await createRequire(import.meta.url)('ffjavascript').getCurveFromName(
    'bn128',
    singleThread,
  );
  const elements = new Uint8Array(Buffer.concat(values.map((value) => Fr.e(value))));
  const root = field.element(Fr.toObject(Fr.w[Math.log2(LENGTH)]));
  const transformed = await Fr.fft(elements);
  const read = indices(LENGTH).map((i) => Fr.toObject(transformed.subarray(32 * i, 32 * (i + 1))));
  assert.deepEqual(vector.ntt(root).toBigInts(), read);

  const noble = FFT(rootsOfUnity(nobleField(p)), nobleField(p));
  const ours = (): bigint[] => field.vector(values).ntt().toBigInts();
  assert.deepEqual(ours(), noble.direct(values));
  return [
    {
      name: 'NTT of 4,096 elements',
      peer: 'ffjavascript, one thread',
      ours: () => vector.ntt(root),
      theirs: () => Fr.fft(elements),
      async: true,
    },
    { name: 'The same, bigints to bigints', peer: 'noble', ours, theirs: () => noble.direct(values) },
  ];
}

/** From bigints to bigints, as the peer works. */
async function hashes(): Promise<Job[]> {
  type Hash = <Value>(x: Value, y: Value) => Value;
  const { poseidon } = await example<{ poseidon(inputs: number, partial: number): Hash }>('Poseidon');
  const { element, vector } = primeField(BN254_SCALARS);
  const hash = poseidon(2, 57);
  const [xs, ys] = [3n, 5n].map((seed) => samples(BN254_SCALARS, 256, seed));
  const jobs = [
    {
      name: 'Poseidon of two inputs',
      ours: () => hash(element(xs[0]), element(ys[0])).toBigInt(),
      theirs: () => poseidon2([xs[0], ys[0]]),
    },
    {
      name: '256 such hashes',
      ours: () => hash(vector(xs), vector(ys)).toBigInts(),
      theirs: () => xs.map((x, i) => poseidon2([x, ys[i]])),
    },
  ];
  for (const { ours, theirs } of jobs) assert.deepEqual(ours(), theirs());
  return jobs.map((job) => ({ ...job, peer: 'poseidon-lite' }));
}

interface Sharing {
  split(secret: FieldElement, points: FieldVector): FieldVector;
  recover(points: FieldVector, shares: FieldVector): FieldElement;
}

/** The peer is the manual's method on bigints. It gains from small points, where constant time cannot. */
async function sharing(): Promise<Job> {
  const { shamir } = await example<{ shamir(threshold: number): Sharing }>("Shamir's secret sharing");
  const { split, recover } = shamir(67);
  const p = BN254_SCALARS;
  const field = primeField(p);
  const noble = nobleField(p);
  const [secret] = samples(p, 1, 3n);
  const xs = indices(100).map((i) => BigInt(i + 1));
  const chosen = indices(100).filter((i) => i % 3 !== 1);

  function ours(): bigint {
    const points = field.vector(xs);
    const shares = split(field.element(secret), points);
    return recover(points.gather(chosen), shares.gather(chosen)).toBigInt();
  }

  function theirs(): bigint {
    const hex = randomBytes(40 * (chosen.length - 1)).toString('hex');
    const coefficients = [
      secret,
      ...indices(chosen.length - 1).map((i) => BigInt(`0x${hex.slice(80 * i, 80 * i + 80)}`) % p),
    ];
    const shares = xs.map((x) => coefficients.reduceRight((value, term) => (value * x + term) % p, 0n));
    const denominators = chosen.map((i) =>
      mod(
        chosen.reduce((product, j) => (j === i ? product : (product * (xs[j] - xs[i])) % p), xs[i]),
        p,
      ),
    );
    const sum = noble.invertBatch(denominators).reduce((total, weight, k) => total + weight * shares[chosen[k]], 0n);
    return chosen.reduce((product, i) => (product * xs[i]) % p, sum);
  }

  assert.deepEqual([ours(), theirs(), chosen.length], [secret, secret, 67]);
  return { name: 'Shamir, 67 of 100', peer: 'bigint', ours, theirs };
}

type Arithmetic<T> = Record<'add' | 'sub' | 'mul', (a: T, b: T) => T> & { sqr(a: T): T };

/** 2P + Q on a = -1, by Hisil, Wong, Carter and Dawson. P is (X, Y, Z), and Q is (y - x, y + x, 2dxy). */
function doubleAndAdd<T>({ add, sub, mul, sqr }: Arithmetic<T>, [X, Y, Z]: T[], [minus, plus, t2d]: T[]): T[] {
  const [A, B, ZZ] = [sqr(X), sqr(Y), sqr(Z)];
  const H = add(A, B);
  const G = sub(A, B);
  const E = sub(H, sqr(add(X, Y)));
  const F = add(add(ZZ, ZZ), G);
  const [x, y, z, t] = [mul(E, F), mul(G, H), mul(F, G), mul(E, H)];

  const [a, b, c, d] = [mul(sub(y, x), minus), mul(add(y, x), plus), mul(t, t2d), add(z, z)];
  const [e, f, g, h] = [sub(b, a), sub(d, c), add(d, c), add(b, a)];
  return [mul(e, f), mul(g, h), mul(f, g)];
}

/** One doubling and one addition for each bit, which adds the point or the identity. Ours takes so many bits in a call. */
function edwards(bitsInCall: number): Job {
  const { Point } = ed25519;
  const { p, d, n } = Point.CURVE();
  const [scalar] = samples(n, 1, 3n);
  const bits = [...scalar.toString(2).padStart(256, '0')].map(Number);
  const base = Point.BASE.multiply(5n);
  const { x, y } = base.toAffine();
  const entries = [[1n, 1n, 0n], [y - x, y + x, 2n * d * x * y].map((value) => mod(value, p))];

  const noble = nobleField(p);
  const onNoble: Arithmetic<bigint> = {
    add: (a, b) => noble.add(a, b),
    sub: (a, b) => noble.sub(a, b),
    mul: (a, b) => noble.mul(a, b),
    sqr: (a) => noble.sqr(a),
  };
  function theirs(): bigint[] {
    const [X, Y, Z] = bits.reduce<bigint[]>((sum, bit) => doubleAndAdd(onNoble, sum, entries[bit]), [0n, 1n, 1n]);
    const scale = noble.inv(Z);
    return [noble.mul(X, scale), noble.mul(Y, scale)];
  }

  const { zero, one } = f25519;
  const onOurs: Arithmetic<FieldElement> = {
    add: (a, b) => a.add(b),
    sub: (a, b) => a.sub(b),
    mul: (a, b) => a.mul(b),
    sqr: (a) => a.sqr(),
  };
  /** The sum so far, the point, and the bits. */
  function formula(...operands: FieldElement[]): FieldElement[] {
    return operands.slice(6).reduce(
      (sum, bit) => {
        const skips = bit.isZero();
        const entry = [one, one, zero].map((identity, i) => operands[3 + i].select(identity, skips));
        return doubleAndAdd(onOurs, sum, entry);
      },
      operands.slice(0, 3),
    );
  }
  const steps = f25519.compile(Object.defineProperty(formula, 'length', { value: 6 + bitsInCall }));
  function ours(): bigint[] {
    const point = entries[1].map(f25519.element);
    const choices = bits.map((bit) => [zero, one][bit]);
    let sum = [zero, one, one];
    for (let at = 0; at < bits.length; at += bitsInCall)
      sum = steps(...sum, ...point, ...choices.slice(at, at + bitsInCall));
    const [X, Y, Z] = sum;
    const scale = Z.inv();
    return [X.mul(scale).toBigInt(), Y.mul(scale).toBigInt()];
  }

  const expected = base.multiply(scalar).toAffine();
  for (const run of [ours, theirs]) assert.deepEqual(run(), [expected.x, expected.y]);
  const name = `Edwards multiplication, ${bits.length / bitsInCall} calls`;
  return { name, peer: 'noble', ours, theirs };
}

export const time = (microseconds = Number.NaN): string =>
  microseconds < 1 ? `${figure(1000 * microseconds)} ns` : `${figure(microseconds)} µs`;

export async function raceJobs(): Promise<Table> {
  const jobs = [...(await transforms()), ...(await hashes()), await sharing(), ...[16, 1].map(edwards)];
  const rows = [['Job', 'curvelane', 'Peer', 'Its time', 'Speed-up']];
  for (const { name, peer, ours, theirs, async } of jobs) {
    const contenders: Contender[] = [
      { name: 'ours', run: ours },
      { name: 'theirs', run: theirs, async },
    ];
    const [own, other] = (await measure(contenders, ROUNDS)).values();
    rows.push([name, time(own), peer, time(other), ratio(other / own)]);
  }
  return rows;
}

/** The time for each element of a transform, as it outgrows the module's memory and then the caches. */
export async function raceLengths(): Promise<Table> {
  const field = primeField(BN254_SCALARS);
  const sizes = [12, 16, 20];
  const contenders = sizes.map((bits): Contender => {
    const vector = field.randomVector(2 ** bits);
    assert.deepEqual(
      vector.ntt().at(-3),
      vector.evaluate(
        field
          .rootOfUnity(2 ** bits)
          .inv()
          .pow(3n),
      ),
    );
    // Samples of one length meet the same share of a busy machine's interruptions.
    const repeats = indices(2 ** (20 - bits));
    const run = (): void => {
      for (const _ of repeats) vector.ntt();
    };
    return { name: `2^${bits}`, run, operations: 2 ** 20 };
  });
  const times = [...(await measure(contenders, { ...ROUNDS, rounds: 5 }))];
  return [
    ['NTT on BN254', 'For each element', 'To 2^12'],
    ...times.map(([name, each]) => [name, time(each), ratio(each / times[0][1])]),
  ];
}
