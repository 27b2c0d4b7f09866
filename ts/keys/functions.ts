// importKey and exportKey over any implementation of the curves. Nothing below this file imports a binary.

import { assertBytes, type Bytes, viewOf } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import type { KeyExchange } from '../internal/types.ts';
import { checkKey } from './check.ts';
import { writePkcs8, writeSec1, writeSpki } from './containers.ts';
import { badFormat } from './faults.ts';
import { writeJwk } from './jwk.ts';
import { writePem } from './pem.ts';
import { recognise } from './recognise.ts';
import type { Claim, ImportedKey, Jwk, Key, KeyFunctions, KeyHint } from './types.ts';

export type { ImportedKey, Jwk, Key, KeyHint } from './types.ts';

const CURVES = ['X25519', 'P-521', 'E-521'] as const;
const FORMATS = ['pkcs8', 'sec1', 'spki', 'pkcs8-pem', 'sec1-pem', 'spki-pem', 'jwk', 'public-jwk'] as const;
type Format = (typeof FORMATS)[number];

export function keyFunctions({ x25519, p521, e521 }: Record<'x25519' | 'p521' | 'e521', KeyExchange>): KeyFunctions {
  const exchanges = { X25519: x25519, 'P-521': p521, 'E-521': e521 };

  function importKey(input: unknown, hintArgument?: unknown): ImportedKey {
    const hint = readHint(hintArgument);
    const claim = recognise(input, hint);
    if (hint && hint.curve !== claim.curve) {
      throw badFormat(`is a key for ${claim.curve}, but the hint says ${hint.curve}`, 'check which key was passed');
    }
    if (hint?.type === 'secret' && !claim.secretKey) {
      throw badFormat('is a public key, but the hint asks for a secret one', 'pass the private key');
    }
    const key = checkKey(claim, exchanges[claim.curve], 'input');
    return hint?.type === 'public' ? { curve: key.curve, publicKey: key.publicKey } : key;
  }

  function exportKey(key: unknown, formatArgument: unknown): Bytes | string | Jwk {
    const claim = readKey(key);
    const format = oneOf(FORMATS, formatArgument, 'format');
    if (claim.curve === 'E-521') {
      throw cannotExport(format, 'E-521 has no registered identifiers, so it has bare forms only. Store its bytes');
    }
    return write(checkKey(claim, exchanges[claim.curve], 'key'), format);
  }

  return { importKey, exportKey: exportKey as KeyFunctions['exportKey'] };
}

function write(key: Key, format: Format): Bytes | string | Jwk {
  const { curve, publicKey, secretKey } = key;
  const armour = (label: string, der: Bytes): Bytes | string => (format.endsWith('-pem') ? writePem(label, der) : der);
  if (format === 'jwk') return writeJwk(key);
  if (format === 'public-jwk') return writeJwk({ curve, publicKey });
  if (format.startsWith('spki')) return armour('PUBLIC KEY', writeSpki(key));

  if (!secretKey) throw cannotExport(format, "it has no secretKey. Use 'spki' or 'public-jwk' for a public key");
  if (format.startsWith('pkcs8')) return armour('PRIVATE KEY', writePkcs8({ curve, publicKey, secretKey }));
  if (curve !== 'P-521') throw cannotExport(format, `SEC 1 does not cover ${curve}. Use 'pkcs8'`);
  return armour('EC PRIVATE KEY', writeSec1({ curve, publicKey, secretKey }));
}

function cannotExport(format: Format, reason: string): CurvelaneError {
  return new CurvelaneError('INVALID_KEY_FORMAT', `key cannot be written as '${format}': ${reason}`);
}

function readHint(hint: unknown): KeyHint | undefined {
  // `files.map(importKey)` passes an index here.
  if (hint === undefined || typeof hint === 'number') return undefined;
  if (typeof hint !== 'object' || hint === null) throw wrongType('hint', 'like { curve, type }', hint);
  const { curve, type } = hint as Partial<KeyHint>;
  return { curve: oneOf(CURVES, curve, 'hint.curve'), type: oneOf(['secret', 'public'], type, 'hint.type') };
}

function readKey(key: unknown): Claim {
  if (typeof key !== 'object' || key === null) throw wrongType('key', 'like { curve, publicKey, secretKey }', key);
  const { curve, publicKey, secretKey } = key as Partial<Key>;
  assertBytes(publicKey, 'key.publicKey');
  if (secretKey !== undefined) assertBytes(secretKey, 'key.secretKey');
  return {
    curve: oneOf(CURVES, curve, 'key.curve'),
    secretKey: secretKey && viewOf(secretKey, 'key.secretKey'),
    publicKeys: [viewOf(publicKey, 'key.publicKey')],
  };
}

function oneOf<Choice extends string>(choices: readonly Choice[], value: unknown, name: string): Choice {
  const expected = `one of '${choices.join("', '")}'`;
  if (typeof value !== 'string') throw wrongType(name, expected, value);
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new CurvelaneError('INVALID_PARAMETER', `${name} is unknown: it must be ${expected}`);
  return choice;
}
