/** The checks of keys that exchanges and signatures share. Only lengths and labels are judged here; the rest, in C. */
import { assertAttached, assertBytes, type Bytes, lengthOf, randomBytes } from './bytes.ts';
import { CurvelaneError, wrongType } from './errors.ts';
import { readOptions } from './options.ts';
import type { KeyPair } from './types.ts';

/** Every member is given, even as undefined, so that none can come from `Object.prototype`. */
export interface KeyRules {
  /** The curve's name, as `importKey` gives it. */
  curve: string;
  lengths: { readonly secretKey: number; readonly publicKey: number };
  /** The length of a public key in SEC 1's short form, on a curve that has one. */
  compressedLength: number | undefined;
  /** What is wrong with a public key, by its status. */
  pointFaults: Readonly<Record<number, string>>;
  /** What is wrong with a refused secret key. */
  secretFault: string | undefined;
  /** Advice for a key of a wrong length, where there is better than the usual. */
  remedy(type: 'secret' | 'public', length: number): string | false;
  /** Reads the options of a method that returns points, and gives the function that puts one in the form asked for. */
  pointForm(options: unknown): (point: Bytes) => Bytes;
  /** The error for a `keygen` that draws only secrets that are refused. */
  noValidSecret(): Error;
  /** The bits of the first byte that a valid secret key can have. */
  firstByteMask: number;
}

// A registered symbol is the same in every copy of this module, ESM or CommonJS.

/** The curve of an array that `importKey` returned. A copy of the bytes does not have it. */
export const CURVE_LABEL: unique symbol = /* @__PURE__ */ Symbol.for('curvelane.curve');

/** The method, of all but the ladders and E-521, that checks a public key by its default rules, and returns it in its long form. */
export const READ_PUBLIC_KEY: unique symbol = /* @__PURE__ */ Symbol.for('curvelane.readPublicKey');

export interface ReadsPublicKeys {
  [READ_PUBLIC_KEY](point: Uint8Array, name: string): Bytes;
}

const MAX_BATCH = 2 ** 22;
/** On no curve does a random secret fail with a probability above 2^-32, so this many failures are no accident. */
const KEYGEN_ATTEMPTS = 8;

/** `publicKeyOf` gives a status for a secret that is refused. */
export function generateKey(
  rules: KeyRules,
  options: unknown,
  publicKeyOf: (secretKey: Bytes) => Bytes | number,
): KeyPair {
  // `names.map(keygen)` passes anything here. Only an object, such as a seed, can have been meant for it.
  const inForm = rules.pointForm(typeof options === 'object' ? (options ?? undefined) : undefined);
  for (let attempt = 0; attempt < KEYGEN_ATTEMPTS; attempt++) {
    const secretKey = randomBytes(rules.lengths.secretKey);
    secretKey[0] &= rules.firstByteMask;
    const publicKey = publicKeyOf(secretKey);
    if (typeof publicKey !== 'number') return { secretKey, publicKey: inForm(publicKey) };
  }
  throw rules.noValidSecret();
}

/** The rules of a curve whose keys are any bytes of one length. */
export const PLAIN_KEYS = {
  compressedLength: undefined,
  secretFault: undefined,
  firstByteMask: 0xff,
  remedy: (): false => false,
  noValidSecret: (): Error =>
    new CurvelaneError('UNSUPPORTED_RUNTIME', 'crypto.getRandomValues is not random: replace it'),
  pointForm(options: unknown): (point: Bytes) => Bytes {
    readOptions(options, []);
    return (point) => point;
  },
};

/** A copy of a batch, with each item read once, so that none of the caller's code runs while a module holds secrets. */
export function listOf<Item>(
  list: unknown,
  name: string,
  expected: string,
  read: (item: unknown, name: string) => Item,
) {
  if (!Array.isArray(list)) throw wrongType(name, expected, list);
  const { length } = list;
  if (length > MAX_BATCH) {
    throw new CurvelaneError('LIMIT_EXCEEDED', `${name} has more than ${MAX_BATCH} entries: split the batch`);
  }
  return Array.from({ length }, (_, i) => read(list[i], `${name}[${i}]`));
}

/** The key, which is bytes, and was not imported for another curve. */
export function keyOf(curve: string, type: 'SECRET' | 'PUBLIC', key: unknown, name: string): Uint8Array {
  assertBytes(key, name);
  const label = Object.getOwnPropertyDescriptor(key, CURVE_LABEL)?.value ?? curve;
  if (label === curve) return key;
  throw new CurvelaneError(
    `INVALID_${type}_KEY`,
    `${name} is a key for ${label}, not ${curve}: check which was passed`,
  );
}

export function hasPointLength(rules: KeyRules, point: Uint8Array): boolean {
  const length = lengthOf(point);
  return length === rules.lengths.publicKey || length === rules.compressedLength;
}

export function checkPublicKey(rules: KeyRules, point: Uint8Array, name: string): void {
  if (hasPointLength(rules, keyOf(rules.curve, 'PUBLIC', point, name))) return;
  const allowed = [rules.lengths.publicKey, rules.compressedLength].filter(Boolean).join(' or ');
  throw wrongLength(rules, 'public', name, allowed, point);
}

export function checkSecretKey(rules: KeyRules, secret: Uint8Array, name: string): void {
  if (lengthOf(keyOf(rules.curve, 'SECRET', secret, name)) === rules.lengths.secretKey) return;
  throw wrongLength(rules, 'secret', name, `${rules.lengths.secretKey}`, secret);
}

function wrongLength(
  rules: KeyRules,
  type: 'secret' | 'public',
  name: string,
  allowed: string,
  key: Uint8Array,
): Error {
  assertAttached(key, name);
  const length = lengthOf(key);
  const remedy = rules.remedy(type, length) || 'Pass the raw key, without any encoding round it';
  return new CurvelaneError(
    'INVALID_LENGTH',
    `${name} must be ${allowed} bytes for ${rules.curve}, not ${length}. ${remedy}`,
  );
}

export function badSecret(rules: KeyRules, name: string, fault = rules.secretFault): CurvelaneError {
  return new CurvelaneError(
    'INVALID_SECRET_KEY',
    `${name} is not a valid ${rules.curve} secret: ${fault}. Check its byte order, or make a new one with keygen()`,
  );
}

export function badPublicKey(rules: KeyRules, name: string, status: number): CurvelaneError {
  return new CurvelaneError(
    'INVALID_PUBLIC_KEY',
    `${name} is not a valid ${rules.curve} key: ${rules.pointFaults[status]}. Check its source and encoding`,
  );
}
