import { checkBigInt, checkBigInts, checkInteger, checkLength, invalid, tooLarge } from '../../internal/checks.ts';
import { bitLength, gcd, inverse, mod, powerOfTwo, productOf } from '../../internal/integers.ts';
import { checkOptions } from '../common/options.ts';

export const MIN_WIDTH = 8;
export const MAX_WIDTH = 64;
export const MAX_MODULI = 256;
/** The fields of what `findParameters` gives. */
export const PARAMETER_FIELDS = ['n', 'w', 'P', 'Ma', 'baseA', 'baseB', 'gamma', 'truncationBits', 'montgomery'];

/** Extends `chosen` with the largest `count` odd w-bit moduli that keep it coprime; fewer if they run out. */
export function largestModuli(count: number, w: number, chosen: readonly bigint[] = []): bigint[] {
  const moduli: bigint[] = [];
  let product = productOf(chosen);
  for (let modulus = powerOfTwo(w) - 1n; moduli.length < count && modulus > powerOfTwo(w - 1); modulus -= 2n) {
    if (gcd(product, modulus) !== 1n) continue;
    moduli.push(modulus);
    product *= modulus;
  }
  return moduli;
}

/** n coprime odd moduli 2^w - h, taking each smallest h in turn. */
export function createBase(options: { n: number; w: number }): bigint[] {
  checkOptions(options, ['n', 'w'], { whole: [PARAMETER_FIELDS] });
  const { n, w } = options;
  checkInteger('n', n, 1, MAX_MODULI);
  checkInteger('w', w, MIN_WIDTH, MAX_WIDTH);
  const base = largestModuli(n, w);
  if (base.length === n) return base;
  let enough = w + 1;
  while (largestModuli(n, enough).length < n) enough++;
  throw invalid(
    `w = ${w} gives only ${base.length} coprime moduli; raise w to ${enough}, or lower n to ${base.length}`,
  );
}

/**
 * How many top bits the Cox must keep for its estimate to be short by at most 1/2: the error is below the sum of
 * 2^-bits + h / 2^w over the moduli. At least the paper's 6; undefined if even whole words will not do.
 */
export function truncationBits(base: readonly bigint[], w: number, extraChannels = 0): number | undefined {
  const distance = base.reduce((sum, modulus) => sum + powerOfTwo(w) - modulus, 0n);
  for (let bits = 6; bits <= w; bits++) {
    const dropped = BigInt(base.length + extraChannels) * powerOfTwo(w - bits);
    if (distance + dropped <= powerOfTwo(w - 1)) return bits;
  }
  return undefined;
}

export function checkBase(name: string, base: readonly bigint[]): void {
  checkBigInts(name, base, MAX_MODULI);
  if (base.length === 0) throw invalid(`${name} is empty; give it at least one modulus`);
  let product = 1n;
  for (const [index, modulus] of base.entries()) {
    if (modulus < 2n) throw invalid(`${name} holds a modulus below 2; remove it`);
    if (modulus > powerOfTwo(2 * MAX_WIDTH)) throw tooLarge(`${name} holds a modulus above 2^128; use smaller ones`);
    if (gcd(product, modulus) !== 1n) {
      throw invalid(`${name}: entry ${index} shares a factor with an earlier modulus; replace one of them`);
    }
    product *= modulus;
  }
}

/** Checks that two bases, each sound by itself, can work together on words of w bits. */
export function checkModuli(baseA: readonly bigint[], baseB: readonly bigint[], w: number): void {
  if (baseA.length !== baseB.length) throw invalid('baseA and baseB differ in length; give both as many moduli');
  const moduli = [...baseA, ...baseB];
  const misfit = moduli.findIndex((modulus) => modulus % 2n === 0n || bitLength(modulus) !== w);
  if (misfit >= 0) throw invalid(`baseA with baseB: entry ${misfit} is not an odd number of w = ${w} bits; replace it`);
  const Ma = productOf(baseA);
  const shared = baseB.findIndex((modulus) => gcd(Ma, modulus) !== 1n);
  if (shared >= 0) throw invalid(`baseB: entry ${shared} shares a factor with a modulus of baseA; replace it`);
}

export function checkResidues(residues: readonly bigint[], base: readonly bigint[]): void {
  checkBigInts('residues', residues, MAX_MODULI);
  checkLength('residues', residues, base.length);
  const index = residues.findIndex((residue, i) => residue < 0n || residue >= base[i]);
  if (index >= 0) throw invalid(`residues[${index}] is negative or not below its modulus; reduce it first`);
}

/** The residues of x, which must be below the product of the base. */
export function toResidues(x: bigint, base: readonly bigint[]): bigint[] {
  checkBigInt('x', x);
  checkBase('base', base);
  if (x < 0n || x >= productOf(base)) {
    throw invalid('x is negative or not below the product of the base; reduce it, or add moduli');
  }
  return base.map((modulus) => x % modulus);
}

/** The least non-negative integer with these residues. */
export function fromResidues(residues: readonly bigint[], base: readonly bigint[]): bigint {
  checkBase('base', base);
  checkResidues(residues, base);
  return chineseRemainder(residues, base);
}

export function chineseRemainder(residues: readonly bigint[], base: readonly bigint[]): bigint {
  const M = productOf(base);
  let sum = 0n;
  for (const [i, modulus] of base.entries()) sum += residues[i] * cofactorInverse(M, modulus) * (M / modulus);
  return mod(sum, M);
}

/** The paper's T^-1: the inverse of M / modulus in that modulus's own channel. */
export function cofactorInverse(M: bigint, modulus: bigint): bigint {
  return inverse(M / modulus, modulus);
}
