import { checkInteger } from '../../internal/checks.ts';
import { indices } from '../../internal/integers.ts';
import { checkOptions } from '../common/options.ts';
import { checkTrace, needsRowers } from './instructions.ts';
import type { Operation, Step } from './machine.ts';
import { PIPELINE_DEPTH, planTimetable, type Timetable } from './timetable.ts';

export interface ScheduleOptions {
  /** Word-sized Rowers, from 1 to 1024. The extra channel has a small one besides. */
  rowers: number;
  /** Stages in a Rower's pipeline. Default 6, as in the paper and the Verilog. */
  pipelineDepth?: number;
  /** Cycles to add once, for transfers of your own. Default 0: the Verilog needs none. */
  overhead?: number;
}

/** One operation entering a unit's pipeline. */
export interface Slot {
  cycle: number;
  /** The operation's id, and the position of its step in the trace. */
  operation: number;
  step: number;
}

export interface Unit {
  kind: 'rower' | 'gamma' | 'cox';
  index: number;
  /** In order of time. */
  slots: Slot[];
  /** The share of cycles in which it starts an operation. */
  utilization: number;
  /** Precomputed words that its operations read. */
  storedWords: number;
}

/** Plain JSON. */
export interface Schedule {
  /** Until the last result is out, with the overhead. */
  cycles: number;
  overhead: number;
  /** Precomputed words in all the Rowers, without those that only the extra channel needs. */
  storedWords: number;
  /** The Rowers, then the extra channel's Rowers, then the Coxes. */
  units: Unit[];
}

export const MAX_ROWERS = 1024;

/** What one unit has been given. */
interface Work {
  slots: Slot[];
  constants: Set<string>;
}

/**
 * Schedules a trace on the Cox-Rower machine that `toVerilog` writes.
 *
 * A Rower serves the channels of one index in both bases, or several indices if Rowers are few. If they are many, each
 * further set of them copies the constants and gets a Cox and an extra channel of its own. The Rowers of a set take
 * one instruction in a cycle. A result is usable once it leaves the pipeline, but can be added to in the next cycle.
 */
export function schedule(steps: readonly Step[], options: ScheduleOptions): Schedule {
  checkOptions(options, ['rowers', 'pipelineDepth', 'overhead']);
  const { rowers, pipelineDepth = PIPELINE_DEPTH, overhead = 0 } = options;
  checkInteger('rowers', rowers, 1, MAX_ROWERS);
  checkInteger('pipelineDepth', pipelineDepth, 1, 1024);
  checkInteger('overhead', overhead, 0, 1_000_000);
  checkTrace(steps);

  const timetable = planTimetable(steps, rowers, pipelineDepth);
  const work = shareOut(timetable, rowers);
  const cycles = timetable.cycles + overhead;
  const mainConstants = work.rower.flatMap(({ constants }) => [...constants].filter((name) => !name.includes('gamma')));
  const report = (kind: Unit['kind']): Unit[] =>
    work[kind].map(({ slots, constants }, index) => ({
      kind,
      index,
      slots: slots.sort((x, y) => x.cycle - y.cycle),
      utilization: slots.length / Math.max(cycles, 1),
      storedWords: constants.size,
    }));
  return {
    cycles,
    overhead,
    storedWords: mainConstants.length,
    units: [...report('rower'), ...report('gamma'), ...report('cox')],
  };
}

/** Hands each instruction's operations to the units that run them. */
function shareOut({ lanes, sets, instructions, placements }: Timetable, rowers: number): Record<Unit['kind'], Work[]> {
  const hasExtraChannel = instructions.some(({ operations }) => operations.some(({ base }) => base === 'gamma'));
  const idle = (count: number): Work[] => indices(count).map(() => ({ slots: [], constants: new Set() }));
  const work = { rower: idle(rowers), gamma: idle(hasExtraChannel ? sets : 0), cox: idle(sets) };
  const unitOf = ({ base, index }: Operation, set: number): Work =>
    base === 'gamma' ? work.gamma[set] : work.rower[set * lanes + (index % lanes)];

  for (const instruction of instructions) {
    const { position, step, operations, inputs } = instruction;
    const { cycle, set } = placements[position];
    for (const operation of operations) {
      // A test's constant is held where the tested word is computed.
      const holder = operation.kind === 'mask' && inputs.length > 0 ? placements[inputs[0].position].set : set;
      const { constants } = unitOf(operation, holder);
      for (const name of operation.constants) constants.add(`${name} in ${operation.base}${operation.index}`);
    }
    if (!needsRowers(instruction)) continue;
    for (const operation of operations) unitOf(operation, set).slots.push({ cycle, operation: operation.id, step });
    // The Cox reads the word on the bus together with the Rowers, and so once in each pass.
    const cox = inputs.find((input) => input.operations[0].kind === 'cox');
    if (cox) work.cox[set].slots.push({ cycle, operation: cox.operations[0].id, step: cox.step });
  }
  return work;
}
