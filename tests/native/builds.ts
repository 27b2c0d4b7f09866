/** The builds of the library that the tests use. Each is made at most once in a run. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Build, type BuildOptions, buildLibrary } from '../../native/cmake.ts';
import { requireProgram } from '../../native/toolchain.ts';

export const source = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
export const gcc = (): string => requireProgram('gcc', 'gcc');
export const clang = (): string => requireProgram('clang-19', 'clang-19', 'clang');

/** In place of the flags that enable AVX-512. */
export const EMULATION = [`-isystem${source('emulated')}`, '-Wno-psabi'];

function once(make: () => Build): () => Build {
  let build: Build | undefined;
  return () => {
    build ??= make();
    return build;
  };
}

/** A build whose AVX-512 back ends run on any CPU with AVX2. */
function emulated(options: BuildOptions): Build {
  if (process.arch !== 'x64') return buildLibrary(options);
  if (!existsSync('/usr/include/simde')) {
    throw new Error('SIMDe is missing: install it (on Debian, the package libsimde-dev).');
  }
  const flags = EMULATION.join(';');
  const variables = { CURVELANE_AVX512_FLAGS: flags, CURVELANE_IFMA_FLAGS: flags, ...options.variables };
  const build = buildLibrary({ ...options, variables });
  return { ...build, program: (name, inputs) => build.program(name, [...inputs, source('emulated/cpu.c')]) };
}

export const builds = {
  /** Also records each function's stack use and callees. */
  gcc: once(() => buildLibrary({ name: 'gcc', compiler: gcc(), flags: ['-fcallgraph-info=su'] })),
  clang: once(() => buildLibrary({ name: 'clang', compiler: clang() })),
  emulated: once(() => emulated({ name: 'emulated', compiler: gcc() })),
  /** Checks addresses, undefined behaviour and the magnitudes of field elements, and reports coverage to libFuzzer. */
  sanitized: once(() =>
    emulated({
      name: 'sanitized',
      compiler: clang(),
      flags: [
        '-fsanitize=address,undefined,fuzzer-no-link',
        '-fno-sanitize-recover=all',
        '-fno-sanitize-coverage=trace-cmp',
        '-DCURVELANE_CHECKED',
      ],
      variables: { CURVELANE_OPTIMISATION: '-O1' },
    }),
  ),
  /** A secret may be passed to a function; only a branch or an address that depends on it is a fault. */
  tainted: once(() =>
    emulated({ name: 'tainted', compiler: clang(), flags: ['-fsanitize=memory', '-fno-sanitize-memory-param-retval'] }),
  ),
};
