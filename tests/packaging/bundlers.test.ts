import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, inject, it } from 'vitest';
import { curvesIn } from '../../scripts/bundle.ts';
import { visit } from './browser.ts';
import { expectReport } from './expectations.ts';
import { run } from './install.ts';
import { TOOLS, toolPath } from './tools.ts';

const app = inject('app');

async function webpack(config) {
  const path = JSON.stringify(join(TOOLS, 'node_modules/webpack'));
  const script = `require(${path})(${JSON.stringify(config)}, (error, stats) => console.log(error ?? stats.toString('errors-only')))`;
  expect(await run(app, process.execPath, ['--eval', script])).toBe('\n');
}

describe('a build with default settings runs in Chromium', () => {
  it('from Vite', async () => {
    await run(app, toolPath('vite'), ['build', '--outDir', 'out/vite']);
    await expectReport(await visit('Chromium', { root: join(app, 'out/vite') }));
  });

  it('from webpack', async () => {
    await webpack({});
    await expectReport(await visit('Chromium', { script: 'dist/main.js' }));
  });

  it('from esbuild', async () => {
    await build({ absWorkingDir: app, entryPoints: ['src/index.js'], bundle: true, outfile: 'out/esbuild.js' });
    await expectReport(await visit('Chromium', { script: 'out/esbuild.js' }));
  });
});

describe('under the condition curvelane-compact, every curve runs on hybrid', () => {
  const conditions = ['curvelane-compact'];

  it('from Vite', async () => {
    writeFileSync(join(app, 'compact.config.mjs'), `export default ${JSON.stringify({ resolve: { conditions } })};`);
    await run(app, toolPath('vite'), ['build', '--config', 'compact.config.mjs', '--outDir', 'out/vite-compact']);
    await expectReport(await visit('Chromium', { root: join(app, 'out/vite-compact') }), { backend: 'hybrid' });
  });

  it('from webpack', async () => {
    await webpack({ resolve: { conditionNames: [...conditions, '...'] }, output: { filename: 'compact.js' } });
    await expectReport(await visit('Chromium', { script: 'dist/compact.js' }), { backend: 'hybrid' });
  });

  it('from esbuild', async () => {
    await build({
      absWorkingDir: app,
      entryPoints: ['src/index.js'],
      bundle: true,
      conditions,
      outfile: 'out/compact.js',
    });
    await expectReport(await visit('Chromium', { script: 'out/compact.js' }), { backend: 'hybrid' });
  });
});

it('bundles to one CommonJS file, which a top-level await would prevent', async () => {
  const outfile = join(inject('scratch'), 'alone.cjs');
  await build({ absWorkingDir: app, entryPoints: ['print.js'], bundle: true, format: 'cjs', outfile });
  await expectReport(JSON.parse(await run(inject('scratch'), process.execPath, [outfile])));
});

it('keeps the other curves and all WebAssembly out of a bundle of one curve from curvelane/js', async () => {
  const { metafile, outputFiles } = await build({
    stdin: { contents: "export { x25519 } from 'curvelane/js';", resolveDir: app },
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  expect(curvesIn(files)).toEqual(['x25519']);
  expect(files.filter((path) => path.endsWith('-js.js'))).toEqual([expect.stringContaining('x25519-js')]);
  expect(outputFiles[0].text).not.toContain('WebAssembly.Module');
});
