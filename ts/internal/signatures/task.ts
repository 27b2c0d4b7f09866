/** The calls that native/protocol/signature.h describes. Arguments have been checked. */
import { MESSAGE_CHUNK_BYTES, OPTION_SHARED_MESSAGE, SIGNATURE_EXTRA_MAX } from '../../generated/constants.gen.ts';
import { type Bytes, isShared, lengthOf } from '../bytes.ts';
import { type MessageExports, messenger, type WithMessage } from '../message.ts';
import type { Boundary, Instance } from '../runner.ts';

type Query =
  'public_key_at' | 'signature_at' | 'extra_at' | 'so_far_at' | 'so_far_size' | 'prepared_start' | 'prepared_size';

/** See wasm/signature.h, and wasm/batch.h for the last two. */
export interface SignatureExports extends MessageExports, Record<Query, () => number> {
  set_task(options: number, keyLength: number, extraLength: number): void;
  absorb_piece(): void;
  end_pieces(): void;
  check_batch(count: number): void;
  batch_answer(index: number): number;
}

/** One scheme's exports, without their prefix. A number is a status, but `verify` gives 0 or 1. */
interface SchemeExports {
  public_key(): number;
  sign(): number;
  prepare(): number;
  begin(): void;
  verify(isPrepared: number): number;
  /** Only where signatures can share an equation. */
  add_to_batch?(index: number): void;
}

/** A message that came in pieces, of which only the state of its hash is left. */
export class Absorbed {
  readonly soFar: Bytes;

  constructor(soFar: Bytes) {
    this.soFar = soFar;
  }
}

export type Message = Uint8Array | Absorbed;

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
  readonly soFar: Bytes;
  readonly prepared: Bytes;
  private readonly withBytes: WithMessage;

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
    this.soFar = part(exports.so_far_at(), exports.so_far_size());
    this.withBytes = messenger(instance);
    this.prepared = new Uint8Array(buffer.buffer, exports.prepared_start(), exports.prepared_size());
  }

  /** Signs with the secret that the task holds, and returns the status. */
  sign(message: Message, options: number, extra?: Uint8Array): number {
    const mayChange = !(message instanceof Absorbed) && lengthOf(message) > MESSAGE_CHUNK_BYTES && isShared(message);
    this.complete(options | (mayChange ? OPTION_SHARED_MESSAGE : 0), undefined, extra);
    return this.withMessage(message, this.scheme.sign);
  }

  /** The inputs whose lengths vary, and the options. `extra` is added entropy or a context. */
  complete(options: number, publicKey?: Uint8Array, extra?: Uint8Array): void {
    if (publicKey) this.publicKey.set(publicKey);
    if (extra) this.extra.set(extra);
    this.exports.set_task(options, publicKey ? lengthOf(publicKey) : 0, extra ? lengthOf(extra) : 0);
  }

  /** Makes a call during which the module can read the message. */
  withMessage<Result>(message: Message, call: () => Result): Result {
    if (!(message instanceof Absorbed)) return this.withBytes(message, call);
    this.soFar.set(message.soFar);
    this.exports.end_pieces();
    return call();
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
