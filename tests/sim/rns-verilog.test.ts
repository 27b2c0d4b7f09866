/** What needs no tool. `npm run test:hardware` runs the designs. */
import { expect, test } from 'vitest';
import { leanParameters, TABLE3 } from '../../scripts/hardware/parameters.ts';
import { rns } from '../../ts/sim/index.ts';
import curves from '../vectors/curves.json';
import { expectError } from './support.ts';

const params = rns.findParameters({ n: 8, w: 16 });

test('a design is repeatable, and its seed changes only the cases', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => rns.toVerilog(params, { seed, randomCases: 2 }).files);
  expect(again).toEqual(first);
  expect(Object.keys(first).filter((name) => first[name] !== other[name])).toEqual(['vectors.hex']);
});

test('Rowers that complete no set are not built', () => {
  const built = [3, 4, 7, 8].map((rowers) => rns.toVerilog(params, { rowers, randomCases: 0 }).rowers);
  expect(built).toEqual([3, 4, 4, 8]);
});

test('the designs that are synthesised have the known parameter sets', () => {
  const known = curves.rns.map(({ base_a, base_b }) => ({ baseA: base_a.map(BigInt), baseB: base_b.map(BigInt) }));
  expect(TABLE3.map(leanParameters)).toMatchObject(known);
});

test('bad input is refused', () => {
  expectError(() => rns.toVerilog(params, { rowers: 0 }), 'INVALID_PARAMETER', /rowers/);
  const large = rns.findBases({ P: 2n ** 2047n + 1n, w: 64 });
  expectError(() => rns.toVerilog(large, { randomCases: 10_000 }), 'LIMIT_EXCEEDED', /lower randomCases to \d+/);
  expectError(() => rns.toVerilog(params, { randomCases: 1e6 }), 'LIMIT_EXCEEDED', /randomCases/);
  expectError(
    () => rns.toVerilog(params, { algorithm: 'montgomery', compress: true }),
    'INVALID_PARAMETER',
    /no Compress/,
  );
  expectError(() => rns.toVerilog({ ...params, gamma: 2n }), 'LIMIT_EXCEEDED', /raise gamma/);
  expect(() => rns.toVerilog(params, { compress: 1 })).toThrow(TypeError);
});
