import { everyCurve } from '../generated/every-curve.gen.ts';
import { keysFor } from './functions.ts';
import type { KeyFunctions } from './types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { ImportedKey, Jwk, Key, KeyHint } from './types.ts';
export { keysFor };

// Each is a pure call, so that an app which imports only keysFor gets none of these curves.
export const importKey: KeyFunctions['importKey'] = /* @__PURE__ */ (() => keysFor(...everyCurve()).importKey)();
export const exportKey: KeyFunctions['exportKey'] = /* @__PURE__ */ (() => keysFor(...everyCurve()).exportKey)();
