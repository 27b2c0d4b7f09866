import { assertBytes, type Bytes, viewOf } from '../../internal/bytes.ts';
import {
  checkBigInt,
  checkCallback,
  checkLength,
  checkObject,
  checkScalar,
  invalid,
  tooLarge,
} from '../../internal/checks.ts';
import { mod, power, powerOfTwo } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { checkOptions } from '../common/options.ts';
import { type Curve, type Lanes, runStep, type Stage } from './step.ts';

/** The work on one bit of the scalar. Plain JSON. */
export interface Step {
  /** The bit's position; the ladder runs from the top bit down to 0. */
  position: number;
  bit: 0 | 1;
  /** Whether lanes (0, 1) and (2, 3) change places, which they do when the bit differs from the one before. */
  swap: boolean;
  /** Always eight: input, swap, hadamard, multiply, hadamard, square, multiply, combine. */
  stages: Stage[];
  /** After this step, lanes (2, 3) and (0, 1) hold these multiples of the point. In decimal. */
  multiples: { doubled: string; added: string };
}

export interface TraceOptions {
  /** Receives each step as it is run. */
  onStep?: (step: Step) => void;
}

const MAX_FIELD_BITS = 1024;
const KEY_LENGTH = 32;

/** The u-coordinate of a multiple of a point, or 0 for the point at infinity. The scalar is used as it is. */
export function scalarMultiply(curve: Curve, scalar: bigint, u: bigint, options: TraceOptions = {}): bigint {
  checkCurve(curve);
  checkScalar(scalar);
  checkBigInt('u', u);
  checkOptions(options, ['onStep']);
  const { onStep } = options;
  checkCallback('onStep', onStep);

  const { p } = curve;
  const X1 = mod(u, p);
  const bits = scalar.toString(2);
  let lanes: Lanes = [X1, 1n, 1n, 0n];
  let previous = 0;
  for (let position = bits.length - 1; position >= 0; position--) {
    const prefix = scalar >> BigInt(position);
    const bit = prefix % 2n === 1n ? 1 : 0;
    const swap = bit !== previous;
    const result = runStep(curve, X1, lanes, swap);
    const multiples = { doubled: String(prefix + BigInt(bit)), added: String(prefix | 1n) };
    onStep?.({ position, bit, swap, stages: result.stages, multiples });
    lanes = result.lanes;
    previous = bit;
  }
  const [X, Z] = previous === 1 ? lanes : lanes.slice(2);
  return (X * power(Z, p - 2n, p)) % p;
}

/** RFC 7748's function in 255 steps: it clamps the scalar and ignores the top bit of u. */
export function x25519(scalar: Uint8Array, u: Uint8Array, options: TraceOptions = {}): Bytes {
  const clamped = BigInt.asUintN(254, decode('scalar', scalar) & ~7n) | powerOfTwo(254);
  const curve = { p: powerOfTwo(255) - 19n, A: 486662n };
  const result = scalarMultiply(curve, clamped, BigInt.asUintN(255, decode('u', u)), options);
  return Uint8Array.from({ length: KEY_LENGTH }, (_, i) => Number(BigInt.asUintN(8, result >> BigInt(8 * i))));
}

function decode(name: string, bytes: Uint8Array): bigint {
  assertBytes(bytes, name);
  const view = viewOf(bytes, name);
  checkLength(name, view, KEY_LENGTH);
  return view.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

function checkCurve(curve: Curve): void {
  checkObject('curve', curve);
  const { p, A } = curve;
  checkBigInt('curve.p', p);
  checkBigInt('curve.A', A);
  if (p >= powerOfTwo(MAX_FIELD_BITS)) throw tooLarge(`curve.p has over ${MAX_FIELD_BITS} bits; use a smaller prime`);
  if (p === 2n || !isPrime(p)) throw invalid('curve.p is not an odd prime; choose one');
  if (mod(A, p) ** 2n % p === 4n % p) throw invalid('curve.A is ±2, which makes the curve singular; choose another');
}
