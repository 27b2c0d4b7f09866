/**
 * clang-format on all hand-written C, and clang-tidy on every translation unit. Arguments narrow it to the paths that
 * contain one of them, and --fix formats in place.
 */
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { compilerFlags } from '../wasm/compile.ts';
import { modules } from '../wasm/modules.ts';

const fix = process.argv.includes('--fix');
const filters = process.argv.slice(2).filter((argument) => argument !== '--fix');

const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.c', '*.h'], { encoding: 'utf8' })
  .split('\n')
  .filter((file) => existsSync(file) && !file.includes('.gen.'))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)));

/** A wasm module has its flags in the table. Any other unit is native, and may name more in a `lint-flags:` comment. */
function flagsFor(file: string): string[] {
  const module = modules.find(({ name }) => file.startsWith('wasm/') && name === basename(file, '.c'));
  // clang 19 predates wide arithmetic, which changes only the code that is generated.
  if (module) return ['--target=wasm32', ...compilerFlags(module).filter((flag) => flag !== '-mwide-arithmetic')];
  const extra = readFileSync(file, 'utf8').match(/lint-flags: (.*?) *\*\//)?.[1];
  return ['-std=c11', '-O2', '-Inative', '-Inative/include', ...(extra?.split(' ') ?? [])];
}

function run(program: string, args: string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(program, args, { stdio: 'inherit' })
      .on('error', () => reject(new Error(`${program} is missing: install the Debian package of that name`)))
      .on('exit', (code) => {
        if (code !== 0) process.exitCode = 1;
        resolve();
      });
  });
}

await run('clang-format-19', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...files]);

const units = fix ? [] : files.filter((file) => file.endsWith('.c'));
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let unit = units.shift(); unit; unit = units.shift()) {
      await run('clang-tidy-19', ['--quiet', unit, '--', '-fno-caret-diagnostics', ...flagsFor(unit)]);
    }
  }),
);
