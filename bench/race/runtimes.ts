/** Runs a benchmark in each runtime. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { node26, requireProgram } from '../../native/toolchain.ts';
import { openPage } from '../../scripts/browser.ts';
import { bunPath } from '../../tests/packaging/tools.ts';
import { type ColdHost, chromiumHost, ISOLATED, nodeHost } from './cold-hosts.ts';

const FOLDER = fileURLToPath(new URL('../../build/bench', import.meta.url));
const TIMEOUT_MS = 20 * 60_000;

export interface Script {
  /** Statements, with paths from this folder. */
  imports: string;
  /** An expression for a promise of JSON data. It may use `platform`, the runtime's own cryptography. */
  result: string;
}

export interface Runtime {
  /** Its name and version, for the head of a column. */
  title(): string;
  evaluate<Result>(script: Script): Promise<Result>;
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

/** tiny-secp256k1 reads its binary from a file, or in a browser imports it as a module. esbuild can bundle neither. */
const TINY_SECP256K1_LOADER: Plugin = {
  name: 'tiny-secp256k1',
  setup({ onLoad }) {
    const contents = `import binary from './secp256k1.wasm';
      import * as rand from './rand.js';
      export default (await WebAssembly.instantiate(binary, { './rand.js': rand })).instance.exports;`;
    onLoad({ filter: /tiny-secp256k1.lib.wasm_loader/ }, () => ({ contents }));
  },
};

/** Writes the script as one file, and returns its path. */
async function bundled({ imports, result }: Script, platform: keyof typeof HOSTS): Promise<string> {
  const outfile = join(FOLDER, platform === 'node' ? 'script.mjs' : 'script.js');
  const contents = `${HOSTS[platform]}
    ${imports}
    ${result}.then(JSON.stringify).then(succeed, fail);`;
  await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    outfile,
    platform,
    bundle: true,
    format: 'esm',
    // For a later target, the binary would be decoded by a method that Node 20 lacks.
    target: 'es2022',
    external: ['node:*'],
    loader: { '.wasm': 'binary' },
    plugins: [TINY_SECP256K1_LOADER],
  });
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
    evaluate: async (script) => JSON.parse(output(path(), await bundled(script, 'node'))),
    ...(name === 'Node' && { coldHost: async () => nodeHost(path()) }),
  };
}

function browser(name: 'Chromium' | 'Firefox', command: string): Runtime {
  const path = (): string => requireProgram(command, command, name.toLowerCase());
  return {
    title: () => titleOf(name, path()),
    async evaluate(script) {
      await bundled(script, 'browser');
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
