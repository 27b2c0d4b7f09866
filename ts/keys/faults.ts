// The refusals that several formats share.

import { CurvelaneError } from '../internal/errors.ts';
import { CURVES, pointLengths } from './curves.ts';
import type { CurveName } from './types.ts';

const MAX_INPUT = 2 ** 20;

export function checkSize<Input extends { length: number }>(input: Input): Input {
  if (input.length <= MAX_INPUT) return input;
  throw new CurvelaneError('LIMIT_EXCEEDED', 'input is over 1 MiB: pass only the key');
}

/** What `read` finds, or nothing if it refuses. */
export function attempt<Found>(read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof CurvelaneError) return [];
    throw error;
  }
}

export function wrongLength(argument: string, length: number, curve: CurveName, type: 'secret' | 'public'): Error {
  const allowed = type === 'secret' ? CURVES[curve].width : pointLengths(curve).join(' or ');
  return new CurvelaneError(
    'INVALID_LENGTH',
    `${argument} gives ${length} bytes for the ${curve} ${type} key, which must have ${allowed} bytes: ` +
      'check the curve and the type, and that the key is whole, with any leading zeros',
  );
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

export function overrun(): CurvelaneError {
  return truncated('a value runs past the end of its data');
}

export function severalKeys(): CurvelaneError {
  return badFormat('holds several keys', 'pass only the one that is meant');
}

export function encrypted(command = 'openssl pkey -in file'): CurvelaneError {
  return badFormat('is an encrypted key', `decrypt it with \`${command}\``);
}

export function noKey(contents: string): CurvelaneError {
  return badFormat(`holds ${contents} but no key`, "pass the key's file");
}

export function unsupported(kind: 'curve' | 'algorithm', name = 'one whose identifier is not known'): CurvelaneError {
  return badFormat(`is a key for another ${kind}, ${name}`, 'use a supported curve');
}

/**
 * The name, if it is one of those in `known`, which has a space between each two. In a damaged file any name may hold
 * digits of the key, so a message quotes no other.
 */
export function knownName(name: unknown, known: string): string {
  return known.split(' ').find((candidate) => candidate === name) ?? 'one whose name is not known';
}

export function pkcs7(option = ''): CurvelaneError {
  return badFormat('is PKCS #7', `extract its certificates with \`openssl pkcs7 -in file${option} -print_certs\``);
}

export function openPgp(): CurvelaneError {
  return badFormat('is OpenPGP', "export a public signing key with `gpg --export-ssh-key 'fingerprint!'`");
}
