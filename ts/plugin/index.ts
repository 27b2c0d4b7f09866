import { flag, readOptions } from '../internal/options.ts';
import { IS_DEBUGGING, type Report, reporter } from '../register/report.ts';
import { forEsbuild } from './esbuild.ts';
import { forRollup } from './rollup.ts';
import { forVite } from './vite.ts';
import { forWebpack } from './webpack.ts';

export interface PluginOptions {
  /** Lists the copies of @noble/curves, and says which were sped up. So does `CURVELANE_DEBUG=1`. */
  verbose?: boolean;
}

function reporterOf(options: unknown): Report {
  return reporter(flag(readOptions(options, ['verbose']), 'verbose', IS_DEBUGGING));
}

// Each result has the least type that its bundler accepts, so that no app needs the types of the others.

/** Speeds up the app's copies of @noble/curves, in builds and on the dev server. */
export function vite(options?: PluginOptions): { name: string } {
  return forVite(reporterOf(options));
}

/** Speeds up the app's copies of @noble/curves. It serves Rolldown too. */
export function rollup(options?: PluginOptions): { name: string } {
  return forRollup(reporterOf(options));
}

/** Speeds up the app's copies of @noble/curves. */
export function webpack(options?: PluginOptions): { apply(compiler: object): void } {
  return forWebpack(reporterOf(options));
}

/** Speeds up the app's copies of @noble/curves. */
export function esbuild(options?: PluginOptions): { name: string; setup(build: object): void } {
  return forEsbuild(reporterOf(options));
}
