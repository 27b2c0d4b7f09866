/* 2^255 - 19 in 12 doubles on two lanes, with every product exact.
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
#define FE_LIMBS 12
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 121665

/* r = x * y.
 * Bounds checked at magnitudes (1, 16) (2, 8) (3, 5) (4, 4) (5, 3) (8, 2) (16, 1). */
static ALWAYS_INLINE void pair_mul(f64x2 r[12], const f64x2 x[12], const f64x2 y[12]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 x6 = x[6];
    const f64x2 x7 = x[7];
    const f64x2 x8 = x[8];
    const f64x2 x9 = x[9];
    const f64x2 x10 = x[10];
    const f64x2 x11 = x[11];
    const f64x2 y0 = y[0];
    const f64x2 y1 = y[1];
    const f64x2 y2 = y[2];
    const f64x2 y3 = y[3];
    const f64x2 y4 = y[4];
    const f64x2 y5 = y[5];
    const f64x2 y6 = y[6];
    const f64x2 y7 = y[7];
    const f64x2 y8 = y[8];
    const f64x2 y9 = y[9];
    const f64x2 y10 = y[10];
    const f64x2 y11 = y[11];
    const f64x2 constant = f64x2_splat(0x13p-255);
    const f64x2 y11_scaled = f64x2_in_order(y11 * constant);
    const f64x2 y10_scaled = f64x2_in_order(y10 * constant);
    const f64x2 y9_scaled = f64x2_in_order(y9 * constant);
    const f64x2 y8_scaled = f64x2_in_order(y8 * constant);
    const f64x2 y7_scaled = f64x2_in_order(y7 * constant);
    const f64x2 y6_scaled = f64x2_in_order(y6 * constant);
    const f64x2 y5_scaled = f64x2_in_order(y5 * constant);
    const f64x2 y4_scaled = f64x2_in_order(y4 * constant);
    const f64x2 y3_scaled = f64x2_in_order(y3 * constant);
    const f64x2 y2_scaled = f64x2_in_order(y2 * constant);
    const f64x2 y1_scaled = f64x2_in_order(y1 * constant);
    const f64x2 col0 = f64x2_in_order(x0 * y0 + x1 * y11_scaled + x2 * y10_scaled + x3 * y9_scaled + x4 * y8_scaled
        + x5 * y7_scaled + x6 * y6_scaled + x7 * y5_scaled + x8 * y4_scaled + x9 * y3_scaled + x10 * y2_scaled
        + x11 * y1_scaled);
    const f64x2 col1 = f64x2_in_order(x0 * y1 + x1 * y0 + x2 * y11_scaled + x3 * y10_scaled + x4 * y9_scaled
        + x5 * y8_scaled + x6 * y7_scaled + x7 * y6_scaled + x8 * y5_scaled + x9 * y4_scaled + x10 * y3_scaled
        + x11 * y2_scaled);
    const f64x2 col2 = f64x2_in_order(x0 * y2 + x1 * y1 + x2 * y0 + x3 * y11_scaled + x4 * y10_scaled
        + x5 * y9_scaled + x6 * y8_scaled + x7 * y7_scaled + x8 * y6_scaled + x9 * y5_scaled + x10 * y4_scaled
        + x11 * y3_scaled);
    const f64x2 col3 = f64x2_in_order(x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + x4 * y11_scaled + x5 * y10_scaled
        + x6 * y9_scaled + x7 * y8_scaled + x8 * y7_scaled + x9 * y6_scaled + x10 * y5_scaled + x11 * y4_scaled);
    const f64x2 col4 = f64x2_in_order(x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + x5 * y11_scaled
        + x6 * y10_scaled + x7 * y9_scaled + x8 * y8_scaled + x9 * y7_scaled + x10 * y6_scaled + x11 * y5_scaled);
    const f64x2 col5 = f64x2_in_order(x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + x6 * y11_scaled
        + x7 * y10_scaled + x8 * y9_scaled + x9 * y8_scaled + x10 * y7_scaled + x11 * y6_scaled);
    const f64x2 col6 = f64x2_in_order(x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0
        + x7 * y11_scaled + x8 * y10_scaled + x9 * y9_scaled + x10 * y8_scaled + x11 * y7_scaled);
    const f64x2 col7 = f64x2_in_order(x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0
        + x8 * y11_scaled + x9 * y10_scaled + x10 * y9_scaled + x11 * y8_scaled);
    const f64x2 col8 = f64x2_in_order(x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1
        + x8 * y0 + x9 * y11_scaled + x10 * y10_scaled + x11 * y9_scaled);
    const f64x2 col9 = f64x2_in_order(x0 * y9 + x1 * y8 + x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2
        + x8 * y1 + x9 * y0 + x10 * y11_scaled + x11 * y10_scaled);
    const f64x2 col10 = f64x2_in_order(x0 * y10 + x1 * y9 + x2 * y8 + x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4
        + x7 * y3 + x8 * y2 + x9 * y1 + x10 * y0 + x11 * y11_scaled);
    const f64x2 col11 = f64x2_in_order(x0 * y11 + x1 * y10 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5
        + x7 * y4 + x8 * y3 + x9 * y2 + x10 * y1 + x11 * y0);
    const f64x2 constant_2 = f64x2_splat(0x3p73);
    const f64x2 carry = f64x2_in_order(col0 + constant_2 - constant_2);
    const f64x2 limb0 = f64x2_in_order(col0 - carry);
    const f64x2 sum1 = f64x2_in_order(col1 + carry);
    const f64x2 constant_3 = f64x2_splat(0x3p200);
    const f64x2 carry_2 = f64x2_in_order(col6 + constant_3 - constant_3);
    const f64x2 limb6 = f64x2_in_order(col6 - carry_2);
    const f64x2 sum7 = f64x2_in_order(col7 + carry_2);
    const f64x2 constant_4 = f64x2_splat(0x3p94);
    const f64x2 carry_3 = f64x2_in_order(sum1 + constant_4 - constant_4);
    const f64x2 limb1 = f64x2_in_order(sum1 - carry_3);
    const f64x2 sum2 = f64x2_in_order(col2 + carry_3);
    const f64x2 constant_5 = f64x2_splat(0x3p221);
    const f64x2 carry_4 = f64x2_in_order(sum7 + constant_5 - constant_5);
    const f64x2 limb7 = f64x2_in_order(sum7 - carry_4);
    const f64x2 sum8 = f64x2_in_order(col8 + carry_4);
    const f64x2 constant_6 = f64x2_splat(0x3p115);
    const f64x2 carry_5 = f64x2_in_order(sum2 + constant_6 - constant_6);
    const f64x2 limb2 = f64x2_in_order(sum2 - carry_5);
    const f64x2 sum3 = f64x2_in_order(col3 + carry_5);
    const f64x2 constant_7 = f64x2_splat(0x3p243);
    const f64x2 carry_6 = f64x2_in_order(sum8 + constant_7 - constant_7);
    const f64x2 limb8 = f64x2_in_order(sum8 - carry_6);
    const f64x2 sum9 = f64x2_in_order(col9 + carry_6);
    const f64x2 constant_8 = f64x2_splat(0x3p136);
    const f64x2 carry_7 = f64x2_in_order(sum3 + constant_8 - constant_8);
    const f64x2 limb3 = f64x2_in_order(sum3 - carry_7);
    const f64x2 sum4 = f64x2_in_order(col4 + carry_7);
    const f64x2 constant_9 = f64x2_splat(0x3p264);
    const f64x2 carry_8 = f64x2_in_order(sum9 + constant_9 - constant_9);
    const f64x2 limb9 = f64x2_in_order(sum9 - carry_8);
    const f64x2 sum10 = f64x2_in_order(col10 + carry_8);
    const f64x2 constant_10 = f64x2_splat(0x3p158);
    const f64x2 carry_9 = f64x2_in_order(sum4 + constant_10 - constant_10);
    const f64x2 limb4 = f64x2_in_order(sum4 - carry_9);
    const f64x2 sum5 = f64x2_in_order(col5 + carry_9);
    const f64x2 constant_11 = f64x2_splat(0x3p285);
    const f64x2 carry_10 = f64x2_in_order(sum10 + constant_11 - constant_11);
    const f64x2 limb10 = f64x2_in_order(sum10 - carry_10);
    const f64x2 sum11 = f64x2_in_order(col11 + carry_10);
    const f64x2 constant_12 = f64x2_splat(0x3p179);
    const f64x2 carry_11 = f64x2_in_order(sum5 + constant_12 - constant_12);
    const f64x2 limb5 = f64x2_in_order(sum5 - carry_11);
    const f64x2 sum6 = f64x2_in_order(limb6 + carry_11);
    const f64x2 constant_13 = f64x2_splat(0x3p306);
    const f64x2 carry_12 = f64x2_in_order(sum11 + constant_13 - constant_13);
    const f64x2 limb11 = f64x2_in_order(sum11 - carry_12);
    const f64x2 constant_14 = f64x2_splat(0x13p-255);
    const f64x2 sum0 = f64x2_in_order(limb0 + carry_12 * constant_14);
    const f64x2 constant_15 = f64x2_splat(0x3p200);
    const f64x2 carry_13 = f64x2_in_order(sum6 + constant_15 - constant_15);
    const f64x2 limb6_2 = f64x2_in_order(sum6 - carry_13);
    const f64x2 sum7_2 = f64x2_in_order(limb7 + carry_13);
    const f64x2 constant_16 = f64x2_splat(0x3p73);
    const f64x2 carry_14 = f64x2_in_order(sum0 + constant_16 - constant_16);
    const f64x2 limb0_2 = f64x2_in_order(sum0 - carry_14);
    const f64x2 sum1_2 = f64x2_in_order(limb1 + carry_14);
    r[0] = limb0_2; /* [-2^21.00, 2^21.00] */
    r[1] = sum1_2; /* [-2^42.00, 2^42.00] */
    r[2] = limb2; /* [-2^63.00, 2^63.00] */
    r[3] = limb3; /* [-2^84.00, 2^84.00] */
    r[4] = limb4; /* [-2^106.00, 2^106.00] */
    r[5] = limb5; /* [-2^127.00, 2^127.00] */
    r[6] = limb6_2; /* [-2^148.00, 2^148.00] */
    r[7] = sum7_2; /* [-2^169.00, 2^169.00] */
    r[8] = limb8; /* [-2^191.00, 2^191.00] */
    r[9] = limb9; /* [-2^212.00, 2^212.00] */
    r[10] = limb10; /* [-2^233.00, 2^233.00] */
    r[11] = limb11; /* [-2^254.00, 2^254.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void pair_sqr(f64x2 r[12], const f64x2 x[12]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 x6 = x[6];
    const f64x2 x7 = x[7];
    const f64x2 x8 = x[8];
    const f64x2 x9 = x[9];
    const f64x2 x10 = x[10];
    const f64x2 x11 = x[11];
    const f64x2 constant = f64x2_splat(0x1p1);
    const f64x2 x1_scaled = f64x2_in_order(x1 * constant);
    const f64x2 constant_2 = f64x2_splat(0x13p-255);
    const f64x2 x11_scaled = f64x2_in_order(x11 * constant_2);
    const f64x2 x2_scaled = f64x2_in_order(x2 * constant);
    const f64x2 x10_scaled = f64x2_in_order(x10 * constant_2);
    const f64x2 x3_scaled = f64x2_in_order(x3 * constant);
    const f64x2 x9_scaled = f64x2_in_order(x9 * constant_2);
    const f64x2 x4_scaled = f64x2_in_order(x4 * constant);
    const f64x2 x8_scaled = f64x2_in_order(x8 * constant_2);
    const f64x2 x5_scaled = f64x2_in_order(x5 * constant);
    const f64x2 x7_scaled = f64x2_in_order(x7 * constant_2);
    const f64x2 x6_scaled = f64x2_in_order(x6 * constant_2);
    const f64x2 x0_scaled = f64x2_in_order(x0 * constant);
    const f64x2 x6_scaled_2 = f64x2_in_order(x6 * constant);
    const f64x2 x7_scaled_2 = f64x2_in_order(x7 * constant);
    const f64x2 x8_scaled_2 = f64x2_in_order(x8 * constant);
    const f64x2 x9_scaled_2 = f64x2_in_order(x9 * constant);
    const f64x2 x10_scaled_2 = f64x2_in_order(x10 * constant);
    const f64x2 col0 = f64x2_in_order(x0 * x0 + x1_scaled * x11_scaled + x2_scaled * x10_scaled
        + x3_scaled * x9_scaled + x4_scaled * x8_scaled + x5_scaled * x7_scaled + x6 * x6_scaled);
    const f64x2 col1 = f64x2_in_order(x0_scaled * x1 + x2_scaled * x11_scaled + x3_scaled * x10_scaled
        + x4_scaled * x9_scaled + x5_scaled * x8_scaled + x6_scaled_2 * x7_scaled);
    const f64x2 col2 = f64x2_in_order(x0_scaled * x2 + x1 * x1 + x3_scaled * x11_scaled + x4_scaled * x10_scaled
        + x5_scaled * x9_scaled + x6_scaled_2 * x8_scaled + x7 * x7_scaled);
    const f64x2 col3 = f64x2_in_order(x0_scaled * x3 + x1_scaled * x2 + x4_scaled * x11_scaled
        + x5_scaled * x10_scaled + x6_scaled_2 * x9_scaled + x7_scaled_2 * x8_scaled);
    const f64x2 col4 = f64x2_in_order(x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + x5_scaled * x11_scaled
        + x6_scaled_2 * x10_scaled + x7_scaled_2 * x9_scaled + x8 * x8_scaled);
    const f64x2 col5 = f64x2_in_order(x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6_scaled_2 * x11_scaled
        + x7_scaled_2 * x10_scaled + x8_scaled_2 * x9_scaled);
    const f64x2 col6 = f64x2_in_order(x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3
        + x7_scaled_2 * x11_scaled + x8_scaled_2 * x10_scaled + x9 * x9_scaled);
    const f64x2 col7 = f64x2_in_order(x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4
        + x8_scaled_2 * x11_scaled + x9_scaled_2 * x10_scaled);
    const f64x2 col8 = f64x2_in_order(x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + x9_scaled_2 * x11_scaled + x10 * x10_scaled);
    const f64x2 col9 = f64x2_in_order(x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6
        + x4_scaled * x5 + x10_scaled_2 * x11_scaled);
    const f64x2 col10 = f64x2_in_order(x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7
        + x4_scaled * x6 + x5 * x5 + x11 * x11_scaled);
    const f64x2 col11 = f64x2_in_order(x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8
        + x4_scaled * x7 + x5_scaled * x6);
    const f64x2 constant_3 = f64x2_splat(0x3p73);
    const f64x2 carry = f64x2_in_order(col0 + constant_3 - constant_3);
    const f64x2 limb0 = f64x2_in_order(col0 - carry);
    const f64x2 sum1 = f64x2_in_order(col1 + carry);
    const f64x2 constant_4 = f64x2_splat(0x3p200);
    const f64x2 carry_2 = f64x2_in_order(col6 + constant_4 - constant_4);
    const f64x2 limb6 = f64x2_in_order(col6 - carry_2);
    const f64x2 sum7 = f64x2_in_order(col7 + carry_2);
    const f64x2 constant_5 = f64x2_splat(0x3p94);
    const f64x2 carry_3 = f64x2_in_order(sum1 + constant_5 - constant_5);
    const f64x2 limb1 = f64x2_in_order(sum1 - carry_3);
    const f64x2 sum2 = f64x2_in_order(col2 + carry_3);
    const f64x2 constant_6 = f64x2_splat(0x3p221);
    const f64x2 carry_4 = f64x2_in_order(sum7 + constant_6 - constant_6);
    const f64x2 limb7 = f64x2_in_order(sum7 - carry_4);
    const f64x2 sum8 = f64x2_in_order(col8 + carry_4);
    const f64x2 constant_7 = f64x2_splat(0x3p115);
    const f64x2 carry_5 = f64x2_in_order(sum2 + constant_7 - constant_7);
    const f64x2 limb2 = f64x2_in_order(sum2 - carry_5);
    const f64x2 sum3 = f64x2_in_order(col3 + carry_5);
    const f64x2 constant_8 = f64x2_splat(0x3p243);
    const f64x2 carry_6 = f64x2_in_order(sum8 + constant_8 - constant_8);
    const f64x2 limb8 = f64x2_in_order(sum8 - carry_6);
    const f64x2 sum9 = f64x2_in_order(col9 + carry_6);
    const f64x2 constant_9 = f64x2_splat(0x3p136);
    const f64x2 carry_7 = f64x2_in_order(sum3 + constant_9 - constant_9);
    const f64x2 limb3 = f64x2_in_order(sum3 - carry_7);
    const f64x2 sum4 = f64x2_in_order(col4 + carry_7);
    const f64x2 constant_10 = f64x2_splat(0x3p264);
    const f64x2 carry_8 = f64x2_in_order(sum9 + constant_10 - constant_10);
    const f64x2 limb9 = f64x2_in_order(sum9 - carry_8);
    const f64x2 sum10 = f64x2_in_order(col10 + carry_8);
    const f64x2 constant_11 = f64x2_splat(0x3p158);
    const f64x2 carry_9 = f64x2_in_order(sum4 + constant_11 - constant_11);
    const f64x2 limb4 = f64x2_in_order(sum4 - carry_9);
    const f64x2 sum5 = f64x2_in_order(col5 + carry_9);
    const f64x2 constant_12 = f64x2_splat(0x3p285);
    const f64x2 carry_10 = f64x2_in_order(sum10 + constant_12 - constant_12);
    const f64x2 limb10 = f64x2_in_order(sum10 - carry_10);
    const f64x2 sum11 = f64x2_in_order(col11 + carry_10);
    const f64x2 constant_13 = f64x2_splat(0x3p179);
    const f64x2 carry_11 = f64x2_in_order(sum5 + constant_13 - constant_13);
    const f64x2 limb5 = f64x2_in_order(sum5 - carry_11);
    const f64x2 sum6 = f64x2_in_order(limb6 + carry_11);
    const f64x2 constant_14 = f64x2_splat(0x3p306);
    const f64x2 carry_12 = f64x2_in_order(sum11 + constant_14 - constant_14);
    const f64x2 limb11 = f64x2_in_order(sum11 - carry_12);
    const f64x2 constant_15 = f64x2_splat(0x13p-255);
    const f64x2 sum0 = f64x2_in_order(limb0 + carry_12 * constant_15);
    const f64x2 constant_16 = f64x2_splat(0x3p200);
    const f64x2 carry_13 = f64x2_in_order(sum6 + constant_16 - constant_16);
    const f64x2 limb6_2 = f64x2_in_order(sum6 - carry_13);
    const f64x2 sum7_2 = f64x2_in_order(limb7 + carry_13);
    const f64x2 constant_17 = f64x2_splat(0x3p73);
    const f64x2 carry_14 = f64x2_in_order(sum0 + constant_17 - constant_17);
    const f64x2 limb0_2 = f64x2_in_order(sum0 - carry_14);
    const f64x2 sum1_2 = f64x2_in_order(limb1 + carry_14);
    r[0] = limb0_2; /* [-2^21.00, 2^21.00] */
    r[1] = sum1_2; /* [-2^42.00, 2^42.00] */
    r[2] = limb2; /* [-2^63.00, 2^63.00] */
    r[3] = limb3; /* [-2^84.00, 2^84.00] */
    r[4] = limb4; /* [-2^106.00, 2^106.00] */
    r[5] = limb5; /* [-2^127.00, 2^127.00] */
    r[6] = limb6_2; /* [-2^148.00, 2^148.00] */
    r[7] = sum7_2; /* [-2^169.00, 2^169.00] */
    r[8] = limb8; /* [-2^191.00, 2^191.00] */
    r[9] = limb9; /* [-2^212.00, 2^212.00] */
    r[10] = limb10; /* [-2^233.00, 2^233.00] */
    r[11] = limb11; /* [-2^254.00, 2^254.00] */
}

