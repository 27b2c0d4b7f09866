// Files in the forms that people bring, and a list of published keys that is kept outside the project.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { vectors } from '../support/curves.ts';
import { attempt, refusal } from './samples.ts';

const inHex = ({ curve, publicKey, secretKey }) => ({
  curve,
  publicKey: toHex(publicKey),
  secretKey: secretKey && toHex(secretKey),
});

const { keys: brought } = vectors('key-inputs');

test.each(brought)('$name', ({ text, fileHex, hint, expected, mayRefuse, refusalNames }) => {
  for (const input of text ? [text, Buffer.from(text)] : [fromHex(fileHex)]) {
    if (refusalNames) expect(refusal(() => importKey(input, hint)).message).toContain(refusalNames);
    else if (!mayRefuse || attempt(input, hint)) expect(inHex(importKey(input, hint))).toMatchObject(expected);
  }
});

test.each(vectors('stored-keys').files)('$format of $curve, as version $version wrote it', ({ file, fileHex, key }) => {
  expect(inHex(importKey(file ?? fromHex(fileHex)))).toEqual(key);
});

test("other projects' published keys", ({ skip }) => {
  const path = process.env.CURVELANE_OUTSIDE_KEYS;
  if (!path) console.info('Skipping the published keys: CURVELANE_OUTSIDE_KEYS does not name an outside-keys.json');
  skip(!path, 'CURVELANE_OUTSIDE_KEYS is not set');
  const { keys } = JSON.parse(readFileSync(path, 'utf8'));
  expect(keys.length).toBeGreaterThan(0);

  for (const { source, fileHex, expected, refusalNames } of keys) {
    const file = fromHex(fileHex);
    const text = Buffer.from(file).toString();
    const resaved = [
      text,
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
      `K=${JSON.stringify(text)}`,
    ];
    for (const input of source.endsWith('.der') ? [file] : [file, ...resaved]) {
      if (refusalNames) {
        expect(refusal(() => importKey(input)).message, source).toContain(refusalNames);
        continue;
      }
      expect(inHex(importKey(input)), source).toEqual(expected);
    }
  }
});
