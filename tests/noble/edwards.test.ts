import { ED25519_TORSION_SUBGROUP } from '@noble/curves/ed25519.js';
import { expect, test } from 'vitest';
import { ed25519 } from '../../ts/noble/index.ts';
import { fromHex, littleEndian, seededBytes } from '../support/bytes.ts';
import { comparing, expectMembersNamed, NOT_BYTES, newest } from './compare.ts';

const next = seededBytes('noble');
const same = comparing('ed25519');
const { Point } = newest.ed25519;
const P = Point.Fp.ORDER;

const { secretKey, publicKey } = newest.ed25519.keygen(next(32));
const message = next(50);
const signature = newest.ed25519.sign(message, secretKey);
const smallOrder = ED25519_TORSION_SUBGROUP.map(fromHex);
const notCanonical = [P, P + 1n, P + 3n, 2n ** 255n + 1n, 2n ** 255n + P - 1n].map((y) => littleEndian(y, 32));

test('has each member, or names it', () => {
  expectMembersNamed('ed25519', 'ed25519', (curve) => ({ ...curve, Point: {} }));
  expectMembersNamed('ed25519', 'ed25519.utils', ({ utils }) => utils);
  expectMembersNamed('ed25519', 'ed25519.Point', (curve) => curve.Point);
  same(({ lengths }) => lengths);
});

test('gives the same keys and signatures', () => {
  for (const length of [0, 1, 5000]) {
    const [seed, text] = [next(32), next(length)];
    same(({ keygen, getPublicKey, utils }) => [keygen(seed), getPublicKey(seed), utils.toMontgomerySecret(seed)]);
    same(({ sign }) => sign(text, seed));
    same(({ sign, verify, getPublicKey }) => verify(sign(text, seed), text, getPublicKey(seed)));
  }
  const fresh = ed25519.keygen();
  expect(newest.ed25519.getPublicKey(fresh.secretKey)).toEqual(fresh.publicKey);
});

test('refuses the same arguments', () => {
  for (const value of [...NOT_BYTES, next(0), next(31), next(32), next(64)]) {
    same(({ utils }) => utils.isValidSecretKey(value));
    same(({ utils }) => utils.toMontgomerySecret(value));
    same(({ getPublicKey }) => getPublicKey(value));
    same(({ sign }) => sign(message, value));
    same(({ sign }) => sign(value, secretKey));
    same(({ verify }) => verify(value, message, publicKey));
    same(({ verify }) => verify(signature, value, publicKey));
    same(({ verify }) => verify(signature, message, value));
  }
  for (const options of [
    {},
    0,
    null,
    { zip215: 1 },
    { unknown: 1 },
    ...[next(0), next(1), 'a'].map((context) => ({ context })),
  ]) {
    same(({ sign }) => sign(message, secretKey, options));
    same(({ verify }) => verify(signature, message, publicKey, options));
  }
});

test('judges and converts points of any order alike', () => {
  const mixed = smallOrder.map((point) => Point.fromBytes(point).add(Point.BASE).toBytes());
  const random = Array.from({ length: 60 }, () => next(32));
  for (const value of [publicKey, ...smallOrder, ...mixed, ...notCanonical, ...random, ...NOT_BYTES, next(31)]) {
    for (const zip215 of [undefined, true, false]) same(({ utils }) => utils.isValidPublicKey(value, zip215));
    same(({ utils }) => utils.toMontgomery(value));
  }
  expect([publicKey, publicKey].every(ed25519.utils.isValidPublicKey)).toBe(true);
});

test('verifies by ZIP 215 unless it is told otherwise', () => {
  for (const key of [...smallOrder, ...notCanonical]) {
    for (const r of [smallOrder[1], notCanonical[0]]) {
      const trivial = Uint8Array.of(...r, ...new Uint8Array(32));
      for (const options of [undefined, {}, { zip215: true }, { zip215: false }]) {
        same(({ verify }) => verify(trivial, message, key, options));
      }
    }
  }
  expect(ed25519.verify(Uint8Array.of(...smallOrder[1], ...new Uint8Array(32)), message, smallOrder[1])).toBe(true);
});
