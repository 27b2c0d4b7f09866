/* The field contract for an odd prime that is known only at run time. It offers the names of field/field.h.
 *
 * A representation defines FE_MAX_BITS, FE_MAX_LIMBS, FE_MAGNITUDE_LIMIT, FE_FACTOR_LIMIT, FE_LIMB and the
 * type kernel_parameters. It includes this file, and then defines the functions declared below. Its products divide by
 * a power of two, R, so an element x is held as xR.
 *
 * Magnitudes are as in field/field.h. Only the first fe_size() bytes of an element are ever touched, so
 * elements may lie that close together. All functions but fe_setup() run in constant time, and a result may alias any
 * operand. */
#pragma once

#ifndef FE_MAX_LIMBS
#error "field/runtime.h needs a representation, such as field/montgomery.h, to include it"
#endif

#include "base/bytes.h"
#include "base/checked.h"
#include "base/safegcd.h"

#define HAS_FIELD_PRODUCTS 1
#define HAS_FIELD_INVERSE 1

#define FE_MAX_BYTES ((FE_MAX_BITS + 7) / 8)

/* Enough words for any number in (-4p, 8p). */
#define FE_WORDS_FOR(bits) (((bits) + 3) / 32 + 1)
#define FE_MAX_WORDS FE_WORDS_FOR(FE_MAX_BITS)

/* An unsigned type of a limb's size. */
#ifndef FE_LIMB_BITS
#define FE_LIMB_BITS FE_LIMB
#endif

typedef struct {
    CHECKED_ONLY(int64_t magnitude;)
    union {
        FE_LIMB limb[FE_MAX_LIMBS];
        FE_LIMB_BITS bits[FE_MAX_LIMBS];
    };
} fe;

#define FE_SET_MAGNITUDE(r, value) CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= FE_MAGNITUDE_LIMIT))

/* The field in use. All of it is public. */
static struct {
    int bits;
    int limbs;
    /* The most that the magnitudes of two factors may multiply to. */
    int product_limit;
    kernel_parameters kernel;
    /* p, 2p and 4p. */
    uint32_t multiple[3][FE_MAX_WORDS];
    /* The limbs of 1, R and R^2. A product with them divides by R, changes nothing, and multiplies by R. */
    fe power_of_r[3];
} field;

/* r = x * y / R, with magnitude 1. limbs_mul2 makes two products, and r0 does not alias x1 or y1. */
static void limbs_mul(FE_LIMB *r, const FE_LIMB *x, const FE_LIMB *y);
static void limbs_mul2(FE_LIMB *r0, const FE_LIMB *x0, const FE_LIMB *y0, FE_LIMB *r1, const FE_LIMB *x1,
                       const FE_LIMB *y1);

/* Brings r to magnitude 1. */
static void limbs_carry(FE_LIMB *r);

/* r = a number below 2^bits, with magnitude 1. */
static void limbs_from_words(FE_LIMB *r, const uint32_t *words);

/* The two's complement words of a number in (-4p, 4p) that is congruent to x, which is a product with the
 * plain number 1. */
static void limbs_to_words(uint32_t *words, const FE_LIMB *x);

static ALWAYS_INLINE int fe_bits(void) {
    return field.bits;
}

static ALWAYS_INLINE size_t fe_bytes(void) {
    return (size_t)(field.bits + 7) / 8;
}

static ALWAYS_INLINE size_t fe_words(void) {
    return FE_WORDS_FOR((size_t)field.bits);
}

static ALWAYS_INLINE size_t fe_size(void) {
    return offsetof(fe, limb) + (size_t)field.limbs * sizeof(FE_LIMB);
}

/* r = 0 or 1. */
static NOINLINE void fe_set_bit(fe *r, int bit) {
    for (int i = 0; i < field.limbs; i++) {
        r->bits[i] = field.power_of_r[1].bits[i] * (FE_LIMB_BITS)bit;
    }
    FE_SET_MAGNITUDE(r, 1);
}

/* The analyser supposes that field.limbs may grow between writing an element and reading it.
 * NOLINTBEGIN(clang-analyzer-core.*) */

/* Not memmove, for which an engine calls out of the module. */
static NOINLINE void fe_copy(fe *r, const fe *a) {
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        r->bits[i] = a->bits[i];
    }
    FE_SET_MAGNITUDE(r, a->magnitude);
}

