/* Points of y^2 = x^3 + ax + b as bytes, in the encodings of SEC 1 (sections 2.3.3 and 2.3.4). */
#pragma once

#ifndef CURVE_WEIERSTRASS_A
#error "group/sec1.h needs the constants of a Weierstrass curve first"
#endif

#include "base/status.h"
#include "field/root.h"
#include "group/affine.h"

#define SEC1_COMPRESSED_BYTES (1 + FE_BYTES)
#define GROUP_BYTES (1 + 2 * FE_BYTES)

enum { PREFIX_EVEN_Y = 2, PREFIX_ODD_Y = 3, PREFIX_UNCOMPRESSED = 4 };

/* Returns whether the number was below p. */
static inline mask_t coordinate_decode(fe *r, const uint8_t bytes[FE_BYTES]) {
    uint8_t little_endian[FE_BYTES];
    bytes_reverse(little_endian, bytes, FE_BYTES);
    return fe_from_bytes(r, little_endian);
}

static NOINLINE void coordinate_encode(uint8_t bytes[FE_BYTES], const fe *a) {
    uint8_t little_endian[FE_BYTES];
    fe_to_bytes(little_endian, a);
    bytes_reverse(bytes, little_endian, FE_BYTES);
}

/* r = x^3 + ax + b, for a small a. */
static NOINLINE void weierstrass_y_squared(fe *r, const fe *x) {
    fe term;
    fe_sqr(r, x);
    fe_mul(r, r, x);
    fe_scale(&term, x, CURVE_WEIERSTRASS_A);
    fe_add(r, r, &term);
    fe_from_words(&term, CURVE_B);
    fe_add(r, r, &term);
    fe_carry(r);
}

/* Gives each of 1 or 2 points, of which only x is set, its odd or its even y. Returns whether they all have one. On two
 * lanes, the second is free. p is 3 modulo 4. Constant time. */
static NOINLINE mask_t weierstrass_lift(affine *points, size_t count, mask_t odd) {
    fe squares[2], ones[2], roots[2];
    mask_t have_y = MASK_TRUE;
    for (size_t i = 0; i < count; i++) {
        weierstrass_y_squared(&squares[i], &points[i].x);
        fe_set_bit(&ones[i], 1);
    }
    fe_root_candidates(roots, squares, ones, count);
    for (size_t i = 0; i < count; i++) {
        points[i].y = roots[i];
        fe_negate_if(&points[i].y, fe_is_odd(&roots[i]) ^ odd);
        fe_sqr(&roots[i], &roots[i]);
        have_y &= fe_equal(&roots[i], &squares[i]);
    }
    return have_y;
}

/* It takes either form, but the identity has none here. Its time depends only on the length and the verdict. */
static NOINLINE status sec1_decode(affine *r, const uint8_t *bytes, size_t length) {
    const bool compressed = length == SEC1_COMPRESSED_BYTES;
    const uint32_t prefix_error = compressed ? (bytes[0] | 1U) ^ PREFIX_ODD_Y : bytes[0] ^ PREFIX_UNCOMPRESSED;
    if ((!compressed && length != GROUP_BYTES) || !declassify(mask_if_zero(prefix_error))) {
        return STATUS_BAD_PREFIX;
    }
    if (!declassify(coordinate_decode(&r->x, bytes + 1)) ||
        (!compressed && !declassify(coordinate_decode(&r->y, bytes + SEC1_COMPRESSED_BYTES)))) {
        return STATUS_NOT_CANONICAL;
    }
    if (compressed) {
        return declassify(weierstrass_lift(r, 1, mask_if_odd(bytes[0]))) ? STATUS_OK : STATUS_OFF_CURVE;
    }
    fe expected, actual;
    weierstrass_y_squared(&expected, &r->x);
    fe_sqr(&actual, &r->y);
    return declassify(fe_equal(&actual, &expected)) ? STATUS_OK : STATUS_OFF_CURVE;
}

static inline status group_decode_vartime(affine *r, const uint8_t *bytes, size_t length) {
    return sec1_decode(r, bytes, length);
}

/* The uncompressed form. */
static NOINLINE void group_encode(uint8_t bytes[GROUP_BYTES], const affine *a) {
    bytes[0] = PREFIX_UNCOMPRESSED;
    coordinate_encode(bytes + 1, &a->x);
    coordinate_encode(bytes + SEC1_COMPRESSED_BYTES, &a->y);
}
