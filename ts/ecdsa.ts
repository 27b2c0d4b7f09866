import { curve as p256 } from './generated/defaults/p256.gen.ts';
import { curve as p384 } from './generated/defaults/p384.gen.ts';
import { curve as p521 } from './generated/defaults/p521.gen.ts';
import { ecdsa } from './internal/protocols/ecdsa.ts';
import type { Ecdsa } from './internal/signatures/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ecdsa, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyPair } from './internal/types.ts';

/** ECDSA with SHA-256 on the keys of `p256`, with the nonces of RFC 6979. */
export const ecdsaP256: Ecdsa = /* @__PURE__ */ ecdsa(p256);

/** ECDSA with SHA-384 on the keys of `p384`, with the nonces of RFC 6979. */
export const ecdsaP384: Ecdsa = /* @__PURE__ */ ecdsa(p384);

/** ECDSA with SHA-512 on the keys of `p521`, with the nonces of RFC 6979. */
export const ecdsaP521: Ecdsa = /* @__PURE__ */ ecdsa(p521);
