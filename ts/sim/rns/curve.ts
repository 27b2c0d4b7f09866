import { checkBigInt, checkChoice, checkObject, checkScalar, invalid } from '../../internal/checks.ts';
import { mod } from '../../internal/integers.ts';
import { isPrime } from '../../internal/primes.ts';
import { checkOptions } from '../common/options.ts';
import { COMPRESSED_BOUND, largestBound, type Products, type Value } from './arithmetic.ts';
import { Calculator, FIELD_OPTIONS, type FieldOptions } from './calculator.ts';
import type { Cost } from './machine.ts';
import { type Bases, isMontgomeryOnly } from './parameters.ts';
import { Sbmm } from './sbmm.ts';

/** y^2 = x^3 + ax + b over the field of P. */
export interface Curve {
  a: bigint;
  b: bigint;
}

export interface ScalarMultiplyOptions extends FieldOptions {
  /**
   * Where SBMM compresses. 'always', the default, compresses every value and reduces lazily where the bounds allow, so
   * it works from gamma = 64. 'paper' compresses only the seven values of section 7, and needs a much larger gamma.
   */
  compress?: 'always' | 'paper';
}

export interface ScalarMultiplication {
  /** The x-coordinate of the multiple, or null for the point at infinity. */
  x: bigint | null;
  /** The ladder and the final inversion. */
  cost: Cost;
  /** One addition and one doubling of the ladder, as in Table 7. */
  addCost: Cost;
  doubleCost: Cost;
}

interface Point {
  X: Value;
  Z: Value;
}

/** Table 6, with the sign and factor of X_G corrected. */
class Formulas {
  private readonly calculator: Calculator;
  /** 'never' is for Montgomery, whose products come out small. */
  private readonly policy: 'always' | 'paper' | 'never';
  private readonly constants: Record<'zero' | 'a' | 'b' | 'minus4b' | 'minusXG', Value>;

  constructor(calculator: Calculator, policy: Formulas['policy'], { a, b }: Curve, xG: bigint) {
    const { arithmetic } = calculator;
    this.calculator = calculator;
    this.policy = policy;
    this.constants = {
      zero: arithmetic.encode('0', 0n),
      a: arithmetic.encode('a', a),
      b: arithmetic.encode('b', b),
      minus4b: arithmetic.encode('(−4b)', -4n * b),
      minusXG: arithmetic.encode('(−xG)', -xG),
    };
  }

  /** The sum of two points whose difference is G. */
  add({ X: X1, Z: Z1 }: Point, { X: X2, Z: Z2 }: Point): Point {
    const { a, b, zero, minusXG } = this.constants;
    const A = this.dot('A', [Z1, Z2], [X2, X1]);
    const B = this.dot('B', [this.plus(X1, X1)], [X2]);
    const C = this.dot('C', [this.plus(Z1, Z1)], [Z2]);
    const D = this.compressed(this.dot('D', [a, b], [A, C]));
    const Z = this.compressed(this.dot('Z3', [A, this.minus(zero, B)], [A, C]));
    const X = this.compressed(this.dot('X3', [B, C, minusXG], [A, D, Z]));
    return { X, Z };
  }

  double({ X: X1, Z: Z1 }: Point): Point {
    const { a, zero, minus4b } = this.constants;
    const E = this.dot('E', [Z1], [Z1]);
    const F = this.dot('F', [this.plus(X1, X1)], [Z1]);
    const G = this.dot('G', [X1], [X1]);
    const H = this.compressed(this.dot('H', [minus4b], [E]));
    const I = this.compressed(this.dot('I', [a], [E]));
    const difference = this.minus(G, I);
    const X = this.compressed(this.dot('X3', [F, difference], [H, difference]));
    const Z = this.compressed(this.dot('Z3', [this.plus(F, F), this.minus(zero, E)], [this.plus(G, I), H]));
    return { X, Z };
  }

  /** X·Z^(P - 2), so that the division stays in RNS too. */
  toAffine({ X, Z }: Point): Value {
    let power = Z;
    for (const bit of (this.calculator.P - 2n).toString(2).slice(1)) {
      power = this.compressed(this.dot('square', [power], [power]));
      if (bit === '1') power = this.compressed(this.dot('multiply', [power], [Z]));
    }
    return this.dot('x', [X], [power]);
  }

