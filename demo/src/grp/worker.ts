import { grp } from 'curvelane/sim';
import { type Operands, operands } from '../lib/operands.ts';
import { serve } from '../lib/serve.ts';
import { search } from './search.ts';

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
