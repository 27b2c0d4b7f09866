/** The stopwatch of every benchmark in JavaScript. It needs only `performance.now`, so a bare shell can run it. */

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

export interface MeasureOptions {
  rounds?: number;
  /** Milliseconds that each contender runs in each round. */
  roundTime?: number;
  /** Milliseconds that each runs beforehand. */
  warmUpTime?: number;
  /** No round but the first starts later than this many milliseconds after the warm-up. */
  timeLimit?: number;
}

/** Browsers coarsen their clocks, so one sample repeats a contender until it lasts this long. */
const SAMPLE_MS = 2;

/**
 * Microseconds per operation for each contender, by name. Contenders take turns in many short rounds and each keeps its
 * fastest sample: minima repeat within a few percent on a shared machine, where medians wander.
 */
export async function measure(contenders: Contender[], options: MeasureOptions = {}): Promise<Map<string, number>> {
  const { rounds = 20, roundTime = 12, warmUpTime = 300, timeLimit = Number.POSITIVE_INFINITY } = options;
  const repeats: number[] = [];
  for (const contender of contenders) repeats.push(await warmUp(contender, warmUpTime));

  const fastest = new Map<string, number>();
  const deadline = performance.now() + timeLimit;
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const { name, operations = 1 } = contender;
      const micros = (1000 * (await takeTurn(contender, repeats[index], roundTime))) / operations;
      fastest.set(name, Math.min(micros, fastest.get(name) ?? micros));
    }
    if (performance.now() > deadline) break;
  }
  return fastest;
}

/** Runs a contender until the engine has optimised it, and returns how many runs fill a sample at its best pace. */
async function warmUp({ run, async, warmUpRuns = 1 }: Contender, time: number): Promise<number> {
  const end = performance.now() + time;
  let total = 0;
  let most = 0;
  while (total < warmUpRuns || performance.now() < end) {
    const sampleEnd = performance.now() + SAMPLE_MS;
    let runs = 0;
    do {
      const result = run();
      if (async) await result;
      runs++;
    } while (performance.now() < sampleEnd);
    total += runs;
    most = Math.max(most, runs);
  }
  return most;
}

/** Takes samples of `repeats` runs for this long. Returns the milliseconds for a run in the fastest. */
async function takeTurn({ run, async }: Contender, repeats: number, time: number): Promise<number> {
  const end = performance.now() + time;
  let fastest = Number.POSITIVE_INFINITY;
  do {
    const start = performance.now();
    for (let i = 0; i < repeats; i++) {
      const result = run();
      if (async) await result;
    }
    fastest = Math.min(fastest, performance.now() - start);
  } while (performance.now() < end);
  return fastest / repeats;
}
