import { gcd, largest, powerOfTwo, productOf } from '../../ts/internal/integers.ts';
import { isPrime } from '../../ts/internal/primes.ts';
import { rns } from '../../ts/sim/index.ts';
import { largestModuli } from '../../ts/sim/rns/bases.ts';

/** The n and w of SBMM in Bigou and Tisserand's Table 3. Montgomery multiplication has one more bit in each modulus. */
export const TABLE3 = [
  { n: 12, w: 16 },
  { n: 12, w: 32 },
  { n: 16, w: 32 },
];

/** Every way to fill a base with coprime odd moduli from `next` down to `least`, those with the largest first. */
function* completions(base: bigint[], size: number, next: bigint, least: bigint): Iterable<bigint[]> {
  if (base.length === size) return yield base;
  for (let modulus = next; modulus >= least; modulus -= 2n) {
    if (gcd(productOf(base), modulus) === 1n) yield* completions([...base, modulus], size, modulus - 2n, least);
  }
}

/**
 * SBMM's parameters with the largest moduli that make P prime. A Rower's area grows with 2^w - modulus, and
 * Montgomery's bases have the largest moduli too, so the draws of `findParameters` would favour it.
 */
export function leanParameters({ n, w }: { n: number; w: number }): rns.Parameters {
  // The paper's limit on h, unless the words are too narrow to have n moduli within it.
  const distance = largest([powerOfTwo(w >> 1), powerOfTwo(w) - rns.createBase({ n, w })[n - 1]]);
  for (const baseA of completions([], n / 2, powerOfTwo(w) - 1n, powerOfTwo(w) - distance)) {
    if (isPrime(productOf(baseA) ** 2n - 2n)) {
      return rns.createParameters({ w, baseA, baseB: largestModuli(n / 2, w, baseA) });
    }
  }
  throw new Error(`No base gives a prime for n = ${n} and w = ${w}`);
}
