import { CURVES, type CurveName } from '../lib/curves.ts';

interface BadKey {
  name: string;
  /** The curves on which such a key exists. */
  curves: readonly CurveName[];
  spoil(curve: CurveName, publicKey: Uint8Array): Uint8Array;
}

export type Fault = 'short' | 'smallOrder' | 'offCurve' | 'flipped';

export const BAD_KEYS: Record<Fault, BadKey> = {
  short: {
    name: 'Too short',
    curves: CURVES,
    spoil: (_, publicKey) => publicKey.slice(0, -1),
  },
  // u = 0 on X25519 and X448, and y = 0 on E-521.
  smallOrder: {
    name: 'Small order',
    curves: ['X25519', 'X448', 'E-521'],
    spoil: (_, publicKey) => new Uint8Array(publicKey.length),
  },
  offCurve: {
    name: 'Off curve',
    curves: ['secp256k1', 'P-256', 'P-384', 'P-521', 'E-521'],
    spoil: (curve, publicKey) =>
      curve === 'E-521' ? Uint8Array.of(2, ...new Uint8Array(65)) : flip(publicKey, publicKey.length - 1),
  },
  // Any bytes of the right length are a key, so this gives no error, only another secret.
  flipped: {
    name: 'Flipped bit',
    curves: ['X25519', 'X448'],
    spoil: (_, publicKey) => flip(publicKey, 0),
  },
};

function flip(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.with(index, bytes[index] ^ 1);
}
