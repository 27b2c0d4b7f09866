/**
 * clang-format on all hand-written C, and clang-tidy on every translation unit. Arguments narrow it to the paths that
 * contain one of them, and --fix formats in place.
 */
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { jsModules, modules, nativeUnits, type WasmModule } from '../native/manifest/index.ts';
import { unitPath } from '../native/manifest/units.ts';
import { compilerFlags } from '../wasm/compile.ts';

const { values, positionals: filters } = parseArgs({ options: { fix: { type: 'boolean' } }, allowPositionals: true });
const { fix } = values;
const isWanted = (path: string): boolean => filters.length === 0 || filters.some((filter) => path.includes(filter));

const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.c', '*.h'], { encoding: 'utf8' })
  .split('\n')
  .filter((file) => existsSync(file) && !file.includes('.gen.'))
  .filter(isWanted);

const NATIVE_FLAGS = ['-std=c11', '-O2', '-Inative', '-Inative/include'];
const CPU_FLAGS = { AVX2: ['-mavx2'], AVX512F: ['-mavx512f'], IFMA: ['-mavx512ifma', '-mavx512vl'] };

/** A C file and its flags. */
type Unit = [path: string, flags: string[]];

/** A hand-written unit is native, and may name more flags in a `lint-flags:` comment. */
function handWritten(file: string): Unit {
  const extra = readFileSync(file, 'utf8').match(/lint-flags: (.*?) *\*\//s)?.[1];
  return [file, [...NATIVE_FLAGS, ...(extra?.split(/[\s*]+/) ?? [])]];
}

function ofModule(module: WasmModule): Unit {
  const path = `native/${unitPath(module)}`;
  // clang 19 predates wide arithmetic, which changes only the code that is generated.
  return [path, ['--target=wasm32', ...compilerFlags(module).filter((flag) => flag !== '-mwide-arithmetic')]];
}

function allUnits(): Unit[] {
  return [
    ...files.filter((file) => file.endsWith('.c')).map(handWritten),
    ...[...modules, ...jsModules].map(ofModule),
    ...nativeUnits.map(
      ({ path, backend: { cpu } }): Unit => [`native/${path}`, [...NATIVE_FLAGS, ...(cpu ? CPU_FLAGS[cpu] : [])]],
    ),
  ].filter(([path]) => isWanted(path));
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

if (files.length > 0) await run('clang-format-19', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...files]);

const units = fix ? [] : allUnits();
if (files.length + units.length === 0) throw new Error('no C file has such a name');
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let unit = units.shift(); unit; unit = units.shift()) {
      await run('clang-tidy-19', ['--quiet', unit[0], '--', '-fno-caret-diagnostics', ...unit[1]]);
    }
  }),
);
