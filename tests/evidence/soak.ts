/** A million calls on each scheme, mixed with errors, must leave memory flat. So must a huge batch, but for its results. */
import assert from 'node:assert';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as curvelane from '../../ts/index.ts';
import { curves } from '../support/curves.ts';
import { signatures } from '../support/signatures.ts';
import { shipped } from '../support/trace.ts';

const CALLS = Number(process.argv[2] ?? 1_000_000);
const CHECKPOINTS = 10;
/** A leak of one byte for each call would exceed this. */
const TOLERANCE = 512 * 1024;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

async function heldBytes() {
  collect();
  // Array buffers are freed a moment after the collection.
  await new Promise((resolve) => setTimeout(resolve, 50));
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function callsOn(curve) {
  const { secretKey, publicKey } = curve.keygen();
  const shared = curve.getSharedSecret(secretKey, publicKey);
  const zeros = new Uint8Array(publicKey.length);
  return [
    () => assert.deepEqual(curve.getSharedSecret(secretKey, publicKey), shared),
    () => assert.throws(() => curve.getSharedSecret(secretKey, zeros), { code: 'INVALID_PUBLIC_KEY' }),
    () => assert.deepEqual(curve.getPublicKey(secretKey), publicKey),
    () => assert.throws(() => curve.getPublicKey(secretKey.subarray(1)), { code: 'INVALID_LENGTH' }),
    () => assert.equal(curve.keygen().publicKey.length, publicKey.length),
    () => assert.throws(() => curve.getSharedSecret('key', publicKey), TypeError),
    () => assert.deepEqual(curve.getSharedSecrets(secretKey, [zeros, publicKey]), [null, shared]),
  ];
}

/** Signers and verifiers are dropped without any call to free them. */
function callsOnSignatures(scheme) {
  const { secretKey, publicKey } = scheme.keygen();
  const message = new Uint8Array(64);
  const { options } = signatures[scheme.name];
  const signature = scheme.sign(message, secretKey, options);
  const item = { signature, message, publicKey };
  return [
    () => assert.deepEqual(scheme.sign(message, secretKey, options), signature),
    () => assert.throws(() => scheme.sign(message, secretKey.subarray(1)), { code: 'INVALID_LENGTH' }),
    () => assert.deepEqual(scheme.signer(secretKey).sign(message, options), signature),
    () => assert.equal(scheme.verify(signature, message, publicKey), true),
    () =>
      assert.throws(() => scheme.verify(signature, message, publicKey, { unknown: 1 }), { code: 'INVALID_PARAMETER' }),
    () => assert.equal(scheme.verifier(publicKey).verify(signature, secretKey), false),
    () => assert.deepEqual(scheme.verifyBatch([item, { ...item, publicKey: message }]), [true, false]),
  ];
}

for (const scheme of Object.values(curvelane).filter(({ keygen }) => keygen)) {
  const calls = scheme.sign ? callsOnSignatures(scheme) : callsOn(scheme);
  const held = [];
  for (let call = 1; call <= CALLS; call++) {
    calls[call % calls.length]();
    if (call % (CALLS / CHECKPOINTS) === 0) held.push(await heldBytes());
  }
  const growth = held.at(-1) - held[1];
  console.log(
    `${scheme.name}, ${CALLS} calls: memory held changed by ${Math.round(growth / 1024)} KiB after the warm-up`,
  );
  assert.ok(growth < TOLERANCE, `memory grew: ${held.join(', ')}`);
}

/** For each key of 100,000, in batches of this size: the calls into the module, and the bytes that the results hold. */
async function costPerKey(size) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(shipped('x25519-hybrid')));
  let calls = 0;
  const counted = (count) => {
    calls++;
    exports.shared_secrets(count);
  };
  const curve = curves.X25519.on([{ name: 'counted', instantiate: () => ({ ...exports, shared_secrets: counted }) }]);
  const { secretKey, publicKey } = curve.keygen();
  const peers = new Array(size).fill(publicKey);
  const before = await heldBytes();
  const results = Array.from({ length: 100_000 / size }, () => curve.getSharedSecrets(secretKey, peers));
  const bytes = (await heldBytes()) - before;
  return { calls: calls / 100_000, bytes: bytes / results.flat().length };
}

const [small, huge] = [await costPerKey(1000), await costPerKey(100_000)];
console.log('X25519, for each key, in batches of 1,000 and in one of 100,000:', small, huge);
assert.ok(huge.calls <= small.calls && huge.bytes <= 1.1 * small.bytes, 'a key costs more in a huge batch');
