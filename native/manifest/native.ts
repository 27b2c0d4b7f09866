/** The back ends of the C library, for each curve in order of preference. */
import { AVX2, AVX512, IFMA, portable, portable32 } from './backends.ts';
import type { Backend, NativeBackend, Scheme } from './types.ts';

type NativeRows = Scheme['native'];

/** Ladders for shared secrets, and a table on the Edwards curve for public keys. */
const ladders = (...names: string[]): string[] => [
  ...names.map((name) => `group/ladder_${name}.h`),
  'group/twisted.h',
  'group/montgomery_base.h',
];

export const nativeX25519: NativeRows = {
  parameters: {},
  backends: [
    {
      ...IFMA,
      name: 'ifma',
      description: 'The 4-way ladder on 52-bit multiply-adds, and batches on eight lanes',
      kernels: ['p25519_5x51', 'p25519_quad_ifma', 'p25519_5x8_ifma'],
      group: ladders('quad', 'batch_lanes'),
      parameters: { LADDER_BATCH: 8 },
    },
    {
      ...AVX512,
      name: 'avx512',
      description: 'The 4 x 2 ladder, and batches on eight lanes',
      kernels: ['p25519_5x51', 'p25519_quad_paired', 'p25519_10x8'],
      group: ladders('quad', 'batch_lanes'),
      parameters: { LADDER_BATCH: 8 },
    },
    {
      ...AVX2,
      name: 'avx2',
      description: 'The 4 x 1 ladder on nine limbs, and batches on four lanes',
      kernels: ['p25519_5x51', 'p25519_quad9', 'p25519_10x4'],
      group: ladders('quad', 'batch_lanes'),
      parameters: { LADDER_BATCH: 4 },
    },
    {
      ...AVX2,
      name: 'avx2-10',
      description: 'The 4 x 1 ladder on ten limbs',
      kernels: ['p25519_5x51', 'p25519_quad10'],
      group: ladders('quad'),
    },
    portable('p25519_5x51'),
    portable32('p25519_9x29'),
  ],
};

function over521(paper: Partial<Backend>, onFourLanes: Partial<Backend>): NativeRows {
  const ifma: NativeBackend = {
    ...IFMA,
    name: 'ifma',
    description: 'Four products at a time, on 52-bit multiply-adds',
    kernels: ['p521_9x58', 'p521_quad_ifma'],
    ...onFourLanes,
  };
  const avx2: NativeBackend = {
    name: 'avx2',
    description: 'The portable code, compiled to multiply with BMI2 and to scan its tables with AVX2',
    kernels: ['p521_9x58'],
    needs: 'X86',
    cpu: 'AVX2',
    flags: ['WIDE', 'AVX2'],
  };
  return {
    // The C library has no batches on these curves, and one job keeps its stack small.
    parameters: { JOBS_MAX: 1 },
    backends: [ifma, avx2, portable('p521_9x58'), { ...portable('p521_9x58'), ...paper }, portable32('p521_18x29')],
  };
}

/** Each takes what sets Granger and Scott's own method apart. */
export const nativeP521 = (paper: Partial<Backend>): NativeRows =>
  over521(paper, { group: ['group/weierstrass_quad.h'] });
export const nativeE521 = (paper: Partial<Backend>): NativeRows =>
  over521(paper, { group: ['group/edwards_quad.h'], parameters: { ENTRY_IS_AFFINE: 0 } });
