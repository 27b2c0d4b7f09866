// The benchmarks' stopwatch, with reports for the page.
import { type Contender, type MeasureOptions, timeRounds } from '../../../bench/measure.ts';
import type { Report } from './serve.ts';

export type Timed = Contender;
export type Plan = Pick<MeasureOptions, 'warmUpTime' | 'rounds' | 'timeLimit'>;

const ROUND_MS = 4;
/** Each report makes the page draw, which competes with the contenders. */
const REPORT_MS = 300;
/** The warm-up's part of the progress bar. */
const WARM_UP_SHARE = 1 / 3;

/** `outputOf` gets the microseconds per operation of each contender in each round: so far, and at the end. */
export async function timeInTurns<Output>(
  contenders: Timed[],
  plan: Plan,
  outputOf: (samples: number[][]) => Output,
  report: Report<Output>,
): Promise<Output> {
  let reported = Number.NEGATIVE_INFINITY;
  const onProgress: MeasureOptions['onProgress'] = ({ stage, fraction, times }) => {
    const hasFirstTimes = times.some(({ length }) => length === 1);
    if (!hasFirstTimes && performance.now() - reported < REPORT_MS) return;
    reported = performance.now();
    const whole = stage === 'Timing' ? WARM_UP_SHARE + (1 - WARM_UP_SHARE) * fraction : WARM_UP_SHARE * fraction;
    report({ text: stage, fraction: whole, output: outputOf(times) });
  };
  return outputOf(await timeRounds(contenders, { ...plan, roundTime: ROUND_MS, onProgress }));
}

export interface Summary {
  /** Noise only ever adds time, so this is the figure to compare. */
  best: number;
  median: number;
  /** Three quarters of the rounds took no longer. */
  upperQuartile: number;
}

export function summarize(samples: readonly number[]): Summary | undefined {
  if (samples.length === 0) return undefined;
  const sorted = samples.toSorted((x, y) => x - y);
  const quantile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1];
  return { best: sorted[0], median: quantile(0.5), upperQuartile: quantile(0.75) };
}
