/** What an app that makes few calls pays: the import and the first calls, beside libsodium.js. */
import { ratio, type Table } from '../markdown.ts';
import type { ColdHost, Trial } from './cold-hosts.ts';

/** For each trial, the least milliseconds of each step, and of a whole run as `TOTAL`. */
export type ColdReport = Record<string, Record<string, number>>;

const TOTAL = 'all three';
const CURVES = { x25519: 'X25519', p521: 'P-521' };
const LIBSODIUM = 'libsodium.js';
const ENTRY_POINTS = ['curvelane/x25519', 'curvelane'];

const FIRST_CALLS = {
  'first key pair': 'const pair = library.keygen();',
  'first secret': 'library.getSharedSecret(pair.secretKey, pair.publicKey);',
};
const KEYS = 'new Uint8Array(32).fill(7), new Uint8Array(32).fill(9)';

function allTrials(): Record<string, Trial> {
  const trials: Record<string, Trial> = {};
  for (const [name, label] of Object.entries(CURVES)) {
    trials[label] = { specifier: `curvelane/${name}`, name, steps: FIRST_CALLS };
  }
  for (const specifier of ENTRY_POINTS) {
    trials[specifier] = { specifier, name: 'x25519', steps: { secret: `library.getSharedSecret(${KEYS});` } };
  }
  const steps = { secret: `await library.ready; library.crypto_scalarmult(${KEYS});` };
  trials[LIBSODIUM] = { specifier: 'libsodium-wrappers', name: 'default', steps };
  return trials;
}

/** The trials take turns until `timeLimit` milliseconds have passed. Closes the host. */
export async function timeColdPaths(host: ColdHost, timeLimit: number): Promise<ColdReport> {
  const trials = Object.entries(allTrials());
  const report: ColdReport = Object.fromEntries(trials.map(([label]) => [label, {}]));
  const deadline = performance.now() + timeLimit;
  try {
    do {
      for (const [label, trial] of trials) {
        const times = await host.time(trial);
        times.push(times.reduce((sum, time) => sum + time));
        for (const [i, step] of ['import', ...Object.keys(trial.steps), TOTAL].entries()) {
          report[label][step] = Math.min(times[i], report[label][step] ?? times[i]);
        }
      }
    } while (performance.now() < deadline);
  } finally {
    await host.close();
  }
  return report;
}

/** The reports are by the title of the runtime. */
export function coldTables(reports: Readonly<Record<string, ColdReport>>): Record<string, Table> {
  const row = (label: string, cell: (report: ColdReport) => string): string[] => [
    label,
    ...Object.values(reports).map(cell),
  ];
  const milliseconds = (trial: string, step: string) => (report: ColdReport) => report[trial][step].toFixed(1);
  const steps = ['import', ...Object.keys(FIRST_CALLS), TOTAL];
  return {
    cold: [
      ['Milliseconds', ...Object.keys(reports)],
      ...Object.values(CURVES).flatMap((curve) =>
        steps.map((step) => row(`${curve} ${step}`, milliseconds(curve, step))),
      ),
    ],
    startup: [
      ['Milliseconds to an X25519 secret', ...Object.keys(reports)],
      ...ENTRY_POINTS.map((specifier) => row(`\`${specifier}\``, milliseconds(specifier, TOTAL))),
      row(LIBSODIUM, milliseconds(LIBSODIUM, TOTAL)),
      row("`curvelane`, as a multiple of libsodium.js's", (report) =>
        ratio(report.curvelane[TOTAL] / report[LIBSODIUM][TOTAL]),
      ),
    ],
  };
}
