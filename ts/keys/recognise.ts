// Decides which format an input is in, and hands it to that format's reader.

import { assertAttached, isBytes, viewOf } from '../internal/bytes.ts';
import { wrongType } from '../internal/errors.ts';
import { isAgeKey, readAgeKey } from './age.ts';
import { readBare } from './bare.ts';
import { readBinary } from './binary.ts';
import { soleClaim } from './claims.ts';
import { CURVES } from './curves.ts';
import { decodeDigits, explainDigits, notBare } from './digits.ts';
import { plainText } from './escapes.ts';
import { badFormat, checkSize, severalKeys } from './faults.ts';
import { readJwk, readJwkText } from './jwk.ts';
import { findBlocks, isKeyBlock, readPem } from './pem.ts';
import { isSshPublic } from './ssh.ts';
import { contains, decodeText, findShapes, isText, shapeOf } from './text.ts';
import type { Claim, KeyHint } from './types.ts';
import { findValues, roleOf, type Value } from './values.ts';

export function recognise(input: unknown, hint?: KeyHint): Claim {
  if (typeof input === 'string') return readText(input, hint);
  if (isBytes(input)) return readBytes(viewOf(input, 'input'), hint);
  const type = Object.prototype.toString.call(input);
  if (type === '[object ArrayBuffer]') {
    assertAttached(input as ArrayBuffer, 'input');
    return readBytes(new Uint8Array(input as ArrayBuffer), hint);
  }
  if (type === '[object Object]') return readJwk(input as Record<string, unknown>);
  throw wrongType('input', 'a string, a Uint8Array or a JWK (export a CryptoKey or KeyObject first)', input);
}

function readBytes(bytes: Uint8Array, hint?: KeyHint): Claim {
  checkSize(bytes);
  const claim = readBare(bytes, hint) ?? readBinary(bytes, hint?.curve);
  if (claim) return claim;
  const text = decodeText(bytes);
  if (isText(text) || text.includes('-----')) return readText(text, hint);
  throw notBare(bytes, hint);
}

function readText(source: string, hint?: KeyHint): Claim {
  checkSize(source);
  const text = plainText(source);
  const claim = readFormat(source, text, hint) ?? readDigits(text, hint);
  if (claim) return claim;
  const values = findValues(text);
  throw values.length === 1 ? explainValue(values[0], hint) : explainDigits(text, hint);
}

/** Text that says what it is. */
function readFormat(source: string, text: string, hint?: KeyHint): Claim | undefined {
  const blocks = findBlocks(text);
  const jwk = !blocks.some(isKeyBlock) && readJwkText(source, text);
  if (jwk) return jwk;
  if (blocks.length > 0) return readPem(blocks, hint?.curve);

  if (contains(text, 'PuTTY-User'))
    throw badFormat('is a PuTTY key', 'convert it with `puttygen file -O private-openssh -o out`');
  if (contains(text, 'pub:\n') && text.includes('Key:')) {
    throw badFormat("is OpenSSL's description of a key", 'write it again without -noout');
  }
  const ageKeys = findShapes(text, /A{50,}/g).filter(({ found }) => isAgeKey(found));
  return ageKeys.length > 0 ? soleClaim(ageKeys, ({ found }) => readAgeKey(found)) : undefined;
}

/** Hex or base64, alone or among other text. */
function readDigits(text: string, hint?: KeyHint): Claim | undefined {
  const readWhole = (): Claim | undefined => {
    const bytes = decodeDigits(text, hint);
    return readEncoded(bytes, hint) ?? (bytes && readBare(bytes, hint));
  };
  // A name is valid base64 too, so a text that opens with a short word is taken whole only in the last resort.
  const opensWithDigits = /^[\s"]*A{38}/.test(shapeOf(text));
  return (opensWithDigits ? readWhole() : undefined) ?? readValues(findValues(text), hint) ?? readWhole();
}

/** DER without its PEM lines, OpenSSH's public key, or a whole file, as Kubernetes keeps one. */
function readEncoded(bytes: Uint8Array | undefined, hint?: KeyHint): Claim | undefined {
  if (!bytes || (readBare(bytes, hint) && !isSshPublic(bytes))) return undefined;
  const claim = readBinary(bytes, hint?.curve);
  const source = claim ? '' : decodeText(bytes);
  if (claim || !isText(source)) return claim;
  const text = plainText(source);
  return readFormat(source, text, hint) ?? readValues(findValues(text), hint);
}

function readValues(values: Value[], hint?: KeyHint): Claim | undefined {
  const described: Claim[] = [];
  for (const { readings } of values) {
    const claim = readEncoded(decodeDigits(readings[0], hint), hint);
    if (claim && described.push(claim) > 2) break;
  }
  if (described.length > 0) return soleClaim(described, (claim) => claim);
  if (!hint || values.length === 0) return undefined;

  const possible = values.filter((value) => (roleOf(value) ?? hint.type) === hint.type);
  if (possible.length === 0) throw badFormat(`names no ${hint.type} key, only something else`, 'check the hint');
  const named = possible.filter(({ name }) => /priv|pub/.test(name));
  const [claim, another] = (named.length > 0 ? named : possible).flatMap((value) => readBareValue(value, hint) ?? []);
  if (another) throw severalKeys();
  if (!claim && named.length > 0) throw explainValue(named[0], hint);
  return claim;
}

function readBareValue({ readings, name }: Value, hint: KeyHint): Claim | undefined {
  // What lacks leading zeros may as well be the longer part of a mistyped key, unless it is called a key.
  const mayBeShort = /key|priv|secret/.test(name);
  const claims = readings.map((digits) => {
    const bytes = decodeDigits(digits, mayBeShort ? hint : { ...hint, type: 'public' });
    return bytes && (mayBeShort || bytes.length >= CURVES[hint.curve].width) ? readBare(bytes, hint) : undefined;
  });
  return claims.find(Boolean);
}

function explainValue({ readings }: Value, hint?: KeyHint): Error {
  return explainDigits(readings.find((digits) => decodeDigits(digits, hint)) ?? readings[0], hint);
}
