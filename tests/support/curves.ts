/** The three curves, each with an oracle that shares no code with the library. */
import { readFileSync } from 'node:fs';
import { edwards } from '@noble/curves/abstract/edwards.js';
import { x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { p521 as nobleP521 } from '@noble/curves/nist.js';
import { exchangesOn } from '../../ts/internal/curves/all.ts';
import { fromLittleEndian, littleEndian } from './bytes.ts';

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

export const curves = {
  X25519: {
    on: exchangesOn.X25519,
    secret: (random) => random(32),
    publicKey: (secret) => nobleX25519.getPublicKey(secret),
    sharedSecret: (secret, peer) => nobleX25519.getSharedSecret(secret, peer),
  },
  'P-521': {
    on: exchangesOn['P-521'],
    secret: (random) => random(66).map((byte, i) => (i === 0 ? byte & 1 : byte)),
    publicKey: (secret) => nobleP521.getPublicKey(secret, false),
    sharedSecret: (secret, peer) => nobleP521.getSharedSecret(secret, peer).slice(1),
  },
  'E-521': {
    on: exchangesOn['E-521'],
    secret: (random) => random(66),
    publicKey: (secret) => encodeE521(multiplyE521(secret, E521Point.BASE)),
    sharedSecret: (secret, peer) => littleEndian(multiplyE521(secret, E521Point.fromBytes(peer)).y, 66),
  },
};

/** The error that an action throws. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}
