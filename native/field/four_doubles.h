/* Four field elements in the lanes of f64x4 limbs. Lanes 0 and 1 share a register, as do lanes 2 and 3.
 * Magnitudes are as in field/field.h, in a unit of their own; the four have the largest of theirs. */
#pragma once

#ifndef FOUR_LIMBS
#error "field/four_doubles.h needs kernels for four lanes of doubles first"
#endif

#include "field/field.h"
#include "simd128/f64x4.h"

typedef struct {
    f64x4 limb[FOUR_LIMBS];
    CHECKED_ONLY(int64_t magnitude;)
} four;

#define FOUR_SET_MAGNITUDE(r, value)                                                                                   \
    CHECKED_ONLY((r)->magnitude = (value); CHECK((r)->magnitude <= FOUR_MAGNITUDE_LIMIT))

/* Lanes 0 to 3 are a's and 4 to 7 are b's. */
#define FOUR_SHUFFLE(r, a, b, lane0, lane1, lane2, lane3)                                                              \
    UNROLLED for (int i_ = 0; i_ < FOUR_LIMBS; i_++) {                                                                 \
        (r)->limb[i_] = __builtin_shufflevector((a)->limb[i_], (b)->limb[i_], lane0, lane1, lane2, lane3);             \
    }                                                                                                                  \
    FOUR_SET_MAGNITUDE(r, (a)->magnitude > (b)->magnitude ? (a)->magnitude : (b)->magnitude)

/* r = (a0 + a2, a1 + a3, a0 - a2, a1 - a3), which moves nothing between lanes. The magnitude doubles. */
static ALWAYS_INLINE void four_hadamard(four *r, const four *a) {
    UNROLLED for (int i = 0; i < FOUR_LIMBS; i++) {
        const f64x2 low = f64x4_low_half(a->limb[i]);
        const f64x2 high = f64x4_high_half(a->limb[i]);
        r->limb[i] = f64x4_join(low + high, low - high);
    }
    FOUR_SET_MAGNITUDE(r, 2 * a->magnitude);
}

/* r = (a0, a1, a2, a3 + 2 a1). The magnitude triples. */
static ALWAYS_INLINE void four_add_twice_second_to_last(four *r, const four *a) {
    const f64x2 factors = f64x2_constant(0, 2);
    UNROLLED for (int i = 0; i < FOUR_LIMBS; i++) {
        const f64x2 low = f64x4_low_half(a->limb[i]);
        r->limb[i] = f64x4_join(low, f64x4_high_half(a->limb[i]) + factors * low);
    }
    FOUR_SET_MAGNITUDE(r, 3 * a->magnitude);
}

/* r = (r1, r0, r3, r2) if the mask is set. Constant time. */
static ALWAYS_INLINE void four_swap_if(four *r, mask_t swap) {
    const v128_t masks = wasm_u64x2_splat(swap);
    UNROLLED for (int i = 0; i < FOUR_LIMBS; i++) {
        const f64x4 limb = r->limb[i];
        const f64x2 low = f64x2_select(masks, __builtin_shufflevector(limb, limb, 1, 0), f64x4_low_half(limb));
        const f64x2 high = f64x2_select(masks, __builtin_shufflevector(limb, limb, 3, 2), f64x4_high_half(limb));
        r->limb[i] = f64x4_join(low, high);
    }
}

/* These three give magnitude 1, and r may alias an operand. */
static ALWAYS_INLINE void four_reduce(four *r, const four *a) {
    four_carry(r->limb, a->limb);
    FOUR_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void four_multiply(four *r, const four *a, const four *b) {
    CHECK(a->magnitude <= FOUR_FACTOR_LIMIT && b->magnitude <= FOUR_FACTOR_LIMIT);
    four_mul(r->limb, a->limb, b->limb);
    FOUR_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void four_square(four *r, const four *a) {
    CHECK(a->magnitude <= FOUR_FACTOR_LIMIT);
    four_sqr(r->limb, a->limb);
    FOUR_SET_MAGNITUDE(r, 1);
}

/* r = (a, b, c, d), of magnitude 1. */
static NOINLINE void four_from_elements(four *r, const fe *a, const fe *b, const fe *c, const fe *d) {
    const fe *const elements[] = {a, b, c, d};
    for (int lane = 0; lane < 4; lane++) {
        uint32_t words[FE_WORDS];
        double limbs[FOUR_LIMBS];
        fe_to_words(words, elements[lane]);
        four_lane_from_words(limbs, words);
        for (int i = 0; i < FOUR_LIMBS; i++) {
            r->limb[i][lane] = limbs[i];
        }
    }
    FOUR_SET_MAGNITUDE(r, 1);
}

/* The lane is public. */
static NOINLINE void four_get_lane(fe *r, const four *a, int lane) {
    uint32_t words[FE_WORDS];
    double limbs[FOUR_LIMBS];
    for (int i = 0; i < FOUR_LIMBS; i++) {
        limbs[i] = a->limb[i][lane];
    }
    four_lane_to_words(words, limbs);
    fe_reduce_words(words);
    fe_from_words(r, words);
}
