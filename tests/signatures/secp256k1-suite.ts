/** What only the schemes on secp256k1 must get right, on every back end. tiny-secp256k1 is libsecp256k1 in WebAssembly. */
import { schnorr as noble } from '@noble/curves/secp256k1.js';
import * as libsecp256k1 from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import { bigEndian, fromBigEndian, seededBytes } from '../support/bytes.ts';
import { LAMBDA, thrownBy } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { SPLIT_SCALARS } from '../support/split.ts';
import { forgeriesOn } from './ecdsa-cases.ts';

const { Point } = noble;
const { Fn, Fp, BASE: G } = Point;

/** A digest or a secret is any 32 bytes here, and the first few are at the ends of their range. */
function seededInputs(seed) {
  const random = seededBytes(seed);
  const edges = [1n, Fn.ORDER - 1n, LAMBDA].map((k) => bigEndian(k, 32));
  return Array.from({ length: 24 }, (_, i) => ({
    secretKey: edges[i] ?? random(32),
    digest: [new Uint8Array(32).fill(0xff), bigEndian(Fn.ORDER, 32)][i % 8] ?? random(32),
    extraEntropy: random(32),
  }));
}

let splitting;

export function libsecp256k1Tests(load) {
  test("signatures and recovery ids are libsecp256k1's, byte for byte", () => {
    for (const [i, { secretKey, digest, extraEntropy }] of seededInputs('libsecp256k1').entries()) {
      const extra = i % 3 === 2 ? extraEntropy : undefined;
      const { signature, recoveryId } = libsecp256k1.signRecoverable(digest, secretKey, extra);
      const ours = load().sign(digest, secretKey, { prehashed: true, format: 'recoverable', extraEntropy: extra });
      expect(ours).toEqual(Uint8Array.of(...signature, recoveryId));
      const key = load().recoverPublicKey(ours, digest, { prehashed: true, compressed: true });
      expect(key).toEqual(libsecp256k1.pointFromScalar(secretKey, true));
    }
  });

  test('verifies where the factor of the key strains the split, and where its terms meet', () => {
    const { summing } = forgeriesOn({ Point });
    // With the key dG, the base point's term cancels or doubles one half's.
    splitting ??= [
      ...SPLIT_SCALARS.filter((_, i) => i % 3 === 0).map((v) => summing(7n, v, 3n)),
      ...[1n, -1n].flatMap((sign) => [1n, LAMBDA].map((u) => summing(sign * u, 1n + LAMBDA, 1n))),
      summing(1n, 1n + LAMBDA, LAMBDA),
      summing(-1n, 1n + LAMBDA, LAMBDA),
    ];
    const answers = load().verifyBatch(splitting, { prehashed: true, lowS: false });
    expect(answers).toEqual(splitting.map(({ isValid }) => isValid));
  });
}

const bytesOf = (number) => bigEndian(number, 32);

/** A signature by the secret d with the nonce k, as a signer who ignores the rules can make it. */
function signedBy(d, k, { error = 0n, message = Uint8Array.of(1), r = G.multiplyUnsafe(Fn.create(k)).x } = {}) {
  const P = G.multiplyUnsafe(d);
  const e = fromBigEndian(noble.utils.taggedHash('BIP0340/challenge', bytesOf(r), bytesOf(P.x), message));
  const s = Fn.create(k + e * (P.y & 1n ? -d : d) + error);
  return { signature: Uint8Array.of(...bytesOf(r), ...bytesOf(s)), message, publicKey: bytesOf(P.x) };
}

/** The nonce, or its negative, whose point has an even y. */
const even = (k) => (G.multiplyUnsafe(k).y & 1n ? -k : k);

const honest = Array.from({ length: 10 }, (_, i) => signedBy(BigInt(100 + i), even(BigInt(200 + i))));
const withError = (error, i) => signedBy(BigInt(300 + i), even(BigInt(400 + i)), { error });

/** `answersOf(items)` requires single, batch and prepared verification to agree, and gives their answers. */
export function schnorrTests(load, answersOf) {
  test("signatures are libsecp256k1's, byte for byte", () => {
    for (const { secretKey, digest, extraEntropy } of seededInputs('bip340')) {
      const signature = load().sign(digest, secretKey, { extraEntropy });
      expect(signature).toEqual(libsecp256k1.signSchnorr(digest, secretKey, extraEntropy));
      expect(load().getPublicKey(secretKey)).toEqual(libsecp256k1.xOnlyPointFromScalar(secretKey));
    }
  });

  test('judges the points that a forger chooses, alone and among honest ones', () => {
    const withPart = (at, number) => ({
      ...honest[0],
      signature: honest[0].signature.map((byte, i) => bytesOf(number)[i - at] ?? byte),
    });
    // The key is G or lambda G, or R is the key.
    const valid = [1n, LAMBDA, Fn.ORDER - 1n].flatMap((d) => [d, 1n, 2n].map((k) => signedBy(d, even(k))));
    const invalid = [
      signedBy(5n, -even(7n)),
      // The sum is the identity, which has no x to equal r.
      ...[0n, 1n, G.x].map((r) => signedBy(5n, 0n, { r })),
      ...[0n, Fp.ORDER, Fp.ORDER + 1n].flatMap((x) => [withPart(0, x), { ...honest[0], publicKey: bytesOf(x) }]),
      ...[0n, Fn.ORDER].map((s) => withPart(32, s)),
    ];
    const expected = [...valid.map(() => true), ...invalid.map(() => false)];
    expect(answersOf([...valid, ...invalid])).toEqual(expected);
    for (const item of invalid)
      expect(load().verifyBatch([item, ...honest])).toEqual([false, ...honest.map(() => true)]);
  });

  test.each([
    ['sum', [1n, -1n]],
    ['sum, and weighted by their places', [1n, -2n, 1n]],
    ['pairs', [LAMBDA, -LAMBDA, 5n, -5n]],
  ])('errors that cancel in their %s are each found', (_, errors) => {
    const items = [...errors.map(withError), ...honest];
    expect(load().verifyBatch(items)).toEqual(items.map((_item, i) => i >= errors.length));
  });

  test('refuses a secret key out of range', () => {
    const { getPublicKey, sign, signer } = load();
    for (const action of [getPublicKey, signer, (key) => sign(Uint8Array.of(1), key)]) {
      for (const key of signatures['Schnorr secp256k1'].refused) {
        expect(thrownBy(() => action(key)).code).toBe('INVALID_SECRET_KEY');
      }
    }
  });
}
