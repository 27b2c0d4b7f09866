import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These need more than Node, and have their own commands. */
const ELSEWHERE = ['**/node_modules/**', 'tests/{toolchain,native,packaging,engines,hardware}/**'];

/** Each tries every function, call or depth in turn, or makes a long search. `npm test` is to stay quick. */
const SWEEPS = [
  'tests/js/secrets.test.ts',
  'tests/guards/stack.test.ts',
  'tests/modules/fusing.test.ts',
  'tests/keys/quoting.test.ts',
  'tests/field/kernels.test.ts',
  'tests/sim/rns-field.test.ts',
  'bench/reproduce/reproduce.test.ts',
];

/** The other commands' configurations start from these too. */
export const settings = {
  // Node 20 has relaxed SIMD behind a flag; with it, the tests reach the fma back ends there too.
  execArgv: process.versions.node.startsWith('20.') ? ['--experimental-wasm-relaxed-simd'] : [],
  reporters: ['default', fileURLToPath(new URL('tests/support/skips.ts', import.meta.url))],
  maxWorkers: '100%',
  // Loading the modules again for every file would add a fifth to the time.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    ...settings,
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['{tests,bench}/**/*.test.ts'], exclude: [...ELSEWHERE, ...SWEEPS] },
      },
      { extends: true, test: { name: 'sweeps', include: SWEEPS } },
    ],
  },
});
