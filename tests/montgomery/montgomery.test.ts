import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { namedCurve } from '../../ts/montgomery/curve.ts';
import { grp228, m221, montgomery } from '../../ts/montgomery/index.ts';
import { OTHER_GRPS, PRIMES } from '../field/properties.ts';
import { failure, ladder, mod, power, seededBelow, TABLE_4 } from '../field/support.ts';
import { fromHex, fromLittleEndian, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import curves from '../vectors/curves.json';
import standards from '../vectors/standards.json';

const X25519 = { field: f25519, A: 486662n, baseU: 9n, cofactor: 8, scalarBits: 255 };
const X448 = { field: primeField(2n ** 448n - 2n ** 224n - 1n), A: 156326n, baseU: 5n, cofactor: 4, scalarBits: 448 };

function clamp(scalar, { cofactor, scalarBits }) {
  return (BigInt.asUintN(scalarBits, scalar) & -BigInt(cofactor)) | (1n << BigInt(scalarBits - 1));
}

describe.each([
  ['X25519', X25519, '302e020100300506032b656e04220420'],
  ['X448', X448, '3046020100300506032b656f043a0438'],
])('%s', (name, params, pkcs8Prefix) => {
  const { getPublicKey, getSharedSecret, lengths } = montgomery(params);

  test("gives RFC 7748's values", () => {
    const vectors = standards[name];
    const results = vectors.map(({ secretKey, publicKey }) => getSharedSecret(fromHex(secretKey), fromHex(publicKey)));
    expect(results.map(toHex)).toEqual(vectors.map(({ sharedSecret }) => sharedSecret));
  });

  test('agrees with node:crypto', () => {
    const bytes = seededBytes(name);
    const load = (key) =>
      createPrivateKey({ key: Buffer.from(pkcs8Prefix + toHex(key), 'hex'), format: 'der', type: 'pkcs8' });
    for (let round = 0; round < 10; round++) {
      const [ours, theirs] = [bytes(lengths.secretKey), bytes(lengths.secretKey)];
      const publicKey = createPublicKey(load(theirs));
      const raw = Buffer.from(publicKey.export({ format: 'jwk' }).x, 'base64url');
      expect(toHex(getPublicKey(theirs))).toBe(toHex(raw));
      expect(toHex(getSharedSecret(ours, raw))).toBe(toHex(diffieHellman({ privateKey: load(ours), publicKey })));
    }
  });
});

describe.each([
  ['M-221', m221, curves.m221, f221, 221],
  ['GRP-228', grp228, curves.grp228_montgomery, grpField({ limbs: 5, l: 54, c: 7 }), 227],
])('%s', (name, curve, vectors, field, scalarBits) => {
  const length = curve.lengths.secretKey;
  const encode = (value) => littleEndian(BigInt(value), length);

  /** A result of zero is refused, and no other. */
  function orZeros(multiply) {
    try {
      return multiply();
    } catch (error) {
      expect(error.message).toMatch(/small order/);
      return encode(0);
    }
  }

  test('gives the known answers', () => {
    const params = { field, A: BigInt(vectors.A), baseU: BigInt(vectors.base_u) };
    // The answers are for scalars that are not clamped, so each gets a clamping that leaves it alone.
    const multiply = (scalar, u) =>
      namedCurve(name, { ...params, cofactor: 1, scalarBits: scalar.toString(2).length }).scalarMult(
        encode(scalar),
        encode(u),
      );

    for (const { scalar, u, result } of vectors.triples.filter((triple) => BigInt(triple.scalar) !== 0n)) {
      expect(orZeros(() => multiply(BigInt(scalar), u))).toEqual(encode(result));
      const clamped = clamp(BigInt(scalar), { cofactor: 8, scalarBits });
      expect(orZeros(() => curve.scalarMult(encode(scalar), encode(u)))).toEqual(orZeros(() => multiply(clamped, u)));
      expect(curve.getPublicKey(encode(scalar))).toEqual(multiply(clamped, params.baseU));
    }
  });

  test('exchanges keys, singly and in batches that fill the buffer', () => {
    const [alice, bob] = [curve.keygen(), curve.keygen()];
    const shared = curve.getSharedSecret(alice.secretKey, bob.publicKey);
    expect(curve.name).toBe(name);
    expect(curve.getPublicKeys([alice.secretKey, bob.secretKey])).toEqual([alice.publicKey, bob.publicKey]);

    const peers = Array.from({ length: 240 }, (_, i) => [alice.publicKey, encode(0), new Uint8Array(3)][i % 3]);
    expect(curve.getSharedSecrets(bob.secretKey, peers)).toEqual(peers.map((_, i) => (i % 3 === 0 ? shared : null)));
  });

  test('refuses points of small order', () => {
    for (const u of [0n, 1n, BigInt(vectors.p) - 1n, BigInt(vectors.p)]) {
      for (const multiply of [curve.getSharedSecret, curve.scalarMult]) {
        expect(failure(() => multiply(encode(5), encode(u)))).toMatch(/^INVALID_PUBLIC_KEY: .*small order/);
      }
    }
  });
});

test.each([
  ['f221', f221],
  ['f521', f521],
  ...Object.entries(PRIMES)
    .slice(1)
    .map(([name, p]) => [name, primeField(p)]),
  ...[...TABLE_4, ...OTHER_GRPS].map((params) => [JSON.stringify(params), grpField(params)]),
])('a constant of full size, and unreduced input, over %s', (name, field) => {
  const { modulus: p, byteLength } = field;
  const A = -seededBelow(name, p)();
  const params = { field, A, baseU: 9n, cofactor: 4, scalarBits: Math.min(8 * byteLength, 99) };
  const a24 = mod((A - 2n) * power(4n, p - 2n, p), p);
  const bytes = seededBytes(name);
  for (const point of [bytes(byteLength), new Uint8Array(byteLength).fill(255)]) {
    const scalar = bytes(byteLength);
    const u = BigInt.asUintN(p.toString(2).length, fromLittleEndian(point)) % p;
    const expected = ladder(p, a24, clamp(fromLittleEndian(scalar), params), u);
    const multiply = () => fromLittleEndian(montgomery(params).scalarMult(scalar, point));
    if (expected === 0n) expect(failure(multiply)).toMatch(/^INVALID_PUBLIC_KEY/);
    else expect(multiply()).toBe(expected);
  }
});

test("a secret that is a multiple of the base point's order is refused", () => {
  const curve = montgomery({ ...X25519, scalarBits: 256 });
  const zero = littleEndian(8n * (2n ** 252n + 27742317777372353535851937790883648493n), 32);
  expect(failure(() => curve.getPublicKey(zero))).toMatch(/^INVALID_SECRET_KEY: secretKey .*all zero/);
  expect(failure(() => curve.getPublicKeys([new Uint8Array(32), zero]))).toMatch(
    /^INVALID_SECRET_KEY: secretKeys\[1\]/,
  );
});

test.each([
  [/^INVALID_PARAMETER: .*singular/, { A: 2n }],
  [/^INVALID_PARAMETER: .*singular/, { A: 3n * f25519.modulus - 2n }],
  [/^INVALID_PARAMETER: cofactor is 2/, { cofactor: 2 }],
  [/^INVALID_PARAMETER: scalarBits is 257: .*from 4 to 256/, { scalarBits: 257 }],
  [/^INVALID_PARAMETER: scalarBits is 3/, { scalarBits: 3 }],
  [/^TypeError: field must be a Field/, { field: { ...f25519 } }],
  [/^TypeError: field must be a Field/, { field: 7n }],
  [/^TypeError: A must be a bigint/, { A: 486662 }],
  [/^TypeError: baseU must be a bigint/, { baseU: undefined }],
  [/^TypeError: cofactor must be/, { cofactor: 8n }],
  [/^TypeError: scalarBits must be/, { scalarBits: '255' }],
])('%s', (expected, change) => {
  expect(failure(() => montgomery({ ...X25519, ...change }))).toMatch(expected);
});
