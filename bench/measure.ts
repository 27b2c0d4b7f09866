/**
 * The stopwatch of every benchmark in JavaScript, and of the demo. tinybench times each turn. This file has the contenders
 * take turns in many short rounds, so that whatever else the machine is doing slows all of them alike.
 */
import { Bench, type Statistics, type TaskResultWithStatistics } from 'tinybench';

export interface Contender {
  name: string;
  run(): unknown;
  /** True when `run` returns a promise. */
  async?: boolean;
  /** How many operations one `run` performs; times are per operation. */
  operations?: number;
  /** The fewest runs before it is timed, however short the warm-up. */
  warmUpRuns?: number;
}

/** Every time is in milliseconds on the clock `now`. */
export interface MeasureOptions {
  rounds?: number;
  /** How long each contender runs in each round. It takes one sample at least. */
  roundTime?: number;
  /** How long each runs beforehand. */
  warmUpTime?: number;
  /** A sample repeats a contender for about this long, or for longer on a coarse clock. */
  sampleTime?: number;
  /** No round after the third starts later than this after the warm-up. */
  timeLimit?: number;
  now?(): number;
  /** Called before each contender's warm-up, and before each round. */
  onProgress?(progress: Progress): void;
}

export interface Progress {
  stage: 'Warming up' | 'Timing';
  /** How much of the stage is done, from 0 to 1. */
  fraction: number;
  /** What `timeRounds` has so far. */
  times: number[][];
}

type Clock = () => number;

const MIN_ROUNDS = 3;
/** A browser's clock may move in steps of a millisecond, and a sample can be wrong by one step. */
const STEPS_PER_SAMPLE = 20;
const FEWEST_STEPS = 10;

/** Microseconds per operation, by name. These are minima, which repeat on a shared machine where medians wander. */
export async function measure(contenders: Contender[], options?: MeasureOptions): Promise<Map<string, number>> {
  const times = await timeRounds(contenders, options);
  return new Map(contenders.map(({ name }, index) => [name, Math.min(...times[index])]));
}

/** For each contender, the microseconds per operation of its fastest sample in each round. */
export async function timeRounds(contenders: Contender[], options: MeasureOptions = {}): Promise<number[][]> {
  const { rounds = 20, roundTime = 12, warmUpTime = 300, timeLimit = Number.POSITIVE_INFINITY } = options;
  const { now = () => performance.now(), onProgress } = options;
  const step = stepOf(now);
  const sampleTime = Math.max(options.sampleTime ?? 2, STEPS_PER_SAMPLE * step);
  const times = contenders.map((): number[] => []);

  const samplers: Sampler[] = [];
  for (const [index, contender] of contenders.entries()) {
    onProgress?.({ stage: 'Warming up', fraction: index / contenders.length, times });
    samplers.push(repeated(contender, await warmUp(contender, warmUpTime, sampleTime, now)));
  }

  const start = now();
  for (let round = 0; round < rounds; round++) {
    const fraction = Math.min(1, Math.max(round / rounds, (now() - start) / timeLimit));
    if (fraction === 1 && round >= MIN_ROUNDS) break;
    onProgress?.({ stage: 'Timing', fraction, times });
    for (const [index, sampler] of samplers.entries()) {
      const { min, mean } = await takeTurn(sampler, Math.max(roundTime, FEWEST_STEPS * step), now);
      // If a contender has sped up since its warm-up, the clock may resolve only the whole turn.
      const milliseconds = min < FEWEST_STEPS * step ? mean : min;
      times[index].push((1000 * milliseconds) / sampler.operations);
    }
  }
  return times;
}

/** The least of a few steps, as an interruption can lengthen one. */
function stepOf(now: Clock): number {
  const steps = Array.from({ length: 5 }, () => {
    const start = now();
    let end = start;
    while (end === start) end = now();
    return end - start;
  });
  return Math.min(...steps);
}

/** Runs a contender until the engine has optimised it, and returns how many runs fill a sample at its best pace. */
async function warmUp(contender: Contender, time: number, sampleTime: number, now: Clock): Promise<number> {
  const { warmUpRuns = 1 } = contender;
  const end = now() + time;
  let total = 0;
  let most = 0;
  while (total < warmUpRuns || now() < end) {
    const { samplesCount: runs } = await takeTurn(contender, sampleTime, now);
    total += runs;
    most = Math.max(most, runs);
  }
  return most;
}

/** A contender whose one run is a whole sample. */
type Sampler = Contender & { operations: number };

function repeated(contender: Contender, repeats: number): Sampler {
  const { run, async, operations = 1 } = contender;
  const repeat = (): void => {
    for (let i = 0; i < repeats; i++) run();
  };
  const repeatAsync = async (): Promise<void> => {
    for (let i = 0; i < repeats; i++) await run();
  };
  return { ...contender, run: async ? repeatAsync : repeat, operations: operations * repeats };
}

/** The statistics of single runs, of which there is one at least. */
async function takeTurn({ name, run, async = false }: Contender, time: number, now: Clock): Promise<Statistics> {
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true, now });
  const [task] = await bench.add(name, run, { async }).run();
  return (task.result as TaskResultWithStatistics).latency;
}
