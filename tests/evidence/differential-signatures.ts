/** The part of the differential run for signatures: each block goes to the oracles and to the next back end in turn. */
import assert from 'node:assert';
import { implementations } from '../../ts/lab/index.ts';
import { toHex } from '../support/bytes.ts';
import { flipBit, signatures, verifiesPrepared } from '../support/signatures.ts';

const BLOCK = 100;
const PARTS = ['signature', 'message', 'publicKey'];

/** Ours must be the oracle's signature. About one in five then has one bit changed. */
function checkBlock(scheme, random) {
  const oracle = signatures[scheme.name];
  const items = Array.from({ length: BLOCK }, () => {
    const [length, part, ...place] = random(4);
    const [secretKey, message] = [oracle.secret(random), random(length + 1)];
    const item = {
      message,
      publicKey: scheme.getPublicKey(secretKey),
      signature: scheme.sign(message, secretKey, oracle.options),
    };
    const label = `${scheme.name} on ${scheme.backend}, for ${toHex(secretKey)} and ${toHex(message)}`;
    assert.deepEqual(
      [item.publicKey, item.signature],
      [oracle.publicKey(secretKey), oracle.sign(message, secretKey)],
      label,
    );
    const damaged = PARTS[part % 16];
    if (damaged) item[damaged] = flipBit(item[damaged], (256 * place[0] + place[1]) % (8 * item[damaged].length));
    return { ...item, label, isValid: oracle.verify(item.signature, item.message, item.publicKey) };
  });

  assert.ok(
    items.some(({ isValid }) => !isValid),
    'no signature of this block is bad',
  );
  const inBatch = scheme.verifyBatch(items);
  items.forEach(({ signature, message, publicKey, label, isValid }, i) => {
    const prepared = verifiesPrepared(scheme, { signature, message, publicKey });
    assert.deepEqual(
      [scheme.verify(signature, message, publicKey), inBatch[i], prepared],
      [isValid, isValid, isValid],
      label,
    );
  });
}

/** Returns how many schemes it compared. */
export function compareSignatures(options, random) {
  let schemesCompared = 0;
  for (const name of Object.keys(signatures).filter((each) => each === (options.only ?? each))) {
    const backends = implementations.filter(
      ({ scheme, backend, supported }) => scheme === name && backend === (options.backend ?? backend) && supported(),
    );
    if (backends.length === 0) {
      console.log(`${name}: skipped, as it has no such back end here`);
      continue;
    }
    const blocks = options.short
      ? backends.length
      : Math.ceil(Number(options.count ?? (name === 'Ed25519' ? 100_000 : 10_000)) / BLOCK);
    for (let block = 0; block < blocks; block++) checkBlock(backends[block % backends.length].load(), random);
    console.log(`${name}: ${blocks * BLOCK} signatures agree (${backends.map(({ backend }) => backend).join(', ')})`);
    schemesCompared++;
  }
  return schemesCompared;
}