/* r = 121665 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void pair_mul_small(f64x2 r[12], const f64x2 x[12]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 x6 = x[6];
    const f64x2 x7 = x[7];
    const f64x2 x8 = x[8];
    const f64x2 x9 = x[9];
    const f64x2 x10 = x[10];
    const f64x2 x11 = x[11];
    const f64x2 constant = f64x2_splat(0x1db41p0);
    const f64x2 tmp = f64x2_in_order(x0 * constant);
    const f64x2 tmp_2 = f64x2_in_order(x1 * constant);
    const f64x2 tmp_3 = f64x2_in_order(x2 * constant);
    const f64x2 tmp_4 = f64x2_in_order(x3 * constant);
    const f64x2 tmp_5 = f64x2_in_order(x4 * constant);
    const f64x2 tmp_6 = f64x2_in_order(x5 * constant);
    const f64x2 tmp_7 = f64x2_in_order(x6 * constant);
    const f64x2 tmp_8 = f64x2_in_order(x7 * constant);
    const f64x2 tmp_9 = f64x2_in_order(x8 * constant);
    const f64x2 tmp_10 = f64x2_in_order(x9 * constant);
    const f64x2 tmp_11 = f64x2_in_order(x10 * constant);
    const f64x2 tmp_12 = f64x2_in_order(x11 * constant);
    const f64x2 constant_2 = f64x2_splat(0x3p73);
    const f64x2 carry = f64x2_in_order(tmp + constant_2 - constant_2);
    const f64x2 constant_3 = f64x2_splat(0x3p94);
    const f64x2 carry_2 = f64x2_in_order(tmp_2 + constant_3 - constant_3);
    const f64x2 constant_4 = f64x2_splat(0x3p115);
    const f64x2 carry_3 = f64x2_in_order(tmp_3 + constant_4 - constant_4);
    const f64x2 constant_5 = f64x2_splat(0x3p136);
    const f64x2 carry_4 = f64x2_in_order(tmp_4 + constant_5 - constant_5);
    const f64x2 constant_6 = f64x2_splat(0x3p158);
    const f64x2 carry_5 = f64x2_in_order(tmp_5 + constant_6 - constant_6);
    const f64x2 constant_7 = f64x2_splat(0x3p179);
    const f64x2 carry_6 = f64x2_in_order(tmp_6 + constant_7 - constant_7);
    const f64x2 constant_8 = f64x2_splat(0x3p200);
    const f64x2 carry_7 = f64x2_in_order(tmp_7 + constant_8 - constant_8);
    const f64x2 constant_9 = f64x2_splat(0x3p221);
    const f64x2 carry_8 = f64x2_in_order(tmp_8 + constant_9 - constant_9);
    const f64x2 constant_10 = f64x2_splat(0x3p243);
    const f64x2 carry_9 = f64x2_in_order(tmp_9 + constant_10 - constant_10);
    const f64x2 constant_11 = f64x2_splat(0x3p264);
    const f64x2 carry_10 = f64x2_in_order(tmp_10 + constant_11 - constant_11);
    const f64x2 constant_12 = f64x2_splat(0x3p285);
    const f64x2 carry_11 = f64x2_in_order(tmp_11 + constant_12 - constant_12);
    const f64x2 constant_13 = f64x2_splat(0x3p306);
    const f64x2 carry_12 = f64x2_in_order(tmp_12 + constant_13 - constant_13);
    const f64x2 constant_14 = f64x2_splat(0x13p-255);
    const f64x2 sum0 = f64x2_in_order(tmp - carry + carry_12 * constant_14);
    const f64x2 sum1 = f64x2_in_order(tmp_2 - carry_2 + carry);
    const f64x2 sum2 = f64x2_in_order(tmp_3 - carry_3 + carry_2);
    const f64x2 sum3 = f64x2_in_order(tmp_4 - carry_4 + carry_3);
    const f64x2 sum4 = f64x2_in_order(tmp_5 - carry_5 + carry_4);
    const f64x2 sum5 = f64x2_in_order(tmp_6 - carry_6 + carry_5);
    const f64x2 sum6 = f64x2_in_order(tmp_7 - carry_7 + carry_6);
    const f64x2 sum7 = f64x2_in_order(tmp_8 - carry_8 + carry_7);
    const f64x2 sum8 = f64x2_in_order(tmp_9 - carry_9 + carry_8);
    const f64x2 sum9 = f64x2_in_order(tmp_10 - carry_10 + carry_9);
    const f64x2 sum10 = f64x2_in_order(tmp_11 - carry_11 + carry_10);
    const f64x2 sum11 = f64x2_in_order(tmp_12 - carry_12 + carry_11);
    const f64x2 constant_15 = f64x2_splat(0x3p73);
    const f64x2 carry_13 = f64x2_in_order(sum0 + constant_15 - constant_15);
    const f64x2 constant_16 = f64x2_splat(0x3p94);
    const f64x2 carry_14 = f64x2_in_order(sum1 + constant_16 - constant_16);
    const f64x2 constant_17 = f64x2_splat(0x3p115);
    const f64x2 carry_15 = f64x2_in_order(sum2 + constant_17 - constant_17);
    const f64x2 constant_18 = f64x2_splat(0x3p136);
    const f64x2 carry_16 = f64x2_in_order(sum3 + constant_18 - constant_18);
    const f64x2 constant_19 = f64x2_splat(0x3p158);
    const f64x2 carry_17 = f64x2_in_order(sum4 + constant_19 - constant_19);
    const f64x2 constant_20 = f64x2_splat(0x3p179);
    const f64x2 carry_18 = f64x2_in_order(sum5 + constant_20 - constant_20);
    const f64x2 constant_21 = f64x2_splat(0x3p200);
    const f64x2 carry_19 = f64x2_in_order(sum6 + constant_21 - constant_21);
    const f64x2 constant_22 = f64x2_splat(0x3p221);
    const f64x2 carry_20 = f64x2_in_order(sum7 + constant_22 - constant_22);
    const f64x2 constant_23 = f64x2_splat(0x3p243);
    const f64x2 carry_21 = f64x2_in_order(sum8 + constant_23 - constant_23);
    const f64x2 constant_24 = f64x2_splat(0x3p264);
    const f64x2 carry_22 = f64x2_in_order(sum9 + constant_24 - constant_24);
    const f64x2 constant_25 = f64x2_splat(0x3p285);
    const f64x2 carry_23 = f64x2_in_order(sum10 + constant_25 - constant_25);
    const f64x2 constant_26 = f64x2_splat(0x3p306);
    const f64x2 carry_24 = f64x2_in_order(sum11 + constant_26 - constant_26);
    const f64x2 constant_27 = f64x2_splat(0x13p-255);
    const f64x2 sum0_2 = f64x2_in_order(sum0 - carry_13 + carry_24 * constant_27);
    const f64x2 sum1_2 = f64x2_in_order(sum1 - carry_14 + carry_13);
    const f64x2 sum2_2 = f64x2_in_order(sum2 - carry_15 + carry_14);
    const f64x2 sum3_2 = f64x2_in_order(sum3 - carry_16 + carry_15);
    const f64x2 sum4_2 = f64x2_in_order(sum4 - carry_17 + carry_16);
    const f64x2 sum5_2 = f64x2_in_order(sum5 - carry_18 + carry_17);
    const f64x2 sum6_2 = f64x2_in_order(sum6 - carry_19 + carry_18);
    const f64x2 sum7_2 = f64x2_in_order(sum7 - carry_20 + carry_19);
    const f64x2 sum8_2 = f64x2_in_order(sum8 - carry_21 + carry_20);
    const f64x2 sum9_2 = f64x2_in_order(sum9 - carry_22 + carry_21);
    const f64x2 sum10_2 = f64x2_in_order(sum10 - carry_23 + carry_22);
    const f64x2 sum11_2 = f64x2_in_order(sum11 - carry_24 + carry_23);
    r[0] = sum0_2; /* [-2^21.00, 2^21.00] */
    r[1] = sum1_2; /* [-2^42.00, 2^42.00] */
    r[2] = sum2_2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3_2; /* [-2^84.00, 2^84.00] */
    r[4] = sum4_2; /* [-2^106.00, 2^106.00] */
    r[5] = sum5_2; /* [-2^127.00, 2^127.00] */
    r[6] = sum6_2; /* [-2^148.00, 2^148.00] */
    r[7] = sum7_2; /* [-2^169.00, 2^169.00] */
    r[8] = sum8_2; /* [-2^191.00, 2^191.00] */
    r[9] = sum9_2; /* [-2^212.00, 2^212.00] */
    r[10] = sum10_2; /* [-2^233.00, 2^233.00] */
    r[11] = sum11_2; /* [-2^254.00, 2^254.00] */
}

