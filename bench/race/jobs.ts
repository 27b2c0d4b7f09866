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
const LARGE_BATCH = 1024;
/** A scheme may build a larger table of its base point once it has made many keys. The times are those after that. */
export const BASE_TABLE_RUNS = 1000;
const MESSAGE_BYTES = 64;
/** These verify a batch by one equation, so its size and its bad signatures matter. */
const WITH_BATCH_EQUATION = ['Ed25519', 'Schnorr secp256k1'];
/** On the other curves, an exchange in a batch takes as long as one alone. */
const WITH_FASTER_BATCH = ['X25519', 'P-521', 'E-521'];

const equalTo = (expected: Uint8Array) => (result: Uint8Array) => new Uint8Array(result).join() === expected.join();
const isTrue = (result: unknown): boolean => result === true;

function exchangeContest(curve: KeyExchange): Contest {
  const { secretKey, publicKey } = curve.keygen();
  const isShared = equalTo(curve.getSharedSecret(secretKey, publicKey));
  const isPublic = equalTo(publicKey);
  const jobs: Job[] = [
    { name: 'shared secret', run: () => curve.getSharedSecret(secretKey, publicKey), isRight: isShared },
    { name: 'public key', run: () => curve.getPublicKey(secretKey), isRight: isPublic, warmUpRuns: BASE_TABLE_RUNS },
  ];
  if (WITH_FASTER_BATCH.includes(curve.name)) {
    const batch = [publicKey, ...Array.from({ length: BATCH - 1 }, () => curve.keygen().publicKey)];
    const run = (): unknown => curve.getSharedSecrets(secretKey, batch)[0];
    jobs.push({ name: 'batch', run, isRight: isShared, operations: BATCH });
  }
  return { inputs: [{ secretKey, publicKey, message: new Uint8Array(), signature: new Uint8Array() }], jobs };
}

function signedInputs(scheme: SignatureScheme, length: number): Inputs[] {
  return Array.from({ length }, () => {
    const pair = scheme.keygen();
    const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
    return { ...pair, message, signature: scheme.sign(message, pair.secretKey) };
  });
}

function batchJobs(scheme: SignatureScheme, inputs: Inputs[]): Job[] {
  function batch(name: string, good: Inputs[], isBad: (index: number) => boolean = () => false): Job {
    const list = good.map((each, i) => (isBad(i) ? { ...each, message: each.publicKey } : each));
    const isRight = (answers: boolean[]): boolean => list.every((_, i) => answers[i] === !isBad(i));
    return { name, run: () => scheme.verifyBatch(list), isRight, operations: list.length };
  }
  return [
    batch('batch', inputs),
    batch('batch of 1,024', signedInputs(scheme, LARGE_BATCH)),
    // One in each half, as neighbours would be found together.
    batch('batch, two bad', inputs, (i) => i === 20 || i === 45),
    batch('batch, all bad', inputs, () => true),
  ];
}

function signatureContest(scheme: SignatureScheme): Contest {
  const inputs = signedInputs(scheme, BATCH);
  const [{ secretKey, publicKey, message, signature }] = inputs;
  const [signer, verifier] = [scheme.signer(secretKey), scheme.verifier(publicKey)];
  const isEcdsa = scheme.name.startsWith('ECDSA');
  // OpenSSL signs with either s, on secp256k1 too.
  const anyS = isEcdsa ? { lowS: false } : {};
  const verifies = (result: Uint8Array): boolean => verifier.verify(new Uint8Array(result), message, anyS);
  const verify = (each: Inputs): boolean => scheme.verify(each.signature, each.message, each.publicKey);

  const jobs: Job[] = [
    { name: 'sign', run: () => scheme.sign(message, secretKey), isRight: verifies, warmUpRuns: BASE_TABLE_RUNS },
    // ECDSA signs without its public key, so a signer saves it nothing.
    ...(isEcdsa ? [] : [{ name: 'signer', run: () => signer.sign(message), isRight: verifies }]),
    { name: 'verify', run: verify, isRight: isTrue, changesKey: true },
    { name: 'verifier', run: () => verifier.verify(signature, message), isRight: isTrue },
    ...(WITH_BATCH_EQUATION.includes(scheme.name) ? batchJobs(scheme, inputs) : []),
  ];
  return { inputs, jobs };
}

export const contestOf = (scheme: Scheme): Contest =>
  'sign' in scheme ? signatureContest(scheme) : exchangeContest(scheme);
