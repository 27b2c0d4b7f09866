import { rows } from '../generated/lab.gen.ts';
import { exchangesOn, signaturesOn } from '../internal/curves/all.ts';
import type { Backend } from '../internal/runner.ts';
import type { SignatureScheme } from '../internal/signatures/types.ts';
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

/** One signature scheme on one back end. Which ones exist may change in any release. */
export interface SignatureImplementation extends Omit<Implementation, 'curve' | 'load'> {
  /** A `SignatureScheme` name. */
  readonly scheme: string;
  load(): SignatureScheme;
}

/** The rows of the manifest that these constructors are for. */
function listed<Scheme extends { readonly backend: string }>(
  constructors: Readonly<Record<string, (backends: readonly Backend<never>[]) => Scheme>>,
) {
  return rows
    .filter(({ scheme }) => scheme in constructors)
    .map(({ scheme, backend, description }) => {
      let loaded: Scheme | undefined;
      function load(): Scheme {
        loaded ??= constructors[scheme]([backend]);
        // The getter loads the module, and throws if it cannot.
        void loaded.backend;
        return loaded;
      }
      return { scheme, backend: backend.name, description, supported: () => isSupported(load), load };
    });
}

function exchanges(): Implementation[] {
  return listed(exchangesOn).map(({ scheme, ...rest }) => ({ curve: scheme, ...rest }));
}

export const implementations: readonly Implementation[] = /* @__PURE__ */ exchanges();

export const signatureImplementations: readonly SignatureImplementation[] = /* @__PURE__ */ listed(signaturesOn);
