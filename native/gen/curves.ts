/** A curve's constants, as the C code names them. */
import { bitsOf, orderIsClamped } from '../manifest/domains.ts';
import type { Domain } from '../manifest/index.ts';
import { type CurveConstants, splitConstants } from './endomorphism.ts';
import { mapConstants } from './sswu.ts';

export function curveConstants(domain: Domain): CurveConstants {
  const { equation, order, base, constants } = domain;
  const small = { SCALAR_BITS: bitsOf(domain) };
  const large = { ORDER: order, BASE_X: base.x, BASE_Y: base.y, ...constants };
  if ('b' in equation) {
    const { a, b, endomorphism } = equation;
    const split = endomorphism && splitConstants(order, endomorphism.lambda, small.SCALAR_BITS);
    const map = mapConstants(domain.p, equation);
    return {
      small: { WEIERSTRASS_A: a, ...small, ...split?.small, ...map.small },
      large: { B: b, ...large, ...(endomorphism && { BETA: endomorphism.beta }), ...split?.large, ...map.large },
    };
  }

  const { a, d, cofactor, montgomery } = equation;
  const ladder = montgomery && {
    MONTGOMERY_A: montgomery.A,
    BASE_U: montgomery.baseU,
    ...(montgomery.isIsogenous && { IS_ISOGENOUS: 1 }),
    ...(orderIsClamped(domain) && { ORDER_IS_CLAMPED: 1 }),
  };
  return { small: { EDWARDS_A: a, COFACTOR: cofactor, ...ladder, ...small }, large: { D: d, ...large } };
}
