/** The five KEMs of RFC 9180, under the names that each of two HPKE libraries has for its own. */
import { p256 } from '../p256.ts';
import { p384 } from '../p384.ts';
import { p521 } from '../p521.ts';
import { x448 } from '../x448.ts';
import { x25519 } from '../x25519.ts';
import { type HpkeKem, hpkeKem } from './for-hpke.ts';
import { type HpkeCoreKemClass, hpkeCoreKem } from './for-hpke-core.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';

const P256 = { id: 0x10, curve: p256, hashBits: 256, bitmask: 0xff } as const;
const P384 = { id: 0x11, curve: p384, hashBits: 384, bitmask: 0xff } as const;
const P521 = { id: 0x12, curve: p521, hashBits: 512, bitmask: 0x01 } as const;
const X25519 = { id: 0x20, curve: x25519, hashBits: 256, bitmask: undefined } as const;
const X448 = { id: 0x21, curve: x448, hashBits: 512, bitmask: undefined } as const;

// For @hpke/core.
export const DhkemP256HkdfSha256: HpkeCoreKemClass<0x10> = /* @__PURE__ */ hpkeCoreKem(P256);
export const DhkemP384HkdfSha384: HpkeCoreKemClass<0x11> = /* @__PURE__ */ hpkeCoreKem(P384);
export const DhkemP521HkdfSha512: HpkeCoreKemClass<0x12> = /* @__PURE__ */ hpkeCoreKem(P521);
export const DhkemX25519HkdfSha256: HpkeCoreKemClass<0x20> = /* @__PURE__ */ hpkeCoreKem(X25519);
export const DhkemX448HkdfSha512: HpkeCoreKemClass<0x21> = /* @__PURE__ */ hpkeCoreKem(X448);

// For hpke.
export const KEM_DHKEM_P256_HKDF_SHA256: () => HpkeKem = /* @__PURE__ */ hpkeKem(P256);
export const KEM_DHKEM_P384_HKDF_SHA384: () => HpkeKem = /* @__PURE__ */ hpkeKem(P384);
export const KEM_DHKEM_P521_HKDF_SHA512: () => HpkeKem = /* @__PURE__ */ hpkeKem(P521);
export const KEM_DHKEM_X25519_HKDF_SHA256: () => HpkeKem = /* @__PURE__ */ hpkeKem(X25519);
export const KEM_DHKEM_X448_HKDF_SHA512: () => HpkeKem = /* @__PURE__ */ hpkeKem(X448);
