/** The signature schemes, each with oracles that share no code with the library. */
import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { signaturesOn } from '../../ts/internal/curves/all.ts';
import { fromHex } from './bytes.ts';

const der = (prefix, key, type) => ({ key: Buffer.concat([fromHex(prefix), key]), format: 'der', type });
const ed25519Secret = (seed) => createPrivateKey(der('302e020100300506032b657004220420', seed, 'pkcs8'));
const ed25519Public = (key) => createPublicKey(der('302a300506032b6570032100', key, 'spki'));

/** `sign` gives the one right signature, and `verify` is OpenSSL's. `edges` are secrets at the ends of their range. */
export const signatures = {
  Ed25519: {
    on: signaturesOn.Ed25519,
    secret: (random) => random(32),
    edges: [new Uint8Array(32), new Uint8Array(32).fill(0xff)],
    publicKey: (seed) => new Uint8Array(Buffer.from(ed25519Secret(seed).export({ format: 'jwk' }).x, 'base64url')),
    sign: (message, seed) => new Uint8Array(sign(null, message, ed25519Secret(seed))),
    verify: (signature, message, key) => verify(null, message, ed25519Public(key), signature),
  },
};

/** A valid item for `verifyBatch`, with its secret key. */
export function signedItem(name, random, length = 64) {
  const { secret, publicKey, sign: signWith } = signatures[name];
  const [secretKey, message] = [secret(random), random(length)];
  return { secretKey, message, publicKey: publicKey(secretKey), signature: signWith(message, secretKey) };
}

export const flipBit = (bytes, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8)));
