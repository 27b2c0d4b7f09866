import { STATUS_BAD_PREFIX, STATUS_NOT_CANONICAL, STATUS_OFF_CURVE } from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { wrongType } from '../errors.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { type Backend, Runner } from '../runner.ts';
import type { P521KeyExchange } from '../types.ts';

const COMPRESSED_LENGTH = 67;
const SECRET_FAULT = 'it must be at least 1 and below the order of the group, big-endian';

/** SEC 1's short form of an uncompressed point: the parity of y in the prefix, then x. */
export function compress(point: Uint8Array): Bytes {
  const compressed = new Uint8Array(point.subarray(0, COMPRESSED_LENGTH));
  compressed[0] = 2 | (point[point.length - 1] & 1);
  return compressed;
}

function wantsCompressed(options: unknown): boolean {
  // `keys.map(p521.getPublicKey)` passes an index here.
  if (options === undefined || typeof options === 'number') return false;
  if (typeof options !== 'object' || options === null) throw wrongType('options', 'like { compressed: true }', options);
  const { compressed = false } = options as { compressed?: unknown };
  if (typeof compressed !== 'boolean') throw wrongType('options.compressed', 'a boolean', compressed);
  return compressed;
}

export function p521On(backends: readonly Backend<ExchangeExports>[]): P521KeyExchange {
  const exchange = keyExchange(
    {
      name: 'P-521',
      lengths: { secretKey: 66, publicKey: 133, sharedSecret: 66 },
      compressedLength: COMPRESSED_LENGTH,
      pointFaults: {
        [STATUS_OFF_CURVE]: 'it is not on the curve',
        [STATUS_NOT_CANONICAL]: 'a coordinate is not below 2^521 - 1',
        [STATUS_BAD_PREFIX]: 'its prefix must be 04 for 133 bytes, and 02 or 03 for 67',
      },
      secretFault: SECRET_FAULT,
      secretRemedy: (length) =>
        length < 66 ? "Node drops leading zeros; importKey from 'curvelane/keys' pads them back" : undefined,
      firstByteMask: 1,
    },
    new Runner(backends),
  );

  function getPublicKey(secretKey: Uint8Array, options?: { compressed?: boolean }): Bytes {
    const compressed = wantsCompressed(options);
    const point = exchange.getPublicKey(secretKey);
    return compressed ? compress(point) : point;
  }

  // Copying descriptors keeps `backend` a lazy getter.
  const members = Object.getOwnPropertyDescriptors(exchange);
  members.getPublicKey = { value: getPublicKey, enumerable: true };
  return Object.freeze(Object.defineProperties({}, members)) as P521KeyExchange;
}
