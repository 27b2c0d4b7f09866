/** The boundary with the modules of wasm/field. */
import { type Bytes, lengthOf } from '../internal/bytes.ts';
import { bitLength } from '../internal/integers.ts';
import type { ExchangeExports } from '../internal/jobs.ts';
import { type Backend, type Instance, type ModuleExports, Runner, type Wipe } from '../internal/runner.ts';
import { type Binary as Embedded, wasmBackend } from '../internal/wasm.ts';
import { bigIntsToBytes } from './bigints.ts';
import { allocateBytes, allocateLimbs, type Limbs } from './storage.ts';

/** See wasm/field/buffer.h, parameters.h and workspace.h. */
export interface BufferExports extends ModuleExports {
  element_size(): number;
  from_bytes(count: number): number;
  to_bytes(count: number): void;
  parameters_start?(): number;
  parameters_size?(): number;
  workspace_start?(): number;
  workspace_size?(): number;
}

export type Unary = 'neg' | 'sqr' | 'invert' | 'mark_zeros';
export type Binary = 'add' | 'sub' | 'mul';

/** See wasm/field/arithmetic.h, formula.h, polynomials.h and curve.h. */
export interface FieldExports
  extends BufferExports,
    ExchangeExports,
    Record<Unary, (count: number) => void>,
    Record<Binary, (count: number, step: number) => void> {
  wipe_after_one(): void;
  power(count: number, bits: number): void;
  equal(count: number): number;
  sample(count: number): number;
  reduce(length: number): void;
  choose(choice: number): void;
  square_root(twos: number, bits: number): number;
  run_formula(length: number, constants: number, slots: number, count: number, fresh: number): void;
  transform(rowBits: number, widthBits: number, isUnshifted: number): void;
  horner(count: number, terms: number): void;
  add_product(first: number, second: number): void;
  set_curve(cofactor: number, scalarBits: number): void;
}

/** A module's back ends, fastest first, and the one instance that all of its fields share. */
export interface Engine<Exports extends ModuleExports> {
  backends: readonly Backend<Exports>[];
  runner: Runner<Exports>;
  /** The window whose field the instance has now. */
  current?: Window<Exports>;
}

/** A back end of a field. None has a twin in `curvelane/js`. */
export function fieldBackend<Exports extends ModuleExports>(name: string, binary: Embedded): Backend<Exports> {
  return wasmBackend(name, binary, false);
}

export function engine<Exports extends ModuleExports>(...backends: Backend<Exports>[]): Engine<Exports> {
  return { backends, runner: new Runner(backends) };
}

/** How one field is computed. */
export interface Representation {
  /** Shown in errors, so it leaves out a modulus that a user chose. Equal names and moduli mean equal limbs. */
  name: string;
  modulus: bigint;
  /** Tells a module that serves many fields about this one, through the halves of its buffer. */
  setup?(exports: ModuleExports, left: Uint8Array, right: Uint8Array): void;
}

/** An instance that is ready for one field, with views of its buffer. */
export interface Window<Exports extends ModuleExports> {
  instance: Instance<Exports>;
  exports: Exports;
  left: Uint8Array;
  right: Uint8Array;
  /** The first element of `left`, and as many whole pairs as it holds. */
  first: Uint8Array;
  full: Uint8Array;
  /** Empty in the lab's multipliers. */
  workspace: Uint8Array;
  /** Where the module keeps its field, and what belongs there for this one. */
  parameters?: { view: Uint8Array; saved: Uint8Array };
}

/** The halves of a module's buffer. */
function halves(exports: ModuleExports): [left: Uint8Array, right: Uint8Array] {
  const length = exports.buffer_size() / 2;
  const half = (index: number): Uint8Array =>
    new Uint8Array(exports.memory.buffer, exports.buffer_start() + index * length, length);
  return [half(0), half(1)];
}

