// Settles which format an input is in, and hands it to that format's reader.

import { assertAttached, isBytes, viewOf } from '../internal/bytes.ts';
import { fromCharCodes } from '../internal/codec.ts';
import { wrongType } from '../internal/errors.ts';
import { findAgeKeys } from './age.ts';
import { notBare, readBareBytes, readBareDigits } from './bare.ts';
import { isMostlyText, readBinary } from './binary.ts';
import { attempt, badFormat, checkSize } from './faults.ts';
import { isJwkText, readJwk, readJwkText, takeJwk } from './jwk.ts';
import { takePem } from './pem.ts';
import { readSetting } from './setting.ts';
import { findQuotedSshKeys, takeSshBlocks, takeSshLine } from './ssh-text.ts';
import { contains, liveWords, plainText, replaceEach, undoEscapes } from './text.ts';
import type { Finding, KeyHint } from './types.ts';

/** 32 bytes in base64. */
const SHORTEST_KEY_TEXT = 43;

/** Text formats that are only named: a phrase that gives one away, what it is, and what to do. */
const FOREIGN = [
  ['PuTTY-User-Key', 'a PuTTY key', 'convert it with `puttygen file -O private-openssh -o out`'],
  ['untrusted comment:', 'a minisign or signify key', 'decode its second line. A public key is the last 32 bytes'],
  ['ed25519v1-secret', "Tor's expanded Ed25519 key", 'it has no seed, so make a new key'],
  ['pub:\n??:??:', "OpenSSL's description of a key", 'write it again without -noout'],
] as const;

/** Every key in the input. */
export function recognise(input: unknown, hint: KeyHint): Finding[] {
  const type = Object.prototype.toString.call(input);
  if (typeof input === 'string') return readText(checkSize(input), hint);
  if (isBytes(input)) return readBytes(checkSize(viewOf(input, 'input')), hint);
  if (type === '[object Object]') return readJwk(input as object, hint.kid);
  if (type !== '[object ArrayBuffer]') {
    throw wrongType('input', 'a string, a Uint8Array or a JWK (export a CryptoKey or KeyObject first)', input);
  }
  assertAttached(input as ArrayBuffer, 'input');
  return recognise(new Uint8Array(input as ArrayBuffer), hint);
}

function readBytes(bytes: Uint8Array, hint: KeyHint): Finding[] {
  if (hint.kid !== undefined) return readText(fromCharCodes(bytes), hint);
  const found = readBareBytes(bytes, hint) ?? readFile(bytes, hint, false);
  if (found) return found;
  throw notBare(bytes.length, hint);
}

/** Undefined if the bytes are neither a known format nor text. */
function readFile(bytes: Uint8Array, hint: KeyHint, isUnwrapped: boolean): Finding[] | undefined {
  const found = readBinary(bytes, hint.curve);
  return found ?? (isMostlyText(bytes) ? readText(fromCharCodes(bytes), hint, isUnwrapped) : undefined);
}

/** `isUnwrapped` says that the text was itself in base64, which is undone only once. */
function readText(source: string, hint: KeyHint, isUnwrapped = false): Finding[] {
  // Zero bytes stand between the letters of UTF-16.
  const whole = replaceEach(source, '\0');
  if (isJwkText(whole)) return readJwkText(whole, hint.kid);

  // Each reader takes all of its format out of the text, so that no later one looks into its comments or members.
  const found: Finding[] = [];
  const lines = takeSshBlocks(plainText(whole), found).split('\n').filter(Boolean);
  const live = lines.map((line) => takeSshLine(liveWords(line), found).join(' ')).join('\n');
  const rest = takePem(undoEscapes(takeJwk(live, hint.kid, found)), hint.curve, found);
  const keys = [...found, ...findAgeKeys(rest), ...findQuotedSshKeys(rest)];

  const readValue = (text: string): Finding[] =>
    readSetting(text, hint).flatMap((value) =>
      readBareDigits(value, (bytes) => !isUnwrapped && readFile(bytes, hint, true)),
    );
  if (keys.length > 0) {
    // What would be read as a key if it stood alone is a second key.
    const others = [rest, ...rest.split('\n')].filter(({ length }) => length >= SHORTEST_KEY_TEXT);
    return [...keys, ...others.flatMap((text) => attempt(() => readValue(text)))];
  }

  for (const [phrase, name, remedy] of FOREIGN) if (contains(rest, phrase)) throw badFormat(`is ${name}`, remedy);
  if (rest.trim() !== '') return readValue(rest);
  throw badFormat(lines.join('').trim() ? 'holds only comments' : 'is empty', "check the key's file or variable");
}
