export interface Operands {
  x: bigint;
  y: bigint;
  /** The names of those that were given at or above the prime. */
  reduced: string[];
}

/** The two factors that a simulator multiplies, modulo p. A missing one becomes an example that fills every word. */
export function operands(p: bigint, x?: bigint, y?: bigint): Operands {
  const reduced = Object.entries({ x, y }).flatMap(([name, value = 0n]) => (value >= p ? [name] : []));
  return { x: (x ?? 3n ** 2001n) % p, y: (y ?? 7n ** 1201n) % p, reduced };
}
