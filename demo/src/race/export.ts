import { download } from '../lib/download.ts';
import { standingsOf } from './standings.ts';
import type { Result } from './worker.ts';

type Row = Record<string, string | number | boolean | null>;

function rowsOf({ subject, operation, entries, finality }: Result): Row[] {
  return standingsOf(entries).map(({ name, kind, time, ratio, samples, absence }) => ({
    scheme: subject,
    operation,
    contender: name,
    kind,
    bestMicroseconds: time?.best ?? null,
    medianMicroseconds: time?.median ?? null,
    upperQuartileMicroseconds: time?.upperQuartile ?? null,
    ratio: ratio ?? null,
    rounds: samples.length,
    finality,
    absence: absence?.reason ?? null,
  }));
}

/** Such as curvelane-ecdsa-p-256-verify-20270131T093000Z. */
function fileNameOf({ subject, operation, startedAt }: Result): string {
  const time = startedAt.replace(/[-:]|\.\d+/g, '');
  return `curvelane-${subject.toLowerCase().replaceAll(' ', '-')}-${operation}-${time}`;
}

export function downloadJson(race: Result): void {
  const { startedAt, features } = race;
  const report = { userAgent: navigator.userAgent, startedAt, features, results: rowsOf(race) };
  download(`${fileNameOf(race)}.json`, 'application/json', `${JSON.stringify(report, null, 2)}\n`);
}

export function downloadCsv(race: Result): void {
  const rows = rowsOf(race);
  const cell = (value: Row[string]): string =>
    /[",\r\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : String(value ?? '');
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(cell))];
  download(`${fileNameOf(race)}.csv`, 'text/csv', lines.map((line) => `${line.join(',')}\r\n`).join(''));
}
