/** The checks of keys that exchanges and signatures share. Only lengths are judged here; the rest is judged in C. */
import { assertAttached, assertBytes, type Bytes, lengthOf, randomBytes } from './bytes.ts';
import { CurvelaneError, wrongType } from './errors.ts';
import type { KeyPair } from './types.ts';

export interface KeyRules {
  name: string;
  lengths: { readonly secretKey: number; readonly publicKey: number };
  /** A second length that public keys may have. */
  compressedLength?: number;
  /** What is wrong with a public key, by its status. */
  pointFaults: Readonly<Record<number, string>>;
  /** What is wrong with a refused secret key. Absent where none is refused. */
  secretFault?: string;
  /** Advice for a secret key of this wrong length, where there is better than the usual. */
  secretRemedy?(length: number): string | undefined;
  /** The bits of the first byte that a valid secret key can have. */
  firstByteMask?: number;
  /** Why `keygen` may find no valid key, where a broken generator is not the likely cause. */
  keygenFault?: string;
}

const MAX_BATCH = 2 ** 22;
/** On no curve does a random secret fail with a probability above 2^-32, so this many failures are no accident. */
const KEYGEN_ATTEMPTS = 8;

/** `publicKeyOf` gives a status for a secret that is refused. */
export function generateKey(rules: KeyRules, publicKeyOf: (secretKey: Bytes) => Bytes | number): KeyPair {
  for (let attempt = 0; attempt < KEYGEN_ATTEMPTS; attempt++) {
    const secretKey = randomBytes(rules.lengths.secretKey);
    secretKey[0] &= rules.firstByteMask ?? 0xff;
    const publicKey = publicKeyOf(secretKey);
    if (typeof publicKey !== 'number') return { secretKey, publicKey };
  }
  if (rules.keygenFault) throw new CurvelaneError('INVALID_PARAMETER', rules.keygenFault);
  throw new CurvelaneError('UNSUPPORTED_RUNTIME', 'crypto.getRandomValues is not random: replace its polyfill');
}

/** A copy of a batch with each item checked, so that none of the caller's code runs while a module holds secrets. */
export function listOf<Item>(
  list: readonly Item[],
  name: string,
  expected: string,
  check: (item: unknown, name: string) => void,
): Item[] {
  if (!Array.isArray(list)) throw wrongType(name, expected, list);
  const { length } = list;
  if (length > MAX_BATCH) {
    throw new CurvelaneError('LIMIT_EXCEEDED', `${name} has more than ${MAX_BATCH} entries: split the batch`);
  }
  return Array.from({ length }, (_, i) => {
    const item = list[i];
    check(item, `${name}[${i}]`);
    return item;
  });
}

export function hasPointLength(rules: KeyRules, point: Uint8Array): boolean {
  const length = lengthOf(point);
  return length === rules.lengths.publicKey || length === rules.compressedLength;
}

export function checkPublicKey(rules: KeyRules, point: unknown, name: string): asserts point is Uint8Array {
  assertBytes(point, name);
  if (hasPointLength(rules, point)) return;
  throw wrongLength(rules, name, [rules.lengths.publicKey, rules.compressedLength].filter(Boolean).join(' or '), point);
}

export function checkSecretLength(rules: KeyRules, secret: Uint8Array, name: string): void {
  const length = lengthOf(secret);
  if (length === rules.lengths.secretKey) return;
  throw wrongLength(rules, name, `${rules.lengths.secretKey}`, secret, rules.secretRemedy?.(length));
}

function wrongLength(
  rules: KeyRules,
  name: string,
  allowed: string,
  bytes: Uint8Array,
  remedy = 'Pass the raw key, without any encoding round it',
): CurvelaneError {
  assertAttached(bytes, name);
  const message = `${name} must be ${allowed} bytes for ${rules.name}, not ${lengthOf(bytes)}. ${remedy}`;
  return new CurvelaneError('INVALID_LENGTH', message);
}

export function badSecret(rules: KeyRules, name: string, fault = rules.secretFault): CurvelaneError {
  return new CurvelaneError(
    'INVALID_SECRET_KEY',
    `${name} is not a valid ${rules.name} secret: ${fault}. Check its byte order, or make a new one with keygen()`,
  );
}

export function badPublicKey(rules: KeyRules, name: string, status: number): CurvelaneError {
  return new CurvelaneError(
    'INVALID_PUBLIC_KEY',
    `${name} is not a valid ${rules.name} key: ${rules.pointFaults[status]}. Check its source and encoding`,
  );
}
