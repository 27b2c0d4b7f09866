import { backends } from './generated/defaults/p521.gen.ts';
import { p521On } from './internal/curves/nist.ts';
import type { P521KeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { KeyExchange, KeyPair, P521KeyExchange } from './internal/types.ts';

/** ECDH on NIST P-521, with SEC 1 keys. The shared secret is the x coordinate, as WebCrypto gives it. */
export const p521: P521KeyExchange = /* @__PURE__ */ p521On(backends);
