/** From one C file to a module without imports: Emscripten's clang, wasm-ld, then Binaryen. */
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { WasmModule } from '../native/manifest/index.ts';
import { unitPath } from '../native/manifest/units.ts';
import { toolchainEnvironment } from '../native/toolchain.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WASM_OPT = join(ROOT, 'node_modules/binaryen/bin/wasm-opt');

export interface CompileOptions {
  /** The path of a C file to compile in place of the module's own unit. */
  source?: string;
  /** That file follows the unit, and does not replace it. */
  afterUnit?: boolean;
  /** The checked build, which traps on a broken magnitude. */
  checked?: boolean;
  /** Keeps function names, for a profiler. */
  names?: boolean;
}

export function binaryOf({ name }: Pick<WasmModule, 'name'>): string {
  return join(ROOT, 'wasm/bin', `${name}.wasm`);
}

export function compilerFlags({ features }: WasmModule): string[] {
  return [
    ...['-std=c11', '-ffreestanding', `-I${join(ROOT, 'native')}`],
    ...['-Wall', '-Wextra', '-Wshadow', '-Wconversion', '-Wundef', '-Werror'],
    // The checker reasons about each rounding, so the compiler may not fuse or reorder any.
    '-ffp-contract=off',
    ...['-mcpu=mvp', '-msign-ext', '-mbulk-memory', ...features.map((feature) => `-m${feature}`)],
  ];
}

function binaryenFlags({ features, backend }: WasmModule): string[] {
  // These passes move a value to its use, which undoes the order that the vector and hybrid kernels ask for.
  const sinking = ['simplify-locals', 'simplify-locals-nostructure', 'simplify-locals-notee-nostructure'];
  return [
    ...(features.includes('simd128') || backend === 'hybrid' ? sinking.map((pass) => `--skip-pass=${pass}`) : []),
    ...(features.includes('wide-arithmetic') ? ['--enable-multivalue'] : []),
  ];
}

export async function compile(module: WasmModule, options: CompileOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  const { checked = false, names = false } = options;
  const env = toolchainEnvironment();
  const run = (program: string, ...args: string[]): Promise<unknown> => promisify(execFile)(program, args, { env });
  const folder = await mkdtemp(join(tmpdir(), 'curvelane-'));
  const [object, linked, optimised] = ['module.o', 'linked.wasm', 'module.wasm'].map((file) => join(folder, file));
  // Elements are larger when they carry their magnitudes.
  const kibibyte = checked ? 2048 : 1024;
  const unit = join(ROOT, 'native', unitPath(module));
  const sources = [...(options.afterUnit ? ['-include', unit] : []), options.source ?? unit];
  try {
    await run(
      'emcc',
      ...['-c', ...sources, '-o', object, ...compilerFlags(module)],
      // Hot code asks to be unrolled and inlined. For the rest, -O2 is no faster, and a larger download.
      ...['-Os', '-fno-unroll-loops', ...(checked ? ['-DCURVELANE_CHECKED'] : [])],
      // Its SIMD is for hashes and tables. For integer limbs, CPUs would emulate the products.
      ...(module.backend === 'wide' ? ['-fno-slp-vectorize', '-fno-vectorize'] : []),
    );
    await run(
      'wasm-ld',
      ...[object, '-o', linked, '--no-entry', '--stack-first', '-z', `stack-size=${module.stackKiB * kibibyte}`],
      ...[`--initial-memory=${module.memoryKiB * kibibyte}`, '--no-growable-memory'],
    );
    // Binaryen takes most of the time, and has no part in what a checked build checks.
    if (checked) return new Uint8Array(await readFile(linked));
    await run(
      process.execPath,
      ...[WASM_OPT, linked, '-o', optimised, '-O3', '--strip-producers', '--strip-target-features'],
      ...binaryenFlags(module),
      ...(names ? ['-g'] : []),
    );
    return new Uint8Array(await readFile(optimised));
  } finally {
    await rm(folder, { recursive: true });
  }
}
