import { type Bytes, lengthOf } from './bytes.ts';
import type { Boundary, ModuleExports } from './runner.ts';

export type Operation = 'public_keys' | 'shared_secrets' | 'scalar_mults' | 'check_secrets';

/** See wasm/exchange/exports.h. */
export type ExchangeExports = ModuleExports & Record<Operation, (count: number) => void>;

/** The failures of native/curve/job.h. */
export const BAD_SECRET = 1;
export const SMALL_ORDER = 2;
export const OFF_CURVE = 3;
export const NOT_CANONICAL = 4;
export const BAD_PREFIX = 5;

/** A job's result, or its failure. */
export type Outcome = Bytes | number;

export interface Job {
  secret: Uint8Array;
  point?: Uint8Array;
}

/** The widths of the fields of the C struct `job`, which ends with one byte for the point's length and one for status. */
export interface JobLayout {
  secretKey: number;
  publicKey: number;
}

/** JOBS_MAX in native/curve/job.h. */
export const JOBS_MAX = 16;

/** Runs 1 to `JOBS_MAX` jobs whose lengths have been checked. */
export function runJobs(
  boundary: Boundary<ExchangeExports>,
  layout: JobLayout,
  operation: Operation,
  jobs: readonly Job[],
  resultLength: number,
): Outcome[] {
  const pointAt = layout.secretKey;
  const lengthAt = pointAt + layout.publicKey;
  const statusAt = lengthAt + 1;
  const stride = statusAt + 1;

  return boundary.run(({ exports, buffer }) => {
    jobs.forEach(({ secret, point }, i) => {
      buffer.set(secret, i * stride);
      if (!point) return;
      buffer.set(point, i * stride + pointAt);
      buffer[i * stride + lengthAt] = lengthOf(point);
    });
    exports[operation](jobs.length);
    return jobs.map((_, i) => {
      const start = i * stride + pointAt;
      return buffer[i * stride + statusAt] || buffer.slice(start, start + resultLength);
    });
  });
}
