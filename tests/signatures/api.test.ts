/** The rules of docs/api.md, for every signature scheme. */
import { describe, expect, test } from 'vitest';
import { schemes } from '../../native/manifest/index.ts';
import { MESSAGE_CHUNK_BYTES } from '../../ts/generated/constants.gen.ts';
import * as curvelane from '../../ts/index.ts';
import { IMPORTS } from '../../ts/internal/imports.ts';
import { seededBytes } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { signatures, signedItem } from '../support/signatures.ts';
import { exportsOf, shipped } from '../support/trace.ts';
import { OFF_CURVE, TORSION } from './ed25519-cases.ts';

const rows = schemes.filter(({ kind }) => kind === 'signature');

describe.each(rows)('$name', ({ name, curve }) => {
  const scheme = Object.values(curvelane).find((each) => each.name === name);
  const { sign, verify, verifyBatch, signer, verifier, getPublicKey, keygen, lengths } = scheme;
  const oracle = signatures[name];
  const random = seededBytes(`api ${name}`);
  const item = signedItem(name, random);
  const { secretKey, message, publicKey, signature } = item;

  /** The scheme on its plainest module. `afterChunk` runs between two chunks, as another thread could. */
  function watched(afterChunk = () => {}) {
    function load(index) {
      IMPORTS.message.load(index);
      afterChunk();
    }
    const exports = exportsOf(shipped(`${curve.id}-hybrid`), { message: { load } });
    return { memory: exports.memory, ...oracle.on([{ name: 'watched', instantiate: () => exports }]) };
  }

  test('is frozen, and states its lengths', () => {
    expect([scheme, lengths, signer(secretKey), verifier(publicKey)].every(Object.isFrozen)).toBe(true);
    expect(lengths).toEqual({ secretKey: secretKey.length, publicKey: publicKey.length, signature: signature.length });
  });

  test('keygen gives a new pair each time', () => {
    const [first, second] = [keygen(), keygen()];
    expect(first.publicKey).toEqual(oracle.publicKey(first.secretKey));
    expect(first.secretKey).not.toEqual(second.secretKey);
  });

  test('takes views and Buffers, changes no input, and returns arrays of their own', () => {
    const inputs = [secretKey, message, publicKey].map((bytes) => Buffer.from([9, ...bytes, 9]).subarray(1, -1));
    const signed = sign(inputs[1], inputs[0], oracle.options);
    expect([signed, signed.buffer.byteLength]).toEqual([signature, signature.length]);
    expect(verify(signed, inputs[1], inputs[2])).toBe(true);
    expect(inputs.map((bytes) => Uint8Array.from(bytes))).toEqual([secretKey, message, publicKey]);
  });

  test.each([
    ['secretKey', () => getPublicKey('key')],
    ['secretKey', () => signer([...secretKey])],
    ['message', () => sign('text', secretKey)],
    ['message', () => verifier(publicKey).verify(signature)],
    ['signature', () => verify(null, message, publicKey)],
    ['publicKey', () => verify(signature, message, publicKey.buffer)],
    ['options', () => verify(signature, message, publicKey, true)],
    ['items', () => verifyBatch(item)],
    ['items[1]', () => verifyBatch([item, undefined])],
    ['items[1].message', () => verifyBatch([item, { ...item, message: 'text' }])],
  ])('a wrong type of %s is named', (argument, action) => {
    const error = thrownBy(action);
    expect([error.name, error.message.split(' ')[0]]).toEqual(['TypeError', argument]);
  });

  test('an unknown option is an error everywhere', () => {
    const options = { hash: 'SHA-256' };
    const actions = [
      () => sign(message, secretKey, options),
      () => signer(secretKey).sign(message, options),
      () => verify(signature, message, publicKey, options),
      () => verifier(publicKey).verify(signature, message, options),
      () => verifyBatch([], options),
    ];
    expect(actions.map((action) => thrownBy(action).code)).toEqual(actions.map(() => 'INVALID_PARAMETER'));
  });

  test('a key of the wrong length is an error where it is not verified against', () => {
    for (const action of [getPublicKey, signer, verifier, (key) => sign(message, key)]) {
      expect(thrownBy(() => action(secretKey.subarray(1))).code).toBe('INVALID_LENGTH');
    }
  });

  test('a signer and a verifier keep their own keys, whatever is done to the arrays or between their calls', () => {
    const keys = [secretKey.slice(), publicKey.slice()];
    const [own, other] = [signer(keys[0]), keygen()];
    const verifiers = [verifier(keys[1]), verifier(other.publicKey)];
    for (const bytes of [...keys, own.publicKey]) bytes.fill(1);
    expect([message, message].map((each, i) => own.sign(each, oracle.options ?? i))).toEqual([signature, signature]);
    expect([0, 1, 0].map((i) => verifiers[i].verify(signature, message))).toEqual([true, false, true]);
  });

  test('a destroyed signer throws, also if reading its options destroyed it', () => {
    const own = signer(secretKey);
    const options = new Proxy({}, { ownKeys: () => own.destroy() ?? [] });
    expect(thrownBy(() => own.sign(message, options)).code).toBe('INVALID_SECRET_KEY');
    expect(thrownBy(() => own.sign(message)).code).toBe('INVALID_SECRET_KEY');
    own.destroy();
  });

  test('20 MB pass through the fixed memory', () => {
    const { memory, ...own } = watched();
    const before = memory.buffer.byteLength;
    const long = new Uint8Array(20_000_000).fill(7);
    expect(oracle.verify(own.sign(long, secretKey), long, publicKey)).toBe(true);
    expect(memory.buffer.byteLength).toBe(before);
  });

  test.each([MESSAGE_CHUNK_BYTES + 1, 3 * MESSAGE_CHUNK_BYTES])(
    'a shared message of %i bytes that changes is refused, or signed as it was at one moment',
    (length) => {
      const before = random(length);
      const after = before.with(-1, before.at(-1) ^ 1);
      const allowed = ['INVALID_PARAMETER', oracle.sign(before, secretKey), oracle.sign(after, secretKey)];
      for (let moment = 1; moment <= 6; moment++) {
        const changing = new Uint8Array(new SharedArrayBuffer(length));
        changing.set(before);
        let chunks = 0;
        const own = watched(() => ++chunks === moment && changing.set(after));
        let outcome;
        try {
          outcome = own.sign(changing, secretKey, oracle.options);
        } catch (error) {
          outcome = error.code;
        }
        expect(allowed).toContainEqual(outcome);
      }
    },
  );
});

