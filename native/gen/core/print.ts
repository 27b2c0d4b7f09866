import type { Dyadic } from './dyadic.ts';
import type { Interval } from './interval.ts';
import { steps, type Type, type Value } from './ir.ts';
import { type Layout, lengthOf, type Program } from './kernel.ts';

/** How C spells each type. The functions that the printed code calls are those of base/arith.h or of a lane header. */
export interface Target {
  types: Partial<Record<Type, string>>;
  /** Defined by a header of these lanes. Present where there are several, and the unit must choose one. */
  macro?: string;
  /** Makes a vector from a constant; absent for one-lane targets. */
  splat?: string;
  /** Multiplies by a small constant, where the lanes have no full multiplier. */
  times?: string;
  /** Pins a step in its place, where the compiler's own order is the slower. Constants are then loads. */
  inOrder?: string;
  /** The functions for u32, where it has a vector of its own beside that of the doubles. */
  words?: Pick<Target, 'splat' | 'times' | 'inOrder'>;
}

/** Integers are unsigned in C, where wrapping is defined, and are read as signed only by the helpers. */
export const PLAIN: Target = { types: { i64: 'uint64_t', u64: 'uint64_t', i128: 'uint128_t', f64: 'double' } };
export const F64X2: Target = { types: { f64: 'f64x2' }, splat: 'f64x2_splat', inOrder: 'f64x2_in_order' };
export const F64X4: Target = {
  types: { f64: 'f64x4', u32: 'u32x4' },
  splat: 'f64x4_splat',
  inOrder: 'f64x4_in_order',
  words: { splat: 'u32x4_splat', times: 'u32x4_times', inOrder: 'u32x4_in_order' },
};
export const U64X4: Target = {
  types: { u64: 'u64x4' },
  splat: 'u64x4_splat',
  times: 'u64x4_times',
  macro: 'HAS_U64X4',
};
export const U64X8: Target = {
  types: { u64: 'u64x8' },
  splat: 'u64x8_splat',
  times: 'u64x8_times',
  macro: 'HAS_U64X8',
};

const OPERATORS = { add: '+', sub: '-', mul: '*' };
const LINE_WIDTH = 116;
/** A constant that has gone unused for more statements than this is loaded again, which frees its register meanwhile. */
const CONSTANT_LIFETIME = 12;

/** The program as a C function. It reads all its inputs before it writes, so the result may alias any of them. */
export function print(program: Program, target: Target, ranges: readonly Interval[]): string {
  const { kernel, results } = program;
  const all = steps(results);
  const uses = new Map<Value, number>();
  for (const value of [...results, ...all.flatMap(({ operands }) => operands)]) {
    uses.set(value, (uses.get(value) ?? 0) + 1);
  }

  const printer = new Printer(target);
  for (const step of all) {
    if (step.operation.kind !== 'constant' && (step.label || step.isPinned || uses.get(step) !== 1))
      printer.declare(step);
  }
  const cast = kernel.output.storage ? `(${kernel.output.storage})` : '';
  const stores = results.map((result, i) => {
    const value = cast ? cast + printer.operand(result) : printer.expression(result);
    const range = kernel.output.paired ? `${ranges[2 * i]}, ${ranges[2 * i + 1]}` : ranges[i];
    return `r[${i}] = ${value}; /* ${range} */`;
  });

  const parameter = (name: string, layout: Layout): string =>
    `${layout.storage ?? printer.typeName(layout.type)} ${name}[${lengthOf(layout)}]`;
  const parameters = [
    parameter('r', kernel.output),
    ...Object.entries(kernel.inputs).map(([name, layout]) => `const ${parameter(name, layout)}`),
  ];
  return [
    `/* ${kernel.summary}`,
    ` * Bounds checked at magnitudes ${kernel.magnitudes.map((each) => `(${each.join(', ')})`).join(' ')}. */`,
    `static ALWAYS_INLINE void ${kernel.name}(${parameters.join(', ')}) {`,
    ...[...printer.declarations, ...stores].map((statement) => wrap(`    ${statement}`)),
    '}',
  ].join('\n');
}

export class Printer {
  readonly declarations: string[] = [];
  private readonly target: Target;
  private readonly names = new Map<Value, string>();
  private readonly timesNamed = new Map<string, number>();
  private readonly loaded = new Map<string, { name: string; lastUse: number }>();

  constructor(target: Target) {
    this.target = target;
  }

  typeName(type: Type): string {
    const name = this.target.types[type];
    if (!name) throw new Error(`this target has no ${type}`);
    return name;
  }

  private functionsFor(type: Type): NonNullable<Target['words']> {
    return (type === 'u32' && this.target.words) || this.target;
  }

  declare(step: Value): void {
    const inOrder = step.isPinned ? `${step.type}_in_order` : this.functionsFor(step.type).inOrder;
    const expression = this.expression(step);
    const value = inOrder && step.operation.kind !== 'input' ? `${inOrder}(${expression})` : expression;
    this.names.set(step, this.variable(step.type, step.label ?? 'tmp', value));
  }

  private variable(type: Type, label: string, value: string): string {
    const count = (this.timesNamed.get(label) ?? 0) + 1;
    this.timesNamed.set(label, count);
    const name = count === 1 ? label : `${label}_${count}`;
    this.declarations.push(`const ${this.typeName(type)} ${name} = ${value};`);
    return name;
  }

