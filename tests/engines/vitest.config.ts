import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

/** Tests in other engines and on other architectures. */
export default defineConfig({
  test: {
    ...base.test,
    include: ['tests/engines/*.test.ts'],
    exclude: [],
    globalSetup: 'tests/engines/setup.ts',
    testTimeout: 1_800_000,
  },
});
