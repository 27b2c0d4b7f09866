/* The field contract: arithmetic modulo p = 2^FE_BITS - FE_PRIME_OFFSET.
 *
 * A translation unit includes one generated header, which fixes the limbs, and then a header that defines the products
 * declared below: field/products.h, or a back end's own.
 *
 * Limbs are signed, and sums are not carried. An element has magnitude m if no limb exceeds m times the bound that the
 * generator gives it. Products return magnitude 1, and need the product of their operands' magnitudes to be at most
 * FE_PRODUCT_LIMIT. Everything else takes magnitudes up to FE_MAGNITUDE_LIMIT. The checked build enforces both.
 *
 * All functions run in constant time, and a result may alias any operand. */
#pragma once

#include "base/bytes.h"
#include "base/checked.h"

#define FE_BYTES ((FE_BITS + 7) / 8)
#define FE_WORDS (FE_BITS / 32 + 1)

typedef struct {
    union {
        FE_LIMB limb[FE_LIMBS];
        uint64_t bits[FE_LIMBS];
    };
    CHECKED_ONLY(int64_t magnitude;)
} fe;

#define FE_SET_MAGNITUDE(r, value) CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= FE_MAGNITUDE_LIMIT))
#define FE_CHECK_PRODUCT(a, b) CHECK(fe_takes_product((a)->magnitude, (b)->magnitude))

static inline bool fe_takes_product(int64_t first, int64_t second) {
    return first * second <= FE_PRODUCT_LIMIT && first <= FE_FACTOR_LIMIT && second <= FE_FACTOR_LIMIT;
}

static void fe_mul(fe *r, const fe *a, const fe *b);
static void fe_sqr(fe *r, const fe *a);

/* Two independent products, which a back end with two lanes makes at once. r0 must not alias a1 or b1. */
static void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1);
static void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1);

/* r = 0 or 1. */
static inline void fe_set_bit(fe *r, int bit) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = (FE_LIMB)(i == 0 ? bit : 0);
    }
    FE_SET_MAGNITUDE(r, 1);
}

/* Magnitudes add. */
static ALWAYS_INLINE void fe_add(fe *r, const fe *a, const fe *b) {
    const fe x = *a;
    const fe y = *b;
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = x.limb[i] + y.limb[i];
    }
    FE_SET_MAGNITUDE(r, x.magnitude + y.magnitude);
}

/* Magnitudes add. */
static ALWAYS_INLINE void fe_sub(fe *r, const fe *a, const fe *b) {
    const fe x = *a;
    const fe y = *b;
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = x.limb[i] - y.limb[i];
    }
    FE_SET_MAGNITUDE(r, x.magnitude + y.magnitude);
}

/* r = factor * a. The magnitude grows by the size of the factor, which is public. */
static ALWAYS_INLINE void fe_scale(fe *r, const fe *a, int factor) {
    const fe x = *a;
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = x.limb[i] * (FE_LIMB)factor;
    }
    FE_SET_MAGNITUDE(r, x.magnitude * (factor < 0 ? -factor : factor));
}

/* Brings r to magnitude 1. */
static NOINLINE void fe_carry(fe *r) {
    limbs_carry(r->limb, r->limb);
    FE_SET_MAGNITUDE(r, 1);
}

/* Carries r unless this representation takes products of magnitude `needed`.
 * It lets one formula serve both tight and roomy limbs, and cost the roomy ones nothing. */
static ALWAYS_INLINE void fe_make_room(fe *r, int needed) {
    if (needed > FE_PRODUCT_LIMIT) {
        fe_carry(r);
    }
}

static NOINLINE void fe_move_if(fe *r, const fe *a, mask_t move) {
    const fe x = *a;
    const fe y = *r;
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->bits[i] = mask_select(move, x.bits[i], y.bits[i]);
    }
    FE_SET_MAGNITUDE(r, x.magnitude > y.magnitude ? x.magnitude : y.magnitude);
}

static inline void fe_negate_if(fe *r, mask_t negate) {
    fe negated;
    fe_scale(&negated, r, -1);
    fe_move_if(r, &negated, negate);
}

static NOINLINE void fe_prime_words(uint32_t p[FE_WORDS]) {
    for (int i = 0; i < FE_WORDS; i++) {
        p[i] = i < FE_WORDS - 1 ? UINT32_MAX : (uint32_t)LOW_BITS(FE_BITS % 32);
    }
    p[0] -= FE_PRIME_OFFSET - 1;
}

/* The words hold a number below 2^FE_BITS, which need not be below p. */
static NOINLINE void fe_from_words(fe *r, const uint32_t words[FE_WORDS]) {
    CHECK(words[FE_WORDS - 1] >> (FE_BITS % 32) == 0);
    limbs_from_words(r->limb, words);
    FE_SET_MAGNITUDE(r, 1);
}

/* Brings a number in [0, 2p) into [0, p). */
static inline void fe_reduce_words(uint32_t words[FE_WORDS]) {
    uint32_t less_p[FE_WORDS];
    fe_prime_words(less_p);
    const mask_t below_p = words_sub(less_p, words, less_p, FE_WORDS);
    for (int i = 0; i < FE_WORDS; i++) {
        words[i] = (uint32_t)mask_select(below_p, words[i], less_p[i]);
    }
}

/* The representative in [0, p). */
static NOINLINE void fe_to_words(uint32_t words[FE_WORDS], const fe *a) {
    limbs_to_words(words, a->limb);
    fe_reduce_words(words);
}

/* Reads the low FE_BITS bits of a little-endian number. Returns whether the whole number was below p. */
static NOINLINE mask_t fe_from_bytes(fe *r, const uint8_t bytes[FE_BYTES]) {
    uint32_t words[FE_WORDS];
    uint32_t less_p[FE_WORDS];
    words_from_bytes(words, FE_WORDS, bytes, FE_BYTES);
    fe_prime_words(less_p);
    const mask_t below_p = words_sub(less_p, words, less_p, FE_WORDS);
    words[FE_WORDS - 1] &= LOW_BITS(FE_BITS % 32);
    fe_from_words(r, words);
    return below_p;
}

/* The representative in [0, p), little-endian. */
static NOINLINE void fe_to_bytes(uint8_t bytes[FE_BYTES], const fe *a) {
    uint32_t words[FE_WORDS];
    fe_to_words(words, a);
    words_to_bytes(bytes, FE_BYTES, words);
}

static NOINLINE mask_t fe_is_zero(const fe *a) {
    uint32_t words[FE_WORDS];
    fe_to_words(words, a);
    return words_are_zero(words, FE_WORDS);
}

static inline mask_t fe_equal(const fe *a, const fe *b) {
    fe difference;
    fe_sub(&difference, a, b);
    return fe_is_zero(&difference);
}

/* The parity of the representative in [0, p). */
static inline mask_t fe_is_odd(const fe *a) {
    uint32_t words[FE_WORDS];
    fe_to_words(words, a);
    return mask_if_odd(words[0]);
}
