/* Arithmetic modulo n, the prime order of a group. A scalar is always reduced, and is the number itself, not a
 * Montgomery form of it.
 *
 * Every function runs in constant time in its scalars and bytes, unless its name ends in _vartime. A result may alias
 * any operand. */
#pragma once

#ifndef SCALAR_WORDS
#error "scalar/scalar.h needs the kernels for a group's order first"
#endif

#include "base/bytes.h"
#include "base/checked.h"
#include "base/safegcd.h"

#define SCALAR_BYTES ((SCALAR_BITS + 7) / 8)

/* Little-endian words, with room for any number below 4n. */
typedef struct {
    uint32_t word[SCALAR_WORDS];
} scalar;

static const uint32_t SCALAR_ORDER[SCALAR_WORDS] = SCALAR_ORDER_WORDS;

/* r = a little-endian number of up to 8 * SCALAR_WORDS bytes, modulo n. */
static void scalar_reduce(scalar *r, const uint8_t *bytes, size_t length);

/* r = a little-endian number, if that is below n. Returns whether it is; if not, r = 0. */
static mask_t scalar_from_bytes(scalar *r, const uint8_t bytes[SCALAR_BYTES]);
static void scalar_to_bytes(uint8_t bytes[SCALAR_BYTES], const scalar *a);

static void scalar_add(scalar *r, const scalar *a, const scalar *b);
static void scalar_mul(scalar *r, const scalar *a, const scalar *b);

/* r = -r if the mask is set, and r = -a. */
static void scalar_negate_if(scalar *r, mask_t negate);
static void scalar_negate(scalar *r, const scalar *a);

/* r = 1 / a, or 0 for 0. The second is quicker, for a public scalar. */
static void scalar_invert(scalar *r, const scalar *a);
static void scalar_invert_vartime(scalar *r, const scalar *a);

static mask_t scalar_is_zero(const scalar *a);

/* Whether a > n / 2, so that -a is the smaller of the two. */
static mask_t scalar_is_high(const scalar *a);

/* R and R^2 modulo n, where R = 2^(32 * SCALAR_WORDS). */
static const scalar SCALAR_R = {SCALAR_R_WORDS};
static const scalar SCALAR_R_SQUARED = {SCALAR_R_SQUARED_WORDS};

/* Brings r from [0, 2n) into [0, n). */
static NOINLINE void scalar_reduce_once(scalar *r) {
    uint32_t scratch[SCALAR_WORDS];
    words_reduce_once(r->word, scratch, SCALAR_ORDER, SCALAR_WORDS);
}

/* r = x y / R. x may be any words at all. */
static NOINLINE void scalar_montgomery_product(scalar *r, const uint32_t x[SCALAR_WORDS], const scalar *y) {
    scalar total = {{0}};
    for (int i = 0; i < SCALAR_WORDS; i++) {
        scalar_row(total.word, total.word, &x[i], y->word);
    }
    scalar_reduce_once(&total);
    scalar_reduce_once(&total);
    *r = total;
}

static inline void scalar_mul(scalar *r, const scalar *a, const scalar *b) {
    scalar_montgomery_product(r, a->word, b);
    scalar_montgomery_product(r, r->word, &SCALAR_R_SQUARED);
}

static NOINLINE void scalar_add(scalar *r, const scalar *a, const scalar *b) {
    words_add(r->word, a->word, b->word, SCALAR_WORDS);
    scalar_reduce_once(r);
}

/* low + high R = (low R + high R^2) / R. */
static NOINLINE void scalar_reduce(scalar *r, const uint8_t *bytes, size_t length) {
    uint32_t words[2 * SCALAR_WORDS];
    scalar high;
    CHECK(length <= sizeof words);
    words_from_bytes(words, 2 * SCALAR_WORDS, bytes, length);
    scalar_montgomery_product(r, words, &SCALAR_R);
    if (length > sizeof(scalar)) {
        scalar_montgomery_product(&high, &words[SCALAR_WORDS], &SCALAR_R_SQUARED);
        scalar_add(r, r, &high);
    }
}

static NOINLINE mask_t scalar_from_bytes(scalar *r, const uint8_t bytes[SCALAR_BYTES]) {
    uint32_t less_n[SCALAR_WORDS];
    words_from_bytes(r->word, SCALAR_WORDS, bytes, SCALAR_BYTES);
    const mask_t is_below = words_sub(less_n, r->word, SCALAR_ORDER, SCALAR_WORDS);
    for (int i = 0; i < SCALAR_WORDS; i++) {
        r->word[i] &= (uint32_t)is_below;
    }
    return is_below;
}

static inline void scalar_to_bytes(uint8_t bytes[SCALAR_BYTES], const scalar *a) {
    words_to_bytes(bytes, SCALAR_BYTES, a->word);
}

static NOINLINE void scalar_negate_if(scalar *r, mask_t negate) {
    scalar negated;
    words_sub(negated.word, SCALAR_ORDER, r->word, SCALAR_WORDS);
    scalar_reduce_once(&negated);
    for (int i = 0; i < SCALAR_WORDS; i++) {
        r->word[i] = (uint32_t)mask_select(negate, negated.word[i], r->word[i]);
    }
}

static inline void scalar_negate(scalar *r, const scalar *a) {
    *r = *a;
    scalar_negate_if(r, MASK_TRUE);
}

static inline void scalar_invert_as(scalar *r, const scalar *a, secrecy kind) {
    int64_t scratch[SAFEGCD_SCRATCH(SCALAR_BITS)];
    *r = *a;
    safegcd_invert(r->word, SCALAR_ORDER, SCALAR_BITS, scratch, kind);
}

static inline void scalar_invert(scalar *r, const scalar *a) {
    scalar_invert_as(r, a, SECRET_NUMBER);
}

static inline void scalar_invert_vartime(scalar *r, const scalar *a) {
    scalar_invert_as(r, a, PUBLIC_NUMBER);
}

static inline mask_t scalar_is_zero(const scalar *a) {
    return words_are_zero(a->word, SCALAR_WORDS);
}

static NOINLINE mask_t scalar_is_high(const scalar *a) {
    uint32_t twice[SCALAR_WORDS];
    words_add(twice, a->word, a->word, SCALAR_WORDS);
    return words_sub(twice, SCALAR_ORDER, twice, SCALAR_WORDS);
}
