// importKey and exportKey over any implementations of the curves. Nothing below this file imports a binary.

import { type Bytes, isBytes, viewOf } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { CURVE_LABEL, keyOf } from '../internal/keys.ts';
import { membersOf, ownMembers, readOptions } from '../internal/options.ts';
import { checkCertificates, checkKey, soleClaim } from './check.ts';
import { CURVE_NAMES } from './curves.ts';
import { badFormat } from './faults.ts';
import { recognise } from './recognise.ts';
import type { Claim, CurveName, Implementation, ImportedKey, Jwk, Key, KeyFunctions, KeyHint } from './types.ts';
import { FORMATS, write } from './write.ts';

/** `importKey` and `exportKey` for these curves alone. Others are refused by name, and stay out of the bundle. */
export function keysFor(...curves: Implementation[]): KeyFunctions {
  if (curves.length === 0) throw new CurvelaneError('INVALID_PARAMETER', 'keysFor must have a curve');
  const names = curves.map((curve) => {
    if (typeof curve?.getPublicKey !== 'function' || !curve.name)
      throw wrongType('curve', "one from 'curvelane'", curve);
    // These two borrow another scheme's keys, and leave it the checks.
    const owner = { 'Schnorr secp256k1': 'secp256k1', Ed25519ph: 'ed25519' }[curve.name];
    if (typeof owner === 'string') throw new CurvelaneError('INVALID_PARAMETER', `for ${curve.name}, pass ${owner}`);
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
    if (hint.curve && isBytes(input)) keyOf(hint.curve, hint.type === 'secret' ? 'SECRET' : 'PUBLIC', input, 'input');
    const found = recognise(input, hint);
    const claim = soleClaim(found);
    const implementation = implementationOf(claim.curve, 'input');
    if (hint.curve && hint.curve !== claim.curve) {
      throw badFormat(`is a key for ${claim.curve}, but the hint says ${hint.curve}`, 'check which key was passed');
    }
    if (hint.type === 'secret' && !claim.secretKey) {
      throw badFormat('is a public key, but the hint says secret', 'check which key was passed');
    }

    const key = checkKey(claim, implementation, 'input');
    checkCertificates(found, key);
    const { curve, publicKey, secretKey } = key;
    const labelled = (bytes: Bytes): Bytes => Object.defineProperty(bytes, CURVE_LABEL, ownMembers({ value: curve }));
    const secretHalf = secretKey && hint.type !== 'public' && { secretKey: labelled(secretKey) };
    return { curve, publicKey: labelled(publicKey), ...secretHalf };
  }

  function exportKey(key: unknown, formatArgument: unknown, options?: unknown): Bytes | string | Jwk {
    // Whoever passes a passphrase must not get a file in the clear.
    readOptions(options, []);
    const claim = readKey(key);
    const format = oneOf(FORMATS, formatArgument, 'format');
    return write(checkKey(claim, implementationOf(claim.curve, 'key'), 'key'), format);
  }

  return { importKey, exportKey: exportKey as KeyFunctions['exportKey'] };
}

function readHint(given: unknown): KeyHint {
  const hint = readOptions(given, ['curve', 'type', 'encoding', 'kid'], 'hint');
  const choices = { curve: CURVE_NAMES, type: ['secret', 'public'], encoding: ['hex', 'base64', 'base58'] };
  for (const [name, known] of Object.entries(choices)) {
    if (hint[name] !== undefined) oneOf(known, hint[name], `hint.${name}`);
  }
  if (hint.kid !== undefined && typeof hint.kid !== 'string') throw wrongType('hint.kid', 'a string', hint.kid);
  return hint;
}

function readKey(key: unknown): Claim {
  if (typeof key !== 'object' || key === null) throw wrongType('key', 'like { curve, publicKey, secretKey }', key);
  const { curve: name, publicKey, secretKey } = membersOf(key as Key, 'curve', 'publicKey', 'secretKey');
  const curve = oneOf(CURVE_NAMES, name, 'key.curve');
  const half = (type: 'SECRET' | 'PUBLIC', bytes: unknown, argument: string): Uint8Array =>
    viewOf(keyOf(curve, type, bytes, argument), argument);
  return {
    curve,
    publicKeys: [half('PUBLIC', publicKey, 'key.publicKey')],
    secretKey: secretKey === undefined ? undefined : half('SECRET', secretKey, 'key.secretKey'),
  };
}

function oneOf<Choice extends string>(choices: readonly Choice[], value: unknown, name: string): Choice {
  const expected = `one of '${choices.join("', '")}'`;
  if (typeof value !== 'string') throw wrongType(name, expected, value);
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) throw new CurvelaneError('INVALID_PARAMETER', `${name} is unknown: it must be ${expected}`);
  return choice;
}
