/** The results as text. */
import type { Estimate } from './estimates.ts';
import type { Published } from './published.ts';

/** Cycles for one operation, or the reason that there are none. */
export type Row = { group: string; name: string; isRelease: boolean } & (
  | { minimum: number; median: number }
  | { unmeasured: string }
);

export interface Results {
  cpu: string;
  compiler: string;
  preset: string;
  clock: 'counter' | 'tsc' | 'nanoseconds';
  cyclesPerTick: number;
  rounds: number;
  notes: string[];
  rows: Row[];
  published: readonly Published[];
  estimates: Estimate[];
}

const NAME_WIDTH = 44;
const RATIO_WIDTH = 18;

const count = (cycles: number): string =>
  cycles.toLocaleString('en-US', { maximumFractionDigits: cycles < 100 ? 1 : 0 }).padStart(11);
const label = (name: string): string => `  ${name}`.padEnd(NAME_WIDTH);

/** The row that a group's ratios are taken against. A batch is compared with the peer's single exchange. */
function baseline(group: string, rows: Row[]): Row | undefined {
  const own = rows.filter((row) => row.group === (group.includes('batch') ? 'X25519 shared secret' : group));
  return ['OpenSSL', 'libsodium', 'Montgomery'].flatMap((name) => own.filter((row) => row.name === name))[0];
}

function speedOver(other: Row | undefined, cycles: number): string {
  return other && 'minimum' in other ? `${(other.minimum / cycles).toFixed(2)}x` : '';
}

function table(group: string, { rows, published }: Results): string[] {
  const base = baseline(group, rows);
  const released = rows.filter((row) => row.group === group && row.isRelease);
  const line = (row: Row): string => {
    if ('unmeasured' in row) return `${label(row.name)} unmeasured`;
    const before = released.find(({ name }) => name === row.name);
    const ratios = [base, before].map((other) => speedOver(other, row.minimum).padStart(RATIO_WIDTH));
    return `${label(row.name)}${count(row.minimum)}${count(row.median)}${ratios.join('')}`.trimEnd();
  };
  const headings = [base ? `over ${base.name}` : '', released.length > 0 ? 'over the release' : ''];
  return [
    '',
    `${group.padEnd(NAME_WIDTH)}    minimum     median${headings.map((text) => text.padStart(RATIO_WIDTH)).join('')}`.trimEnd(),
    ...rows.filter((row) => row.group === group && !row.isRelease).map(line),
    ...published
      .filter((figure) => figure.group === group)
      .map(({ name, cycles, source }) => `${label(`published: ${name}`)}${count(cycles)}  (${source})`),
  ];
}

function clockNote({ clock, cyclesPerTick }: Results): string {
  if (clock === 'counter') return "Cycles come from the core's cycle counter.";
  const ticks = clock === 'tsc' ? 'TSC ticks' : 'nanoseconds';
  return `No cycle counter here: cycles are ${ticks} times ${cyclesPerTick}, a ratio measured on a chain of additions.`;
}

function unmeasuredNotes(rows: Row[]): string[] {
  const reasons = new Set(
    rows.flatMap((row) =>
      'unmeasured' in row ? [`Unmeasured: ${row.name.split(',')[0]}, as ${row.unmeasured.split(':')[0]}.`] : [],
    ),
  );
  return ['', ...reasons];
}

function estimateTable(estimates: Estimate[]): string[] {
  if (estimates.length === 0) return [];
  return [
    '',
    `${'ESTIMATES by llvm-mca, not measured'.padEnd(NAME_WIDTH)}     cycles  instructions`,
    ...estimates.map(
      ({ cpu, backend, step, cycles, instructions }) =>
        `${label(`${cpu}, ${backend}: ${step}`)}${count(cycles)}   ${count(instructions)}`,
    ),
  ];
}

export function report(results: Results): string {
  const { cpu, compiler, preset, rounds, notes, rows, estimates } = results;
  const groups = new Set(rows.map(({ group }) => group));
  return [
    `${cpu}; ${compiler}; preset ${preset}; ${rounds} rounds`,
    notes.join('; '),
    clockNote(results),
    ...[...groups].flatMap((group) => table(group, results)),
    ...estimateTable(estimates),
    ...unmeasuredNotes(rows),
  ].join('\n');
}
