/** Calls a formula on stand-ins, and notes what it does with them. */
import { STEP_ADD, STEP_INVERT, STEP_IS_ZERO, STEP_MUL, STEP_SELECT, STEP_SUB } from '../../generated/constants.gen.ts';
import { invalid, tooLarge } from '../../internal/checks.ts';
import { indices } from '../../internal/integers.ts';
import type { Machine } from '../module.ts';
import { reduceExponent } from '../operations.ts';
import type { Limbs } from '../storage.ts';
import type { Field, FieldElement } from '../types.ts';
import { isStandIn, LIFT, Value } from '../value.ts';

export const MAX_STEPS: number = 2 ** 19;

/** A value of a formula: an operand, a constant, or the result of one of the steps of wasm/field/formula.h. */
export interface Term {
  kind?: number;
  /** What a step reads. */
  inputs: readonly Term[];
  constant?: Limbs;
}

export interface Recording {
  operands: readonly Term[];
  /** Each comes after those that it reads. */
  steps: readonly Term[];
  /** None is a constant. */
  results: readonly Term[];
  returnsArray: boolean;
}

class Recorder {
  readonly field: Field;
  readonly machine: Machine;
  readonly steps: Term[] = [];
  readonly unusedTests: Set<Term> = new Set();
  readonly constants: Map<unknown, Term> = new Map();
  isOpen = true;

  constructor(field: Field, machine: Machine) {
    this.field = field;
    this.machine = machine;
  }

  step(kind: number, ...inputs: Term[]): Term {
    if (!this.isOpen) throw escaped();
    if (this.steps.length === MAX_STEPS) throw tooLarge(`the formula has more than ${MAX_STEPS} steps: split it`);
    const term = { kind, inputs };
    this.steps.push(term);
    return term;
  }

  /** Constants are told apart by their identity, as their values may be secret. */
  termOf(name: string, value: unknown): Term {
    if (value instanceof StandIn) return Recorded.termIn(this, value);
    const term = this.constants.get(value) ?? {
      inputs: [],
      constant: Value.operand(this.machine, name, value, 'FieldElement'),
    };
    this.constants.set(value, term);
    return term;
  }
}

const escaped = (): Error => invalid('a stand-in is used outside its own formula: return it, or pass it as an operand');

function unreadable(): never {
  throw invalid('a stand-in has no value to read: use select on its isZero() or equals(), or read the result');
}

/** A stand-in, or a test of one. */
class Recorded {
  protected readonly recorder: Recorder;
  protected readonly term: Term;

  constructor(recorder: Recorder, term: Term) {
    this.recorder = recorder;
    this.term = term;
  }

  static termIn(recorder: Recorder, value: Recorded): Term {
    if (value.recorder !== recorder) throw escaped();
    return value.term;
  }

  [LIFT](element: FieldElement): FieldElement {
    return new StandIn(this.recorder, this.recorder.termOf('the constant', element));
  }

  [Symbol.toPrimitive](): never {
    unreadable();
  }

  toString(): never {
    unreadable();
  }

  toJSON(): never {
    unreadable();
  }
}

class StandIn extends Recorded implements FieldElement {
  add(other: FieldElement): FieldElement {
    return this.#step(STEP_ADD, other);
  }

  sub(other: FieldElement): FieldElement {
    return this.#step(STEP_SUB, other);
  }

  neg(): FieldElement {
    return this.recorder.field.zero.sub(this);
  }

  mul(other: FieldElement): FieldElement {
    return this.#step(STEP_MUL, other);
  }

  sqr(): FieldElement {
    return this.mul(this);
  }

  inv(): FieldElement {
    return this.#step(STEP_INVERT, this);
  }

  pow(exponent: bigint): FieldElement {
    const { field, machine, isOpen } = this.recorder;
    if (!isOpen) throw escaped();
    const [top, ...bits] = reduceExponent(machine, exponent).toString(2);
    let result = top === '1' ? this : this[LIFT](field.one);
    for (const bit of bits) result = bit === '1' ? result.sqr().mul(this) : result.sqr();
    return result;
  }

  equals(other: FieldElement): boolean {
    return this.sub(other).isZero();
  }

  isZero(): boolean {
    const test = this.recorder.step(STEP_IS_ZERO, this.term, this.term);
    this.recorder.unusedTests.add(test);
    return new Recorded(this.recorder, test) as never;
  }

  select(other: FieldElement, choice: 0 | 1 | boolean): FieldElement {
    const { recorder } = this;
    if ((choice as unknown) instanceof StandIn)
      throw new TypeError('choice is a stand-in: pass its isZero() or equals()');
    // A choice that is known already may yet be secret, so it becomes a constant, and both ways have the same steps.
    const made: unknown = isStandIn(choice)
      ? choice
      : this[LIFT](recorder.field.one.select(recorder.field.zero, choice)).isZero();
    const test = Recorded.termIn(recorder, made as Recorded);
    recorder.unusedTests.delete(test);
    return new StandIn(recorder, recorder.step(STEP_SELECT, this.term, recorder.termOf('other', other), test));
  }

  sqrt(): never {
    unreadable();
  }

  toBytes(): never {
    unreadable();
  }

  toBigInt(): never {
    unreadable();
  }

  #step(kind: number, other: unknown): StandIn {
    const { recorder } = this;
    return new StandIn(recorder, recorder.step(kind, this.term, recorder.termOf('other', other)));
  }
}

export function record(field: Field, machine: Machine, formula: (...operands: FieldElement[]) => unknown): Recording {
  const recorder = new Recorder(field, machine);
  const operands = indices(formula.length).map((): Term => ({ inputs: [] }));
  try {
    const returned = formula(...operands.map((term) => new StandIn(recorder, term)));
    const returnsArray = Array.isArray(returned);
    const results = Array.from(returnsArray ? returned : [returned], (value) => {
      const term = recorder.termOf("the formula's result", value);
      return term.constant ? recorder.step(STEP_ADD, term, recorder.termOf('zero', field.zero)) : term;
    });
    // JavaScript takes any object for true without asking it. This is the only trace that such a branch leaves.
    if (recorder.unusedTests.size > 0) {
      throw invalid("a stand-in's isZero() or equals() never reached select: a formula cannot branch on it");
    }
    return { operands, steps: recorder.steps, results, returnsArray };
  } finally {
    recorder.isOpen = false;
  }
}
