/** What the kernels of `primeField` read of their prime. native/gen/runtime/montgomery.ts states what they assume of it. */
import { MONTGOMERY_HEADROOM_BITS, MONTGOMERY_LIMB_BITS, MONTGOMERY_MAX_FOLDED } from '../generated/constants.gen.ts';
import { bitLength, indices, inverse, mod, powerOfTwo } from '../internal/integers.ts';
import type { ModuleExports } from '../internal/runner.ts';
import { bigIntsToBytes } from './bigints.ts';
import type { Representation } from './module.ts';

/** See wasm/field/setup_montgomery.h. */
interface MontgomeryExports extends ModuleExports {
  limbs_for(bits: number): number;
  setup_montgomery(limbs: number): void;
}

/** Signed digits, each at most half of the base in size. */
function digitsOf(value: bigint, count: number): number[] {
  let rest = value;
  return indices(count).map(() => {
    const digit = BigInt.asIntN(MONTGOMERY_LIMB_BITS, rest);
    rest = (rest - digit) >> BigInt(MONTGOMERY_LIMB_BITS);
    return Number(digit);
  });
}

/** The kernel_parameters of native/field/montgomery.h: factor, p, wrap and folds. */
export function montgomeryTables(p: bigint, limbs: number): number[] {
  const base = powerOfTwo(MONTGOMERY_LIMB_BITS);
  const nearestToZero = (value: bigint): bigint => mod(value + p / 2n, p) - p / 2n;
  const wrap = powerOfTwo(limbs * MONTGOMERY_LIMB_BITS - MONTGOMERY_HEADROOM_BITS);
  const foldCount = limbs <= MONTGOMERY_MAX_FOLDED ? limbs - 1 : 0;
  const folds = indices(foldCount).map((i) => inverse(base ** BigInt(foldCount - i), p));
  const numbers = [p, ...[wrap, ...folds].map(nearestToZero)];
  return [...digitsOf(-inverse(p, base), 1), ...numbers.flatMap((number) => digitsOf(number, limbs))];
}

/** For an odd prime that has been checked. */
export function montgomeryRepresentation(modulus: bigint): Representation {
  const bits = bitLength(modulus);
  return {
    name: `a primeField of ${bits} bits`,
    modulus,
    setup(exports: MontgomeryExports, left, right) {
      const limbs = exports.limbs_for(bits);
      left.set(bigIntsToBytes([modulus], Math.ceil(bits / 8)));
      const view = new DataView(right.buffer, right.byteOffset);
      for (const [i, limb] of montgomeryTables(modulus, limbs).entries()) view.setFloat64(8 * i, limb, true);
      exports.setup_montgomery(limbs);
    },
  };
}
