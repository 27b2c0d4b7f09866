import { runInNewContext } from 'node:vm';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as curvelane from '../../ts/index.ts';
import { littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { curves, exchangesIn, thrownBy, vectors } from '../support/curves.ts';
import { shipped } from '../support/trace.ts';

const { CurvelaneError, e521, p256, p384, p521, x448 } = curvelane;

afterEach(() => vi.unstubAllGlobals());

describe.each(exchangesIn(curvelane).map((exchange) => [exchange.name, exchange]))('%s', (name, exchange) => {
  // Every method is used detached.
  const { lengths, keygen, getPublicKey, getPublicKeys, getSharedSecret, getSharedSecrets, scalarMult } = exchange;
  const random = seededBytes(name);
  const secret = curves[name].secret(random);
  const peer = curves[name].publicKey(curves[name].secret(random));
  const shared = curves[name].sharedSecret(secret, peer);

  test('two fresh key pairs agree, and have the stated lengths', () => {
    const [alice, bob] = [keygen(), keygen()];
    const agreed = getSharedSecret(alice.secretKey, bob.publicKey);
    expect(getSharedSecret(bob.secretKey, alice.publicKey)).toEqual(agreed);
    expect(alice.secretKey).not.toEqual(bob.secretKey);
    expect(lengths).toEqual({
      secretKey: alice.secretKey.length,
      publicKey: alice.publicKey.length,
      sharedSecret: agreed.length,
    });
  });

  test('takes a Buffer, a subarray and an array of another realm, and changes none', () => {
    const padded = (bytes) => Uint8Array.of(0xff, ...bytes, 0xff).subarray(1, -1);
    const foreign = (bytes) => runInNewContext('Uint8Array.from(values)', { values: [...bytes] });
    for (const form of [Buffer.from, padded, foreign]) {
      const inputs = [form(secret), form(peer)];
      expect(getSharedSecret(...inputs)).toEqual(shared);
      expect(inputs.map(toHex)).toEqual([secret, peer].map(toHex));
    }
  });

  test('results own a buffer of exactly their length', () => {
    const results = [
      ...Object.values(keygen()),
      getSharedSecret(secret, peer),
      scalarMult(secret.with(-1, 1), peer),
      ...getPublicKeys([secret, secret]),
      ...getSharedSecrets(secret, [peer, peer]),
    ];
    for (const result of results) expect(result.buffer.byteLength).toBe(result.length);
    expect(new Set(results.map(({ buffer }) => buffer)).size).toBe(results.length);
  });

  test('a wrong type is a plain TypeError that names the argument', () => {
    const { length } = secret;
    const impostor = { length, [Symbol.toStringTag]: 'Uint8Array' };
    const others = [new Uint8ClampedArray(length), new Uint16Array(length), new ArrayBuffer(length), [...secret]];
    for (const bad of ['k'.repeat(length), undefined, null, 7, 7n, impostor, ...others]) {
      for (const [action, argument] of [
        [() => getPublicKey(bad), 'secretKey'],
        [() => getSharedSecret(bad, peer), 'secretKey'],
        [() => getSharedSecret(secret, bad), 'publicKey'],
        [() => scalarMult(secret, bad), 'point'],
        [() => getPublicKeys([secret, bad]), 'secretKeys[1]'],
        [() => getSharedSecrets(secret, [peer, bad]), 'publicKeys[1]'],
      ]) {
        const error = thrownBy(action);
        expect(error.constructor).toBe(TypeError);
        expect(error.message).toContain(argument);
        expect(error.message).not.toContain('kkkk');
      }
    }
    expect(() => getPublicKeys(secret)).toThrow(TypeError);
    expect(() => getSharedSecrets(secret, peer)).toThrow(TypeError);
    expect(() => getPublicKeys(new Array(2))).toThrow(TypeError);
  });

  test("a wrong length is refused, and never reuses the last call's key", () => {
    for (const length of [0, lengths.secretKey - 1, lengths.secretKey + 2, 100_000]) {
      const bad = new Uint8Array(length).fill(1);
      expect(getSharedSecret(secret, peer)).toEqual(shared);
      for (const action of [() => getSharedSecret(bad, peer), () => scalarMult(secret, bad), () => getPublicKey(bad)]) {
        const error = thrownBy(action);
        expect(error).toBeInstanceOf(CurvelaneError);
        expect(error).toMatchObject({ name: 'CurvelaneError', code: 'INVALID_LENGTH' });
      }
      expect(getSharedSecrets(secret, [peer, bad, peer])).toEqual([shared, null, shared]);
      expect(() => getSharedSecrets([secret, bad], [peer, peer])).toThrow('secretKeys[1]');
    }
  });

  test('batches may be empty, must match, and have a limit', () => {
    expect(getPublicKeys([])).toEqual([]);
    expect(getSharedSecrets(secret, [])).toEqual([]);
    expect(thrownBy(() => getSharedSecrets([secret], [peer, peer])).code).toBe('INVALID_LENGTH');
    expect(thrownBy(() => getPublicKeys(new Array(2 ** 22 + 1))).code).toBe('LIMIT_EXCEEDED');
  });

  test('only keygen needs getRandomValues', () => {
    vi.stubGlobal('crypto', undefined);
    expect(getSharedSecret(secret, peer)).toEqual(shared);
    expect(thrownBy(keygen).code).toBe('UNSUPPORTED_RUNTIME');
  });
});

describe('refused secrets', () => {
  const groupOrder = 4n * BigInt(vectors('curves').e521.order);
  test.each([
    ['P-256 n', p256, curves['P-256'].edges.at(-1)],
    ['P-384 zero', p384, new Uint8Array(48)],
    ['P-521 zero', p521, new Uint8Array(66)],
    ['P-521 above n', p521, new Uint8Array(66).fill(0xab)],
    ['X448 4n', x448, curves.X448.edges.at(-1)],
    ['E-521 4r', e521, littleEndian(groupOrder + 3n, 66)],
  ])('%s throws, naming its index and not its bytes', (_, exchange, bad) => {
    const { secretKey, publicKey } = exchange.keygen();
    const secrets = Array.from({ length: 40 }, (_, i) => (i === 37 ? bad : secretKey));
    const peers = secrets.map((_, i) => (i === 37 ? new Uint8Array(3) : publicKey));
    for (const [action, argument] of [
      [() => exchange.getPublicKey(bad), 'secretKey'],
      [() => exchange.getSharedSecret(bad, publicKey), 'secretKey'],
      [() => exchange.getPublicKeys(secrets), 'secretKeys[37]'],
      [() => exchange.getSharedSecrets(secrets, peers), 'secretKeys[37]'],
      [() => exchange.getSharedSecrets(bad, []), 'secretKeys'],
    ]) {
      const error = thrownBy(action);
      expect(error.code).toBe('INVALID_SECRET_KEY');
      expect(error.message).toContain(argument);
      expect(error.message).not.toMatch(/[0-9a-f]{8}|\d+,\d+/);
    }
  });
});

describe.each([p256, p384, p521])('$name', (curve) => {
  const { secretKey, publicKey } = curve.keygen();

  test("the error for one of Node's short keys points to importKey", () => {
    expect(() => curve.getPublicKey(secretKey.subarray(1))).toThrow('importKey');
  });

  test('a point that lacks only its prefix is told so', () => {
    expect(() => curve.getSharedSecret(secretKey, publicKey.subarray(1))).toThrow('put the byte 04 before');
  });

  test('a prefix must suit the length', () => {
    const withPrefix = (prefix, length) => Uint8Array.of(prefix, ...publicKey.subarray(1, length));
    const [short, long] = [1 + secretKey.length, publicKey.length];
    for (const bad of [withPrefix(4, short), withPrefix(2, long), withPrefix(6, long), withPrefix(7, long)]) {
      expect(() => curve.getSharedSecret(secretKey, bad)).toThrow('prefix');
    }
  });

  test("getPublicKey checks its options, and survives map's index", () => {
    expect([secretKey, secretKey].map(curve.getPublicKey)).toEqual([publicKey, publicKey]);
    expect(() => curve.getPublicKey(secretKey, true)).toThrow(TypeError);
    expect(() => curve.getPublicKey(secretKey, { compressed: 'yes' })).toThrow(TypeError);
  });

  test('keygen gives up on a generator that returns zeros', () => {
    vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes });
    expect(thrownBy(curve.keygen).code).toBe('UNSUPPORTED_RUNTIME');
  });
});

test('after a trap the instance is wiped and replaced', () => {
  const module = new WebAssembly.Module(shipped('x25519-scalar'));
  const instances = [];
  const instantiate = () => {
    const { exports } = new WebAssembly.Instance(module);
    instances.push(exports);
    const trap = () => exports.scalar_mults(2 ** 20);
    return instances.length === 1 ? { ...exports, public_keys: trap } : exports;
  };
  const exchange = curves.X25519.on([{ name: 'trapping', instantiate }]);
  const secret = new Uint8Array(32).fill(0x55);
  expect(() => exchange.getPublicKey(secret)).toThrow(WebAssembly.RuntimeError);
  const [{ memory, buffer_start }] = instances;
  expect(new Uint8Array(memory.buffer, buffer_start(), 32)).toEqual(new Uint8Array(32));
  expect(exchange.getPublicKey(secret)).toEqual(curves.X25519.publicKey(secret));
  expect(instances.length).toBe(2);
});
