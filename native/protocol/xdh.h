/* The key exchange of RFC 7748, on a curve whose constant the kernels have built in. */
#pragma once

#ifndef HAS_FIELD_INVERSE
#error "protocol/xdh.h needs an inversion first"
#endif
#ifndef CURVE_MONTGOMERY_A
#error "protocol/xdh.h needs the constants of a Montgomery curve first"
#endif
#ifndef HAS_LADDER
#error "protocol/xdh.h needs a ladder first"
#endif
#if LADDER_BATCH > 1 && !defined(HAS_LADDER_BATCH)
#error "protocol/xdh.h needs a ladder for batches first"
#endif

#define JOB_SECRET_BYTES FE_BYTES
#define JOB_POINT_BYTES FE_BYTES

#include "group/montgomery_base.h"
#include "protocol/clamp.h"
#include "protocol/job.h"

_Static_assert(4 * FE_SMALL_FACTOR + 2 == CURVE_MONTGOMERY_A, "the kernels are for another curve");

/* Clamps the job's secret, and sets its status. Curve25519 has more points than any clamped scalar, so it refuses none.
 */
static inline void xdh_read_scalar(uint8_t scalar[FE_BYTES], job *task) {
    clamp(scalar, task->secret, CURVE_COFACTOR, CURVE_SCALAR_BITS);
    task->status = STATUS_OK;
#ifdef CURVE_ORDER_IS_CLAMPED
    job_fail_if(task, STATUS_BAD_SECRET, clamped_is_group_order(scalar));
#endif
}

/* Writes x[i] / z[i] as each job's result. It refuses 0, which every point of small order gives with a valid secret,
 * and no other point does (RFC 7748, section 6.1). */
static NOINLINE void xdh_encode(job *jobs, fe *x, fe *z, size_t count) {
    fe_invert_many(z, count);
    for (size_t i = 0; i < count; i++) {
        fe_mul(&x[i], &x[i], &z[i]);
        fe_to_bytes(jobs[i].point, &x[i]);
        job_fail_if(&jobs[i], STATUS_SMALL_ORDER,
                    mask_if_zero(jobs[i].status) & bytes_are_zero(jobs[i].point, FE_BYTES));
        job_clear_if_failed(&jobs[i]);
    }
}

static inline void jobs_public_keys(job *jobs, size_t count) {
    fe x[JOBS_MAX];
    fe z[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_BYTES];
        xdh_read_scalar(scalar, &jobs[i]);
        montgomery_multiply_base(&x[i], &z[i], scalar);
    }
    xdh_encode(jobs, x, z, count);
}

static NOINLINE void jobs_shared_secrets(job *jobs, size_t count) {
    uint8_t scalars[JOBS_MAX * FE_BYTES];
    fe x[JOBS_MAX];
    fe z[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        xdh_read_scalar(&scalars[i * FE_BYTES], &jobs[i]);
        /* RFC 7748 ignores spare high bits and accepts u >= p. */
        fe_from_bytes(&x[i], jobs[i].point);
    }

    size_t done = 0;
#if LADDER_BATCH > 1
    for (; done + LADDER_BATCH <= count; done += LADDER_BATCH) {
        ladder_batch(&x[done], &z[done], &scalars[done * FE_BYTES], CURVE_SCALAR_BITS);
    }
#endif
    for (; done < count; done++) {
        ladder(&x[done], &z[done], &scalars[done * FE_BYTES], CURVE_SCALAR_BITS);
    }
    xdh_encode(jobs, x, z, count);
}

static inline void jobs_scalar_mults(job *jobs, size_t count) {
    jobs_shared_secrets(jobs, count);
}

static inline void jobs_check_secrets(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_BYTES];
        xdh_read_scalar(scalar, &jobs[i]);
    }
}
