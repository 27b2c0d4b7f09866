import { expect, test } from 'vitest';
import { grp, ladder, rns } from '../../ts/sim/index.ts';
import { expectError } from './support.ts';

const params = rns.findParameters({ n: 4, w: 16 });
const shape = { limbs: 5, l: 54, c: 7 };
const limbs = [1n, 2n, 3n, 4n, 5n];

test.each(
  Object.entries({
    'rns.createBase': (more) => rns.createBase({ n: 4, w: 16, ...more }),
    'rns.createField': (more) => rns.createField(params, more),
    'rns.extend': (more) => rns.extend([1n], [65535n], [65533n], more),
    'rns.findBases': (more) => rns.findBases({ P: 7n, w: 16, ...more }),
    'rns.findParameters': (more) => rns.findParameters({ n: 4, w: 16, ...more }),
    'rns.multiply': (more) => rns.multiply(params, 2n, 3n, more),
    'rns.scalarMultiply': (more) => rns.scalarMultiply(params, { a: 1n, b: 1n }, 2n, 3n, more),
    'rns.schedule': (more) => rns.schedule([], { rowers: 1, ...more }),
    'rns.toVerilog': (more) => rns.toVerilog(params, more),
    'grp.count': (more) => grp.count({ bits: 64, ...more }),
    'grp.modmul': (more) => grp.modmul(shape, limbs, limbs, more),
    'grp.modmulInterleaved': (more) => grp.modmulInterleaved(shape, limbs, limbs, more),
    'grp.multiply': (more) => grp.multiply(shape, 2n, 3n, more),
    'grp.product': (more) => grp.product(limbs, limbs, more),
    'grp.reduce': (more) => grp.reduce(shape, limbs, more),
    'grp.search': (more) => grp.search({ bits: 256, ...more }),
    'grp.searchSparse': (more) => grp.searchSparse({ limbs: 5, minBits: 220, maxBits: 221, ...more }),
    'grp.stableParameters': (more) => grp.stableParameters({ limbs: 5, ...more }),
    'ladder.scalarMultiply': (more) => ladder.scalarMultiply({ p: 101n, A: 5n }, 2n, 3n, more),
  }),
)('%s refuses an option that it would ignore', (_, run) => {
  run({ modulus: undefined });
  expectError(() => run({ modulus: 7n }), 'INVALID_PARAMETER', /option modulus is not known/);
});

test('results can still be passed on whole', () => {
  const [first, second] = grp.search({ bits: 256, q: 2 });
  expect(grp.search({ ...first, bits: 256, from: first.c + 1 }).next().value).toEqual(second);
  expect(grp.stableParameters(first).k).toBe(60);
  expect(grp.candidates(grp.stableParameters({ limbs: 7 })).l).toBe(34);
  expect(grp.product(limbs, limbs, shape)).toEqual(grp.product(limbs, limbs));
  expect(rns.createBase(params)).toHaveLength(4);
});

test('a p that does not belong to its GRP is refused', () => {
  const stale = { ...shape, p: 101n };
  expectError(() => grp.multiply(stale, 20n, 30n), 'INVALID_PARAMETER', /params.p does not belong/);
  expectError(() => grp.fromLimbs(stale, limbs), 'INVALID_PARAMETER', /params.p does not belong/);
});
