/** The packages that are raced in every runtime. */
import { x448 } from '@noble/curves/ed448.js';
import { ed25519, ed25519ph, x25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import sodium from 'libsodium-wrappers';
import { nobleE521 } from './noble-e521.ts';
import { type Adapter, exchanging, type Peer } from './peer.ts';

interface NobleSignatures<Options> {
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: Options): boolean;
}

function nobleSignatures<Options>({ sign, verify }: NobleSignatures<Options>, options?: Options): Adapter {
  return ({ secretKey, publicKey, message, signature }) => ({
    sign: () => sign(message, secretKey),
    verify: () => verify(signature, message, publicKey, options),
  });
}

/** noble's secret is a compressed point, and ours is its x. */
const nobleEcdh = (curve: typeof p256): Adapter =>
  exchanging((secretKey, publicKey) => curve.getSharedSecret(secretKey, publicKey).subarray(1));

const noble: Peer = {
  X25519: exchanging(x25519.getSharedSecret),
  X448: exchanging(x448.getSharedSecret),
  'P-256': nobleEcdh(p256),
  'P-384': nobleEcdh(p384),
  'P-521': nobleEcdh(p521),
  'E-521': exchanging(nobleE521),
  secp256k1: nobleEcdh(secp256k1),
  Ed25519: nobleSignatures(ed25519),
  Ed25519ph: nobleSignatures(ed25519ph),
  'ECDSA P-256': nobleSignatures(p256, { lowS: false }),
  'ECDSA P-384': nobleSignatures(p384, { lowS: false }),
  'ECDSA P-521': nobleSignatures(p521, { lowS: false }),
  'ECDSA secp256k1': nobleSignatures(secp256k1),
  'Schnorr secp256k1': nobleSignatures(schnorr),
};

const libsodium: Peer = {
  async X25519({ secretKey, publicKey }) {
    await sodium.ready;
    return {
      'shared secret': () => sodium.crypto_scalarmult(secretKey, publicKey),
      'public key': () => sodium.crypto_scalarmult_base(secretKey),
    };
  },
  async Ed25519({ secretKey, publicKey, message, signature }) {
    await sodium.ready;
    const both = Uint8Array.of(...secretKey, ...publicKey);
    return {
      sign: () => sodium.crypto_sign_detached(message, both),
      verify: () => sodium.crypto_sign_verify_detached(signature, message, publicKey),
    };
  },
};

/** Each gets a table. */
export const LIBRARIES: Readonly<Record<string, Peer>> = { 'libsodium.js': libsodium, noble };
