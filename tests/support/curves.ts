/** The key exchanges, each with an oracle that shares no code with the library. */
import { readFileSync } from 'node:fs';
import { edwards } from '@noble/curves/abstract/edwards.js';
import { x448 as nobleX448 } from '@noble/curves/ed448.js';
import { x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { everyScheme } from '../../ts/generated/implementations.gen.ts';
import { bigEndian, fromLittleEndian, littleEndian } from './bytes.ts';

export const vectors = (name) => JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8'));

const { e521 } = vectors('curves');
const P521 = 2n ** 521n - 1n;

const E521Point = edwards({
  p: P521,
  n: BigInt(e521.order),
  h: 4n,
  a: 1n,
  d: P521 + BigInt(e521.d),
  Gx: BigInt(e521.generator.x),
  Gy: BigInt(e521.generator.y),
});

export const encodeE521 = ({ x, y }) => littleEndian(BigInt(y) | ((BigInt(x) & 1n) << 527n), 66);

/** Clamped scalars are multiples of 4 and exceed the order, so clear the cofactor apart. */
function multiplyE521(secret, point) {
  const quarter = ((fromLittleEndian(secret) & (2n ** 520n - 1n)) | (2n ** 520n)) >> 2n;
  return point
    .clearCofactor()
    .multiplyUnsafe(quarter % BigInt(e521.order))
    .toAffine();
}

function xdh(name, noble, edges) {
  const secret = (random) => random(noble.lengths.secretKey);
  return {
    on: everyScheme[name].on,
    secret,
    edges,
    publicKey: noble.getPublicKey,
    sharedSecret: noble.getSharedSecret,
  };
}

/** Bun's BoringSSL has neither curve. There, noble is their only oracle. */
export const lacksOpenSsl = (name) => 'bun' in process.versions && ['X448', 'secp256k1'].includes(name);

function nist(name, noble, openSslName, moreEdges = []) {
  const { ORDER: order, BYTES: width, BITS: bits } = noble.Point.Fn;
  // The window meets equal points at n - 2d, where d is the last digit of that number.
  const nearOrder = Array.from({ length: 16 }, (_, i) => order - 2n * BigInt(i + 1));
  const doubling = nearOrder.filter((k) => (order - k) / 2n === BigInt.asUintN(5, -k));
  return {
    on: everyScheme[name].on,
    noble,
    openSslName,
    // One in 2^32 is out of range, at most.
    secret: (random) => random(width).map((byte, i) => (i === 0 ? byte & (0xff >> (8 * width - bits)) : byte)),
    edges: [1n, 32n, order - 1n, ...doubling, ...moreEdges, order].map((k) => bigEndian(k, width)),
    publicKey: (secret) => noble.getPublicKey(secret, false),
    sharedSecret: (secret, peer) => noble.getSharedSecret(secret, peer).slice(1),
  };
}

export const LAMBDA = 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n;

const ORDER_448 = 2n ** 446n - 0x8335dc163bb124b65129c96fde933d8d723a70aadc873d6d54a7bb0dn;

/** `edges` are secrets that meet zero digits, equal points or the identity, and ones that are refused. */
export const curves = {
  X25519: xdh('X25519', nobleX25519, []),
  X448: xdh(
    'X448',
    nobleX448,
    [4n * ORDER_448 - 4n, 4n * ORDER_448].map((k) => littleEndian(k, 56)),
  ),
  'P-256': nist('P-256', p256, 'prime256v1'),
  'P-384': nist('P-384', p384, 'secp384r1'),
  'P-521': nist('P-521', p521, 'secp521r1'),
  secp256k1: nist('secp256k1', secp256k1, 'secp256k1', [LAMBDA - 1n, LAMBDA, LAMBDA + 1n]),
  'E-521': {
    on: everyScheme['E-521'].on,
    secret: (random) => random(66),
    edges: [littleEndian(4n * BigInt(e521.order), 66)],
    publicKey: (secret) => encodeE521(multiplyE521(secret, E521Point.BASE)),
    sharedSecret: (secret, peer) => littleEndian(multiplyE521(secret, E521Point.fromBytes(peer)).y, 66),
  },
};

/** The key exchanges among an entry point's exports. */
export const exchangesIn = (entry) => Object.values(entry).filter(({ getSharedSecret }) => getSharedSecret);

/** The error that an action throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}
