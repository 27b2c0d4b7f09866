import { checkInteger, checkObject, invalid } from '../checks.ts';
import { bitLength, firstPassing, powerOfTwo } from '../integers.ts';
import { checkLimbCount, checkShape, checkWord, DEFAULT_WORD, MAX_REDUCTIONS, MAX_WORD, type Shape } from './shape.ts';

/** The paper's k: limbs are reduced when they lie in [-2^(k+1), 2^(k+1)). */
export function radixBits({ l, c }: Shape): number {
  return l + bitLength(BigInt(c) - 1n);
}

/** Follows the two's-complement width of a limb through Algorithm 1. The result is the left side of (7.1). */
function productWidth(limbs: number, k: number): number {
  const difference = k + 2 + 1;
  let width = 2 * difference - 1;
  for (let terms = (limbs - 1) / 2; terms > 1; terms = Math.ceil(terms / 2)) width++;
  return width;
}

/** The widths after the product and after each of q runs of Algorithm 4, which adds a k-bit term to a shifted limb. */
function widths(limbs: number, k: number, l: number, q: number): number[] {
  const result = [productWidth(limbs, k)];
  for (let round = 0; round < q; round++) result.push(Math.max(result[round] - l, k + 1) + 1);
  return result;
}

/** Inequality (7.2), found by following the widths. */
export function comesOutReduced(limbs: number, k: number, l: number, q: number): boolean {
  return widths(limbs, k, l, q)[q] <= k + 2;
}

/** The least of 1 to `max` that passes, or max + 1. */
function least(max: number, passes: (value: number) => boolean): number {
  return Number(firstPassing(1n, BigInt(max + 1), (value) => passes(Number(value))));
}

export function leastL(limbs: number, k: number, q: number): number {
  return least(productWidth(limbs, k), (l) => comesOutReduced(limbs, k, l, q));
}

/** More than MAX_REDUCTIONS if no number will do. */
export function leastQ(limbs: number, k: number, l: number): number {
  return least(MAX_REDUCTIONS, (q) => comesOutReduced(limbs, k, l, q));
}

export function largestK(limbs: number, w: number): number {
  return least(w, (k) => productWidth(limbs, k) > 2 * w) - 1;
}

/** The given q, or else the least that will do, up to the paper's 3. */
export function chooseQ(limbs: number, k: number, l: number, q?: number): number {
  return q ?? Math.min(leastQ(limbs, k, l), 3);
}

/** Why a GRP is unstable, or null. `lName` is what the user calls the bits that a reduction takes off. */
export function instability(limbs: number, k: number, l: number, w: number, q: number, lName = 'l'): string | null {
  const width = productWidth(limbs, k);
  if (width > 2 * w) return `unstable GRP: t has ${k} bits, so a product needs ${width} bits, over two words of ${w}`;
  if (comesOutReduced(limbs, k, l, q)) return null;
  return `unstable GRP: q = ${q} reductions by ${lName} = ${l} bits do not shorten a product enough`;
}

/** The same with what to change. Another l would be another p, so only the machine can change. */
export function adviseOnStability(shape: Shape & { w: number }, q: number, digitBits?: number): string | null {
  const { limbs, l, w } = shape;
  const k = radixBits(shape);
  const bits = digitBits ?? l;
  const problem = instability(limbs, k, bits, w, q, digitBits === undefined ? 'l' : 'digitBits');
  if (problem === null) return null;

  const wanted = { w: Math.ceil(productWidth(limbs, k) / 2), q: leastQ(limbs, k, bits) };
  if (wanted.w <= MAX_WORD && wanted.q <= MAX_REDUCTIONS) {
    const changes = [...(wanted.w > w ? [`w to ${wanted.w}`] : []), ...(wanted.q > q ? [`q to ${wanted.q}`] : [])];
    return `${problem}; raise ${changes.join(' and ')}`;
  }
  if (wanted.w <= MAX_WORD && bits < l) return `${problem}; raise digitBits to ${Math.min(l, w)}`;
  return `${problem}; no w or q can help, so take another prime from search({ bits })`;
}

export interface StableParameters {
  limbs: number;
  /** The most bits that t may have. */
  k: number;
  /** The least l for such a t. */
  l: number;
  /** c stays below 2^cBits. */
  cBits: number;
  /** The largest field. */
  bits: number;
}

/** A row of Tables 1 and 2. The defaults are w = 64 and q = 2. */
export function stableParameters(options: { limbs: number; w?: number; q?: number }): StableParameters {
  checkObject('options', options);
  const { limbs, w = DEFAULT_WORD, q = 2 } = options;
  checkLimbCount(limbs);
  checkWord(w);
  checkInteger('q', q, 1, MAX_REDUCTIONS);
  const k = largestK(limbs, w);
  const l = leastL(limbs, k, q);
  if (l >= k) {
    const remedy = `raise q to ${leastQ(limbs, k, k - 1)}`;
    throw invalid(`no GRP is stable for w = ${w} and q = ${q}, as l would fill all of t; ${remedy}`);
  }
  return { limbs, k, l, cBits: k - l, bits: (limbs - 1) * k };
}

/** Plain JSON. */
export interface Stability {
  stable: boolean;
  /** If it is unstable, why, and what to change. */
  problem: string | null;
  w: number;
  q: number;
  k: number;
  /** The worst signed width of a limb after the product, then after each reduction. */
  widths: number[];
  /** The width of a reduced limb, k + 2. */
  reducedWidth: number;
  /** Spare bits in the double word, by (7.1). Negative if it overflows. */
  productMargin: number;
  /** By how much l exceeds the least that (7.2) allows. Negative if it is too small. */
  reductionMargin: number;
  /** Both operands may be sums of this many reduced elements, and the product still comes out reduced. */
  lazySummands: number;
}

/** Analyses any t = 2^l·c, whether or not it is stable or gives a prime. */
export function stability(params: Shape): Stability {
  const shape = checkShape(params);
  const { limbs, l, w } = shape;
  const k = radixBits(shape);
  const q = chooseQ(limbs, k, l, shape.q);
  const problem = adviseOnStability(shape, q);
  const tooMany = firstPassing(1n, powerOfTwo(52), (summands) => !survives(shape, w, q, summands));
  return {
    stable: problem === null,
    problem,
    w,
    q,
    k,
    widths: widths(limbs, k, l, q),
    reducedWidth: k + 2,
    productMargin: 2 * w - productWidth(limbs, k),
    reductionMargin: l - leastL(limbs, k, q),
    lazySummands: Number(tooMany) - 1,
  };
}

/** Follows exact intervals, which are tighter than whole bits, through Algorithm 6. */
function survives(shape: Shape, w: number, q: number, summands: bigint): boolean {
  const { limbs, l, c } = shape;
  const reducedLimit = powerOfTwo(radixBits(shape) + 1);
  const difference = summands * (2n * reducedLimit - 1n);
  let high = BigInt((limbs - 1) / 2) * difference ** 2n;
  let low = -high;
  if (difference >= powerOfTwo(w - 1) || high >= powerOfTwo(2 * w - 1)) return false;
  for (let round = 0; round < q; round++) {
    low >>= BigInt(l);
    high = (high >> BigInt(l)) + BigInt(c) * (powerOfTwo(l) - 1n);
  }
  return low >= -reducedLimit && high < reducedLimit;
}
