/* Key exchange on E-521, x^2 + y^2 = 1 - 376014 x^2 y^2, in the format of docs/e521.md.
 * Include a field, an inversion and point formulas first. */
#pragma once

#include "field/p521_powers.h"

#define SCALAR_BITS 521
#ifndef WINDOW_BITS
#define WINDOW_BITS 5
#endif
#define BASE_ROWS 15
#define JOB_SECRET_BYTES FE_BYTES
#define JOB_POINT_BYTES FE_BYTES

#include "curve/job.h"
#include "curve/windows.h"

/* In the last byte of an encoding, bit 0 is bit 520 of the number, and bit 7 is the low bit of x. */
#define LAST_BYTE (FE_BYTES - 1)
#define SIGN_BIT 0x80

typedef enum { PUBLIC_KEY, SHARED_SECRET, SCALAR_MULT } e521_operation;

static const uint32_t E521_D[FE_WORDS] = {
    0xfffa4331, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x000001ff,
};
static const uint32_t E521_BASE_Y[FE_WORDS] = {12};
static const uint32_t E521_BASE_X[FE_WORDS] = {
    0x2f19ba6c, 0x302a940a, 0x364838aa, 0x59d0fb13, 0x8fc99c60, 0xae949d56, 0xc72434b1, 0xf6ecc5cc, 0xc6203913,
    0x8bf3c9c0, 0xc6c818ec, 0xbfd9f42f, 0x6b2878a3, 0xf90cb229, 0x648b189d, 0x2cb45c48, 0x00000075,
};

/* 4r, the one clamped scalar that is a multiple of the base point's order r. */
static const uint32_t E521_GROUP_ORDER[FE_WORDS] = {
    0xd46035ac, 0x03a890d7, 0x6a3c7d15, 0xef63115a, 0xfb14fc13, 0xdae2bd79, 0x1bf217dc, 0x56db191d, 0xfffffff4,
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x000001ff,
};

static const uint32_t *edwards_d(void) {
    return E521_D;
}

static void base_point(fe *x, fe *y) {
    fe_from_words(x, E521_BASE_X);
    fe_from_words(y, E521_BASE_Y);
}

/* Decodes a public point, of any order. */
static inline job_status e521_decode_vartime(fe *x, fe *y, const uint8_t encoded[FE_BYTES]) {
    uint8_t bytes[FE_BYTES];
    bytes_copy(bytes, encoded, FE_BYTES);
    bytes[LAST_BYTE] &= (uint8_t)~SIGN_BIT;
    if (!fe_from_bytes(y, bytes)) {
        return STATUS_NOT_CANONICAL;
    }

    /* x^2 = u / v, with u = 1 - y^2 and v = 1 - d y^2, which is never 0. A root, if there is one, is u (uv)^((p - 3) /
     * 4). */
    fe one, u, v, t;
    fe_set_bit(&one, 1);
    fe_from_words(&v, E521_D);
    fe_sqr(&t, y);
    fe_mul(&v, &v, &t);
    fe_sub(&u, &one, &t);
    fe_sub(&v, &one, &v);
    fe_make_room(&v, 4);
    fe_mul(&t, &u, &v);
    fe_pow_alpha519(&t, &t);
    fe_mul(x, &u, &t);

    fe_sqr(&t, x);
    fe_mul(&t, &t, &v);
    if (!fe_equal(&t, &u)) {
        return STATUS_OFF_CURVE;
    }
    const bool odd = (encoded[LAST_BYTE] & SIGN_BIT) != 0;
    if (odd && fe_is_zero(x)) {
        return STATUS_NOT_CANONICAL;
    }
    fe_negate_if(x, fe_is_odd(x) ^ mask_if_odd(odd));
    return STATUS_OK;
}

/* Copies the scalar, clamped unless the operation is the raw one. Returns whether it is refused. */
static inline mask_t e521_read_scalar(uint8_t scalar[FE_BYTES], const uint8_t *secret, e521_operation operation) {
    bytes_copy(scalar, secret, FE_BYTES);
    if (operation == SCALAR_MULT) {
        return ~mask_if_zero(scalar[LAST_BYTE] >> 1);
    }
    scalar[0] &= 0xfc;
    scalar[LAST_BYTE] = 1;

    uint32_t words[FE_WORDS];
    words_from_bytes(words, FE_WORDS, scalar, FE_BYTES);
    words_sub(words, words, E521_GROUP_ORDER, FE_WORDS);
    return words_are_zero(words, FE_WORDS);
}

/* Sets the job's status and multiplies. After a failure r is a well-formed point of no meaning. */
static inline void e521_multiply(point *r, job *task, e521_operation operation) {
    uint8_t scalar[FE_BYTES];
    const mask_t bad_secret = e521_read_scalar(scalar, task->secret, operation);
    if (operation == PUBLIC_KEY) {
        task->status = STATUS_OK;
        point_multiply_base(r, scalar);
    } else {
        fe x;
        fe y;
        task->status = (uint8_t)e521_decode_vartime(&x, &y, task->point);
        /* The points of small order are (0, +-1) and (+-1, 0). */
        if (task->status == STATUS_OK && operation == SHARED_SECRET && (fe_is_zero(&x) || fe_is_zero(&y))) {
            task->status = STATUS_SMALL_ORDER;
        }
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

static NOINLINE void e521_run(job *jobs, size_t count, e521_operation operation) {
    point results[JOBS_MAX];
    fe inverses[JOBS_MAX];
    for (size_t i = 0; i < count; i++) {
        e521_multiply(&results[i], &jobs[i], operation);
    }
    points_invert_denominators(inverses, results, count);
    for (size_t i = 0; i < count; i++) {
        fe x;
        fe y;
        point_to_affine(&x, &y, &results[i], &inverses[i]);
        fe_to_bytes(jobs[i].point, &y);
        if (operation != SHARED_SECRET) {
            jobs[i].point[LAST_BYTE] |= (uint8_t)(fe_is_odd(&x) & SIGN_BIT);
        }
        job_clear_if_failed(&jobs[i]);
    }
}

static inline void jobs_public_keys(job *jobs, size_t count) {
    e521_run(jobs, count, PUBLIC_KEY);
}

static inline void jobs_shared_secrets(job *jobs, size_t count) {
    e521_run(jobs, count, SHARED_SECRET);
}

static inline void jobs_scalar_mults(job *jobs, size_t count) {
    e521_run(jobs, count, SCALAR_MULT);
}

static inline void jobs_check_secrets(job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t scalar[FE_BYTES];
        jobs[i].status = STATUS_OK;
        job_fail_if(&jobs[i], STATUS_BAD_SECRET, e521_read_scalar(scalar, jobs[i].secret, PUBLIC_KEY));
    }
}
