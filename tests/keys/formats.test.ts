import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { e521 } from '../../ts/e521.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { p256 } from '../../ts/p256.ts';
import { bigEndian, fromHex, seededBytes, toHex } from '../support/bytes.ts';
import {
  base64,
  base64url,
  der,
  FACTS,
  NIST_SAMPLES,
  P,
  P521_ALGORITHM,
  P521_OID,
  p521Sample,
  publicHalf,
  refusal,
  SAMPLES,
  sampleOf,
  secretHint,
  seededSample,
  X,
  X25519_ALGORITHM,
  x25519Sample,
} from './samples.ts';

const P521_SECRET = { curve: 'P-521', type: 'secret' };

test('every format is read and written byte for byte as OpenSSL does', () => {
  const samples = [...SAMPLES, p521Sample(bigEndian(1n, 66)), x25519Sample(new Uint8Array(32))];
  for (const curve of Object.keys(FACTS)) for (let i = 0; i < 10; i++) samples.push(seededSample(curve, i));
  for (const { key, files, keyIn } of samples) {
    for (const [format, file] of Object.entries(files)) {
      expect(exportKey(key, format)).toStrictEqual(file);
      expect(importKey(file)).toStrictEqual(keyIn(format));
    }
  }
});

test('the public key of RFC 8037, appendix A.6', () => {
  const jwk = { kty: 'OKP', crv: 'X25519', kid: 'Bob', x: '3p7bfXt9wbTTW2HC7OQ1Nz-DQ8hbeGdNrfx-FG-IK08' };
  expect(toHex(importKey(jwk).publicKey)).toBe('de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f');
});

describe('ASN.1 that the standards allow', () => {
  const { secretKey, publicKey } = P.key;
  const named = der(0xa0, P521_OID);
  const half = (point) => der(0xa1, der(3, '00', point));
  const sec1 = (...fields) => der(0x30, '020101', ...fields);
  const pkcs8 = (inner, ...tail) => der(0x30, '020100', P521_ALGORITHM, der(4, inner), ...tail);
  const indefinite = (tag, ...parts) => Buffer.concat([Uint8Array.of(tag, 0x80), ...parts, new Uint8Array(2)]);
  const inPieces = (bytes) => indefinite(0x24, der(4, bytes.subarray(0, 9)), der(4, bytes.subarray(9)));
  const attributes = der(0xa0, der(0x30, '0603551d0f', der(0x31, '03020308', '9f2a0100')));

  test.each(
    Object.entries({
      'no public half': sec1(der(4, secretKey), named),
      'a compressed point': sec1(der(4, secretKey), named, half(P.compressed)),
      'a scalar without its leading zero': sec1(der(4, secretKey.subarray(1)), named, half(publicKey)),
      'the curve named twice': pkcs8(P.files.sec1),
      'NULL for the inner parameters': pkcs8(sec1(der(4, secretKey), 'a0020500')),
      attributes: pkcs8(P.files.sec1, attributes),
      'id-ecDH': der(0x30, '020100', der(0x30, '06052b8104010c', P521_OID), der(4, P.files.sec1)),
      'version 2': der(0x30, '020101', P521_ALGORITHM, der(4, P.files.sec1), der(0x81, '00', publicKey)),
      'a long length': Uint8Array.of(0x30, 0x84, 0, 0, 0, ...P.files.sec1.subarray(2)),
      BER: indefinite(0x30, fromHex('020100'), P521_ALGORITHM, inPieces(sec1(inPieces(secretKey)))),
      'parameters in front': Buffer.concat([fromHex(P521_OID), P.files.sec1]),
    }),
  )('%s', (_, file) => expect(importKey(file)).toStrictEqual(P.key));

  test('a SEC 1 key that names no curve needs the hint', () => {
    expect(importKey(sec1(der(4, secretKey)), P521_SECRET)).toStrictEqual(P.key);
    expect(refusal(() => importKey(sec1(der(4, secretKey)))).message).toMatch(/does not name its curve.*hint/);
  });

  test('a compressed public key is expanded, and x = 0 is a point', () => {
    expect(importKey(der(0x30, P521_ALGORITHM, der(3, '00', P.compressed)))).toStrictEqual(publicHalf(P.key));
    const key = importKey(Uint8Array.of(2, ...new Uint8Array(66)), { curve: 'P-521', type: 'public' });
    expect(importKey(exportKey(key, 'jwk'))).toStrictEqual(key);
  });

  test('X25519 in version 2, whose public half may have bit 255 set', () => {
    const marked = X.key.publicKey.map((byte, i) => (i === 31 ? byte | 0x80 : byte));
    for (const stated of [der(0x81, '00', X.key.publicKey), der(0x81, '00', marked), half(X.key.publicKey)]) {
      const file = der(0x30, '020101', X25519_ALGORITHM, der(4, der(4, X.key.secretKey)), attributes, stated);
      expect(importKey(file)).toStrictEqual(X.key);
    }
  });

  test("Java 11's NULL parameters, and its secret without an inner string", () => {
    for (const { key } of SAMPLES.filter(({ key: { curve } }) => curve.startsWith('X'))) {
      const algorithm = der(0x30, `06032b65${FACTS[key.curve].arc}0500`);
      expect(importKey(der(0x30, algorithm, der(3, '00', key.publicKey)))).toStrictEqual(publicHalf(key));
      for (const secret of [key.secretKey, der(4, key.secretKey)]) {
        expect(importKey(der(0x30, '020100', algorithm, der(4, secret)))).toStrictEqual(key);
      }
    }
  });
});

