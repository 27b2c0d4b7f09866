import type { Report } from '../register/report.ts';
import { forEsbuild } from './esbuild.ts';
import { forRollup } from './rollup.ts';

/** Vite 8 has Rolldown. Before 7, this hook has no context. */
type Context = { meta?: { rolldownVersion?: string } } | undefined;

export function forVite(report: Report): { name: string } {
  /** The dev server bundles dependencies beforehand, with other plugins than the app's. */
  function config(this: Context): object {
    if (this?.meta?.rolldownVersion) return { optimizeDeps: { rolldownOptions: { plugins: [forRollup(report)] } } };
    return { optimizeDeps: { esbuildOptions: { plugins: [forEsbuild(report)] } } };
  }
  return Object.assign(forRollup(report), { config });
}
