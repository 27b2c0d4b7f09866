import { STATUS_SMALL_ORDER } from '../../generated/constants.gen.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { type Backend, Runner } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

export function x25519On(backends: readonly Backend<ExchangeExports>[]): KeyExchange {
  return keyExchange(
    {
      name: 'X25519',
      lengths: { secretKey: 32, publicKey: 32, sharedSecret: 32 },
      pointFaults: { [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be all zero' },
    },
    new Runner(backends),
  );
}
