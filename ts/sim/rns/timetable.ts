// Gives each instruction a cycle and a set of Rowers. Both `schedule` and the Verilog's sequencer follow the result.
import { indices } from '../../internal/integers.ts';
import { baseSizeOf, groupIntoInstructions, type Instruction, needsRowers } from './instructions.ts';
import type { Step } from './machine.ts';

/** The stages of native/verilog/rower.v, as many as the paper's Rower has. */
export const PIPELINE_DEPTH = 6;

/** How strongly to favour earlier steps. Running SBMM's two Splits out of phase lets each fill the other's waits. */
const STAGGERS = [0, 0.125, 0.25, 0.5, 1, 8];

export interface Placement {
  cycle: number;
  set: number;
}

export interface Timetable {
  /** Rowers in a set: one for each modulus of a base, if there are that many. */
  lanes: number;
  /** Each set takes one instruction in a cycle, and has a bus, a Cox and an extra channel of its own. */
  sets: number;
  instructions: Instruction[];
  /** By the instruction's position. One that needs no Rowers has the cycle in which its result is ready. */
  placements: Placement[];
  /** Until the last result is in its register. */
  cycles: number;
}

/** The cycles in which one set of Rowers has been given an instruction. */
class Calendar {
  /** For each taken cycle, a later one to try. */
  private readonly taken = new Map<number, number>();

  firstFree(from: number): number {
    const passed: number[] = [];
    let cycle = from;
    for (let next = this.taken.get(cycle); next !== undefined; next = this.taken.get(cycle)) {
      passed.push(cycle);
      cycle = next;
    }
    for (const earlier of passed) this.taken.set(earlier, cycle);
    return cycle;
  }

  take(cycle: number): void {
    this.taken.set(cycle, cycle + 1);
  }
}

/**
 * List scheduling: each instruction takes the earliest free cycle, most urgent first. It keeps the best of a few
 * weightings of urgency, which need not be optimal. Rowers that do not complete a further set stay idle.
 */
export function planTimetable(steps: readonly Step[], rowers: number, depth: number): Timetable {
  const lanes = Math.min(rowers, baseSizeOf(steps));
  const sets = Math.floor(rowers / lanes);
  const instructions = groupIntoInstructions(steps, lanes);
  const urgencies = measureUrgencies(instructions, depth);

  const attempts = STAGGERS.map((stagger) => {
    // The sort is stable, so an instruction still follows everything that it reads.
    const priority = ({ position, step }: Instruction): number => urgencies[position] - stagger * step;
    const order = [...instructions].sort((x, y) => priority(y) - priority(x));
    return placeInOrder(order, sets, depth);
  });
  const best = attempts.reduce((first, other) => (other.cycles < first.cycles ? other : first));
  return { lanes, sets, instructions, ...best };
}

const latencyOf = (instruction: Instruction, depth: number): number => (needsRowers(instruction) ? depth : 0);

/** A Rower reads its addend in its last stage, so a running sum can be continued in the very next cycle. */
const handoverOf = (accumulator: Instruction): number => (needsRowers(accumulator) ? 1 : 0);

/** Cycles from each instruction's start to the end of the computation, were there no limit on Rowers. */
function measureUrgencies(instructions: Instruction[], depth: number): number[] {
  const urgencies = instructions.map((instruction) => latencyOf(instruction, depth));
  const raise = ({ position }: Instruction, urgency: number): void => {
    urgencies[position] = Math.max(urgencies[position], urgency);
  };
  for (const { position, inputs, accumulator } of [...instructions].reverse()) {
    for (const input of inputs) raise(input, urgencies[position] + latencyOf(input, depth));
    if (accumulator) raise(accumulator, urgencies[position] + handoverOf(accumulator));
  }
  return urgencies;
}

function placeInOrder(order: Instruction[], sets: number, depth: number): Pick<Timetable, 'placements' | 'cycles'> {
  const calendars = indices(sets).map(() => new Calendar());
  const placements = new Array<Placement>(order.length);
  let cycles = 0;

  for (const instruction of order) {
    const { inputs, accumulator } = instruction;
    const continued = accumulator && placements[accumulator.position];
    const ready = Math.max(
      continued ? continued.cycle + handoverOf(accumulator) : 0,
      ...inputs.map((input) => placements[input.position].cycle + latencyOf(input, depth)),
    );

    // A running sum stays in its set unless another is free sooner, since a move copies its constants.
    let best = { cycle: ready, set: continued?.set ?? 0 };
    if (needsRowers(instruction)) {
      best.cycle = calendars[best.set].firstFree(ready);
      for (let set = 0; set < sets && best.cycle > ready; set++) {
        const cycle = calendars[set].firstFree(ready);
        if (cycle < best.cycle) best = { cycle, set };
      }
      calendars[best.set].take(best.cycle);
    }
    placements[instruction.position] = best;
    cycles = Math.max(cycles, best.cycle + latencyOf(instruction, depth));
  }
  return { placements, cycles };
}
