import { curve } from './generated/defaults/ed25519.gen.ts';
import { eddsa } from './internal/protocols/eddsa.ts';
import type { Ed25519 } from './internal/signatures/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ed25519, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyPair } from './internal/types.ts';

/** Ed25519 signatures, as in RFC 8032. The secret key is the 32-byte seed. */
export const ed25519: Ed25519 = /* @__PURE__ */ eddsa(curve);
