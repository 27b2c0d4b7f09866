/* Points of a x^2 + y^2 = 1 + d x^2 y^2 as bytes, in the manner of RFC 8032: y, little-endian, with the low bit of x in
 * the top bit of the last byte. */
#pragma once

#ifndef CURVE_EDWARDS_A
#error "group/edwards_bytes.h needs the constants of an Edwards curve first"
#endif

#include "base/status.h"
#include "field/root.h"
#include "group/affine.h"

#define GROUP_BYTES FE_BYTES
#define EDWARDS_SIGN_BIT 0x80

_Static_assert(FE_BITS % 8 != 0, "the last byte of y must have room for the sign");

static inline void group_encode(uint8_t bytes[GROUP_BYTES], const affine *a) {
    fe_to_bytes(bytes, &a->y);
    bytes[FE_BYTES - 1] |= (uint8_t)(fe_is_odd(&a->x) & EDWARDS_SIGN_BIT);
}

/* Finishes the decoding of a point, given a candidate x for the root of u / v, and v x^2. */
static NOINLINE status edwards_choose_root_vartime(fe *x, const fe *u, const fe *vxx, bool odd) {
    if (!fe_equal(vxx, u)) {
#if CURVE_EDWARDS_A == -1
        /* Here p is 5 modulo 8, and the candidate may be a root of -u / v. */
        fe other;
        fe_add(&other, vxx, u);
        if (!fe_is_zero(&other)) {
            return STATUS_OFF_CURVE;
        }
        fe_from_words(&other, CURVE_SQRT_MINUS_ONE);
        fe_mul(x, x, &other);
#else
        return STATUS_OFF_CURVE;
#endif
    }
    uint32_t words[FE_WORDS];
    fe_to_words(words, x);
    fe_negate_if(x, mask_if_odd(words[0] ^ odd));
    return odd && words_are_zero(words, FE_WORDS) ? STATUS_NOT_CANONICAL : STATUS_OK;
}

/* Decodes 1 or 2 public points, of any order. On two lanes, the second is free. Where a verdict is
 * STATUS_NOT_CANONICAL, the point is still the one that a lenient reader would find: y was not below p, or x is 0 and
 * its sign bit was set. */
static NOINLINE void edwards_decode_vartime(affine *points, status *verdicts, const uint8_t *const *encodings,
                                            size_t count) {
    fe one, d, x[2], u[2], v[2];
    bool is_reduced[2];
    fe_set_bit(&one, 1);
    fe_from_words(&d, CURVE_D);
    for (size_t i = 0; i < count; i++) {
        uint8_t bytes[FE_BYTES];
        bytes_copy(bytes, encodings[i], FE_BYTES);
        bytes[FE_BYTES - 1] &= (uint8_t)~EDWARDS_SIGN_BIT;
        is_reduced[i] = fe_from_bytes(&points[i].y, bytes) != 0;

        /* x^2 = u / v, with u = y^2 - 1 and v = d y^2 - a, which is never 0. */
        fe a;
        fe_scale(&a, &one, CURVE_EDWARDS_A);
        fe_sqr(&u[i], &points[i].y);
        fe_mul(&v[i], &u[i], &d);
        fe_sub(&u[i], &u[i], &one);
        fe_sub(&v[i], &v[i], &a);
        fe_make_room(&v[i], 2 * 2); /* for uv */
    }
    fe_root_candidates(x, u, v, count);

    for (size_t i = 0; i < count; i++) {
        fe vxx;
        fe_sqr(&vxx, &x[i]);
        fe_mul(&vxx, &vxx, &v[i]);
        const status verdict = edwards_choose_root_vartime(&x[i], &u[i], &vxx, encodings[i][FE_BYTES - 1] >> 7);
        points[i].x = x[i];
        verdicts[i] = verdict == STATUS_OK && !is_reduced[i] ? STATUS_NOT_CANONICAL : verdict;
    }
}

/* An encoding has only one length, which the caller has checked. */
static inline status group_decode_vartime(affine *r, const uint8_t *bytes, size_t length) {
    status verdict;
    (void)length;
    edwards_decode_vartime(r, &verdict, &bytes, 1);
    return verdict;
}
