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

/** One way to compute on a curve. What it leaves out comes from the curve. */
export interface Backend {
  name: string;
  description: string;
  /** Names in generated/kernels. The first fixes the limbs of `fe`. */
  kernels: readonly string[];
  /** A header of vector lanes, where the kernels are written for more than one. */
  lanes?: string;
  /** Replace the curve's, or the defaults for single products and for divsteps. */
  products?: string;
  inversion?: string;
  formulas?: readonly string[];
  doubling?: string;
  protocols?: readonly ProtocolName[];
  /** Formulas that double two points at once, for batches: see group/windows_both.h. */
  doubleBoth?: string;
  largeTable?: LargeTable;
  /** Added to the curve's. */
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
  flags?: readonly ('WIDE' | 'VECTOR' | 'AVX512' | 'IFMA')[];
  /** It shows a paper's method, and is built only for the benchmark and the tests. */
  isStudy?: boolean;
}

/** y^2 = x^3 + ax + b, of prime order. */
export interface Weierstrass {
  a: number;
  b: bigint;
  /** Where a = 0, (x, y) -> (beta x, y) multiplies every point by lambda. Both are cube roots of one. */
  endomorphism?: { beta: bigint; lambda: bigint };
  /** RFC 9380's Z. Where a = 0, the map goes to another curve first, and `x0` is the x of its isogeny's kernel. */
  map: { z: number; isogenous?: { a: bigint; b: bigint; x0: bigint } };
}

/** ax^2 + y^2 = 1 + dx^2 y^2. */
export interface Edwards {
  a: 1 | -1;
  d: bigint;
  cofactor: number;
  /** The curve v^2 = u^3 + Au^2 + u that it maps to, and the u of the base point. */
  montgomery?: { A: number; baseU: number; isIsogenous?: boolean };
}

/** A curve's constants, as its standard prints them. They become a header in generated/curves. */
export interface Domain {
  id: string;
  /** Where they come from. */
  source: string;
  p: bigint;
  equation: Weierstrass | Edwards;
  /** Of the base point. */
  order: bigint;
  base: { x: bigint; y: bigint };
  /** More numbers modulo p, which become arrays of words with the prefix CURVE_. */
  constants?: Readonly<Record<string, bigint>>;
}

export interface Limbs {
  count: number;
  /** Limbs of this many bits each. Without it, they share the prime's bits evenly. */
  width?: number;
  isMontgomery?: boolean;
  /** The largest product of the operands' magnitudes that a multiplication takes. */
  productLimit: number;
}

/** The limbs of a prime that is a few powers of two, from which gen/fields/sparse.ts makes its kernels. */
export interface SparseLimbs {
  /** Names the kernels. */
  id: string;
  fma: Limbs & { headroom?: number };
  wide: Limbs & { factorLimit?: number };
  hybrid: Limbs & { cut: number };
  js: Limbs;
}

/** How key files name a curve. */
export interface Identifiers {
  /** The content of its object identifier, in hex. */
  oid?: string;
  ssh?: string;
  /** In COSE: of the curve, and of its signatures. */
  cose?: readonly [crv: number, alg?: number];
}

export type ProtocolName = 'xdh' | 'ecdh' | 'edwardsEcdh' | 'ecdsa' | 'eddsa' | 'eddsaPh' | 'bip340';

/** A group of `curvelane/group`. It has modules of its own, on the curve's default back ends. */
export interface Group extends Memory {
  /** As its `name` member gives it, and the name of its export. */
  name: string;
  exported: string;
  protocol: 'sec1_group' | 'ristretto255';
}

/** A curve, as keys name it. Each of its back ends is one module, which has all of its protocols. */
export interface Curve extends Memory {
  /** Names its modules and its files. */
  id: string;
  name: string;
  domain: Domain;
  limbs?: SparseLimbs;
  identifiers: Identifiers;
  protocols: readonly ProtocolName[];
  /** The entry point of all its schemes, where they do not each take their protocol's. */
  subpath?: string;
  /** Whether its ECDSA takes only the lower s by default. */
  lowS?: boolean;
  /** The headers of its ladders and point formulas, and of the doubling where those leave it open. */
  formulas: readonly string[];
  doubling?: string;
  parameters: Parameters;
  group?: Group;
  /** The back ends that its entry point tries, fastest first. Each adds to every bundle. */
  defaults: readonly WasmBackend[];
  /** Those that only the lab lists. */
  lab: readonly WasmBackend[];
  /** The one that is translated to JavaScript. */
  js: WasmBackend;
  /** Those of the C library, in order of preference. The last needs nothing. */
  native?: { parameters: Parameters; backends: readonly NativeBackend[] };
}

/** A protocol on a curve: what a user imports. */
export interface Scheme {
  /** As its `name` member gives it. */
  name: string;
  /** `import { exported } from 'curvelane/subpath'` */
  exported: string;
  subpath: string;
  kind: 'exchange' | 'signature';
  protocol: ProtocolName;
  curve: Curve;
}

export interface WasmModule extends Memory {
  name: string;
  /** 'default' if an entry point may choose it, 'lab' if only the lab does, and 'js' if it ships as its translation. */
  role: 'default' | 'lab' | 'js';
  features: readonly Feature[];
  unit: Unit;
  /** The modules of `curvelane/field` have no curve and no schemes. */
  curve?: Curve;
  schemes: readonly Scheme[];
  /** The group that it serves in place of schemes. */
  group?: Group;
  backend: string;
}
