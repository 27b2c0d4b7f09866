import { Dyadic } from './dyadic.ts';

/**
 * Integer sums and products wrap, and a value stands for the true integer that it is congruent to. The type says how
 * the bits are read where that matters: in a right shift, a conversion or a store.
 */
export type Type = 'u32' | 'i64' | 'u64' | 'i128' | 'f64';

export type Operation =
  | { kind: 'input'; array: string; index: number }
  | { kind: 'constant'; value: Dyadic }
  /** An expression of C, such as a read within a loop. It is only ever printed: see gen/runtime/routine.ts. */
  | { kind: 'text'; text: string }
  | { kind: 'add' | 'sub' | 'mul' | 'neg' }
  /** 32 x 32 -> 64 bits unsigned, as vector units multiply; 64 x 64 -> 128 bits signed. */
  | { kind: 'mul32' | 'mulWide' }
  /** a * b + c with one rounding. */
  | { kind: 'fma' }
  /** floor(a / 2^bits) and a mod 2^bits. */
  | { kind: 'shr' | 'low'; bits: number }
  /** a / 2^bits, where the checker must show that nothing is left over, as in Montgomery's reduction. */
  | { kind: 'shrExact'; bits: number }
  /** The same number in another integer type. */
  | { kind: 'convert' }
  /** The bit pattern of a double, and the double with a bit pattern. Nothing is ever cast between the two. */
  | { kind: 'bits' | 'fromBits' }
  /** The same through a pattern's low 32 bits: n as a u32 from the double (3 * 2^51 + n) 2^offset, and back. */
  | { kind: 'lowWord' | 'fromWord'; offset: number }
  /** a + the low or the high 52 bits of b * c, for b and c below 2^52, as AVX-512 IFMA multiplies. */
  | { kind: 'madd52'; part: 'low' | 'high' }
  | PairOperation;

/** The steps that treat the two halves of a paired value differently. See pairs.ts. */
export type PairOperation =
  | { kind: 'constantPair'; values: readonly [Dyadic, Dyadic] }
  /** Halves 0 and 1 are the first operand's, and 2 and 3 the second's. */
  | { kind: 'pick'; halves: readonly [number, number] }
  | { kind: 'shrPair' | 'lowPair'; bits: readonly [number, number] };

let created = 0;

/** One step of a straight-line program. The checker and the printer both walk these, in the order of their creation. */
export class Value {
  readonly order = created++;
  readonly type: Type;
  readonly operation: Operation;
  readonly operands: readonly Value[];
  /** The name of its variable in C. */
  label?: string;
  /** A floating-point step must be exact unless this is set. */
  mayRound = false;
  /** The compiler must compute it here, and not where it is used. */
  isPinned = false;

  constructor(type: Type, operation: Operation, operands: readonly Value[] = []) {
    this.type = type;
    this.operation = operation;
    this.operands = operands;
  }

  named(label: string): this {
    this.label ??= label;
    return this;
  }

  rounded(): this {
    this.mayRound = true;
    return this;
  }

  pinned(): this {
    this.isPinned = true;
    return this;
  }

  add(other: Value | Dyadic): Value {
    return this.binary('add', other);
  }

  sub(other: Value | Dyadic): Value {
    return this.binary('sub', other);
  }

  mul(other: Value | Dyadic): Value {
    const isOne = other instanceof Dyadic && other.mantissa === 1n && other.exponent === 0;
    return isOne ? this : this.binary('mul', other);
  }

  neg(): Value {
    return new Value(this.type, { kind: 'neg' }, [this]);
  }

  mul32(other: Value | Dyadic): Value {
    return new Value('u64', { kind: 'mul32' }, [this, this.operand(other)]);
  }

  mulWide(other: Value | Dyadic): Value {
    return new Value('i128', { kind: 'mulWide' }, [this, this.operand(other)]);
  }

  fma(factor: Value | Dyadic, addend: Value | Dyadic): Value {
    return new Value('f64', { kind: 'fma' }, [this, this.operand(factor), this.operand(addend)]);
  }

  madd52(part: 'low' | 'high', a: Value, b: Value | Dyadic): Value {
    return new Value('u64', { kind: 'madd52', part }, [this, a, this.operand(b)]);
  }

  shr(bits: number): Value {
    return new Value(this.type, { kind: 'shr', bits }, [this]);
  }

  shrExact(bits: number): Value {
    return new Value(this.type, { kind: 'shrExact', bits }, [this]);
  }

  low(bits: number): Value {
    const word = bits === 64 ? 'u64' : 'i64';
    return new Value(this.type === 'i128' ? word : this.type, { kind: 'low', bits }, [this]);
  }

  to(type: Type): Value {
    return type === this.type ? this : new Value(type, { kind: 'convert' }, [this]);
  }

  bits(): Value {
    return new Value('i64', { kind: 'bits' }, [this]);
  }

  fromBits(): Value {
    return new Value('f64', { kind: 'fromBits' }, [this]);
  }

  lowWord(offset: number): Value {
    return new Value('u32', { kind: 'lowWord', offset }, [this]);
  }

  fromWord(offset: number): Value {
    return new Value('f64', { kind: 'fromWord', offset }, [this]);
  }

  /** Mixing 64 and 128 bits widens. */
  private binary(kind: 'add' | 'sub' | 'mul', other: Value | Dyadic): Value {
    const right = this.operand(other);
    const type = right.type === 'i128' ? 'i128' : this.type;
    if (right.type !== type && type !== 'i128') throw new Error(`cannot ${kind} ${this.type} and ${right.type}`);
    const result = new Value(type, { kind }, [this.to(type), right.to(type)]);
    // Each takes two registers, so a column must take in its products one at a time.
    return type === 'i128' ? result.pinned() : result;
  }

  private operand(other: Value | Dyadic): Value {
    return other instanceof Dyadic ? constant(this.type, other) : other;
  }
}

export function constant(type: Type, value: Dyadic): Value {
  return new Value(type, { kind: 'constant', value });
}

export function sum(values: readonly Value[]): Value {
  return values.reduce((total, value) => total.add(value));
}

export function range(length: number, start = 0): number[] {
  return Array.from({ length }, (_, index) => start + index);
}

/** Every step that the results depend on, operands first. */
export function steps(results: readonly Value[]): Value[] {
  const seen = new Set(results);
  for (const value of seen) {
    for (const operand of value.operands) seen.add(operand);
  }
  return [...seen].sort((a, b) => a.order - b.order);
}
