/* 2^384 - 2^128 - 2^96 + 2^32 - 1 in 18 doubles, with every product exact.
 * Generated from native/gen/fields/sparse.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 384
#define FE_PRIME_WORDS { \
    0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff, \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define FE_PRIME_FINGERPRINT 391518
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 18
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 16) (2, 8) (3, 5) (4, 4) (5, 3) (8, 2) (16, 1). */
static ALWAYS_INLINE void limbs_mul(double r[18], const double x[18], const double y[18]) {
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
    const double x12 = x[12];
    const double x13 = x[13];
    const double x14 = x[14];
    const double x15 = x[15];
    const double x16 = x[16];
    const double x17 = x[17];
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
    const double y12 = y[12];
    const double y13 = y[13];
    const double y14 = y[14];
    const double y15 = y[15];
    const double y16 = y[16];
    const double y17 = y[17];
    const double col34 = x17 * y17;
    const double carry = col34 + 0x3p798 - 0x3p798;
    const double col33 = x16 * y17 + x17 * y16;
    const double carry_2 = col33 + 0x3p777 - 0x3p777;
    const double folding34 = col34 - carry + carry_2;
    const double col32 = x15 * y17 + x16 * y16 + x17 * y15;
    const double carry_3 = col32 + 0x3p755 - 0x3p755;
    const double folding33 = col33 - carry_2 + carry_3;
    const double col31 = x14 * y17 + x15 * y16 + x16 * y15 + x17 * y14;
    const double carry_4 = col31 + 0x3p734 - 0x3p734;
    const double folding32 = col32 - carry_3 + carry_4;
    const double col30 = x13 * y17 + x14 * y16 + x15 * y15 + x16 * y14 + x17 * y13;
    const double carry_5 = col30 + 0x3p713 - 0x3p713;
    const double folding31 = col31 - carry_4 + carry_5;
    const double col29 = x12 * y17 + x13 * y16 + x14 * y15 + x15 * y14 + x16 * y13 + x17 * y12;
    const double carry_6 = col29 + 0x3p691 - 0x3p691;
    const double folding30 = col30 - carry_5 + carry_6;
    const double col28 = x11 * y17 + x12 * y16 + x13 * y15 + x14 * y14 + x15 * y13 + x16 * y12 + x17 * y11;
    const double carry_7 = col28 + 0x3p670 - 0x3p670;
    const double folding29 = col29 - carry_6 + carry_7;
    const double col27 = x10 * y17 + x11 * y16 + x12 * y15 + x13 * y14 + x14 * y13 + x15 * y12 + x16 * y11
        + x17 * y10;
    const double carry_8 = col27 + 0x3p649 - 0x3p649;
    const double folding28 = col28 - carry_7 + carry_8;
    const double col26 = x9 * y17 + x10 * y16 + x11 * y15 + x12 * y14 + x13 * y13 + x14 * y12 + x15 * y11
        + x16 * y10 + x17 * y9;
    const double carry_9 = col26 + 0x3p627 - 0x3p627;
    const double folding27 = col27 - carry_8 + carry_9;
    const double col25 = x8 * y17 + x9 * y16 + x10 * y15 + x11 * y14 + x12 * y13 + x13 * y12 + x14 * y11 + x15 * y10
        + x16 * y9 + x17 * y8;
    const double carry_10 = col25 + 0x3p606 - 0x3p606;
    const double folding26 = col26 - carry_9 + carry_10;
    const double col24 = x7 * y17 + x8 * y16 + x9 * y15 + x10 * y14 + x11 * y13 + x12 * y12 + x13 * y11 + x14 * y10
        + x15 * y9 + x16 * y8 + x17 * y7;
    const double carry_11 = col24 + 0x3p585 - 0x3p585;
    const double folding25 = col25 - carry_10 + carry_11;
    const double col23 = x6 * y17 + x7 * y16 + x8 * y15 + x9 * y14 + x10 * y13 + x11 * y12 + x12 * y11 + x13 * y10
        + x14 * y9 + x15 * y8 + x16 * y7 + x17 * y6 + carry * 0x1p-256;
    const double carry_12 = col23 + 0x3p563 - 0x3p563;
    const double folding24 = col24 - carry_11 + carry_12;
    const double col22 = x5 * y17 + x6 * y16 + x7 * y15 + x8 * y14 + x9 * y13 + x10 * y12 + x11 * y11 + x12 * y10
        + x13 * y9 + x14 * y8 + x15 * y7 + x16 * y6 + x17 * y5 + folding34 * 0x1p-256;
    const double carry_13 = col22 + 0x3p542 - 0x3p542;
    const double folding23 = col23 - carry_12 + carry_13;
    const double col21 = x4 * y17 + x5 * y16 + x6 * y15 + x7 * y14 + x8 * y13 + x9 * y12 + x10 * y11 + x11 * y10
        + x12 * y9 + x13 * y8 + x14 * y7 + x15 * y6 + x16 * y5 + x17 * y4 + carry * 0x1p-288 + folding33 * 0x1p-256;
    const double carry_14 = col21 + 0x3p521 - 0x3p521;
    const double folding22 = col22 - carry_13 + carry_14;
    const double col20 = x3 * y17 + x4 * y16 + x5 * y15 + x6 * y14 + x7 * y13 + x8 * y12 + x9 * y11 + x10 * y10
        + x11 * y9 + x12 * y8 + x13 * y7 + x14 * y6 + x15 * y5 + x16 * y4 + x17 * y3 + folding34 * 0x1p-288
        + folding32 * 0x1p-256;
    const double carry_15 = col20 + 0x3p499 - 0x3p499;
    const double folding21 = col21 - carry_14 + carry_15;
    const double col19 = x2 * y17 + x3 * y16 + x4 * y15 + x5 * y14 + x6 * y13 + x7 * y12 + x8 * y11 + x9 * y10
        + x10 * y9 + x11 * y8 + x12 * y7 + x13 * y6 + x14 * y5 + x15 * y4 + x16 * y3 + x17 * y2
        + folding33 * 0x1p-288 + folding31 * 0x1p-256;
    const double carry_16 = col19 + 0x3p478 - 0x3p478;
    const double folding20 = col20 - carry_15 + carry_16;
    const double col18 = x1 * y17 + x2 * y16 + x3 * y15 + x4 * y14 + x5 * y13 + x6 * y12 + x7 * y11 + x8 * y10
        + x9 * y9 + x10 * y8 + x11 * y7 + x12 * y6 + x13 * y5 + x14 * y4 + x15 * y3 + x16 * y2 + x17 * y1
        + carry * -0x1p-352 + folding32 * 0x1p-288 + folding30 * 0x1p-256;
    const double carry_17 = col18 + 0x3p457 - 0x3p457;
    const double folding19 = col19 - carry_16 + carry_17;
    const double col17 = x0 * y17 + x1 * y16 + x2 * y15 + x3 * y14 + x4 * y13 + x5 * y12 + x6 * y11 + x7 * y10
        + x8 * y9 + x9 * y8 + x10 * y7 + x11 * y6 + x12 * y5 + x13 * y4 + x14 * y3 + x15 * y2 + x16 * y1 + x17 * y0
        + carry * 0x1p-384 + folding34 * -0x1p-352 + folding31 * 0x1p-288 + folding29 * 0x1p-256;
    const double carry_18 = col17 + 0x3p435 - 0x3p435;
    const double folding18 = col18 - carry_17 + carry_18;
    const double col16 = x0 * y16 + x1 * y15 + x2 * y14 + x3 * y13 + x4 * y12 + x5 * y11 + x6 * y10 + x7 * y9
        + x8 * y8 + x9 * y7 + x10 * y6 + x11 * y5 + x12 * y4 + x13 * y3 + x14 * y2 + x15 * y1 + x16 * y0
        + folding34 * 0x1p-384 + folding33 * -0x1p-352 + folding30 * 0x1p-288 + folding28 * 0x1p-256;
    const double carry_19 = col16 + 0x3p414 - 0x3p414;
    const double left17 = col17 - carry_18 + carry_19;
    const double col15 = x0 * y15 + x1 * y14 + x2 * y13 + x3 * y12 + x4 * y11 + x5 * y10 + x6 * y9 + x7 * y8
        + x8 * y7 + x9 * y6 + x10 * y5 + x11 * y4 + x12 * y3 + x13 * y2 + x14 * y1 + x15 * y0 + folding33 * 0x1p-384
        + folding32 * -0x1p-352 + folding29 * 0x1p-288 + folding27 * 0x1p-256;
    const double carry_20 = col15 + 0x3p393 - 0x3p393;
    const double left16 = col16 - carry_19 + carry_20;
    const double col14 = x0 * y14 + x1 * y13 + x2 * y12 + x3 * y11 + x4 * y10 + x5 * y9 + x6 * y8 + x7 * y7
        + x8 * y6 + x9 * y5 + x10 * y4 + x11 * y3 + x12 * y2 + x13 * y1 + x14 * y0 + folding32 * 0x1p-384
        + folding31 * -0x1p-352 + folding28 * 0x1p-288 + folding26 * 0x1p-256;
    const double carry_21 = col14 + 0x3p371 - 0x3p371;
    const double left15 = col15 - carry_20 + carry_21;
    const double col13 = x0 * y13 + x1 * y12 + x2 * y11 + x3 * y10 + x4 * y9 + x5 * y8 + x6 * y7 + x7 * y6 + x8 * y5
        + x9 * y4 + x10 * y3 + x11 * y2 + x12 * y1 + x13 * y0 + folding31 * 0x1p-384 + folding30 * -0x1p-352
        + folding27 * 0x1p-288 + folding25 * 0x1p-256;
    const double carry_22 = col13 + 0x3p350 - 0x3p350;
    const double left14 = col14 - carry_21 + carry_22;
    const double col12 = x0 * y12 + x1 * y11 + x2 * y10 + x3 * y9 + x4 * y8 + x5 * y7 + x6 * y6 + x7 * y5 + x8 * y4
        + x9 * y3 + x10 * y2 + x11 * y1 + x12 * y0 + folding30 * 0x1p-384 + folding29 * -0x1p-352
        + folding26 * 0x1p-288 + folding24 * 0x1p-256;
    const double carry_23 = col12 + 0x3p329 - 0x3p329;
    const double left13 = col13 - carry_22 + carry_23;
    const double col11 = x0 * y11 + x1 * y10 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3
        + x9 * y2 + x10 * y1 + x11 * y0 + folding29 * 0x1p-384 + folding28 * -0x1p-352 + folding25 * 0x1p-288
        + folding23 * 0x1p-256;
    const double carry_24 = col11 + 0x3p307 - 0x3p307;
    const double left12 = col12 - carry_23 + carry_24;
    const double col10 = x0 * y10 + x1 * y9 + x2 * y8 + x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4 + x7 * y3 + x8 * y2
        + x9 * y1 + x10 * y0 + folding28 * 0x1p-384 + folding27 * -0x1p-352 + folding24 * 0x1p-288
        + folding22 * 0x1p-256;
    const double carry_25 = col10 + 0x3p286 - 0x3p286;
    const double left11 = col11 - carry_24 + carry_25;
    const double col9 = x0 * y9 + x1 * y8 + x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2 + x8 * y1
        + x9 * y0 + folding27 * 0x1p-384 + folding26 * -0x1p-352 + folding23 * 0x1p-288 + folding21 * 0x1p-256;
    const double carry_26 = col9 + 0x3p265 - 0x3p265;
    const double left10 = col10 - carry_25 + carry_26;
    const double col8 = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1 + x8 * y0
        + folding26 * 0x1p-384 + folding25 * -0x1p-352 + folding22 * 0x1p-288 + folding20 * 0x1p-256;
    const double carry_27 = col8 + 0x3p243 - 0x3p243;
    const double left9 = col9 - carry_26 + carry_27;
    const double col7 = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0
        + folding25 * 0x1p-384 + folding24 * -0x1p-352 + folding21 * 0x1p-288 + folding19 * 0x1p-256;
    const double carry_28 = col7 + 0x3p222 - 0x3p222;
    const double left8 = col8 - carry_27 + carry_28;
    const double col6 = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0 + folding24 * 0x1p-384
        + folding23 * -0x1p-352 + folding20 * 0x1p-288 + folding18 * 0x1p-256;
    const double carry_29 = col6 + 0x3p201 - 0x3p201;
    const double left7 = col7 - carry_28 + carry_29;
    const double col5 = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + folding23 * 0x1p-384
        + folding22 * -0x1p-352 + folding19 * 0x1p-288;
    const double carry_30 = col5 + 0x3p179 - 0x3p179;
    const double left6 = col6 - carry_29 + carry_30;
    const double col4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + folding22 * 0x1p-384
        + folding21 * -0x1p-352 + folding18 * 0x1p-288;
    const double carry_31 = col4 + 0x3p158 - 0x3p158;
    const double left5 = col5 - carry_30 + carry_31;
    const double col3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + folding21 * 0x1p-384 + folding20 * -0x1p-352;
    const double carry_32 = col3 + 0x3p137 - 0x3p137;
    const double left4 = col4 - carry_31 + carry_32;
    const double col2 = x0 * y2 + x1 * y1 + x2 * y0 + folding20 * 0x1p-384 + folding19 * -0x1p-352;
    const double carry_33 = col2 + 0x3p115 - 0x3p115;
    const double left3 = col3 - carry_32 + carry_33;
    const double col1 = x0 * y1 + x1 * y0 + folding19 * 0x1p-384 + folding18 * -0x1p-352;
    const double carry_34 = col1 + 0x3p94 - 0x3p94;
    const double left2 = col2 - carry_33 + carry_34;
    const double col0 = x0 * y0 + folding18 * 0x1p-384;
    const double carry_35 = col0 + 0x3p73 - 0x3p73;
    const double left0 = col0 - carry_35;
    const double left1 = col1 - carry_34 + carry_35;
    const double carry_36 = left17 + 0x3p435 - 0x3p435;
    const double wrapped0 = left0 + carry_36 * 0x1p-384;
    const double wrapped1 = left1 + carry_36 * -0x1p-352;
    const double wrapped4 = left4 + carry_36 * 0x1p-288;
    const double wrapped6 = left6 + carry_36 * 0x1p-256;
    const double carry_37 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_37;
    const double carry_38 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_39 = left2 + 0x3p115 - 0x3p115;
    const double carry_40 = left3 + 0x3p137 - 0x3p137;
    const double carry_41 = wrapped4 + 0x3p158 - 0x3p158;
    const double carry_42 = left5 + 0x3p179 - 0x3p179;
    const double carry_43 = wrapped6 + 0x3p201 - 0x3p201;
    const double carry_44 = left7 + 0x3p222 - 0x3p222;
    const double carry_45 = left8 + 0x3p243 - 0x3p243;
    const double carry_46 = left9 + 0x3p265 - 0x3p265;
    const double carry_47 = left10 + 0x3p286 - 0x3p286;
    const double carry_48 = left11 + 0x3p307 - 0x3p307;
    const double carry_49 = left12 + 0x3p329 - 0x3p329;
    const double carry_50 = left13 + 0x3p350 - 0x3p350;
    const double carry_51 = left14 + 0x3p371 - 0x3p371;
    const double carry_52 = left15 + 0x3p393 - 0x3p393;
    const double carry_53 = left16 + 0x3p414 - 0x3p414;
    const double sum1 = wrapped1 - carry_38 + carry_37;
    const double sum2 = left2 - carry_39 + carry_38;
    const double sum3 = left3 - carry_40 + carry_39;
    const double sum4 = wrapped4 - carry_41 + carry_40;
    const double sum5 = left5 - carry_42 + carry_41;
    const double sum6 = wrapped6 - carry_43 + carry_42;
    const double sum7 = left7 - carry_44 + carry_43;
    const double sum8 = left8 - carry_45 + carry_44;
    const double sum9 = left9 - carry_46 + carry_45;
    const double sum10 = left10 - carry_47 + carry_46;
    const double sum11 = left11 - carry_48 + carry_47;
    const double sum12 = left12 - carry_49 + carry_48;
    const double sum13 = left13 - carry_50 + carry_49;
    const double sum14 = left14 - carry_51 + carry_50;
    const double sum15 = left15 - carry_52 + carry_51;
    const double sum16 = left16 - carry_53 + carry_52;
    const double sum17 = left17 - carry_36 + carry_53;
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
    r[12] = sum12; /* [-2^277.00, 2^277.00] */
    r[13] = sum13; /* [-2^298.00, 2^298.00] */
    r[14] = sum14; /* [-2^319.00, 2^319.00] */
    r[15] = sum15; /* [-2^341.00, 2^341.00] */
    r[16] = sum16; /* [-2^362.00, 2^362.00] */
    r[17] = sum17; /* [-2^383.00, 2^383.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(double r[18], const double x[18]) {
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
    const double x12 = x[12];
    const double x13 = x[13];
    const double x14 = x[14];
    const double x15 = x[15];
    const double x16 = x[16];
    const double x17 = x[17];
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
    const double x11_scaled = x11 * 0x1p1;
    const double x12_scaled = x12 * 0x1p1;
    const double x13_scaled = x13 * 0x1p1;
    const double x14_scaled = x14 * 0x1p1;
    const double x15_scaled = x15 * 0x1p1;
    const double x16_scaled = x16 * 0x1p1;
    const double col34 = x17 * x17;
    const double carry = col34 + 0x3p798 - 0x3p798;
    const double col33 = x16_scaled * x17;
    const double carry_2 = col33 + 0x3p777 - 0x3p777;
    const double folding34 = col34 - carry + carry_2;
    const double col32 = x15_scaled * x17 + x16 * x16;
    const double carry_3 = col32 + 0x3p755 - 0x3p755;
    const double folding33 = col33 - carry_2 + carry_3;
    const double col31 = x14_scaled * x17 + x15_scaled * x16;
    const double carry_4 = col31 + 0x3p734 - 0x3p734;
    const double folding32 = col32 - carry_3 + carry_4;
    const double col30 = x13_scaled * x17 + x14_scaled * x16 + x15 * x15;
    const double carry_5 = col30 + 0x3p713 - 0x3p713;
    const double folding31 = col31 - carry_4 + carry_5;
    const double col29 = x12_scaled * x17 + x13_scaled * x16 + x14_scaled * x15;
    const double carry_6 = col29 + 0x3p691 - 0x3p691;
    const double folding30 = col30 - carry_5 + carry_6;
    const double col28 = x11_scaled * x17 + x12_scaled * x16 + x13_scaled * x15 + x14 * x14;
    const double carry_7 = col28 + 0x3p670 - 0x3p670;
    const double folding29 = col29 - carry_6 + carry_7;
    const double col27 = x10_scaled * x17 + x11_scaled * x16 + x12_scaled * x15 + x13_scaled * x14;
    const double carry_8 = col27 + 0x3p649 - 0x3p649;
    const double folding28 = col28 - carry_7 + carry_8;
    const double col26 = x9_scaled * x17 + x10_scaled * x16 + x11_scaled * x15 + x12_scaled * x14 + x13 * x13;
    const double carry_9 = col26 + 0x3p627 - 0x3p627;
    const double folding27 = col27 - carry_8 + carry_9;
    const double col25 = x8_scaled * x17 + x9_scaled * x16 + x10_scaled * x15 + x11_scaled * x14 + x12_scaled * x13;
    const double carry_10 = col25 + 0x3p606 - 0x3p606;
    const double folding26 = col26 - carry_9 + carry_10;
    const double col24 = x7_scaled * x17 + x8_scaled * x16 + x9_scaled * x15 + x10_scaled * x14 + x11_scaled * x13
        + x12 * x12;
    const double carry_11 = col24 + 0x3p585 - 0x3p585;
    const double folding25 = col25 - carry_10 + carry_11;
    const double col23 = x6_scaled * x17 + x7_scaled * x16 + x8_scaled * x15 + x9_scaled * x14 + x10_scaled * x13
        + x11_scaled * x12 + carry * 0x1p-256;
    const double carry_12 = col23 + 0x3p563 - 0x3p563;
    const double folding24 = col24 - carry_11 + carry_12;
    const double col22 = x5_scaled * x17 + x6_scaled * x16 + x7_scaled * x15 + x8_scaled * x14 + x9_scaled * x13
        + x10_scaled * x12 + x11 * x11 + folding34 * 0x1p-256;
    const double carry_13 = col22 + 0x3p542 - 0x3p542;
    const double folding23 = col23 - carry_12 + carry_13;
    const double col21 = x4_scaled * x17 + x5_scaled * x16 + x6_scaled * x15 + x7_scaled * x14 + x8_scaled * x13
        + x9_scaled * x12 + x10_scaled * x11 + carry * 0x1p-288 + folding33 * 0x1p-256;
    const double carry_14 = col21 + 0x3p521 - 0x3p521;
    const double folding22 = col22 - carry_13 + carry_14;
    const double col20 = x3_scaled * x17 + x4_scaled * x16 + x5_scaled * x15 + x6_scaled * x14 + x7_scaled * x13
        + x8_scaled * x12 + x9_scaled * x11 + x10 * x10 + folding34 * 0x1p-288 + folding32 * 0x1p-256;
    const double carry_15 = col20 + 0x3p499 - 0x3p499;
    const double folding21 = col21 - carry_14 + carry_15;
    const double col19 = x2_scaled * x17 + x3_scaled * x16 + x4_scaled * x15 + x5_scaled * x14 + x6_scaled * x13
        + x7_scaled * x12 + x8_scaled * x11 + x9_scaled * x10 + folding33 * 0x1p-288 + folding31 * 0x1p-256;
    const double carry_16 = col19 + 0x3p478 - 0x3p478;
    const double folding20 = col20 - carry_15 + carry_16;
    const double col18 = x1_scaled * x17 + x2_scaled * x16 + x3_scaled * x15 + x4_scaled * x14 + x5_scaled * x13
        + x6_scaled * x12 + x7_scaled * x11 + x8_scaled * x10 + x9 * x9 + carry * -0x1p-352 + folding32 * 0x1p-288
        + folding30 * 0x1p-256;
    const double carry_17 = col18 + 0x3p457 - 0x3p457;
    const double folding19 = col19 - carry_16 + carry_17;
    const double col17 = x0_scaled * x17 + x1_scaled * x16 + x2_scaled * x15 + x3_scaled * x14 + x4_scaled * x13
        + x5_scaled * x12 + x6_scaled * x11 + x7_scaled * x10 + x8_scaled * x9 + carry * 0x1p-384
        + folding34 * -0x1p-352 + folding31 * 0x1p-288 + folding29 * 0x1p-256;
    const double carry_18 = col17 + 0x3p435 - 0x3p435;
    const double folding18 = col18 - carry_17 + carry_18;
    const double col16 = x0_scaled * x16 + x1_scaled * x15 + x2_scaled * x14 + x3_scaled * x13 + x4_scaled * x12
        + x5_scaled * x11 + x6_scaled * x10 + x7_scaled * x9 + x8 * x8 + folding34 * 0x1p-384
        + folding33 * -0x1p-352 + folding30 * 0x1p-288 + folding28 * 0x1p-256;
    const double carry_19 = col16 + 0x3p414 - 0x3p414;
    const double left17 = col17 - carry_18 + carry_19;
    const double col15 = x0_scaled * x15 + x1_scaled * x14 + x2_scaled * x13 + x3_scaled * x12 + x4_scaled * x11
        + x5_scaled * x10 + x6_scaled * x9 + x7_scaled * x8 + folding33 * 0x1p-384 + folding32 * -0x1p-352
        + folding29 * 0x1p-288 + folding27 * 0x1p-256;
    const double carry_20 = col15 + 0x3p393 - 0x3p393;
    const double left16 = col16 - carry_19 + carry_20;
    const double col14 = x0_scaled * x14 + x1_scaled * x13 + x2_scaled * x12 + x3_scaled * x11 + x4_scaled * x10
        + x5_scaled * x9 + x6_scaled * x8 + x7 * x7 + folding32 * 0x1p-384 + folding31 * -0x1p-352
        + folding28 * 0x1p-288 + folding26 * 0x1p-256;
    const double carry_21 = col14 + 0x3p371 - 0x3p371;
    const double left15 = col15 - carry_20 + carry_21;
    const double col13 = x0_scaled * x13 + x1_scaled * x12 + x2_scaled * x11 + x3_scaled * x10 + x4_scaled * x9
        + x5_scaled * x8 + x6_scaled * x7 + folding31 * 0x1p-384 + folding30 * -0x1p-352 + folding27 * 0x1p-288
        + folding25 * 0x1p-256;
    const double carry_22 = col13 + 0x3p350 - 0x3p350;
    const double left14 = col14 - carry_21 + carry_22;
    const double col12 = x0_scaled * x12 + x1_scaled * x11 + x2_scaled * x10 + x3_scaled * x9 + x4_scaled * x8
        + x5_scaled * x7 + x6 * x6 + folding30 * 0x1p-384 + folding29 * -0x1p-352 + folding26 * 0x1p-288
        + folding24 * 0x1p-256;
    const double carry_23 = col12 + 0x3p329 - 0x3p329;
    const double left13 = col13 - carry_22 + carry_23;
    const double col11 = x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8 + x4_scaled * x7
        + x5_scaled * x6 + folding29 * 0x1p-384 + folding28 * -0x1p-352 + folding25 * 0x1p-288
        + folding23 * 0x1p-256;
    const double carry_24 = col11 + 0x3p307 - 0x3p307;
    const double left12 = col12 - carry_23 + carry_24;
    const double col10 = x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5 * x5 + folding28 * 0x1p-384 + folding27 * -0x1p-352 + folding24 * 0x1p-288 + folding22 * 0x1p-256;
    const double carry_25 = col10 + 0x3p286 - 0x3p286;
    const double left11 = col11 - carry_24 + carry_25;
    const double col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5
        + folding27 * 0x1p-384 + folding26 * -0x1p-352 + folding23 * 0x1p-288 + folding21 * 0x1p-256;
    const double carry_26 = col9 + 0x3p265 - 0x3p265;
    const double left10 = col10 - carry_25 + carry_26;
    const double col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + folding26 * 0x1p-384 + folding25 * -0x1p-352 + folding22 * 0x1p-288 + folding20 * 0x1p-256;
    const double carry_27 = col8 + 0x3p243 - 0x3p243;
    const double left9 = col9 - carry_26 + carry_27;
    const double col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + folding25 * 0x1p-384
        + folding24 * -0x1p-352 + folding21 * 0x1p-288 + folding19 * 0x1p-256;
    const double carry_28 = col7 + 0x3p222 - 0x3p222;
    const double left8 = col8 - carry_27 + carry_28;
    const double col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + folding24 * 0x1p-384
        + folding23 * -0x1p-352 + folding20 * 0x1p-288 + folding18 * 0x1p-256;
    const double carry_29 = col6 + 0x3p201 - 0x3p201;
    const double left7 = col7 - carry_28 + carry_29;
    const double col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + folding23 * 0x1p-384
        + folding22 * -0x1p-352 + folding19 * 0x1p-288;
    const double carry_30 = col5 + 0x3p179 - 0x3p179;
    const double left6 = col6 - carry_29 + carry_30;
    const double col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + folding22 * 0x1p-384 + folding21 * -0x1p-352
        + folding18 * 0x1p-288;
    const double carry_31 = col4 + 0x3p158 - 0x3p158;
    const double left5 = col5 - carry_30 + carry_31;
    const double col3 = x0_scaled * x3 + x1_scaled * x2 + folding21 * 0x1p-384 + folding20 * -0x1p-352;
    const double carry_32 = col3 + 0x3p137 - 0x3p137;
    const double left4 = col4 - carry_31 + carry_32;
    const double col2 = x0_scaled * x2 + x1 * x1 + folding20 * 0x1p-384 + folding19 * -0x1p-352;
    const double carry_33 = col2 + 0x3p115 - 0x3p115;
    const double left3 = col3 - carry_32 + carry_33;
    const double col1 = x0_scaled * x1 + folding19 * 0x1p-384 + folding18 * -0x1p-352;
    const double carry_34 = col1 + 0x3p94 - 0x3p94;
    const double left2 = col2 - carry_33 + carry_34;
    const double col0 = x0 * x0 + folding18 * 0x1p-384;
    const double carry_35 = col0 + 0x3p73 - 0x3p73;
    const double left0 = col0 - carry_35;
    const double left1 = col1 - carry_34 + carry_35;
    const double carry_36 = left17 + 0x3p435 - 0x3p435;
    const double wrapped0 = left0 + carry_36 * 0x1p-384;
    const double wrapped1 = left1 + carry_36 * -0x1p-352;
    const double wrapped4 = left4 + carry_36 * 0x1p-288;
    const double wrapped6 = left6 + carry_36 * 0x1p-256;
    const double carry_37 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_37;
    const double carry_38 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_39 = left2 + 0x3p115 - 0x3p115;
    const double carry_40 = left3 + 0x3p137 - 0x3p137;
    const double carry_41 = wrapped4 + 0x3p158 - 0x3p158;
    const double carry_42 = left5 + 0x3p179 - 0x3p179;
    const double carry_43 = wrapped6 + 0x3p201 - 0x3p201;
    const double carry_44 = left7 + 0x3p222 - 0x3p222;
    const double carry_45 = left8 + 0x3p243 - 0x3p243;
    const double carry_46 = left9 + 0x3p265 - 0x3p265;
    const double carry_47 = left10 + 0x3p286 - 0x3p286;
    const double carry_48 = left11 + 0x3p307 - 0x3p307;
    const double carry_49 = left12 + 0x3p329 - 0x3p329;
    const double carry_50 = left13 + 0x3p350 - 0x3p350;
    const double carry_51 = left14 + 0x3p371 - 0x3p371;
    const double carry_52 = left15 + 0x3p393 - 0x3p393;
    const double carry_53 = left16 + 0x3p414 - 0x3p414;
    const double sum1 = wrapped1 - carry_38 + carry_37;
    const double sum2 = left2 - carry_39 + carry_38;
    const double sum3 = left3 - carry_40 + carry_39;
    const double sum4 = wrapped4 - carry_41 + carry_40;
    const double sum5 = left5 - carry_42 + carry_41;
    const double sum6 = wrapped6 - carry_43 + carry_42;
    const double sum7 = left7 - carry_44 + carry_43;
    const double sum8 = left8 - carry_45 + carry_44;
    const double sum9 = left9 - carry_46 + carry_45;
    const double sum10 = left10 - carry_47 + carry_46;
    const double sum11 = left11 - carry_48 + carry_47;
    const double sum12 = left12 - carry_49 + carry_48;
    const double sum13 = left13 - carry_50 + carry_49;
    const double sum14 = left14 - carry_51 + carry_50;
    const double sum15 = left15 - carry_52 + carry_51;
    const double sum16 = left16 - carry_53 + carry_52;
    const double sum17 = left17 - carry_36 + carry_53;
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
    r[12] = sum12; /* [-2^277.00, 2^277.00] */
    r[13] = sum13; /* [-2^298.00, 2^298.00] */
    r[14] = sum14; /* [-2^319.00, 2^319.00] */
    r[15] = sum15; /* [-2^341.00, 2^341.00] */
    r[16] = sum16; /* [-2^362.00, 2^362.00] */
    r[17] = sum17; /* [-2^383.00, 2^383.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[18], const double x[18]) {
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
    const double x12 = x[12];
    const double x13 = x[13];
    const double x14 = x[14];
    const double x15 = x[15];
    const double x16 = x[16];
    const double x17 = x[17];
    const double carry = x17 + 0x3p435 - 0x3p435;
    const double wrapped0 = x0 + carry * 0x1p-384;
    const double wrapped1 = x1 + carry * -0x1p-352;
    const double wrapped4 = x4 + carry * 0x1p-288;
    const double wrapped6 = x6 + carry * 0x1p-256;
    const double carry_2 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_2;
    const double carry_3 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_4 = x2 + 0x3p115 - 0x3p115;
    const double carry_5 = x3 + 0x3p137 - 0x3p137;
    const double carry_6 = wrapped4 + 0x3p158 - 0x3p158;
    const double carry_7 = x5 + 0x3p179 - 0x3p179;
    const double carry_8 = wrapped6 + 0x3p201 - 0x3p201;
    const double carry_9 = x7 + 0x3p222 - 0x3p222;
    const double carry_10 = x8 + 0x3p243 - 0x3p243;
    const double carry_11 = x9 + 0x3p265 - 0x3p265;
    const double carry_12 = x10 + 0x3p286 - 0x3p286;
    const double carry_13 = x11 + 0x3p307 - 0x3p307;
    const double carry_14 = x12 + 0x3p329 - 0x3p329;
    const double carry_15 = x13 + 0x3p350 - 0x3p350;
    const double carry_16 = x14 + 0x3p371 - 0x3p371;
    const double carry_17 = x15 + 0x3p393 - 0x3p393;
    const double carry_18 = x16 + 0x3p414 - 0x3p414;
    const double sum1 = wrapped1 - carry_3 + carry_2;
    const double sum2 = x2 - carry_4 + carry_3;
    const double sum3 = x3 - carry_5 + carry_4;
    const double sum4 = wrapped4 - carry_6 + carry_5;
    const double sum5 = x5 - carry_7 + carry_6;
    const double sum6 = wrapped6 - carry_8 + carry_7;
    const double sum7 = x7 - carry_9 + carry_8;
    const double sum8 = x8 - carry_10 + carry_9;
    const double sum9 = x9 - carry_11 + carry_10;
    const double sum10 = x10 - carry_12 + carry_11;
    const double sum11 = x11 - carry_13 + carry_12;
    const double sum12 = x12 - carry_14 + carry_13;
    const double sum13 = x13 - carry_15 + carry_14;
    const double sum14 = x14 - carry_16 + carry_15;
    const double sum15 = x15 - carry_17 + carry_16;
    const double sum16 = x16 - carry_18 + carry_17;
    const double sum17 = x17 - carry + carry_18;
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
    r[12] = sum12; /* [-2^277.00, 2^277.00] */
    r[13] = sum13; /* [-2^298.00, 2^298.00] */
    r[14] = sum14; /* [-2^319.00, 2^319.00] */
    r[15] = sum15; /* [-2^341.00, 2^341.00] */
    r[16] = sum16; /* [-2^362.00, 2^362.00] */
    r[17] = sum17; /* [-2^383.00, 2^383.00] */
}

