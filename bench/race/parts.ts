/** The parts of `npm run bench`. Each measures one thing, and returns its tables by their names in the manual. */
import { join } from 'node:path';
import { exportOf, type Scheme } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';
import { figure, type Table } from '../markdown.ts';
import type { MeasureOptions } from '../measure.ts';
import { type ColdReport, coldTables, timeColdPaths } from './cold.ts';
import { systemOpenSsl } from './openssl.ts';
import type { Plan, Report } from './race.ts';
import { packageAt, RELEASE, ROOT } from './release.ts';
import type { RematchPlan } from './rematch.ts';
import type { Runtime } from './runtimes.ts';
import { releaseTable, tablesOf } from './tables.ts';

export interface Choice {
  runtimes: readonly Runtime[];
  schemes: readonly Scheme[];
  withLab: boolean;
  /** Multiplies every duration. */
  patience: number;
}

export type Tables = Record<string, Table>;

const IN_RELEASE = ['x25519', 'p521', 'e521'];

/** Milliseconds in each runtime, so that a slow machine takes fewer rounds and no longer. */
const PEERS_MS_PER_SCHEME = 3400;
const RELEASE_MS_PER_SCHEME = 700;
const COLD_MS = 16_000;

/** One process can be a fifth slower at one job for all its life, which is more than the two versions differ by. */
const RELEASE_PROCESSES = 3;

function fastestOf(first: Report | undefined, second: Report): Report {
  for (const [scheme, { times }] of Object.entries(first ?? {})) {
    const fastest = second[scheme].times;
    for (const [name, time] of Object.entries(times)) fastest[name] = Math.min(time, fastest[name]);
  }
  return second;
}

function timingOf(timeLimit: number, patience: number): MeasureOptions {
  return { rounds: 1000, roundTime: 3, warmUpTime: 100 * patience, timeLimit: timeLimit * patience };
}

function announce(part: string, runtime: Runtime): string {
  const title = runtime.title();
  console.log(`Timing ${part} in ${title}`);
  return title;
}

async function peers({ runtimes, schemes, withLab, patience }: Choice): Promise<Tables> {
  const timing = timingOf(PEERS_MS_PER_SCHEME * schemes.length, patience);
  const plan: Plan = { schemes: schemes.map(({ name }) => name), withLab, timing };
  const openSsl = plan.schemes.includes('P-521') ? systemOpenSsl() : undefined;
  const reports: Record<string, Report> = {};
  let openSslTime = Number.POSITIVE_INFINITY;
  for (const runtime of runtimes) {
    if (!runtime.builtIn) {
      console.log(`The peers are skipped in ${runtime.title()}, whose shell has no cryptography or random numbers.`);
      continue;
    }
    const title = announce('the peers', runtime);
    const imports = [runtime.builtIn, "import { race } from './race.ts';"];
    reports[title] = await runtime.run({ imports, result: `race(builtIn, ${JSON.stringify(plan)})` });
    if (openSsl) openSslTime = Math.min(openSslTime, openSsl());
  }
  for (const report of openSsl ? Object.values(reports) : []) {
    report['P-521'].times['shared secret: tuned OpenSSL'] = openSslTime;
  }
  return Object.keys(reports).length > 0 ? tablesOf(reports) : {};
}

async function release({ runtimes, schemes, patience }: Choice): Promise<Tables> {
  const exports = schemes.map(exportOf).filter((name) => IN_RELEASE.includes(name));
  if (exports.length === 0) {
    console.log(`The release is skipped: it has only ${IN_RELEASE.join(', ')}.`);
    return {};
  }
  const plan: RematchPlan = { exports, timing: timingOf(RELEASE_MS_PER_SCHEME * exports.length, patience) };
  const entryOf = (folder: string): string => JSON.stringify(join(folder, 'dist/esm/index.js'));
  const imports = [
    `import * as today from ${entryOf(ROOT)};`,
    `import * as release from ${entryOf(packageAt(RELEASE))};`,
    "import { rematch } from './rematch.ts';",
  ];
  const reports: Record<string, Report> = {};
  for (let turn = 0; turn < RELEASE_PROCESSES; turn++) {
    for (const runtime of runtimes) {
      const title = announce('the release', runtime);
      const report: Report = await runtime.run({ imports, result: `rematch(today, release, ${JSON.stringify(plan)})` });
      reports[title] = fastestOf(reports[title], report);
    }
  }
  return { release: releaseTable(`Speed over ${RELEASE}`, reports) };
}

async function cold({ runtimes, patience }: Choice): Promise<Tables> {
  const folder = packageAt(RELEASE);
  const reports: Record<string, ColdReport> = {};
  for (const runtime of runtimes) {
    if (!runtime.coldHost) {
      console.log(`The first calls are skipped in ${runtime.title()}: they are timed in Node and Chromium.`);
      continue;
    }
    const title = announce('the first calls', runtime);
    reports[title] = await timeColdPaths(await runtime.coldHost(), folder, COLD_MS * patience);
  }
  return Object.keys(reports).length > 0 ? coldTables(reports) : {};
}

async function size({ schemes }: Choice): Promise<Tables> {
  const rows = [['An app that imports only', 'Bundle', 'Compact', 'From `curvelane/js`', 'Wasm memory']];
  for (const scheme of schemes) {
    const name = exportOf(scheme);
    const sizes = await Promise.all([
      bundle(name, 'curvelane'),
      bundle(name, 'curvelane', ['curvelane-compact']),
      bundle(name, 'curvelane/js'),
    ]);
    const kilobytes = sizes.map(({ gzipped }) => `${figure(gzipped / 1000)} KB`);
    rows.push([`\`${name}\``, ...kilobytes, `${scheme.memoryKiB} KiB`]);
  }
  return { size: rows };
}

/** The release is first, so that a missing commit or runtime stops the command early. */
export const PARTS: Readonly<Record<string, (choice: Choice) => Promise<Tables>>> = { release, cold, peers, size };
