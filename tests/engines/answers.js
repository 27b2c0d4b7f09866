/** Runs the vectors on every back end that this engine supports. It uses no host API, so a bare shell can run it. */
import { curveModules } from '../../native/manifest/index.ts';
import { createField, machineOf } from '../../ts/field/field.ts';
import { f221, f521, f25519, grpField, primeField } from '../../ts/field/index.ts';
import { engine } from '../../ts/field/module.ts';
import { group as p256 } from '../../ts/generated/groups/p256.gen.ts';
import { group as p384 } from '../../ts/generated/groups/p384.gen.ts';
import { group as p521 } from '../../ts/generated/groups/p521.gen.ts';
import { group as ristretto255 } from '../../ts/generated/groups/ristretto255.gen.ts';
import { group as secp256k1 } from '../../ts/generated/groups/secp256k1.gen.ts';
import { groupOf } from '../../ts/group/group.ts';
import { Runner } from '../../ts/internal/runner.ts';
import { implementations } from '../../ts/lab/index.ts';
import ecdh from '../vectors/ecdh.json';
import groups from '../vectors/groups.json';
import signatures from '../vectors/signatures.json';
import standards from '../vectors/standards.json';

const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

const CALLS_BEFORE_LARGE_TABLE = Object.fromEntries(
  curveModules.map(({ curve, backend, unit }) => [`${curve.name} ${backend}`, unit.parameters.LARGE_TABLE_AFTER]),
);

function outcome(action) {
  try {
    return toHex(action());
  } catch (error) {
    return error.code ?? `${error}`;
  }
}

function exchangeIsRight({ name, getPublicKeys, getSharedSecret, getSharedSecrets }, callsBeforeLargeTable = 0) {
  const cases = [...(standards[name] ?? []), ...ecdh[name]];
  const matches = cases.every(
    ({ secretKey, publicKey, sharedSecret, error }) =>
      outcome(() => getSharedSecret(fromHex(secretKey), fromHex(publicKey))) === (error ?? sharedSecret),
  );
  // The vectors have settled the exchange, so it can vouch for the table of public keys and for batches.
  const valid = cases.filter(({ error }) => !error).map(({ secretKey }) => fromHex(secretKey));
  const secrets = [valid[0], valid.at(-1)];
  const publicKeys = getPublicKeys(secrets);
  const [first, second] = getSharedSecrets(secrets, [publicKeys[1], publicKeys[0]]);
  const later = getPublicKeys(Array(callsBeforeLargeTable + 1).fill(secrets[0])).at(-1);
  return matches && toHex(first) === toHex(second) && toHex(later) === toHex(publicKeys[0]);
}

function schemeIsRight({ name, sign, verify, verifier, verifyBatch }) {
  const complete = signatures[name].filter(({ secretKey }) => secretKey);
  return complete.every(({ options, ...hex }) => {
    const [secretKey, publicKey, message] = [hex.secretKey, hex.publicKey, hex.message].map(fromHex);
    const signature = sign(
      message,
      secretKey,
      hex.extraEntropy ? { extraEntropy: fromHex(hex.extraEntropy) } : options,
    );
    const items = Array.from({ length: 8 }, (_, i) => ({
      signature,
      publicKey,
      message: i === 5 ? signature : message,
    }));
    return (
      toHex(signature) === hex.signature &&
      verify(signature, message, publicKey, options) &&
      verifier(publicKey).verify(signature, message, options) &&
      verifyBatch(items, options).every((answer, i) => answer === (i !== 5))
    );
  });
}

function fieldIsRight(field) {
  const p = field.modulus;
  const values = [1n, 2n, p - 1n, p / 2n, p / 3n, 3n ** 500n % p, 7n ** 400n % p];
  const vector = field.vector(values);
  const results = vector.pow(5n).mul(vector.inv()).sub(vector).add(vector.sqr()).toBigInts();
  const compiled = field.compile((x) => x.pow(5n).mul(x.inv()).sub(x).add(x.sqr()).select(x, x.isZero()));
  const pair = vector.slice(2, 4);
  return (
    results.every((result, i) => result === (values[i] ** 4n - values[i] + values[i] ** 2n) % p) &&
    compiled(vector).equals(field.vector(results)) &&
    pair.ntt().equals(pair.evaluate(field.vector([1n, -1n])))
  );
}

function answerOf(label, isRight) {
  try {
    return [label, isRight()];
  } catch (error) {
    return [label, error.code === 'UNSUPPORTED_RUNTIME' ? 'unsupported' : `${error}`];
  }
}

function fieldAnswers() {
  const fields = { f221, f25519, f521, prime: primeField(2n ** 256n - 189n), grp: grpField({ limbs: 5, l: 54, c: 7 }) };
  return Object.entries(fields).flatMap(([name, field]) => {
    const { engine: own, representation } = machineOf(field);
    return own.backends.map((backend) =>
      answerOf(`${name} ${backend.name}`, () => fieldIsRight(createField(engine(backend), representation))),
    );
  });
}

function groupIsRight({ name, generator, scalars, hashToPoint, sumVartime }) {
  const ascii = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const { domain, cases } = groups.rfc9380[name] ?? { domain: 'any', cases: [{ message: '' }] };
  const hashed = hashToPoint(ascii(cases[0].message), ascii(domain));
  const isKnown = cases[0].point
    ? toHex(hashed.toBytes({ compressed: false })) === cases[0].point
    : toHex(generator.mul(scalars.element(15n)).toBytes()) === groups.rfc9496.multiples[15];
  const k = scalars.element(-3n).inv();
  return isKnown && sumVartime([hashed, generator], scalars.vector([k, k])).equals(hashed.add(generator).mul(k));
}

function groupAnswers() {
  return [p256, p384, p521, ristretto255, secp256k1].flatMap((bound) =>
    bound.runner.backends.map((backend) =>
      answerOf(`group ${bound.name} ${backend.name}`, () =>
        groupIsRight(groupOf({ ...bound, runner: new Runner([backend]) })),
      ),
    ),
  );
}

/** For each of the named back ends, such as 'P-521 fma', and each group's and field's: true, false or 'unsupported'. */
export function answers(names) {
  const checks = { exchange: exchangeIsRight, signature: schemeIsRight };
  const schemes = implementations
    .map((each) => ({ ...each, name: `${each.scheme} ${each.backend}`, isRight: checks[each.kind] }))
    .filter(({ name }) => names.includes(name))
    .map(({ name, supported, load, isRight }) => [
      name,
      supported() ? isRight(load(), CALLS_BEFORE_LARGE_TABLE[name]) : 'unsupported',
    ]);
  return Object.fromEntries([...schemes, ...groupAnswers(), ...fieldAnswers()]);
}
