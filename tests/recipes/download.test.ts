// The recipe for downloads, on a file that node:crypto has signed.

import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadRecipe } from './load.ts';

const { saveVerified } = await loadRecipe('Verifying a download');

const pair = generateKeyPairSync('ed25519');
const pieces = [70_000, 0, 1, 30_000].map((length) => randomBytes(length));
const file = Buffer.concat(pieces);
const release = {
  signature: sign(null, file, pair.privateKey),
  publicKey: Buffer.from(pair.publicKey.export({ format: 'jwk' }).x, 'base64url'),
  maxBytes: file.length,
};

let folder;
let path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'curvelane-download-'));
  path = join(folder, 'app');
  writeFileSync(path, 'old');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a good download replaces the old file, but only after its last piece', async () => {
  const seen = [];
  function* watched() {
    for (const piece of pieces) {
      yield piece;
      seen.push(readFileSync(path, 'utf8'));
    }
  }
  await saveVerified(ReadableStream.from(watched()), path, release);
  expect(seen).toEqual(pieces.map(() => 'old'));
  expect(readFileSync(path).equals(file)).toBe(true);
  expect(readdirSync(folder)).toEqual(['app']);
});

function* broken() {
  yield pieces[0];
  throw new Error('connection lost');
}

test.each([
  ['an altered', 'refused: signature', pieces.with(2, Buffer.of(pieces[2][0] ^ 1))],
  ['a truncated', 'refused: signature', pieces.slice(0, -1)],
  ['an empty', 'refused: signature', []],
  ['an overlong', 'refused: too long', [...pieces, Buffer.of(0)]],
  ['a broken', 'connection lost', broken()],
])('%s download leaves the old file, and nothing else', async (_, reason, source) => {
  await expect(saveVerified(ReadableStream.from(source), path, release)).rejects.toThrow(reason);
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['app']);
});
