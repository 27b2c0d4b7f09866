/* Points of y^2 = x^3 - 3x + b as bytes, in the encodings of SEC 1 (sections 2.3.3 and 2.3.4). */
#pragma once

#ifndef CURVE_IS_WEIERSTRASS
#error "group/sec1.h needs the constants of a Weierstrass curve first"
#endif

#include "base/status.h"
#include "field/root.h"

#define SEC1_COMPRESSED_BYTES (1 + FE_BYTES)
#define SEC1_UNCOMPRESSED_BYTES (1 + 2 * FE_BYTES)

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

/* r = x^3 - 3x + b. */
static inline void weierstrass_y_squared(fe *r, const fe *x) {
    fe term;
    fe_sqr(r, x);
    fe_mul(r, r, x);
    fe_scale(&term, x, 3);
    fe_sub(r, r, &term);
    fe_from_words(&term, CURVE_B);
    fe_add(r, r, &term);
    fe_carry(r);
}

/* Decodes a public point in either form, and checks that it is on the curve. x and y have magnitude 1. The identity
 * has no encoding here. p is 3 modulo 4. */
static inline status sec1_decode_vartime(fe *x, fe *y, const uint8_t *bytes, size_t length) {
    const bool compressed = length == SEC1_COMPRESSED_BYTES && (bytes[0] == PREFIX_EVEN_Y || bytes[0] == PREFIX_ODD_Y);
    if (!compressed && !(length == SEC1_UNCOMPRESSED_BYTES && bytes[0] == PREFIX_UNCOMPRESSED)) {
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

/* The uncompressed form. Constant time. */
static inline void sec1_encode(uint8_t bytes[SEC1_UNCOMPRESSED_BYTES], const fe *x, const fe *y) {
    bytes[0] = PREFIX_UNCOMPRESSED;
    coordinate_encode(bytes + 1, x);
    coordinate_encode(bytes + SEC1_COMPRESSED_BYTES, y);
}
