import { checkBigInt, checkChoice, invalid } from '../../internal/checks.ts';
import type { Shape } from '../../internal/grp/shape.ts';
import { adviseOnStability } from '../../internal/grp/stability.ts';
import { mod, power } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { LatestResult } from '../common/memo.ts';
import { checkOptions } from '../common/options.ts';
import {
  fromLimbs,
  modmul,
  modmulInterleaved,
  planReductions,
  REDUCE_OPTIONS,
  type ReduceOptions,
  toLimbs,
} from './limbs.ts';
import type { Cost } from './machine.ts';
import { multiplyMontgomery } from './montgomery.ts';
import { FORMULAS, type Formula } from './products.ts';
import { checkParams } from './shape.ts';

export interface MultiplyOptions extends ReduceOptions {
  /**
   * 'grp', the default, is Algorithm 6, and 'interleaved' Algorithm 7. 'schoolbook', 'convolution' and 'granger-scott'
   * replace Algorithm 6's product. 'montgomery' ignores the form of p, and so `reduction` and `digitBits`.
   */
  algorithm?: Formula | 'interleaved' | 'montgomery';
}

const primality = /* @__PURE__ */ new LatestResult<boolean>();

/** x·y mod p by one modular multiplication, for a stable GRP. The cost and the trace leave out the conversions. */
export function multiply(
  params: Shape,
  x: bigint,
  y: bigint,
  options: MultiplyOptions = {},
): { value: bigint; cost: Cost } {
  const shape = checkParams(params);
  checkBigInt('x', x);
  checkBigInt('y', y);
  checkOptions(options, [...REDUCE_OPTIONS, 'algorithm']);
  const { algorithm = 'grp', reduction, digitBits, onStep } = options;
  checkChoice('algorithm', algorithm, [...FORMULAS, 'interleaved', 'montgomery']);
  const { limbs, l, c, w, p } = shape;
  const plan = planReductions(shape, options);
  const problem = adviseOnStability(shape, plan.q, digitBits);
  if (problem) throw invalid(problem);
  if (!primality.get(String(p), () => isPrime(p))) {
    throw invalid(`limbs = ${limbs}, l = ${l} and c = ${c} do not give a prime; take a prime from search({ bits })`);
  }
  if (algorithm === 'montgomery') return multiplyMontgomery(p, w, x, y, options);

  // As in section 6, a product with b^(2q) leads into the Montgomery domain, and one with 1 leads out.
  const convert = (element: bigint[], factor: bigint): bigint[] =>
    modmul(shape, element, toLimbs(shape, factor), { reduction, digitBits }).limbs;
  const entry = power(2n, BigInt(2 * plan.q * plan.digitBits), p);
  const [xLimbs, yLimbs] = [x, y].map((value) => convert(toLimbs(shape, mod(value, p)), entry));
  const result =
    algorithm === 'interleaved'
      ? modmulInterleaved(shape, xLimbs, yLimbs, { reduction, digitBits, onStep })
      : modmul(shape, xLimbs, yLimbs, { formula: algorithm, reduction, digitBits, onStep });
  return { value: fromLimbs(shape, convert(result.limbs, 1n)), cost: result.cost };
}
