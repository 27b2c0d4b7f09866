/** Every scheme that the package exports. */
import * as curvelane from '../../ts/index.ts';

export type Scheme = curvelane.KeyExchange | curvelane.SignatureScheme;

/** Key exchanges come first, and then short keys. */
function inOrder(a: Scheme, b: Scheme): number {
  return Number('sign' in a) - Number('sign' in b) || a.lengths.publicKey - b.lengths.publicKey;
}

/** By the name of the export. */
export const SCHEMES: Readonly<Record<string, Scheme>> = Object.fromEntries(
  Object.entries<object>(curvelane)
    .filter((entry): entry is [string, Scheme] => 'keygen' in entry[1])
    .sort(([, a], [, b]) => inOrder(a, b)),
);
