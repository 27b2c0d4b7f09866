/** The constants of group/sswu.h. */
import type { Weierstrass } from '../manifest/index.ts';
import type { CurveConstants } from './endomorphism.ts';

export function mapConstants(p: bigint, { map: { z, isogenous }, ...curve }: Weierstrass): CurveConstants {
  const reduced = (x: bigint): bigint => ((x % p) + p) % p;
  const power = (base: bigint, exponent: bigint): bigint =>
    [...exponent.toString(2)].reduce((result, bit) => (result * result * (bit === '1' ? base : 1n)) % p, 1n);

  const { a, b } = isogenous ?? { a: BigInt(curve.a), b: curve.b };
  const large = {
    MAP_A: reduced(a),
    MAP_B: b,
    MAP_Z: reduced(BigInt(z)),
    MAP_ROOT_OF_MINUS_Z: power(BigInt(-z), (p + 1n) / 4n),
  };
  if (!isogenous) return { small: { MAPS_BY_SSWU: 1 }, large };

  const { x0 } = isogenous;
  const isogeny = {
    ISOGENY_MINUS_X0: reduced(-x0),
    ISOGENY_V: reduced(2n * (3n * x0 ** 2n + a)),
    ISOGENY_W: reduced(4n * (x0 ** 3n + a * x0 + b)),
    ISOGENY_X_SCALE: power(9n, p - 2n),
    ISOGENY_Y_SCALE: power(27n, p - 2n),
  };
  return { small: { MAPS_BY_SSWU: 1, MAPS_BY_ISOGENY: 1 }, large: { ...large, ...isogeny } };
}
