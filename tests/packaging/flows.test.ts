/** Real packages on curvelane/noble, each against an unchanged build of itself, in Chromium. */
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, inject, it } from 'vitest';
import { openPage } from '../../scripts/browser.ts';
import { ALIAS, createProject } from './flows/project.ts';
import { run } from './install.ts';
import { TOOLS, toolPath } from './tools.ts';

const project = join(inject('scratch'), 'flows');
/** Coordinates of the base points, as noble's ed25519.js and nist.js spell them. */
const NOBLE_MARKS = ['0x216936d3cd6e53fe', '0x4fe342e2fe1a7f9b'];
const CONFIG = `export default ${JSON.stringify({ resolve: { alias: ALIAS } })};`;
const marksIn = (code) => NOBLE_MARKS.filter((mark) => code.includes(mark));

/** Each builds the project, and returns the folder of its output and the path of its entry there. */
const BUNDLERS = {
  async Vite() {
    writeFileSync(join(project, 'vite.config.js'), CONFIG);
    await run(project, toolPath('vite'), ['build', '--outDir', 'vite']);
    const [, entry] = readFileSync(join(project, 'vite/index.html'), 'utf8').match(/src="\/(.*?)"/);
    return ['vite', entry];
  },
  async webpack() {
    writeFileSync(join(project, 'webpack.config.js'), CONFIG);
    // Its minifier would take longer than all the rest of this file.
    const script = `import('./webpack.config.js').then(({ default: config }) =>
      require(${JSON.stringify(join(TOOLS, 'node_modules/webpack'))})(
        { ...config, optimization: { minimize: false } },
        (error, stats) => console.log(error ?? stats.toString('errors-only'))))`;
    expect(await run(project, process.execPath, ['--input-type=commonjs', '--eval', script])).toBe('\n');
    return ['dist', 'main.js'];
  },
  async esbuild() {
    await build({
      absWorkingDir: project,
      entryPoints: ['src/index.js'],
      bundle: true,
      format: 'esm',
      outdir: 'out',
      alias: ALIAS,
    });
    return ['out', 'index.js'];
  },
};

/** How many calls into curvelane each flow makes. A flow that fails gives its error instead. */
async function converse(bundler, withheld = []) {
  const [folder, entry] = await BUNDLERS[bundler]();
  const root = join(project, folder);
  const files = readdirSync(root, { recursive: true }).filter((path) => /^(?!helper).*\.js$/.test(path));
  expect(files.flatMap((path) => marksIn(readFileSync(join(root, path), 'utf8')))).toEqual([]);

  const helpers = [join(TOOLS, 'app/pages/errors.js'), join(project, 'prelude.js'), join(project, 'stock.js')];
  for (const [i, path] of helpers.entries()) copyFileSync(path, join(root, `helper-${i}.js`));
  const sources = ['helper-0.js', 'helper-1.js', entry, 'helper-2.js'];
  const scripts = sources.map((path) => `<script type="module" src="/${path}"></script>`);
  const html = `<!doctype html><script>withheld = ${JSON.stringify(withheld)}</script>${scripts.join('')}`;
  return openPage('Chromium', { root, html, timeoutMs: 90_000 });
}

beforeAll(async () => {
  createProject(project, join(inject('app'), 'node_modules/curvelane'));
  await build({ absWorkingDir: project, entryPoints: ['check.js'], bundle: true, format: 'esm', outfile: 'stock.js' });
  expect(marksIn(readFileSync(join(project, 'stock.js'), 'utf8'))).toEqual(NOBLE_MARKS);
});

const some = expect.toSatisfy((calls) => calls > 0);

it.each(Object.keys(BUNDLERS))('%s puts curvelane in every flow that calls noble', async (bundler) => {
  const calls = await converse(bundler);
  expect(calls).toEqual({
    'libp2p-noise': 8,
    'ts-mls on Ed25519': 0,
    'ts-mls on P-521': some,
    'ts-mls on P-521 with the KEM': expect.toSatisfy((count) => count > calls['ts-mls on P-521']),
    'X-Wing': some,
    'ML-KEM with P-256': some,
    'QSF with P-256': some,
    age: 0,
    'age with ML-KEM': some,
    'age for a P-256 tag': some,
  });
});

it('where WebCrypto lacks Ed25519 and X25519, the packages fall back on curvelane', async () => {
  // A side of the handshake makes a key and three exchanges, as above, and now signs and verifies too.
  const calls = await converse('esbuild', ['Ed25519', 'X25519']);
  expect(calls).toEqual({ 'libp2p-noise': 12, age: some, 'ts-mls on Ed25519': some });
});
