/* field/runtime.h for a generalised repunit prime, on a multiplier whose products fit 64 bits (Granger and Moss).
 *
 * Limbs are signed, and at most 2t in size at magnitude 1. A product cuts them into 1, 2 or 3 digits in a base b that
 * divides t. With one digit it is Algorithm 6 in single precision; with more it is Algorithm 7. Both reduce by
 * Algorithm 4. gen/runtime/grp.ts has the kernels, and ts/field/grp-plan.ts chooses their parameters. */
#pragma once

#ifndef GRP_MAX_LIMBS
#error "field/grp_digits.h needs the generated GRP kernels first"
#endif

#define FE_MAX_LIMBS GRP_MAX_LIMBS
#define FE_MAX_BITS ((FE_MAX_LIMBS - 1) * 59 + 1)
#define FE_LIMB uint64_t
#define GRP_MAX_DIGITS 3

typedef struct {
    uint64_t t;
    int digits;
    /* b = 2^digit_bits. */
    int digit_bits;
    /* The paper's q, which is at least `digits`. */
    int reductions;
    /* The power of two that is nearest to t. */
    int carry_bits;
} kernel_parameters;

#include "field/grp_convert.h"

static ALWAYS_INLINE void grp_mul(uint64_t *r, const uint64_t *x, const uint64_t *y, int digits, int n) {
    const int bits = field.kernel.digit_bits;
    const uint64_t cofactor = field.kernel.t >> bits;
    if (digits == 1) {
        grp_mul1(r, x, y, &cofactor, n, bits, field.kernel.reductions);
    } else if (digits == 2) {
        grp_mul2(r, x, y, &cofactor, n, bits, field.kernel.reductions);
    } else {
        grp_mul3(r, x, y, &cofactor, n, bits, field.kernel.reductions);
    }
}

#define GRP_SHAPE(digits, limbs) ((limbs) * GRP_MAX_DIGITS + (digits) - 1)
#define GRP_CASE(digits, limbs)                                                                                        \
    case GRP_SHAPE(digits, limbs):                                                                                     \
        grp_mul(r, x, y, digits, limbs);                                                                               \
        return

/* Unrolling more than doubles the speed. It is spent on the shapes of Table 4, and on single precision near 256, 384
 * and 512 bits. */
static NOINLINE void limbs_mul(uint64_t *r, const uint64_t *x, const uint64_t *y) {
    switch (GRP_SHAPE(field.kernel.digits, field.limbs)) {
        GRP_CASE(2, 5);
        GRP_CASE(3, 5);
        GRP_CASE(2, 7);
        GRP_CASE(2, 11);
        GRP_CASE(1, 11);
        GRP_CASE(1, 17);
        GRP_CASE(1, 23);
    default:
        break;
    }
    grp_mul(r, x, y, field.kernel.digits, field.limbs);
}

/* Two SIMD lanes were measured to be no faster than this, as they must emulate the reduction's shift and product. */
static inline void limbs_mul2(uint64_t *r0, const uint64_t *x0, const uint64_t *y0, uint64_t *r1, const uint64_t *x1,
                              const uint64_t *y1) {
    limbs_mul(r0, x0, y0);
    limbs_mul(r1, x1, y1);
}

static NOINLINE void limbs_carry(uint64_t *r) {
    grp_carry(r, &field.kernel.t, field.limbs, field.kernel.carry_bits);
}

/* Chooses the field. */
static inline void grp_setup(int limbs, int product_limit, kernel_parameters kernel) {
    field.limbs = limbs;
    field.product_limit = product_limit;
    field.kernel = kernel;
    grp_setup_prime(kernel.reductions * kernel.digit_bits);
}
