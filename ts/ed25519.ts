import { curve } from './generated/defaults/ed25519.gen.ts';
import { eddsa } from './internal/protocols/eddsa.ts';
import { eddsaPh } from './internal/protocols/eddsaPh.ts';
import type { Ed25519, Ed25519ph } from './internal/signatures/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ed25519, Ed25519ph, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyPair } from './internal/types.ts';

/** Ed25519 signatures, as in RFC 8032. The secret key is the 32-byte seed. */
export const ed25519: Ed25519 = /* @__PURE__ */ eddsa(curve);

/** RFC 8032's prehashed variant, on the same keys. It can sign a stream. Neither scheme takes the other's signatures. */
export const ed25519ph: Ed25519ph = /* @__PURE__ */ eddsaPh(curve);
