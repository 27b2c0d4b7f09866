// What the formats need to know of each curve. Its arithmetic comes from the caller, so no binary is imported here.

import * as p256 from '../generated/domains/p256.gen.ts';
import * as p384 from '../generated/domains/p384.gen.ts';
import * as p521 from '../generated/domains/p521.gen.ts';
import { concat } from '../internal/codec.ts';
import type { CurveName } from './types.ts';

interface Facts {
  /** Bytes in a secret key or a coordinate. */
  width: number;
  /** The content of its identifier, in hex. It is empty for a curve that has none, as is the next. */
  oid: string;
  /** Its key type in OpenSSH. */
  ssh: string;
  /** Its numbers in COSE: of the curve, and of its signatures. */
  cose: readonly [crv?: number, alg?: number];
  /** In hex. Only the curves of SEC 1 have one: their secrets are big-endian numbers, and their points have a prefix. */
  domain: Readonly<Record<'PRIME' | 'A' | 'B' | 'ORDER' | 'BASE_X' | 'BASE_Y', string>> | undefined;
}

export const CURVES: Readonly<Record<CurveName, Facts>> = {
  X25519: { width: 32, oid: '2b656e', ssh: '', cose: [4], domain: undefined },
  X448: { width: 56, oid: '2b656f', ssh: '', cose: [5], domain: undefined },
  Ed25519: { width: 32, oid: '2b6570', ssh: 'ssh-ed25519', cose: [6, -8], domain: undefined },
  'P-256': { width: 32, oid: '2a8648ce3d030107', ssh: 'ecdsa-sha2-nistp256', cose: [1, -7], domain: p256 },
  'P-384': { width: 48, oid: '2b81040022', ssh: 'ecdsa-sha2-nistp384', cose: [2, -35], domain: p384 },
  'P-521': { width: 66, oid: '2b81040023', ssh: 'ecdsa-sha2-nistp521', cose: [3, -36], domain: p521 },
  'E-521': { width: 66, oid: '', ssh: '', cose: [], domain: undefined },
};

export const CURVE_NAMES = /* @__PURE__ */ Object.keys(CURVES) as CurveName[];

/** The curve that has identifiers, and passes the test. */
export function curveWhere(test: (facts: Facts) => boolean): CurveName | undefined {
  return CURVE_NAMES.find((curve) => CURVES[curve].oid && test(CURVES[curve]));
}

export const isSec1 = (curve: CurveName): boolean => CURVES[curve].domain !== undefined;

/**
 * A big-endian number at the curve's width: with its leading zeros put back, or without the zero that a signed number
 * has in front. One that is empty or too large stays so, to be refused.
 */
export function atFullWidth(value: Uint8Array, curve: CurveName): Uint8Array {
  const missing = CURVES[curve].width - value.length;
  if (!isSec1(curve) || value.length === 0) return value;
  if (missing === -1 && value[0] === 0) return value.subarray(1);
  return missing > 0 ? concat([new Uint8Array(missing), value]) : value;
}

/** The lengths that a public key may have. */
export function pointLengths(curve: CurveName): number[] {
  const { width } = CURVES[curve];
  return isSec1(curve) ? [1 + 2 * width, 1 + width] : [width];
}
