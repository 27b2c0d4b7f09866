/** The key exchanges of RFC 7748. */
import { STATUS_SMALL_ORDER } from '../../generated/constants.gen.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { PLAIN_KEYS } from '../keys.ts';
import type { BoundCurve } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

export function xdh({ name, bits, orderIsClamped, runner }: BoundCurve<ExchangeExports>): KeyExchange {
  const length = Math.ceil(bits / 8);
  return keyExchange(
    {
      ...PLAIN_KEYS,
      name,
      curve: name,
      secretFault: orderIsClamped ? 'it clamps to the order of the group' : undefined,
      scalarFault: undefined,
      lengths: { secretKey: length, publicKey: length, sharedSecret: length },
      pointFaults: { [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be all zero' },
    },
    runner,
  );
}
