/** The representations behind curvelane/js. A JavaScript number is a double, with no lanes and no fused multiply-add. */
import { exactProduct } from '../kernels/floating.ts';
import { floatField, type Header } from '../kernels/headers.ts';
import { Radix } from '../kernels/radix.ts';

const radix25519 = Radix.fractional({ bits: 255, c: 19 }, 12);
const radix521 = Radix.fractional({ bits: 521, c: 1 }, 22);
const plainDoubles = { lanes: 1, fused: false } as const;

export const headers: Header[] = [
  floatField({
    ...plainDoubles,
    name: 'p25519_doubles',
    title: '2^255 - 19 in 12 doubles, with every product exact.',
    radix: radix25519,
    productLimit: 16,
    smallFactor: 121665,
    product: (x, y) => exactProduct(radix25519, x, y),
  }),
  floatField({
    ...plainDoubles,
    name: 'p521_doubles',
    title: '2^521 - 1 in 22 doubles, with every product exact.',
    radix: radix521,
    // 24 limbs would take 16 and need fewer carries, but in V8 they are 13% slower.
    productLimit: 4,
    product: (x, y) => exactProduct(radix521, x, y),
  }),
];
