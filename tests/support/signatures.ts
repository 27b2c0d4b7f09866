/** The signature schemes, each with oracles that share no code with the library. */
import { createECDH, createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { ed25519ph } from '@noble/curves/ed25519.js';
import { schnorr } from '@noble/curves/secp256k1.js';
import { everyScheme } from '../../ts/generated/implementations.gen.ts';
import { bigEndian, fromHex } from './bytes.ts';
import { curves, lacksOpenSsl } from './curves.ts';

const base64url = (bytes) => Buffer.from(bytes).toString('base64url');
const der = (prefix, key, type) => ({ key: Buffer.concat([fromHex(prefix), key]), format: 'der', type });
const ed25519Secret = (seed) => createPrivateKey(der('302e020100300506032b657004220420', seed, 'pkcs8'));
const ed25519Public = (key) => createPublicKey(der('302a300506032b6570032100', key, 'spki'));

/** With the empty message, the nonce of `withSmallNonce` has 20 leading zero bits. It was found by search. */
function ecdsa(curveName, hash, withSmallNonce, lowS = false) {
  const { noble, openSslName, secret, edges } = curves[curveName];
  const width = noble.Point.Fn.BYTES;
  function keyObject(point) {
    const [x, y] = [point.subarray(1, 1 + width), point.subarray(1 + width)].map(base64url);
    if (point[0] !== 4) throw new Error('not an uncompressed point');
    return createPublicKey({ key: { kty: 'EC', crv: curveName, x, y }, format: 'jwk' });
  }
  function nobleVerifies(signature, message, point) {
    const isWellFormed = signature.length === 2 * width && point.length === 1 + 2 * width;
    return isWellFormed && noble.verify(signature, message, point, { lowS: false });
  }
  return {
    on: everyScheme[`ECDSA ${curveName}`].on,
    noble,
    hash,
    lowS,
    signsStreams: true,
    keyObject,
    secret,
    edges: [...edges.slice(0, -1), bigEndian(withSmallNonce, width)],
    refused: [new Uint8Array(width), edges.at(-1)],
    publicKey(secretKey) {
      if (lacksOpenSsl(curveName)) return noble.getPublicKey(secretKey, false);
      const pair = createECDH(openSslName);
      pair.setPrivateKey(secretKey);
      return new Uint8Array(pair.getPublicKey());
    },
    sign: (message, secretKey) => noble.sign(message, secretKey, { lowS }),
    verify(signature, message, point) {
      if (lacksOpenSsl(curveName)) return nobleVerifies(signature, message, point);
      let key;
      try {
        key = keyObject(point);
      } catch {
        return false;
      }
      return verify(hash, message, { key, dsaEncoding: 'ieee-p1363' }, signature);
    },
  };
}

const ZEROS = new Uint8Array(32);

/**
 * `sign` gives the one right signature with these `options`, and `verify` is OpenSSL's where it has one.
 * `edges` are secrets at the ends of their range.
 */
export const signatures = {
  Ed25519: {
    on: everyScheme.Ed25519.on,
    secret: (random) => random(32),
    edges: [new Uint8Array(32), new Uint8Array(32).fill(0xff)],
    publicKey: (seed) => new Uint8Array(Buffer.from(ed25519Secret(seed).export({ format: 'jwk' }).x, 'base64url')),
    sign: (message, seed) => new Uint8Array(sign(null, message, ed25519Secret(seed))),
    verify: (signature, message, key) => verify(null, message, ed25519Public(key), signature),
  },
  Ed25519ph: {
    on: everyScheme.Ed25519ph.on,
    signsStreams: true,
    secret: (random) => random(32),
    edges: [new Uint8Array(32)],
    publicKey: ed25519ph.getPublicKey,
    sign: (message, seed) => ed25519ph.sign(message, seed),
    verify: (signature, message, key) => ed25519ph.verify(signature, message, key, { zip215: false }),
  },
  'ECDSA P-256': ecdsa('P-256', 'sha256', 95446n),
  'ECDSA P-384': ecdsa('P-384', 'sha384', 26586n),
  'ECDSA P-521': ecdsa('P-521', 'sha512', 2042853n),
  'ECDSA secp256k1': ecdsa('secp256k1', 'sha256', 95446n, true),
  'Schnorr secp256k1': {
    on: everyScheme['Schnorr secp256k1'].on,
    options: { extraEntropy: ZEROS },
    secret: curves.secp256k1.secret,
    edges: curves.secp256k1.edges.slice(0, -1),
    refused: [ZEROS, curves.secp256k1.edges.at(-1)],
    publicKey: schnorr.getPublicKey,
    sign: (message, secretKey) => schnorr.sign(message, secretKey, ZEROS),
    verify: schnorr.verify,
  },
};

/** A valid item for `verifyBatch`, with its secret key. */
export function signedItem(name, random, length = 64) {
  const { secret, publicKey, sign: signWith } = signatures[name];
  const [secretKey, message] = [secret(random), random(length)];
  return { secretKey, message, publicKey: publicKey(secretKey), signature: signWith(message, secretKey) };
}

export const flipBit = (bytes, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8)));

/** A key that can never verify is an error for `verifier`, and false here. */
export function verifiesPrepared({ verifier }, { signature, message, publicKey }, options) {
  try {
    return verifier(publicKey).verify(signature, message, options);
  } catch (error) {
    if (['INVALID_PUBLIC_KEY', 'INVALID_LENGTH'].includes(error.code)) return false;
    throw error;
  }
}
