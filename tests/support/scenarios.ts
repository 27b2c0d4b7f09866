/**
 * Everything that a module does with a secret, for the checks that watch it or break it.
 *
 * A scenario is a list of cases that differ only in their secrets, so that all must leave the same trace. A case returns
 * what it computed. The first run of a scenario may build a public table, so a check runs one case before it compares.
 * Before that it calls `prepare`, where a scenario has one.
 */
import assert from 'node:assert';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { MESSAGE_CHUNK_BYTES } from '../../ts/generated/constants.gen.ts';
import { CurvelaneError } from '../../ts/index.ts';
import { READ_PUBLIC_KEY } from '../../ts/internal/keys.ts';
import { Runner } from '../../ts/internal/runner.ts';
import { montgomery } from '../../ts/montgomery/index.ts';
import { OTHER_GRPS, PRIMES } from '../field/properties.ts';
import { onBackends, seededBelow, TABLE_4 } from '../field/support.ts';
import { littleEndian, seededBytes } from './bytes.ts';
import { curves } from './curves.ts';
import { groupOn } from './groups.ts';
import { signatures, signedItem } from './signatures.ts';

function orRefusal(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof CurvelaneError && error.code === 'INVALID_SECRET_KEY') return error.code;
    throw error;
  }
}

const scenario = (name, inputs, action) => ({
  name,
  cases: inputs.map((input) => () => orRefusal(() => action(input))),
});

/** How many public keys a module makes before it builds its large table, if it has one. */
export const callsBeforeLargeTable = ({ unit }) => unit.parameters.LARGE_TABLE_AFTER;

/**
 * A module counts its calls until it builds its large table. These cases all start from the memory as it is now, and so
 * from the same count.
 */
export function fromTheSameCount(cases, { buffer }) {
  const start = Buffer.copyBytesFrom(new Uint8Array(buffer));
  return cases.map((run) => () => {
    start.copy(Buffer.from(buffer));
    return run();
  });
}

function exchangeScenarios(module, scheme, backends) {
  const { name } = module;
  const curve = curves[scheme.name];
  const exchange = curve.on(backends);
  const random = seededBytes(name);
  const valid = [curve.secret(random), curve.secret(random)];
  const { length } = valid[0];
  const all = [valid[0], new Uint8Array(length), new Uint8Array(length).fill(0xff), ...curve.edges, valid[1]];
  const peer = curve.publicKey(curve.secret(random));
  const calls = callsBeforeLargeTable(module);
  const seeds = all.map((secret) => Uint8Array.of(...secret, ...secret.subarray(0, length / 2)));
  const runner = new Runner(backends);
  const fromSeed = (seed) =>
    runner.run(({ exports, buffer }) => {
      buffer.set(seed);
      exports.secret_from_seed();
      return buffer.slice(0, length);
    });
  const onLargeTable = {
    ...scenario('getPublicKey, by the large table', all, (secret) => exchange.getPublicKey(secret)),
    prepare: () => exchange.getPublicKeys(Array(calls + 1).fill(valid[0])),
  };
  return [
    scenario('getPublicKey', all, (secret) => exchange.getPublicKey(secret)),
    scenario('getSharedSecret', all, (secret) => exchange.getSharedSecret(secret, peer)),
    scenario('scalarMult', all, (secret) => exchange.scalarMult(secret, peer)),
    scenario('getPublicKeys', valid, (secret) => exchange.getPublicKeys([secret, valid[0], secret])),
    scenario('getSharedSecrets', valid, (secret) =>
      exchange.getSharedSecrets([secret, valid[0], secret], [peer, peer, peer]),
    ),
    ...(scheme.protocol === 'ecdh' ? [scenario('a secret from a seed', seeds, fromSeed)] : []),
    ...(calls ? [onLargeTable] : []),
  ];
}

const ECDSA_OPTIONS = { prehashed: true, lowS: true, format: 'recoverable', extraEntropy: Uint8Array.of(1, 2, 3) };

/** Each secret has a nonce of its own, so these cover the nonces too. */
function signingScenarios({ name }, scheme, backends) {
  const oracle = signatures[scheme.name];
  const { getPublicKey, sign, signer, toX25519SecretKey } = oracle.on(backends);
  const random = seededBytes(name);
  const valid = [oracle.secret(random), ...oracle.edges.toReversed(), oracle.secret(random)];
  const all = [...valid, ...(oracle.refused ?? [])];
  // A long message in shared memory takes the check against a change.
  const [short, long] = [new Uint8Array(0), new Uint8Array(new SharedArrayBuffer(MESSAGE_CHUNK_BYTES + 1))];
  long.set(random(long.length));
  return [
    scenario('getPublicKey', all, getPublicKey),
    scenario('sign', all, (secret) => sign(short, secret, oracle.options)),
    // A signer refuses a bad key before it signs.
    scenario('a signer, on two chunks', valid, (secret) => signer(secret).sign(long, oracle.options)),
    ...(oracle.signsStreams
      ? [
          scenario('a stream', valid.slice(0, 3), (secret) =>
            signer(secret).stream().update(secret).update(short).sign(),
          ),
        ]
      : []),
    ...(oracle.hash
      ? [scenario('sign with options', all, (secret) => sign(long.subarray(0, 64), secret, ECDSA_OPTIONS))]
      : []),
    ...(toX25519SecretKey ? [scenario('toX25519SecretKey', all, toX25519SecretKey)] : []),
  ];
}

