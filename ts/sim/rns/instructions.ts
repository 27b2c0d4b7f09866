// Rowers work in step: one instruction makes each of them do the same thing in its own channel. This file finds
// those instructions in a trace.
import { checkArray, invalid, tooLarge } from '../../internal/checks.ts';
import type { Operation, Step } from './machine.ts';

const MAX_OPERATIONS = 250_000;
const KINDS: readonly string[] = ['load', 'product', 'add', 'cox', 'mask'];
const BASES: readonly string[] = ['a', 'b', 'gamma'];

/** Operations of one step that can run side by side, as they read the results of the same instructions. */
export interface Instruction {
  /** Its place in the list, which has it after everything that it reads. */
  position: number;
  step: number;
  operations: Operation[];
  inputs: Instruction[];
  /** The instruction whose running sums it continues. */
  accumulator?: Instruction;
}

/** Loads, masks and the Cox's operations are grouped too, but take no cycle of the Rowers. */
export function needsRowers({ operations: [{ kind }] }: Instruction): boolean {
  return kind === 'product' || kind === 'add';
}

export function checkTrace(steps: readonly Step[]): void {
  checkArray('steps', steps);
  const ids = new Set<number>();
  for (const [step, content] of steps.entries()) {
    checkArray(`steps[${step}].operations`, content?.operations);
    if (ids.size + content.operations.length > MAX_OPERATIONS) {
      throw tooLarge(`steps holds over ${MAX_OPERATIONS} operations; schedule a part, such as one multiplication`);
    }
    for (const operation of content.operations) {
      if (!isWellFormed(operation) || ids.has(operation.id)) {
        throw invalid(`steps[${step}] has a malformed or repeated operation; pass the steps of one computation`);
      }
      ids.add(operation.id);
    }
  }
}

function isWellFormed(operation: Operation): boolean {
  if (!KINDS.includes(operation?.kind) || !BASES.includes(operation.base)) return false;
  const { index, inputs, constants } = operation;
  return Number.isInteger(index) && index >= 0 && Array.isArray(inputs) && Array.isArray(constants);
}

/** The most moduli in a base. */
export function baseSizeOf(steps: readonly Step[]): number {
  let size = 1;
  for (const { operations } of steps) {
    for (const { index } of operations) size = Math.max(size, index + 1);
  }
  return size;
}

/**
 * With fewer `lanes` than moduli, a step takes several passes over each base. The extra channel has a Rower of its
 * own, and joins the last pass over base b. Words from before the first step belong to no instruction.
 */
export function groupIntoInstructions(steps: readonly Step[], lanes: number): Instruction[] {
  const lastPass = Math.floor((baseSizeOf(steps) - 1) / lanes);
  const passOf = ({ base, index }: Operation): string =>
    base === 'gamma' ? `b${lastPass}` : `${base}${Math.floor(index / lanes)}`;
  const instructions: Instruction[] = [];
  const producers = new Map<number, Instruction>();

  for (const [step, { operations }] of steps.entries()) {
    const open = new Map<string, Instruction>();
    for (const operation of operations) {
      const inputs = operation.inputs.flatMap((id) => producers.get(id) ?? []);
      const accumulator = producers.get(operation.accumulator ?? -1);
      const key = [operation.kind, passOf(operation), accumulator?.position, inputs.map((x) => x.position)].join(' ');

      let instruction = open.get(key);
      if (!instruction || instruction.operations.some((other) => inSameChannel(other, operation))) {
        instruction = { position: instructions.length, step, operations: [], inputs, accumulator };
        instructions.push(instruction);
        open.set(key, instruction);
      }
      instruction.operations.push(operation);
      producers.set(operation.id, instruction);
    }
  }
  return instructions;
}

export function inSameChannel(x: Operation, y: Operation): boolean {
  return x.base === y.base && x.index === y.index;
}
