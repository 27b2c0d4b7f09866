/** ECDH with the keys of SEC 1. */
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import type { BoundCurve } from '../runner.ts';
import { publicKeyReader, type Sec1Exports, sec1Keys } from '../sec1.ts';
import type { NistKeyExchange } from '../types.ts';

export function ecdh(curve: BoundCurve<ExchangeExports & Sec1Exports>): NistKeyExchange {
  const keys = sec1Keys(curve);
  const lengths = { ...keys.lengths, sharedSecret: keys.lengths.secretKey };
  const rules = { ...keys, scalarFault: undefined, name: curve.name, lengths };
  return keyExchange(rules, curve.runner, publicKeyReader(curve));
}
