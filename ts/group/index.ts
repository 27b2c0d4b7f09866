import { group as p256Group } from '../generated/groups/p256.gen.ts';
import { group as p384Group } from '../generated/groups/p384.gen.ts';
import { group as p521Group } from '../generated/groups/p521.gen.ts';
import { group as ristretto255Group } from '../generated/groups/ristretto255.gen.ts';
import { group as secp256k1Group } from '../generated/groups/secp256k1.gen.ts';
import { groupOf, ristrettoOf } from './group.ts';
import type { Group, Ristretto255 } from './types.ts';

export type { Field, FieldElement, FieldVector } from '../field/types.ts';
export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { Group, Point, Ristretto255 } from './types.ts';

/** The group of RFC 9496, on Curve25519. It is the fastest, and the one to choose for a new protocol. */
export const ristretto255: Ristretto255 = /* @__PURE__ */ ristrettoOf(ristretto255Group);

/** The points of secp256k1. */
export const secp256k1: Group = /* @__PURE__ */ groupOf(secp256k1Group);

/** The points of NIST P-256. */
export const p256: Group = /* @__PURE__ */ groupOf(p256Group);

/** The points of NIST P-384. */
export const p384: Group = /* @__PURE__ */ groupOf(p384Group);

/** The points of NIST P-521. */
export const p521: Group = /* @__PURE__ */ groupOf(p521Group);
