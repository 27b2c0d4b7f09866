/** What every back end of a signature scheme must get right. The checked and the native builds run it too. */
import { expect, test } from 'vitest';
import { MESSAGE_CHUNK_BYTES, SIGNATURE_BATCH_MAX } from '../../ts/generated/constants.gen.ts';
import { fromHex, seededBytes, toHex } from '../support/bytes.ts';
import { vectors } from '../support/curves.ts';
import { flipBit, signatures, signedItem, verifiesPrepared } from '../support/signatures.ts';
import { ecdsaTests } from './ecdsa-suite.ts';
import { ed25519Tests } from './ed25519-suite.ts';
import { libsecp256k1Tests, schnorrTests } from './secp256k1-suite.ts';

/** A hash pads differently at 55 and 111 bytes, and Ed25519 puts 32 or 64 bytes before the message. */
const BOUNDARIES = [0, 48, 56, 64, 80, 96, 112, 128, 192, 256, MESSAGE_CHUNK_BYTES, 2 * MESSAGE_CHUNK_BYTES];
const LENGTHS = BOUNDARIES.flatMap((length) => [length - 1, length, length + 1]).slice(1);

const oracleItems = {};

/** The oracles are slow, so all back ends share their signatures. */
function itemsOf(name) {
  const random = seededBytes(name);
  oracleItems[name] ??= LENGTHS.map((length) => signedItem(name, random, length));
  return oracleItems[name];
}

export function signatureSuite(name, load) {
  const oracle = signatures[name];

  function answersOf(items, options) {
    const answers = items.map(({ signature, message, publicKey }) =>
      load().verify(signature, message, publicKey, options),
    );
    expect(load().verifyBatch(items, options), 'in a batch').toEqual(answers);
    expect(
      items.map((item) => verifiesPrepared(load(), item, options)),
      'prepared',
    ).toEqual(answers);
    return answers;
  }

  test("the standard's vectors", () => {
    for (const { source, options, isValid = true, ...hex } of vectors('signatures')[name]) {
      const bytes = Object.entries(hex).map(([key, text]) => [key, fromHex(text)]);
      const { secretKey, extraEntropy, ...item } = Object.fromEntries(bytes);
      expect(answersOf([item], options), source).toEqual([isValid]);
      if (!secretKey) continue;
      expect(toHex(load().getPublicKey(secretKey)), source).toBe(hex.publicKey);
      const signature = load().sign(item.message, secretKey, extraEntropy ? { extraEntropy } : options);
      expect(toHex(signature), source).toBe(hex.signature);
    }
  });

  test("signs as the oracle does, and verifies, around each boundary of the hash's blocks and of the chunks", () => {
    const items = itemsOf(name);
    for (const { secretKey, message, publicKey, signature } of items) {
      const signer = load().signer(secretKey);
      expect(
        [load().sign(message, secretKey, oracle.options), signer.sign(message, oracle.options)],
        `${message.length} bytes`,
      ).toEqual([signature, signature]);
      expect(signer.publicKey).toEqual(publicKey);
    }
    expect(answersOf(items)).toEqual(items.map(() => true));
  });

  test('a message in pieces gives what it gives whole', () => {
    const { secretKey, message, publicKey, signature } = itemsOf(name).at(-1);
    const fed = (stream) => stream.update(message.subarray(0, 7)).update(message.subarray(7));
    const verdicts = [signature, flipBit(signature, 9)].map((each) =>
      fed(load().verifier(publicKey).stream(each)).verify(),
    );
    expect(verdicts).toEqual([true, false]);
    if (oracle.signsStreams) expect(fed(load().signer(secretKey).stream()).sign()).toEqual(signature);
  });

  test('the oracle accepts signatures by the secrets at the edges', () => {
    const message = Uint8Array.of(1, 2, 3);
    for (const secretKey of oracle.edges) {
      expect(load().getPublicKey(secretKey)).toEqual(oracle.publicKey(secretKey));
      expect(oracle.verify(load().sign(message, secretKey), message, oracle.publicKey(secretKey))).toBe(true);
    }
  });

  test('refuses a changed bit or length in any input', () => {
    const item = itemsOf(name).at(-1);
    const damaged = ['signature', 'message', 'publicKey'].flatMap((part) => {
      const bytes = item[part];
      const bits = [0, 7, 4 * bytes.length - 1, 4 * bytes.length, 8 * bytes.length - 1];
      const others = [
        ...bits.map((bit) => flipBit(bytes, bit)),
        bytes.subarray(1),
        Uint8Array.of(...bytes, 0),
        new Uint8Array(0),
      ];
      return others.map((other) => ({ ...item, [part]: other }));
    });
    expect(answersOf([...damaged, item])).toEqual([...damaged.map(() => false), true]);
  });

  test('a batch names exactly its bad signatures, however many and wherever they are', () => {
    const valid = itemsOf(name).slice(0, 20);
    const patterns = [
      [0, []],
      [7, [3]],
      [8, [0]],
      [8, [7]],
      [9, [2, 6]],
      [12, Array.from({ length: 12 }, (_, i) => i)],
      [SIGNATURE_BATCH_MAX, [SIGNATURE_BATCH_MAX - 1]],
      [SIGNATURE_BATCH_MAX + 1, [0, SIGNATURE_BATCH_MAX]],
    ];
    for (const [length, bad] of patterns) {
      const items = Array.from({ length }, (_, i) => ({
        ...valid[i % valid.length],
        ...(bad.includes(i) && { message: Uint8Array.of(0xff, i) }),
      }));
      expect(load().verifyBatch(items)).toEqual(items.map((_, i) => !bad.includes(i)));
    }
  });

  if (name === 'Ed25519') ed25519Tests(load, answersOf);
  if (name.startsWith('ECDSA')) ecdsaTests(name, load, answersOf);
  if (name === 'ECDSA secp256k1') libsecp256k1Tests(load);
  if (name === 'Schnorr secp256k1') schnorrTests(load, answersOf);
}
