// importKey and exportKey over any implementations of the curves. Nothing below this file imports a binary.

import { assertBytes, type Bytes, viewOf } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { checkKey } from './check.ts';
import { writePkcs8, writeSec1, writeSpki } from './containers.ts';
import { CURVE_NAMES, CURVES, isNist } from './curves.ts';
import { badFormat } from './faults.ts';
import { writeJwk } from './jwk.ts';
import { writePem } from './pem.ts';
import { recognise } from './recognise.ts';
import { writeSshPublic } from './ssh.ts';
import type { Claim, CurveName, Implementation, ImportedKey, Jwk, Key, KeyFunctions, KeyHint } from './types.ts';

const FORMATS = [
  'pkcs8',
  'sec1',
  'spki',
  'pkcs8-pem',
  'sec1-pem',
  'spki-pem',
  'jwk',
  'public-jwk',
  'openssh-public',
] as const;
type Format = (typeof FORMATS)[number];

/** `importKey` and `exportKey` for these curves alone. Others are refused by name, and stay out of the bundle. */
export function keysFor(...curves: Implementation[]): KeyFunctions {
  if (curves.length === 0) throw new CurvelaneError('INVALID_PARAMETER', 'keysFor must have a curve');
  const names = curves.map((curve) => {
    if (typeof curve?.getPublicKey !== 'function' || !curve.name)
      throw wrongType('curve', "one from 'curvelane'", curve);
    return oneOf(CURVE_NAMES, curve.name.replace('ECDSA ', ''), 'curve.name');
  });

  function implementationOf(curve: CurveName, argument: string): Implementation {
    const implementation = curves[names.indexOf(curve)];
    if (implementation) return implementation;
    throw new CurvelaneError(
      'INVALID_KEY_FORMAT',
      `${argument} is a key for another curve, ${curve}: use ${names.join(' or ')}, or pass it to keysFor`,
    );
  }

  function importKey(input: unknown, hintArgument?: unknown): ImportedKey {
    const hint = readHint(hintArgument);
    const claim = recognise(input, hint);
    const implementation = implementationOf(claim.curve, 'input');
    if (hint && hint.curve !== claim.curve) {
      throw badFormat(`is a key for ${claim.curve}, but the hint says ${hint.curve}`, 'check which key was passed');
    }
    if (hint?.type === 'secret' && !claim.secretKey) {
      throw badFormat('is a public key, but the hint says secret', 'check which key was passed');
    }
    const key = checkKey(claim, implementation, 'input');
    return hint?.type === 'public' ? { curve: key.curve, publicKey: key.publicKey } : key;
  }

  function exportKey(key: unknown, formatArgument: unknown): Bytes | string | Jwk {
    const claim = readKey(key);
    const format = oneOf(FORMATS, formatArgument, 'format');
    return write(checkKey(claim, implementationOf(claim.curve, 'key'), 'key'), format);
  }

  return { importKey, exportKey: exportKey as KeyFunctions['exportKey'] };
}

function write(key: Key, format: Format): Bytes | string | Jwk {
  const { curve, publicKey, secretKey } = key;
  const armour = (label: string, der: Bytes): Bytes | string => (format.endsWith('-pem') ? writePem(label, der) : der);
  if (!CURVES[curve].oid) throw cannotExport(format, `${curve} has no registered identifiers, only bare forms`);
  if (format === 'jwk') return writeJwk(key);
  if (format === 'public-jwk') return writeJwk({ curve, publicKey });
  if (format.startsWith('spki')) return armour('PUBLIC KEY', writeSpki(key));
  if (format === 'openssh-public') {
    if (!CURVES[curve].ssh) throw cannotExport(format, `OpenSSH does not cover ${curve}. Use 'spki'`);
    return writeSshPublic(key);
  }

  if (!secretKey) throw cannotExport(format, "it has no secretKey. Use 'spki'");
  if (format.startsWith('pkcs8')) return armour('PRIVATE KEY', writePkcs8({ curve, publicKey, secretKey }));
  if (!isNist(curve)) throw cannotExport(format, `SEC 1 does not cover ${curve}. Use 'pkcs8'`);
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
  return { curve: oneOf(CURVE_NAMES, curve, 'hint.curve'), type: oneOf(['secret', 'public'], type, 'hint.type') };
}

function readKey(key: unknown): Claim {
  if (typeof key !== 'object' || key === null) throw wrongType('key', 'like { curve, publicKey, secretKey }', key);
  const { curve, publicKey, secretKey } = key as Partial<Key>;
  assertBytes(publicKey, 'key.publicKey');
  if (secretKey !== undefined) assertBytes(secretKey, 'key.secretKey');
  return {
    curve: oneOf(CURVE_NAMES, curve, 'key.curve'),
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
