/** Runs the race in each runtime. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { node26, requireProgram } from '../../native/toolchain.ts';
import { openPage } from '../../scripts/browser.ts';
import { bunPath } from '../../tests/packaging/tools.ts';
import { type ColdHost, chromiumHost, ISOLATED, nodeHost } from './cold-hosts.ts';
import type { Plan, Report } from './race.ts';

const FOLDER = fileURLToPath(new URL('../../build/bench', import.meta.url));
const TIMEOUT_MS = 20 * 60_000;

export interface Runtime {
  /** Its name and version, for the head of a column. */
  title(): string;
  race(plan: Plan): Promise<Report>;
  /** Where its first calls are timed. */
  coldHost?(): Promise<ColdHost>;
}

/** Source text for each platform: its own cryptography, and the functions that hand over a report and an error. */
const HOSTS = {
  node: `import { nodeCrypto as platform } from './node-crypto.ts';
    const [succeed, fail] = [console.log, undefined];`,
  browser: `import { webCrypto as platform } from './web-crypto.ts';
    const postTo = (address) => (body) => fetch(address, { method: 'POST', body: String(body) });
    const [succeed, fail] = [postTo('/result'), postTo('/error')];`,
};

/** Writes the race as one file, and returns its path. */
function bundled(plan: Plan, platform: keyof typeof HOSTS): string {
  const outfile = join(FOLDER, platform === 'node' ? 'script.mjs' : 'script.js');
  const contents = `${HOSTS[platform]}
    import { race } from './race.ts';
    race(platform, ${JSON.stringify(plan)}).then(JSON.stringify).then(succeed, fail);`;
  const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
  buildSync({ stdin, outfile, platform, bundle: true, format: 'esm', external: ['node:*'] });
  return outfile;
}

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

function titleOf(name: string, program: string): string {
  const [, major, minor] = /(\d+)\.(\d+)/.exec(output(program, '--version')) as string[];
  return `${name} ${Number(major) < 10 ? `${major}.${minor}` : major}`;
}

function server(name: 'Node' | 'Bun', path: () => string): Runtime {
  return {
    title: () => titleOf(name, path()),
    race: async (plan) => JSON.parse(output(path(), bundled(plan, 'node'))),
    ...(name === 'Node' && { coldHost: async () => nodeHost(path()) }),
  };
}

function browser(name: 'Chromium' | 'Firefox', command: string): Runtime {
  const path = (): string => requireProgram(command, command, name.toLowerCase());
  return {
    title: () => titleOf(name, path()),
    race(plan) {
      bundled(plan, 'browser');
      const html = '<!doctype html><script type="module" src="/script.js"></script>';
      return openPage(name, { root: FOLDER, html, headers: ISOLATED, timeoutMs: TIMEOUT_MS });
    },
    ...(name === 'Chromium' && { coldHost: () => chromiumHost(path()) }),
  };
}

export const RUNTIMES: Readonly<Record<string, Runtime>> = {
  node26: server('Node', node26),
  node: server('Node', () => process.execPath),
  chromium: browser('Chromium', 'chromium'),
  firefox: browser('Firefox', 'firefox-esr'),
  bun: server('Bun', bunPath),
};
