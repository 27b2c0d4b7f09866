/**
 * Kernels with loops, for fields whose size arrives at run time. Straight-line code for every size would be too large a
 * download. So a routine is written once and read twice: printed as C with its loops, and unrolled at each size into
 * the straight-line program that the checker takes.
 */
import { Dyadic } from '../core/dyadic.ts';
import { type Type, Value } from '../core/ir.ts';
import { Printer, type Target } from '../core/print.ts';

/** A public whole number: known when a routine is unrolled, and an expression of C when it is printed. */
export type Index = number | string;

const OPERATORS = {
  '+': (a: number, b: number): number => a + b,
  '-': (a: number, b: number): number => a - b,
  '*': (a: number, b: number): number => a * b,
  '/': (a: number, b: number): number => Math.floor(a / b),
  '%': (a: number, b: number): number => a % b,
};

/** Neither operand nor the result is negative. */
export function index(a: Index, operator: keyof typeof OPERATORS, b: Index): Index {
  if (typeof a === 'number' && typeof b === 'number') return OPERATORS[operator](a, b);
  const operand = (each: Index): Index => (`${each}`.includes(' ') ? `(${each})` : each);
  return `${operand(a)} ${operator} ${operand(b)}`;
}

export interface Cells {
  get(at: Index): Value;
  set(at: Index, value: Value): void;
}

/** What a routine's body may do, besides arithmetic on values. */
export interface Code {
  /** Computes a value here, under a name. Any other is computed wherever it is used. */
  let(name: string, value: Value): Value;
  /** C sets aside `room` cells, of which the routine uses the first `length`. */
  array(name: string, type: Type, room: Index, length?: Index): Cells;
  /** For each counter from `from` up to, and without, `to`. If `unrolls`, C unrolls it wherever those are fixed. */
  repeat(counter: string, from: Index, to: Index, body: (counter: Index) => void, unrolls?: boolean): void;
  ifBelow(a: Index, b: Index, body: () => void): void;
  /** floor(value / 2^bits), value mod 2^bits and value * 2^bits, on integers. */
  shift(kind: 'shr' | 'low' | 'shl', value: Value, bits: Index): Value;
}

export interface Routine {
  name: string;
  /** The contract, for the comment above the C function. */
  summary: string;
  target: Target;
  /** The type of the limbs. */
  type: Type;
  /** The arrays that it reads. Its result is the array `r`, which may alias them, and is read only if listed here. */
  operands: readonly string[];
  /** Arrays that describe the field. They hold single numbers, which a target with lanes loads into each. */
  tables: readonly string[];
  /** Its arguments of type int. */
  sizes: readonly string[];
  body(code: Code, arrays: Readonly<Record<string, Cells>>, sizes: Readonly<Record<string, Index>>): void;
}

/** The steps that a routine takes at these sizes, from the limbs of its operands and tables to those of its result. */
export function unroll(routine: Routine, inputs: Record<string, Value[]>, sizes: Record<string, number>): Value[] {
  const cellsOf = (name: string, values: Value[], length: number): Cells => ({
    get: (at) => values[at as number] ?? fail(`${name}[${at}] is read before it is written`),
    set(at, value) {
      if (!((at as number) >= 0 && (at as number) < length)) fail(`${name}[${at}] is out of range`);
      values[at as number] = value;
    },
  });
  const fail = (reason: string): never => {
    throw new Error(`${routine.name}: ${reason}`);
  };

  const result = [...(inputs.r ?? [])];
  const arrays: Record<string, Cells> = { r: cellsOf('r', result, inputs[routine.operands[0]].length) };
  for (const [name, values] of Object.entries(inputs)) {
    const { get, set } = cellsOf(name, values, 0);
    const mayAlias = routine.operands.includes(name);
    arrays[name] ??= { set, get: (at) => (mayAlias && result.length > 0 ? fail(`r may alias ${name}`) : get(at)) };
  }

  const code: Code = {
    let: (name, value) => value.named(name),
    array: (name, _, room, length = room) => cellsOf(name, [], length as number),
    repeat(_, from, to, body) {
      for (let counter = from as number; counter < (to as number); counter++) body(counter);
    },
    ifBelow: (a, b, body) => (a < b ? body() : undefined),
    shift(kind, value, bits) {
      if (bits === 0 && kind !== 'low') return value;
      return kind === 'shl' ? value.mul(Dyadic.power(bits as number)) : value[kind](bits as number);
    },
  };
  routine.body(code, arrays, sizes);
  return result;
}

/** The routine as a C function. `checked` says at which sizes and magnitudes the checker has passed it. */
export function printRoutine(routine: Routine, checked: string): string {
  const { target, type } = routine;
  const printer = new Printer(target);
  const lines = printer.declarations;
  const text = (of: Type, expression: string): Value => new Value(of, { kind: 'text', text: expression });

  function named(name: string, value: Value): Value {
    value.label = name;
    printer.declare(value);
    return value;
  }

  function block(opening: string, body: () => void): void {
    const start = lines.push(`${opening} {`);
    body();
    lines.push(...lines.splice(start).map((line) => `    ${line}`), '}');
  }

  // A read gets a name at once, so that it keeps its place among the writes.
  const cellsOf = (name: string, of: Type, read = (at: Index): string => `${name}[${at}]`): Cells => ({
    get: (at) => named(`${name}_${/^\w+$/.test(`${at}`) ? at : 'at'}`, text(of, read(at))),
    set: (at, value) => void lines.push(`${name}[${at}] = ${printer.expression(value)};`),
  });

  const code: Code = {
    let: named,
    array(name, of, room) {
      lines.push(`${printer.typeName(of)} ${name}[${room}];`);
      return cellsOf(name, of);
    },
    repeat(counter, from, to, body, unrolls = true) {
      const loop = `for (int ${counter} = ${from}; ${counter} < ${to}; ${counter}++)`;
      block(unrolls ? `UNROLLED_IF_FIXED ${loop}` : loop, () => body(counter));
    },
    ifBelow: (a, b, body) => block(`if (${a} < ${b})`, body),
    shift(kind, value, bits) {
      if (kind === 'shr') return text(value.type, `sar64(${printer.expression(value)}, ${bits})`);
      return text(value.type, `(${printer.operand(value)} ${kind === 'low' ? `& LOW_BITS(${bits})` : `<< ${bits}`})`);
    },
  };

  const limb = printer.typeName(type);
  const inEachLane = (name: string) => (at: Index) => `${limb}_load_splat(&${name}[${at}])`;
  const arrays = Object.fromEntries([
    ...['r', ...routine.operands].map((name) => [name, cellsOf(name, type)]),
    ...routine.tables.map((name) => [name, cellsOf(name, type, target.splat ? inEachLane(name) : undefined)]),
  ]);
  routine.body(code, arrays, Object.fromEntries(routine.sizes.map((name) => [name, name])));

  const parameters = [
    `${limb} *r`,
    ...routine.operands.filter((name) => name !== 'r').map((name) => `const ${limb} *${name}`),
    ...routine.tables.map((name) => `const ${type === 'f64' ? 'double' : limb} *${name}`),
    ...routine.sizes.map((name) => `int ${name}`),
  ];
  return [
    `/* ${routine.summary}`,
    ` * ${checked} */`,
    `static ALWAYS_INLINE void ${routine.name}(`,
    `        ${parameters.join(', ')}) {`,
    ...lines.map((line) => `    ${line}`),
    '}',
  ].join('\n');
}
