/** Carries on integer limbs. */
import { Dyadic } from '../core/dyadic.ts';
import type { Value } from '../core/ir.ts';
import type { Radix } from './radix.ts';

/** total + value * multiple, for integers and a constant of either sign. */
export function addMultiple(total: Value, value: Value, multiple: Dyadic): Value {
  const product = value.mul(multiple.abs());
  return multiple.mantissa < 0n ? total.sub(product) : total.add(product);
}

/** Moves all but the low bits of each listed limb to the next, in that order. The top limb wraps round. */
export function carryInOrder(radix: Radix, columns: readonly Value[], order: readonly number[]): Value[] {
  const limbs = [...columns];
  for (const i of order) {
    const carry = limbs[i].shr(radix.width(i)).named(`carry${i}`);
    limbs[i] = limbs[i].low(radix.width(i)).named(`limb${i}`);
    const targets = i + 1 < radix.limbs ? [{ index: i + 1, multiple: Dyadic.of(1) }] : radix.wraps();
    for (const { index, multiple } of targets) {
      limbs[index] = addMultiple(limbs[index], carry, multiple).named(`sum${index}`);
    }
  }
  return limbs;
}

/**
 * Granger and Scott's order: the top column first, then all from the bottom, so that the wrap is made twice and only
 * limb 0 ends above its width. A sparse wrap lands too high in the limbs to come last, so there the top limb keeps its
 * second carry. A balanced limb borrows half its range before the carry and returns it after.
 */
export function carryRound(radix: Radix, columns: readonly Value[], balanced: (i: number) => boolean): Value[] {
  const half = (i: number): Dyadic => Dyadic.power(radix.width(i) - 1);
  const lifted = columns.map((column, i) => (balanced(i) ? column.add(half(i)).named(`lifted${i}`) : column));
  const upwards = radix.isSparse ? radix.indices.slice(0, -1) : radix.indices;
  const limbs = carryInOrder(radix, lifted, [radix.limbs - 1, ...upwards]);
  return limbs.map((limb, i) => (balanced(i) ? limb.to('i64').sub(half(i)) : limb.to('i64')));
}

/** One carry out of every column at once, into balanced limbs. Enough where a carry is far shorter than a limb. */
export function carryBalancedAtOnce(radix: Radix, columns: readonly Value[]): Value[] {
  const half = (i: number): Dyadic => Dyadic.power(radix.width(i) - 1);
  const lifted = columns.map((column, i) => column.add(half(i)).named(`lifted${i}`));
  const carries = lifted.map((column, i) => column.shr(radix.width(i)).named(`carry${i}`));
  const wrapped = carries[radix.limbs - 1].mul(radix.wrap());
  return lifted.map((column, i) => {
    const balanced = column.low(radix.width(i)).to('i64').sub(half(i));
    return balanced.add(i === 0 ? wrapped : carries[i - 1]);
  });
}

/** One carry out of every limb at once: enough after additions, and with no chain to wait for. */
export function carryParallel(radix: Radix, limbs: readonly Value[]): Value[] {
  const carries = limbs.map((limb, i) => limb.shr(radix.width(i)).named(`carry${i}`));
  const wrapped = carries[radix.limbs - 1].mul32(radix.wrap());
  return limbs.map((limb, i) => limb.low(radix.width(i)).add(i === 0 ? wrapped : carries[i - 1]));
}
