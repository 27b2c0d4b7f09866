import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.test.ts'],
    globalSetup: 'setup.ts',
    maxWorkers: 2,
    testTimeout: 480_000,
    hookTimeout: 240_000,
  },
});
