import { describe, expect, test } from 'vitest';
import { grp } from '../../ts/sim/index.ts';
import { OTHER_GRPS } from '../field/properties.ts';
import { edges, extremeLimbs, ladder, mod, power, seededBelow, TABLE_4 } from '../field/support.ts';
import curves from '../vectors/curves.json';
import { runNative } from './field-native.ts';

const GRP_OUTPUTS = ['full', 'interleaved', 'even', 'converted', 'lazy', 'inverse', 'equalities', 'ladder'];

/** Each case is [x, y, a, b, scalar]; see field_grp.c. */
function runGrp(flags, c, cases) {
  const slots = runNative('field_grp.c', flags, [BigInt(c), ...cases.flat()]);
  const named = (i) => GRP_OUTPUTS.map((name, k) => [name, slots[i * GRP_OUTPUTS.length + k]]);
  return cases.map((_, i) => Object.fromEntries(named(i)));
}

function checkGrp({ limbs, l, c }, q, flags) {
  const t = BigInt(c) << BigInt(l);
  const p = (t ** BigInt(limbs) - 1n) / (t - 1n);
  // The simulator gets wider words, as sums of two may exceed the paper's reduced limbs.
  const shape = { limbs, l, c, q, w: 128 };
  const spread = (2n << BigInt(t.toString(2).length)) - 1n;
  const [random, scalar] = [seededBelow('grp', p), seededBelow('scalars', 1n << 256n)];
  const cases = extremeLimbs(limbs, -spread, spread).map(([x, y], i) => {
    const a = edges(p)[i] ?? random();
    return [x, y, a, i % 5 === 0 ? a : random(), i < 4 ? scalar() : BigInt(i)];
  });

  runGrp(flags, c, cases).forEach((out, i) => {
    const [x, y, a, b, k] = cases[i];
    const product = grp.modmul(shape, x, y).limbs;
    const even = grp.modmul({ ...shape, l: 9, c: Number(t / 512n - 1n) }, x, y, { digitBits: l });
    expect(out.full.limbs(limbs)).toEqual(product);
    expect(out.interleaved.limbs(limbs)).toEqual(grp.modmulInterleaved(shape, x, y).limbs);
    expect(out.even.limbs(limbs)).toEqual(even.limbs);
    expect(product.every((one) => product.every((other) => one - other <= spread))).toBe(true);

    expect(out.converted.limbs(limbs)).toEqual(grp.toLimbs(shape, a));
    expect(out.lazy.number).toBe(mod(a * a - b * b, p));
    expect((out.inverse.number * a) % p).toBe(a === 0n ? 0n : 1n);
    expect(out.equalities.number).toBe(a === b ? 0x101n : 0x001n);
    if (i < 8) expect(out.ladder.number).toBe(ladder(p, b, k, a));
  });
}

const general = ({ limbs, l }, k, q) => [`-DGRP_LIMBS=${limbs}`, `-DGRP_K=${k}`, `-DGRP_L=${l}`, `-DGRP_Q=${q}`];

describe('GRP arithmetic on 64-bit words', () => {
  test.each(TABLE_4.map((params, row) => [params, row]))('Table 4: %j', (params, row) => {
    checkGrp(params, 2, [`-DGRP_TABLE4_ROW=${row}`]);
  });

  test('Table 4 with its c as any other', () => checkGrp(TABLE_4[0], 2, ['-DGRP_TABLE4_ROW=0', '-DGRP_GENERAL_C']));

  test.each([{ limbs: 11, l: 30, c: 2247683 }, ...OTHER_GRPS.slice(1)])('general c: %j', (params) => {
    const { k, q } = grp.stability(params);
    checkGrp(params, q, general(params, k, q));
  });

  test('the ladder gives the known answers on the 228-bit curve', () => {
    const { A, triples } = curves.grp228_montgomery;
    const cases = triples.map(({ u, scalar }) => [[], [], BigInt(u), (BigInt(A) - 2n) / 4n, BigInt(scalar)]);
    const results = runGrp(['-DGRP_TABLE4_ROW=7'], 7, cases).map((out) => out.ladder.number);
    expect(results).toEqual(triples.map(({ result }) => BigInt(result)));
  });

  test('unstable parameters do not compile', () => {
    expect(() => runGrp(general({ limbs: 11, l: 40 }, 61, 2), 1, [])).toThrow(/inequality \(7\.1\)/);
    expect(() => runGrp(general({ limbs: 11, l: 25 }, 52, 2), 1, [])).toThrow(/inequality \(7\.2\)/);
  });
});

test.each([1, 4, 8, 9])('Montgomery multiplication on %d words', (words) => {
  const R = 1n << BigInt(64 * words);
  const cases = [R - 1n, R / 2n + 1n, R / 3n, 3n].flatMap((p) => {
    const values = [...edges(p), seededBelow('montgomery', p)()];
    return values.flatMap((x) => values.map((y) => [p, x, y]));
  });
  const results = runNative('field_montgomery.c', [`-DMONTGOMERY_WORDS=${words}`], cases.flat());
  cases.forEach(([p, x, y], i) => {
    expect(results[i].number).toBe((x * y * power((p + 1n) / 2n, BigInt(64 * words), p)) % p);
  });
});

/** Algorithms 3 and 4 in one formula, from the ordinary columns of the product modulo t^n - c. */
function crandallLimbs(x, y, bits, c) {
  const top = x.length - 1;
  const columns = x.map((_, k) => x.reduce((sum, limb, i) => sum + limb * y.at(k - i) * (i > k ? c : 1n), 0n));
  for (const i of [top, ...x.keys()]) {
    columns[i === top ? 0 : i + 1] += (columns[i] >> bits) * (i === top ? c : 1n);
    columns[i] &= (1n << bits) - 1n;
  }
  return columns;
}

test.each([
  ['Algorithm 3', 'p221_4x56', 4, 56n, 24n],
  ['Algorithm 4', 'p25519_5x51_granger_scott', 5, 51n, 19n],
])("Granger and Scott's %s gives the limbs of a schoolbook product", (_, header, limbs, bits, c) => {
  const cases = extremeLimbs(limbs, -(2n << bits), (2n << bits) - 1n);
  const results = runNative('field_crandall.c', ['-include', `generated/kernels/${header}.gen.h`], cases.flat());
  expect(results.map((slot) => slot.limbs(limbs))).toEqual(cases.map(([x, y]) => crandallLimbs(x, y, bits, c)));
});
