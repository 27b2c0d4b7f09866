import { FE_INVERT_MANY_MAX, STATUS_BAD_SECRET } from '../generated/constants.gen.ts';
import { assertBytes, type Bytes, isBytes } from './bytes.ts';
import { CurvelaneError } from './errors.ts';
import { type ExchangeExports, type Job, type Operation, type Outcome, runJobs } from './jobs.ts';
import {
  badPublicKey,
  badSecret,
  checkPublicKey,
  checkSecretLength,
  generateKey,
  hasPointLength,
  type KeyRules,
  listOf,
} from './keys.ts';
import type { Boundary } from './runner.ts';
import type { KeyExchange } from './types.ts';

/** What the wrapper needs to know of a curve. Validation itself is in C. */
export interface Curve extends KeyRules {
  lengths: KeyExchange['lengths'];
  /** What is wrong with a refused raw scalar, where that is not what is wrong with a key. */
  scalarFault?: string;
}

export function keyExchange(curve: Curve, boundary: Boundary<ExchangeExports>): KeyExchange {
  const { lengths } = curve;
  const run = (operation: Operation, jobs: readonly Job[], resultLength: number): Outcome[] =>
    runJobs(boundary, operation, jobs, resultLength);

  /**
   * Runs the job at each index that has one, and passes on its outcome. Jobs are made a few at a time, so that a long
   * batch takes no more memory than its results.
   */
  function runBatch(
    operation: Operation,
    resultLength: number,
    count: number,
    jobAt: (index: number) => Job | undefined,
    settle: (outcome: Outcome, index: number) => void,
  ): void {
    for (let next = 0; next < count; ) {
      const jobs: Job[] = [];
      const indices: number[] = [];
      for (; next < count && jobs.length < FE_INVERT_MANY_MAX; next++) {
        const job = jobAt(next);
        if (!job) continue;
        jobs.push(job);
        indices.push(next);
      }
      if (jobs.length === 0) return;
      for (const [i, outcome] of run(operation, jobs, resultLength).entries()) settle(outcome, indices[i]);
    }
  }

  /** One job, with any failure thrown. */
  function single(operation: Operation, job: Job, resultLength: number): Bytes {
    const isRaw = operation === 'scalar_mults';
    const [secretName, pointName] = isRaw ? ['scalar', 'point'] : ['secretKey', 'publicKey'];
    assertBytes(job.secret, secretName);
    if (operation !== 'public_keys') assertBytes(job.point, pointName);
    checkSecretLength(curve, job.secret, secretName);
    if (job.point) checkPublicKey(curve, job.point, pointName);

    const [outcome] = run(operation, [job], resultLength);
    if (typeof outcome !== 'number') return outcome;
    if (outcome === STATUS_BAD_SECRET) throw badSecret(curve, secretName, isRaw ? curve.scalarFault : undefined);
    throw badPublicKey(curve, pointName, outcome);
  }

  /** Throws for the first bad secret, before any slow work. */
  function checkSecrets(secrets: readonly Uint8Array[], nameOf: (index: number) => string): void {
    for (const [i, secret] of secrets.entries()) checkSecretLength(curve, secret, nameOf(i));
    if (!curve.secretFault) return;
    const refuse = (outcome: Outcome, i: number): void => {
      if (outcome === STATUS_BAD_SECRET) throw badSecret(curve, nameOf(i));
    };
    runBatch('check_secrets', 0, secrets.length, (i) => ({ secret: secrets[i] }), refuse);
  }

  return Object.freeze({
    name: curve.name,
    lengths: Object.freeze({ ...lengths }),
    get backend() {
      return boundary.backendName;
    },

    keygen: () => generateKey(curve, (secret) => run('public_keys', [{ secret }], lengths.publicKey)[0]),
    getPublicKey: (secret) => single('public_keys', { secret }, lengths.publicKey),
    getSharedSecret: (secret, point) => single('shared_secrets', { secret, point }, lengths.sharedSecret),
    scalarMult: (secret, point) => single('scalar_mults', { secret, point }, lengths.publicKey),

    getPublicKeys(secretKeys) {
      const secrets = listOfBytes(secretKeys, 'secretKeys');
      checkSecrets(secrets, (i) => `secretKeys[${i}]`);
      const results: Bytes[] = [];
      const keep = (outcome: Outcome, i: number): void => {
        // On a user's own curve, only the multiplication itself can show that a secret is bad.
        if (typeof outcome === 'number') throw badSecret(curve, `secretKeys[${i}]`);
        results.push(outcome);
      };
      runBatch('public_keys', lengths.publicKey, secrets.length, (i) => ({ secret: secrets[i] }), keep);
      return results;
    },

    getSharedSecrets(secretKeys, publicKeys) {
      const isShared = isBytes(secretKeys);
      const secrets = isShared ? [secretKeys] : listOfBytes(secretKeys, 'secretKeys', 'a Uint8Array or ');
      const points = listOfBytes(publicKeys, 'publicKeys');
      if (!isShared && secrets.length !== points.length) {
        throw new CurvelaneError(
          'INVALID_LENGTH',
          `secretKeys has ${secrets.length} keys and publicKeys has ${points.length}, so index ` +
            `${Math.min(secrets.length, points.length)} has no partner: pass one secret for each peer, or one for all`,
        );
      }
      checkSecrets(secrets, (i) => (isShared ? 'secretKeys' : `secretKeys[${i}]`));

      const results = points.map((): Bytes | null => null);
      const jobAt = (i: number): Job | undefined =>
        hasPointLength(curve, points[i]) ? { secret: secrets[isShared ? 0 : i], point: points[i] } : undefined;
      runBatch('shared_secrets', lengths.sharedSecret, points.length, jobAt, (outcome, i) => {
        if (typeof outcome !== 'number') results[i] = outcome;
      });
      return results;
    },
  } satisfies KeyExchange);
}

function listOfBytes(list: Uint8Array | readonly Uint8Array[], name: string, alternative = ''): Uint8Array[] {
  return listOf(list as Uint8Array[], name, `${alternative}an array of Uint8Array`, assertBytes);
}
