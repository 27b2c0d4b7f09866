/** The shortcut in `recoverPublicKey` of noble's class `Signature`. */
import type { Bytes } from '../../internal/bytes.ts';
import { concat } from '../../internal/codec.ts';
import { fromBigInt, toBigInt } from '../../internal/numbers.ts';
import type { Ecdsa } from '../../internal/signatures/types.ts';
import { recover } from '../ecdsa.ts';
import type { ReadBytes } from './arguments.ts';
import { copyMembers } from './members.ts';
import { declineUnless, type Method, withShortcut } from './shortcut.ts';

export interface Signature {
  readonly r: bigint;
  readonly s: bigint;
  readonly recovery: number | undefined;
  addRecoveryBit(recovery: number): Signature;
  recoverPublicKey(digest: unknown): unknown;
}

export interface SignatureClass {
  new (r: bigint, s: bigint, recovery?: number): Signature;
  readonly prototype: Signature;
}

export interface PointClass {
  fromAffine(point: { x: bigint; y: bigint }): unknown;
}

/** r and s at full width. A number that does not fit makes it throw. */
export function compactOf({ r, s }: Signature, { lengths }: Ecdsa): Bytes {
  const halves = [r, s].map((number) => {
    declineUnless(typeof number === 'bigint');
    const bytes = fromBigInt(number, lengths.secretKey);
    declineUnless(bytes?.length === lengths.secretKey);
    return bytes;
  });
  return concat(halves);
}

/** A class like `Real`, which noble freezes from 2.2 on. Every way to a signature must give an instance of it. */
function subclassOf(Real: SignatureClass, recoverPublicKey: Method): SignatureClass {
  class Subclass extends Real {}
  const inSubclass = (method: Method): Method =>
    new Proxy(method, {
      apply(target, receiver, args) {
        const { r, s, recovery } = Reflect.apply(target, receiver, args) as Signature;
        return new Subclass(r, s, recovery);
      },
    });
  const { prototype } = Subclass;
  const addRecoveryBit = inSubclass(Real.prototype.addRecoveryBit);
  copyMembers(prototype, Real.prototype, { constructor: Subclass, addRecoveryBit, recoverPublicKey });
  return copyMembers(Subclass, Real, { prototype, fromBytes: inSubclass(Reflect.get(Real, 'fromBytes')) });
}

/** The class itself, with the shortcut in place, or else a subclass. */
export function withRecovery(Real: SignatureClass, Point: PointClass, read: ReadBytes, ecdsa: Ecdsa): SignatureClass {
  const width = ecdsa.lengths.secretKey;

  function shortcut(this: Signature, digest: unknown): unknown {
    const { recovery } = this;
    declineUnless(this instanceof Real && (recovery === 0 || recovery === 1));
    const key = recover(ecdsa, concat([compactOf(this, ecdsa), [recovery]]), read(digest), true);
    return Point.fromAffine({ x: toBigInt(key.subarray(1, -width)), y: toBigInt(key.subarray(-width)) });
  }

  const recoverPublicKey = withShortcut(Real.prototype.recoverPublicKey, shortcut);
  if (Object.isFrozen(Real.prototype)) return subclassOf(Real, recoverPublicKey);
  Real.prototype.recoverPublicKey = recoverPublicKey;
  return Real;
}
