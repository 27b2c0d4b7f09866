import { grp } from 'curvelane/sim';
import type { Report } from '../lib/serve.ts';
import { explain } from './advice.ts';

const LIMB_COUNTS = [3, 5, 7, 11, 13, 17, 19, 23];
const REDUCTION_COUNTS = [2, 3, 4, 5, 6, 7, 8];
const PRIMES_SHOWN = 8;

interface SearchRequest {
  bits: number;
  w: number;
  q?: number;
  limbs?: number;
  l?: number;
  /** The first c to try. */
  from?: number;
}

export interface Found {
  bits: number;
  /** How many values of c give a number of that size. */
  candidates: number;
  /** At least one. They differ only in c. */
  primes: grp.Prime[];
  /** The c of the next prime, if there is one. */
  next?: number;
}

/** Whatever is left open becomes the least that has a prime: first q, then the limbs. */
export function search({ from, ...question }: SearchRequest, report: Report<Found>): Found {
  const shapes = (question.q === undefined ? REDUCTION_COUNTS : [question.q]).flatMap((q) =>
    (question.limbs === undefined ? LIMB_COUNTS : [question.limbs]).map((limbs) => ({ q, limbs })),
  );
  for (const shape of shapes) {
    const text = `Searching with ${shape.limbs} limbs and ${shape.q} reductions`;
    const options = { ...question, ...shape };
    report({ text });
    // The shape must not depend on where the list starts.
    if (hasPrime(options)) return primesFrom({ ...options, from }, (fraction) => report({ text, fraction }));
  }
  throw new Error(explain(question, LIMB_COUNTS));
}

function hasPrime(options: grp.SearchOptions): boolean {
  try {
    return !grp.search(options).next().done;
  } catch {
    return false;
  }
}

function primesFrom(options: grp.SearchOptions, onProgress: (fraction: number) => void): Found {
  const primes: grp.Prime[] = [];
  for (const prime of grp.search(options)) {
    if (primes.push(prime) > PRIMES_SHOWN) break;
    onProgress(primes.length / (PRIMES_SHOWN + 1));
  }
  if (primes.length === 0) throw new Error('c is past the last prime of this size; lower it, or leave it blank');
  const { count } = grp.candidates({ ...options, from: undefined });
  return {
    bits: options.bits,
    candidates: count,
    primes: primes.slice(0, PRIMES_SHOWN),
    next: primes[PRIMES_SHOWN]?.c,
  };
}
