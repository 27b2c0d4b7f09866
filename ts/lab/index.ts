export { CurvelaneError, type CurvelaneErrorCode } from '../internal/errors.ts';
export {
  type Implementation,
  implementations,
  type SignatureImplementation,
  signatureImplementations,
} from './implementations.ts';
export * from './multipliers.ts';
