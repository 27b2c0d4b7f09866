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

/** The manual leaves out the rows that would repeat these. */
const MANUAL_JOBS = {
  X25519: ['shared secret', 'batch'],
  X448: ['shared secret'],
  'P-256': ['shared secret'],
  'P-384': ['shared secret'],
  'P-521': ['shared secret'],
  Ed25519: ['sign', 'signer', 'verify', 'verifier', 'batch', 'batch, two bad'],
  'ECDSA P-256': ['sign', 'verify', 'verifier'],
  'ECDSA P-521': ['verify'],
};

const MANUAL_LIBRARIES = [
  ['X25519', 'shared secret', 'libsodium.js'],
  ['Ed25519', 'sign', 'libsodium.js'],
  ['Ed25519', 'verify', 'libsodium.js'],
  ['X25519', 'shared secret', 'noble'],
  ['ECDSA P-256', 'sign', 'noble'],
  ['ECDSA secp256k1', 'verify', 'noble'],
  ['P-521', 'shared secret', TUNED_OPENSSL],
];

const HEADLINES = [
  ['ECDSA secp256k1', 'verify', 'noble'],
  ['X25519', 'shared secret', 'libsodium.js'],
  ['X25519', 'shared secret', PLATFORM],
  ['P-256', 'shared secret', PLATFORM],
  ['P-521', 'shared secret', PLATFORM],
  ['Ed25519', 'sign', PLATFORM],
  ['Ed25519', 'verify', PLATFORM],
  ['ECDSA P-256', 'verify', PLATFORM],
];

/** The platform has only single calls, so these jobs of ours are set against whichever of those the scheme has. */
const SINGLE_CALLS: Readonly<Record<string, string[]>> = {
  signer: ['sign'],
  verifier: ['verify'],
  batch: ['shared secret', 'verify'],
  'batch, two bad': ['verify'],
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

/** Every result. Those of the tables that the manual has too are under `manual`. */
export function tablesOf(reports: Reports): { all: Record<string, Table>; manual: Record<string, Table> } {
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
    return table(`Speed over ${peer}`, rows);
  }

  const times = ours.map(({ scheme, job }): Row => [`${scheme} ${job}`, (each) => timeOf(each, scheme, [job], OURS)]);
  const lab = results
    .filter(({ who }) => who.startsWith(LAB))
    .map(({ scheme, job, who }): Row => [`${scheme} \`${who.slice(LAB.length)}\``, speedOver(who, scheme, job)]);
  const defaults = schemes.map((scheme) => [scheme, ...all.map(({ backends }) => `\`${backends[scheme]}\``)]);
  const timesTable = table('Microseconds', times, figure);
  const platform = against(PLATFORM, SINGLE_CALLS);
  const libraries = table('Speed', MANUAL_LIBRARIES.map(namingThePeer));

  const chosen = Object.entries(MANUAL_JOBS).flatMap(([scheme, jobs]) => jobs.map((job) => `${scheme} ${job}`));
  const firstTime = (label: unknown): string | number => timesTable.find(([each]) => each === label)?.[1] ?? '';
  const chosenRows = platform
    .filter(([label]) => chosen.includes(String(label)))
    .map(([label, ...speeds]) => [label, firstTime(label), ...speeds]);
  return {
    all: {
      backends: [['Back end', ...titles], ...defaults],
      times: timesTable,
      platform,
      ...Object.fromEntries([...Object.keys(LIBRARIES), TUNED_OPENSSL].map((peer) => [peer, against(peer)])),
      lab: table("Time, as a multiple of the default's", lab),
    },
    manual: {
      platform: [[platform[0][0], `µs in ${titles[0]}`, ...titles], ...chosenRows],
      libraries,
      headline: table('Speed', HEADLINES.map(namingThePeer)),
    },
  };
}

/** A row for each duel: our time in the first runtime, and our speed over each peer. A dash is a peer that did not run. */
export function duelTable(reports: Readonly<Record<string, DuelReport>>): Table {
  const [titles, all] = [Object.keys(reports), Object.values(reports)];
  const rows = Object.keys(all[0]).map((duel) => {
    const times = all.map((report) => report[duel]);
    const peers = [...new Set(times.flatMap(Object.keys))].filter((who) => who !== OURS);
    const speeds = times.map((time) => peers.map((who) => (who in time ? ratio(time[who] / time[OURS]) : '-')));
    return [duel, figure(times[0][OURS]), peers.join('/'), ...speeds.map((each) => each.join('/'))];
  });
  return [['Work', `µs in ${titles[0]}`, 'Speed over', ...titles], ...rows];
}
