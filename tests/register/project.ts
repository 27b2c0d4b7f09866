import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of these files, for one test. It lies outside the checkout, so nothing in it can resolve 'curvelane'. */
export function projectOf(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'curvelane app ')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** The files of a package with one curve, which is no more than an object. */
export function packageLikeNoble(folder, name, version) {
  return {
    [`node_modules/${folder}/package.json`]: JSON.stringify({ name, version, type: 'module' }),
    [`node_modules/${folder}/ed25519.js`]: "export const ed25519 = { getPublicKey: () => 'its own' };",
  };
}
