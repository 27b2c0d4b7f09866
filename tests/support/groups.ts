/** The groups, each with noble's as its oracle. */
import { ristretto255, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { p256_hasher, p384_hasher, p521_hasher } from '@noble/curves/nist.js';
import { secp256k1_hasher } from '@noble/curves/secp256k1.js';
import { groupOf, ristrettoOf } from '../../ts/group/group.ts';
import { Runner } from '../../ts/internal/runner.ts';

const HASHERS = {
  ristretto255: { ...ristretto255_hasher, Point: ristretto255.Point },
  secp256k1: secp256k1_hasher,
  'P-256': p256_hasher,
  'P-384': p384_hasher,
  'P-521': p521_hasher,
};

export const nobleGroup = (name) => HASHERS[name];

/** The group of a module, on the first of these back ends that works. */
export function groupOn({ group: { name, protocol }, curve }, ...backends) {
  const isSec1 = protocol === 'sec1_group';
  return (isSec1 ? groupOf : ristrettoOf)({ name, order: curve.domain.order, isSec1, runner: new Runner(backends) });
}
