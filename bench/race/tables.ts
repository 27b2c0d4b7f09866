/** The tables of docs/performance.md and of the README, from the reports of one run. */
import { figure, ratio, type Table } from '../markdown.ts';
import type { DuelReport } from './duel.ts';
import { OURS } from './entrants.ts';
import { LAB } from './lab.ts';
import { LIBRARIES } from './libraries.ts';
import { PLATFORM, type Report } from './race.ts';

/** By the title of the runtime. */
export type Reports = Readonly<Record<string, Report>>;

/** A cell that is not a number stays empty, and a row of such cells is left out. */
type Row = [label: string, cell: (report: Report) => number];

export const TUNED_OPENSSL = "OpenSSL's tuned C";

const HEADLINES = [
  ['X25519', 'shared secret', PLATFORM],
  ['X25519', 'shared secret', 'libsodium.js'],
  ['P-256', 'shared secret', PLATFORM],
  ['P-384', 'shared secret', PLATFORM],
  ['P-521', 'shared secret', PLATFORM],
  ['P-521', 'shared secret', TUNED_OPENSSL],
  ['Ed25519', 'sign', PLATFORM],
  ['Ed25519', 'verify', PLATFORM],
  ['ECDSA P-256', 'verify', PLATFORM],
  ['ECDSA P-521', 'verify', PLATFORM],
  ['ECDSA secp256k1', 'verify', 'noble'],
];

/** The platform has only single calls, so these jobs of ours are set against whichever of those the scheme has. */
const SINGLE_CALLS: Readonly<Record<string, string[]>> = {
  signer: ['sign'],
  verifier: ['verify'],
  batch: ['shared secret', 'verify'],
};

function timeOf({ results }: Report, scheme: string, jobs: string[], who: string): number {
  const result = results.find((each) => each.scheme === scheme && jobs.includes(each.job) && each.who === who);
  return result?.microseconds ?? Number.NaN;
}

function speedOver(peer: string, scheme: string, job: string, theirJobs = [job]): Row[1] {
  return (report) => timeOf(report, scheme, theirJobs, peer) / timeOf(report, scheme, [job], OURS);
}

function namingThePeer([scheme, job, peer]: string[]): Row {
  return [`${scheme} ${job}, over ${peer}`, speedOver(peer, scheme, job)];
}

/** The compact build has only `hybrid`, which the lab leaves out where it is the default. */
function compactOverLibsodium(report: Report): number {
  const time = (who: string): number => timeOf(report, 'X25519', ['shared secret'], who);
  return time('libsodium.js') / time(report.backends.X25519 === 'hybrid' ? OURS : `${LAB}hybrid`);
}

const EXTRA_ROWS: Readonly<Record<string, Row[]>> = {
  [PLATFORM]: [namingThePeer(['P-521', 'shared secret', TUNED_OPENSSL])],
  'libsodium.js': [['X25519 shared secret, compact', compactOverLibsodium]],
};

export function tablesOf(reports: Reports): Record<string, Table> {
  const titles = Object.keys(reports);
  const all = Object.values(reports);
  const schemes = Object.keys(all[0].backends);
  const results = schemes.flatMap((name) =>
    all.flatMap((each) => each.results.filter(({ scheme }) => scheme === name)),
  );
  const ours = results.filter(({ who }) => who === OURS);

  function table(corner: string, rows: Row[], format = ratio): Table {
    // Each runtime brings its own copy of a row, and the map keeps one.
    const body = [...new Map(rows)].map(([label, cell]) => [
      label,
      ...all.map(cell).map((value) => (value > 0 ? format(value) : '')),
    ]);
    return [[corner, ...titles], ...body.filter((row) => row.slice(1).some(Boolean))];
  }

  function against(peer: string, theirJobs: typeof SINGLE_CALLS = {}): Table {
    const rows = ours.map(({ scheme, job }): Row => [`${scheme} ${job}`, speedOver(peer, scheme, job, theirJobs[job])]);
    return table(`Speed over ${peer}`, [...rows, ...(EXTRA_ROWS[peer] ?? [])]);
  }

  const times = ours.map(({ scheme, job }): Row => [`${scheme} ${job}`, (each) => timeOf(each, scheme, [job], OURS)]);
  const lab = results
    .filter(({ who }) => who.startsWith(LAB))
    .map(({ scheme, job, who }): Row => [`${scheme} \`${who.slice(LAB.length)}\``, speedOver(who, scheme, job)]);
  const defaults = schemes.map((scheme) => [scheme, ...all.map(({ backends }) => `\`${backends[scheme]}\``)]);
  return {
    backends: [['Back end', ...titles], ...defaults],
    times: table('Microseconds', times, figure),
    platform: against(PLATFORM, SINGLE_CALLS),
    ...Object.fromEntries(Object.keys(LIBRARIES).map((library) => [library, against(library)])),
    lab: table("Time, as a multiple of the default's", lab),
    headline: table('Speed', HEADLINES.map(namingThePeer)),
  };
}

const duration = (microseconds: number): string =>
  microseconds < 1000 ? `${figure(microseconds)} µs` : `${figure(microseconds / 1000)} ms`;

/** A row for each duel: our time, and our speed over each peer that its label names. A dash is a peer that did not run. */
export function duelTable(reports: Readonly<Record<string, DuelReport>>): Table {
  const all = Object.values(reports);
  const rows = Object.keys(all[0]).map((duel) => {
    const times = all.map((report) => report[duel]);
    const peers = [...new Set(times.flatMap(Object.keys))].filter((who) => who !== OURS);
    if (peers.length === 0) return [duel, ...times.map((time) => duration(time[OURS]))];
    const cells = times.map((time) => {
      const speeds = peers.map((who) => (who in time ? ratio(time[who] / time[OURS]) : '-'));
      return `${duration(time[OURS])} (${speeds.join(', ')})`;
    });
    return [`${duel} (${peers.join(', ')})`, ...cells];
  });
  return [['Time (speed over each peer)', ...Object.keys(reports)], ...rows];
}
