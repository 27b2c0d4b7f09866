// The package as `npm pack` gives it, from the dist that is already built.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manualPages, ROOT } from '../../scripts/examples.ts';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const TARBALL: string = `${manifest.name}-${manifest.version}.tgz`;

/** Packs a copy, as packing the repository would rebuild dist and rewrite package.json under whatever is reading them. */
export function packTarball(): Uint8Array {
  const copy = mkdtempSync(join(tmpdir(), 'curvelane-pack-'));
  try {
    // The one pattern among the package's files stands for pages of the manual.
    const named: string[] = manifest.files.filter((entry: string) => entry !== '*.md');
    for (const path of ['LICENSE', ...named, ...manualPages()]) {
      cpSync(join(ROOT, path), join(copy, path), { recursive: true });
    }
    // scripts/pack.mjs says why a tarball has no `prepare`.
    const { prepare, ...scripts } = manifest.scripts;
    writeFileSync(join(copy, 'package.json'), `${JSON.stringify({ ...manifest, scripts }, undefined, 2)}\n`);
    execSync('npm pack --ignore-scripts --loglevel=error', { cwd: copy });
    return readFileSync(join(copy, TARBALL));
  } finally {
    rmSync(copy, { recursive: true });
  }
}
