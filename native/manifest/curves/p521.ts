import { AVX2, fma, hybrid, js, nativeTable, portable, portable32, scalar, WIDE_INVERSION, wide } from '../backends.ts';
import { AS_IN_PAPER, IFMA_521, NATIVE_PARAMETERS } from '../mersenne521.ts';
import type { Backend, Curve, LargeTable } from '../types.ts';

const largeTable: LargeTable = { layout: 'group/large_table_rows.h', windowBits: 6, after: 256, firstPasses: 8 };

/** These formulas bring their own doubling. */
const instead = (header: string): Partial<Backend> => ({ formulas: [header], doubling: undefined });

const paper = { ...AS_IN_PAPER, ...instead('study/jacobian_general.h') };

export const p521: Curve = {
  id: 'p521',
  name: 'P-521',
  domain: {
    id: 'p521',
    source: 'P-521 of NIST SP 800-186',
    p: 2n ** 521n - 1n,
    equation: {
      a: -3,
      b: 0x51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00n,
      map: { z: -4 },
    },
    order:
      0x1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409n,
    base: {
      x: 0xc6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66n,
      y: 0x11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650n,
    },
  },
  identifiers: { oid: '2b81040023', ssh: 'ecdsa-sha2-nistp521', cose: [3, -36] },
  protocols: ['ecdh', 'ecdsa'],
  formulas: ['group/jacobian_law.h'],
  doubling: 'group/jacobian_double.h',
  // The passes divide the index of the top digit, so that it comes last.
  parameters: { HASH_BITS: 512, WINDOW_BITS: 5, BASE_PASSES: 4 },
  stackKiB: 40,
  memoryKiB: 896,
  group: { name: 'P-521', exported: 'p521', protocol: 'sec1_group', stackKiB: 40, memoryKiB: 2048 },
  defaults: [
    fma('p521_f11', { largeTable, doubleBoth: 'group/jacobian_double_both.h' }),
    wide('p521_9x58'),
    hybrid('p521_10x52_hybrid', { largeTable }),
  ],
  lab: [{ ...scalar('p521_18x29'), ...paper, protocols: ['ecdh'] }],
  js: js('p521_doubles', { stackKiB: 40, memoryKiB: 448 }),
  native: {
    parameters: NATIVE_PARAMETERS,
    backends: [
      { ...IFMA_521, ...instead('group/weierstrass_quad.h'), largeTable: nativeTable(5) },
      {
        ...AVX2,
        name: 'avx2',
        description: 'Two products at a time, each on two lanes',
        kernels: ['p521_9x58', 'p521_duo'],
        flags: ['WIDE', 'VECTOR'],
        inversion: WIDE_INVERSION,
        ...instead('group/jacobian_duo.h'),
        largeTable: nativeTable(6),
        // Each entry passes out of the lanes and back, so a first table of 27 rows would slow the first call.
        parameters: { BASE_PASSES: 8 },
      },
      { ...portable('p521_9x58'), inversion: WIDE_INVERSION, largeTable: nativeTable(6) },
      { ...portable('p521_9x58'), ...paper, isStudy: true },
      portable32('p521_18x29'),
    ],
  },
};
