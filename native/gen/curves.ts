/** A curve's constants, as the C code names them. */
import { bitsOf, orderIsClamped } from '../manifest/domains.ts';
import type { Domain } from '../manifest/index.ts';

export interface CurveConstants {
  /** Small numbers, which become macros. SCALAR_BITS is the longest multiplier. */
  small: Record<string, number>;
  /** Numbers of up to the field's size, which become arrays of words. */
  large: Record<string, bigint>;
}

export function curveConstants(domain: Domain): CurveConstants {
  const { equation, order, base, constants } = domain;
  const small = { SCALAR_BITS: bitsOf(domain) };
  const large = { ORDER: order, BASE_X: base.x, BASE_Y: base.y, ...constants };
  if ('b' in equation) return { small: { WEIERSTRASS_A: equation.a, ...small }, large: { B: equation.b, ...large } };

  const { a, d, cofactor, montgomery } = equation;
  const ladder = montgomery && {
    MONTGOMERY_A: montgomery.A,
    BASE_U: montgomery.baseU,
    ...(montgomery.isIsogenous && { IS_ISOGENOUS: 1 }),
    ...(orderIsClamped(domain) && { ORDER_IS_CLAMPED: 1 }),
  };
  return { small: { EDWARDS_A: a, COFACTOR: cofactor, ...ladder, ...small }, large: { D: d, ...large } };
}
