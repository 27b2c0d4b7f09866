/** What every back end of a curve must get right. The checked builds run it too. */
import { createECDH, createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { pointMultiply } from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import { bigEndian, fromHex, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { curves, encodeE521, lacksOpenSsl, thrownBy, vectors } from '../support/curves.ts';
import { mostCallsBeforeLargeTable } from '../support/scenarios.ts';
import { SPLIT_SCALARS } from '../support/split.ts';

const standards = vectors('standards');
const edgeCases = vectors('ecdh');
const known = vectors('curves');

/** `base` is the base point's u, and the prefixes are those of a PKCS #8 and an SPKI file. */
function xdhTests(name, load, { base, prefixes }) {
  const width = standards[name][0].secretKey.length / 2;
  const iterations = process.env.CURVELANE_MILLION ? [1, 1000, 1_000_000] : [1, 1000];
  test.each(iterations)("RFC 7748's iteration, %i times", { timeout: 3_600_000 }, (count) => {
    const { scalarMult } = load();
    let k = littleEndian(base, width);
    let u = k;
    for (let i = 0; i < count; i++) [k, u] = [scalarMult(k, u), k];
    expect(toHex(k)).toBe(standards[`${name}Iterated`][count]);
  });

  test('scalarMult refuses a point of small order', () => {
    const multiply = () => load().scalarMult(new Uint8Array(width).fill(7), littleEndian(1n, width));
    expect(thrownBy(multiply).code).toBe('INVALID_PUBLIC_KEY');
  });

  test('the table and the ladder agree on the secrets of the edge cases', () => {
    for (const { secretKey, error } of edgeCases[name].slice(-20)) {
      const secret = fromHex(secretKey);
      if (secret.length !== width || error === 'INVALID_SECRET_KEY') continue;
      expect(load().getPublicKey(secret)).toEqual(load().scalarMult(secret, littleEndian(base, width)));
    }
  });

  test.skipIf(lacksOpenSsl(name))('agrees with OpenSSL on any bytes, twist points included', () => {
    const random = seededBytes('openssl');
    const der = (type, key) => ({ key: Buffer.concat([fromHex(prefixes[type]), key]), format: 'der', type });
    for (let i = 0; i < 50; i++) {
      const [secret, peer] = [random(width), random(width)];
      const keys = {
        privateKey: createPrivateKey(der('pkcs8', secret)),
        publicKey: createPublicKey(der('spki', peer)),
      };
      expect(toHex(load().getSharedSecret(secret, peer))).toBe(toHex(diffieHellman(keys)));
    }
  });
}

function nistTests(name, load) {
  const { noble, openSslName, secret: secretFrom } = curves[name];
  const { ORDER: order, BYTES: width } = noble.Point.Fn;
  const base = noble.Point.BASE.toBytes(false);

  test('the table and the window give every multiple near 0 and near n', () => {
    let multiple = noble.Point.ZERO;
    for (let k = 1n; k <= 40n; k++) {
      multiple = multiple.add(noble.Point.BASE);
      for (const [scalar, point] of [
        [k, multiple],
        [order - k, multiple.negate()],
      ]) {
        expect(load().getPublicKey(bigEndian(scalar, width))).toEqual(point.toBytes(false));
        expect(load().scalarMult(bigEndian(scalar, width), base)).toEqual(point.toBytes(false));
      }
    }
  });

  test('so does a batch, whose jobs may run in step', () => {
    const scalars = Array.from({ length: 40 }, (_, i) => [BigInt(i + 1), order - BigInt(i + 1)]).flat();
    const secrets = scalars.map((scalar) => bigEndian(scalar, width));
    const expected = secrets.map((secret) =>
      load()
        .getPublicKey(secret)
        .slice(1, 1 + width),
    );
    expect(load().getSharedSecrets(secrets, Array(secrets.length).fill(base))).toEqual(expected);
  });

  test.skipIf(lacksOpenSsl(name))('exchanges with OpenSSL in both directions, compressed or not', () => {
    const random = seededBytes('openssl');
    for (const format of ['compressed', 'uncompressed', 'compressed', 'uncompressed']) {
      const theirs = createECDH(openSslName);
      theirs.setPrivateKey(secretFrom(random));
      const secret = secretFrom(random);
      const ours = load().getPublicKey(secret, { compressed: format === 'compressed' });
      expect(ours.length).toBe(format === 'compressed' ? 1 + width : 1 + 2 * width);
      const shared = load().getSharedSecret(secret, theirs.getPublicKey(null, format));
      expect(toHex(shared)).toBe(toHex(theirs.computeSecret(ours)));
    }
  });
}

function p521Tests(name, load) {
  const encode = ({ x, y }) => `04${toHex(bigEndian(BigInt(x), 66))}${toHex(bigEndian(BigInt(y), 66))}`;
  const base = fromHex(encode(known.p521.generator));

  nistTests(name, load);
  test('the known multiples of the base point, by the table and by the window', () => {
    for (const { scalar, result } of known.p521.base_multiples) {
      const secret = bigEndian(BigInt(scalar), 66);
      for (const multiply of [() => load().getPublicKey(secret), () => load().scalarMult(secret, base)]) {
        if (BigInt(scalar) < BigInt(known.p521.order)) expect(toHex(multiply())).toBe(encode(result));
        else expect(thrownBy(multiply).code).toBe('INVALID_SECRET_KEY');
      }
    }
  });
}

function secp256k1Tests(name, load) {
  nistTests(name, load);
  test('agrees with libsecp256k1 on the scalars that strain the split', () => {
    const peer = curves[name].publicKey(seededBytes('split')(32));
    for (const k of SPLIT_SCALARS) {
      const scalar = bigEndian(k, 32);
      expect(load().scalarMult(scalar, peer), `${k}`).toEqual(pointMultiply(peer, scalar, false));
    }
  });
}

function e521Tests(_name, load) {
  test('scalarMult gives the known multiples, of small-order points too', () => {
    const inRange = known.e521.triples.filter(({ scalar }) => BigInt(scalar) < 2n ** 521n);
    expect(inRange.length).toBeGreaterThan(20);
    for (const { note, scalar, point, result } of inRange) {
      expect(load().scalarMult(littleEndian(BigInt(scalar), 66), encodeE521(point)), note).toEqual(encodeE521(result));
    }
  });

  test('scalarMult refuses a scalar of 2^521', () => {
    const base = encodeE521(known.e521.generator);
    expect(thrownBy(() => load().scalarMult(littleEndian(2n ** 521n, 66), base)).code).toBe('INVALID_SECRET_KEY');
  });
}

const X25519 = { base: 9n, prefixes: { pkcs8: '302e020100300506032b656e04220420', spki: '302a300506032b656e032100' } };
const X448 = { base: 5n, prefixes: { pkcs8: '3046020100300506032b656f043a0438', spki: '3042300506032b656f033900' } };

const OWN_TESTS = {
  X25519: (name, load) => xdhTests(name, load, X25519),
  X448: (name, load) => xdhTests(name, load, X448),
  'P-256': nistTests,
  'P-384': nistTests,
  'P-521': p521Tests,
  'E-521': e521Tests,
  secp256k1: secp256k1Tests,
};

export function backendSuite(curveName, load) {
  const curve = curves[curveName];
  const cases = [...(standards[curveName] ?? []), ...edgeCases[curveName]];

  test("the standards' vectors and the edge cases", () => {
    for (const { source, note, secretKey, publicKey, sharedSecret, error } of cases) {
      const exchange = () => toHex(load().getSharedSecret(fromHex(secretKey), fromHex(publicKey)));
      if (error) expect(thrownBy(exchange).code, note).toBe(error);
      else expect(exchange(), source ?? note).toBe(sharedSecret);
    }
  });

  test('the same in one batch, where each bad peer gives null and harms no other', () => {
    const { lengths, getSharedSecrets } = load();
    const usable = cases.filter(
      ({ secretKey, error }) => error !== 'INVALID_SECRET_KEY' && secretKey.length === 2 * lengths.secretKey,
    );
    const results = getSharedSecrets(
      usable.map(({ secretKey }) => fromHex(secretKey)),
      usable.map(({ publicKey }) => fromHex(publicKey)),
    );
    expect(results.map((result) => result && toHex(result))).toEqual(usable.map((each) => each.sharedSecret ?? null));
  });

  test('agrees with noble-curves, singly and in batches of odd size', () => {
    const { getPublicKey, getPublicKeys, getSharedSecret, getSharedSecrets } = load();
    const { secrets, publicKeys, shared } = nobleAnswers(curveName, curve);
    expect(secrets.map((secret) => getPublicKey(secret))).toEqual(publicKeys);
    expect(getPublicKeys(secrets)).toEqual(publicKeys);
    expect(publicKeys.map((peer) => getSharedSecret(secrets[0], peer))).toEqual(shared);
    expect(getSharedSecrets(secrets[0], publicKeys)).toEqual(shared);
  });

  OWN_TESTS[curveName](curveName, load);

  const calls = mostCallsBeforeLargeTable(curveName);
  if (calls === 0) return;

  test('public keys stay the same once there have been enough for a large table', () => {
    const { getPublicKeys } = load();
    const { secrets, publicKeys } = nobleAnswers(curveName, curve);
    const round = (list) => Array.from({ length: calls + 2 * list.length }, (_, i) => list[i % list.length]);
    expect(getPublicKeys(round(secrets))).toEqual(round(publicKeys));
    // The last edge case is refused. Most digits of the next secret are zero.
    const edges = [...curve.edges.slice(0, -1), new Uint8Array(secrets[0].length).with(9, 1)];
    expect(getPublicKeys(edges)).toEqual(edges.map((secret) => curve.publicKey(secret)));
  });
}

const answers = {};

/** noble is slow, so all back ends share its answers. */
function nobleAnswers(name, curve) {
  if (!answers[name]) {
    const random = seededBytes(name);
    const secrets = Array.from({ length: 19 }, () => curve.secret(random));
    const publicKeys = secrets.map((secret) => curve.publicKey(secret));
    answers[name] = { secrets, publicKeys, shared: publicKeys.map((peer) => curve.sharedSecret(secrets[0], peer)) };
  }
  return answers[name];
}
