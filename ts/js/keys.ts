import { keyFunctions } from '../keys/functions.ts';
import { e521, p521, x25519 } from './index.ts';

export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export type { ImportedKey, Jwk, Key, KeyHint } from '../keys/types.ts';

export const { importKey, exportKey } = keyFunctions({ x25519, p521, e521 });
