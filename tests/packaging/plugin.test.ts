/** What each bundler's plugin adds to a bundle. */
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openPage } from '../../scripts/browser.ts';
import { projectOf } from '../register/project.ts';
import { BUNDLERS, installedPlugins } from './bundlers.ts';
import { run, SPIES } from './install.ts';
import { TOOLS } from './tools.ts';

/** An app whose file at `path` exports one of noble's curves. It reports who makes a public key on that. */
function appOf(path, source) {
  const folder = projectOf({
    'package.json': '{ "type": "module" }',
    'spies.js': readFileSync(SPIES, 'utf8'),
    [path]: source,
    'index.js': `import { counts } from './spies.js';
      import curve from './${path}';
      Promise.resolve(curve).then(({ getPublicKey }) => {
        getPublicKey(new Uint8Array(32).fill(1));
        const body = JSON.stringify({ wasm: counts.wasm > 0, noble: counts.noble > 0 });
        return globalThis.document ? fetch('/result', { method: 'POST', body }) : console.log(body);
      });`,
  });
  symlinkSync(join(TOOLS, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

const timeoutMs = 60_000;
const SPED_UP = { wasm: true, noble: false };

/** Each curve's modules come with its name, and each with that of its back end. */
function contentsOf(folder) {
  const scripts = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.js'));
  const code = scripts.map((path) => readFileSync(join(folder, path), 'utf8')).join();
  const curves = Array.from(code.matchAll(/name: ?["'`]([\w-]+)["'`],\s*(?:bits|runner):/g), ([, name]) => name);
  return { curves, hasFma: /["'`]fma["'`]/.test(code) };
}

describe.each(Object.keys(BUNDLERS))('%s', (bundler) => {
  async function build(path, source, conditions) {
    const root = appOf(path, source);
    const out = join(root, 'out');
    // webpack leaves it to its minifier to drop the rest of a namespace.
    await BUNDLERS[bundler]({ root, entry: 'index.js', out, conditions, minimize: source.includes('*') });
    return { ...contentsOf(out), out };
  }

  it.each([
    ['an import', 'P-256', 'a.js', "export { p256 as default } from 'noble-2.5.1/nist.js';"],
    ['a namespace', 'X25519', 'a.js', "import * as all from 'noble-1.9.7/ed25519'; export default all.x25519;"],
    ['require of noble 1', 'P-256', 'a.cjs', "module.exports = require('noble-1.9.7/p256').secp256r1;"],
    ['require of noble 2', 'Ed25519', 'a.cjs', "module.exports = require('noble-2.5.1/ed25519.js').ed25519;"],
    ['import()', 'P-256', 'a.js', "export default import('noble-2.0.1/nist.js').then((all) => all.p256);"],
  ])('by %s, adds %s alone, and uses it', async (_, curve, path, source) => {
    const { curves, hasFma, out } = await build(path, source);
    expect([curves, hasFma]).toEqual([[curve], true]);
    const html = '<script type="module" src="/main.js"></script>';
    const isSplit = readdirSync(out).length > 1;
    const result = isSplit
      ? await openPage('Chromium', { root: out, html, timeoutMs })
      : JSON.parse(await run(out, process.execPath, ['main.js']));
    expect(result).toEqual(SPED_UP);
  });

  it('adds no curve for an export that curvelane lacks', async () => {
    const { curves } = await build('a.cjs', "module.exports = require('noble-1.9.7/ed448').decaf448;");
    expect(curves).toEqual([]);
  });

  it('follows the condition curvelane-compact', async () => {
    const source = "module.exports = require('noble-1.2.0/secp256k1').schnorr;";
    const { curves, hasFma, out } = await build('a.cjs', source, ['curvelane-compact', 'browser']);
    expect([curves, hasFma]).toEqual([['secp256k1'], false]);
    expect(JSON.parse(await run(out, process.execPath, ['main.js']))).toEqual(SPED_UP);
  });
});

it("speeds noble up on Vite's dev server", async () => {
  const root = appOf('a.js', "export { p256 as default } from 'noble-2.5.1/nist.js';");
  const plugins = [(await installedPlugins()).vite()];
  const settings = { cacheDir: join(root, 'cache'), optimizeDeps: { entries: ['index.js'] } };
  const server = await createServer({
    root,
    configFile: false,
    plugins,
    ...settings,
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const html = `<script type="module" src="${server.resolvedUrls.local[0]}index.js"></script>`;
  expect(await openPage('Chromium', { root, html, timeoutMs })).toEqual(SPED_UP);
});
