import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { node26 } from '../../native/toolchain.ts';
import { installedPlugins } from './bundlers.ts';
import { expectReport, SOME_WASM, UNFUSED_WASM } from './expectations.ts';
import { run, SPIES } from './install.ts';
import { bunPath, TOOLS, toolPath } from './tools.ts';

const app = inject('app');
const reportOf = async (...command) => JSON.parse(await run(app, ...command));

/** esbuild's options for an app that has noble sign once, when `statement` calls `sign`. */
async function withPlugin(statement) {
  const { esbuild } = await installedPlugins();
  const entry = join(mkdtempSync(join(inject('scratch'), 'noble-')), 'workerd.js');
  writeFileSync(
    entry,
    `import { counts } from ${JSON.stringify(SPIES)};
    import { secp256k1 } from 'noble-2.5.1/secp256k1.js';
    const bytes = new Uint8Array(32).fill(1);
    const sign = () => ({ signature: secp256k1.sign(bytes, bytes).join(), ...counts });
    ${statement}`,
  );
  return { entryPoints: [entry], nodePaths: [join(TOOLS, 'node_modules')], plugins: [esbuild()] };
}

const ONES = new Uint8Array(32).fill(1);
const SIGNED = { signature: secp256k1.sign(ONES, ONES).join(), wasm: expect.toSatisfy((calls) => calls > 0) };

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
  async function reportWith(conditions, options = {}) {
    const outdir = mkdtempSync(join(inject('scratch'), 'worker-'));
    await build({
      absWorkingDir: app,
      entryPoints: ['workerd.js'],
      bundle: true,
      format: 'esm',
      conditions,
      loader: { '.wasm': 'copy' },
      outdir,
      ...options,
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

  it('speeds noble up under its condition, and leaves the work to noble without it', async () => {
    const options = await withPlugin('export default { test() { console.log(JSON.stringify(sign())); } };');
    expect(await reportWith(['workerd'], options)).toEqual({ ...SIGNED, noble: 0 });
    expect(await reportWith([], options)).toEqual({ ...SIGNED, wasm: 0, noble: 1 });
  });

  it('reports a bundle that was made without its condition', async () => {
    await expectReport(await reportWith([]), { backend: 'UNSUPPORTED_RUNTIME' });
  });
});

/** Vercel's edge runtime is a V8 context that may not compile, whose host compiles each `.wasm?module` import. */
describe('a model of an edge runtime', () => {
  async function reportWith(conditions, { plugins = [], ...overrides } = {}) {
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
    const { outputFiles } = await build({ ...options, conditions, ...overrides, plugins: [host, ...plugins] });
    const printed = [];
    const globals = { compiled, crypto, TextEncoder, console: { log: (text) => printed.push(text) } };
    runInContext(outputFiles[0].text, createContext(globals, { codeGeneration: { strings: false, wasm: false } }));
    return JSON.parse(printed[0]);
  }

  it('runs the imported modules of the edge-light condition', async () => {
    await expectReport(await reportWith(['edge-light', 'browser']));
  });

  it('speeds noble up under that condition', async () => {
    const options = await withPlugin('console.log(JSON.stringify(sign()));');
    expect(await reportWith(['edge-light'], options)).toEqual({ ...SIGNED, noble: 0 });
  });

  it('reports a bundle that was made without it', async () => {
    await expectReport(await reportWith([]), { backend: 'UNSUPPORTED_RUNTIME' });
  });
});
