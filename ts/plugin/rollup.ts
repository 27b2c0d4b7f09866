import { isAbsolute } from 'node:path';
import type { Plugin } from 'rolldown';
import { CURVE_FILE } from '../register/curve-file.ts';
import type { Report } from '../register/report.ts';
import { QUERY, queryFor, sourceOf } from './redirect.ts';

/** By Rollup's convention, other plugins leave an id alone that starts with this. */
const VIRTUAL = '\0';

export function forRollup(report: Report): Plugin {
  return {
    name: 'curvelane',
    resolveId: {
      order: 'pre',
      filter: { id: CURVE_FILE },
      async handler(specifier, importer, options) {
        // Older versions ignore the filter.
        if (!CURVE_FILE.test(specifier)) return null;
        const resolveFrom = (from?: string) => this.resolve(specifier, from, { ...options, skipSelf: true });
        // A resolver may ask again about the path that it found, and then leaves out an importer that is virtual.
        if (importer?.includes(QUERY)) return resolveFrom(specifier);
        if (importer && isAbsolute(specifier)) return null;

        const resolved = await resolveFrom(importer);
        if (!resolved || resolved.external) return resolved;
        const query = queryFor(resolved.id, specifier, importer ?? '', report);
        return query ? { id: VIRTUAL + resolved.id + query, moduleSideEffects: false } : resolved;
      },
    },
    load: (id) => (id.startsWith(VIRTUAL) ? sourceOf(id.slice(VIRTUAL.length)) : null),
  };
}
