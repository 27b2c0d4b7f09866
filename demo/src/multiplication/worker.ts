import { type Multiplier, multipliers } from 'curvelane/lab';
import { operands } from '../lib/operands.ts';
import { type Report, serve } from '../lib/serve.ts';
import { summarize, timeInTurns } from '../lib/timing.ts';

export type Algorithm = Multiplier['algorithm'] | 'bigint';

export interface Kernel {
  name: string;
  algorithm: Algorithm;
  bits: number;
  description: string;
  /** Unknown for bigint. */
  products?: number;
  supported: boolean;
  /** For one multiplication, in the best round so far. */
  nanoseconds?: number;
  /** Three quarters of the rounds took no longer than this. */
  slowNanoseconds?: number;
}

type Runnable = Kernel & Pick<Multiplier, 'modulus' | 'chain'>;

const PLAN = { warmUpTime: 20, rounds: 20, timeLimit: 9000 };
const CHECKED_LENGTH = 25;
/** Long enough to hide the conversions at both ends of a chain. bigint has none. */
const KERNEL_LENGTH = 10_000;
const BIGINT_LENGTH = 1000;

function bigintChain(modulus: bigint): Multiplier['chain'] {
  return (x, y, length) => {
    let product = x;
    for (let i = 0; i < length; i++) product = (product * y) % modulus;
    return product;
  };
}

/** The lab's kernels, and bigint on each prime that Montgomery multiplication takes. */
function listKernels(): Runnable[] {
  const kernels = multipliers.map((multiplier) => ({ ...multiplier, supported: multiplier.supported() }));
  const bigints = multipliers
    .filter(({ algorithm }) => algorithm === 'montgomery')
    .map(({ bits, modulus }) => ({
      name: `bigint-${bits}`,
      algorithm: 'bigint' as const,
      bits,
      modulus,
      description: "The engine's own (x * y) % p",
      supported: true,
      chain: bigintChain(modulus),
    }));
  return [...kernels, ...bigints];
}

async function measure(_: null, report: Report<Kernel[]>): Promise<Kernel[]> {
  report({ text: 'Checking every kernel against bigint' });
  const kernels = listKernels();
  const starters = kernels.filter(({ supported }) => supported);
  const timed = starters.map(({ name, algorithm, modulus, chain }) => {
    const { x, y } = operands(modulus);
    if (chain(x, y, CHECKED_LENGTH) !== bigintChain(modulus)(x, y, CHECKED_LENGTH)) {
      throw new Error(`${name} disagrees with bigint, so nothing was timed.`);
    }
    const operations = algorithm === 'bigint' ? BIGINT_LENGTH : KERNEL_LENGTH;
    return { name, operations, run: () => chain(x, y, operations) };
  });

  const results = (samples: number[][]): Kernel[] =>
    kernels.map((kernel) => {
      const { modulus, chain, ...about } = kernel;
      const time = summarize(samples[starters.indexOf(kernel)] ?? []);
      return { ...about, nanoseconds: time && time.best * 1000, slowNanoseconds: time && time.upperQuartile * 1000 };
    });
  return timeInTurns(timed, PLAN, results, report);
}

const tasks = { measure };
export type Tasks = typeof tasks;
serve(tasks);
