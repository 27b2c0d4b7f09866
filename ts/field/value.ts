/** What elements and vectors share: how they are compared and printed, and how an operand is checked. */
import type { Bytes } from '../internal/bytes.ts';
import { invalid } from '../internal/checks.ts';
import { wrongType } from '../internal/errors.ts';
import { bigIntsFromBytes } from './bigints.ts';
import type { Machine } from './module.ts';
import type { Limbs } from './storage.ts';

// A registered symbol is the same in every copy of this module, ESM or CommonJS.

/** The `Machine` of a field or of a value. Change the number if one copy could no longer drive another's. */
export const MACHINE: unique symbol = /* @__PURE__ */ Symbol.for('curvelane.field.machine.1');
/** The method by which a stand-in, or its test, brings a real element into its formula. */
export const LIFT: unique symbol = /* @__PURE__ */ Symbol.for('curvelane.field.lift');
const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

/** A longer vector is cut short when it is printed. */
const MOST_PRINTED = 100;

type Kind = 'FieldElement' | 'FieldVector';

/**
 * Tests and `structuredClone` see only an object's own properties. Equal values may have different limbs, so each has
 * a getter of its own, which converts them only when it is read.
 */
const VALUE: PropertyDescriptor = {
  enumerable: true,
  get(this: Value): bigint | bigint[] {
    const values = bigIntsFromBytes(this.toBytes(), this[MACHINE].byteLength);
    return isVector(this) ? values : values[0];
  },
};

export abstract class Value {
  readonly #machine: Machine;
  readonly #limbs: Limbs;
  readonly #kind: Kind;
  /** Tells the values of different fields apart in tests. Nothing reads it. */
  readonly modulus: bigint;
  declare readonly value: bigint | bigint[];

  constructor(machine: Machine, limbs: Limbs, kind: Kind) {
    this.#kind = kind;
    this.#machine = machine;
    this.#limbs = limbs;
    this.modulus = machine.representation.modulus;
    Object.defineProperty(this, 'value', VALUE);
  }

  /** The limbs of a value of this copy of the package. */
  static limbsOf(value: Value): Limbs {
    return value.#limbs;
  }

  /** The limbs of an argument, which must be of that kind and in the machine's field. Another copy's come as bytes. */
  static operand(machine: Machine, name: string, value: unknown, kind: Kind, expected?: string): Limbs {
    if (isObject(value) && #kind in value && value.#kind === kind && value.#machine === machine) return value.#limbs;
    if (!isObject(value) || !(MACHINE in value) || (value as Value)[Symbol.toStringTag] !== kind) {
      if (isStandIn(value)) throw invalid(`${name} is a stand-in: use it only with elements, inside its own formula`);
      const remedy = isVector(value) ? 'put the vector first' : `make one with field.${kind.slice(5).toLowerCase()}`;
      throw wrongType(name, `${expected ?? `a ${kind}`} (${remedy})`, value);
    }
    const own = machine.representation;
    const other = (value as Value)[MACHINE].representation;
    if (own !== other && (own.name !== other.name || own.modulus !== other.modulus)) {
      throw invalid(`${name} is in a different field, ${other.name} and not ${own.name}: convert it through its bytes`);
    }
    if (#limbs in value) return value.#limbs;
    const bytes = (value as Value).toBytes();
    const limbs = machine.decode(bytes) as Limbs;
    bytes.fill(0);
    return limbs;
  }

  /** The same, for a vector or an element. */
  static either(machine: Machine, name: string, value: unknown): Limbs {
    if (isObject(value) && #kind in value && value.#machine === machine) return value.#limbs;
    const kind = isVector(value) ? 'FieldVector' : 'FieldElement';
    return Value.operand(machine, name, value, kind, 'a FieldVector or a FieldElement');
  }

  get [Symbol.toStringTag](): string {
    return this.#kind;
  }

  get [MACHINE](): Machine {
    return this.#machine;
  }

  toBytes(): Bytes {
    return this.#machine.encode(this.#limbs);
  }

  /** In decimal, with commas between the elements of a vector. */
  toString(): string {
    return `${this.value}`;
  }

  toJSON(): string | string[] {
    const { value } = this;
    return Array.isArray(value) ? value.map(String) : `${value}`;
  }

  [INSPECT](): string {
    const { byteLength, elementSize } = this.#machine;
    const shown = this.#machine.encode(this.#limbs.subarray(0, MOST_PRINTED * elementSize));
    const more = this.#limbs.length / elementSize - MOST_PRINTED;
    const items = [...bigIntsFromBytes(shown, byteLength), ...(more > 0 ? [`and ${more} more`] : [])];
    return `${this.#kind}(${items.join(', ')})`;
  }
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isVector(value: unknown): boolean {
  return isObject(value) && (value as Value)[Symbol.toStringTag] === 'FieldVector';
}

/** True for a stand-in's `isZero()` and `equals()` too. */
export function isStandIn<Lifted>(value: unknown): value is { [LIFT](element: Lifted): Lifted } {
  return isObject(value) && LIFT in value;
}
