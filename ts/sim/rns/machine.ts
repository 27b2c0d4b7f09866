import { checkCallback } from '../../internal/checks.ts';
import { mod } from '../../internal/integers.ts';

/** What a computation did. An EMM is one word product modulo one modulus. */
export interface Cost {
  /** EMMs, without Compress and without the extra channel. */
  emm: number;
  /** Small products outside Compress: those in the extra channel, or by a word that comes from it. */
  gmm: number;
  compressEmm: number;
  compressGmm: number;
  /** Word additions and subtractions, without those that only gather products into a sum. */
  additions: number;
}

/** One operation on one word. */
export interface Operation {
  /** Counts up from 0 within a computation. */
  id: number;
  /** `product` and `add` run on a Rower, `cox` on the Cox. `load` and `mask` take no cycle of their own. */
  kind: 'load' | 'product' | 'add' | 'cox' | 'mask';
  /** The channel that it runs in; for `cox`, the one whose word it reads. */
  base: 'a' | 'b' | 'gamma';
  index: number;
  /** Ids of the operations whose results it reads. */
  inputs: number[];
  /** Id of the operation whose running sum it continues. */
  accumulator?: number;
  /** Names of the precomputed words that it reads. */
  constants: string[];
  /** The result, in decimal. */
  value: string;
}

/** One line of an algorithm, across the channels that run it. Plain JSON. */
export interface Step {
  /** Where it belongs, outermost first, such as ['SBMM', 'Split U', 'Extend a → b']. */
  path: string[];
  label: string;
  operations: Operation[];
}

export interface TraceOptions {
  /** Receives each step as it is run. */
  onStep?: (step: Step) => void;
}

export interface Channel {
  base: Operation['base'];
  index: number;
  modulus: bigint;
  /** The modulus is 2^width or a little less. */
  width: number;
}

/** The result of an operation, which has an id, or a precomputed constant, which has a name. */
export interface Word {
  value: bigint;
  id?: number;
  name?: string;
  /** The channel whose Rower computed it. */
  source?: Channel;
}

/** What joins a product. */
export interface Accumulation {
  /** The running sum of products to continue. */
  onto?: Word;
  /** Any other word to add, in place of `onto`. A Rower does the same for both, but this counts as an addition. */
  plus?: Word;
  /** Adds the constant as well if the bit is set, which takes no product. */
  correction?: Correction;
  /** Doubles the product and its correction, which is a shift. */
  twice?: boolean;
  /** One factor comes from the extra channel. */
  small?: boolean;
}

interface Correction {
  bit: Word;
  constant: Word;
}

/** The one thing that a Rower computes: x·y + correction, once or twice, plus an addend. A sum has y = ±1. */
export interface RowerOperands {
  x: Word;
  y: Word;
  correction?: Correction;
  twice?: boolean;
  addend?: Word;
}

/** The role of each word that an operation reads. A trace leaves this out, and hardware needs it. */
export type Wiring =
  | ({ kind: 'rower' } & RowerOperands)
  | { kind: 'clear'; bit: Word; x: Word }
  | { kind: 'equals'; x: Word; expected: Word; before?: Word }
  | { kind: 'cox'; start: CoxStart };

/** What the Cox adds a word's top bits to: the offset that begins an extension, or what its last operation left. */
export type CoxStart = 0 | 0.5 | Word;

export function channelsOf(base: Channel['base'], moduli: readonly bigint[], width: number): Channel[] {
  return moduli.map((modulus, index) => ({ base, index, modulus, width }));
}

/** A precomputed word for each channel. */
export function constants(name: string, channels: Channel[], value: (modulus: bigint) => bigint): Word[] {
  return channels.map(({ modulus }) => ({ name, value: mod(value(modulus), modulus) }));
}

/** Runs, counts and traces word operations. All RNS arithmetic passes through here, and no operand exceeds a word. */
export class Machine {
  readonly cost: Cost = { emm: 0, gmm: 0, compressEmm: 0, compressGmm: 0, additions: 0 };
  private readonly onStep: TraceOptions['onStep'];
  private readonly path: string[] = [];
  private readonly wiring?: Map<number, Wiring>;
  private operations: Operation[] = [];
  private nextId = 0;

  /** `wiring` is filled in by operation id, if it is given. */
  constructor({ onStep }: TraceOptions = {}, wiring?: Map<number, Wiring>) {
    checkCallback('onStep', onStep);
    this.onStep = onStep;
    this.wiring = wiring;
  }

