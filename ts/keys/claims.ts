import { severalKeys } from './faults.ts';
import type { Claim } from './types.ts';

/** The one key of a file. A private key may have its public key beside it, which is then checked like any half. */
export function soleClaim<Part>(parts: readonly Part[], read: (part: Part) => Claim): Claim {
  if (parts.length > 2) throw severalKeys();
  const [first, second] = parts.map(read);
  if (!second) return first;
  if (first.curve !== second.curve || !first.secretKey === !second.secretKey) throw severalKeys();
  return joinClaims(first, second);
}

export function joinClaims(first: Claim, second: Claim): Claim {
  return {
    curve: first.curve,
    secretKey: first.secretKey ?? second.secretKey,
    publicKeys: [...first.publicKeys, ...second.publicKeys],
    domains: [...(first.domains ?? []), ...(second.domains ?? [])],
  };
}
