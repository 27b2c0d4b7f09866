import { curve } from './generated/defaults/secp256k1.gen.ts';
import { bip340 } from './internal/protocols/bip340.ts';
import { ecdh } from './internal/protocols/ecdh.ts';
import { ecdsa } from './internal/protocols/ecdsa.ts';
import type { Ecdsa, Schnorr } from './internal/signatures/types.ts';
import type { NistKeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { Ecdsa, Schnorr, SignatureScheme } from './internal/signatures/types.ts';
export type { KeyExchange, KeyPair, NistKeyExchange } from './internal/types.ts';

/** ECDH on secp256k1, with SEC 1 keys. The shared secret is the x coordinate, not a hash of it. */
export const secp256k1: NistKeyExchange = /* @__PURE__ */ ecdh(curve);

/** ECDSA with SHA-256 on the keys of `secp256k1`, with the nonces of RFC 6979. `lowS` is the default, as in Bitcoin. */
export const ecdsaSecp256k1: Ecdsa = /* @__PURE__ */ ecdsa(curve);

/** The Schnorr signatures of BIP 340. A public key is the 32 bytes of x. */
export const schnorr: Schnorr = /* @__PURE__ */ bip340(curve);
