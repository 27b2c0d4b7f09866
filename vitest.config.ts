import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts', 'bench/**/*.test.ts'],
    // These need more than Node, and have their own commands.
    exclude: [
      '**/node_modules/**',
      'tests/toolchain/**',
      'tests/native/**',
      'tests/packaging/**',
      'tests/engines/**',
      'tests/hardware/**',
    ],
    // Node 20 has relaxed SIMD behind a flag; with it, the tests reach the fma back ends there too.
    execArgv: process.versions.node.startsWith('20.') ? ['--experimental-wasm-relaxed-simd'] : [],
    reporters: ['default', fileURLToPath(new URL('tests/support/skips.ts', import.meta.url))],
    maxWorkers: '100%',
    // Loading the modules again for every file would add a fifth to the time.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
