/** Runs a piece of the benchmark in each runtime. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { node26, requireProgram } from '../../native/toolchain.ts';
import { openPage } from '../../scripts/browser.ts';
import { bunPath } from '../../tests/packaging/tools.ts';
import { type ColdHost, chromiumHost, ISOLATED, nodeHost } from './cold-hosts.ts';

const FOLDER = fileURLToPath(new URL('../../build/bench', import.meta.url));
const TIMEOUT_MS = 20 * 60_000;

export interface Script {
  /** Statements whose paths start from this folder. */
  imports: string[];
  /** An expression for a promise of something that JSON can hold. */
  result: string;
}

export interface Runtime {
  /** Its name and version, for the head of a column. */
  title(): string;
  run<Result>(script: Script): Promise<Result>;
  /** The statement that imports its own cryptography as the peer `builtIn`. A bare shell has none. */
  builtIn?: string;
  /** Where its first calls are timed. */
  coldHost?(): Promise<ColdHost>;
}

/** Writes one file that runs the script and passes its JSON to `succeed`, or its error to `fail`. Both are source text. */
function bundled({ imports, result }: Script, platform: 'node' | 'browser', succeed: string, fail: string): string {
  const outfile = join(FOLDER, platform === 'node' ? 'script.mjs' : 'script.js');
  const contents = [...imports, `${result}.then(JSON.stringify).then(${succeed}, ${fail});`].join('\n');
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
    run: async (script) => JSON.parse(output(path(), bundled(script, 'node', 'console.log', 'undefined'))),
    builtIn: "import { nodeCrypto as builtIn } from './node-crypto.ts';",
    ...(name === 'Node' && { coldHost: async () => nodeHost(path()) }),
  };
}

function browser(name: 'Chromium' | 'Firefox', command: string): Runtime {
  const path = (): string => requireProgram(command, command, name.toLowerCase());
  const postTo = (address: string): string => `(body) => fetch('${address}', { method: 'POST', body: String(body) })`;
  return {
    title: () => titleOf(name, path()),
    run(script) {
      bundled(script, 'browser', postTo('/result'), postTo('/error'));
      const html = '<!doctype html><script type="module" src="/script.js"></script>';
      return openPage(name, { root: FOLDER, html, headers: ISOLATED, timeoutMs: TIMEOUT_MS });
    },
    builtIn: "import { webCrypto as builtIn } from './web-crypto.ts';",
    ...(name === 'Chromium' && { coldHost: () => chromiumHost(path()) }),
  };
}

/** Safari's engine. The shell does not tell its version, and ends with status 0 even when a promise is rejected. */
const javaScriptCore: Runtime = {
  title: () => 'JavaScriptCore',
  async run(script) {
    const jsc = requireProgram('libjavascriptcoregtk-4.0-bin', 'jsc');
    const printed = output(jsc, '-m', bundled(script, 'browser', 'print', 'print'));
    if (!printed.startsWith('{')) throw new Error(`jsc failed: ${printed}`);
    return JSON.parse(printed);
  },
};

export const RUNTIMES: Readonly<Record<string, Runtime>> = {
  node26: server('Node', node26),
  node: server('Node', () => process.execPath),
  chromium: browser('Chromium', 'chromium'),
  firefox: browser('Firefox', 'firefox-esr'),
  bun: server('Bun', bunPath),
  jsc: javaScriptCore,
};
