/* Generalised repunit primes, on a multiplier whose products fit 64 bits.
 * Generated from native/gen/runtime/grp.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"
#include "base/shapes.h"

#define GRP_MAX_LIMBS 23

/* r = x * y / b^reductions, for b = 2^bits and cofactor = t / b. It makes 1 * n(n - 1)/2 products.
 * Checked for the primes that gen/runtime/grp.ts lists. */
static ALWAYS_INLINE void grp_mul1(
        uint64_t *r, const uint64_t *x, const uint64_t *y, const uint64_t *cofactor, int n, int bits, int reductions) {
    uint64_t z0[GRP_MAX_LIMBS];
    uint64_t y0[2 * GRP_MAX_LIMBS];
    uint64_t x_digit[2 * GRP_MAX_LIMBS];
    uint64_t x_rest[GRP_MAX_LIMBS];
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t y_i = y[i];
        const uint64_t digit = y_i;
        y0[i] = digit;
        y0[n + i] = digit;
        const uint64_t x_i = x[i];
        x_rest[i] = x_i;
        z0[i] = 0;
    }
    for (int k = 0; k < reductions; k++) {
        if (k < 1) {
            UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                const uint64_t x_rest_i = x_rest[i];
                const uint64_t digit_2 = x_rest_i;
                x_digit[i] = digit_2;
                x_digit[n + i] = digit_2;
            }
            if (k < 0) {
                UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                    const uint64_t x_rest_i_2 = x_rest[i];
                    const uint64_t digit_3 = (x_rest_i_2 & LOW_BITS(bits));
                    x_digit[i] = digit_3;
                    x_digit[n + i] = digit_3;
                    x_rest[i] = sar64(x_rest_i_2, bits);
                }
            }
            uint64_t sums[1];
            UNROLLED_IF_FIXED for (int half = n / 2; half < (n / 2) + n; half++) {
                sums[0] = 0;
                UNROLLED_IF_FIXED for (int j = 1; j < (n / 2) + 1; j++) {
                    const uint64_t x_digit_at = x_digit[half - j];
                    const uint64_t x_digit_at_2 = x_digit[half + j];
                    const uint64_t difference = x_digit_at - x_digit_at_2;
                    const uint64_t sums_0 = sums[0];
                    const uint64_t y0_at = y0[half + j];
                    const uint64_t y0_at_2 = y0[half - j];
                    sums[0] = sums_0 + difference * (y0_at - y0_at_2);
                }
                const uint64_t z0_at = z0[(2 * half) % n];
                const uint64_t sums_0_2 = sums[0];
                z0[(2 * half) % n] = z0_at + sums_0_2;
            }
        }
        uint64_t above[1];
        const uint64_t z0_0 = z0[0];
        above[0] = z0_0;
        UNROLLED_IF_FIXED for (int down = 1; down < n + 1; down++) {
            const uint64_t z0_at_2 = z0[n - down];
            z0[n - down] = 0;
            const uint64_t cofactor_0 = cofactor[0];
            const uint64_t above_0 = above[0];
            const uint64_t z0_at_3 = z0[n - down];
            z0[n - down] = z0_at_3 + sar64(z0_at_2, bits) + cofactor_0 * (above_0 & LOW_BITS(bits));
            above[0] = z0_at_2;
        }
    }
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t z0_i = z0[i];
        r[i] = z0_i;
    }
}

/* r = x * y / b^reductions, for b = 2^bits and cofactor = t / b. It makes 4 * n(n - 1)/2 products.
 * Checked for the primes that gen/runtime/grp.ts lists. */
