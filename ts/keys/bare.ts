// A key with no structure round it, which only a hint can explain.

import { concat } from '../internal/codec.ts';
import { CURVES, isKeyLength, isNist } from './curves.ts';
import { SHORTEST_KEY_TEXT } from './text.ts';
import type { Claim, KeyHint } from './types.ts';

const SIGNAL_TYPE = 5;

/** Undefined if the bytes have no length that such a key has, or are a file that happens to have one. */
export function readBare(bytes: Uint8Array, hint?: KeyHint): Claim | undefined {
  if (!hint) return undefined;
  const { curve, type } = hint;
  const { length } = bytes;
  const { width } = CURVES[curve];
  // No file is as short as 32 bytes, so a whole key of that length may hold anything.
  if ((length >= SHORTEST_KEY_TEXT || length < width) && (isPrintable(bytes) || isShortDer(bytes))) return undefined;

  if (type === 'secret') {
    if (isKeyLength(length, hint)) return { curve, secretKey: bytes, publicKeys: [] };
    // libsodium and NaCl append the public key.
    const isPair = curve === 'Ed25519' && length === 2 * width;
    return isPair ? { curve, secretKey: bytes.subarray(0, width), publicKeys: [bytes.subarray(width)] } : undefined;
  }
  if (isKeyLength(length, hint)) return { curve, publicKeys: [bytes] };
  if (isNist(curve) && length === 2 * width) return { curve, publicKeys: [concat([[4], bytes])] };
  const isSignal = curve === 'X25519' && length === 1 + width && bytes[0] === SIGNAL_TYPE;
  return isSignal ? { curve, publicKeys: [bytes.subarray(1)] } : undefined;
}

/**
 * ASCII, after room for a byte-order mark. Under one random key in 2^55 is. One byte over and over is no text, but a
 * key from somebody's test. There is no branch on a byte.
 */
function isPrintable(bytes: Uint8Array): boolean {
  let [strays, variety] = [0, 0];
  for (const byte of bytes.subarray(3)) {
    const isOutside = (first: number, last: number): number => (byte - first) | (last - byte);
    strays |= isOutside(0x20, 0x7e) & isOutside(0x09, 0x0d);
    variety |= byte ^ bytes[3];
  }
  return strays >= 0 && variety !== 0;
}

/** A SEQUENCE of just this length that opens with a version or an algorithm. One random key in 2^35 does. */
function isShortDer(bytes: Uint8Array): boolean {
  const [tag, length] = bytes;
  const content = bytes.subarray(2);
  const notVersion = (content[0] ^ 0x02) | (content[1] ^ 1) | (content[2] >> 1);
  const notAlgorithm = (content[0] ^ 0x30) | (content[1] >> 5) | (content[2] ^ 0x06);
  return ((tag ^ 0x30) | (length ^ content.length) | (notVersion * notAlgorithm)) === 0;
}