describe('Ed25519', () => {
  const { ed25519 } = curvelane;

  test("says what to do with libsodium's secret key", () => {
    expect(() => ed25519.signer(new Uint8Array(64))).toThrow(/importKey.*expanded key has none/);
  });

  test('a verifier refuses a key off the curve, and takes one that only ZIP 215 accepts', () => {
    expect(thrownBy(() => ed25519.verifier(OFF_CURVE[0])).code).toBe('INVALID_PUBLIC_KEY');
    const identity = TORSION[0].toBytes();
    const signature = Uint8Array.of(...identity, ...new Uint8Array(32));
    const { verify } = ed25519.verifier(identity);
    expect([false, true].map((zip215) => verify(signature, identity, { zip215 }))).toEqual([false, true]);
  });

  test('zip215 must be a boolean', () => {
    expect(() => ed25519.verifyBatch([], { zip215: 'false' })).toThrow(TypeError);
  });
});

describe('schnorr', () => {
  const { sign, verify, verifier, keygen } = curvelane.schnorr;
  const { secretKey, publicKey } = keygen();
  const message = Uint8Array.of(1);

  test('draws fresh auxiliary bytes unless it is given some', () => {
    const signed = [undefined, {}, { extraEntropy: true }].map((options) => sign(message, secretKey, options));
    expect(new Set(signed.map(String)).size).toBe(3);
    expect(signed.every((signature) => verify(signature, message, publicKey))).toBe(true);
  });

  test('takes no other number of them', () => {
    const refusalOf = (extraEntropy) => thrownBy(() => sign(message, secretKey, { extraEntropy }));
    expect([0, 31, 33].map((length) => refusalOf(new Uint8Array(length)).code)).toEqual(
      Array(3).fill('INVALID_LENGTH'),
    );
    expect(refusalOf(false)).toBeInstanceOf(TypeError);
  });

  test('says what to do with a SEC 1 key', () => {
    const key = curvelane.secp256k1.getPublicKey(secretKey, { compressed: true });
    expect(() => verifier(key)).toThrow(/pass x alone/);
    expect(key.subarray(1, 33)).toEqual(publicKey);
  });
});