/** Scalars, points and messages are all secret here. The points are made with the first case, outside any trace. */
function groupScenarios(module, backends) {
  const group = groupOn(module, ...backends);
  const { scalars } = group;
  const random = seededBytes(module.name);
  const any = () => scalars.reduce(random(64));
  const factors = [any(), scalars.zero, scalars.one, scalars.one.neg(), any()];
  const messages = [random(40), new Uint8Array(40), random(40)];
  const [domain, calls] = [Uint8Array.of(1), callsBeforeLargeTable(module)];
  let made;
  const points = () => {
    made ??= factors.map((k) => group.generator.mul(k));
    return made;
  };
  let encodings;
  const decode = (i) => {
    encodings ??= [0, 2, 3, 4].map((j) => points()[j].toBytes());
    return group.point(encodings[i]).toBytes();
  };
  const pairs = factors.flatMap((_, i) => [0, 1, 2].map((j) => [(i + j) % factors.length, i]));
  const timesGenerator = scenario('multiples of the generator', factors, (k) => group.generator.mul(k).toBytes());
  const prepare = () => Array.from({ length: calls + 1 }, () => group.generator.mul(factors[0]));
  return [
    timesGenerator,
    scenario('multiples', pairs.slice(0, 7), ([i, j]) => points()[i].mul(factors[j]).toBytes()),
    scenario('the group law', pairs, ([i, j]) => {
      const [a, b] = [points()[i], points()[j]];
      return [a.add(b).toBytes(), a.sub(b).toBytes(), a.neg().equals(b), a.isIdentity()];
    }),
    scenario('decoding', [0, 1, 2, 3], decode),
    scenario('hashing', messages, (message) => [
      group.hashToPoint(message, domain).toBytes(),
      group.hashToScalar(message, domain).toBytes(),
    ]),
    ...(calls ? [{ ...timesGenerator, name: 'the same, by the large table', prepare }] : []),
  ];
}

/** One by tables, and one by buckets. */
function sumScenarios(module, backends) {
  const { sumVartime, hashToPoint, scalars } = groupOn(module, ...backends);
  return [2, 130].map((length) =>
    scenario(`a sum of ${length}`, [seededBytes('sum')(64)], (seed) => {
      const factors = scalars.vector(Array(length).fill(scalars.reduce(seed)));
      return sumVartime(Array(length).fill(hashToPoint(seed, seed)), factors).toBytes();
    }),
  );
}

const FIELDS = {
  f221: () => [f221],
  f25519: () => [f25519],
  f521: () => [f521],
  prime: () => [PRIMES.Goldilocks, PRIMES.BN254, PRIMES['P-384'], 2n ** 607n - 1n].map(primeField),
  'field-grp': () => [TABLE_4[6], TABLE_4[7], ...OTHER_GRPS.slice(1, 6)].map(grpField),
};

/** `inv` of an element and `sqrt` reveal only what they return, so a missing root is replaced before it is encoded. */
function useElements(field, [x, y, choice]) {
  const [a, b] = [x, y].map((value) => field.element(littleEndian(value, field.byteLength)));
  const u = field.vector(Buffer.concat([a.toBytes(), b.toBytes(), a.neg().toBytes()]));
  const nonzero = a.select(field.element(1n), Number(x === 0n));
  const values = [
    ...[a.add(b), a.sub(b), a.mul(b), a.sqr(), a.pow(0xfedcba987n), a.sqrt() ?? a, nonzero.inv(), a.select(b, choice)],
    ...[u.add(u), u.sub(a), u.mul(u), u.sqr(), u.neg(), u.inv(), u.pow(5n), u.sum(), u.dot(u)],
  ];
  return [a.equals(b), a.isZero(), ...values.map((value) => value.toBytes())];
}

