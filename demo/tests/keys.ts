/** OpenSSL's key objects for a visitor to paste. A name always gives the same pair. */
import { createECDH, createHash, createPrivateKey, createPublicKey } from 'node:crypto';

/** What comes before the secret in a PKCS #8 file. */
const HEADERS = { X25519: '302e020100300506032b656e04220420', Ed25519: '302e020100300506032b657004220420' };
const SEC1 = {
  secp256k1: ['secp256k1', 32],
  'P-256': ['prime256v1', 32],
  'P-384': ['secp384r1', 48],
  'P-521': ['secp521r1', 66],
};

const bytesOf = (name, outputLength) => createHash('shake256', { outputLength }).update(name).digest();

function privateKeyOf(curve, name) {
  if (curve in HEADERS) {
    const key = Buffer.concat([Buffer.from(HEADERS[curve], 'hex'), bytesOf(name, 32)]);
    return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
  }
  const [opensslName, width] = SEC1[curve];
  // A first byte of 1 keeps the secret below each of the orders.
  const secret = bytesOf(name, width).fill(1, 0, 1);
  const ecdh = createECDH(opensslName);
  ecdh.setPrivateKey(secret);
  const point = ecdh.getPublicKey().subarray(1);
  const [d, x, y] = [secret, point.subarray(0, width), point.subarray(width)].map((part) => part.toString('base64url'));
  return createPrivateKey({ key: { kty: 'EC', crv: curve, d, x, y }, format: 'jwk' });
}

export function keyPair(curve, name) {
  const privateKey = privateKeyOf(curve, name);
  return { privateKey, publicKey: createPublicKey(privateKey) };
}
