/* 2^255 - 19 in 6 doubles on two lanes, each product split by a fused multiply-add.
 * Generated from native/gen/fields/p25519.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"
#include "simd128/f64x2.h"

#define FE_BITS 255
#define FE_PRIME_WORDS { \
    0xffffffed, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff, \
}
#define FE_PRIME_FINGERPRINT 578307
#define FE_LANES 2
#define FE_LIMB double
#define FE_LIMBS 6
#define FE_PRODUCT_LIMIT 12
#define FE_FACTOR_LIMIT 12
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 121665

/* r = x * y.
 * Bounds checked at magnitudes (1, 12) (2, 6) (3, 4) (4, 3) (6, 2) (12, 1). */
static ALWAYS_INLINE void pair_mul(f64x2 r[6], const f64x2 x[6], const f64x2 y[6]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 y0 = y[0];
    const f64x2 y1 = y[1];
    const f64x2 y2 = y[2];
    const f64x2 y3 = y[3];
    const f64x2 y4 = y[4];
    const f64x2 y5 = y[5];
    const f64x2 constant = f64x2_splat(0x13p-255);
    const f64x2 y5_scaled = f64x2_in_order(y5 * constant);
    const f64x2 y4_scaled = f64x2_in_order(y4 * constant);
    const f64x2 y3_scaled = f64x2_in_order(y3 * constant);
    const f64x2 y2_scaled = f64x2_in_order(y2 * constant);
    const f64x2 y1_scaled = f64x2_in_order(y1 * constant);
    const f64x2 constant_2 = f64x2_splat(0xbfffffffffdp264);
    const f64x2 high5 = f64x2_in_order(f64x2_fma(x0, y5, constant_2));
    const f64x2 low5 = f64x2_in_order(f64x2_fma(x0, y5, constant_2 - high5));
    const f64x2 constant_3 = f64x2_splat(0x3p94);
    const f64x2 high0 = f64x2_in_order(f64x2_fma(x0, y0, constant_3));
    const f64x2 low0 = f64x2_in_order(f64x2_fma(x0, y0, constant_3 - high0));
    const f64x2 constant_4 = f64x2_splat(0xbfffffffffdp94);
    const f64x2 high1 = f64x2_in_order(f64x2_fma(x0, y1, constant_4));
    const f64x2 low1 = f64x2_in_order(f64x2_fma(x0, y1, constant_4 - high1));
    const f64x2 high5_2 = f64x2_in_order(f64x2_fma(x1, y4, high5));
    const f64x2 low5_2 = f64x2_in_order(low5 + f64x2_fma(x1, y4, high5 - high5_2));
    const f64x2 high0_2 = f64x2_in_order(f64x2_fma(x1, y5_scaled, high0));
    const f64x2 low0_2 = f64x2_in_order(low0 + f64x2_fma(x1, y5_scaled, high0 - high0_2));
    const f64x2 high1_2 = f64x2_in_order(f64x2_fma(x1, y0, high1));
    const f64x2 low1_2 = f64x2_in_order(low1 + f64x2_fma(x1, y0, high1 - high1_2));
    const f64x2 high5_3 = f64x2_in_order(f64x2_fma(x2, y3, high5_2));
    const f64x2 low5_3 = f64x2_in_order(low5_2 + f64x2_fma(x2, y3, high5_2 - high5_3));
    const f64x2 high0_3 = f64x2_in_order(f64x2_fma(x2, y4_scaled, high0_2));
    const f64x2 low0_3 = f64x2_in_order(low0_2 + f64x2_fma(x2, y4_scaled, high0_2 - high0_3));
    const f64x2 high1_3 = f64x2_in_order(f64x2_fma(x2, y5_scaled, high1_2));
    const f64x2 low1_3 = f64x2_in_order(low1_2 + f64x2_fma(x2, y5_scaled, high1_2 - high1_3));
    const f64x2 high5_4 = f64x2_in_order(f64x2_fma(x3, y2, high5_3));
    const f64x2 low5_4 = f64x2_in_order(low5_3 + f64x2_fma(x3, y2, high5_3 - high5_4));
    const f64x2 high0_4 = f64x2_in_order(f64x2_fma(x3, y3_scaled, high0_3));
    const f64x2 low0_4 = f64x2_in_order(low0_3 + f64x2_fma(x3, y3_scaled, high0_3 - high0_4));
    const f64x2 high1_4 = f64x2_in_order(f64x2_fma(x3, y4_scaled, high1_3));
    const f64x2 low1_4 = f64x2_in_order(low1_3 + f64x2_fma(x3, y4_scaled, high1_3 - high1_4));
    const f64x2 high5_5 = f64x2_in_order(f64x2_fma(x4, y1, high5_4));
    const f64x2 low5_5 = f64x2_in_order(low5_4 + f64x2_fma(x4, y1, high5_4 - high5_5));
    const f64x2 high0_5 = f64x2_in_order(f64x2_fma(x4, y2_scaled, high0_4));
    const f64x2 low0_5 = f64x2_in_order(low0_4 + f64x2_fma(x4, y2_scaled, high0_4 - high0_5));
    const f64x2 high1_5 = f64x2_in_order(f64x2_fma(x4, y3_scaled, high1_4));
    const f64x2 low1_5 = f64x2_in_order(low1_4 + f64x2_fma(x4, y3_scaled, high1_4 - high1_5));
    const f64x2 high5_6 = f64x2_in_order(f64x2_fma(x5, y0, high5_5));
    const f64x2 low5_6 = f64x2_in_order(low5_5 + f64x2_fma(x5, y0, high5_5 - high5_6));
    const f64x2 high0_6 = f64x2_in_order(f64x2_fma(x5, y1_scaled, high0_5));
    const f64x2 low0_6 = f64x2_in_order(low0_5 + f64x2_fma(x5, y1_scaled, high0_5 - high0_6));
    const f64x2 high1_6 = f64x2_in_order(f64x2_fma(x5, y2_scaled, high1_5));
    const f64x2 low1_6 = f64x2_in_order(low1_5 + f64x2_fma(x5, y2_scaled, high1_5 - high1_6));
    const f64x2 constant_5 = f64x2_splat(0x3p306);
    const f64x2 over5 = f64x2_in_order(high5_6 - constant_5);
    const f64x2 constant_6 = f64x2_splat(0x13p-255);
    const f64x2 sum = f64x2_in_order(f64x2_fma(over5, constant_6, low0_6));
    const f64x2 constant_7 = f64x2_splat(0x3p94);
    const f64x2 carry = f64x2_in_order(sum + constant_7 - constant_7);
    const f64x2 sum_2 = f64x2_in_order(low1_6 + high0_6);
    const f64x2 constant_8 = f64x2_splat(0x3p136);
    const f64x2 carry_2 = f64x2_in_order(sum_2 + constant_8 - constant_8);
    const f64x2 limb1 = f64x2_in_order(sum_2 - carry_2 + carry);
    const f64x2 constant_9 = f64x2_splat(0x17fffffffffdp136);
    const f64x2 high2 = f64x2_in_order(f64x2_fma(x0, y2, constant_9));
    const f64x2 low2 = f64x2_in_order(f64x2_fma(x0, y2, constant_9 - high2));
    const f64x2 constant_10 = f64x2_splat(0xbfffffffffdp179);
    const f64x2 high3 = f64x2_in_order(f64x2_fma(x0, y3, constant_10));
    const f64x2 low3 = f64x2_in_order(f64x2_fma(x0, y3, constant_10 - high3));
    const f64x2 constant_11 = f64x2_splat(0x17fffffffffdp221);
    const f64x2 high4 = f64x2_in_order(f64x2_fma(x0, y4, constant_11));
    const f64x2 low4 = f64x2_in_order(f64x2_fma(x0, y4, constant_11 - high4));
    const f64x2 high2_2 = f64x2_in_order(f64x2_fma(x1, y1, high2));
    const f64x2 low2_2 = f64x2_in_order(low2 + f64x2_fma(x1, y1, high2 - high2_2));
    const f64x2 high3_2 = f64x2_in_order(f64x2_fma(x1, y2, high3));
    const f64x2 low3_2 = f64x2_in_order(low3 + f64x2_fma(x1, y2, high3 - high3_2));
    const f64x2 high4_2 = f64x2_in_order(f64x2_fma(x1, y3, high4));
    const f64x2 low4_2 = f64x2_in_order(low4 + f64x2_fma(x1, y3, high4 - high4_2));
    const f64x2 high2_3 = f64x2_in_order(f64x2_fma(x2, y0, high2_2));
    const f64x2 low2_3 = f64x2_in_order(low2_2 + f64x2_fma(x2, y0, high2_2 - high2_3));
    const f64x2 high3_3 = f64x2_in_order(f64x2_fma(x2, y1, high3_2));
    const f64x2 low3_3 = f64x2_in_order(low3_2 + f64x2_fma(x2, y1, high3_2 - high3_3));
    const f64x2 high4_3 = f64x2_in_order(f64x2_fma(x2, y2, high4_2));
    const f64x2 low4_3 = f64x2_in_order(low4_2 + f64x2_fma(x2, y2, high4_2 - high4_3));
    const f64x2 high2_4 = f64x2_in_order(f64x2_fma(x3, y5_scaled, high2_3));
    const f64x2 low2_4 = f64x2_in_order(low2_3 + f64x2_fma(x3, y5_scaled, high2_3 - high2_4));
    const f64x2 high3_4 = f64x2_in_order(f64x2_fma(x3, y0, high3_3));
    const f64x2 low3_4 = f64x2_in_order(low3_3 + f64x2_fma(x3, y0, high3_3 - high3_4));
    const f64x2 high4_4 = f64x2_in_order(f64x2_fma(x3, y1, high4_3));
    const f64x2 low4_4 = f64x2_in_order(low4_3 + f64x2_fma(x3, y1, high4_3 - high4_4));
    const f64x2 high2_5 = f64x2_in_order(f64x2_fma(x4, y4_scaled, high2_4));
    const f64x2 low2_5 = f64x2_in_order(low2_4 + f64x2_fma(x4, y4_scaled, high2_4 - high2_5));
    const f64x2 high3_5 = f64x2_in_order(f64x2_fma(x4, y5_scaled, high3_4));
    const f64x2 low3_5 = f64x2_in_order(low3_4 + f64x2_fma(x4, y5_scaled, high3_4 - high3_5));
    const f64x2 high4_5 = f64x2_in_order(f64x2_fma(x4, y0, high4_4));
    const f64x2 low4_5 = f64x2_in_order(low4_4 + f64x2_fma(x4, y0, high4_4 - high4_5));
    const f64x2 high2_6 = f64x2_in_order(f64x2_fma(x5, y3_scaled, high2_5));
    const f64x2 low2_6 = f64x2_in_order(low2_5 + f64x2_fma(x5, y3_scaled, high2_5 - high2_6));
    const f64x2 high3_6 = f64x2_in_order(f64x2_fma(x5, y4_scaled, high3_5));
    const f64x2 low3_6 = f64x2_in_order(low3_5 + f64x2_fma(x5, y4_scaled, high3_5 - high3_6));
    const f64x2 high4_6 = f64x2_in_order(f64x2_fma(x5, y5_scaled, high4_5));
    const f64x2 low4_6 = f64x2_in_order(low4_5 + f64x2_fma(x5, y5_scaled, high4_5 - high4_6));
    const f64x2 sum_3 = f64x2_in_order(low5_6 + high4_6);
    const f64x2 constant_12 = f64x2_splat(0x3p306);
    const f64x2 carry_3 = f64x2_in_order(sum_3 + constant_12 - constant_12);
    const f64x2 sum_4 = f64x2_in_order(low2_6 + high1_6);
    const f64x2 constant_13 = f64x2_splat(0x3p179);
    const f64x2 carry_4 = f64x2_in_order(sum_4 + constant_13 - constant_13);
    const f64x2 sum_5 = f64x2_in_order(low3_6 + high2_6);
    const f64x2 constant_14 = f64x2_splat(0x3p221);
    const f64x2 carry_5 = f64x2_in_order(sum_5 + constant_14 - constant_14);
    const f64x2 sum_6 = f64x2_in_order(low4_6 + high3_6);
    const f64x2 constant_15 = f64x2_splat(0x3p264);
    const f64x2 carry_6 = f64x2_in_order(sum_6 + constant_15 - constant_15);
    const f64x2 limb5 = f64x2_in_order(sum_3 - carry_3 + carry_6);
    const f64x2 constant_16 = f64x2_splat(0x13p-255);
    const f64x2 limb0 = f64x2_in_order(f64x2_fma(carry_3, constant_16, sum - carry));
    const f64x2 limb2 = f64x2_in_order(sum_4 - carry_4 + carry_2);
    const f64x2 limb3 = f64x2_in_order(sum_5 - carry_5 + carry_4);
    const f64x2 limb4 = f64x2_in_order(sum_6 - carry_6 + carry_5);
    r[0] = limb0; /* [-2^42.00, 2^42.00] */
    r[1] = limb1; /* [-2^84.00, 2^84.00] */
    r[2] = limb2; /* [-2^127.00, 2^127.00] */
    r[3] = limb3; /* [-2^169.00, 2^169.00] */
    r[4] = limb4; /* [-2^212.00, 2^212.00] */
    r[5] = limb5; /* [-2^254.00, 2^254.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (3). */
static ALWAYS_INLINE void pair_sqr(f64x2 r[6], const f64x2 x[6]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 constant = f64x2_splat(0x1p1);
    const f64x2 x1_scaled = f64x2_in_order(x1 * constant);
    const f64x2 constant_2 = f64x2_splat(0x13p-255);
    const f64x2 x5_scaled = f64x2_in_order(x5 * constant_2);
    const f64x2 x2_scaled = f64x2_in_order(x2 * constant);
    const f64x2 x4_scaled = f64x2_in_order(x4 * constant_2);
    const f64x2 x3_scaled = f64x2_in_order(x3 * constant_2);
    const f64x2 x0_scaled = f64x2_in_order(x0 * constant);
    const f64x2 x3_scaled_2 = f64x2_in_order(x3 * constant);
    const f64x2 x4_scaled_2 = f64x2_in_order(x4 * constant);
    const f64x2 constant_3 = f64x2_splat(0xbfffffffffdp264);
    const f64x2 high5 = f64x2_in_order(f64x2_fma(x0_scaled, x5, constant_3));
    const f64x2 low5 = f64x2_in_order(f64x2_fma(x0_scaled, x5, constant_3 - high5));
    const f64x2 constant_4 = f64x2_splat(0x3p94);
    const f64x2 high0 = f64x2_in_order(f64x2_fma(x0, x0, constant_4));
    const f64x2 low0 = f64x2_in_order(f64x2_fma(x0, x0, constant_4 - high0));
    const f64x2 constant_5 = f64x2_splat(0xbfffffffffdp94);
    const f64x2 high1 = f64x2_in_order(f64x2_fma(x0_scaled, x1, constant_5));
    const f64x2 low1 = f64x2_in_order(f64x2_fma(x0_scaled, x1, constant_5 - high1));
    const f64x2 high5_2 = f64x2_in_order(f64x2_fma(x1_scaled, x4, high5));
    const f64x2 low5_2 = f64x2_in_order(low5 + f64x2_fma(x1_scaled, x4, high5 - high5_2));
    const f64x2 high0_2 = f64x2_in_order(f64x2_fma(x1_scaled, x5_scaled, high0));
    const f64x2 low0_2 = f64x2_in_order(low0 + f64x2_fma(x1_scaled, x5_scaled, high0 - high0_2));
    const f64x2 high1_2 = f64x2_in_order(f64x2_fma(x2_scaled, x5_scaled, high1));
    const f64x2 low1_2 = f64x2_in_order(low1 + f64x2_fma(x2_scaled, x5_scaled, high1 - high1_2));
    const f64x2 high5_3 = f64x2_in_order(f64x2_fma(x2_scaled, x3, high5_2));
    const f64x2 low5_3 = f64x2_in_order(low5_2 + f64x2_fma(x2_scaled, x3, high5_2 - high5_3));
    const f64x2 high0_3 = f64x2_in_order(f64x2_fma(x2_scaled, x4_scaled, high0_2));
    const f64x2 low0_3 = f64x2_in_order(low0_2 + f64x2_fma(x2_scaled, x4_scaled, high0_2 - high0_3));
    const f64x2 high1_3 = f64x2_in_order(f64x2_fma(x3_scaled_2, x4_scaled, high1_2));
    const f64x2 low1_3 = f64x2_in_order(low1_2 + f64x2_fma(x3_scaled_2, x4_scaled, high1_2 - high1_3));
    const f64x2 high0_4 = f64x2_in_order(f64x2_fma(x3, x3_scaled, high0_3));
    const f64x2 low0_4 = f64x2_in_order(low0_3 + f64x2_fma(x3, x3_scaled, high0_3 - high0_4));
    const f64x2 constant_6 = f64x2_splat(0x3p306);
    const f64x2 over5 = f64x2_in_order(high5_3 - constant_6);
    const f64x2 constant_7 = f64x2_splat(0x13p-255);
    const f64x2 sum = f64x2_in_order(f64x2_fma(over5, constant_7, low0_4));
    const f64x2 constant_8 = f64x2_splat(0x3p94);
    const f64x2 carry = f64x2_in_order(sum + constant_8 - constant_8);
    const f64x2 sum_2 = f64x2_in_order(low1_3 + high0_4);
    const f64x2 constant_9 = f64x2_splat(0x3p136);
    const f64x2 carry_2 = f64x2_in_order(sum_2 + constant_9 - constant_9);
    const f64x2 limb1 = f64x2_in_order(sum_2 - carry_2 + carry);
    const f64x2 constant_10 = f64x2_splat(0x17fffffffffdp136);
    const f64x2 high2 = f64x2_in_order(f64x2_fma(x0_scaled, x2, constant_10));
    const f64x2 low2 = f64x2_in_order(f64x2_fma(x0_scaled, x2, constant_10 - high2));
    const f64x2 constant_11 = f64x2_splat(0xbfffffffffdp179);
    const f64x2 high3 = f64x2_in_order(f64x2_fma(x0_scaled, x3, constant_11));
    const f64x2 low3 = f64x2_in_order(f64x2_fma(x0_scaled, x3, constant_11 - high3));
    const f64x2 constant_12 = f64x2_splat(0x17fffffffffdp221);
    const f64x2 high4 = f64x2_in_order(f64x2_fma(x0_scaled, x4, constant_12));
    const f64x2 low4 = f64x2_in_order(f64x2_fma(x0_scaled, x4, constant_12 - high4));
    const f64x2 high2_2 = f64x2_in_order(f64x2_fma(x1, x1, high2));
    const f64x2 low2_2 = f64x2_in_order(low2 + f64x2_fma(x1, x1, high2 - high2_2));
    const f64x2 high3_2 = f64x2_in_order(f64x2_fma(x1_scaled, x2, high3));
    const f64x2 low3_2 = f64x2_in_order(low3 + f64x2_fma(x1_scaled, x2, high3 - high3_2));
    const f64x2 high4_2 = f64x2_in_order(f64x2_fma(x1_scaled, x3, high4));
    const f64x2 low4_2 = f64x2_in_order(low4 + f64x2_fma(x1_scaled, x3, high4 - high4_2));
    const f64x2 high2_3 = f64x2_in_order(f64x2_fma(x3_scaled_2, x5_scaled, high2_2));
    const f64x2 low2_3 = f64x2_in_order(low2_2 + f64x2_fma(x3_scaled_2, x5_scaled, high2_2 - high2_3));
    const f64x2 high3_3 = f64x2_in_order(f64x2_fma(x4_scaled_2, x5_scaled, high3_2));
    const f64x2 low3_3 = f64x2_in_order(low3_2 + f64x2_fma(x4_scaled_2, x5_scaled, high3_2 - high3_3));
    const f64x2 high4_3 = f64x2_in_order(f64x2_fma(x2, x2, high4_2));
    const f64x2 low4_3 = f64x2_in_order(low4_2 + f64x2_fma(x2, x2, high4_2 - high4_3));
    const f64x2 high2_4 = f64x2_in_order(f64x2_fma(x4, x4_scaled, high2_3));
    const f64x2 low2_4 = f64x2_in_order(low2_3 + f64x2_fma(x4, x4_scaled, high2_3 - high2_4));
    const f64x2 high4_4 = f64x2_in_order(f64x2_fma(x5, x5_scaled, high4_3));
    const f64x2 low4_4 = f64x2_in_order(low4_3 + f64x2_fma(x5, x5_scaled, high4_3 - high4_4));
    const f64x2 sum_3 = f64x2_in_order(low5_3 + high4_4);
    const f64x2 constant_13 = f64x2_splat(0x3p306);
    const f64x2 carry_3 = f64x2_in_order(sum_3 + constant_13 - constant_13);
    const f64x2 sum_4 = f64x2_in_order(low2_4 + high1_3);
    const f64x2 constant_14 = f64x2_splat(0x3p179);
    const f64x2 carry_4 = f64x2_in_order(sum_4 + constant_14 - constant_14);
    const f64x2 sum_5 = f64x2_in_order(low3_3 + high2_4);
    const f64x2 constant_15 = f64x2_splat(0x3p221);
    const f64x2 carry_5 = f64x2_in_order(sum_5 + constant_15 - constant_15);
    const f64x2 sum_6 = f64x2_in_order(low4_4 + high3_3);
    const f64x2 constant_16 = f64x2_splat(0x3p264);
    const f64x2 carry_6 = f64x2_in_order(sum_6 + constant_16 - constant_16);
    const f64x2 limb5 = f64x2_in_order(sum_3 - carry_3 + carry_6);
    const f64x2 constant_17 = f64x2_splat(0x13p-255);
    const f64x2 limb0 = f64x2_in_order(f64x2_fma(carry_3, constant_17, sum - carry));
    const f64x2 limb2 = f64x2_in_order(sum_4 - carry_4 + carry_2);
    const f64x2 limb3 = f64x2_in_order(sum_5 - carry_5 + carry_4);
    const f64x2 limb4 = f64x2_in_order(sum_6 - carry_6 + carry_5);
    r[0] = limb0; /* [-2^42.00, 2^42.00] */
    r[1] = limb1; /* [-2^84.00, 2^84.00] */
    r[2] = limb2; /* [-2^127.00, 2^127.00] */
    r[3] = limb3; /* [-2^169.00, 2^169.00] */
    r[4] = limb4; /* [-2^212.00, 2^212.00] */
    r[5] = limb5; /* [-2^254.00, 2^254.00] */
}

/* r = 121665 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void pair_mul_small(f64x2 r[6], const f64x2 x[6]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 constant = f64x2_splat(0x3p94);
    const f64x2 constant_2 = f64x2_splat(0x1db41p0);
    const f64x2 negated_high0 = f64x2_in_order(constant - f64x2_fma(x0, constant_2, constant));
    const f64x2 low0 = f64x2_in_order(f64x2_fma(x0, constant_2, negated_high0));
    const f64x2 constant_3 = f64x2_splat(0x3p136);
    const f64x2 negated_high1 = f64x2_in_order(constant_3 - f64x2_fma(x1, constant_2, constant_3));
    const f64x2 low1 = f64x2_in_order(f64x2_fma(x1, constant_2, negated_high1));
    const f64x2 constant_4 = f64x2_splat(0x3p179);
    const f64x2 negated_high2 = f64x2_in_order(constant_4 - f64x2_fma(x2, constant_2, constant_4));
    const f64x2 low2 = f64x2_in_order(f64x2_fma(x2, constant_2, negated_high2));
    const f64x2 constant_5 = f64x2_splat(0x3p221);
    const f64x2 negated_high3 = f64x2_in_order(constant_5 - f64x2_fma(x3, constant_2, constant_5));
    const f64x2 low3 = f64x2_in_order(f64x2_fma(x3, constant_2, negated_high3));
    const f64x2 constant_6 = f64x2_splat(0x3p264);
    const f64x2 negated_high4 = f64x2_in_order(constant_6 - f64x2_fma(x4, constant_2, constant_6));
    const f64x2 low4 = f64x2_in_order(f64x2_fma(x4, constant_2, negated_high4));
    const f64x2 constant_7 = f64x2_splat(0x3p306);
    const f64x2 negated_high5 = f64x2_in_order(constant_7 - f64x2_fma(x5, constant_2, constant_7));
    const f64x2 low5 = f64x2_in_order(f64x2_fma(x5, constant_2, negated_high5));
    const f64x2 constant_8 = f64x2_splat(-0x13p-255);
    const f64x2 sum0 = f64x2_in_order(f64x2_fma(negated_high5, constant_8, low0));
    const f64x2 sum1 = f64x2_in_order(low1 - negated_high0);
    const f64x2 sum2 = f64x2_in_order(low2 - negated_high1);
    const f64x2 sum3 = f64x2_in_order(low3 - negated_high2);
    const f64x2 sum4 = f64x2_in_order(low4 - negated_high3);
    const f64x2 sum5 = f64x2_in_order(low5 - negated_high4);
    r[0] = sum0; /* [-2^42.00, 2^42.00] */
    r[1] = sum1; /* [-2^84.00, 2^84.00] */
    r[2] = sum2; /* [-2^127.00, 2^127.00] */
    r[3] = sum3; /* [-2^169.00, 2^169.00] */
    r[4] = sum4; /* [-2^212.00, 2^212.00] */
    r[5] = sum5; /* [-2^254.00, 2^254.00] */
}