/* r = 486662 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void pair_mul_a(f64x2 r[12], const f64x2 x[12]) {
    const f64x2 x0 = x[0];
    const f64x2 x1 = x[1];
    const f64x2 x2 = x[2];
    const f64x2 x3 = x[3];
    const f64x2 x4 = x[4];
    const f64x2 x5 = x[5];
    const f64x2 x6 = x[6];
    const f64x2 x7 = x[7];
    const f64x2 x8 = x[8];
    const f64x2 x9 = x[9];
    const f64x2 x10 = x[10];
    const f64x2 x11 = x[11];
    const f64x2 constant = f64x2_splat(0x3b683p1);
    const f64x2 tmp = f64x2_in_order(x0 * constant);
    const f64x2 tmp_2 = f64x2_in_order(x1 * constant);
    const f64x2 tmp_3 = f64x2_in_order(x2 * constant);
    const f64x2 tmp_4 = f64x2_in_order(x3 * constant);
    const f64x2 tmp_5 = f64x2_in_order(x4 * constant);
    const f64x2 tmp_6 = f64x2_in_order(x5 * constant);
    const f64x2 tmp_7 = f64x2_in_order(x6 * constant);
    const f64x2 tmp_8 = f64x2_in_order(x7 * constant);
    const f64x2 tmp_9 = f64x2_in_order(x8 * constant);
    const f64x2 tmp_10 = f64x2_in_order(x9 * constant);
    const f64x2 tmp_11 = f64x2_in_order(x10 * constant);
    const f64x2 tmp_12 = f64x2_in_order(x11 * constant);
    const f64x2 constant_2 = f64x2_splat(0x3p73);
    const f64x2 carry = f64x2_in_order(tmp + constant_2 - constant_2);
    const f64x2 constant_3 = f64x2_splat(0x3p94);
    const f64x2 carry_2 = f64x2_in_order(tmp_2 + constant_3 - constant_3);
    const f64x2 constant_4 = f64x2_splat(0x3p115);
    const f64x2 carry_3 = f64x2_in_order(tmp_3 + constant_4 - constant_4);
    const f64x2 constant_5 = f64x2_splat(0x3p136);
    const f64x2 carry_4 = f64x2_in_order(tmp_4 + constant_5 - constant_5);
    const f64x2 constant_6 = f64x2_splat(0x3p158);
    const f64x2 carry_5 = f64x2_in_order(tmp_5 + constant_6 - constant_6);
    const f64x2 constant_7 = f64x2_splat(0x3p179);
    const f64x2 carry_6 = f64x2_in_order(tmp_6 + constant_7 - constant_7);
    const f64x2 constant_8 = f64x2_splat(0x3p200);
    const f64x2 carry_7 = f64x2_in_order(tmp_7 + constant_8 - constant_8);
    const f64x2 constant_9 = f64x2_splat(0x3p221);
    const f64x2 carry_8 = f64x2_in_order(tmp_8 + constant_9 - constant_9);
    const f64x2 constant_10 = f64x2_splat(0x3p243);
    const f64x2 carry_9 = f64x2_in_order(tmp_9 + constant_10 - constant_10);
    const f64x2 constant_11 = f64x2_splat(0x3p264);
    const f64x2 carry_10 = f64x2_in_order(tmp_10 + constant_11 - constant_11);
    const f64x2 constant_12 = f64x2_splat(0x3p285);
    const f64x2 carry_11 = f64x2_in_order(tmp_11 + constant_12 - constant_12);
    const f64x2 constant_13 = f64x2_splat(0x3p306);
    const f64x2 carry_12 = f64x2_in_order(tmp_12 + constant_13 - constant_13);
    const f64x2 constant_14 = f64x2_splat(0x13p-255);
    const f64x2 sum0 = f64x2_in_order(tmp - carry + carry_12 * constant_14);
    const f64x2 sum1 = f64x2_in_order(tmp_2 - carry_2 + carry);
    const f64x2 sum2 = f64x2_in_order(tmp_3 - carry_3 + carry_2);
    const f64x2 sum3 = f64x2_in_order(tmp_4 - carry_4 + carry_3);
    const f64x2 sum4 = f64x2_in_order(tmp_5 - carry_5 + carry_4);
    const f64x2 sum5 = f64x2_in_order(tmp_6 - carry_6 + carry_5);
    const f64x2 sum6 = f64x2_in_order(tmp_7 - carry_7 + carry_6);
    const f64x2 sum7 = f64x2_in_order(tmp_8 - carry_8 + carry_7);
    const f64x2 sum8 = f64x2_in_order(tmp_9 - carry_9 + carry_8);
    const f64x2 sum9 = f64x2_in_order(tmp_10 - carry_10 + carry_9);
    const f64x2 sum10 = f64x2_in_order(tmp_11 - carry_11 + carry_10);
    const f64x2 sum11 = f64x2_in_order(tmp_12 - carry_12 + carry_11);
    const f64x2 constant_15 = f64x2_splat(0x3p73);
    const f64x2 carry_13 = f64x2_in_order(sum0 + constant_15 - constant_15);
    const f64x2 constant_16 = f64x2_splat(0x3p94);
    const f64x2 carry_14 = f64x2_in_order(sum1 + constant_16 - constant_16);
    const f64x2 constant_17 = f64x2_splat(0x3p115);
    const f64x2 carry_15 = f64x2_in_order(sum2 + constant_17 - constant_17);
    const f64x2 constant_18 = f64x2_splat(0x3p136);
    const f64x2 carry_16 = f64x2_in_order(sum3 + constant_18 - constant_18);
    const f64x2 constant_19 = f64x2_splat(0x3p158);
    const f64x2 carry_17 = f64x2_in_order(sum4 + constant_19 - constant_19);
    const f64x2 constant_20 = f64x2_splat(0x3p179);
    const f64x2 carry_18 = f64x2_in_order(sum5 + constant_20 - constant_20);
    const f64x2 constant_21 = f64x2_splat(0x3p200);
    const f64x2 carry_19 = f64x2_in_order(sum6 + constant_21 - constant_21);
    const f64x2 constant_22 = f64x2_splat(0x3p221);
    const f64x2 carry_20 = f64x2_in_order(sum7 + constant_22 - constant_22);
    const f64x2 constant_23 = f64x2_splat(0x3p243);
    const f64x2 carry_21 = f64x2_in_order(sum8 + constant_23 - constant_23);
    const f64x2 constant_24 = f64x2_splat(0x3p264);
    const f64x2 carry_22 = f64x2_in_order(sum9 + constant_24 - constant_24);
    const f64x2 constant_25 = f64x2_splat(0x3p285);
    const f64x2 carry_23 = f64x2_in_order(sum10 + constant_25 - constant_25);
    const f64x2 constant_26 = f64x2_splat(0x3p306);
    const f64x2 carry_24 = f64x2_in_order(sum11 + constant_26 - constant_26);
    const f64x2 constant_27 = f64x2_splat(0x13p-255);
    const f64x2 sum0_2 = f64x2_in_order(sum0 - carry_13 + carry_24 * constant_27);
    const f64x2 sum1_2 = f64x2_in_order(sum1 - carry_14 + carry_13);
    const f64x2 sum2_2 = f64x2_in_order(sum2 - carry_15 + carry_14);
    const f64x2 sum3_2 = f64x2_in_order(sum3 - carry_16 + carry_15);
    const f64x2 sum4_2 = f64x2_in_order(sum4 - carry_17 + carry_16);
    const f64x2 sum5_2 = f64x2_in_order(sum5 - carry_18 + carry_17);
    const f64x2 sum6_2 = f64x2_in_order(sum6 - carry_19 + carry_18);
    const f64x2 sum7_2 = f64x2_in_order(sum7 - carry_20 + carry_19);
    const f64x2 sum8_2 = f64x2_in_order(sum8 - carry_21 + carry_20);
    const f64x2 sum9_2 = f64x2_in_order(sum9 - carry_22 + carry_21);
    const f64x2 sum10_2 = f64x2_in_order(sum10 - carry_23 + carry_22);
    const f64x2 sum11_2 = f64x2_in_order(sum11 - carry_24 + carry_23);
    r[0] = sum0_2; /* [-2^21.00, 2^21.00] */
    r[1] = sum1_2; /* [-2^42.00, 2^42.00] */
    r[2] = sum2_2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3_2; /* [-2^84.00, 2^84.00] */
    r[4] = sum4_2; /* [-2^106.00, 2^106.00] */
    r[5] = sum5_2; /* [-2^127.00, 2^127.00] */
    r[6] = sum6_2; /* [-2^148.00, 2^148.00] */
    r[7] = sum7_2; /* [-2^169.00, 2^169.00] */
    r[8] = sum8_2; /* [-2^191.00, 2^191.00] */
    r[9] = sum9_2; /* [-2^212.00, 2^212.00] */
    r[10] = sum10_2; /* [-2^233.00, 2^233.00] */
    r[11] = sum11_2; /* [-2^254.00, 2^254.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[12], const double x[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const double carry = x0 + 0x3p73 - 0x3p73;
    const double carry_2 = x1 + 0x3p94 - 0x3p94;
    const double carry_3 = x2 + 0x3p115 - 0x3p115;
    const double carry_4 = x3 + 0x3p136 - 0x3p136;
    const double carry_5 = x4 + 0x3p158 - 0x3p158;
    const double carry_6 = x5 + 0x3p179 - 0x3p179;
    const double carry_7 = x6 + 0x3p200 - 0x3p200;
    const double carry_8 = x7 + 0x3p221 - 0x3p221;
    const double carry_9 = x8 + 0x3p243 - 0x3p243;
    const double carry_10 = x9 + 0x3p264 - 0x3p264;
    const double carry_11 = x10 + 0x3p285 - 0x3p285;
    const double carry_12 = x11 + 0x3p306 - 0x3p306;
    const double sum0 = x0 - carry + carry_12 * 0x13p-255;
    const double sum1 = x1 - carry_2 + carry;
    const double sum2 = x2 - carry_3 + carry_2;
    const double sum3 = x3 - carry_4 + carry_3;
    const double sum4 = x4 - carry_5 + carry_4;
    const double sum5 = x5 - carry_6 + carry_5;
    const double sum6 = x6 - carry_7 + carry_6;
    const double sum7 = x7 - carry_8 + carry_7;
    const double sum8 = x8 - carry_9 + carry_8;
    const double sum9 = x9 - carry_10 + carry_9;
    const double sum10 = x10 - carry_11 + carry_10;
    const double sum11 = x11 - carry_12 + carry_11;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^84.00, 2^84.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^148.00, 2^148.00] */
    r[7] = sum7; /* [-2^169.00, 2^169.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^212.00, 2^212.00] */
    r[10] = sum10; /* [-2^233.00, 2^233.00] */
    r[11] = sum11; /* [-2^254.00, 2^254.00] */
}

