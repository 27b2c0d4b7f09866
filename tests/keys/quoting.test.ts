// However a key file is cut and spliced, the error is made of the library's own words.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CurvelaneError, importKey } from '../../ts/keys/index.ts';
import { OTHER_FILES } from './other-files.ts';
import { base64, P, pem, X } from './samples.ts';

const wordsOf = (text) => text.match(/\w+/g) ?? [];

const SOURCES = new URL('../../ts/', import.meta.url);
const VOCABULARY = new Set(
  readdirSync(SOURCES, { recursive: true })
    .filter((path) => /^(keys|internal|generated.keys).*\.ts$/.test(path))
    .flatMap((path) => wordsOf(readFileSync(new URL(path, SOURCES), 'utf8'))),
);

const FILES = [
  ...[X, P].flatMap(({ files }) => Object.values(files)),
  ...[X, P].map(({ files: { jwk } }) => ({ kty: jwk.kty, crv: jwk.crv, ...jwk })),
  `ssh-ed25519 ${base64(X.key.secretKey)} comment`,
  ...OTHER_FILES,
].map((file) => Buffer.from(file.kty ? JSON.stringify(file) : file));

/** The words of the error that stand nowhere in the source. The count of a key's bytes is the one number it may give. */
function foreignWords(input) {
  try {
    importKey(input);
    return [];
  } catch (error) {
    if (!(error instanceof CurvelaneError) || error.cause) throw error;
    const message = error.message.replace(/gives \d+ bytes|must have \d+( (or|to) \d+)?/g, '');
    return [...wordsOf(message).filter((word) => !VOCABULARY.has(word)), ...(message.match(/\d+\.\d+/g) ?? [])];
  }
}

test('the head of a file joined to its tails', () => {
  const leaks = FILES.flatMap((file) =>
    Array.from({ length: 40 }, (_, head) =>
      // Each head meets every fourth tail, and its neighbours the others.
      Array.from({ length: Math.min(80, file.length) >> 2 }, (_, i) =>
        foreignWords(Buffer.concat([file.subarray(0, head), file.subarray(file.length - 4 * i - (head % 4))])),
      ),
    ),
  );
  expect(leaks.flat(2)).toEqual([]);
});

test('pieces of any files, laid over each other', () => {
  const position = fc.noBias(fc.nat(999));
  const piece = fc.record({ source: fc.constantFrom(...FILES), from: position, to: position, length: fc.nat(30) });
  const wrap = fc.constantFrom(Buffer.from, String, (bytes) => pem('PRIVATE KEY', bytes));
  const pieces = fc.array(fc.tuple(piece, fc.boolean()), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...FILES), pieces, wrap, (file, edits, wrapped) => {
    const bytes = [...file];
    for (const [{ source, from, to, length }, replaces] of edits) {
      const taken = source.subarray(from % source.length).subarray(0, length);
      // Names and identifiers come early in a file.
      bytes.splice(to % Math.min(bytes.length, 48), replaces ? taken.length : 0, ...taken);
    }
    expect(foreignWords(wrapped(Buffer.from(bytes)))).toEqual([]);
  });
  fc.assert(property, { seed: 12, numRuns: 10_000 });
});

const digits = X.files.jwk.d.replace(/\W/g, '').slice(0, 20);

test.each([
  ['a curve', { kty: 'OKP', crv: digits }],
  ['a key type', { kty: digits }],
  ['a PEM label', pem(digits, X.files.spki)],
  ['an OpenSSH algorithm', `ssh-x ${base64(Buffer.from(`\0\0\0\x18ssh-${digits}${'\0'.repeat(9)}`))}`],
  [
    'an identifier',
    Buffer.from(X.files.spki).fill(
      X.key.secretKey.map((byte) => byte & 0x7f),
      6,
      9,
    ),
  ],
])('digits of the key as %s', (_, input) => {
  expect(() => importKey(input)).toThrow('is not known');
  expect(foreignWords(input)).toEqual([]);
});
