import type { Plugin } from 'esbuild';
import { CURVE_FILE } from '../register/curve-file.ts';
import type { Report } from '../register/report.ts';
import { queryFor, sourceOf } from './redirect.ts';

/** Marks this plugin's own question to the resolver, which esbuild puts to every plugin again. */
const ASKING = 'curvelane';

export function forEsbuild(report: Report): Plugin {
  return {
    name: 'curvelane',
    setup(build) {
      build.onResolve({ filter: CURVE_FILE }, async ({ path: specifier, pluginData, ...origin }) => {
        if (pluginData === ASKING) return undefined;
        const { path, external, namespace } = await build.resolve(specifier, { ...origin, pluginData: ASKING });
        const suffix = !external && namespace === 'file' && queryFor(path, specifier, origin.importer, report);
        return suffix ? { path, suffix, sideEffects: false } : undefined;
      });
      build.onLoad({ filter: CURVE_FILE, namespace: 'file' }, ({ path, suffix }) => {
        const contents = sourceOf(path + suffix);
        return contents ? { contents } : undefined;
      });
    },
  };
}
