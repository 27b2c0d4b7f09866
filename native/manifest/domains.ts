/** What follows from a curve's constants. */
import type { Domain } from './types.ts';

export const bitsOf = ({ p }: Domain): number => p.toString(2).length;

/** Whether a clamped scalar, whose top bit is that of the prime, can be the number of points on the curve. */
export function orderIsClamped({ p, order, equation }: Domain): boolean {
  return 'cofactor' in equation && (order * BigInt(equation.cofactor)).toString(2).length === p.toString(2).length;
}
