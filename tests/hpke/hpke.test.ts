// Each KEM against the stock one of the same name, in both libraries.

import { spawnSync } from 'node:child_process';
import { inspect } from 'node:util';
import * as core from '@hpke/core';
import { DhkemX448HkdfSha512 } from '@hpke/dhkem-x448';
import * as hpke from 'hpke';
import { describe, expect, test, vi } from 'vitest';
import { bundle, curvesIn } from '../../scripts/bundle.ts';
import * as entry from '../../ts/hpke/index.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { bigEndian, fromHex, seededBytes, toHex } from '../support/bytes.ts';

const next = seededBytes('hpke');
const hex = (buffer) => toHex(new Uint8Array(buffer));
const message = next(20);
const ours = { ...entry };
const STOCK = { ...core, DhkemX448HkdfSha512 };
const KEMS = [
  ['P-256', 256],
  ['P-384', 384],
  ['P-521', 512],
  ['X25519', 256],
  ['X448', 512],
].map(([curve, hash]) => ({ curve, hash, short: curve.replace('-', '') }));

describe.each(KEMS)('$curve in @hpke/core', ({ curve, hash, short }) => {
  const name = `Dhkem${short}HkdfSha${hash}`;
  const [own, stock] = [ours, STOCK].map(
    (from) => new core.CipherSuite({ kem: new from[name](), kdf: new core.HkdfSha256(), aead: new core.Aes128Gcm() }),
  );
  const { kem } = own;
  const handOver = async (from, to, { publicKey }) =>
    to.kem.deserializePublicKey(await from.kem.serializePublicKey(publicKey));

  test('derives the same keys and secrets, with or without a sender', async () => {
    const seeds = [next(66), next(70), next(8192)];
    const [mine, theirs] = await Promise.all(
      [own.kem, stock.kem].map(async (each) => {
        const [recipient, sender, ephemeral] = await Promise.all(seeds.map((seed) => each.deriveKeyPair(seed.buffer)));
        const values = [
          await each.serializePrivateKey(sender.privateKey),
          await each.serializePublicKey(sender.publicKey),
        ];
        for (const senderKey of [undefined, sender, sender.privateKey]) {
          for (const ekm of [ephemeral, seeds[2].buffer]) {
            const { enc, sharedSecret } = await each.encap({ recipientPublicKey: recipient.publicKey, senderKey, ekm });
            const senderPublicKey = senderKey && sender.publicKey;
            values.push(enc, sharedSecret, await each.decap({ recipientKey: recipient, enc, senderPublicKey }));
          }
        }
        return [each.id, each.secretSize, each.encSize, each.publicKeySize, ...values.map(hex)];
      }),
    );
    expect(mine).toEqual(theirs);
    // The stock KEM of P-521 states 64, and serialises 66 bytes.
    expect(kem.privateKeySize).toBe(theirs[4].length / 2);
  });

  test('seals for the stock KEM, and opens what that seals', async () => {
    for (const [from, to] of [
      [own, stock],
      [stock, own],
    ]) {
      const [sender, recipient] = [await from.kem.generateKeyPair(), await to.kem.generateKeyPair()];
      const recipientPublicKey = await handOver(to, from, recipient);
      const { enc, ct } = await from.seal({ recipientPublicKey, senderKey: sender }, message);
      const opening = { recipientKey: recipient.privateKey, enc };
      expect(hex(await to.open({ ...opening, senderPublicKey: await handOver(from, to, sender) }, ct))).toBe(
        hex(message),
      );
      await expect(to.open(opening, ct)).rejects.toThrow(core.OpenError);
    }
  });

  test('imports raw keys and JWKs, and keeps copies that no log shows', async () => {
    const { privateKey } = await kem.generateKeyPair();
    const secret = new Uint8Array(await kem.serializePrivateKey(privateKey));
    const key = importKey(secret, { curve, type: 'secret' });
    const [jwk, publicJwk] = [exportKey(key, 'jwk'), exportKey(key, 'public-jwk')];
    const framed = Uint8Array.of(0, ...secret, 0);
    const imported = [
      await kem.importKey('jwk', jwk, false),
      await kem.importKey('raw', framed.subarray(1, -1), false),
    ];
    secret.fill(0);
    framed.fill(0);
    for (const each of [privateKey, ...imported])
      expect(hex(await kem.serializePrivateKey(each))).toBe(hex(key.secretKey));
    for (const each of [await kem.importKey('jwk', publicJwk), await kem.importKey('raw', key.publicKey.buffer)]) {
      expect(hex(await kem.serializePublicKey(each))).toBe(hex(key.publicKey));
    }
    expect(inspect(privateKey, { showHidden: true, depth: 9 })).not.toContain('Uint8Array');

    const wrong = [
      [jwk, true],
      [publicJwk, false],
      [{ ...jwk, crv: 'secp256k1' }, false],
      [{ ...jwk, x: jwk.d }, false],
      [{ ...publicJwk, x: jwk.x.slice(4) }, true],
    ];
    for (const [value, isPublic] of wrong) {
      await expect(kem.importKey('jwk', value, isPublic)).rejects.toMatchObject({
        code: expect.stringMatching(/^INVALID_(KEY_FORMAT|LENGTH|PUBLIC_KEY)$/),
      });
    }
  });

  test('refuses bad keys, and those of another KEM', async () => {
    const pair = await kem.generateKeyPair();
    const { enc } = await kem.encap({ recipientPublicKey: pair.publicKey });
    const other = await new ours[
      curve === 'P-256' ? 'DhkemX25519HkdfSha256' : 'DhkemP256HkdfSha256'
    ]().generateKeyPair();
    const refusals = [
      [() => kem.deserializePublicKey(enc.slice(1)), 'INVALID_LENGTH'],
      [() => kem.deserializePrivateKey(next(kem.privateKeySize + 1)), 'INVALID_LENGTH'],
      [() => kem.decap({ recipientKey: pair, enc: new ArrayBuffer(kem.encSize) }), 'INVALID_PUBLIC_KEY'],
      [() => kem.decap({ recipientKey: other, enc }), 'INVALID_PARAMETER'],
      [() => kem.decap({ recipientKey: pair.publicKey, enc }), 'INVALID_PARAMETER'],
      [() => kem.serializePublicKey(pair.privateKey), 'INVALID_PARAMETER'],
      [() => kem.importKey('spki', enc), 'INVALID_PARAMETER'],
      [() => kem.deriveKeyPair(next(8193)), 'LIMIT_EXCEEDED'],
    ];
    const lost = new ArrayBuffer(kem.encSize);
    const views = [lost, new Uint8Array(lost), new DataView(lost), new Uint16Array(lost, 0, 4)];
    structuredClone(lost, { transfer: [lost] });
    for (const view of views) refusals.push([() => kem.deriveKeyPair(view), 'INVALID_LENGTH']);
    for (const [action, code] of refusals) await expect(action(), `${action}`).rejects.toMatchObject({ code });
    const foreign = await stock.kem.generateKeyPair();
    await expect(kem.encap({ recipientPublicKey: foreign.publicKey })).rejects.toThrow(/serialise any other/);
    await expect(kem.decap({ recipientKey: pair, enc, senderPublicKey: null })).rejects.toThrow(TypeError);
    await expect(kem.deserializePublicKey(hex(enc))).rejects.toThrow(TypeError);
  });
});

