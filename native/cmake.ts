/** Builds libcurvelane.a, and programs that link with it, for the build script, the tests and the benchmark. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nativeUnits } from './manifest/index.ts';
import { fieldHeaders } from './manifest/units.ts';
import { requireProgram } from './toolchain.ts';

export const NATIVE = fileURLToPath(new URL('.', import.meta.url));
export const PRESETS = ['default', 'haswell', 'skylake', 'skylake-x'];

export interface BuildOptions {
  /** A folder under native/build. Without one, the library is native/build/libcurvelane.a. */
  name?: string;
  preset?: string;
  compiler?: string;
  /** For the library and for every program. They replace the preset's. */
  flags?: readonly string[];
  /** More CMake variables. */
  variables?: Readonly<Record<string, string>>;
}

export interface Build {
  folder: string;
  library: string;
  compiler: string;
  /** The back ends of a curve that this target has. Curves are named as in the units' file names. */
  backends(curve: string): string[];
  /** What compiles another file on the kernels of a back end: the unit's own flags, and its headers up to the field. */
  kernelFlags(curve: string, backend: string): string[];
  /** Compiles one source, given with its flags. Returns the object's path. */
  object(name: string, inputs: readonly string[]): string;
  /** Compiles and links sources, objects and flags with the library. Returns the program's path. */
  program(name: string, inputs: readonly string[]): string;
}

/** Shows only what the tool writes to standard error: its warnings and errors. */
export function runTool(program: string, args: readonly string[]): string {
  return execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 28 });
}

function readUnits(folder: string): { curve: string; backend: string; kernelFlags: string[] }[] {
  const commands: { file: string; command: string }[] = JSON.parse(
    readFileSync(join(folder, 'compile_commands.json'), 'utf8'),
  );
  return nativeUnits.flatMap(({ curve, backend, path }) => {
    const { command } = commands.find(({ file }) => file.endsWith(path)) ?? {};
    if (!command) return [];
    const options = command.split(' ').filter((word) => /^-(m|fno-tree|fsched)/.test(word));
    const includes = fieldHeaders(backend).flatMap((header) => ['-include', header]);
    return [{ curve: curve.id, backend: backend.name, kernelFlags: [...options, ...includes] }];
  });
}

/** When the compiler changes, CMake starts its cache afresh by itself, and drops all the other settings as it does. */
function forgetOtherCompiler(folder: string, compiler: string): void {
  const stamp = join(folder, 'compiler.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === compiler) return;
  for (const name of ['CMakeCache.txt', 'CMakeFiles']) rmSync(join(folder, name), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(stamp, compiler);
}

export function buildLibrary(options: BuildOptions = {}): Build {
  const { preset = 'default', flags = [], variables = {} } = options;
  if (!PRESETS.includes(preset)) throw new Error(`There is no preset "${preset}": choose from ${PRESETS.join(', ')}.`);
  const cmake = requireProgram('cmake', 'cmake');
  const compiler = options.compiler ?? process.env.CC ?? requireProgram('gcc', 'cc', 'gcc', 'clang');
  const folder = join(NATIVE, 'build', options.name ?? (preset === 'default' ? '' : preset));

  forgetOtherCompiler(folder, compiler);

  const settings = {
    CMAKE_C_COMPILER: compiler,
    CMAKE_EXPORT_COMPILE_COMMANDS: 'ON',
    BUILD_SHARED_LIBS: 'OFF',
    CURVELANE_STUDIES: 'ON',
    ...(flags.length > 0 ? { CMAKE_C_FLAGS: flags.join(' ') } : {}),
    ...variables,
  };
  const definitions = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  runTool(cmake, ['-S', NATIVE, '-B', folder, '--preset', preset, ...definitions]);
  runTool(cmake, ['--build', folder, '--parallel', `${availableParallelism()}`]);

  const library = join(folder, 'libcurvelane.a');
  const units = readUnits(folder);
  function compile(output: string, inputs: readonly string[]): string {
    const common = ['-O3', '-Wall', '-Wextra', `-I${NATIVE}`, `-I${join(NATIVE, 'include')}`];
    runTool(compiler, [...common, ...flags, ...inputs, '-o', output]);
    return output;
  }
  return {
    folder,
    library,
    compiler,
    backends: (curve) => units.filter((unit) => unit.curve === curve).map(({ backend }) => backend),
    kernelFlags: (curve, backend) =>
      units.filter((unit) => unit.curve === curve && unit.backend === backend).flatMap((unit) => unit.kernelFlags),
    object: (name, inputs) => compile(join(folder, `${name}.o`), inputs.includes('-S') ? inputs : ['-c', ...inputs]),
    program: (name, inputs) => compile(join(folder, name), [...inputs, library]),
  };
}
