import { binary } from '../generated/binaries/field-grp.gen.ts';
import { checkObject, invalid } from '../internal/checks.ts';
import { wrongType } from '../internal/errors.ts';
import { checkLimbCount } from '../internal/grp/shape.ts';
import { largestK, leastL, radixBits } from '../internal/grp/stability.ts';
import { isPrime } from '../internal/primes.ts';
import { createField } from './field.ts';
import { grpRepresentation } from './grp-representation.ts';
import { type Engine, engine, type FieldExports, fieldBackend } from './module.ts';
import type { Field, GrpParameters } from './types.ts';

/** Parameters must be stable on these words, with up to this many reductions. */
const WORD_BITS = 64;
const MAX_REDUCTIONS = 3;

let shared: Engine<FieldExports> | undefined;

/** For parameters that are known to be good. */
export function uncheckedGrpField(params: GrpParameters): Field {
  shared ??= engine(fieldBackend('scalar', binary));
  return createField(shared, grpRepresentation(params));
}

/** The field of 1 + t + ... + t^(limbs - 1) elements, where t = 2^l * c, on Granger and Moss's arithmetic. */
export function grpField(params: GrpParameters): Field {
  checkObject('params', params);
  const { limbs, l, c } = params;
  checkLimbCount(limbs);
  checkPositive('l', l);
  checkPositive('c', c);
  checkStable({ limbs, l, c });

  const field = uncheckedGrpField({ limbs, l, c });
  if (isPrime(field.modulus)) return field;
  throw invalid(
    `limbs = ${limbs}, l = ${l} and c = ${c} give a composite modulus: take c from grp.search in 'curvelane/sim'`,
  );
}

function checkPositive(name: string, value: unknown): void {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (!Number.isInteger(value) || value < 1) throw invalid(`${name} is ${value}: use a positive integer`);
}

function checkStable(params: GrpParameters): void {
  const { limbs, l } = params;
  const k = radixBits(params);
  const most = largestK(limbs, WORD_BITS);
  if (k > most) {
    throw invalid(
      `the parameters are unstable: t = 2^l * c has ${k} bits, so products overflow (inequality 7.1). ` +
        `Keep t within ${most} bits, and use more limbs for a larger prime`,
    );
  }
  const least = leastL(limbs, k, MAX_REDUCTIONS);
  if (l < least) {
    throw invalid(
      `the parameters are unstable: ${MAX_REDUCTIONS} reductions by l = ${l} bits do not shorten a product enough ` +
        `(inequality 7.2). For a t of ${k} bits, l must be at least ${least}`,
    );
  }
}
