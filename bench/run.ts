/**
 * Key exchange beside its peers, from bytes in to bytes out. Name the runtimes to use, from node, node26, chromium,
 * firefox and bun, or `all`; the default is this Node. --lab adds every back end.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { openPage } from '../scripts/browser.ts';
import { bundle } from '../scripts/bundle.ts';
import { node26 } from '../scripts/toolchain.ts';
import { bunPath } from '../tests/packaging/tools.ts';
import type { Report } from './exchange/race.ts';
import { startup } from './exchange/startup.ts';

/** Each contender is compared with the peer beside it. */
const RATIOS = [
  ['X25519 shared secret', 'X25519 libsodium'],
  ['X25519 shared secret', 'X25519 built in'],
  ['X25519 shared secret', 'X25519 noble'],
  ['X25519 public key', 'X25519 libsodium public key'],
  ['X25519 batch', 'X25519 libsodium'],
  ['P-521 shared secret', 'P-521 built in'],
  ['P-521 shared secret', 'P-521 noble'],
  ['P-521 public key', 'P-521 shared secret'],
  ['E-521 shared secret', 'P-521 built in'],
  ['E-521 public key', 'E-521 shared secret'],
];

const withLab = process.argv.includes('--lab');
const folder = mkdtempSync(join(tmpdir(), 'curvelane-bench-'));

async function bundled(entry: string, platform: 'node' | 'browser'): Promise<string> {
  const outfile = join(folder, platform === 'node' ? `${entry}.mjs` : `${entry}.js`);
  const entryPoints = [fileURLToPath(new URL(`exchange/${entry}.ts`, import.meta.url))];
  await build({ entryPoints, outfile, platform, bundle: true, format: 'esm', external: ['node:*'] });
  return outfile;
}

async function inProgram(program: string): Promise<Report> {
  const args = [await bundled('server', 'node'), ...(withLab ? ['--lab'] : [])];
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8' }));
}

async function inBrowser(browser: 'Chromium' | 'Firefox'): Promise<Report> {
  await bundled('page', 'browser');
  return openPage(browser, {
    root: folder,
    html: `<!doctype html><script type="module" src="/page.js${withLab ? '?lab' : ''}"></script>`,
    // An isolated page gets a finer clock.
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  });
}

const NODES: Record<string, () => string> = { node: () => process.execPath, node26 };
const RUNTIMES: Record<string, () => Promise<Report>> = {
  node: () => inProgram(NODES.node()),
  node26: () => inProgram(NODES.node26()),
  chromium: () => inBrowser('Chromium'),
  firefox: () => inBrowser('Firefox'),
  bun: () => inProgram(bunPath()),
};

function print(runtime: string, { backends, times }: Report): void {
  const chosen = Object.entries(backends).map(([curve, backend]) => `${curve} on ${backend}`);
  console.log(`\n${runtime}: ${chosen.join(', ')}`);
  for (const [name, micros] of Object.entries(times)) {
    const ratios = RATIOS.filter(([ours]) => ours === name).map(
      ([, peer]) => `${(times[peer] / micros).toFixed(2)}x ${peer}`,
    );
    console.log(`  ${name.padEnd(28)}${micros.toFixed(1).padStart(9)} us   ${ratios.join(', ')}`.trimEnd());
  }
}

const named = process.argv.slice(2).filter((argument) => argument !== '--lab');
const runtimes = named.includes('all') ? Object.keys(RUNTIMES) : named.length > 0 ? named : ['node'];
try {
  for (const runtime of runtimes) {
    if (!(runtime in RUNTIMES)) throw new Error(`${runtime} is not one of ${Object.keys(RUNTIMES).join(', ')} or all`);
    print(runtime, await RUNTIMES[runtime]());
    if (!(runtime in NODES)) continue;
    const times = Object.entries(startup(NODES[runtime]())).map(([name, ms]) => `${name} ${ms.toFixed(1)} ms`);
    console.log(`  Import to first secret: ${times.join('; ')}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}

console.log('\nBundles (esbuild, minified, gzip -9)');
for (const name of ['x25519', 'p521', 'e521'])
  console.log(`  ${name}: ${(await bundle(name, 'curvelane')).gzipped} bytes`);
