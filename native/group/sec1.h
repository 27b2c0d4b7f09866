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
static inline void weierstrass_y_squared(fe *r, const fe *x) {
    fe term;
    fe_sqr(r, x);
    fe_mul(r, r, x);
    fe_scale(&term, x, CURVE_WEIERSTRASS_A);
    fe_add(r, r, &term);
    fe_from_words(&term, CURVE_B);
    fe_add(r, r, &term);
    fe_carry(r);
}

/* It takes either form. The identity has no encoding here. p is 3 modulo 4. */
static NOINLINE status group_decode_vartime(affine *r, const uint8_t *bytes, size_t length) {
    fe *const x = &r->x, *const y = &r->y;
    const bool compressed = length == SEC1_COMPRESSED_BYTES && (bytes[0] == PREFIX_EVEN_Y || bytes[0] == PREFIX_ODD_Y);
    if (!compressed && !(length == GROUP_BYTES && bytes[0] == PREFIX_UNCOMPRESSED)) {
        return STATUS_BAD_PREFIX;
    }
    if (!coordinate_decode(x, bytes + 1) || (!compressed && !coordinate_decode(y, bytes + SEC1_COMPRESSED_BYTES))) {
        return STATUS_NOT_CANONICAL;
    }

    fe expected;
    fe actual;
    weierstrass_y_squared(&expected, x);
    if (compressed) {
        fe one;
        fe_set_bit(&one, 1);
        fe_root_candidates(y, &expected, &one, 1);
        fe_negate_if(y, fe_is_odd(y) ^ mask_if_odd(bytes[0]));
    }
    fe_sqr(&actual, y);
    return fe_equal(&actual, &expected) ? STATUS_OK : STATUS_OFF_CURVE;
}

/* The uncompressed form. */
static NOINLINE void group_encode(uint8_t bytes[GROUP_BYTES], const affine *a) {
    bytes[0] = PREFIX_UNCOMPRESSED;
    coordinate_encode(bytes + 1, &a->x);
    coordinate_encode(bytes + SEC1_COMPRESSED_BYTES, &a->y);
}
