import { FE_INVERT_MANY_MAX, STATUS_BAD_SECRET } from '../generated/constants.gen.ts';
import { type Bytes, isBytes } from './bytes.ts';
import { CurvelaneError } from './errors.ts';
import { type ExchangeExports, type Job, type Operation, type Outcome, runJobs } from './jobs.ts';
import {
  badPublicKey,
  badSecret,
  checkPublicKey,
  checkSecretKey,
  generateKey,
  hasPointLength,
  type KeyRules,
  keyOf,
  listOf,
} from './keys.ts';
import { readOptions } from './options.ts';
import type { Boundary } from './runner.ts';
import type { KeyExchange, NistKeyExchange } from './types.ts';

/** What the wrapper needs to know of a curve. Validation itself is in C. */
export interface Curve extends KeyRules {
  name: string;
  lengths: KeyExchange['lengths'];
  /** What is wrong with a refused raw scalar. */
  scalarFault: string | undefined;
}

/** The exchange, with the members of `extras` beside its own. */
export function keyExchange(curve: Curve, boundary: Boundary<ExchangeExports>, extras: object = {}): NistKeyExchange {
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
    checkSecretKey(curve, job.secret, secretName);
    if (operation !== 'public_keys') checkPublicKey(curve, job.point as Uint8Array, pointName);

    const [outcome] = run(operation, [job], resultLength);
    if (typeof outcome !== 'number') return outcome;
    if (outcome === STATUS_BAD_SECRET) throw badSecret(curve, secretName, isRaw ? curve.scalarFault : undefined);
    throw badPublicKey(curve, pointName, outcome);
  }

  /** Throws for the first bad secret, before any slow work. */
  function checkSecrets(secrets: readonly Uint8Array[], nameOf: (index: number) => string): void {
    for (const [i, secret] of secrets.entries()) checkSecretKey(curve, secret, nameOf(i));
    if (!curve.secretFault) return;
    const refuse = (outcome: Outcome, i: number): void => {
      if (outcome === STATUS_BAD_SECRET) throw badSecret(curve, nameOf(i));
    };
    runBatch('check_secrets', 0, secrets.length, (i) => jobOf(secrets[i]), refuse);
  }

  function listOfKeys(list: unknown, type: 'SECRET' | 'PUBLIC', name: string, alternative = ''): Uint8Array[] {
    const read = (key: unknown, keyName: string): Uint8Array => keyOf(curve.curve, type, key, keyName);
    return listOf(list, name, `${alternative}an array of Uint8Array`, read);
  }

  return Object.freeze({
    name: curve.name,
    lengths: Object.freeze({ ...lengths }),
    get backend() {
      return boundary.backendName;
    },

    keygen: (options) =>
      generateKey(curve, options, (secret) => run('public_keys', [jobOf(secret)], lengths.publicKey)[0]),
    getPublicKey: (secret, options) =>
      curve.pointForm(options)(single('public_keys', jobOf(secret), lengths.publicKey)),
    scalarMult: (secret, point, options) =>
      curve.pointForm(options)(single('scalar_mults', jobOf(secret, point), lengths.publicKey)),

    getSharedSecret(secret, point, options?: unknown) {
      readOptions(options, []);
      return single('shared_secrets', jobOf(secret, point), lengths.sharedSecret);
    },

    getPublicKeys(secretKeys, options) {
      const inForm = curve.pointForm(options);
      const secrets = listOfKeys(secretKeys, 'SECRET', 'secretKeys');
      checkSecrets(secrets, (i) => `secretKeys[${i}]`);
      const results: Bytes[] = [];
      const keep = (outcome: Outcome, i: number): void => {
        // On a user's own curve, only the multiplication itself can show that a secret is bad.
        if (typeof outcome === 'number') throw badSecret(curve, `secretKeys[${i}]`);
        results.push(inForm(outcome));
      };
      runBatch('public_keys', lengths.publicKey, secrets.length, (i) => jobOf(secrets[i]), keep);
      return results;
    },

    getSharedSecrets(secretKeys, publicKeys, options?: unknown) {
      readOptions(options, []);
      const isShared = isBytes(secretKeys);
      const secrets = isShared ? [secretKeys] : listOfKeys(secretKeys, 'SECRET', 'secretKeys', 'a Uint8Array or ');
      const points = listOfKeys(publicKeys, 'PUBLIC', 'publicKeys');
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
        hasPointLength(curve, points[i]) ? jobOf(secrets[isShared ? 0 : i], points[i]) : undefined;
      runBatch('shared_secrets', lengths.sharedSecret, points.length, jobAt, (outcome, i) => {
        if (typeof outcome !== 'number') results[i] = outcome;
      });
      return results;
    },
    ...extras,
  } satisfies NistKeyExchange);
}

const jobOf = (secret: Uint8Array, point?: Uint8Array): Job => ({ secret, point });
