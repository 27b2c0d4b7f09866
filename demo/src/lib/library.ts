import * as curvelane from 'curvelane';
import type { CurveName, SchemeName } from './curves.ts';

const named = (name: string): unknown => Object.values(curvelane).find((each) => each.name === name);

export const exchangeOn = (curve: CurveName): curvelane.KeyExchange => named(curve) as curvelane.KeyExchange;

export function signaturesOf(scheme: SchemeName): curvelane.SignatureScheme {
  return scheme === 'BIP 340' ? curvelane.schnorr : (named(scheme) as curvelane.SignatureScheme);
}
