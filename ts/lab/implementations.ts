import { rows } from '../generated/lab.gen.ts';
import { exchangesOn } from '../internal/curves/all.ts';
import type { KeyExchange } from '../internal/types.ts';
import { isSupported } from './supported.ts';

/** One curve on one back end. Which ones exist may change in any release. */
export interface Implementation {
  /** A `KeyExchange` name. */
  readonly curve: string;
  readonly backend: string;
  readonly description: string;
  /** Whether this engine runs it, and correctly. */
  supported(): boolean;
  /** The curve on this back end alone, with no fallback. Throws `UNSUPPORTED_RUNTIME` unless it is supported. */
  load(): KeyExchange;
}

export const implementations: readonly Implementation[] = /* @__PURE__ */ rows.map(
  ({ scheme, backend, description }) => {
    let exchange: KeyExchange | undefined;
    function load(): KeyExchange {
      exchange ??= exchangesOn[scheme]([backend]);
      // The getter loads the module, and throws if it cannot.
      void exchange.backend;
      return exchange;
    }
    return { curve: scheme, backend: backend.name, description, supported: () => isSupported(load), load };
  },
);
