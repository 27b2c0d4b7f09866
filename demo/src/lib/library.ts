import * as curvelane from 'curvelane';
import { type CurveName, SIGNATURES } from './curves.ts';

const named = (name: string): unknown => Object.values(curvelane).find((each) => each.name === name);

export const exchangeOn = (curve: CurveName): curvelane.KeyExchange => named(curve) as curvelane.KeyExchange;

export function signaturesOn(curve: CurveName): curvelane.SignatureScheme {
  const name = SIGNATURES[curve];
  if (!name) throw new Error(`There are no signatures on ${curve} here. Choose another curve.`);
  return named(name) as curvelane.SignatureScheme;
}
