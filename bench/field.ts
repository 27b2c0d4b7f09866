/**
 * Times `curvelane/field` beside its peers, and the lab's multipliers. Arguments choose among the sections. --write runs
 * those that docs/fields.md has, and rewrites its tables.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Field as nobleField } from '@noble/curves/abstract/modular.js';
import { choose } from '../native/manifest/choose.ts';
import type { Field } from '../ts/field/index.ts';
import { power } from '../ts/internal/integers.ts';
import { multipliers } from '../ts/lab/index.ts';
import { grp228, m221, montgomery } from '../ts/montgomery/index.ts';
import { library, raceJobs, raceLengths, samples, time } from './field-jobs.ts';
import { markdown, ratio, type Table, writeTables } from './markdown.ts';
import { type Contender, measure } from './measure.ts';
import { machineTable } from './race/machine.ts';

const BLS12_381_BASE =
  0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaabn;

const VECTOR_LENGTH = 4096;
const CHAIN_LENGTH = 2000;
const ROUNDS = { rounds: 10, roundTime: 6 };

const { f521, f25519, grpField, primeField } = library;

const nanoseconds = (microseconds = Number.NaN): number => Number((microseconds * 1000).toFixed(1));

/** One operation two ways. Both give the same bigints once `read`. */
interface Race<Result> {
  ours(): Result;
  read(result: Result): unknown;
  theirs(): unknown;
  operations?: number;
}

async function race<Result>({ read, operations, ...runs }: Race<Result>): Promise<string> {
  assert.deepEqual(read(runs.ours()), runs.theirs());
  const contenders = Object.entries(runs).map(([name, run]): Contender => ({ name, run, operations }));
  const times = await measure(contenders, { ...ROUNDS, warmUpTime: 150 });
  const [ours, theirs] = ['ours', 'theirs'].map((name) => times.get(name) as number);
  return `${time(ours)}, ${ratio(theirs / ours)}`;
}

const OPERATIONS = ['Vector `mul`', 'Vector `inv`', 'One `mul`', 'One `inv`', '`sqrt`'];

/** A cell for each of OPERATIONS. The peer is bigint for a product, and else noble. */
async function raceField(field: Field): Promise<string[]> {
  const p = field.modulus;
  const noble = nobleField(p);
  const [xs, ys] = [3n, 5n].map((seed) => samples(p, VECTOR_LENGTH, seed));
  const [x, y, square] = [xs[0], ys[0], noble.sqr(xs[0])];
  const [u, v] = [field.vector(xs), field.vector(ys)];
  const [a, b, c] = [field.element(x), field.element(y), field.element(square)];
  const even = (root: bigint): bigint => (root % 2n === 0n ? root : p - root);
  const element = { read: (result: typeof a | null) => result?.toBigInt() };
  const vector = { read: (result: typeof u) => result.toBigInts(), operations: VECTOR_LENGTH };

  return [
    await race({ ...vector, ours: () => u.mul(v), theirs: () => xs.map((value, i) => (value * ys[i]) % p) }),
    await race({ ...vector, ours: () => u.inv(), theirs: () => noble.invertBatch(xs) }),
    await race({ ...element, ours: () => a.mul(b), theirs: () => (x * y) % p }),
    await race({ ...element, ours: () => a.inv(), theirs: () => noble.inv(x) }),
    await race({ ...element, ours: () => c.sqrt(), theirs: () => even(noble.sqrt(square)) }),
  ];
}

async function raceOperations(): Promise<Table> {
  const fields = {
    '`f25519`': f25519,
    '`f521`': f521,
    "P-256's prime": primeField(2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n),
    "BLS12-381's prime": primeField(BLS12_381_BASE),
    '228-bit GRP': grpField({ limbs: 5, l: 54, c: 7 }),
  };
  const columns: string[][] = [];
  for (const field of Object.values(fields)) columns.push(await raceField(field));
  const rows = OPERATIONS.map((head, i) => [head, ...columns.map((column) => column[i])]);
  return [['Operation', ...Object.keys(fields)], ...rows];
}

