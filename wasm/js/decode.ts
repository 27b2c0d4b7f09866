/** Reads the parts of WebAssembly's binary format that a freestanding module without SIMD or tables uses. */

export type ValueType = 'i32' | 'i64' | 'f64';

export interface Signature {
  parameters: ValueType[];
  result?: ValueType;
}

export interface Routine extends Signature {
  locals: ValueType[];
  /** At the first instruction. */
  code: Reader;
}

export interface Import extends Signature {
  /** Its module's name and its own, with a dot between. */
  path: string;
}

export interface Module {
  /** Functions are numbered from the imports on. */
  imports: Import[];
  routines: Routine[];
  memoryBytes: number;
  /** The first value of each global. All are i32. */
  globals: number[];
  /** The index of each exported function, by name. */
  exports: Map<string, number>;
  data: { address: number; bytes: Uint8Array }[];
}

const HEADER_BYTES = 8;
const PAGE_BYTES = 65536;
const VALUE_TYPES: Record<number, ValueType> = { 127: 'i32', 126: 'i64', 124: 'f64' };
const EMPTY_BLOCK = 0x40;
const I32_CONST = 0x41;
const FUNCTION_KIND = 0;
const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  memory: 5,
  global: 6,
  export: 7,
  code: 10,
  data: 11,
  dataCount: 12,
};

export function unsupported(what: string): never {
  throw new Error(`wasm/js cannot translate ${what}: avoid it in the C code, or add it to the translator`);
}

export class Reader {
  private readonly source: Uint8Array;
  private position = 0;

  constructor(source: Uint8Array) {
    this.source = source;
  }

  get done(): boolean {
    return this.position === this.source.length;
  }

  bytes(length: number): Uint8Array {
    if (this.position + length > this.source.length) throw new Error('the module is truncated');
    this.position += length;
    return this.source.subarray(this.position - length, this.position);
  }

  byte(): number {
    return this.bytes(1)[0];
  }

  unsigned(): number {
    return Number(this.leb128().value);
  }

  signed(): bigint {
    const { value, bits } = this.leb128();
    return BigInt.asIntN(bits, value);
  }

  double(): number {
    const { buffer, byteOffset } = this.bytes(8);
    return new DataView(buffer, byteOffset).getFloat64(0, true);
  }

  /** Bytes that follow their length. */
  sized(): Uint8Array {
    return this.bytes(this.unsigned());
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.unsigned() }, read);
  }

  valueType(code = this.byte()): ValueType {
    return VALUE_TYPES[code] ?? unsupported(`the type 0x${code.toString(16)}`);
  }

  blockType(): ValueType | undefined {
    const code = this.byte();
    return code === EMPTY_BLOCK ? undefined : this.valueType(code);
  }

  /** The expression that starts a global or places a segment. */
  constant(): number {
    if (this.byte() !== I32_CONST) unsupported('an initial value other than an i32 constant');
    const value = Number(this.signed());
    this.byte();
    return value;
  }

  private leb128(): { value: bigint; bits: number } {
    let value = 0n;
    for (let bits = 7; ; bits += 7) {
      const byte = this.byte();
      value |= BigInt(byte & 0x7f) << BigInt(bits - 7);
      if (byte < 0x80) return { value, bits };
    }
  }
}

export function decode(binary: Uint8Array): Module {
  const sections = readSections(binary);
  const entries = <Entry>(id: number, read: (section: Reader) => Entry): Entry[] => {
    const section = sections.get(id);
    return section ? section.list(() => read(section)) : [];
  };

  const signatures = entries(SECTION.type, readSignature);
  const imports = entries(SECTION.import, (section) => {
    const path = `${section.name()}.${section.name()}`;
    if (section.byte() !== FUNCTION_KIND) unsupported('an import other than a function');
    return { path, ...signatures[section.unsigned()] };
  });
  const declared = entries(SECTION.function, (section) => signatures[section.unsigned()]);
  const exported = entries(SECTION.export, (section) => ({
    name: section.name(),
    kind: section.byte(),
    index: section.unsigned(),
  }));
  const [pages] = entries(SECTION.memory, (section) => {
    section.byte(); // Whether a maximum follows.
    return section.unsigned();
  });

  return {
    imports,
    routines: entries(SECTION.code, readBody).map((body, index) => ({ ...declared[index], ...body })),
    memoryBytes: pages * PAGE_BYTES,
    globals: entries(SECTION.global, (section) => {
      section.bytes(2); // Its type, which the constant repeats, and whether it is mutable.
      return section.constant();
    }),
    exports: new Map(exported.filter(({ kind }) => kind === FUNCTION_KIND).map(({ name, index }) => [name, index])),
    data: entries(SECTION.data, (section) => {
      if (section.unsigned() !== 0) unsupported('a passive data segment');
      return { address: section.constant(), bytes: section.sized() };
    }),
  };
}

function readSections(binary: Uint8Array): Map<number, Reader> {
  const file = new Reader(binary.subarray(HEADER_BYTES));
  const sections = new Map<number, Reader>();
  while (!file.done) {
    const id = file.byte();
    if (!Object.values(SECTION).includes(id)) unsupported(`section ${id}`);
    sections.set(id, new Reader(file.sized()));
  }
  return sections;
}

function readSignature(section: Reader): Signature {
  section.byte(); // The tag of a function type.
  const parameters = section.list(() => section.valueType());
  const results = section.list(() => section.valueType());
  if (results.length > 1) unsupported('a function with several results');
  return { parameters, result: results[0] };
}

function readBody(section: Reader): Pick<Routine, 'locals' | 'code'> {
  const code = new Reader(section.sized());
  const runs = code.list(() => Array<ValueType>(code.unsigned()).fill(code.valueType()));
  return { locals: runs.flat(), code };
}