  within<T>(stage: string, run: () => T): T {
    this.path.push(stage);
    try {
      return run();
    } finally {
      this.path.pop();
    }
  }

  /** Runs one line in every given channel. */
  step(label: string, channels: Channel[], run: (channel: Channel, i: number) => Word): Word[] {
    const words = channels.map(run);
    if (this.onStep) {
      const { operations } = this;
      this.operations = [];
      this.onStep({ path: [...this.path], label, operations });
    }
    return words;
  }

  /** The conversion into RNS, which the costs leave out. */
  load(label: string, channels: Channel[], value: (channel: Channel) => bigint): Word[] {
    return this.step(label, channels, (channel) =>
      this.emit('load', channel, mod(value(channel), channel.modulus), []),
    );
  }

  multiply(channel: Channel, x: Word, y: Word, accumulation: Accumulation = {}): Word {
    const small = accumulation.small || channel.base === 'gamma';
    if (this.path.includes('Compress')) this.cost[small ? 'compressGmm' : 'compressEmm']++;
    else this.cost[small ? 'gmm' : 'emm']++;

    const { onto, plus, correction, twice } = accumulation;
    if (plus) this.cost.additions++;
    return this.runOnRower('product', channel, { x, y, correction, twice, addend: plus ?? onto });
  }

  /** sum + factor·x. A Rower reads `sum` last, so that should be the word that is ready later. */
  add(channel: Channel, sum: Word, x: Word, factor: 1n | -1n | 2n = 1n): Word {
    this.cost.additions++;
    const sign = { value: factor < 0n ? channel.modulus - 1n : 1n };
    return this.runOnRower('add', channel, { x, y: sign, twice: factor === 2n, addend: sum });
  }

  subtract(channel: Channel, x: Word, y: Word): Word {
    return this.add(channel, x, y, -1n);
  }

  /** 0 if the bit is set, else x. */
  clearIf(channel: Channel, bit: Word, x: Word): Word {
    this.wiring?.set(this.nextId, { kind: 'clear', bit, x });
    return this.emit('mask', channel, bit.value === 1n ? 0n : x.value, [bit, x]);
  }

  /** The bit x = expected, joined with the bit from the channels before. */
  equals(channel: Channel, x: Word, expected: Word, before?: Word): Word {
    this.wiring?.set(this.nextId, { kind: 'equals', x, expected, before });
    const value = x.value === expected.value ? (before?.value ?? 1n) : 0n;
    return this.emit('mask', channel, value, before ? [x, expected, before] : [x, expected]);
  }

  /** The carry that the Cox got from adding the top of `xi` to its fraction. */
  cox(channel: Channel, carry: bigint, xi: Word, start: CoxStart): Word {
    this.wiring?.set(this.nextId, { kind: 'cox', start });
    return this.emit('cox', channel, carry, [xi], typeof start === 'number' ? undefined : start);
  }

  private runOnRower(kind: 'product' | 'add', channel: Channel, operands: RowerOperands): Word {
    this.wiring?.set(this.nextId, { kind: 'rower', ...operands });
    const { x, y, correction, twice, addend } = operands;
    const inputs = correction ? [x, y, correction.bit, correction.constant] : [x, y];
    const term = x.value * y.value + (correction?.bit.value === 1n ? correction.constant.value : 0n);
    const sum = (twice ? 2n * term : term) + (addend?.value ?? 0n);
    return this.emit(kind, channel, mod(sum, channel.modulus), inputs, addend);
  }

  private emit(kind: Operation['kind'], channel: Channel, value: bigint, inputs: Word[], accumulator?: Word): Word {
    const id = this.nextId++;
    if (this.onStep) {
      // Only a sum that this channel's own Rower computed can be continued; any other is an ordinary input.
      const continues = accumulator !== undefined && (kind === 'cox' || accumulator.source === channel);
      const read = accumulator && !continues ? [accumulator, ...inputs] : inputs;
      this.operations.push({
        id,
        kind,
        base: channel.base,
        index: channel.index,
        inputs: read.flatMap((word) => word.id ?? []),
        ...(continues && { accumulator: accumulator.id }),
        constants: read.flatMap((word) => word.name ?? []),
        value: String(value),
      });
    }
    return { value, id, source: kind === 'product' || kind === 'add' ? channel : undefined };
  }
}
