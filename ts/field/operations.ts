/** Arithmetic on the limbs of any number of elements. They pass through the module's fixed buffer in chunks. */
import { randomBytes } from '../internal/bytes.ts';
import { checkBigInt, invalid } from '../internal/checks.ts';
import { bitLength, powerOfTwo } from '../internal/integers.ts';
import type { Wipe } from '../internal/runner.ts';
import { bigIntsToBytes } from './bigints.ts';
import type { Binary, FieldExports, Machine, Unary } from './module.ts';
import { allocateLimbs, concatenate, type Limbs } from './storage.ts';

/**
 * Runs `operation` on `a` in the left half. The right half holds the same stretch of `b` if `inStep`, and else all of
 * `b` throughout.
 */
export function map(
  machine: Machine,
  a: Limbs,
  b: Uint8Array | undefined,
  inStep: boolean,
  operation: (exports: FieldExports, count: number) => void,
): Limbs {
  const result = allocateLimbs(a.length);
  machine.run(({ exports, left, right, first, full }) => {
    if (b && !inStep) right.set(b);
    for (let at = 0; at < a.length; at += full.length) {
      const length = Math.min(full.length, a.length - at);
      left.set(a.subarray(at, at + length));
      if (b && inStep) right.set(b.subarray(at, at + length));
      operation(exports, length / first.length);
      result.set(length === full.length ? full : left.subarray(0, length), at);
    }
  });
  return result;
}

const wipeAfterOne: Wipe<FieldExports> = ({ exports }) => exports.wipe_after_one();

/** `map` for one element, and an operation that is so quick that the views and the wiping would take longer. */
function onOne(machine: Machine, name: Binary | 'neg' | 'sqr', a: Limbs, b?: Limbs): Limbs {
  const result = allocateLimbs(a.length);
  machine.run(({ exports, left, right, first }) => {
    left.set(a);
    if (b) right.set(b);
    exports[name](1, 0);
    result.set(first);
  }, wipeAfterOne);
  return result;
}

export function unary(machine: Machine, name: Unary, a: Limbs): Limbs {
  if (a.length === machine.elementSize && (name === 'neg' || name === 'sqr')) return onOne(machine, name, a);
  return map(machine, a, undefined, false, (exports, count) => exports[name](count));
}

/** `b` is as long as `a`, or is one element. */
export function binary(machine: Machine, name: Binary, a: Limbs, b: Limbs): Limbs {
  if (a.length === machine.elementSize) return onOne(machine, name, a, b);
  const inStep = a.length === b.length;
  return map(machine, a, b, inStep, (exports, count) => exports[name](count, Number(inStep)));
}

export function select(machine: Machine, a: Limbs, b: Limbs, choice: number): Limbs {
  return map(machine, a, b, false, (exports) => exports.choose(choice));
}

/** Compares as many elements, all of them whatever the first give. An untouched buffer holds zeros, for a missing `b`. */
export function equal(machine: Machine, a: Limbs, b?: Limbs): boolean {
  return machine.run(({ exports, left, right, first, full }) => {
    let all = 1;
    for (let at = 0; at < a.length; at += full.length) {
      const length = Math.min(full.length, a.length - at);
      left.set(length === a.length ? a : a.subarray(at, at + length));
      if (b) right.set(length === b.length ? b : b.subarray(at, at + length));
      all &= exports.equal(length / first.length);
    }
    return all === 1;
  });
}

/** By Fermat's theorem an exponent counts modulo p - 1. It must not become 0, as zero has no order. */
export function reduceExponent({ representation }: Machine, exponent: unknown): bigint {
  checkBigInt('exponent', exponent);
  if (exponent < 0n) throw invalid('exponent is negative: call inv(), and raise that to its absolute value');
  return exponent === 0n ? 0n : ((exponent - 1n) % (representation.modulus - 1n)) + 1n;
}

export function pow(machine: Machine, a: Limbs, exponent: bigint): Limbs {
  const reduced = reduceExponent(machine, exponent);
  const bits = bitLength(reduced);
  const bytes = bigIntsToBytes([reduced], machine.byteLength);
  return map(machine, a, bytes, false, (exports, count) => exports.power(count, bits));
}

/** The element that is congruent to a little-endian number. */
export function reduce(machine: Machine, bytes: Uint8Array): Limbs {
  const p = machine.representation.modulus;
  const base = machine.limbsOf(powerOfTwo(bitLength(p)) - p);
  return map(machine, base, bytes, false, (exports) => exports.reduce(bytes.length));
}

/** Uniform elements, by rejection. */
export function sample(machine: Machine, length: number): Limbs {
  const { byteLength, elementSize } = machine;
  const result = allocateLimbs(length * elementSize);
  const most = machine.run(({ full }) => full.length / elementSize);
  for (let done = 0; done < length; ) {
    const count = Math.min(most, length - done);
    const bytes = randomBytes(count * byteLength);
    done += machine.run(({ exports, left, right }) => {
      right.set(bytes);
      const kept = exports.sample(count);
      result.set(left.subarray(0, kept * elementSize), done * elementSize);
      return kept;
    });
    bytes.fill(0);
  }
  return result;
}

/** Two equal halves, and the last element if their number is odd. */
function split(machine: Machine, a: Limbs): [low: Limbs, high: Limbs, odd: Limbs] {
  const half = Math.floor(a.length / machine.elementSize / 2) * machine.elementSize;
  return [a.subarray(0, half), a.subarray(half, 2 * half), a.subarray(2 * half)];
}

/** The sum or the product of all. */
export function fold(machine: Machine, name: 'add' | 'mul', a: Limbs): Limbs {
  if (a.length === 0) return machine.limbsOf(name === 'add' ? 0n : 1n);
  if (a.length === machine.elementSize) return a;
  const [low, high, odd] = split(machine, a);
  const total = fold(machine, name, binary(machine, name, low, high));
  return odd.length === 0 ? total : binary(machine, name, total, odd);
}

/** Montgomery's trick as a tree, so that its 3(n - 1) products are independent and fill the lanes. */
function invertNonzero(machine: Machine, a: Limbs): Limbs {
  if (a.length <= machine.elementSize) return unary(machine, 'invert', a);
  const [low, high, odd] = split(machine, a);
  const products = binary(machine, 'mul', low, high);
  const inverses = invertNonzero(machine, odd.length === 0 ? products : concatenate([products, odd]));
  const ofProducts = inverses.subarray(0, low.length);

  const result = allocateLimbs(a.length);
  result.set(binary(machine, 'mul', ofProducts, high));
  result.set(binary(machine, 'mul', ofProducts, low), low.length);
  result.set(inverses.subarray(low.length), 2 * low.length);
  return result;
}

/** A zero is inverted as a one, which is then taken away again. */
export function invertAll(machine: Machine, a: Limbs): Limbs {
  const zeros = unary(machine, 'mark_zeros', a);
  return binary(machine, 'sub', invertNonzero(machine, binary(machine, 'add', a, zeros)), zeros);
}
