/** Who is timed for a scheme, and at what. A contender is named "operation" if it is ours, or else "operation: who". */
import type { KeyExchange, SignatureScheme } from '../../ts/index.ts';
import type { Contender } from '../measure.ts';
import type { Operations, Peer } from './peers.ts';

export interface Entry extends Omit<Contender, 'async'> {
  /** Judges the result of the first run. */
  isRight(result: never): boolean;
}

export const BATCH = 64;
/** A scheme may build a larger table of its base point once it has made many keys. The times are those after that. */
export const BASE_TABLE_RUNS = 1000;
const MESSAGE_BYTES = 64;

export const equalTo = (expected: Uint8Array) => (result: Uint8Array) =>
  new Uint8Array(result).join() === expected.join();

/** Each call takes the next item, so that no key is met twice in a row. */
function inTurn<Item>(items: readonly Item[], run: (item: Item) => unknown): () => unknown {
  let turn = 0;
  return () => run(items[turn++ % items.length]);
}

export async function exchangeEntries(curve: KeyExchange, peers: Record<string, Peer>): Promise<Entry[]> {
  const pair = curve.keygen();
  const { secretKey, publicKey } = pair;
  const batch = [publicKey, ...Array.from({ length: BATCH - 1 }, () => curve.keygen().publicKey)];
  const isShared = equalTo(curve.getSharedSecret(secretKey, publicKey));
  const entries: Entry[] = [
    { name: 'shared secret', run: () => curve.getSharedSecret(secretKey, publicKey), isRight: isShared },
    {
      name: 'public key',
      run: () => curve.getPublicKey(secretKey),
      isRight: equalTo(publicKey),
      warmUpRuns: BASE_TABLE_RUNS,
    },
    { name: 'batch', run: () => curve.getSharedSecrets(secretKey, batch)[0], isRight: isShared, operations: BATCH },
  ];
  for (const [who, peer] of Object.entries(peers)) {
    const theirs = await peer(curve.name, pair);
    if (theirs.sharedSecret)
      entries.push({ name: `shared secret: ${who}`, run: theirs.sharedSecret, isRight: isShared });
    if (theirs.publicKey)
      entries.push({ name: `public key: ${who}`, run: theirs.publicKey, isRight: equalTo(publicKey) });
  }
  return entries;
}

export async function signatureEntries(scheme: SignatureScheme, peers: Record<string, Peer>): Promise<Entry[]> {
  const items = Array.from({ length: BATCH }, () => {
    const pair = scheme.keygen();
    const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
    return { ...pair, message, signature: scheme.sign(message, pair.secretKey) };
  });
  const [{ secretKey, publicKey, message, signature }] = items;
  const [signer, verifier] = [scheme.signer(secretKey), scheme.verifier(publicKey)];
  const verifies = (result: Uint8Array): boolean => verifier.verify(new Uint8Array(result), message);
  const isTrue = (result: unknown): boolean => result === true;

  function batch(name: string, length: number, badCount: number): Entry {
    const list = Array.from({ length }, (_, i) => ({
      ...items[i % BATCH],
      ...(length - i <= badCount && { message: publicKey }),
    }));
    const isRight = (answers: boolean[]): boolean => answers.filter(Boolean).length === length - badCount;
    return { name, run: () => scheme.verifyBatch(list), isRight, operations: length };
  }

  const entries: Entry[] = [
    { name: 'sign', run: () => scheme.sign(message, secretKey), isRight: verifies, warmUpRuns: BASE_TABLE_RUNS },
    { name: 'signer', run: () => signer.sign(message), isRight: verifies },
    {
      name: 'verify',
      run: inTurn(items, (each) => scheme.verify(each.signature, each.message, each.publicKey)),
      isRight: isTrue,
    },
    { name: 'verifier', run: () => verifier.verify(signature, message), isRight: isTrue },
    batch('batch', BATCH, 0),
  ];
  // ECDSA's batches share no equation, so their size and their bad signatures change nothing.
  if (scheme.name === 'Ed25519') {
    entries.push(
      batch('batch of 256', 256, 0),
      batch('batch, one bad', BATCH, 1),
      batch('batch, all bad', BATCH, BATCH),
    );
  }
  for (const [who, peer] of Object.entries(peers)) {
    const theirs: Operations[] = await Promise.all(items.map((item) => peer(scheme.name, item)));
    const { sign } = theirs[0];
    if (!sign) continue;
    const checks = items.map((item, i) => () => theirs[i].verify?.(item.signature, item.message));
    entries.push(
      { name: `sign: ${who}`, run: () => sign(message), isRight: verifies },
      { name: `verify: ${who}`, run: inTurn(checks, (check) => check()), isRight: isTrue },
    );
  }
  return entries;
}
