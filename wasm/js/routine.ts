/** One WebAssembly function as one JavaScript function, with the same branches and the same addresses. */
import { Body, bracketed, MEMORY } from './body.ts';
import { type Module, type Reader, type Routine, unsupported, type ValueType } from './decode.ts';
import {
  type Access,
  constantShift,
  I64_ROTL,
  LOADS,
  load,
  STORES,
  store,
  TEMPLATES,
  type Value,
} from './operations.ts';

/** Opcodes, but for those in the tables of operations.ts. */
const OP = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  i32Const: 0x41,
  i64Const: 0x42,
  f64Const: 0x44,
  bitsOfDouble: 0xbd,
  doubleOfBits: 0xbf,
  bulk: 0xfc,
};
const MEMORY_COPY = 10;
const MEMORY_FILL = 11;

/**
 * The first eight bytes of memory reinterpret doubles and return the high half of an i64. They are the far end of the
 * stack, which no frame reaches and which is wiped after every call.
 */
const SCRATCH = { double: 'f64[0]', low: 'i32[0]', high: 'i32[1]' };

const MEMORY_OR_GLOBAL = /\[|\bg\d/;
const ANY_STATE = /\[|\b[gv]\d/;

interface Block {
  label: string;
  isLoop: boolean;
  /** The variable that takes its value, if it has one. */
  result?: Value;
  /** Of the operand stack at its start. */
  height: number;
}

function variable(name: string, type: ValueType): Value {
  return type === 'i64' ? [name, `${name}h`] : [name];
}

/** An i32 as a condition, without turning a comparison into a number and back. */
function condition([value]: Value): string {
  return /^\+\(([^()]*)\)$/.exec(value)?.[1] ?? value;
}

export function translateRoutine(module: Module, index: number): string[] {
  const routine = module.routines[index];
  const variables = [...routine.parameters, ...routine.locals].map((type, i) => variable(`v${i}`, type));
  const parameters = variables.slice(0, routine.parameters.length).flat();
  const locals = variables.slice(routine.parameters.length).flat();
  return [
    `function fn${module.imports.length + index}(${parameters.join(', ')}) {`,
    ...(locals.length > 0 ? [`  let ${locals.map((name) => `${name} = 0`).join(', ')};`] : []),
    ...new Translation(module, routine, variables).run(),
    '}',
  ];
}

class Translation {
  private readonly module: Module;
  private readonly routine: Routine;
  private readonly code: Reader;
  private readonly variables: readonly Value[];
  private readonly body = new Body();
  private readonly blocks: Block[] = [];

  constructor(module: Module, routine: Routine, variables: readonly Value[]) {
    this.module = module;
    this.routine = routine;
    this.code = routine.code;
    this.variables = variables;
  }

  run(): string[] {
    while (!this.code.done) {
      const opcode = this.code.byte();
      if (opcode <= OP.call) this.control(opcode);
      else this.compute(opcode);
    }
    return this.body.lines;
  }

  private control(opcode: number): void {
    const { body, code, blocks } = this;
    switch (opcode) {
      case OP.unreachable:
        body.emit("throw new Error('unreachable');");
        this.discardOperands();
        break;
      case OP.nop:
        break;
      case OP.block:
        this.open('{');
        break;
      case OP.loop:
        this.open('for (;;) {', true);
        break;
      case OP.if:
        this.open(`if (${condition(body.pop())}) {`);
        break;
      case OP.else:
        this.yieldValue(blocks[blocks.length - 1]);
        body.emit('} else {');
        break;
      case OP.end:
        this.close();
        break;
      case OP.br:
      case OP.return:
        this.branch(opcode === OP.br ? code.unsigned() : blocks.length);
        this.discardOperands();
        break;
      case OP.brIf:
        this.branchIf(condition(body.pop()), code.unsigned());
        break;
      case OP.brTable: {
        const choice = body.save(body.pop()[0]);
        const depths = code.list(() => code.unsigned());
        for (const [i, depth] of depths.entries()) this.branchIf(`${choice} === ${i}`, depth);
        this.branch(code.unsigned());
        this.discardOperands();
        break;
      }
      case OP.call:
        this.call(code.unsigned());
        break;
      default:
        unsupported(`opcode 0x${opcode.toString(16)}`);
    }
  }

  private compute(opcode: number): void {
    const { body, code } = this;
    switch (opcode) {
      case OP.drop:
        body.pop();
        break;
      case OP.select: {
        const [chosen, other, test] = body.popMany(3);
        const holds = body.repeatable(condition(test));
        body.push(chosen.map((half, i) => `${holds} ? ${bracketed(half)} : ${bracketed(other[i])}`));
        break;
      }
      case OP.localGet:
        body.push(this.variables[code.unsigned()]);
        break;
      case OP.localSet:
      case OP.localTee: {
        const local = this.variables[code.unsigned()];
        body.assign(local, body.pop());
        if (opcode === OP.localTee) body.push(local);
        break;
      }
      case OP.globalGet:
        body.push([`g${code.unsigned()}`]);
        break;
      case OP.globalSet:
        body.assign([`g${code.unsigned()}`], body.pop());
        break;
      case OP.i32Const:
        body.push([`${code.signed()}`]);
        break;
      case OP.i64Const: {
        const value = code.signed();
        body.push([`${BigInt.asIntN(32, value)}`, `${value >> 32n}`]);
        break;
      }
      case OP.f64Const: {
        const value = code.double();
        body.push([Object.is(value, -0) ? '-0' : `${value}`]);
        break;
      }
      case OP.bitsOfDouble:
        body.emit(`${SCRATCH.double} = ${body.pop()[0]};`);
        body.push([body.save(SCRATCH.low), body.save(SCRATCH.high)]);
        break;
      case OP.doubleOfBits: {
        const [low, high] = body.pop();
        body.emit(`${SCRATCH.low} = ${low};`, `${SCRATCH.high} = ${high};`);
        body.push([body.save(SCRATCH.double)]);
        break;
      }
      case OP.bulk:
        this.bulk(code.unsigned());
        break;
      default: {
        const access = LOADS.get(opcode) ?? STORES.get(opcode);
        if (access) this.access(access, STORES.has(opcode));
        else this.arithmetic(opcode);
      }
    }
  }

  private arithmetic(opcode: number): void {
    const general = TEMPLATES.get(opcode);
    if (!general && opcode !== I64_ROTL) unsupported(`opcode 0x${opcode.toString(16)}`);
    const [[a, A], [b, B] = []] = this.body.popMany(!general || general.join().includes('$b') ? 2 : 1);
    const template = constantShift(opcode, Number(b)) ?? general ?? unsupported('a rotation by a variable');

    const operands = new Map<string, string>();
    for (const [name, half] of Object.entries({ $a: a, $A: A, $b: b, $B: B })) {
      const uses = template.join().split(name).length - 1;
      if (uses > 0) operands.set(name, uses > 1 ? this.body.repeatable(half) : bracketed(half));
    }
    this.body.push(template.map((half) => half.replace(/\$\w/g, (name) => operands.get(name) as string)));
  }

  private access(access: Access, isStore: boolean): void {
    const { body, code } = this;
    const alignment = 2 ** code.unsigned();
    const offset = code.unsigned();
    if (!isStore) {
      body.push(load(access, body.repeatable(body.pop()[0]), offset, alignment));
      return;
    }
    const [[address], value] = body.popMany(2);
    body.settle(MEMORY);
    // An integer may be stored in pieces, and the first must not change what the others read.
    const pieces = access.isDouble ? value : value.map((half) => body.repeatable(half));
    body.emit(...store(access, body.repeatable(address), offset, alignment, pieces));
  }

  private bulk(instruction: number): void {
    if (instruction !== MEMORY_COPY && instruction !== MEMORY_FILL) unsupported(`opcode 0xfc ${instruction}`);
    const { body } = this;
    this.code.bytes(instruction === MEMORY_COPY ? 2 : 1); // Which memories; there is only one.
    const [target, source, length] = body.popMany(3).map(([operand]) => body.repeatable(operand));
    body.settle(MEMORY);
    if (instruction === MEMORY_COPY) body.emit(`u8.copyWithin(${target}, ${source}, ${source} + ${length});`);
    else body.emit(`u8.fill(${source}, ${target}, ${target} + ${length});`);
  }

  private call(index: number): void {
    const { body } = this;
    const { imports, routines } = this.module;
    const { parameters, result } = imports[index] ?? routines[index - imports.length];
    const call = `fn${index}(${body.popMany(parameters.length).flat().join(', ')})`;
    body.settle(MEMORY_OR_GLOBAL);
    if (!result) body.emit(`${call};`);
    else body.push(result === 'i64' ? [body.save(call), body.save(SCRATCH.high)] : [body.save(call)]);
  }

  private open(statement: string, isLoop = false): void {
    const { body } = this;
    const type = this.code.blockType();
    const result = type && variable(body.freshName('r'), type);
    const label = body.freshName('L');
    body.settle(ANY_STATE);
    if (result) body.emit(`let ${result.join(', ')};`);
    body.emit(`${label}: ${statement}`);
    this.blocks.push({ label, isLoop, result, height: body.height });
  }

  private close(): void {
    const block = this.blocks.pop();
    if (!block) {
      if (this.body.height > 0) this.branch(0);
      return;
    }
    this.yieldValue(block);
    this.body.emit(...(block.isLoop ? ['break;'] : []), '}');
    if (block.result) this.body.push(block.result);
  }

  /** A block whose end cannot be reached leaves no value there. */
  private yieldValue({ result, height }: Block): void {
    if (result && this.body.height > height) this.body.assign(result, this.body.pop());
  }

  private discardOperands(): void {
    this.body.popMany(this.body.height - (this.blocks.at(-1)?.height ?? 0));
  }

  private branchIf(test: string, depth: number): void {
    this.body.emit(`if (${test}) {`);
    this.branch(depth);
    this.body.emit('}');
  }

  /** Leaves the stack as it is. One level beyond the outermost block, a branch returns. */
  private branch(depth: number): void {
    const { body } = this;
    const block = this.blocks.at(-1 - depth);
    if (block?.isLoop) {
      body.emit(`continue ${block.label};`);
    } else if (block) {
      body.emit(...(block.result ?? []).map((name, i) => `${name} = ${body.top[i]};`), `break ${block.label};`);
    } else if (this.routine.result) {
      const [low, high] = body.top;
      body.emit(...(high ? [`${SCRATCH.high} = ${high};`] : []), `return ${low};`);
    } else {
      body.emit('return;');
    }
  }
}
