/** Gives each value of a formula a slot, and writes its steps as wasm/field/formula.h reads them. */
import {
  FORMULA_MAX_SLOTS,
  FORMULA_SEGMENT_BYTES,
  STEP_CARRY,
  STEP_MUL_WITH_NEXT,
} from '../../generated/constants.gen.ts';
import { tooLarge } from '../../internal/checks.ts';
import type { Limbs } from '../storage.ts';
import type { Recording, Term } from './record.ts';
import { schedule } from './schedule.ts';

/** A step is five numbers of 16 bits: its kind, its result and three inputs. */
const STEP_FIELDS = 5;
/** A turn has two steps at most, and they read four constants at most. */
const TURN_CONSTANTS = 4;

export interface Segment {
  /** The steps, and then from `constantsAt` the constants that they read. */
  bytes: Uint8Array;
  steps: number;
  constantsAt: number;
}

/** The operands come in the first slots. */
export interface Program {
  segments: readonly Segment[];
  slots: number;
  results: readonly number[];
}

export function checkLiveValues(count: number): void {
  if (count > FORMULA_MAX_SLOTS) {
    throw tooLarge(`the formula holds more than ${FORMULA_MAX_SLOTS} values at once: use each sooner, or split it`);
  }
}

const stepBytes = (fields: number): number => 16 * Math.ceil(fields / 8);

function segmentOf(fields: readonly number[], constants: ReadonlyMap<Limbs, number>, elementSize: number): Segment {
  const constantsAt = stepBytes(fields.length);
  const bytes = new Uint8Array(constantsAt + constants.size * elementSize);
  const view = new DataView(bytes.buffer);
  for (const [i, field] of fields.entries()) view.setUint16(2 * i, field, true);
  for (const [limbs, index] of constants) bytes.set(limbs, constantsAt + index * elementSize);
  return { bytes, steps: fields.length / STEP_FIELDS, constantsAt };
}

export function encode(recording: Recording, elementSize: number): Program {
  const { operands, results } = recording;
  const turns = schedule(recording);
  const lastUse = new Map<Term, Term[] | undefined>();
  for (const turn of turns) for (const { inputs } of turn) for (const input of inputs) lastUse.set(input, turn);
  for (const result of results) lastUse.delete(result);

  const slotOf = new Map(operands.map((operand, slot) => [operand, slot]));
  const free: number[] = [];
  let slots = operands.length;

  const segments: Segment[] = [];
  let fields: number[] = [];
  const constants = new Map<Limbs, number>();

  function endSegment(): void {
    segments.push(segmentOf(fields, constants, elementSize));
    fields = [];
    constants.clear();
  }

  function makeRoomForTurn(): void {
    const bytes = stepBytes(fields.length + 2 * STEP_FIELDS) + (constants.size + TURN_CONSTANTS) * elementSize;
    if (bytes > FORMULA_SEGMENT_BYTES) endSegment();
  }

  function nameOf(term: Term): number {
    if (!term.constant) return slotOf.get(term) as number;
    const index = constants.get(term.constant) ?? constants.size;
    constants.set(term.constant, index);
    return FORMULA_MAX_SLOTS + index;
  }

  for (const turn of turns) {
    makeRoomForTurn();
    for (const step of turn) {
      const slot = free.pop() ?? slots++;
      checkLiveValues(slots);
      slotOf.set(step, slot);
      const [a, b, c = 0] = step.inputs.map(nameOf);
      fields.push(step === turn.at(-1) ? (step.kind as number) : STEP_MUL_WITH_NEXT, slot, a, b, c);
    }
    // Only now, so that no result of this turn lands on one of its inputs.
    for (const input of turn.flatMap(({ inputs }) => inputs)) {
      if (!input.constant && lastUse.get(input) === turn && lastUse.delete(input)) free.push(nameOf(input));
    }
  }

  const resultSlots = results.map(nameOf);
  for (const slot of new Set(resultSlots)) {
    makeRoomForTurn();
    fields.push(STEP_CARRY, slot, slot, slot, 0);
  }
  endSegment();
  return { segments, slots, results: resultSlots };
}
