/** The runtimes and bundlers in this folder's own package.json, which keeps them out of the root install. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findOnPath } from '../../native/toolchain.ts';

export const TOOLS = fileURLToPath(new URL('.', import.meta.url));

/** The path of a tool's program. The tools are installed on first use. */
export function toolPath(program: string): string {
  const path = join(TOOLS, 'node_modules/.bin', program);
  if (!existsSync(path)) execFileSync('npm', ['ci'], { cwd: TOOLS, stdio: ['ignore', 'ignore', 'inherit'] });
  return path;
}

export function bunPath(): string {
  return toolPath('bun');
}

/** An early Node with `module.registerHooks`, from conda-forge. It is installed on first use. */
export function node22(): string {
  const prefix = fileURLToPath(new URL('../../build/tools/node22', import.meta.url));
  const path = join(prefix, 'bin/node');
  const args = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'nodejs=22.17'];
  if (!existsSync(path)) execFileSync(findOnPath('micromamba', 'mamba') ?? 'conda', args, { stdio: 'inherit' });
  return path;
}

export function hermesPath(): string {
  toolPath('metro');
  return join(
    TOOLS,
    'node_modules/hermes-engine-cli',
    process.platform === 'darwin' ? 'osx-bin' : 'linux64-bin',
    'hermes',
  );
}
