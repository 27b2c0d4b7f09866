import { ecdsaP256, ecdsaP384, ecdsaP521 } from '../ecdsa.ts';
import { ed25519 as ownEd25519 } from '../ed25519.ts';
import { curve as ed25519Curve } from '../generated/defaults/ed25519.gen.ts';
import { curve as p256Curve } from '../generated/defaults/p256.gen.ts';
import { curve as p384Curve } from '../generated/defaults/p384.gen.ts';
import { curve as p521Curve } from '../generated/defaults/p521.gen.ts';
import { curve as secp256k1Curve } from '../generated/defaults/secp256k1.gen.ts';
import { ORDER as P256_ORDER } from '../generated/domains/p256.gen.ts';
import { ORDER as P384_ORDER } from '../generated/domains/p384.gen.ts';
import { ORDER as P521_ORDER } from '../generated/domains/p521.gen.ts';
import { ORDER as SECP256K1_ORDER } from '../generated/domains/secp256k1.gen.ts';
import { p256 as ownP256 } from '../p256.ts';
import { p384 as ownP384 } from '../p384.ts';
import { p521 as ownP521 } from '../p521.ts';
import { ecdsaSecp256k1, schnorr as ownSchnorr, secp256k1 as ownSecp256k1 } from '../secp256k1.ts';
import { x448 as ownX448 } from '../x448.ts';
import { x25519 as ownX25519 } from '../x25519.ts';
import { edwards, type NobleEd25519 } from './edwards.ts';
import { bip340, type NobleSchnorr } from './schnorr.ts';
import { type NobleWeierstrass, weierstrass } from './weierstrass.ts';
import { type NobleXdh, xdh } from './xdh.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';

/** In place of `x25519` from '@noble/curves/ed25519.js'. */
export const x25519: NobleXdh = /* @__PURE__ */ xdh(ownX25519, 9);

/** In place of `ed25519` from '@noble/curves/ed25519.js'. */
export const ed25519: NobleEd25519 = /* @__PURE__ */ edwards(ownEd25519, ed25519Curve);

/** In place of `x448` from '@noble/curves/ed448.js'. */
export const x448: NobleXdh = /* @__PURE__ */ xdh(ownX448, 5);

/** In place of `p256` from '@noble/curves/nist.js'. */
export const p256: NobleWeierstrass = /* @__PURE__ */ weierstrass(ownP256, ecdsaP256, p256Curve, P256_ORDER);

/** In place of `p384` from '@noble/curves/nist.js'. */
export const p384: NobleWeierstrass = /* @__PURE__ */ weierstrass(ownP384, ecdsaP384, p384Curve, P384_ORDER);

/** In place of `p521` from '@noble/curves/nist.js'. */
export const p521: NobleWeierstrass = /* @__PURE__ */ weierstrass(ownP521, ecdsaP521, p521Curve, P521_ORDER);

/** In place of `secp256k1` from '@noble/curves/secp256k1.js'. */
export const secp256k1: NobleWeierstrass = /* @__PURE__ */ weierstrass(
  ownSecp256k1,
  ecdsaSecp256k1,
  secp256k1Curve,
  SECP256K1_ORDER,
);

/** In place of `schnorr` from '@noble/curves/secp256k1.js'. */
export const schnorr: NobleSchnorr = /* @__PURE__ */ bip340(ownSchnorr, secp256k1);
