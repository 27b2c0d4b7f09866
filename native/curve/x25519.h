/* X25519 (RFC 7748). Include a field, an inversion and a ladder first.
 *
 * Shared secrets come from the ladder. Public keys come from a table on the birationally equivalent Edwards curve
 * x^2 + y^2 = 1 + (121665 / 121666) x^2 y^2, where u = (1 + y) / (1 - y). */
#pragma once

#include "curve/edwards.h"

#define SCALAR_BITS 255
#define WINDOW_BITS 4
#define BASE_ROWS 16
#define JOB_SECRET_BYTES FE_BYTES
#define JOB_POINT_BYTES FE_BYTES

#include "curve/job.h"
#include "curve/windows.h"

_Static_assert(FE_BITS == 255 && FE_PRIME_OFFSET == 19, "X25519 works modulo 2^255 - 19");

static const uint32_t X25519_EDWARDS_D[FE_WORDS] = {
    0xeca6874a, 0x8a14b235, 0xbebe2754, 0xff8ff5b2, 0x88861767, 0x7338bf86, 0xd490018c, 0x2dfc9311,
};

/* The point with u = 9: y = 4/5, and the even x. */
static const uint32_t X25519_BASE_X[FE_WORDS] = {
    0x0acc5252, 0x3381207f, 0xbdac20b6, 0xa2eb3745, 0xf03b12a4, 0xf9e4c2a8, 0x1bb3c380, 0x6a6597b6,
};
static const uint32_t X25519_BASE_Y[FE_WORDS] = {
    0x66666658, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666, 0x66666666,
};

static const uint32_t *edwards_d(void) {
    return X25519_EDWARDS_D;
}

static void base_point(fe *x, fe *y) {
    fe_from_words(x, X25519_BASE_X);
    fe_from_words(y, X25519_BASE_Y);
}

static inline void x25519_clamp(uint8_t scalar[FE_BYTES], const uint8_t secret[FE_BYTES]) {
    bytes_copy(scalar, secret, FE_BYTES);
    scalar[0] &= 0xf8;
    scalar[FE_BYTES - 1] &= 0x7f;
    scalar[FE_BYTES - 1] |= 0x40;
}

/* Writes x[i] / z[i] as each job's result, or 0 where z[i] is 0. */
static NOINLINE void x25519_encode(job *jobs, fe *x, fe *z, size_t count) {
    fe_invert_many(z, count);
    for (size_t i = 0; i < count; i++) {
        fe_mul(&x[i], &x[i], &z[i]);
        fe_to_bytes(jobs[i].point, &x[i]);
        jobs[i].status = STATUS_OK;
    }
}

static inline void jobs_public_keys(job *jobs, size_t count) {
    fe x[JOBS_MAX];
    fe z[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_BYTES];
        point multiple;
        x25519_clamp(scalar, jobs[i].secret);
        point_multiply_base(&multiple, scalar);
        fe_add(&x[i], &multiple.z, &multiple.y);
        fe_sub(&z[i], &multiple.z, &multiple.y);
    }
    x25519_encode(jobs, x, z, count);
}

static NOINLINE void jobs_scalar_mults(job *jobs, size_t count) {
    uint8_t scalars[JOBS_MAX * FE_BYTES];
    fe x[JOBS_MAX];
    fe z[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        x25519_clamp(&scalars[i * FE_BYTES], jobs[i].secret);
        /* RFC 7748 ignores bit 255 and accepts u >= p. */
        fe_from_bytes(&x[i], jobs[i].point);
    }

    size_t done = 0;
#ifdef LADDER_WIDTH
    for (; done + LADDER_WIDTH <= count; done += LADDER_WIDTH) {
        ladder_wide(&x[done], &z[done], &scalars[done * FE_BYTES], SCALAR_BITS);
    }
#endif
    for (; done < count; done++) {
        ladder(&x[done], &z[done], &scalars[done * FE_BYTES], SCALAR_BITS);
    }
    x25519_encode(jobs, x, z, count);
}

/* Refuses a zero result, which every point of small order gives and no other does (RFC 7748, section 6.1). */
static inline void jobs_shared_secrets(job *jobs, size_t count) {
    jobs_scalar_mults(jobs, count);
    for (size_t i = 0; i < count; i++) {
        job_fail_if(&jobs[i], STATUS_SMALL_ORDER, bytes_are_zero(jobs[i].point, FE_BYTES));
    }
}

/* Any 32 bytes are a key. */
static inline void jobs_check_secrets(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        jobs[i].status = STATUS_OK;
    }
}
