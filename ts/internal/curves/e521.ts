import { STATUS_NOT_CANONICAL, STATUS_OFF_CURVE, STATUS_SMALL_ORDER } from '../../generated/constants.gen.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { PLAIN_KEYS } from '../keys.ts';
import { type Backend, Runner } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

export function e521On(backends: readonly Backend<ExchangeExports>[]): KeyExchange {
  return keyExchange(
    {
      ...PLAIN_KEYS,
      name: 'E-521',
      curve: 'E-521',
      lengths: { secretKey: 66, publicKey: 66, sharedSecret: 66 },
      pointFaults: {
        [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be a public constant',
        [STATUS_OFF_CURVE]: 'it is not on the curve',
        [STATUS_NOT_CANONICAL]: 'its y is not below 2^521 - 1, or its sign bit is set with x = 0',
      },
      secretFault: 'it clamps to the order of the group',
      scalarFault: 'it must be below 2^521, little-endian',
    },
    new Runner(backends),
  );
}
