// Well-signed assertions that no browser would make. tests/engines/passkey.test.ts has Chromium's.

import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { loadRecipe } from './load.ts';

const { verifyPasskey } = await loadRecipe('Verifying a passkey');

const sha256 = (data) => createHash('sha256').update(data).digest();
const expected = { challenge: randomBytes(32), origin: 'https://example.com', rpId: 'example.com' };

function authenticator(hash, ...keyType) {
  const { publicKey, privateKey } = generateKeyPairSync(...keyType);
  function assertion({ rpId = expected.rpId, flags = 0x05, ...client } = {}) {
    const honest = {
      type: 'webauthn.get',
      challenge: expected.challenge.toString('base64url'),
      origin: expected.origin,
    };
    const clientDataJSON = Buffer.from(JSON.stringify({ ...honest, ...client }));
    const authenticatorData = Buffer.of(...sha256(rpId), flags, 0, 0, 0, 1);
    const signature = sign(hash, Buffer.concat([authenticatorData, sha256(clientDataJSON)]), privateKey);
    return { authenticatorData, clientDataJSON, signature };
  }
  return { key: publicKey.export({ type: 'spki', format: 'der' }), assertion };
}

describe.each([
  ['ES256', 'sha256', 'ec', { namedCurve: 'P-256' }],
  ['EdDSA', null, 'ed25519', {}],
])('%s', (_, ...kind) => {
  const { key, assertion } = authenticator(...kind);

  test('a good assertion passes, and not under another key or with a member added', () => {
    const good = assertion();
    expect(() => verifyPasskey(good, key, expected)).not.toThrow();
    expect(() => verifyPasskey(good, authenticator(...kind).key, expected)).toThrow('refused: signature');
    const { clientDataJSON } = assertion({ added: 1 });
    expect(() => verifyPasskey({ ...good, clientDataJSON }, key, expected)).toThrow('refused: signature');
  });

  test.each([
    [{ type: 'webauthn.create' }, 'type'],
    [{ challenge: 'AAAA' }, 'challenge'],
    [{ origin: 'https://example.com.example.net' }, 'origin'],
    [{ crossOrigin: true }, 'origin'],
    [{ rpId: 'example.net' }, 'relying party'],
    [{ flags: 0x04 }, 'user not present'],
    [{ flags: 0x01 }, 'user not verified'],
  ])('%o is refused for: %s', (change, reason) => {
    expect(() => verifyPasskey(assertion(change), key, expected)).toThrow(`refused: ${reason}`);
  });

  test('a session that has lost its challenge accepts nothing', () => {
    const lost = { challenge: undefined };
    expect(() => verifyPasskey(assertion(lost), key, { ...expected, ...lost })).toThrow(TypeError);
  });
});

test('a key on another curve is refused', () => {
  const { key, assertion } = authenticator('sha256', 'ec', { namedCurve: 'secp256k1' });
  expect(() => verifyPasskey(assertion(), key, expected)).toThrow('refused: algorithm');
});
