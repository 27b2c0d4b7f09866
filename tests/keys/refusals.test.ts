import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { e521 } from '../../ts/e521.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { fromBigEndian, fromHex, seededBytes } from '../support/bytes.ts';
import { inFreshProcess } from '../support/process.ts';
import { HOSTILE_UNITS } from './hostile.ts';
import {
  base64url,
  der,
  P,
  P521_ALGORITHM,
  P521_OID,
  p521Sample,
  pem,
  publicHalf,
  refusal,
  seededSample,
  X,
  X25519_ALGORITHM,
  x25519Sample,
} from './samples.ts';

const otherP = p521Sample(new Uint8Array(66).fill(1));
const otherX = x25519Sample(new Uint8Array(32).fill(1));
const MIB = 2 ** 20;

function expectRefusal(action, code, cause) {
  expect(refusal(action)).toMatchObject({ code, message: expect.stringMatching(cause) });
}

describe('another curve or algorithm is named', () => {
  test.each([
    ['P-224', 'ec', { namedCurve: 'secp224r1' }, 'sec1'],
    ['Ed448', 'ed448', {}, 'pkcs8'],
    ['RSA', 'rsa', { modulusLength: 1024 }, 'pkcs1'],
  ])('%s', (name, algorithm, options, ownType) => {
    const { privateKey, publicKey } = generateKeyPairSync(algorithm, options);
    const files = ['pem', 'der'].flatMap((format) => [
      privateKey.export({ type: 'pkcs8', format }),
      privateKey.export({ type: ownType, format }),
      publicKey.export({ type: 'spki', format }),
    ]);
    for (const file of [...files, ...(algorithm === 'ec' ? [] : [privateKey.export({ format: 'jwk' })])]) {
      expectRefusal(() => importKey(file), 'INVALID_KEY_FORMAT', name);
    }
  });
});

