/** What is timed for a scheme: our call for each job, and how anyone's answer to it is judged. */
import type { KeyExchange, SignatureScheme } from '../../ts/index.ts';
import type { Contender } from '../measure.ts';
import type { Inputs } from './peer.ts';
import type { Scheme } from './schemes.ts';

export interface Job extends Pick<Contender, 'name' | 'operations' | 'warmUpRuns'> {
  run(inputs: Inputs): unknown;
  /** Judges the result for the first inputs. */
  isRight(result: never): boolean;
  /** Whether each call takes the next inputs, so that no key is met twice in a row. Other jobs keep to the first. */
  changesKey?: boolean;
}

export interface Contest {
  inputs: Inputs[];
  jobs: Job[];
}

const BATCH = 64;
/** A scheme may build a larger table of its base point once it has made many keys. The times are those after that. */
const BASE_TABLE_RUNS = 1000;
const MESSAGE_BYTES = 64;
/** These verify a batch by one equation, so its size and its bad signatures matter. */
const WITH_BATCH_EQUATION = ['Ed25519', 'Schnorr secp256k1'];

const equalTo = (expected: Uint8Array) => (result: Uint8Array) => new Uint8Array(result).join() === expected.join();
const isTrue = (result: unknown): boolean => result === true;

function exchangeContest(curve: KeyExchange): Contest {
  const { secretKey, publicKey } = curve.keygen();
  const batch = [publicKey, ...Array.from({ length: BATCH - 1 }, () => curve.keygen().publicKey)];
  const isShared = equalTo(curve.getSharedSecret(secretKey, publicKey));
  const isPublic = equalTo(publicKey);
  const jobs: Job[] = [
    { name: 'shared secret', run: () => curve.getSharedSecret(secretKey, publicKey), isRight: isShared },
    { name: 'public key', run: () => curve.getPublicKey(secretKey), isRight: isPublic, warmUpRuns: BASE_TABLE_RUNS },
    { name: 'batch', run: () => curve.getSharedSecrets(secretKey, batch)[0], isRight: isShared, operations: BATCH },
  ];
  return { inputs: [{ secretKey, publicKey, message: new Uint8Array(), signature: new Uint8Array() }], jobs };
}

function signatureContest(scheme: SignatureScheme): Contest {
  const inputs = Array.from({ length: BATCH }, (): Inputs => {
    const pair = scheme.keygen();
    const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
    return { ...pair, message, signature: scheme.sign(message, pair.secretKey) };
  });
  const [{ secretKey, publicKey, message, signature }] = inputs;
  const [signer, verifier] = [scheme.signer(secretKey), scheme.verifier(publicKey)];
  const verifies = (result: Uint8Array): boolean => verifier.verify(new Uint8Array(result), message);
  const verify = (each: Inputs): boolean => scheme.verify(each.signature, each.message, each.publicKey);

  function batch(name: string, length: number, badCount: number): Job {
    const list = Array.from({ length }, (_, i) => ({
      ...inputs[i % BATCH],
      ...(length - i <= badCount && { message: publicKey }),
    }));
    const isRight = (answers: boolean[]): boolean => answers.filter(Boolean).length === length - badCount;
    return { name, run: () => scheme.verifyBatch(list), isRight, operations: length };
  }

  const jobs: Job[] = [
    { name: 'sign', run: () => scheme.sign(message, secretKey), isRight: verifies, warmUpRuns: BASE_TABLE_RUNS },
    { name: 'signer', run: () => signer.sign(message), isRight: verifies },
    { name: 'verify', run: verify, isRight: isTrue, changesKey: true },
    { name: 'verifier', run: () => verifier.verify(signature, message), isRight: isTrue },
    batch('batch', BATCH, 0),
  ];
  if (WITH_BATCH_EQUATION.includes(scheme.name)) {
    jobs.push(batch('batch of 256', 256, 0), batch('batch, one bad', BATCH, 1), batch('batch, all bad', BATCH, BATCH));
  }
  return { inputs, jobs };
}

export const contestOf = (scheme: Scheme): Contest =>
  'sign' in scheme ? signatureContest(scheme) : exchangeContest(scheme);
