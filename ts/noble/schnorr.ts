import type { Bytes } from '../internal/bytes.ts';
import type { Schnorr } from '../internal/signatures/types.ts';
import type { KeyPair } from '../internal/types.ts';
import { assertLength } from './arguments.ts';
import { lacking } from './missing.ts';
import type { NoblePoints } from './point.ts';
import type { NobleWeierstrass } from './weierstrass.ts';

export interface NobleSchnorr {
  /** A seed is half as long again as a secret key. */
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** The 32 auxiliary bytes are fresh ones by default. */
  sign(message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array): Bytes;
  /** Unlike the main API's, it throws for a signature or a key of the wrong length. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
  readonly Point: NoblePoints;
  readonly utils: { randomSecretKey(seed?: Uint8Array): Bytes };
  readonly lengths: {
    readonly secretKey: number;
    readonly publicKey: number;
    readonly publicKeyHasPrefix: boolean;
    readonly signature: number;
    readonly seed: number;
  };
}

/** BIP 340 has the secret keys and the points of `curve`. */
export function bip340(scheme: Schnorr, curve: NobleWeierstrass): NobleSchnorr {
  const lengths = Object.freeze({ ...scheme.lengths, publicKeyHasPrefix: false, seed: curve.lengths.seed });
  const { randomSecretKey } = curve.utils;
  return Object.freeze({
    keygen(seed) {
      const secretKey = randomSecretKey(seed);
      return { secretKey, publicKey: scheme.getPublicKey(secretKey) };
    },
    getPublicKey: (secretKey) => scheme.getPublicKey(secretKey),
    sign(message, secretKey, auxRand) {
      if (auxRand !== undefined) assertLength(auxRand, lengths.secretKey, 'auxRand', 'pass random bytes, or none');
      return scheme.sign(message, secretKey, { extraEntropy: auxRand });
    },
    verify(signature, message, publicKey) {
      assertLength(signature, lengths.signature, 'signature', 'pass the raw bytes');
      assertLength(publicKey, lengths.publicKey, 'publicKey', 'of a SEC 1 key, pass x alone');
      return scheme.verify(signature, message, publicKey);
    },
    Point: curve.Point,
    utils: lacking({ randomSecretKey }, 'schnorr.utils', 'lift_x pointToBytes taggedHash'),
    lengths,
  } satisfies NobleSchnorr);
}
