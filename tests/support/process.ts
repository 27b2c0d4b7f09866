import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

/** What a module prints as JSON, in a process of its own that imports the built package. */
export function inFreshProcess(script, flags = [], launcher = []) {
  const evaluate = process.versions.bun ? ['--eval'] : ['--input-type=module', '--eval'];
  const [program, ...args] = [...launcher, process.execPath, ...flags, ...evaluate, script];
  return JSON.parse(execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }));
}
