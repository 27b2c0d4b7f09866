/** The generator's checker on the kernels whose primes arrive at run time, and what it takes on trust of a prime. */
import { describe, expect, test } from 'vitest';
import { Dyadic } from '../../native/gen/core/dyadic.ts';
import { checkFamily } from '../../native/gen/runtime/family.ts';
import { fusedColumns, fusedRows } from '../../native/gen/runtime/fused.ts';
import { checkGrp, GRP_PLANS } from '../../native/gen/runtime/grp.ts';
import { carry, familyOf, LIMB_BITS, SIZES, SPARE_BITS } from '../../native/gen/runtime/montgomery.ts';
import { hybridRows } from '../../native/gen/runtime/unfused.ts';
import { machineOf } from '../../ts/field/field.ts';
import { boundsHold, planGrp } from '../../ts/field/grp-plan.ts';
import { primeField } from '../../ts/field/index.ts';
import { montgomeryTables } from '../../ts/field/montgomery-tables.ts';
import { MONTGOMERY_MAX_FOLDED } from '../../ts/generated/constants.gen.ts';
import { OTHER_GRPS } from './properties.ts';
import { mod, primesAtEnds, seededBelow, TABLE_4 } from './support.ts';

/** The routine, with one of its arrays read at another place. */
const misreading = (routine, array, from, to) => ({
  ...routine,
  body(code, arrays, sizes) {
    const get = (at) => arrays[array].get(at === from ? to : at);
    routine.body(code, { ...arrays, [array]: { ...arrays[array], get } }, sizes);
  },
});

describe.each(Object.entries({ fusedRows, hybridRows, columns: fusedColumns(3, 'mul') }))('%s', (_, routine) => {
  const family = familyOf(routine, 3);
  const scaled = (factors) => ({
    ...family,
    magnitudes: [family.magnitudes[0].map((each, i) => each * (factors[i] ?? 1))],
  });

  test('passes', () => expect(() => checkFamily(family)).not.toThrow());
  test.each([
    ['larger factors', scaled([2, 2]), /outside|not exact|not fixed/],
    ['a prime with too few spare bits', scaled([1, 1, 16]), /outside|not exact|not fixed/],
    ['a misprint in a factor', familyOf(misreading(routine, 'y', 1, 2), 3), /not congruent/],
    ['a misprint in the prime', familyOf(misreading(routine, 'p', 1, 2), 3), /not congruent/],
    ['a step that clears nothing', familyOf(misreading(routine, 'p', 0, 1), 3), /low bits left over/],
    ['a table of which nothing is known', { ...family, congruences: family.congruences.slice(1) }, /not congruent/],
  ])('is refused with %s', (_, changed, reason) => expect(() => checkFamily(changed)).toThrow(reason));
});

test('the carry is refused at twice its magnitude', () => {
  expect(() => checkFamily({ ...familyOf(carry, 3), magnitudes: [[16, 1]] })).toThrow(/outside/);
});

test.each(SIZES)('the least and the largest prime of %d limbs have the tables that the checker assumed', (n) => {
  const leastBits = (SIZES[SIZES.indexOf(n) - 1] ?? 0) * LIMB_BITS - SPARE_BITS + 1;
  for (const p of primesAtEnds(Math.max(2, leastBits), Math.min(1024, n * LIMB_BITS - SPARE_BITS))) {
    expect(machineOf(primeField(p)).elementSize).toBe(8 * n);
    const [factor, ...rest] = montgomeryTables(p, n).map(BigInt);
    const tables = { factor: [factor], p: rest.slice(0, n), wrap: rest.slice(n, 2 * n), folds: rest.slice(2 * n) };
    expect(mod(factor * tables.p[0] + 1n, 1n << BigInt(LIMB_BITS))).toBe(0n);

    for (const routine of [carry, n <= MONTGOMERY_MAX_FOLDED ? fusedColumns(n, 'mul') : fusedRows]) {
      const { inputs, congruences } = familyOf(routine, n);
      for (const name of routine.tables) {
        const fits = inputs[name].bounds.map(({ high }, i) => !Dyadic.of(tables[name][i]).abs().exceeds(high));
        expect(fits).toEqual(tables[name].map(() => true));
      }
      for (const { table, start, residue } of congruences) {
        const value = tables[table]
          .slice(start, start + n)
          .reduceRight((sum, limb) => (sum << BigInt(LIMB_BITS)) + limb);
        expect(Dyadic.of(value).sub(residue).mantissa % p).toBe(0n);
      }
    }
  }
});

describe('GRP kernels', () => {
  test("are generated for the plans that Table 4's fields use", () => {
    expect(GRP_PLANS).toEqual(expect.arrayContaining(TABLE_4.map(planGrp)));
  });

  test.each(OTHER_GRPS.filter(({ limbs }) => limbs < 19))('pass the checker for %j', (params) => {
    expect(() => checkGrp(planGrp(params))).not.toThrow();
  });

  test('pass the checker wherever the check that ships lets them, close to its limits', { timeout: 0 }, () => {
    const pick = seededBelow('plans', 1n << 48n);
    const between = (least, most) => least + (Number(pick()) % (most - least + 1));
    const isFull = process.env.CURVELANE_FULL === '1';
    const sizes = isFull ? [3, 5, 7, 11, 13, 17, 19, 23] : [3, 5, 7];
    for (let checked = 0; checked < (isFull ? 400 : 60); ) {
      const l = between(3, 58);
      const t = BigInt(between(1, 2 ** Math.min(40, between(0, 60 - l)))) << BigInt(l);
      const digits = between(1, 3);
      const plan = {
        ...{ limbs: sizes[checked % sizes.length], t, digits, digitBits: between(1, Math.min(l, 31)) },
        ...{
          reductions: between(digits, 4),
          carryBits: t.toString(2).length - between(0, 1),
          productLimit: 4 ** between(0, 1),
        },
      };
      const neighbours = [{ digitBits: plan.digitBits - 1 }, { t: 2n * t, carryBits: plan.carryBits + 1 }];
      if (!boundsHold(plan) || neighbours.every((change) => boundsHold({ ...plan, ...change }))) continue;
      expect(() => checkGrp(plan)).not.toThrow();
      checked++;
    }
  });

  test.each([
    [{ digits: 1 }, /outside/],
    [{ digitBits: 26 }, /outside/],
    [{ reductions: 1 }, /outside|not congruent/],
    [{ t: planGrp(TABLE_4[0]).t + 2n }, /not congruent/],
    [{ carryBits: planGrp(TABLE_4[0]).carryBits + 1 }, /grp_carry.*outside/],
  ])('are refused by both checks with %o', (change, reason) => {
    const plan = { ...planGrp(TABLE_4[0]), ...change };
    expect(() => checkGrp(plan)).toThrow(reason);
    expect(boundsHold(plan)).toBe(false);
  });
});
