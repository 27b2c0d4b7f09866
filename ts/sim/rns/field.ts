import { checkArray, checkBigInt, checkChoice, checkLength, invalid } from '../../internal/checks.ts';
import { wrongType } from '../../internal/errors.ts';
import { checkOptions } from '../common/options.ts';
import type { Value } from './arithmetic.ts';
import { Calculator, FIELD_OPTIONS, type FieldOptions } from './calculator.ts';
import type { Cost } from './machine.ts';
import type { Bases } from './parameters.ts';
import { Sbmm } from './sbmm.ts';

/** A field element held in RNS. It has two parts for SBMM, K and R, and one for Montgomery. */
export interface Element {
  /** Each part is below this many Ma (SBMM) or P (Montgomery), whatever the inputs were. */
  readonly bounds: readonly number[];
  /** Each part's words: base a, base b, then SBMM's extra channel. */
  readonly residues: readonly (readonly bigint[])[];
}

/** An operation whose bounds do not hold throws `LIMIT_EXCEEDED`, names the cause, and changes nothing. */
export interface Field {
  /** Reduces x modulo P and converts it. */
  element(x: bigint): Element;
  toBigInt(x: Element): bigint;
  /** The integers held: [K, R] for SBMM, or [x·Ma mod P, plus a multiple of P] for Montgomery. */
  parts(x: Element): bigint[];
  add(x: Element, y: Element): Element;
  subtract(x: Element, y: Element): Element;
  multiply(x: Element, y: Element): Element;
  /** Lazy reduction: x1·y1 + x2·y2 + ..., reduced once. */
  sumOfProducts(pairs: readonly (readonly [Element, Element])[]): Element;
  /** Brings the bounds back to 3: by Algorithm 5 for SBMM, and by a product with 1 for Montgomery. */
  compress(x: Element): Element;
  /** Everything done so far, without conversions. */
  cost(): Cost;
}

const MAX_PRODUCTS = 4096;

/** A field for computations of your own, which tracks every bound. */
export function createField(params: Bases, options: FieldOptions = {}): Field {
  checkOptions(options, FIELD_OPTIONS);
  const calculator = new Calculator(params, options);
  const { arithmetic, machine } = calculator;
  const values = new WeakMap<Element, Value>();

  function wrap(value: Value): Element {
    const element = {
      bounds: value.map(({ bound }) => Number(bound)),
      residues: value.map(({ words }) => words.map((word) => word.value)),
    };
    values.set(element, value);
    return element;
  }

  function unwrap(name: string, element: Element): Value {
    if (typeof element !== 'object' || element === null) throw wrongType(name, 'an element', element);
    const value = values.get(element);
    if (!value) throw invalid(`${name} is not an element of this field; make it with this field's element()`);
    return value;
  }

  function unwrapPairs(pairs: readonly (readonly [Element, Element])[]): [Value, Value][] {
    checkArray('pairs', pairs, MAX_PRODUCTS);
    if (pairs.length === 0) throw invalid('pairs is empty; pass at least one [x, y]');
    return Array.from(pairs, (pair, i) => {
      checkArray(`pairs[${i}]`, pair);
      checkLength(`pairs[${i}]`, pair, 2);
      return [unwrap(`pairs[${i}][0]`, pair[0]), unwrap(`pairs[${i}][1]`, pair[1])];
    });
  }

  return {
    element(x) {
      checkBigInt('x', x);
      return wrap(arithmetic.encode('x', x));
    },
    toBigInt: (x) => arithmetic.decode(unwrap('x', x)),
    parts: (x) => arithmetic.integers(unwrap('x', x)),
    add: (x, y) => wrap(calculator.add(unwrap('x', x), unwrap('y', y))),
    subtract: (x, y) => wrap(calculator.subtract(unwrap('x', x), unwrap('y', y))),
    multiply: (x, y) => wrap(arithmetic.sumOfProducts([[unwrap('x', x), unwrap('y', y)]])),
    sumOfProducts: (pairs) => wrap(arithmetic.sumOfProducts(unwrapPairs(pairs))),
    compress: (x) => wrap(arithmetic.compress(unwrap('x', x))),
    cost: () => ({ ...machine.cost }),
  };
}

export interface MultiplyOptions extends FieldOptions {
  /** Compresses the product as well. */
  compress?: boolean;
  /**
   * SBMM only: the paper's schedule of n^2 + 5n products in place of n^2 + 6n. It converts x and y into different
   * forms and returns the form of x, so in hardware it suits a fixed multiplier y but not a squaring.
   */
  mergeConstants?: boolean;
}

/** x·y mod P by one modular multiplication. The cost leaves out the conversions. */
export function multiply(
  params: Bases,
  x: bigint,
  y: bigint,
  options: MultiplyOptions = {},
): { value: bigint; cost: Cost } {
  checkBigInt('x', x);
  checkBigInt('y', y);
  checkOptions(options, [...FIELD_OPTIONS, 'compress', 'mergeConstants']);
  const { compress = false, mergeConstants = false } = options;
  checkChoice('compress', compress, [false, true]);
  checkChoice('mergeConstants', mergeConstants, [false, true]);
  const { arithmetic, machine } = new Calculator(params, options, { merged: mergeConstants, fixedProgram: true });
  if (mergeConstants && (compress || !(arithmetic instanceof Sbmm))) {
    throw invalid("mergeConstants applies to 'sbmm' without compress; drop one of these options");
  }

  const first = arithmetic.encode('x', x);
  const second = arithmetic instanceof Sbmm ? arithmetic.encode('y', y, 'plain') : arithmetic.encode('y', y);
  const product = arithmetic.sumOfProducts([[first, second]]);
  return { value: arithmetic.decode(compress ? arithmetic.compress(product) : product), cost: machine.cost };
}