describe('INVALID_KEY_FORMAT names its cause', () => {
  const lock = (type, format) => P.privateKey.export({ type, format, cipher: 'aes-128-cbc', passphrase: 'word' });
  const json = (sample) => JSON.stringify(sample.files.jwk);
  const xPkcs8 = (version, ...fields) => der(0x30, version, X25519_ALGORITHM, ...fields);
  const xSecret = der(4, der(4, X.key.secretKey));
  const sec1Pem = P.files['sec1-pem'];

  test.each([
    ['encrypted PKCS #8', lock('pkcs8', 'pem'), /encrypted.*openssl pkey/],
    ['encrypted DER', lock('pkcs8', 'der'), /encrypted.*openssl pkey/],
    ['encrypted SEC 1', lock('sec1', 'pem'), /encrypted.*openssl pkey/],
    ['an encrypted JWK', { protected: 'e30', ciphertext: 'AA' }, /encrypted JWK/],
    ['halves of two JWKs', { ...P.files.jwk, d: otherP.files.jwk.d }, /does not match/],
    ['halves of two X25519 JWKs', { ...X.files.jwk, x: otherX.files.jwk.x }, /does not match/],
    ['a wrong y', { ...P.files.jwk, y: otherP.files.jwk.y }, /does not match/],
    ['a wrong half in version 2', xPkcs8('020101', xSecret, der(0x81, '00', otherX.key.publicKey)), /does not match/],
    ['a foreign public key beside it', sec1Pem + otherP.files['spki-pem'], /does not match.*several keys/],
    ['two private keys', sec1Pem + otherP.files['pkcs8-pem'], /several keys/],
    ['two public keys', P.files['spki-pem'] + otherP.files['spki-pem'], /several keys/],
    ['two curves', sec1Pem + X.files['spki-pem'], /several keys/],
    ['two keys in DER', Buffer.concat([X.files.pkcs8, otherX.files.pkcs8]), /several keys/],
    ['a set of two', { keys: [X.files.jwk, P.files.jwk] }, /several keys/],
    ['two JWKs as text', `[${json(X)}, ${json(P)}]`, /not one whole JWK/],
    ['no END line', sec1Pem.slice(0, -30), /truncated/],
    ['no BEGIN line', sec1Pem.slice(31), /truncated/],
    ['a lost line', sec1Pem.replace(/\n.{64}/, ''), /truncated|malformed/],
    ['a cut second key', sec1Pem + sec1Pem.slice(0, 60), /truncated/],
    ['a PEM that is commented out', sec1Pem.replace(/^/gm, '# '), /only comments/],
    ['cut JSON', json(P).slice(0, -9), /not one whole JWK/],
    ['broken JSON', json(X).replace('"d":', '"d"'), /valid JSON/],
    ['bytes after DER', Uint8Array.of(...X.files.pkcs8, 0, 0), /malformed/],
    ['parameters alone', pem('EC PARAMETERS', fromHex(P521_OID)), /EC PARAMETERS but no key/],
    ['an empty certificate', pem('CERTIFICATE', [1]), /holds no key/],
    ['another label', pem('X509 CRL', [1]), /label, X509CRL/],
    ['a cut OpenSSH key', 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 me@laptop', /truncated/],
    ['a decimal number', `${fromBigEndian(X.key.secretKey)}`, /decimal/],
    ['decimal bytes', JSON.stringify([...X.key.secretKey]), /decimal/],
    [
      'curves that differ',
      der(0x30, '020100', P521_ALGORITHM, der(4, seededSample('P-384', 1).files.sec1)),
      /two curves/,
    ],
    [
      'an unknown curve',
      der(0x30, der(0x30, '06072a8648ce3d0201', '06052b81040027'), '030100'),
      /another curve, one whose identifier is not known/,
    ],
    ['an implicit curve', der(0x30, der(0x30, '06072a8648ce3d0201', '0500'), '030100'), /does not name its curve/],
    ['parameters for X25519', der(0x30, der(0x30, '06032b656e0400'), der(3, '00', X.key.publicKey)), /extra fields/],
    ['an unwrapped X25519 secret', xPkcs8('020100', der(4, X.key.secretKey)), /inner OCTET STRING/],
    ['version 3', xPkcs8('020102', xSecret), /version/],
    ['spare bits', der(0x30, X25519_ALGORITHM, der(3, '01', X.key.publicKey)), /whole number of bytes/],
    ['a misspelt "kty"', { ...P.files.jwk, kty: 'ec' }, /"kty" must be exactly "EC"/],
    ['a misspelt "crv"', { ...P.files.jwk, crv: 'p521' }, /"crv" must be exactly/],
    ['a secret for a name', { ...X.files.jwk, crv: X.files.jwk.d }, /name is not known/],
    ['no "y"', { ...P.files['public-jwk'], y: undefined }, /"x" and "y"/],
    ['a stray character', { ...X.files.jwk, d: `*${X.files.jwk.d}` }, /"d" is not base64url/],
    ['E-521 in a JWK', { kty: 'OKP', crv: 'E-521' }, /no registered identifiers/],
    ['some other object', {}, /without "kty"/],
    ['nothing', ' \n', /empty/],
    ["a file's name", './keys/server.pem', /contents of its file/],
  ])('%s', (_, file, cause) => expectRefusal(() => importKey(file), 'INVALID_KEY_FORMAT', cause));

  test('a hint that the file contradicts', () => {
    const hint = { curve: 'P-521', type: 'secret' };
    expectRefusal(() => importKey(X.files.pkcs8, hint), 'INVALID_KEY_FORMAT', /X25519.*hint says P-521/);
    expectRefusal(() => importKey(P.files.spki, hint), 'INVALID_KEY_FORMAT', /is a public key/);
  });

  test('every prefix of DER, and PEM with any one digit lost', () => {
    for (const file of [X.files.pkcs8, X.files.spki, P.files.pkcs8, P.files.sec1, P.files.spki]) {
      for (let end = 0; end < file.length; end++) {
        expectRefusal(() => importKey(file.subarray(0, end)), 'INVALID_KEY_FORMAT', end < 8 ? /./ : /truncated/);
      }
      const text = pem('PRIVATE KEY', file);
      for (let at = text.indexOf('\n') + 1; /[\w+/]/.test(text[at]); at++) {
        refusal(() => importKey(`${text.slice(0, at)}?${text.slice(at + 1)}`));
      }
    }
  });
});

test('a key that its curve would refuse', () => {
  const spki = (point) => der(0x30, P521_ALGORITHM, der(3, '00', point));
  const hybrid = Uint8Array.of(4 + P.compressed[0], ...P.key.publicKey.subarray(1));
  const badPoints = [
    () => importKey({ ...P.files['public-jwk'], y: otherP.files.jwk.y }),
    () => importKey(spki(hybrid)),
    () => importKey(new Uint8Array(32), { curve: 'X25519', type: 'public' }),
    () => importKey(new Uint8Array(66), { curve: 'E-521', type: 'public' }),
  ];
  for (const action of badPoints) expect(refusal(action).code).toBe('INVALID_PUBLIC_KEY');
  for (const byte of [0, 0xff]) {
    const d = base64url(new Uint8Array(66).fill(byte));
    expect(refusal(() => importKey({ kty: 'EC', crv: 'P-521', d })).code).toBe('INVALID_SECRET_KEY');
  }
  expectRefusal(() => importKey(spki('00')), 'INVALID_LENGTH', /133 or 67/);
});

test('a key of the wrong length', () => {
  const hint = { curve: 'X25519', type: 'secret' };
  const next = seededBytes('lengths');
  // With a zero for its first or second byte, a key opens as UTF-16 does.
  const openings = [[], [0], [0x41, 0], [0x7b]];
  const raw = openings.flatMap((start) =>
    [31, 33, 64].map((length) => Uint8Array.of(...start, ...next(length - start.length))),
  );
  for (const input of [...raw, 'this_has_thirty_two_characters__']) {
    expectRefusal(() => importKey(input, hint), 'INVALID_LENGTH', /must have 32/);
  }
  expectRefusal(() => importKey({ ...X.files.jwk, d: base64url(next(31)) }), 'INVALID_LENGTH', /31 bytes/);
  expectRefusal(() => importKey({ kty: 'EC', crv: 'P-521', d: base64url(next(32)) }), 'INVALID_LENGTH', /66 bytes/);
});

test('1 MiB is the limit, and long hostile input is refused', () => {
  expect(importKey(X.files['pkcs8-pem'].padStart(MIB))).toStrictEqual(X.key);
  for (const input of [' '.repeat(MIB + 1), new Uint8Array(MIB + 1), { ...X.files.jwk, d: 'A'.repeat(MIB + 4) }]) {
    expect(refusal(() => importKey(input)).code).toBe('LIMIT_EXCEEDED');
  }
  // A parser that is quadratic runs out of time on a quarter of the limit too. The long run uses all of it.
  const length = process.env.CURVELANE_FUZZ_RUNS ? MIB : MIB / 4;
  // In the built package, as the test runner slows every call between files.
  const codes = inFreshProcess(`import { importKey } from 'curvelane/keys';
    const codeOf = (text) => { try { importKey(text) } catch ({ code }) { return code } };
    const units = ${JSON.stringify(HOSTILE_UNITS)};
    console.log(JSON.stringify(units.map((unit) => codeOf(unit.repeat(Math.floor(${length} / unit.length))))));`);
  expect(codes).toEqual(HOSTILE_UNITS.map(() => 'INVALID_KEY_FORMAT'));
  let wrappedOften = X.files['pkcs8-pem'];
  while (wrappedOften.length < MIB * 0.7) wrappedOften = Buffer.from(wrappedOften).toString('base64');
  refusal(() => importKey(wrappedOften));
  const nested = Buffer.from(`3080020100${'3080'.repeat(MIB / 4)}`, 'hex');
  const flat = Buffer.from(`3080${'0500'.repeat(MIB / 4)}`, 'hex');
  for (const input of [nested, flat]) expect(refusal(() => importKey(input)).code).toBe('INVALID_KEY_FORMAT');
});

test('a wrong type is a plain TypeError', () => {
  const actions = [
    ...[undefined, null, 7, [1, 2], new Uint16Array(16), X.privateKey].map((input) => () => importKey(input)),
    () => importKey(X.files.jwk, 'X25519'),
    () => importKey(X.files.jwk, { kid: 1 }),
    () => exportKey(X.files['pkcs8-pem'], 'jwk'),
    () => exportKey({ ...X.key, secretKey: 'secret' }, 'jwk'),
    () => exportKey(X.key),
  ];
  for (const action of actions) expect(action).toThrow(TypeError);
});

test('exportKey refuses what it cannot write', () => {
  const edwards = { curve: 'E-521', ...e521.keygen() };
  for (const format of Object.keys(P.files)) {
    expectRefusal(() => exportKey(edwards, format), 'INVALID_KEY_FORMAT', /no registered identifiers.*bare forms/);
    expectRefusal(
      () => exportKey({ ...P.key, secretKey: otherP.key.secretKey }, format),
      'INVALID_KEY_FORMAT',
      /match/,
    );
  }
  expectRefusal(() => exportKey(X.key, 'openssh-public'), 'INVALID_KEY_FORMAT', /OpenSSH does not cover X25519/);
  expectRefusal(() => exportKey(X.key, 'sec1'), 'INVALID_KEY_FORMAT', /Use 'pkcs8'/);
  expectRefusal(() => exportKey(publicHalf(P.key), 'pkcs8-pem'), 'INVALID_KEY_FORMAT', /no secretKey/);
  expectRefusal(() => exportKey(X.key, 'pem'), 'INVALID_PARAMETER', /'pkcs8-pem'/);
  expectRefusal(() => exportKey({ ...X.key, curve: 'P-224' }, 'jwk'), 'INVALID_PARAMETER', /key\.curve/);
});
