// Files in the forms that people bring, and a list of published keys that is kept outside the project.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importKey } from '../../ts/keys/index.ts';
import { fromHex, toHex } from '../support/bytes.ts';
import { refusal } from './samples.ts';

const inHex = ({ curve, publicKey, secretKey }) => ({
  curve,
  publicKey: toHex(publicKey),
  secretKey: secretKey && toHex(secretKey),
});

const { keys: brought } = JSON.parse(readFileSync(new URL('../vectors/key-inputs.json', import.meta.url), 'utf8'));

test.each(brought)('$name: $what', ({ fileHex, hint, expected, refusalNames }) => {
  const read = () => importKey(fromHex(fileHex), hint);
  if (refusalNames) expect(refusal(read).message).toContain(refusalNames);
  else expect(inHex(read())).toMatchObject(expected);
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
