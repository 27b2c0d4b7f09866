import { fma, hybrid, js, nativeTable, portable, portable32, scalar, WIDE_INVERSION, wide } from '../backends.ts';
import { AS_IN_PAPER, IFMA_521, NATIVE_PARAMETERS } from '../mersenne521.ts';
import type { Curve, LargeTable } from '../types.ts';

const p = 2n ** 521n - 1n;
const largeTable: LargeTable = { layout: 'group/large_table_rows.h', windowBits: 5, after: 256 };
const paper = { ...AS_IN_PAPER, parameters: { ENTRY_IS_AFFINE: 0, WINDOW_BITS: 4, BASE_PASSES: 9 } };

export const e521: Curve = {
  id: 'e521',
  name: 'E-521',
  domain: {
    id: 'e521',
    source: 'E-521, as Granger and Scott give it',
    p,
    equation: { a: 1, d: p - 376014n, cofactor: 4 },
    order: 2n ** 519n - 337554763258501705789107630418782636071904961214051226618635150085779108655765n,
    base: {
      x: 0x752cb45c48648b189df90cb2296b2878a3bfd9f42fc6c818ec8bf3c9c0c6203913f6ecc5ccc72434b1ae949d568fc99c6059d0fb13364838aa302a940a2f19ba6cn,
      y: 12n,
    },
  },
  identifiers: {},
  protocols: ['edwardsEcdh'],
  formulas: ['group/edwards.h'],
  // Entries have three coordinates, so 15 rows take about the memory of P-521's 27.
  parameters: { ENTRY_IS_AFFINE: 1, WINDOW_BITS: 5, BASE_PASSES: 7 },
  stackKiB: 44,
  memoryKiB: 640,
  defaults: [
    fma('p521_f11', { largeTable, doubleBoth: 'group/edwards_both.h' }),
    wide('p521_9x58'),
    hybrid('p521_10x52_hybrid', { largeTable }),
  ],
  lab: [{ ...scalar('p521_18x29'), ...paper }],
  js: js('p521_doubles', { stackKiB: 48, memoryKiB: 256 }),
  native: {
    parameters: NATIVE_PARAMETERS,
    backends: [
      { ...IFMA_521, formulas: ['group/edwards_quad.h'], parameters: { ENTRY_IS_AFFINE: 0 } },
      { ...portable('p521_9x58'), inversion: WIDE_INVERSION, largeTable: nativeTable(5) },
      { ...portable('p521_9x58'), ...paper, isStudy: true },
      portable32('p521_18x29'),
    ],
  },
};
