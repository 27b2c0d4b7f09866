/** `field.compile`, and the function that it returns. */
import { wrongType } from '../../internal/errors.ts';
import { Element } from '../element.ts';
import type { Machine } from '../module.ts';
import { allocateLimbs, type Limbs } from '../storage.ts';
import type { Field } from '../types.ts';
import { isVector, Value } from '../value.ts';
import { checkSameLength, Vector } from '../vector.ts';
import { checkLiveValues, encode, type Program } from './encode.ts';
import { record } from './record.ts';

/** Enough elements to spread the cost of reading a step, and few enough to keep the slots in the cache. */
const MOST_AT_ONCE = 32;

/** Runs the program for `length` elements. An operand has that many, or one for all. */
type Run = (operands: readonly Limbs[], length: number) => Limbs[];

function runner(machine: Machine, { segments, slots, results }: Program): Run {
  const size = machine.elementSize;
  const segmentRoom = Math.ceil(Math.max(...segments.map(({ bytes }) => bytes.length)) / size);
  const start = segmentRoom * size;
  const fitting = Math.min(MOST_AT_ONCE, Math.floor((machine.capacity - segmentRoom) / slots));

  return (operands, length) => {
    const outputs = results.map(() => allocateLimbs(length * size));
    machine.runInWorkspace(start + slots * Math.min(fitting, length) * size, ({ exports, workspace }) => {
      for (let done = 0; done < length; done += fitting) {
        const count = Math.min(fitting, length - done);
        const slotBytes = count * size;
        for (let slot = 0; slot < operands.length; slot++) {
          const limbs = operands[slot];
          const at = start + slot * slotBytes;
          if (limbs.length > size) workspace.set(limbs.subarray(done * size, done * size + slotBytes), at);
          else for (let i = 0; i < count; i++) workspace.set(limbs, at + i * size);
        }
        let fresh = operands.length;
        for (const { bytes, steps, constantsAt } of segments) {
          workspace.set(bytes);
          exports.run_formula(steps, constantsAt, start, count, fresh);
          fresh = 0;
        }
        for (let i = 0; i < results.length; i++) {
          const at = start + results[i] * slotBytes;
          outputs[i].set(workspace.subarray(at, at + slotBytes), done * size);
        }
      }
    });
    return outputs;
  };
}

export function compile(field: Field, machine: Machine, formula: unknown): (...operands: unknown[]) => Value | Value[] {
  if (typeof formula !== 'function') throw wrongType('formula', 'a function', formula);
  checkLiveValues(formula.length);
  const recording = record(field, machine, formula as () => unknown);
  const run = runner(machine, encode(recording, machine.elementSize));
  const { returnsArray } = recording;
  const names = recording.operands.map((_, index) => `operand ${index}`);

  return (...operands) => {
    if (operands.length !== names.length) {
      throw new TypeError(`the formula takes ${names.length} operands, which is its length, not ${operands.length}`);
    }
    const limbs = operands.map((operand, index) => Value.either(machine, names[index], operand));
    const lengthOf = (index: number): number => limbs[index].length / machine.elementSize;
    const first = operands.findIndex(isVector);
    for (let index = first + 1; first >= 0 && index < operands.length; index++) {
      if (isVector(operands[index])) checkSameLength(names[index], lengthOf(index), names[first], lengthOf(first));
    }
    const Result = first < 0 ? Element : Vector;
    const results = run(limbs, first < 0 ? 1 : lengthOf(first)).map((each) => new Result(machine, each));
    return returnsArray ? results : results[0];
  };
}
