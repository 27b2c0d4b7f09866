// OpenSSH: the public key of RFC 5656, section 3.1 and RFC 8709, its certificates, and the private key of PROTOCOL.key.

import { concat, fromCharCodes, toBase64 } from '../internal/codec.ts';
import { numberOf } from './ber.ts';
import { joinClaims } from './claims.ts';
import { CURVES, curveWith, isNist, padNumber } from './curves.ts';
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
  const curve = curveWith('ssh', type);
  if (!curve) throw unsupported('algorithm', OTHER_TYPES.find(([opening]) => type.startsWith(opening))?.[1]);
  // A certificate has a nonce before its key.
  if (afterCertificate === '') next();
  if (isNist(curve) && fromCharCodes(next()) !== identifierOf(type)) throw malformed('it names two curves');
  return { curve, publicKeys: [next()] };
}

export function isSshPublic(bytes: Uint8Array): boolean {
  const head = fromCharCodes(bytes.subarray(0, 10));
  return head.startsWith('\0\0\0') && ['ssh-', 'ecdsa-', 'sk-'].some((opening) => head.startsWith(opening, 4));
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
  // An Ed25519 seed has the public key behind it. A scalar is a signed number, so it may have a zero in front.
  const secretKey = isNist(curve) ? padNumber(secret.subarray(-width), curve) : secret.subarray(0, width);
  if (!isNist(curve)) publicKeys.push(secret.subarray(width));
  return joinClaims({ curve, secretKey, publicKeys }, outer);
}

/** A line for authorized_keys, without a comment. The curve has a type in OpenSSH. */
export function writeSshPublic({ curve, publicKey }: Key): string {
  const type = CURVES[curve].ssh as string;
  const names = isNist(curve) ? [type, identifierOf(type)] : [type];
  const fields = [...names.map((name) => Array.from(name, (letter) => letter.charCodeAt(0))), publicKey];
  return `${type} ${toBase64(concat(fields.flatMap((field) => [[0, 0, 0, field.length], field])))}\n`;
}
