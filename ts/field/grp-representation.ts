import { repunit } from '../internal/grp/shape.ts';
import type { ModuleExports } from '../internal/runner.ts';
import { planGrp } from './grp-plan.ts';
import type { Representation } from './module.ts';
import type { GrpParameters } from './types.ts';

/** See wasm/field/setup_grp.h. */
interface GrpExports extends ModuleExports {
  setup_grp(
    limbs: number,
    t: bigint,
    digits: number,
    digitBits: number,
    reductions: number,
    carryBits: number,
    limit: number,
  ): void;
}

/** For parameters that have been checked. */
export function grpRepresentation({ limbs, l, c }: GrpParameters): Representation {
  return {
    name: `grpField({ limbs: ${limbs}, l: ${l}, c: ${c} })`,
    modulus: repunit(limbs, l, BigInt(c)),
    setup(exports: GrpExports) {
      const { t, digits, digitBits, reductions, carryBits, productLimit } = planGrp({ limbs, l, c });
      exports.setup_grp(limbs, t, digits, digitBits, reductions, carryBits, productLimit);
    },
  };
}
