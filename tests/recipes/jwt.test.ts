// The recipe for JWTs, on tokens that jose has signed.

import { generateKeyPairSync, sign } from 'node:crypto';
import { CompactSign, jwtVerify, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { loadRecipe } from './load.ts';

const { verifyJwt, jwtSignature } = await loadRecipe('Verifying a JWT');

const onCurve = (namedCurve) => generateKeyPairSync('ec', { namedCurve });
const pairs = {
  ec: onCurve('P-256'),
  ed: generateKeyPairSync('ed25519'),
  other: onCurve('P-256'),
  p384: onCurve('P-384'),
  encrypting: onCurve('P-256'),
};
const keySet = {
  keys: Object.entries(pairs).map(([kid, { publicKey }]) => ({
    ...publicKey.export({ format: 'jwk' }),
    kid,
    use: { ec: 'sig', encrypting: 'enc' }[kid],
  })),
};

const expected = { issuer: 'https://issuer.example', audience: 'api' };
const now = Math.floor(Date.now() / 1000);
const claims = { iss: expected.issuer, aud: expected.audience, exp: now + 3600, sub: 'é' };
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

function token(changes = {}, header = {}, key = pairs[header.kid ?? 'ec'].privateKey) {
  return new CompactSign(Buffer.from(JSON.stringify({ ...claims, ...changes })))
    .setProtectedHeader({ alg: 'ES256', kid: 'ec', ...header })
    .sign(key, { crit: { extra: true } });
}

test.each([
  { alg: 'ES256', kid: 'ec' },
  { alg: 'ES256', kid: 'other' },
  { alg: 'EdDSA', kid: 'ed' },
  { alg: 'Ed25519', kid: 'ed' },
])('a token by $alg under the key $kid gives its claims', async (header) => {
  expect(verifyJwt(await token({}, header), keySet, expected)).toEqual(claims);
});

test('the audience may be one of several, and nbf may have passed', async () => {
  const changes = { aud: ['web', 'api'], nbf: now - 1 };
  expect(verifyJwt(await token(changes), keySet, expected)).toEqual({ ...claims, ...changes });
});

const withPayload = (text, payload) => text.split('.').with(1, encode(payload)).join('.');

test.each([
  ['no signature', 'refused: form', () => new UnsecuredJWT(claims).encode()],
  ['a fourth part', 'refused: form', async () => `${await token()}.e30`],
  ['a critical extension', 'refused: extension', () => token({}, { crit: ['extra'], extra: 1 })],
  ['an unknown kid', "no JWK with the hint's kid", () => token({}, { kid: 'unknown' }, pairs.ec.privateKey)],
  ['a key for encryption', "no JWK with the hint's kid", () => token({}, { kid: 'encrypting' })],
  ['no kid', 'a set of several keys', () => token({}, { kid: undefined })],
  ['HS256', 'refused: algorithm', () => token({}, { alg: 'HS256' }, Buffer.from(keySet.keys[0].x))],
  ["another key's algorithm", 'refused: algorithm', () => token({}, { alg: 'EdDSA' }, pairs.ed.privateKey)],
  ['a curve that is not listed', 'refused: algorithm', () => token({}, { alg: 'ES384', kid: 'p384' })],
  ["another key's signature", 'refused: signature', () => token({}, {}, pairs.other.privateKey)],
  ['edited claims', 'refused: signature', async () => withPayload(await token(), { ...claims, sub: 'root' })],
  ['a past expiry', 'refused: expiry', () => token({ exp: now })],
  ['no expiry', 'refused: expiry', () => token({ exp: undefined })],
  ['an expiry as text', 'refused: expiry', () => token({ exp: `${claims.exp}` })],
  ['a future nbf', 'refused: not yet valid', () => token({ nbf: now + 3000 })],
  ['an nbf of null', 'refused: not yet valid', () => token({ nbf: null })],
  ['another issuer', 'refused: issuer', () => token({ iss: 'https://other.example' })],
  ['a longer audience', 'refused: audience', () => token({ aud: 'api2' })],
  ['no audience', 'refused: audience', () => token({ aud: undefined })],
])('a token with %s is refused', async (_, reason, make) => {
  const bad = await make();
  expect(() => verifyJwt(bad, keySet, expected)).toThrow(reason);
});

test("jose accepts a token whose signature came from OpenSSL's DER", async () => {
  const signed = `${encode({ alg: 'ES256' })}.${encode(claims)}`;
  const der = sign('sha256', Buffer.from(signed), pairs.ec.privateKey);
  const { payload } = await jwtVerify(`${signed}.${jwtSignature(der)}`, pairs.ec.publicKey, expected);
  expect(payload).toEqual(claims);
});
