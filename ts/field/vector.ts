/** Vectors: the checks of their arguments, and the methods that only rearrange. */
import { invalid } from '../internal/checks.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { Element } from './element.ts';
import type { Binary, Machine } from './module.ts';
import { hasOrder, intt, ntt } from './ntt.ts';
import { binary, equal, fold, invertAll, pow, unary } from './operations.ts';
import { convolve, evaluate } from './polynomials.ts';
import { hasRootOfUnity, ordersOf, rootOfUnity } from './roots.ts';
import { allocateLimbs, checkVectorLength, concatenate, copyWords, type Limbs, wordsOf } from './storage.ts';
import type { FieldElement, FieldVector } from './types.ts';
import { isObject, isVector, MACHINE, Value } from './value.ts';

const { limbsOf, operand, either } = Value;

export class Vector extends Value implements FieldVector {
  constructor(machine: Machine, limbs: Limbs) {
    super(machine, limbs, 'FieldVector');
  }

  get length(): number {
    return limbsOf(this).length / this[MACHINE].elementSize;
  }

  add(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('add', other);
  }

  sub(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('sub', other);
  }

  neg(): FieldVector {
    return this.#holding(unary(this[MACHINE], 'neg', limbsOf(this)));
  }

  mul(other: FieldVector | FieldElement): FieldVector {
    return this.#combine('mul', other);
  }

  sqr(): FieldVector {
    return this.#holding(unary(this[MACHINE], 'sqr', limbsOf(this)));
  }

  inv(): FieldVector {
    return this.#holding(invertAll(this[MACHINE], limbsOf(this)));
  }

  pow(exponent: bigint): FieldVector {
    return this.#holding(pow(this[MACHINE], limbsOf(this), exponent));
  }

  at(index: number): FieldElement | undefined {
    const position = this.#position('index', index);
    if (position < 0 || position >= this.length) return undefined;
    return new Element(this[MACHINE], this.#copy(position, position + 1));
  }

  *[Symbol.iterator](): Iterator<FieldElement> {
    for (let index = 0; index < this.length; index++) yield this.at(index) as FieldElement;
  }

  slice(start = 0, end: number = this.length): FieldVector {
    const clamped = (name: string, index: number): number => Math.max(0, this.#position(name, index));
    return this.#holding(this.#copy(clamped('start', start), clamped('end', end)));
  }

  with(index: number, value: FieldElement): FieldVector {
    const position = this.#position('index', index);
    if (position < 0 || position >= this.length) throw this.#outOfRange('index', index);
    const element = operand(this[MACHINE], 'value', value, 'FieldElement');
    const limbs = this.#copy(0, this.length);
    limbs.set(element, position * element.length);
    return this.#holding(limbs);
  }

  concat(...others: readonly (FieldVector | FieldElement)[]): FieldVector {
    const parts = [this, ...others].map((other) => either(this[MACHINE], 'other', other));
    checkVectorLength('the result', parts.reduce((total, { length }) => total + length, 0) / this[MACHINE].elementSize);
    return this.#holding(concatenate(parts));
  }

  gather(indices: ArrayLike<number>): FieldVector {
    const count = isObject(indices) && indices.length;
    if (count === false || !Number.isInteger(count) || count < 0)
      throw wrongType('indices', 'an array of numbers', indices);
    checkVectorLength('indices', count);
    const { length } = this;
    const size = this[MACHINE].elementSize;
    const limbs = allocateLimbs(count * size);
    const [target, source] = [limbs, limbsOf(this)].map(wordsOf);
    for (let i = 0; i < count; i++) {
      const index = indices[i];
      if (typeof index !== 'number') throw wrongType(`indices[${i}]`, 'a number', index);
      if (!Number.isInteger(index) || index < 0 || index >= length) throw this.#outOfRange(`indices[${i}]`, index);
      copyWords(target, i * size, source, index * size, size);
    }
    return this.#holding(limbs);
  }

  equals(other: FieldVector): boolean {
    const limbs = operand(this[MACHINE], 'other', other, 'FieldVector');
    return limbs.length === limbsOf(this).length && equal(this[MACHINE], limbsOf(this), limbs);
  }

  sum(): FieldElement {
    return new Element(this[MACHINE], fold(this[MACHINE], 'add', limbsOf(this)));
  }

  product(): FieldElement {
    return new Element(this[MACHINE], fold(this[MACHINE], 'mul', limbsOf(this)));
  }

  dot(other: FieldVector | FieldElement): FieldElement {
    return this.mul(other).sum();
  }

  ntt(root?: FieldElement): FieldVector {
    return this.#holding(ntt(this[MACHINE], limbsOf(this), this.#root(root)));
  }

  intt(root?: FieldElement): FieldVector {
    return this.#holding(intt(this[MACHINE], limbsOf(this), this.#root(root)));
  }

  convolve(other: FieldVector): FieldVector {
    const limbs = operand(this[MACHINE], 'other', other, 'FieldVector');
    checkVectorLength('the result', this.length + limbs.length / this[MACHINE].elementSize - 1);
    return this.#holding(convolve(this[MACHINE], limbsOf(this), limbs));
  }

  evaluate(x: FieldElement): FieldElement;
  evaluate(x: FieldVector): FieldVector;
  evaluate(x: FieldVector | FieldElement): FieldVector | FieldElement {
    const values = evaluate(this[MACHINE], limbsOf(this), either(this[MACHINE], 'x', x));
    return new (isVector(x) ? Vector : Element)(this[MACHINE], values);
  }

  toBigInts(): bigint[] {
    return this.value as bigint[];
  }

  #holding(limbs: Limbs): Vector {
    return new Vector(this[MACHINE], limbs);
  }

  /** Not a view, so that a few elements do not keep a long vector alive. */
  #copy(start: number, end: number): Limbs {
    const size = this[MACHINE].elementSize;
    return concatenate([limbsOf(this).subarray(start * size, end * size)]);
  }

  /** As an array reads an index. */
  #position(name: string, index: unknown): number {
    if (typeof index !== 'number') throw wrongType(name, 'a number', index);
    const whole = Math.trunc(index) || 0;
    return whole < 0 ? whole + this.length : whole;
  }

  #outOfRange(name: string, index: number): Error {
    return invalid(`${name} is ${index}, which is no index of a vector of length ${this.length}`);
  }

  #root(root: unknown): Limbs {
    const { length, [MACHINE]: machine } = this;
    if (!hasRootOfUnity(machine, length)) {
      throw new CurvelaneError('INVALID_LENGTH', `the vector has length ${length}: use ${ordersOf(machine)}`);
    }
    if (root === undefined) return rootOfUnity(machine, length);
    const limbs = operand(machine, 'root', root, 'FieldElement');
    if (hasOrder(machine, limbs, length)) return limbs;
    throw invalid(
      `root does not have order ${length}, the vector's length: use an odd power of field.rootOfUnity(${length})`,
    );
  }

  #combine(name: Binary, other: unknown): Vector {
    const { length, [MACHINE]: machine } = this;
    const limbs = either(machine, 'other', other);
    if (isVector(other)) checkSameLength('other', limbs.length / machine.elementSize, 'this vector', length);
    return this.#holding(binary(machine, name, limbsOf(this), limbs));
  }
}

export function checkSameLength(name: string, length: number, firstName: string, first: number): void {
  if (length === first) return;
  const message = `${name} has length ${length}, and ${firstName} ${first}: pass an equal length, or one element`;
  throw new CurvelaneError('INVALID_LENGTH', message);
}
