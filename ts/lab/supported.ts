import { CurvelaneError } from '../internal/errors.ts';

/** Whether the runtime lets `load` succeed. A failure that may pass, such as a full stack, is thrown. */
export function isSupported(load: () => unknown): boolean {
  try {
    load();
    return true;
  } catch (error) {
    if (error instanceof CurvelaneError) return false;
    throw error;
  }
}