static ALWAYS_INLINE void grp_mul2(
        uint64_t *r, const uint64_t *x, const uint64_t *y, const uint64_t *cofactor, int n, int bits, int reductions) {
    uint64_t z0[GRP_MAX_LIMBS];
    uint64_t z1[GRP_MAX_LIMBS];
    uint64_t y0[2 * GRP_MAX_LIMBS];
    uint64_t y1[2 * GRP_MAX_LIMBS];
    uint64_t x_digit[2 * GRP_MAX_LIMBS];
    uint64_t x_rest[GRP_MAX_LIMBS];
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t y_i = y[i];
        const uint64_t digit = (y_i & LOW_BITS(bits));
        y0[i] = digit;
        y0[n + i] = digit;
        const uint64_t y_rest = sar64(y_i, bits);
        const uint64_t digit_2 = y_rest;
        y1[i] = digit_2;
        y1[n + i] = digit_2;
        const uint64_t x_i = x[i];
        x_rest[i] = x_i;
        z0[i] = 0;
        z1[i] = 0;
    }
    for (int k = 0; k < reductions; k++) {
        if (k < 2) {
            UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                const uint64_t x_rest_i = x_rest[i];
                const uint64_t digit_3 = x_rest_i;
                x_digit[i] = digit_3;
                x_digit[n + i] = digit_3;
            }
            if (k < 1) {
                UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                    const uint64_t x_rest_i_2 = x_rest[i];
                    const uint64_t digit_4 = (x_rest_i_2 & LOW_BITS(bits));
                    x_digit[i] = digit_4;
                    x_digit[n + i] = digit_4;
                    x_rest[i] = sar64(x_rest_i_2, bits);
                }
            }
            uint64_t sums[2];
            UNROLLED_IF_FIXED for (int half = n / 2; half < (n / 2) + n; half++) {
                sums[0] = 0;
                sums[1] = 0;
                UNROLLED_IF_FIXED for (int j = 1; j < (n / 2) + 1; j++) {
                    const uint64_t x_digit_at = x_digit[half - j];
                    const uint64_t x_digit_at_2 = x_digit[half + j];
                    const uint64_t difference = x_digit_at - x_digit_at_2;
                    const uint64_t sums_0 = sums[0];
                    const uint64_t y0_at = y0[half + j];
                    const uint64_t y0_at_2 = y0[half - j];
                    sums[0] = sums_0 + difference * (y0_at - y0_at_2);
                    const uint64_t sums_1 = sums[1];
                    const uint64_t y1_at = y1[half + j];
                    const uint64_t y1_at_2 = y1[half - j];
                    sums[1] = sums_1 + difference * (y1_at - y1_at_2);
                }
                const uint64_t z0_at = z0[(2 * half) % n];
                const uint64_t sums_0_2 = sums[0];
                z0[(2 * half) % n] = z0_at + sums_0_2;
                const uint64_t z1_at = z1[(2 * half) % n];
                const uint64_t sums_1_2 = sums[1];
                z1[(2 * half) % n] = z1_at + sums_1_2;
            }
        }
        uint64_t above[1];
        const uint64_t z0_0 = z0[0];
        above[0] = z0_0;
        UNROLLED_IF_FIXED for (int down = 1; down < n + 1; down++) {
            const uint64_t z0_at_2 = z0[n - down];
            const uint64_t z1_at_2 = z1[n - down];
            z0[n - down] = z1_at_2;
            z1[n - down] = 0;
            const uint64_t cofactor_0 = cofactor[0];
            const uint64_t above_0 = above[0];
            const uint64_t z0_at_3 = z0[n - down];
            z0[n - down] = z0_at_3 + sar64(z0_at_2, bits) + cofactor_0 * (above_0 & LOW_BITS(bits));
            above[0] = z0_at_2;
        }
    }
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t z0_i = z0[i];
        r[i] = z0_i;
    }
}

/* r = x * y / b^reductions, for b = 2^bits and cofactor = t / b. It makes 9 * n(n - 1)/2 products.
 * Checked for the primes that gen/runtime/grp.ts lists. */
