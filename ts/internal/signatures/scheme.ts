import {
  OPTION_KNOWN_KEY,
  SIGNATURE_BATCH_MAX,
  STATUS_BAD_SECRET,
  STATUS_NO_NONCE,
} from '../../generated/constants.gen.ts';
import { assertAttached, assertBytes, type Bytes, lengthOf } from '../bytes.ts';
import { CurvelaneError, wrongType } from '../errors.ts';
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
} from '../keys.ts';
import { readOptions } from '../options.ts';
import type { Boundary } from '../runner.ts';
import { type RunTask, type SignatureExports, type Task, taskRunner } from './task.ts';
import type { SignatureScheme, SignedMessage, Signer, Verifier } from './types.ts';

/** What a caller's options come to. */
export interface Settings {
  /** OPTION_ bits for the module. */
  bits: number;
  /** Called once for each signature. */
  extraEntropy: (() => Uint8Array) | undefined;
  /** Throws for a message that these options cannot take. */
  checkMessage: ((message: Uint8Array, name: string) => void) | undefined;
  /** For any format but the scheme's usual one. */
  format: Format | undefined;
}

/** From and to the module's form of a signature, which has `length` bytes. A malformed one reads as undefined. */
export interface Format {
  length: number;
  read(signature: Uint8Array): Uint8Array | undefined;
  write(signature: Bytes): Bytes;
}

export const PLAIN_SETTINGS: Settings = {
  bits: 0,
  extraEntropy: undefined,
  checkMessage: undefined,
  format: undefined,
};

/** What the wrapper needs to know of a scheme. Validation itself is in C. */
export interface SignatureRules extends KeyRules {
  name: string;
  /** Of its exports in the module. */
  prefix: string;
  lengths: SignatureScheme['lengths'];
  readSettings(options: unknown): Settings;
}

/** A message that has lost its memory would otherwise pass for an empty one. */
export function checkMessage(message: unknown, name: string, settings: Settings): void {
  assertBytes(message, name);
  assertAttached(message, name);
  settings.checkMessage?.(message, name);
}

/** The methods that take a secret key. */
function signing(rules: SignatureRules, run: RunTask<SignatureExports>) {
  /** A signer keeps more than the key's own length: all that the module wrote. */
  const publicKeyOf = (secretKey: Uint8Array, length = rules.lengths.publicKey): Bytes | number =>
    run(({ scheme, secret, publicKey }) => {
      secret.set(secretKey);
      return scheme.public_key() || publicKey.slice(0, length);
    });

  function orThrow(outcome: Bytes | number): Bytes {
    if (typeof outcome !== 'number') return outcome;
    if (outcome === STATUS_BAD_SECRET) throw badSecret(rules, 'secretKey');
    if (outcome === STATUS_NO_NONCE) throw new CurvelaneError('UNSUPPORTED_RUNTIME', 'this engine computes wrongly');
    throw new CurvelaneError('INVALID_PARAMETER', 'message changed while it was being signed: sign a copy of it');
  }

  function getPublicKey(secretKey: Uint8Array, options?: unknown): Bytes {
    const inForm = rules.pointForm(options);
    checkSecretKey(rules, secretKey, 'secretKey');
    return inForm(orThrow(publicKeyOf(secretKey)));
  }

  /** `knownKey` is one that the module made for this very secret, and that no caller can reach. */
  function signWith(message: Uint8Array, secretKey: Uint8Array, settings: Settings, knownKey?: Bytes): Bytes {
    // This may run the caller's code, as reading the options may, so it comes before any length is believed.
    const extraEntropy = settings.extraEntropy?.();
    checkMessage(message, 'message', settings);
    checkSecretKey(rules, secretKey, 'secretKey');
    const outcome = run((task) => {
      task.secret.set(secretKey);
      if (knownKey) task.publicKey.set(knownKey);
      const status = task.sign(message, settings.bits | (knownKey ? OPTION_KNOWN_KEY : 0), extraEntropy);
      return status || task.signature.slice(0, settings.format?.length ?? rules.lengths.signature);
    });
    return settings.format?.write(orThrow(outcome)) ?? orThrow(outcome);
  }

  function signer(secretKey: Uint8Array, misplacedOptions?: unknown): Signer {
    readOptions(misplacedOptions, []);
    checkSecretKey(rules, secretKey, 'secretKey');
    // The public key comes from the copy, as the original may be changing.
    let copy: Bytes | undefined = new Uint8Array(secretKey);
    const knownKey = orThrow(publicKeyOf(copy, Number.POSITIVE_INFINITY));
    return Object.freeze({
      publicKey: knownKey.slice(0, rules.lengths.publicKey),
      sign(message: Uint8Array, options?: unknown) {
        const settings = rules.readSettings(options);
        if (copy) return signWith(message, copy, settings, knownKey);
        throw new CurvelaneError('INVALID_SECRET_KEY', 'this signer has been destroyed: make a new one');
      },
      destroy() {
        copy?.fill(0);
        copy = undefined;
      },
    });
  }

  return {
    keygen: (options?: unknown) => generateKey(rules, options, publicKeyOf),
    getPublicKey,
    sign: (message: Uint8Array, secretKey: Uint8Array, options?: unknown) =>
      signWith(message, secretKey, rules.readSettings(options)),
    signer,
  };
}

