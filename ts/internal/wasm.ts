import { CurvelaneError } from './errors.ts';
import type { Backend, ModuleExports } from './runner.ts';

/**
 * A module as embedded text, or already compiled where the runtime forbids compiling bytes. The text is behind a function,
 * as an engine then makes no string of it on import, and most modules are never used.
 */
export type Binary = (() => string) | WebAssembly.Module;

export const FIRST_DIGIT = 40;
export const RADIX = 84;
export const LAST_DIGIT = FIRST_DIGIT + RADIX - 1;
/** Added to each byte first, so that the common opcodes from 0xf0 up take one character too. */
export const ROTATION = 16;

/**
 * Undoes the encoding of scripts/embed/binaries.ts. A byte's last digit in base 84 is a character from '(' to '{'. A first
 * digit other than 0 comes before it, as one of the next three. Base64 hides repeats from gzip, and makes the download a
 * quarter larger.
 */
function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const high = text.charCodeAt(i) > LAST_DIGIT ? text.charCodeAt(i++) - LAST_DIGIT : 0;
    bytes[length++] = RADIX * high + text.charCodeAt(i) - FIRST_DIGIT - ROTATION;
  }
  return bytes.subarray(0, length);
}

/** Replaces each `#start$length#`, in base 36, with that part of another module's text. */
export function withCopies(text: string, base: string): string {
  return text.replace(/#(\w+)\$(\w+)#/g, (_, start, length) => base.substr(parseInt(start, 36), parseInt(length, 36)));
}

/** The text is the module, after a tiny one for each newer instruction. An engine that lacks one so fails early. */
function compile(text: string): WebAssembly.Module {
  const parts = text.split(' ').map((part) => new WebAssembly.Module(decode(part)));
  return parts.pop() as WebAssembly.Module;
}

/** Engines tell these causes apart only in their messages. */
const STACK_IS_FULL = /call stack|recursion/i;
const REMEDIES: readonly (readonly [cause: RegExp, remedy: string])[] = [
  [/CSP|Content.Security/i, "Add 'wasm-unsafe-eval' to the page's script-src"],
  [/embedder/, "Bundle it under this host's export condition, 'workerd' or 'edge-light'"],
  [/out of memory|allocate/i, 'Raise the limit on address space, as each instance reserves several GiB'],
  [/simd|v128|0xfd/i, 'Use an engine that has WebAssembly SIMD'],
  [/$/, 'Use a current engine, with WebAssembly enabled'],
];

function explain(cause: Error, hasJsBuild: boolean): Error {
  if (STACK_IS_FULL.test(cause.message)) return cause;
  const [[, remedy]] = REMEDIES.filter(([pattern]) => pattern.test(cause.message));
  const alternative = hasJsBuild ? "; or import 'curvelane/js', which needs no WebAssembly" : '';
  const message = `curvelane cannot run its WebAssembly here (${cause.message}). ${remedy}${alternative}`;
  return new CurvelaneError('UNSUPPORTED_RUNTIME', message, { cause });
}

/** A back end that compiles its module when it is first needed. */
export function wasmBackend<Exports extends ModuleExports>(
  name: string,
  binary: Binary,
  hasJsBuild = true,
): Backend<Exports> {
  let compiled: WebAssembly.Module | undefined;
  return {
    name,
    instantiate(imports) {
      try {
        compiled ??= typeof binary === 'function' ? compile(binary()) : binary;
        return new WebAssembly.Instance(compiled, imports).exports as unknown as Exports;
      } catch (cause) {
        throw explain(cause as Error, hasJsBuild);
      }
    },
  };
}
