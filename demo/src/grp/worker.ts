import { grp } from 'curvelane/sim';
import { type Operands, operands } from '../lib/operands.ts';
import { type Report, serve } from '../lib/serve.ts';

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
}

/** Whatever is left open becomes the least that has a prime: first q, then the limbs. */
function search(request: SearchRequest, report: Report<Found>): Found {
  let refusal: unknown;
  const shapes = (request.q === undefined ? REDUCTION_COUNTS : [request.q]).flatMap((q) =>
    (request.limbs === undefined ? LIMB_COUNTS : [request.limbs]).map((limbs) => ({ q, limbs })),
  );
  for (const shape of shapes) {
    const text = `Searching with ${shape.limbs} limbs and ${shape.q} reductions`;
    const options = { ...request, ...shape, from: undefined };
    report({ text });
    try {
      // The shape must not depend on where the list starts.
      const hasPrime = !grp.search(options).next().done;
      refusal = undefined;
      if (hasPrime) return primesFrom({ ...options, from: request.from }, (fraction) => report({ text, fraction }));
    } catch (error) {
      if (error instanceof PastTheEnd) throw error;
      refusal = error;
    }
  }
  // The simulator's advice is about one count of limbs, so it helps only someone who chose that count.
  if (refusal && request.limbs !== undefined) throw refusal;
  const remedy = request.l === undefined ? 'raise w or q, or try another size' : 'change l, or leave it blank';
  throw new Error(`no stable GRP of ${request.bits} bits fits these settings; ${remedy}`);
}

class PastTheEnd extends Error {}

function primesFrom(options: grp.SearchOptions, onProgress: (fraction: number) => void): Found {
  const primes: grp.Prime[] = [];
  for (const prime of grp.search(options)) {
    if (primes.push(prime) === PRIMES_SHOWN) break;
    onProgress(primes.length / PRIMES_SHOWN);
  }
  if (primes.length === 0) throw new PastTheEnd('c is past the last prime of this size; lower it, or leave it blank');
  return { bits: options.bits, candidates: grp.candidates({ ...options, from: undefined }).count, primes };
}

const ALGORITHMS = ['grp', 'interleaved', 'granger-scott', 'schoolbook', 'montgomery'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

interface TraceRequest {
  shape: grp.Shape;
  algorithm: Algorithm;
  x?: bigint;
  y?: bigint;
}

export interface Trace extends Operands {
  shape: grp.Shape;
  stability: grp.Stability;
  p: bigint;
  value: bigint;
  steps: grp.Step[];
  /** Of each algorithm that fits the words. */
  costs: { algorithm: Algorithm; cost: grp.Cost }[];
}

function trace({ shape, algorithm, ...request }: TraceRequest): Trace {
  const t = BigInt(shape.c) << BigInt(shape.l);
  const p = (t ** BigInt(shape.limbs) - 1n) / (t - 1n);
  const { x, y, reduced } = operands(p, request.x, request.y);
  const steps: grp.Step[] = [];
  const { value } = grp.multiply(shape, x, y, { algorithm, onStep: (step) => steps.push(step) });
  const costs = ALGORITHMS.flatMap((other) => {
    try {
      return [{ algorithm: other, cost: grp.multiply(shape, x, y, { algorithm: other }).cost }];
    } catch {
      // Stability is a promise about the paper's product alone; the others may overflow.
      return [];
    }
  });
  return { shape, stability: grp.stability(shape), x, y, reduced, p, value, steps, costs };
}

const tasks = { search, trace };
export type Tasks = typeof tasks;
serve(tasks);
