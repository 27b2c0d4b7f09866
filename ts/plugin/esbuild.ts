import { isAbsolute } from 'node:path';
import type { Plugin } from 'esbuild';
import { CURVE_FILE } from '../register/curve-file.ts';
import type { Report } from '../register/report.ts';
import { queryFor, sourceOf } from './redirect.ts';

export function forEsbuild(report: Report): Plugin {
  return {
    name: 'curvelane',
    setup(build) {
      // esbuild puts this plugin's own question to every plugin again, and any of those may ask in its turn.
      const asking = new Set<string>();
      build.onResolve({ filter: CURVE_FILE }, async ({ path: specifier, ...origin }) => {
        const question = JSON.stringify([specifier, origin.importer, origin.kind]);
        // A stand-in imports noble's file by its path.
        if (asking.has(question) || isAbsolute(specifier)) return undefined;
        asking.add(question);
        const { path, external, namespace } = await build.resolve(specifier, origin);
        asking.delete(question);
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
