// COSE_Key (RFC 9052, section 7; RFC 9053, section 7), as passkeys have it: one CBOR map (RFC 8949).

import type { Bytes } from '../internal/bytes.ts';
import { concat, fromCharCodes } from '../internal/codec.ts';
import { numberOf } from './ber.ts';
import { CURVES, curveWhere, isSec1 } from './curves.ts';
import { malformed, overrun, unsupported } from './faults.ts';
import type { Claim, Key } from './types.ts';

const [UNSIGNED, NEGATIVE, BYTES, TEXT, ARRAY, MAP, SIMPLE] = [0, 1, 2, 3, 4, 5, 7];
const [FALSE, TRUE, ONE_MORE_BYTE] = [20, 21, 24];
const [KTY, ALG, CRV, X, Y, D] = [1, 3, -1, -2, -3, -4];
const [OKP, EC2, RSA] = [1, 2, 3];
const OTHER_CURVES: ReadonlyMap<unknown, string> = new Map([[7, 'Ed448']]);

/** Far above the dozen members of a key, and the ten operations that one of them may list. */
const MAX_ITEMS = 64;

/** A small map that opens with one of a key's labels and a small value. No text has such bytes. */
export function looksLikeCose([head, label, value]: Uint8Array): boolean {
  const isSmall =
    label === KTY ? value < 8 : (label === ALG || label === 0x20) && (value < 9 || value >> 5 === NEGATIVE);
  return head >= 0xa2 && head < 0xb8 && isSmall && !(label === 0x20 && value >= 9);
}

/** Lengths are definite, and nothing follows the map. A list is read past. */
function readMap(bytes: Uint8Array): Map<unknown, unknown> {
  let [at, items] = [0, 0];
  function take(length: number): Uint8Array {
    at += length;
    if (at > bytes.length) throw overrun();
    return bytes.subarray(at - length, at);
  }

  function readItem(): unknown {
    const [head] = take(1);
    const [type, short] = [head >> 5, head & 31];
    if (++items > MAX_ITEMS || short > ONE_MORE_BYTE + 3) throw malformed('its CBOR is too intricate to be a key');
    const argument = short < ONE_MORE_BYTE ? short : numberOf(take(2 ** (short - ONE_MORE_BYTE)));
    if (type === UNSIGNED || type === NEGATIVE) return type === UNSIGNED ? argument : -1 - argument;
    if (type === BYTES || type === TEXT) return type === BYTES ? take(argument) : fromCharCodes(take(argument));
    if (type === SIMPLE && (short === FALSE || short === TRUE)) return short === TRUE;
    if (type !== ARRAY) throw malformed('its CBOR holds a type that no key has');
    for (let i = 0; i < argument; i++) readItem();
    return null;
  }

  const count = take(1)[0] & 31;
  const members = new Map(Array.from({ length: count }, () => [readItem(), readItem()]));
  if (members.size < count) throw malformed('its COSE key has a member twice');
  if (at < bytes.length) throw malformed('it has data after its COSE key');
  return members;
}

export function readCose(bytes: Uint8Array): Claim {
  const members = readMap(bytes);
  const [kty, crv, y] = [KTY, CRV, Y].map((label) => members.get(label));
  if (kty !== OKP && kty !== EC2) throw unsupported('algorithm', kty === RSA ? 'RSA' : undefined);
  const curve = curveWhere(({ cose }) => cose[0] === crv);
  if (!curve) throw unsupported('curve', OTHER_CURVES.get(crv));
  if ((kty === EC2) !== isSec1(curve)) throw malformed(`its COSE key type does not fit ${curve}`);

  const { width } = CURVES[curve];
  function part(label: number): Uint8Array {
    const value = members.get(label);
    if (value instanceof Uint8Array && value.length === width) return value;
    throw malformed(`each part of a COSE key for ${curve} must have ${width} bytes`);
  }
  const secretKey = members.has(D) ? part(D) : undefined;
  if (secretKey && !members.has(X)) return { curve, secretKey, publicKeys: [] };
  if (kty === OKP) return { curve, secretKey, publicKeys: [part(X)] };
  // A boolean is the sign of y.
  const point = typeof y === 'boolean' ? [[2 + Number(y)], part(X)] : [[4], part(X), part(Y)];
  return { curve, secretKey, publicKeys: [concat(point)] };
}

function writeItem(item: number | Uint8Array): ArrayLike<number> {
  const head = (type: number, argument: number): number[] =>
    argument < ONE_MORE_BYTE ? [(type << 5) | argument] : [(type << 5) | ONE_MORE_BYTE, argument];
  if (typeof item !== 'number') return concat([head(BYTES, item.length), item]);
  return item < 0 ? head(NEGATIVE, -1 - item) : head(UNSIGNED, item);
}

/** The public half, in CTAP's canonical order. A curve that has signatures gets their `alg`, which WebAuthn requires. */
export function writeCose({ curve, publicKey }: Key): Bytes {
  const { width, cose } = CURVES[curve];
  const [crv = 0, alg] = cose;
  const point = isSec1(curve)
    ? [X, publicKey.subarray(1, 1 + width), Y, publicKey.subarray(1 + width)]
    : [X, publicKey];
  const items = [KTY, isSec1(curve) ? EC2 : OKP, ...(alg ? [ALG, alg] : []), CRV, crv, ...point];
  return concat([[(MAP << 5) | (items.length / 2)], ...items.map(writeItem)]);
}
