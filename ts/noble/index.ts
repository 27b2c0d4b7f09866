import { ecdsaP256, ecdsaP384, ecdsaP521 } from '../ecdsa.ts';
import { ed25519 as ownEd25519 } from '../ed25519.ts';
import { curve as ed25519Curve } from '../generated/defaults/ed25519.gen.ts';
import { curve as p256Curve } from '../generated/defaults/p256.gen.ts';
import { curve as p384Curve } from '../generated/defaults/p384.gen.ts';
import { curve as p521Curve } from '../generated/defaults/p521.gen.ts';
import { ORDER as P256_ORDER } from '../generated/domains/p256.gen.ts';
import { ORDER as P384_ORDER } from '../generated/domains/p384.gen.ts';
import { ORDER as P521_ORDER } from '../generated/domains/p521.gen.ts';
import { p256 as ownP256 } from '../p256.ts';
import { p384 as ownP384 } from '../p384.ts';
import { p521 as ownP521 } from '../p521.ts';
import { x448 as ownX448 } from '../x448.ts';
import { x25519 as ownX25519 } from '../x25519.ts';
import { edwards, type NobleEd25519 } from './edwards.ts';
import { type NobleNist, nist } from './nist.ts';
import { type NobleXdh, xdh } from './xdh.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';

/** In place of `x25519` from '@noble/curves/ed25519.js'. */
export const x25519: NobleXdh = /* @__PURE__ */ xdh(ownX25519, 9);

/** In place of `ed25519` from '@noble/curves/ed25519.js'. */
export const ed25519: NobleEd25519 = /* @__PURE__ */ edwards(ownEd25519, ed25519Curve);

/** In place of `x448` from '@noble/curves/ed448.js'. */
export const x448: NobleXdh = /* @__PURE__ */ xdh(ownX448, 5);

/** In place of `p256` from '@noble/curves/nist.js'. */
export const p256: NobleNist = /* @__PURE__ */ nist(ownP256, ecdsaP256, p256Curve, P256_ORDER);

/** In place of `p384` from '@noble/curves/nist.js'. */
export const p384: NobleNist = /* @__PURE__ */ nist(ownP384, ecdsaP384, p384Curve, P384_ORDER);

/** In place of `p521` from '@noble/curves/nist.js'. */
export const p521: NobleNist = /* @__PURE__ */ nist(ownP521, ecdsaP521, p521Curve, P521_ORDER);
