import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: {
    // The page's Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
  worker: { format: 'es' },
  // Only workers import these. Vite would find them late, and reload the page in the middle of a race.
  optimizeDeps: {
    include: [
      'libsodium-wrappers',
      '@noble/curves/abstract/edwards.js',
      '@noble/curves/ed25519.js',
      '@noble/curves/ed448.js',
      '@noble/curves/nist.js',
      '@noble/curves/utils.js',
    ],
    // The stopwatch takes it from the parent folder, and it is one module already.
    exclude: ['tinybench'],
  },
  // The package and its stopwatch are in the parent folder.
  server: { fs: { allow: ['.', '../dist', '../bench/measure.ts', '../README.md'] } },
  test: {
    include: ['tests/*.test.ts'],
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
