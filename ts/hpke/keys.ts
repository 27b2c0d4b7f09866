// Keys in the shape of a CryptoKey, which is how both HPKE libraries pass them round.

import type { Bytes } from '../internal/bytes.ts';
import { CurvelaneError, wrongType } from '../internal/errors.ts';
import { ownMembers } from '../internal/options.ts';
import type { KeyPair } from '../internal/types.ts';
import { readJwk } from '../keys/jwk.ts';
import { readPublicKey, readSecretKey, type Suite } from './dhkem.ts';

/** It has a `CryptoKey`'s members, and serves only the KEMs of 'curvelane/hpke'. */
export interface KemKey {
  readonly algorithm: { name: string };
  readonly extractable: boolean;
  readonly type: 'public' | 'private' | 'secret';
  readonly usages: ('encrypt' | 'decrypt' | 'sign' | 'verify' | 'deriveKey' | 'deriveBits' | 'wrapKey' | 'unwrapKey')[];
}

export interface KemKeyPair {
  publicKey: KemKey;
  privateKey: KemKey;
}

// A registered symbol is the same in every copy of this module. It holds a function, so that no log shows a secret.
const CONTENTS = 'curvelane.hpke';

/** A copy of a key's members would be stored without the key. As a member, this stops `structuredClone` too. */
function toJSON(): never {
  throw new TypeError('an HPKE key cannot be stored as it is: serialise it with its KEM');
}

function keyOf({ curve }: Suite, type: KemKey['type'], contents: Partial<KeyPair>, extractable: boolean): KemKey {
  const usages: KemKey['usages'] = type === 'private' ? ['deriveBits'] : [];
  const key = { algorithm: Object.freeze({ name: curve.name }), extractable, type, usages, toJSON };
  return Object.freeze(Object.defineProperty(key, Symbol.for(CONTENTS), { value: () => contents }));
}

export const wrapPublic = (suite: Suite, publicKey: Bytes): KemKey => keyOf(suite, 'public', { publicKey }, true);

export function wrapPair(suite: Suite, pair: KeyPair, extractable = true): KemKeyPair {
  return { publicKey: wrapPublic(suite, pair.publicKey), privateKey: keyOf(suite, 'private', pair, extractable) };
}

function unwrap({ curve }: Suite, key: unknown, type: KemKey['type'], name: string): KeyPair {
  const contents = Object(key)[Symbol.for(CONTENTS)];
  if (!contents)
    throw wrongType(name, "a key from a KEM of 'curvelane/hpke' (serialise any other, and import it)", key);
  if ((key as KemKey).type === type && (key as KemKey).algorithm.name === curve.name) return contents();
  throw new CurvelaneError(
    'INVALID_PARAMETER',
    `${name} must be a ${type} key for ${curve.name}: check which was passed`,
  );
}

/** The key's own array, not a copy. */
export function unwrapPublic(suite: Suite, key: unknown, name: string): Bytes {
  return unwrap(suite, key, 'public', name).publicKey;
}

/** Takes a private key or a pair. The arrays are the key's own. */
export function unwrapPrivate(suite: Suite, key: unknown, name: string): KeyPair {
  return unwrap(suite, ownMembers(Object(key)).privateKey ?? key, 'private', name);
}

export function exportSecret(suite: Suite, key: KemKey): Bytes {
  const { secretKey } = unwrap(suite, key, 'private', 'key');
  if (key.extractable) return secretKey.slice();
  throw new CurvelaneError('INVALID_PARAMETER', 'key is not extractable: ask for that when it is made');
}

export function importJwk(suite: Suite, jwk: unknown, isPublic: boolean): KemKey {
  const { name } = suite.curve;
  const refuse = (fault: string): Error =>
    new CurvelaneError('INVALID_KEY_FORMAT', `key ${fault}: pass a ${isPublic ? 'public' : 'private'} JWK for ${name}`);
  const [{ curve, secretKey, publicKeys }] = readJwk(Object(jwk), undefined);
  if (curve !== name) throw refuse(`is for ${curve}`);
  if (isPublic && secretKey) throw refuse('holds a secret');
  if (isPublic) return wrapPublic(suite, readPublicKey(suite, publicKeys[0], 'key'));
  if (!secretKey) throw refuse('has no "d"');
  const pair = readSecretKey(suite, secretKey);
  if (publicKeys.some((stated) => stated.join() !== pair.publicKey.join()))
    throw refuse('has halves that do not match');
  return wrapPair(suite, pair).privateKey;
}
