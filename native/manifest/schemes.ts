/** Every protocol, curve and back end. CONTRIBUTING.md says how to add a row. */
import { fma, hybrid, js, scalar, wide } from './backends.ts';
import { nativeE521, nativeP521, nativeX25519 } from './native.ts';
import type { Backend, LargeTable, Scheme, WasmBackend } from './types.ts';

/** The jobs that share an inversion, in a module and in a native batch. */
const JOBS_MAX = 16;

/** Ladders for shared secrets, and a table on the Edwards curve for public keys. */
const ladders = (...names: string[]): string[] => [
  ...names.map((name) => `group/ladder_${name}.h`),
  names.includes('pair') ? 'group/twisted_pair.h' : 'group/twisted.h',
];

/** The hot loops use pairs directly, so single elements can afford to call the pairs' products. */
const PAIRED_LADDERS = {
  group: ladders('pair', 'batch_pair'),
  parameters: { LADDER_BATCH: 2, FE2_SHARE_PRODUCTS: 1, INLINE_ADDITION: 0 },
};

/** The first table has 32 rows of 8 entries, which cost under two exchanges to build. */
const BASE_25519 = { WINDOW_BITS: 4, BASE_PASSES: 2 };

/** X25519's public keys come from its ladder until this table pays, so it has no first table. */
const onlyLargeTable = (layout: string): LargeTable => ({ layout, windowBits: 5, after: 16, firstPasses: 0 });

const fourWay = (name: string, quad: string, description: string, more: Partial<WasmBackend>): WasmBackend => ({
  name,
  description,
  kernels: ['p25519_9x29', quad],
  features: ['simd128'],
  ...more,
});

const x25519: Scheme = {
  id: 'x25519',
  name: 'X25519',
  kind: 'exchange',
  curve: 'curve25519',
  group: ladders('serial'),
  protocol: 'protocol/xdh.h',
  parameters: { JOBS_MAX, LADDER_BATCH: 1, ...BASE_25519 },
  stackKiB: 12,
  memoryKiB: 256,
  // `wide` barely beats `hybrid` here, so it is not worth its place in a bundle.
  defaults: [
    fma('p25519_f6', { ...PAIRED_LADDERS, largeTable: onlyLargeTable('group/large_table_twisted_pair.h') }),
    hybrid('p25519_5x51_hybrid', { largeTable: onlyLargeTable('group/large_table_twisted.h') }),
  ],
  lab: [
    wide('p25519_5x51'),
    scalar('p25519_9x29'),
    fourWay('simd128', 'p25519_quad_f7', 'The 4-way ladder of Hisil, Egrice and Yassi, on seven doubles', {
      group: ladders('four_doubles'),
    }),
    fourWay('simd128-10', 'p25519_quad10', 'The 4-way ladder on ten limbs, with schoolbook products', {
      lanes: 'simd128/u64x4.h',
      group: ladders('quad'),
    }),
    fma('p25519_f12', {
      ...PAIRED_LADDERS,
      name: 'float12',
      description: "Bernstein's floating-point method on twelve limbs and two lanes, with no fusing",
      features: ['simd128'],
    }),
  ],
  js: js('p25519_doubles', { stackKiB: 16, memoryKiB: 128 }),
  native: nativeX25519,
};

const ed25519: Scheme = {
  id: 'ed25519',
  name: 'Ed25519',
  kind: 'signature',
  curve: 'curve25519',
  group: ['group/twisted.h'],
  protocol: 'protocol/eddsa.h',
  exports: 'conversions',
  // With eight parts, a prepared key takes 12 KB and a verification with it 32 doublings.
  parameters: { HASH_BITS: 512, ...BASE_25519, VERIFY_PARTS: 8, VERIFY_BASE_WIDTH: 7 },
  stackKiB: 12,
  memoryKiB: 384,
  defaults: [
    fma('p25519_f6', { group: ['group/twisted_pair.h'], parameters: { FE2_SHARE_PRODUCTS: 1, INLINE_ADDITION: 1 } }),
    hybrid('p25519_5x51_hybrid'),
  ],
  lab: [],
  js: js('p25519_doubles', { stackKiB: 20, memoryKiB: 704 }),
};

/** What differs between the two curves modulo 2^521 - 1. */
interface Curve521 {
  doubleBoth: string;
  large: Pick<LargeTable, 'windowBits' | 'firstPasses'>;
  /** Formulas that are faster than the scheme's, and larger. */
  fasterGroup?: readonly string[];
  /** What sets Granger and Scott's own method apart. */
  asInPaper: Partial<Backend>;
  native(paper: Partial<Backend>): Scheme['native'];
}

function over521(curve: Curve521): Pick<Scheme, 'defaults' | 'lab' | 'native'> {
  const { doubleBoth, large, fasterGroup, asInPaper, native } = curve;
  // A bundle has room for these in two of its three modules. Few engines take `wide`, so it goes without.
  const faster = {
    group: fasterGroup,
    largeTable: { layout: 'group/large_table_rows.h', after: 256, ...large },
  };
  const paper = {
    name: 'paper',
    description: "Granger and Scott's own point formulas, projective table and inversion chain",
    inversion: 'study/invert_p521_chain.h',
    ...asInPaper,
  };
  return {
    defaults: [fma('p521_f11', { ...faster, doubleBoth }), wide('p521_9x58'), hybrid('p521_10x52_hybrid', faster)],
    lab: [
      { ...scalar('p521_18x29'), description: 'Eighteen limbs on plain 64-bit integers, with Granger-Scott products' },
      { name: 'schoolbook', description: 'The same with schoolbook products', kernels: ['p521_18x29_schoolbook'] },
      { ...scalar('p521_18x29'), ...paper },
    ],
    native: native(paper),
  };
}

