import { type Multiplier, multipliers } from 'curvelane/lab';
import { operands } from '../lib/operands.ts';
import { converting, type Report, serve } from '../lib/serve.ts';
import { type Finality, summarize, type Timing, timeInHeats } from '../lib/timing.ts';

export type Algorithm = Multiplier['algorithm'] | 'bigint';

export interface Kernel {
  name: string;
  algorithm: Algorithm;
  bits: number;
  description: string;
  /** Unknown for bigint. */
  products?: number;
  supported: boolean;
  /** Microseconds for one multiplication, in each round. */
  samples: number[];
  /** For one multiplication, in the best round so far. */
  nanoseconds?: number;
  /** Three quarters of the rounds took no longer than this. */
  slowNanoseconds?: number;
}

export interface Measured {
  kernels: Kernel[];
  finality: Finality;
}

type Runnable = Omit<Kernel, 'samples'> & Pick<Multiplier, 'modulus' | 'chain'>;

const PLAN = { warmUpTime: 20, rounds: 12, timeLimit: 4500 };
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

async function measure(_: null, report: Report<Measured>): Promise<Measured> {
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

  const measuredOf = ({ samples, finality }: Timing): Measured => ({
    kernels: kernels.map((kernel) => withTimes(kernel, samples[starters.indexOf(kernel)] ?? [])),
    finality,
  });
  return measuredOf(await timeInHeats(timed, PLAN, converting(report, measuredOf)));
}

function withTimes({ modulus, chain, ...about }: Runnable, samples: number[]): Kernel {
  const time = summarize(samples);
  return {
    ...about,
    samples,
    nanoseconds: time && time.best * 1000,
    slowNanoseconds: time && time.upperQuartile * 1000,
  };
}

const tasks = { measure };
export type Tasks = typeof tasks;
serve(tasks);
