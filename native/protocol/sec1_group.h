/* A Weierstrass curve of prime order as a group for users: the encodings of SEC 1, and the hashing of RFC 9380. */
#pragma once

#include "group/group.h"
#include "group/sswu.h"

/* The RFC's L: half as long again as the prime, which makes the bias of a reduction negligible. */
#define SEC1_WIDE_BYTES ((size_t)(3 * FE_BITS + 15) / 16)
#define ELEMENT_UNIFORM_BYTES (2 * SEC1_WIDE_BYTES)
#define ELEMENT_SCALAR_UNIFORM_BYTES SEC1_WIDE_BYTES

#include "protocol/elements.h"

/* The identity is the one byte 00. */
static inline status element_decode(point *r, const uint8_t *bytes, size_t length) {
    if (length == 1 && bytes[0] == 0) {
        group_set_identity(r);
        return STATUS_OK;
    }
    affine plain;
    const status verdict = sec1_decode(&plain, bytes, length);
    if (verdict == STATUS_OK) {
        group_from_affine(r, &plain);
    }
    return verdict;
}

static inline void element_encode(uint8_t bytes[GROUP_BYTES], const point *a) {
    affine plain;
    group_to_affine(&plain, a, 1);
    group_encode(bytes, &plain);
    bytes_clear_if(bytes, GROUP_BYTES, group_is_identity(a));
}

static inline mask_t element_equal(const point *a, const point *b) {
    return group_equal(a, b);
}

/* r = a big-endian number modulo p. Each half of it is below p. */
static NOINLINE void sec1_reduce_wide(fe *r, const uint8_t bytes[SEC1_WIDE_BYTES]) {
    enum { HALF = SEC1_WIDE_BYTES / 2 };
    _Static_assert(2 * (size_t)HALF == SEC1_WIDE_BYTES, "the number has two equal halves");
    uint8_t half[FE_BYTES] = {0};
    uint32_t words[FE_WORDS] = {0};
    bytes_reverse(half, bytes, HALF);
    fe_from_bytes(r, half);
    words[HALF / 4] = 1U << (8 * (HALF % 4));
    fe_mul_constant(r, r, words);
    bytes_reverse(half, &bytes[HALF], HALF);
    words_from_bytes(words, FE_WORDS, half, HALF);
    fe_add_constant(r, words);
}

static inline void element_from_uniform(point *r, const uint8_t bytes[ELEMENT_UNIFORM_BYTES]) {
    fe u[2];
    affine mapped[2];
    point second;
    sec1_reduce_wide(&u[0], bytes);
    sec1_reduce_wide(&u[1], &bytes[SEC1_WIDE_BYTES]);
    sswu_map_to_curve(mapped, u);
    group_from_affine(r, &mapped[0]);
    group_from_affine(&second, &mapped[1]);
    group_add(r, &second);
}

static inline void element_scalar_from_uniform(scalar *r, const uint8_t bytes[ELEMENT_SCALAR_UNIFORM_BYTES]) {
    uint8_t little_endian[SEC1_WIDE_BYTES];
    bytes_reverse(little_endian, bytes, SEC1_WIDE_BYTES);
    scalar_reduce(r, little_endian, SEC1_WIDE_BYTES);
}
