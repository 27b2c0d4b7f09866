import type { CurveName } from '../generated/keys.gen.ts';
import type { Bytes } from '../internal/bytes.ts';
import type { SignatureScheme } from '../internal/signatures/types.ts';
import type { KeyExchange } from '../internal/types.ts';

export type { CurveName };

/** A key in the formats that the curve's methods take. */
export interface Key {
  curve: CurveName;
  publicKey: Uint8Array;
  secretKey?: Uint8Array;
}

/** A checked key at full width, in fresh arrays. The functions of another curve refuse them. */
export interface ImportedKey extends Key {
  publicKey: Bytes;
  secretKey?: Bytes;
}

export interface KeyHint {
  /** A bare key needs both of these. With any other format, they act as a check. */
  curve?: CurveName;
  type?: 'secret' | 'public';
  /** How the text of a bare key is written, where two encodings would fit. */
  encoding?: 'hex' | 'base64' | 'base58';
  /** Chooses a key from a JWK set. */
  kid?: string;
}

/** A `JsonWebKey`, spelled out so that it needs no DOM types. */
export type Jwk = { kty: string; crv: string; x: string; y?: string; d?: string };

export interface KeyFunctions {
  /**
   * Reads and checks one key. PEM, DER, JWK, COSE, OpenSSH and age are recognised by content; a bare key needs the
   * hint. Of a certificate, only the public key is read or checked. The input may be up to 1 MiB long.
   */
  importKey(input: string | Uint8Array | object, hint?: KeyHint): ImportedKey;
  /** Checks a key and writes it as OpenSSL, ssh-keygen or an authenticator does. E-521 has none of these formats. */
  exportKey(key: Key, format: 'pkcs8' | 'sec1' | 'spki' | 'cose'): Bytes;
  exportKey(key: Key, format: 'pkcs8-pem' | 'sec1-pem' | 'spki-pem' | 'openssh' | 'openssh-public'): string;
  exportKey(key: Key, format: 'jwk' | 'public-jwk'): Jwk;
}

/** What computes on a curve. Either kind can derive a public key, and judge one. */
export type Implementation = KeyExchange | SignatureScheme;

/** What a file says, before any check of its mathematics. It holds a secret key, a public key or both. */
export interface Claim {
  curve: CurveName;
  secretKey: Uint8Array | undefined;
  /** A file may state the public half in several places. */
  publicKeys: Uint8Array[];
  /** Read as x and y, but it opens with 04. If the curve refuses it, it is a point that has lost a byte. */
  mayBeCut?: boolean | undefined;
}

/** A key, or a certificate, which is read only when it is needed: a chain may hold keys of any algorithm. */
export type Finding = Claim | (() => Claim);
