/** Scalars of secp256k1 that strain the split into k1 + k2 lambda. */
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { LAMBDA } from './curves.ts';

const { Fn } = secp256k1.Point;

/** The short basis of the pairs with a + b lambda = 0, as the literature prints it. */
const A1 = 0x3086d221a7d46bcde86c90e49284eb15n;
const B1 = -0xe4437ed6010e88286f547fa90abfe4c3n;
const [A2, B2] = [0x114ca50f7a8e2f3f657c1108d9d44cfd8n, A1];

const NEAR = [-1n, 0n, 1n];
const SIGNS = [-1n, 1n];

const HALVES = [
  // One half is zero, or the two points are equal or opposite but for the map.
  ...[0n, 1n, -1n, 16n, -17n].flatMap((k1) => [0n, 1n, -1n, 16n].map((k2) => [k1, k2])),
  // The corners and the edges of the cell in which the halves lie, where the rounding goes either way.
  ...NEAR.flatMap((i) => NEAR.map((j) => [(i * A1 + j * A2) / 2n, (i * B1 + j * B2) / 2n])).flatMap(([k1, k2]) =>
    NEAR.map((step) => [k1 + step, k2]),
  ),
  ...SIGNS.flatMap((sign) =>
    [2n ** 127n, 2n ** 125n - 1n].flatMap((size) => [
      [sign * size, 0n],
      [size, sign * size],
    ]),
  ),
];

export const SPLIT_SCALARS = [...new Set(HALVES.map(([k1, k2]) => Fn.create(k1 + k2 * LAMBDA)))].filter(Boolean);
