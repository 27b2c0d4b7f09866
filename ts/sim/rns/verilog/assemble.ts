// Turns a scheduled circuit into the program and the tables of native/verilog/cox_rower.v.
import { indices, powerOfTwo } from '../../../internal/integers.ts';
import { type Instruction, needsRowers } from '../instructions.ts';
import type { Channel, Operation, RowerOperands, Wiring, Word } from '../machine.ts';
import type { Timetable } from '../timetable.ts';
import type { Circuit } from './circuit.ts';
import { allocateRegisters, LAST_STAGE, type Lifetime } from './registers.ts';

export interface Address {
  bank: number;
  register: number;
}

/** Where one word is. */
export interface Place extends Address {
  lane: number;
}

/** One instruction, as native/verilog/decoder.v reads it. The numbers that are not addresses index the tables. */
export interface Command {
  cycle: number;
  set: number;
  comment: string;
  destination: number;
  modulus: number;
  x: Place;
  xFromBus: boolean;
  twice: boolean;
  y: Address | { factor: number };
  z?: Address;
  extension?: { begins: boolean; atHalf: boolean; correction: number };
  /** The verdict that makes the product 0. */
  clearIf?: number;
  test?: { index: number; verdict: number };
}

/** A word for each lane that needs one. */
export type Row = (bigint | undefined)[];

/** Rows without repeats. */
export class Table {
  readonly rows: Row[] = [];
  private readonly known = new Map<string, number>();

  indexOf(row: Row): number {
    const key = row.join();
    if (!this.known.has(key)) this.known.set(key, this.rows.push(row) - 1);
    return this.known.get(key) as number;
  }
}

export interface Assembly {
  commands: Command[];
  tables: Record<'factors' | 'corrections' | 'distances' | 'tests', Table>;
  /** The channels that each lane serves. The extra channel has the last lane. */
  lanes: Channel[][];
  registerCount: number;
  verdictCount: number;
  operands: Place[];
  results: Place[];
}

export function assemble(circuit: Circuit, timetable: Timetable): Assembly {
  return new Assembler(circuit, timetable).assemble();
}

class Assembler {
  private readonly circuit: Circuit;
  private readonly timetable: Timetable;
  private readonly tables = {
    factors: new Table(),
    corrections: new Table(),
    distances: new Table(),
    tests: new Table(),
  };
  /** By operation id. */
  private readonly producers = new Map<number | undefined, { instruction: Instruction; operation: Operation }>();
  /** By operation id: the word that a test looks for in its result. */
  private readonly tests = new Map<number | undefined, { wanted: bigint; verdict: number }>();
  /** By the id of a test's last operation. */
  private readonly verdicts = new Map<number | undefined, number>();
  private readonly addresses: Map<Instruction, Address>;

  constructor(circuit: Circuit, timetable: Timetable) {
    this.circuit = circuit;
    this.timetable = timetable;
    for (const instruction of timetable.instructions) {
      for (const operation of instruction.operations) this.producers.set(operation.id, { instruction, operation });
    }
    for (const wiring of circuit.wiring.values()) {
      if (wiring.kind === 'clear') this.noteTest(wiring.bit);
    }
    this.addresses = this.allocate();
  }

  assemble(): Assembly {
    const { channels, operands, result } = this.circuit;
    const laneCount = Math.max(...channels.map((channel) => this.laneOf(channel))) + 1;
    const commands = this.timetable.instructions.filter(needsRowers).map((instruction) => this.command(instruction));
    return {
      commands,
      tables: this.tables,
      lanes: indices(laneCount).map((lane) => channels.filter((channel) => this.laneOf(channel) === lane)),
      registerCount: [...this.addresses.values()].reduce((count, { register }) => Math.max(count, register + 1), 0),
      verdictCount: this.verdicts.size,
      operands: operands.flat().flatMap(({ words }) => words.map((word) => this.placeOf(word))),
      results: result.flatMap(({ words }) => words.map((word) => this.placeOf(word))),
    };
  }

  /** Walks back along the comparisons that make up a bit. The Rower that computes each word compares it. */
  private noteTest(last: Word): void {
    if (this.verdicts.has(last.id)) return;
    const verdict = this.verdicts.size;
    this.verdicts.set(last.id, verdict);
    for (let bit: Word | undefined = last; bit; ) {
      const { x, expected, before }: Wiring & { kind: 'equals' } = this.wiringOf(bit, 'equals');
      this.tests.set(x.id, { wanted: expected.value, verdict });
      bit = before;
    }
  }

