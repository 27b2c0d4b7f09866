import type { FieldElement } from '../field/types.ts';
import { isObject } from '../field/value.ts';
import type { Bytes } from '../internal/bytes.ts';
import { hexOf } from '../internal/codec.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { flag, readOptions } from '../internal/options.ts';
import { compress } from '../internal/sec1.ts';
import type { BoundGroup, Operands, Run } from './module.ts';
import type { Scalars } from './scalars.ts';
import type { Point } from './types.ts';

/** What the points of one group share. */
export interface Home extends Pick<BoundGroup, 'name' | 'isSec1'> {
  run: Run;
  scalars: Scalars;
  /** Of a point's longest encoding. */
  length: number;
  readonly identity: GroupPoint;
}

/** Tests see only an object's own properties. Equal points may have different coordinates, so this encodes when it is read. */
const ENCODING: PropertyDescriptor = {
  enumerable: true,
  get(this: Point): string {
    return hexOf(this.toBytes());
  },
};

export class GroupPoint implements Point {
  readonly #home: Home;
  /** Projective, and the same for every back end. They would say more than the point does, so they never get out. */
  readonly #coordinates: Bytes;
  readonly #isGenerator: boolean;
  /** Tells the points of different groups apart in tests. Nothing reads it. */
  readonly group: string;

  private constructor(home: Home, coordinates: Bytes, isGenerator: boolean) {
    this.#home = home;
    this.#coordinates = coordinates;
    this.#isGenerator = isGenerator;
    this.group = home.name;
    Object.freeze(Object.defineProperty(this, 'encoding', ENCODING));
  }

  /** The point that `work` leaves as the first operand. */
  static from(home: Home, work: (operands: Operands) => void, isGenerator = false): GroupPoint {
    const coordinates = home.run((operands) => {
      work(operands);
      return operands.first.slice();
    });
    return new GroupPoint(home, coordinates, isGenerator);
  }

  /** The coordinates of an argument, which must be a point of that group. */
  static coordinatesOf(home: Home, value: unknown, name: string): Bytes {
    if (!isObject(value) || !(#home in value))
      throw wrongType(name, `a Point of ${home.name} (decode bytes first)`, value);
    if (value.#home === home) return value.#coordinates;
    throw new TypeError(`${name} must be a Point of ${home.name}, not of ${value.#home.name}`);
  }

  get [Symbol.toStringTag](): string {
    return 'Point';
  }

  add(other: Point): Point {
    return this.#add(other, 0);
  }

  sub(other: Point): Point {
    return this.#add(other, 1);
  }

  neg(): Point {
    return this.#home.identity.sub(this);
  }

  mul(scalar: FieldElement): Point {
    const multiplier = this.#home.scalars.bytesOf(scalar, 'FieldElement', 'scalar');
    const product = GroupPoint.from(this.#home, ({ exports, first, bytes }) => {
      first.set(this.#coordinates);
      bytes.set(multiplier);
      exports[this.#isGenerator ? 'mul_generator' : 'mul']();
    });
    multiplier.fill(0);
    return product;
  }

  equals(other: Point): boolean {
    const theirs = GroupPoint.coordinatesOf(this.#home, other, 'other');
    return this.#home.run(({ exports, first, second }) => {
      first.set(this.#coordinates);
      second.set(theirs);
      return exports.equal() === 1;
    });
  }

  isIdentity(): boolean {
    return this.equals(this.#home.identity);
  }

  toBytes(options?: unknown): Bytes {
    const { run, name, isSec1, length } = this.#home;
    const isCompressed = flag(readOptions(options, ['compressed']), 'compressed', true);
    if (!isCompressed && !isSec1) throw new CurvelaneError('INVALID_PARAMETER', `${name} has only a compressed form`);
    const encoding = run(({ exports, first, bytes }) => {
      first.set(this.#coordinates);
      exports.encode();
      return bytes.slice(0, length);
    });
    if (!isSec1) return encoding;
    if (encoding[0] === 0) return new Uint8Array(1);
    return isCompressed ? compress(encoding) : encoding;
  }

  #add(other: Point, subtracts: 0 | 1): Point {
    const theirs = GroupPoint.coordinatesOf(this.#home, other, 'other');
    return GroupPoint.from(this.#home, ({ exports, first, second }) => {
      first.set(this.#coordinates);
      second.set(theirs);
      exports.add(subtracts);
    });
  }
}
