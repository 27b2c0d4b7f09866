/**
 * Products on four lanes of doubles, with no fused multiply-add. Each column is computed twice. Doubles give it roughly,
 * to within 2^31 of its units, and 32-bit integers give its low word exactly, for all four lanes in one instruction. The
 * rough column's own low word differs from the exact one by just the rounding error, which is then taken out.
 */
import { Dyadic } from '../core/dyadic.ts';
import { range, type Value } from '../core/ir.ts';
import { rounder, splitAt } from './floating.ts';
import { type Factors, wrappedTerms } from './products.ts';
import type { Radix } from './radix.ts';

/** The error may have either sign, and this lifts it into an unsigned word. */
const ERROR_BIAS = Dyadic.power(31);

/** How many rough columns are summed together. Each takes two of x86's sixteen registers. */
const GROUP = 3;

/** A multiple of 2^offset, in both forms: the double, and its count of those units modulo 2^32. */
interface Twofold {
  double: Value;
  word: Value;
}

function plus(a: Twofold, b: Twofold): Twofold {
  return { double: a.double.add(b.double).rounded().named('column'), word: a.word.add(b.word) };
}

function wordsOf(radix: Radix, limbs: Value[]): Value[] {
  return limbs.map((limb, i) =>
    limb.add(rounder(radix.offsets[i])).lowWord(radix.offsets[i]).named(`${limb.label}_word`),
  );
}

/** The sums of these columns. Each is one chain of dependent steps, so they take turns. */
function sumInTurn(columns: readonly Factors[][], label: string): Value[] {
  const step = (value: Value): Value => (value.type === 'f64' ? value.rounded() : value);
  const totals: Value[] = [];
  for (const turn of range(Math.max(...columns.map(({ length }) => length)))) {
    for (const [k, terms] of columns.entries()) {
      if (turn >= terms.length) continue;
      const [a, b] = terms[turn];
      const product = step(a.mul(b));
      totals[k] = (turn === 0 ? product : step(totals[k].add(product))).named(label);
    }
  }
  return totals;
}

/** Splits column k, whose double is rough, into an exact limb and the carry that leaves it. */
function settle(radix: Radix, k: number, column: Twofold): { limb: Value; carry: Twofold } {
  const [offset, next] = radix.offsets.slice(k);
  const shifted = column.double.add(rounder(next)).rounded().named(`shifted${k}`);
  const carry = { double: shifted.sub(rounder(next)).named(`carry${k}`), word: shifted.lowWord(next) };

  const origin = rounder(offset).add(ERROR_BIAS.scale(offset));
  const rest = column.double.sub(carry.double).add(origin).named(`rest${k}`);
  // A limb is wider than a word, so the carry's term is zero in the machine. The checker needs it to see the whole sum.
  const roughWord = rest.lowWord(offset).add(carry.word.mul(Dyadic.power(radix.width(k))));
  const error = roughWord.sub(column.word).named(`error${k}`);
  return { limb: rest.sub(error.fromWord(offset)).named(`limb${k}`), carry };
}

/** x * y for limbs of over 32 bits. Each column takes the carry of the one below, so one pass leaves it reduced. */
export function roughProduct(radix: Radix, x: Value[], y: Value[]): Value[] {
  const xWords = wordsOf(radix, x);
  const wordTerms = wrappedTerms(radix, xWords, x === y ? xWords : wordsOf(radix, y));
  const words = sumInTurn(wordTerms, 'word');
  const terms = wrappedTerms(radix, x, y, true);

  const doubles: Value[] = [];
  const limbs: Value[] = [];
  let carry: Twofold | undefined;
  for (const k of radix.indices) {
    if (k % GROUP === 0) doubles.push(...sumInTurn(terms.slice(k, k + GROUP), 'rough'));
    const column = { double: doubles[k], word: words[k] };
    const settled = settle(radix, k, carry ? plus(column, carry) : column);
    limbs.push(settled.limb);
    carry = settled.carry;
  }

  const wrapped = limbs[0].add((carry as Twofold).double.mul(radix.descent)).named('wrapped');
  const { high, low } = splitAt(wrapped, radix.offsets[1]);
  return [low, limbs[1].add(high), ...limbs.slice(2)];
}
