import { expect, test } from 'vitest';
import { leanParameters, TABLE3 } from '../../scripts/hardware/parameters.ts';
import { simulate } from '../../scripts/hardware/verilator.ts';
import { areaOf, cellModels, synthesise } from '../../scripts/hardware/yosys.ts';
import { rns } from '../../ts/sim/index.ts';
import { checkProducts, FULL, ONLY_FULL } from './support.ts';

const params = leanParameters(TABLE3[0]);
const filesOf = (algorithm) => rns.toVerilog(params, { algorithm, randomCases: 10 }).files;

test.for([true, false])('at 192 bits SBMM takes less of everything, with DSPs: %s', (dsps, { skip }) => {
  skip(!dsps && !FULL, ONLY_FULL);
  const [sbmm, montgomery] = ['sbmm', 'montgomery'].map((algorithm) => synthesise(filesOf(algorithm), { dsps }));
  expect(sbmm.luts).toBeLessThan(0.75 * montgomery.luts);
  expect(sbmm.flipFlops).toBeLessThan(montgomery.flipFlops);
  // One for each of a Rower's three multipliers, as in the paper.
  expect(sbmm.dsps).toBe(dsps ? 18 : 0);
  expect(montgomery.dsps).toBeGreaterThanOrEqual(1.5 * sbmm.dsps);
});

test.for(['sbmm', 'montgomery'])('the cells that are counted for %s still multiply', (algorithm, { skip }) => {
  skip(!FULL, ONLY_FULL);
  const files = filesOf(algorithm);
  const { netlist } = synthesise(files, { dsps: true });
  const foreign = ['-Wno-fatal', '-Wno-lint', '-Wno-style', cellModels()];
  const { passed, output, results } = simulate({ ...files, 'modular_multiplier.v': netlist }, foreign);
  expect(passed, output.slice(-500)).toBe(true);
  checkProducts(params, algorithm, files['vectors.hex'], results);
});

test('memories count as the LUTs that they are, and an unknown cell is not passed over', () => {
  expect(areaOf({ LUT6: 1, RAM32M: 2, CARRY4: 5, FDRE: 3 })).toEqual({ luts: 9, flipFlops: 3, dsps: 0 });
  expect(() => areaOf({ RAMB18E1: 1 })).toThrow(/unknown area/);
});
