// Bases for RNS Montgomery multiplication, which asks nothing of its modulus but that the bases be coprime to it.
import { checkBigInt, checkBigInts, checkInteger, invalid, tooLarge } from '../../internal/checks.ts';
import { bitLength, gcd, indices, productOf } from '../../internal/integers.ts';
import { LatestResult } from '../common/memo.ts';
import { checkOptions } from '../common/options.ts';
import { drawFrom, type Random, type Seed, seededRandom } from '../common/random.ts';
import { checkBase, checkModuli, largestModuli, MAX_MODULI, MAX_WIDTH, MIN_WIDTH, truncationBits } from './bases.ts';

export interface MontgomeryBases {
  w: number;
  /** n moduli each. */
  baseA: bigint[];
  baseB: bigint[];
  /** Top bits that the Cox keeps. */
  truncationBits: number;
}

/** What `findBases` gives. These serve Montgomery multiplication only, which is then the default algorithm. */
export interface MontgomeryParameters extends MontgomeryBases {
  algorithm: 'montgomery';
  P: bigint;
  n: number;
}

const MAX_MODULUS_BITS = 8192;
/** Room above P for the sums that a ladder step multiplies. */
const SPARE_BITS = 7;
/** With a seed, the bases are drawn from this many moduli more than they need. */
const SPARE_MODULI = 8;
const DRAWS = 32;

/** The bases with their Cox width, if they have room for P and the Cox can estimate both. */
function ifSuitable(P: bigint, w: number, baseA: bigint[], baseB: bigint[]): MontgomeryBases | undefined {
  const [fromA, fromB] = [truncationBits(baseA, w), truncationBits(baseB, w)];
  const hasRoom = [baseA, baseB].every((base) => productOf(base) >= P << BigInt(SPARE_BITS));
  return hasRoom && fromA && fromB ? { w, baseA, baseB, truncationBits: Math.max(fromA, fromB) } : undefined;
}

/** Deals a descending list of 2n moduli into two bases of about the same product. */
function dealt(P: bigint, w: number, moduli: bigint[]): MontgomeryBases | undefined {
  const [baseA, baseB] = [0, 1].map((parity) => moduli.filter((_, i) => i % 2 === parity));
  return ifSuitable(P, w, baseA, baseB);
}

/** Moduli of w + 1 bits as in the paper's Table 3, and wider only where n or w is very small. */
export function basesBesideSbmm(n: number, sbmmWidth: number, P: bigint): MontgomeryBases {
  for (let w = sbmmWidth + 1; ; w++) {
    const moduli = largestModuli(2 * n, w, [P]);
    const bases = moduli.length === 2 * n && dealt(P, w, moduli);
    if (bases) return bases;
  }
}

/** The fewest moduli of w bits that will do, and the largest such: a Rower reduces by them most cheaply. */
function smallestBases(P: bigint, w: number): MontgomeryBases | undefined {
  const least = Math.ceil((bitLength(P) + SPARE_BITS - 1) / w);
  if (least > MAX_MODULI) return undefined;
  // Bases that the Cox can estimate fall short of n·w bits by less than one, so one modulus more is always enough.
  const moduli = largestModuli(2 * (least + 1), w, [P]);
  const sizes = [least, least + 1].filter((n) => n <= MAX_MODULI && 2 * n <= moduli.length);
  return sizes.map((n) => dealt(P, w, moduli.slice(0, 2 * n))).find((bases) => bases !== undefined);
}

function drawnBases(P: bigint, { w, baseA }: MontgomeryBases, random: Random): MontgomeryBases | undefined {
  const count = 2 * baseA.length;
  const pool = largestModuli(count + SPARE_MODULI, w, [P]);
  for (let draw = 0; draw < DRAWS; draw++) {
    const bases = dealt(P, w, drawFrom(random, pool, count).drawn);
    if (bases) return bases;
  }
  return undefined;
}

function checkModulus(P: bigint): void {
  checkBigInt('P', P);
  if (P < 3n || P % 2n === 0n) throw invalid('P is even or below 3; use an odd modulus');
  if (P >> BigInt(MAX_MODULUS_BITS) !== 0n) throw tooLarge(`P has over ${MAX_MODULUS_BITS} bits; use a smaller one`);
}

/**
 * Two bases of w-bit moduli for any odd P, prime or not, with as few moduli as will do. They are the largest moduli,
 * or with a `seed` a repeatable draw from among the largest.
 */
export function findBases(options: { P: bigint; w: number; seed?: Seed }): MontgomeryParameters {
  checkOptions(options, ['P', 'w', 'seed'], { hints: { n: 'leave it out, as it follows from P and w' } });
  const { P, w, seed } = options;
  checkModulus(P);
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  const random = seed === undefined ? undefined : seededRandom(seed);

  const smallest = smallestBases(P, w);
  if (!smallest) {
    const enough = indices(MAX_WIDTH + 1).find((wider) => wider > w && smallestBases(P, wider));
    throw invalid(`there are too few moduli of ${w} bits for a P of ${bitLength(P)} bits; raise w to ${enough}`);
  }
  const bases = (random && drawnBases(P, smallest, random)) ?? smallest;
  return { algorithm: 'montgomery', P, n: bases.baseA.length, ...bases };
}

const latest = /* @__PURE__ */ new LatestResult<MontgomeryParameters>();

/** Checks P, w and the bases, and derives the rest. The result is shared, and must not reach the caller. */
export function deriveMontgomeryParameters({ P, w, baseA, baseB }: MontgomeryParameters): MontgomeryParameters {
  checkModulus(P);
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  checkBigInts('baseA', baseA, MAX_MODULI);
  checkBigInts('baseB', baseB, MAX_MODULI);
  return latest.get([P, w, baseA, baseB].join(';'), () => {
    checkBase('baseA', baseA);
    checkBase('baseB', baseB);
    checkModuli(baseA, baseB, w);
    const remedy = 'take bases for this P from findBases({ P, w })';
    if (gcd(productOf([...baseA, ...baseB]), P) !== 1n) throw invalid(`P shares a factor with a modulus; ${remedy}`);
    const bases = ifSuitable(P, w, [...baseA], [...baseB]);
    if (!bases) throw invalid(`the bases are too small for P, or lie too far below 2^${w}; ${remedy}`);
    return { algorithm: 'montgomery', P, n: baseA.length, ...bases };
  });
}
