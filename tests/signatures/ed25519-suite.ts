/** What only Ed25519 must get right, on every back end. */
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { expect, test } from 'vitest';
import { littleEndian, seededBytes } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { aliasesOf, itemFor, KINDS, L, OFF_CURVE, TORSION, withError } from './ed25519-cases.ts';

const CASES = KINDS.flatMap(({ items, ...kind }) => items.map((item) => ({ ...kind, ...item })));
const honest = Array.from({ length: 12 }, () => itemFor());

/** `answersOf(items, options)` requires single, batch and prepared verification to agree, and gives their answers. */
export function ed25519Tests(load, answersOf) {
  test.each(['strict', 'zip215'])('small and mixed orders, other encodings and a large S, by the %s rules', (rules) => {
    // Every third case takes its turn, so that each batch holds several kinds.
    const cases = [0, 1, 2].flatMap((turn) => CASES.filter((_, i) => i % 3 === turn));
    const answers = answersOf(cases, { zip215: rules === 'zip215' });
    expect(cases.filter((each, i) => answers[i] !== each[rules]).map(({ name }) => name)).toEqual([]);
  });

  test('a batch of odd but valid signatures passes whole', () => {
    const valid = CASES.filter(({ zip215 }) => zip215);
    expect(load().verifyBatch(valid, { zip215: true })).toEqual(valid.map(() => true));
  });

  test.each([
    ['sum', [1n, -1n]],
    ['sum, and weighted by their places', [1n, -2n, 1n]],
    ['pairs', [L >> 1n, -(L >> 1n), 5n, -5n]],
  ])('errors that cancel in their %s are each found', (_, errors) => {
    const items = [...errors.map(withError), ...honest];
    expect(load().verifyBatch(items)).toEqual(items.map((_item, i) => i >= errors.length));
  });

  test('errors that cancel are found in a long sum, 256 places apart', () => {
    const items = Array.from({ length: 448 }, (_, i) => honest[i % honest.length]);
    [items[100], items[356]] = [1n, -1n].map(withError);
    expect(load().verifyBatch(items)).toEqual(items.map((_, i) => i !== 100 && i !== 356));
  });

  test('two signatures that have swapped their S are both refused', () => {
    const withSOf = (item, other) => ({
      ...item,
      signature: Uint8Array.of(...item.signature.subarray(0, 32), ...other.signature.subarray(32)),
    });
    const items = [withSOf(honest[0], honest[1]), withSOf(honest[1], honest[0]), ...honest];
    expect(load().verifyBatch(items)).toEqual(items.map((_, i) => i >= 2));
  });

  test('converts keys to X25519 as noble does', () => {
    const random = seededBytes('conversions');
    for (const seed of [...signatures.Ed25519.edges, random(32), random(32)]) {
      const publicKey = noble.getPublicKey(seed);
      expect(load().toX25519SecretKey(seed)).toEqual(noble.utils.toMontgomerySecret(seed));
      expect(load().toX25519PublicKey(publicKey)).toEqual(noble.utils.toMontgomery(publicKey));
    }
  });

  test('converts no point outside the group of prime order', () => {
    const mixed = TORSION.slice(1).map((point) => point.add(noble.Point.BASE));
    const points = [...TORSION, ...mixed].map((point) => point.toBytes());
    for (const key of [...points, ...TORSION.flatMap(aliasesOf), ...OFF_CURVE, littleEndian(2n ** 255n - 1n, 32)]) {
      expect(thrownBy(() => load().toX25519PublicKey(key)).code).toBe('INVALID_PUBLIC_KEY');
    }
  });
}
