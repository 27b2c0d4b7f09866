/* 2^521 - 1 in 22 doubles, with every product exact.
 * Generated from native/gen/fields/javascript.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 521
#define FE_PRIME_WORDS { \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
    0x000001ff, \
}
#define FE_PRIME_FINGERPRINT 819262
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 22
#define FE_PRODUCT_LIMIT 4
#define FE_FACTOR_LIMIT 4
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 4) (2, 2) (4, 1). */
static ALWAYS_INLINE void limbs_mul(double r[22], const double x[22], const double y[22]) {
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
    const double x18 = x[18];
    const double x19 = x[19];
    const double x20 = x[20];
    const double x21 = x[21];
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
    const double y18 = y[18];
    const double y19 = y[19];
    const double y20 = y[20];
    const double y21 = y[21];
    const double y21_scaled = y21 * 0x1p-521;
    const double y20_scaled = y20 * 0x1p-521;
    const double y19_scaled = y19 * 0x1p-521;
    const double y18_scaled = y18 * 0x1p-521;
    const double y17_scaled = y17 * 0x1p-521;
    const double y16_scaled = y16 * 0x1p-521;
    const double y15_scaled = y15 * 0x1p-521;
    const double y14_scaled = y14 * 0x1p-521;
    const double y13_scaled = y13 * 0x1p-521;
    const double y12_scaled = y12 * 0x1p-521;
    const double y11_scaled = y11 * 0x1p-521;
    const double y10_scaled = y10 * 0x1p-521;
    const double y9_scaled = y9 * 0x1p-521;
    const double y8_scaled = y8 * 0x1p-521;
    const double y7_scaled = y7 * 0x1p-521;
    const double y6_scaled = y6 * 0x1p-521;
    const double y5_scaled = y5 * 0x1p-521;
    const double y4_scaled = y4 * 0x1p-521;
    const double y3_scaled = y3 * 0x1p-521;
    const double y2_scaled = y2 * 0x1p-521;
    const double y1_scaled = y1 * 0x1p-521;
    const double col0 = x0 * y0 + x1 * y21_scaled + x2 * y20_scaled + x3 * y19_scaled + x4 * y18_scaled
        + x5 * y17_scaled + x6 * y16_scaled + x7 * y15_scaled + x8 * y14_scaled + x9 * y13_scaled + x10 * y12_scaled
        + x11 * y11_scaled + x12 * y10_scaled + x13 * y9_scaled + x14 * y8_scaled + x15 * y7_scaled
        + x16 * y6_scaled + x17 * y5_scaled + x18 * y4_scaled + x19 * y3_scaled + x20 * y2_scaled + x21 * y1_scaled;
    const double col1 = x0 * y1 + x1 * y0 + x2 * y21_scaled + x3 * y20_scaled + x4 * y19_scaled + x5 * y18_scaled
        + x6 * y17_scaled + x7 * y16_scaled + x8 * y15_scaled + x9 * y14_scaled + x10 * y13_scaled
        + x11 * y12_scaled + x12 * y11_scaled + x13 * y10_scaled + x14 * y9_scaled + x15 * y8_scaled
        + x16 * y7_scaled + x17 * y6_scaled + x18 * y5_scaled + x19 * y4_scaled + x20 * y3_scaled + x21 * y2_scaled;
    const double col2 = x0 * y2 + x1 * y1 + x2 * y0 + x3 * y21_scaled + x4 * y20_scaled + x5 * y19_scaled
        + x6 * y18_scaled + x7 * y17_scaled + x8 * y16_scaled + x9 * y15_scaled + x10 * y14_scaled
        + x11 * y13_scaled + x12 * y12_scaled + x13 * y11_scaled + x14 * y10_scaled + x15 * y9_scaled
        + x16 * y8_scaled + x17 * y7_scaled + x18 * y6_scaled + x19 * y5_scaled + x20 * y4_scaled + x21 * y3_scaled;
    const double col3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + x4 * y21_scaled + x5 * y20_scaled + x6 * y19_scaled
        + x7 * y18_scaled + x8 * y17_scaled + x9 * y16_scaled + x10 * y15_scaled + x11 * y14_scaled
        + x12 * y13_scaled + x13 * y12_scaled + x14 * y11_scaled + x15 * y10_scaled + x16 * y9_scaled
        + x17 * y8_scaled + x18 * y7_scaled + x19 * y6_scaled + x20 * y5_scaled + x21 * y4_scaled;
    const double col4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + x5 * y21_scaled + x6 * y20_scaled
        + x7 * y19_scaled + x8 * y18_scaled + x9 * y17_scaled + x10 * y16_scaled + x11 * y15_scaled
        + x12 * y14_scaled + x13 * y13_scaled + x14 * y12_scaled + x15 * y11_scaled + x16 * y10_scaled
        + x17 * y9_scaled + x18 * y8_scaled + x19 * y7_scaled + x20 * y6_scaled + x21 * y5_scaled;
    const double col5 = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + x6 * y21_scaled
        + x7 * y20_scaled + x8 * y19_scaled + x9 * y18_scaled + x10 * y17_scaled + x11 * y16_scaled
        + x12 * y15_scaled + x13 * y14_scaled + x14 * y13_scaled + x15 * y12_scaled + x16 * y11_scaled
        + x17 * y10_scaled + x18 * y9_scaled + x19 * y8_scaled + x20 * y7_scaled + x21 * y6_scaled;
    const double col6 = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0 + x7 * y21_scaled
        + x8 * y20_scaled + x9 * y19_scaled + x10 * y18_scaled + x11 * y17_scaled + x12 * y16_scaled
        + x13 * y15_scaled + x14 * y14_scaled + x15 * y13_scaled + x16 * y12_scaled + x17 * y11_scaled
        + x18 * y10_scaled + x19 * y9_scaled + x20 * y8_scaled + x21 * y7_scaled;
    const double col7 = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0
        + x8 * y21_scaled + x9 * y20_scaled + x10 * y19_scaled + x11 * y18_scaled + x12 * y17_scaled
        + x13 * y16_scaled + x14 * y15_scaled + x15 * y14_scaled + x16 * y13_scaled + x17 * y12_scaled
        + x18 * y11_scaled + x19 * y10_scaled + x20 * y9_scaled + x21 * y8_scaled;
    const double col8 = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1 + x8 * y0
        + x9 * y21_scaled + x10 * y20_scaled + x11 * y19_scaled + x12 * y18_scaled + x13 * y17_scaled
        + x14 * y16_scaled + x15 * y15_scaled + x16 * y14_scaled + x17 * y13_scaled + x18 * y12_scaled
        + x19 * y11_scaled + x20 * y10_scaled + x21 * y9_scaled;
    const double col9 = x0 * y9 + x1 * y8 + x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2 + x8 * y1
        + x9 * y0 + x10 * y21_scaled + x11 * y20_scaled + x12 * y19_scaled + x13 * y18_scaled + x14 * y17_scaled
        + x15 * y16_scaled + x16 * y15_scaled + x17 * y14_scaled + x18 * y13_scaled + x19 * y12_scaled
        + x20 * y11_scaled + x21 * y10_scaled;
    const double col10 = x0 * y10 + x1 * y9 + x2 * y8 + x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4 + x7 * y3 + x8 * y2
        + x9 * y1 + x10 * y0 + x11 * y21_scaled + x12 * y20_scaled + x13 * y19_scaled + x14 * y18_scaled
        + x15 * y17_scaled + x16 * y16_scaled + x17 * y15_scaled + x18 * y14_scaled + x19 * y13_scaled
        + x20 * y12_scaled + x21 * y11_scaled;
    const double col11 = x0 * y11 + x1 * y10 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3
        + x9 * y2 + x10 * y1 + x11 * y0 + x12 * y21_scaled + x13 * y20_scaled + x14 * y19_scaled + x15 * y18_scaled
        + x16 * y17_scaled + x17 * y16_scaled + x18 * y15_scaled + x19 * y14_scaled + x20 * y13_scaled
        + x21 * y12_scaled;
    const double col12 = x0 * y12 + x1 * y11 + x2 * y10 + x3 * y9 + x4 * y8 + x5 * y7 + x6 * y6 + x7 * y5 + x8 * y4
        + x9 * y3 + x10 * y2 + x11 * y1 + x12 * y0 + x13 * y21_scaled + x14 * y20_scaled + x15 * y19_scaled
        + x16 * y18_scaled + x17 * y17_scaled + x18 * y16_scaled + x19 * y15_scaled + x20 * y14_scaled
        + x21 * y13_scaled;
    const double col13 = x0 * y13 + x1 * y12 + x2 * y11 + x3 * y10 + x4 * y9 + x5 * y8 + x6 * y7 + x7 * y6 + x8 * y5
        + x9 * y4 + x10 * y3 + x11 * y2 + x12 * y1 + x13 * y0 + x14 * y21_scaled + x15 * y20_scaled
        + x16 * y19_scaled + x17 * y18_scaled + x18 * y17_scaled + x19 * y16_scaled + x20 * y15_scaled
        + x21 * y14_scaled;
    const double col14 = x0 * y14 + x1 * y13 + x2 * y12 + x3 * y11 + x4 * y10 + x5 * y9 + x6 * y8 + x7 * y7
        + x8 * y6 + x9 * y5 + x10 * y4 + x11 * y3 + x12 * y2 + x13 * y1 + x14 * y0 + x15 * y21_scaled
        + x16 * y20_scaled + x17 * y19_scaled + x18 * y18_scaled + x19 * y17_scaled + x20 * y16_scaled
        + x21 * y15_scaled;
    const double col15 = x0 * y15 + x1 * y14 + x2 * y13 + x3 * y12 + x4 * y11 + x5 * y10 + x6 * y9 + x7 * y8
        + x8 * y7 + x9 * y6 + x10 * y5 + x11 * y4 + x12 * y3 + x13 * y2 + x14 * y1 + x15 * y0 + x16 * y21_scaled
        + x17 * y20_scaled + x18 * y19_scaled + x19 * y18_scaled + x20 * y17_scaled + x21 * y16_scaled;
    const double col16 = x0 * y16 + x1 * y15 + x2 * y14 + x3 * y13 + x4 * y12 + x5 * y11 + x6 * y10 + x7 * y9
        + x8 * y8 + x9 * y7 + x10 * y6 + x11 * y5 + x12 * y4 + x13 * y3 + x14 * y2 + x15 * y1 + x16 * y0
        + x17 * y21_scaled + x18 * y20_scaled + x19 * y19_scaled + x20 * y18_scaled + x21 * y17_scaled;
    const double col17 = x0 * y17 + x1 * y16 + x2 * y15 + x3 * y14 + x4 * y13 + x5 * y12 + x6 * y11 + x7 * y10
        + x8 * y9 + x9 * y8 + x10 * y7 + x11 * y6 + x12 * y5 + x13 * y4 + x14 * y3 + x15 * y2 + x16 * y1 + x17 * y0
        + x18 * y21_scaled + x19 * y20_scaled + x20 * y19_scaled + x21 * y18_scaled;
    const double col18 = x0 * y18 + x1 * y17 + x2 * y16 + x3 * y15 + x4 * y14 + x5 * y13 + x6 * y12 + x7 * y11
        + x8 * y10 + x9 * y9 + x10 * y8 + x11 * y7 + x12 * y6 + x13 * y5 + x14 * y4 + x15 * y3 + x16 * y2 + x17 * y1
        + x18 * y0 + x19 * y21_scaled + x20 * y20_scaled + x21 * y19_scaled;
    const double col19 = x0 * y19 + x1 * y18 + x2 * y17 + x3 * y16 + x4 * y15 + x5 * y14 + x6 * y13 + x7 * y12
        + x8 * y11 + x9 * y10 + x10 * y9 + x11 * y8 + x12 * y7 + x13 * y6 + x14 * y5 + x15 * y4 + x16 * y3
        + x17 * y2 + x18 * y1 + x19 * y0 + x20 * y21_scaled + x21 * y20_scaled;
    const double col20 = x0 * y20 + x1 * y19 + x2 * y18 + x3 * y17 + x4 * y16 + x5 * y15 + x6 * y14 + x7 * y13
        + x8 * y12 + x9 * y11 + x10 * y10 + x11 * y9 + x12 * y8 + x13 * y7 + x14 * y6 + x15 * y5 + x16 * y4
        + x17 * y3 + x18 * y2 + x19 * y1 + x20 * y0 + x21 * y21_scaled;
    const double col21 = x0 * y21 + x1 * y20 + x2 * y19 + x3 * y18 + x4 * y17 + x5 * y16 + x6 * y15 + x7 * y14
        + x8 * y13 + x9 * y12 + x10 * y11 + x11 * y10 + x12 * y9 + x13 * y8 + x14 * y7 + x15 * y6 + x16 * y5
        + x17 * y4 + x18 * y3 + x19 * y2 + x20 * y1 + x21 * y0;
    const double carry = col0 + 0x3p75 - 0x3p75;
    const double limb0 = col0 - carry;
    const double sum1 = col1 + carry;
    const double carry_2 = col11 + 0x3p336 - 0x3p336;
    const double limb11 = col11 - carry_2;
    const double sum12 = col12 + carry_2;
    const double carry_3 = sum1 + 0x3p99 - 0x3p99;
    const double limb1 = sum1 - carry_3;
    const double sum2 = col2 + carry_3;
    const double carry_4 = sum12 + 0x3p359 - 0x3p359;
    const double limb12 = sum12 - carry_4;
    const double sum13 = col13 + carry_4;
    const double carry_5 = sum2 + 0x3p123 - 0x3p123;
    const double limb2 = sum2 - carry_5;
    const double sum3 = col3 + carry_5;
    const double carry_6 = sum13 + 0x3p383 - 0x3p383;
    const double limb13 = sum13 - carry_6;
    const double sum14 = col14 + carry_6;
    const double carry_7 = sum3 + 0x3p146 - 0x3p146;
    const double limb3 = sum3 - carry_7;
    const double sum4 = col4 + carry_7;
    const double carry_8 = sum14 + 0x3p407 - 0x3p407;
    const double limb14 = sum14 - carry_8;
    const double sum15 = col15 + carry_8;
    const double carry_9 = sum4 + 0x3p170 - 0x3p170;
    const double limb4 = sum4 - carry_9;
    const double sum5 = col5 + carry_9;
    const double carry_10 = sum15 + 0x3p430 - 0x3p430;
    const double limb15 = sum15 - carry_10;
    const double sum16 = col16 + carry_10;
    const double carry_11 = sum5 + 0x3p194 - 0x3p194;
    const double limb5 = sum5 - carry_11;
    const double sum6 = col6 + carry_11;
    const double carry_12 = sum16 + 0x3p454 - 0x3p454;
    const double limb16 = sum16 - carry_12;
    const double sum17 = col17 + carry_12;
    const double carry_13 = sum6 + 0x3p217 - 0x3p217;
    const double limb6 = sum6 - carry_13;
    const double sum7 = col7 + carry_13;
    const double carry_14 = sum17 + 0x3p478 - 0x3p478;
    const double limb17 = sum17 - carry_14;
    const double sum18 = col18 + carry_14;
    const double carry_15 = sum7 + 0x3p241 - 0x3p241;
    const double limb7 = sum7 - carry_15;
    const double sum8 = col8 + carry_15;
    const double carry_16 = sum18 + 0x3p501 - 0x3p501;
    const double limb18 = sum18 - carry_16;
    const double sum19 = col19 + carry_16;
    const double carry_17 = sum8 + 0x3p265 - 0x3p265;
    const double limb8 = sum8 - carry_17;
    const double sum9 = col9 + carry_17;
    const double carry_18 = sum19 + 0x3p525 - 0x3p525;
    const double limb19 = sum19 - carry_18;
    const double sum20 = col20 + carry_18;
    const double carry_19 = sum9 + 0x3p288 - 0x3p288;
    const double limb9 = sum9 - carry_19;
    const double sum10 = col10 + carry_19;
    const double carry_20 = sum20 + 0x3p549 - 0x3p549;
    const double limb20 = sum20 - carry_20;
    const double sum21 = col21 + carry_20;
    const double carry_21 = sum10 + 0x3p312 - 0x3p312;
    const double limb10 = sum10 - carry_21;
    const double sum11 = limb11 + carry_21;
    const double carry_22 = sum21 + 0x3p572 - 0x3p572;
    const double limb21 = sum21 - carry_22;
    const double sum0 = limb0 + carry_22 * 0x1p-521;
    const double carry_23 = sum11 + 0x3p336 - 0x3p336;
    const double limb11_2 = sum11 - carry_23;
    const double sum12_2 = limb12 + carry_23;
    const double carry_24 = sum0 + 0x3p75 - 0x3p75;
    const double limb0_2 = sum0 - carry_24;
    const double sum1_2 = limb1 + carry_24;
    r[0] = limb0_2; /* [-2^23.00, 2^23.00] */
    r[1] = sum1_2; /* [-2^47.00, 2^47.00] */
    r[2] = limb2; /* [-2^71.00, 2^71.00] */
    r[3] = limb3; /* [-2^94.00, 2^94.00] */
    r[4] = limb4; /* [-2^118.00, 2^118.00] */
    r[5] = limb5; /* [-2^142.00, 2^142.00] */
    r[6] = limb6; /* [-2^165.00, 2^165.00] */
    r[7] = limb7; /* [-2^189.00, 2^189.00] */
    r[8] = limb8; /* [-2^213.00, 2^213.00] */
    r[9] = limb9; /* [-2^236.00, 2^236.00] */
    r[10] = limb10; /* [-2^260.00, 2^260.00] */
    r[11] = limb11_2; /* [-2^284.00, 2^284.00] */
    r[12] = sum12_2; /* [-2^307.00, 2^307.00] */
    r[13] = limb13; /* [-2^331.00, 2^331.00] */
    r[14] = limb14; /* [-2^355.00, 2^355.00] */
    r[15] = limb15; /* [-2^378.00, 2^378.00] */
    r[16] = limb16; /* [-2^402.00, 2^402.00] */
    r[17] = limb17; /* [-2^426.00, 2^426.00] */
    r[18] = limb18; /* [-2^449.00, 2^449.00] */
    r[19] = limb19; /* [-2^473.00, 2^473.00] */
    r[20] = limb20; /* [-2^497.00, 2^497.00] */
    r[21] = limb21; /* [-2^520.00, 2^520.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_sqr(double r[22], const double x[22]) {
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
    const double x18 = x[18];
    const double x19 = x[19];
    const double x20 = x[20];
    const double x21 = x[21];
    const double x1_scaled = x1 * 0x1p1;
    const double x21_scaled = x21 * 0x1p-521;
    const double x2_scaled = x2 * 0x1p1;
    const double x20_scaled = x20 * 0x1p-521;
    const double x3_scaled = x3 * 0x1p1;
    const double x19_scaled = x19 * 0x1p-521;
    const double x4_scaled = x4 * 0x1p1;
    const double x18_scaled = x18 * 0x1p-521;
    const double x5_scaled = x5 * 0x1p1;
    const double x17_scaled = x17 * 0x1p-521;
    const double x6_scaled = x6 * 0x1p1;
    const double x16_scaled = x16 * 0x1p-521;
    const double x7_scaled = x7 * 0x1p1;
    const double x15_scaled = x15 * 0x1p-521;
    const double x8_scaled = x8 * 0x1p1;
    const double x14_scaled = x14 * 0x1p-521;
    const double x9_scaled = x9 * 0x1p1;
    const double x13_scaled = x13 * 0x1p-521;
    const double x10_scaled = x10 * 0x1p1;
    const double x12_scaled = x12 * 0x1p-521;
    const double x11_scaled = x11 * 0x1p-521;
    const double x0_scaled = x0 * 0x1p1;
    const double x11_scaled_2 = x11 * 0x1p1;
    const double x12_scaled_2 = x12 * 0x1p1;
    const double x13_scaled_2 = x13 * 0x1p1;
    const double x14_scaled_2 = x14 * 0x1p1;
    const double x15_scaled_2 = x15 * 0x1p1;
    const double x16_scaled_2 = x16 * 0x1p1;
    const double x17_scaled_2 = x17 * 0x1p1;
    const double x18_scaled_2 = x18 * 0x1p1;
    const double x19_scaled_2 = x19 * 0x1p1;
    const double x20_scaled_2 = x20 * 0x1p1;
    const double col0 = x0 * x0 + x1_scaled * x21_scaled + x2_scaled * x20_scaled + x3_scaled * x19_scaled
        + x4_scaled * x18_scaled + x5_scaled * x17_scaled + x6_scaled * x16_scaled + x7_scaled * x15_scaled
        + x8_scaled * x14_scaled + x9_scaled * x13_scaled + x10_scaled * x12_scaled + x11 * x11_scaled;
    const double col1 = x0_scaled * x1 + x2_scaled * x21_scaled + x3_scaled * x20_scaled + x4_scaled * x19_scaled
        + x5_scaled * x18_scaled + x6_scaled * x17_scaled + x7_scaled * x16_scaled + x8_scaled * x15_scaled
        + x9_scaled * x14_scaled + x10_scaled * x13_scaled + x11_scaled_2 * x12_scaled;
    const double col2 = x0_scaled * x2 + x1 * x1 + x3_scaled * x21_scaled + x4_scaled * x20_scaled
        + x5_scaled * x19_scaled + x6_scaled * x18_scaled + x7_scaled * x17_scaled + x8_scaled * x16_scaled
        + x9_scaled * x15_scaled + x10_scaled * x14_scaled + x11_scaled_2 * x13_scaled + x12 * x12_scaled;
    const double col3 = x0_scaled * x3 + x1_scaled * x2 + x4_scaled * x21_scaled + x5_scaled * x20_scaled
        + x6_scaled * x19_scaled + x7_scaled * x18_scaled + x8_scaled * x17_scaled + x9_scaled * x16_scaled
        + x10_scaled * x15_scaled + x11_scaled_2 * x14_scaled + x12_scaled_2 * x13_scaled;
    const double col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + x5_scaled * x21_scaled + x6_scaled * x20_scaled
        + x7_scaled * x19_scaled + x8_scaled * x18_scaled + x9_scaled * x17_scaled + x10_scaled * x16_scaled
        + x11_scaled_2 * x15_scaled + x12_scaled_2 * x14_scaled + x13 * x13_scaled;
    const double col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6_scaled * x21_scaled
        + x7_scaled * x20_scaled + x8_scaled * x19_scaled + x9_scaled * x18_scaled + x10_scaled * x17_scaled
        + x11_scaled_2 * x16_scaled + x12_scaled_2 * x15_scaled + x13_scaled_2 * x14_scaled;
    const double col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + x7_scaled * x21_scaled
        + x8_scaled * x20_scaled + x9_scaled * x19_scaled + x10_scaled * x18_scaled + x11_scaled_2 * x17_scaled
        + x12_scaled_2 * x16_scaled + x13_scaled_2 * x15_scaled + x14 * x14_scaled;
    const double col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + x8_scaled * x21_scaled
        + x9_scaled * x20_scaled + x10_scaled * x19_scaled + x11_scaled_2 * x18_scaled + x12_scaled_2 * x17_scaled
        + x13_scaled_2 * x16_scaled + x14_scaled_2 * x15_scaled;
    const double col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + x9_scaled * x21_scaled + x10_scaled * x20_scaled + x11_scaled_2 * x19_scaled + x12_scaled_2 * x18_scaled
        + x13_scaled_2 * x17_scaled + x14_scaled_2 * x16_scaled + x15 * x15_scaled;
    const double col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5
        + x10_scaled * x21_scaled + x11_scaled_2 * x20_scaled + x12_scaled_2 * x19_scaled
        + x13_scaled_2 * x18_scaled + x14_scaled_2 * x17_scaled + x15_scaled_2 * x16_scaled;
    const double col10 = x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5 * x5 + x11_scaled_2 * x21_scaled + x12_scaled_2 * x20_scaled + x13_scaled_2 * x19_scaled
        + x14_scaled_2 * x18_scaled + x15_scaled_2 * x17_scaled + x16 * x16_scaled;
    const double col11 = x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8 + x4_scaled * x7
        + x5_scaled * x6 + x12_scaled_2 * x21_scaled + x13_scaled_2 * x20_scaled + x14_scaled_2 * x19_scaled
        + x15_scaled_2 * x18_scaled + x16_scaled_2 * x17_scaled;
    const double col12 = x0_scaled * x12 + x1_scaled * x11 + x2_scaled * x10 + x3_scaled * x9 + x4_scaled * x8
        + x5_scaled * x7 + x6 * x6 + x13_scaled_2 * x21_scaled + x14_scaled_2 * x20_scaled
        + x15_scaled_2 * x19_scaled + x16_scaled_2 * x18_scaled + x17 * x17_scaled;
    const double col13 = x0_scaled * x13 + x1_scaled * x12 + x2_scaled * x11 + x3_scaled * x10 + x4_scaled * x9
        + x5_scaled * x8 + x6_scaled * x7 + x14_scaled_2 * x21_scaled + x15_scaled_2 * x20_scaled
        + x16_scaled_2 * x19_scaled + x17_scaled_2 * x18_scaled;
    const double col14 = x0_scaled * x14 + x1_scaled * x13 + x2_scaled * x12 + x3_scaled * x11 + x4_scaled * x10
        + x5_scaled * x9 + x6_scaled * x8 + x7 * x7 + x15_scaled_2 * x21_scaled + x16_scaled_2 * x20_scaled
        + x17_scaled_2 * x19_scaled + x18 * x18_scaled;
    const double col15 = x0_scaled * x15 + x1_scaled * x14 + x2_scaled * x13 + x3_scaled * x12 + x4_scaled * x11
        + x5_scaled * x10 + x6_scaled * x9 + x7_scaled * x8 + x16_scaled_2 * x21_scaled + x17_scaled_2 * x20_scaled
        + x18_scaled_2 * x19_scaled;
    const double col16 = x0_scaled * x16 + x1_scaled * x15 + x2_scaled * x14 + x3_scaled * x13 + x4_scaled * x12
        + x5_scaled * x11 + x6_scaled * x10 + x7_scaled * x9 + x8 * x8 + x17_scaled_2 * x21_scaled
        + x18_scaled_2 * x20_scaled + x19 * x19_scaled;
    const double col17 = x0_scaled * x17 + x1_scaled * x16 + x2_scaled * x15 + x3_scaled * x14 + x4_scaled * x13
        + x5_scaled * x12 + x6_scaled * x11 + x7_scaled * x10 + x8_scaled * x9 + x18_scaled_2 * x21_scaled
        + x19_scaled_2 * x20_scaled;
    const double col18 = x0_scaled * x18 + x1_scaled * x17 + x2_scaled * x16 + x3_scaled * x15 + x4_scaled * x14
        + x5_scaled * x13 + x6_scaled * x12 + x7_scaled * x11 + x8_scaled * x10 + x9 * x9
        + x19_scaled_2 * x21_scaled + x20 * x20_scaled;
    const double col19 = x0_scaled * x19 + x1_scaled * x18 + x2_scaled * x17 + x3_scaled * x16 + x4_scaled * x15
        + x5_scaled * x14 + x6_scaled * x13 + x7_scaled * x12 + x8_scaled * x11 + x9_scaled * x10
        + x20_scaled_2 * x21_scaled;
    const double col20 = x0_scaled * x20 + x1_scaled * x19 + x2_scaled * x18 + x3_scaled * x17 + x4_scaled * x16
        + x5_scaled * x15 + x6_scaled * x14 + x7_scaled * x13 + x8_scaled * x12 + x9_scaled * x11 + x10 * x10
        + x21 * x21_scaled;
    const double col21 = x0_scaled * x21 + x1_scaled * x20 + x2_scaled * x19 + x3_scaled * x18 + x4_scaled * x17
        + x5_scaled * x16 + x6_scaled * x15 + x7_scaled * x14 + x8_scaled * x13 + x9_scaled * x12
        + x10_scaled * x11;
    const double carry = col0 + 0x3p75 - 0x3p75;
    const double limb0 = col0 - carry;
    const double sum1 = col1 + carry;
    const double carry_2 = col11 + 0x3p336 - 0x3p336;
    const double limb11 = col11 - carry_2;
    const double sum12 = col12 + carry_2;
    const double carry_3 = sum1 + 0x3p99 - 0x3p99;
    const double limb1 = sum1 - carry_3;
    const double sum2 = col2 + carry_3;
    const double carry_4 = sum12 + 0x3p359 - 0x3p359;
    const double limb12 = sum12 - carry_4;
    const double sum13 = col13 + carry_4;
    const double carry_5 = sum2 + 0x3p123 - 0x3p123;
    const double limb2 = sum2 - carry_5;
    const double sum3 = col3 + carry_5;
    const double carry_6 = sum13 + 0x3p383 - 0x3p383;
    const double limb13 = sum13 - carry_6;
    const double sum14 = col14 + carry_6;
    const double carry_7 = sum3 + 0x3p146 - 0x3p146;
    const double limb3 = sum3 - carry_7;
    const double sum4 = col4 + carry_7;
    const double carry_8 = sum14 + 0x3p407 - 0x3p407;
    const double limb14 = sum14 - carry_8;
    const double sum15 = col15 + carry_8;
    const double carry_9 = sum4 + 0x3p170 - 0x3p170;
    const double limb4 = sum4 - carry_9;
    const double sum5 = col5 + carry_9;
    const double carry_10 = sum15 + 0x3p430 - 0x3p430;
    const double limb15 = sum15 - carry_10;
    const double sum16 = col16 + carry_10;
    const double carry_11 = sum5 + 0x3p194 - 0x3p194;
    const double limb5 = sum5 - carry_11;
    const double sum6 = col6 + carry_11;
    const double carry_12 = sum16 + 0x3p454 - 0x3p454;
    const double limb16 = sum16 - carry_12;
    const double sum17 = col17 + carry_12;
    const double carry_13 = sum6 + 0x3p217 - 0x3p217;
    const double limb6 = sum6 - carry_13;
    const double sum7 = col7 + carry_13;
    const double carry_14 = sum17 + 0x3p478 - 0x3p478;
    const double limb17 = sum17 - carry_14;
    const double sum18 = col18 + carry_14;
    const double carry_15 = sum7 + 0x3p241 - 0x3p241;
    const double limb7 = sum7 - carry_15;
    const double sum8 = col8 + carry_15;
    const double carry_16 = sum18 + 0x3p501 - 0x3p501;
    const double limb18 = sum18 - carry_16;
    const double sum19 = col19 + carry_16;
    const double carry_17 = sum8 + 0x3p265 - 0x3p265;
    const double limb8 = sum8 - carry_17;
    const double sum9 = col9 + carry_17;
    const double carry_18 = sum19 + 0x3p525 - 0x3p525;
    const double limb19 = sum19 - carry_18;
    const double sum20 = col20 + carry_18;
    const double carry_19 = sum9 + 0x3p288 - 0x3p288;
    const double limb9 = sum9 - carry_19;
    const double sum10 = col10 + carry_19;
    const double carry_20 = sum20 + 0x3p549 - 0x3p549;
    const double limb20 = sum20 - carry_20;
    const double sum21 = col21 + carry_20;
    const double carry_21 = sum10 + 0x3p312 - 0x3p312;
    const double limb10 = sum10 - carry_21;
    const double sum11 = limb11 + carry_21;
    const double carry_22 = sum21 + 0x3p572 - 0x3p572;
    const double limb21 = sum21 - carry_22;
    const double sum0 = limb0 + carry_22 * 0x1p-521;
    const double carry_23 = sum11 + 0x3p336 - 0x3p336;
    const double limb11_2 = sum11 - carry_23;
    const double sum12_2 = limb12 + carry_23;
    const double carry_24 = sum0 + 0x3p75 - 0x3p75;
    const double limb0_2 = sum0 - carry_24;
    const double sum1_2 = limb1 + carry_24;
    r[0] = limb0_2; /* [-2^23.00, 2^23.00] */
    r[1] = sum1_2; /* [-2^47.00, 2^47.00] */
    r[2] = limb2; /* [-2^71.00, 2^71.00] */
    r[3] = limb3; /* [-2^94.00, 2^94.00] */
    r[4] = limb4; /* [-2^118.00, 2^118.00] */
    r[5] = limb5; /* [-2^142.00, 2^142.00] */
    r[6] = limb6; /* [-2^165.00, 2^165.00] */
    r[7] = limb7; /* [-2^189.00, 2^189.00] */
    r[8] = limb8; /* [-2^213.00, 2^213.00] */
    r[9] = limb9; /* [-2^236.00, 2^236.00] */
    r[10] = limb10; /* [-2^260.00, 2^260.00] */
    r[11] = limb11_2; /* [-2^284.00, 2^284.00] */
    r[12] = sum12_2; /* [-2^307.00, 2^307.00] */
    r[13] = limb13; /* [-2^331.00, 2^331.00] */
    r[14] = limb14; /* [-2^355.00, 2^355.00] */
    r[15] = limb15; /* [-2^378.00, 2^378.00] */
    r[16] = limb16; /* [-2^402.00, 2^402.00] */
    r[17] = limb17; /* [-2^426.00, 2^426.00] */
    r[18] = limb18; /* [-2^449.00, 2^449.00] */
    r[19] = limb19; /* [-2^473.00, 2^473.00] */
    r[20] = limb20; /* [-2^497.00, 2^497.00] */
    r[21] = limb21; /* [-2^520.00, 2^520.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[22], const double x[22]) {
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
    const double x18 = x[18];
    const double x19 = x[19];
    const double x20 = x[20];
    const double x21 = x[21];
    const double carry = x0 + 0x3p75 - 0x3p75;
    const double carry_2 = x1 + 0x3p99 - 0x3p99;
    const double carry_3 = x2 + 0x3p123 - 0x3p123;
    const double carry_4 = x3 + 0x3p146 - 0x3p146;
    const double carry_5 = x4 + 0x3p170 - 0x3p170;
    const double carry_6 = x5 + 0x3p194 - 0x3p194;
    const double carry_7 = x6 + 0x3p217 - 0x3p217;
    const double carry_8 = x7 + 0x3p241 - 0x3p241;
    const double carry_9 = x8 + 0x3p265 - 0x3p265;
    const double carry_10 = x9 + 0x3p288 - 0x3p288;
    const double carry_11 = x10 + 0x3p312 - 0x3p312;
    const double carry_12 = x11 + 0x3p336 - 0x3p336;
    const double carry_13 = x12 + 0x3p359 - 0x3p359;
    const double carry_14 = x13 + 0x3p383 - 0x3p383;
    const double carry_15 = x14 + 0x3p407 - 0x3p407;
    const double carry_16 = x15 + 0x3p430 - 0x3p430;
    const double carry_17 = x16 + 0x3p454 - 0x3p454;
    const double carry_18 = x17 + 0x3p478 - 0x3p478;
    const double carry_19 = x18 + 0x3p501 - 0x3p501;
    const double carry_20 = x19 + 0x3p525 - 0x3p525;
    const double carry_21 = x20 + 0x3p549 - 0x3p549;
    const double carry_22 = x21 + 0x3p572 - 0x3p572;
    const double sum0 = x0 - carry + carry_22 * 0x1p-521;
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
    const double sum12 = x12 - carry_13 + carry_12;
    const double sum13 = x13 - carry_14 + carry_13;
    const double sum14 = x14 - carry_15 + carry_14;
    const double sum15 = x15 - carry_16 + carry_15;
    const double sum16 = x16 - carry_17 + carry_16;
    const double sum17 = x17 - carry_18 + carry_17;
    const double sum18 = x18 - carry_19 + carry_18;
    const double sum19 = x19 - carry_20 + carry_19;
    const double sum20 = x20 - carry_21 + carry_20;
    const double sum21 = x21 - carry_22 + carry_21;
    r[0] = sum0; /* [-2^23.00, 2^23.00] */
    r[1] = sum1; /* [-2^47.00, 2^47.00] */
    r[2] = sum2; /* [-2^71.00, 2^71.00] */
    r[3] = sum3; /* [-2^94.00, 2^94.00] */
    r[4] = sum4; /* [-2^118.00, 2^118.00] */
    r[5] = sum5; /* [-2^142.00, 2^142.00] */
    r[6] = sum6; /* [-2^165.00, 2^165.00] */
    r[7] = sum7; /* [-2^189.00, 2^189.00] */
    r[8] = sum8; /* [-2^213.00, 2^213.00] */
    r[9] = sum9; /* [-2^236.00, 2^236.00] */
    r[10] = sum10; /* [-2^260.00, 2^260.00] */
    r[11] = sum11; /* [-2^284.00, 2^284.00] */
    r[12] = sum12; /* [-2^307.00, 2^307.00] */
    r[13] = sum13; /* [-2^331.00, 2^331.00] */
    r[14] = sum14; /* [-2^355.00, 2^355.00] */
    r[15] = sum15; /* [-2^378.00, 2^378.00] */
    r[16] = sum16; /* [-2^402.00, 2^402.00] */
    r[17] = sum17; /* [-2^426.00, 2^426.00] */
    r[18] = sum18; /* [-2^449.00, 2^449.00] */
    r[19] = sum19; /* [-2^473.00, 2^473.00] */
    r[20] = sum20; /* [-2^497.00, 2^497.00] */
    r[21] = sum21; /* [-2^520.00, 2^520.00] */
}

