/** The runtimes and bundlers in this folder's own package.json, which keeps them out of the root install. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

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

export function hermesPath(): string {
  toolPath('metro');
  return join(
    TOOLS,
    'node_modules/hermes-engine-cli',
    process.platform === 'darwin' ? 'osx-bin' : 'linux64-bin',
    'hermes',
  );
}
