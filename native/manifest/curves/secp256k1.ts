import { fma, hybrid, js } from '../backends.ts';
import type { Curve, LargeTable } from '../types.ts';

const largeTable: LargeTable = { layout: 'group/large_table_rows.h', windowBits: 6, after: 128 };

export const secp256k1: Curve = {
  id: 'secp256k1',
  name: 'secp256k1',
  domain: {
    id: 'secp256k1',
    source: 'secp256k1 of SEC 2',
    p: 2n ** 256n - 2n ** 32n - 977n,
    equation: {
      a: 0,
      b: 7n,
      endomorphism: {
        beta: 0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501een,
        lambda: 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n,
      },
      map: {
        z: -11,
        isogenous: {
          a: 0x3f8731abdd661adca08a5558f0f5d272e953d363cb6f0e5d405447c01a444533n,
          b: 1771n,
          x0: 0x89291c84de3e11f1041da6957255eed5fc964a4df050df221d6ad4ce6ab9c5a5n,
        },
      },
    },
    order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
    base: {
      x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
      y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
    },
  },
  limbs: {
    id: 'secp256k1',
    fma: { count: 6, productLimit: 16 },
    hybrid: { count: 5, productLimit: 16, cut: 58 },
    js: { count: 12, productLimit: 16 },
  },
  identifiers: { oid: '2b8104000a', cose: [8, -47] },
  protocols: ['ecdh', 'ecdsa', 'bip340'],
  subpath: 'secp256k1',
  lowS: true,
  formulas: ['group/jacobian_law.h'],
  doubling: 'group/jacobian_double_zero.h',
  // The passes divide the index of the top digit, so that it comes last.
  parameters: { HASH_BITS: 256, WINDOW_BITS: 5, BASE_PASSES: 3 },
  stackKiB: 16,
  memoryKiB: 448,
  group: { name: 'secp256k1', exported: 'secp256k1', protocol: 'sec1_group', stackKiB: 16, memoryKiB: 896 },
  defaults: [fma('secp256k1_f6', { largeTable }), hybrid('secp256k1_hybrid', { largeTable })],
  lab: [],
  js: js('secp256k1_doubles', { stackKiB: 28, memoryKiB: 576 }),
};
