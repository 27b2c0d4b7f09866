import { defineConfig } from 'vitest/config';
import { settings } from '../../vitest.config.ts';

/** Tests that compile C. */
export default defineConfig({
  test: { ...settings, include: ['tests/toolchain/*.test.ts'], testTimeout: 600_000 },
});
