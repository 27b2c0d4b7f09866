/** The other libraries, behind one shape. Each gives what it has for a scheme, or nothing. */
import { x448 } from '@noble/curves/ed448.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import sodium from 'libsodium-wrappers';
import type { KeyPair } from '../../ts/index.ts';
import { nobleE521 } from './noble-e521.ts';

export type Bytes = Uint8Array<ArrayBuffer>;
type Eventually<Value> = Value | Promise<Value>;

/** What a library can do with one key pair of a scheme, once it has imported the keys. */
export interface Operations {
  /** With the pair's own public key as the peer. */
  sharedSecret?(): Eventually<Uint8Array | ArrayBuffer>;
  publicKey?(): Uint8Array;
  sign?(message: Bytes): Eventually<Uint8Array | ArrayBuffer>;
  verify?(signature: Bytes, message: Bytes): Eventually<boolean>;
}

export type Peer = (scheme: string, pair: KeyPair) => Eventually<Operations>;

const NIST = { 'P-256': p256, 'P-384': p384, 'P-521': p521 };
const MONTGOMERY = { X25519: x25519, X448: x448 };

export const curveOf = (scheme: string): string => scheme.replace('ECDSA ', '');

export const noble: Peer = (scheme, { secretKey, publicKey }) => {
  const nist = NIST[curveOf(scheme) as keyof typeof NIST];
  const montgomery = MONTGOMERY[scheme as keyof typeof MONTGOMERY];
  if (montgomery) return { sharedSecret: () => montgomery.getSharedSecret(secretKey, publicKey) };
  if (scheme === 'E-521') return { sharedSecret: () => nobleE521(secretKey, publicKey) };
  if (scheme in NIST) return { sharedSecret: () => nist.getSharedSecret(secretKey, publicKey).subarray(1) };
  if (scheme === 'Ed25519') {
    return {
      sign: (message) => ed25519.sign(message, secretKey),
      verify: (signature, message) => ed25519.verify(signature, message, publicKey),
    };
  }
  if (!nist) return {};
  return {
    sign: (message) => nist.sign(message, secretKey),
    verify: (signature, message) => nist.verify(signature, message, publicKey, { lowS: false }),
  };
};

export const libsodium: Peer = async (scheme, { secretKey, publicKey }) => {
  await sodium.ready;
  if (scheme === 'X25519') {
    return {
      sharedSecret: () => sodium.crypto_scalarmult(secretKey, publicKey),
      publicKey: () => sodium.crypto_scalarmult_base(secretKey),
    };
  }
  if (scheme !== 'Ed25519') return {};
  const both = Uint8Array.of(...secretKey, ...publicKey);
  return {
    sign: (message) => sodium.crypto_sign_detached(message, both),
    verify: (signature, message) => sodium.crypto_sign_verify_detached(signature, message, publicKey),
  };
};
