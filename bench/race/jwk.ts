/** Keys as node:crypto and WebCrypto both import them. */
import type { KeyPair } from '../../ts/index.ts';

type Jwk = Record<string, string>;

const encode = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export function jwksOf(crv: string, { secretKey, publicKey }: KeyPair): { secret: Jwk; public: Jwk } {
  const half = 1 + secretKey.length;
  const hasBothCoordinates = publicKey.length > half;
  const point: Jwk = hasBothCoordinates
    ? { kty: 'EC', crv, x: encode(publicKey.subarray(1, half)), y: encode(publicKey.subarray(half)) }
    : { kty: 'OKP', crv, x: encode(publicKey) };
  return { secret: { ...point, d: encode(secretKey) }, public: point };
}
