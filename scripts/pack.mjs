// An install from git needs the `prepare` script, which builds the package. A tarball is already built, yet npm takes
// that script for an install script and asks the user to approve it. So it is out of package.json while npm packs.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const manifest = new URL('../package.json', import.meta.url);
const original = new URL('../build/package.json.original', import.meta.url);

if (process.argv[2] === 'before') {
  const text = readFileSync(manifest, 'utf8');
  const packed = JSON.parse(text);
  // If it is already gone, an earlier pack was interrupted, and the original is still waiting.
  if (packed.scripts.prepare) {
    mkdirSync(new URL('.', original), { recursive: true });
    writeFileSync(original, text);
    delete packed.scripts.prepare;
    writeFileSync(manifest, `${JSON.stringify(packed, undefined, 2)}\n`);
  }
} else if (existsSync(original)) {
  renameSync(original, manifest);
}
