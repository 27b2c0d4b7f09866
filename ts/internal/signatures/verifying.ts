import { SIGNATURE_BATCH_MAX } from '../../generated/constants.gen.ts';
import { assertBytes, type Bytes, lengthOf } from '../bytes.ts';
import { wrongType } from '../errors.ts';
import { badPublicKey, checkPublicKey, hasPointLength, keyOf, listOf } from '../keys.ts';
import { readOptions } from '../options.ts';
import { checkMessage, type Settings, type SignatureRules } from './rules.ts';
import { Pieces } from './stream.ts';
import type { Message, RunTask, SignatureExports, Task } from './task.ts';
import type { SignatureScheme, SignedMessage, Verifier, VerifyingStream } from './types.ts';

type Verifying = Pick<SignatureScheme, 'verify' | 'verifyBatch' | 'verifier'>;
type Item = Omit<SignedMessage, 'message'> & { message: Message };

/** The methods that take a public key. */
export function verifying(rules: SignatureRules, run: RunTask<SignatureExports>): Verifying {
  function checkItem({ signature, message, publicKey }: Item, settings: Settings, prefix = ''): void {
    assertBytes(signature, `${prefix}signature`);
    checkMessage(message, `${prefix}message`, settings);
    keyOf(rules.curve, 'PUBLIC', publicKey, `${prefix}publicKey`);
  }

  /** Puts all but the message in the task, unless a length or the signature's format already rules the item out. */
  function describe(task: Task, item: Omit<Item, 'message'>, { bits, format, context }: Settings): boolean {
    const signature = format ? format.read(item.signature) : item.signature;
    if (!signature || lengthOf(signature) !== (format?.length ?? rules.lengths.signature)) return false;
    if (!hasPointLength(rules, item.publicKey)) return false;
    task.signature.set(signature);
    task.complete(bits, item.publicKey, context);
    return true;
  }

  const verifyItem = (task: Task, item: Item, settings: Settings, isPrepared = false): boolean =>
    describe(task, item, settings) &&
    task.withMessage(item.message, () => task.scheme.verify(Number(isPrepared))) === 1;

  function verifyGroup(task: Task, group: readonly SignedMessage[], settings: Settings): boolean[] {
    const { add_to_batch: addToBatch } = task.scheme;
    if (!addToBatch) return group.map((item) => verifyItem(task, item, settings));
    let count = 0;
    const places = group.map((item) => {
      if (!describe(task, item, settings)) return undefined;
      task.withMessage(item.message, () => addToBatch(count));
      return count++;
    });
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
      task.complete(0, publicKey);
      return task.scheme.prepare() || { backend: task.instance.backend, tables: task.prepared.slice() };
    };
    let prepared = run(prepare);
    if (typeof prepared === 'number') throw badPublicKey(rules, 'publicKey', prepared);

    function verifyWith(signature: Uint8Array, message: Message, settings: Settings): boolean {
      const item = { signature, message, publicKey };
      checkItem(item, settings);
      // Tables are kept only once `run` has returned, and so has found that the back end can still be trusted.
      const result = run((task) => {
        const isCurrent = typeof prepared !== 'number' && prepared.backend === task.instance.backend;
        const current = isCurrent ? prepared : prepare(task);
        if (typeof current === 'number') return { current, isValid: false };
        task.prepared.set(current.tables);
        return { current, isValid: verifyItem(task, item, settings, true) };
      });
      prepared = result.current;
      return result.isValid;
    }

    function stream(given: Uint8Array, options?: unknown): VerifyingStream {
      const settings = rules.readSettings(options);
      assertBytes(given, 'signature');
      // A copy, as the hash may begin with a part of it. One that is empty or far too long is false whatever it holds.
      const length = lengthOf(given);
      const signature = length > 0 && length < 2 * rules.lengths.signature ? new Uint8Array(given) : new Uint8Array(0);
      const pieces = new Pieces(run, settings, (task) => describe(task, { signature, publicKey }, settings));
      const opened: VerifyingStream = Object.freeze({
        update(piece: Uint8Array) {
          pieces.add(piece);
          return opened;
        },
        verify(misplaced?: unknown) {
          readOptions(misplaced, []);
          return pieces.finish((message) => verifyWith(signature, message, settings));
        },
      });
      return opened;
    }

    return Object.freeze({
      verify: (signature: Uint8Array, message: Uint8Array, options?: unknown) =>
        verifyWith(signature, message, rules.readSettings(options)),
      stream,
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
