/** The generated headers of the fields whose primes arrive at run time. Each routine is checked as it is printed. */
import { checkFamily } from './family.ts';
import { fusedColumns, fusedRows } from './fused.ts';
import { checkGrp, GRP_MAX_LIMBS, GRP_PLANS, grpCarry, grpProducts } from './grp.ts';
import * as montgomery from './montgomery.ts';
import { printRoutine, type Routine } from './routine.ts';
import { hybridRows } from './unfused.ts';

export interface RuntimeHeader {
  /** Of its file in generated/kernels. */
  name: string;
  title: string;
  /** The file in this folder that has its routines. */
  source: string;
  sections(): string[];
}

/** A routine of `primeField`, and the numbers of limbs that it serves. */
export type Served = readonly [routine: Routine, sizes: readonly number[]];

const { SIZES } = montgomery;

/** Straight-line code is the faster, and is spent where the download allows: up to 262 bits, and up to 397. */
export const montgomeryRoutines: Readonly<Record<'limbs' | 'fma' | 'hybrid', readonly Served[]>> = {
  limbs: [[montgomery.carry, SIZES]],
  fma: [
    [fusedRows, SIZES],
    [fusedColumns(2, 'mul'), [2]],
    [fusedColumns(6, 'mul'), [6]],
    [fusedColumns(6, 'sqr'), [6]],
    [fusedColumns(9, 'mul'), [9]],
  ],
  hybrid: [[hybridRows, SIZES]],
};

function checkAndPrint([routine, sizes]: Served): string {
  const families = sizes.map((n) => montgomery.familyOf(routine, n));
  families.forEach(checkFamily);
  const [[magnitude]] = families[0].magnitudes;
  return printRoutine(routine, `Checked for every prime at magnitude ${magnitude}, on ${sizes.join(', ')} limbs.`);
}

const includes = (...paths: string[]): string => paths.map((path) => `#include "${path}"`).join('\n');

const LIMBS = 'generated/kernels/montgomery_limbs.gen.h';

export const runtimeHeaders: readonly RuntimeHeader[] = [
  {
    name: 'montgomery_limbs',
    title: 'Any odd prime in doubles of 45 bits: the sizes, and the carry.',
    source: 'montgomery.ts',
    sections: () => [
      includes('base/arith.h', 'base/shapes.h'),
      Object.entries({
        LIMB_BITS: montgomery.LIMB_BITS,
        HEADROOM_BITS: montgomery.HEADROOM_BITS,
        SPARE_BITS: montgomery.SPARE_BITS,
        FACTOR_LIMIT: montgomery.FACTOR_LIMIT,
        MAGNITUDE_LIMIT: montgomery.MAGNITUDE_LIMIT,
        MAX_LIMBS: Math.max(...SIZES),
        SIZES: `{${SIZES.join(', ')}}`,
      })
        .map(([name, value]) => `#define MONTGOMERY_${name} ${value}`)
        .join('\n'),
      ...montgomeryRoutines.limbs.map(checkAndPrint),
    ],
  },
  {
    name: 'montgomery_fma',
    title: 'Montgomery products on two lanes, each product of limbs split by a fused multiply-add.',
    source: 'fused.ts',
    sections: () => [
      includes(LIMBS, 'simd128/f64x2.h'),
      '#define MONTGOMERY_LANES 2',
      ...montgomeryRoutines.fma.map(checkAndPrint),
    ],
  },
  {
    name: 'montgomery_hybrid',
    title: 'Montgomery products by integers and doubles together.',
    source: 'unfused.ts',
    sections: () => [includes(LIMBS), '#define MONTGOMERY_LANES 1', ...montgomeryRoutines.hybrid.map(checkAndPrint)],
  },
  {
    name: 'grp',
    title: 'Generalised repunit primes, on a multiplier whose products fit 64 bits.',
    source: 'grp.ts',
    sections() {
      GRP_PLANS.forEach(checkGrp);
      const checked = 'Checked for the primes that gen/runtime/grp.ts lists.';
      return [
        includes('base/arith.h', 'base/shapes.h'),
        `#define GRP_MAX_LIMBS ${GRP_MAX_LIMBS}`,
        ...[...grpProducts, grpCarry].map((routine) => printRoutine(routine, checked)),
      ];
    },
  },
];
