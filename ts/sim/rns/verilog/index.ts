import { modules } from '../../../generated/verilog.gen.ts';
import { checkChoice, checkInteger, tooLarge } from '../../../internal/checks.ts';
import { checkOptions } from '../../common/options.ts';
import { type Seed, seededRandom } from '../../common/random.ts';
import { baseSizeOf } from '../instructions.ts';
import type { Bases } from '../parameters.ts';
import { MAX_ROWERS } from '../schedule.ts';
import { PIPELINE_DEPTH, planTimetable } from '../timetable.ts';
import { assemble } from './assemble.ts';
import { traceCircuit } from './circuit.ts';
import { layoutOf } from './layout.ts';
import { writeMultiplier } from './multiplier.ts';
import { chooseCases, writeTestBench, writeVectors } from './test-bench.ts';

export interface VerilogOptions {
  /** Default 'sbmm', or 'montgomery' for the bases of `findBases`. */
  algorithm?: 'montgomery' | 'sbmm';
  /** By default one for each modulus of a base, as in the paper. At most four times that. */
  rowers?: number;
  /** SBMM only: compresses the product, so that it can be an operand again. */
  compress?: boolean;
  /** Random cases for the test bench, besides the extreme ones. Default 50; at most 10,000, or 2^22 / n^2. */
  randomCases?: number;
  /** For those cases. Default 0. */
  seed?: Seed;
}

/** Plain JSON. */
export interface VerilogDesign {
  /** Text by file name. The top module is `modular_multiplier`; `test_bench` runs it on `vectors.hex`. */
  files: Record<string, string>;
  /** For one multiplication, as `schedule` gives them. */
  cycles: number;
  /** The Rowers that were built. Those that would not complete a further set are left out. */
  rowers: number;
}

/** Each set copies the registers of all, so their area grows with the square; and a third set gains little. */
const MAX_SETS = 4;
const MAX_RANDOM_CASES = 10_000;
const DEFAULT_CASES = 50;
/** A case takes time in the square of the base's size. This much is some seconds' work. */
const MAX_WORK = 2 ** 22;

/** A Cox-Rower machine that does one modular multiplication, as synthesisable Verilog with a test bench. */
export function toVerilog(params: Bases, options: VerilogOptions = {}): VerilogDesign {
  checkOptions(options, ['algorithm', 'rowers', 'compress', 'randomCases', 'seed']);
  const { algorithm, compress = false, randomCases = DEFAULT_CASES, seed = 0 } = options;
  checkChoice('compress', compress, [false, true]);
  checkInteger('randomCases', randomCases, 0, MAX_RANDOM_CASES);
  if (options.rowers !== undefined) checkInteger('rowers', options.rowers, 1, MAX_ROWERS);
  const random = seededRandom(seed);

  const job = { params, algorithm, compress };
  const circuit = traceCircuit(job);
  const baseSize = baseSizeOf(circuit.steps);
  const { rowers = baseSize } = options;
  if (rowers > MAX_SETS * baseSize) {
    throw tooLarge(`rowers is ${rowers}, over ${MAX_SETS} for each modulus; lower rowers to ${MAX_SETS * baseSize}`);
  }

  const mostCases = Math.max(DEFAULT_CASES, Math.floor(MAX_WORK / baseSize ** 2));
  if (randomCases > mostCases) {
    throw tooLarge(`randomCases is ${randomCases}, too many for ${baseSize} moduli; lower randomCases to ${mostCases}`);
  }

  const timetable = planTimetable(circuit.steps, rowers, PIPELINE_DEPTH);
  const assembly = assemble(circuit, timetable);
  const plan = { circuit, timetable, assembly, layout: layoutOf(assembly, timetable.sets) };
  const cases = chooseCases(circuit, randomCases, random);
  const files = {
    ...modules,
    'modular_multiplier.v': writeMultiplier(plan),
    'test_bench.v': writeTestBench(plan, cases.length),
    'vectors.hex': writeVectors(job, cases),
  };
  return { files, cycles: timetable.cycles, rowers: timetable.lanes * timetable.sets };
}
