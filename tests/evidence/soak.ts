/** A million calls mixed with errors must leave memory flat. Also shows the cost per key of a small and a huge batch. */
import assert from 'node:assert';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as curvelane from '../../ts/index.ts';

const { x25519 } = curvelane;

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
  const signature = scheme.sign(message, secretKey);
  const item = { signature, message, publicKey };
  return [
    () => assert.deepEqual(scheme.sign(message, secretKey), signature),
    () => assert.throws(() => scheme.sign(message, secretKey.subarray(1)), { code: 'INVALID_LENGTH' }),
    () => assert.deepEqual(scheme.signer(secretKey).sign(message), signature),
    () => assert.equal(scheme.verify(signature, message, publicKey), true),
    () =>
      assert.throws(() => scheme.verify(signature, message, publicKey, { unknown: 1 }), { code: 'INVALID_PARAMETER' }),
    () => assert.equal(scheme.verifier(publicKey).verify(signature, secretKey), false),
    () => assert.deepEqual(scheme.verifyBatch([item, { ...item, publicKey: message }]), [true, false]),
  ];
}

// Most of the others are far slower than X25519, so each gets one call in a hundred.
const fast = callsOn(x25519);
const slow = Object.values(curvelane)
  .filter((scheme) => scheme.keygen && scheme !== x25519)
  .map((scheme) => (scheme.sign ? callsOnSignatures(scheme) : callsOn(scheme)));
const held = [];
for (let call = 1; call <= CALLS; call++) {
  const calls = slow[call % 100] ?? fast;
  calls[call % calls.length]();
  if (call % (CALLS / CHECKPOINTS) === 0) held.push(await heldBytes());
}
const growth = held.at(-1) - held[1];
console.log(`${CALLS} calls: memory held changed by ${Math.round(growth / 1024)} KiB after the warm-up`);
assert.ok(growth < TOLERANCE, `memory grew: ${held.join(', ')}`);

const { secretKey, publicKey } = x25519.keygen();
function microsPerKey(size) {
  const peers = new Array(size).fill(publicKey);
  const start = performance.now();
  for (let done = 0; done < 100_000; done += size) x25519.getSharedSecrets(secretKey, peers);
  return (performance.now() - start) / 100;
}
const rounds = Array.from({ length: 3 }, () => [microsPerKey(1000), microsPerKey(100_000)]);
const [small, huge] = [0, 1].map((i) => Math.min(...rounds.map((round) => round[i])));
console.log(`X25519 per key: ${small.toFixed(1)} us in batches of 1,000 and ${huge.toFixed(1)} us in one of 100,000`);
