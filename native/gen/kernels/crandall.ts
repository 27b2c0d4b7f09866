/** Granger and Scott's section 5: their product modulo t^n - c. */
import type { Value } from '../core/ir.ts';
import { carryInOrder } from './carry.ts';
import { type Header, integerField } from './headers.ts';
import { longGrangerScott, schoolbook, wide } from './products.ts';
import type { Radix } from './radix.ts';

/**
 * Algorithm 3 for four limbs and Algorithm 4 for five, with their misprints corrected. The paper's a_i are the diagonal
 * products, its running a0 their prefix sums, and its b_i their suffix sums.
 */
function crandallProduct(radix: Radix, x: Value[], y: Value[]): Value[] {
  const top = radix.limbs - 1;
  const width = radix.width(0);
  const long = longGrangerScott(x, y, wide);
  const high = long.slice(radix.limbs);

  // The top column comes first, and its carry shares the first multiplication by c.
  high[0] = high[0].add(long[top].shr(width));
  const columns = high.map((column, k) => long[k].add(column.mul(radix.wrap())).named(`folded${k}`));
  const limbs = carryInOrder(radix, [...columns, long[top].low(width)], radix.indices);
  return limbs.map((limb) => limb.to('i64'));
}

/** A field on 64-bit words that multiplies as the paper prints it. Its squares are schoolbook, as for 2^521 - 1. */
export function crandallField(options: { name: string; title: string; radix: Radix; productLimit: number }): Header {
  const { radix } = options;
  const header = integerField({ ...options, columns: (x, y) => schoolbook(radix, x, y, wide) });
  const build = (x: Value[], y: Value[]): Value[] => crandallProduct(radix, x, y);
  return {
    ...header,
    kernels: header.kernels.map(({ kernel, target }) => ({
      target,
      kernel: kernel.name === 'limbs_mul' ? { ...kernel, build } : kernel,
    })),
  };
}