/* Magnitudes add. */
static NOINLINE void fe_add(fe *r, const fe *a, const fe *b) {
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        r->limb[i] = a->limb[i] + b->limb[i];
    }
    FE_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

/* Magnitudes add. */
static NOINLINE void fe_sub(fe *r, const fe *a, const fe *b) {
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        r->limb[i] = a->limb[i] - b->limb[i];
    }
    FE_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

static NOINLINE void fe_move_if(fe *r, const fe *a, mask_t move) {
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        r->bits[i] = (FE_LIMB_BITS)mask_select(move, a->bits[i], r->bits[i]);
    }
    FE_SET_MAGNITUDE(r, a->magnitude > r->magnitude ? a->magnitude : r->magnitude);
}

static NOINLINE void fe_negate_if(fe *r, mask_t negate) {
    fe negated;
    for (int i = 0, limbs = field.limbs; i < limbs; i++) {
        negated.limb[i] = -r->limb[i];
    }
    FE_SET_MAGNITUDE(&negated, r->magnitude);
    fe_move_if(r, &negated, negate);
}

/* NOLINTEND(clang-analyzer-core.*) */

static inline void fe_carry(fe *r) {
    limbs_carry(r->limb);
    FE_SET_MAGNITUDE(r, 1);
}

/* Carries r unless this field takes products of magnitude `needed`. */
static inline void fe_make_room(fe *r, int needed) {
    if (needed > field.product_limit) {
        fe_carry(r);
    }
}

static ALWAYS_INLINE bool fe_takes_product(int64_t first, int64_t second) {
    return first * second <= field.product_limit && first <= FE_FACTOR_LIMIT && second <= FE_FACTOR_LIMIT;
}

#define FE_CHECK_PRODUCT(a, b) CHECK(fe_takes_product((a)->magnitude, (b)->magnitude))

static inline void fe_mul(fe *r, const fe *a, const fe *b) {
    FE_CHECK_PRODUCT(a, b);
    limbs_mul(r->limb, a->limb, b->limb);
    FE_SET_MAGNITUDE(r, 1);
}

/* Two independent products, which a representation with two lanes makes at once. r0 must not alias a1 or b1. */
static inline void fe_mul2(fe *r0, const fe *a0, const fe *b0, fe *r1, const fe *a1, const fe *b1) {
    FE_CHECK_PRODUCT(a0, b0);
    FE_CHECK_PRODUCT(a1, b1);
    limbs_mul2(r0->limb, a0->limb, b0->limb, r1->limb, a1->limb, b1->limb);
    FE_SET_MAGNITUDE(r0, 1);
    FE_SET_MAGNITUDE(r1, 1);
}

static inline void fe_sqr(fe *r, const fe *a) {
    fe_mul(r, a, a);
}

static inline void fe_sqr2(fe *r0, const fe *a0, fe *r1, const fe *a1) {
    fe_mul2(r0, a0, a0, r1, a1, a1);
}

/* r = a + b modulo 2^(32 * fe_words()). */
static NOINLINE void fe_add_words(uint32_t *r, const uint32_t *a, const uint32_t *b) {
    words_add(r, a, b, fe_words());
}

/* Subtracts the multiple of p unless the result would be negative. */
static NOINLINE void fe_reduce_words(uint32_t *words, const uint32_t *multiple) {
    uint32_t scratch[FE_MAX_WORDS];
    words_reduce_once(words, scratch, multiple, fe_words());
}

/* A plain element holds x itself, and not xR. The products to and from that form are left to the callers of the next
 * functions, so that a vector can make them in pairs. */

/* The words of `plain` in [0, p). It is the product of an element with power_of_r[0]. */
static NOINLINE void fe_plain_to_words(uint32_t *words, const fe *plain) {
    limbs_to_words(words, plain->limb);
    fe_add_words(words, words, field.multiple[2]);
    for (int i = 2; i >= 0; i--) {
        fe_reduce_words(words, field.multiple[i]);
    }
}

/* The analyser supposes that field.bits may change in the same way.
 * NOLINTBEGIN(clang-analyzer-core.*) */