/** One field on one engine. Nothing is loaded before the first operation. */
export class Machine<Exports extends BufferExports = FieldExports> {
  readonly engine: Engine<Exports>;
  readonly representation: Representation;
  readonly byteLength: number;
  private window: Window<Exports> | undefined;

  constructor(engine: Engine<Exports>, representation: Representation) {
    this.engine = engine;
    this.representation = representation;
    this.byteLength = Math.ceil(bitLength(representation.modulus) / 8);
  }

  /** The bytes of one element's limbs, which are the same on every back end. */
  get elementSize(): number {
    return this.opened.first.length;
  }

  /** As `Runner.run`: `work` may be called again, so it writes to nothing that it reads. */
  run<Result>(work: (window: Window<Exports>) => Result, wipe?: Wipe<Exports>): Result {
    return this.engine.runner.run((instance) => {
      if (this.window?.instance !== instance) this.window = this.open(instance);
      const { window, engine } = this;
      if (engine.current !== window) window.parameters?.view.set(window.parameters.saved);
      engine.current = window;
      return work(window);
    }, wipe);
  }

  /** How many elements the workspace holds, which is the same on every back end. */
  get capacity(): number {
    return Math.floor(this.opened.workspace.length / this.elementSize);
  }

  /** As `run`, for a job that writes to no more than the first `bytes` of the workspace. Those are wiped too. */
  runInWorkspace<Result>(bytes: number, work: (window: Window<Exports>) => Result): Result {
    return this.run((window) => {
      try {
        return work(window);
      } finally {
        window.workspace.fill(0, 0, bytes);
      }
    });
  }

  /** The limbs of a public number, which is below the modulus. */
  limbsOf(value: bigint): Limbs {
    return this.decode(bigIntsToBytes([value], this.byteLength)) as Limbs;
  }

  /** The limbs of whole elements' bytes, or the index of the first that is not below the modulus. More than one
   * element must be in a plain array. */
  decode(bytes: Uint8Array): Limbs | number {
    const { byteLength, elementSize } = this;
    const total = lengthOf(bytes) / byteLength;
    const limbs = allocateLimbs(total * elementSize);
    return this.run(({ exports, left, right, full }) => {
      const capacity = full.length / elementSize;
      for (let done = 0; done < total; done += capacity) {
        const count = Math.min(capacity, total - done);
        right.set(count === total ? bytes : bytes.subarray(done * byteLength, (done + count) * byteLength));
        const valid = exports.from_bytes(count);
        if (valid < count) return done + valid;
        limbs.set(left.subarray(0, count * elementSize), done * elementSize);
      }
      return limbs;
    });
  }

  encode(limbs: Limbs): Bytes {
    const { byteLength, elementSize } = this;
    const bytes = allocateBytes((limbs.length / elementSize) * byteLength);
    this.run(({ exports, left, right, full }) => {
      for (let at = 0; at < limbs.length; at += full.length) {
        const chunk = limbs.subarray(at, at + full.length);
        const count = chunk.length / elementSize;
        left.set(chunk);
        exports.to_bytes(count);
        bytes.set(right.subarray(0, count * byteLength), (at / elementSize) * byteLength);
      }
    });
    return bytes;
  }

  private get opened(): Window<Exports> {
    return this.window ?? this.run((window) => window);
  }

  private open(instance: Instance<Exports>): Window<Exports> {
    const { exports } = instance;
    const [left, right] = halves(exports);
    this.representation.setup?.(exports, left, right);
    instance.buffer.fill(0);
    instance.stack.fill(0);

    const size = exports.element_size();
    const view =
      exports.parameters_start &&
      new Uint8Array(exports.memory.buffer, exports.parameters_start(), exports.parameters_size?.());
    return {
      instance,
      exports,
      left,
      right,
      first: left.subarray(0, size),
      full: left.subarray(0, left.length - (left.length % (2 * size))),
      workspace: new Uint8Array(exports.memory.buffer, exports.workspace_start?.(), exports.workspace_size?.() ?? 0),
      parameters: view && { view, saved: view.slice() },
    };
  }
}
