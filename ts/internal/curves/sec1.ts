/** The keys of the NIST curves, which serve both ECDH and ECDSA. */
import { STATUS_BAD_PREFIX, STATUS_NOT_CANONICAL, STATUS_OFF_CURVE } from '../../generated/constants.gen.ts';
import type { Bytes } from '../bytes.ts';
import { type KeyRules, PLAIN_KEYS } from '../keys.ts';
import { flag, readOptions } from '../options.ts';

/** The rules for the curve of this many bits. */
export function sec1Keys(bits: number): KeyRules {
  const width = Math.ceil(bits / 8);
  const [short, long] = [1 + width, 1 + 2 * width];
  return {
    ...PLAIN_KEYS,
    curve: `P-${bits}`,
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

/** SEC 1's short form of an uncompressed point: the parity of y in the prefix, then x. It wipes the long form. */
export function compress(point: Uint8Array): Bytes {
  const compressed = new Uint8Array(point.subarray(0, (point.length + 1) / 2));
  compressed[0] = 2 | (point[point.length - 1] & 1);
  point.fill(0);
  return compressed;
}
