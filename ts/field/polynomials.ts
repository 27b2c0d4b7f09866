/** Values and products of polynomials, whose coefficients come lowest first. */
import type { Machine } from './module.ts';
import { intt, ntt } from './ntt.ts';
import { binary } from './operations.ts';
import { hasRootOfUnity, rootOfUnity } from './roots.ts';
import { allocateLimbs, type Limbs } from './storage.ts';

/** So many points or coefficients enter the workspace at once. Five times as many fit in the smallest. */
const PIECE = 256;
/** A factor with no more coefficients than this is multiplied term by term. */
const SHORT = 32;

/** Horner's rule, at each of the points. */
export function evaluate(machine: Machine, coefficients: Limbs, points: Limbs): Limbs {
  const size = machine.elementSize;
  const piece = PIECE * size;
  const result = allocateLimbs(points.length);
  const bytes = 2 * Math.min(piece, points.length) + Math.min(piece, coefficients.length);
  machine.runInWorkspace(bytes, ({ exports, workspace }) => {
    for (let at = 0; at < points.length; at += piece) {
      const xs = points.subarray(at, at + piece);
      workspace.fill(0, 0, xs.length).set(xs, xs.length);
      for (let end = coefficients.length; end > 0; end -= piece) {
        const terms = coefficients.subarray(Math.max(0, end - piece), end);
        workspace.set(terms, 2 * xs.length);
        exports.horner(xs.length / size, terms.length / size);
      }
      result.set(workspace.subarray(0, xs.length), at);
    }
  });
  return result;
}

/** Neither is empty, here and below. */
function schoolbook(machine: Machine, short: Limbs, long: Limbs): Limbs {
  const size = machine.elementSize;
  const both = short.length + long.length;
  const result = allocateLimbs(both - size);
  machine.runInWorkspace(2 * both + long.length, ({ exports, workspace }) => {
    workspace.set(short);
    workspace.set(long, short.length);
    exports.add_product(short.length / size, long.length / size);
    result.set(workspace.subarray(both, both + result.length));
  });
  return result;
}

/** Adds a polynomial to `total`, or subtracts it, from byte `at` on. */
function accumulate(machine: Machine, name: 'add' | 'sub', total: Limbs, at: number, term: Limbs): void {
  total.set(binary(machine, name, total.subarray(at, at + term.length), term), at);
}

function padded(a: Limbs, length: number): Limbs {
  const result = allocateLimbs(length);
  result.set(a);
  return result;
}

/** Each factor is longer than the `half` at which it is cut. */
function karatsuba(machine: Machine, a: Limbs, b: Limbs, half: number): Limbs {
  const [sumOfA, sumOfB] = [a, b].map((factor) => {
    const sum = factor.slice(0, half);
    accumulate(machine, 'add', sum, 0, factor.subarray(half));
    return sum;
  });
  const low = convolve(machine, a.subarray(0, half), b.subarray(0, half));
  const high = convolve(machine, a.subarray(half), b.subarray(half));
  const middle = binary(machine, 'sub', convolve(machine, sumOfA, sumOfB), low);
  accumulate(machine, 'sub', middle, 0, high);

  const result = padded(low, a.length + b.length - machine.elementSize);
  result.set(high, 2 * half);
  accumulate(machine, 'add', result, half, middle);
  return result;
}

/** By transforms where the field has a root of unity of the order needed, and else by Karatsuba's method until it has. */
export function convolve(machine: Machine, a: Limbs, b: Limbs): Limbs {
  if (a.length > b.length) return convolve(machine, b, a);
  if (a.length === 0) return a;
  const size = machine.elementSize;
  const length = a.length + b.length - size;
  const half = Math.ceil(b.length / size / 2) * size;
  const isShort = a.length <= SHORT * size;
  if (isShort && b.length <= PIECE * size) return schoolbook(machine, a, b);

  if (isShort || a.length <= half) {
    const result = allocateLimbs(length);
    const piece = isShort ? PIECE * size : a.length;
    for (let at = 0; at < b.length; at += piece) {
      accumulate(machine, 'add', result, at, convolve(machine, a, b.subarray(at, at + piece)));
    }
    return result;
  }

  const order = 2 ** Math.ceil(Math.log2(length / size));
  if (order < 16 * SHORT || !hasRootOfUnity(machine, order)) return karatsuba(machine, a, b, half);
  const root = rootOfUnity(machine, order);
  const [first, second] = [a, b].map((factor) => ntt(machine, padded(factor, order * size), root));
  return intt(machine, binary(machine, 'mul', first, second), root).subarray(0, length);
}
