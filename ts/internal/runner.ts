import { CurvelaneError } from './errors.ts';
import { IMPORTS } from './imports.ts';

/** What every module exports; see wasm/module.h. Arguments are numbers, as a translated module converts nothing. */
export interface ModuleExports {
  memory: { buffer: ArrayBuffer };
  stack_end(): number;
  buffer_start(): number;
  buffer_size(): number;
  trusted(): number;
}

export interface Backend<Exports extends ModuleExports> {
  name: string;
  /** Throws `UNSUPPORTED_RUNTIME` if the runtime cannot run it. */
  instantiate(imports: typeof IMPORTS): Exports;
}

export interface Instance<Exports extends ModuleExports> {
  backend: Backend<Exports>;
  exports: Exports;
  /** The module's window for data in and out. It is all zero at the start of a call. */
  buffer: Uint8Array<ArrayBuffer>;
  stack: Uint8Array;
}

export type Wipe<Exports extends ModuleExports> = (instance: Instance<Exports>) => void;

function wipeAll({ buffer, stack }: Instance<ModuleExports>): void {
  buffer.fill(0);
  stack.fill(0);
}

/** What the wrappers need of a `Runner`. */
export type Boundary<Exports extends ModuleExports> = Pick<Runner<Exports>, 'backendName' | 'run'>;

/** A curve of the manifest, with the module that serves all of its schemes. */
export interface BoundCurve<Exports extends ModuleExports> {
  name: string;
  /** Of its prime. */
  bits: number;
  /** Whether a secret of RFC 7748 can clamp to the number of its points. */
  orderIsClamped?: boolean;
  /** The default of ECDSA's option. */
  lowS?: boolean;
  runner: Boundary<Exports>;
}

/** The boundary with a module: picks the first back end that works, and leaves no secret in its memory. */
export class Runner<Exports extends ModuleExports> {
  private backends: readonly Backend<Exports>[];
  private instance: Instance<Exports> | undefined;

  /** Fastest first. Nothing is loaded yet. */
  constructor(backends: readonly Backend<Exports>[]) {
    this.backends = backends;
  }

  get backendName(): string {
    return this.load().backend.name;
  }

  /**
   * Calls `work`, which copies in, calls the module and copies out, and does nothing else. If the module finds that the
   * engine stopped fusing its multiply-adds, the result is dropped and `work` runs again on the next back end.
   * Once `work` has returned, `wipe` must leave the buffer and the stack all zero.
   */
  run<Result>(work: (instance: Instance<Exports>) => Result, wipe: Wipe<Exports> = wipeAll): Result {
    for (;;) {
      const instance = this.load();
      // It is put back only once it has been wiped. After a trap or an overflow of the engine's stack it never is, as
      // its own stack pointer is lost and a table may be half built.
      this.instance = undefined;
      let result: Result;
      try {
        result = work(instance);
      } catch (error) {
        wipeAll(instance);
        throw error;
      }
      wipe(instance);
      if (instance.exports.trusted()) {
        this.instance = instance;
        return result;
      }
      this.backends = this.backends.filter((backend) => backend !== instance.backend);
    }
  }

  private load(): Instance<Exports> {
    this.instance ??= firstThatWorks(this.backends);
    return this.instance;
  }
}

function firstThatWorks<Exports extends ModuleExports>(backends: readonly Backend<Exports>[]): Instance<Exports> {
  let refusal: CurvelaneError | undefined;
  for (const backend of backends) {
    try {
      const exports = backend.instantiate(IMPORTS);
      if (!exports.trusted()) continue;
      const { buffer } = exports.memory;
      return {
        backend,
        exports,
        buffer: new Uint8Array(buffer, exports.buffer_start(), exports.buffer_size()),
        stack: new Uint8Array(buffer, 0, exports.stack_end()),
      };
    } catch (error) {
      // Anything else, such as a full stack, says nothing about this back end.
      if (!(error instanceof CurvelaneError)) throw error;
      refusal = error;
    }
  }
  throw refusal ?? new CurvelaneError('UNSUPPORTED_RUNTIME', 'this engine does not fuse multiply-adds');
}
