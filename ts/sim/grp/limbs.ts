// The paper's algorithms on limbs, least significant first. They need neither a prime nor a stable one: a value that
// outgrows its words throws.
import { checkBigInt, checkBigInts, checkChoice, checkInteger, checkLength, invalid } from '../../internal/checks.ts';
import {
  type CheckedShape,
  checkWord,
  DEFAULT_WORD,
  MAX_LIMBS,
  MAX_REDUCTIONS,
  type Shape,
} from '../../internal/grp/shape.ts';
import { chooseQ, leastQ, radixBits } from '../../internal/grp/stability.ts';
import { indices, mod } from '../../internal/integers.ts';
import { checkOptions } from '../common/options.ts';
import { type Seed, seededRandom } from '../common/random.ts';
import { type Cost, Machine, type TraceOptions } from './machine.ts';
import { differenceTerms, FORMULAS, type Formula, PRODUCTS } from './products.ts';
import { REDUCTIONS, type Reduction } from './reductions.ts';
import { checkParams, SHAPE_FIELDS } from './shape.ts';

export interface LimbResult {
  limbs: bigint[];
  cost: Cost;
}

export interface ReduceOptions extends TraceOptions {
  /** The algorithm's number. Default 4 if b divides t, and 2 if not. */
  reduction?: Reduction;
  /** Each reduction divides by b = 2^digitBits. Default l. */
  digitBits?: number;
}

export const REDUCE_OPTIONS = ['reduction', 'digitBits', 'onStep'];

export interface ModmulOptions extends ReduceOptions {
  /** Default 'grp', which is Algorithm 1. */
  formula?: Formula;
}

/** Algorithm 5: limbs of at most t / 2 in size for x, which is first reduced modulo t^limbs - 1. */
export function toLimbs(params: Shape, x: bigint): bigint[] {
  const { limbs: count, t } = checkParams(params);
  checkBigInt('x', x);
  let rest = mod(x, t ** BigInt(count) - 1n);
  const limbs = indices(count).map(() => {
    const limb = mod(rest + t / 2n, t) - t / 2n;
    rest = (rest - limb) / t;
    return limb;
  });
  limbs[0] += rest;
  return limbs;
}

/** The value of the limbs modulo p. It does not take out the factor that reductions leave. */
export function fromLimbs(params: Shape, x: readonly bigint[]): bigint {
  const { limbs, t, p } = checkParams(params);
  checkLimbs('x', x, limbs);
  return x.reduceRight((value, limb) => mod(value * t + limb, p), 0n);
}

/** Another form of the same element (section 9.2): a random r below t - 1 added to every limb adds r·p. */
export function randomize(params: Shape, x: readonly bigint[], seed: Seed): bigint[] {
  const { limbs, t, w } = checkParams(params);
  checkLimbs('x', x, limbs);
  const r = seededRandom(seed)(t - 1n);
  const machine = new Machine(w);
  return x.map((limb, i) => machine.fit(`x[${i}] + r`, limb + r, 1));
}

/** Algorithm 1, or a rival formula, on any odd number of limbs. The result is not reduced. */
export function product(
  x: readonly bigint[],
  y: readonly bigint[],
  options: TraceOptions & { formula?: Formula; w?: number } = {},
): LimbResult {
  checkOptions(options, ['formula', 'w', 'onStep'], { whole: SHAPE_FIELDS });
  const { formula = 'grp', w = DEFAULT_WORD } = options;
  checkChoice('formula', formula, FORMULAS);
  checkWord(w);
  checkBigInts('x', x, MAX_LIMBS);
  if (x.length < 3 || x.length % 2 === 0) throw invalid(`x has ${x.length} limbs; use an odd number, at least 3`);
  const machine = loadOperands({ limbs: x.length, w }, x, y, options);
  return { limbs: PRODUCTS[formula](machine, x, y), cost: machine.cost };
}

