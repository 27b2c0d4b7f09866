import { createField, machineOf } from '../../ts/field/field.ts';
import { CurvelaneError } from '../../ts/field/index.ts';
import { engine } from '../../ts/field/module.ts';
import { isPrime } from '../../ts/internal/primes.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { fromLittleEndian, seededBytes } from '../support/bytes.ts';
import curves from '../vectors/curves.json';

export const TABLE_4 = curves.grp_table4.map((row) => ({ limbs: row.m_plus_1, l: row.l, c: row.c }));

export const mod = (x, p) => ((x % p) + p) % p;

export function power(base, exponent, p) {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % p) {
    if (exponent & 1n) result = (result * base) % p;
  }
  return result;
}

/** A repeatable source of numbers below `bound`. */
export function seededBelow(seed, bound) {
  const bytes = seededBytes(seed);
  return () => fromLittleEndian(bytes(bound.toString(16).length)) % bound;
}

/** The ends of the field, its middle, and runs of ones and zeros that carries must cross. */
export function edges(p) {
  const bits = BigInt(p.toString(2).length);
  const ones = (1n << (bits - 1n)) - 1n;
  const values = [0n, 1n, 2n, -1n, -2n, p / 2n, p / 2n + 1n, ones, ones + 1n, ones / 3n, (1n << (bits / 2n)) - 1n];
  return values.map((value) => mod(value, p));
}

/** The least prime of the first length, and the largest of the second. */
export function primesAtEnds(leastBits, mostBits) {
  let [least, largest] = [(1n << BigInt(leastBits - 1)) + 1n, (1n << BigInt(mostBits)) - 1n];
  while (!isPrime(least)) least += 2n;
  while (!isPrime(largest)) largest -= 2n;
  return [least, largest];
}

/** What a call throws, as "CODE: message". */
export function failure(action) {
  try {
    action();
  } catch (error) {
    return `${error instanceof CurvelaneError ? error.code : error.name}: ${error.message}`;
  }
  return 'nothing was thrown';
}

/** RFC 7748's ladder on bigints, with nothing clamped. */
export function ladder(p, a24, scalar, u) {
  let [x2, z2, x3, z3] = [1n, 0n, u, 1n];
  for (const bit of scalar.toString(2)) {
    if (bit === '1') [x2, z2, x3, z3] = [x3, z3, x2, z2];
    const [aa, bb, da, cb] = [(x2 + z2) ** 2n, (x2 - z2) ** 2n, (x3 - z3) * (x2 + z2), (x3 + z3) * (x2 - z2)];
    const next = [aa * bb, (aa - bb) * (aa + a24 * (aa - bb)), (da + cb) ** 2n, u * (da - cb) ** 2n];
    [x2, z2, x3, z3] = next.map((value) => mod(value, p));
    if (bit === '1') [x2, z2, x3, z3] = [x3, z3, x2, z2];
  }
  return (x2 * power(z2, p - 2n, p)) % p;
}

/**
 * Pairs of limb arrays at the two given extremes. A GRP column is largest when each factor has one extreme on each side
 * of its centre, so all such arrays are here, and some mixed ones.
 */
export function extremeLimbs(count, low, high) {
  const random = seededBelow('limbs', high - low + 1n);
  const array = (limb) => Array.from({ length: count }, (_, i) => limb(i));
  const step = (centre, first, second) => array((i) => ((i + centre) % count < count / 2 ? first : second));
  const mixed = () => array(() => (random() % 2n === 0n ? low : high));
  return [
    ...array((centre) => [step(centre, low, high), step(centre, low, high)]),
    ...array((centre) => [step(centre, low, high), step(centre, high, low)]),
    ...array(() => [mixed(), mixed()]),
    ...array(() => [array(() => low + random()), array(() => low + random())]),
  ];
}

/** The field on the given back ends of its module, and not on the ones it would choose. */
export function onBackends(field, ...backends) {
  return createField(engine(...backends), machineOf(field).representation);
}

export function backendOf(bytes) {
  return wasmBackend('test', new WebAssembly.Module(bytes));
}
