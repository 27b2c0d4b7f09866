import { checkInteger, tooLarge } from '../../internal/checks.ts';
import { checkLimbCount, DEFAULT_WORD, repunit, type Shape } from '../../internal/grp/shape.ts';
import { chooseQ, instability, largestK, radixBits } from '../../internal/grp/stability.ts';
import { bitLength } from '../../internal/integers.ts';
import { isPrime, primesBelow } from '../../internal/primes.ts';
import { checkOptions } from '../common/options.ts';
import { SEARCH_CONTROL, type SearchControl, searchLazily } from '../common/progress.ts';
import { candidates, checkMachine, MAX_BITS, type MachineOptions, type SearchOptions } from './candidates.ts';

/** A search result. It carries `w` and `q` if the search was given them, so it can go straight into `multiply`. */
export interface Prime extends Shape {
  p: bigint;
}

const MAX_COUNTED = 10_000_000;

/** Yields, on demand, every c, odd or even and ascending, for which p is a prime of exactly `bits` bits. */
export function search(options: SearchOptions): IterableIterator<Prime> {
  const { limbs, l, first, count } = candidates(options);
  const test = primeTest(limbs, options);
  return searchLazily(count, options, (index) => test(l, first + index));
}

export interface Count {
  candidates: number;
  tested: number;
  found: number;
  /** `found` if every candidate was tested, and otherwise an estimate from those that were. */
  primes: number;
}

/** A row of Table 3. With `sample`, it stops after that many primes and extrapolates, as the paper does after 1,000. */
export function count(options: SearchOptions & { sample?: number }): Count {
  const { first, count: total } = candidates(options);
  const { sample } = options;
  if (sample !== undefined) checkInteger('sample', sample, 1, 100_000);
  else if (total > MAX_COUNTED)
    throw tooLarge(`there are ${total} candidates, over ${MAX_COUNTED}; pass a sample size`);

  let found = 0;
  for (const { c } of search(options)) {
    if (++found !== sample) continue;
    const tested = c - first + 1;
    return { candidates: total, tested, found, primes: Math.round((total * found) / tested) };
  }
  return { candidates: total, tested: total, found, primes: found };
}

export interface SparseSearchOptions extends MachineOptions, SearchControl {
  limbs: number;
  minBits: number;
  maxBits: number;
}

/** Yields the stable GRPs with c = 2^j ± 1, as in Table 4, smallest first. A product by such a c is a shift and a sum. */
export function searchSparse(options: SparseSearchOptions): IterableIterator<Prime> {
  checkOptions(options, ['limbs', 'minBits', 'maxBits', 'w', 'q', ...SEARCH_CONTROL]);
  const { limbs, minBits, maxBits, w = DEFAULT_WORD, q } = options;
  checkLimbCount(limbs);
  checkMachine(options);
  checkInteger('minBits', minBits, 3, MAX_BITS);
  checkInteger('maxBits', maxBits, minBits, MAX_BITS);

  const cofactors = new Set<number>();
  for (let j = 2; j < 53; j++) cofactors.add(2 ** j - 1).add(2 ** j + 1);
  const shapes: Prime[] = [];
  for (const c of cofactors) {
    for (let l = 1; radixBits({ limbs, l, c }) <= largestK(limbs, w); l++) {
      const k = radixBits({ limbs, l, c });
      if (instability(limbs, k, l, w, chooseQ(limbs, k, l, q))) continue;
      const p = repunit(limbs, l, BigInt(c));
      if (bitLength(p) >= minBits && bitLength(p) <= maxBits) shapes.push({ limbs, l, c, p });
    }
  }
  shapes.sort((x, y) => (x.p < y.p ? -1 : 1));
  const test = primeTest(limbs, options);
  return searchLazily(shapes.length, options, (index) => test(shapes[index].l, shapes[index].c));
}

function primeTest(limbs: number, { w, q }: MachineOptions): (l: number, c: number) => Prime | undefined {
  // Every prime factor of p is `limbs` itself, or is 1 modulo it.
  const divisors = primesBelow(32_768).filter((prime) => prime % BigInt(limbs) <= 1n);
  return (l, c) => {
    const p = repunit(limbs, l, BigInt(c));
    return isPrime(p, divisors) ? { limbs, l, c, p, ...(w && { w }), ...(q && { q }) } : undefined;
  };
}
