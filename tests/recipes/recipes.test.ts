// Each recipe's own text, followed by the harder cases that would clutter the page.

import { test } from 'vitest';
import { recipe } from '../../scripts/examples.ts';
import { runExample } from '../docs/run.ts';

let runs = 0;

/** Each run has its own folder, as those of one recipe would overwrite each other's file. */
function runAfter(title, checks) {
  const example = recipe(title);
  return runExample({ ...example, code: `${example.code}\n${checks}` }, `recipes/${runs++}`);
}

test.concurrent('the Noise recipe also responds, and refuses a point of small order', () =>
  runAfter(
    'A Noise XX handshake',
    `const [stock, ours, wary] = [new Noise('XX', true), ...[1, 2].map(() => new Noise('XX', false, null, { curve }))];
    for (const party of [stock, ours, wary]) party.initialise(new Uint8Array());
    ours.recv(stock.send());
    stock.recv(ours.send());
    ours.recv(stock.send());
    assert.deepEqual([...ours.tx], [...stock.rx]);

    wary.recv(new Uint8Array(32));
    assert.throws(() => wary.send(), { code: 'INVALID_PUBLIC_KEY' });`,
  ));

test.concurrent('the jose recipe handles party names and leading zeros, and refuses other tokens', () =>
  runAfter(
    'Opening a jose ECDH-ES token',
    `const { secretKey, publicKey } = p521.keygen();
    const recipient = await importJWK(exportKey({ curve: 'P-521', publicKey }, 'public-jwk'), 'ECDH-ES');
    const seal = (enc) =>
      new CompactEncrypt(utf8('hi'))
        .setProtectedHeader({ alg: 'ECDH-ES', enc })
        .setKeyManagementParameters({ apu: utf8('Alice'), apv: utf8('Bob') })
        .encrypt(recipient);
    // Half of all P-521 secrets begin with a zero byte.
    for (let i = 0; i < 16; i++) {
      assert.deepEqual(new Uint8Array(await open(await seal('A256GCM'), p521, secretKey)), utf8('hi'));
    }

    const token = await seal('A256GCM');
    await assert.rejects(open(token, p521, p521.keygen().secretKey), { name: 'OperationError' });
    await assert.rejects(open(token, x25519, x25519.keygen().secretKey), { code: 'INVALID_KEY_FORMAT' });
    await assert.rejects(open(await seal('A128GCM'), p521, secretKey), /unexpected token/);`,
  ));

test.concurrent('the jose recipe refuses well-encrypted tokens that RFC 7518 forbids', () =>
  runAfter(
    'Opening a jose ECDH-ES token',
    `const [ours, theirs] = [p521.keygen(), p521.keygen()];
    const theirKey = (format) => exportKey({ curve: 'P-521', ...theirs }, format);
    const epk = theirKey('public-jwk');

    async function forge(header, ivLength = 12) {
      const encoded = base64url.encode(JSON.stringify({ alg: 'ECDH-ES', enc: 'A256GCM', epk, ...header }));
      const secret = p521.getSharedSecret(theirs.secretKey, ours.publicKey);
      const round = [...uint32(1), ...secret, ...[utf8('A256GCM'), [], []].flatMap(withLength), ...uint32(256)];
      const digest = await crypto.subtle.digest('SHA-256', Uint8Array.from(round));
      const key = await crypto.subtle.importKey('raw', digest, 'AES-GCM', false, ['encrypt']);
      const iv = new Uint8Array(ivLength);
      const gcm = { name: 'AES-GCM', iv, additionalData: utf8(encoded) };
      const sealed = new Uint8Array(await crypto.subtle.encrypt(gcm, key, utf8('hi')));
      return [encoded, '', ...[iv, sealed.slice(0, -16), sealed.slice(-16)].map(base64url.encode)].join('.');
    }

    assert.deepEqual(new Uint8Array(await open(await forge({}), p521, ours.secretKey)), utf8('hi'));
    const forbidden = [
      forge({}, 16),
      forge({ epk: theirKey('jwk') }),
      forge({ epk: theirKey('spki-pem') }),
      forge({ epk: JSON.stringify(epk) }),
      forge({ epk: { keys: [epk] } }),
      forge({ epk: { ...epk, x: epk.x + '==' } }),
      forge({ apu: null }),
      forge({ zip: '' }),
    ];
    for (const token of await Promise.all(forbidden)) {
      await assert.rejects(open(token, p521, ours.secretKey), /unexpected token/);
    }`,
  ));
