/** The key exchange of docs/e521.md. */
import { STATUS_NOT_CANONICAL, STATUS_OFF_CURVE, STATUS_SMALL_ORDER } from '../../generated/constants.gen.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { PLAIN_KEYS } from '../keys.ts';
import type { BoundCurve } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

export function edwardsEcdh({ name, bits, runner }: BoundCurve<ExchangeExports>): KeyExchange {
  const length = Math.ceil(bits / 8);
  return keyExchange(
    {
      ...PLAIN_KEYS,
      name,
      curve: name,
      lengths: { secretKey: length, publicKey: length, sharedSecret: length },
      pointFaults: {
        [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be a public constant',
        [STATUS_OFF_CURVE]: 'it is not on the curve',
        [STATUS_NOT_CANONICAL]: 'its y is not below the prime, or its sign bit is set with x = 0',
      },
      secretFault: 'it clamps to the order of the group',
      scalarFault: `it must be below 2^${bits}, little-endian`,
    },
    runner,
  );
}
