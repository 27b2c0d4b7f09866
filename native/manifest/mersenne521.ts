/** What the back ends of the two curves modulo 2^521 - 1 share. */
import { IFMA, WIDE_INVERSION } from './backends.ts';
import type { NativeBackend } from './types.ts';

export const AS_IN_PAPER = {
  name: 'paper',
  description: "Granger and Scott's own products, point formulas, projective table and inversion chain",
  inversion: 'study/invert_p521_chain.h',
};

export const IFMA_521: NativeBackend = {
  ...IFMA,
  name: 'ifma',
  description: 'Four products at a time, on 52-bit multiply-adds',
  kernels: ['p521_9x58', 'p521_quad_ifma'],
  inversion: WIDE_INVERSION,
};

/** The C library has no batches on these curves, and one job keeps its stack small. */
export const NATIVE_PARAMETERS = { JOBS_MAX: 1 };