/** The methods that take a public key. */
function verifying(rules: SignatureRules, run: RunTask<SignatureExports>) {
  function checkItem({ signature, message, publicKey }: SignedMessage, settings: Settings, prefix = ''): void {
    assertBytes(signature, `${prefix}signature`);
    checkMessage(message, `${prefix}message`, settings);
    keyOf(rules.curve, 'PUBLIC', publicKey, `${prefix}publicKey`);
  }

  /** Puts the item in the task and makes the call, unless a length or the signature's format already rules it out. */
  function withItem<Result>(
    task: Task,
    item: SignedMessage,
    { bits, format }: Settings,
    call: () => Result,
  ): Result | undefined {
    const signature = format ? format.read(item.signature) : item.signature;
    if (!signature || lengthOf(signature) !== (format?.length ?? rules.lengths.signature)) return undefined;
    if (!hasPointLength(rules, item.publicKey)) return undefined;
    task.setSignature(signature, item.publicKey, bits);
    return task.withMessage(item.message, call);
  }

  const verifyItem = (task: Task, item: SignedMessage, settings: Settings, isPrepared = false): boolean =>
    withItem(task, item, settings, () => task.scheme.verify(Number(isPrepared))) === 1;

  function verifyGroup(task: Task, group: readonly SignedMessage[], settings: Settings): boolean[] {
    const { add_to_batch: addToBatch } = task.scheme;
    if (!addToBatch) return group.map((item) => verifyItem(task, item, settings));
    let count = 0;
    const add = (): number => {
      addToBatch(count);
      return count++;
    };
    const places = group.map((item) => withItem(task, item, settings, add));
    task.exports.check_batch(count);
    return places.map((place) => place !== undefined && task.exports.batch_answer(place) === 1);
  }

  function readItem(item: unknown, name: string): SignedMessage {
    if (typeof item !== 'object' || item === null)
      throw wrongType(name, 'like { signature, message, publicKey }', item);
    const { signature, message, publicKey } = item as SignedMessage;
    return { signature, message, publicKey };
  }

  function verifier(key: Uint8Array, misplacedOptions?: unknown): Verifier {
    readOptions(misplacedOptions, []);
    checkPublicKey(rules, key, 'publicKey');
    const publicKey = new Uint8Array(key);
    /** The key's tables, in the limbs of the back end that made them. They are made again if that one is given up. */
    const prepare = (task: Task): { backend: unknown; tables: Bytes } | number => {
      task.setPublicKey(publicKey);
      return task.scheme.prepare() || { backend: task.instance.backend, tables: task.prepared.slice() };
    };
    let prepared = run(prepare);
    if (typeof prepared === 'number') throw badPublicKey(rules, 'publicKey', prepared);

    return Object.freeze({
      verify(signature: Uint8Array, message: Uint8Array, options?: unknown) {
        const settings = rules.readSettings(options);
        checkItem({ signature, message, publicKey }, settings);
        // Tables are kept only once `run` has returned, and so has found that the back end can still be trusted.
        const result = run((task) => {
          const isCurrent = typeof prepared !== 'number' && prepared.backend === task.instance.backend;
          const current = isCurrent ? prepared : prepare(task);
          if (typeof current === 'number') return { current, isValid: false };
          task.prepared.set(current.tables);
          return { current, isValid: verifyItem(task, { signature, message, publicKey }, settings, true) };
        });
        prepared = result.current;
        return result.isValid;
      },
    });
  }

  return {
    verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options?: unknown) {
      const settings = rules.readSettings(options);
      const item = { signature, message, publicKey };
      checkItem(item, settings);
      return run((task) => verifyItem(task, item, settings));
    },
    verifyBatch(items: readonly SignedMessage[], options?: unknown) {
      const settings = rules.readSettings(options);
      const list = listOf(items, 'items', 'an array', readItem);
      // Only now, as a getter of any item may have detached the memory of an earlier one.
      for (const [i, item] of list.entries()) checkItem(item, settings, `items[${i}].`);
      const answers: boolean[] = [];
      // Groups of equal size, as a small last one would save less.
      const size = Math.ceil(list.length / Math.ceil(list.length / SIGNATURE_BATCH_MAX));
      for (let first = 0; first < list.length; first += size) {
        const group = list.slice(first, first + size);
        answers.push(...run((task) => verifyGroup(task, group, settings)));
      }
      return answers;
    },
    verifier,
  };
}

/** The scheme, with the members of `extras` beside its own. */
export function signatureScheme<Extras extends object>(
  rules: SignatureRules,
  boundary: Boundary<SignatureExports>,
  extras: Extras,
): SignatureScheme & Extras {
  const run = taskRunner(boundary, rules.prefix);
  return Object.freeze({
    name: rules.name,
    lengths: Object.freeze({ ...rules.lengths }),
    get backend() {
      return boundary.backendName;
    },
    ...signing(rules, run),
    ...verifying(rules, run),
    ...extras,
  });
}
