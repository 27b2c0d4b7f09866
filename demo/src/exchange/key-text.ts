// Keys to and from the text of a field.
import { CurvelaneError } from 'curvelane';
import { exportKey, type ImportedKey, importKey, type Key } from 'curvelane/keys';
import { toHex } from '../lib/format.ts';
import { messageOf } from '../lib/serve.ts';

export type Format = 'hex' | 'pem' | 'jwk';
type KeyType = 'secret' | 'public';

export interface Attempt<Value> {
  value?: Value;
  error?: string;
}

/** The secret key if there is one, and otherwise the public key. */
export function write(key: Key, format: Format): string {
  if (format === 'hex' || key.curve === 'E-521') return toHex(key.secretKey ?? key.publicKey);
  if (format === 'jwk') return JSON.stringify(exportKey(key, 'jwk'));
  return exportKey(key, key.secretKey ? 'pkcs8-pem' : 'spki-pem').trim();
}

export function read(text: string, curve: Key['curve'], type: KeyType): Attempt<ImportedKey> {
  try {
    return { value: importKey(text, { curve, type }) };
  } catch (error) {
    return { error: otherKeyIn(text, curve, type) ?? complaintAbout(text, `${curve} ${type} key`, error) };
  }
}

/** If the text is a good key of another kind, which. */
function otherKeyIn(text: string, wantedCurve: string, wantedType: KeyType): string | undefined {
  try {
    const { curve, secretKey } = importKey(text);
    return `this is a ${secretKey ? 'secret' : 'public'} key of ${curve}, and the field takes a ${wantedType} key of ${wantedCurve}`;
  } catch {
    return undefined;
  }
}

/** The library advises a programmer, on hints and files. A visitor needs only the cause. */
export function complaintAbout(text: string, wanted: string, error: unknown): string {
  const message = messageOf(error);
  if (!(error instanceof CurvelaneError) || error.code === 'UNSUPPORTED_RUNTIME') return message;
  if (text.trim() === '') return 'paste a key here, or generate one';
  if (error.code === 'INVALID_SECRET_KEY') return `this is no valid ${wanted}: it is out of range`;
  if (error.code === 'INVALID_PUBLIC_KEY') {
    return `this key is refused: it ${message.includes('small order') ? 'has small order' : 'is not on the curve'}`;
  }
  if (/encrypted/i.test(message)) return 'this key is encrypted, and the page has no passphrase for it';
  if (/^\s*([\da-f]{2})+\s*$/i.test(text)) return `these ${text.trim().length / 2} bytes are no ${wanted}`;
  return `this is no ${wanted} in PEM, JWK, hex or base64`;
}
