/** The parts of `npm run bench`. Each measures one thing, and returns its tables by their names in the manual. */
import { curves, schemes as manifest } from '../../native/manifest/index.ts';
import { bundle } from '../../scripts/bundle.ts';
import { figure, type Table } from '../markdown.ts';
import type { MeasureOptions } from '../measure.ts';
import { type CPeer, libsecp256k1, systemOpenSsl } from './c-peers.ts';
import { type ColdReport, coldTables, timeColdPaths } from './cold.ts';
import type { DuelReport } from './duel.ts';
import type { Plan, Report } from './race.ts';
import type { Runtime, Script } from './runtimes.ts';
import { duelTable, TUNED_OPENSSL, tablesOf } from './tables.ts';

export interface Choice {
  runtimes: readonly Runtime[];
  /** Keys of `SCHEMES`. */
  schemes: string[];
  withLab: boolean;
  /** Asks for the manual's few rows, in place of all. */
  isForManual: boolean;
  /** Multiplies every duration. */
  patience: number;
}

export type Tables = Record<string, Table>;
type Part = (choice: Choice) => Promise<Tables>;

/** Milliseconds in each runtime, so that a slow machine takes fewer rounds and no longer. */
const PEERS_MS_PER_SCHEME = 3400;
const DUELS_MS = 20_000;
const COLD_MS = 16_000;

/** The manual leaves these out, as each says what the row beside it does. */
const REPEATING_DUELS: readonly unknown[] = [
  'ECDSA recover',
  'BIP 340 verify',
  'secp256k1 `add`',
  'ristretto255 sum of 100,000',
  'P-256 OPRF',
  'Ed25519 verify in pieces',
  'Ed25519ph verify in pieces',
  'ECDSA P-256 sign',
];

function announce(part: string, runtime: Runtime): string {
  const title = runtime.title();
  console.log(`Timing ${part} in ${title}`);
  return title;
}

const timingOf = (milliseconds: number, patience: number): MeasureOptions => ({
  rounds: 1000,
  roundTime: 3,
  warmUpTime: 100 * patience,
  timeLimit: milliseconds * patience,
});

/**
 * The script's reports, by the title of each runtime. A peer in C cannot take turns with the others, so it runs after
 * each runtime, and keeps its least time for each job.
 */
async function inEach<Result>(
  runtimes: readonly Runtime[],
  part: string,
  script: Script,
  cPeer?: CPeer,
): Promise<{ reports: Record<string, Result>; cTimes: Map<string, number> }> {
  const reports: Record<string, Result> = {};
  const cTimes = new Map<string, number>();
  for (const runtime of runtimes) {
    reports[announce(part, runtime)] = await runtime.evaluate(script);
    for (const [job, time] of cPeer?.() ?? []) cTimes.set(job, Math.min(time, cTimes.get(job) ?? time));
  }
  return { reports, cTimes };
}

async function peers({ runtimes, schemes: chosen, withLab, isForManual, patience }: Choice): Promise<Tables> {
  // On a short message, Ed25519ph would only repeat the rows of Ed25519.
  const schemes = chosen.filter((key) => key !== 'ed25519ph' || !chosen.includes('ed25519'));
  const plan: Plan = { schemes, withLab, timing: timingOf(PEERS_MS_PER_SCHEME * schemes.length, patience) };
  const script = { imports: "import { race } from './race.ts';", result: `race(platform, ${JSON.stringify(plan)})` };
  const openSsl = schemes.includes('p521') ? systemOpenSsl() : undefined;
  const { reports, cTimes } = await inEach<Report>(runtimes, 'the peers', script, openSsl);
  for (const { results } of Object.values(reports)) {
    for (const [job, microseconds] of cTimes) results.push({ scheme: 'P-521', job, who: TUNED_OPENSSL, microseconds });
  }
  const { all, manual } = tablesOf(reports);
  return isForManual ? manual : all;
}

/** Times what the file of this name exports as `duels`. The table has that name too. */
function duels(name: string, buildCPeer?: () => CPeer): Part {
  return async ({ runtimes, isForManual, patience }) => {
    const script = {
      imports: `import { timeDuels } from './duel.ts'; import { duels } from './${name}.ts';`,
      result: `duels().then((list) => timeDuels(list, ${JSON.stringify(timingOf(DUELS_MS, patience))}))`,
    };
    const { reports, cTimes } = await inEach<DuelReport>(runtimes, name, script, buildCPeer?.());
    for (const report of Object.values(reports)) {
      for (const [duel, microseconds] of cTimes) report[duel].C = microseconds;
    }
    return { [name]: duelTable(reports).filter(([duel]) => !(isForManual && REPEATING_DUELS.includes(duel))) };
  };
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

/** A row for each curve, as its schemes share their modules. */
async function size({ schemes }: Choice): Promise<Tables> {
  const rows = [['KB, with all its schemes', 'Default', 'Compact', '`curvelane/js`', 'Wasm memory, KiB']];
  for (const curve of curves) {
    const names = manifest.filter((row) => row.curve === curve).map(({ exported }) => exported);
    if (!names.some((name) => schemes.includes(name))) continue;
    const sizes = await Promise.all([
      bundle(names.join(), 'curvelane'),
      bundle(names.join(), 'curvelane', ['curvelane-compact']),
      bundle(names.join(), 'curvelane/js'),
    ]);
    rows.push([curve.name, ...sizes.map(({ gzipped }) => figure(gzipped / 1000)), String(curve.memoryKiB)]);
  }
  return { size: rows };
}

export const PARTS: Readonly<Record<string, Part>> = {
  cold,
  peers,
  libsecp256k1: duels('secp256k1', libsecp256k1),
  groups: duels('groups'),
  long: duels('long-messages'),
  size,
};
