import type { Field, FieldElement, FieldVector } from '../field/types.ts';
import type { Bytes } from '../internal/bytes.ts';

/**
 * A group of prime order. Its methods work when detached. All but `sumVartime` run in constant time in points, scalars
 * and messages, apart from what they return or throw.
 */
export interface Group {
  readonly name: string;
  /** The numbers modulo the order. Their own `toBytes` is little-endian: for the standard's form, use `scalarToBytes`. */
  readonly scalars: Field;
  readonly generator: Point;
  readonly identity: Point;
  /** Throws `INVALID_PUBLIC_KEY` for bytes that are no point, and by default for the identity. */
  point(bytes: Uint8Array, options?: { allowIdentity?: boolean }): Point;
  /** At full width, in the standard's byte order, and below the order. */
  scalar(bytes: Uint8Array): FieldElement;
  scalarToBytes(scalar: FieldElement): Bytes;
  /** RFC 9380's random-oracle suite. The domain names your protocol and this use in it, and is not empty. */
  hashToPoint(message: Uint8Array, domain: Uint8Array): Point;
  /** As RFC 9497 does for the group. */
  hashToScalar(message: Uint8Array, domain: Uint8Array): FieldElement;
  /** The sum of each point times its scalar. Its time depends on both, so they must be public. */
  sumVartime(points: readonly Point[], scalars: FieldVector): Point;
}

export interface Ristretto255 extends Group {
  /** RFC 9496's map from 64 uniformly random bytes. */
  fromUniformBytes(bytes: Uint8Array): Point;
}

/** An immutable member of a group. It needs no freeing. */
export interface Point {
  add(other: Point): Point;
  sub(other: Point): Point;
  neg(): Point;
  /** The group's own `generator` has a table, and is faster. */
  mul(scalar: FieldElement): Point;
  equals(other: Point): boolean;
  isIdentity(): boolean;
  /** In SEC 1, compressed by default, and the one byte 00 for the identity. ristretto255 has one form, of 32 bytes. */
  toBytes(options?: { compressed?: boolean }): Bytes;
}
