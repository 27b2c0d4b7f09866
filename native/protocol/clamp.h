/* How RFC 7748 and RFC 8032 make a scalar of random bytes. */
#pragma once

#include "base/bytes.h"

/* Copies the little-endian secret as a multiple of the cofactor, which is a power of two, with exactly `bits` bits.
 * Both arrays have ceil(bits / 8) bytes. Constant time in the secret. */
static inline void clamp(uint8_t *scalar, const uint8_t *secret, uint32_t cofactor, size_t bits) {
    const size_t last = (bits - 1) / 8;
    const uint32_t top_bit = 1U << ((bits - 1) % 8);
    bytes_copy(scalar, secret, last + 1);
    scalar[0] &= (uint8_t)(0 - cofactor);
    scalar[last] = (uint8_t)((scalar[last] & (top_bit - 1)) | top_bit);
}

#ifdef CURVE_COFACTOR
/* Whether a clamped scalar is the number of points on the curve, and so takes every point to the identity. No other
 * clamped scalar does. Constant time. */
static inline mask_t clamped_is_group_order(const uint8_t scalar[FE_BYTES]) {
    uint32_t words[FE_WORDS];
    words_from_bytes(words, FE_WORDS, scalar, FE_BYTES);
    for (int i = 0; i < CURVE_COFACTOR; i++) {
        words_sub(words, words, CURVE_ORDER, FE_WORDS);
    }
    return words_are_zero(words, FE_WORDS);
}
#endif
