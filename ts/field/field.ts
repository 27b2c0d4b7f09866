import { assertAttached, isBytes, lengthOf, viewOf } from '../internal/bytes.ts';
import { invalid, tooLarge } from '../internal/checks.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { mod } from '../internal/integers.ts';
import { bigIntsToBytes } from './bigints.ts';
import { type Engine, type FieldExports, Machine, type Representation } from './module.ts';
import type { Limbs } from './storage.ts';
import type { Field } from './types.ts';
import { Element, Vector } from './values.ts';

const MAX_VECTOR_LENGTH = 2 ** 24;

const machines = /* @__PURE__ */ new WeakMap<object, Machine>();

/** What computes a field, for `curvelane/montgomery`. */
export function machineOf(field: Field): Machine {
  const machine = machines.get(field);
  if (!machine) throw wrongType('field', "a Field from 'curvelane/field'", field);
  return machine;
}

export function createField(engine: Engine<FieldExports>, representation: Representation): Field {
  const machine = new Machine(engine, representation);
  const { modulus } = representation;
  const { byteLength } = machine;
  const reduce = (value: bigint): bigint => (value >= 0n && value < modulus ? value : mod(value, modulus));

  function decode(bytes: Uint8Array, nameOf: (index: number) => string): Limbs {
    const limbs = machine.decode(bytes);
    if (typeof limbs !== 'number') return limbs;
    throw invalid(`${nameOf(limbs)} is not below the modulus: check that its bytes are little-endian and reduced`);
  }

  function elementBytes(value: unknown): Uint8Array {
    if (typeof value === 'bigint') return bigIntsToBytes([reduce(value)], byteLength);
    if (!isBytes(value)) throw wrongType('value', 'a bigint or a Uint8Array', value);
    const length = lengthOf(value);
    if (length === byteLength) return value;
    assertAttached(value, 'value');
    const message = `value must be ${byteLength} bytes in this field, not ${length}: pad or trim its high end`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }

  function vectorBytes(values: unknown): Uint8Array {
    if (Array.isArray(values)) {
      const { length } = values;
      checkVectorLength(length);
      return bigIntsToBytes({ length, at: (index) => reduce(bigIntAt(values, index)) }, byteLength);
    }
    if (!isBytes(values)) throw wrongType('values', 'an array of bigints or a Uint8Array', values);
    const bytes = viewOf(values, 'values');
    checkVectorLength(bytes.length / byteLength);
    if (bytes.length % byteLength === 0) return bytes;
    const message = `values has ${bytes.length} bytes, not a multiple of ${byteLength}: pass whole elements`;
    throw new CurvelaneError('INVALID_LENGTH', message);
  }

  const field: Field = Object.freeze({
    modulus,
    byteLength,
    element(value: unknown) {
      const limbs = decode(elementBytes(value), () => 'value');
      return new Element(machine, limbs);
    },
    vector(values: unknown) {
      const limbs = decode(vectorBytes(values), (index) => `element ${index} of values`);
      return new Vector(machine, limbs);
    },
  });
  machines.set(field, machine);
  return field;
}

function checkVectorLength(length: number): void {
  if (length > MAX_VECTOR_LENGTH) throw tooLarge(`values has more than ${MAX_VECTOR_LENGTH} elements: split it`);
}

function bigIntAt(values: readonly unknown[], index: number): bigint {
  const value = values[index];
  if (typeof value !== 'bigint') throw wrongType(`values[${index}]`, 'a bigint', value);
  return value;
}
