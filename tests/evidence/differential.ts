/**
 * A differential run over every back end that this runtime and CPU can run, wasm and native, on inputs biased to limb
 * boundaries. Each block of inputs goes to a reference and to the next back end in turn, or with --every to all of them.
 * The reference is OpenSSL, except on the 521-bit curves and where Bun lacks a curve. There it is a default back end,
 * itself sampled against noble.
 *
 * Options: --short, --every, --wasm-only, --only=curve, --backend=name, --count=n, --seed=text.
 */
import assert from 'node:assert';
import { createECDH, createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { x448, x25519 } from '../../ts/index.ts';
import { implementations } from '../../ts/lab/index.ts';
import { builds } from '../native/builds.ts';
import { buildDriver, listBackends, runBatches, runExchanges } from '../native/driver.ts';
import { bigEndian, fromBigEndian, fromHex, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { curves, lacksOpenSsl } from '../support/curves.ts';
import { compareSignatures } from './differential-signatures.ts';

if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');

const flag = { type: 'boolean', default: false };
const text = { type: 'string' };
const { values: options } = parseArgs({
  options: { short: flag, every: flag, 'wasm-only': flag, only: text, backend: text, count: text, seed: text },
});
const random = seededBytes(options.seed ?? 'differential');
const BLOCK = options.short ? 100 : 500;

/** A number cut into limbs as some back end cuts it, with most limbs at an end or the middle of their range. */
function boundaryNumber(bits, limbCounts) {
  const [pick, nudge, ...choices] = random(32);
  const limbs = limbCounts[pick % limbCounts.length];
  const noise = fromBigEndian(random(66));
  // Half of the cuts are uniform, and half are Bernstein's fractional radix.
  const offset = (i) => BigInt(nudge & 1 ? i * Math.ceil(bits / limbs) : Math.ceil((i * bits) / limbs));
  let value = 0n;
  for (let i = 0; i < limbs; i++) {
    const size = 1n << (offset(i + 1) - offset(i));
    const any = (noise >> offset(i)) % size;
    value += [0n, 1n, size - 1n, size - 1n, size / 2n, size / 2n - 1n, any, any][choices[i] % 8] << offset(i);
  }
  return BigInt.asUintN(bits, value - BigInt(nudge < 32 ? nudge : 0));
}

const number255 = () => boundaryNumber(255, [5, 6, 8, 9, 10, 12]);
const number256 = () => boundaryNumber(256, [5, 6, 8, 12]);
const number384 = () => boundaryNumber(384, [8, 12, 18]);
const number448 = () => boundaryNumber(448, [8, 9, 10, 14, 20]);
const number521 = () => boundaryNumber(521, [9, 10, 11, 12, 18, 24]);

function orNull(action) {
  try {
    return toHex(action());
  } catch {
    return null;
  }
}

function openSslXdh({ name, getPublicKey }) {
  if (lacksOpenSsl(name)) return sampledAgainstNoble(name);
  const jwk = (key) => ({ key: { kty: 'OKP', crv: name, ...key }, format: 'jwk' });
  const encode = (bytes) => Buffer.from(bytes).toString('base64url');
  return (inputs) =>
    inputs.map(({ secretKey, publicKey }) => {
      const privateKey = createPrivateKey(jwk({ d: encode(secretKey), x: encode(getPublicKey(secretKey)) }));
      const peer = createPublicKey(jwk({ x: encode(publicKey) }));
      return orNull(() => diffieHellman({ privateKey, publicKey: peer }));
    });
}

function openSslEcdh(name) {
  if (lacksOpenSsl(name)) return sampledAgainstNoble(name);
  const party = createECDH(curves[name].openSslName);
  return (inputs) =>
    inputs.map(({ secretKey, publicKey }) => {
      party.setPrivateKey(secretKey);
      return orNull(() => party.computeSecret(publicKey));
    });
}

/** About half of these peers are off the curve. They must be refused alike, and do not count. */
function nistInput(name, number) {
  const { ORDER: order, BYTES: width } = curves[name].noble.Point.Fn;
  return ([kind, near]) => ({
    secretKey: bigEndian(kind < 16 ? order - 1n - BigInt(near) : (number() % (order - 1n)) + 1n, width),
    publicKey: Uint8Array.of(2 | (kind & 1), ...bigEndian(number(), width)),
  });
}

/** Where `wide` is the default, the next one serves, so that `wide` is not compared with itself. */
function sampledAgainstNoble(name) {
  const exchange = implementations
    .find((each) => each.scheme === name && each.backend !== 'wide' && each.supported())
    .load();
  return (inputs) => {
    const results = inBatch(exchange, inputs);
    const sample = results.findIndex(Boolean);
    const { secretKey, publicKey } = inputs[sample];
    assert.deepEqual(fromHex(results[sample]), curves[exchange.name].sharedSecret(secretKey, publicKey));
    return results;
  };
}

const PLANS = {
  X25519: {
    count: 1_000_000,
    input: ([kind]) => ({
      secretKey: kind & 1 ? random(32) : littleEndian(number255(), 32),
      publicKey: littleEndian(number255() | (BigInt(kind >> 7) << 255n), 32),
    }),
    reference: openSslXdh(x25519),
  },
  X448: {
    count: 100_000,
    input: ([kind]) => ({
      secretKey: kind & 1 ? random(56) : littleEndian(number448(), 56),
      publicKey: littleEndian(number448(), 56),
    }),
    reference: openSslXdh(x448),
  },
  'P-256': { count: 200_000, input: nistInput('P-256', number256), reference: openSslEcdh('P-256') },
  secp256k1: { count: 50_000, input: nistInput('secp256k1', number256), reference: openSslEcdh('secp256k1') },
  'P-384': { count: 30_000, input: nistInput('P-384', number384), reference: openSslEcdh('P-384') },
  'P-521': { count: 100_000, input: nistInput('P-521', number521), reference: sampledAgainstNoble('P-521') },
  'E-521': {
    count: 100_000,
    input: ([kind]) => ({
      secretKey: kind & 1 ? random(66) : littleEndian(number521(), 66),
      publicKey: littleEndian(number521() | (BigInt(kind >> 7) << 527n), 66),
    }),
    reference: sampledAgainstNoble('E-521'),
  },
};

function inBatch(exchange, inputs) {
  const secrets = inputs.map(({ secretKey }) => secretKey);
  const peers = inputs.map(({ publicKey }) => publicKey);
  return exchange.getSharedSecrets(secrets, peers).map((result) => result && toHex(result));
}

/** Single calls and batches may use different ladders, so each back end gets half of a block in each way. */
function bothWays(singly, batched) {
  return (inputs) => [...singly(inputs.slice(0, BLOCK / 2)), ...batched(inputs.slice(BLOCK / 2))];
}

function wasmBackends(curve) {
  return implementations
    .filter((each) => each.scheme === curve && each.supported())
    .map(({ backend, load }) => ({
      name: backend,
      run: bothWays(
        (inputs) => inputs.flatMap((input) => inBatch(load(), [input])),
        (inputs) => inBatch(load(), inputs),
      ),
    }));
}

function nativeBackends(curve, drivers) {
  const found = new Map();
  const results = (outcomes) => outcomes.map(({ output, error }) => (error ? null : toHex(output)));
  for (const [label, driver] of drivers) {
    for (const { name } of listBackends(driver).filter((each) => each.curve === curve && !each.error)) {
      const singly = (inputs) => results(runExchanges(driver, curve, name, inputs));
      const batched = curve === 'X25519' ? (inputs) => results(runBatches(driver, name, inputs)) : singly;
      if (!found.has(name)) found.set(name, { name: `${label} ${name}`, run: bothWays(singly, batched) });
    }
  }
  return [...found.values()];
}

// The build for the taint tests emulates AVX-512, and so adds those back ends on a CPU that lacks them.
const drivers = options['wasm-only']
  ? []
  : [
      ['native', buildDriver()],
      ['emulated', buildDriver(builds.tainted())],
    ];

let schemesCompared = 0;
for (const [curve, { count, input, reference }] of Object.entries(PLANS)) {
  if (options.only && options.only !== curve) continue;
  const backends = [...wasmBackends(curve), ...nativeBackends(curve, drivers)].filter(
    ({ name }) => name === (options.backend ?? name),
  );
  if (backends.length === 0) {
    console.log(`${curve}: skipped, as it has no such back end here`);
    continue;
  }
  const wanted = options.short ? BLOCK : Number(options.count ?? count);
  const tally = Object.fromEntries(backends.map(({ name }) => [name, 0]));
  // Emulation is slow, so it takes one turn for every twenty of the others.
  const real = backends.filter(({ name }) => !name.startsWith('emulated'));
  const turns = [...backends, ...new Array(19).fill(real).flat()];
  let exchanges = 0;
  for (let block = 0; exchanges < wanted; block++) {
    const inputs = Array.from({ length: BLOCK }, () => input(random(2)));
    const expected = reference(inputs);
    const accepted = expected.filter(Boolean).length;
    for (const { name, run } of options.every || options.short ? backends : [turns[block % turns.length]]) {
      const results = run(inputs);
      const wrong = expected.findIndex((result, i) => result !== results[i]);
      if (wrong >= 0) throw new Error(`${curve} on ${name} differs for ${Object.values(inputs[wrong]).map(toHex)}`);
      tally[name] += accepted;
    }
    exchanges += accepted;
  }
  const shares = Object.entries(tally).map(([name, number]) => `${name} ${number}`);
  console.log(`${curve}: ${exchanges} exchanges agree (${shares.join(', ')})`);
  schemesCompared++;
}

schemesCompared += compareSignatures(options, random);
assert.ok(schemesCompared > 0, 'no back end here matches the options, so nothing was compared');
