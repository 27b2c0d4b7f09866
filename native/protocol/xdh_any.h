/* RFC 7748's key exchange on any curve v^2 = u^3 + A u^2 + u. A job uses the first fe_bytes() of its secret and point.
 */
#pragma once

#include "group/ladder_any.h"

#define JOB_SECRET_BYTES FE_MAX_BYTES
#define JOB_POINT_BYTES FE_MAX_BYTES

#include "protocol/clamp.h"
#include "protocol/job.h"

/* The curve in use. All of it is public. */
static struct {
    /* (A - 2) / 4 */
    fe a24;
    uint8_t base[FE_MAX_BYTES];
    /* A power of two, below 2^scalar_bits. */
    uint32_t cofactor;
    /* At most 8 * fe_bytes(). */
    size_t scalar_bits;
} curve;

/* A result of zero is refused, for that reason. */
static NOINLINE void xdh_multiply(job *jobs, size_t count, status reason) {
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_MAX_BYTES];
        fe u;
        clamp(scalar, jobs[i].secret, curve.cofactor, curve.scalar_bits);

        /* As in the RFC, spare high bits are ignored and u >= p is accepted. */
        fe_from_bytes(&u, jobs[i].point);
        ladder_any(&u, &curve.a24, scalar, curve.scalar_bits);
        fe_to_bytes(jobs[i].point, &u);
        jobs[i].status = STATUS_OK;
        job_fail_if(&jobs[i], reason, bytes_are_zero(jobs[i].point, fe_bytes()));
    }
}

static inline void jobs_public_keys(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes_copy(jobs[i].point, curve.base, fe_bytes());
    }
    xdh_multiply(jobs, count, STATUS_BAD_SECRET);
}

static inline void jobs_shared_secrets(job *jobs, size_t count) {
    xdh_multiply(jobs, count, STATUS_SMALL_ORDER);
}

static inline void jobs_scalar_mults(job *jobs, size_t count) {
    jobs_shared_secrets(jobs, count);
}

/* Only the ladder can tell that a secret is a multiple of the base point's order. */
static inline void jobs_check_secrets(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        jobs[i].status = STATUS_OK;
    }
}
