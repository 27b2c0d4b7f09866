/** Ed25519ph, which signs the SHA-512 of its message under a context. */
import { OPTION_ED25519PH, OPTION_ZIP215 } from '../../generated/constants.gen.ts';
import { assertAttached, assertBytes, type Bytes, lengthOf } from '../bytes.ts';
import { CurvelaneError } from '../errors.ts';
import { flag, readOptions } from '../options.ts';
import type { BoundCurve } from '../runner.ts';
import { PLAIN_SETTINGS, type Settings } from '../signatures/rules.ts';
import { signatureScheme } from '../signatures/scheme.ts';
import type { Ed25519ph } from '../signatures/types.ts';
import { type EddsaExports, eddsaRules } from './eddsa.ts';

const CONTEXT_MAX = 255;

/** A copy, which a stream keeps. */
function readContext(context: unknown): Bytes | undefined {
  if (context === undefined) return undefined;
  const name = 'options.context';
  assertBytes(context, name);
  assertAttached(context, name);
  if (lengthOf(context) <= CONTEXT_MAX) return new Uint8Array(context).subarray(0, CONTEXT_MAX);
  throw new CurvelaneError('LIMIT_EXCEEDED', `${name} has more than ${CONTEXT_MAX} bytes: pass its hash`);
}

function readSettings(given: unknown): Settings {
  const options = readOptions(given, ['context', 'zip215']);
  const bits = OPTION_ED25519PH | (flag(options, 'zip215') ? OPTION_ZIP215 : 0);
  return { ...PLAIN_SETTINGS, bits, context: readContext(options.context) };
}

export function eddsaPh({ name, runner }: BoundCurve<EddsaExports>): Ed25519ph {
  const rules = { ...eddsaRules(name), name: `${name}ph`, whyNoStream: undefined, readSettings };
  return signatureScheme(rules, runner, {});
}