/** The secrets are also the formula's constants, and its choice. */
function useFormulasAndPolynomials(field, [x, y, choice]) {
  const [a, b] = [x, y].map((value) => field.element(littleEndian(value, field.byteLength)));
  const u = field.vector([a, b, a.neg()]);
  const compiled = field.compile((s, t) => [
    s.add(t).sub(a).pow(5n).mul(t.sqr()).inv().select(b, choice),
    s.neg().select(t, s.equals(t)).select(a, t.isZero()),
  ]);
  const long = u.gather(Array.from({ length: 33 }, (_, i) => i % 3));
  const cyclic = long.slice(
    0,
    [32, 4, 2].find((length) => (field.modulus - 1n) % BigInt(length) === 0n),
  );
  const values = [
    ...[...compiled(a, b), ...compiled(u, b), cyclic.ntt(), cyclic.intt(), long.convolve(long), u.evaluate(u)],
    ...[u.product(), field.reduce(u.toBytes().subarray(-2 * field.byteLength - 1))],
  ];
  return [u.equals(u.with(0, b)), ...values.map((value) => value.toBytes())];
}

function fieldScenarios({ name }, backends) {
  return (FIELDS[name] ?? FIELDS[name.split('-')[0]])().flatMap((plain) => {
    const field = onBackends(plain, ...backends);
    const { modulus: p, byteLength } = field;
    const random = seededBelow(name, p);
    const operands = [
      [random(), random(), 1],
      [0n, 0n, 0],
      [1n, p - 1n, 1],
      [p - 1n, 0n, 0],
      [random(), random(), 0],
    ];
    const curve = montgomery({ field, A: 6n, baseU: 9n, cofactor: 4, scalarBits: Math.min(8 * byteLength, 72) });
    const keys = [seededBytes(name)(byteLength), new Uint8Array(byteLength), new Uint8Array(byteLength).fill(0xff)];
    return [
      scenario(`elements of ${byteLength} bytes`, operands, (each) => useElements(field, each)),
      scenario(`formulas of ${byteLength} bytes`, operands, (each) => useFormulasAndPolynomials(field, each)),
      scenario(`a curve of ${byteLength} bytes`, keys, (key) => [
        curve.getPublicKey(key),
        curve.getSharedSecrets(key, [key]),
      ]),
    ];
  });
}

/** The scenarios of a module, run on the first of these back ends that works. */
export function scenariosOf(module, ...backends) {
  if (!module.curve) return fieldScenarios(module, backends);
  if (module.group) return groupScenarios(module, backends);
  const kinds = { exchange: exchangeScenarios, signature: signingScenarios };
  // Signatures come first, so that they meet the first table, as the exchange then moves on to a large one.
  return module.schemes.toReversed().flatMap((scheme) => kinds[scheme.kind](module, scheme, backends));
}

/** It takes the most stack, and its peers are compressed where they can be. */
function fullBatch(curve, backends) {
  const { getPublicKeys, getSharedSecrets, lengths } = curve.on(backends);
  const secrets = Array(16).fill(curve.secret(seededBytes('batch')));
  const compressed = lengths.publicKey > lengths.secretKey;
  return scenario('a full batch', [secrets], (each) => {
    const peers = getPublicKeys(each, compressed ? { compressed } : {});
    assert.equal(peers[0].length, lengths.secretKey + compressed);
    return getSharedSecrets(each, peers);
  });
}

function verifyingScenarios(name, scheme, backends) {
  const loaded = signatures[scheme.name].on(backends);
  const { verify, verifyBatch, verifier, recoverPublicKey, toX25519PublicKey, [READ_PUBLIC_KEY]: readKey } = loaded;
  const item = signedItem(scheme.name, seededBytes(name));
  const { signature, message, publicKey } = item;
  let prepared;
  return [
    // The verifier outlives this scenario, and so may outlive the back end that made its tables.
    scenario('verifier', [publicKey], (key) => {
      prepared = verifier(key);
    }),
    ...(readKey ? [scenario('a check of the key', [publicKey], (key) => readKey(key, 'key'))] : []),
    ...(recoverPublicKey
      ? [scenario('recovery', [Uint8Array.of(...signature, 1)], (each) => recoverPublicKey(each, message))]
      : []),
    scenario('verify', [message], (each) => verify(signature, each, publicKey)),
    scenario('verifyBatch', [message], (each) =>
      verifyBatch([...Array(9).fill(item), { ...item, message: each.subarray(1) }]),
    ),
    ...(toX25519PublicKey ? [scenario('toX25519PublicKey', [publicKey], toX25519PublicKey)] : []),
    scenario("a verifier's verify", [message], (each) => prepared.verify(signature, each)),
  ];
}

/** The rest of what a module does, which is not traced. */
export function otherScenariosOf(module, ...backends) {
  const { name, schemes, group } = module;
  if (group) return sumScenarios(module, backends);
  return schemes.flatMap((scheme) =>
    scheme.kind === 'exchange' ? fullBatch(curves[scheme.name], backends) : verifyingScenarios(name, scheme, backends),
  );
}