/* r = 486662 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void pair_mul_a(f64x2 r[6], const f64x2 x[6]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 constant = f64x2_splat(0x3p94);
    const f64x2 constant_2 = f64x2_splat(0x3b683p1);
    const f64x2 negated_high0 = f64x2_in_order(constant - f64x2_fma(x0, constant_2, constant));
    const f64x2 low0 = f64x2_in_order(f64x2_fma(x0, constant_2, negated_high0));
    const f64x2 constant_3 = f64x2_splat(0x3p136);
    const f64x2 negated_high1 = f64x2_in_order(constant_3 - f64x2_fma(x1, constant_2, constant_3));
    const f64x2 low1 = f64x2_in_order(f64x2_fma(x1, constant_2, negated_high1));
    const f64x2 constant_4 = f64x2_splat(0x3p179);
    const f64x2 negated_high2 = f64x2_in_order(constant_4 - f64x2_fma(x2, constant_2, constant_4));
    const f64x2 low2 = f64x2_in_order(f64x2_fma(x2, constant_2, negated_high2));
    const f64x2 constant_5 = f64x2_splat(0x3p221);
    const f64x2 negated_high3 = f64x2_in_order(constant_5 - f64x2_fma(x3, constant_2, constant_5));
    const f64x2 low3 = f64x2_in_order(f64x2_fma(x3, constant_2, negated_high3));
    const f64x2 constant_6 = f64x2_splat(0x3p264);
    const f64x2 negated_high4 = f64x2_in_order(constant_6 - f64x2_fma(x4, constant_2, constant_6));
    const f64x2 low4 = f64x2_in_order(f64x2_fma(x4, constant_2, negated_high4));
    const f64x2 constant_7 = f64x2_splat(0x3p306);
    const f64x2 negated_high5 = f64x2_in_order(constant_7 - f64x2_fma(x5, constant_2, constant_7));
    const f64x2 low5 = f64x2_in_order(f64x2_fma(x5, constant_2, negated_high5));
    const f64x2 constant_8 = f64x2_splat(-0x13p-255);
    const f64x2 sum0 = f64x2_in_order(f64x2_fma(negated_high5, constant_8, low0));
    const f64x2 sum1 = f64x2_in_order(low1 - negated_high0);
    const f64x2 sum2 = f64x2_in_order(low2 - negated_high1);
    const f64x2 sum3 = f64x2_in_order(low3 - negated_high2);
    const f64x2 sum4 = f64x2_in_order(low4 - negated_high3);
    const f64x2 sum5 = f64x2_in_order(low5 - negated_high4);
    r[0] = sum0; /* [-2^42.00, 2^42.00] */
    r[1] = sum1; /* [-2^84.00, 2^84.00] */
    r[2] = sum2; /* [-2^127.00, 2^127.00] */
    r[3] = sum3; /* [-2^169.00, 2^169.00] */
    r[4] = sum4; /* [-2^212.00, 2^212.00] */
    r[5] = sum5; /* [-2^254.00, 2^254.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[6], const double x[6]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double carry = x0 + 0x3p94 - 0x3p94;
    const double carry_2 = x1 + 0x3p136 - 0x3p136;
    const double carry_3 = x2 + 0x3p179 - 0x3p179;
    const double carry_4 = x3 + 0x3p221 - 0x3p221;
    const double carry_5 = x4 + 0x3p264 - 0x3p264;
    const double carry_6 = x5 + 0x3p306 - 0x3p306;
    const double sum0 = x0 - carry + carry_6 * 0x13p-255;
    const double sum1 = x1 - carry_2 + carry;
    const double sum2 = x2 - carry_3 + carry_2;
    const double sum3 = x3 - carry_4 + carry_3;
    const double sum4 = x4 - carry_5 + carry_4;
    const double sum5 = x5 - carry_6 + carry_5;
    r[0] = sum0; /* [-2^42.00, 2^42.00] */
    r[1] = sum1; /* [-2^84.00, 2^84.00] */
    r[2] = sum2; /* [-2^127.00, 2^127.00] */
    r[3] = sum3; /* [-2^169.00, 2^169.00] */
    r[4] = sum4; /* [-2^212.00, 2^212.00] */
    r[5] = sum5; /* [-2^254.00, 2^254.00] */
}

