/** Runs the race in each runtime. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { openPage } from '../../scripts/browser.ts';
import { node26, requireProgram } from '../../scripts/toolchain.ts';
import { bunPath } from '../../tests/packaging/tools.ts';
import type { Plan, Report } from './race.ts';

const FOLDER = fileURLToPath(new URL('../../build/bench', import.meta.url));
const TIMEOUT_MS = 20 * 60_000;

export interface Runtime {
  /** Its name and version, for the head of a column. */
  title(): string;
  race(plan: Plan): Promise<Report>;
  /** The path of a Node. */
  node?(): string;
}

function bundled(entry: string, platform: 'node' | 'browser'): string {
  const outfile = join(FOLDER, platform === 'node' ? `${entry}.mjs` : `${entry}.js`);
  const entryPoints = [fileURLToPath(new URL(`${entry}.ts`, import.meta.url))];
  buildSync({ entryPoints, outfile, platform, bundle: true, format: 'esm', external: ['node:*'] });
  return outfile;
}

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

function titleOf(name: string, program: string): string {
  const [, major, minor] = /(\d+)\.(\d+)/.exec(output(program, '--version')) as string[];
  return `${name} ${Number(major) < 10 ? `${major}.${minor}` : major}`;
}

function program(name: string, path: () => string): Runtime {
  return {
    title: () => titleOf(name, path()),
    race: async (plan) => JSON.parse(output(path(), bundled('server', 'node'), JSON.stringify(plan))),
    ...(name === 'Node' && { node: path }),
  };
}

function browser(name: 'Chromium' | 'Firefox', command: string): Runtime {
  return {
    title: () => titleOf(name, requireProgram(command, command, name.toLowerCase())),
    race(plan) {
      bundled('page', 'browser');
      return openPage(name, {
        root: FOLDER,
        html: `<!doctype html><script type="module" src="/page.js?plan=${encodeURIComponent(JSON.stringify(plan))}"></script>`,
        // An isolated page gets a finer clock.
        headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
        timeoutMs: TIMEOUT_MS,
      });
    },
  };
}

export const RUNTIMES: Readonly<Record<string, Runtime>> = {
  node26: program('Node', node26),
  node: program('Node', () => process.execPath),
  chromium: browser('Chromium', 'chromium'),
  firefox: browser('Firefox', 'firefox-esr'),
  bun: program('Bun', bunPath),
};
