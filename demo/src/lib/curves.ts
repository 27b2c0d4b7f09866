export const CURVES = ['X25519', 'X448', 'P-256', 'P-384', 'P-521', 'E-521'] as const;
export type CurveName = (typeof CURVES)[number];

/** The signature scheme that goes with a curve. */
export const SIGNATURES: Readonly<Partial<Record<CurveName, string>>> = {
  X25519: 'Ed25519',
  'P-256': 'ECDSA P-256',
  'P-384': 'ECDSA P-384',
  'P-521': 'ECDSA P-521',
};

/** The bytes of a secret key, and of a shared secret. */
export const WIDTHS: Readonly<Record<CurveName, number>> = {
  X25519: 32,
  X448: 56,
  'P-256': 32,
  'P-384': 48,
  'P-521': 66,
  'E-521': 66,
};
