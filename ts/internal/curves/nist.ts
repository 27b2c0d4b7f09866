/** ECDH on the NIST curves. */
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { READ_PUBLIC_KEY } from '../keys.ts';
import { type Backend, Runner } from '../runner.ts';
import type { NistKeyExchange } from '../types.ts';
import { sec1Keys } from './sec1.ts';

type Backends = readonly Backend<ExchangeExports>[];

function ecdh(bits: number, backends: Backends): NistKeyExchange {
  const keys = sec1Keys(bits);
  const lengths = { ...keys.lengths, sharedSecret: keys.lengths.secretKey };
  const exchange: NistKeyExchange = keyExchange(
    { ...keys, scalarFault: undefined, name: keys.curve, lengths },
    new Runner(backends),
    {
      [READ_PUBLIC_KEY]: (point: Uint8Array) =>
        exchange.scalarMult(new Uint8Array(lengths.secretKey).fill(1, -1), point),
    },
  );
  return exchange;
}

export const p256On = (backends: Backends): NistKeyExchange => ecdh(256, backends);
export const p384On = (backends: Backends): NistKeyExchange => ecdh(384, backends);
export const p521On = (backends: Backends): NistKeyExchange => ecdh(521, backends);
