import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { MANUAL_TEMPLATE, packageFiles } from './plugins/package-files.ts';

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [packageFiles()],
  build: {
    rolldownOptions: { input: { index: 'index.html', manual: MANUAL_TEMPLATE } },
    // The page's Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
  resolve: {
    alias: { './wasm_loader.js': fileURLToPath(new URL('src/race/tiny-secp256k1-loader.ts', import.meta.url)) },
  },
  worker: { format: 'es' },
  // Only workers import these. Vite would find them late, and reload the page in the middle of a race.
  optimizeDeps: {
    include: [
      'fflate',
      'libsodium-wrappers',
      '@noble/curves/abstract/edwards.js',
      '@noble/curves/ed25519.js',
      '@noble/curves/ed448.js',
      '@noble/curves/nist.js',
      '@noble/curves/secp256k1.js',
      '@noble/curves/utils.js',
      '@noble/hashes/sha2.js',
    ],
    // The stopwatch takes the first from the parent folder, and the second has a binary to fetch.
    exclude: ['tinybench', 'tiny-secp256k1'],
  },
  // The package and its stopwatch are in the parent folder.
  server: { fs: { allow: ['.', '../dist', '../bench/measure.ts', '../package.json'] } },
  test: {
    include: ['tests/*.test.ts'],
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