describe('JWK', () => {
  const { jwk } = P.files;
  const recoded = (recode) => {
    const [x, y, d] = [jwk.x, jwk.y, jwk.d].map((value) => recode(Buffer.from(value, 'base64url')));
    return { ...jwk, x, y, d };
  };

  test.each(
    Object.entries({
      'extra members': { ...jwk, kid: '{a}', use: 'sig', key_ops: ['deriveBits'], ext: true },
      'no leading zeros, in padded standard base64': recoded((bytes) => base64(bytes.subarray(1))),
      'no public half': { kty: 'EC', crv: 'P-521', d: jwk.d },
      'a set of one': { keys: [jwk] },
    }),
  )('%s', (_, file) => {
    expect(importKey(file)).toStrictEqual(P.key);
    expect(importKey(JSON.stringify(file))).toStrictEqual(P.key);
  });

  test('kid chooses from a set, whatever its other keys are, and is never ignored', () => {
    const set = {
      keys: [
        { kty: 'RSA', kid: 'a' },
        { ...jwk, kid: 'b' },
        { ...X.files.jwk, kid: 'c' },
      ],
    };
    for (const input of [set, JSON.stringify(set), Buffer.from(`KEYS='${JSON.stringify(set)}'`)]) {
      expect(['b', 'c'].map((kid) => importKey(input, { kid }))).toStrictEqual([P.key, X.key]);
      expect(refusal(() => importKey(input)).message).toMatch(/several keys.*kid/);
    }
    for (const input of [set, jwk, set.keys[1], P.files.sec1, P.files['sec1-pem']]) {
      expect(refusal(() => importKey(input, { kid: 'd' })).message).toMatch(/no JWK with the hint's kid/);
    }
    expect(
      refusal(() => importKey({ keys: [set.keys[1], { ...X.files.jwk, kid: 'b' }] }, { kid: 'b' })).message,
    ).toMatch(/several/);
  });

  test('a null "d" is absent', () => expect(importKey({ ...jwk, d: null })).toStrictEqual(publicHalf(P.key)));
});

describe('COSE', () => {
  const part = (label, bytes) => `${label}58${bytes.length.toString(16)}${toHex(bytes)}`;
  const { secretKey, publicKey } = P.key;
  const [x, y, d] = [part('21', publicKey.subarray(1, 67)), part('22', publicKey.subarray(67)), part('23', secretKey)];

  test.each(SAMPLES)('$key.curve is written with its public half alone, and read again', ({ key }) => {
    const file = exportKey(key, 'cose');
    for (const input of [file, base64url(file), toHex(file)]) expect(importKey(input)).toStrictEqual(publicHalf(key));
  });

  test('is written in canonical order', () => expect(toHex(exportKey(P.key, 'cose'))).toBe(`a501020338232003${x}${y}`));

  test.each([
    ['a secret', `a501022003${x}${y}${d}`, P.key],
    ['a secret alone', `a301022003${d}`, P.key],
    ['the sign of y', `a401022003${x}22${P.compressed[0] === 2 ? 'f4' : 'f5'}`, publicHalf(P.key)],
    ['a kid, operations and a name, in any order', `a72003${y}${x}0102024101048201026161f5`, publicHalf(P.key)],
  ])('%s', (_, hex, key) => expect(importKey(fromHex(hex))).toStrictEqual(key));

  test.each([
    ['RSA', 'a20103204101', /RSA/],
    ['Ed448', `a301012007${x}`, /Ed448/],
    ['a type that does not fit', `a301012003${x}`, /does not fit P-521/],
    ['no y', `a301022003${x}`, /66 bytes/],
    ['a member twice', `a501022003${x}${y}${x}`, /member twice/],
    ['bytes behind it', `a401022003${x}${y}00`, /data after/],
    ['a list without end', 'a20102049bffffffffffffffff', /truncated/],
    ['deep lists', `a2010204${'81'.repeat(99)}00`, /too intricate/],
  ])('%s is refused', (_, hex, cause) => expect(refusal(() => importKey(fromHex(hex))).message).toMatch(cause));
});

describe('bare keys', () => {
  const edwards = { curve: 'E-521', secretKey: seededBytes('e521')(66) };
  edwards.publicKey = e521.getPublicKey(edwards.secretKey);
  const spellings = [
    (bytes) => bytes,
    toHex,
    base64,
    (bytes) => base64(bytes).replaceAll('+', '-').replaceAll('/', '_'),
    (bytes) => `0x${toHex(bytes).toUpperCase()}`,
    (bytes) => toHex(bytes).replace(/(..)(?!$)/g, '$1:\n  '),
    (bytes) =>
      toHex(bytes)
        .replace(/(..)(?!$)/g, '$1-')
        .toUpperCase(),
    (bytes) => toHex(bytes).replace(/(..)/g, '\\x$1'),
    (bytes) => toHex(bytes).replace(/(.{60})/g, '$1\n'),
    (bytes) => toHex(bytes).replace(/(.{8})/g, '$1 '),
    (bytes) => Array.from(bytes, (byte) => `0x${byte.toString(16)}`).join(', '),
    (bytes) => base64(bytes).replace(/(.{80})/g, '$1 '),
    (bytes) => base64(Buffer.from(`${base64(bytes)}\n`)),
    (bytes) => `"${base64(bytes)}\\n"`,
    (bytes) => Buffer.from(`\ufeff${base64(bytes)}\r\n`, 'utf16le'),
  ];

  test.each([...SAMPLES.map(({ key }) => key), edwards])('$curve in every spelling', (key) => {
    for (const spell of spellings) {
      expect(importKey(spell(key.secretKey), { curve: key.curve, type: 'secret' })).toStrictEqual(key);
      expect(importKey(spell(key.publicKey), { curve: key.curve, type: 'public' })).toStrictEqual(publicHalf(key));
      expect(refusal(() => importKey(spell(key.secretKey))).message).toMatch(/hint/);
    }
  });

  test("a file that is cut to a key's length is no key, but the bytes of a test are", () => {
    const hint = { curve: 'X25519', type: 'secret' };
    for (const file of [X.files.pkcs8, X.files['pkcs8-pem'], JSON.stringify(X.files.jwk), toHex(X.key.secretKey)]) {
      refusal(() => importKey(Buffer.from(file).subarray(0, 32), hint));
    }
    for (const first of [0, 1, 32, 64, 96]) {
      const secretKey = Uint8Array.from({ length: 32 }, (_, i) => first + i);
      expect(importKey(secretKey, hint)).toStrictEqual(x25519Sample(secretKey).key);
    }
  });

  test('a P-521 secret may have lost up to six zeros, but only as raw bytes', () => {
    const { key } = p521Sample(bigEndian((1n << 473n) + 5n, 66));
    for (let cut = 0; cut <= 6; cut++) expect(importKey(key.secretKey.subarray(cut), P521_SECRET)).toStrictEqual(key);
    expect(refusal(() => importKey(toHex(key.secretKey.subarray(1)), P521_SECRET)).message).toMatch(/66 bytes/);
    expect(refusal(() => importKey(key.secretKey.subarray(7), P521_SECRET)).code).toBe('INVALID_LENGTH');
  });

  test.each(NIST_SAMPLES)('$key.curve: x and y without a prefix, and a secret without its zero', ({ key }) => {
    for (const spell of spellings) {
      expect(importKey(spell(key.publicKey.subarray(1)), { curve: key.curve, type: 'public' })).toStrictEqual(
        publicHalf(key),
      );
    }
    const short = sampleOf(key.curve, Uint8Array.of(0, 0, ...key.secretKey.subarray(2))).key;
    expect(importKey(short.secretKey.subarray(2), secretHint(key))).toStrictEqual(short);
    expect(importKey(Uint8Array.of(...key.publicKey, ...key.secretKey), secretHint(key))).toStrictEqual(key);
  });

  test.each(NIST_SAMPLES)('$key.curve: a point that has lost a byte is refused for its length', ({ key }) => {
    const hint = { curve: key.curve, type: 'public' };
    const { length } = key.publicKey;
    for (const lost of [1, 20, length - 1]) {
      const cut = key.publicKey.filter((_, i) => i !== lost);
      for (const spell of spellings) {
        const { code, message } = refusal(() => importKey(spell(cut), hint));
        expect([code, message]).toEqual(['INVALID_LENGTH', expect.stringContaining(`gives ${length - 1} bytes`)]);
      }
    }
  });

  test('x and y without a prefix are read though x opens with 04', () => {
    const samples = Array.from({ length: 1000 }, (_, i) => p256.getPublicKey(bigEndian(BigInt(i + 1), 32)));
    const publicKey = samples.find((point) => point[1] === 4);
    expect(importKey(publicKey.subarray(1), { curve: 'P-256', type: 'public' }).publicKey).toEqual(publicKey);
  });

  test("Signal's type byte, and libsodium's seed with its public key", () => {
    const [hint, { key }] = [{ curve: 'X25519', type: 'public' }, SAMPLES[2]];
    for (const spell of spellings) {
      expect(importKey(spell(Uint8Array.of(5, ...X.key.publicKey)), hint)).toStrictEqual(publicHalf(X.key));
      expect(importKey(spell(Uint8Array.of(...key.secretKey, ...key.publicKey)), secretHint(key))).toStrictEqual(key);
    }
    expect(refusal(() => importKey(Uint8Array.of(6, ...X.key.publicKey), hint)).code).toBe('INVALID_LENGTH');
    const mismatched = Uint8Array.of(...key.secretKey, ...X.key.publicKey);
    expect(refusal(() => importKey(mismatched, secretHint(key))).message).toMatch(/does not match/);
  });

  test('hex digits alone are hex, unless the hint says otherwise', () => {
    const one = bigEndian(1n, 66);
    expect(refusal(() => importKey(base64(one), P521_SECRET)).message).toMatch(/44 bytes/);
    expect(importKey(base64(one), { ...P521_SECRET, encoding: 'base64' }).secretKey).toEqual(one);
    for (const length of [43, 44]) {
      refusal(() => importKey(toHex(X.key.secretKey).slice(0, length), { curve: 'X25519', type: 'secret' }));
    }
  });
});

describe('the rules of every entry point', () => {
  test('any kind of byte array is read and left unchanged, and results own their buffers', () => {
    const hint = { curve: 'X25519', type: 'secret' };
    for (const bytes of [X.files.pkcs8, X.key.secretKey]) {
      const window = Buffer.from([9, 9, ...bytes, 9]).subarray(2, -1);
      for (const input of [window, runInNewContext('Uint8Array').from(bytes), bytes.slice().buffer]) {
        const key = importKey(input, hint);
        expect(key).toStrictEqual(X.key);
        for (const result of [key.secretKey, key.publicKey, exportKey(key, 'pkcs8')]) {
          expect(result.buffer.byteLength).toBe(result.length);
          result.fill(0);
        }
        expect(new Uint8Array(input)).toEqual(bytes);
      }
    }
  });

  test('a hint for a public key drops the secret, and an index is no hint', () => {
    expect(importKey(P.files.sec1, { curve: 'P-521', type: 'public' })).toStrictEqual(publicHalf(P.key));
    expect([X.files.jwk, P.files.jwk].map(importKey)).toStrictEqual([X.key, P.key]);
  });

  test('the factory needs no binary and nothing beyond the language', () => {
    const options = { entryPoints: ['ts/keys/functions.ts'], bundle: true, write: false, metafile: true };
    const { outputFiles, metafile } = buildSync({ ...options, globalName: 'keys' });
    expect(Object.keys(metafile.inputs).filter((path) => /binaries|wasm/.test(path))).toEqual([]);

    const { keysFor } = runInNewContext(`${outputFiles[0].text}; keys`);
    const bare = keysFor({ name: 'X25519', getPublicKey: () => X.key.publicKey });
    expect(bare.exportKey(bare.importKey(Buffer.from(X.files['pkcs8-pem'])), 'pkcs8-pem')).toBe(X.files['pkcs8-pem']);
  });
});
