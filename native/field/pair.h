/* Two field elements in the lanes of f64x2 limbs.
 * Magnitudes are as in field/field.h; a pair has the larger of its two. */
#pragma once

#include "field/field.h"
#include "simd128/f64x2.h"

#if FE_LANES != 2
#error "field/pair.h needs kernels for two lanes"
#endif

typedef struct {
    f64x2 limb[FE_LIMBS];
    CHECKED_ONLY(int64_t magnitude;)
} fe2;

#define FE2_SET_LARGER_MAGNITUDE(r, a, b)                                                                              \
    FE_SET_MAGNITUDE(r, (a)->magnitude > (b)->magnitude ? (a)->magnitude : (b)->magnitude)

/* Lanes 0 and 1 are a's, and 2 and 3 are b's. */
#define FE2_SHUFFLE(r, a, b, first, second)                                                                            \
    UNROLLED for (int i_ = 0; i_ < FE_LIMBS; i_++) {                                                                   \
        (r)->limb[i_] = __builtin_shufflevector((a)->limb[i_], (b)->limb[i_], first, second);                          \
    }                                                                                                                  \
    FE2_SET_LARGER_MAGNITUDE(r, a, b)

/* Elements move in and out of pairs two limbs at a time, but for the last of an odd number. */
static ALWAYS_INLINE void fe2_pack(fe2 *r, const fe *first, const fe *second) {
    UNROLLED for (int i = 0; i + 1 < FE_LIMBS; i += 2) {
        const f64x2 a = (f64x2)wasm_v128_load(&first->limb[i]);
        const f64x2 b = (f64x2)wasm_v128_load(&second->limb[i]);
        r->limb[i] = __builtin_shufflevector(a, b, 0, 2);
        r->limb[i + 1] = __builtin_shufflevector(a, b, 1, 3);
    }
    if (FE_LIMBS % 2 == 1) {
        r->limb[FE_LIMBS - 1] = (f64x2){first->limb[FE_LIMBS - 1], second->limb[FE_LIMBS - 1]};
    }
    FE2_SET_LARGER_MAGNITUDE(r, first, second);
}

static ALWAYS_INLINE void fe2_unpack(fe *first, fe *second, const fe2 *a) {
    UNROLLED for (int i = 0; i + 1 < FE_LIMBS; i += 2) {
        wasm_v128_store(&first->limb[i], (v128_t)__builtin_shufflevector(a->limb[i], a->limb[i + 1], 0, 2));
        wasm_v128_store(&second->limb[i], (v128_t)__builtin_shufflevector(a->limb[i], a->limb[i + 1], 1, 3));
    }
    if (FE_LIMBS % 2 == 1) {
        first->limb[FE_LIMBS - 1] = a->limb[FE_LIMBS - 1][0];
        second->limb[FE_LIMBS - 1] = a->limb[FE_LIMBS - 1][1];
    }
    FE_SET_MAGNITUDE(first, a->magnitude);
    FE_SET_MAGNITUDE(second, a->magnitude);
}

static ALWAYS_INLINE void fe2_add(fe2 *r, const fe2 *a, const fe2 *b) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = a->limb[i] + b->limb[i];
    }
    FE_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

static ALWAYS_INLINE void fe2_sub(fe2 *r, const fe2 *a, const fe2 *b) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = a->limb[i] - b->limb[i];
    }
    FE_SET_MAGNITUDE(r, a->magnitude + b->magnitude);
}

#ifndef FE_IS_MONTGOMERY
/* r = (first, second), for two small public numbers. Its magnitude is 1. */
static ALWAYS_INLINE void fe2_set_small(fe2 *r, int first, int second) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = i == 0 ? (f64x2){first, second} : (f64x2){0, 0};
    }
    FE_SET_MAGNITUDE(r, 1);
}
#endif

/* r = (a0 + a1, a0 - a1). The magnitude doubles. */
static ALWAYS_INLINE void fe2_sum_and_difference(fe2 *r, const fe2 *a) {
    const v128_t second_sign = (v128_t)f64x2_constant(0.0, -0.0);
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        const f64x2 limb = a->limb[i];
        r->limb[i] = __builtin_shufflevector(limb, limb, 1, 0) + (f64x2)wasm_v128_xor((v128_t)limb, second_sign);
    }
    FE_SET_MAGNITUDE(r, 2 * a->magnitude);
}

