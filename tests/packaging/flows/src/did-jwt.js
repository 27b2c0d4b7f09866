import { createJWT, ES256Signer, verifyJWT } from 'did-jwt';
import { check, SECRET_KEY } from './inputs.js';

const issuer = 'did:example:issuer';
const signer = ES256Signer(SECRET_KEY);
// A JWK takes it through noble's `Point.fromAffine`.
const publicKeyJwk = {
  kty: 'EC',
  crv: 'P-256',
  x: 'UVw9brnjlrkE0_7Kf1T9zQzB6Ze_N13KUVrQpsO0A18',
  y: 'RTa-OlDzGPv5pUdZAqIhUCvvDVfgjFOyzApW8X2fk1Q',
};
const verificationMethod = [{ id: `${issuer}#key`, type: 'JsonWebKey2020', controller: issuer, publicKeyJwk }];
const resolver = {
  resolve: async () => ({ didResolutionMetadata: {}, didDocument: { id: issuer, verificationMethod } }),
};

export default async function makeAndVerify() {
  const token = await createJWT({ iat: 1_700_000_000, sub: 'hello' }, { issuer, signer }, { alg: 'ES256' });
  check((await verifyJWT(token, { resolver })).verified, 'the token');
  return token;
}
