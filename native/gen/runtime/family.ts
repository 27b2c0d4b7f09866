/**
 * The checker, for a kernel that serves every odd modulus of a size. The limbs of the modulus, and of the tables made
 * from it, are then unknowns like the operands'. All that is assumed of them is their bounds, and the facts below.
 */
import { type Fact, Run } from '../core/check.ts';
import { Dyadic } from '../core/dyadic.ts';
import { Interval } from '../core/interval.ts';
import type { Value } from '../core/ir.ts';
import { type Kernel, trace } from '../core/kernel.ts';
import { Polynomial } from '../core/polynomial.ts';

/** Some limbs of a table, from `start` on, hold a number that is congruent to `residue`. */
export interface Congruence {
  table: string;
  start: number;
  residue: Dyadic;
}

/** A kernel whose `modulus` plays no part. A table `factor` holds -1 / p modulo 2^limbBits, for the table `p`. */
export interface Family extends Kernel {
  limbs: number;
  limbBits: number;
  congruences: readonly Congruence[];
}

const clearedColumns = new WeakMap<Value, Value>();

/** Claims that `sum` is `column` plus a multiple of p[0] that clears its low bits. The checker must show it. */
export function clearing(column: Value, sum: Value): Value {
  clearedColumns.set(sum, column);
  return sum;
}

/** Shows what `check` does, for every modulus at once. */
export function checkFamily(family: Family): void {
  if (family.magnitudes.length === 0) throw new Error(`${family.name}: no magnitudes to check`);
  for (const magnitudes of family.magnitudes) new FamilyRun(family, magnitudes).check();
}

const ZERO = Polynomial.constant(Dyadic.ZERO);
const COLUMN = Polynomial.unknown('column', new Interval(Dyadic.ZERO));

class FamilyRun extends Run {
  private readonly family: Family;

  constructor(family: Family, magnitudes: readonly number[]) {
    super(trace(family), magnitudes);
    this.family = family;
  }

  /** Each congruence gives its lowest limb in terms of the others. With those put in, nothing may be left. */
  protected override survivor(difference: Polynomial): string | undefined {
    const { limbs, limbBits, congruences } = this.family;
    const lowestLimbs = congruences.map(({ table, start, residue }): [string, Polynomial] => {
      let lowest = Polynomial.constant(residue);
      for (let i = 1; i < limbs; i++) {
        lowest = lowest.sub(this.input(table, start + i).exact.times(Dyadic.power(i * limbBits)));
      }
      return [`${table}${start}`, lowest];
    });
    return difference.survivorAt(new Map(lowestLimbs));
  }

  /** A clearing sum must be congruent to column * (1 + factor * p[0]), whose second factor has no low bits. */
  protected override evaluate(step: Value): Fact {
    const fact = super.evaluate(step);
    const column = clearedColumns.get(step);
    if (!column) return fact;
    const expected = COLUMN.add(COLUMN.mul(this.input('factor', 0).exact).mul(this.input('p', 0).exact));
    const survivor = this.combineLowBits(step, column).sub(expected).survivorAt(new Map());
    if (survivor) this.fail(`${step.label} may have low bits left over, from ${survivor}`);
    return { ...fact, grain: this.family.limbBits };
  }

  /** A polynomial that is congruent to an integer value modulo 2^limbBits, with the column as one unknown. */
  private lowBits(value: Value, column: Value): Polynomial {
    const { grain, exact } = this.facts.get(value) as Fact;
    if (grain < 0) this.fail(`${value.label} may be a fraction`);
    if (value === column) return COLUMN;
    if (grain >= this.family.limbBits) return ZERO;
    const isMadeFromColumn = (each: Value): boolean =>
      each === column || (each.order > column.order && each.operands.some(isMadeFromColumn));
    return isMadeFromColumn(value) ? this.combineLowBits(value, column) : exact;
  }

  private combineLowBits({ operation, operands, mayRound, label }: Value, column: Value): Polynomial {
    const [a, b, c] = operands.map((operand) => this.lowBits(operand, column));
    if (mayRound) this.fail(`${label} may round its low bits`);
    if (operation.kind === 'add' || operation.kind === 'sub' || operation.kind === 'mul') return a[operation.kind](b);
    if (operation.kind === 'fma') return a.mul(b).add(c);
    if (operation.kind === 'low' && operation.bits >= this.family.limbBits) return a;
    return this.fail(`the low bits of ${label} are not known`);
  }
}
