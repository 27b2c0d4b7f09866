import { type CurveFile, TESTED_VERSIONS } from './curve-file.ts';

export type Report = (file: CurveFile) => void;

export const IS_DEBUGGING: boolean = process.env.CURVELANE_DEBUG === '1';

function outcomeOf({ version, curves }: CurveFile): string {
  if (!TESTED_VERSIONS.includes(version)) return 'left alone, as this version has not been tested';
  return curves.length > 0 ? `sped up ${curves.join(', ')}` : 'left alone for an importer that names no curve';
}

/** Tells the standard error stream what becomes of each file, once. */
export function reporter(isVerbose: boolean): Report {
  const told = new Set<string>();
  return (file) => {
    const line = `curvelane: @noble/curves ${file.version} in ${file.folder}: ${outcomeOf(file)}`;
    if (isVerbose && !told.has(line)) console.error(line);
    told.add(line);
  };
}
