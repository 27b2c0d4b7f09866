import { CurvelaneError, wrongType } from './errors.ts';

/** A fresh array that owns a buffer of exactly its length. */
export type Bytes = Uint8Array<ArrayBuffer>;

// A subclass, or the array itself, may replace any property with code of its own. The built-in getters read the real
// array, and so does `set` when it copies from one. Nothing else may touch an array that came from the caller.
function builtIn<Key extends keyof Uint8Array>(key: Key): (this: ArrayBufferView) => Uint8Array[Key] {
  return Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), key)?.get as never;
}

const getKind = /* @__PURE__ */ builtIn(Symbol.toStringTag);
const getLength = /* @__PURE__ */ builtIn('length');

/** True for a `Uint8Array` of any realm, `Buffer` included. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && getKind.call(value) === 'Uint8Array';
}

export function lengthOf(bytes: Uint8Array): number {
  return getLength.call(bytes);
}

export function assertBytes(value: unknown, name: string): asserts value is Uint8Array {
  if (isBytes(value)) return;
  const remedy = typeof value === 'string' ? " (decode text first, or use importKey from 'curvelane/keys')" : '';
  throw wrongType(name, `a Uint8Array${remedy}`, value);
}

/** A plain array over the same memory, whose properties can be believed. */
export function viewOf(bytes: Uint8Array, name: string): Uint8Array {
  assertAttached(bytes, name);
  return new Uint8Array(builtIn('buffer').call(bytes), builtIn('byteOffset').call(bytes), lengthOf(bytes));
}

/** Whether another thread can write to it. The getter of a plain `ArrayBuffer`, of any realm, refuses a shared one. */
export function isShared(bytes: Uint8Array): boolean {
  try {
    Reflect.get(ArrayBuffer.prototype, 'byteLength', builtIn('buffer').call(bytes));
    return false;
  } catch {
    return true;
  }
}

/** An array that has lost its memory looks empty, and only an attempt to copy it tells the two apart. */
export function assertAttached(source: Uint8Array | ArrayBuffer, name: string): void {
  if (isBytes(source) && lengthOf(source) > 0) return;
  try {
    new Uint8Array(source);
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    const message = `${name} has lost its memory, which was detached or shrunk: copy it before transferring its buffer`;
    throw new CurvelaneError('INVALID_LENGTH', message, { cause });
  }
}

/** Fresh bytes from the platform's generator, which is looked up only now so that importing never needs it. */
export function randomBytes(length: number): Bytes {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    throw new CurvelaneError(
      'UNSUPPORTED_RUNTIME',
      'this runtime lacks crypto.getRandomValues: install a polyfill, or pass your own random key or extraEntropy',
    );
  }
  return globalThis.crypto.getRandomValues(new Uint8Array(length));
}
