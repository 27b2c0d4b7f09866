import type { Bytes } from './bytes.ts';

export interface KeyPair {
  secretKey: Bytes;
  publicKey: Bytes;
}

/** Diffie-Hellman on one curve. Methods work when detached, never change their inputs, and return fresh arrays. */
export interface KeyExchange {
  /** 'X25519', 'X448', 'P-256', 'P-384', 'P-521' or 'E-521' for the built-in curves. */
  readonly name: string;
  /** In bytes. */
  readonly lengths: { readonly secretKey: number; readonly publicKey: number; readonly sharedSecret: number };
  /** The fastest back end that is correct on this engine. Reading it loads that back end. */
  readonly backend: string;
  /** A new key pair from `crypto.getRandomValues`. */
  keygen(): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** The raw shared secret. Pass it through a key derivation function before use. */
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Bytes;
  getPublicKeys(secretKeys: readonly Uint8Array[]): Bytes[];
  /**
   * One secret for all peers, or one each. A bad public key, of the wrong length too, gives null in its place and
   * harms no other. A bad secret, a wrong type or unequal counts throw, naming the index.
   */
  getSharedSecrets(secretKeys: Uint8Array | readonly Uint8Array[], publicKeys: readonly Uint8Array[]): (Bytes | null)[];
  /** The raw operation, for protocol builders: an encoded point in, an encoded point out. */
  scalarMult(scalar: Uint8Array, point: Uint8Array): Bytes;
}

export interface P521KeyExchange extends KeyExchange {
  /** SEC 1 encoding: a prefix, x and y, or when compressed only a prefix and x. */
  getPublicKey(secretKey: Uint8Array, options?: { compressed?: boolean }): Bytes;
}

/** P-256 and P-384 have the methods of P-521. */
export type NistKeyExchange = P521KeyExchange;