test.each(KEMS.slice(0, 3))('$curve deserialises only what is on the curve', async ({ hash, short }) => {
  const kem = new ours[`Dhkem${short}HkdfSha${hash}`]();
  const point = new Uint8Array(await kem.serializePublicKey((await kem.generateKeyPair()).publicKey));
  for (const bad of [point.with(-1, point.at(-1) ^ 1), point.with(0, 6), point.with(2, point[2] ^ 1)]) {
    await expect(kem.deserializePublicKey(bad)).rejects.toMatchObject({ code: 'INVALID_PUBLIC_KEY' });
  }
  await expect(kem.deserializePrivateKey(new Uint8Array(kem.privateKeySize))).rejects.toThrow(/not a valid/);
});

test('a coordinate of P-521 must be below the prime', async () => {
  const kem = new ours.DhkemP521HkdfSha512();
  const point = new Uint8Array(await kem.serializePublicKey((await kem.generateKeyPair()).publicKey));
  for (const at of [1, 67]) {
    const bad = point.slice();
    bad.set(bigEndian(BigInt(`0x${hex(point.subarray(at, at + 66))}`) + 2n ** 521n - 1n, 66), at);
    await expect(kem.deserializePublicKey(bad)).rejects.toMatchObject({ code: 'INVALID_PUBLIC_KEY' });
  }
});

// One candidate in 2^32 is too large for P-256, so here HKDF is made to give one.
test('a candidate that is out of range gives way to the next', async () => {
  const derive = vi.spyOn(crypto.subtle, 'deriveBits').mockResolvedValueOnce(fromHex('ff'.repeat(32)).buffer);
  const kem = new ours.DhkemP256HkdfSha256();
  const { privateKey } = await kem.deriveKeyPair(next(32));
  expect(derive.mock.calls.map(([{ info }]) => info.at(-1))).toEqual([0, 1]);
  expect(hex(await kem.serializePrivateKey(privateKey))).toBe(hex(await derive.mock.results[1].value));
  derive.mockRestore();
});

test.each(KEMS)('$curve in hpke agrees with the stock KEM', async ({ hash, short }) => {
  const name = `KEM_DHKEM_${short}_HKDF_SHA${hash}`;
  const suites = [ours, hpke].map(
    (from) => new hpke.CipherSuite(from[name], hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_128_GCM),
  );
  const [own, stock] = suites;
  expect(own.KEM).toEqual(stock.KEM);

  const ikm = next(66);
  const pairs = await Promise.all(suites.map((suite) => suite.DeriveKeyPair(ikm, true)));
  const published = await stock.SerializePublicKey(pairs[1].publicKey);
  expect(await own.SerializePublicKey(pairs[0].publicKey)).toEqual(published);
  const restored = await own.DeserializePrivateKey(await own.SerializePrivateKey(pairs[0].privateKey));
  for (const [from, to, key] of [
    [own, stock, pairs[1]],
    [stock, own, restored],
  ]) {
    const { encapsulatedSecret, ciphertext } = await from.Seal(await from.DeserializePublicKey(published), message);
    expect(await to.Open(key, encapsulatedSecret, ciphertext)).toEqual(message);
  }

  const { privateKey } = await own.GenerateKeyPair();
  await expect(ours[name]().SerializePrivateKey(privateKey)).rejects.toThrow(/not extractable/);
  await expect(own.Open(privateKey, new Uint8Array(own.KEM.Nenc), message)).rejects.toThrow(hpke.DecapError);
});

test.each([
  ['DhkemX25519HkdfSha256', 'x25519'],
  ['KEM_DHKEM_P521_HKDF_SHA512', 'p521'],
])('%s brings no other curve into a bundle', async (name, curve) => {
  const { files } = await bundle(name, 'curvelane/hpke');
  expect(curvesIn(files)).toEqual([curve]);
});

test('TypeScript lets both libraries take the KEMs', () => {
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext'];
  const tsc = ['node_modules/typescript/bin/tsc', ...flags, 'tests/hpke/consumer.ts'];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
