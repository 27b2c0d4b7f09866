/** A committed module as TypeScript, so that no bundler or host has a .wasm file to lose. */
import { readFileSync } from 'node:fs';
import { type Feature, modules, type WasmModule } from '../../native/manifest/index.ts';
import { FIRST_DIGIT, LAST_DIGIT, RADIX, ROTATION } from '../../ts/internal/wasm.ts';
import { binaryOf } from '../../wasm/compile.ts';
import { translate } from '../../wasm/js/translate.ts';

/** ts/internal/wasm.ts describes the encoding. */
function encode(bytes: Uint8Array): string {
  const rotated = bytes.map((byte) => byte + ROTATION);
  const characters = Array.from(rotated, (byte) =>
    byte < RADIX
      ? String.fromCharCode(FIRST_DIGIT + byte)
      : String.fromCharCode(LAST_DIGIT + Math.floor(byte / RADIX), FIRST_DIGIT + (byte % RADIX)),
  );
  return characters.join('');
}

/** A module of one function, which has one local of the given type and runs the given code. */
function probe(localType: number, code: number[]): Uint8Array {
  const body = [1, 1, localType, ...code, 0x0b];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 4, 1, 0x60, 0, 0];
  const functions = [3, 2, 1, 0];
  return Uint8Array.of(...header, ...types, ...functions, 10, body.length + 2, 1, body.length, ...body);
}

const [V128, I64, DROP] = [0x7b, 0x7e, 0x1a];
const GET_LOCAL = [0x20, 0];
const RELAXED_MADD = [0xfd, 0x87, 0x02];
const MUL_WIDE = [0xfc, 0x15];

const PROBES: Partial<Record<Feature, Uint8Array>> = {
  'relaxed-simd': probe(V128, [...GET_LOCAL, ...GET_LOCAL, ...GET_LOCAL, ...RELAXED_MADD, DROP]),
  'wide-arithmetic': probe(I64, [...GET_LOCAL, ...GET_LOCAL, ...MUL_WIDE, DROP, DROP]),
};

function textOf(module: WasmModule): string {
  const probes = module.features.flatMap((feature) => PROBES[feature] ?? []);
  return [...probes, readFileSync(binaryOf(module))].map(encode).join(' ');
}

/** A shorter run takes no more room in a download than a reference to it. */
const SHORTEST_COPY = 20;

/** The text that `withCopies` turns back, given the same base. */
function withReferences(text: string, base: string): string {
  const runAt = (source: string, start: number): string => source.slice(start, start + SHORTEST_COPY);
  const starts = new Map(Array.from(base, (_, start) => [runAt(base, start), start]));
  let result = '';
  for (let at = 0; at < text.length; ) {
    const start = starts.get(runAt(text, at));
    let length = 1;
    while (start !== undefined && at + length < text.length && text[at + length] === base[start + length]) length++;
    result += start === undefined ? text[at] : `#${start.toString(36)}$${length.toString(36)}#`;
    at += length;
  }
  return result;
}

/**
 * The back ends of one curve share half of their code, but lie too far apart for gzip to see that. So a faster one refers
 * to the text of its fallback, which every bundle has anyway.
 */
export function embedded(module: WasmModule): string[] {
  const fallback = modules.find(({ name }) => name === module.name.replace(/(fma|wide)$/, 'hybrid'));
  // A declaration, as V8 parses an arrow function's expression at once.
  const declaration = (text: string): string => `export function binary(): string { return ${text}; }`;
  if (!fallback || fallback === module) return [declaration(JSON.stringify(textOf(module)))];
  return [
    "import { withCopies } from '../../internal/wasm.ts';",
    `import { binary as fallback } from './${fallback.name}.gen.ts';`,
    declaration(`withCopies(${JSON.stringify(withReferences(textOf(module), textOf(fallback)))}, fallback())`),
  ];
}

export function translated(module: WasmModule): string[] {
  return [
    '// @ts-nocheck',
    "import { productHigh, shiftDown, shiftUp } from '../../js/int64.ts';",
    "import { linearMemory } from '../../js/memory.ts';",
    'export function instantiate(imports: unknown): never {',
    translate(readFileSync(binaryOf(module))),
    '}',
  ];
}
