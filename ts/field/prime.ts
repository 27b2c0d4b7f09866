import { binary as fma } from '../generated/binaries/prime-fma.gen.ts';
import { binary as hybrid } from '../generated/binaries/prime-hybrid.gen.ts';
import { FE_MAX_BITS } from '../generated/constants.gen.ts';
import { checkBigInt, invalid, tooLarge } from '../internal/checks.ts';
import { isPrime } from '../internal/primes.ts';
import { createField } from './field.ts';
import { type Engine, engine, type FieldExports, fieldBackend } from './module.ts';
import { montgomeryRepresentation } from './montgomery-tables.ts';
import type { Field } from './types.ts';

let shared: Engine<FieldExports> | undefined;

/** The field of p elements, for any odd prime of up to 1024 bits, on Montgomery multiplication. */
export function primeField(p: bigint): Field {
  checkBigInt('p', p);
  if (p >= 1n << BigInt(FE_MAX_BITS)) throw tooLarge(`p has more than ${FE_MAX_BITS} bits: use a smaller prime`);
  if (p < 2n) throw invalid('p is below 2, so it is not a prime: pass an odd prime');
  if (p % 2n === 0n) throw invalid('p is even: pass an odd prime');
  if (!isPrime(p)) throw invalid('p is composite: pass an odd prime');

  shared ??= engine(fieldBackend('fma', fma), fieldBackend('hybrid', hybrid));
  return createField(shared, montgomeryRepresentation(p));
}
