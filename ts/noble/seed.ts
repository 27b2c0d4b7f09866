import { assertAttached, assertBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';

export function assertSeed(seed: unknown, length: number): asserts seed is Uint8Array {
  assertBytes(seed, 'seed');
  if (lengthOf(seed) === length) return;
  assertAttached(seed, 'seed');
  throw new CurvelaneError(
    'INVALID_LENGTH',
    `seed must be ${length} bytes, not ${lengthOf(seed)}: pass that many uniformly random bytes, or no seed`,
  );
}
