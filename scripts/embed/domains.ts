/** The domain parameters of a Weierstrass curve, for the key files that spell them out and for noble's seeds. */
import type { Curve } from '../../native/gen/curves.ts';

/** Each as big-endian bytes in hex, at the width of the field. */
export function domain({ p, numbers }: Curve): string[] {
  const digits = 2 * Math.ceil(p.toString(16).length / 2);
  return Object.entries({ PRIME: p, A: p - 3n, ...numbers }).map(
    ([name, value]) => `export const ${name}: string = '${value.toString(16).padStart(digits, '0')}';`,
  );
}
