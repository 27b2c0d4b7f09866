import { p256, p384, p521 } from '@noble/curves/nist.js';
import type { ExchangeMethods, SignatureMethods } from '../contender.ts';

/** In curvelane's formats: an uncompressed public key, x alone as the secret, and either value of s. */
function adapt(curve: typeof p256): { exchange: ExchangeMethods; signatures: SignatureMethods } {
  return {
    exchange: {
      getPublicKey: (secretKey) => curve.getPublicKey(secretKey, false),
      getSharedSecret: (secretKey, publicKey) => curve.getSharedSecret(secretKey, publicKey).subarray(1),
    },
    signatures: {
      sign: curve.sign,
      verify: (signature, message, publicKey) => curve.verify(signature, message, publicKey, { lowS: false }),
    },
  };
}

export const curves = { 'P-256': adapt(p256), 'P-384': adapt(p384), 'P-521': adapt(p521) };
