/** The first release, built from this repository's history, so that it can be timed in the same run as today's code. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = 'f5665a2';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The folder of the commit's package, which has its package.json and dist. It is built on first use. */
export function packageAt(commit: string): string {
  const folder = join(ROOT, 'build', `release-${commit}`);
  if (existsSync(folder)) return folder;

  const archive = spawnSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 30 });
  if (archive.status !== 0) {
    throw new Error(
      `The comparison with the release needs git and commit ${commit}, which is not here. ` +
        'Use a clone with its whole history (git fetch --unshallow), or run `npm run bench -- peers size`.',
    );
  }

  console.log(`Building the release, ${commit}`);
  const sources = `${folder}.sources`;
  const built = join(sources, 'package');
  rmSync(sources, { recursive: true, force: true });
  mkdirSync(built, { recursive: true });
  execFileSync('tar', ['-x'], { cwd: sources, input: archive.stdout });
  // Its modules are committed, so it needs only TypeScript and the bundler, and today's will do.
  symlinkSync(join(ROOT, 'node_modules'), join(sources, 'node_modules'));
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: sources, stdio: 'inherit' });

  // The folder appears last and whole, so an interrupted build is never taken for a finished one.
  for (const name of ['package.json', 'dist']) renameSync(join(sources, name), join(built, name));
  renameSync(built, folder);
  rmSync(sources, { recursive: true });
  return folder;
}
