import { fma, hybrid, js } from '../backends.ts';
import type { Curve } from '../types.ts';

export const p384: Curve = {
  id: 'p384',
  name: 'P-384',
  domain: {
    id: 'p384',
    source: 'P-384 of NIST SP 800-186',
    p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
    equation: {
      a: -3,
      b: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
      map: { z: -12 },
    },
    order: 0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
    base: {
      x: 0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
      y: 0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
    },
  },
  limbs: {
    id: 'p384',
    // At 48 bits a folded column lands in only two others. That saves far more than the carries of a low limit cost.
    fma: { count: 8, productLimit: 6, headroom: 1 },
    hybrid: { count: 8, productLimit: 16, cut: 51 },
    js: { count: 18, productLimit: 16 },
  },
  identifiers: { oid: '2b81040022', ssh: 'ecdsa-sha2-nistp384', cose: [2, -35] },
  protocols: ['ecdh', 'ecdsa'],
  formulas: ['group/jacobian_law.h'],
  doubling: 'group/jacobian_double.h',
  // The passes divide the index of the top digit, so that it comes last.
  parameters: { HASH_BITS: 384, WINDOW_BITS: 5, BASE_PASSES: 4 },
  stackKiB: 20,
  memoryKiB: 192,
  group: { name: 'P-384', exported: 'p384', protocol: 'sec1_group', stackKiB: 20, memoryKiB: 1024 },
  defaults: [fma('p384_f8'), hybrid('p384_hybrid')],
  lab: [],
  js: js('p384_doubles', { stackKiB: 36, memoryKiB: 320 }),
};
