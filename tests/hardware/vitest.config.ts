import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

/** Tests that run Verilator and Yosys. */
export default defineConfig({
  test: { ...base.test, include: ['tests/hardware/*.test.ts'], exclude: [], testTimeout: 1_200_000 },
});
