import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Compiles one C file of the project with the system's compiler, runs it, and returns what it printed. */
export function runNative(
  source: string,
  defines: Record<string, string | number> = {},
  options: string[] = [],
): string {
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'curvelane-'));
  const program = join(folder, 'program');
  const flags = Object.entries(defines).map(([name, value]) => `-D${name}=${value}`);
  try {
    execFileSync('cc', ['-std=c11', '-O2', '-Inative', ...flags, ...options, source, '-o', program], { cwd });
    return execFileSync(program, { encoding: 'utf8' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
