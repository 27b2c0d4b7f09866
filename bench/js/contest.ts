/** curvelane/js beside noble. It uses no host API but the date, so that a bare interpreter can run it. */
import { ed25519 as nobleEd25519, x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { p521 as nobleP521 } from '@noble/curves/nist.js';
import { ed25519, p521, x25519 } from '../../ts/js/index.ts';

const ROUNDS = 5;
const ROUND_MS = 200;

function microseconds(run: () => unknown): number {
  const start = Date.now();
  let count = 0;
  for (; Date.now() - start < ROUND_MS; count++) run();
  return (1000 * (Date.now() - start)) / count;
}

/** Our least time, and noble's. */
function race(...runs: (() => unknown)[]): number[] {
  if (`${runs[0]()}` !== `${runs[1]()}`) throw new Error('the two libraries disagree');
  const rounds = Array.from({ length: ROUNDS }, () => runs.map(microseconds));
  return runs.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

export function contest(): Record<string, number[]> {
  const [short, long] = [32, 66].map((length) => Uint8Array.from({ length }, (_, i) => 151 * i));
  const [u, point, signer] = [x25519.getPublicKey(short), p521.getPublicKey(long), ed25519.getPublicKey(short)];
  const signature = ed25519.sign(long, short);
  return {
    'X25519 shared secret': race(
      () => x25519.getSharedSecret(short, u),
      () => nobleX25519.getSharedSecret(short, u),
    ),
    'P-521 shared secret': race(
      () => p521.getSharedSecret(long, point),
      () => nobleP521.getSharedSecret(long, point).subarray(1),
    ),
    'Ed25519 sign': race(
      () => ed25519.sign(long, short),
      () => nobleEd25519.sign(long, short),
    ),
    'Ed25519 verify': race(
      () => ed25519.verify(signature, long, signer),
      () => nobleEd25519.verify(signature, long, signer),
    ),
  };
}
