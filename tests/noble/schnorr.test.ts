import { expect, test } from 'vitest';
import { seededBytes } from '../support/bytes.ts';
import { comparing, expectMembersNamed, NOT_BYTES, newest, ours } from './compare.ts';

const next = seededBytes('noble');
const same = comparing('schnorr');
const [seed, message, auxiliary] = [48, 50, 32].map(next);
const { secretKey, publicKey } = newest.schnorr.keygen(seed);
const signature = newest.schnorr.sign(message, secretKey, auxiliary);

test('has each member, or names it', () => {
  expectMembersNamed('schnorr', 'schnorr', (curve) => curve);
  expectMembersNamed('schnorr', 'schnorr.utils', ({ utils }) => utils);
  same(({ lengths }) => lengths);
});

test('gives the same keys and signatures', () => {
  same(({ keygen }) => keygen(seed));
  same(({ sign }) => sign(message, secretKey, auxiliary));
  expect(ours.schnorr.verify(signature, message, publicKey)).toBe(true);
  const fresh = [0, 1].map(() => ours.schnorr.sign(message, secretKey));
  expect(fresh[0]).not.toEqual(fresh[1]);
  expect(newest.schnorr.verify(fresh[0], message, publicKey)).toBe(true);
});

test('refuses the same arguments', () => {
  for (const value of [...NOT_BYTES, true, next(0), next(31), new Uint8Array(32), next(33), next(64)]) {
    same(({ getPublicKey }) => getPublicKey(value));
    same(({ sign }) => sign(value, secretKey, auxiliary));
    same(({ sign }) => sign(message, value, auxiliary));
    if (value !== undefined) same(({ sign }) => sign(message, secretKey, value));
    same(({ verify }) => verify(value, message, publicKey));
    same(({ verify }) => verify(signature, value, publicKey));
    same(({ verify }) => verify(signature, message, value));
  }
});
