// The benchmarks' stopwatch, run in heats until its times can be trusted.
import { type Contender, type MeasureOptions, timeRounds } from '../../../bench/measure.ts';
import { lostShare, watchClock } from './interruptions.ts';
import type { Report } from './serve.ts';

export type Timed = Contender;
/** For one heat. */
export type Plan = Required<Pick<MeasureOptions, 'warmUpTime' | 'rounds' | 'timeLimit'>>;

/** Whether times are final, or why they are not. */
export type Finality = 'final' | 'partial' | 'busy' | 'optimising';

export interface Timing {
  /** For each contender, the microseconds per operation in each round of the last two heats. */
  samples: number[][];
  finality: Finality;
}

const ROUND_MS = 4;
const MAX_HEATS = 5;
/** An engine optimises on another thread, which may get a core only while this one rests. */
const REST_MS = 250;
/** After the first heat, a warm-up has only to find each contender's pace. */
const PACING_MS = 10;
const MAX_LOST_SHARE = 0.2;
/** A contender that beats its last heat by more than this factor may not have reached its speed yet. */
const MAX_GAIN = 1.15;
/** Each report makes the page draw, which competes with the contenders. */
const REPORT_MS = 300;

/** Times are final once a heat on a quiet device has made nobody faster than the heat before. */
export async function timeInHeats(contenders: Timed[], plan: Plan, report: Report<Timing>): Promise<Timing> {
  let earlier = contenders.map((): number[] => []);
  const joinedTo = (times: number[][]): number[][] => times.map((own, index) => [...earlier[index], ...own]);

  for (let heat = 1; ; heat++) {
    const warmUpTime = heat === 1 ? plan.warmUpTime : PACING_MS;
    const { times, isBusy } = await runHeat(contenders, { ...plan, warmUpTime }, ({ text, fraction, output }) =>
      report({
        text: `Heat ${heat}: ${text}`,
        fraction,
        output: output && { samples: joinedTo(output), finality: 'partial' },
      }),
    );
    // The first heat always gains, as the least of no times is infinite.
    const hasGained = times.some((own, index) => Math.min(...earlier[index]) > MAX_GAIN * Math.min(...own));
    if (!isBusy && !hasGained) return { samples: joinedTo(times), finality: 'final' };
    if (heat === MAX_HEATS) return { samples: joinedTo(times), finality: isBusy ? 'busy' : 'optimising' };
    earlier = times;
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
}

async function runHeat(
  contenders: Timed[],
  plan: Plan,
  report: Report<number[][]>,
): Promise<{ times: number[][]; isBusy: boolean }> {
  const clockSteps: number[] = [];
  let reported = Number.NEGATIVE_INFINITY;
  const onProgress: MeasureOptions['onProgress'] = ({ stage, fraction, times }) => {
    if (stage === 'Timing') clockSteps.push(...watchClock());
    const rounds = times[0].length;
    if (rounds !== 1 && performance.now() - reported < REPORT_MS) return;
    reported = performance.now();
    report({ text: stage.toLowerCase(), fraction, output: rounds > 0 ? times : undefined });
  };
  const times = await timeRounds(contenders, { ...plan, roundTime: ROUND_MS, onProgress });
  return { times, isBusy: lostShare(clockSteps) > MAX_LOST_SHARE };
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
