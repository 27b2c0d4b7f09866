/** Times `curvelane/field` beside bigint and noble, and the lab's multipliers. Arguments choose among the sections. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Field as nobleField } from '@noble/curves/abstract/modular.js';
import { type Field, f221, f521, f25519, grpField, primeField } from '../ts/field/index.ts';
import { power } from '../ts/internal/integers.ts';
import { multipliers } from '../ts/lab/index.ts';
import { grp228, m221, montgomery } from '../ts/montgomery/index.ts';
import { type Contender, measure } from './measure.ts';

const VECTOR_LENGTH = 4096;
const CHAIN_LENGTH = 2000;
const ROUNDS = { rounds: 10, roundTime: 6 };

const FIELDS: Record<string, () => Field> = {
  f25519: () => f25519,
  f521: () => f521,
  f221: () => f221,
  p256: () => primeField(2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n),
  grp228: () => grpField({ limbs: 5, l: 54, c: 7 }),
};

/** Numbers of full size, the same in every run. */
function samples(p: bigint, count: number, seed: bigint): bigint[] {
  let value = power(seed, 1001n, p);
  return Array.from({ length: count }, () => {
    value = (value * value + seed) % p;
    return value;
  });
}

const nanoseconds = (microseconds = Number.NaN): number => Number((microseconds * 1000).toFixed(1));
const ratio = (slow: number, fast: number): string => `${(slow / fast).toFixed(2)}x`;

/** One operation three ways. Each gives the same bigints once `read`. */
interface Race<Result> {
  ours(): Result;
  read(result: Result): unknown;
  noble(): unknown;
  bigint?(): unknown;
  operations?: number;
}

async function race<Result>({ read, operations, ...runs }: Race<Result>): Promise<Record<string, number | string>> {
  const expected = read(runs.ours());
  for (const peer of [runs.noble, runs.bigint]) if (peer) assert.deepEqual(peer(), expected);
  const contenders = Object.entries(runs).map(([name, run]): Contender => ({ name, run, operations }));
  const times = await measure(contenders, ROUNDS);
  const [ours, noble, bigint] = ['ours', 'noble', 'bigint'].map((name) => nanoseconds(times.get(name)));
  return {
    'ours, ns': ours,
    'noble, ns': noble,
    'to noble': ratio(noble, ours),
    ...(runs.bigint && { 'bigint, ns': bigint, 'to bigint': ratio(bigint, ours) }),
  };
}

async function benchField(field: Field): Promise<void> {
  const p = field.modulus;
  const noble = nobleField(p);
  const [xs, ys] = [3n, 5n].map((seed) => samples(p, VECTOR_LENGTH, seed));
  const [x, y, square] = [xs[0], ys[0], noble.sqr(xs[0])];
  const [u, v] = [field.vector(xs), field.vector(ys)];
  const [a, b, c] = [field.element(x), field.element(y), field.element(square)];
  const even = (root: bigint): bigint => (root % 2n === 0n ? root : p - root);
  const element = { read: (result: typeof a | null) => result?.toBigInt() };
  const vector = { read: (result: typeof u) => result.toBigInts(), operations: VECTOR_LENGTH };

  console.table({
    'vector mul, each': await race({
      ...vector,
      ours: () => u.mul(v),
      noble: () => xs.map((value, i) => noble.mul(value, ys[i])),
      bigint: () => xs.map((value, i) => (value * ys[i]) % p),
    }),
    'vector inv, each': await race({ ...vector, ours: () => u.inv(), noble: () => noble.invertBatch(xs) }),
    mul: await race({ ...element, ours: () => a.mul(b), noble: () => noble.mul(x, y), bigint: () => (x * y) % p }),
    inv: await race({ ...element, ours: () => a.inv(), noble: () => noble.inv(x) }),
    pow: await race({ ...element, ours: () => a.pow(y), noble: () => noble.pow(x, y) }),
    sqrt: await race({ ...element, ours: () => c.sqrt(), noble: () => even(noble.sqrt(square)) }),
  });
}