static ALWAYS_INLINE void grp_mul3(
        uint64_t *r, const uint64_t *x, const uint64_t *y, const uint64_t *cofactor, int n, int bits, int reductions) {
    uint64_t z0[GRP_MAX_LIMBS];
    uint64_t z1[GRP_MAX_LIMBS];
    uint64_t z2[GRP_MAX_LIMBS];
    uint64_t y0[2 * GRP_MAX_LIMBS];
    uint64_t y1[2 * GRP_MAX_LIMBS];
    uint64_t y2[2 * GRP_MAX_LIMBS];
    uint64_t x_digit[2 * GRP_MAX_LIMBS];
    uint64_t x_rest[GRP_MAX_LIMBS];
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t y_i = y[i];
        const uint64_t digit = (y_i & LOW_BITS(bits));
        y0[i] = digit;
        y0[n + i] = digit;
        const uint64_t y_rest = sar64(y_i, bits);
        const uint64_t digit_2 = (y_rest & LOW_BITS(bits));
        y1[i] = digit_2;
        y1[n + i] = digit_2;
        const uint64_t y_rest_2 = sar64(y_rest, bits);
        const uint64_t digit_3 = y_rest_2;
        y2[i] = digit_3;
        y2[n + i] = digit_3;
        const uint64_t x_i = x[i];
        x_rest[i] = x_i;
        z0[i] = 0;
        z1[i] = 0;
        z2[i] = 0;
    }
    for (int k = 0; k < reductions; k++) {
        if (k < 3) {
            UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                const uint64_t x_rest_i = x_rest[i];
                const uint64_t digit_4 = x_rest_i;
                x_digit[i] = digit_4;
                x_digit[n + i] = digit_4;
            }
            if (k < 2) {
                UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
                    const uint64_t x_rest_i_2 = x_rest[i];
                    const uint64_t digit_5 = (x_rest_i_2 & LOW_BITS(bits));
                    x_digit[i] = digit_5;
                    x_digit[n + i] = digit_5;
                    x_rest[i] = sar64(x_rest_i_2, bits);
                }
            }
            uint64_t sums[3];
            UNROLLED_IF_FIXED for (int half = n / 2; half < (n / 2) + n; half++) {
                sums[0] = 0;
                sums[1] = 0;
                sums[2] = 0;
                UNROLLED_IF_FIXED for (int j = 1; j < (n / 2) + 1; j++) {
                    const uint64_t x_digit_at = x_digit[half - j];
                    const uint64_t x_digit_at_2 = x_digit[half + j];
                    const uint64_t difference = x_digit_at - x_digit_at_2;
                    const uint64_t sums_0 = sums[0];
                    const uint64_t y0_at = y0[half + j];
                    const uint64_t y0_at_2 = y0[half - j];
                    sums[0] = sums_0 + difference * (y0_at - y0_at_2);
                    const uint64_t sums_1 = sums[1];
                    const uint64_t y1_at = y1[half + j];
                    const uint64_t y1_at_2 = y1[half - j];
                    sums[1] = sums_1 + difference * (y1_at - y1_at_2);
                    const uint64_t sums_2 = sums[2];
                    const uint64_t y2_at = y2[half + j];
                    const uint64_t y2_at_2 = y2[half - j];
                    sums[2] = sums_2 + difference * (y2_at - y2_at_2);
                }
                const uint64_t z0_at = z0[(2 * half) % n];
                const uint64_t sums_0_2 = sums[0];
                z0[(2 * half) % n] = z0_at + sums_0_2;
                const uint64_t z1_at = z1[(2 * half) % n];
                const uint64_t sums_1_2 = sums[1];
                z1[(2 * half) % n] = z1_at + sums_1_2;
                const uint64_t z2_at = z2[(2 * half) % n];
                const uint64_t sums_2_2 = sums[2];
                z2[(2 * half) % n] = z2_at + sums_2_2;
            }
        }
        uint64_t above[1];
        const uint64_t z0_0 = z0[0];
        above[0] = z0_0;
        UNROLLED_IF_FIXED for (int down = 1; down < n + 1; down++) {
            const uint64_t z0_at_2 = z0[n - down];
            const uint64_t z1_at_2 = z1[n - down];
            z0[n - down] = z1_at_2;
            const uint64_t z2_at_2 = z2[n - down];
            z1[n - down] = z2_at_2;
            z2[n - down] = 0;
            const uint64_t cofactor_0 = cofactor[0];
            const uint64_t above_0 = above[0];
            const uint64_t z0_at_3 = z0[n - down];
            z0[n - down] = z0_at_3 + sar64(z0_at_2, bits) + cofactor_0 * (above_0 & LOW_BITS(bits));
            above[0] = z0_at_2;
        }
    }
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t z0_i = z0[i];
        const uint64_t z1_i = z1[i];
        r[i] = z0_i + (z1_i << bits);
    }
}

/* Brings r from magnitude 2 to 1.
 * Checked for the primes that gen/runtime/grp.ts lists. */
static ALWAYS_INLINE void grp_carry(
        uint64_t *r, const uint64_t *t, int n, int bits) {
    uint64_t carried[1];
    carried[0] = 0;
    UNROLLED_IF_FIXED for (int i = 0; i < n; i++) {
        const uint64_t r_i = r[i];
        const uint64_t quotient = sar64(sar64(r_i, bits - 1) + 1, 1);
        const uint64_t t_0 = t[0];
        const uint64_t carried_0 = carried[0];
        r[i] = r_i - quotient * t_0 + carried_0;
        carried[0] = quotient;
    }
    const uint64_t r_0 = r[0];
    const uint64_t carried_0_2 = carried[0];
    r[0] = r_0 + carried_0_2;
}
