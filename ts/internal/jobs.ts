import { type Bytes, lengthOf } from './bytes.ts';
import type { Boundary, ModuleExports } from './runner.ts';

export type Operation = 'public_keys' | 'shared_secrets' | 'scalar_mults' | 'check_secrets';

/** See wasm/jobs.h. */
export type ExchangeExports = ModuleExports &
  Record<Operation, (count: number) => void> &
  Record<'job_size' | 'point_at', () => number>;

/** A job's result, or the status with which it failed. */
export type Outcome = Bytes | number;

export interface Job {
  secret: Uint8Array;
  point: Uint8Array | undefined;
}

/**
 * Runs jobs whose lengths have been checked, no more than share an inversion. In the module, a job is its secret, its
 * point, and then a byte each for the point's length and the status.
 */
export function runJobs(
  boundary: Boundary<ExchangeExports>,
  operation: Operation,
  jobs: readonly Job[],
  resultLength: number,
): Outcome[] {
  return boundary.run(({ exports, buffer }) => {
    const size = exports.job_size();
    const pointAt = exports.point_at();
    jobs.forEach(({ secret, point }, i) => {
      buffer.set(secret, i * size);
      if (!point) return;
      buffer.set(point, i * size + pointAt);
      buffer[(i + 1) * size - 2] = lengthOf(point);
    });
    exports[operation](jobs.length);
    return jobs.map((_, i) => {
      const start = i * size + pointAt;
      return buffer[(i + 1) * size - 1] || buffer.slice(start, start + resultLength);
    });
  });
}
