import { Bench } from 'tinybench';

export interface Contender {
  name: string;
  run(): unknown;
  /** True when `run` returns a promise. */
  async?: boolean;
  /** How many operations one `run` performs; times are per operation. */
  operations?: number;
}

export interface MeasureOptions {
  rounds?: number;
  /** Milliseconds that each contender runs in each round. */
  roundTime?: number;
  /** Milliseconds that each runs beforehand. */
  warmUpTime?: number;
}

/** Browsers coarsen their clocks, so one sample repeats a contender until it lasts this long. */
const SAMPLE_MS = 2;

/**
 * Microseconds per operation for each contender, by name. Contenders take turns in many short rounds and each keeps its
 * fastest sample: minima repeat within a few percent on a shared machine, where medians wander.
 */
export async function measure(contenders: Contender[], options: MeasureOptions = {}): Promise<Map<string, number>> {
  const { rounds = 20, roundTime = 12, warmUpTime = 300 } = options;
  const repeats: number[] = [];
  for (const contender of contenders) repeats.push(await warmUp(contender, warmUpTime));

  const fastest = new Map(contenders.map(({ name }) => [name, Number.POSITIVE_INFINITY]));
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({ time: roundTime, iterations: 1, warmup: false, throws: true });
    contenders.forEach((contender, index) => {
      bench.add(contender.name, repeated(contender, repeats[index]), { async: contender.async ?? false });
    });
    await bench.run();
    bench.tasks.forEach(({ name, result }, index) => {
      if (result.state !== 'completed') throw new Error(`${name} did not complete`);
      const micros = (result.latency.min * 1000) / (repeats[index] * (contenders[index].operations ?? 1));
      fastest.set(name, Math.min(micros, fastest.get(name) ?? micros));
    });
  }
  return fastest;
}

/** Runs a contender until the engine has optimised it, and returns how many runs fill a sample. */
async function warmUp(contender: Contender, time: number): Promise<number> {
  const start = performance.now();
  let runs = 0;
  while (performance.now() - start < time) {
    const result = contender.run();
    if (contender.async) await result;
    runs++;
  }
  return Math.ceil((runs * SAMPLE_MS) / (performance.now() - start));
}

function repeated({ run, async }: Contender, count: number): () => void | Promise<void> {
  if (async) {
    return async () => {
      for (let i = 0; i < count; i++) await run();
    };
  }
  return () => {
    for (let i = 0; i < count; i++) run();
  };
}
