export { e521 } from './e521.ts';
export { ed25519 } from './ed25519.ts';
export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ed25519, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyExchange, KeyPair, P521KeyExchange } from './internal/types.ts';
export { p521 } from './p521.ts';
export { x25519 } from './x25519.ts';
