import type { Bytes } from '../internal/bytes.ts';

/** A prime field. Its methods work when detached. */
export interface Field {
  readonly modulus: bigint;
  /** The length of an element's bytes. */
  readonly byteLength: number;
  readonly zero: FieldElement;
  readonly one: FieldElement;
  /** A bigint is reduced, in variable time. Bytes are little-endian, `byteLength` long, and below the modulus. */
  element(value: bigint | Uint8Array): FieldElement;
  /** Bytes hold the elements end to end. */
  vector(values: readonly (bigint | FieldElement)[] | Uint8Array): FieldVector;
  /** Uniform, from `crypto.getRandomValues`. */
  random(): FieldElement;
  randomVector(length: number): FieldVector;
  /** A little-endian number of up to 2 * byteLength + 32 bytes, modulo the prime, in constant time. */
  reduce(bytes: Uint8Array): FieldElement;
  /** g^((p - 1) / order) for the least non-square g. The order is a power of two that divides p - 1. */
  rootOfUnity(order: number): FieldElement;
  /**
   * Calls `formula` once, on stand-ins for its `formula.length` operands, and records its arithmetic. The result runs all
   * of that inside WebAssembly: on elements, or on vectors of one length, element by element.
   */
  compile<Formula extends (...operands: FieldElement[]) => FieldElement | readonly FieldElement[] | [FieldElement]>(
    formula: Formula,
  ): Compiled<Parameters<Formula>, ReturnType<Formula>>;
}

/** An element for an element, and a list for a list. */
type Each<Shape, Value> = Shape extends FieldElement ? Value : { -readonly [Key in keyof Shape]: Value };

/** If any operand is a vector, so is every result. */
interface Compiled<Operands extends readonly unknown[], Result> {
  (...operands: { [Key in keyof Operands]: FieldElement }): Each<Result, FieldElement>;
  (...operands: { [Key in keyof Operands]: FieldVector | FieldElement }): Each<Result, FieldVector>;
}

/** An immutable member of a field. Everything but `toBigInt` and printing runs in constant time. */
export interface FieldElement {
  add(other: FieldElement): FieldElement;
  sub(other: FieldElement): FieldElement;
  neg(): FieldElement;
  mul(other: FieldElement): FieldElement;
  sqr(): FieldElement;
  /** Throws `INVALID_PARAMETER` for zero. */
  inv(): FieldElement;
  /** The exponent is public and not negative. Zero to the power zero is one. */
  pow(exponent: bigint): FieldElement;
  /** The even root, or null if there is none. */
  sqrt(): FieldElement | null;
  equals(other: FieldElement): boolean;
  isZero(): boolean;
  /** This element for 0 or false, and `other` for 1 or true. The choice may be secret. */
  select(other: FieldElement, choice: 0 | 1 | boolean): FieldElement;
  /** Little-endian, below the modulus. */
  toBytes(): Bytes;
  toBigInt(): bigint;
}

/**
 * An immutable list of members of a field. Operations work element by element, and an element as operand applies to
 * all. Everything but `toBigInts` and printing runs in constant time. Lengths and indices are public.
 */
export interface FieldVector extends Iterable<FieldElement> {
  readonly length: number;
  add(other: FieldVector | FieldElement): FieldVector;
  sub(other: FieldVector | FieldElement): FieldVector;
  neg(): FieldVector;
  mul(other: FieldVector | FieldElement): FieldVector;
  sqr(): FieldVector;
  /** One inversion and three products for each element. Zeros stay zero. */
  inv(): FieldVector;
  /** The exponent is public and not negative. */
  pow(exponent: bigint): FieldVector;
  /** Like an array's: a negative index counts from the end. */
  at(index: number): FieldElement | undefined;
  slice(start?: number, end?: number): FieldVector;
  /** A copy with one element replaced. */
  with(index: number, value: FieldElement): FieldVector;
  concat(...others: readonly (FieldVector | FieldElement)[]): FieldVector;
  /** Element i of the result is element indices[i] of this vector. Each index is from 0 to length - 1. */
  gather(indices: ArrayLike<number>): FieldVector;
  /** Whether both have the same length and the same elements. */
  equals(other: FieldVector): boolean;
  sum(): FieldElement;
  product(): FieldElement;
  /** The sum of the products. */
  dot(other: FieldVector | FieldElement): FieldElement;
  /** Element i is the sum of this[j] * root^(ij). The root's order is the length, which is a power of two. */
  ntt(root?: FieldElement): FieldVector;
  /** Undoes `ntt` with the same root. */
  intt(root?: FieldElement): FieldVector;
  /** The product of two polynomials, lowest coefficient first. */
  convolve(other: FieldVector): FieldVector;
  /** The polynomial with these coefficients, lowest first, at one point or at each of several. */
  evaluate(x: FieldElement): FieldElement;
  evaluate(x: FieldVector): FieldVector;
  /** The elements' bytes, end to end. */
  toBytes(): Bytes;
  toBigInts(): bigint[];
}

/** The prime 1 + t + ... + t^(limbs - 1), where t = 2^l * c. */
export interface GrpParameters {
  limbs: number;
  l: number;
  c: number;
}
