/* Diffie-Hellman by windows, on any curve that has point formulas. Its includer supplies the formats of the keys. */
#pragma once

#include "protocol/job.h"

#include "group/base_table.h"

typedef enum { PUBLIC_KEY, SHARED_SECRET, SCALAR_MULT } ecdh_operation;

/* The little-endian scalar for a secret. Returns whether the secret is refused. Constant time. */
static mask_t ecdh_read_scalar(uint8_t scalar[FE_BYTES], const uint8_t *secret, ecdh_operation operation);

/* Decodes and validates the job's point. */
static status ecdh_read_peer_vartime(fe *x, fe *y, const job *task, ecdh_operation operation);

/* Writes the result into a point that is all zero. Constant time. */
static void ecdh_write(uint8_t result[JOB_POINT_BYTES], const fe *x, const fe *y, ecdh_operation operation);

/* Sets the job's status and multiplies. After a failure r is a well-formed point of no meaning. */
static inline void ecdh_multiply(point *r, job *task, ecdh_operation operation) {
    uint8_t scalar[FE_BYTES];
    const mask_t bad_secret = ecdh_read_scalar(scalar, task->secret, operation);
    if (operation == PUBLIC_KEY) {
        task->status = STATUS_OK;
        point_multiply_base(r, scalar);
    } else {
        fe x;
        fe y;
        task->status = (uint8_t)ecdh_read_peer_vartime(&x, &y, task, operation);
        if (task->status == STATUS_OK) {
            point_multiply(r, &x, &y, scalar);
        } else {
            entry nothing;
            entry_set_identity(&nothing);
            point_from_entry(r, &nothing);
        }
    }
    job_fail_if(task, STATUS_BAD_SECRET, bad_secret);
}

static NOINLINE void ecdh_run(job *jobs, size_t count, ecdh_operation operation) {
    point results[JOBS_MAX];
    fe inverses[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        ecdh_multiply(&results[i], &jobs[i], operation);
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
