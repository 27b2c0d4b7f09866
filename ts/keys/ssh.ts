// OpenSSH: the public key of RFC 5656, section 3.1 and RFC 8709, its certificates, and the private key of PROTOCOL.key.

import type { Bytes } from '../internal/bytes.ts';
import { ascii, concat, fromCharCodes, toBase64 } from '../internal/codec.ts';
import { numberOf } from './ber.ts';
import { atFullWidth, CURVES, curveWhere, isSec1 } from './curves.ts';
import { encrypted, malformed, overrun, severalKeys, unsupported } from './faults.ts';
import type { Claim, Key } from './types.ts';

export const SSH_MAGIC = 'openssh-key-v1\0';
const CERTIFICATE = '-cert-v01@openssh.com';
const OTHER_TYPES = [
  ['ssh-rsa', 'RSA'],
  ['ssh-dss', 'DSA'],
  ['sk-', 'FIDO'],
];

/** Gives the next `length` bytes, or without a length the next string, which states its own. */
type Reader = (length?: number) => Uint8Array;

function readerOf(bytes: Uint8Array): Reader {
  let at = 0;
  return function next(length: number = numberOf(next(4))): Uint8Array {
    at += length;
    if (at > bytes.length) throw overrun();
    return bytes.subarray(at - length, at);
  };
}

/** 'nistp256' and so on. */
const identifierOf = (type: string): string => type.slice('ecdsa-sha2-'.length);

function readPublicFields(next: Reader): Claim {
  const [type, afterCertificate] = fromCharCodes(next()).split(CERTIFICATE);
  const curve = curveWhere(({ ssh }) => ssh !== '' && ssh === type);
  if (!curve) throw unsupported('algorithm', OTHER_TYPES.find(([opening]) => type.startsWith(opening))?.[1]);
  // A certificate has a nonce before its key.
  if (afterCertificate === '') next();
  if (isSec1(curve) && fromCharCodes(next()) !== identifierOf(type)) throw malformed('it names two curves');
  return { curve, secretKey: undefined, publicKeys: [next()] };
}

export function readSshPublic(bytes: Uint8Array): Claim {
  return readPublicFields(readerOf(bytes));
}

export function readSshPrivate(bytes: Uint8Array): Claim {
  const next = readerOf(bytes);
  next(SSH_MAGIC.length);
  const [cipher] = [next(), next(), next()];
  if (numberOf(next(4)) !== 1) throw severalKeys();
  const outer = readSshPublic(next());
  if (fromCharCodes(cipher) !== 'none') throw encrypted("ssh-keygen -p -N '' -f copy");

  const nextPrivate = readerOf(next());
  // Two equal numbers, which show only that decryption has worked.
  nextPrivate(8);
  const { curve, publicKeys } = readPublicFields(nextPrivate);
  const { width } = CURVES[curve];
  const secret = nextPrivate();
  if (curve !== outer.curve) throw malformed('it names two curves');
  if (isSec1(curve))
    return { curve, secretKey: atFullWidth(secret, curve), publicKeys: [...publicKeys, ...outer.publicKeys] };
  // An Ed25519 seed has the public key behind it.
  return {
    curve,
    secretKey: secret.subarray(0, width),
    publicKeys: [...publicKeys, ...outer.publicKeys, secret.subarray(width)],
  };
}

const uint32 = (value: number): number[] => [0, 0, value >> 8, value & 0xff];
const strings = (...fields: ArrayLike<number>[]): Bytes =>
  concat(fields.flatMap((field) => [uint32(field.length), field]));

/** The curve has a type in OpenSSH. */
function publicFields({ curve, publicKey }: Key): Bytes {
  const type = CURVES[curve].ssh;
  return strings(ascii(type), ...(isSec1(curve) ? [ascii(identifierOf(type))] : []), publicKey);
}

/** A line for authorized_keys, without a comment. */
export const writeSshPublic = (key: Key): string => `${CURVES[key.curve].ssh} ${toBase64(publicFields(key))}\n`;

/** Not encrypted, and without a comment. A scalar always has a zero in front, so that no length tells of its first bit. */
export function writeSshPrivate(key: Required<Key>): Bytes {
  const { curve, secretKey, publicKey } = key;
  const secret = concat(isSec1(curve) ? [[0], secretKey] : [secretKey, publicKey]);
  const content = concat([uint32(0), uint32(0), publicFields(key), strings(secret, [])]);
  const padding = Array.from({ length: -content.length & 7 }, (_, i) => i + 1);
  const header = [ascii(SSH_MAGIC), strings(ascii('none'), ascii('none'), []), uint32(1)];
  return concat([...header, strings(publicFields(key), concat([content, padding]))]);
}