/** Each kernel beside the Montgomery multiplication that is nearest in size. */
async function benchMultipliers(): Promise<void> {
  const supported = multipliers.filter((entry) => entry.supported());
  const contenders = supported.map(({ name, modulus, chain }): Contender => {
    const [x, y] = samples(modulus, 2, 3n);
    assert.equal(chain(x, y, CHAIN_LENGTH), (x * power(y, BigInt(CHAIN_LENGTH), modulus)) % modulus);
    return { name, run: () => chain(x, y, CHAIN_LENGTH), operations: CHAIN_LENGTH };
  });
  const times = await measure(contenders, ROUNDS);
  const baselines = supported.filter(({ algorithm }) => algorithm === 'montgomery');

  const rows = supported.map(({ name, bits, products }) => {
    const [nearest] = baselines.toSorted((a, b) => Math.abs(a.bits - bits) - Math.abs(b.bits - bits));
    const [own, baseline] = [name, nearest.name].map((key) => nanoseconds(times.get(key)));
    return [name, { products, ns: own, against: nearest.name, speed: ratio(baseline, own) }];
  });
  console.table(Object.fromEntries(rows));
}

async function benchCurves(): Promise<void> {
  const field = primeField(2n ** 448n - 2n ** 224n - 1n);
  const x448 = montgomery({ field, A: 156326n, baseU: 5n, cofactor: 4, scalarBits: 448 });
  const contenders = Object.entries({ m221, grp228, x448 }).map(([name, curve]): Contender => {
    const [alice, bob] = [curve.keygen(), curve.keygen()];
    const run = (): Uint8Array => curve.getSharedSecret(alice.secretKey, bob.publicKey);
    assert.deepEqual(run(), curve.getSharedSecret(bob.secretKey, alice.publicKey));
    return { name, run };
  });
  const times = await measure(contenders, ROUNDS);
  console.table(
    Object.fromEntries([...times].map(([name, time]) => [name, { 'shared secret, us': Math.round(time) }])),
  );
}

/** Time for each element should not grow with the length. */
async function benchScaling(): Promise<void> {
  const contenders = [10_000, 100_000, 1_000_000].map((length): Contender => {
    const vector = f25519.vector(new Uint8Array(length * f25519.byteLength).fill(7));
    return { name: `${length} elements`, run: () => vector.mul(vector), operations: length };
  });
  const times = await measure(contenders, ROUNDS);
  console.table(Object.fromEntries([...times].map(([name, time]) => [name, { 'f25519 mul, ns': nanoseconds(time) }])));
}

/** Granger and Scott's Algorithms 3 and 4 on 64-bit words, beside schoolbook products. CC chooses the compiler. */
async function benchNative(): Promise<void> {
  const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
  mkdirSync(path('build'), { recursive: true });
  const build = (header: string): string => {
    const program = path(`build/${header}`);
    const flags = ['-O2', `-I${path('../native')}`, '-include', `generated/kernels/${header}.gen.h`];
    execFileSync(process.env.CC ?? 'cc', [...flags, path('field-chain.c'), '-o', program]);
    return program;
  };

  const rivals = {
    'Algorithm 3': ['p221_4x56', 'p221_4x56_schoolbook'],
    'Algorithm 4': ['p25519_5x51_granger_scott', 'p25519_5x51'],
  };
  const rows = Object.entries(rivals).map(([name, headers]) => {
    const programs = headers.map(build);
    const rounds = Array.from({ length: ROUNDS.rounds }, () =>
      programs.map((program) => execFileSync(program, { encoding: 'utf8' }).split(' ')),
    );
    assert.equal(new Set(rounds.flat().map(([, result]) => result)).size, 1);
    const [own, schoolbook] = [0, 1].map((i) => Math.min(...rounds.map((round) => Number(round[i][0]))));
    return [name, { ns: own, 'schoolbook, ns': schoolbook, speed: ratio(schoolbook, own) }];
  });
  console.table(Object.fromEntries(rows));
}

const sections: Record<string, () => Promise<void>> = {
  ...Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, () => benchField(field())])),
  multipliers: benchMultipliers,
  curves: benchCurves,
  scaling: benchScaling,
  native: benchNative,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown) throw new Error(`there is no section ${unknown}: choose among ${Object.keys(sections).join(', ')}`);

console.log(`Node ${process.version} on ${cpus()[0].model}. A ratio above 1 means that ours is faster.`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await sections[name]();
}
