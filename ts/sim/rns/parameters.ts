import { checkBigInt, checkBigInts, checkInteger, checkObject, invalid, tooLarge } from '../../internal/checks.ts';
import { powerOfTwo, productOf } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { LatestResult } from '../common/memo.ts';
import { checkBase, checkModuli, MAX_WIDTH, MIN_WIDTH, truncationBits } from './bases.ts';
import { basesBesideSbmm, deriveMontgomeryParameters, type MontgomeryParameters } from './montgomery-bases.ts';

export const MAX_N = 128;
/** 128 moduli need 17 bits each. */
export const MAX_BITS = 2176;
export const DEFAULT_GAMMA = 64n;

/** What defines a field. A function that takes `params` derives the rest, and refuses any of it that differs. */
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

/** Compress needs a quotient below gamma to be a residue in every channel, and twice that to be below Ma. */
export function largestGamma(n: number, w: number): bigint {
  return powerOfTwo(Math.min(w - 1, (n / 2) * (w - 1) - 1, 32));
}

/** The least width at which n moduli allow this gamma, within the limits on w and on the size of P. */
export function widthForGamma(n: number, gamma: bigint): number | undefined {
  for (let w = MIN_WIDTH; w <= MAX_WIDTH && n * w <= MAX_BITS; w++) {
    if (gamma <= largestGamma(n, w)) return w;
  }
  return undefined;
}

export function checkShape(n: number, w: number, gamma: bigint): void {
  checkInteger('n', n, 2, MAX_N);
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  if (n * w > MAX_BITS) {
    const [fewer, narrower] = [2 * Math.floor(MAX_BITS / (2 * w)), Math.floor(MAX_BITS / n)];
    throw tooLarge(`n × w is ${n * w} bits, over ${MAX_BITS}; lower n to ${fewer}, or lower w to ${narrower}`);
  }
  if (n % 2 !== 0) {
    const even = (n + 1) * w > MAX_BITS ? `${n - 1}` : `${n - 1} or ${n + 1}`;
    throw invalid(`n is ${n}, but SBMM needs two equal half bases; use ${even}`);
  }
  checkBigInt('gamma', gamma);
  const most = largestGamma(n, w);
  if (gamma < 2n || (gamma & (gamma - 1n)) !== 0n)
    throw invalid(`gamma must be a power of two; use one from 2 to ${most}`);
  if (gamma > most) {
    const wider = widthForGamma(n, gamma);
    const remedy = `lower gamma to ${most}${wider ? `, or raise w to ${wider}` : ''}`;
    throw invalid(`gamma is too large for n = ${n} and w = ${w}; ${remedy}`);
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
  return checkedAgainst(bases, deriveParameters(bases));
}

function deriveParameters({ w, baseA, baseB, gamma = DEFAULT_GAMMA }: Bases): Parameters {
  checkBase('baseA', baseA);
  checkBase('baseB', baseB);
  const n = 2 * baseA.length;
  checkShape(n, w, gamma);
  checkModuli(baseA, baseB, w);

  const bits = halfBaseTruncation(baseA, baseB, w);
  if (!bits) throw invalid(`the moduli lie too far below 2^${w} for the Cox's estimate; choose larger ones`);
  const Ma = productOf(baseA);
  const P = Ma * Ma - 2n;
  if (!isPrime(P)) {
    throw invalid('baseA does not make Ma^2 - 2 prime; use findParameters, or findBases for a P of your own');
  }
  const montgomery = basesBesideSbmm(n, w, P);
  return { n, w, P, Ma, baseA: [...baseA], baseB: [...baseB], gamma, truncationBits: bits, montgomery };
}

const DERIVED = ['P', 'Ma', 'n', 'gamma', 'truncationBits', 'montgomery'];

/** The derived fields are never read. One that is given and differs shows that the caller means something else. */
function checkedAgainst<T extends object>(given: object, derived: T): T {
  const [stated, actual] = [given, derived] as Record<string, unknown>[];
  const name = DERIVED.find((field) => stated[field] !== undefined && !isSame(stated[field], actual[field]));
  if (name === undefined) return derived;
  const other = name === 'P' ? ', or use findBases({ P, w }) for Montgomery multiplication modulo a P of your own' : '';
  throw invalid(`params.${name} does not belong to these bases; leave it out${other}`);
}

function isSame(stated: unknown, actual: unknown): boolean {
  if (typeof stated !== 'object' || typeof actual !== 'object' || !stated || !actual) return stated === actual;
  const entries = Object.entries(actual);
  const sameFields = Object.keys(stated).length === entries.length;
  return sameFields && entries.every(([key, value]) => isSame(Reflect.get(stated, key), value));
}

const latest = /* @__PURE__ */ new LatestResult<Parameters>();

export function isMontgomeryOnly(params: Bases): params is MontgomeryParameters {
  // SBMM's parameters have no `algorithm`, but a caller may keep one beside them.
  return Reflect.get(params, 'algorithm') === 'montgomery' && 'P' in params && !('Ma' in params);
}

/** Checks either kind of parameters, for internal use: the result is shared, and must not reach the caller. */
export function resolveParameters(bases: Bases): Parameters | MontgomeryParameters {
  checkObject('params', bases);
  if (isMontgomeryOnly(bases)) return checkedAgainst(bases, deriveMontgomeryParameters(bases));
  const { w, baseA, baseB, gamma = DEFAULT_GAMMA } = bases;
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  checkBigInts('baseA', baseA, MAX_N / 2);
  checkBigInts('baseB', baseB, MAX_N / 2);
  checkBigInt('gamma', gamma);
  const derived = latest.get([w, baseA, baseB, gamma].join(';'), () => deriveParameters(bases));
  return checkedAgainst(bases, derived);
}
