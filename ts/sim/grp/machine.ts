import { checkCallback, tooLarge } from '../../internal/checks.ts';
import { MAX_WORD } from '../../internal/grp/shape.ts';
import { indices, signedWidth } from '../../internal/integers.ts';

export interface Cost {
  /** Word products, without those by c or t in a GRP reduction. For 'montgomery', all of them. */
  products: number;
  /** Additions and subtractions of the multiplication proper. A double-word one counts as two, as in the papers. */
  additions: number;
  /** The reduction's products by a constant. */
  reductionProducts: number;
  /** Every product, addition, shift and mask, counted once: the time on one processor. */
  operations: number;
  /** The time in the same units on one processor for each limb, if passing a word is free. */
  depth: number;
}

/** The limbs after one stage of an algorithm. Plain JSON. */
export interface Step {
  kind: 'input' | 'product' | 'reduction';
  label: string;
  /** In decimal, least significant first. */
  limbs: string[];
  /** Each limb's width in two's complement, the sign included. */
  widths: number[];
  /** For each limb, the terms that were added up to give it. */
  terms: { formula: string; value: string }[][];
}

export interface TraceOptions {
  /** Receives each step as it is run. */
  onStep?: (step: Step) => void;
}

export type Term = [formula: string, value: bigint];

/** Signed w-bit arithmetic with double-word products. It counts every operation, and throws on overflow. */
export class Machine {
  readonly cost: Cost = { products: 0, additions: 0, reductionProducts: 0, operations: 0, depth: 0 };
  readonly w: number;
  private readonly onStep: TraceOptions['onStep'];

  constructor(w: number, { onStep }: TraceOptions = {}) {
    checkCallback('onStep', onStep);
    this.w = w;
    this.onStep = onStep;
  }

  /** Takes limbs of one or two words from the caller. */
  input(name: string, limbs: readonly bigint[], words: 1 | 2 = 1): void {
    for (const [i, limb] of limbs.entries()) this.fit(`${name}[${i}]`, limb, words);
    const terms = limbs.map(() => []);
    this.record('input', name, limbs, terms);
  }

  /** Limb i is the sum of `termsOf(i)`, worked out on processor i. */
  stage(kind: 'product' | 'reduction', label: string, count: number, termsOf: (i: number) => Term[]): bigint[] {
    const terms: Term[][] = [];
    const limbs = this.parallel(count, (i) => {
      terms[i] = termsOf(i);
      const values = terms[i].map(([, value]) => value);
      return values.reduce((sum, value) =>
        kind === 'product' ? this.accumulate(sum, value) : this.other(sum + value),
      );
    });
    this.record(kind, label, limbs, terms);
    return limbs;
  }

  /** One job on each processor. The slowest sets the depth. */
  parallel<T>(count: number, job: (i: number) => T): T[] {
    const start = this.cost.depth;
    let end = start;
    const results = indices(count).map((i) => {
      this.cost.depth = start;
      const result = job(i);
      end = Math.max(end, this.cost.depth);
      return result;
    });
    this.cost.depth = end;
    return results;
  }

  subtract(x: bigint, y: bigint): bigint {
    this.cost.additions++;
    return this.run('a difference of limbs', x - y, 1);
  }

  accumulate(sum: bigint, term: bigint): bigint {
    this.cost.additions += 2;
    return this.run('a sum of products', sum + term, 2);
  }

  multiply(x: bigint, y: bigint): bigint {
    this.cost.products++;
    return this.run('a product', x * y, 2);
  }

  /** With `keep`, only that many low bits are worked out. */
  multiplyByConstant(constant: bigint, x: bigint, keep?: number): bigint {
    this.cost.reductionProducts++;
    const product = keep === undefined ? constant * x : BigInt.asUintN(keep, constant * x);
    return this.run('a product in the reduction', product, 2);
  }

  /** The result of a shift, mask or addition in a reduction. */
  other(value: bigint): bigint {
    return this.run('a value in the reduction', value, 2);
  }

  fit(what: string, value: bigint, words: 1 | 2): bigint {
    const bits = words * this.w;
    if (BigInt.asIntN(bits, value) === value) return value;
    const wider = Math.ceil(signedWidth(value) / words);
    const remedy = `use smaller limbs${wider <= MAX_WORD ? `, or raise w to ${wider}` : ''}`;
    throw tooLarge(`overflow: ${what} needs more than ${bits} bits; ${remedy}`);
  }

  record(kind: Step['kind'], label: string, limbs: readonly bigint[], terms: Term[][]): void {
    this.onStep?.({
      kind,
      label,
      limbs: limbs.map(String),
      widths: limbs.map(signedWidth),
      terms: terms.map((list) => list.map(([formula, value]) => ({ formula, value: String(value) }))),
    });
  }

  private run(what: string, value: bigint, words: 1 | 2): bigint {
    this.cost.operations++;
    this.cost.depth++;
    return this.fit(what, value, words);
  }
}