  /** The sum of left[i]·right[i]. */
  private dot(name: string, left: Value[], right: Value[]): Value {
    const { arithmetic, machine } = this.calculator;
    const products: Products = left.map((x, i) => [x, right[i]]);
    const reduce = (terms: Products): Value => this.tidy(arithmetic.sumOfProducts(terms));
    return machine.within(name, () => {
      if (this.policy !== 'always' || arithmetic.canReduce(products)) return reduce(products);
      return this.tidy(products.map((product) => reduce([product])).reduce((x, y) => this.calculator.add(x, y)));
    });
  }

  private plus(x: Value, y: Value): Value {
    return this.tidy(this.calculator.add(x, y));
  }

  private minus(x: Value, y: Value): Value {
    return this.tidy(this.calculator.subtract(x, y));
  }

  private tidy(x: Value): Value {
    return this.policy === 'always' ? this.compressed(x) : x;
  }

  private compressed(x: Value): Value {
    const needed = this.policy !== 'never' && largestBound(x) > COMPRESSED_BOUND;
    return needed ? this.calculator.arithmetic.compress(x) : x;
  }
}

/** The Montgomery ladder on a Weierstrass curve, wholly in RNS. An x that is not on the curve is on its twist. */
export function scalarMultiply(
  params: Bases,
  curve: Curve,
  scalar: bigint,
  x: bigint,
  options: ScalarMultiplyOptions = {},
): ScalarMultiplication {
  checkOptions(options, [...FIELD_OPTIONS, 'compress']);
  const calculator = new Calculator(params, options, { fixedProgram: true });
  const { arithmetic, machine, P } = calculator;
  const { compress = 'always' } = options;
  checkChoice('compress', compress, ['always', 'paper']);
  if (isMontgomeryOnly(params) && !isPrime(P)) throw invalid('P is composite, but a curve needs a field; use a prime');
  checkCurve(curve, P);
  checkScalar(scalar);
  checkBigInt('x', x);

  const formulas = new Formulas(calculator, arithmetic instanceof Sbmm ? compress : 'never', curve, x);
  const costs: Record<string, Cost> = {};
  function measured(name: 'ADD' | 'DBL', run: () => Point): Point {
    const before = { ...machine.cost };
    const point = machine.within(name, run);
    costs[name] = costSince(before, machine.cost);
    return point;
  }

  const one = arithmetic.encode('1', 1n);
  const points: Point[] = [
    { X: one, Z: arithmetic.encode('0', 0n) },
    { X: arithmetic.encode('x', x), Z: one },
  ];
  const bits = scalar.toString(2);
  for (const [position, bit] of Array.from(bits, Number).entries()) {
    machine.within(`Bit ${bits.length - 1 - position}`, () => {
      points[1 - bit] = measured('ADD', () => formulas.add(points[0], points[1]));
      points[bit] = measured('DBL', () => formulas.double(points[bit]));
    });
  }

  const affine = machine.within('To affine', () => formulas.toAffine(points[0]));
  const isInfinity = arithmetic.decode(points[0].Z) === 0n;
  return {
    x: isInfinity ? null : arithmetic.decode(affine),
    cost: machine.cost,
    addCost: costs.ADD,
    doubleCost: costs.DBL,
  };
}

function checkCurve(curve: Curve, P: bigint): void {
  checkObject('curve', curve);
  checkBigInt('curve.a', curve.a);
  checkBigInt('curve.b', curve.b);
  const discriminant = 4n * mod(curve.a, P) ** 3n + 27n * mod(curve.b, P) ** 2n;
  if (discriminant % P === 0n) throw invalid('curve is singular, as 4a^3 + 27b^2 = 0; change a or b');
}

function costSince(before: Cost, now: Cost): Cost {
  const cost = { ...now };
  for (const key of Object.keys(cost) as (keyof Cost)[]) cost[key] -= before[key];
  return cost;
}
