import { e521, ed25519, p256, p384, p521, x448, x25519 } from '../index.ts';
import { keysFor } from './functions.ts';
import type { KeyFunctions } from './types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { ImportedKey, Jwk, Key, KeyHint } from './types.ts';
export { keysFor };

// Each is a pure call, so that an app which imports only keysFor gets none of these curves.
const everyCurve = (): KeyFunctions => keysFor(x25519, x448, p256, p384, p521, e521, ed25519);
export const importKey: KeyFunctions['importKey'] = /* @__PURE__ */ (() => everyCurve().importKey)();
export const exportKey: KeyFunctions['exportKey'] = /* @__PURE__ */ (() => everyCurve().exportKey)();
