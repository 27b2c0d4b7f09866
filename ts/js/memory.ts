import { CurvelaneError } from '../internal/errors.ts';

export interface Memory {
  buffer: ArrayBuffer;
  u8: Uint8Array;
  i32: Int32Array;
  f64: Float64Array;
}

/** The linear memory of a translated module. Its views overlap, as WebAssembly's do, so byte order matters. */
export function linearMemory(bytes: number): Memory {
  if (new Uint8Array(Int32Array.of(1).buffer)[0] !== 1) {
    throw new CurvelaneError('UNSUPPORTED_RUNTIME', "curvelane/js needs a little-endian processor: import 'curvelane'");
  }
  const buffer = new ArrayBuffer(bytes);
  return { buffer, u8: new Uint8Array(buffer), i32: new Int32Array(buffer), f64: new Float64Array(buffer) };
}