const x448: Scheme = {
  id: 'x448',
  name: 'X448',
  kind: 'exchange',
  curve: 'curve448',
  group: ['group/ladder_serial.h', 'group/edwards.h'],
  protocol: 'protocol/xdh.h',
  parameters: { JOBS_MAX, LADDER_BATCH: 1, ENTRY_IS_AFFINE: 1, WINDOW_BITS: 5, BASE_PASSES: 6 },
  stackKiB: 28,
  memoryKiB: 128,
  defaults: [
    fma('p448_f10', {
      group: ['group/ladder_pair.h', 'group/edwards.h'],
      parameters: { FE2_SHARE_PRODUCTS: 1 },
    }),
    hybrid('p448_hybrid'),
  ],
  lab: [],
  js: js('p448_doubles', { stackKiB: 44, memoryKiB: 192 }),
};

/** ECDH on a NIST curve. The base point's passes are a divisor of its top digit's index, so that this digit comes last. */
function ecdh(
  bits: number,
  passes: number,
  rest: Omit<Scheme, 'id' | 'name' | 'kind' | 'curve' | 'group' | 'protocol' | 'parameters'>,
): Scheme {
  return {
    id: `p${bits}`,
    name: `P-${bits}`,
    kind: 'exchange',
    curve: `p${bits}`,
    group: [bits === 521 ? 'group/jacobian_mixed.h' : 'group/jacobian_chain.h'],
    protocol: 'protocol/ecdh_sec1.h',
    parameters: { JOBS_MAX, WINDOW_BITS: 5, BASE_PASSES: passes },
    ...rest,
  };
}

const p256 = ecdh(256, 3, {
  stackKiB: 16,
  memoryKiB: 64,
  defaults: [fma('p256_f6', { group: ['group/jacobian_pair.h'] }), hybrid('p256_hybrid')],
  lab: [],
  js: js('p256_doubles', { stackKiB: 28, memoryKiB: 128 }),
});

const p384 = ecdh(384, 4, {
  stackKiB: 20,
  memoryKiB: 128,
  defaults: [fma('p384_f8'), hybrid('p384_hybrid')],
  lab: [],
  js: js('p384_doubles', { stackKiB: 36, memoryKiB: 192 }),
});

const p521 = ecdh(521, 4, {
  stackKiB: 40,
  memoryKiB: 768,
  ...over521({
    doubleBoth: 'group/jacobian_both.h',
    large: { windowBits: 6, firstPasses: 8 },
    fasterGroup: ['group/jacobian_chain.h'],
    asInPaper: { group: ['study/jacobian_general.h'] },
    native: nativeP521,
  }),
  js: js('p521_doubles', { stackKiB: 40, memoryKiB: 256 }),
});

/** ECDSA on the curve and the limbs of an exchange. Its tables for verifying take more memory. */
function ecdsa(exchange: Scheme, hashBits: number, memoryKiB: number): Scheme {
  const { id, name, curve, parameters, stackKiB, js } = exchange;
  // Signing is far ahead of its peers without a large table, and has no batches.
  const defaults = exchange.defaults.map(({ doubleBoth, largeTable, group, ...backend }) => ({
    ...backend,
    // These formulas serve verification too.
    ...(group?.includes('group/jacobian_pair.h') && { group }),
  }));
  const { WINDOW_BITS, BASE_PASSES } = parameters;
  return {
    id: `ecdsa-${id}`,
    name: `ECDSA ${name}`,
    subpath: 'ecdsa',
    kind: 'signature',
    curve,
    group: ['group/jacobian_vartime.h'],
    protocol: 'protocol/ecdsa.h',
    parameters: { HASH_BITS: hashBits, WINDOW_BITS, BASE_PASSES, VERIFY_PARTS: 8, VERIFY_BASE_WIDTH: 7 },
    stackKiB,
    memoryKiB,
    // A third module would take a bundle past 45 KB.
    defaults: defaults.filter((each) => each.name !== 'wide'),
    lab: defaults.filter((each) => each.name === 'wide'),
    js: { ...js, memoryKiB: (js.memoryKiB ?? exchange.memoryKiB) + 128 },
  };
}

const e521: Scheme = {
  id: 'e521',
  name: 'E-521',
  kind: 'exchange',
  curve: 'e521',
  group: ['group/edwards.h'],
  protocol: 'protocol/ecdh_edwards.h',
  // Entries have three coordinates, so 15 rows take about the memory of P-521's 27.
  parameters: { JOBS_MAX, ENTRY_IS_AFFINE: 1, WINDOW_BITS: 5, BASE_PASSES: 7 },
  stackKiB: 44,
  memoryKiB: 640,
  ...over521({
    doubleBoth: 'group/edwards_both.h',
    large: { windowBits: 5 },
    asInPaper: { parameters: { ENTRY_IS_AFFINE: 0, WINDOW_BITS: 4, BASE_PASSES: 9 } },
    native: nativeE521,
  }),
  js: js('p521_doubles', { stackKiB: 48, memoryKiB: 256 }),
};

export const schemes: readonly Scheme[] = [
  x25519,
  x448,
  p256,
  p384,
  p521,
  e521,
  ed25519,
  ecdsa(p256, 256, 128),
  ecdsa(p384, 384, 192),
  ecdsa(p521, 512, 320),
];
