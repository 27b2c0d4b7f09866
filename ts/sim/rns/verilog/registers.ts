// Gives each instruction a register for its results: the same one in every lane, in the bank of the set that runs it.
import { PIPELINE_DEPTH } from '../timetable.ts';

/** A Rower reads x and y in its first stage. It reads z and writes its result in its last, this many cycles later. */
export const LAST_STAGE = PIPELINE_DEPTH - 1;

export interface Lifetime {
  bank: number;
  /** The cycle at whose end the words are written. */
  written: number;
  lastRead: number;
}

/** The register of each lifetime. One that is read in a cycle may be written again at the end of that cycle. */
export function allocateRegisters(lifetimes: readonly Lifetime[]): Map<Lifetime, number> {
  const registers = new Map<Lifetime, number>();
  const busyUntil: number[][] = [];
  for (const lifetime of [...lifetimes].sort((x, y) => x.written - y.written)) {
    busyUntil[lifetime.bank] ??= [];
    const bank = busyUntil[lifetime.bank];
    const free = bank.findIndex((cycle) => cycle <= lifetime.written);
    const register = free >= 0 ? free : bank.length;
    bank[register] = lifetime.lastRead;
    registers.set(lifetime, register);
  }
  return registers;
}
