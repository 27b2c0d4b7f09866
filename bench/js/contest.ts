/** curvelane/js beside noble. It uses no host API, so that a bare interpreter can run it. */
import { ed25519 as nobleEd25519, x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { p521 as nobleP521 } from '@noble/curves/nist.js';
import { secp256k1 as nobleSecp256k1 } from '@noble/curves/secp256k1.js';
import { ecdsaSecp256k1, ed25519, p521, x25519 } from 'curvelane/js';
import type { Contender } from '../measure.ts';

/** Ours and then noble's, by the name of the job. */
export function jobs(): Record<string, [() => unknown, () => unknown]> {
  const [short, long] = [32, 66].map((length) => Uint8Array.from({ length }, (_, i) => 151 * i));
  const [u, point, signer] = [x25519.getPublicKey(short), p521.getPublicKey(long), ed25519.getPublicKey(short)];
  const signature = ed25519.sign(long, short);
  const ecdsaKey = ecdsaSecp256k1.getPublicKey(short, { compressed: true });
  const ecdsaSignature = ecdsaSecp256k1.sign(long, short);
  return {
    'X25519 shared secret': [() => x25519.getSharedSecret(short, u), () => nobleX25519.getSharedSecret(short, u)],
    'P-521 shared secret': [
      () => p521.getSharedSecret(long, point),
      () => nobleP521.getSharedSecret(long, point).subarray(1),
    ],
    'Ed25519 sign': [() => ed25519.sign(long, short), () => nobleEd25519.sign(long, short)],
    'Ed25519 verify': [
      () => ed25519.verify(signature, long, signer),
      () => nobleEd25519.verify(signature, long, signer),
    ],
    'ECDSA secp256k1 verify': [
      () => ecdsaSecp256k1.verify(ecdsaSignature, long, ecdsaKey),
      () => nobleSecp256k1.verify(ecdsaSignature, long, ecdsaKey),
    ],
  };
}

/** For each job, ours under the job's name, and then noble's. */
export function contenders(): Contender[] {
  return Object.entries(jobs()).flatMap(([name, [ours, theirs]]) => {
    if (`${ours()}` !== `${theirs()}`) throw new Error(`${name}: the two libraries disagree`);
    return [
      { name, run: ours },
      { name: `${name}, by noble`, run: theirs },
    ];
  });
}
