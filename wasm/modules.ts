/** The table of modules. Each `<folder>/<name>.c` here is built to `bin/<name>.wasm`. */
import { fieldModules } from './field/modules.ts';

export type Feature = 'simd128' | 'relaxed-simd' | 'wide-arithmetic';

export interface WasmModule {
  name: string;
  folder: string;
  /** What it needs beyond the features that every engine with WebAssembly 2.0 has without SIMD. */
  features: readonly Feature[];
  /** The whole stack is wiped after every call, so it is kept small. Overflowing it traps. */
  stackKiB: number;
  /** Memory never grows. */
  memoryKiB: number;
}

const SIMD: Feature[] = ['simd128'];
const WIDE: Feature[] = ['wide-arithmetic'];
const FUSED: Feature[] = ['simd128', 'relaxed-simd'];

function exchange(
  curve: string,
  sizes: Pick<WasmModule, 'stackKiB' | 'memoryKiB'>,
  backends: Record<string, Feature[]>,
): WasmModule[] {
  return Object.entries(backends).map(([backend, features]) => ({
    name: `${curve}-${backend}`,
    folder: 'exchange',
    features,
    ...sizes,
  }));
}

const BACKENDS_521 = { fma: FUSED, wide: WIDE, hybrid: [], scalar: [], schoolbook: [], paper: [] };

export const exchangeModules: readonly WasmModule[] = [
  ...exchange(
    'x25519',
    { stackKiB: 12, memoryKiB: 64 },
    { fma: FUSED, wide: WIDE, hybrid: [], scalar: [], simd128: SIMD, 'simd128-10': SIMD, float12: SIMD },
  ),
  ...exchange('p521', { stackKiB: 36, memoryKiB: 256 }, BACKENDS_521),
  ...exchange('e521', { stackKiB: 40, memoryKiB: 192 }, BACKENDS_521),
];

export const modules: readonly WasmModule[] = [...exchangeModules, ...fieldModules];

/** Those that an entry point other than the lab may choose. */
export const defaultModules: readonly WasmModule[] = modules.filter(({ name }) =>
  /^field-|-(fma|hybrid)$|521-wide$/.test(name),
);