  private allocate(): Map<Instruction, Address> {
    const { instructions, placements } = this.timetable;
    const lifetimes = new Map<Instruction, Lifetime>();
    const noteRead = (word: Word | undefined, cycle: number): void => {
      if (word?.id === undefined) return;
      const lifetime = lifetimes.get(this.producerOf(word).instruction) as Lifetime;
      lifetime.lastRead = Math.max(lifetime.lastRead, cycle);
    };

    for (const instruction of instructions) {
      const { cycle, set } = placements[instruction.position];
      if (instruction.operations[0].kind === 'load') lifetimes.set(instruction, { bank: 0, written: -1, lastRead: 0 });
      if (!needsRowers(instruction)) continue;
      lifetimes.set(instruction, { bank: set, written: cycle + LAST_STAGE, lastRead: cycle + LAST_STAGE });
      const { x, y, addend } = this.wiringOf(instruction.operations[0], 'rower');
      noteRead(x, cycle);
      noteRead(y, cycle);
      noteRead(addend, cycle + LAST_STAGE);
    }
    for (const word of this.circuit.result.flatMap(({ words }) => words)) noteRead(word, Number.POSITIVE_INFINITY);

    const registers = allocateRegisters([...lifetimes.values()]);
    return new Map(
      [...lifetimes].map(([instruction, lifetime]) => [
        instruction,
        { bank: lifetime.bank, register: registers.get(lifetime) as number },
      ]),
    );
  }

  /** The operations of an instruction read the same registers, so the first stands for all but in its constants. */
  private command(instruction: Instruction): Command {
    const { operations, position, step } = instruction;
    const { factors, corrections, distances, tests } = this.tables;
    const row = (word: (operands: RowerOperands, operation: Operation) => bigint | undefined): Row => {
      const words: Row = [];
      for (const operation of operations) {
        words[this.laneOf(operation)] = word(this.wiringOf(operation, 'rower'), operation);
      }
      return words;
    };
    const { x, y, addend, correction, twice = false } = this.wiringOf(operations[0], 'rower');
    const { path, label } = this.circuit.steps[step];
    const bases = [...new Set(operations.map(({ base }) => base))].join(' and ');

    const command: Command = {
      ...this.timetable.placements[position],
      comment: `${path.slice(1).join(', ') || path[0]}: ${label}, in ${bases}`,
      destination: (this.addresses.get(instruction) as Address).register,
      modulus: distances.indexOf(row((_, operation) => this.distanceOf(operation))),
      x: this.placeOf(x),
      xFromBus: operations.some((each) => this.placeOf(this.wiringOf(each, 'rower').x).lane !== this.laneOf(each)),
      twice,
      y: y.id === undefined ? { factor: factors.indexOf(row((operands) => operands.y.value)) } : this.placeOf(y),
      z: addend && this.placeOf(addend),
    };
    if (correction) {
      const { start } = this.wiringOf(correction.bit, 'cox');
      const index = corrections.indexOf(row((operands) => operands.correction?.constant.value));
      command.extension = { begins: typeof start === 'number', atHalf: start === 0.5, correction: index };
    }
    const mask = this.circuit.wiring.get(x.id as number);
    if (mask?.kind === 'clear') command.clearIf = this.verdicts.get(mask.bit.id);
    const test = this.tests.get(operations[0].id);
    if (test) {
      const index = tests.indexOf(row((_, { id }) => this.tests.get(id)?.wanted));
      command.test = { index, verdict: test.verdict };
    }
    return command;
  }

  private wiringOf<Kind extends Wiring['kind']>({ id }: { id?: number }, kind: Kind): Wiring & { kind: Kind } {
    const wiring = this.circuit.wiring.get(id as number);
    if (wiring?.kind !== kind) throw new Error(`Operation ${id} is not of the kind ${kind}`);
    return wiring as Wiring & { kind: Kind };
  }

  /** A mask has no register: an instruction reads the word behind it, and clears its product. */
  private producerOf(word: Word): { instruction: Instruction; operation: Operation } {
    const wiring = this.circuit.wiring.get(word.id as number);
    const producer = this.producers.get(wiring?.kind === 'clear' ? wiring.x.id : word.id);
    if (!producer) throw new Error('A constant can only be a factor or a correction');
    return producer;
  }

  private placeOf(word: Word): Place {
    const { instruction, operation } = this.producerOf(word);
    return { ...(this.addresses.get(instruction) as Address), lane: this.laneOf(operation) };
  }

  private laneOf({ base, index }: Channel | Operation): number {
    return base === 'gamma' ? this.timetable.lanes : index % this.timetable.lanes;
  }

  private distanceOf({ base, index }: Operation): bigint {
    const channel = this.circuit.channels.find((other) => other.base === base && other.index === index) as Channel;
    return powerOfTwo(channel.width) - channel.modulus;
  }
}