/* r = the number below 2^255 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[6], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(11)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 11) + (w2 & LOW_BITS(21)) * UINT64_C(0x200000);
    const uint64_t digit2 = sar64(w2, 21) + w3 * 2048;
    const uint64_t digit3 = w4 + (w5 & LOW_BITS(10)) * UINT64_C(0x100000000);
    const uint64_t digit4 = sar64(w5, 10) + (w6 & LOW_BITS(21)) * UINT64_C(0x400000);
    const uint64_t digit5 = sar64(w6, 21) + w7 * 2048;
    const double tmp = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_2 = double_from_bits(digit1 + UINT64_C(0x45e8000000000000)) - 0x3p94;
    const double tmp_3 = double_from_bits(digit2 + UINT64_C(0x4888000000000000)) - 0x3p136;
    const double tmp_4 = double_from_bits(digit3 + UINT64_C(0x4b38000000000000)) - 0x3p179;
    const double tmp_5 = double_from_bits(digit4 + UINT64_C(0x4dd8000000000000)) - 0x3p221;
    const double tmp_6 = double_from_bits(digit5 + UINT64_C(0x5088000000000000)) - 0x3p264;
    const double carry = tmp + 0x3p94 - 0x3p94;
    const double carry_2 = tmp_2 + 0x3p136 - 0x3p136;
    const double carry_3 = tmp_3 + 0x3p179 - 0x3p179;
    const double carry_4 = tmp_4 + 0x3p221 - 0x3p221;
    const double carry_5 = tmp_5 + 0x3p264 - 0x3p264;
    const double carry_6 = tmp_6 + 0x3p306 - 0x3p306;
    const double sum0 = tmp - carry + carry_6 * 0x13p-255;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    r[0] = sum0; /* [-2^42.00, 2^42.00] */
    r[1] = sum1; /* [-2^84.00, 2^84.00] */
    r[2] = sum2; /* [-2^127.00, 2^127.00] */
    r[3] = sum3; /* [-2^169.00, 2^169.00] */
    r[4] = sum4; /* [-2^212.00, 2^212.00] */
    r[5] = sum5; /* [-2^254.00, 2^254.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[8], const double x[6]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const uint64_t lowered = double_bits(x5 + 0x3p264) - UINT64_C(0x5088000000000000) - UINT64_C(0x20000000000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 42) * 19;
    const uint64_t sum1 = double_bits(x1 + 0x3p94) - UINT64_C(0x45e8000000000000) + sar64(sum0, 43);
    const uint64_t digit0 = sum0 & LOW_BITS(43);
    const uint64_t sum2 = double_bits(x2 + 0x3p136) - UINT64_C(0x4888000000000000) + sar64(sum1, 42);
    const uint64_t digit1 = sum1 & LOW_BITS(42);
    const uint64_t sum3 = double_bits(x3 + 0x3p179) - UINT64_C(0x4b38000000000000) + sar64(sum2, 43);
    const uint64_t digit2 = sum2 & LOW_BITS(43);
    const uint64_t sum4 = double_bits(x4 + 0x3p221) - UINT64_C(0x4dd8000000000000) + sar64(sum3, 42);
    const uint64_t digit3 = sum3 & LOW_BITS(42);
    const uint64_t sum5 = (lowered & LOW_BITS(42)) + UINT64_C(0x20000000000) + sar64(sum4, 43);
    const uint64_t digit4 = sum4 & LOW_BITS(43);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit1, 21) + (digit2 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)sar64(digit2, 11); /* [0, 2^32.00] */
    r[4] = (uint32_t)(digit3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit3, 32) + (digit4 & LOW_BITS(22)) * 1024); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit4, 22) + (sum5 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)sar64(sum5, 11); /* [2^30.00, 2^31.58] */
}
