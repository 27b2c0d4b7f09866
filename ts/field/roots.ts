/** Roots of unity, and square roots. Both rest on the elements whose order is a power of two. */
import { bitLength, power } from '../internal/integers.ts';
import { bigIntsToBytes } from './bigints.ts';
import type { Machine } from './module.ts';
import { map, pow } from './operations.ts';
import { concatenate, type Limbs } from './storage.ts';

/** The generator, and the other arguments of fe_sqrt in native/field/sqrt.h. */
interface RootConstants {
  /** p - 1 is 2^twos times an odd number. */
  twos: number;
  /** Of order 2^twos. */
  generator: Limbs;
  exponentBits: number;
  generatorAndExponent: Uint8Array;
}

const known = /* @__PURE__ */ new WeakMap<Machine, RootConstants>();

function findConstants(machine: Machine): RootConstants {
  const p = machine.representation.modulus;
  const twos = bitLength((p - 1n) & (1n - p)) - 1;
  const odd = p >> BigInt(twos);
  let nonSquare = 2n;
  while (power(nonSquare, p >> 1n, p) === 1n) nonSquare++;

  const exponent = twos === 1 ? (odd + 1n) / 2n : (odd - 1n) / 2n;
  const generator = machine.limbsOf(power(nonSquare, odd, p));
  const generatorAndExponent = concatenate([generator, bigIntsToBytes([exponent], machine.byteLength)]);
  const constants = { twos, generator, exponentBits: bitLength(exponent), generatorAndExponent };
  known.set(machine, constants);
  return constants;
}

const constantsOf = (machine: Machine): RootConstants => known.get(machine) ?? findConstants(machine);

/** Whether the order is a power of two that divides p - 1. */
export function hasRootOfUnity({ representation }: Machine, order: number): boolean {
  if (!Number.isInteger(order) || order < 1) return false;
  const n = BigInt(order);
  return (n & (n - 1n)) === 0n && (representation.modulus - 1n) % n === 0n;
}

/** What an order must be, for an error. */
export function ordersOf(machine: Machine): string {
  return `a power of two up to 2^${constantsOf(machine).twos}, the largest that divides p - 1`;
}

/** For an order that has one. */
export function rootOfUnity(machine: Machine, order: number): Limbs {
  const { twos, generator } = constantsOf(machine);
  return pow(machine, generator, (1n << BigInt(twos)) / BigInt(order));
}

/** The even root of one element, if it has one. */
export function squareRoot(machine: Machine, a: Limbs): Limbs | null {
  const { twos, exponentBits, generatorAndExponent } = constantsOf(machine);
  let isSquare = false;
  const root = map(machine, a, generatorAndExponent, false, (exports) => {
    isSquare = exports.square_root(twos, exponentBits) === 1;
  });
  return isSquare ? root : null;
}
