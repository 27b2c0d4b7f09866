import { fma, hybrid, js } from '../backends.ts';
import type { Curve } from '../types.ts';

export const p256: Curve = {
  id: 'p256',
  name: 'P-256',
  domain: {
    id: 'p256',
    source: 'P-256 of NIST SP 800-186',
    p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    equation: { a: -3, b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn, map: { z: -10 } },
    order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
    base: {
      x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
      y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
    },
  },
  limbs: {
    id: 'p256',
    fma: { count: 6, montgomeryWidth: 44, productLimit: 64 },
    hybrid: { count: 5, montgomeryWidth: 52, productLimit: 16, cut: 58 },
    js: { count: 12, montgomeryWidth: 22, productLimit: 64 },
  },
  identifiers: { oid: '2a8648ce3d030107', ssh: 'ecdsa-sha2-nistp256', cose: [1, -7] },
  protocols: ['ecdh', 'ecdsa'],
  formulas: ['group/jacobian_law.h'],
  doubling: 'group/jacobian_double.h',
  // The passes divide the index of the top digit, so that it comes last.
  parameters: { HASH_BITS: 256, WINDOW_BITS: 5, BASE_PASSES: 3 },
  stackKiB: 16,
  memoryKiB: 128,
  group: { name: 'P-256', exported: 'p256', protocol: 'sec1_group', stackKiB: 16, memoryKiB: 768 },
  defaults: [fma('p256_f6', { doubling: 'group/jacobian_double_pair.h' }), hybrid('p256_hybrid')],
  lab: [],
  js: js('p256_doubles', { stackKiB: 28, memoryKiB: 256 }),
};
