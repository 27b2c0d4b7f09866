import { ecdsa, weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { p256 } from '@noble/curves/nist.js';
import { expect, test } from 'vitest';
import { runNative } from '../../scripts/run-native.ts';
import { EMULATION } from '../native/builds.ts';
import { bigEndian, toHex } from '../support/bytes.ts';

test.each([
  ['group/jacobian_mixed', 5, 2],
  ['group/jacobian_mixed', 3, 2],
  ['group/jacobian_mixed', 3, 1],
  ['group/jacobian_chain', 5, 2],
  ['group/jacobian_chain', 3, 1],
  ['study/jacobian_general', 5, 1],
  ['group/weierstrass_quad', 5, 2],
  ['group/weierstrass_quad', 3, 2],
])(
  '%s with windows of %i and %i passes over the base is right for every scalar and point',
  (formulas, window, passes) => {
    const defines = { FORMULAS: `"${formulas}.h"`, WINDOW_BITS: window, BASE_PASSES: passes };
    const flags = formulas.endsWith('quad') ? ['-DFOUR_LANES', ...EMULATION] : [];
    const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_ecdh.c', defines, flags));
    expect({ right, wrong }).toEqual({ right: order * 1025, wrong: 0 });
  },
);

test('ECDSA is right for every secret and nonce and for every sum, and retries as noble does', () => {
  const { right, wrong, signatures } = JSON.parse(runNative('tests/toolchain/toy_ecdsa.c'));
  expect(wrong).toBe(0);
  expect(right).toBeGreaterThan(8_000_000);

  const toy = ecdsa(weierstrass({ p: 1019n, n: 997n, h: 1n, a: 1016n, b: 82n, Gx: 1n, Gy: 128n }), p256.hash);
  const secrets = Array.from({ length: 996 }, (_, i) => bigEndian(BigInt(i + 1), 2));
  const expected = secrets.map((secret) => toHex(toy.sign(new Uint8Array(0), secret, { lowS: false })));
  expect(signatures.map(([signature]) => signature)).toEqual(expected);
  expect(signatures.filter(([, nonces]) => nonces > 1).length).toBeGreaterThan(10);
});
