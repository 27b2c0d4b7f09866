/** The parts of `npm run bench`. Each measures one thing, and returns its tables by their names in the manual. */
import { schemes as manifest } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';
import { figure, type Table } from '../markdown.ts';
import { type ColdReport, coldTables, timeColdPaths } from './cold.ts';
import { systemOpenSsl, TUNED_OPENSSL } from './openssl.ts';
import type { Plan, Report } from './race.ts';
import type { Runtime } from './runtimes.ts';
import { SCHEMES } from './schemes.ts';
import { tablesOf } from './tables.ts';

export interface Choice {
  runtimes: readonly Runtime[];
  /** Keys of `SCHEMES`. */
  schemes: string[];
  withLab: boolean;
  /** Multiplies every duration. */
  patience: number;
}

export type Tables = Record<string, Table>;

/** Milliseconds in each runtime, so that a slow machine takes fewer rounds and no longer. */
const PEERS_MS_PER_SCHEME = 3400;
const COLD_MS = 16_000;

function announce(part: string, runtime: Runtime): string {
  const title = runtime.title();
  console.log(`Timing ${part} in ${title}`);
  return title;
}

async function peers({ runtimes, schemes, withLab, patience }: Choice): Promise<Tables> {
  const timeLimit = PEERS_MS_PER_SCHEME * schemes.length * patience;
  const plan: Plan = {
    schemes,
    withLab,
    timing: { rounds: 1000, roundTime: 3, warmUpTime: 100 * patience, timeLimit },
  };
  const openSsl = schemes.includes('p521') ? systemOpenSsl() : undefined;
  const reports: Record<string, Report> = {};
  const openSslTimes: number[] = [];
  for (const runtime of runtimes) {
    reports[announce('the peers', runtime)] = await runtime.race(plan);
    if (openSsl) openSslTimes.push(openSsl());
  }
  if (openSsl) {
    const result = {
      scheme: 'P-521',
      job: 'shared secret',
      who: TUNED_OPENSSL,
      microseconds: Math.min(...openSslTimes),
    };
    for (const { results } of Object.values(reports)) results.push(result);
  }
  return tablesOf(reports);
}

async function cold({ runtimes, patience }: Choice): Promise<Tables> {
  const reports: Record<string, ColdReport> = {};
  for (const runtime of runtimes) {
    if (!runtime.coldHost) {
      console.log(`The first calls are skipped in ${runtime.title()}: they are timed in Node and Chromium.`);
      continue;
    }
    const title = announce('the first calls', runtime);
    reports[title] = await timeColdPaths(await runtime.coldHost(), COLD_MS * patience);
  }
  return Object.keys(reports).length > 0 ? coldTables(reports) : {};
}

function memoryKiB(key: string): number {
  const row = manifest.find(({ name }) => name === SCHEMES[key].name);
  if (!row) throw new Error(`The manifest has no row for ${key}.`);
  return row.curve.memoryKiB;
}

async function size({ schemes }: Choice): Promise<Tables> {
  const rows = [['An app that imports only', 'Bundle', 'Compact', 'From `curvelane/js`', 'Wasm memory']];
  for (const name of schemes) {
    const sizes = await Promise.all([
      bundle(name, 'curvelane'),
      bundle(name, 'curvelane', ['curvelane-compact']),
      bundle(name, 'curvelane/js'),
    ]);
    const kilobytes = sizes.map(({ gzipped }) => `${figure(gzipped / 1000)} KB`);
    rows.push([`\`${name}\``, ...kilobytes, `${memoryKiB(name)} KiB`]);
  }
  return { size: rows };
}

export const PARTS: Readonly<Record<string, (choice: Choice) => Promise<Tables>>> = { cold, peers, size };
