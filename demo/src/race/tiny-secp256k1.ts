// tiny-secp256k1, in curvelane's formats. It gives null only for the point at infinity, which no race meets.
import { sha256 } from '@noble/hashes/sha2.js';
import * as tiny from 'tiny-secp256k1';
import type { ExchangeMethods, SignatureMethods } from './contender.ts';

export const exchange: ExchangeMethods = {
  getPublicKey: (secretKey) => tiny.pointFromScalar(secretKey, false) as Uint8Array,
  getSharedSecret: (secretKey, publicKey) => (tiny.pointMultiply(publicKey, secretKey, true) as Uint8Array).subarray(1),
};

export const signatures: SignatureMethods = {
  sign: (message, secretKey) => tiny.sign(sha256(message), secretKey),
  verify: (signature, message, publicKey) => tiny.verify(sha256(message), publicKey, signature),
  recoverPublicKey: (signature, message) =>
    tiny.recover(sha256(message), signature.subarray(0, 64), signature[64] as tiny.RecoveryIdType, false),
};

export const schnorr: SignatureMethods = {
  // The others draw fresh auxiliary bytes too.
  sign: (message, secretKey) => tiny.signSchnorr(message, secretKey, crypto.getRandomValues(new Uint8Array(32))),
  verify: (signature, message, publicKey) => tiny.verifySchnorr(message, publicKey, signature),
};
