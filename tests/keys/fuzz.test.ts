// Damages good key files at random. For a longer run, set CURVELANE_FUZZ_RUNS and CURVELANE_FUZZ_SEED.

import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { toHex } from '../support/bytes.ts';
import { OTHER_FILES } from './other-files.ts';
import { attempt, base64, der, FACTS, P, pem, SAMPLES, X } from './samples.ts';

const numRuns = Number(process.env.CURVELANE_FUZZ_RUNS ?? 4000);
const seed = Number(process.env.CURVELANE_FUZZ_SEED ?? 1);
const options = { timeout: Math.max(120_000, numRuns) };

const explicit = generateKeyPairSync('ec', { namedCurve: 'P-521', paramEncoding: 'explicit' }).privateKey;
const explicitParameters = explicit.export({ type: 'sec1', format: 'der' }).subarray(75, -140);
const FILES = [
  ...SAMPLES.flatMap(({ files }) => Object.values(files)),
  ...OTHER_FILES,
  ...SAMPLES.map(({ key }) => exportKey(key, 'cose')),
  `KEY=${JSON.stringify(JSON.stringify(P.files.jwk))}`,
  der(0x30, '020101', der(4, P.key.secretKey), explicitParameters),
  Buffer.from(`\ufeff${X.files['pkcs8-pem']}`, 'utf16le'),
  JSON.stringify(P.files['sec1-pem']),
  `[Interface]\nPrivateKey = ${base64(X.key.secretKey)}\n`,
  toHex(P.key.secretKey),
  base64(X.key.secretKey),
].map((file) => Buffer.from(file.kty ? JSON.stringify(file) : file));

const telling = fc.constantFrom(
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  0x1f,
  0x24,
  0x30,
  0x80,
  0x81,
  0xa0,
  0xa1,
  0xff,
  ...Buffer.from('-\\"{}=:%&;<\n'),
);
const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  remove: fc.oneof(fc.nat(1), fc.nat(1), fc.nat(70)),
  insert: fc.array(fc.oneof(telling, fc.nat(255)), { maxLength: 2 }),
});
const damaged = fc
  .tuple(fc.constantFrom(...FILES), fc.array(edit, { minLength: 1, maxLength: 3 }))
  .map(([file, edits]) => {
    const bytes = [...file];
    for (const { at, remove, insert } of edits) bytes.splice(at % (bytes.length + 1), remove, ...insert);
    return Buffer.from(bytes);
  });
const wrap = fc.constantFrom(
  (bytes) => bytes,
  String,
  (bytes) => pem('PRIVATE KEY', bytes),
);
const hint = fc.option(
  fc.record({ curve: fc.constantFrom(...Object.keys(FACTS)), type: fc.constantFrom('secret', 'public') }),
  { nil: undefined, freq: 2 },
);

function opensslReads(bytes) {
  for (const type of ['pkcs8', 'sec1', 'spki']) {
    try {
      return (type === 'spki' ? createPublicKey : createPrivateKey)({ key: bytes, format: 'der', type });
    } catch {
      // It may be the next type.
    }
  }
  return undefined;
}

test('the undamaged files are read', () => {
  expect(FILES.slice(0, -3).filter((file) => !attempt(file))).toEqual([]);
});

test('a damaged file gives a CurvelaneError that quotes no key, or a sound key', options, () => {
  const counts = { read: 0, refused: 0 };
  const property = fc.property(damaged, wrap, hint, (bytes, present, keyHint) => {
    const key = attempt(present(bytes), keyHint);
    counts[key ? 'read' : 'refused']++;
    if (key) expect(importKey(exportKey(key, 'jwk'))).toStrictEqual(key);
  });
  fc.assert(property, { numRuns, seed });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(numRuns / 100);
});

test('where OpenSSL also reads damaged DER, it reads the same key', options, () => {
  let compared = 0;
  const property = fc.property(damaged, (bytes) => {
    const key = bytes[0] === 0x30 && attempt(bytes);
    const theirs = key && opensslReads(bytes);
    if (!theirs) return;
    compared++;
    expect(exportKey(key, 'jwk')).toEqual(theirs.export({ format: 'jwk' }));
  });
  fc.assert(property, { numRuns, seed });
  expect(compared).toBeGreaterThan(0);
});

test('any JSON value in any member', options, () => {
  const member = fc.constantFrom('kty', 'crv', 'x', 'y', 'd', 'keys');
  const base = fc.constantFrom(X.files.jwk, P.files['public-jwk'], {});
  const property = fc.property(base, member, fc.jsonValue({ maxDepth: 2 }), (jwk, name, value) => {
    const changed = { ...jwk, [name]: value };
    expect(attempt(JSON.stringify(changed))).toEqual(attempt(changed));
  });
  fc.assert(property, { numRuns: numRuns / 10, seed });
});

test('a file with a checksum or two halves is never read as another key', options, () => {
  const guarded = OTHER_FILES.filter((file) => /^(openssh-key|AGE-|age1)/.test(file));
  const property = fc.property(fc.constantFrom(...guarded), edit, (file, { at, remove, insert }) => {
    const bytes = [...Buffer.from(file)];
    bytes.splice(at % bytes.length, remove, ...insert);
    const key = attempt(Buffer.from(bytes));
    if (key) expect(key.publicKey).toEqual(importKey(file).publicKey);
  });
  fc.assert(property, { numRuns, seed });
});
