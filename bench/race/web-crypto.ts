/** A browser's own cryptography, as a peer. */
import { HASHES, jwksOf } from './jwk.ts';
import { curveOf, type Peer } from './peers.ts';

const { subtle } = crypto;

export const webCrypto: Peer = async (scheme, pair) => {
  if (scheme === 'E-521' || scheme === 'X448') return {};
  const signs = scheme === 'Ed25519' || scheme in HASHES;
  const namedCurve = curveOf(scheme);
  const name = namedCurve.startsWith('P-') ? (signs ? 'ECDSA' : 'ECDH') : scheme;
  const jwks = jwksOf(scheme, pair);
  const secretKey = await subtle.importKey('jwk', jwks.secret, { name, namedCurve }, false, [
    signs ? 'sign' : 'deriveBits',
  ]);
  const publicKey = await subtle.importKey('jwk', jwks.public, { name, namedCurve }, false, signs ? ['verify'] : []);
  const parameters = { name, hash: HASHES[scheme], public: publicKey };
  return {
    sharedSecret: () => subtle.deriveBits(parameters, secretKey, 8 * pair.secretKey.length),
    sign: (message) => subtle.sign(parameters, secretKey, message),
    verify: (signature, message) => subtle.verify(parameters, publicKey, signature, message),
  };
};
