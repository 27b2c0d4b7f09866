/// <reference types="node" />
/** Knows a file of @noble/curves that exports curves, wherever it is installed and under whatever name. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** tests/packaging compares each with its wrapped self. The wrappers order them as text. */
export const TESTED_VERSIONS: readonly string[] = [
  ...['1.2.0', '1.3.0', '1.4.0', '1.4.1', '1.4.2', '1.5.0', '1.6.0', '1.7.0', '1.8.0', '1.8.1', '1.8.2'],
  ...['1.9.0', '1.9.1', '1.9.2', '1.9.3', '1.9.4', '1.9.5', '1.9.6', '1.9.7'],
  ...['2.0.0', '2.0.1', '2.2.0', '2.3.0', '2.4.0', '2.5.0', '2.5.1'],
];

/** The end of such a file's path, and of any specifier for it. esbuild reads this too, in Go's dialect. */
export const CURVE_FILE = /[\\/](?:esm[\\/])?(?:secp256k1|ed25519|ed448|nist|p\d{3})(?:\.js)?$/;

/** An export, in either format, of a curve that curvelane has. */
const CURVE_EXPORT = /^(?:export const |exports\.)(secp256k1|schnorr|ed25519|x25519|x448|p\d{3}|secp\d{3}r1) =/gm;

export interface CurveFile {
  path: string;
  /** The folder of its copy of noble. */
  folder: string;
  version: string;
  isModule: boolean;
  /** The names of the exports to wrap. */
  curves: string[];
}

/** Undefined for a path that only looks like a file's, as a bundler's may. */
export function textAt(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

function manifestIn(folder: string): { name: string; version: string } | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

export function curveFileAt(path: string): CurveFile | undefined {
  if (!CURVE_FILE.test(path)) return undefined;
  const folder = path.replace(CURVE_FILE, '');
  const manifest = manifestIn(folder);
  const source = manifest?.name === '@noble/curves' && textAt(path);
  if (!source) return undefined;
  const { version } = manifest;
  const exported = new Set(Array.from(source.matchAll(CURVE_EXPORT), ([, name]) => name));
  const curves = TESTED_VERSIONS.includes(version) ? [...exported] : [];
  return { path, folder, version, isModule: /^export /m.test(source), curves };
}
