/** The constants of SHA-2, which FIPS 180-4 defines as the fractional parts of roots of the first primes. */
import { range } from './core/ir.ts';

const PRIMES = range(410, 2).filter((n) => range(n - 2, 2).every((divisor) => n % divisor !== 0));

/** The first 64 bits after the point in the root of that degree. */
function fraction(prime: number, degree: bigint): bigint {
  const scaled = BigInt(prime) << (64n * degree);
  let root = 0n;
  for (let bit = 1n << 70n; bit > 0n; bit >>= 1n) {
    if ((root + bit) ** degree <= scaled) root += bit;
  }
  return BigInt.asUintN(64, root);
}

function initialiser(primes: readonly number[], degree: bigint, wordBits: number): string {
  const perLine = 256 / wordBits;
  const words = primes.map((prime) => (fraction(prime, degree) >> BigInt(64 - wordBits)).toString(16));
  const items = words.map((word, i) => `${i % perLine === 0 ? '\n    ' : ' '}0x${word.padStart(wordBits / 4, '0')},`);
  return `{${items.join('')}\n}`;
}

export function sha2Constants(): Record<string, string> {
  return {
    SHA256_START: initialiser(PRIMES.slice(0, 8), 2n, 32),
    SHA384_START: initialiser(PRIMES.slice(8, 16), 2n, 64),
    SHA512_START: initialiser(PRIMES.slice(0, 8), 2n, 64),
    SHA256_ROUNDS: initialiser(PRIMES.slice(0, 64), 3n, 32),
    SHA512_ROUNDS: initialiser(PRIMES.slice(0, 80), 3n, 64),
  };
}
