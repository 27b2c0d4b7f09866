/**
 * A WebAssembly module as JavaScript, so that curvelane/js runs the same C as every other back end.
 *
 * Binaryen's wasm2js does this job in general, but it lowers the carries, shifts and comparisons of i64 with
 * conditionals, and here those would branch on secrets. This translation adds no conditional of its own. It adds no
 * bounds checks either, so it is only for modules that are known not to trap.
 */
import { decode } from './decode.ts';
import { translateRoutine } from './routine.ts';

/** The body of a function that returns the module's exports. It needs its `imports`, and what the files of ts/js export. */
export function translate(binary: Uint8Array): string {
  const module = decode(binary);
  const exports = [...module.exports].map(([name, index]) => `${name}: fn${index}`);
  return [
    'const { clz32, imul } = Math;',
    `const { buffer, u8, i32, f64 } = linearMemory(${module.memoryBytes});`,
    ...module.imports.map(({ path }, index) => `const fn${index} = imports.${path};`),
    ...module.globals.map((value, index) => `let g${index} = ${value};`),
    ...module.data.map(({ address, bytes }) => `u8.set([${bytes.join(', ')}], ${address});`),
    ...module.routines.flatMap((_, index) => translateRoutine(module, index)),
    `return { memory: { buffer }, ${exports.join(', ')} };`,
  ].join('\n');
}
