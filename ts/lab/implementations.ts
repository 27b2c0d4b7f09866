import { everyScheme } from '../generated/implementations.gen.ts';
import type { SignatureScheme } from '../internal/signatures/types.ts';
import type { KeyExchange } from '../internal/types.ts';
import { isSupported } from './supported.ts';

interface OfKind<Kind extends string, Loaded> {
  readonly kind: Kind;
  /** The scheme's `name`. */
  readonly scheme: string;
  readonly backend: string;
  readonly description: string;
  /** Whether this engine runs it, and correctly. */
  supported(): boolean;
  /** The scheme on this back end alone, with no fallback. Throws `UNSUPPORTED_RUNTIME` unless it is supported. */
  load(): Loaded;
}

/** One scheme on one back end. Which ones exist may change in any release. */
export type Implementation = OfKind<'exchange', KeyExchange> | OfKind<'signature', SignatureScheme>;

function listed(): Implementation[] {
  return Object.entries(everyScheme).flatMap(([scheme, { kind, on, backends }]) =>
    backends.map(({ backend, description }) => {
      let loaded: KeyExchange | SignatureScheme | undefined;
      function load(): KeyExchange | SignatureScheme {
        loaded ??= on([backend as never]);
        // The getter loads the module, and throws if it cannot.
        void loaded.backend;
        return loaded;
      }
      const supported = (): boolean => isSupported(load);
      return { kind, scheme, backend: backend.name, description, supported, load } as Implementation;
    }),
  );
}

export const implementations: readonly Implementation[] = /* @__PURE__ */ listed();
