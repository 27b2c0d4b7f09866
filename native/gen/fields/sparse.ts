/** The representations of each prime that is a few powers of two, from the limbs that its curve describes. */
import { bitsOf } from '../../manifest/domains.ts';
import { curves, type Domain, type Limbs, type SparseLimbs } from '../../manifest/index.ts';
import { Dyadic } from '../core/dyadic.ts';
import { floatField, type Header, integerField } from '../kernels/headers.ts';
import { HYBRID_FACTOR_LIMIT } from '../kernels/hybrid.ts';
import { Radix, signedPowers } from '../kernels/radix.ts';
import { sparseExactProduct, sparseHybridProduct, sparseSplitProduct, sparseWideProduct } from '../kernels/sparse.ts';

/** Such as 2^448 - 2^224 - 1. */
function spelled(p: bigint): string {
  const terms = signedPowers(Dyadic.of(p)).map(
    ({ mantissa, exponent }) => `${mantissa < 0 ? '-' : '+'} ${exponent === 0 ? 1 : `2^${exponent}`}`,
  );
  return terms.reverse().join(' ').slice('+ '.length);
}

function radixOf(domain: Domain, { count, width, isMontgomery }: Limbs): Radix {
  const bits = bitsOf(domain);
  const prime = { bits, c: 2n ** BigInt(bits) - domain.p };
  const radix = width ? Radix.uniform(prime, width, count * width) : Radix.fractional(prime, count);
  return isMontgomery ? radix.inMontgomeryForm() : radix;
}

function representations(domain: Domain, { id, fma, wide, hybrid, js }: SparseLimbs): Header[] {
  const montgomery = 'd' in domain.equation ? domain.equation.montgomery : undefined;
  const shared = (suffix: string, limbs: Limbs, method: string) => ({
    name: `${id}_${suffix}`,
    title: `${spelled(domain.p)} in ${limbs.count} ${method}.`,
    radix: radixOf(domain, limbs),
    productLimit: limbs.productLimit,
    smallFactor: montgomery && (montgomery.A - 2) / 4,
  });
  return [
    floatField({
      ...shared(`f${fma.count}`, fma, 'doubles on two lanes, each product split by a fused multiply-add'),
      lanes: 2,
      fused: true,
      product: sparseSplitProduct(radixOf(domain, fma), fma.headroom),
    }),
    integerField({
      ...shared('wide', wide, 'integers, on 64 x 64 -> 128-bit products'),
      factorLimit: wide.factorLimit,
      columns: sparseWideProduct(radixOf(domain, wide)),
    }),
    integerField({
      ...shared('hybrid', hybrid, 'integers, with the high part of each column from doubles'),
      factorLimit: HYBRID_FACTOR_LIMIT,
      balanced: () => true,
      columns: sparseHybridProduct(radixOf(domain, hybrid), hybrid.cut),
    }),
    floatField({
      ...shared('doubles', js, 'doubles, with every product exact'),
      lanes: 1,
      fused: false,
      product: sparseExactProduct(radixOf(domain, js)),
    }),
  ];
}

export const headers: Header[] = curves.flatMap(({ domain, limbs }) => (limbs ? representations(domain, limbs) : []));
