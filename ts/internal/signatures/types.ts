import type { Bytes } from '../bytes.ts';
import type { KeyPair, PointOptions } from '../types.ts';

export interface SignedMessage {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

/** The result is that of one call on the joined pieces. A stream needs no freeing, and throws once it has finished. */
export interface SigningStream {
  update(piece: Uint8Array): this;
  sign(): Bytes;
}

export interface VerifyingStream {
  update(piece: Uint8Array): this;
  /** Trust no piece before this has returned true. */
  verify(): boolean;
}

export interface Signer<Options = object> {
  readonly publicKey: Bytes;
  sign(message: Uint8Array, options?: Options): Bytes;
  /** For a message in pieces. It throws on Ed25519 and BIP 340, which read a message twice. */
  stream(options?: Options): SigningStream;
  /** Wipes this signer's copy of the secret key. `sign` and its streams then throw. */
  destroy(): void;
}

export interface Verifier<Options = object> {
  verify(signature: Uint8Array, message: Uint8Array, options?: Options): boolean;
  /** For a message in pieces. */
  stream(signature: Uint8Array, options?: Options): VerifyingStream;
}

/** Signatures on one curve. Methods work when detached, never change their inputs, and return fresh arrays. */
export interface SignatureScheme<Options = object> {
  /** Such as 'Ed25519' or 'ECDSA P-256'. */
  readonly name: string;
  /** In bytes. */
  readonly lengths: { readonly secretKey: number; readonly publicKey: number; readonly signature: number };
  /** The fastest back end that is correct on this engine. Reading it loads that back end. */
  readonly backend: string;
  /** A new key pair from `crypto.getRandomValues`. */
  keygen(): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  sign(message: Uint8Array, secretKey: Uint8Array, options?: Options): Bytes;
  /** False for any bad signature or public key, of the wrong length too. Only a mistake in the call throws. */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: Options): boolean;
  /** Each answer is the one that `verify` gives for that item. */
  verifyBatch(items: readonly SignedMessage[], options?: Options): boolean[];
  /** For a secret key that signs many messages. It keeps a copy, and needs no freeing. */
  signer(secretKey: Uint8Array): Signer<Options>;
  /** For a public key that verifies many. It throws for a key that can never verify, and needs no freeing. */
  verifier(publicKey: Uint8Array): Verifier<Options>;
}

export interface Ed25519Options {
  /** Verifies by the rules of ZIP 215, which accept any encoding of a point on the curve, and keys of small order. */
  zip215?: boolean;
}

export interface Ed25519 extends SignatureScheme<Ed25519Options> {
  /** The X25519 key of the same point. It throws unless the point has the group's prime order. */
  toX25519PublicKey(publicKey: Uint8Array): Bytes;
  toX25519SecretKey(secretKey: Uint8Array): Bytes;
}

export interface Ed25519phOptions extends Ed25519Options {
  /** Up to 255 bytes that name the signature's purpose. It verifies only with the same ones. */
  context?: Uint8Array;
}

export interface Ed25519ph extends SignatureScheme<Ed25519phOptions> {}

export interface SchnorrOptions {
  /** For `sign`: BIP 340's auxiliary bytes. `true`, the default, draws fresh ones. Any 32 bytes are safe, zeros too. */
  extraEntropy?: true | Uint8Array;
}

export interface Schnorr extends SignatureScheme<SchnorrOptions> {}

/**
 * 'compact' is r and s at full width, as in WebCrypto and JOSE. 'der' is strict DER, as in OpenSSL and X.509.
 * 'recoverable' is 'compact' and one more byte, from 0 to 3.
 */
export type SignatureFormat = 'compact' | 'der' | 'recoverable';

export interface EcdsaOptions {
  format?: SignatureFormat;
  /** The message is a digest of 20, 28, 32, 48 or 64 bytes. Never verify a digest that the signer chose: hash the message yourself. */
  prehashed?: boolean;
  /** `sign` gives the lower of the two valid values of s, and `verify` refuses the higher. It is the default on secp256k1 alone. */
  lowS?: boolean;
  /** For `sign`: mixes these bytes, or random ones, into the nonce (RFC 6979, section 3.6). At most 4,096 bytes. */
  extraEntropy?: boolean | Uint8Array;
}

export interface Ecdsa extends SignatureScheme<EcdsaOptions> {
  keygen(options?: PointOptions): KeyPair;
  getPublicKey(secretKey: Uint8Array, options?: PointOptions): Bytes;
  /**
   * The one key for which a 'recoverable' signature verifies, or null if there is none. Nearly every signature has one,
   * so a result means nothing until it is compared with the key that was expected.
   */
  recoverPublicKey(
    signature: Uint8Array,
    message: Uint8Array,
    options?: Pick<EcdsaOptions, 'prehashed' | 'lowS'> & PointOptions,
  ): Bytes | null;
  /** The same r and s in another format. It throws for a signature that is malformed, and verifies nothing. */
  convertSignature(signature: Uint8Array, from: SignatureFormat, to: 'compact' | 'der'): Bytes;
}
