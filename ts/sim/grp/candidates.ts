// Which values of c a search goes through, and what to change when there can be none.
import { checkInteger, invalid } from '../../internal/checks.ts';
import {
  checkLimbCount,
  checkWord,
  DEFAULT_WORD,
  MAX_REDUCTIONS,
  MAX_WORD,
  repunit,
} from '../../internal/grp/shape.ts';
import { chooseQ, instability, leastL } from '../../internal/grp/stability.ts';
import { bitLength, firstPassing, indices, powerOfTwo } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { checkOptions } from '../common/options.ts';
import { SEARCH_CONTROL, type SearchControl } from '../common/progress.ts';
import { SHAPE_FIELDS } from './shape.ts';

export interface MachineOptions {
  /** Default: the fewest that are stable. */
  limbs?: number;
  /** Default 64. */
  w?: number;
  /** Default: the least that will do, up to 3. */
  q?: number;
}

export interface SearchOptions extends MachineOptions, SearchControl {
  /** The exact size of p. */
  bits: number;
  /** Default: the least that is stable for q, or for q = 2, and keeps c below 2^53. */
  l?: number;
  /** The first c to try, to resume a search. */
  from?: number;
}

type Question = Pick<SearchOptions, 'bits' | 'limbs' | 'l' | 'w' | 'q'>;

/** The values of c that give p the wanted size. Plain JSON. */
export interface Candidates {
  limbs: number;
  l: number;
  first: number;
  count: number;
}

export const MAX_BITS = 2800;
const LIMB_COUNTS = [3, 5, 7, 11, 13, 17, 19, 23];
const C_BITS = 53;
const OPTIONS = ['bits', 'limbs', 'l', 'w', 'q', 'from', 'sample', ...SEARCH_CONTROL];
/** A prime, a row of `stableParameters` and earlier candidates can each be the start of a search's options. */
const RESULTS = [...SHAPE_FIELDS, ['k', 'cBits'], ['first', 'count']];

export function checkMachine({ w = DEFAULT_WORD, q }: MachineOptions): void {
  checkWord(w);
  if (q !== undefined) checkInteger('q', q, 1, MAX_REDUCTIONS);
}

/** What `search` would go through. It throws if those GRPs are unstable. */
export function candidates(options: SearchOptions): Candidates {
  checkOptions(options, OPTIONS, { whole: RESULTS });
  const { bits, limbs, l, w, q, from = 1 } = options;
  if (limbs !== undefined) checkLimbCount(limbs);
  checkMachine(options);
  checkInteger('bits', bits, 3, MAX_BITS);
  checkInteger('from', from, 1, Number.MAX_SAFE_INTEGER);
  if (l !== undefined) checkInteger('l', l, 1, MAX_WORD);

  const question = { bits, limbs, l, w, q };
  const answer = answerTo(question);
  if (typeof answer === 'string') throw invalid(`${answer}; ${remedyFor(question)}`);
  const first = Math.max(from, answer.first);
  return { ...answer, first, count: Math.max(0, answer.first + answer.count - first) };
}

/** The candidates, or why there are none. */
function answerTo(question: Question): Candidates | string {
  const { bits, limbs, w = DEFAULT_WORD, q } = question;
  if (limbs === undefined) {
    for (const count of LIMB_COUNTS) {
      const answer = answerTo({ ...question, limbs: count });
      if (typeof answer !== 'string') return answer;
    }
    return `no count of limbs gives a stable GRP of ${bits} bits with these settings`;
  }

  const k = Math.ceil(bits / (limbs - 1));
  const l = question.l ?? Math.max(leastL(limbs, k, q ?? 2), k - C_BITS);
  const problem = instability(limbs, k, l, w, chooseQ(limbs, k, l, q));
  if (problem) return problem;
  if (l > k && question.l === undefined) return `unstable GRP: a t of ${k} bits is too short for q = ${q ?? 2}`;
  if (l > k) return `l = ${l} leaves no room for c in a t of ${k} bits`;
  if (k - l > C_BITS) return `c would pass 2^${C_BITS}`;

  const firstOfSize = (size: number): number =>
    Number(firstPassing(1n, powerOfTwo(k - l + 1), (c) => bitLength(repunit(limbs, l, c)) >= size));
  const first = firstOfSize(bits);
  return { limbs, l, first, count: firstOfSize(bits + 1) - first };
}

/** About one candidate in `bits` is prime, or more. So this many times `bits` leave next to no chance of none. */
const PLENTY = 32;
/** Up to this size, it is quick to try fewer candidates than that. */
const QUICK_BITS = 160;

function hasPrimes(question: Question): boolean {
  const answer = answerTo(question);
  if (typeof answer === 'string') return false;
  const { limbs, l, first, count } = answer;
  if (count >= PLENTY * question.bits) return true;
  return question.bits <= QUICK_BITS && indices(count).some((i) => isPrime(repunit(limbs, l, BigInt(first + i))));
}

const range = (least: number, most: number): number[] => indices(most - least + 1).map((i) => least + i);

/** Each single change that leads to a prime, by as little as will do. Failing that, a question that does. */
function remedyFor(question: Question): string {
  const settings: [name: keyof Question, now: number | undefined, values: number[]][] = [
    ['limbs', question.limbs, LIMB_COUNTS],
    ['l', question.l, range(1, MAX_WORD)],
    ['q', question.q ?? 2, range(1, MAX_REDUCTIONS)],
    ['w', question.w ?? DEFAULT_WORD, range(8, MAX_WORD)],
  ];
  const changes = settings.flatMap(([name, now, values]) => {
    if (now === undefined) return [];
    const nearestFirst = [...values].sort((x, y) => Math.abs(x - now) - Math.abs(y - now));
    const value = nearestFirst.find((other) => hasPrimes({ ...question, [name]: other }));
    return value === undefined ? [] : [`${value < now ? 'lower' : 'raise'} ${name} to ${value}`];
  });
  return changes.length > 0 ? changes.join(', or ') : `search for ${nearestQuestion(question.bits)} alone`;
}

function nearestQuestion(wanted: number): string {
  for (let bits = wanted; ; bits += wanted < QUICK_BITS ? 1 : -1) {
    const question = [{ bits }, { bits, q: 8 }, { bits, w: MAX_WORD }].find(hasPrimes);
    if (question)
      return `{ ${Object.entries(question)
        .map(([name, value]) => `${name}: ${value}`)
        .join(', ')} }`;
  }
}
