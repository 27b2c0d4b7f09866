// Keys to and from the text of a field.
import { exportKey, type ImportedKey, importKey, type Key } from 'curvelane/keys';
import { toHex } from '../lib/format.ts';
import { type Attempt, attempt } from './attempt.ts';

export type Format = 'hex' | 'pem' | 'jwk';
type KeyType = 'secret' | 'public';

/** The secret key if there is one, and otherwise the public key. */
export function write(key: Key, format: Format): string {
  if (format === 'hex') return toHex(key.secretKey ?? key.publicKey);
  if (format === 'jwk') return JSON.stringify(exportKey(key, 'jwk'));
  return exportKey(key, key.secretKey ? 'pkcs8-pem' : 'spki-pem').trim();
}

export function read(text: string, curve: Key['curve'], type: KeyType): Attempt<ImportedKey> {
  if (text.trim() === '') return { error: 'paste a key here' };
  const key = attempt(() => importKey(text, { curve, type }));
  return key.value ? key : { error: otherKeyIn(text, curve, type) ?? key.error };
}

/** If the text is a good key of another kind, which. */
function otherKeyIn(text: string, wantedCurve: string, wantedType: KeyType): string | undefined {
  const key = attempt(() => importKey(text)).value;
  if (!key) return undefined;
  return `this is a ${key.secretKey ? 'secret' : 'public'} key of ${key.curve}, and the field takes a ${wantedType} key of ${wantedCurve}`;
}
