import { fma, hybrid, js, wide } from '../backends.ts';
import type { Curve } from '../types.ts';

const p = 2n ** 448n - 2n ** 224n - 1n;

export const x448: Curve = {
  id: 'x448',
  name: 'X448',
  domain: {
    id: 'curve448',
    source: 'Curve448 of RFC 7748, and its 4-isogenous Edwards curve',
    p,
    equation: { a: 1, d: p - 39081n, cofactor: 4, montgomery: { A: 156326, baseU: 5, isIsogenous: true } },
    order: 2n ** 446n - 0x8335dc163bb124b65129c96fde933d8d723a70aadc873d6d54a7bb0dn,
    base: {
      x: 0x4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05en,
      y: 0x693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14n,
    },
  },
  limbs: {
    id: 'p448',
    fma: { count: 10, productLimit: 16 },
    wide: { count: 8, productLimit: 4 },
    hybrid: { count: 9, productLimit: 16, cut: 55 },
    js: { count: 20, productLimit: 12 },
  },
  identifiers: { oid: '2b656f', cose: [5] },
  protocols: ['xdh'],
  formulas: ['group/ladder_serial.h', 'group/edwards.h'],
  parameters: { LADDER_BATCH: 1, ENTRY_IS_AFFINE: 1, WINDOW_BITS: 5, BASE_PASSES: 6 },
  stackKiB: 28,
  memoryKiB: 128,
  defaults: [
    fma('p448_f10', { formulas: ['group/ladder_pair.h', 'group/edwards.h'], parameters: { FE2_SHARE_PRODUCTS: 1 } }),
    wide('p448_wide'),
    hybrid('p448_hybrid'),
  ],
  lab: [],
  js: js('p448_doubles', { stackKiB: 44, memoryKiB: 192 }),
};
