import {
  AVX2,
  AVX512,
  fma,
  hybrid,
  IFMA,
  js,
  nativeTable,
  portable,
  portable32,
  scalar,
  WIDE_INVERSION,
  wide,
} from '../backends.ts';
import type { Backend, Curve, Domain, LargeTable, Parameters, WasmBackend } from '../types.ts';

const p = 2n ** 255n - 19n;
/** -121665 / 121666 */
const d = 37095705934669439343138083508754565189542113879843219016388785533085940283555n;

export const curve25519: Domain = {
  id: 'curve25519',
  source: 'Curve25519 of RFC 7748, and the equivalent Edwards curve of RFC 8032',
  p,
  equation: {
    a: -1,
    d,
    cofactor: 8,
    montgomery: { A: 486662, baseU: 9 },
  },
  order: 2n ** 252n + 27742317777372353535851937790883648493n,
  base: {
    x: 15112221349535400772501151409588531511454012693041857206046113283949847762202n,
    y: 46316835694926478169428394003475163141307993866256225615783033603165251855960n,
  },
  constants: {
    SQRT_MINUS_ONE: 19681161376707505956807079304988542015446066515923890162744021073123829784752n,
    // The rest are those of ristretto255, in RFC 9496.
    SQRT_AD_MINUS_ONE: 25063068953384623474111414158702152701244531502492656460079210482610430750235n,
    INVSQRT_A_MINUS_D: 54469307008909316920995813868745141605393597292927456921205312896311721017578n,
    ONE_MINUS_D_SQ: ((1n + d) * (p + 1n - d)) % p,
    D_MINUS_ONE_SQ: (d - 1n) ** 2n % p,
  },
};

const ladders = (...names: string[]): string[] => names.map((name) => `group/ladder_${name}.h`);

/** The hot loops use pairs directly, so single elements can afford to call the pairs' products. */
const PAIRED_LADDERS = {
  formulas: [...ladders('pair', 'batch_pair'), 'group/twisted_pair.h'],
  parameters: { LADDER_BATCH: 2, FE2_SHARE_PRODUCTS: 1, INLINE_FORMULAS: 0 },
};

/** Public keys come from the ladder until this table pays, so there is no first table. */
const onlyLargeTable = (layout: string): LargeTable => ({ layout, windowBits: 5, after: 16, firstPasses: 0 });

function fourWay(name: string, quad: string, ladder: string, description: string): WasmBackend {
  const formulas = [...ladders(ladder), 'group/twisted.h'];
  return { name, description, kernels: ['p25519_9x29', quad], features: ['simd128'], formulas };
}

/** Natively, the ladders and the table are all on four lanes. */
function onLanes(names: string[], parameters: Parameters = {}): Partial<Backend> {
  return {
    inversion: WIDE_INVERSION,
    formulas: [...ladders(...names), 'group/twisted_quad.h'],
    largeTable: nativeTable(5),
    parameters: { WINDOW_BITS: 5, BASE_PASSES: 4, ...parameters },
  };
}

export const x25519: Curve = {
  id: 'x25519',
  name: 'X25519',
  domain: curve25519,
  identifiers: { oid: '2b656e', cose: [4] },
  protocols: ['xdh'],
  // A ladder for shared secrets, and a table on the Edwards curve for public keys.
  formulas: [...ladders('serial'), 'group/twisted.h'],
  parameters: { LADDER_BATCH: 1, WINDOW_BITS: 4, BASE_PASSES: 2 },
  stackKiB: 12,
  memoryKiB: 256,
  // `wide` does not beat `hybrid` here.
  defaults: [
    fma('p25519_f6', { ...PAIRED_LADDERS, largeTable: onlyLargeTable('group/large_table_twisted_pair.h') }),
    hybrid('p25519_5x51_hybrid', { largeTable: onlyLargeTable('group/large_table_twisted.h') }),
  ],
  lab: [
    wide('p25519_5x51'),
    scalar('p25519_9x29'),
    fourWay(
      'simd128',
      'p25519_quad_f7',
      'four_doubles',
      'The 4-way ladder of Hisil, Egrice and Yassi, on seven doubles',
    ),
    {
      ...fourWay('simd128-10', 'p25519_quad10', 'quad', 'The 4-way ladder on ten limbs, with schoolbook products'),
      lanes: 'simd128/u64x4.h',
    },
    fma('p25519_f12', {
      ...PAIRED_LADDERS,
      name: 'float12',
      description: "Bernstein's floating-point method on twelve limbs and two lanes, with no fusing",
      features: ['simd128'],
    }),
  ],
  js: js('p25519_doubles', { stackKiB: 16, memoryKiB: 128 }),
  native: {
    parameters: {},
    backends: [
      {
        ...IFMA,
        name: 'ifma',
        description: 'The 4-way ladder on 52-bit multiply-adds, and batches on eight lanes',
        kernels: ['p25519_5x51', 'p25519_quad_ifma', 'p25519_5x8_ifma'],
        ...onLanes(['quad', 'batch_lanes'], { LADDER_BATCH: 8 }),
      },
      {
        ...AVX512,
        name: 'avx512',
        description: 'The 4 x 2 ladder, and batches on eight lanes',
        kernels: ['p25519_5x51', 'p25519_quad_paired', 'p25519_10x8'],
        ...onLanes(['quad', 'batch_lanes'], { LADDER_BATCH: 8 }),
      },
      {
        ...AVX2,
        name: 'avx2',
        description: 'The 4 x 1 ladder on nine limbs, and batches on four lanes',
        kernels: ['p25519_5x51', 'p25519_quad9', 'p25519_10x4'],
        ...onLanes(['quad', 'batch_lanes'], { LADDER_BATCH: 4 }),
      },
      {
        ...AVX2,
        name: 'avx2-10',
        description: 'The 4 x 1 ladder on ten limbs',
        kernels: ['p25519_5x51', 'p25519_quad10'],
        isStudy: true,
        ...onLanes(['quad']),
      },
      {
        ...portable('p25519_5x51'),
        inversion: WIDE_INVERSION,
        largeTable: nativeTable(5, 'group/large_table_twisted.h'),
      },
      portable32('p25519_9x29'),
    ],
  },
};
