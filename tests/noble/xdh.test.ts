import { describe, expect, test } from 'vitest';
import { fromHex, littleEndian, seededBytes } from '../support/bytes.ts';
import { comparing, NOT_BYTES, newest, ours } from './compare.ts';

const next = seededBytes('noble');
const ORDER_EIGHT = fromHex('e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800');

describe.each([
  ['x25519', 32, 2n ** 255n - 19n, [ORDER_EIGHT, littleEndian(2n ** 255n, 32)]],
  ['x448', 56, 2n ** 448n - 2n ** 224n - 1n, []],
])('%s', (name, length, p, moreOfSmallOrder) => {
  const same = comparing(name);

  test('has every member', () => {
    expect(Object.keys(ours[name]).sort()).toEqual(Object.keys(newest[name]).sort());
    same(({ GuBytes, lengths, utils }) => [GuBytes, lengths, Object.keys(utils)]);
    same((curve) => [curve, curve.utils, curve.lengths].map(Object.isFrozen));
  });

  test('gives the same values', () => {
    for (let i = 0; i < 10; i++) {
      const [secret, point] = [next(length), next(length)];
      same(({ keygen, utils }) => [keygen(secret), utils.randomSecretKey(secret)]);
      same(({ getPublicKey, scalarMultBase }) => [getPublicKey(secret), scalarMultBase(secret)]);
      same(({ getSharedSecret, scalarMult }) => [getSharedSecret(secret, point), scalarMult(secret, point)]);
    }
  });

  test('refuses the same arguments', () => {
    const smallOrder = [...[0n, 1n, p - 1n, p, p + 1n].map((u) => littleEndian(u, length)), ...moreOfSmallOrder];
    const good = next(length);
    for (const value of [...smallOrder, ...NOT_BYTES, next(0), next(length - 1), next(length + 1)]) {
      for (const method of ['getSharedSecret', 'scalarMult']) {
        same((curve) => curve[method](good, value));
        same((curve) => curve[method](value, good));
      }
      if (value !== undefined) same((curve) => curve.keygen(value));
    }
    expect(() => ours[name].scalarMult(good, smallOrder[0])).toThrow(/small order/);
  });
});

test.each(['x25519', 'x448', 'ed25519'])('%s copies a seed, where noble returns the same object', (name) => {
  const seed = Buffer.from(next(ours[name].lengths.seed));
  ours[name].keygen(seed).secretKey.fill(0);
  expect(seed.some(Boolean)).toBe(true);
});

test.each(['x25519', 'x448', 'p256', 'p384', 'p521'])('fresh %s keys work with noble', (name) => {
  const [alice, bob] = [ours[name].keygen(), newest[name].keygen()];
  expect(alice.publicKey).toEqual(newest[name].getPublicKey(alice.secretKey));
  const shared = ours[name].getSharedSecret(alice.secretKey, bob.publicKey);
  expect(shared).toEqual(newest[name].getSharedSecret(bob.secretKey, alice.publicKey));
  expect(shared.buffer.byteLength).toBe(shared.length);
  expect(ours[name].utils.randomSecretKey()).not.toEqual(ours[name].utils.randomSecretKey());
});
