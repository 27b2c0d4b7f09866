/** ECDH on the NIST curves. */
import type { Bytes } from '../bytes.ts';
import { wrongType } from '../errors.ts';
import { keyExchange } from '../exchange.ts';
import type { ExchangeExports } from '../jobs.ts';
import { type Backend, Runner } from '../runner.ts';
import type { NistKeyExchange } from '../types.ts';
import { compress, sec1Keys } from './sec1.ts';

type Backends = readonly Backend<ExchangeExports>[];

function wantsCompressed(options: unknown): boolean {
  // `keys.map(p521.getPublicKey)` passes an index here.
  if (options === undefined || typeof options === 'number') return false;
  if (typeof options !== 'object' || options === null) throw wrongType('options', 'like { compressed: true }', options);
  const { compressed = false } = options as { compressed?: unknown };
  if (typeof compressed !== 'boolean') throw wrongType('options.compressed', 'a boolean', compressed);
  return compressed;
}

function ecdh(bits: number, backends: Backends): NistKeyExchange {
  const keys = sec1Keys(bits);
  const lengths = { ...keys.lengths, sharedSecret: keys.lengths.secretKey };
  const exchange = keyExchange({ ...keys, lengths }, new Runner(backends));

  function getPublicKey(secretKey: Uint8Array, options?: { compressed?: boolean }): Bytes {
    const compressed = wantsCompressed(options);
    const point = exchange.getPublicKey(secretKey);
    return compressed ? compress(point) : point;
  }

  // Copying descriptors keeps `backend` a lazy getter.
  const members = Object.getOwnPropertyDescriptors(exchange);
  members.getPublicKey = { value: getPublicKey, enumerable: true };
  return Object.freeze(Object.defineProperties({}, members)) as NistKeyExchange;
}

export const p256On = (backends: Backends): NistKeyExchange => ecdh(256, backends);
export const p384On = (backends: Backends): NistKeyExchange => ecdh(384, backends);
export const p521On = (backends: Backends): NistKeyExchange => ecdh(521, backends);