/* r = the number below 2^255 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[12], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 & LOW_BITS(22);
    const uint64_t digit2 = sar64(w1, 11);
    const uint64_t digit3 = w2 & LOW_BITS(21);
    const uint64_t digit5 = sar64(w3, 11);
    const uint64_t digit6 = w4 & LOW_BITS(21);
    const uint64_t digit8 = sar64(w5, 10);
    const uint64_t digit9 = w6 & LOW_BITS(21);
    const uint64_t digit11 = sar64(w7, 10);
    const uint64_t digit1 = sar64(w0, 22) + (w1 & LOW_BITS(11)) * 1024;
    const uint64_t digit4 = sar64(w2, 21) + (w3 & LOW_BITS(11)) * 2048;
    const uint64_t digit7 = sar64(w4, 21) + (w5 & LOW_BITS(10)) * 2048;
    const uint64_t digit10 = sar64(w6, 21) + (w7 & LOW_BITS(10)) * 2048;
    const double tmp = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_2 = double_from_bits(digit1 + UINT64_C(0x4498000000000000)) - 0x3p73;
    const double tmp_3 = double_from_bits(digit2 + UINT64_C(0x45e8000000000000)) - 0x3p94;
    const double tmp_4 = double_from_bits(digit3 + UINT64_C(0x4738000000000000)) - 0x3p115;
    const double tmp_5 = double_from_bits(digit4 + UINT64_C(0x4888000000000000)) - 0x3p136;
    const double tmp_6 = double_from_bits(digit5 + UINT64_C(0x49e8000000000000)) - 0x3p158;
    const double tmp_7 = double_from_bits(digit6 + UINT64_C(0x4b38000000000000)) - 0x3p179;
    const double tmp_8 = double_from_bits(digit7 + UINT64_C(0x4c88000000000000)) - 0x3p200;
    const double tmp_9 = double_from_bits(digit8 + UINT64_C(0x4dd8000000000000)) - 0x3p221;
    const double tmp_10 = double_from_bits(digit9 + UINT64_C(0x4f38000000000000)) - 0x3p243;
    const double tmp_11 = double_from_bits(digit10 + UINT64_C(0x5088000000000000)) - 0x3p264;
    const double tmp_12 = double_from_bits(digit11 + UINT64_C(0x51d8000000000000)) - 0x3p285;
    const double carry = tmp + 0x3p73 - 0x3p73;
    const double carry_2 = tmp_2 + 0x3p94 - 0x3p94;
    const double carry_3 = tmp_3 + 0x3p115 - 0x3p115;
    const double carry_4 = tmp_4 + 0x3p136 - 0x3p136;
    const double carry_5 = tmp_5 + 0x3p158 - 0x3p158;
    const double carry_6 = tmp_6 + 0x3p179 - 0x3p179;
    const double carry_7 = tmp_7 + 0x3p200 - 0x3p200;
    const double carry_8 = tmp_8 + 0x3p221 - 0x3p221;
    const double carry_9 = tmp_9 + 0x3p243 - 0x3p243;
    const double carry_10 = tmp_10 + 0x3p264 - 0x3p264;
    const double carry_11 = tmp_11 + 0x3p285 - 0x3p285;
    const double carry_12 = tmp_12 + 0x3p306 - 0x3p306;
    const double sum0 = tmp - carry + carry_12 * 0x13p-255;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    const double sum6 = tmp_7 - carry_7 + carry_6;
    const double sum7 = tmp_8 - carry_8 + carry_7;
    const double sum8 = tmp_9 - carry_9 + carry_8;
    const double sum9 = tmp_10 - carry_10 + carry_9;
    const double sum10 = tmp_11 - carry_11 + carry_10;
    const double sum11 = tmp_12 - carry_12 + carry_11;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^84.00, 2^84.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^148.00, 2^148.00] */
    r[7] = sum7; /* [-2^169.00, 2^169.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^212.00, 2^212.00] */
    r[10] = sum10; /* [-2^233.00, 2^233.00] */
    r[11] = sum11; /* [-2^254.00, 2^254.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[8], const double x[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const uint64_t lowered = double_bits(x11 + 0x3p285) - UINT64_C(0x51d8000000000000) - UINT64_C(0x100000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 21) * 19;
    const uint64_t sum1 = double_bits(x1 + 0x3p73) - UINT64_C(0x4498000000000000) + sar64(sum0, 22);
    const uint64_t digit0 = sum0 & LOW_BITS(22);
    const uint64_t sum2 = double_bits(x2 + 0x3p94) - UINT64_C(0x45e8000000000000) + sar64(sum1, 21);
    const uint64_t digit1 = sum1 & LOW_BITS(21);
    const uint64_t sum3 = double_bits(x3 + 0x3p115) - UINT64_C(0x4738000000000000) + sar64(sum2, 21);
    const uint64_t digit2 = sum2 & LOW_BITS(21);
    const uint64_t sum4 = double_bits(x4 + 0x3p136) - UINT64_C(0x4888000000000000) + sar64(sum3, 21);
    const uint64_t digit3 = sum3 & LOW_BITS(21);
    const uint64_t sum5 = double_bits(x5 + 0x3p158) - UINT64_C(0x49e8000000000000) + sar64(sum4, 22);
    const uint64_t digit4 = sum4 & LOW_BITS(22);
    const uint64_t sum6 = double_bits(x6 + 0x3p179) - UINT64_C(0x4b38000000000000) + sar64(sum5, 21);
    const uint64_t digit5 = sum5 & LOW_BITS(21);
    const uint64_t sum7 = double_bits(x7 + 0x3p200) - UINT64_C(0x4c88000000000000) + sar64(sum6, 21);
    const uint64_t digit6 = sum6 & LOW_BITS(21);
    const uint64_t sum8 = double_bits(x8 + 0x3p221) - UINT64_C(0x4dd8000000000000) + sar64(sum7, 21);
    const uint64_t digit7 = sum7 & LOW_BITS(21);
    const uint64_t sum9 = double_bits(x9 + 0x3p243) - UINT64_C(0x4f38000000000000) + sar64(sum8, 22);
    const uint64_t digit8 = sum8 & LOW_BITS(22);
    const uint64_t sum10 = double_bits(x10 + 0x3p264) - UINT64_C(0x5088000000000000) + sar64(sum9, 21);
    const uint64_t digit9 = sum9 & LOW_BITS(21);
    const uint64_t sum11 = (lowered & LOW_BITS(21)) + UINT64_C(0x100000) + sar64(sum10, 21);
    const uint64_t digit10 = sum10 & LOW_BITS(21);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 10) + digit2 * 2048); /* [0, 2^32.00] */
    r[2] = (uint32_t)(digit3 + (digit4 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit4, 11) + digit5 * 2048); /* [0, 2^32.00] */
    r[4] = (uint32_t)(digit6 + (digit7 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit7, 11) + digit8 * 1024); /* [0, 2^32.00] */
    r[6] = (uint32_t)(digit9 + (digit10 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit10, 11) + sum11 * 1024); /* [2^30.00, 2^31.58] */
}
