// What the formats need to know of each curve. Its arithmetic comes from the caller, so no binary is imported here.

import { PRIME as P256_PRIME } from '../generated/domains/p256.gen.ts';
import { PRIME as P384_PRIME } from '../generated/domains/p384.gen.ts';
import { PRIME as P521_PRIME } from '../generated/domains/p521.gen.ts';
import { CurvelaneError } from '../internal/errors.ts';
import type { CurveName, KeyHint } from './types.ts';

interface Facts {
  /** Bytes in a secret key or a coordinate. */
  width: number;
  /** The content of its identifier, in hex. */
  oid?: string;
  /** Its key type in OpenSSH. */
  ssh?: string;
  /** In hex. Only the NIST curves have it: their secrets are big-endian numbers, and their points are SEC 1's. */
  prime?: string;
  /** How many leading zero bytes a bare secret may lack. At most one random key in 2^32 has more. */
  slack?: number;
}

export const CURVES: Readonly<Record<CurveName, Facts>> = {
  X25519: { width: 32, oid: '2b656e' },
  X448: { width: 56, oid: '2b656f' },
  Ed25519: { width: 32, oid: '2b6570', ssh: 'ssh-ed25519' },
  'P-256': { width: 32, oid: '2a8648ce3d030107', ssh: 'ecdsa-sha2-nistp256', prime: P256_PRIME, slack: 3 },
  'P-384': { width: 48, oid: '2b81040022', ssh: 'ecdsa-sha2-nistp384', prime: P384_PRIME, slack: 3 },
  'P-521': { width: 66, oid: '2b81040023', ssh: 'ecdsa-sha2-nistp521', prime: P521_PRIME, slack: 6 },
  'E-521': { width: 66 },
};

export const CURVE_NAMES = /* @__PURE__ */ Object.keys(CURVES) as CurveName[];

export function curveWith(fact: keyof Facts, value: string): CurveName | undefined {
  return CURVE_NAMES.find((curve) => CURVES[curve][fact] === value);
}

export function isNist(curve: CurveName): boolean {
  return 'prime' in CURVES[curve];
}

/** A big-endian value with its leading zeros put back. One that is empty or too long stays so, to be refused. */
export function padNumber(value: Uint8Array, curve: CurveName): Uint8Array {
  const { width } = CURVES[curve];
  if (!isNist(curve) || value.length === 0 || value.length >= width) return value;
  const padded = new Uint8Array(width);
  padded.set(value, width - value.length);
  return padded;
}

export function isKeyLength(length: number, { curve, type }: KeyHint): boolean {
  const { width, slack = 0 } = CURVES[curve];
  if (isNist(curve) && type === 'public') return length === 1 + width || length === 1 + 2 * width;
  return length >= width - slack && length <= width;
}

export function wrongLength(argument: string, length: number, { curve, type }: KeyHint): CurvelaneError {
  const { width, slack } = CURVES[curve];
  const nist = (): string =>
    type === 'secret' ? `${width - Number(slack)} to ${width}` : `${1 + 2 * width} or ${1 + width}`;
  return new CurvelaneError(
    'INVALID_LENGTH',
    `${argument} gives ${length} bytes for the ${curve} ${type} key, which must have ${slack ? nist() : width}: ` +
      'check the curve and the type, and that the key is whole',
  );
}
