/* Diffie-Hellman by windows, on any curve that has point formulas. Its includer supplies the formats of the keys. */
#pragma once

#include "protocol/job.h"

#include "group/base_table.h"

/* The unit sets this to 2 if its formulas can double two points at once. */
#ifdef JOBS_IN_STEP
#include "group/windows_both.h"
#else
#define JOBS_IN_STEP 1
#endif

typedef enum { PUBLIC_KEY, SHARED_SECRET, SCALAR_MULT } ecdh_operation;

/* The little-endian scalar for a secret. Returns whether the secret is refused. Constant time. */
static mask_t ecdh_read_scalar(uint8_t scalar[FE_BYTES], const uint8_t *secret, ecdh_operation operation);

/* Decodes and validates the job's point. */
static status ecdh_read_peer_vartime(fe *x, fe *y, const job *task, ecdh_operation operation);

/* Writes the result into a point that is all zero. Constant time. */
static void ecdh_write(uint8_t result[JOB_POINT_BYTES], const fe *x, const fe *y, ecdh_operation operation);

/* Sets the job's status, and reads its scalar and its point. Returns whether it has a point that is valid. */
static NOINLINE bool ecdh_read(uint8_t scalar[FE_BYTES], fe *x, fe *y, job *task, ecdh_operation operation) {
    const status of_peer = operation == PUBLIC_KEY ? STATUS_OK : ecdh_read_peer_vartime(x, y, task, operation);
    task->status = (uint8_t)of_peer;
    job_fail_if(task, STATUS_BAD_SECRET, ecdh_read_scalar(scalar, task->secret, operation));
    return operation != PUBLIC_KEY && of_peer == STATUS_OK;
}

/* Multiplies for one job or two. After a failure, a result is a well-formed point of no meaning. */
static inline void ecdh_multiply(point *results, job *tasks, size_t count, ecdh_operation operation) {
    uint8_t scalars[JOBS_IN_STEP][FE_BYTES];
    fe x[JOBS_IN_STEP];
    fe y[JOBS_IN_STEP];
    bool has_point[JOBS_IN_STEP];
    for (size_t i = 0; i < count; i++) {
        has_point[i] = ecdh_read(scalars[i], &x[i], &y[i], &tasks[i], operation);
    }
#if JOBS_IN_STEP == 2
    if (count == 2 && has_point[0] && has_point[1]) {
        points_multiply_both(results, x, y, (const uint8_t *const[]){scalars[0], scalars[1]});
        return;
    }
#endif
    for (size_t i = 0; i < count; i++) {
        if (operation == PUBLIC_KEY) {
            point_multiply_base(&results[i], scalars[i]);
        } else if (has_point[i]) {
            point_multiply(&results[i], &x[i], &y[i], scalars[i]);
        } else {
            entry nothing;
            entry_set_identity(&nothing);
            point_from_entry(&results[i], &nothing);
        }
    }
}

static NOINLINE void ecdh_run(job *jobs, size_t count, ecdh_operation operation) {
    point results[JOBS_MAX];
    fe inverses[JOBS_MAX];
    for (size_t i = 0; i < count; i += JOBS_IN_STEP) {
        ecdh_multiply(&results[i], &jobs[i], count - i < JOBS_IN_STEP ? count - i : JOBS_IN_STEP, operation);
    }
    points_invert_denominators(inverses, results, count);
    for (size_t i = 0; i < count; i++) {
        fe x;
        fe y;
        point_to_affine(&x, &y, &results[i], &inverses[i]);
        bytes_clear_if(jobs[i].point, JOB_POINT_BYTES, MASK_TRUE);
        ecdh_write(jobs[i].point, &x, &y, operation);
        job_clear_if_failed(&jobs[i]);
    }
}

static inline void jobs_public_keys(job *jobs, size_t count) {
    ecdh_run(jobs, count, PUBLIC_KEY);
}

static inline void jobs_shared_secrets(job *jobs, size_t count) {
    ecdh_run(jobs, count, SHARED_SECRET);
}

static inline void jobs_scalar_mults(job *jobs, size_t count) {
    ecdh_run(jobs, count, SCALAR_MULT);
}

static inline void jobs_check_secrets(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_BYTES];
        jobs[i].status = STATUS_OK;
        job_fail_if(&jobs[i], STATUS_BAD_SECRET, ecdh_read_scalar(scalar, jobs[i].secret, PUBLIC_KEY));
    }
}