static NOINLINE void fe_plain_to_bytes(uint8_t *bytes, const fe *plain) {
    uint32_t words[FE_MAX_WORDS];
    fe_plain_to_words(words, plain);
    words_to_bytes(bytes, fe_bytes(), words);
}

/* Reads the low `bits` bits of a little-endian number. Returns whether the whole number was below p. */
static NOINLINE mask_t fe_plain_from_bytes(fe *plain, const uint8_t *bytes) {
    uint32_t words[FE_MAX_WORDS];
    uint32_t less_p[FE_MAX_WORDS];
    words_from_bytes(words, fe_words(), bytes, fe_bytes());
    const mask_t below_p = words_sub(less_p, words, field.multiple[0], fe_words());
    words[field.bits / 32] &= (uint32_t)LOW_BITS(field.bits % 32);
    limbs_from_words(plain->limb, words);
    FE_SET_MAGNITUDE(plain, 1);
    return below_p;
}

/* NOLINTEND(clang-analyzer-core.*) */

/* The words hold a number below 2^bits, which need not be below p. */
static inline void fe_from_words(fe *r, const uint32_t *words) {
    limbs_from_words(r->limb, words);
    FE_SET_MAGNITUDE(r, 1);
    fe_mul(r, r, &field.power_of_r[2]);
}

/* The representative in [0, p). a has magnitude 1, here and below. */
static NOINLINE void fe_to_words(uint32_t *words, const fe *a) {
    fe plain;
    fe_mul(&plain, a, &field.power_of_r[0]);
    fe_plain_to_words(words, &plain);
}

/* As fe_plain_from_bytes. */
static NOINLINE mask_t fe_from_bytes(fe *r, const uint8_t *bytes) {
    const mask_t below_p = fe_plain_from_bytes(r, bytes);
    fe_mul(r, r, &field.power_of_r[2]);
    return below_p;
}

static inline void fe_to_bytes(uint8_t *bytes, const fe *a) {
    fe plain;
    fe_mul(&plain, a, &field.power_of_r[0]);
    fe_plain_to_bytes(bytes, &plain);
}

static NOINLINE mask_t fe_is_zero(const fe *a) {
    uint32_t words[FE_MAX_WORDS] = {0};
    fe_to_words(words, a);
    return words_are_zero(words, fe_words());
}

static NOINLINE mask_t fe_equal(const fe *a, const fe *b) {
    fe difference;
    fe_sub(&difference, a, b);
    fe_carry(&difference);
    return fe_is_zero(&difference);
}

static inline mask_t fe_is_odd(const fe *a) {
    uint32_t words[FE_MAX_WORDS] = {0};
    fe_to_words(words, a);
    return mask_if_odd(words[0]);
}

/* r = 1 / a, or 0 for 0. */
static NOINLINE void fe_invert(fe *r, const fe *a) {
    uint32_t words[FE_MAX_WORDS] = {0};
    fe_to_words(words, a);
    int64_t scratch[SAFEGCD_SCRATCH(FE_MAX_BITS)] = {0};
    safegcd_invert(words, field.multiple[0], field.bits, scratch, SECRET_NUMBER);
    fe_from_words(r, words);
}

/* Completes `field`, of which the representation has set limbs, product_limit and kernel. R = 2^r_bits. */
static inline void fe_setup(const uint32_t prime[FE_MAX_WORDS], int r_bits) {
    for (int bit = 0; bit < 32 * FE_MAX_WORDS; bit++) {
        if ((prime[bit / 32] >> (bit % 32)) & 1) {
            field.bits = bit + 1;
        }
    }
    CHECK(field.bits <= FE_MAX_BITS && field.limbs <= FE_MAX_LIMBS);
    __builtin_memcpy(field.multiple[0], prime, sizeof(field.multiple[0]));
    for (int i = 1; i < 3; i++) {
        fe_add_words(field.multiple[i], field.multiple[i - 1], field.multiple[i - 1]);
    }

    uint32_t power[FE_MAX_WORDS] = {1};
    for (int i = 0; i < 3; i++) {
        limbs_from_words(field.power_of_r[i].limb, power);
        FE_SET_MAGNITUDE(&field.power_of_r[i], 1);
        for (int bit = 0; i < 2 && bit < r_bits; bit++) {
            fe_add_words(power, power, power);
            fe_reduce_words(power, prime);
        }
    }
}
