import type { KeyPair } from 'curvelane';
import { fromBase64Url, toBase64Url } from './base64.ts';
import { type CurveName, WIDTHS } from './curves.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** The browser's own key exchange, on keys in curvelane's formats. */
export interface WebCryptoCurve {
  importSecret(pair: KeyPair): Promise<CryptoKey>;
  importPeer(publicKey: Bytes): Promise<CryptoKey>;
  sharedSecret(secret: CryptoKey, peer: CryptoKey): Promise<Bytes>;
  publicKey(secretKey: Bytes): Promise<Bytes>;
}

/** The same for its signatures. */
export interface WebCryptoSignatures {
  importSecret(pair: KeyPair): Promise<CryptoKey>;
  importPeer(publicKey: Bytes): Promise<CryptoKey>;
  sign(message: Bytes, secret: CryptoKey): Promise<Bytes>;
  verify(signature: Bytes, message: Bytes, peer: CryptoKey): Promise<boolean>;
}

/** What comes before the secret in a PKCS #8 file, in base64, and the hash of the curve's signatures. */
const KNOWN: Partial<Record<CurveName, { pkcs8Header: string; hash?: string }>> = {
  X25519: { pkcs8Header: 'MC4CAQAwBQYDK2VuBCIEIA' },
  'P-256': { pkcs8Header: 'MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCA', hash: 'SHA-256' },
  'P-384': { pkcs8Header: 'ME4CAQAwEAYHKoZIzj0CAQYFK4EEACIENzA1AgEBBDA', hash: 'SHA-384' },
  'P-521': { pkcs8Header: 'MGACAQAwEAYHKoZIzj0CAQYFK4EEACMESTBHAgEBBEI', hash: 'SHA-512' },
};

function lookUp(curve: CurveName): { subtle: SubtleCrypto; pkcs8Header: string; hash?: string } {
  const known = KNOWN[curve];
  if (!known) throw new Error(`WebCrypto has no ${curve}`);
  if (!crypto.subtle) throw new Error('WebCrypto needs a page served over HTTPS');
  return { subtle: crypto.subtle, ...known };
}

function jwkOf(crv: string, { secretKey, publicKey }: KeyPair): JsonWebKey {
  const d = toBase64Url(secretKey);
  if (!crv.startsWith('P-')) return { kty: 'OKP', crv, d, x: toBase64Url(publicKey) };
  const middle = 1 + secretKey.length;
  return {
    kty: 'EC',
    crv,
    d,
    x: toBase64Url(publicKey.subarray(1, middle)),
    y: toBase64Url(publicKey.subarray(middle)),
  };
}

/** Throws the reason if this browser cannot have the curve. */
export function webCrypto(curve: CurveName): WebCryptoCurve {
  const { subtle, pkcs8Header } = lookUp(curve);
  const algorithm = curve === 'X25519' ? { name: curve } : { name: 'ECDH', namedCurve: curve };
  const header = fromBase64Url(pkcs8Header);

  return {
    importSecret: (pair) => subtle.importKey('jwk', jwkOf(curve, pair), algorithm, false, ['deriveBits']),
    importPeer: (publicKey) => subtle.importKey('raw', publicKey, algorithm, false, []),
    async sharedSecret(secret, peer) {
      return new Uint8Array(await subtle.deriveBits({ name: algorithm.name, public: peer }, secret, 8 * WIDTHS[curve]));
    },
    // There is no call for this, but importing a bare secret works out its public half.
    async publicKey(secretKey) {
      const file = Uint8Array.of(...header, ...secretKey);
      const { x, y } = await subtle.exportKey(
        'jwk',
        await subtle.importKey('pkcs8', file, algorithm, true, ['deriveBits']),
      );
      return y ? Uint8Array.of(4, ...fromBase64Url(x), ...fromBase64Url(y)) : fromBase64Url(x);
    },
  };
}

export function webCryptoSignatures(curve: CurveName): WebCryptoSignatures {
  const { subtle, hash } = lookUp(curve);
  const crv = hash ? curve : 'Ed25519';
  const algorithm = hash ? { name: 'ECDSA', namedCurve: curve, hash } : { name: crv };
  return {
    importSecret: (pair) => subtle.importKey('jwk', jwkOf(crv, pair), algorithm, false, ['sign']),
    importPeer: (publicKey) => subtle.importKey('raw', publicKey, algorithm, false, ['verify']),
    sign: async (message, secret) => new Uint8Array(await subtle.sign(algorithm, secret, message)),
    verify: (signature, message, peer) => subtle.verify(algorithm, peer, signature, message),
  };
}
