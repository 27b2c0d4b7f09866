import type { Dyadic } from './dyadic.ts';
import type { Interval } from './interval.ts';
import { range, type Type, Value } from './ir.ts';
import type { Polynomial } from './polynomial.ts';

/** How an array of limbs holds a number. */
export interface Layout {
  type: Type;
  /** The number is the sum of limb[i] * 2^weights[i]. */
  weights: readonly number[];
  /** A further factor of base^i in the weight of limb i, for a radix that is no power of two. */
  base?: bigint;
  /** Limb i is a multiple of 2^grains[i]. */
  grains: readonly number[];
  /** The ranges of the limbs at magnitude 1. Magnitude m allows m times as much. */
  bounds: readonly Interval[];
  /** The element type in memory, where it is not the target's own limb type. */
  storage?: 'uint32_t';
  /** Limbs 2i and 2i + 1 are the halves of one value. If a kernel's output is paired, so are its inputs. */
  paired?: boolean;
  /** What the whole number must lie in when this layout is a result. */
  total?: Interval;
}

/** A straight-line function from arrays of limbs to one array of limbs, with the claims that the checker must show. */
export interface Kernel {
  name: string;
  /** The contract, for the comment above the C function. */
  summary: string;
  modulus: bigint;
  inputs: Readonly<Record<string, Layout>>;
  /** The result has magnitude 1. */
  output: Layout;
  /** Each entry gives one magnitude for each input; the kernel is checked at all of them. */
  magnitudes: readonly (readonly number[])[];
  /** What the result is congruent to, given the numbers that the inputs hold. */
  meaning(...inputs: Polynomial[]): Polynomial;
  build(...inputs: Value[][]): Value[];
}

/** A kernel with its steps. The checker and the printer are given the same one. */
export interface Program {
  kernel: Kernel;
  results: readonly Value[];
}

/** The length of the array in C. */
export function lengthOf({ weights, paired }: Layout): number {
  return paired ? weights.length / 2 : weights.length;
}

export function trace(kernel: Kernel): Program {
  const inputs = Object.entries(kernel.inputs).map(([array, layout]) =>
    range(lengthOf(layout)).map((index) =>
      new Value(layout.type, { kind: 'input', array, index }).named(`${array}${index}`),
    ),
  );
  return { kernel, results: kernel.build(...inputs) };
}

/** Multiples of values by constants, each made once. */
export function multiples(): (value: Value, factor: Dyadic) => Value {
  const made = new Map<string, Value>();
  return (value, factor) => {
    const key = `${value.order} ${factor.mantissa} ${factor.exponent}`;
    // Unsigned limbs live in vector lanes, where a narrow product is cheaper than shifts and additions.
    const isNarrow = value.type === 'u64' && factor.mantissa !== 1n;
    const multiple = made.get(key) ?? (isNarrow ? value.mul32(factor) : value.mul(factor));
    made.set(key, multiple);
    return multiple.named(`${value.label ?? 'sum'}_scaled`);
  };
}
