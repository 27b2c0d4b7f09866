// One multiplication, as the hardware is asked to do it.
import { invalid } from '../../../internal/checks.ts';
import { CurvelaneError } from '../../../internal/errors.ts';
import { type Arithmetic, COMPRESSED_BOUND, type Value } from '../arithmetic.ts';
import { Calculator, type FieldOptions } from '../calculator.ts';
import type { Channel, Step, Wiring } from '../machine.ts';
import type { Bases } from '../parameters.ts';

export interface Job {
  params: Bases;
  algorithm: FieldOptions['algorithm'];
  compress: boolean;
}

/** The trace of a multiplication. Its shape does not depend on the operands. */
export interface Circuit {
  algorithm: 'montgomery' | 'sbmm';
  compress: boolean;
  P: bigint;
  /** What bounds are counted in: Ma for SBMM, and P for Montgomery. */
  unit: bigint;
  /** Each part of an operand must be below this many units. */
  operandBound: bigint;
  coxBits: number;
  channels: Channel[];
  steps: Step[];
  wiring: Map<number, Wiring>;
  operands: Value[];
  result: Value;
}

export function multiplyOnce(arithmetic: Arithmetic, x: Value, y: Value, compress: boolean): Value {
  const product = arithmetic.sumOfProducts([[x, y]]);
  return compress ? arithmetic.compress(product) : product;
}

/** Operands may be as large as a compressed result, unless the extra modulus is too small and nothing is compressed. */
export function traceCircuit(job: Job): Circuit {
  try {
    return traceWithBound(job, COMPRESSED_BOUND);
  } catch (error) {
    const overflows = error instanceof CurvelaneError && error.code === 'LIMIT_EXCEEDED';
    if (!overflows || job.compress) throw error;
    return traceWithBound(job, 1n);
  }
}

function traceWithBound({ params, algorithm: chosen, compress }: Job, operandBound: bigint): Circuit {
  const steps: Step[] = [];
  const wiring = new Map<number, Wiring>();
  const onStep = (step: Step): void => void steps.push(step);
  const { algorithm, arithmetic, P } = new Calculator(
    params,
    { algorithm: chosen, onStep },
    { wiring, fixedProgram: true },
  );
  if (compress && algorithm === 'montgomery') {
    throw invalid("a Montgomery product needs no Compress; leave out compress, or use algorithm 'sbmm'");
  }

  const { channels, unit, coxBits } = arithmetic;
  const largest = Array<bigint>(arithmetic.partCount).fill(operandBound * unit - 1n);
  const operands = [arithmetic.load('x', largest), arithmetic.load('y', largest)];
  const result = multiplyOnce(arithmetic, operands[0], operands[1], compress);
  return { algorithm, compress, P, unit, operandBound, coxBits, channels, steps, wiring, operands, result };
}
