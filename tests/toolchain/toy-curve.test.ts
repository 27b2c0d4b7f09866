import { expect, test } from 'vitest';
import { runNative } from '../../scripts/run-native.ts';
import { EMULATION } from '../native/builds.ts';

test.each([
  ['group/jacobian_mixed', 5, 2],
  ['group/jacobian_mixed', 3, 2],
  ['group/jacobian_mixed', 3, 1],
  ['study/jacobian_general', 5, 1],
  ['group/weierstrass_quad', 5, 2],
  ['group/weierstrass_quad', 3, 2],
])(
  '%s with windows of %i and %i passes over the base is right for every scalar and point',
  (formulas, window, passes) => {
    const defines = { FORMULAS: `"${formulas}.h"`, WINDOW_BITS: window, BASE_PASSES: passes };
    const flags = formulas.endsWith('quad') ? ['-DFOUR_LANES', ...EMULATION] : [];
    const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_curve.c', defines, flags));
    expect({ right, wrong }).toEqual({ right: order * 1025, wrong: 0 });
  },
);
