import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import { range } from '../core/ir.ts';
import type { Layout } from '../core/kernel.ts';

/** The prime 2^bits - c, where c is small, or is a few powers of two with signs: a generalised Mersenne number. */
export interface Prime {
  bits: number;
  c: number | bigint;
}

/** One part of a product that falls within a single limb or column. */
export interface Landing {
  index: number;
  /** For a double, which holds its own weight. */
  factor: Dyadic;
  /** The same for an integer, whose weight is that of its place. */
  multiple: Dyadic;
}

/** The fewest signed powers of two that add up to the number: its non-adjacent form. */
export function signedPowers(number: Dyadic): Dyadic[] {
  if (number.isZero) return [];
  const lowest = Dyadic.of((number.mantissa & 3n) === 1n ? 1 : -1, number.exponent);
  return [lowest, ...signedPowers(number.sub(lowest))];
}

/** Where the product of a sparse factor and a multiple of 2^from lands, among places that begin at these offsets. */
export function landings(factor: Dyadic, from: number, offsets: readonly number[]): Landing[] {
  const parts = new Map<number, Dyadic>();
  for (const power of signedPowers(factor)) {
    const index = offsets.findLastIndex((offset) => offset <= from + power.exponent);
    parts.set(index, power.add(parts.get(index) ?? Dyadic.ZERO));
  }
  return [...parts].map(([index, part]) => ({ index, factor: part, multiple: part.scale(from - offsets[index]) }));
}

/** How far a reduced limb may exceed its width, as the last carries land without a carry of their own. */
const SLACK = Dyadic.of(129, -7);

/** Where the limbs of a field element begin. */
export class Radix {
  readonly prime: Prime;
  /** One offset for each limb, then the offset at which the top limb's carry wraps round. */
  readonly offsets: readonly number[];

  constructor(prime: Prime, offsets: readonly number[]) {
    this.prime = prime;
    this.offsets = offsets;
  }

  /** Bernstein's fractional radix: limb i begins at ceil(i * bits / limbs). */
  static fractional(prime: Prime, limbs: number): Radix {
    return new Radix(
      prime,
      range(limbs + 1).map((i) => Math.ceil((i * prime.bits) / limbs)),
    );
  }

  /** Limbs of equal width, but that the top one ends at `end`. */
  static uniform(prime: Prime, width: number, end: number): Radix {
    return new Radix(prime, [...range(Math.ceil(end / width)).map((i) => i * width), end]);
  }

  /**
   * The same limbs in Montgomery's form. That holds x R for a power of two R. Here it is read as the fraction x R / R,
   * which is a fixed-point number: every offset is less by log R. A product then has twice the places behind its point,
   * and reducing it clears the lower half.
   */
  inMontgomeryForm(): Radix {
    return this.shifted(-this.end);
  }

  /** The limbs as the digits of a whole number, whatever their form. */
  asInteger(): Radix {
    return this.shifted(-this.start);
  }

  private shifted(bits: number): Radix {
    return new Radix(
      this.prime,
      this.offsets.map((offset) => offset + bits),
    );
  }

  get modulus(): bigint {
    return (1n << BigInt(this.prime.bits)) - BigInt(this.prime.c);
  }

  get limbs(): number {
    return this.offsets.length - 1;
  }

  get indices(): number[] {
    return range(this.limbs);
  }

  /** Below zero in Montgomery's form, and else zero. */
  get start(): number {
    return this.offsets[0];
  }

  get end(): number {
    return this.offsets[this.limbs];
  }

  width(i: number): number {
    return this.offsets[i + 1] - this.offsets[i];
  }

  /** c / 2^bits. It is congruent to 1, so a product with it moves a number down and keeps its value. */
  get descent(): Dyadic {
    return Dyadic.of(this.prime.c, -this.prime.bits);
  }

  /** Where a carry out of the top limb, a multiple of 2^from, comes back in. For a small c, that is limb 0 alone. */
  wraps(from: number = this.end): Landing[] {
    return landings(this.descent, from, this.offsets.slice(0, -1));
  }

  /** Whether c is too large for limb 0. */
  get isSparse(): boolean {
    return this.wraps().length > 1;
  }

  /** For a small c, the number congruent to 2^offset, for an offset at or just above the prime's size. */
  wrap(offset: number = this.end): Dyadic {
    return Dyadic.of(this.prime.c, offset - this.prime.bits);
  }

  /** Signed integers. A balanced limb is centred on zero, which costs two operations and halves its bound. */
  signed(balanced: (i: number) => boolean): Layout {
    return {
      type: 'i64',
      weights: this.offsets.slice(0, -1),
      grains: this.indices.map(() => 0),
      bounds: this.indices.map((i) => Interval.symmetric(SLACK.scale(this.width(i) - Number(balanced(i))).floor(0))),
    };
  }

  /** Unsigned integers below 2^width + excess. */
  unsigned(excess: number): Layout {
    const bound = (i: number): Dyadic => Dyadic.power(this.width(i)).add(Dyadic.of(excess - 1));
    const bounds = this.indices.map((i) => new Interval(Dyadic.ZERO, bound(i)));
    return { ...this.signed(() => false), type: 'u64', bounds };
  }

  /** Doubles that keep their weight in the exponent. */
  floating(): Layout {
    return {
      type: 'f64',
      weights: this.indices.map(() => 0),
      grains: this.offsets.slice(0, -1),
      bounds: this.indices.map((i) => Interval.symmetric(SLACK.scale(this.offsets[i + 1] - 1))),
    };
  }
}
