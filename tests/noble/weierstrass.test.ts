import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { bigEndian, seededBytes } from '../support/bytes.ts';
import { comparing, expectMembersNamed, NOT_BYTES, newest, ours } from './compare.ts';

const next = seededBytes('noble');
const FLAGS = [undefined, true, false];

describe.each(['p256', 'p384', 'p521', 'secp256k1'])('%s', (name) => {
  const same = comparing(name);
  const [own, theirs] = [ours[name], newest[name]];
  const { secretKey: width, seed: seedLength } = theirs.lengths;
  const { ORDER: N, BITS } = theirs.Point.Fn;
  const P = theirs.Point.Fp.ORDER;
  const secret = Uint8Array.of(0, ...next(width - 1));
  const [short, long] = [true, false].map((flag) => theirs.getPublicKey(secret, flag));
  const message = next(40);

  const prefixed = (point) => [0, 2, 3, 4, 5, 6, 7].map((prefix) => Uint8Array.of(prefix, ...point.subarray(1)));
  const points = [
    ...[short, long].flatMap(prefixed),
    ...[0n, 1n, 2n, 3n, 4n, P, P + 1n].map((x) => Uint8Array.of(2, ...bigEndian(x, width))),
    ...[long.with(-1, long.at(-1) ^ 1), long.subarray(1), Uint8Array.of(0), ...NOT_BYTES],
  ];

  test('has each member, or names it', () => {
    expectMembersNamed(name, name, (curve) => curve);
    expectMembersNamed(name, `${name}.utils`, ({ utils }) => utils);
    expectMembersNamed(name, `${name}.Point`, ({ Point }) => Point);
    expectMembersNamed(name, `${name}.Point.Fn`, ({ Point }) => Point.Fn);
    expectMembersNamed(name, `${name}.Point.prototype`, ({ Point }) => Point.fromBytes(short));
    expect(() => new own.Point(1n, 2n, 1n)).toThrow(`has no constructor ${name}.Point`);
    expect(inspect({ ...own }, { depth: 9 })).toContain('getPublicKey');
    same(({ lengths }) => lengths);
    same((curve) => [curve, curve.utils, curve.lengths].map(Object.isFrozen));
  });

  test('gives the same keys and secrets', () => {
    for (let i = 0; i < 3; i++) {
      const seed = next(seedLength);
      same(({ keygen }) => keygen(seed));
      const key = own.utils.randomSecretKey(seed);
      for (const flag of FLAGS) {
        same(({ getPublicKey }) => getPublicKey(key, flag));
        same(({ getSharedSecret }) => getSharedSecret(key, i % 2 ? short : long, flag));
      }
    }
  });

  test('reduces a seed alike, at every boundary of the reduction', () => {
    const [m, bits, seedBits] = [N - 1n, BigInt(BITS), BigInt(8 * seedLength)];
    const top = 1n << seedBits;
    const centres = [0n, m, 2n * m, 513n * m, (top / m) * m, (top / m - 1n) * m, top];
    for (let bit = 0n; bit < seedBits; bit++) centres.push(1n << bit, ((1n << bit) / m) * m);
    // These fold to a value just below 2^bits, or just below twice that, which the next fold takes past 2^bits.
    const c = 2n ** bits - m;
    for (const high of [1n, 2n ** 30n, 2n ** 100n, 2n ** 190n, 2n ** 263n]) {
      centres.push(((high + 2n) << bits) - high * c, (high + 1n) << bits);
    }
    const edges = centres.flatMap((centre) => [centre - 1n, centre, centre + 1n]).filter((x) => x >= 0n && x < top);
    const random = Array.from({ length: 1000 }, () => next(seedLength));
    for (const seed of [...edges.map((x) => bigEndian(x, seedLength)), ...random]) {
      const copy = seed.slice();
      expect(Buffer.compare(own.utils.randomSecretKey(seed), theirs.utils.randomSecretKey(copy))).toBe(0);
      expect(Buffer.compare(seed, copy)).toBe(0);
    }
  });

  test('judges secret keys alike, with or without a leading zero', () => {
    const edges = [0n, 1n, 2n, 256n, N - 2n, N - 1n, N, N + 1n, P, P + 1n, P + 2n, 256n ** BigInt(width) - 1n];
    const cut = [secret.subarray(1), secret.subarray(2), new Uint8Array(width - 1)];
    for (const value of [...edges.map((x) => bigEndian(x, width)), ...NOT_BYTES, ...cut, short]) {
      same(({ utils }) => utils.isValidSecretKey(value));
      same(({ getPublicKey }) => getPublicKey(value));
      same(({ getSharedSecret }) => getSharedSecret(value, short));
      same(({ sign }) => sign(message, value));
      for (const skipValidation of FLAGS) same(({ Point }) => Point.Fn.fromBytes(value, skipValidation));
      if (value !== undefined) same(({ keygen }) => keygen(value));
    }
  });

  test('judges public keys alike', () => {
    const signature = theirs.sign(message, secret);
    for (const value of points) {
      for (const flag of FLAGS) same(({ utils }) => utils.isValidPublicKey(value, flag));
      same(({ Point }) => FLAGS.map((flag) => Point.fromBytes(value).toBytes(flag)));
      same(({ getSharedSecret }) => getSharedSecret(secret, value));
      // noble 2.0 gives false for a key of the wrong length.
      if (value instanceof Uint8Array && ![short.length, long.length].includes(value.length)) {
        for (const { verify } of [own, theirs]) expect(() => verify(signature, message, value)).toThrow(/length|bytes/);
      } else same(({ verify }) => verify(signature, message, value));
    }
    expect([short, long].every(own.utils.isValidPublicKey)).toBe(true);
    expect(own.Point.fromBytes(short)).toBeInstanceOf(own.Point);
  });

  test('has the same numbers modulo the order', () => {
    same(({ Point: { Fn } }) => [Fn.ORDER, Fn.BITS, Fn.BYTES, Fn.isLE]);
    for (const value of [-N - 1n, -1n, 0n, 1n, N - 1n, N, N * N + 5n, 256n ** BigInt(width), 5, undefined]) {
      for (const method of ['create', 'isValid', 'isValidNot0', 'toBytes'])
        same(({ Point }) => Point.Fn[method](value));
    }
  });

  test('signs and verifies alike, with each option', () => {
    const choices = [
      ...[undefined, {}, 0, null, { lowS: false }, { lowS: undefined }, { prehash: false }, { unknown: true }],
      ...[{ prehash: true, format: 'der', lowS: false }, { format: 'der' }, { format: 'compact' }, { format: 'DER' }],
      ...[next(7), next(0), null, false, 'text'].map((extraEntropy) => ({ extraEntropy })),
      ...[{ lowS: 1 }, { lowS: null }, { prehash: 0 }, { format: null }],
    ];
    const texts = [next(0), next(20), next(100)];
    for (const options of choices) {
      for (const text of texts) same(({ sign }) => sign(text, secret, options));
    }

    for (const digest of [8192, 8193].map(next)) {
      const options = { prehash: false };
      same(({ sign }) => sign(digest, secret, options));
      same(({ verify }) => verify(theirs.sign(digest.subarray(0, 99), secret, options), digest, short, options));
    }

    const low = theirs.Signature.fromBytes(theirs.sign(message, secret));
    const forms = [low, new theirs.Signature(low.r, N - low.s)].flatMap((each) => [
      each.toBytes(),
      each.toBytes('der'),
    ]);
    for (const options of choices) {
      for (const signature of forms) same(({ verify }) => verify(signature, message, short, options));
    }
    for (const value of [...NOT_BYTES, next(0), next(2 * width)]) {
      for (const format of ['compact', 'der']) same(({ verify }) => verify(value, message, long, { format }));
      same(({ verify }) => verify(forms[0], value, long));
      same(({ sign }) => sign(value, secret));
    }

    const hedged = [0, 1].map(() => own.sign(message, secret, { extraEntropy: true }));
    expect(hedged[0]).not.toEqual(hedged[1]);
    expect(hedged.map((signature) => theirs.verify(signature, message, short))).toEqual([true, true]);
  });

  test('recovers the same keys, and verifies the recovery byte as noble 2.5 does', () => {
    const options = { format: 'recovered', lowS: false };
    same(({ sign }) => sign(message, secret, options));
    const signature = own.sign(message, secret, options);
    const withBytes = [0, 1, 2, 4].map((byte) => signature.with(0, byte));
    for (const value of [...withBytes, signature.subarray(1), ...NOT_BYTES]) {
      same(({ recoverPublicKey }) => recoverPublicKey(value, message));
    }
    for (const choice of [{ prehash: false }, { lowS: 1 }, { format: 'recoverable' }, null]) {
      same(({ recoverPublicKey }) => recoverPublicKey(signature, message, choice));
    }
    for (const value of withBytes) {
      expect(own.verify(value, message, short, options)).toBe(theirs.verify(value, message, short, options));
    }
  });

  test('names the argument at fault', () => {
    expect(() => own.getSharedSecret(short, secret)).toThrow(`secretKey must be ${width} bytes`);
    expect(() => own.getSharedSecret(secret, new Uint8Array(1 + width))).toThrow(/^publicKey is not/);
  });

  test('takes for isCompressed what noble does', () => {
    for (const flag of [0, null, 'false', { compressed: true }]) {
      same((curve) => curve.getPublicKey(secret, flag));
      same((curve) => curve.getSharedSecret(secret, short, flag));
      same((curve) => curve.utils.isValidPublicKey(short, flag));
    }
  });
});
