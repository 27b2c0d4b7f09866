import { checkBigInt, checkBigInts, checkInteger, checkObject, invalid, tooLarge } from '../../internal/checks.ts';
import { bitLength, powerOfTwo, productOf } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { LatestResult } from '../common/memo.ts';
import { checkBase, largestModuli, MAX_WIDTH, MIN_WIDTH, truncationBits } from './bases.ts';

export const MAX_N = 128;
const MAX_BITS = 2048;
export const DEFAULT_GAMMA = 64n;

/** What defines a field. Every function that takes `params` reads these alone, and derives the rest. */
export interface Bases {
  /** Bits in a modulus. */
  w: number;
  /** SBMM's half bases: n / 2 coprime odd moduli each. */
  baseA: readonly bigint[];
  baseB: readonly bigint[];
  /** The extra modulus, a power of two below 2^w. Default 64. */
  gamma?: bigint;
}

export interface Parameters extends Bases {
  n: number;
  /** The prime Ma^2 - 2. */
  P: bigint;
  Ma: bigint;
  baseA: bigint[];
  baseB: bigint[];
  gamma: bigint;
  /** Top bits that the Cox keeps. */
  truncationBits: number;
  /** Montgomery multiplication needs two bases of its own, of n slightly wider moduli each. */
  montgomery: { w: number; baseA: bigint[]; baseB: bigint[]; truncationBits: number };
}

export function checkShape(n: number, w: number, gamma: bigint): void {
  checkInteger('n', n, 2, MAX_N);
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  if (n % 2 !== 0) throw invalid(`n is ${n}, but SBMM needs two equal half bases; use ${n - 1} or ${n + 1}`);
  if (n * w > MAX_BITS) throw tooLarge(`n × w is ${n * w} bits; lower n or w to stay within ${MAX_BITS}`);
  checkBigInt('gamma', gamma);
  // Compress needs a quotient below gamma to be a residue in every channel, and twice that to be below Ma.
  const most = powerOfTwo(Math.min(w - 1, (n / 2) * (w - 1) - 1, 32));
  if (gamma < 2n || gamma > most || (gamma & (gamma - 1n)) !== 0n) {
    throw invalid(`gamma must be a power of two from 2 to ${most} for this n and w; change it, or raise w`);
  }
}

/** The Cox width that suits both half bases, if there is one. */
export function halfBaseTruncation(baseA: readonly bigint[], baseB: readonly bigint[], w: number): number | undefined {
  const fromA = truncationBits(baseA, w);
  const fromB = truncationBits(baseB, w, 1);
  return fromA && fromB && Math.max(fromA, fromB);
}

/** Checks a choice of bases and derives the rest from it. */
export function createParameters(bases: Bases): Parameters {
  checkObject('params', bases);
  const { w, baseA, baseB, gamma = DEFAULT_GAMMA } = bases;
  checkBase('baseA', baseA);
  checkBase('baseB', baseB);
  if (baseA.length !== baseB.length) throw invalid('baseA and baseB differ in length; give each n / 2 moduli');
  const n = 2 * baseA.length;
  checkShape(n, w, gamma);
  const moduli = [...baseA, ...baseB];
  const misfit = moduli.findIndex((modulus) => modulus % 2n === 0n || bitLength(modulus) !== w);
  if (misfit >= 0) throw invalid(`baseA with baseB: entry ${misfit} is not an odd number of w = ${w} bits; replace it`);
  checkBase('baseA with baseB', moduli);

  const bits = halfBaseTruncation(baseA, baseB, w);
  if (!bits)
    throw invalid(`the moduli lie too far below 2^${w} for the Cox's estimate; choose larger ones, or raise w`);
  const Ma = productOf(baseA);
  const P = Ma * Ma - 2n;
  if (!isPrime(P)) throw invalid('baseA does not make Ma^2 - 2 prime; findParameters gives one that does');
  const montgomery = montgomeryBases(n, w, P);
  return { n, w, P, Ma, baseA: [...baseA], baseB: [...baseB], gamma, truncationBits: bits, montgomery };
}

/** Room above P for the sums that a ladder step multiplies. */
const MONTGOMERY_SPARE_BITS = 7n;

/** Moduli of w + 1 bits as in the paper's Table 3, and wider only where n or w is very small. */
function montgomeryBases(n: number, sbmmWidth: number, P: bigint): Parameters['montgomery'] {
  for (let w = sbmmWidth + 1; ; w++) {
    const moduli = largestModuli(2 * n, w, [P]);
    const baseA = moduli.filter((_, i) => i % 2 === 0);
    const baseB = moduli.filter((_, i) => i % 2 === 1);
    // baseB holds the smaller moduli, so what suits it suits baseA.
    const bits = truncationBits(baseB, w);
    const hasRoom = moduli.length === 2 * n && productOf(baseB) >= P << MONTGOMERY_SPARE_BITS;
    if (bits && hasRoom) return { w, baseA, baseB, truncationBits: bits };
  }
}

const latest = /* @__PURE__ */ new LatestResult<Parameters>();

/** `createParameters` for internal use: the result is shared, and must not reach the caller. */
export function resolveParameters(bases: Bases): Parameters {
  checkObject('params', bases);
  const { w, baseA, baseB, gamma = DEFAULT_GAMMA } = bases;
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  checkBigInts('baseA', baseA, MAX_N / 2);
  checkBigInts('baseB', baseB, MAX_N / 2);
  checkBigInt('gamma', gamma);
  return latest.get([w, baseA, baseB, gamma].join(';'), () => createParameters(bases));
}
