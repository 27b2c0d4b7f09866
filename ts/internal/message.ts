/** How a message of any length passes through a module's fixed memory. wasm/message.h is the other side. */
import { MESSAGE_CHUNK_BYTES } from '../generated/constants.gen.ts';
import { type Bytes, lengthOf, viewOf } from './bytes.ts';
import { host } from './imports.ts';
import type { Instance, ModuleExports } from './runner.ts';

export interface MessageExports extends ModuleExports {
  chunk_at(): number;
  set_message(lastIndex: number, lastLength: number): void;
}

/** Makes a call during which the module can read the message. */
export type WithMessage = <Result>(message: Uint8Array, call: () => Result) => Result;

export function messenger({ exports, buffer }: Instance<MessageExports>): WithMessage {
  const chunk: Bytes = buffer.subarray(exports.chunk_at(), exports.chunk_at() + MESSAGE_CHUNK_BYTES);
  return (message, call) => {
    const length = lengthOf(message);
    if (length <= MESSAGE_CHUNK_BYTES) {
      // Making a view costs more than copying a short message.
      chunk.set(message);
      exports.set_message(0, length);
      return call();
    }

    const view = viewOf(message, 'message');
    const lastIndex = Math.ceil(length / MESSAGE_CHUNK_BYTES) - 1;
    exports.set_message(lastIndex, length - lastIndex * MESSAGE_CHUNK_BYTES);
    host.read = (index) => chunk.set(view.subarray(index * MESSAGE_CHUNK_BYTES, (index + 1) * MESSAGE_CHUNK_BYTES));
    try {
      return call();
    } finally {
      host.read = undefined;
    }
  };
}
