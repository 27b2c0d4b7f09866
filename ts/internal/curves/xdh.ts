/** The key exchanges of RFC 7748. */
import { STATUS_SMALL_ORDER } from '../../generated/constants.gen.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { PLAIN_KEYS } from '../keys.ts';
import { type Backend, Runner } from '../runner.ts';
import type { KeyExchange } from '../types.ts';

type Backends = readonly Backend<ExchangeExports>[];

function xdh(name: string, length: number, backends: Backends, secretFault?: string): KeyExchange {
  return keyExchange(
    {
      ...PLAIN_KEYS,
      name,
      curve: name,
      secretFault,
      scalarFault: undefined,
      lengths: { secretKey: length, publicKey: length, sharedSecret: length },
      pointFaults: { [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be all zero' },
    },
    new Runner(backends),
  );
}

export const x25519On = (backends: Backends): KeyExchange => xdh('X25519', 32, backends);
export const x448On = (backends: Backends): KeyExchange =>
  xdh('X448', 56, backends, 'it clamps to the order of the group');
