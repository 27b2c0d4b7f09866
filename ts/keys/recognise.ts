// Decides which format an input is in, and hands it to that format's reader.

import { assertAttached, isBytes, viewOf } from '../internal/bytes.ts';
import { fromBase64, fromHex } from '../internal/codec.ts';
import { wrongType } from '../internal/errors.ts';
import { looksLikeBer, readContainer } from './containers.ts';
import { badFormat, checkSize, knownName, truncated } from './faults.ts';
import { readJwk, readJwkText } from './jwk.ts';
import { findBlocks, isKeyBlock, readPem } from './pem.ts';
import { decodeText, dropDebris, isBlank, isQuote, isText, mapText, unescapeText } from './text.ts';
import type { Claim, KeyHint } from './types.ts';
import { isBareLength, wrongLength } from './widths.ts';

const COLON = 0x3a;
const SSH_ALGORITHMS = 'ssh-ed25519 ssh-rsa ssh-dss ecdsa-sha2-nistp256 ecdsa-sha2-nistp384 ecdsa-sha2-nistp521';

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
  if (hint && isBareLength(bytes.length, hint)) return bare(bytes, hint);
  if (looksLikeBer(bytes)) return readContainer(bytes, hint?.curve);
  const text = decodeText(bytes);
  if (isText(text) || text.includes('-----')) return readText(text, hint);
  throw hint ? wrongLength('input', bytes.length, hint) : needsHint();
}

function readText(source: string, hint?: KeyHint): Claim {
  checkSize(source);
  const text = dropDebris(source);
  return readStructuredText(text, hint) ?? readDigits(text, hint);
}

function readStructuredText(text: string, hint?: KeyHint): Claim | undefined {
  const blocks = findBlocks(text);
  if (text.includes('{') && !blocks.some(isKeyBlock)) return readJwkText(text);
  return blocks.length > 0 ? readPem(blocks, hint?.curve) : undefined;
}

/** Hex or base64: of a bare key, of DER without its PEM lines, or of a whole key file, as Kubernetes keeps one. */
function readDigits(text: string, hint?: KeyHint): Claim {
  const digits = mapText(unescapeText(text), (code) => (isBlank(code) || isQuote(code) ? undefined : code));
  if (digits === '') throw badFormat('is empty', 'check that the file or variable holding the key is set');
  const bytes = decodeDigits(digits, hint);
  if (!bytes) throw unrecognised(text, digits);

  if (hint && isBareLength(bytes.length, hint)) return bare(bytes, hint);
  if (looksLikeBer(bytes)) return readContainer(bytes, hint?.curve);
  const inner = decodeText(bytes);
  const claim = isText(inner) ? readStructuredText(inner, hint) : undefined;
  if (claim) return claim;
  throw hint ? wrongLength('input', bytes.length, hint) : needsHint();
}

function decodeDigits(digits: string, hint?: KeyHint): Uint8Array | undefined {
  const hex = mapText(digits, (code) => (code === COLON ? undefined : code));
  const number = hex.startsWith('0x') || hex.startsWith('0X') ? hex.slice(2) : hex;
  const isOdd = number.length % 2 === 1;
  const fromHexDigits = fromHex(isOdd ? `0${number}` : number);
  if (!fromHexDigits) return fromBase64(digits);

  // Hex is also valid base64, so hex that was cut could pass for a key. The base64 of a real key is all hex digits
  // only if the key is a small number, and then it opens with a run of A, which is zero.
  if (hint && digits.startsWith('AAAAAAAA') && isBareLength((6 * digits.length) >> 3, hint)) return fromBase64(digits);
  // A big-endian number may be printed without its leading zero digit.
  if (isOdd && !(hint?.curve === 'P-521' && hint.type === 'secret')) throw truncated('its count of hex digits is odd');
  return fromHexDigits;
}

function bare(bytes: Uint8Array, { curve, type }: KeyHint): Claim {
  return type === 'secret' ? { curve, secretKey: bytes, publicKeys: [] } : { curve, publicKeys: [bytes] };
}

function needsHint(): Error {
  return badFormat(
    'is not PEM, DER or JWK',
    "if it is a bare key, say which with a hint such as { curve: 'X25519', type: 'secret' }",
  );
}

function unrecognised(text: string, digits: string): Error {
  if (digits.startsWith('ssh-') || digits.startsWith('ecdsa-sha2-')) {
    const algorithm = knownName(text.trimStart().split(' ', 1)[0], SSH_ALGORITHMS);
    return badFormat(`is an OpenSSH key (${algorithm})`, 'if it is P-521, convert it with `ssh-keygen -e -m PKCS8`');
  }
  if (digits.includes('pub:') || digits.includes('priv:')) {
    return badFormat("is OpenSSL's description of a key, without the key's PEM block", 'write it again without -noout');
  }
  if (text.includes('BEGIN')) return truncated('its BEGIN line is not whole, with five hyphens on each side');
  return badFormat('is not PEM, DER, JWK, hex or base64', "pass the contents of one key's file, not its name");
}
