/** Elements: the checks of their arguments, around ts/field/operations.ts. */
import { invalid } from '../internal/checks.ts';
import { wrongType } from '../internal/errors.ts';
import type { Binary, Machine } from './module.ts';
import { binary, equal, pow, select, unary } from './operations.ts';
import { squareRoot } from './roots.ts';
import type { Limbs } from './storage.ts';
import type { FieldElement } from './types.ts';
import { isStandIn, LIFT, MACHINE, Value } from './value.ts';

const { limbsOf, operand } = Value;

/** A method that is given a stand-in leaves the work to it, with this element as a constant of its formula. */
export class Element extends Value implements FieldElement {
  constructor(machine: Machine, limbs: Limbs) {
    super(machine, limbs, 'FieldElement');
  }

  add(other: FieldElement): FieldElement {
    return this.#combine('add', other);
  }

  sub(other: FieldElement): FieldElement {
    return this.#combine('sub', other);
  }

  neg(): FieldElement {
    return this.#holding(unary(this[MACHINE], 'neg', limbsOf(this)));
  }

  mul(other: FieldElement): FieldElement {
    return this.#combine('mul', other);
  }

  sqr(): FieldElement {
    return this.#holding(unary(this[MACHINE], 'sqr', limbsOf(this)));
  }

  inv(): FieldElement {
    if (this.isZero()) throw invalid('the element is zero, which has no inverse: test it with isZero() first');
    return this.#holding(unary(this[MACHINE], 'invert', limbsOf(this)));
  }

  pow(exponent: bigint): FieldElement {
    return this.#holding(pow(this[MACHINE], limbsOf(this), exponent));
  }

  sqrt(): FieldElement | null {
    const root = squareRoot(this[MACHINE], limbsOf(this));
    return root && this.#holding(root);
  }

  equals(other: FieldElement): boolean {
    if (isStandIn<FieldElement>(other)) return other[LIFT](this).equals(other);
    return equal(this[MACHINE], limbsOf(this), this.#operand(other));
  }

  isZero(): boolean {
    return equal(this[MACHINE], limbsOf(this));
  }

  select(other: FieldElement, choice: 0 | 1 | boolean): FieldElement {
    for (const each of [other, choice as unknown]) {
      if (isStandIn<FieldElement>(each)) return each[LIFT](this).select(other, choice);
    }
    const limbs = this.#operand(other);
    if (typeof choice !== 'number' && typeof choice !== 'boolean')
      throw wrongType('choice', '0, 1 or a boolean', choice);
    const bit = Number(choice);
    // One comparison, which goes the same way for both valid choices.
    if (bit !== (bit & 1)) throw invalid('choice is neither 0 nor 1: pass a single bit');
    return this.#holding(select(this[MACHINE], limbsOf(this), limbs, bit));
  }

  toBigInt(): bigint {
    return this.value as bigint;
  }

  #holding(limbs: Limbs): Element {
    return new Element(this[MACHINE], limbs);
  }

  #operand(other: unknown): Limbs {
    return operand(this[MACHINE], 'other', other, 'FieldElement');
  }

  #combine(name: Binary, other: FieldElement): FieldElement {
    if (isStandIn<FieldElement>(other)) return other[LIFT](this)[name](other);
    return this.#holding(binary(this[MACHINE], name, limbsOf(this), this.#operand(other)));
  }
}
