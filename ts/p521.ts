import { curve } from './generated/defaults/p521.gen.ts';
import { ecdh } from './internal/protocols/ecdh.ts';
import type { NistKeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { KeyExchange, KeyPair } from './internal/types.ts';

/** ECDH on NIST P-521, with SEC 1 keys. The shared secret is the x coordinate, as WebCrypto gives it. */
export const p521: NistKeyExchange = /* @__PURE__ */ ecdh(curve);
