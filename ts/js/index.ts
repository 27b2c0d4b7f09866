/** The same C code on floating-point limbs, translated to JavaScript by wasm/js. */
import { backends as e521Js } from '../generated/js/e521.gen.ts';
import { backends as ecdsaP256Js } from '../generated/js/ecdsa-p256.gen.ts';
import { backends as ecdsaP384Js } from '../generated/js/ecdsa-p384.gen.ts';
import { backends as ecdsaP521Js } from '../generated/js/ecdsa-p521.gen.ts';
import { backends as ed25519Js } from '../generated/js/ed25519.gen.ts';
import { backends as p256Js } from '../generated/js/p256.gen.ts';
import { backends as p384Js } from '../generated/js/p384.gen.ts';
import { backends as p521Js } from '../generated/js/p521.gen.ts';
import { backends as x448Js } from '../generated/js/x448.gen.ts';
import { backends as x25519Js } from '../generated/js/x25519.gen.ts';
import { e521On } from '../internal/curves/e521.ts';
import { ecdsaP256On, ecdsaP384On, ecdsaP521On } from '../internal/curves/ecdsa.ts';
import { ed25519On } from '../internal/curves/ed25519.ts';
import { p256On, p384On, p521On } from '../internal/curves/nist.ts';
import { x448On, x25519On } from '../internal/curves/xdh.ts';
import type { Ecdsa, Ed25519 } from '../internal/signatures/types.ts';
import type { KeyExchange, NistKeyExchange, P521KeyExchange } from '../internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { Ecdsa, Ed25519, SignatureScheme } from '../internal/signatures/types.ts';
export type { KeyExchange, KeyPair, NistKeyExchange, P521KeyExchange } from '../internal/types.ts';

/** X25519, as in RFC 7748, without WebAssembly. */
export const x25519: KeyExchange = /* @__PURE__ */ x25519On(x25519Js);

/** X448, as in RFC 7748, without WebAssembly. */
export const x448: KeyExchange = /* @__PURE__ */ x448On(x448Js);

/** ECDH on NIST P-256, with SEC 1 keys, without WebAssembly. */
export const p256: NistKeyExchange = /* @__PURE__ */ p256On(p256Js);

/** ECDH on NIST P-384, with SEC 1 keys, without WebAssembly. */
export const p384: NistKeyExchange = /* @__PURE__ */ p384On(p384Js);

/** ECDH on NIST P-521, with SEC 1 keys, without WebAssembly. */
export const p521: P521KeyExchange = /* @__PURE__ */ p521On(p521Js);

/** Key exchange on E-521, in curvelane's own format, without WebAssembly. */
export const e521: KeyExchange = /* @__PURE__ */ e521On(e521Js);

/** Ed25519 signatures, as in RFC 8032, without WebAssembly. */
export const ed25519: Ed25519 = /* @__PURE__ */ ed25519On(ed25519Js);

/** ECDSA with SHA-256 on the keys of `p256`, without WebAssembly. */
export const ecdsaP256: Ecdsa = /* @__PURE__ */ ecdsaP256On(ecdsaP256Js);

/** ECDSA with SHA-384 on the keys of `p384`, without WebAssembly. */
export const ecdsaP384: Ecdsa = /* @__PURE__ */ ecdsaP384On(ecdsaP384Js);

/** ECDSA with SHA-512 on the keys of `p521`, without WebAssembly. */
export const ecdsaP521: Ecdsa = /* @__PURE__ */ ecdsaP521On(ecdsaP521Js);
