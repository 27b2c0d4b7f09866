import { createPrivateKey, createPublicKey, diffieHellman, sign, verify } from 'node:crypto';
import { HASHES, jwksOf } from './jwk.ts';
import type { Peer } from './peers.ts';

export const nodeCrypto: Peer = (scheme, pair) => {
  // Bun's node:crypto is BoringSSL, which has no X448.
  if (scheme === 'E-521' || (scheme === 'X448' && process.versions.bun)) return {};
  const jwks = jwksOf(scheme, pair);
  const privateKey = createPrivateKey({ key: jwks.secret, format: 'jwk' });
  const publicKey = createPublicKey({ key: jwks.public, format: 'jwk' });
  const hash = HASHES[scheme]?.replace('-', '') ?? null;
  const [signing, verifying] = [privateKey, publicKey].map((key) =>
    hash ? { key, dsaEncoding: 'ieee-p1363' as const } : key,
  );
  return {
    sharedSecret: () => diffieHellman({ privateKey, publicKey }),
    sign: (message) => sign(hash, message, signing),
    verify: (signature, message) => verify(hash, message, verifying, signature),
  };
};
