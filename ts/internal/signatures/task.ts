/** The calls that native/protocol/signature.h describes. Arguments have been checked. */
import { MESSAGE_CHUNK_BYTES, OPTION_SHARED_MESSAGE, SIGNATURE_EXTRA_MAX } from '../../generated/constants.gen.ts';
import { type Bytes, isShared, lengthOf, viewOf } from '../bytes.ts';
import { host } from '../imports.ts';
import type { Boundary, Instance, ModuleExports } from '../runner.ts';

type Query = 'public_key_at' | 'signature_at' | 'extra_at' | 'chunk_at' | 'prepared_start' | 'prepared_size';

/** See wasm/signature.h, and wasm/batch.h for the last two. */
export interface SignatureExports extends ModuleExports, Record<Query, () => number> {
  set_task(options: number, keyLength: number, extraLength: number): void;
  set_message(lastIndex: number, lastLength: number): void;
  check_batch(count: number): void;
  batch_answer(index: number): number;
}

/** One scheme's exports, without their prefix. Each gives a status, but `verify` gives 0 or 1. */
interface SchemeExports {
  public_key(): number;
  sign(): number;
  prepare(): number;
  verify(isPrepared: number): number;
  /** Only where signatures can share an equation. */
  add_to_batch?(index: number): void;
}

/**
 * An instance, with a view of each part of its task. An input can so never be written past its own part, even if another
 * thread makes it grow after its length was checked.
 */
export class Task<Exports extends SignatureExports = SignatureExports> {
  readonly instance: Instance<Exports>;
  readonly exports: Exports;
  readonly scheme: SchemeExports;
  readonly secret: Bytes;
  readonly publicKey: Bytes;
  readonly signature: Bytes;
  readonly extra: Bytes;
  readonly chunk: Bytes;
  readonly prepared: Bytes;

  constructor(instance: Instance<Exports>, prefix: string) {
    const { exports, buffer } = instance;
    this.instance = instance;
    this.exports = exports;
    const own = Object.entries(exports).filter(([name]) => name.startsWith(`${prefix}_`));
    this.scheme = Object.create(null);
    for (const [name, call] of own) this.scheme[name.slice(prefix.length + 1) as keyof SchemeExports] = call;

    const part = (start: number, length: number): Bytes => buffer.subarray(start, start + length);
    this.secret = buffer.subarray(0, exports.public_key_at());
    this.publicKey = buffer.subarray(exports.public_key_at(), exports.signature_at());
    this.signature = buffer.subarray(exports.signature_at(), exports.extra_at());
    this.extra = part(exports.extra_at(), SIGNATURE_EXTRA_MAX);
    this.chunk = part(exports.chunk_at(), MESSAGE_CHUNK_BYTES);
    this.prepared = new Uint8Array(buffer.buffer, exports.prepared_start(), exports.prepared_size());
  }

  /** Signs with the secret that the task holds, and returns the status. */
  sign(message: Uint8Array, options: number, extra?: Uint8Array): number {
    if (extra) this.extra.set(extra);
    const mayChange = lengthOf(message) > MESSAGE_CHUNK_BYTES && isShared(message);
    this.exports.set_task(options | (mayChange ? OPTION_SHARED_MESSAGE : 0), 0, extra ? lengthOf(extra) : 0);
    return this.withMessage(message, this.scheme.sign);
  }

  /** Everything that a verification needs but its message. */
  setSignature(signature: Uint8Array, publicKey: Uint8Array, options: number): void {
    this.signature.set(signature);
    this.setPublicKey(publicKey, options);
  }

  setPublicKey(publicKey: Uint8Array, options = 0): void {
    this.publicKey.set(publicKey);
    this.exports.set_task(options, lengthOf(publicKey), 0);
  }

  /** Makes a call during which the module can read the message; see wasm/message.h. */
  withMessage<Result>(message: Uint8Array, call: () => Result): Result {
    const length = lengthOf(message);
    if (length <= MESSAGE_CHUNK_BYTES) {
      // Making a view costs more than copying a short message.
      this.chunk.set(message);
      this.exports.set_message(0, length);
      return call();
    }

    const view = viewOf(message, 'message');
    const lastIndex = Math.ceil(length / MESSAGE_CHUNK_BYTES) - 1;
    this.exports.set_message(lastIndex, length - lastIndex * MESSAGE_CHUNK_BYTES);
    host.read = (index) =>
      this.chunk.set(view.subarray(index * MESSAGE_CHUNK_BYTES, (index + 1) * MESSAGE_CHUNK_BYTES));
    try {
      return call();
    } finally {
      host.read = undefined;
    }
  }
}

/** `Boundary.run`, on the instance's task. */
export type RunTask<Exports extends SignatureExports> = <Result>(work: (task: Task<Exports>) => Result) => Result;

export function taskRunner<Exports extends SignatureExports>(
  boundary: Boundary<Exports>,
  prefix: string,
): RunTask<Exports> {
  let task: Task<Exports> | undefined;
  return (work) =>
    boundary.run((instance) => {
      if (task?.instance !== instance) task = new Task(instance, prefix);
      return work(task);
    });
}
