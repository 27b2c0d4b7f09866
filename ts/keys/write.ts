// The formats of exportKey.

import type { Bytes } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import type { CheckedKey } from './check.ts';
import { writePkcs8, writeSec1, writeSpki } from './containers.ts';
import { writeCose } from './cose.ts';
import { CURVES, isSec1 } from './curves.ts';
import { writeJwk } from './jwk.ts';
import { writePem } from './pem.ts';
import { writeSshPrivate, writeSshPublic } from './ssh.ts';
import type { Jwk } from './types.ts';

export const FORMATS = [
  ...['pkcs8', 'sec1', 'spki', 'pkcs8-pem', 'sec1-pem', 'spki-pem'],
  ...['jwk', 'public-jwk', 'cose', 'openssh', 'openssh-public'],
];

export function write(key: CheckedKey, format: string): Bytes | string | Jwk {
  const { curve, secretKey } = key;
  const armour = (label: string, der: Bytes): Bytes | string => (format.endsWith('-pem') ? writePem(label, der) : der);
  const refusal = (reason: string): Error =>
    new CurvelaneError('INVALID_KEY_FORMAT', `key cannot be written as '${format}': ${reason}`);

  if (!CURVES[curve].oid) throw refusal(`${curve} has no registered identifiers, only bare forms`);
  if (format.startsWith('openssh') && !CURVES[curve].ssh) throw refusal(`OpenSSH does not cover ${curve}. Use PEM`);
  if (format.endsWith('jwk')) return writeJwk(key, format === 'jwk' ? secretKey : undefined);
  if (format.startsWith('spki')) return armour('PUBLIC KEY', writeSpki(key));
  if (format === 'cose') return writeCose(key);
  if (format === 'openssh-public') return writeSshPublic(key);

  if (!secretKey) throw refusal("it has no secretKey. Use 'spki'");
  const pair = { ...key, secretKey };
  if (format === 'openssh') return writePem('OPENSSH PRIVATE KEY', writeSshPrivate(pair), 70);
  if (format.startsWith('pkcs8')) return armour('PRIVATE KEY', writePkcs8(pair));
  if (!isSec1(curve)) throw refusal(`SEC 1 does not cover ${curve}. Use 'pkcs8'`);
  return armour('EC PRIVATE KEY', writeSec1(pair));
}
