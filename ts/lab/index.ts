export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export { type Implementation, implementations } from './implementations.ts';
export * from './multipliers.ts';
