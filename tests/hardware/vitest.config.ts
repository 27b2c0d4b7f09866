import { defineConfig } from 'vitest/config';
import { settings } from '../../vitest.config.ts';

/** Tests that run Verilator and Yosys. */
export default defineConfig({
  test: { ...settings, include: ['tests/hardware/*.test.ts'], testTimeout: 1_200_000 },
});
