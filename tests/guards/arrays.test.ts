/** Arrays that lie about themselves, run code when they are read, or have lost their memory. */
import { describe, expect, test } from 'vitest';
import { f25519 } from '../../ts/field/index.ts';
import * as curvelane from '../../ts/index.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import { m221 } from '../../ts/montgomery/index.ts';
import * as noble from '../../ts/noble/index.ts';
import { ladder } from '../../ts/sim/index.ts';
import { seededBytes } from '../support/bytes.ts';
import { exchangesIn, thrownBy } from '../support/curves.ts';
import { signedItem } from '../support/signatures.ts';

const { ecdsaP256, ed25519, p521, x25519 } = curvelane;

const filled = (length) => seededBytes('arrays')(length).with(0, 0).with(-1, 0);
const pairOf = (curve) => ({ secretKey: filled(curve.lengths.secretKey), publicKey: curve.keygen().publicKey });

/** Every way in for bytes: an action, and an argument that it accepts. */
const ENTRIES = [
  ...[...exchangesIn(curvelane), m221].flatMap((curve) => {
    const { secretKey, publicKey } = pairOf(curve);
    return [
      [`${curve.name} getPublicKey`, (bytes) => curve.getPublicKey(bytes), secretKey],
      [`${curve.name} getPublicKeys`, (bytes) => curve.getPublicKeys([secretKey, bytes]), secretKey],
      [`${curve.name} getSharedSecret's peer`, (bytes) => curve.getSharedSecret(secretKey, bytes), publicKey],
      [`${curve.name} scalarMult`, (bytes) => curve.scalarMult(bytes, publicKey), secretKey],
      [`${curve.name} getSharedSecrets`, (bytes) => curve.getSharedSecrets(bytes, [publicKey]), secretKey],
    ];
  }),
  ...[ed25519, ecdsaP256].flatMap(({ name, sign, signer, verify, verifier, verifyBatch }) => {
    const item = signedItem(name, seededBytes('arrays'), 5000);
    const { secretKey, message, publicKey, signature } = item;
    return [
      [`${name} sign`, (bytes) => sign(message, bytes), secretKey],
      [`${name} sign's message`, (bytes) => sign(bytes, secretKey), message],
      [`${name} signer`, (bytes) => signer(bytes).sign(message), secretKey],
      [`${name} verify's message`, (bytes) => verify(signature, bytes, publicKey), message],
      [`${name} verifier`, (bytes) => verifier(bytes).verify(signature, message), publicKey],
      [`${name} verifyBatch`, (bytes) => verifyBatch([{ ...item, message: bytes }]), message.subarray(0, 9)],
    ];
  }),
  ['extraEntropy', (extraEntropy) => ecdsaP256.sign(filled(9), filled(32), { extraEntropy }), filled(32)],
  ['toX25519SecretKey', (bytes) => ed25519.toX25519SecretKey(bytes), filled(32)],
  ['toX25519PublicKey', (bytes) => ed25519.toX25519PublicKey(bytes), ed25519.getPublicKey(filled(32))],
  ["noble's X25519 seed", (bytes) => noble.x25519.keygen(bytes), filled(32)],
  ["noble's P-521 seed", (bytes) => noble.p521.keygen(bytes), filled(99)],
  ['importKey', (bytes) => importKey(bytes, { curve: 'X25519', type: 'secret' }), filled(32)],
  ['exportKey', (publicKey) => exportKey({ curve: 'P-521', publicKey }, 'spki'), pairOf(p521).publicKey],
  ['element', (bytes) => f25519.element(bytes).toBigInt(), filled(32)],
  ['reduce', (bytes) => f25519.reduce(bytes).toBigInt(), filled(64)],
  ['vector', (bytes) => f25519.vector(bytes).toBigInts(), new Uint8Array(32 * 500).fill(1)],
  ["the simulator's ladder", (bytes) => ladder.x25519(bytes, filled(32)), filled(32)],
];

/** The same bytes, in an array on which every property throws. */
function booby(bytes) {
  const array = Uint8Array.from(bytes);
  const get = () => expect.unreachable("the caller's code ran");
  for (const key of Reflect.ownKeys(Object.getPrototypeOf(Uint8Array.prototype))) {
    if (key !== Symbol.toStringTag) Object.defineProperty(array, key, { get });
  }
  return array;
}

function claiming(length) {
  return Object.defineProperties(new Uint8Array(0), { length: { value: length }, byteLength: { value: length } });
}

function detached(bytes) {
  const array = Uint8Array.from(bytes);
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
}

function outcome(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

describe.each(ENTRIES)('%s', (_, action, bytes) => {
  test('reads no property of the array', () => {
    expect(action(booby(bytes))).toEqual(action(bytes));
  });

  test('takes an empty array as empty, whatever it claims', () => {
    expect(outcome(() => action(claiming(bytes.length)))).toEqual(outcome(() => action(new Uint8Array(0))));
  });

  test('names a detached buffer', () => {
    expect(thrownBy(() => action(detached(bytes)))).toMatchObject({
      code: 'INVALID_LENGTH',
      message: expect.stringContaining('detached'),
    });
  });
});

test('importKey names a detached ArrayBuffer', () => {
  expect(() => importKey(detached(filled(48)).buffer)).toThrow(/^input .* detached/);
});

test('in a batch, a peer that lies or is detached gives null and harms no other', () => {
  const { secretKey, publicKey } = pairOf(p521);
  const shared = p521.getSharedSecret(secretKey, publicKey);
  const peers = [publicKey, booby(publicKey), claiming(133), detached(publicKey), publicKey];
  expect(p521.getSharedSecrets(secretKey, peers)).toEqual([shared, shared, null, null, shared]);
});

test('a signature or key that lies or is detached is false, and one that runs code is not asked to', () => {
  const item = signedItem('Ed25519', seededBytes('arrays'));
  for (const part of ['signature', 'publicKey']) {
    const variants = [booby(item[part]), claiming(item[part].length), detached(item[part])];
    expect(ed25519.verifyBatch(variants.map((bytes) => ({ ...item, [part]: bytes })))).toEqual([true, false, false]);
  }
});

test('so is a DER signature', () => {
  const { secretKey, message, publicKey } = signedItem('ECDSA P-256', seededBytes('arrays'));
  const der = ecdsaP256.sign(message, secretKey, { format: 'der' });
  const items = [booby(der), claiming(der.length), detached(der)].map((signature) => ({
    signature,
    message,
    publicKey,
  }));
  expect(ecdsaP256.verifyBatch(items, { format: 'der' })).toEqual([true, false, false]);
});

test("a list's own iterator is not used", () => {
  const { secretKey } = pairOf(x25519);
  const endless = { [Symbol.iterator]: () => expect.unreachable('the iterator ran') };
  expect(x25519.getPublicKeys(Object.assign([secretKey], endless))).toHaveLength(1);
  expect(f25519.vector(Object.assign([1n], endless)).toBigInts()).toEqual([1n]);
});
