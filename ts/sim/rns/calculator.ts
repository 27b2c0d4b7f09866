import { checkChoice, invalid } from '../../internal/checks.ts';
import type { Arithmetic, Value } from './arithmetic.ts';
import { Machine, type TraceOptions, type Wiring } from './machine.ts';
import { Montgomery } from './montgomery.ts';
import { type Bases, isMontgomeryOnly, resolveParameters } from './parameters.ts';
import { Sbmm, type SbmmVariant } from './sbmm.ts';

export interface FieldOptions extends TraceOptions {
  /** Default 'sbmm', or 'montgomery' for the bases of `findBases`. */
  algorithm?: 'montgomery' | 'sbmm';
}

export const FIELD_OPTIONS = ['algorithm', 'onStep'];

interface Variant extends SbmmVariant {
  /** See `Machine`. */
  wiring?: Map<number, Wiring>;
}

/** One machine running one algorithm, with the linear operations that both algorithms share. */
export class Calculator {
  readonly P: bigint;
  readonly algorithm: 'montgomery' | 'sbmm';
  readonly machine: Machine;
  readonly arithmetic: Arithmetic;

  constructor(params: Bases, options: FieldOptions, { wiring, ...variant }: Variant = {}) {
    const parameters = resolveParameters(params);
    const { algorithm = isMontgomeryOnly(parameters) ? 'montgomery' : 'sbmm' } = options;
    checkChoice('algorithm', algorithm, ['montgomery', 'sbmm']);
    this.P = parameters.P;
    this.algorithm = algorithm;
    this.machine = new Machine(options, wiring);

    if (algorithm === 'montgomery') {
      const bases = isMontgomeryOnly(parameters) ? parameters : parameters.montgomery;
      this.arithmetic = new Montgomery(this.machine, parameters.P, bases);
    } else if (isMontgomeryOnly(parameters)) {
      throw invalid(
        "SBMM needs a prime of its own form; use algorithm 'montgomery', or take params from findParameters",
      );
    } else {
      this.arithmetic = new Sbmm(this.machine, parameters, variant);
    }
  }

  add(x: Value, y: Value): Value {
    const { machine, arithmetic } = this;
    const bounds = this.boundsOfSum(x, y, [x, y]);
    return bounds.map((bound, part) => ({
      words: machine.step('x + y', arithmetic.channels, (channel, i) =>
        machine.add(channel, x[part].words[i], y[part].words[i]),
      ),
      bound,
    }));
  }

  /** Adds a multiple of P first, since no part may be negative. */
  subtract(x: Value, y: Value): Value {
    const { machine, arithmetic } = this;
    const offset = arithmetic.multipleOfPAbove(y);
    const bounds = this.boundsOfSum(x, offset, [x, y]);
    return bounds.map((bound, part) => ({
      words: machine.step('x − y + a multiple of P', arithmetic.channels, (channel, i) => {
        const negated = machine.subtract(channel, offset[part].words[i], y[part].words[i]);
        return machine.add(channel, negated, x[part].words[i]);
      }),
      bound,
    }));
  }

  private boundsOfSum(x: Value, y: Value, operands: Value[]): bigint[] {
    const bounds = x.map(({ bound }, part) => bound + y[part].bound);
    for (const bound of bounds) this.arithmetic.checkSum(bound, operands);
    return bounds;
  }
}
