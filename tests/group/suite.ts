/** What every back end of a group must get right. The checked builds run it too. */
import { createHash } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import sodium from 'libsodium-wrappers-sumo';
import { expect, test } from 'vitest';
import { MESSAGE_CHUNK_BYTES } from '../../ts/generated/constants.gen.ts';
import { operandsRunner } from '../../ts/group/module.ts';
import { Runner } from '../../ts/internal/runner.ts';
import { bigEndian, fromBigEndian, fromHex, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { thrownBy, vectors } from '../support/curves.ts';
import { groupOn, nobleGroup } from '../support/groups.ts';
import { SPLIT_SCALARS } from '../support/split.ts';

const { rfc9380, rfc9496, rfc9497 } = vectors('groups');
const ascii = (text) => new TextEncoder().encode(text);
const hex = (point) => toHex(point.toBytes());
const withLength = (bytes) => [...bigEndian(BigInt(bytes.length), 2), ...bytes];

/** noble is slow, so all back ends share its answers. */
const known = new Map();
const once = (key, compute) => known.get(key) ?? known.set(key, compute()).get(key);

function oprfTests(name, load) {
  test.each(rfc9497.filter(({ group }) => group === name))("RFC 9497's vectors, in mode $mode", (suite) => {
    const group = load();
    const domain = (use) => Uint8Array.of(...ascii(`${use}OPRFV1-`), suite.mode, ...ascii(`-${suite.identifier}`));
    const hash = (bytes) => createHash(suite.identifier.split('-')[1]).update(Uint8Array.from(bytes)).digest();

    const seed = Uint8Array.of(...fromHex(suite.seed), ...withLength(fromHex(suite.keyInfo)), 0);
    const secret = group.hashToScalar(seed, domain('DeriveKeyPair'));
    expect(toHex(group.scalarToBytes(secret))).toBe(suite.secret);

    // A batch has commas between its items.
    for (const batch of suite.cases) {
      for (const i of batch.input.split(',').keys()) {
        const part = (key) => fromHex(batch[key].split(',')[i]);
        const blind = group.scalar(part('blind'));
        expect(group.hashToPoint(part('input'), domain('HashToGroup-')).mul(blind).toBytes()).toEqual(part('blinded'));
        expect(group.point(part('blinded')).mul(secret).toBytes()).toEqual(part('evaluated'));
        const unblinded = group.point(part('evaluated')).mul(blind.inv()).toBytes();
        const output = hash([...withLength(part('input')), ...withLength(unblinded), ...ascii('Finalize')]);
        expect(toHex(output)).toBe(toHex(part('output')));
      }
    }
  });
}

function ristrettoTests(load) {
  test("RFC 9496's multiples, bad encodings and maps", () => {
    const { point, generator, identity, fromUniformBytes } = load();
    let multiple = identity;
    for (const encoding of rfc9496.multiples) {
      expect(hex(multiple)).toBe(encoding);
      expect(point(fromHex(encoding), { allowIdentity: true }).equals(multiple)).toBe(true);
      multiple = multiple.add(generator);
    }
    for (const encoding of rfc9496.bad) {
      expect(thrownBy(() => point(fromHex(encoding), { allowIdentity: true })).code, encoding).toBe(
        'INVALID_PUBLIC_KEY',
      );
    }
    for (const [bytes, encoding] of rfc9496.uniform) expect(hex(fromUniformBytes(fromHex(bytes)))).toBe(encoding);
  });

  test("agrees with libsodium on any bytes, and on the map's exceptional inputs", async () => {
    await sodium.ready;
    const { point, scalars, scalarToBytes, generator, fromUniformBytes } = load();
    const { Fp } = ed25519.Point;
    const { d } = ed25519.Point.CURVE();
    // With r = sqrt(-1) t^2, these make the numerator or the denominator of the root zero, for either root of -1.
    const i = Fp.sqrt(Fp.neg(1n));
    const squares = [Fp.neg(d), Fp.neg(Fp.inv(d)), Fp.neg(1n), 1n].flatMap((r) => [Fp.div(r, i), Fp.div(Fp.neg(r), i)]);
    const roots = squares.filter((square) => Fp.pow(square, Fp.ORDER >> 1n) === 1n).map((square) => Fp.sqrt(square));
    expect(roots.length).toBeGreaterThanOrEqual(4);

    const random = seededBytes('libsodium');
    const exceptional = [0n, 1n, ...roots].map((t) => Uint8Array.of(...littleEndian(t, 32), ...random(32)));
    for (const bytes of [...exceptional, new Uint8Array(64), ...Array.from({ length: 40 }, () => random(64))]) {
      const mapped = fromUniformBytes(bytes);
      expect(mapped.toBytes()).toEqual(sodium.crypto_core_ristretto255_from_hash(bytes));
      if (mapped.isIdentity()) continue;
      const k = scalars.reduce(random(64));
      expect(mapped.mul(k).toBytes()).toEqual(
        sodium.crypto_scalarmult_ristretto255(scalarToBytes(k), mapped.toBytes()),
      );
      expect(generator.mul(k).toBytes()).toEqual(sodium.crypto_scalarmult_ristretto255_base(scalarToBytes(k)));

      const encoding = bytes.slice(32).map((byte, at) => byte & ({ 0: 0xfe, 31: 0x7f }[at] ?? 0xff));
      if (sodium.crypto_core_ristretto255_is_valid_point(encoding)) expect(point(encoding).toBytes()).toEqual(encoding);
      else expect(thrownBy(() => point(encoding)).code).toBe('INVALID_PUBLIC_KEY');
    }
  });
}

function sec1Tests({ group: { name }, curve }, load, backend) {
  const noble = nobleGroup(name);
  const { Fp } = noble.Point;

  test("RFC 9380's vectors", () => {
    const { domain, cases } = rfc9380[name];
    for (const { message, point } of cases) {
      expect(toHex(load().hashToPoint(ascii(message), ascii(domain)).toBytes({ compressed: false }))).toBe(point);
    }
  });

  // No hash gives these, so they go straight to the module.
  test("the map's exceptional inputs, and two that map to equal or to opposite points", () => {
    const root = Fp.sqrt(Fp.inv(BigInt(-curve.domain.equation.map.z)));
    const length = Math.ceil((3 * Fp.BITS) / 16);
    const pairs = [0n, root, Fp.neg(root), Fp.ORDER, 256n ** BigInt(length) - 1n, 5n, Fp.neg(5n)].map((u) => [u, 5n]);
    const run = operandsRunner(new Runner([backend()]));
    for (const pair of pairs) {
      const [first, second] = pair.map((u) => noble.mapToCurve(Fp.create(u)));
      const sum = first.add(second);
      const actual = run(({ exports, bytes }) => {
        bytes.set(pair.flatMap((u) => [...bigEndian(u, length)]));
        exports.from_uniform();
        exports.encode();
        return bytes.slice(0, 1 + 2 * Fp.BYTES);
      });
      expect(actual).toEqual(sum.is0() ? new Uint8Array(actual.length) : sum.toBytes(false));
    }
  });

  test('decodes and refuses as the key exchange does', () => {
    for (const { note, publicKey, error } of vectors('ecdh')[name]) {
      const decode = () =>
        toHex(
          load()
            .point(fromHex(publicKey))
            .toBytes({ compressed: !publicKey.startsWith('04') }),
        );
      if (error && error !== 'INVALID_SECRET_KEY') expect(thrownBy(decode).code, note).toBe('INVALID_PUBLIC_KEY');
      else if (!error) expect(decode(), note).toBe(publicKey);
    }
  });
}

export function groupSuite(module, backend) {
  const { name } = module.group;
  const noble = nobleGroup(name);
  const { Fn, BASE } = noble.Point;
  const n = Fn.ORDER;
  const random = seededBytes(`group ${name}`);
  const anyScalar = () => fromBigEndian(random(Fn.BYTES + 8)) % n;
  let loaded;
  const load = () => {
    loaded ??= groupOn(module, backend());
    return loaded;
  };

  /** The encoding of k times the generator. */
  const multipleOf = (k) =>
    once(`${name} ${Fn.create(k)}`, () =>
      Fn.create(k) === 0n && name !== 'ristretto255' ? '00' : BASE.multiplyUnsafe(Fn.create(k)).toHex(),
    );
  const pointOf = (k) => load().point(fromHex(multipleOf(k)), { allowIdentity: true });

  test('adds, subtracts and compares the identity, equal points and opposite ones, however they were made', () => {
    const { generator, scalars } = load();
    const factors = [0n, 1n, -1n, 2n, n / 3n, -(n / 3n)];
    const seven = generator.mul(scalars.element(7n));
    for (const j of factors) {
      const first = generator.mul(scalars.element(j));
      expect([first.isIdentity(), hex(first.neg())]).toEqual([j === 0n, multipleOf(-j)]);
      for (const k of factors) {
        for (const second of [pointOf(k), pointOf(k).add(seven).sub(seven)]) {
          const outcomes = [hex(first.add(second)), hex(first.sub(second)), first.equals(second)];
          expect(outcomes).toEqual([multipleOf(j + k), multipleOf(j - k), j === k]);
        }
      }
    }
  });

  test('multiplies any point by any scalar, the identity and zero among them', () => {
    const { generator, identity, scalars } = load();
    const strained = name === 'secp256k1' ? SPLIT_SCALARS.filter((_, i) => i % 5 === 0) : [];
    const [j, ...others] = Array.from({ length: 4 }, anyScalar);
    const doubled = pointOf(j).add(pointOf(j));
    for (const k of [0n, 1n, 16n, 17n, n - 1n, n - 2n, n - 30n, ...others, ...strained]) {
      const products = [generator, pointOf(1n), doubled, identity].map((point) => hex(point.mul(scalars.element(k))));
      expect(products).toEqual([k, k, 2n * j * k, 0n].map(multipleOf));
    }
  });

  const calls = module.unit.parameters.LARGE_TABLE_AFTER;
  if (calls) {
    test("the generator's multiples stay the same once it has a large table", () => {
      const { generator, scalars } = load();
      for (let i = 0; i < calls; i++) generator.mul(scalars.one);
      const factors = [0n, 1n, n - 1n, n / 3n];
      expect(factors.map((k) => hex(generator.mul(scalars.element(k))))).toEqual(factors.map(multipleOf));
    });
  }

  test('hashes as noble does, with messages and domains of any length', () => {
    const long = 2 * MESSAGE_CHUNK_BYTES + 1;
    for (const lengths of [
      [0, 1],
      [55, 255],
      [long, 256],
      [128, long],
    ]) {
      const [message, DST] = lengths.map(random);
      const expected = once(`${name} ${lengths}`, () => [
        noble.hashToCurve(message, { DST }).toHex(),
        noble.hashToScalar(message, { DST }),
      ]);
      expect([hex(load().hashToPoint(message, DST)), load().hashToScalar(message, DST).toBigInt()]).toEqual(expected);
    }
  });

  // Few points, so that the buckets meet equal and opposite ones. The lengths lie about each change of method.
  test.each([0, 1, 2, 17, 128, 160, 700, 2500])('a sum of %i terms, with identities, zeros and repeats', (length) => {
    const { sumVartime, scalars } = load();
    const logs = [n / 3n, -(n / 3n), 2n, 1n, -1n, n / 3n, 2n, 0n];
    const points = logs.map(pointOf);
    const seeded = seededBytes(`sum ${length}`);
    const factors = Array.from({ length }, (_, i) => [n - 1n, 0n, 1n][i % 23] ?? fromBigEndian(seeded(Fn.BYTES)) % n);
    const total = factors.reduce((sum, k, i) => sum + k * logs[i % logs.length], 0n);
    const terms = factors.map((_, i) => points[i % logs.length]);
    expect(hex(sumVartime(terms, scalars.vector(factors)))).toBe(multipleOf(total));
    const cancelled = sumVartime([...terms, pointOf(total)], scalars.vector([...factors, -1n]));
    expect(cancelled.isIdentity()).toBe(true);
  });

  if (name !== 'secp256k1') oprfTests(name, load);
  if (name === 'ristretto255') ristrettoTests(load);
  else sec1Tests(module, load, backend);
}
