/** Elements and vectors: the checks of their arguments, around ts/field/operations.ts. */
import type { Bytes } from '../internal/bytes.ts';
import { checkBigInt, invalid } from '../internal/checks.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { bigIntsFromBytes } from './bigints.ts';
import type { Binary, Machine } from './module.ts';
import { binary, equal, invertAll, pow, select, squareRoot, sum, unary } from './operations.ts';
import { allocateLimbs, type Limbs } from './storage.ts';
import type { FieldElement, FieldVector } from './types.ts';

/** Its members are private, so that logging or serialising a value shows no secret. */
export class Element implements FieldElement {
  readonly #machine: Machine;
  readonly #limbs: Limbs;

  constructor(machine: Machine, limbs: Limbs) {
    this.#machine = machine;
    this.#limbs = limbs;
  }

  /** The limbs of an operand, which must be an element of the machine's field. */
  static operand(machine: Machine, other: unknown, expected = 'a FieldElement'): Limbs {
    if (!isObject(other) || !(#limbs in other)) {
      const remedy = other instanceof Vector ? 'put the vector first' : 'make one with field.element';
      throw wrongType('other', `${expected} (${remedy})`, other);
    }
    checkSameField(machine, other.#machine);
    return other.#limbs;
  }

  get [Symbol.toStringTag](): string {
    return 'FieldElement';
  }

  add(other: FieldElement): FieldElement {
    return this.#combine('add', other);
  }

  sub(other: FieldElement): FieldElement {
    return this.#combine('sub', other);
  }

  neg(): FieldElement {
    return this.#with(unary(this.#machine, 'neg', this.#limbs));
  }

  mul(other: FieldElement): FieldElement {
    return this.#combine('mul', other);
  }

  sqr(): FieldElement {
    return this.#with(unary(this.#machine, 'sqr', this.#limbs));
  }

  inv(): FieldElement {
    if (this.isZero()) throw invalid('the element is zero, which has no inverse: test it with isZero() first');
    return this.#with(unary(this.#machine, 'invert', this.#limbs));
  }

  pow(exponent: bigint): FieldElement {
    checkExponent(exponent);
    return this.#with(pow(this.#machine, this.#limbs, exponent));
  }

  sqrt(): FieldElement | null {
    const root = squareRoot(this.#machine, this.#limbs);
    return root && this.#with(root);
  }

  equals(other: FieldElement): boolean {
    return equal(this.#machine, this.#limbs, Element.operand(this.#machine, other));
  }

  isZero(): boolean {
    return equal(this.#machine, this.#limbs);
  }

  select(other: FieldElement, choice: 0 | 1): FieldElement {
    const limbs = Element.operand(this.#machine, other);
    if (typeof choice !== 'number') throw wrongType('choice', 'the number 0 or 1', choice);
    // One comparison, which goes the same way for both valid choices.
    if (choice !== (choice & 1)) throw invalid('choice is neither 0 nor 1: pass a single bit');
    return this.#with(select(this.#machine, this.#limbs, limbs, choice));
  }

  toBytes(): Bytes {
    return this.#machine.encode(this.#limbs);
  }

  toBigInt(): bigint {
    return bigIntsFromBytes(this.toBytes(), this.#machine.byteLength)[0];
  }

  #with(limbs: Limbs): Element {
    return new Element(this.#machine, limbs);
  }

  #combine(name: Binary, other: unknown): Element {
    return this.#with(binary(this.#machine, name, this.#limbs, Element.operand(this.#machine, other)));
  }
}

export class Vector implements FieldVector {
  readonly #machine: Machine;
  readonly #limbs: Limbs;

  constructor(machine: Machine, limbs: Limbs) {
    this.#machine = machine;
    this.#limbs = limbs;
  }

  get [Symbol.toStringTag](): string {
    return 'FieldVector';
  }

  get length(): number {
    return this.#limbs.length / this.#machine.elementSize;
  }

  add(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('add', other);
  }

  sub(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('sub', other);
  }

  neg(): FieldVector {
    return this.#with(unary(this.#machine, 'neg', this.#limbs));
  }

  mul(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('mul', other);
  }

  sqr(): FieldVector {
    return this.#with(unary(this.#machine, 'sqr', this.#limbs));
  }

  inv(): FieldVector {
    return this.#with(invertAll(this.#machine, this.#limbs));
  }

  pow(exponent: bigint): FieldVector {
    checkExponent(exponent);
    return this.#with(pow(this.#machine, this.#limbs, exponent));
  }

  at(index: number): FieldElement | undefined {
    if (typeof index !== 'number') throw wrongType('index', 'a number', index);
    const whole = Math.trunc(index) || 0;
    const position = whole < 0 ? whole + this.length : whole;
    if (position < 0 || position >= this.length) return undefined;

    // A copy, so that one element does not keep a long vector alive.
    const size = this.#machine.elementSize;
    const limbs = allocateLimbs(size);
    limbs.set(this.#limbs.subarray(position * size, (position + 1) * size));
    return new Element(this.#machine, limbs);
  }

  sum(): FieldElement {
    return new Element(this.#machine, sum(this.#machine, this.#limbs));
  }

  dot(other: FieldVector | FieldElement): FieldElement {
    return this.mul(other).sum();
  }

  toBytes(): Bytes {
    return this.#machine.encode(this.#limbs);
  }

  toBigInts(): bigint[] {
    return bigIntsFromBytes(this.toBytes(), this.#machine.byteLength);
  }

  #with(limbs: Limbs): Vector {
    return new Vector(this.#machine, limbs);
  }

  #combine(name: Binary, other: unknown): Vector {
    return this.#with(binary(this.#machine, name, this.#limbs, this.#operand(other)));
  }

  #operand(other: unknown): Limbs {
    if (!isObject(other) || !(#limbs in other)) {
      return Element.operand(this.#machine, other, 'a FieldVector or a FieldElement');
    }
    checkSameField(this.#machine, other.#machine);
    if (other.length !== this.length) {
      throw new CurvelaneError(
        'INVALID_LENGTH',
        `other has length ${other.length}, and this vector ${this.length}: pass an equal length, or one element`,
      );
    }
    return other.#limbs;
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function checkSameField({ representation: own }: Machine, { representation: other }: Machine): void {
  if (own === other || (own.name === other.name && own.modulus === other.modulus)) return;
  throw invalid(`other is in a different field, ${other.name} and not ${own.name}: convert it through its bytes`);
}

function checkExponent(exponent: unknown): void {
  checkBigInt('exponent', exponent);
  if (exponent < 0n) throw invalid('exponent is negative: call inv(), and raise that to its absolute value');
}
