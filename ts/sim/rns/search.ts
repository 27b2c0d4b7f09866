import { checkInteger, checkObject, invalid } from '../../internal/checks.ts';
import { bitLength, indices, powerOfTwo, productOf } from '../../internal/integers.ts';
import { isPrime, primesBelow } from '../../internal/primes.ts';
import { checkOptions } from '../common/options.ts';
import { SEARCH_CONTROL, type SearchControl, searchLazily } from '../common/progress.ts';
import { drawFrom, type Seed, seededRandom } from '../common/random.ts';
import { largestModuli, MAX_WIDTH, PARAMETER_FIELDS } from './bases.ts';
import {
  checkShape,
  createParameters,
  DEFAULT_GAMMA,
  halfBaseTruncation,
  MAX_BITS,
  type Parameters,
} from './parameters.ts';

export interface SearchOptions extends SearchControl {
  /** Moduli in both half bases together: even, from 2 to 128. P has n × w bits, at most 2176. */
  n: number;
  /** Bits in a modulus, from 8 to 64. */
  w: number;
  /** The same seed gives the same primes. Default 0. */
  seed?: Seed;
  /** The extra modulus, a power of two. Default 64. */
  gamma?: bigint;
  /** Bases to draw before the search ends. Default 20,000; a 512-bit prime takes about 100. */
  maxCandidates?: number;
}

const DEFAULT_CANDIDATES = 20_000;
const MAX_CANDIDATES = 10_000_000;
const POOL_SIZE = 256;
/** The pool holds this many moduli more than the bases need, even if h must pass the paper's 2^(w/2). */
const SPARE_MODULI = 8;

/** Yields distinct primes Ma^2 - 2 with their bases, on demand (section 4.3). */
export function search(options: SearchOptions): IterableIterator<Parameters> {
  checkSearchOptions(options);
  const { n, w, seed = 0, gamma = DEFAULT_GAMMA, maxCandidates = DEFAULT_CANDIDATES } = options;
  checkShape(n, w, gamma);
  checkInteger('maxCandidates', maxCandidates, 1, MAX_CANDIDATES);
  const random = seededRandom(seed);
  const pool = poolOfModuli(n, w);
  // 2 is a square modulo any factor of Ma^2 - 2.
  const divisors = primesBelow(4096).filter((prime) => prime % 8n === 1n || prime % 8n === 7n);
  const found = new Set<bigint>();

  return searchLazily(maxCandidates, options, () => {
    // Base a at random, and base b from the largest moduli left.
    const { drawn: baseA, left } = drawFrom(random, pool, n / 2);
    const baseB = left.slice(0, n / 2);
    const P = productOf(baseA) ** 2n - 2n;
    if (found.has(P) || !suitsSbmm(baseA, baseB, w) || !isPrime(P, divisors)) return undefined;
    found.add(P);
    return createParameters({ w, baseA, baseB, gamma });
  });
}

/** The first result of `search`. */
export function findParameters(options: SearchOptions): Parameters {
  for (const parameters of search(options)) return parameters;
  const { n, w, maxCandidates = DEFAULT_CANDIDATES } = options;
  throw invalid(`no prime was found for n = ${n}, w = ${w}; ${remedyForNoPrime(n, w, maxCandidates)}`);
}

/** So many draws fail only where the words are narrow, and there are few bases to draw. */
function remedyForNoPrime(n: number, w: number, maxCandidates: number): string {
  if (maxCandidates < DEFAULT_CANDIDATES) return `raise maxCandidates to ${DEFAULT_CANDIDATES}`;
  return w < MAX_WIDTH && n * (w + 1) <= MAX_BITS ? `raise w to ${w + 1}` : `lower n to ${n - 2}`;
}

/** An earlier result may be passed whole, to find another like it, but not with a P of the caller's in it. */
function checkSearchOptions(options: SearchOptions & Partial<Parameters>): void {
  checkObject('options', options);
  const { P, Ma } = options;
  checkOptions(options, ['n', 'w', 'seed', 'gamma', 'maxCandidates', ...SEARCH_CONTROL], {
    whole: typeof Ma === 'bigint' && P === Ma * Ma - 2n ? [PARAMETER_FIELDS] : [],
    hints: {
      P: 'SBMM needs a prime of its own form, so use findBases({ P, w }) for Montgomery multiplication modulo yours',
      bits: 'remove it, as P has n × w bits',
    },
  });
}

/** Whether the n largest moduli, dealt in turn, make two half bases. */
function hasEnoughModuli(n: number, w: number): boolean {
  const moduli = largestModuli(n, w);
  const [baseB, baseA] = [0, 1].map((parity) => moduli.filter((_, i) => i % 2 === parity));
  return moduli.length === n && suitsSbmm(baseA, baseB, w);
}

/** Coprime moduli 2^w - h, largest first. */
function poolOfModuli(n: number, w: number): bigint[] {
  if (!hasEnoughModuli(n, w)) {
    const wider = indices(MAX_WIDTH + 1).find((other) => other > w && hasEnoughModuli(n, other));
    const fewer = indices(n / 2)
      .map((step) => n - 2 * step)
      .find((other) => hasEnoughModuli(other, w));
    const remedy = `raise w to ${wider}, or lower n to ${fewer}`;
    throw invalid(`there are too few coprime moduli close to 2^${w} for n = ${n}; ${remedy}`);
  }
  const isNear = (modulus: bigint): boolean => powerOfTwo(w) - modulus < powerOfTwo(w >> 1);
  return largestModuli(POOL_SIZE, w).filter((modulus, i) => i < n + SPARE_MODULI || isNear(modulus));
}

function suitsSbmm(baseA: bigint[], baseB: bigint[], w: number): boolean {
  const Ma = productOf(baseA);
  const fillsItsWords = bitLength(Ma * Ma) === 2 * baseA.length * w;
  // With the default extra modulus, Split must take the 27 Ma^2 that two compressed operands can reach.
  const hasRoom = (productOf(baseB) * DEFAULT_GAMMA) / 2n >= 27n * Ma;
  return fillsItsWords && hasRoom && halfBaseTruncation(baseA, baseB, w) !== undefined;
}
