/** The kinds of back end that several curves share. Each function takes the kernels for one prime. */
import type { LargeTable, NativeBackend, WasmBackend } from './types.ts';

export const PAIRED_PRODUCTS = 'field/products_paired.h';

/** For a Weierstrass curve in WebAssembly. */
export const largeTable: LargeTable = { layout: 'group/large_table_rows.h', windowBits: 6, after: 128 };

export function fma(kernels: string, more: Partial<WasmBackend> = {}): WasmBackend {
  return {
    name: 'fma',
    description: "Bernstein's floating-point limbs on two lanes, each product split by a fused multiply-add",
    kernels: [kernels],
    features: ['simd128', 'relaxed-simd'],
    products: PAIRED_PRODUCTS,
    parameters: { FE2_SHARE_PRODUCTS: 0 },
    ...more,
  };
}

export function wide(kernels: string, more: Partial<WasmBackend> = {}): WasmBackend {
  const description = 'Integer limbs of over 50 bits, on 64 x 64 -> 128-bit products (wide arithmetic)';
  return { name: 'wide', description, kernels: [kernels], features: ['simd128', 'wide-arithmetic'], ...more };
}

export function hybrid(kernels: string, more: Partial<WasmBackend> = {}): WasmBackend {
  const description = 'Limbs of over 50 bits: integers give the low half of each column, and doubles the high half';
  return { name: 'hybrid', description, kernels: [kernels], ...more };
}

export function scalar(kernels: string): WasmBackend {
  return { name: 'scalar', description: 'Limbs of under 30 bits, on plain 64-bit integers', kernels: [kernels] };
}

export function js(kernels: string, more: Partial<WasmBackend> = {}): WasmBackend {
  const description = 'The same C code on floating-point limbs, translated to plain JavaScript';
  return { name: 'js', description, kernels: [kernels], ...more };
}

export function portable(kernels: string): NativeBackend {
  const description = 'For a 64 x 64 -> 128-bit multiplier';
  return { name: 'portable', description, kernels: [kernels], needs: 'INT128', flags: ['WIDE'] };
}

export function portable32(kernels: string): NativeBackend {
  return { name: 'portable32', description: 'For a 32 x 32 -> 64-bit multiplier', kernels: [kernels] };
}

export const AVX2 = { needs: 'X86', cpu: 'AVX2', flags: ['VECTOR'], lanes: 'x86/u64x4.h' } as const;
export const AVX512 = { needs: 'X86', cpu: 'AVX512F', flags: ['VECTOR', 'AVX512'], lanes: 'x86/u64x8.h' } as const;
export const IFMA = { needs: 'X86', cpu: 'IFMA', flags: ['VECTOR', 'IFMA'], lanes: 'x86/ifma.h' } as const;

/** For every native back end that has a 64 x 64 -> 128-bit multiplier. */
export const WIDE_INVERSION = 'field/invert_wide.h';

/** Natively the first tables leave little to save, so a large one takes many calls to pay. */
export function nativeTable(windowBits: number, layout = 'group/large_table_rows.h'): LargeTable {
  return { layout, windowBits, after: 512 };
}