  private load(type: Type, literal: string): string {
    const earlier = this.loaded.get(literal);
    const isLive = earlier && this.declarations.length - earlier.lastUse <= CONSTANT_LIFETIME;
    const name = isLive ? earlier.name : this.variable(type, 'constant', literal);
    this.loaded.set(literal, { name, lastUse: this.declarations.length });
    return name;
  }

  expression(step: Value): string {
    const name = this.names.get(step);
    if (name) return name;

    const { operation, operands, type } = step;
    const call = (callee: string, ...more: (number | bigint)[]): string =>
      `${callee}(${[...operands.map((operand) => this.expression(operand)), ...more].join(', ')})`;
    switch (operation.kind) {
      case 'input':
        return `${operation.array}[${operation.index}]`;
      case 'text':
        return operation.text;
      case 'constant':
        if (this.target.inOrder) return this.load(type, this.literal(type, operation.value));
        return this.literal(type, operation.value);
      case 'add':
      case 'sub':
      case 'mul': {
        const factor = operands[1].operation;
        const { times } = this.functionsFor(type);
        if (operation.kind === 'mul' && times && factor.kind === 'constant') {
          return `${times}(${this.expression(operands[0])}, ${factor.value.toBigInt()})`;
        }
        // Sums associate to the left, in C as here, so a chain of them needs no brackets.
        const isSum = operation.kind !== 'mul';
        const [left, right] = operands.map((operand, position) => {
          const { kind } = operand.operation;
          const binds = isSum && (kind === 'mul' || (position === 0 && kind in OPERATORS));
          return binds ? this.expression(operand) : this.operand(operand);
        });
        return `${left} ${OPERATORS[operation.kind]} ${right}`;
      }
      case 'neg':
        return `-${this.operand(operands[0])}`;
      case 'mul32':
        return call(`${this.typeName(type)}_mul32`);
      case 'mulWide':
        return call('mul_wide');
      case 'fma':
        return call(`${this.typeName(type)}_fma`);
      case 'shr':
      case 'shrExact':
        if (type === 'u64') return `${this.operand(operands[0])} >> ${operation.bits}`;
        return call(type === 'i64' ? 'sar64' : 'sar128', operation.bits);
      case 'low': {
        const narrow = operands[0].type === 'i128' ? '(uint64_t)' : '';
        return `${narrow}${this.operand(operands[0])}${operation.bits < 64 ? ` & LOW_BITS(${operation.bits})` : ''}`;
      }
      case 'convert':
        return type === 'i128' ? call('widen') : `(${this.typeName(type)})${this.operand(operands[0])}`;
      case 'bits':
        return call('double_bits');
      case 'fromBits':
        return call('double_from_bits');
      case 'lowWord':
        return call(`${this.typeName('f64')}_low_word`);
      case 'fromWord':
        return call(`${this.typeName('f64')}_from_word`, operation.offset);
      case 'madd52':
        return call(`${this.typeName(type)}_madd52_${operation.part}`);
      case 'constantPair':
        return call(`${this.typeName(type)}_pair`, ...operation.values.map((value) => value.toBigInt()));
      case 'pick':
        return call(`${this.typeName(type).toUpperCase()}_PICK`, ...operation.halves);
      case 'shrPair':
        return call(`${this.typeName(type)}_shr_pair`, ...operation.bits);
      case 'lowPair':
        return call(`${this.typeName(type)}_low_pair`, ...operation.bits);
    }
  }

  /** The expression, in brackets unless it is a name, a constant or a call. */
  operand(step: Value): string {
    const { kind } = step.operation;
    const isInfix =
      kind in OPERATORS ||
      kind === 'low' ||
      kind === 'neg' ||
      (kind.startsWith('shr') && kind !== 'shrPair' && step.type === 'u64');
    return isInfix && !this.names.has(step) ? `(${this.expression(step)})` : this.expression(step);
  }

  private literal(type: Type, value: Dyadic): string {
    let text: string;
    if (type === 'f64') {
      text = `${value.mantissa < 0n ? '-' : ''}0x${value.abs().mantissa.toString(16)}p${value.exponent}`;
    } else {
      if (value.mantissa < 0n) throw new Error('integer constants are not negative; subtract instead');
      const integer = value.toBigInt();
      if (integer >> 64n) throw new Error('an integer constant must fit 64 bits');
      text = integer < 1_000_000n ? `${integer}` : `UINT64_C(0x${integer.toString(16)})`;
    }
    const { splat } = this.functionsFor(type);
    return splat ? `${splat}(${text})` : text;
  }
}

function wrap(line: string): string {
  if (line.length <= LINE_WIDTH) return line;
  const cut = Math.max(line.lastIndexOf(' + ', LINE_WIDTH), line.lastIndexOf(' - ', LINE_WIDTH));
  return cut <= 8 ? line : `${line.slice(0, cut)}\n${wrap(`       ${line.slice(cut)}`)}`;
}

/** An initialiser of little-endian 32-bit words, eight to a line. */
export function printWords(value: bigint): string {
  const words = (value.toString(16).match(/.{1,8}(?=(.{8})*$)/g) as string[]).reverse();
  const items = words.map((word, i) => `${i % 8 === 0 ? '\n    ' : ' '}0x${word.padStart(8, '0')},`);
  return `{${items.join('')}\n}`;
}
