/* Diffie-Hellman by windows, in any group. Its includer supplies the formats of the keys. */
#pragma once

#include "protocol/job.h"

#include "group/group.h"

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
static status ecdh_read_peer_vartime(affine *peer, const job *task, ecdh_operation operation);

/* Writes the result into a point that is all zero. Constant time. */
static void ecdh_write(uint8_t result[JOB_POINT_BYTES], const affine *shared, ecdh_operation operation);

/* Sets the job's status, and reads its scalar and its point. Returns whether it has a point that is valid. */
static NOINLINE bool ecdh_read(uint8_t scalar[FE_BYTES], affine *peer, job *task, ecdh_operation operation) {
    const status of_peer = operation == PUBLIC_KEY ? STATUS_OK : ecdh_read_peer_vartime(peer, task, operation);
    task->status = (uint8_t)of_peer;
    job_fail_if(task, STATUS_BAD_SECRET, ecdh_read_scalar(scalar, task->secret, operation));
    return operation != PUBLIC_KEY && of_peer == STATUS_OK;
}

/* Multiplies for one job or two. After a failure, a result is a well-formed point of no meaning. */
static inline void ecdh_multiply(point *results, job *tasks, size_t count, ecdh_operation operation) {
    uint8_t scalars[JOBS_IN_STEP][FE_BYTES];
    affine peers[JOBS_IN_STEP];
    bool has_point[JOBS_IN_STEP];
    for (size_t i = 0; i < count; i++) {
        has_point[i] = ecdh_read(scalars[i], &peers[i], &tasks[i], operation);
    }
#if JOBS_IN_STEP == 2
    if (count == 2 && has_point[0] && has_point[1]) {
        group_mul_both(results, peers, (const uint8_t *const[]){scalars[0], scalars[1]});
        return;
    }
#endif
    for (size_t i = 0; i < count; i++) {
        if (operation == PUBLIC_KEY) {
            group_mul_base(&results[i], scalars[i]);
        } else if (has_point[i]) {
            group_mul(&results[i], &peers[i], scalars[i]);
        } else {
            group_set_placeholder(&results[i]);
        }
    }
}

static NOINLINE void ecdh_write_results(job *jobs, const point *results, size_t count, ecdh_operation operation) {
    affine plain[JOBS_MAX];
    group_to_affine(plain, results, count);
    for (size_t i = 0; i < count; i++) {
        bytes_clear_if(jobs[i].point, JOB_POINT_BYTES, MASK_TRUE);
        ecdh_write(jobs[i].point, &plain[i], operation);
        job_clear_if_failed(&jobs[i]);
    }
}

static NOINLINE void ecdh_run(job *jobs, size_t count, ecdh_operation operation) {
    point results[JOBS_MAX];
    for (size_t i = 0; i < count; i += JOBS_IN_STEP) {
        ecdh_multiply(&results[i], &jobs[i], count - i < JOBS_IN_STEP ? count - i : JOBS_IN_STEP, operation);
    }
    ecdh_write_results(jobs, results, count, operation);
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
