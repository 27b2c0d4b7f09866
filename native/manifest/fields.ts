/** The modules of `curvelane/field`, and the lab's multipliers, whose names start with "chain". */
import { PAIRED_PRODUCTS } from './backends.ts';
import type { Feature, Memory, WasmModule } from './types.ts';
import { kernelsHeader, SAFEGCD, SINGLE_PRODUCTS } from './units.ts';

const OPERATIONS = ['arithmetic', 'formula', 'polynomials', 'curve'].map((name) => `../wasm/field/${name}.h`);
const CHAIN = '../wasm/field/chain.h';
const MONTGOMERY = '../wasm/field/setup_montgomery.h';
const MONTGOMERY_28 = '../wasm/field/setup_montgomery_28.h';
const GRP = [kernelsHeader('grp'), '../wasm/field/setup_grp.h'];

const FUSING: Feature[] = ['simd128', 'relaxed-simd'];
/** Most of a module's memory is the workspace of wasm/field/workspace.h, which grows with its largest element. */
const CHAIN_MEMORY = { stackKiB: 1, memoryKiB: 64 };
const RUNTIME_MEMORY = { stackKiB: 8, memoryKiB: 448 };

function row(name: string, memory: Memory, headers: string[], features: Feature[] = []): WasmModule {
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
    schemes: [],
    unit: { description: `The module ${name}`, parameters, headers },
    ...memory,
  };
}

/** A prime with kernels of its own. Both back ends hold an element in the same doubles. */
function special(prime: string, doubles: string, grangerScott: string, memoryKiB: number): WasmModule[] {
  const single = (kernels: string): string[] => [kernelsHeader(`p${prime}_${kernels}`), SINGLE_PRODUCTS];
  const paired = [kernelsHeader(`p${prime}_${doubles}`), PAIRED_PRODUCTS];
  const memory = { stackKiB: 4, memoryKiB };
  return [
    row(`f${prime}-fma`, memory, [...paired, SAFEGCD, ...OPERATIONS], FUSING),
    row(`f${prime}-hybrid`, memory, [...single(`${doubles}_hybrid`), SAFEGCD, ...OPERATIONS]),
    row(`chain${prime}-granger-scott`, CHAIN_MEMORY, [...single(grangerScott), CHAIN]),
    row(`chain${prime}-schoolbook`, CHAIN_MEMORY, [...single(`${grangerScott}_schoolbook`), CHAIN]),
  ];
}

/** Any prime. These two back ends also hold an element in the same doubles. */
function anyPrime(backend: string, products: string, features?: Feature[]): WasmModule {
  const headers = [kernelsHeader(`montgomery_${backend}`), products, MONTGOMERY, ...OPERATIONS];
  return row(`prime-${backend}`, RUNTIME_MEMORY, headers, features);
}

export const fieldModules: readonly WasmModule[] = [
  ...special('221', 'f6', '8x28', 192),
  ...special('25519', 'f6', '9x29', 192),
  ...special('521', 'f12', '18x29', 256),
  anyPrime('fma', 'field/montgomery_paired.h', FUSING),
  anyPrime('hybrid', 'field/montgomery_single.h'),
  row('field-grp', RUNTIME_MEMORY, [...GRP, ...OPERATIONS]),
  row('chain-montgomery', { ...CHAIN_MEMORY, stackKiB: 2 }, [MONTGOMERY_28, CHAIN]),
  row('chain-grp', { ...CHAIN_MEMORY, stackKiB: 6 }, [...GRP, CHAIN]),
];
