/* field/runtime.h for a generalised repunit prime, on a multiplier whose products fit 64 bits (Granger and Moss).
 *
 * Limbs are signed, and at most 2t in size at magnitude 1. A product cuts them into 1, 2 or 3 digits in a base b that
 * divides t. With one digit it is Algorithm 6 in single precision; with more it is Algorithm 7. Both reduce by
 * Algorithm 4. ts/field/grp-plan.ts chooses the parameters, and checks every bound that this file relies on. */
#pragma once

#include "base/arith.h"
#include "base/shapes.h"

#define FE_MAX_LIMBS 23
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
} kernel_parameters;

#include "field/grp_convert.h"

/* One digit of every limb. Each stands twice, so that no index needs reducing. */
typedef struct {
    uint64_t limb[2 * FE_MAX_LIMBS];
} grp_ring;

/* The low digits are unsigned, and the top one is signed. */
static ALWAYS_INLINE void grp_take_digit(grp_ring *r, const uint64_t *x, int k, int digits, int n) {
    const int bits = field.kernel.digit_bits;
    const uint64_t mask = k + 1 < digits ? LOW_BITS(bits) : UINT64_MAX;
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        r->limb[i] = r->limb[n + i] = sar64(x[i], k * bits) & mask;
    }
}

/* z += Algorithm 1's product of one digit of x with all of y. z[i][d] has the weight t^i * b^d. */
static ALWAYS_INLINE void grp_accumulate(uint64_t z[][GRP_MAX_DIGITS], const grp_ring *x, const grp_ring *y, int digits,
                                         int n) {
    const int pairs = n / 2;
    UNROLLED_IF_FIXED for (int half = pairs; half < pairs + n; half++) {
        uint64_t sum[GRP_MAX_DIGITS] = {0};
        UNROLLED_IF_FIXED for (int j = 1; j <= pairs; j++) {
            const uint64_t difference = x->limb[half - j] - x->limb[half + j];
            UNROLLED for (int d = 0; d < digits; d++) {
                sum[d] += difference * (y[d].limb[half + j] - y[d].limb[half - j]);
            }
        }
        /* The paper's i/2 is a division modulo m + 1. */
        UNROLLED for (int d = 0; d < digits; d++) {
            z[2 * half % n][d] += sum[d];
        }
    }
}

/* Algorithm 4: z = z / b. */
static ALWAYS_INLINE void grp_reduce(uint64_t z[][GRP_MAX_DIGITS], int digits, int n) {
    const int bits = field.kernel.digit_bits;
    const uint64_t cofactor = field.kernel.t >> bits;
    uint64_t above = z[0][0];
    UNROLLED_IF_FIXED for (int i = n - 1; i >= 0; i--) {
        const uint64_t bottom = z[i][0];
        UNROLLED for (int d = 0; d < digits; d++) {
            z[i][d] = d + 1 < digits ? z[i][d + 1] : 0;
        }
        z[i][0] += sar64(bottom, bits) + cofactor * (above & LOW_BITS(bits));
        above = bottom;
    }
}

/* digits^2 * m(m + 1)/2 products. */
static ALWAYS_INLINE void grp_mul(uint64_t *r, const uint64_t *x, const uint64_t *y, int digits, int n) {
    grp_ring x_digit;
    grp_ring y_digits[GRP_MAX_DIGITS];
    uint64_t z[FE_MAX_LIMBS][GRP_MAX_DIGITS];
    UNROLLED for (int d = 0; d < digits; d++) {
        grp_take_digit(&y_digits[d], y, d, digits, n);
    }
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        z[i][0] = z[i][1] = z[i][2] = 0;
    }

    for (int k = 0; k < field.kernel.reductions; k++) {
        if (k < digits) {
            grp_take_digit(&x_digit, x, k, digits, n);
            grp_accumulate(z, &x_digit, y_digits, digits, n);
        }
        grp_reduce(z, digits, n);
    }

    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        r[i] = z[i][0] + (z[i][1] << field.kernel.digit_bits);
        CHECK(r[i] + 2 * field.kernel.t <= 4 * field.kernel.t);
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
    if (field.kernel.digits == 1) {
        grp_mul(r, x, y, 1, field.limbs);
    } else if (field.kernel.digits == 2) {
        grp_mul(r, x, y, 2, field.limbs);
    } else {
        grp_mul(r, x, y, 3, field.limbs);
    }
}

/* Two SIMD lanes were measured to be no faster than this, as they must emulate the reduction's shift and product. */
static inline void limbs_mul2(uint64_t *r0, const uint64_t *x0, const uint64_t *y0, uint64_t *r1, const uint64_t *x1,
                              const uint64_t *y1) {
    limbs_mul(r0, x0, y0);
    limbs_mul(r1, x1, y1);
}

/* A short coefficient reduction. Each limb moves towards zero by 2t and then by t, which leaves it at most t in size,
 * and passes at most 3 to the next, where t^(m + 1) = 1. */
static NOINLINE void limbs_carry(uint64_t *r) {
    const uint64_t t = field.kernel.t;
    const uint64_t zero = opaque_zero();
    uint64_t carry = 0;
    for (int i = 0, n = field.limbs; i < n; i++) {
        const uint64_t twos = 2 * (mask_if_negative_with(r[i], zero) | 1);
        const uint64_t rest = r[i] - twos * t;
        const uint64_t ones = mask_if_negative_with(rest, zero) | 1;
        r[i] = rest - ones * t + carry;
        carry = twos + ones;
    }
    r[0] += carry;
}

/* Chooses the field. */
static inline void grp_setup(int limbs, int product_limit, kernel_parameters kernel) {
    field.limbs = limbs;
    field.product_limit = product_limit;
    field.kernel = kernel;
    grp_setup_prime(kernel.reductions * kernel.digit_bits);
}
