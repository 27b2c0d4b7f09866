/** The rule that every bundler follows: which imports get a stand-in, and what that holds. */
import { fileURLToPath } from 'node:url';
import { CURVE_FILE, curveFileAt, textAt } from '../register/curve-file.ts';
import type { Report } from '../register/report.ts';
import { RUNTIME, standInSource } from '../register/stand-in.ts';

/** A stand-in's id is the path of noble's file, this, and the names of the curves that it wraps. */
export const QUERY = '?curvelane=';

export const RUNTIME_PATH: string = fileURLToPath(RUNTIME);

/**
 * No bundler shakes what `require` or `import()` loads. So an importer gets only the curves that its text names, unless
 * it takes them with a star, or cannot be read.
 */
function curvesFor(importer: string, specifier: string, curves: string[]): string[] {
  const pieces = textAt(importer)?.split(specifier);
  const endsInStar = (piece: string): boolean => /\*\s*(as\s+\S+\s+)?from\s*['"]$/.test(piece);
  if (!pieces || pieces.some(endsInStar)) return curves;
  const words = new Set(pieces.join(' ').match(/\w+/g));
  return curves.filter((curve) => words.has(curve));
}

/** The query to put after `path`, to which the importer's specifier resolves. Undefined leaves the import alone. */
export function queryFor(path: string, specifier: string, importer: string, report: Report): string | undefined {
  const file = curveFileAt(path);
  // One of noble's own files, or a stand-in, which webpack knows by the same path.
  if (!file || importer.replace(CURVE_FILE, '') === file.folder) return undefined;
  const curves = curvesFor(importer, specifier, file.curves);
  report({ ...file, curves });
  return curves.length > 0 ? QUERY + curves.join('+') : undefined;
}

/** Undefined for any id but a stand-in's. It depends on nothing else, as a bundler may have cached the id. */
export function sourceOf(id: string): string | undefined {
  const [path, names] = id.split(QUERY);
  const file = names && curveFileAt(path);
  if (!file) return undefined;
  const curves = file.curves.filter((curve) => names.split('+').includes(curve));
  return standInSource({ ...file, curves }, path, `import * as curvelane from ${JSON.stringify(RUNTIME_PATH)};`);
}
