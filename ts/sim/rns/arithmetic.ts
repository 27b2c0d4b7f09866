import { largest } from '../../internal/integers.ts';
import type { Channel, Word } from './machine.ts';

/** A non-negative integer on every channel. It is below `bound` units: of Ma for SBMM, of P for Montgomery. */
export interface Part {
  words: Word[];
  bound: bigint;
}

/** A field element: the pair [K, R] for SBMM, and one part for Montgomery. */
export type Value = Part[];

export type Products = readonly (readonly [Value, Value])[];

/** What the two algorithms do differently. A bound that does not hold throws before any word is touched. */
export interface Arithmetic {
  readonly channels: Channel[];
  /** What bounds are counted in: Ma or P. */
  readonly unit: bigint;
  readonly partCount: number;
  /** Top bits that the Cox keeps. */
  readonly coxBits: number;
  encode(name: string, x: bigint): Value;
  /** The value whose parts hold these integers. */
  load(name: string, integers: bigint[]): Value;
  /** The integers that the parts hold. */
  integers(x: Value): bigint[];
  decode(x: Value): bigint;
  /** A multiple of P as constants, each part of it at least as large as that of x. */
  multipleOfPAbove(x: Value): Value;
  /** Throws unless a sum of the operands, with this bound, can still be compressed. */
  checkSum(bound: bigint, operands: Value[]): void;
  canReduce(products: Products): boolean;
  /** The sum of the products, with a single reduction. */
  sumOfProducts(products: Products): Value;
  compress(x: Value): Value;
}

/** What Compress returns, and what a Montgomery product normally stays below. */
export const COMPRESSED_BOUND = 3n;

export function largestBound(x: Value): bigint {
  return largest(x.map(({ bound }) => bound));
}
