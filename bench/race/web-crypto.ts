/** A browser's own cryptography, as a peer. */
import { jwksOf } from './jwk.ts';
import type { Adapter, Peer } from './peer.ts';

const { subtle } = crypto;

function exchange(name: string, namedCurve = name): Adapter {
  return async (inputs) => {
    const jwks = jwksOf(namedCurve, inputs);
    const secretKey = await subtle.importKey('jwk', jwks.secret, { name, namedCurve }, false, ['deriveBits']);
    const publicKey = await subtle.importKey('jwk', jwks.public, { name, namedCurve }, false, []);
    const bits = 8 * inputs.secretKey.length;
    return { 'shared secret': () => subtle.deriveBits({ name, public: publicKey }, secretKey, bits) };
  };
}

function signatures(name: string, namedCurve = name, hash?: string): Adapter {
  return async ({ message, signature, ...pair }) => {
    const jwks = jwksOf(namedCurve, pair);
    const secretKey = await subtle.importKey('jwk', jwks.secret, { name, namedCurve }, false, ['sign']);
    const publicKey = await subtle.importKey('jwk', jwks.public, { name, namedCurve }, false, ['verify']);
    return {
      sign: () => subtle.sign({ name, hash }, secretKey, message),
      verify: () => subtle.verify({ name, hash }, publicKey, signature, message),
    };
  };
}

export const webCrypto: Peer = {
  X25519: exchange('X25519'),
  'P-256': exchange('ECDH', 'P-256'),
  'P-384': exchange('ECDH', 'P-384'),
  'P-521': exchange('ECDH', 'P-521'),
  Ed25519: signatures('Ed25519'),
  'ECDSA P-256': signatures('ECDSA', 'P-256', 'SHA-256'),
  'ECDSA P-384': signatures('ECDSA', 'P-384', 'SHA-384'),
  'ECDSA P-521': signatures('ECDSA', 'P-521', 'SHA-512'),
};
