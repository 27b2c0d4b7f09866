import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { node26 } from '../../native/toolchain.ts';
import { expectReport, SOME_WASM, UNFUSED_WASM } from './expectations.ts';
import { run } from './install.ts';
import { bunPath, TOOLS, toolPath } from './tools.ts';

const app = inject('app');
const reportOf = async (...command) => JSON.parse(await run(app, ...command));

describe.each([
  { name: `Node ${process.versions.node}`, node: () => process.execPath },
  { name: 'Node 26', node: node26 },
])('$name', ({ node }) => {
  it('imports it', async () => {
    await expectReport(await reportOf(node(), ['print.js']));
  });

  it('requires it, without the help of require(esm) or eval', async () => {
    const flags = ['--no-experimental-require-module', '--disallow-code-generation-from-strings'];
    await expectReport(await reportOf(node(), [...flags, 'print.cjs']));
  });
});

it('runs in Bun, whose multiply-add is not fused on x64', async () => {
  await expectReport(await reportOf(bunPath(), ['--no-install', 'print.js'], { DO_NOT_TRACK: '1' }), {
    backend: process.arch === 'x64' ? UNFUSED_WASM : SOME_WASM,
  });
});

it('runs in Deno, with no permissions', async () => {
  const env = { DENO_DIR: join(inject('scratch'), 'deno'), DENO_NO_UPDATE_CHECK: '1' };
  await expectReport(await reportOf(toolPath('deno'), ['run', '--cached-only', 'print.js'], env));
});

it('runs in Jest with jsdom, with no transform', async () => {
  await build({
    absWorkingDir: app,
    entryPoints: ['report.js'],
    bundle: true,
    format: 'cjs',
    outfile: 'report-bundle.cjs',
  });
  const config = {
    testEnvironment: join(TOOLS, 'node_modules/jest-environment-jsdom'),
    testMatch: ['<rootDir>/jsdom.spec.cjs'],
    transform: {},
    cacheDirectory: join(inject('scratch'), 'jest'),
    watchman: false,
  };
  await run(app, toolPath('jest'), ['--config', JSON.stringify(config)]);
  await expectReport(JSON.parse(readFileSync(join(app, 'jsdom.json'), 'utf8')));
});

describe('workerd', () => {
  /** Bundles as Wrangler does, with each .wasm file left as a module of its own. */
  async function reportWith(conditions) {
    const outdir = join(app, `out/worker-${conditions.length}`);
    mkdirSync(outdir, { recursive: true });
    await build({
      absWorkingDir: app,
      entryPoints: ['workerd.js'],
      bundle: true,
      format: 'esm',
      conditions,
      loader: { '.wasm': 'copy' },
      outdir,
    });
    const binaries = readdirSync(outdir).map((file) => `(name = "${file}", wasm = embed "${file}")`);
    const modules = [
      '(name = "main", esModule = embed "workerd.js")',
      ...binaries.filter((line) => line.includes('.wasm')),
    ];
    writeFileSync(
      join(outdir, 'config.capnp'),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "2025-01-01"))],
      );`,
    );
    return JSON.parse(await run(outdir, toolPath('workerd'), ['test', 'config.capnp']));
  }

  it('runs the imported .wasm files of its condition', async () => {
    await expectReport(await reportWith(['workerd', 'worker', 'browser']));
  });

  it('reports a bundle that was made without its condition', async () => {
    await expectReport(await reportWith([]), { backend: 'UNSUPPORTED_RUNTIME' });
  });
});

/** Vercel's edge runtime is a V8 context that may not compile, whose host compiles each `.wasm?module` import. */
describe('a model of an edge runtime', () => {
  async function reportWith(conditions) {
    const compiled = [];
    const host = {
      name: 'host',
      setup({ onLoad }) {
        onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
          expect(suffix).toBe('?module');
          return {
            contents: `export default compiled[${compiled.push(new WebAssembly.Module(readFileSync(path))) - 1}]`,
          };
        });
      },
    };
    const options = { absWorkingDir: app, entryPoints: ['print.js'], bundle: true, write: false };
    const { outputFiles } = await build({ ...options, conditions, plugins: [host] });
    const printed = [];
    const globals = { compiled, crypto, console: { log: (text) => printed.push(text) } };
    runInContext(outputFiles[0].text, createContext(globals, { codeGeneration: { strings: false, wasm: false } }));
    return JSON.parse(printed[0]);
  }

  it('runs the imported modules of the edge-light condition', async () => {
    await expectReport(await reportWith(['edge-light', 'browser']));
  });

  it('reports a bundle that was made without it', async () => {
    await expectReport(await reportWith([]), { backend: 'UNSUPPORTED_RUNTIME' });
  });
});
