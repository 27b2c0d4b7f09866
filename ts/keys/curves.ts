// What the formats need to know of each curve. Its arithmetic comes from the caller, so no binary is imported here.

import { type CurveName, KEY_FACTS } from '../generated/keys.gen.ts';
import { concat } from '../internal/codec.ts';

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

export const CURVES: Readonly<Record<CurveName, Facts>> = KEY_FACTS;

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
