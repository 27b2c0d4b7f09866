/** The back ends of the C library, for each curve in order of preference. */
import { AVX2, AVX512, IFMA, portable, portable32 } from './backends.ts';
import type { Backend, LargeTable, NativeBackend, Parameters, Scheme } from './types.ts';

type NativeRows = Scheme['native'];

/** For every back end that has a 64 x 64 -> 128-bit multiplier. */
const inversion = 'field/invert_wide.h';

/** The first tables leave little to save, so a large one takes many calls to pay. */
const large = (windowBits: number, layout = 'group/large_table_rows.h'): LargeTable => ({
  layout,
  windowBits,
  after: 512,
});

/** Ladders for shared secrets, and a table on the Edwards curve for public keys, both on four lanes. */
function onLanes(ladders: string[], parameters: Parameters = {}): Partial<Backend> {
  return {
    inversion,
    group: [...ladders.map((name) => `group/ladder_${name}.h`), 'group/twisted_quad.h'],
    largeTable: large(5),
    parameters: { WINDOW_BITS: 5, BASE_PASSES: 4, ...parameters },
  };
}

export const nativeX25519: NativeRows = {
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
      ...onLanes(['quad']),
    },
    { ...portable('p25519_5x51'), inversion, largeTable: large(5, 'group/large_table_twisted.h') },
    portable32('p25519_9x29'),
  ],
};

const IFMA_521: NativeBackend = {
  ...IFMA,
  name: 'ifma',
  description: 'Four products at a time, on 52-bit multiply-adds',
  kernels: ['p521_9x58', 'p521_quad_ifma'],
  inversion,
};

/** A curve's x86 back ends, and then those that every curve modulo 2^521 - 1 has. */
function over521(x86: NativeBackend[], largeTable: LargeTable, paper: Partial<Backend>): NativeRows {
  const wide = portable('p521_9x58');
  return {
    // The C library has no batches on these curves, and one job keeps its stack small.
    parameters: { JOBS_MAX: 1 },
    backends: [...x86, { ...wide, inversion, largeTable }, { ...wide, ...paper }, portable32('p521_18x29')],
  };
}

/** `paper` is what sets Granger and Scott's own method apart. */
export function nativeP521(paper: Partial<Backend>): NativeRows {
  const ifma: NativeBackend = {
    ...IFMA_521,
    group: ['group/weierstrass_quad.h'],
    largeTable: large(5),
  };
  const avx2: NativeBackend = {
    ...AVX2,
    name: 'avx2',
    description: 'Two products at a time, each on two lanes',
    kernels: ['p521_9x58', 'p521_duo'],
    flags: ['WIDE', 'VECTOR'],
    inversion,
    group: ['group/jacobian_duo.h'],
    largeTable: large(6),
    // Each entry passes out of the lanes and back, so a first table of 27 rows would slow the first call.
    parameters: { BASE_PASSES: 8 },
  };
  return over521([ifma, avx2], large(6), paper);
}

export function nativeE521(paper: Partial<Backend>): NativeRows {
  const ifma: NativeBackend = { ...IFMA_521, group: ['group/edwards_quad.h'], parameters: { ENTRY_IS_AFFINE: 0 } };
  const avx2: NativeBackend = {
    name: 'avx2',
    description: 'The portable code, compiled to multiply with BMI2 and to scan its tables with AVX2',
    kernels: ['p521_9x58'],
    needs: 'X86',
    cpu: 'AVX2',
    flags: ['WIDE', 'AVX2'],
    inversion,
    largeTable: large(5),
  };
  return over521([ifma, avx2], large(5), paper);
}