/** Granger and Scott's kernels beside their schoolbook twins, and the rest beside the Montgomery one nearest in size. */
async function benchMultipliers(shown = /./): Promise<Table> {
  const supported = multipliers.filter((entry) => entry.supported());
  const contenders = supported.map(({ name, modulus, chain }): Contender => {
    const [x, y] = samples(modulus, 2, 3n);
    assert.equal(chain(x, y, CHAIN_LENGTH), (x * power(y, BigInt(CHAIN_LENGTH), modulus)) % modulus);
    return { name, run: () => chain(x, y, CHAIN_LENGTH), operations: CHAIN_LENGTH };
  });
  const times = await measure(contenders, ROUNDS);

  const listed = supported.filter(({ name }) => shown.test(name));
  const rows = listed.map(({ name, algorithm, bits, products }) => {
    const [nearest] = supported
      .filter((entry) => entry.algorithm === (algorithm === 'granger-scott' ? 'schoolbook' : 'montgomery'))
      .toSorted((a, b) => Math.abs(a.bits - bits) - Math.abs(b.bits - bits));
    const [own, baseline] = [name, nearest.name].map((key) => nanoseconds(times.get(key)));
    return [`${name} (${products})`, own, `${nearest.name} (${nearest.products})`, ratio(baseline / own)];
  });
  return [['Kernel (products)', 'ns', 'Against', 'Speed-up'], ...rows];
}

async function benchCurves(): Promise<Table> {
  const field = primeField(2n ** 448n - 2n ** 224n - 1n);
  const x448 = montgomery({ field, A: 156326n, baseU: 5n, cofactor: 4, scalarBits: 448 });
  const contenders = Object.entries({ m221, grp228, x448 }).map(([name, curve]): Contender => {
    const [alice, bob] = [curve.keygen(), curve.keygen()];
    const run = (): Uint8Array => curve.getSharedSecret(alice.secretKey, bob.publicKey);
    assert.deepEqual(run(), curve.getSharedSecret(bob.secretKey, alice.publicKey));
    return { name, run };
  });
  const times = await measure(contenders, ROUNDS);
  return [['Curve', 'Shared secret'], ...[...times].map(([name, each]) => [name, time(each)])];
}

/** Time for each element should not grow with the length. */
async function benchScaling(): Promise<Table> {
  const contenders = [10_000, 100_000, 1_000_000].map((length): Contender => {
    const vector = f25519.vector(new Uint8Array(length * f25519.byteLength).fill(7));
    return { name: `${length} elements`, run: () => vector.mul(vector), operations: length };
  });
  const times = await measure(contenders, ROUNDS);
  return [['`f25519` mul', 'For each element'], ...[...times].map(([name, each]) => [name, time(each)])];
}

/** Granger and Scott's Algorithms 3 and 4 on 64-bit words, beside schoolbook products. CC chooses the compiler. */
function benchNative(): Table {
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
    return [name, own, schoolbook, ratio(schoolbook / own)];
  });
  return [['Product', 'ns', 'Schoolbook, ns', 'Speed'], ...rows];
}

const IN_MANUAL = {
  jobs: raceJobs,
  operations: raceOperations,
  multipliers: () => benchMultipliers(/granger-scott|grp-(228|511)/),
};
const SECTIONS: Record<string, () => Table | Promise<Table>> = {
  ...IN_MANUAL,
  multipliers: benchMultipliers,
  lengths: raceLengths,
  curves: benchCurves,
  scaling: benchScaling,
  native: benchNative,
};

const { values: flags, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
if (flags.write && positionals.length > 0)
  throw new Error('--write takes all its tables from one run: name no section.');
const chosen = choose(Object.entries(flags.write ? IN_MANUAL : SECTIONS), ([name]) => name, positionals);

const [head, machine] = machineTable(false);
const tables: Record<string, Table> = {
  machine: [
    [...head, 'Node'],
    [...machine, process.version],
  ],
};
console.log(`${markdown(tables.machine)}\n\nA ratio above 1 means that ours is faster.`);
for (const [name, section] of chosen) {
  tables[name] = await section();
  console.log(`\n${markdown(tables[name])}`);
}
if (flags.write) writeTables('docs/fields.md', tables);
