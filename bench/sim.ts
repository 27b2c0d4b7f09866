// Times the simulator against its limits, and asks the Cox-Rower model what SBMM gains from more Rowers.
// --write rewrites the table of cycles in docs/research/hardware.md.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import curves from '../tests/vectors/curves.json' with { type: 'json' };
import { grp, rns } from '../ts/sim/index.ts';
import { figure, markdown, type Table, writeTables } from './markdown.ts';
import { measure } from './measure.ts';

interface Job {
  name: string;
  limitSeconds: number;
  /** Each tells whether its result is right. The slowest is the job's time. */
  cases: (() => boolean)[];
}

const SEARCHES: Job[] = [
  {
    name: '512-bit RNS prime, slowest of 50 seeds',
    limitSeconds: 1,
    cases: Array.from({ length: 50 }, (_, seed) => () => rns.findParameters({ n: 16, w: 32, seed }).P >> 511n === 1n),
  },
  {
    name: 'All 561 GRPs of 256 bits',
    limitSeconds: 30,
    cases: [() => grp.count({ bits: 256, limbs: 7, l: 25 }).primes === 561],
  },
];

function ladder(algorithm: rns.FieldOptions['algorithm']): Job {
  const { w, base_a, base_b } = curves.rns[0];
  const params = { w, baseA: base_a.map(BigInt), baseB: base_b.map(BigInt) };
  const { b, generator, base_multiples } = curves.rns192_weierstrass;
  const { scalar, result } = base_multiples[4];
  const isRight = (): boolean => {
    const { x } = rns.scalarMultiply(params, { a: -3n, b: BigInt(b) }, BigInt(scalar), BigInt(generator.x), {
      algorithm,
    });
    return x === BigInt(result?.x ?? -1);
  };
  return { name: `192-bit scalar multiplication, ${algorithm}`, limitSeconds: 10, cases: [isRight] };
}

async function timeJobs(jobs: Job[]): Promise<Table> {
  const table = [['Job', 'Time', 'Limit', 'Verdict']];
  for (const { name, limitSeconds, cases } of jobs) {
    const contenders = cases.map((isRight, i) => ({ name: `${i}`, run: () => assert.ok(isRight(), `${name}: wrong`) }));
    const times = await measure(contenders, { rounds: 1, roundTime: 0, warmUpTime: 0 });
    const seconds = Math.max(...times.values()) / 1e6;
    const isInTime = seconds < limitSeconds;
    if (!isInTime) process.exitCode = 1;
    table.push([name, `${figure(seconds)} s`, `${limitSeconds} s`, isInTime ? 'ok' : 'TOO SLOW']);
  }
  return table;
}

function modelRowers(): Table {
  const rows = [8, 12, 16, 32, 64].map((n) => {
    const params = rns.findParameters({ n, w: 32 });
    const modelled = (algorithm: rns.FieldOptions['algorithm'], rowers: number): string => {
      const steps: rns.Step[] = [];
      rns.multiply(params, 2n, 3n, { algorithm, onStep: (step) => steps.push(step) });
      const { cycles, storedWords } = rns.schedule(steps, { rowers });
      return `${cycles} (${storedWords})`;
    };
    const { montgomery, sbmm } = rns.publishedCosts(n);
    return [
      n,
      modelled('montgomery', n),
      modelled('montgomery', 2 * n),
      modelled('sbmm', n / 2),
      modelled('sbmm', n),
      sbmm.cycles ? `${montgomery.cycles}, ${sbmm.cycles}` : '',
    ];
  });
  return [['n', 'Montgomery, n', 'Montgomery, 2n', 'SBMM, n/2', 'SBMM, n', 'Paper: Montgomery, SBMM'], ...rows];
}

const { values: flags } = parseArgs({ options: { write: { type: 'boolean' } } });
console.log(markdown(await timeJobs([...SEARCHES, ladder('sbmm'), ladder('montgomery')])));
console.log('\nModelled cycles (stored words) for one multiplication, by algorithm and Rowers:\n');
const cycles = modelRowers();
console.log(markdown(cycles));
if (flags.write) writeTables('docs/research/hardware.md', { cycles });
