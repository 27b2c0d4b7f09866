import { invalid } from '../../internal/checks.ts';
import { type CheckedShape, checkShape, type Shape } from '../../internal/grp/shape.ts';
import { stableParameters as findStableParameters, type StableParameters } from '../../internal/grp/stability.ts';
import { checkOptions } from '../common/options.ts';

/** The forms of a GRP's parameters, which may be passed whole where only some of them are read. */
export const SHAPE_FIELDS = [[], ['p'], ['q']].map((more) => ['limbs', 'l', 'c', ...more]);

/** p is never read. One that is given and differs shows that the caller wants answers modulo something else. */
export function checkParams(params: Shape & { p?: bigint }): CheckedShape {
  const shape = checkShape(params);
  if (params.p === undefined || params.p === shape.p) return shape;
  throw invalid('params.p does not belong to these limbs, l and c; leave it out');
}

/** A row of Tables 1 and 2. The defaults are w = 64 and q = 2. */
export function stableParameters(options: { limbs: number; w?: number; q?: number }): StableParameters {
  checkOptions(options, ['limbs', 'w', 'q'], { whole: SHAPE_FIELDS });
  return findStableParameters(options);
}
