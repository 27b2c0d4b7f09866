import { download } from '../lib/download.ts';
import { standingsOf } from './standings.ts';
import type { Result } from './worker.ts';

type Row = Record<string, string | number | boolean | null>;

/** A race as the screen shows it. One that was stopped, or is still running, is not complete. */
export interface Shown extends Result {
  complete: boolean;
}

function rowsOf({ scheme, operation, entries, complete }: Shown): Row[] {
  return standingsOf(entries).map(({ name, kind, time, ratio, samples, unavailable }) => ({
    curve: scheme,
    operation,
    contender: name,
    kind,
    bestMicroseconds: time?.best ?? null,
    medianMicroseconds: time?.median ?? null,
    upperQuartileMicroseconds: time?.upperQuartile ?? null,
    ratio: ratio ?? null,
    rounds: samples.length,
    complete,
    unavailable: unavailable ?? null,
  }));
}

export function downloadJson(race: Shown): void {
  const report = { userAgent: navigator.userAgent, features: race.features, results: rowsOf(race) };
  download('curvelane-race.json', 'application/json', `${JSON.stringify(report, null, 2)}\n`);
}

export function downloadCsv(race: Shown): void {
  const rows = rowsOf(race);
  const cell = (value: Row[string]): string =>
    /[",\r\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : String(value ?? '');
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(cell))];
  download('curvelane-race.csv', 'text/csv', lines.map((line) => `${line.join(',')}\r\n`).join(''));
}
