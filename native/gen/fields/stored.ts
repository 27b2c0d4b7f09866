/**
 * The rest of the kernels behind `curvelane/field`. Its elements outlive a change of back end, so the kernels for
 * engines that do not fuse multiply-adds work on the same doubles as those for engines that do.
 */
import { Dyadic } from '../core/dyadic.ts';
import type { Value } from '../core/ir.ts';
import { carryRound } from '../kernels/carry.ts';
import { doubleOf, integerOf } from '../kernels/floating.ts';
import { floatField, type Header } from '../kernels/headers.ts';
import { type HybridFactor, hybridColumns } from '../kernels/hybrid.ts';
import { Radix } from '../kernels/radix.ts';
import { AT_THE_LIMB, splitProduct } from '../kernels/split.ts';

/** These limbs are short, so any cut from a limb's width to about 60 bits would do. */
const CUT = 56;

function hybridOnDoubles(name: string, radix: Radix): Header {
  const { prime, limbs, offsets } = radix;
  const factor = (doubles: Value[]): HybridFactor => ({
    exact: doubles.map((limb, i) => integerOf(limb, offsets[i]).named(`${limb.label}_integer`)),
    rough: doubles.map((limb, i) => limb.mul(Dyadic.power(-offsets[i])).named(`${limb.label}_float`)),
  });
  return floatField({
    name: `${name}_f${limbs}_hybrid`,
    title: `2^${prime.bits} - ${prime.c} held in ${limbs} doubles, and multiplied by integers and doubles together.`,
    radix,
    lanes: 1,
    fused: false,
    productLimit: 4,
    product(x, y) {
      const first = factor(x);
      const columns = hybridColumns(radix, first, x === y ? first : factor(y), CUT);
      return carryRound(radix, columns, () => true).map((limb, i) => doubleOf(limb, offsets[i]));
    },
  });
}

const six221 = Radix.fractional({ bits: 221, c: 3 }, 6);

export const headers: Header[] = [
  floatField({
    name: 'p221_f6',
    title: '2^221 - 3 in 6 doubles on two lanes, each product split by a fused multiply-add.',
    radix: six221,
    lanes: 2,
    fused: true,
    productLimit: 4,
    product: splitProduct(six221, AT_THE_LIMB),
  }),
  hybridOnDoubles('p221', six221),
  hybridOnDoubles('p25519', Radix.fractional({ bits: 255, c: 19 }, 6)),
  hybridOnDoubles('p521', Radix.fractional({ bits: 521, c: 1 }, 12)),
];
