/* What every key exchange offers to the wasm modules and the native library. The protocol defines JOB_SECRET_BYTES and
 * JOB_POINT_BYTES, and the unit JOBS_MAX: the most jobs in one call, which share an inversion. */
#pragma once

#ifndef JOB_POINT_BYTES
#error "protocol/job.h needs a protocol to include it"
#endif
#ifndef JOBS_MAX
#error "protocol/job.h needs the parameter JOBS_MAX"
#endif

#include "base/bytes.h"
#include "base/status.h"
#include "field/batch.h"

#define HAS_JOBS 1

_Static_assert(JOBS_MAX >= 1 && JOBS_MAX <= FE_INVERT_MANY_MAX, "JOBS_MAX must be from 1 to FE_INVERT_MANY_MAX");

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

static inline void job_fail_if(job *target, status reason, mask_t failed) {
    target->status = (uint8_t)mask_select(failed, reason, target->status);
}

/* Call last, after the result is written. */
static inline void job_clear_if_failed(job *target) {
    bytes_clear_if(target->point, JOB_POINT_BYTES, ~mask_if_zero(target->status));
}
