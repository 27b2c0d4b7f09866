// The time and the bundle of real packages' flows, with noble and with the alias. `npm run build` comes first.
// It runs on Node 26. Arguments choose flows by a part of their names.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { choose } from '../native/manifest/choose.ts';
import { node26 } from '../native/toolchain.ts';
import { ROOT } from '../scripts/examples.ts';
import { ALIAS, createProject } from '../tests/packaging/flows/project.ts';
import { figure, markdown, ratio } from './markdown.ts';

interface Flow {
  name: string;
  /** Its file in tests/packaging/flows/src, and another for the build with the alias if that differs. */
  apps: [before: string, after?: string];
  conversation: string;
  args?: unknown[];
}

/** ts-mls pins noble 2.0.1, which npm then gives to the other packages too. Alone, they would get a faster one. */
const NEWEST = { '@noble/curves': 'newest-noble-curves' };
const MEMBERS = 8;
const ED25519 = ['MLS_128_DHKEMX25519_AES128GCM_SHA256_Ed25519', MEMBERS];
const P521 = ['MLS_256_DHKEMP521_AES256GCM_SHA512_P521', MEMBERS];

const FLOWS: Flow[] = [
  { name: 'libp2p-noise, XX handshake', apps: ['noise'], conversation: 'handshake' },
  { name: 'ts-mls, commit on Ed25519', apps: ['mls'], conversation: 'commit', args: ED25519 },
  { name: 'ts-mls, commit on P-521', apps: ['mls'], conversation: 'commit', args: P521 },
  { name: 'ts-mls, the same with the KEM', apps: ['mls', 'mls-kem'], conversation: 'commit', args: P521 },
  { name: '@noble/post-quantum, X-Wing', apps: ['x-wing'], conversation: 'encapsulation' },
  { name: '@noble/post-quantum, ML-KEM with P-256', apps: ['hybrid-p256'], conversation: 'encapsulation' },
  { name: 'age, 1 KiB there and back', apps: ['age'], conversation: 'roundTrip' },
];

const { positionals } = parseArgs({ allowPositionals: true });
const chosen = choose(FLOWS, ({ name }) => name, positionals);
const project = mkdtempSync(join(tmpdir(), 'curvelane-flows-'));

/** A build for browsers, in one file. */
function build(entry: string, name: string, alias = {}): string {
  const outfile = join(project, 'out', `${name}.js`);
  buildSync({
    absWorkingDir: project,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'esm',
    alias,
    outfile,
  });
  return outfile;
}

function measure({ name, apps: [before, after = before], conversation, args = [] }: Flow, timer: string): string[] {
  const noble = before === 'mls' ? {} : NEWEST;
  const paths = [build(`src/${before}.js`, 'before', noble), build(`src/${after}.js`, 'after', { ...noble, ...ALIAS })];
  // Commits differ with the sender's place in the tree, so a sample has one from each member.
  const sampling = conversation === 'commit' ? { cycle: MEMBERS, pairs: 3 } : { cycle: 1, pairs: 9 };
  const job = JSON.stringify({ paths, conversation, args, ...sampling });
  const times: number[] = JSON.parse(execFileSync(node26(), ['--no-warnings', timer, job], { encoding: 'utf8' }));
  const sizes = paths.map((path) => Math.round(gzipSync(readFileSync(path), { level: 9 }).length / 1000));
  return [name, ...times.map(figure), ratio(times[0] / times[1]), ...sizes.map(String)];
}

try {
  createProject(project, ROOT);
  const timer = build('timing.js', 'timing', { stopwatch: join(ROOT, 'bench/measure.ts') });
  const head = ['Flow', 'ms before', 'ms after', 'Gain', 'KB before', 'KB after'];
  const table = [head, ...chosen.map((flow) => measure(flow, timer))];
  console.log(`${cpus()[0].model}\n\n${markdown(table)}`);
} finally {
  rmSync(project, { recursive: true });
}
