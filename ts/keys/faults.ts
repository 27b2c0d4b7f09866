// The refusals that several formats share.

import { CurvelaneError } from '../internal/errors.ts';

const MAX_INPUT = 2 ** 20;

export function checkSize({ length }: string | Uint8Array): void {
  if (length <= MAX_INPUT) return;
  throw new CurvelaneError('LIMIT_EXCEEDED', 'input is over 1 MiB, far more than any key file: pass only the key');
}

/** `fault` continues a sentence that begins with "input". */
export function badFormat(fault: string, remedy: string): CurvelaneError {
  return new CurvelaneError('INVALID_KEY_FORMAT', `input ${fault}: ${remedy}`);
}

export function malformed(detail: string): CurvelaneError {
  return badFormat(`is malformed (${detail})`, 'copy or export the key again');
}

export function truncated(detail: string): CurvelaneError {
  return badFormat(`is truncated or damaged (${detail})`, 'copy the whole key again');
}

export function severalKeys(): CurvelaneError {
  return badFormat('holds several keys', 'split it and import one key at a time');
}

export function encrypted(): CurvelaneError {
  return badFormat('is an encrypted key', 'decrypt it first, with `openssl pkey -in encrypted.pem -out plain.pem`');
}

export function unsupported(kind: 'curve' | 'algorithm', name: string): CurvelaneError {
  return badFormat(`is a key for another ${kind}, ${name}`, 'use an X25519 or P-521 key');
}

export function onlyCertificate(): CurvelaneError {
  return badFormat(
    'holds a certificate or a request for one, but no key',
    'verify it, then extract its key with `openssl x509 -pubkey -noout` or `openssl req -pubkey -noout`',
  );
}

export function onlyParameters(): CurvelaneError {
  return badFormat('holds EC PARAMETERS but no key', 'make one with `openssl ecparam -name secp521r1 -genkey`');
}

/**
 * The name, if it is one of those in `known`, which has a space between each two. In a damaged file any name may hold
 * digits of the key, so a message quotes no other.
 */
export function knownName(name: unknown, known: string): string {
  return known.split(' ').find((candidate) => candidate === name) ?? 'one whose name is not known';
}
