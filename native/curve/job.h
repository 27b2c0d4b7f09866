/* What every curve offers to the wasm modules and the native library. Define JOB_SECRET_BYTES and JOB_POINT_BYTES
 * first. */
#pragma once

#include "base/bytes.h"
#include "field/batch.h"

/* The most jobs in one call. They share one inversion. */
#ifndef JOBS_MAX
#define JOBS_MAX FE_INVERT_MANY_MAX
#endif
_Static_assert(JOBS_MAX >= 1 && JOBS_MAX <= FE_INVERT_MANY_MAX, "JOBS_MAX must be from 1 to FE_INVERT_MANY_MAX");

/* ts/internal/jobs.ts has the same numbers. */
typedef enum {
    STATUS_OK = 0,
    STATUS_BAD_SECRET = 1,
    STATUS_SMALL_ORDER = 2,
    STATUS_OFF_CURVE = 3,
    STATUS_NOT_CANONICAL = 4,
    STATUS_BAD_PREFIX = 5,
} job_status;

/* Only bytes, so that the layout is the same everywhere. */
typedef struct {
    uint8_t secret[JOB_SECRET_BYTES];
    /* The peer's point going in, and the result coming out: all zero unless the status is STATUS_OK. */
    uint8_t point[JOB_POINT_BYTES];
    /* Read only by curves whose points have more than one length. */
    uint8_t point_length;
    uint8_t status;
} job;

/* Each takes 1 to JOBS_MAX jobs, and runs in constant time in their secrets. One job's failure harms no other. */
static void jobs_public_keys(job *jobs, size_t count);
static void jobs_shared_secrets(job *jobs, size_t count);
static void jobs_scalar_mults(job *jobs, size_t count);

/* Only sets each status, to STATUS_BAD_SECRET if the secret is not a valid key. A long batch can so fail early. */
static void jobs_check_secrets(job *jobs, size_t count);

static inline void job_fail_if(job *target, job_status status, mask_t failed) {
    target->status = (uint8_t)mask_select(failed, status, target->status);
}

/* Call last, after the result is written. */
static inline void job_clear_if_failed(job *target) {
    bytes_clear_if(target->point, JOB_POINT_BYTES, ~mask_if_zero(target->status));
}
