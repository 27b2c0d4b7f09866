import { defineConfig } from 'vitest/config';
import { settings } from '../../vitest.config.ts';

/** Tests in other engines and on other architectures. */
export default defineConfig({
  test: {
    ...settings,
    include: ['tests/engines/*.test.ts'],
    globalSetup: 'tests/engines/setup.ts',
    testTimeout: 1_800_000,
  },
});