/* r = the number below 2^384 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[18], const uint32_t w[12]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t w8 = w[8];
    const uint64_t w9 = w[9];
    const uint64_t w10 = w[10];
    const uint64_t w11 = w[11];
    const uint64_t digit0 = w0 & LOW_BITS(22);
    const uint64_t digit2 = sar64(w1, 11);
    const uint64_t digit3 = w2 & LOW_BITS(22);
    const uint64_t digit5 = sar64(w3, 11);
    const uint64_t digit6 = w4 & LOW_BITS(22);
    const uint64_t digit8 = sar64(w5, 11);
    const uint64_t digit9 = w6 & LOW_BITS(22);
    const uint64_t digit11 = sar64(w7, 11);
    const uint64_t digit12 = w8 & LOW_BITS(22);
    const uint64_t digit14 = sar64(w9, 11);
    const uint64_t digit15 = w10 & LOW_BITS(22);
    const uint64_t digit17 = sar64(w11, 11);
    const uint64_t digit1 = sar64(w0, 22) + (w1 & LOW_BITS(11)) * 1024;
    const uint64_t digit4 = sar64(w2, 22) + (w3 & LOW_BITS(11)) * 1024;
    const uint64_t digit7 = sar64(w4, 22) + (w5 & LOW_BITS(11)) * 1024;
    const uint64_t digit10 = sar64(w6, 22) + (w7 & LOW_BITS(11)) * 1024;
    const uint64_t digit13 = sar64(w8, 22) + (w9 & LOW_BITS(11)) * 1024;
    const uint64_t digit16 = sar64(w10, 22) + (w11 & LOW_BITS(11)) * 1024;
    const double tmp = double_from_bits(digit2 + UINT64_C(0x45e8000000000000)) - 0x3p94;
    const double tmp_2 = double_from_bits(digit3 + UINT64_C(0x4738000000000000)) - 0x3p115;
    const double tmp_3 = double_from_bits(digit5 + UINT64_C(0x49e8000000000000)) - 0x3p158;
    const double tmp_4 = double_from_bits(digit7 + UINT64_C(0x4c98000000000000)) - 0x3p201;
    const double tmp_5 = double_from_bits(digit8 + UINT64_C(0x4de8000000000000)) - 0x3p222;
    const double tmp_6 = double_from_bits(digit9 + UINT64_C(0x4f38000000000000)) - 0x3p243;
    const double tmp_7 = double_from_bits(digit10 + UINT64_C(0x5098000000000000)) - 0x3p265;
    const double tmp_8 = double_from_bits(digit11 + UINT64_C(0x51e8000000000000)) - 0x3p286;
    const double tmp_9 = double_from_bits(digit12 + UINT64_C(0x5338000000000000)) - 0x3p307;
    const double tmp_10 = double_from_bits(digit13 + UINT64_C(0x5498000000000000)) - 0x3p329;
    const double tmp_11 = double_from_bits(digit14 + UINT64_C(0x55e8000000000000)) - 0x3p350;
    const double tmp_12 = double_from_bits(digit15 + UINT64_C(0x5738000000000000)) - 0x3p371;
    const double tmp_13 = double_from_bits(digit16 + UINT64_C(0x5898000000000000)) - 0x3p393;
    const double tmp_14 = double_from_bits(digit17 + UINT64_C(0x59e8000000000000)) - 0x3p414;
    const double carry = tmp_14 + 0x3p435 - 0x3p435;
    const double wrapped0 = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51 + carry * 0x1p-384;
    const double wrapped1 = double_from_bits(digit1 + UINT64_C(0x4498000000000000)) - 0x3p73 + carry * -0x1p-352;
    const double wrapped4 = double_from_bits(digit4 + UINT64_C(0x4898000000000000)) - 0x3p137 + carry * 0x1p-288;
    const double wrapped6 = double_from_bits(digit6 + UINT64_C(0x4b38000000000000)) - 0x3p179 + carry * 0x1p-256;
    const double carry_2 = wrapped0 + 0x3p73 - 0x3p73;
    const double sum0 = wrapped0 - carry_2;
    const double carry_3 = wrapped1 + 0x3p94 - 0x3p94;
    const double carry_4 = tmp + 0x3p115 - 0x3p115;
    const double carry_5 = tmp_2 + 0x3p137 - 0x3p137;
    const double carry_6 = wrapped4 + 0x3p158 - 0x3p158;
    const double carry_7 = tmp_3 + 0x3p179 - 0x3p179;
    const double carry_8 = wrapped6 + 0x3p201 - 0x3p201;
    const double carry_9 = tmp_4 + 0x3p222 - 0x3p222;
    const double carry_10 = tmp_5 + 0x3p243 - 0x3p243;
    const double carry_11 = tmp_6 + 0x3p265 - 0x3p265;
    const double carry_12 = tmp_7 + 0x3p286 - 0x3p286;
    const double carry_13 = tmp_8 + 0x3p307 - 0x3p307;
    const double carry_14 = tmp_9 + 0x3p329 - 0x3p329;
    const double carry_15 = tmp_10 + 0x3p350 - 0x3p350;
    const double carry_16 = tmp_11 + 0x3p371 - 0x3p371;
    const double carry_17 = tmp_12 + 0x3p393 - 0x3p393;
    const double carry_18 = tmp_13 + 0x3p414 - 0x3p414;
    const double sum1 = wrapped1 - carry_3 + carry_2;
    const double sum2 = tmp - carry_4 + carry_3;
    const double sum3 = tmp_2 - carry_5 + carry_4;
    const double sum4 = wrapped4 - carry_6 + carry_5;
    const double sum5 = tmp_3 - carry_7 + carry_6;
    const double sum6 = wrapped6 - carry_8 + carry_7;
    const double sum7 = tmp_4 - carry_9 + carry_8;
    const double sum8 = tmp_5 - carry_10 + carry_9;
    const double sum9 = tmp_6 - carry_11 + carry_10;
    const double sum10 = tmp_7 - carry_12 + carry_11;
    const double sum11 = tmp_8 - carry_13 + carry_12;
    const double sum12 = tmp_9 - carry_14 + carry_13;
    const double sum13 = tmp_10 - carry_15 + carry_14;
    const double sum14 = tmp_11 - carry_16 + carry_15;
    const double sum15 = tmp_12 - carry_17 + carry_16;
    const double sum16 = tmp_13 - carry_18 + carry_17;
    const double sum17 = tmp_14 - carry + carry_18;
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
    r[12] = sum12; /* [-2^277.00, 2^277.00] */
    r[13] = sum13; /* [-2^298.00, 2^298.00] */
    r[14] = sum14; /* [-2^319.00, 2^319.00] */
    r[15] = sum15; /* [-2^341.00, 2^341.00] */
    r[16] = sum16; /* [-2^362.00, 2^362.00] */
    r[17] = sum17; /* [-2^383.00, 2^383.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[13], const double x[18]) {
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
    const double x12 = x[12];
    const double x13 = x[13];
    const double x14 = x[14];
    const double x15 = x[15];
    const double x16 = x[16];
    const double x17 = x[17];
    const uint64_t lowered = double_bits(x17 + 0x3p414) - UINT64_C(0x59e8000000000000) - UINT64_C(0x100000);
    const uint64_t tmp = sar64(lowered, 21);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + tmp;
    const uint64_t sum1 = double_bits(x1 + 0x3p73) - UINT64_C(0x4498000000000000) - tmp * 1024;
    const uint64_t sum4 = double_bits(x4 + 0x3p137) - UINT64_C(0x4898000000000000) + tmp * 1024;
    const uint64_t sum6 = double_bits(x6 + 0x3p179) - UINT64_C(0x4b38000000000000) + tmp;
    const uint64_t sum1_2 = sum1 + sar64(sum0, 22);
    const uint64_t digit0 = sum0 & LOW_BITS(22);
    const uint64_t sum2 = double_bits(x2 + 0x3p94) - UINT64_C(0x45e8000000000000) + sar64(sum1_2, 21);
    const uint64_t digit1 = sum1_2 & LOW_BITS(21);
    const uint64_t sum3 = double_bits(x3 + 0x3p115) - UINT64_C(0x4738000000000000) + sar64(sum2, 21);
    const uint64_t digit2 = sum2 & LOW_BITS(21);
    const uint64_t sum4_2 = sum4 + sar64(sum3, 22);
    const uint64_t digit3 = sum3 & LOW_BITS(22);
    const uint64_t sum5 = double_bits(x5 + 0x3p158) - UINT64_C(0x49e8000000000000) + sar64(sum4_2, 21);
    const uint64_t digit4 = sum4_2 & LOW_BITS(21);
    const uint64_t sum6_2 = sum6 + sar64(sum5, 21);
    const uint64_t digit5 = sum5 & LOW_BITS(21);
    const uint64_t sum7 = double_bits(x7 + 0x3p201) - UINT64_C(0x4c98000000000000) + sar64(sum6_2, 22);
    const uint64_t digit6 = sum6_2 & LOW_BITS(22);
    const uint64_t sum8 = double_bits(x8 + 0x3p222) - UINT64_C(0x4de8000000000000) + sar64(sum7, 21);
    const uint64_t digit7 = sum7 & LOW_BITS(21);
    const uint64_t sum9 = double_bits(x9 + 0x3p243) - UINT64_C(0x4f38000000000000) + sar64(sum8, 21);
    const uint64_t digit8 = sum8 & LOW_BITS(21);
    const uint64_t sum10 = double_bits(x10 + 0x3p265) - UINT64_C(0x5098000000000000) + sar64(sum9, 22);
    const uint64_t digit9 = sum9 & LOW_BITS(22);
    const uint64_t sum11 = double_bits(x11 + 0x3p286) - UINT64_C(0x51e8000000000000) + sar64(sum10, 21);
    const uint64_t digit10 = sum10 & LOW_BITS(21);
    const uint64_t sum12 = double_bits(x12 + 0x3p307) - UINT64_C(0x5338000000000000) + sar64(sum11, 21);
    const uint64_t digit11 = sum11 & LOW_BITS(21);
    const uint64_t sum13 = double_bits(x13 + 0x3p329) - UINT64_C(0x5498000000000000) + sar64(sum12, 22);
    const uint64_t digit12 = sum12 & LOW_BITS(22);
    const uint64_t sum14 = double_bits(x14 + 0x3p350) - UINT64_C(0x55e8000000000000) + sar64(sum13, 21);
    const uint64_t digit13 = sum13 & LOW_BITS(21);
    const uint64_t sum15 = double_bits(x15 + 0x3p371) - UINT64_C(0x5738000000000000) + sar64(sum14, 21);
    const uint64_t digit14 = sum14 & LOW_BITS(21);
    const uint64_t sum16 = double_bits(x16 + 0x3p393) - UINT64_C(0x5898000000000000) + sar64(sum15, 22);
    const uint64_t digit15 = sum15 & LOW_BITS(22);
    const uint64_t sum17 = (lowered & LOW_BITS(21)) + UINT64_C(0x100000) + sar64(sum16, 21);
    const uint64_t digit16 = sum16 & LOW_BITS(21);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 10) + digit2 * 2048); /* [0, 2^32.00] */
    r[2] = (uint32_t)(digit3 + (digit4 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit4, 10) + digit5 * 2048); /* [0, 2^32.00] */
    r[4] = (uint32_t)(digit6 + (digit7 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit7, 10) + digit8 * 2048); /* [0, 2^32.00] */
    r[6] = (uint32_t)(digit9 + (digit10 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit10, 10) + digit11 * 2048); /* [0, 2^32.00] */
    r[8] = (uint32_t)(digit12 + (digit13 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit13, 10) + digit14 * 2048); /* [0, 2^32.00] */
    r[10] = (uint32_t)(digit15 + (digit16 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(sar64(digit16, 10) + (sum17 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[12] = (uint32_t)sar64(sum17, 21); /* [0, 2^0.00] */
}
