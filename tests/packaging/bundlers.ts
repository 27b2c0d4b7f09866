/** Each bundler, with the installed package's plugin for it. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build as esbuild } from 'esbuild';
import { rollup } from 'rollup';
import { build as vite } from 'vite';
import { expect, inject } from 'vitest';
import webpack from 'webpack';

export async function installedPlugins() {
  return import(pathToFileURL(join(inject('app'), 'node_modules/curvelane/dist/node/plugin/index.js')).href);
}

/** Each builds `entry`, a path in `root`, for browsers. It writes `out`/main.js, and perhaps chunks beside it. */
export const BUNDLERS = {
  async Vite({ root, entry, out, conditions }) {
    const plugins = [(await installedPlugins()).vite()];
    const rolldownOptions = { input: join(root, entry), output: { entryFileNames: 'main.js' } };
    const build = { outDir: out, rolldownOptions, modulePreload: false, reportCompressedSize: false };
    await vite({ root, configFile: false, logLevel: 'error', plugins, resolve: { conditions }, build });
  },

  /** Its configuration is usually CommonJS. Its minifier takes longer than all the rest. */
  async webpack({ root, entry, out, conditions = [], minimize = false }) {
    const plugins = [createRequire(join(inject('app'), 'package.json'))('curvelane/plugin').webpack()];
    const resolve = { conditionNames: [...conditions, '...'] };
    const output = { path: out, publicPath: '/' };
    const config = { context: root, entry: `./${entry}`, mode: 'production', optimization: { minimize } };
    const stats = await promisify(webpack)({ ...config, plugins, resolve, output });
    expect(stats.toString('errors-only')).toBe('');
  },

  async esbuild({ root, entry, out, conditions }) {
    const plugins = [(await installedPlugins()).esbuild()];
    const options = { absWorkingDir: root, entryPoints: { main: entry }, outdir: out, bundle: true, format: 'esm' };
    expect((await esbuild({ ...options, plugins, conditions })).warnings).toEqual([]);
  },

  async Rollup({ root, entry, out, conditions = [] }) {
    const resolver = nodeResolve({ browser: true, exportConditions: conditions });
    const plugins = [resolver, commonjs(), (await installedPlugins()).rollup()];
    const bundle = await rollup({ input: { main: join(root, entry) }, plugins });
    await bundle.write({ dir: out });
  },
};
