import type { Bytes } from '../internal/bytes.ts';
import type { KeyExchange, KeyPair } from '../internal/types.ts';
import { takeSeed } from './arguments.ts';

export interface NobleXdh {
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Bytes;
  /** The same as `getSharedSecret`. */
  scalarMult(scalar: Uint8Array, u: Uint8Array): Bytes;
  scalarMultBase(scalar: Uint8Array): Bytes;
  readonly utils: { randomSecretKey(seed?: Uint8Array): Bytes };
  /** The base point. */
  readonly GuBytes: Bytes;
  readonly lengths: { readonly secretKey: number; readonly publicKey: number; readonly seed: number };
}

export function xdh(exchange: KeyExchange, baseU: number): NobleXdh {
  const length = exchange.lengths.secretKey;
  // noble ignores further arguments, and the main API refuses them.
  const getPublicKey = (secretKey: Uint8Array): Bytes => exchange.getPublicKey(secretKey);
  const getSharedSecret = (secretKey: Uint8Array, publicKey: Uint8Array): Bytes =>
    exchange.getSharedSecret(secretKey, publicKey);
  const randomSecretKey = (seed?: Uint8Array): Bytes => takeSeed(seed, length);
  const GuBytes = new Uint8Array(length);
  GuBytes[0] = baseU;
  return Object.freeze({
    keygen(seed?: Uint8Array) {
      const secretKey = randomSecretKey(seed);
      return { secretKey, publicKey: getPublicKey(secretKey) };
    },
    getPublicKey,
    getSharedSecret,
    scalarMult: getSharedSecret,
    scalarMultBase: getPublicKey,
    utils: Object.freeze({ randomSecretKey }),
    GuBytes,
    lengths: Object.freeze({ secretKey: length, publicKey: length, seed: length }),
  });
}
