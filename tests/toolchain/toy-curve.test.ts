import { createHash, createHmac } from 'node:crypto';
import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { createHmacDrbg } from '@noble/curves/utils.js';
import { expect, test } from 'vitest';
import { runNative } from '../../scripts/run-native.ts';
import { EMULATION } from '../native/builds.ts';
import { bigEndian, fromBigEndian, toHex } from '../support/bytes.ts';

const TWO_LANES = ['-DTWO_LANES', ...EMULATION];
const header = (name) => `"${name}.h"`;
const SINGLE = { FORMULAS: header('group/jacobian_chain'), DOUBLING: header('group/jacobian_double') };
const PAIRED = { ...SINGLE, DOUBLING: header('group/jacobian_double_pair') };

/** Each set of formulas, as its defines and its flags. */
const FORMULAS = {
  jacobian_mixed: [{ ...SINGLE, FORMULAS: header('group/jacobian_mixed') }],
  jacobian_chain: [SINGLE],
  jacobian_double_pair: [PAIRED, TWO_LANES],
  jacobian_double_both: [{ ...SINGLE, JOBS_IN_STEP: 2 }, TWO_LANES],
  jacobian_general: [{ FORMULAS: header('study/jacobian_general') }],
  jacobian_duo: [{ FORMULAS: header('group/jacobian_duo') }, ['-DTWO_ELEMENTS', ...EMULATION]],
  weierstrass_quad: [{ FORMULAS: header('group/weierstrass_quad') }, ['-DFOUR_LANES', ...EMULATION]],
};

const WINDOWS_AND_PASSES = [
  [5, 2],
  [3, 1],
];

test.each(Object.keys(FORMULAS).flatMap((name) => WINDOWS_AND_PASSES.map((each) => [name, ...each])))(
  '%s with windows of %i and %i passes over the base is right for every scalar and point',
  (name, window, passes) => {
    const [formulas, flags] = FORMULAS[name];
    const defines = { ...formulas, WINDOW_BITS: window, BASE_PASSES: passes };
    const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_ecdh.c', defines, flags));
    expect({ right, wrong }).toEqual({ right: order * 1025, wrong: 0 });
  },
);

test.each(['jacobian_chain', 'jacobian_double_pair'])(
  'the group law of %s is right for every pair of points',
  (name) => {
    const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_law.c', ...FORMULAS[name]));
    expect({ right, wrong }).toEqual({ right: 3 * order * order, wrong: 0 });
  },
);

test.each([5, 6])('a large table with windows of %i is right for every scalar', (window) => {
  const defines = { ...SINGLE, WINDOW_BITS: 3, BASE_PASSES: 1 };
  const large = { LARGE_WINDOW_BITS: window, LARGE_TABLE_AFTER: 1, PEERS: 1 };
  const { right, wrong } = JSON.parse(runNative('tests/toolchain/toy_ecdh.c', { ...defines, ...large }));
  expect({ right, wrong }).toEqual({ right: 1025, wrong: 0 });
});

const Toy = weierstrass({ p: 1019n, n: 997n, h: 1n, a: 1016n, b: 82n, Gx: 1n, Gy: 128n });

/** On the empty message, from noble's points and its generator of nonces. Its own ECDSA refuses so small a curve. */
function toySignature(secret) {
  const { Fn, BASE } = Toy;
  const leadingBits = (bytes) => fromBigEndian(bytes.subarray(0, 2)) >> 6n;
  const e = Fn.create(leadingBits(createHash('sha256').digest()));
  const draw = createHmacDrbg(32, 2, (key, text) => createHmac('sha256', key).update(text).digest());
  return draw(bigEndian((secret << 16n) | e, 4), (bytes) => {
    const k = leadingBits(bytes);
    if (!Fn.isValidNot0(k)) return undefined;
    const r = Fn.create(BASE.multiplyUnsafe(k).x);
    const s = Fn.div(Fn.create(e + r * secret), k);
    return r === 0n || s === 0n ? undefined : toHex(bigEndian((r << 16n) | s, 4));
  });
}

test('ECDSA is right for every secret and nonce and for every sum, and retries as noble does', () => {
  const { right, wrong, signatures } = JSON.parse(runNative('tests/toolchain/toy_ecdsa.c', SINGLE));
  expect(wrong).toBe(0);
  expect(right).toBeGreaterThan(8_000_000);

  const expected = Array.from({ length: 996 }, (_, i) => toySignature(BigInt(i + 1)));
  expect(signatures.map(([signature]) => signature)).toEqual(expected);
  expect(signatures.filter(([, nonces]) => nonces > 1).length).toBeGreaterThan(10);
});
