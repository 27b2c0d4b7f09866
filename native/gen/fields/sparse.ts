/** The representations of the generalised Mersenne primes: those of P-256, P-384 and Curve448. */
import { floatField, type Header, integerField } from '../kernels/headers.ts';
import { HYBRID_FACTOR_LIMIT } from '../kernels/hybrid.ts';
import { Radix } from '../kernels/radix.ts';
import { sparseExactProduct, sparseHybridProduct, sparseSplitProduct } from '../kernels/sparse.ts';

interface Limbs {
  radix: Radix;
  productLimit: number;
}

/** A prime, and its limbs for each of the three back ends that every scheme has. */
interface Description {
  name: string;
  prime: string;
  smallFactor?: number;
  fma: Limbs & { headroom?: number };
  hybrid: Limbs & { cut: number };
  js: Limbs;
}

function representations({ name, prime, smallFactor, fma, hybrid, js }: Description): Header[] {
  const shared = (suffix: string, { radix, productLimit }: Limbs, method: string) => ({
    name: `${name}_${suffix}`,
    title: `${prime} in ${radix.limbs} ${method}.`,
    radix,
    productLimit,
    smallFactor,
  });
  return [
    floatField({
      ...shared(`f${fma.radix.limbs}`, fma, 'doubles on two lanes, each product split by a fused multiply-add'),
      lanes: 2,
      fused: true,
      product: sparseSplitProduct(fma.radix, fma.headroom),
    }),
    integerField({
      ...shared('hybrid', hybrid, 'integers, with the high part of each column from doubles'),
      factorLimit: HYBRID_FACTOR_LIMIT,
      balanced: () => true,
      columns: sparseHybridProduct(hybrid.radix, hybrid.cut),
    }),
    floatField({
      ...shared('doubles', js, 'doubles, with every product exact'),
      lanes: 1,
      fused: false,
      product: sparseExactProduct(js.radix),
    }),
  ];
}

const p256 = { bits: 256, c: 2n ** 224n - 2n ** 192n - 2n ** 96n + 1n };
const p384 = { bits: 384, c: 2n ** 128n + 2n ** 96n - 2n ** 32n + 1n };
const p448 = { bits: 448, c: 2n ** 224n + 1n };

const descriptions: Description[] = [
  {
    name: 'p256',
    prime: '2^256 - 2^224 + 2^192 + 2^96 - 1',
    fma: { radix: Radix.uniform(p256, 44, 264).inMontgomeryForm(), productLimit: 64 },
    hybrid: { radix: Radix.uniform(p256, 52, 260).inMontgomeryForm(), productLimit: 16, cut: 58 },
    js: { radix: Radix.uniform(p256, 22, 264).inMontgomeryForm(), productLimit: 64 },
  },
  {
    name: 'p384',
    prime: '2^384 - 2^128 - 2^96 + 2^32 - 1',
    // At 48 bits a folded column lands in only two others. That saves far more than the carries of a low limit cost.
    fma: { radix: Radix.fractional(p384, 8), productLimit: 6, headroom: 1 },
    hybrid: { radix: Radix.fractional(p384, 8), productLimit: 16, cut: 51 },
    js: { radix: Radix.fractional(p384, 18), productLimit: 16 },
  },
  {
    name: 'p448',
    prime: '2^448 - 2^224 - 1',
    // (A - 2) / 4 for Curve448.
    smallFactor: 39081,
    fma: { radix: Radix.fractional(p448, 10), productLimit: 16 },
    hybrid: { radix: Radix.fractional(p448, 9), productLimit: 16, cut: 55 },
    js: { radix: Radix.fractional(p448, 20), productLimit: 12 },
  },
];

export const headers: Header[] = descriptions.flatMap(representations);
