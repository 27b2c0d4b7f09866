/** What only ECDSA must get right, on every back end. */
import { createHash, verify } from 'node:crypto';
import { expect, test } from 'vitest';
import { ANY_DIGEST } from '../../ts/internal/options.ts';
import { bigEndian, fromBigEndian, seededBytes } from '../support/bytes.ts';
import { lacksOpenSsl, thrownBy } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { forgeriesOn } from './ecdsa-cases.ts';

/** No hash is as long as P-521's order. */
const FORGING = { prehashed: true, lowS: false, [ANY_DIGEST]: true };

/** noble is slow, so all back ends share its forgeries. */
const forged = {};

/** `answersOf(items, options)` requires single, batch and prepared verification to agree, and gives their answers. */
export function ecdsaTests(name, load, answersOf) {
  const { noble, hash, keyObject, lowS, ...oracle } = signatures[name];
  const { Fn } = noble.Point;
  const { ORDER: n, BYTES: width } = Fn;
  const forgeries = forgeriesOn(noble);
  const random = seededBytes(`ecdsa ${hash}`);
  const secretKey = oracle.secret(random);
  const publicKey = oracle.publicKey(secretKey);
  const messages = Array.from({ length: 8 }, (_, length) => random(length));
  const halvesOf = (signature) => [signature.subarray(0, width), signature.subarray(width)].map(fromBigEndian);

  test.each([
    ['equal points, opposite points and the identity, midway and at the end', 'coinciding'],
    ['an x at or above the order', 'wrapping'],
    ['an r or s of zero, or not below the order', 'outOfRange'],
  ])('verifies rightly with %s', (_, kind) => {
    forged[name + kind] ??= forgeries[kind]();
    const items = forged[name + kind];
    const expected = items.map(({ isValid }) => isValid);
    expect(new Set(expected).size).toBe(2);
    expect(answersOf(items, FORGING)).toEqual(expected);
  });

  test('takes digests of each length that are zero, all ones, random or not below the order', () => {
    const fills = [(length) => new Uint8Array(length), (length) => new Uint8Array(length).fill(0xff), random];
    const digests = [20, 28, 32, 48, 64].flatMap((length) => fills.map((fill) => fill(length)));
    const items = [...digests, ...(width < 64 ? [n, n + 1n].map(forgeries.digestOf) : [])].map((message) => {
      const signature = load().sign(message, secretKey, { prehashed: true });
      expect(signature).toEqual(noble.sign(message, secretKey, { prehash: false, lowS }));
      return { signature, message, publicKey };
    });
    expect(answersOf(items, { prehashed: true })).toEqual(items.map(() => true));
  });

  test.skipIf(lacksOpenSsl(name.replace('ECDSA ', '')))(
    'OpenSSL accepts a DER signature on the digest of any hash',
    () => {
      for (const other of ['sha1', 'sha256', 'sha512']) {
        const digest = createHash(other).update(messages[3]).digest();
        const signature = load().sign(digest, secretKey, { prehashed: true, format: 'der' });
        expect(verify(other, messages[3], keyObject(publicKey), signature), other).toBe(true);
      }
    },
  );

  test('lowS gives the lower s, and refuses the higher', () => {
    const items = messages.map((message) => ({
      message,
      publicKey,
      signature: load().sign(message, secretKey, { lowS: false }),
    }));
    const isLow = items.map(({ signature }) => 2n * halvesOf(signature)[1] < n);
    expect(new Set(isLow).size).toBe(2);
    expect(answersOf(items, { lowS: true })).toEqual(isLow);
    expect(answersOf(items), 'by default').toEqual(isLow.map((each) => each || !lowS));
    for (const message of messages) {
      expect(load().sign(message, secretKey, { lowS: true })).toEqual(noble.sign(message, secretKey, { lowS: true }));
    }
  });

  test.each([true, false])(
    'with lowS %s, a recoverable signature gives its key, and verifies with no other id',
    (low) => {
      const options = { format: 'recoverable', lowS: low };
      // Only a high s shows that lowS changes the id too.
      const hasHighS = (message) => 2n * halvesOf(load().sign(message, secretKey, { lowS: false }))[1] > n;
      const withHighS = messages.find(hasHighS);
      expect(withHighS).toBeDefined();
      for (const message of [withHighS, ...messages.slice(0, 3)]) {
        const signature = load().sign(message, secretKey, options);
        const [id, ...numbers] = noble.sign(message, secretKey, { format: 'recovered', lowS: low });
        expect(signature).toEqual(Uint8Array.of(...numbers, id));
        expect(load().recoverPublicKey(signature, message, { lowS: low })).toEqual(publicKey);

        const ids = [0, 1, 2, 3, id + 4, 27 + id];
        const items = ids.map((each) => ({ signature: signature.with(-1, each), message, publicKey }));
        expect(answersOf(items, options)).toEqual(ids.map((each) => each === id));
      }
    },
  );

  test('recovers with each of the four ids, and gives null exactly where no key would verify', () => {
    forged[`${name} recovery`] ??= forgeries.recovering();
    const cases = forged[`${name} recovery`];
    const recovered = cases.map(({ signature, message }) => load().recoverPublicKey(signature, message, FORGING));
    expect(recovered).toEqual(cases.map((each) => each.publicKey));

    const found = cases.filter((each) => each.publicKey);
    expect(new Set(found.map(({ signature }) => signature.at(-1)))).toEqual(new Set([0, 1, 2, 3]));
    expect(answersOf(found, { ...FORGING, format: 'recoverable' })).toEqual(found.map(() => true));
    for (const { signature, message, publicKey: key } of found) {
      const isLow = 2n * halvesOf(signature.subarray(0, -1))[1] < n;
      expect(load().recoverPublicKey(signature, message, { ...FORGING, lowS: true })).toEqual(isLow ? key : null);
    }
  });

  test('adds entropy as RFC 6979 says', () => {
    for (const extraEntropy of [1, width, 4096].map(random)) {
      const expected = noble.sign(messages[1], secretKey, { lowS, extraEntropy });
      expect(load().sign(messages[1], secretKey, { extraEntropy })).toEqual(expected);
    }
  });

  test('signs rightly with a nonce that has 20 leading zeros', () => {
    const [message, key] = [messages[0], oracle.edges.at(-1)];
    const [r, s] = halvesOf(load().sign(message, key, { lowS: false }));
    const e = fromBigEndian(createHash(hash).digest());
    const nonce = Fn.div(Fn.create(e + r * fromBigEndian(key)), s);
    expect(nonce >> BigInt(Fn.BITS - 20)).toBe(0n);
  });

  test('takes a compressed key, and no key that is not a point', () => {
    const item = { message: messages[2], signature: oracle.sign(messages[2], secretKey) };
    const compressed = noble.getPublicKey(secretKey, true);
    const others = [
      compressed.with(0, compressed[0] ^ 1),
      compressed.with(0, 4),
      publicKey.with(0, 6),
      publicKey.with(-1, publicKey.at(-1) ^ 1),
      new Uint8Array(publicKey.length).with(0, 4),
      Uint8Array.of(2, ...bigEndian(noble.Point.Fp.ORDER, width)),
      Uint8Array.of(0),
    ];
    const items = [compressed, ...others].map((key) => ({ ...item, publicKey: key }));
    expect(answersOf(items)).toEqual(items.map((_, i) => i === 0));
  });

  test('refuses a secret key out of range', () => {
    const { getPublicKey, sign, signer } = load();
    for (const action of [getPublicKey, signer, (key) => sign(messages[1], key)]) {
      for (const key of oracle.refused) expect(thrownBy(() => action(key)).code).toBe('INVALID_SECRET_KEY');
    }
  });
}
