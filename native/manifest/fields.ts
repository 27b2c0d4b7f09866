/** The modules of `curvelane/field`, and the lab's multipliers, whose names start with "chain". */
import { PAIRED_PRODUCTS } from './backends.ts';
import type { Feature, WasmModule } from './types.ts';
import { kernelsHeader, SAFEGCD, SINGLE_PRODUCTS } from './units.ts';

const OPERATIONS = ['../wasm/field/arithmetic.h', '../wasm/field/curve.h'];
const CHAIN = '../wasm/field/chain.h';
const MONTGOMERY = '../wasm/field/setup_montgomery.h';
const GRP = '../wasm/field/setup_grp.h';

function row(name: string, stackKiB: number, headers: string[], features: Feature[] = []): WasmModule {
  const isChain = headers.includes(CHAIN);
  const parameters = {
    ...(!isChain && { JOBS_MAX: 16 }),
    ...(headers.includes(PAIRED_PRODUCTS) && { FE2_SHARE_PRODUCTS: 0 }),
  };
  return {
    name,
    role: isChain ? 'lab' : 'default',
    backend: name.slice(name.indexOf('-') + 1),
    features,
    unit: { description: `The module ${name}`, parameters, headers },
    stackKiB,
    memoryKiB: 64,
  };
}

/** A prime with kernels of its own. Both back ends hold an element in the same doubles. */
function special(prime: string, doubles: string, grangerScott: string): WasmModule[] {
  const single = (kernels: string): string[] => [kernelsHeader(`p${prime}_${kernels}`), SINGLE_PRODUCTS];
  const paired = [kernelsHeader(`p${prime}_${doubles}`), PAIRED_PRODUCTS];
  return [
    row(`f${prime}-fma`, 4, [...paired, SAFEGCD, ...OPERATIONS], ['simd128', 'relaxed-simd']),
    row(`f${prime}-hybrid`, 4, [...single(`${doubles}_hybrid`), SAFEGCD, ...OPERATIONS]),
    row(`chain${prime}-granger-scott`, 1, [...single(grangerScott), CHAIN]),
    row(`chain${prime}-schoolbook`, 1, [...single(`${grangerScott}_schoolbook`), CHAIN]),
  ];
}

export const fieldModules: readonly WasmModule[] = [
  ...special('221', 'f6', '8x28'),
  ...special('25519', 'f6', '9x29'),
  ...special('521', 'f12', '18x29'),
  row('field-montgomery', 8, [MONTGOMERY, ...OPERATIONS], ['simd128']),
  row('field-grp', 8, [GRP, ...OPERATIONS]),
  row('chain-montgomery', 2, [MONTGOMERY, CHAIN], ['simd128']),
  row('chain-grp', 6, [GRP, CHAIN]),
];
