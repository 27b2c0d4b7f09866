/** What an app that makes few calls pays: the import and the first calls, beside libsodium.js. */
import type { Table } from '../markdown.ts';
import type { ColdHost, Trial } from './cold-hosts.ts';

/** For each trial, the least milliseconds of each step. */
export type ColdReport = Record<string, Record<string, number>>;

const X25519_KEYS = 'new Uint8Array(32).fill(7), new Uint8Array(32).fill(9)';
const OUR_SECRET = { 'first call': `library.getSharedSecret(${X25519_KEYS});` };
const publicKeyOf = (length: number): Trial['steps'] => ({
  'first call': `library.getPublicKey(new Uint8Array(${length}).fill(1));`,
});

const TRIALS: Readonly<Record<string, Trial>> = {
  'X25519 secret, from `curvelane`': { specifier: 'curvelane', name: 'x25519', steps: OUR_SECRET },
  'The same from `curvelane/x25519`': { specifier: 'curvelane/x25519', name: 'x25519', steps: OUR_SECRET },
  'The same from libsodium.js': {
    specifier: 'libsodium-wrappers',
    name: 'default',
    steps: { 'first call': `await library.ready; library.crypto_scalarmult(${X25519_KEYS});` },
  },
  'secp256k1 public key': { specifier: 'curvelane/secp256k1', name: 'secp256k1', steps: publicKeyOf(32) },
  'P-521 public key': { specifier: 'curvelane/p521', name: 'p521', steps: publicKeyOf(66) },
};

/** The trials take turns until `timeLimit` milliseconds have passed. Closes the host. */
export async function timeColdPaths(host: ColdHost, timeLimit: number): Promise<ColdReport> {
  const trials = Object.entries(TRIALS);
  const report: ColdReport = Object.fromEntries(trials.map(([label]) => [label, {}]));
  const deadline = performance.now() + timeLimit;
  try {
    do {
      for (const [label, trial] of trials) {
        const times = await host.time(trial);
        for (const [i, step] of ['import', ...Object.keys(trial.steps)].entries()) {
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
  const cell = (steps: Record<string, number>): string =>
    Object.values(steps)
      .map((time) => time.toFixed(1))
      .join(' + ');
  const rows = Object.keys(TRIALS).map((trial) => [trial, ...Object.values(reports).map((each) => cell(each[trial]))]);
  return { cold: [['Milliseconds: import + first call', ...Object.keys(reports)], ...rows] };
}
