/** The five KEMs of RFC 9180, under the names that each of two HPKE libraries has for its own. */
import { B as P256_B, PRIME as P256_PRIME } from '../generated/domains/p256.gen.ts';
import { B as P384_B, PRIME as P384_PRIME } from '../generated/domains/p384.gen.ts';
import { B as P521_B, PRIME as P521_PRIME } from '../generated/domains/p521.gen.ts';
import { p256 } from '../p256.ts';
import { p384 } from '../p384.ts';
import { p521 } from '../p521.ts';
import { x448 } from '../x448.ts';
import { x25519 } from '../x25519.ts';
import { type HpkeKem, hpkeKem } from './for-hpke.ts';
import { type HpkeCoreKemClass, hpkeCoreKem } from './for-hpke-core.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';

const P256 = { id: 0x10, curve: p256, hashBits: 256, domain: { prime: P256_PRIME, b: P256_B } } as const;
const P384 = { id: 0x11, curve: p384, hashBits: 384, domain: { prime: P384_PRIME, b: P384_B } } as const;
const P521 = { id: 0x12, curve: p521, hashBits: 512, domain: { prime: P521_PRIME, b: P521_B } } as const;
const X25519 = { id: 0x20, curve: x25519, hashBits: 256 } as const;
const X448 = { id: 0x21, curve: x448, hashBits: 512 } as const;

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
