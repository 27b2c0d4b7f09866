import { curve } from './generated/defaults/p384.gen.ts';
import { ecdh } from './internal/protocols/ecdh.ts';
import type { NistKeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { KeyExchange, KeyPair, NistKeyExchange } from './internal/types.ts';

/** ECDH on NIST P-384, with SEC 1 keys. The shared secret is the x coordinate, as WebCrypto gives it. */
export const p384: NistKeyExchange = /* @__PURE__ */ ecdh(curve);
