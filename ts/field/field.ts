import { assertAttached, assertBytes, isBytes, lengthOf, viewOf } from '../internal/bytes.ts';
import { checkInteger, invalid } from '../internal/checks.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { mod } from '../internal/integers.ts';
import { bigIntsToBytes } from './bigints.ts';
import { Element } from './element.ts';
import { compile } from './formula/compile.ts';
import { type Engine, type FieldExports, Machine, type Representation } from './module.ts';
import { reduce, sample } from './operations.ts';
import { hasRootOfUnity, ordersOf, rootOfUnity } from './roots.ts';
import { allocateLimbs, checkVectorLength, type Limbs, MAX_VECTOR_LENGTH } from './storage.ts';
import type { Field } from './types.ts';
import { isObject, MACHINE, Value } from './value.ts';
import { Vector } from './vector.ts';

/** What computes a field, for `curvelane/montgomery`. */
export function machineOf(field: Field): Machine {
  if (isObject(field) && Object.hasOwn(field, MACHINE)) return (field as Field & Value)[MACHINE];
  throw wrongType('field', "a Field from 'curvelane/field'", field);
}

export function createField(engine: Engine<FieldExports>, representation: Representation): Field {
  const machine = new Machine(engine, representation);
  const { modulus } = representation;
  const { byteLength } = machine;
  const reduced = (value: bigint): bigint => (value >= 0n && value < modulus ? value : mod(value, modulus));

  function decode(bytes: Uint8Array, nameOf: (index: number) => string): Limbs {
    const limbs = machine.decode(bytes);
    if (typeof limbs !== 'number') return limbs;
    throw invalid(`${nameOf(limbs)} is not below the modulus: check that its bytes are little-endian and reduced`);
  }

  function elementLimbs(value: unknown): Limbs {
    if (typeof value === 'bigint') return machine.limbsOf(reduced(value));
    if (!isBytes(value)) throw wrongType('value', 'a bigint or a Uint8Array', value);
    const length = lengthOf(value);
    if (length === byteLength) return decode(value, () => 'value');
    assertAttached(value, 'value');
    const message = `value must be ${byteLength} bytes in this field, not ${length}: pad or trim its high end`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }

  /** The bigints are converted together, with zeros in the places of the elements. */
  function arrayLimbs(values: readonly unknown[]): Limbs {
    const { length } = values;
    checkVectorLength('values', length);
    const elements: Limbs[] = [];
    let hasBigInts = false;
    const at = (index: number): bigint => {
      const value = values[index];
      hasBigInts ||= typeof value === 'bigint';
      if (typeof value === 'bigint') return reduced(value);
      elements[index] = Value.operand(machine, `values[${index}]`, value, 'FieldElement', 'a bigint or a FieldElement');
      return 0n;
    };
    const bytes = bigIntsToBytes({ length, at }, byteLength);
    const limbs = hasBigInts ? (machine.decode(bytes) as Limbs) : allocateLimbs(length * machine.elementSize);
    elements.forEach((element, index) => {
      limbs.set(element, index * element.length);
    });
    return limbs;
  }

  function vectorLimbs(values: unknown): Limbs {
    if (Array.isArray(values)) return arrayLimbs(values);
    if (!isBytes(values)) throw wrongType('values', 'an array of bigints and elements, or a Uint8Array', values);
    const bytes = viewOf(values, 'values');
    checkVectorLength('values', bytes.length / byteLength);
    if (bytes.length % byteLength === 0) return decode(bytes, (index) => `element ${index} of values`);
    const message = `values has ${bytes.length} bytes, not a multiple of ${byteLength}: pass whole elements`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }

  let zero: Element | undefined;
  let one: Element | undefined;
  const element = (value: unknown): Element => new Element(machine, elementLimbs(value));

  const field: Field = {
    modulus,
    byteLength,
    get zero() {
      zero ??= element(0n);
      return zero;
    },
    get one() {
      one ??= element(1n);
      return one;
    },
    element,
    vector: (values) => new Vector(machine, vectorLimbs(values)),
    random: () => new Element(machine, sample(machine, 1)),
    randomVector(length) {
      checkInteger('length', length, 0, MAX_VECTOR_LENGTH);
      return new Vector(machine, sample(machine, length));
    },
    reduce(bytes) {
      assertBytes(bytes, 'bytes');
      const view = viewOf(bytes, 'bytes');
      const most = 2 * byteLength + 32;
      if (view.length <= most) return new Element(machine, reduce(machine, view));
      throw new CurvelaneError('INVALID_LENGTH', `bytes has length ${view.length}: pass at most ${most} in this field`);
    },
    rootOfUnity(order) {
      if (typeof order !== 'number') throw wrongType('order', 'a number', order);
      if (!hasRootOfUnity(machine, order)) throw invalid(`order is ${order}: use ${ordersOf(machine)}`);
      return new Element(machine, rootOfUnity(machine, order));
    },
    compile: (formula) => compile(field, machine, formula) as never,
  };
  return Object.freeze(Object.defineProperty(field, MACHINE, { value: machine }));
}
