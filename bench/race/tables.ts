/** The tables of docs/performance.md and of the README, from the reports of one run. */
import { figure, ratio, type Table } from '../markdown.ts';
import type { Report } from './race.ts';

/** By the title of the runtime. */
export type Reports = Readonly<Record<string, Report>>;
type Times = Record<string, number>;

/** A scheme, the row's label, and its cell from that scheme's times. A cell that is not a number stays empty. */
type Row = [scheme: string, label: string, cell: (times: Times) => number];

function table(corner: string, reports: Reports, rows: Row[], format: (value: number) => string): Table {
  const body = rows.map(([scheme, label, cell]) => {
    const values = Object.values(reports).map((report) => cell(report[scheme]?.times ?? {}));
    return [label, ...values.map((value) => (value > 0 ? format(value) : ''))];
  });
  return [[corner, ...Object.keys(reports)], ...body.filter((row) => row.slice(1).some(Boolean))];
}

/** The operation of a peer that each of ours is set against, where that has another name. */
function counterpart(operation: string, times: Times): string {
  if (operation === 'batch') return 'verify' in times ? 'verify' : 'shared secret';
  return { signer: 'sign', verifier: 'verify' }[operation] ?? operation;
}

const against = (operation: string, peer: string) => (times: Times) =>
  times[`${counterpart(operation, times)}: ${peer}`] / times[operation];

const HEADLINES = [
  ['X25519', 'shared secret', 'built in', 'the platform'],
  ['X25519', 'shared secret', 'libsodium', 'libsodium.js'],
  ['P-256', 'shared secret', 'built in', 'the platform'],
  ['P-384', 'shared secret', 'built in', 'the platform'],
  ['P-521', 'shared secret', 'built in', 'the platform'],
  ['P-521', 'shared secret', 'tuned OpenSSL', "OpenSSL's tuned C"],
  ['Ed25519', 'sign', 'built in', 'the platform'],
  ['Ed25519', 'verify', 'built in', 'the platform'],
  ['ECDSA P-256', 'verify', 'built in', 'the platform'],
  ['ECDSA P-521', 'verify', 'built in', 'the platform'],
];

/** The compact build has only `hybrid`, which the lab leaves out where it is the default. */
const COMPACT: Row = [
  'X25519',
  'X25519 shared secret, compact',
  (times) => {
    const hasLab = 'shared secret: lab js' in times;
    const hybrid = times['shared secret: lab hybrid'] ?? times['shared secret'];
    return hasLab ? times['shared secret: libsodium'] / hybrid : Number.NaN;
  },
];

export function tablesOf(reports: Reports): Record<string, Table> {
  const all = Object.values(reports);
  const schemes = Object.keys(all[0]);
  const contenders = schemes.flatMap((scheme) => {
    const names = new Set(all.flatMap((report) => Object.keys(report[scheme].times)));
    return [...names].map((name) => [scheme, ...name.split(': ')]);
  });
  const ours = contenders.filter(([, , who]) => !who);
  const ratios = (peer: string, operations: RegExp, suffix = ''): Row[] =>
    ours
      .filter(([, operation]) => operations.test(operation))
      .map(([scheme, operation]) => [scheme, `${scheme} ${operation}${suffix}`, against(operation, peer)]);
  const single = /^(shared secret|public key|sign|verify)$/;
  const lab = contenders
    .filter(([, , who]) => who?.startsWith('lab '))
    .map(([scheme, operation, who]): Row => [scheme, `${scheme} \`${who.slice(4)}\``, against(operation, who)]);

  return {
    backends: [
      ['Back end', ...Object.keys(reports)],
      ...schemes.map((name) => [name, ...all.map((report) => `\`${report[name].backend}\``)]),
    ],
    times: table(
      'Microseconds',
      reports,
      ours.map(([scheme, name]) => [scheme, `${scheme} ${name}`, (times) => times[name]]),
      figure,
    ),
    platform: table(
      'Speed over the platform',
      reports,
      [...ratios('built in', /./), ...ratios('tuned OpenSSL', single, ", over OpenSSL's tuned C")],
      ratio,
    ),
    libsodium: table('Speed over libsodium.js', reports, [...ratios('libsodium', single), COMPACT], ratio),
    noble: table('Speed over noble', reports, ratios('noble', single), ratio),
    lab: table("Time, as a multiple of the default's", reports, lab, ratio),
    headline: table(
      'Speed',
      reports,
      HEADLINES.map(([scheme, operation, peer, words]) => [
        scheme,
        `${scheme} ${operation}, over ${words}`,
        against(operation, peer),
      ]),
      ratio,
    ),
  };
}

/** From the reports of rematch.ts. */
export function releaseTable(corner: string, reports: Reports): Table {
  const rows = Object.entries(Object.values(reports)[0]).flatMap(([scheme, { times }]) =>
    Object.keys(times)
      .filter((name) => !name.includes(': '))
      .map((name): Row => [scheme, `${scheme} ${name}`, (each) => each[`${name}: release`] / each[name]]),
  );
  return table(corner, reports, rows, ratio);
}
