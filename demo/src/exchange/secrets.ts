import { type CurveName, WIDTHS } from '../lib/curves.ts';

/** A new secret key. The page makes it, so that it is kept whatever becomes of the worker. */
export function randomSecret(curve: CurveName): number[] {
  const secret = [...crypto.getRandomValues(new Uint8Array(WIDTHS[curve]))];
  // 66 bytes hold seven bits more than P-521's order has.
  return curve === 'P-521' ? secret.with(0, secret[0] & 1) : secret;
}
