import type { Bytes } from './bytes.ts';

export interface KeyPair {
  secretKey: Bytes;
  publicKey: Bytes;
}

/** Diffie-Hellman on one curve. Methods work when detached, never change their inputs, and return fresh arrays. */
export interface KeyExchange {
  /** The curve's, such as 'X25519' or 'P-256'. */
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

/** SEC 1 encodes a point as a prefix, x and y, or when compressed as only a prefix and x. */
export interface PointOptions {
  compressed?: boolean;
}

/** Every method that returns points can compress them. */
export interface NistKeyExchange extends KeyExchange {
  keygen(options?: PointOptions): KeyPair;
  getPublicKey(secretKey: Uint8Array, options?: PointOptions): Bytes;
  getPublicKeys(secretKeys: readonly Uint8Array[], options?: PointOptions): Bytes[];
  scalarMult(scalar: Uint8Array, point: Uint8Array, options?: PointOptions): Bytes;
}
