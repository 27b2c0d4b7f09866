import { backends as p256Backends } from './generated/defaults/ecdsa-p256.gen.ts';
import { backends as p384Backends } from './generated/defaults/ecdsa-p384.gen.ts';
import { backends as p521Backends } from './generated/defaults/ecdsa-p521.gen.ts';
import { ecdsaP256On, ecdsaP384On, ecdsaP521On } from './internal/curves/ecdsa.ts';
import type { Ecdsa } from './internal/signatures/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ecdsa, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyPair } from './internal/types.ts';

/** ECDSA with SHA-256 on the keys of `p256`, with the nonces of RFC 6979. */
export const ecdsaP256: Ecdsa = /* @__PURE__ */ ecdsaP256On(p256Backends);

/** ECDSA with SHA-384 on the keys of `p384`, with the nonces of RFC 6979. */
export const ecdsaP384: Ecdsa = /* @__PURE__ */ ecdsaP384On(p384Backends);

/** ECDSA with SHA-512 on the keys of `p521`, with the nonces of RFC 6979. */
export const ecdsaP521: Ecdsa = /* @__PURE__ */ ecdsaP521On(p521Backends);
