import { checkCallback } from '../../internal/checks.ts';
import { wrongType } from '../../internal/errors.ts';

export interface Progress {
  /** Candidates tried so far. */
  tested: number;
  /** The search ends after this many. */
  total: number;
  found: number;
}

export interface SearchControl {
  /** Called after every 64 candidates, and after the last. */
  onProgress?: (progress: Progress) => void;
  /** Read before each candidate. Once it is aborted, the search throws its reason. */
  signal?: AbortSignal;
}

export const SEARCH_CONTROL = ['onProgress', 'signal'];

const REPORT_EVERY = 64;

/** Tries candidates 0 to total - 1 on demand, and yields what `attempt` finds. It checks `control` at once. */
export function searchLazily<T>(
  total: number,
  control: SearchControl,
  attempt: (index: number) => T | undefined,
): IterableIterator<T> {
  const { onProgress, signal } = control;
  checkCallback('onProgress', onProgress);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw wrongType('signal', 'an AbortSignal', signal);
  }

  function* run(): IterableIterator<T> {
    let found = 0;
    for (let tested = 1; tested <= total; tested++) {
      signal?.throwIfAborted();
      const result = attempt(tested - 1);
      if (result !== undefined) found++;
      if (tested % REPORT_EVERY === 0 || tested === total) onProgress?.({ tested, total, found });
      if (result !== undefined) yield result;
    }
  }
  return run();
}
