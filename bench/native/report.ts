/** The results as text. */
import { markdown, ratio, type Table } from '../markdown.ts';
import { machineTable } from '../race/machine.ts';
import type { Estimate } from './estimates.ts';
import type { Published } from './published.ts';

/** Cycles for one operation, or the reason that there are none. */
export type Row = { group: string; name: string } & ({ minimum: number; median: number } | { unmeasured: string });

/** What main.c prints. */
export interface Measured {
  clock: 'counter' | 'tsc' | 'nanoseconds';
  cyclesPerTick: number;
  rows: Row[];
}

export interface Results extends Measured {
  cpu: string;
  compiler: string;
  preset: string;
  rounds: number;
  notes: string[];
  published: readonly Published[];
  estimates: Estimate[];
}

const count = (cycles: number): string => cycles.toLocaleString('en', { maximumFractionDigits: cycles < 100 ? 1 : 0 });

/** The row that a group's ratios are taken against. A batch is compared with the peer's single exchange. */
function baseline(group: string, rows: Row[]): Row | undefined {
  const own = rows.filter((row) => row.group === (group.includes('batch') ? 'X25519 shared secret' : group));
  return ['OpenSSL', 'libsodium', 'Montgomery'].flatMap((name) => own.filter((row) => row.name === name))[0];
}

function groupTable(group: string, { rows }: Results): Table {
  const base = baseline(group, rows);
  const cellsOf = (row: Row): string[] => {
    if ('unmeasured' in row) return [row.name, 'unmeasured'];
    const speed = base && 'minimum' in base ? ratio(base.minimum / row.minimum) : '';
    return [row.name, count(row.minimum), count(row.median), speed];
  };
  const head = [group, 'Minimum', 'Median', ...(base ? [`Over ${base.name}`] : [])];
  return [head, ...rows.filter((row) => row.group === group).map(cellsOf)];
}

function publishedTable(group: string, { published }: Results): Table {
  const figures = published.filter((figure) => figure.group === group);
  return [
    ['Published', 'Cycles', 'Source'],
    ...figures.map(({ name, cycles, source }) => [name, count(cycles), source]),
  ];
}

function estimateTable({ estimates }: Results): Table {
  const rows = estimates.map(({ cpu, backend, step, cycles, instructions }) => [
    `${cpu}, ${backend}: ${step}`,
    count(cycles),
    count(instructions),
  ]);
  return [['ESTIMATES by llvm-mca, not measured', 'Cycles', 'Instructions'], ...rows];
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
  return [...reasons];
}

/** The columns of the manual's tables: each head, and the group that fills it. */
const SHARED_SECRETS = {
  X25519: 'X25519 shared secret',
  'X25519, each of 64': 'X25519 batch of 64, each',
  'P-521': 'P-521 shared secret',
  'E-521': 'E-521 shared secret',
};
const PUBLIC_KEYS = { X25519: 'X25519 public key', 'P-521': 'P-521 public key', 'E-521': 'E-521 public key' };

/** Their rows. The back ends for study are left to the full report. */
const BACKENDS = ['ifma', 'avx512', 'avx2', 'portable', 'portable32'];
const PEERS = ['aws-lc', 'OpenSSL', 'libsodium'];

function summary(title: string, columns: Record<string, string>, rows: Row[]): Table {
  const cell = (name: string, group: string): string => {
    const row = rows.find((each) => each.name === name && each.group === group);
    if (!row || 'unmeasured' in row) return row ? 'unmeasured' : '';
    const base = baseline(group, rows);
    const speed = base && base !== row && 'minimum' in base ? ` (${ratio(base.minimum / row.minimum)})` : '';
    return `${count(row.minimum)}${speed}`;
  };
  const body = [...BACKENDS, ...PEERS].map((name) => [
    BACKENDS.includes(name) ? `\`${name}\`` : name,
    ...Object.values(columns).map((group) => cell(name, group)),
  ]);
  return [[title, ...Object.keys(columns)], ...body.filter(([, ...cells]) => cells.some(Boolean))];
}

/** By their markers in docs/native.md. */
export function manualTables(results: Results, isQuick: boolean): Record<string, Table> {
  const { compiler, preset, clock, notes, rows } = results;
  const [head, machine] = machineTable(isQuick);
  const peers = notes.filter((note) => PEERS.some((name) => note.startsWith(name)));
  return {
    machine: [
      [...head, 'Compiler', 'Clock', 'Peers'],
      [...machine, `${compiler}, preset ${preset}`, clock, peers.join('; ')],
    ],
    shared: summary('Shared secret', SHARED_SECRETS, rows),
    public: summary('Public key', PUBLIC_KEYS, rows),
  };
}

export function report(results: Results): string {
  const { cpu, compiler, preset, rounds, notes, rows } = results;
  const setting = [`${cpu}; ${compiler}; preset ${preset}; ${rounds} rounds`, notes.join('; '), clockNote(results)];
  const groups = [...new Set(rows.map(({ group }) => group))];
  const tables = groups.flatMap((group) => [groupTable(group, results), publishedTable(group, results)]);
  const filled = [...tables, estimateTable(results)].filter((table) => table.length > 1);
  return [setting.join('\n'), ...filled.map(markdown), ...unmeasuredNotes(rows)].join('\n\n');
}
