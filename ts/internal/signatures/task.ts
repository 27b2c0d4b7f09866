/** The series of calls that native/protocol/signature.h describes. Arguments have been checked. */
import { SIGNATURE_CHUNK_BYTES, STATUS_RETRY } from '../../generated/constants.gen.ts';
import { type Bytes, lengthOf, viewOf } from '../bytes.ts';
import type { Instance, ModuleExports } from '../runner.ts';

const NONCE_ATTEMPTS = 16;

type Query = 'public_key_at' | 'signature_at' | 'chunk_at' | 'prepared_start' | 'prepared_size';

/** See wasm/signature.h. Functions that return a number give a status, or 0 and 1 for false and true. */
export interface SignatureExports extends ModuleExports, Record<Query, () => number> {
  public_key(): number;
  read_key(keyLength: number): number;
  absorb(length: number): void;
  begin_signing(options: number): void;
  needs_message_again(): number;
  finish_signing(extraLength: number): number;
  begin_verifying(options: number, keyLength: number): void;
  finish_verifying(): number;
  prepare(keyLength: number): number;
  finish_prepared(): number;
  finish_in_batch(index: number): void;
  finish_batch(count: number): void;
}

/**
 * An instance, with a view of each part of its task. An input can so never be written past its own part, even if another
 * thread makes it grow after its length was checked.
 */
export class Task<Exports extends SignatureExports = SignatureExports> {
  readonly instance: Instance<Exports>;
  readonly exports: Exports;
  readonly secret: Bytes;
  readonly publicKey: Bytes;
  readonly signature: Bytes;
  readonly chunk: Bytes;
  readonly prepared: Bytes;

  constructor(instance: Instance<Exports>) {
    const { exports, buffer } = instance;
    this.instance = instance;
    this.exports = exports;
    this.secret = buffer.subarray(0, exports.public_key_at());
    this.publicKey = buffer.subarray(exports.public_key_at(), exports.signature_at());
    this.signature = buffer.subarray(exports.signature_at(), exports.chunk_at());
    this.chunk = buffer.subarray(exports.chunk_at(), exports.chunk_at() + SIGNATURE_CHUNK_BYTES);
    this.prepared = new Uint8Array(buffer.buffer, exports.prepared_start(), exports.prepared_size());
  }

  /** The signature of the secret that the task holds, or the status with which it failed. */
  sign(message: Uint8Array, options: number, extraEntropy?: Uint8Array): Bytes | number {
    const { exports } = this;
    const length = lengthOf(message);
    exports.begin_signing(options);
    this.absorb(message, length);
    if (exports.needs_message_again()) {
      // A short message is still in the chunk, where nobody can change it. The module itself checks a long one.
      if (length <= SIGNATURE_CHUNK_BYTES) exports.absorb(length);
      else this.absorb(message, length);
    }
    const extraLength = extraEntropy ? lengthOf(extraEntropy) : 0;
    if (extraEntropy) this.chunk.set(extraEntropy);
    let status = exports.finish_signing(extraLength);
    // A nonce fails at most once in 2^32, so only a broken engine runs out of these.
    for (let attempt = 1; status === STATUS_RETRY && attempt < NONCE_ATTEMPTS; attempt++) {
      status = exports.finish_signing(extraLength);
    }
    return status || this.signature.slice();
  }

  /** Everything up to one of the module's three ways to finish. */
  beginVerifying(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options: number): void {
    this.signature.set(signature);
    this.publicKey.set(publicKey);
    this.exports.begin_verifying(options, lengthOf(publicKey));
    this.absorb(message, lengthOf(message));
  }

  private absorb(message: Uint8Array, length: number): void {
    // Making a view costs more than copying a short message.
    const view = length > SIGNATURE_CHUNK_BYTES ? viewOf(message, 'message') : undefined;
    for (let at = 0; at < length; at += SIGNATURE_CHUNK_BYTES) {
      const end = Math.min(length, at + SIGNATURE_CHUNK_BYTES);
      this.chunk.set(view ? view.subarray(at, end) : message);
      this.exports.absorb(end - at);
    }
  }
}
