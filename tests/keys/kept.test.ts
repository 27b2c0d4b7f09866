// A key as people really keep it reads the same as a clean one.

import { describe, expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { attempt, base64, P521_OID, pem, SAMPLES, secretHint } from './samples.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer);
const crlf = (text) => text.replaceAll('\n', '\r\n');

const entity = (letter) => `&#x${letter.charCodeAt(0).toString(16)};`;
const eachLine = (text, change) => text.trim().split('\n').map(change);

/** Escapes of other languages, and comments. Each gives a refusal, or where it changes nothing the key. */
const FOREIGN = {
  'in a URL': (text) => `https://example.test/?key=${encodeURIComponent(text)}&v=1`,
  'in a URL twice': (text) => encodeURIComponent(encodeURIComponent(text)),
  'in a form': (text) => `${new URLSearchParams({ key: crlf(text) })}`,
  'as a JSON string in a URL': (text) => encodeURIComponent(JSON.stringify(text)),
  'in XML': (text) => `<key>${text.replaceAll('"', '&quot;').replaceAll('\n', '&#13;&#10;')}</key>`,
  'in HTML, escaped twice': (text) => text.replace(/[^\w ]/g, entity).replaceAll('&', '&amp;'),
  'in CSV': (text) => `1,"${text.replaceAll('"', '""')}",x`,
  'with hex escapes': (text) => `$'${text.replaceAll('\n', '\\x0a')}'`,
  'with octal escapes': (text) => text.replaceAll('\n', '\\012'),
  'in a comment': (text) => text.replace(/^/gm, '// '),
  'with tags for line breaks': (text) => `<p>${text.replaceAll('\n', '<br/>').replaceAll(' ', '&nbsp;')}</p>`,
  'in a PowerShell string': (text) => `$key = "${text.replaceAll('\n', '`r`n')}"`,
  'as a YAML list': (text) => text.replace(/^(?=.)/gm, '  - '),
  'in a Kubernetes secret': (text) => `kind: Secret\ndata:\n  tls.key: ${base64(Buffer.from(text))}\n`,
  'with dashes changed by an editor': (text) => text.replaceAll('-----', '—–'),
  'in single quotes throughout': (text) => text.replaceAll('"', "'"),
  'with curly quotation marks': (text) => Buffer.from(text.replace(/"([^"]*)"/g, '“$1”')),
  'with a trailing comma': (text) => text.replace('"\n}', '",\n}'),
  'without braces, as YAML': (text) => text.replace(/["{},]/g, ''),
  'inside another object': (text) => `{"id": "a", "jwk": ${text}}`,
};

const ANY_TEXT = {
  CRLF: crlf,
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 from PowerShell': (text) => utf16(`\ufeff${crlf(text)}`),
  'UTF-16 without a mark': utf16,
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 read as UTF-8': (text) => utf16(`\ufeff${text}`).toString(),
  'UTF-32': (text) => utf32(`\ufeff# 🔑\n${text}`),
  'a Latin-1 comment': (text) => Buffer.from(`# clé privée\n${text}`, 'latin1'),
  'indented in YAML': (text) => `key: |\n${text.replace(/^/gm, '    ')}\nport: 1\n`,
  'quoted in an env file': (text) => `PORT=1\nKEY=${JSON.stringify(text)}\n`,
  'quoted twice': (text) => JSON.stringify(JSON.stringify(crlf(text))),
  'in single quotes': (text) => `export KEY='${text}'`,
  'on one line': (text) => text.replaceAll('\n', ''),
  'on one line with spaces': (text) => text.replaceAll('\n', ' '),
  'copied from a page': (text) => Buffer.from(text.replaceAll(' ', '\u00a0').replaceAll('\n', '\u200b\n')),
  'with Ctrl-Z at the end': (text) => Buffer.from(`${text}\x1a`),
  'in base64, as Kubernetes keeps it': (text) => base64(Buffer.from(text)),
};

const unicodeEscape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;

const PEM_ONLY = {
  'joined in Java': (text) => `String key = ${eachLine(text, (line) => `"${line}\\n"`).join(' +\n    ')};`,
  'joined in Python': (text) => `key = (\n${eachLine(text, (line) => `    b'${line}\\n'\n`).join('')})`,
  'joined in Visual Basic': (text) => eachLine(text, (line) => `"${line}"`).join(' & vbCrLf & _\r\n'),
  'appended to a builder': (text) => eachLine(text, (line) => `pem.append("${line}");\n`).join(''),
  'echoed line by line': (text) => eachLine(text, (line) => `echo '${line}' >> key.pem\n`).join(''),
  'in a template literal': (text) => `const key = \`${text}\`;`,
  'without its lines, beside a name': (text) => `TLS_KEY=${text.replace(/-----.*|\n/g, '')}`,
  'after EC PARAMETERS': (text) => pem('EC PARAMETERS', fromHex(P521_OID)) + text,
  'between certificates': (text) => pem('CERTIFICATE', [1, 2]) + text + pem('CERTIFICATE', [3]),
  'in a JSON document': (text) => JSON.stringify({ id: 1, private_key: text }).replaceAll('/', '\\/'),
  'with \\u escapes': (text) => text.replace(/[+=\nA]/g, unicodeEscape),
  'as an array of lines': (text) => JSON.stringify(text.split('\n')),
  'quoted in an email': (text) => `-------- Original --------\n${text.replace(/^/gm, '> ')}`,
  'with continued lines': (text) => text.replaceAll('\n', '\\n\\\n'),
  'folded inside its label': (text) => text.replaceAll(' KEY', '\n  KEY'),
  'without its PEM lines': (text) => text.replace(/-----.*/g, ''),
  'as hex': (text) => toHex(Buffer.from(text.replace(/-----.*/g, ''), 'base64')),
};

const JWK_ONLY = {
  'in a statement': (text) => `const jwk = ${text};`,
  'a certificate in a member': (text) => JSON.stringify({ ...JSON.parse(text), pem: pem('CERTIFICATE', [1]) }),
};

describe.each(SAMPLES)('$key.curve', ({ key, files, keyIn }) => {
  test.each(Object.entries({ ...ANY_TEXT, ...PEM_ONLY }))('PEM: %s', (_, keep) => {
    for (const format of Object.keys(files).filter((name) => name.endsWith('pem'))) {
      expect(importKey(keep(files[format]))).toStrictEqual(keyIn(format));
    }
  });

  test.each(Object.entries({ ...ANY_TEXT, ...JWK_ONLY }))('JWK: %s', (_, keep) => {
    expect(importKey(keep(JSON.stringify(files.jwk, null, 2)))).toStrictEqual(key);
  });

  test.each(Object.entries(FOREIGN))('is never another key %s', (_, keep) => {
    for (const text of [files['pkcs8-pem'], JSON.stringify(files.jwk, null, 2)]) {
      for (const hint of [undefined, secretHint(key)])
        expect([key, undefined]).toContainEqual(attempt(keep(text), hint));
    }
  });

  test('beside its own public key, or under the wrong label', () => {
    expect(importKey(files['spki-pem'] + files['pkcs8-pem'])).toStrictEqual(key);
    expect(importKey(pem('EC PRIVATE KEY', files.pkcs8))).toStrictEqual(key);
  });
});
