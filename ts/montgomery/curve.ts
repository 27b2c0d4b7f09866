import { bigIntsToBytes } from '../field/bigints.ts';
import { machineOf } from '../field/field.ts';
import type { FieldExports } from '../field/module.ts';
import type { Field } from '../field/types.ts';
import { STATUS_SMALL_ORDER } from '../generated/constants.gen.ts';
import { checkBigInt, checkObject, invalid } from '../internal/checks.ts';
import { wrongType } from '../internal/errors.ts';
import { keyExchange } from '../internal/exchange.ts';
import { bitLength, mod } from '../internal/integers.ts';
import { PLAIN_KEYS } from '../internal/keys.ts';
import { membersOf } from '../internal/options.ts';
import type { Boundary } from '../internal/runner.ts';
import type { KeyExchange } from '../internal/types.ts';

/** The curve v^2 = u^3 + A u^2 + u, and how its secret keys are clamped. */
export interface MontgomeryParameters {
  field: Field;
  A: bigint;
  /** The u-coordinate of the base point. */
  baseU: bigint;
  /** Secrets are made multiples of this. It should be the larger of the curve's cofactor and its twist's. */
  cofactor: 4 | 8;
  /** Secrets are made exactly this many bits long. */
  scalarBits: number;
}

/** RFC 7748's key exchange on any Montgomery curve. Nothing checks that the curve is a secure one. */
export function montgomery(params: MontgomeryParameters): KeyExchange {
  checkObject('params', params);
  const { field, A, baseU, cofactor, scalarBits } = membersOf(params, 'field', 'A', 'baseU', 'cofactor', 'scalarBits');
  const { byteLength } = machineOf(field);
  checkBigInt('A', A);
  checkBigInt('baseU', baseU);
  if (typeof cofactor !== 'number') throw wrongType('cofactor', 'the number 4 or 8', cofactor);
  if (typeof scalarBits !== 'number') throw wrongType('scalarBits', 'a number', scalarBits);

  if (mod(A, field.modulus) ** 2n % field.modulus === 4n % field.modulus) {
    throw invalid('A is 2 or -2 in this field, so the curve is singular: choose another A');
  }
  if (cofactor !== 4 && cofactor !== 8) throw invalid(`cofactor is ${cofactor}: use 4 or 8`);
  const [least, most] = [Math.log2(cofactor) + 1, 8 * byteLength];
  if (!Number.isInteger(scalarBits) || scalarBits < least || scalarBits > most) {
    throw invalid(`scalarBits is ${scalarBits}: use an integer from ${least} to ${most}, the bits of a key`);
  }
  return namedCurve(`Montgomery-${bitLength(field.modulus)}`, { field, A, baseU, cofactor, scalarBits });
}

/** The standard curves by their A, so that one that is built here takes the keys that were imported for it. */
const RFC_7748: ReadonlyMap<bigint, string> = /* @__PURE__ */ new Map([
  [486662n, 'X25519'],
  [156326n, 'X448'],
]);

/** For parameters that are known to be good. */
export function namedCurve(name: string, params: MontgomeryParameters): KeyExchange {
  const { byteLength } = machineOf(params.field);
  return keyExchange(
    {
      ...PLAIN_KEYS,
      name,
      curve: RFC_7748.get(params.A) ?? name,
      lengths: { secretKey: byteLength, publicKey: byteLength, sharedSecret: byteLength },
      pointFaults: { [STATUS_SMALL_ORDER]: 'it has small order, so the shared secret would be all zero' },
      secretFault: 'it takes the base point to zero, so the public key would be all zero',
      scalarFault: undefined,
      noValidSecret: () =>
        invalid('baseU has small order, so random secrets take it to zero: choose a base point of large order'),
    },
    onCurve(params),
  );
}

/**
 * The field's own instance, told about the curve before each call. An instance for each curve would reserve gigabytes
 * of address space.
 */
function onCurve({ field, A, baseU, cofactor, scalarBits }: MontgomeryParameters): Boundary<FieldExports> {
  const machine = machineOf(field);
  const p = field.modulus;
  const half = (p + 1n) / 2n;
  const constants = bigIntsToBytes([mod((A - 2n) * half * half, p), mod(baseU, p)], field.byteLength);
  return {
    get backendName() {
      return machine.engine.runner.backendName;
    },
    run: (work) =>
      machine.run(({ instance, exports, right }) => {
        right.set(constants);
        exports.set_curve(cofactor, scalarBits);
        right.fill(0);
        return work(instance);
      }),
  };
}
