import { keyExchange } from '../exchange.ts';
import { type ExchangeExports, NOT_CANONICAL, OFF_CURVE, SMALL_ORDER } from '../jobs.ts';
import { type Backend, Runner } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

export function e521On(backends: readonly Backend<ExchangeExports>[]): KeyExchange {
  return keyExchange(
    {
      name: 'E-521',
      lengths: { secretKey: 66, publicKey: 66, sharedSecret: 66 },
      pointFaults: {
        [SMALL_ORDER]: 'it has small order, so the shared secret would be a public constant',
        [OFF_CURVE]: 'it is not on the curve',
        [NOT_CANONICAL]: 'its y is not below 2^521 - 1, or its sign bit is set with x = 0',
      },
      secretFault: 'it clamps to the order of the group',
      scalarFault: 'it must be below 2^521, little-endian',
    },
    new Runner(backends),
  );
}
