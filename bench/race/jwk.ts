/** Keys and hashes as node:crypto and WebCrypto both name them. */
import type { KeyPair } from '../../ts/index.ts';
import { curveOf } from './peers.ts';

export const HASHES: Readonly<Record<string, string>> = {
  'ECDSA P-256': 'SHA-256',
  'ECDSA P-384': 'SHA-384',
  'ECDSA P-521': 'SHA-512',
};

const encode = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

export function jwksOf(
  scheme: string,
  { secretKey, publicKey }: KeyPair,
): Record<'secret' | 'public', Record<string, string>> {
  const crv = curveOf(scheme);
  const half = 1 + secretKey.length;
  const point: Record<string, string> = crv.startsWith('P-')
    ? { kty: 'EC', crv, x: encode(publicKey.subarray(1, half)), y: encode(publicKey.subarray(half)) }
    : { kty: 'OKP', crv, x: encode(publicKey) };
  return { secret: { ...point, d: encode(secretKey) }, public: point };
}
