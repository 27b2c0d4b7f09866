import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
import type { Peer } from '../peers.ts';

/** In curvelane's formats: an uncompressed public key, x alone as the secret, either s, and the recovery byte last. */
export function adapt(curve: ECDSA, hash: (message: Uint8Array) => Uint8Array): Peer {
  return {
    exchange: {
      getPublicKey: (secretKey) => curve.getPublicKey(secretKey, false),
      getSharedSecret: (secretKey, publicKey) => curve.getSharedSecret(secretKey, publicKey).subarray(1),
    },
    signatures: {
      sign: curve.sign,
      verify: (signature, message, publicKey) => curve.verify(signature, message, publicKey, { lowS: false }),
      recoverPublicKey(signature, message) {
        const recovery = signature[signature.length - 1];
        const parsed = curve.Signature.fromBytes(signature.subarray(0, -1)).addRecoveryBit(recovery);
        return parsed.recoverPublicKey(hash(message)).toBytes(false);
      },
    },
  };
}
