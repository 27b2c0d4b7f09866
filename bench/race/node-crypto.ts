/** The cryptography of Node and Bun, as a peer. */
import { createPrivateKey, createPublicKey, diffieHellman, type KeyObject, sign, verify } from 'node:crypto';
import type { KeyPair } from '../../ts/index.ts';
import { jwksOf } from './jwk.ts';
import type { Adapter, Peer } from './peer.ts';

function importKeys(curve: string, pair: KeyPair): Record<'privateKey' | 'publicKey', KeyObject> {
  const jwks = jwksOf(curve, pair);
  return {
    privateKey: createPrivateKey({ key: jwks.secret, format: 'jwk' }),
    publicKey: createPublicKey({ key: jwks.public, format: 'jwk' }),
  };
}

function exchange(curve: string): Adapter {
  return (inputs) => {
    const keys = importKeys(curve, inputs);
    return { 'shared secret': () => diffieHellman(keys) };
  };
}

/** Only ECDSA has a hash to choose, and an encoding. */
function signatures(curve: string, hash?: string): Adapter {
  return ({ message, signature, ...pair }) => {
    const { privateKey, publicKey } = importKeys(curve, pair);
    const [signing, verifying] = [privateKey, publicKey].map((key) =>
      hash ? { key, dsaEncoding: 'ieee-p1363' as const } : key,
    );
    return { sign: () => sign(hash, message, signing), verify: () => verify(hash, message, verifying, signature) };
  };
}

export const nodeCrypto: Peer = {
  X25519: exchange('X25519'),
  'P-256': exchange('P-256'),
  'P-384': exchange('P-384'),
  'P-521': exchange('P-521'),
  Ed25519: signatures('Ed25519'),
  'ECDSA P-256': signatures('P-256', 'SHA256'),
  'ECDSA P-384': signatures('P-384', 'SHA384'),
  'ECDSA P-521': signatures('P-521', 'SHA512'),
  // Bun's node:crypto is BoringSSL, which has neither curve.
  ...(!process.versions.bun && {
    X448: exchange('X448'),
    secp256k1: exchange('secp256k1'),
    'ECDSA secp256k1': signatures('secp256k1', 'SHA256'),
  }),
};
