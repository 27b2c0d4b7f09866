/** Arithmetic modulo a group's order, which has no special form: Montgomery's multiplication on 32-bit words. */
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { range, sum, type Value } from '../core/ir.ts';
import type { Layout } from '../core/kernel.ts';
import { PLAIN, printWords } from '../core/print.ts';
import type { Header } from './headers.ts';
import { WORD_BITS, wordLayout } from './words.ts';

const WORD = 1n << BigInt(WORD_BITS);

const unsignedWords = (bits: number): Layout => ({ ...wordLayout(bits), type: 'u64' });

/** -1 / n modulo one word. An odd number is its own inverse in three bits, and a Newton step doubles them. */
function montgomeryFactor(n: bigint): bigint {
  const inverse = range(4).reduce((x) => BigInt.asUintN(WORD_BITS, x * (2n - n * x)), n);
  return WORD - inverse;
}

/**
 * (total + x y + m n) / 2^32 for one word x, where m makes the division exact. A word, a product of two words and a
 * carry just fit 64 bits, so x y and m n each have a chain of carries of their own.
 */
function row(order: bigint, total: Value[], x: Value, y: Value[]): Value[] {
  const wordOfOrder = (i: number): Dyadic => Dyadic.of((order >> BigInt(WORD_BITS * i)) % WORD);
  const present = (...values: (Value | undefined)[]): Value[] => values.filter((value) => value !== undefined);
  const words: Value[] = [];
  let [productCarry, multipleCarry, m]: (Value | undefined)[] = [];
  total.forEach((word, i) => {
    const withProduct = sum(present(word, y[i]?.mul(x), productCarry)).named(`product${i}`);
    const low = withProduct.low(WORD_BITS).named(`low${i}`);
    m ??= low
      .mul(Dyadic.of(montgomeryFactor(order)))
      .low(WORD_BITS)
      .named('m');
    const multiple = wordOfOrder(i).isZero ? undefined : m.mul(wordOfOrder(i));
    const withMultiple = sum(present(low, multiple, multipleCarry)).named(`multiple${i}`);
    productCarry = withProduct.shr(WORD_BITS);
    multipleCarry = i === 0 ? withMultiple.shrExact(WORD_BITS) : withMultiple.shr(WORD_BITS);
    if (i > 0) words.push(withMultiple.low(WORD_BITS));
  });
  return [...words, sum(present(productCarry, multipleCarry))];
}

/** The kernel and the constants behind scalar/scalar.h. */
export function scalarField(name: string, title: string, order: bigint): Header {
  const bits = order.toString(2).length;
  // A total stays below 3n.
  const total = unsignedWords(bits + 2);
  const words = total.weights.length;
  const reduced = unsignedWords(bits);
  const topWord = new Interval(Dyadic.ZERO, Dyadic.of(order >> BigInt(reduced.weights.at(-1) as number)));
  return {
    name,
    title,
    includes: ['base/arith.h'],
    defines: {
      SCALAR_BITS: bits,
      SCALAR_WORDS: words,
      SCALAR_ORDER_WORDS: printWords(order),
      SCALAR_R_WORDS: printWords(WORD ** BigInt(words) % order),
      SCALAR_R_SQUARED_WORDS: printWords(WORD ** BigInt(2 * words) % order),
    },
    kernels: [
      {
        target: PLAIN,
        kernel: {
          name: 'scalar_row',
          summary: 'r = (t + x * y) / 2^32 modulo the order n, for one word x and for y below n. r is below 3n.',
          modulus: order,
          inputs: {
            t: total,
            x: unsignedWords(WORD_BITS),
            y: { ...reduced, bounds: reduced.bounds.with(-1, topWord) },
          },
          output: { ...total, total: new Interval(Dyadic.ZERO, Dyadic.of(3n * order - 1n)) },
          magnitudes: [[1, 1, 1]],
          meaning: (t, x, y) => t.add(x.mul(y)).times(Dyadic.power(-WORD_BITS)),
          build: (t, [x], y) => row(order, t, x, y),
        },
      },
    ],
  };
}
