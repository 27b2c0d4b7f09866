import { Dyadic } from './dyadic.ts';
import { Interval } from './interval.ts';

interface Term {
  coefficient: Dyadic;
  /** The range of the monomial, without the coefficient. */
  range: Interval;
}

const ONE = Dyadic.of(1);

/**
 * A polynomial in unknowns that each have a range: input limbs, remainders and rounding errors.
 * Terms cancel exactly, which plain intervals cannot see. That is what bounds a Karatsuba or Granger-Scott column.
 */
export class Polynomial {
  /** Keyed by the monomial: the names of its unknowns, sorted and joined by '*'. */
  private readonly terms: ReadonlyMap<string, Term>;

  private constructor(terms: ReadonlyMap<string, Term>) {
    this.terms = terms;
  }

  static constant(value: Dyadic): Polynomial {
    return new Polynomial(new Map(value.isZero ? [] : [['', { coefficient: value, range: new Interval(ONE) }]]));
  }

  static unknown(name: string, range: Interval): Polynomial {
    return new Polynomial(new Map([[name, { coefficient: ONE, range }]]));
  }

  add(other: Polynomial): Polynomial {
    const terms = new Map(this.terms);
    for (const [monomial, term] of other.terms) accumulate(terms, monomial, term);
    return new Polynomial(terms);
  }

  sub(other: Polynomial): Polynomial {
    return this.add(other.times(ONE.neg()));
  }

  times(factor: Dyadic): Polynomial {
    const terms = new Map<string, Term>();
    for (const [monomial, { coefficient, range }] of this.terms) {
      accumulate(terms, monomial, { coefficient: coefficient.mul(factor), range });
    }
    return new Polynomial(terms);
  }

  mul(other: Polynomial): Polynomial {
    const terms = new Map<string, Term>();
    for (const [left, a] of this.terms) {
      for (const [right, b] of other.terms) {
        const monomial = [...left.split('*'), ...right.split('*')].filter(Boolean).sort().join('*');
        const product = a.range.mul(b.range);
        const range = left === right ? new Interval(product.low.max(Dyadic.ZERO), product.high) : product;
        accumulate(terms, monomial, { coefficient: a.coefficient.mul(b.coefficient), range });
      }
    }
    return new Polynomial(terms);
  }

  /** The same with `value` in place of an unknown, in the term that has that unknown alone. */
  substitute(name: string, value: Polynomial): Polynomial {
    const term = this.terms.get(name);
    if (!term) return this;
    return this.sub(new Polynomial(new Map([[name, term]]))).add(value.times(term.coefficient));
  }

  /** A monomial that is left once the given values stand for their unknowns, in every term. */
  survivorAt(values: ReadonlyMap<string, Polynomial>): string | undefined {
    const terms = new Map<string, Term>();
    for (const [monomial, term] of this.terms) {
      const names = monomial.split('*');
      const rest = new Polynomial(new Map([[names.filter((name) => !values.has(name)).join('*'), term]]));
      const replaced = names.flatMap((name) => values.get(name) ?? []).reduce((a, b) => a.mul(b), rest);
      for (const [key, each] of replaced.terms) accumulate(terms, key, each);
    }
    const [survivor] = terms.keys();
    return survivor === '' ? '1' : survivor;
  }

  /** Whether every coefficient is a multiple of 2^bits. If the unknowns are integers, the value then is too. */
  isMultipleOfPower(bits: number): boolean {
    return [...this.terms.values()].every(({ coefficient }) => coefficient.exponent >= bits);
  }

  range(): Interval {
    let sum = new Interval(Dyadic.ZERO);
    for (const { coefficient, range } of this.terms.values()) sum = sum.add(range.times(coefficient));
    return sum;
  }

  /** A monomial whose coefficient is not a multiple of the odd modulus. Powers of two are units, so they play no part. */
  survivorModulo(modulus: bigint): string | undefined {
    for (const [monomial, { coefficient }] of this.terms) {
      if (coefficient.mantissa % modulus !== 0n) return monomial || '1';
    }
    return undefined;
  }
}

function accumulate(terms: Map<string, Term>, monomial: string, term: Term): void {
  const coefficient = term.coefficient.add(terms.get(monomial)?.coefficient ?? Dyadic.ZERO);
  if (coefficient.isZero) terms.delete(monomial);
  else terms.set(monomial, { coefficient, range: term.range });
}
