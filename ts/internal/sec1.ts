/** The keys of SEC 1, which serve both ECDH and ECDSA. */
import { STATUS_BAD_PREFIX, STATUS_NOT_CANONICAL, STATUS_OFF_CURVE } from '../generated/constants.gen.ts';
import { type Bytes, lengthOf } from './bytes.ts';
import {
  badPublicKey,
  checkPublicKey,
  type KeyRules,
  PLAIN_KEYS,
  READ_PUBLIC_KEY,
  type ReadsPublicKeys,
} from './keys.ts';
import { flag, readOptions } from './options.ts';
import type { BoundCurve, ModuleExports } from './runner.ts';

/** See wasm/sec1_keys.h. */
export interface Sec1Exports extends ModuleExports {
  expand_key(length: number): number;
  secret_from_seed(): void;
}

export function sec1Keys({ name, bits }: BoundCurve<Sec1Exports>): KeyRules {
  const width = Math.ceil(bits / 8);
  const [short, long] = [1 + width, 1 + 2 * width];
  return {
    ...PLAIN_KEYS,
    curve: name,
    lengths: { secretKey: width, publicKey: long },
    compressedLength: short,
    pointFaults: {
      [STATUS_OFF_CURVE]: 'it is not on the curve',
      [STATUS_NOT_CANONICAL]: 'a coordinate is not below the prime',
      [STATUS_BAD_PREFIX]: `its prefix must be 04 for ${long} bytes, and 02 or 03 for ${short}`,
    },
    secretFault: 'it must be at least 1 and below the order of the group, big-endian',
    remedy: (type, length) =>
      type === 'secret'
        ? length < width && "Node drops leading zeros; importKey from 'curvelane/keys' pads them back"
        : length === long - 1 && 'If it is x and y, put the byte 04 before them',
    pointForm: (options) => (flag(readOptions(options, ['compressed']), 'compressed') ? compress : (point) => point),
    firstByteMask: 0xff >> (8 * width - bits),
  };
}

export function publicKeyReader(curve: BoundCurve<Sec1Exports>): ReadsPublicKeys {
  const rules = sec1Keys(curve);
  return {
    [READ_PUBLIC_KEY](key, name) {
      checkPublicKey(rules, key, name);
      const outcome = curve.runner.run(({ exports, buffer }) => {
        buffer.set(key);
        return exports.expand_key(lengthOf(key)) || buffer.slice(0, rules.lengths.publicKey);
      });
      if (typeof outcome === 'number') throw badPublicKey(rules, name, outcome);
      return outcome;
    },
  };
}

/** SEC 1's short form of an uncompressed point: the parity of y in the prefix, then x. It wipes the long form. */
export function compress(point: Uint8Array): Bytes {
  const compressed = new Uint8Array(point.subarray(0, (point.length + 1) / 2));
  compressed[0] = 2 | (point[point.length - 1] & 1);
  point.fill(0);
  return compressed;
}