/* r = the number below 2^521 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[22], const uint32_t w[17]) {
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
    const uint64_t w12 = w[12];
    const uint64_t w13 = w[13];
    const uint64_t w14 = w[14];
    const uint64_t w15 = w[15];
    const uint64_t w16 = w[16];
    const uint64_t digit0 = w0 & LOW_BITS(24);
    const uint64_t tmp = sar64(w2, 8);
    const uint64_t digit3 = tmp & LOW_BITS(23);
    const uint64_t tmp_2 = sar64(w5, 6);
    const uint64_t digit7 = tmp_2 & LOW_BITS(24);
    const uint64_t tmp_3 = sar64(w8, 5);
    const uint64_t digit11 = tmp_3 & LOW_BITS(24);
    const uint64_t tmp_4 = sar64(w11, 4);
    const uint64_t digit15 = tmp_4 & LOW_BITS(23);
    const uint64_t tmp_5 = sar64(w14, 2);
    const uint64_t digit19 = tmp_5 & LOW_BITS(24);
    const uint64_t digit1 = sar64(w0, 24) + (w1 & LOW_BITS(16)) * 256;
    const uint64_t digit2 = sar64(w1, 16) + (w2 & LOW_BITS(8)) * 65536;
    const uint64_t digit4 = sar64(tmp, 23) + (w3 & LOW_BITS(23)) * 2;
    const uint64_t digit5 = sar64(w3, 23) + (w4 & LOW_BITS(15)) * 512;
    const uint64_t digit6 = sar64(w4, 15) + (w5 & LOW_BITS(6)) * 131072;
    const uint64_t digit8 = sar64(tmp_2, 24) + (w6 & LOW_BITS(22)) * 4;
    const uint64_t digit9 = sar64(w6, 22) + (w7 & LOW_BITS(13)) * 1024;
    const uint64_t digit10 = sar64(w7, 13) + (w8 & LOW_BITS(5)) * 524288;
    const uint64_t digit12 = sar64(tmp_3, 24) + (w9 & LOW_BITS(20)) * 8;
    const uint64_t digit13 = sar64(w9, 20) + (w10 & LOW_BITS(12)) * 4096;
    const uint64_t digit14 = sar64(w10, 12) + (w11 & LOW_BITS(4)) * UINT64_C(0x100000);
    const uint64_t digit16 = sar64(tmp_4, 23) + (w12 & LOW_BITS(19)) * 32;
    const uint64_t digit17 = sar64(w12, 19) + (w13 & LOW_BITS(11)) * 8192;
    const uint64_t digit18 = sar64(w13, 11) + (w14 & LOW_BITS(2)) * UINT64_C(0x200000);
    const uint64_t digit20 = sar64(tmp_5, 24) + (w15 & LOW_BITS(18)) * 64;
    const uint64_t digit21 = sar64(w15, 18) + w16 * 16384;
    const double tmp_6 = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_7 = double_from_bits(digit1 + UINT64_C(0x44b8000000000000)) - 0x3p75;
    const double tmp_8 = double_from_bits(digit2 + UINT64_C(0x4638000000000000)) - 0x3p99;
    const double tmp_9 = double_from_bits(digit3 + UINT64_C(0x47b8000000000000)) - 0x3p123;
    const double tmp_10 = double_from_bits(digit4 + UINT64_C(0x4928000000000000)) - 0x3p146;
    const double tmp_11 = double_from_bits(digit5 + UINT64_C(0x4aa8000000000000)) - 0x3p170;
    const double tmp_12 = double_from_bits(digit6 + UINT64_C(0x4c28000000000000)) - 0x3p194;
    const double tmp_13 = double_from_bits(digit7 + UINT64_C(0x4d98000000000000)) - 0x3p217;
    const double tmp_14 = double_from_bits(digit8 + UINT64_C(0x4f18000000000000)) - 0x3p241;
    const double tmp_15 = double_from_bits(digit9 + UINT64_C(0x5098000000000000)) - 0x3p265;
    const double tmp_16 = double_from_bits(digit10 + UINT64_C(0x5208000000000000)) - 0x3p288;
    const double tmp_17 = double_from_bits(digit11 + UINT64_C(0x5388000000000000)) - 0x3p312;
    const double tmp_18 = double_from_bits(digit12 + UINT64_C(0x5508000000000000)) - 0x3p336;
    const double tmp_19 = double_from_bits(digit13 + UINT64_C(0x5678000000000000)) - 0x3p359;
    const double tmp_20 = double_from_bits(digit14 + UINT64_C(0x57f8000000000000)) - 0x3p383;
    const double tmp_21 = double_from_bits(digit15 + UINT64_C(0x5978000000000000)) - 0x3p407;
    const double tmp_22 = double_from_bits(digit16 + UINT64_C(0x5ae8000000000000)) - 0x3p430;
    const double tmp_23 = double_from_bits(digit17 + UINT64_C(0x5c68000000000000)) - 0x3p454;
    const double tmp_24 = double_from_bits(digit18 + UINT64_C(0x5de8000000000000)) - 0x3p478;
    const double tmp_25 = double_from_bits(digit19 + UINT64_C(0x5f58000000000000)) - 0x3p501;
    const double tmp_26 = double_from_bits(digit20 + UINT64_C(0x60d8000000000000)) - 0x3p525;
    const double tmp_27 = double_from_bits(digit21 + UINT64_C(0x6258000000000000)) - 0x3p549;
    const double carry = tmp_6 + 0x3p75 - 0x3p75;
    const double carry_2 = tmp_7 + 0x3p99 - 0x3p99;
    const double carry_3 = tmp_8 + 0x3p123 - 0x3p123;
    const double carry_4 = tmp_9 + 0x3p146 - 0x3p146;
    const double carry_5 = tmp_10 + 0x3p170 - 0x3p170;
    const double carry_6 = tmp_11 + 0x3p194 - 0x3p194;
    const double carry_7 = tmp_12 + 0x3p217 - 0x3p217;
    const double carry_8 = tmp_13 + 0x3p241 - 0x3p241;
    const double carry_9 = tmp_14 + 0x3p265 - 0x3p265;
    const double carry_10 = tmp_15 + 0x3p288 - 0x3p288;
    const double carry_11 = tmp_16 + 0x3p312 - 0x3p312;
    const double carry_12 = tmp_17 + 0x3p336 - 0x3p336;
    const double carry_13 = tmp_18 + 0x3p359 - 0x3p359;
    const double carry_14 = tmp_19 + 0x3p383 - 0x3p383;
    const double carry_15 = tmp_20 + 0x3p407 - 0x3p407;
    const double carry_16 = tmp_21 + 0x3p430 - 0x3p430;
    const double carry_17 = tmp_22 + 0x3p454 - 0x3p454;
    const double carry_18 = tmp_23 + 0x3p478 - 0x3p478;
    const double carry_19 = tmp_24 + 0x3p501 - 0x3p501;
    const double carry_20 = tmp_25 + 0x3p525 - 0x3p525;
    const double carry_21 = tmp_26 + 0x3p549 - 0x3p549;
    const double carry_22 = tmp_27 + 0x3p572 - 0x3p572;
    const double sum0 = tmp_6 - carry + carry_22 * 0x1p-521;
    const double sum1 = tmp_7 - carry_2 + carry;
    const double sum2 = tmp_8 - carry_3 + carry_2;
    const double sum3 = tmp_9 - carry_4 + carry_3;
    const double sum4 = tmp_10 - carry_5 + carry_4;
    const double sum5 = tmp_11 - carry_6 + carry_5;
    const double sum6 = tmp_12 - carry_7 + carry_6;
    const double sum7 = tmp_13 - carry_8 + carry_7;
    const double sum8 = tmp_14 - carry_9 + carry_8;
    const double sum9 = tmp_15 - carry_10 + carry_9;
    const double sum10 = tmp_16 - carry_11 + carry_10;
    const double sum11 = tmp_17 - carry_12 + carry_11;
    const double sum12 = tmp_18 - carry_13 + carry_12;
    const double sum13 = tmp_19 - carry_14 + carry_13;
    const double sum14 = tmp_20 - carry_15 + carry_14;
    const double sum15 = tmp_21 - carry_16 + carry_15;
    const double sum16 = tmp_22 - carry_17 + carry_16;
    const double sum17 = tmp_23 - carry_18 + carry_17;
    const double sum18 = tmp_24 - carry_19 + carry_18;
    const double sum19 = tmp_25 - carry_20 + carry_19;
    const double sum20 = tmp_26 - carry_21 + carry_20;
    const double sum21 = tmp_27 - carry_22 + carry_21;
    r[0] = sum0; /* [-2^23.00, 2^23.00] */
    r[1] = sum1; /* [-2^47.00, 2^47.00] */
    r[2] = sum2; /* [-2^71.00, 2^71.00] */
    r[3] = sum3; /* [-2^94.00, 2^94.00] */
    r[4] = sum4; /* [-2^118.00, 2^118.00] */
    r[5] = sum5; /* [-2^142.00, 2^142.00] */
    r[6] = sum6; /* [-2^165.00, 2^165.00] */
    r[7] = sum7; /* [-2^189.00, 2^189.00] */
    r[8] = sum8; /* [-2^213.00, 2^213.00] */
    r[9] = sum9; /* [-2^236.00, 2^236.00] */
    r[10] = sum10; /* [-2^260.00, 2^260.00] */
    r[11] = sum11; /* [-2^284.00, 2^284.00] */
    r[12] = sum12; /* [-2^307.00, 2^307.00] */
    r[13] = sum13; /* [-2^331.00, 2^331.00] */
    r[14] = sum14; /* [-2^355.00, 2^355.00] */
    r[15] = sum15; /* [-2^378.00, 2^378.00] */
    r[16] = sum16; /* [-2^402.00, 2^402.00] */
    r[17] = sum17; /* [-2^426.00, 2^426.00] */
    r[18] = sum18; /* [-2^449.00, 2^449.00] */
    r[19] = sum19; /* [-2^473.00, 2^473.00] */
    r[20] = sum20; /* [-2^497.00, 2^497.00] */
    r[21] = sum21; /* [-2^520.00, 2^520.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[17], const double x[22]) {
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
    const double x18 = x[18];
    const double x19 = x[19];
    const double x20 = x[20];
    const double x21 = x[21];
    const uint64_t lowered = double_bits(x21 + 0x3p549) - UINT64_C(0x6258000000000000) - UINT64_C(0x400000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 23);
    const uint64_t sum1 = double_bits(x1 + 0x3p75) - UINT64_C(0x44b8000000000000) + sar64(sum0, 24);
    const uint64_t digit0 = sum0 & LOW_BITS(24);
    const uint64_t sum2 = double_bits(x2 + 0x3p99) - UINT64_C(0x4638000000000000) + sar64(sum1, 24);
    const uint64_t digit1 = sum1 & LOW_BITS(24);
    const uint64_t sum3 = double_bits(x3 + 0x3p123) - UINT64_C(0x47b8000000000000) + sar64(sum2, 24);
    const uint64_t digit2 = sum2 & LOW_BITS(24);
    const uint64_t sum4 = double_bits(x4 + 0x3p146) - UINT64_C(0x4928000000000000) + sar64(sum3, 23);
    const uint64_t digit3 = sum3 & LOW_BITS(23);
    const uint64_t sum5 = double_bits(x5 + 0x3p170) - UINT64_C(0x4aa8000000000000) + sar64(sum4, 24);
    const uint64_t digit4 = sum4 & LOW_BITS(24);
    const uint64_t sum6 = double_bits(x6 + 0x3p194) - UINT64_C(0x4c28000000000000) + sar64(sum5, 24);
    const uint64_t digit5 = sum5 & LOW_BITS(24);
    const uint64_t sum7 = double_bits(x7 + 0x3p217) - UINT64_C(0x4d98000000000000) + sar64(sum6, 23);
    const uint64_t digit6 = sum6 & LOW_BITS(23);
    const uint64_t sum8 = double_bits(x8 + 0x3p241) - UINT64_C(0x4f18000000000000) + sar64(sum7, 24);
    const uint64_t digit7 = sum7 & LOW_BITS(24);
    const uint64_t sum9 = double_bits(x9 + 0x3p265) - UINT64_C(0x5098000000000000) + sar64(sum8, 24);
    const uint64_t digit8 = sum8 & LOW_BITS(24);
    const uint64_t sum10 = double_bits(x10 + 0x3p288) - UINT64_C(0x5208000000000000) + sar64(sum9, 23);
    const uint64_t digit9 = sum9 & LOW_BITS(23);
    const uint64_t sum11 = double_bits(x11 + 0x3p312) - UINT64_C(0x5388000000000000) + sar64(sum10, 24);
    const uint64_t digit10 = sum10 & LOW_BITS(24);
    const uint64_t sum12 = double_bits(x12 + 0x3p336) - UINT64_C(0x5508000000000000) + sar64(sum11, 24);
    const uint64_t digit11 = sum11 & LOW_BITS(24);
    const uint64_t sum13 = double_bits(x13 + 0x3p359) - UINT64_C(0x5678000000000000) + sar64(sum12, 23);
    const uint64_t digit12 = sum12 & LOW_BITS(23);
    const uint64_t sum14 = double_bits(x14 + 0x3p383) - UINT64_C(0x57f8000000000000) + sar64(sum13, 24);
    const uint64_t digit13 = sum13 & LOW_BITS(24);
    const uint64_t sum15 = double_bits(x15 + 0x3p407) - UINT64_C(0x5978000000000000) + sar64(sum14, 24);
    const uint64_t digit14 = sum14 & LOW_BITS(24);
    const uint64_t sum16 = double_bits(x16 + 0x3p430) - UINT64_C(0x5ae8000000000000) + sar64(sum15, 23);
    const uint64_t digit15 = sum15 & LOW_BITS(23);
    const uint64_t sum17 = double_bits(x17 + 0x3p454) - UINT64_C(0x5c68000000000000) + sar64(sum16, 24);
    const uint64_t digit16 = sum16 & LOW_BITS(24);
    const uint64_t sum18 = double_bits(x18 + 0x3p478) - UINT64_C(0x5de8000000000000) + sar64(sum17, 24);
    const uint64_t digit17 = sum17 & LOW_BITS(24);
    const uint64_t sum19 = double_bits(x19 + 0x3p501) - UINT64_C(0x5f58000000000000) + sar64(sum18, 23);
    const uint64_t digit18 = sum18 & LOW_BITS(23);
    const uint64_t sum20 = double_bits(x20 + 0x3p525) - UINT64_C(0x60d8000000000000) + sar64(sum19, 24);
    const uint64_t digit19 = sum19 & LOW_BITS(24);
    const uint64_t sum21 = (lowered & LOW_BITS(23)) + UINT64_C(0x400000) + sar64(sum20, 24);
    const uint64_t digit20 = sum20 & LOW_BITS(24);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(8)) * UINT64_C(0x1000000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 8) + (digit2 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 16) + digit3 * 256
        + (digit4 & LOW_BITS(1)) * UINT64_C(0x80000000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit4, 1) + (digit5 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit5, 9) + (digit6 & LOW_BITS(17)) * 32768); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit6, 17) + digit7 * 64
        + (digit8 & LOW_BITS(2)) * UINT64_C(0x40000000)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit8, 2) + (digit9 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit9, 10) + (digit10 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(digit10, 19) + digit11 * 32
        + (digit12 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit12, 3) + (digit13 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit13, 12) + (digit14 & LOW_BITS(20)) * 4096); /* [0, 2^32.00] */
    r[11] = (uint32_t)(sar64(digit14, 20) + digit15 * 16
        + (digit16 & LOW_BITS(5)) * UINT64_C(0x8000000)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(digit16, 5) + (digit17 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[13] = (uint32_t)(sar64(digit17, 13) + (digit18 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[14] = (uint32_t)(sar64(digit18, 21) + digit19 * 4
        + (digit20 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[15] = (uint32_t)(sar64(digit20, 6) + (sum21 & LOW_BITS(14)) * 262144); /* [0, 2^32.00] */
    r[16] = (uint32_t)sar64(sum21, 14); /* [2^7.99, 2^9.58] */
}
