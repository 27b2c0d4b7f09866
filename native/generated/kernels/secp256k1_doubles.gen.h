/* 2^256 - 2^32 - 2^10 + 2^6 - 2^4 - 1 in 12 doubles, with every product exact.
 * Generated from native/gen/fields/sparse.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 256
#define FE_PRIME_WORDS { \
    0xfffffc2f, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define FE_PRIME_FINGERPRINT 201261
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 12
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 16) (2, 8) (3, 5) (4, 4) (5, 3) (8, 2) (16, 1). */
static ALWAYS_INLINE void limbs_mul(double r[12], const double x[12], const double y[12]) {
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
    const double y0 = y[0];
    const double y1 = y[1];
    const double y2 = y[2];
    const double y3 = y[3];
    const double y4 = y[4];
    const double y5 = y[5];
    const double y6 = y[6];
    const double y7 = y[7];
    const double y8 = y[8];
    const double y9 = y[9];
    const double y10 = y[10];
    const double y11 = y[11];
    const double col22 = x11 * y11;
    const double carry = col22 + 0x3p542 - 0x3p542;
    const double col21 = x10 * y11 + x11 * y10;
    const double carry_2 = col21 + 0x3p521 - 0x3p521;
    const double folding22 = col22 - carry + carry_2;
    const double col20 = x9 * y11 + x10 * y10 + x11 * y9;
    const double carry_3 = col20 + 0x3p499 - 0x3p499;
    const double folding21 = col21 - carry_2 + carry_3;
    const double col19 = x8 * y11 + x9 * y10 + x10 * y9 + x11 * y8;
    const double carry_4 = col19 + 0x3p478 - 0x3p478;
    const double folding20 = col20 - carry_3 + carry_4;
    const double col18 = x7 * y11 + x8 * y10 + x9 * y9 + x10 * y8 + x11 * y7;
    const double carry_5 = col18 + 0x3p457 - 0x3p457;
    const double folding19 = col19 - carry_4 + carry_5;
    const double col17 = x6 * y11 + x7 * y10 + x8 * y9 + x9 * y8 + x10 * y7 + x11 * y6;
    const double carry_6 = col17 + 0x3p435 - 0x3p435;
    const double folding18 = col18 - carry_5 + carry_6;
    const double col16 = x5 * y11 + x6 * y10 + x7 * y9 + x8 * y8 + x9 * y7 + x10 * y6 + x11 * y5;
    const double carry_7 = col16 + 0x3p414 - 0x3p414;
    const double folding17 = col17 - carry_6 + carry_7;
    const double col15 = x4 * y11 + x5 * y10 + x6 * y9 + x7 * y8 + x8 * y7 + x9 * y6 + x10 * y5 + x11 * y4;
    const double carry_8 = col15 + 0x3p393 - 0x3p393;
    const double folding16 = col16 - carry_7 + carry_8;
    const double col14 = x3 * y11 + x4 * y10 + x5 * y9 + x6 * y8 + x7 * y7 + x8 * y6 + x9 * y5 + x10 * y4
        + x11 * y3;
    const double carry_9 = col14 + 0x3p371 - 0x3p371;
    const double folding15 = col15 - carry_8 + carry_9;
    const double col13 = x2 * y11 + x3 * y10 + x4 * y9 + x5 * y8 + x6 * y7 + x7 * y6 + x8 * y5 + x9 * y4 + x10 * y3
        + x11 * y2;
    const double carry_10 = col13 + 0x3p350 - 0x3p350;
    const double folding14 = col14 - carry_9 + carry_10;
    const double col12 = x1 * y11 + x2 * y10 + x3 * y9 + x4 * y8 + x5 * y7 + x6 * y6 + x7 * y5 + x8 * y4 + x9 * y3
        + x10 * y2 + x11 * y1 + carry * 0x1p-224;
    const double carry_11 = col12 + 0x3p329 - 0x3p329;
    const double folding13 = col13 - carry_10 + carry_11;
    const double col11 = x0 * y11 + x1 * y10 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3
        + x9 * y2 + x10 * y1 + x11 * y0 + carry * 0x3d1p-256 + folding22 * 0x1p-224;
    const double carry_12 = col11 + 0x3p307 - 0x3p307;
    const double folding12 = col12 - carry_11 + carry_12;
    const double col10 = x0 * y10 + x1 * y9 + x2 * y8 + x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4 + x7 * y3 + x8 * y2
        + x9 * y1 + x10 * y0 + folding22 * 0x3d1p-256 + folding21 * 0x1p-224;
    const double carry_13 = col10 + 0x3p286 - 0x3p286;
    const double left11 = col11 - carry_12 + carry_13;
    const double col9 = x0 * y9 + x1 * y8 + x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2 + x8 * y1
        + x9 * y0 + folding21 * 0x3d1p-256 + folding20 * 0x1p-224;
    const double carry_14 = col9 + 0x3p265 - 0x3p265;
    const double left10 = col10 - carry_13 + carry_14;
    const double col8 = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1 + x8 * y0
        + folding20 * 0x3d1p-256 + folding19 * 0x1p-224;
    const double carry_15 = col8 + 0x3p243 - 0x3p243;
    const double left9 = col9 - carry_14 + carry_15;
    const double col7 = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0
        + folding19 * 0x3d1p-256 + folding18 * 0x1p-224;
    const double carry_16 = col7 + 0x3p222 - 0x3p222;
    const double left8 = col8 - carry_15 + carry_16;
    const double col6 = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0 + folding18 * 0x3d1p-256
        + folding17 * 0x1p-224;
    const double carry_17 = col6 + 0x3p201 - 0x3p201;
    const double left7 = col7 - carry_16 + carry_17;
    const double col5 = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + folding17 * 0x3d1p-256
        + folding16 * 0x1p-224;
    const double carry_18 = col5 + 0x3p179 - 0x3p179;
    const double left6 = col6 - carry_17 + carry_18;
    const double col4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + folding16 * 0x3d1p-256
        + folding15 * 0x1p-224;
    const double carry_19 = col4 + 0x3p158 - 0x3p158;
    const double left5 = col5 - carry_18 + carry_19;
    const double col3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + folding15 * 0x3d1p-256 + folding14 * 0x1p-224;
    const double carry_20 = col3 + 0x3p137 - 0x3p137;
    const double left4 = col4 - carry_19 + carry_20;
    const double col2 = x0 * y2 + x1 * y1 + x2 * y0 + folding14 * 0x3d1p-256 + folding13 * 0x1p-224;
    const double carry_21 = col2 + 0x3p115 - 0x3p115;
    const double left3 = col3 - carry_20 + carry_21;
    const double col1 = x0 * y1 + x1 * y0 + folding13 * 0x3d1p-256 + folding12 * 0x1p-224;
    const double carry_22 = col1 + 0x3p94 - 0x3p94;
    const double left2 = col2 - carry_21 + carry_22;
    const double col0 = x0 * y0 + folding12 * 0x3d1p-256;
    const double carry_23 = col0 + 0x3p73 - 0x3p73;
    const double left0 = col0 - carry_23;
    const double left1 = col1 - carry_22 + carry_23;
    const double carry_24 = left11 + 0x3p307 - 0x3p307;
    const double wrapped0 = left0 + carry_24 * 0x3d1p-256;
    const double wrapped1 = left1 + carry_24 * 0x1p-224;
    const double carry_25 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_25;
    const double carry_26 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_27 = left2 + 0x3p115 - 0x3p115;
    const double carry_28 = left3 + 0x3p137 - 0x3p137;
    const double carry_29 = left4 + 0x3p158 - 0x3p158;
    const double carry_30 = left5 + 0x3p179 - 0x3p179;
    const double carry_31 = left6 + 0x3p201 - 0x3p201;
    const double carry_32 = left7 + 0x3p222 - 0x3p222;
    const double carry_33 = left8 + 0x3p243 - 0x3p243;
    const double carry_34 = left9 + 0x3p265 - 0x3p265;
    const double carry_35 = left10 + 0x3p286 - 0x3p286;
    const double sum1 = wrapped1 - carry_26 + carry_25;
    const double sum2 = left2 - carry_27 + carry_26;
    const double sum3 = left3 - carry_28 + carry_27;
    const double sum4 = left4 - carry_29 + carry_28;
    const double sum5 = left5 - carry_30 + carry_29;
    const double sum6 = left6 - carry_31 + carry_30;
    const double sum7 = left7 - carry_32 + carry_31;
    const double sum8 = left8 - carry_33 + carry_32;
    const double sum9 = left9 - carry_34 + carry_33;
    const double sum10 = left10 - carry_35 + carry_34;
    const double sum11 = left11 - carry_24 + carry_35;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^85.00, 2^85.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^149.00, 2^149.00] */
    r[7] = sum7; /* [-2^170.00, 2^170.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^213.00, 2^213.00] */
    r[10] = sum10; /* [-2^234.00, 2^234.00] */
    r[11] = sum11; /* [-2^255.00, 2^255.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(double r[12], const double x[12]) {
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
    const double x0_scaled = x0 * 0x1p1;
    const double x1_scaled = x1 * 0x1p1;
    const double x2_scaled = x2 * 0x1p1;
    const double x3_scaled = x3 * 0x1p1;
    const double x4_scaled = x4 * 0x1p1;
    const double x5_scaled = x5 * 0x1p1;
    const double x6_scaled = x6 * 0x1p1;
    const double x7_scaled = x7 * 0x1p1;
    const double x8_scaled = x8 * 0x1p1;
    const double x9_scaled = x9 * 0x1p1;
    const double x10_scaled = x10 * 0x1p1;
    const double col22 = x11 * x11;
    const double carry = col22 + 0x3p542 - 0x3p542;
    const double col21 = x10_scaled * x11;
    const double carry_2 = col21 + 0x3p521 - 0x3p521;
    const double folding22 = col22 - carry + carry_2;
    const double col20 = x9_scaled * x11 + x10 * x10;
    const double carry_3 = col20 + 0x3p499 - 0x3p499;
    const double folding21 = col21 - carry_2 + carry_3;
    const double col19 = x8_scaled * x11 + x9_scaled * x10;
    const double carry_4 = col19 + 0x3p478 - 0x3p478;
    const double folding20 = col20 - carry_3 + carry_4;
    const double col18 = x7_scaled * x11 + x8_scaled * x10 + x9 * x9;
    const double carry_5 = col18 + 0x3p457 - 0x3p457;
    const double folding19 = col19 - carry_4 + carry_5;
    const double col17 = x6_scaled * x11 + x7_scaled * x10 + x8_scaled * x9;
    const double carry_6 = col17 + 0x3p435 - 0x3p435;
    const double folding18 = col18 - carry_5 + carry_6;
    const double col16 = x5_scaled * x11 + x6_scaled * x10 + x7_scaled * x9 + x8 * x8;
    const double carry_7 = col16 + 0x3p414 - 0x3p414;
    const double folding17 = col17 - carry_6 + carry_7;
    const double col15 = x4_scaled * x11 + x5_scaled * x10 + x6_scaled * x9 + x7_scaled * x8;
    const double carry_8 = col15 + 0x3p393 - 0x3p393;
    const double folding16 = col16 - carry_7 + carry_8;
    const double col14 = x3_scaled * x11 + x4_scaled * x10 + x5_scaled * x9 + x6_scaled * x8 + x7 * x7;
    const double carry_9 = col14 + 0x3p371 - 0x3p371;
    const double folding15 = col15 - carry_8 + carry_9;
    const double col13 = x2_scaled * x11 + x3_scaled * x10 + x4_scaled * x9 + x5_scaled * x8 + x6_scaled * x7;
    const double carry_10 = col13 + 0x3p350 - 0x3p350;
    const double folding14 = col14 - carry_9 + carry_10;
    const double col12 = x1_scaled * x11 + x2_scaled * x10 + x3_scaled * x9 + x4_scaled * x8 + x5_scaled * x7
        + x6 * x6 + carry * 0x1p-224;
    const double carry_11 = col12 + 0x3p329 - 0x3p329;
    const double folding13 = col13 - carry_10 + carry_11;
    const double col11 = x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8 + x4_scaled * x7
        + x5_scaled * x6 + carry * 0x3d1p-256 + folding22 * 0x1p-224;
    const double carry_12 = col11 + 0x3p307 - 0x3p307;
    const double folding12 = col12 - carry_11 + carry_12;
    const double col10 = x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5 * x5 + folding22 * 0x3d1p-256 + folding21 * 0x1p-224;
    const double carry_13 = col10 + 0x3p286 - 0x3p286;
    const double left11 = col11 - carry_12 + carry_13;
    const double col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5
        + folding21 * 0x3d1p-256 + folding20 * 0x1p-224;
    const double carry_14 = col9 + 0x3p265 - 0x3p265;
    const double left10 = col10 - carry_13 + carry_14;
    const double col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + folding20 * 0x3d1p-256 + folding19 * 0x1p-224;
    const double carry_15 = col8 + 0x3p243 - 0x3p243;
    const double left9 = col9 - carry_14 + carry_15;
    const double col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + folding19 * 0x3d1p-256
        + folding18 * 0x1p-224;
    const double carry_16 = col7 + 0x3p222 - 0x3p222;
    const double left8 = col8 - carry_15 + carry_16;
    const double col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + folding18 * 0x3d1p-256
        + folding17 * 0x1p-224;
    const double carry_17 = col6 + 0x3p201 - 0x3p201;
    const double left7 = col7 - carry_16 + carry_17;
    const double col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + folding17 * 0x3d1p-256
        + folding16 * 0x1p-224;
    const double carry_18 = col5 + 0x3p179 - 0x3p179;
    const double left6 = col6 - carry_17 + carry_18;
    const double col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + folding16 * 0x3d1p-256 + folding15 * 0x1p-224;
    const double carry_19 = col4 + 0x3p158 - 0x3p158;
    const double left5 = col5 - carry_18 + carry_19;
    const double col3 = x0_scaled * x3 + x1_scaled * x2 + folding15 * 0x3d1p-256 + folding14 * 0x1p-224;
    const double carry_20 = col3 + 0x3p137 - 0x3p137;
    const double left4 = col4 - carry_19 + carry_20;
    const double col2 = x0_scaled * x2 + x1 * x1 + folding14 * 0x3d1p-256 + folding13 * 0x1p-224;
    const double carry_21 = col2 + 0x3p115 - 0x3p115;
    const double left3 = col3 - carry_20 + carry_21;
    const double col1 = x0_scaled * x1 + folding13 * 0x3d1p-256 + folding12 * 0x1p-224;
    const double carry_22 = col1 + 0x3p94 - 0x3p94;
    const double left2 = col2 - carry_21 + carry_22;
    const double col0 = x0 * x0 + folding12 * 0x3d1p-256;
    const double carry_23 = col0 + 0x3p73 - 0x3p73;
    const double left0 = col0 - carry_23;
    const double left1 = col1 - carry_22 + carry_23;
    const double carry_24 = left11 + 0x3p307 - 0x3p307;
    const double wrapped0 = left0 + carry_24 * 0x3d1p-256;
    const double wrapped1 = left1 + carry_24 * 0x1p-224;
    const double carry_25 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_25;
    const double carry_26 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_27 = left2 + 0x3p115 - 0x3p115;
    const double carry_28 = left3 + 0x3p137 - 0x3p137;
    const double carry_29 = left4 + 0x3p158 - 0x3p158;
    const double carry_30 = left5 + 0x3p179 - 0x3p179;
    const double carry_31 = left6 + 0x3p201 - 0x3p201;
    const double carry_32 = left7 + 0x3p222 - 0x3p222;
    const double carry_33 = left8 + 0x3p243 - 0x3p243;
    const double carry_34 = left9 + 0x3p265 - 0x3p265;
    const double carry_35 = left10 + 0x3p286 - 0x3p286;
    const double sum1 = wrapped1 - carry_26 + carry_25;
    const double sum2 = left2 - carry_27 + carry_26;
    const double sum3 = left3 - carry_28 + carry_27;
    const double sum4 = left4 - carry_29 + carry_28;
    const double sum5 = left5 - carry_30 + carry_29;
    const double sum6 = left6 - carry_31 + carry_30;
    const double sum7 = left7 - carry_32 + carry_31;
    const double sum8 = left8 - carry_33 + carry_32;
    const double sum9 = left9 - carry_34 + carry_33;
    const double sum10 = left10 - carry_35 + carry_34;
    const double sum11 = left11 - carry_24 + carry_35;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^85.00, 2^85.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^149.00, 2^149.00] */
    r[7] = sum7; /* [-2^170.00, 2^170.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^213.00, 2^213.00] */
    r[10] = sum10; /* [-2^234.00, 2^234.00] */
    r[11] = sum11; /* [-2^255.00, 2^255.00] */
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
    const double carry = x11 + 0x3p307 - 0x3p307;
    const double wrapped0 = x0 + carry * 0x3d1p-256;
    const double wrapped1 = x1 + carry * 0x1p-224;
    const double carry_2 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_2;
    const double carry_3 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_4 = x2 + 0x3p115 - 0x3p115;
    const double carry_5 = x3 + 0x3p137 - 0x3p137;
    const double carry_6 = x4 + 0x3p158 - 0x3p158;
    const double carry_7 = x5 + 0x3p179 - 0x3p179;
    const double carry_8 = x6 + 0x3p201 - 0x3p201;
    const double carry_9 = x7 + 0x3p222 - 0x3p222;
    const double carry_10 = x8 + 0x3p243 - 0x3p243;
    const double carry_11 = x9 + 0x3p265 - 0x3p265;
    const double carry_12 = x10 + 0x3p286 - 0x3p286;
    const double sum1 = wrapped1 - carry_3 + carry_2;
    const double sum2 = x2 - carry_4 + carry_3;
    const double sum3 = x3 - carry_5 + carry_4;
    const double sum4 = x4 - carry_6 + carry_5;
    const double sum5 = x5 - carry_7 + carry_6;
    const double sum6 = x6 - carry_8 + carry_7;
    const double sum7 = x7 - carry_9 + carry_8;
    const double sum8 = x8 - carry_10 + carry_9;
    const double sum9 = x9 - carry_11 + carry_10;
    const double sum10 = x10 - carry_12 + carry_11;
    const double sum11 = x11 - carry + carry_12;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^85.00, 2^85.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^149.00, 2^149.00] */
    r[7] = sum7; /* [-2^170.00, 2^170.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^213.00, 2^213.00] */
    r[10] = sum10; /* [-2^234.00, 2^234.00] */
    r[11] = sum11; /* [-2^255.00, 2^255.00] */
}