static inline int fe2_larger_size(f64x2 factors) {
    const double first = __builtin_fabs(factors[0]), second = __builtin_fabs(factors[1]);
    return (int)(first > second ? first : second);
}

/* r = (first * a0, second * a1), for small constants. The magnitude grows by the larger of their sizes. */
#define FE2_SCALE(r, a, first, second) fe2_scale(r, a, f64x2_constant(first, second))

static ALWAYS_INLINE void fe2_scale(fe2 *r, const fe2 *a, f64x2 factors) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = a->limb[i] * factors;
    }
    FE_SET_MAGNITUDE(r, a->magnitude * fe2_larger_size(factors));
}

/* r = a + (0, factor * b1), for a small constant that is negated if the mask is set. */
#define FE2_ADD_SECOND(r, a, b, factor, negate)                                                                        \
    fe2_add_scaled(r, a, b, f64x2_negate_if(f64x2_constant(0, factor), negate, negate))

/* r = a + (first * b0, second * b1), for small constants. */
#define FE2_ADD_SCALED(r, a, b, first, second) fe2_add_scaled(r, a, b, f64x2_constant(first, second))

static ALWAYS_INLINE void fe2_add_scaled(fe2 *r, const fe2 *a, const fe2 *b, f64x2 factors) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = f64x2_multiply_add_exact(factors, b->limb[i], a->limb[i]);
    }
    FE_SET_MAGNITUDE(r, a->magnitude + b->magnitude * fe2_larger_size(factors));
}

/* Each lane has its own mask. */
static ALWAYS_INLINE void fe2_negate_if(fe2 *r, mask_t first, mask_t second) {
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = f64x2_negate_if(r->limb[i], first, second);
    }
}

/* Each lane has its own mask. */
static ALWAYS_INLINE void fe2_move_if(fe2 *r, const fe2 *a, mask_t first, mask_t second) {
    const v128_t masks = wasm_u64x2_make(first, second);
    UNROLLED for (int i = 0; i < FE_LIMBS; i++) {
        r->limb[i] = f64x2_select(masks, a->limb[i], r->limb[i]);
    }
    FE2_SET_LARGER_MAGNITUDE(r, r, a);
}

/* The function that an inlined product lands in must call fusing_probe(). */
static ALWAYS_INLINE void fe2_mul_inline(fe2 *r, const fe2 *a, const fe2 *b) {
    FE_CHECK_PRODUCT(a, b);
    pair_mul(r->limb, a->limb, b->limb);
    FE_SET_MAGNITUDE(r, 1);
}

static ALWAYS_INLINE void fe2_sqr_inline(fe2 *r, const fe2 *a) {
    FE_CHECK_PRODUCT(a, a);
    pair_sqr(r->limb, a->limb);
    FE_SET_MAGNITUDE(r, 1);
}

#ifdef FE_SMALL_FACTOR
static ALWAYS_INLINE void fe2_mul_small_inline(fe2 *r, const fe2 *a) {
    CHECK(a->magnitude <= 2);
    pair_mul_small(r->limb, a->limb);
    FE_SET_MAGNITUDE(r, 1);
}

/* r = (4 * FE_SMALL_FACTOR + 2) * a. That is the A of a Montgomery curve. */
static ALWAYS_INLINE void fe2_mul_a_inline(fe2 *r, const fe2 *a) {
    CHECK(a->magnitude <= 2);
    pair_mul_a(r->limb, a->limb);
    FE_SET_MAGNITUDE(r, 1);
}
#endif

static NOINLINE void fe2_mul_call(fe2 *r, const fe2 *a, const fe2 *b) {
    fusing_probe();
    fe2_mul_inline(r, a, b);
}

static NOINLINE void fe2_sqr_call(fe2 *r, const fe2 *a) {
    fusing_probe();
    fe2_sqr_inline(r, a);
}
