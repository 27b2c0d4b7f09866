/** Conversions between limbs and little-endian 32-bit words. */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { constant, range, sum, type Value } from '../core/ir.ts';
import type { Layout } from '../core/kernel.ts';
import { addMultiple } from './carry.ts';
import type { Radix } from './radix.ts';

export const WORD_BITS = 32;

/** The words of a number below 2^bits. */
export function wordLayout(bits: number): Layout {
  const weights = range(Math.ceil(bits / WORD_BITS)).map((i) => i * WORD_BITS);
  return {
    type: 'i64',
    storage: 'uint32_t',
    weights,
    grains: weights.map(() => 0),
    bounds: weights.map((weight) => Interval.unsigned(Math.min(WORD_BITS, bits - weight))),
  };
}

/** Cuts digits that start at the offsets `from` into digits that start at the offsets `to`. */
function regroup(digits: readonly Value[], from: readonly number[], to: readonly number[]): Value[] {
  const pieces: Value[][] = to.map(() => []);
  digits.forEach((digit, i) => {
    const end = from[i + 1] ?? Number.POSITIVE_INFINITY;
    let rest = digit;
    let position = from[i];
    for (let k = to.findLastIndex((offset) => offset <= position); ; k++) {
      const shift = Dyadic.power(position - to[k]);
      if (k + 1 === to.length || to[k + 1] >= end) {
        pieces[k].push(rest.mul(shift));
        break;
      }
      pieces[k].push(rest.low(to[k + 1] - position).mul(shift));
      rest = rest.shr(to[k + 1] - position);
      position = to[k + 1];
    }
  });
  return pieces.map((parts) => (parts.length > 0 ? sum(parts) : constant('i64', Dyadic.ZERO)));
}

/** Integer limbs, each within its width, from the words of a number below 2^bits. */
export function limbsFromWords(radix: Radix, words: Value[]): Value[] {
  const limbs = regroup(words, wordLayout(radix.prime.bits).weights, radix.offsets.slice(0, -1));
  return limbs.map((limb, i) => limb.named(`digit${i}`));
}

/** The words of a congruent number in [0, 2p), from signed integer limbs. */
export function wordsFromLimbs(radix: Radix, limbs: Value[]): Value[] {
  const { bits } = radix.prime;
  const top = radix.limbs - 1;
  const topWidth = bits - radix.offsets[top];

  // Leave the top limb between a half and three halves of its range. The lower limbs cannot then move the total out.
  const half = Dyadic.power(topWidth - 1);
  const lowered = limbs[top].sub(half).named('lowered');
  const digits = [...limbs];
  const excess = lowered.shr(topWidth);
  digits[top] = lowered.low(topWidth).add(half);
  for (const { index, multiple } of radix.wraps(bits)) {
    digits[index] = addMultiple(digits[index], excess, multiple).named(`sum${index}`);
  }
  for (let i = 0; i < top; i++) {
    digits[i + 1] = digits[i + 1].add(digits[i].shr(radix.width(i))).named(`sum${i + 1}`);
    digits[i] = digits[i].low(radix.width(i)).named(`digit${i}`);
  }
  return regroup(digits, radix.offsets.slice(0, -1), wordLayout(bits + 1).weights);
}