/** One run of Algorithm 2, 3 or 4 on double-word limbs: z / b. */
export function reduce(params: Shape, z: readonly bigint[], options: ReduceOptions = {}): LimbResult {
  const shape = checkParams(params);
  checkOptions(options, REDUCE_OPTIONS);
  const { run } = planReductions(shape, options);
  checkLimbs('z', z, shape.limbs);
  const machine = new Machine(shape.w, options);
  machine.input('z', z, 2);
  return { limbs: run(machine, z), cost: machine.cost };
}

/** Algorithm 6: a product and q reductions, giving x·y / b^q. */
export function modmul(
  params: Shape,
  x: readonly bigint[],
  y: readonly bigint[],
  options: ModmulOptions = {},
): LimbResult {
  const shape = checkParams(params);
  checkOptions(options, [...REDUCE_OPTIONS, 'formula']);
  const { run, q } = planReductions(shape, options);
  const { formula = 'grp' } = options;
  checkChoice('formula', formula, FORMULAS);
  const machine = loadOperands(shape, x, y, options);
  let z = PRODUCTS[formula](machine, x, y);
  for (let round = 0; round < q; round++) z = run(machine, z);
  return { limbs: z, cost: machine.cost };
}

/**
 * Algorithm 7: x·y / b^q, with x cut into q digits and a reduction after each. The low digits are unsigned; the top
 * one is signed and takes all that is left.
 */
export function modmulInterleaved(
  params: Shape,
  x: readonly bigint[],
  y: readonly bigint[],
  options: ReduceOptions = {},
): LimbResult {
  const shape = checkParams(params);
  checkOptions(options, REDUCE_OPTIONS);
  const { run, q, digitBits } = planReductions(shape, options);
  const machine = loadOperands(shape, x, y, options);
  let z: bigint[] = [];
  for (let k = 0; k < q; k++) {
    const digits = machine.parallel(shape.limbs, (i) => {
      const shifted = x[i] >> BigInt(k * digitBits);
      return machine.other(k === q - 1 ? shifted : BigInt.asUintN(digitBits, shifted));
    });
    z = machine.stage('product', `Algorithm 7, digit ${k} of x`, shape.limbs, (i) => {
      const terms = differenceTerms(machine, digits, y, i);
      return k === 0 ? terms : [[`z${i}`, z[i]], ...terms];
    });
    z = run(machine, z);
  }
  return { limbs: z, cost: machine.cost };
}

interface ReductionPlan {
  digitBits: number;
  q: number;
  run(machine: Machine, z: readonly bigint[]): bigint[];
}

export function planReductions(shape: CheckedShape, options: ReduceOptions): ReductionPlan {
  const { limbs, l, t, w } = shape;
  const { digitBits = l } = options;
  if (options.digitBits !== undefined) checkInteger('digitBits', digitBits, 1, w);
  const divides = BigInt.asUintN(digitBits, t) === 0n;
  const { reduction = divides ? 4 : 2 } = options;
  checkChoice('reduction', reduction, [2, 3, 4]);
  if (reduction !== 2 && !divides) {
    throw invalid(`Algorithm ${reduction} needs 2^digitBits to divide t; lower digitBits to ${l}, or use reduction 2`);
  }

  const k = radixBits(shape);
  const enough = Math.min(leastQ(limbs, k, digitBits), MAX_REDUCTIONS);
  const q = options.digitBits === undefined ? chooseQ(limbs, k, l, shape.q) : (shape.q ?? enough);
  return { digitBits, q, run: (machine, z) => REDUCTIONS[reduction](machine, z, t, digitBits) };
}

function loadOperands(
  { limbs, w }: { limbs: number; w: number },
  x: readonly bigint[],
  y: readonly bigint[],
  options: TraceOptions,
): Machine {
  checkLimbs('x', x, limbs);
  checkLimbs('y', y, limbs);
  const machine = new Machine(w, options);
  machine.input('x', x);
  machine.input('y', y);
  return machine;
}

function checkLimbs(name: string, limbs: readonly bigint[], count: number): void {
  checkBigInts(name, limbs, Number.POSITIVE_INFINITY);
  checkLength(name, limbs, count);
}
