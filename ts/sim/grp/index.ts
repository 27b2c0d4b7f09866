// Granger and Moss, "Generalised Mersenne Numbers Revisited": arithmetic modulo generalised repunit primes.

export type { Shape } from '../../internal/grp/shape.ts';
export { type Stability, type StableParameters, stability } from '../../internal/grp/stability.ts';
export { type Candidates, candidates, type SearchOptions } from './candidates.ts';
export {
  fromLimbs,
  type LimbResult,
  type ModmulOptions,
  modmul,
  modmulInterleaved,
  product,
  type ReduceOptions,
  randomize,
  reduce,
  toLimbs,
} from './limbs.ts';
export type { Cost, Step } from './machine.ts';
export { type MultiplyOptions, multiply } from './multiply.ts';
export {
  type Count,
  count,
  type Prime,
  type SparseSearchOptions,
  search,
  searchSparse,
} from './search.ts';
export { stableParameters } from './shape.ts';
