// The widths of a design's fields and datapaths.
import { invalid } from '../../../internal/checks.ts';
import { bitLength, largest, powerOfTwo } from '../../../internal/integers.ts';
import type { Channel } from '../machine.ts';
import type { Assembly } from './assemble.ts';

/** Bits in each kind of index. */
export type Layout = Record<
  'register' | 'address' | 'lane' | 'verdict' | 'word' | 'factor' | 'correction' | 'modulus' | 'test',
  number
>;

/** Verilog has no signal of width 0. */
const indexBits = (count: number): number => Math.max(1, bitLength(BigInt(Math.max(count, 1) - 1)));

export function layoutOf(assembly: Assembly, sets: number): Layout {
  const { factors, corrections, distances, tests } = assembly.tables;
  const register = indexBits(assembly.registerCount);
  return {
    register,
    address: register + bitLength(BigInt(sets - 1)),
    lane: indexBits(assembly.lanes.length),
    verdict: indexBits(assembly.verdictCount),
    word: indexBits(assembly.operands.length),
    factor: indexBits(factors.rows.length),
    correction: indexBits(corrections.rows.length),
    modulus: indexBits(distances.rows.length),
    test: indexBits(tests.rows.length),
  };
}

/** The parameters of native/verilog/modular_product.v for a Rower that serves these channels. */
export function reductionOf(channels: Channel[], doubles: boolean): { distanceBits: number; lateFolds: number } {
  const distance = largest(channels.map(({ width, modulus }) => powerOfTwo(width) - modulus));
  if (distance === 0n) return { distanceBits: 1, lateFolds: 0 };
  const lateFolds = Math.max(...channels.map((channel) => foldsNeeded(channel, doubles) - 1), 1);
  return { distanceBits: bitLength(distance), lateFolds };
}

/** Follows the largest product through the folds, until one subtraction of the modulus can finish it. */
function foldsNeeded({ width, modulus }: Channel, doubles: boolean): number {
  const radix = powerOfTwo(width);
  const distance = radix - modulus;
  // Folding ends at no less than radix + distance - 1.
  if (3n * distance > radix) {
    throw invalid(`a modulus lies too far below 2^${width} for a Rower; use moduli above two thirds of that`);
  }
  // x may be any word from the bus. The factor and the correction are residues.
  let bound = radix * (modulus - 1n) * (doubles ? 2n : 1n);
  let folds = 0;
  for (; bound >= 2n * modulus; folds++) bound = (bound / radix) * distance + radix - 1n;
  return folds;
}
