/** Finds the pinned Emscripten, and installs it on first use. The same environment brings Node 26. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const EMSCRIPTEN = '4.0.9';
/** The compiler is pinned as well, as the committed modules are compared byte for byte. */
const PACKAGES = [`emscripten=${EMSCRIPTEN}`, 'clang=21.1.8', 'nodejs=26'];
const PREFIX = fileURLToPath(new URL('../.toolchain', import.meta.url));

export function findOnPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/** The path of the first of these programs that is installed. */
export function requireProgram(debianPackage: string, ...names: string[]): string {
  const path = findOnPath(...names);
  if (!path) throw new Error(`${names[0]} is missing: install it (on Debian, the package ${debianPackage}).`);
  return path;
}

/** Installs packages from conda-forge. Returns whether there was a tool to do it with. */
function install(prefix: string, packages: readonly string[]): boolean {
  const conda = findOnPath('micromamba', 'mamba', 'conda');
  const args = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...packages];
  if (conda) execFileSync(conda, args, { stdio: 'inherit' });
  return conda !== undefined;
}

/** An environment whose PATH starts with the toolchain. */
export function toolchainEnvironment(): NodeJS.ProcessEnv {
  const bin = join(PREFIX, 'bin');
  if (!existsSync(join(bin, 'emcc')) && !install(PREFIX, PACKAGES) && !findOnPath('emcc')) {
    throw new Error(`Building the wasm needs Emscripten ${EMSCRIPTEN}: install micromamba, or put emcc on PATH.`);
  }
  return { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
}

/** The path of Node 26. */
export function node26(): string {
  toolchainEnvironment();
  const path = join(PREFIX, 'bin', 'node');
  if (!existsSync(path)) throw new Error('Node 26 comes from conda-forge: install micromamba.');
  return path;
}

/** The folder of a conda-forge package, given as `name` or `name=version`. It is installed on first use. */
export function condaPackage(specifier: string): string {
  const prefix = fileURLToPath(new URL(`../build/tools/${specifier.replace('=', '-')}`, import.meta.url));
  if (existsSync(prefix) || install(prefix, [specifier])) return prefix;
  throw new Error(`${specifier} is missing: install it, or micromamba.`);
}

/** The path of a program, which is installed from the conda-forge package of its name unless it is on the path. */
export function condaProgram(name: string): string {
  return findOnPath(name) ?? join(condaPackage(name), 'bin', name);
}
