import { FE_INVERT_MANY_MAX, STATUS_BAD_SECRET } from '../generated/constants.gen.ts';
import { assertAttached, assertBytes, type Bytes, isBytes, lengthOf, randomBytes } from './bytes.ts';
import { CurvelaneError, wrongType } from './errors.ts';
import { type ExchangeExports, type Job, type Operation, type Outcome, runJobs } from './jobs.ts';
import type { Boundary } from './runner.ts';
import type { KeyExchange } from './types.ts';

/** What the wrapper needs to know of a curve. Validation itself is in C. */
export interface Curve {
  name: string;
  lengths: KeyExchange['lengths'];
  /** A second length that public keys may have. */
  compressedLength?: number;
  /** What is wrong with a public key, by its failure. */
  pointFaults: Readonly<Record<number, string>>;
  /** What is wrong with a refused secret key, and with a refused raw scalar. Absent where none is refused. */
  secretFault?: string;
  scalarFault?: string;
  /** Added to the error for a secret key that is too short. */
  shortSecretRemedy?: string;
  /** The bits of the first byte that a valid secret key can have. */
  firstByteMask?: number;
  /** Why `keygen` may find no valid key, where a broken generator is not the likely cause. */
  keygenFault?: string;
}

const MAX_BATCH = 2 ** 22;
/** A random secret fails with a probability below 2^-200, so this many failures mean a broken generator. */
const KEYGEN_ATTEMPTS = 8;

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
    if (job.point && !hasPointLength(curve, job.point)) {
      const allowed = [lengths.publicKey, curve.compressedLength].filter(Boolean).join(' or ');
      throw wrongLength(curve, pointName, allowed, job.point);
    }

    const [outcome] = run(operation, [job], resultLength);
    if (typeof outcome !== 'number') return outcome;
    if (outcome === STATUS_BAD_SECRET)
      throw badSecret(curve, secretName, isRaw ? curve.scalarFault : curve.secretFault);
    throw new CurvelaneError(
      'INVALID_PUBLIC_KEY',
      `${pointName} is not a valid ${curve.name} key: ${curve.pointFaults[outcome]}. Check its source and encoding`,
    );
  }

  /** Throws for the first bad secret, before any slow work. */
  function checkSecrets(secrets: readonly Uint8Array[], nameOf: (index: number) => string): void {
    for (const [i, secret] of secrets.entries()) checkSecretLength(curve, secret, nameOf(i));
    if (!curve.secretFault) return;
    const refuse = (outcome: Outcome, i: number): void => {
      if (outcome === STATUS_BAD_SECRET) throw badSecret(curve, nameOf(i), curve.secretFault);
    };
    runBatch('check_secrets', 0, secrets.length, (i) => ({ secret: secrets[i] }), refuse);
  }

  return Object.freeze({
    name: curve.name,
    lengths: Object.freeze({ ...lengths }),
    get backend() {
      return boundary.backendName;
    },

    keygen() {
      for (let attempt = 0; attempt < KEYGEN_ATTEMPTS; attempt++) {
        const secretKey = randomBytes(lengths.secretKey);
        secretKey[0] &= curve.firstByteMask ?? 0xff;
        const [publicKey] = run('public_keys', [{ secret: secretKey }], lengths.publicKey);
        if (typeof publicKey !== 'number') return { secretKey, publicKey };
      }
      if (curve.keygenFault) throw new CurvelaneError('INVALID_PARAMETER', curve.keygenFault);
      throw new CurvelaneError('UNSUPPORTED_RUNTIME', 'crypto.getRandomValues is not random: replace its polyfill');
    },

    getPublicKey: (secret) => single('public_keys', { secret }, lengths.publicKey),
    getSharedSecret: (secret, point) => single('shared_secrets', { secret, point }, lengths.sharedSecret),
    scalarMult: (secret, point) => single('scalar_mults', { secret, point }, lengths.publicKey),

    getPublicKeys(secretKeys) {
      const secrets = listOfBytes(secretKeys, 'secretKeys');
      checkSecrets(secrets, (i) => `secretKeys[${i}]`);
      const results: Bytes[] = [];
      const keep = (outcome: Outcome, i: number): void => {
        // On a user's own curve, only the multiplication itself can show that a secret is bad.
        if (typeof outcome === 'number') throw badSecret(curve, `secretKeys[${i}]`, curve.secretFault);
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

/** A checked copy of the list, so that none of the caller's code runs while a module holds secrets. */
function listOfBytes(list: unknown, name: string, alternative = ''): Uint8Array[] {
  if (!Array.isArray(list)) throw wrongType(name, `${alternative}an array of Uint8Array`, list);
  const { length } = list;
  if (length > MAX_BATCH) {
    throw new CurvelaneError('LIMIT_EXCEEDED', `${name} has more than ${MAX_BATCH} keys: split the batch`);
  }
  return Array.from({ length }, (_, i) => {
    const item: unknown = list[i];
    assertBytes(item, `${name}[${i}]`);
    return item;
  });
}

function hasPointLength(curve: Curve, point: Uint8Array): boolean {
  const length = lengthOf(point);
  return length === curve.lengths.publicKey || length === curve.compressedLength;
}

function checkSecretLength(curve: Curve, secret: Uint8Array, name: string): void {
  const [length, expected] = [lengthOf(secret), curve.lengths.secretKey];
  if (length === expected) return;
  throw wrongLength(curve, name, `${expected}`, secret, length < expected ? curve.shortSecretRemedy : undefined);
}

function wrongLength(
  curve: Curve,
  name: string,
  allowed: string,
  bytes: Uint8Array,
  remedy = 'Pass the raw key, without any encoding round it',
): CurvelaneError {
  assertAttached(bytes, name);
  return new CurvelaneError(
    'INVALID_LENGTH',
    `${name} must be ${allowed} bytes for ${curve.name}, not ${lengthOf(bytes)}. ${remedy}`,
  );
}

function badSecret(curve: Curve, name: string, fault?: string): CurvelaneError {
  return new CurvelaneError(
    'INVALID_SECRET_KEY',
    `${name} is not a valid ${curve.name} secret: ${fault}. Check its byte order, or make a new one with keygen()`,
  );
}
