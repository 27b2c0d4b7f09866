import { counted, duration } from '../lib/format.ts';
import { type Summary, summarize } from '../lib/timing.ts';
import { COLORS } from '../ui/colors.ts';
import type { Entry, Outcome } from './race.ts';

export interface Standing extends Entry {
  time?: Summary;
  /** Its best time over that of the chosen back end, or of the fastest contender if there is none. */
  ratio?: number;
  /** That ratio in words. */
  comparison?: string;
}

export const KIND_COLORS = { chosen: COLORS.teal, lab: COLORS.paleTeal, peer: COLORS.orange };

/** Fastest first, and those without a time last. */
export function standingsOf(entries: Entry[]): Standing[] {
  const order = ({ time }: Standing): number => time?.best ?? Number.MAX_VALUE;
  const sorted = entries.map((entry) => ({ ...entry, time: summarize(entry.samples) }));
  sorted.sort((x, y) => order(x) - order(y));
  const baseline = sorted.find(({ kind }) => kind === 'chosen') ?? sorted[0];
  return sorted.map((entry) => {
    if (!entry.time || !baseline.time) return entry;
    const ratio = entry.time.best / baseline.time.best;
    return { ...entry, ratio, comparison: entry === baseline ? 'baseline' : comparison(ratio) };
  });
}

/** What stands beside a contender's bar. */
export function captionOf({ time, comparison, absence }: Standing): string | undefined {
  return time ? `${duration(time.best)} · ${comparison}` : absence?.label;
}

/** What to say of a race that has ended. */
export function summaryOf({ entries, finality }: Outcome): string {
  const starters = entries.filter(({ absence }) => !absence);
  const rounds = counted(starters[0].samples.length, 'round');
  const missing = entries.filter(({ absence }) => absence?.label === 'did not download');
  return [
    agreementOf(starters.length),
    finality === 'final' ? `Best of ${rounds}.` : 'The times are not final.',
    ...missing.map(({ name }) => `${name} did not download.`),
  ].join(' ');
}

function agreementOf(count: number): string {
  if (count === 1) return 'Only one contender ran.';
  return `${count === 2 ? 'Both' : `All ${count}`} contenders agree.`;
}

function comparison(ratio: number): string {
  const factor = Math.max(ratio, 1 / ratio);
  if (factor < 1.02) return 'level';
  return `${factor.toFixed(factor < 10 ? 2 : 1)}× ${ratio > 1 ? 'slower' : 'faster'}`;
}