/* r = the number below 2^256 in the words w.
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
    const uint64_t digit3 = w2 & LOW_BITS(22);
    const uint64_t digit5 = sar64(w3, 11);
    const uint64_t digit6 = w4 & LOW_BITS(22);
    const uint64_t digit8 = sar64(w5, 11);
    const uint64_t digit9 = w6 & LOW_BITS(22);
    const uint64_t digit11 = sar64(w7, 11);
    const uint64_t digit1 = sar64(w0, 22) + (w1 & LOW_BITS(11)) * 1024;
    const uint64_t digit4 = sar64(w2, 22) + (w3 & LOW_BITS(11)) * 1024;
    const uint64_t digit7 = sar64(w4, 22) + (w5 & LOW_BITS(11)) * 1024;
    const uint64_t digit10 = sar64(w6, 22) + (w7 & LOW_BITS(11)) * 1024;
    const double tmp = double_from_bits(digit2 + UINT64_C(0x45e8000000000000)) - 0x3p94;
    const double tmp_2 = double_from_bits(digit3 + UINT64_C(0x4738000000000000)) - 0x3p115;
    const double tmp_3 = double_from_bits(digit4 + UINT64_C(0x4898000000000000)) - 0x3p137;
    const double tmp_4 = double_from_bits(digit5 + UINT64_C(0x49e8000000000000)) - 0x3p158;
    const double tmp_5 = double_from_bits(digit6 + UINT64_C(0x4b38000000000000)) - 0x3p179;
    const double tmp_6 = double_from_bits(digit7 + UINT64_C(0x4c98000000000000)) - 0x3p201;
    const double tmp_7 = double_from_bits(digit8 + UINT64_C(0x4de8000000000000)) - 0x3p222;
    const double tmp_8 = double_from_bits(digit9 + UINT64_C(0x4f38000000000000)) - 0x3p243;
    const double tmp_9 = double_from_bits(digit10 + UINT64_C(0x5098000000000000)) - 0x3p265;
    const double tmp_10 = double_from_bits(digit11 + UINT64_C(0x51e8000000000000)) - 0x3p286;
    const double carry = tmp_10 + 0x3p307 - 0x3p307;
    const double wrapped0 = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51 + carry * 0x3d1p-256;
    const double wrapped1 = double_from_bits(digit1 + UINT64_C(0x4498000000000000)) - 0x3p73 + carry * 0x1p-224;
    const double carry_2 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_2;
    const double carry_3 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_4 = tmp + 0x3p115 - 0x3p115;
    const double carry_5 = tmp_2 + 0x3p137 - 0x3p137;
    const double carry_6 = tmp_3 + 0x3p158 - 0x3p158;
    const double carry_7 = tmp_4 + 0x3p179 - 0x3p179;
    const double carry_8 = tmp_5 + 0x3p201 - 0x3p201;
    const double carry_9 = tmp_6 + 0x3p222 - 0x3p222;
    const double carry_10 = tmp_7 + 0x3p243 - 0x3p243;
    const double carry_11 = tmp_8 + 0x3p265 - 0x3p265;
    const double carry_12 = tmp_9 + 0x3p286 - 0x3p286;
    const double sum1 = wrapped1 - carry_3 + carry_2;
    const double sum2 = tmp - carry_4 + carry_3;
    const double sum3 = tmp_2 - carry_5 + carry_4;
    const double sum4 = tmp_3 - carry_6 + carry_5;
    const double sum5 = tmp_4 - carry_7 + carry_6;
    const double sum6 = tmp_5 - carry_8 + carry_7;
    const double sum7 = tmp_6 - carry_9 + carry_8;
    const double sum8 = tmp_7 - carry_10 + carry_9;
    const double sum9 = tmp_8 - carry_11 + carry_10;
    const double sum10 = tmp_9 - carry_12 + carry_11;
    const double sum11 = tmp_10 - carry + carry_12;
    r[0] = sum0; /* [-2^21.00, 2^21.00] */
    r[1] = sum1; /* [-2^42.00, 2^42.00] */
    r[2] = sum2; /* [-2^63.00, 2^63.00] */
    r[3] = sum3; /* [-2^85.00, 2^85.00] */
    r[4] = sum4; /* [-2^106.00, 2^106.00] */
    r[5] = sum5; /* [-2^127.00, 2^127.00] */
    r[6] = sum6; /* [-2^149.00, 2^149.00] */
    r[7] = sum7; /* [-2^170.00, 2^170.00] */
    r[8] = sum8; /* [-2^191.00, 2^191.00] */
    r[9] = sum9; /* [-2^213.00, 2^213.00] */
    r[10] = sum10; /* [-2^234.00, 2^234.00] */
    r[11] = sum11; /* [-2^255.00, 2^255.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[9], const double x[12]) {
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
    const uint64_t lowered = double_bits(x11 + 0x3p286) - UINT64_C(0x51e8000000000000) - UINT64_C(0x100000);
    const uint64_t tmp = sar64(lowered, 21);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + tmp * 977;
    const uint64_t sum1 = double_bits(x1 + 0x3p73) - UINT64_C(0x4498000000000000) + tmp * 1024;
    const uint64_t sum1_2 = sum1 + sar64(sum0, 22);
    const uint64_t digit0 = sum0 & LOW_BITS(22);
    const uint64_t sum2 = double_bits(x2 + 0x3p94) - UINT64_C(0x45e8000000000000) + sar64(sum1_2, 21);
    const uint64_t digit1 = sum1_2 & LOW_BITS(21);
    const uint64_t sum3 = double_bits(x3 + 0x3p115) - UINT64_C(0x4738000000000000) + sar64(sum2, 21);
    const uint64_t digit2 = sum2 & LOW_BITS(21);
    const uint64_t sum4 = double_bits(x4 + 0x3p137) - UINT64_C(0x4898000000000000) + sar64(sum3, 22);
    const uint64_t digit3 = sum3 & LOW_BITS(22);
    const uint64_t sum5 = double_bits(x5 + 0x3p158) - UINT64_C(0x49e8000000000000) + sar64(sum4, 21);
    const uint64_t digit4 = sum4 & LOW_BITS(21);
    const uint64_t sum6 = double_bits(x6 + 0x3p179) - UINT64_C(0x4b38000000000000) + sar64(sum5, 21);
    const uint64_t digit5 = sum5 & LOW_BITS(21);
    const uint64_t sum7 = double_bits(x7 + 0x3p201) - UINT64_C(0x4c98000000000000) + sar64(sum6, 22);
    const uint64_t digit6 = sum6 & LOW_BITS(22);
    const uint64_t sum8 = double_bits(x8 + 0x3p222) - UINT64_C(0x4de8000000000000) + sar64(sum7, 21);
    const uint64_t digit7 = sum7 & LOW_BITS(21);
    const uint64_t sum9 = double_bits(x9 + 0x3p243) - UINT64_C(0x4f38000000000000) + sar64(sum8, 21);
    const uint64_t digit8 = sum8 & LOW_BITS(21);
    const uint64_t sum10 = double_bits(x10 + 0x3p265) - UINT64_C(0x5098000000000000) + sar64(sum9, 22);
    const uint64_t digit9 = sum9 & LOW_BITS(22);
    const uint64_t sum11 = (lowered & LOW_BITS(21)) + UINT64_C(0x100000) + sar64(sum10, 21);
    const uint64_t digit10 = sum10 & LOW_BITS(21);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 10) + digit2 * 2048); /* [0, 2^32.00] */
    r[2] = (uint32_t)(digit3 + (digit4 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit4, 10) + digit5 * 2048); /* [0, 2^32.00] */
    r[4] = (uint32_t)(digit6 + (digit7 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit7, 10) + digit8 * 2048); /* [0, 2^32.00] */
    r[6] = (uint32_t)(digit9 + (digit10 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit10, 10) + (sum11 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[8] = (uint32_t)sar64(sum11, 21); /* [0, 2^0.00] */
}
