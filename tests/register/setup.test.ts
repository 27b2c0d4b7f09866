/** What the two tools leave alone, and what they say. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { esbuild } from 'curvelane/plugin';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inFreshProcess } from '../support/process.ts';
import { packageLikeNoble, projectOf } from './project.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

test.each(['--import', '--require'])('with %s, a Node that is too old is told so before the app starts', (flag) => {
  const folder = projectOf({ 'age.cjs': "delete require('node:module').registerHooks;" });
  const args = ['--require', `${folder}/age.cjs`, flag, 'curvelane/register', '--eval', 'console.log(1)'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`needs Node 22.15 or later, for module.registerHooks, and this is ${process.version}`);
});

test('only a tested version of noble is wrapped, and verbose says which', async () => {
  const copies = { tested: '2.5.1', untested: '2.5.99', unnamed: '2.0.1' };
  const folder = projectOf({
    ...Object.assign(
      {},
      ...Object.entries(copies).map(([name, version]) => packageLikeNoble(name, '@noble/curves', version)),
    ),
    ...packageLikeNoble('other', 'other', '2.5.1'),
    'app.js': ['tested', 'untested', 'other']
      .map((name) => `export { ed25519 as ${name} } from '${name}/ed25519.js';`)
      .join(''),
    'lazy.js': "export const lazy = import('unnamed/ed25519.js');",
  });
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const options = {
    absWorkingDir: folder,
    entryPoints: ['app.js', 'lazy.js'],
    bundle: true,
    outdir: 'out',
    metafile: true,
  };

  const { metafile } = await build({ ...options, plugins: [esbuild()] });
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('?'))).toEqual([
    'node_modules/tested/ed25519.js?curvelane=ed25519',
  ]);
  expect(printed).not.toHaveBeenCalled();

  await build({ ...options, plugins: [esbuild({ verbose: true })] });
  expect(printed.mock.calls.flat().sort()).toEqual([
    `curvelane: @noble/curves 2.0.1 in ${folder}/node_modules/unnamed: left alone for an importer that names no curve`,
    `curvelane: @noble/curves 2.5.1 in ${folder}/node_modules/tested: sped up ed25519`,
    `curvelane: @noble/curves 2.5.99 in ${folder}/node_modules/untested: left alone, as this version has not been tested`,
  ]);
  expect(() => esbuild({ verbos: true })).toThrow('use only verbose');
});

test('where WebAssembly is forbidden, a method tries to compile only once', () => {
  const attempts = inFreshProcess(`
    import { x25519 as noble } from '@noble/curves/ed25519.js';
    import { wrapXdh, x25519 } from './dist/runtime.js';
    let attempts = 0;
    WebAssembly.Module = function () {
      attempts++;
      throw new WebAssembly.CompileError('refused by the Content-Security-Policy');
    };
    const { getPublicKey } = wrapXdh(noble, '2.5.1', x25519);
    console.log(JSON.stringify([1, 2].map(() => getPublicKey(new Uint8Array(32)) && attempts)));`);
  expect(attempts[0]).toBeGreaterThan(0);
  expect(attempts[1]).toBe(attempts[0]);
});
