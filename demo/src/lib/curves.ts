import type { Ecdsa } from 'curvelane';

export const CURVES = ['X25519', 'secp256k1', 'P-256', 'P-384', 'P-521', 'X448', 'E-521'] as const;
export type CurveName = (typeof CURVES)[number];

/** The choice of signatures on secp256k1. No other curve has two kinds. */
export const SECP256K1_SCHEMES = { ecdsa: 'ECDSA', schnorr: 'BIP 340' };
export type SchemeChoice = keyof typeof SECP256K1_SCHEMES;

export type SchemeName = 'Ed25519' | 'BIP 340' | `ECDSA ${CurveName}`;

/** The signatures that go with a curve, if any do. */
export function schemeOn(curve: CurveName, choice: SchemeChoice): SchemeName | undefined {
  if (curve === 'X448' || curve === 'E-521') return undefined;
  if (curve === 'X25519') return 'Ed25519';
  return curve === 'secp256k1' && choice === 'schnorr' ? 'BIP 340' : `ECDSA ${curve}`;
}

export const isEcdsa = (scheme: SchemeName): boolean => scheme.startsWith('ECDSA');

export const canRecover = (scheme: object): scheme is Ecdsa => 'recoverPublicKey' in scheme;

/** The bytes of a secret key, and of a shared secret. */
export const WIDTHS: Readonly<Record<CurveName, number>> = {
  X25519: 32,
  X448: 56,
  secp256k1: 32,
  'P-256': 32,
  'P-384': 48,
  'P-521': 66,
  'E-521': 66,
};
