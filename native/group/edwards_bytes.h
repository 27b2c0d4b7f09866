/* Points of a x^2 + y^2 = 1 + d x^2 y^2 as bytes, in the manner of RFC 8032: y, little-endian, with the low bit of x in
 * the top bit of the last byte. */
#pragma once

#ifndef CURVE_EDWARDS_A
#error "group/edwards_bytes.h needs the constants of an Edwards curve first"
#endif

#include "base/status.h"
#include "field/root.h"

#define EDWARDS_SIGN_BIT 0x80

_Static_assert(FE_BITS % 8 != 0, "the last byte of y must have room for the sign");

/* Constant time. */
static inline void edwards_encode(uint8_t bytes[FE_BYTES], const fe *x, const fe *y) {
    fe_to_bytes(bytes, y);
    bytes[FE_BYTES - 1] |= (uint8_t)(fe_is_odd(x) & EDWARDS_SIGN_BIT);
}

/* Decodes a public point, of any order. x and y have magnitude 1. */
static inline status edwards_decode_vartime(fe *x, fe *y, const uint8_t encoded[FE_BYTES]) {
    uint8_t bytes[FE_BYTES];
    bytes_copy(bytes, encoded, FE_BYTES);
    bytes[FE_BYTES - 1] &= (uint8_t)~EDWARDS_SIGN_BIT;
    if (!fe_from_bytes(y, bytes)) {
        return STATUS_NOT_CANONICAL;
    }

    /* x^2 = u / v, with u = 1 - y^2 and v = a - d y^2, which is never 0. */
    fe one, u, v, check;
    fe_set_bit(&one, 1);
    fe_from_words(&v, CURVE_D);
    fe_sqr(&u, y);
    fe_mul(&v, &v, &u);
    fe_sub(&u, &one, &u);
    fe_sub(&v, &one, &v);
    fe_carry(&u);
    fe_carry(&v);
    fe_root_candidates(x, &u, &v, 1);

    fe_sqr(&check, x);
    fe_mul(&check, &check, &v);
    if (!fe_equal(&check, &u)) {
        return STATUS_OFF_CURVE;
    }
    const bool odd = (encoded[FE_BYTES - 1] & EDWARDS_SIGN_BIT) != 0;
    if (odd && fe_is_zero(x)) {
        return STATUS_NOT_CANONICAL;
    }
    fe_negate_if(x, fe_is_odd(x) ^ mask_if_odd(odd));
    return STATUS_OK;
}
