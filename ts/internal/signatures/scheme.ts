import type { Boundary } from '../runner.ts';
import type { SignatureRules } from './rules.ts';
import { signing } from './signing.ts';
import { type SignatureExports, taskRunner } from './task.ts';
import type { SignatureScheme } from './types.ts';
import { verifying } from './verifying.ts';

/** The scheme, with the members of `extras` beside its own. */
export function signatureScheme<Extras extends object>(
  rules: SignatureRules,
  boundary: Boundary<SignatureExports>,
  extras: Extras,
): SignatureScheme & Extras {
  const run = taskRunner(boundary, rules.prefix);
  return Object.freeze({
    name: rules.name,
    lengths: Object.freeze({ ...rules.lengths }),
    get backend() {
      return boundary.backendName;
    },
    ...signing(rules, run),
    ...verifying(rules, run),
    ...extras,
  });
}
