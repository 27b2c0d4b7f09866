/** The same C code on floating-point limbs, translated to JavaScript by wasm/js. */
import { backends as e521Js } from '../generated/js/e521.gen.ts';
import { backends as ed25519Js } from '../generated/js/ed25519.gen.ts';
import { backends as p521Js } from '../generated/js/p521.gen.ts';
import { backends as x25519Js } from '../generated/js/x25519.gen.ts';
import { e521On } from '../internal/curves/e521.ts';
import { ed25519On } from '../internal/curves/ed25519.ts';
import { p521On } from '../internal/curves/p521.ts';
import { x25519On } from '../internal/curves/x25519.ts';
import type { Ed25519 } from '../internal/signatures/types.ts';
import type { KeyExchange, P521KeyExchange } from '../internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { Ed25519, SignatureScheme } from '../internal/signatures/types.ts';
export type { KeyExchange, KeyPair, P521KeyExchange } from '../internal/types.ts';

/** X25519, as in RFC 7748, without WebAssembly. */
export const x25519: KeyExchange = /* @__PURE__ */ x25519On(x25519Js);

/** ECDH on NIST P-521, with SEC 1 keys, without WebAssembly. */
export const p521: P521KeyExchange = /* @__PURE__ */ p521On(p521Js);

/** Key exchange on E-521, in curvelane's own format, without WebAssembly. */
export const e521: KeyExchange = /* @__PURE__ */ e521On(e521Js);

/** Ed25519 signatures, as in RFC 8032, without WebAssembly. */
export const ed25519: Ed25519 = /* @__PURE__ */ ed25519On(ed25519Js);
