import { createHash, createHmac } from 'node:crypto';
import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { createHmacDrbg } from '@noble/curves/utils.js';
import { expect, test } from 'vitest';
import { splitConstants } from '../../native/gen/endomorphism.ts';
import { runNative } from '../../scripts/run-native.ts';
import { EMULATION } from '../native/builds.ts';
import { bigEndian, fromBigEndian, toHex } from '../support/bytes.ts';

const TWO_LANES = ['-DTWO_LANES', ...EMULATION];
const header = (name) => `"${name}.h"`;
const SINGLE = { FORMULAS: header('group/jacobian_chain'), DOUBLING: header('group/jacobian_double') };
const PAIRED = { ...SINGLE, DOUBLING: header('group/jacobian_double_pair') };

const MINUS_THREE = { p: 1019n, n: 997n, h: 1n, a: 1016n, b: 82n, Gx: 1n, Gy: 128n };
const KOBLITZ = { p: 967n, n: 907n, h: 1n, a: 0n, b: 5n, Gx: 3n, Gy: 176n };

/** The toy with a = 0, and the constants of its endomorphism from the real generator. */
function koblitzDefines() {
  const { p, n, b, Gx, Gy } = KOBLITZ;
  const lambda = 384n;
  const beta = (weierstrass(KOBLITZ).BASE.multiplyUnsafe(lambda).x * 645n) % p; // 645 is 1 / Gx.
  const { small, large } = splitConstants(n, lambda, 10);
  const arrays = Object.entries({ BETA: beta, ...large }).map(([name, value]) => [
    name,
    `((const uint32_t[]){${value}U})`,
  ]);
  const constants = [...Object.entries(small), ...arrays].map(([name, value]) => [`CURVE_${name}`, value]);
  const toy = { TOY_A: 0, TOY_P: p, TOY_B: b, TOY_ORDER: n, TOY_BASE_X: Gx, TOY_BASE_Y: Gy };
  return { ...SINGLE, DOUBLING: header('group/jacobian_double_zero'), ...toy, ...Object.fromEntries(constants) };
}

/** Each set of formulas, as its defines and its flags. */
const FORMULAS = {
  jacobian_mixed: [{ ...SINGLE, FORMULAS: header('group/jacobian_mixed') }],
  jacobian_chain: [SINGLE],
  jacobian_double_pair: [PAIRED, TWO_LANES],
  jacobian_double_both: [{ ...SINGLE, JOBS_IN_STEP: 2 }, TWO_LANES],
  jacobian_double_zero: [koblitzDefines()],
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

test.each(['jacobian_chain', 'jacobian_double_pair', 'jacobian_double_zero'])(
  'the group law of %s is right for every pair of points',
  (name) => {
    const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_law.c', ...FORMULAS[name]));
    expect({ right, wrong }).toEqual({ right: 4 * order * order + order, wrong: 0 });
  },
);

test('the group law of a twisted Edwards curve is right for every pair of points, and every multiple', () => {
  const { order, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_edwards.c'));
  expect({ right, wrong }).toEqual({ right: 3 * order * order, wrong: 0 });
});

test.each([5, 6])('a large table with windows of %i is right for every scalar', (window) => {
  const defines = { ...SINGLE, WINDOW_BITS: 3, BASE_PASSES: 1 };
  const large = { LARGE_WINDOW_BITS: window, LARGE_TABLE_AFTER: 1, PEERS: 1 };
  const { right, wrong } = JSON.parse(runNative('tests/toolchain/toy_ecdh.c', { ...defines, ...large }));
  expect({ right, wrong }).toEqual({ right: 1025, wrong: 0 });
});

/** On the empty message, from noble's points and its generator of nonces. Its own ECDSA refuses so small a curve. */
function toySignature({ Fn, BASE }, secret) {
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

test.each([
  ['a = -3', MINUS_THREE, SINGLE],
  ['an endomorphism', KOBLITZ, koblitzDefines()],
])('ECDSA with %s is right for every secret, nonce, sum and recovery, and retries as noble does', (_, toy, defines) => {
  const { right, wrong, signatures } = JSON.parse(runNative('tests/toolchain/toy_ecdsa.c', defines));
  expect(wrong).toBe(0);
  expect(right).toBeGreaterThan(8_000_000);

  const Point = weierstrass(toy);
  const expected = Array.from({ length: Number(toy.n) - 1 }, (_item, i) => toySignature(Point, BigInt(i + 1)));
  expect(signatures.map(([signature]) => signature)).toEqual(expected);
  expect(signatures.filter(([, nonces]) => nonces > 1).length).toBeGreaterThan(10);
});

test('BIP 340 signs rightly with every secret, and its three verifiers agree with the definition', () => {
  const { withoutNonce, right, wrong } = JSON.parse(runNative('tests/toolchain/toy_bip340.c', koblitzDefines()));
  expect(wrong).toBe(0);
  expect(right).toBeGreaterThan(1_000_000);
  expect(withoutNonce).toBeGreaterThan(5);
});
