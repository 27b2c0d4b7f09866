/** The shape of the manifest's rows. */

export type Feature = 'simd128' | 'relaxed-simd' | 'wide-arithmetic';

/** Macros that a unit defines before its includes. Each is explained by the header that needs it. */
export type Parameters = Readonly<Record<string, number | string>>;

/** A translation unit: its parameters, and its headers in order. Paths are from native/. */
export interface Unit {
  description: string;
  parameters: Parameters;
  headers: readonly string[];
}

/** A second table for the base point: see group/large_table.h. */
export interface LargeTable {
  /** The header that lays it out. */
  layout: string;
  windowBits: number;
  /** How many multiplications come before it is built. */
  after: number;
  /** Replaces BASE_PASSES, to make the first table smaller and the first call quicker. */
  firstPasses?: number;
}

/** One way to compute a scheme. What it leaves out comes from the scheme. */
export interface Backend {
  name: string;
  description: string;
  /** Names in generated/kernels. The first fixes the limbs of `fe`. */
  kernels: readonly string[];
  /** A header of vector lanes, where the kernels are written for more than one. */
  lanes?: string;
  /** Replace the scheme's, or the defaults for single products and for divsteps. */
  products?: string;
  inversion?: string;
  group?: readonly string[];
  /** Formulas that double two points at once, for batches: see group/windows_both.h. */
  doubleBoth?: string;
  largeTable?: LargeTable;
  /** Added to the scheme's. */
  parameters?: Parameters;
}

export interface Memory {
  /** The whole stack is wiped after every call, so it is kept small. Overflowing it traps. */
  stackKiB: number;
  /** A multiple of 64. Memory never grows. */
  memoryKiB: number;
}

export interface WasmBackend extends Backend, Partial<Memory> {
  /** What it needs beyond WebAssembly 2.0 without SIMD. */
  features?: readonly Feature[];
}

export interface NativeBackend extends Backend {
  /** What the compiler must offer, as a CURVELANE_HAS_ variable of CMakeLists.txt. */
  needs?: 'INT128' | 'X86';
  /** What the CPU must offer, as a CPU_ constant of x86/cpu.h. */
  cpu?: 'AVX2' | 'AVX512F' | 'IFMA';
  /** Lists of compiler options, as CURVELANE_..._FLAGS variables of CMakeLists.txt. */
  flags?: readonly ('WIDE' | 'VECTOR' | 'AVX2' | 'AVX512' | 'IFMA')[];
}

/** A protocol on a curve. */
export interface Scheme extends Memory {
  /** Names its modules and its files. In camel case, it is the name of its export. */
  id: string;
  /** Its entry point, where that is not named after the id. */
  subpath?: string;
  /** As its `name` member gives it. */
  name: string;
  kind: 'exchange' | 'signature';
  /** A name in generated/curves. */
  curve: string;
  group: readonly string[];
  protocol: string;
  /** The header of wasm/ that gives a module its exports, where that is not the one named after its kind. */
  exports?: string;
  parameters: Parameters;
  /** The back ends that its entry point tries, fastest first. Each adds to every bundle. */
  defaults: readonly WasmBackend[];
  /** Those that only the lab lists. */
  lab: readonly WasmBackend[];
  /** The one that is translated to JavaScript. */
  js: WasmBackend;
  /** Those of the C library, in order of preference. The last needs nothing. */
  native?: { parameters: Parameters; backends: readonly NativeBackend[] };
}

export interface WasmModule extends Memory {
  name: string;
  /** 'default' if an entry point may choose it, 'lab' if only the lab does, and 'js' if it ships as its translation. */
  role: 'default' | 'lab' | 'js';
  features: readonly Feature[];
  unit: Unit;
  /** Absent from the modules of `curvelane/field`. */
  scheme?: Scheme;
  backend: string;
}
