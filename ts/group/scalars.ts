/** A group's scalars are a field of `curvelane/field`. They pass to the group's module as bytes. */
import { primeField } from '../field/prime.ts';
import type { Field, FieldElement, FieldVector } from '../field/types.ts';
import { isObject, MACHINE, type Value } from '../field/value.ts';
import { assertAttached, type Bytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import type { BoundGroup } from './module.ts';

export class Scalars {
  private readonly group: BoundGroup;
  private made: Field | undefined;

  constructor(group: BoundGroup) {
    this.group = group;
  }

  /** Not before it is needed, as importing does no work. */
  get field(): Field {
    this.made ??= primeField(this.group.order);
    return this.made;
  }

  /** The little-endian bytes of an argument, which must be of that kind and modulo this order. */
  bytesOf(value: FieldElement | FieldVector, kind: 'FieldElement' | 'FieldVector', name: string): Bytes {
    const { name: group, order } = this.group;
    const isOfKind = isObject(value) && MACHINE in value && (value as unknown as Value)[Symbol.toStringTag] === kind;
    if (!isOfKind) {
      const maker = kind === 'FieldVector' ? 'scalars.vector' : 'scalar, from bytes, or with scalars.element';
      throw wrongType(name, `a ${kind} of ${group} (make one with its ${maker})`, value);
    }
    if ((value as unknown as Value)[MACHINE].representation.modulus === order) return value.toBytes();
    throw new TypeError(`${name} must be modulo the order of ${group}, and is in another field`);
  }

  /** Wipes the little-endian bytes. */
  take(bytes: Bytes): FieldElement {
    try {
      return this.field.element(bytes);
    } finally {
      bytes.fill(0);
    }
  }

  /** Between little-endian and the standard's order, in place. */
  reordered(bytes: Bytes): Bytes {
    return this.group.isSec1 ? bytes.reverse() : bytes;
  }

  decode(bytes: Uint8Array): FieldElement {
    const { name, isSec1 } = this.group;
    const { byteLength } = this.field;
    assertAttached(bytes, 'bytes');
    if (lengthOf(bytes) !== byteLength) {
      const fault = `bytes must be ${byteLength} long for a scalar of ${name}, not ${lengthOf(bytes)}`;
      throw new CurvelaneError('INVALID_LENGTH', `${fault}: for other lengths, use hashToScalar`);
    }
    try {
      return this.take(this.reordered(new Uint8Array(bytes)));
    } catch (error) {
      if (!(error instanceof CurvelaneError && error.code === 'INVALID_PARAMETER')) throw error;
      const remedy = `check that they are ${isSec1 ? 'big' : 'little'}-endian, or use hashToScalar`;
      throw new CurvelaneError('INVALID_PARAMETER', `bytes are not below the order of ${name}: ${remedy}`);
    }
  }
}
