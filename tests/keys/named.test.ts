// A bare key with its name beside it.

import { describe, expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { seededBytes, toHex } from '../support/bytes.ts';
import { base64, base64url, publicHalf, publicHint, refusal, SAMPLES, secretHint, X } from './samples.ts';

const other = base64(seededBytes('other')(32));

/** NAME and VALUE stand for themselves. */
const SYNTAXES = [
  'NAME=VALUE',
  'PORT=1\r\nNAME=VALUE\r\nEMPTY=\r\n',
  'export NAME="VALUE" # since May\n',
  "set -x NAME 'VALUE'; run",
  'set NAME=VALUE',
  '$env:NAME = "VALUE"',
  'ENV NAME VALUE',
  'tool --NAME=VALUE --verbose',
  '[section]\nNAME = VALUE ; old\nPort = 1',
  'NAME: VALUE\nport: 1',
  'NAME: >-\n  VALUE\nport: 1',
  '- name: NAME\n  value: "VALUE"',
  '{"id":1,"NAME":"VALUE","port":1}',
  "{ NAME: 'VALUE' }",
  "'NAME' => 'VALUE',",
  'const NAME = `VALUE`;',
  'NAME = bytes.fromhex("VALUE")',
  '<NAME>VALUE</NAME>',
  '<add key="NAME" value="VALUE" />',
  '<key>NAME</key>\n<string>VALUE</string>',
  'NAME,VALUE,2026',
  'NAME\tVALUE',
  '# NAME\nVALUE\n',
  'cat > NAME <<EOF\nVALUE\nEOF\n',
  'MY_APPLICATION_IN_PRODUCTION_AND_ELSEWHERE_NAME=VALUE',
];

describe.each(SAMPLES)('$key.curve', ({ key }) => {
  test.each(SYNTAXES)('%j', (syntax) => {
    const fill = (name, value) => syntax.replaceAll('NAME', name).replace('VALUE', value);
    for (const encode of [base64, base64url, toHex]) {
      for (const name of ['PrivateKey', 'alice']) {
        expect(importKey(fill(name, encode(key.secretKey)), secretHint(key))).toStrictEqual(key);
      }
      const file = Buffer.from(fill('PUBLIC_KEY', encode(key.publicKey)));
      expect(importKey(file, publicHint(key))).toStrictEqual(publicHalf(key));
      expect(refusal(() => importKey(file, secretHint(key))).message).toMatch(/names no secret key/);
      expect(refusal(() => importKey(file)).message).toMatch(/hint/);
    }
  });

  test('over several lines, with separators, or in a URL', () => {
    const hex = toHex(key.secretKey);
    const texts = [
      `key: |\n  ${hex.replace(/.{60}/g, '$&\n  ')}\nport: 1`,
      `key = ${base64(key.secretKey).replace(/.{80}/, '$&\\\n')}`,
      `key: ${hex.replace(/..(?!$)/g, '$&:')}`,
      `const uint8_t key[] = {${hex.replace(/../g, '0x$&, ')}};`,
      `key: <Buffer ${hex.replace(/..(?!$)/g, '$& ')}>`,
      `app://add?privatekey=${encodeURIComponent(base64(key.secretKey))}&port=1`,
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
    expect(importKey(`SALT=${other}\nPRIVATE_KEY=${secret}`, secretHint(X.key))).toStrictEqual(X.key);
  });

  test.each([
    ['two peers', `${configuration}[Peer]\nPublicKey = ${other}`, publicHint, /several keys/],
    ['names that do not say', `JWT_SECRET=${other}\nWG_KEY=${secret}`, secretHint, /several keys/],
    ['a secret for a public key', `PrivateKey = ${secret}`, publicHint, /names no public key/],
    ['a preshared key', `PresharedKey = ${other}`, secretHint, /names no secret key/],
    ['a fingerprint', `256 SHA256:${other.slice(0, -1)} alice (ED25519)`, publicHint, /names no public key/],
    ['a token', `eyJhbGciOiJIUzI1NiJ9.e30.${base64url(X.key.secretKey)}`, secretHint, /is not PEM/],
    ['a cut key beside another value', `PrivateKey = ${secret.slice(0, 40)}\nSALT=${other}`, secretHint, /30 bytes/],
  ])('%s', (_, text, hintOf, cause) => expect(refusal(() => importKey(text, hintOf(X.key))).message).toMatch(cause));
});
