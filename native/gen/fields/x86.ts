/** The representations that only the x86 vector units use. */
import type { Value } from '../core/ir.ts';
import { type Target, U64X4, U64X8 } from '../core/print.ts';
import { carryInOrder, carryParallel } from '../kernels/carry.ts';
import { halvesCarry, halvesProduct } from '../kernels/halves.ts';
import type { Header } from '../kernels/headers.ts';
import { ifmaCyclic, ifmaFolded, ifmaSmall } from '../kernels/ifma.ts';
import { pairedCarry, pairedColumns } from '../kernels/paired.ts';
import { schoolbook, unsigned32 } from '../kernels/products.ts';
import { Radix } from '../kernels/radix.ts';
import { duoField, lanesField, uncarriedLayout, uncarriedQuadField } from '../kernels/vector-headers.ts';

const p25519 = { bits: 255, c: 19 };
/** (A - 2) / 4 for Curve25519. */
const smallFactor = 121665;

const five = Radix.fractional(p25519, 5);
const ten = Radix.fractional(p25519, 10);
const eleven = Radix.fractional({ bits: 521, c: 1 }, 11);
/** Modulo 2p = t^18 - 2. */
const eighteen = Radix.uniform({ bits: 521, c: 1 }, 29, 522);

/** Ten limbs take sums and differences without a carry, which here outweighs the fewer products of nine. */
function tenLimbLanes(lanes: number, target: Target): Header {
  const excess = 2 ** 14;
  return lanesField({
    name: `p25519_10x${lanes}`,
    title: `2^255 - 19 in 10 unsigned limbs, with one element in each of ${lanes} lanes.`,
    radix: ten,
    target,
    lanes,
    factor: {
      ...ten.unsigned(excess),
      bounds: ten.unsigned(excess).bounds.map((bound) => bound.add(bound).add(bound)),
    },
    term: ten.unsigned(excess),
    bias: 2,
    product: (x, y) => carryInOrder(ten, schoolbook(ten, x, y, unsigned32), [0, 5, 1, 6, 2, 7, 3, 8, 4, 9, 5, 0]),
    finish: (limbs) => limbs,
    smallFactor,
    multiplyAdd: (x, small, addend) =>
      carryParallel(
        ten,
        x.map((limb, i) => limb.mul32(small).add(addend[i]).named(`col${i}`)),
      ),
  });
}

const carryFive = (limbs: Value[]): Value[] => carryParallel(five, limbs);

export const headers: Header[] = [
  tenLimbLanes(4, U64X4),
  tenLimbLanes(8, U64X8),
  uncarriedQuadField({
    name: 'p25519_quad_paired',
    title: '2^255 - 19 in 10 unsigned limbs on 4 x 2 lanes.',
    radix: ten,
    target: U64X8,
    paired: true,
    excess: 2 ** 18,
    headroom: 9,
    factorLimit: 1,
    looseLimit: 7,
    product: (x, y) => pairedCarry(ten, pairedColumns(ten, x, y)),
    carry: (values) => pairedCarry(ten, values),
  }),
  uncarriedQuadField({
    name: 'p25519_quad_ifma',
    title: '2^255 - 19 in 5 limbs of 51 bits on four lanes, with 52-bit multiply-adds.',
    radix: five,
    target: U64X4,
    excess: 2 ** 17,
    headroom: 9,
    factorLimit: 1,
    looseLimit: 7,
    product: (x, y) => ifmaFolded(five, x, y),
    carry: carryFive,
  }),
  lanesField({
    name: 'p25519_5x8_ifma',
    title: '2^255 - 19 in 5 limbs of 51 bits, with one element in each of 8 lanes and 52-bit multiply-adds.',
    radix: five,
    target: U64X8,
    lanes: 8,
    factor: five.unsigned(2 ** 17),
    term: uncarriedLayout(five, 2 ** 9),
    bias: 2 ** 10,
    product: (x, y) => ifmaFolded(five, x, y),
    finish: carryFive,
    smallFactor,
    multiplyAdd: (x, small, addend) => carryFive(ifmaSmall(five, x, small, addend)),
  }),
  uncarriedQuadField({
    name: 'p521_quad_ifma',
    title: '2^521 - 1 in 11 limbs of 47.4 bits on four lanes, with 52-bit multiply-adds.',
    radix: eleven,
    target: U64X4,
    excess: 2 ** 17,
    headroom: 10,
    factorLimit: 2,
    looseLimit: 24,
    signed: true,
    product: (x, y) => ifmaCyclic(eleven, x, y),
    carry: (limbs) => carryParallel(eleven, limbs),
  }),
  duoField({
    name: 'p521_duo',
    title: '2^521 - 1 in 18 unsigned limbs of 29 bits on 2 x 2 lanes.',
    radix: eighteen,
    target: U64X4,
    excess: 2 ** 13,
    // A column holds up to 35 products, so its carry has under 6 bits more than a limb.
    headroom: 6,
    looseLimit: 16,
    product: (x, y) => halvesProduct(eighteen, x, y),
    carry: (values) => halvesCarry(eighteen, values),
  }),
];
