/**
 * A differential run over every back end that this runtime and CPU can run, wasm and native, on inputs biased to limb
 * boundaries. Each block of inputs goes to a reference and to the next back end in turn, or with --every to all of them.
 * The reference is OpenSSL for X25519. For the larger curves it is the default back end, itself sampled against noble.
 *
 * Options: --short, --every, --wasm-only, --only=curve, --backend=name, --count=n, --seed=text.
 */
import assert from 'node:assert';
import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { e521, p521, x25519 } from '../../ts/index.ts';
import { implementations } from '../../ts/lab/index.ts';
import { builds } from '../native/builds.ts';
import { buildDriver, listBackends, runBatches, runExchanges } from '../native/driver.ts';
import { bigEndian, fromBigEndian, fromHex, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { curves, vectors } from '../support/curves.ts';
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
const number521 = () => boundaryNumber(521, [9, 10, 11, 12, 18, 24]);
const orderP521 = BigInt(vectors('curves').p521.order);

function openSsl({ secretKey, publicKey }) {
  const jwk = (key) => ({ key: { kty: 'OKP', crv: 'X25519', ...key }, format: 'jwk' });
  const encode = (bytes) => Buffer.from(bytes).toString('base64url');
  const privateKey = createPrivateKey(jwk({ d: encode(secretKey), x: encode(x25519.getPublicKey(secretKey)) }));
  const peer = createPublicKey(jwk({ x: encode(publicKey) }));
  try {
    return toHex(diffieHellman({ privateKey, publicKey: peer }));
  } catch {
    return null;
  }
}

function sampledAgainstNoble(exchange) {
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
    reference: (inputs) => inputs.map(openSsl),
  },
  // About half of these peers are off the curve. They must be refused alike, and do not count.
  'P-521': {
    count: 100_000,
    input: ([kind, near]) => ({
      secretKey: bigEndian(kind < 16 ? orderP521 - 1n - BigInt(near) : (number521() % (orderP521 - 1n)) + 1n, 66),
      publicKey: Uint8Array.of(2 | (kind & 1), ...bigEndian(number521(), 66)),
    }),
    reference: sampledAgainstNoble(p521),
  },
  'E-521': {
    count: 100_000,
    input: ([kind]) => ({
      secretKey: kind & 1 ? random(66) : littleEndian(number521(), 66),
      publicKey: littleEndian(number521() | (BigInt(kind >> 7) << 527n), 66),
    }),
    reference: sampledAgainstNoble(e521),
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
    .filter((each) => each.curve === curve && each.supported())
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

for (const [curve, { count, input, reference }] of Object.entries(PLANS)) {
  if (options.only && options.only !== curve) continue;
  const backends = [...wasmBackends(curve), ...nativeBackends(curve, drivers)].filter(
    ({ name }) => name === (options.backend ?? name),
  );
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
}

compareSignatures(options, random);
