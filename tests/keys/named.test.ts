// A bare key with its name beside it.

import { describe, expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { seededBytes, toHex } from '../support/bytes.ts';
import { base64, base64url, publicHalf, publicHint, refusal, SAMPLES, secretHint, X } from './samples.ts';

const other = base64(seededBytes('other')(32));

/** NAME and VALUE stand for themselves. */
const SYNTAXES = [
  'NAME=VALUE',
  '# ours\r\n// since May\r\n; and June\r\nNAME=VALUE\r\n',
  'export NAME="VALUE" # since May\n',
  "set NAME='VALUE'",
  'NAME = VALUE ; old',
  '---\nNAME: VALUE',
  '# ключ сервера, не менять\nNAME=VALUE',
  'NAME: >-\n  VALUE\n',
  'the NAME: "VALUE"',
  '"NAME=VALUE"',
];

const ELSEWHERE = [
  'PORT=1\nNAME=VALUE',
  '- name: NAME\n  value: "VALUE"',
  '{"id":1,"NAME":"VALUE"}',
  'NAME = bytes.fromhex("VALUE")',
  '<NAME>VALUE</NAME>',
  'NAME,VALUE,2026',
  'cat > NAME <<EOF\nVALUE\nEOF\n',
];

describe.each(SAMPLES)('$key.curve', ({ key }) => {
  test.each(SYNTAXES)('%j', (syntax) => {
    const fill = (name, value) => syntax.replaceAll('NAME', name).replace('VALUE', value);
    for (const encode of [base64, toHex]) {
      for (const name of ['PrivateKey', 'alice']) {
        expect(importKey(fill(name, encode(key.secretKey)), secretHint(key))).toStrictEqual(key);
      }
      const file = Buffer.from(fill('PUBLIC_KEY', encode(key.publicKey)));
      expect(importKey(file, publicHint(key))).toStrictEqual(publicHalf(key));
      expect(refusal(() => importKey(file, secretHint(key))).message).toMatch(/names no secret key/);
      expect(refusal(() => importKey(file)).message).toMatch(/hint/);
    }
  });

  test.each(ELSEWHERE)('is not picked out of %j', (syntax) => {
    for (const encode of [base64, toHex]) {
      const text = syntax.replace('VALUE', encode(key.secretKey));
      expect(refusal(() => importKey(text, secretHint(key))).message).toMatch(/value alone/);
    }
  });

  test('over several lines, or with separators', () => {
    const hex = toHex(key.secretKey);
    const texts = [
      `key: |\n  ${hex.replace(/.{60}/g, '$&\n  ')}`,
      `key = ${base64(key.secretKey).replace(/.{80}/, '$&\\\n')}`,
      `key: ${hex.replace(/..(?!$)/g, '$&:')}`,
      `key = ${hex.replace(/../g, '0x$&, ')}`,
      `MY_APPLICATION_IN_PRODUCTION_AND_ELSEWHERE_KEY=${hex}`,
      `${base64(key.secretKey)} # alice`,
    ];
    for (const text of texts) expect(importKey(text, secretHint(key)), text).toStrictEqual(key);
  });
});

describe('among other values', () => {
  const [secret, published] = [X.key.secretKey, X.key.publicKey].map(base64);
  const configuration = `[Interface]\nPrivateKey = ${secret}\n\n[Peer]\nPresharedKey = ${other}\nPublicKey = ${published}\n`;

  test('the hint says which is meant', () => {
    expect(importKey(configuration, secretHint(X.key))).toStrictEqual(X.key);
    expect(importKey(configuration, publicHint(X.key))).toStrictEqual(publicHalf(X.key));
    expect(importKey(configuration, { type: 'secret' })).toStrictEqual(X.key);
  });

  test.each([
    ['two peers', `${configuration}[Peer]\nPublicKey = ${other}`, publicHint, /several keys/],
    ['names that do not say', `JWT_SECRET=${other}\nWG_KEY=${secret}`, secretHint, /value alone/],
    ['another curve', configuration, () => secretHint(SAMPLES[2].key), /X25519, but the hint says Ed25519/],
    ['two keys on a line', `${other} ${secret}`, secretHint, /value alone/],
    ['a secret for a public key', `PrivateKey = ${secret}`, publicHint, /names no public key/],
    ['a preshared key', `PresharedKey = ${other}`, secretHint, /names no secret key/],
    ['a fingerprint', `256 SHA256:${other.slice(0, -1)} alice (ED25519)`, publicHint, /value alone/],
    ['a token', `eyJhbGciOiJIUzI1NiJ9.e30.${base64url(X.key.secretKey)}`, secretHint, /is not PEM/],
    ['a cut key beside another value', `PrivateKey = ${secret.slice(0, 40)}\nSALT=${other}`, secretHint, /value alone/],
  ])('%s', (_, text, hintOf, cause) => expect(refusal(() => importKey(text, hintOf(X.key))).message).toMatch(cause));
});
