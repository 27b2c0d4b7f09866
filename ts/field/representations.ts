/** The two representations whose primes arrive at run time. Both take parameters that have been checked. */

import { repunit } from '../internal/grp/shape.ts';
import { bitLength } from '../internal/integers.ts';
import type { ModuleExports } from '../internal/runner.ts';
import { bigIntsToBytes } from './bigints.ts';
import { planGrp } from './grp-plan.ts';
import type { Representation } from './module.ts';
import type { GrpParameters } from './types.ts';

/** See wasm/field/setup_montgomery.h. */
interface MontgomeryExports extends ModuleExports {
  setup_montgomery(bits: number): void;
}

/** See wasm/field/setup_grp.h. */
interface GrpExports extends ModuleExports {
  setup_grp(limbs: number, t: bigint, digits: number, digitBits: number, reductions: number, limit: number): void;
}

export function montgomeryRepresentation(modulus: bigint): Representation {
  return {
    name: `a primeField of ${bitLength(modulus)} bits`,
    modulus,
    setup(exports: MontgomeryExports, right) {
      const bits = bitLength(modulus);
      right.set(bigIntsToBytes([modulus], Math.ceil(bits / 8)));
      exports.setup_montgomery(bits);
    },
  };
}

export function grpRepresentation({ limbs, l, c }: GrpParameters): Representation {
  return {
    name: `grpField({ limbs: ${limbs}, l: ${l}, c: ${c} })`,
    modulus: repunit(limbs, l, BigInt(c)),
    setup(exports: GrpExports) {
      const { t, digits, digitBits, reductions, productLimit } = planGrp({ limbs, l, c });
      exports.setup_grp(limbs, t, digits, digitBits, reductions, productLimit);
    },
  };
}
