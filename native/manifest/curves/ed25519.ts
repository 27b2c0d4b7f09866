import { fma, hybrid, js } from '../backends.ts';
import type { Curve, LargeTable } from '../types.ts';
import { curve25519 } from './x25519.ts';

const largeTable = (layout: string): LargeTable => ({ layout, windowBits: 5, after: 128 });

export const ed25519: Curve = {
  id: 'ed25519',
  name: 'Ed25519',
  domain: curve25519,
  identifiers: { oid: '2b6570', ssh: 'ssh-ed25519', cose: [6, -8] },
  protocols: ['eddsa', 'eddsaPh'],
  formulas: ['group/twisted.h'],
  // The table has 32 rows of 8 entries, which cost under two exchanges to build.
  parameters: { HASH_BITS: 512, WINDOW_BITS: 4, BASE_PASSES: 2 },
  stackKiB: 12,
  memoryKiB: 1600,
  group: {
    name: 'ristretto255',
    exported: 'ristretto255',
    protocol: 'ristretto255',
    stackKiB: 12,
    memoryKiB: 1152,
  },
  defaults: [
    fma('p25519_f6', {
      formulas: ['group/twisted_pair.h'],
      parameters: { FE2_SHARE_PRODUCTS: 1, INLINE_FORMULAS: 1 },
      largeTable: largeTable('group/large_table_twisted_pair.h'),
    }),
    hybrid('p25519_5x51_hybrid', { largeTable: largeTable('group/large_table_twisted.h') }),
  ],
  lab: [],
  js: js('p25519_doubles', { stackKiB: 20, memoryKiB: 2560 }),
};
