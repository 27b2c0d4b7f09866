// The time and the bundle of real packages' flows, without and with 'curvelane/plugin'. `npm run build` comes first.
// It runs on Node 26, and writes its table into docs/noble.md, unless arguments choose flows by a part of their names.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { esbuild as curvelane } from 'curvelane/plugin';
import { type BuildOptions, build } from 'esbuild';
import { choose } from '../native/manifest/choose.ts';
import { node26 } from '../native/toolchain.ts';
import { ROOT } from '../scripts/examples.ts';
import { createProject } from '../tests/packaging/flows/project.ts';
import { figure, markdown, ratio, writeTables } from './markdown.ts';

interface Flow {
  name: string;
  /** In tests/packaging/flows/src. */
  file: string;
}

const FLOWS: Flow[] = [
  { name: 'viem: sign a transaction, and recover its sender', file: 'viem.js' },
  { name: 'ethers: sign a message, and `verifyMessage`', file: 'ethers.js' },
  { name: 'nostr-tools: `finalizeEvent` and `verifyEvent`', file: 'nostr.js' },
  { name: 'did-jwt: make and verify an ES256 token', file: 'did-jwt.js' },
  { name: '@solana/web3.js: a key, and a signed, serialised transaction', file: 'solana.js' },
];

const { positionals } = parseArgs({ allowPositionals: true });
const chosen = choose(FLOWS, ({ name }) => name, positionals);
const project = mkdtempSync(join(tmpdir(), 'curvelane-flows-'));

/** A build for browsers, in one file. */
async function bundle(entry: string, name: string, options: BuildOptions = {}): Promise<string> {
  const outfile = join(project, 'out', `${name}.js`);
  await build({ entryPoints: [join(project, entry)], bundle: true, minify: true, format: 'esm', outfile, ...options });
  return outfile;
}

async function rowOf({ name, file }: Flow, timer: string): Promise<string[]> {
  const entry = `src/${file}`;
  const paths = [await bundle(entry, 'without'), await bundle(entry, 'with', { plugins: [curvelane()] })];
  const times: number[] = JSON.parse(execFileSync(node26(), ['--no-warnings', timer, ...paths], { encoding: 'utf8' }));
  const sizes = paths.map((path) => Math.round(gzipSync(readFileSync(path), { level: 9 }).length / 1000));
  return [name, ...times.map(figure), ratio(times[0] / times[1]), ...sizes.map(String)];
}

try {
  createProject(project, ROOT);
  const timer = await bundle('timing.js', 'timing', { alias: { stopwatch: join(ROOT, 'bench/measure.ts') } });
  const table = [['Flow', 'ms without', 'ms with', 'Gain', 'KB without', 'KB with']];
  for (const flow of chosen) table.push(await rowOf(flow, timer));
  console.log(markdown(table));
  if (positionals.length === 0) writeTables('docs/noble.md', { flows: table });
} finally {
  rmSync(project, { recursive: true });
}
