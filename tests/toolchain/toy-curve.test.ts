import { expect, test } from 'vitest';
import { runNative } from '../../scripts/run-native.ts';
import { EMULATION } from '../native/builds.ts';

test.each([
  ['curve/jacobian_mixed', 5, 2],
  ['curve/jacobian_mixed', 3, 2],
  ['curve/jacobian_mixed', 3, 4],
  ['curve/jacobian_general', 5, 3],
  ['x86/weierstrass_quad', 5, 2],
  ['x86/weierstrass_quad', 3, 2],
])('%s with windows of %i and %i base rows is right for every scalar and point', (formulas, window, rows) => {
  const defines = { FORMULAS: `"${formulas}.h"`, WINDOW_BITS: window, BASE_ROWS: rows };
  const flags = formulas.startsWith('x86') ? ['-DFOUR_LANES', ...EMULATION] : [];
  const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_curve.c', defines, flags));
  expect({ right, wrong }).toEqual({ right: order * 1025, wrong: 0 });
});
