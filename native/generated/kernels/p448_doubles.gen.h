/* 2^448 - 2^224 - 1 in 20 doubles, with every product exact.
 * Generated from native/gen/fields/sparse.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 448
#define FE_PRIME_WORDS { \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xfffffffe, \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define FE_PRIME_FINGERPRINT 863017
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 20
#define FE_PRODUCT_LIMIT 12
#define FE_FACTOR_LIMIT 12
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 39081

/* r = x * y.
 * Bounds checked at magnitudes (1, 12) (2, 6) (3, 4) (4, 3) (6, 2) (12, 1). */
static ALWAYS_INLINE void limbs_mul(double r[20], const double x[20], const double y[20]) {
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
    const double col38 = x19 * y19;
    const double carry = col38 + 0x3p925 - 0x3p925;
    const double col37 = x18 * y19 + x19 * y18;
    const double carry_2 = col37 + 0x3p903 - 0x3p903;
    const double folding38 = col38 - carry + carry_2;
    const double col36 = x17 * y19 + x18 * y18 + x19 * y17;
    const double carry_3 = col36 + 0x3p880 - 0x3p880;
    const double folding37 = col37 - carry_2 + carry_3;
    const double col35 = x16 * y19 + x17 * y18 + x18 * y17 + x19 * y16;
    const double carry_4 = col35 + 0x3p858 - 0x3p858;
    const double folding36 = col36 - carry_3 + carry_4;
    const double col34 = x15 * y19 + x16 * y18 + x17 * y17 + x18 * y16 + x19 * y15;
    const double carry_5 = col34 + 0x3p835 - 0x3p835;
    const double folding35 = col35 - carry_4 + carry_5;
    const double col33 = x14 * y19 + x15 * y18 + x16 * y17 + x17 * y16 + x18 * y15 + x19 * y14;
    const double carry_6 = col33 + 0x3p813 - 0x3p813;
    const double folding34 = col34 - carry_5 + carry_6;
    const double col32 = x13 * y19 + x14 * y18 + x15 * y17 + x16 * y16 + x17 * y15 + x18 * y14 + x19 * y13;
    const double carry_7 = col32 + 0x3p791 - 0x3p791;
    const double folding33 = col33 - carry_6 + carry_7;
    const double col31 = x12 * y19 + x13 * y18 + x14 * y17 + x15 * y16 + x16 * y15 + x17 * y14 + x18 * y13
        + x19 * y12;
    const double carry_8 = col31 + 0x3p768 - 0x3p768;
    const double folding32 = col32 - carry_7 + carry_8;
    const double col30 = x11 * y19 + x12 * y18 + x13 * y17 + x14 * y16 + x15 * y15 + x16 * y14 + x17 * y13
        + x18 * y12 + x19 * y11;
    const double carry_9 = col30 + 0x3p746 - 0x3p746;
    const double folding31 = col31 - carry_8 + carry_9;
    const double col29 = x10 * y19 + x11 * y18 + x12 * y17 + x13 * y16 + x14 * y15 + x15 * y14 + x16 * y13
        + x17 * y12 + x18 * y11 + x19 * y10 + carry * 0x1p-224;
    const double carry_10 = col29 + 0x3p723 - 0x3p723;
    const double folding30 = col30 - carry_9 + carry_10;
    const double col28 = x9 * y19 + x10 * y18 + x11 * y17 + x12 * y16 + x13 * y15 + x14 * y14 + x15 * y13
        + x16 * y12 + x17 * y11 + x18 * y10 + x19 * y9 + folding38 * 0x1p-224;
    const double carry_11 = col28 + 0x3p701 - 0x3p701;
    const double folding29 = col29 - carry_10 + carry_11;
    const double col27 = x8 * y19 + x9 * y18 + x10 * y17 + x11 * y16 + x12 * y15 + x13 * y14 + x14 * y13 + x15 * y12
        + x16 * y11 + x17 * y10 + x18 * y9 + x19 * y8 + folding37 * 0x1p-224;
    const double carry_12 = col27 + 0x3p679 - 0x3p679;
    const double folding28 = col28 - carry_11 + carry_12;
    const double col26 = x7 * y19 + x8 * y18 + x9 * y17 + x10 * y16 + x11 * y15 + x12 * y14 + x13 * y13 + x14 * y12
        + x15 * y11 + x16 * y10 + x17 * y9 + x18 * y8 + x19 * y7 + folding36 * 0x1p-224;
    const double carry_13 = col26 + 0x3p656 - 0x3p656;
    const double folding27 = col27 - carry_12 + carry_13;
    const double col25 = x6 * y19 + x7 * y18 + x8 * y17 + x9 * y16 + x10 * y15 + x11 * y14 + x12 * y13 + x13 * y12
        + x14 * y11 + x15 * y10 + x16 * y9 + x17 * y8 + x18 * y7 + x19 * y6 + folding35 * 0x1p-224;
    const double carry_14 = col25 + 0x3p634 - 0x3p634;
    const double folding26 = col26 - carry_13 + carry_14;
    const double col24 = x5 * y19 + x6 * y18 + x7 * y17 + x8 * y16 + x9 * y15 + x10 * y14 + x11 * y13 + x12 * y12
        + x13 * y11 + x14 * y10 + x15 * y9 + x16 * y8 + x17 * y7 + x18 * y6 + x19 * y5 + folding34 * 0x1p-224;
    const double carry_15 = col24 + 0x3p611 - 0x3p611;
    const double folding25 = col25 - carry_14 + carry_15;
    const double col23 = x4 * y19 + x5 * y18 + x6 * y17 + x7 * y16 + x8 * y15 + x9 * y14 + x10 * y13 + x11 * y12
        + x12 * y11 + x13 * y10 + x14 * y9 + x15 * y8 + x16 * y7 + x17 * y6 + x18 * y5 + x19 * y4
        + folding33 * 0x1p-224;
    const double carry_16 = col23 + 0x3p589 - 0x3p589;
    const double folding24 = col24 - carry_15 + carry_16;
    const double col22 = x3 * y19 + x4 * y18 + x5 * y17 + x6 * y16 + x7 * y15 + x8 * y14 + x9 * y13 + x10 * y12
        + x11 * y11 + x12 * y10 + x13 * y9 + x14 * y8 + x15 * y7 + x16 * y6 + x17 * y5 + x18 * y4 + x19 * y3
        + folding32 * 0x1p-224;
    const double carry_17 = col22 + 0x3p567 - 0x3p567;
    const double folding23 = col23 - carry_16 + carry_17;
    const double col21 = x2 * y19 + x3 * y18 + x4 * y17 + x5 * y16 + x6 * y15 + x7 * y14 + x8 * y13 + x9 * y12
        + x10 * y11 + x11 * y10 + x12 * y9 + x13 * y8 + x14 * y7 + x15 * y6 + x16 * y5 + x17 * y4 + x18 * y3
        + x19 * y2 + folding31 * 0x1p-224;
    const double carry_18 = col21 + 0x3p544 - 0x3p544;
    const double folding22 = col22 - carry_17 + carry_18;
    const double col20 = x1 * y19 + x2 * y18 + x3 * y17 + x4 * y16 + x5 * y15 + x6 * y14 + x7 * y13 + x8 * y12
        + x9 * y11 + x10 * y10 + x11 * y9 + x12 * y8 + x13 * y7 + x14 * y6 + x15 * y5 + x16 * y4 + x17 * y3
        + x18 * y2 + x19 * y1 + folding30 * 0x1p-224;
    const double carry_19 = col20 + 0x3p522 - 0x3p522;
    const double folding21 = col21 - carry_18 + carry_19;
    const double col19 = x0 * y19 + x1 * y18 + x2 * y17 + x3 * y16 + x4 * y15 + x5 * y14 + x6 * y13 + x7 * y12
        + x8 * y11 + x9 * y10 + x10 * y9 + x11 * y8 + x12 * y7 + x13 * y6 + x14 * y5 + x15 * y4 + x16 * y3
        + x17 * y2 + x18 * y1 + x19 * y0 + carry * 0x1p-448 + folding29 * 0x1p-224;
    const double carry_20 = col19 + 0x3p499 - 0x3p499;
    const double folding20 = col20 - carry_19 + carry_20;
    const double col18 = x0 * y18 + x1 * y17 + x2 * y16 + x3 * y15 + x4 * y14 + x5 * y13 + x6 * y12 + x7 * y11
        + x8 * y10 + x9 * y9 + x10 * y8 + x11 * y7 + x12 * y6 + x13 * y5 + x14 * y4 + x15 * y3 + x16 * y2 + x17 * y1
        + x18 * y0 + folding38 * 0x1p-448 + folding28 * 0x1p-224;
    const double carry_21 = col18 + 0x3p477 - 0x3p477;
    const double left19 = col19 - carry_20 + carry_21;
    const double col17 = x0 * y17 + x1 * y16 + x2 * y15 + x3 * y14 + x4 * y13 + x5 * y12 + x6 * y11 + x7 * y10
        + x8 * y9 + x9 * y8 + x10 * y7 + x11 * y6 + x12 * y5 + x13 * y4 + x14 * y3 + x15 * y2 + x16 * y1 + x17 * y0
        + folding37 * 0x1p-448 + folding27 * 0x1p-224;
    const double carry_22 = col17 + 0x3p455 - 0x3p455;
    const double left18 = col18 - carry_21 + carry_22;
    const double col16 = x0 * y16 + x1 * y15 + x2 * y14 + x3 * y13 + x4 * y12 + x5 * y11 + x6 * y10 + x7 * y9
        + x8 * y8 + x9 * y7 + x10 * y6 + x11 * y5 + x12 * y4 + x13 * y3 + x14 * y2 + x15 * y1 + x16 * y0
        + folding36 * 0x1p-448 + folding26 * 0x1p-224;
    const double carry_23 = col16 + 0x3p432 - 0x3p432;
    const double left17 = col17 - carry_22 + carry_23;
    const double col15 = x0 * y15 + x1 * y14 + x2 * y13 + x3 * y12 + x4 * y11 + x5 * y10 + x6 * y9 + x7 * y8
        + x8 * y7 + x9 * y6 + x10 * y5 + x11 * y4 + x12 * y3 + x13 * y2 + x14 * y1 + x15 * y0 + folding35 * 0x1p-448
        + folding25 * 0x1p-224;
    const double carry_24 = col15 + 0x3p410 - 0x3p410;
    const double left16 = col16 - carry_23 + carry_24;
    const double col14 = x0 * y14 + x1 * y13 + x2 * y12 + x3 * y11 + x4 * y10 + x5 * y9 + x6 * y8 + x7 * y7
        + x8 * y6 + x9 * y5 + x10 * y4 + x11 * y3 + x12 * y2 + x13 * y1 + x14 * y0 + folding34 * 0x1p-448
        + folding24 * 0x1p-224;
    const double carry_25 = col14 + 0x3p387 - 0x3p387;
    const double left15 = col15 - carry_24 + carry_25;
    const double col13 = x0 * y13 + x1 * y12 + x2 * y11 + x3 * y10 + x4 * y9 + x5 * y8 + x6 * y7 + x7 * y6 + x8 * y5
        + x9 * y4 + x10 * y3 + x11 * y2 + x12 * y1 + x13 * y0 + folding33 * 0x1p-448 + folding23 * 0x1p-224;
    const double carry_26 = col13 + 0x3p365 - 0x3p365;
    const double left14 = col14 - carry_25 + carry_26;
    const double col12 = x0 * y12 + x1 * y11 + x2 * y10 + x3 * y9 + x4 * y8 + x5 * y7 + x6 * y6 + x7 * y5 + x8 * y4
        + x9 * y3 + x10 * y2 + x11 * y1 + x12 * y0 + folding32 * 0x1p-448 + folding22 * 0x1p-224;
    const double carry_27 = col12 + 0x3p343 - 0x3p343;
    const double left13 = col13 - carry_26 + carry_27;
    const double col11 = x0 * y11 + x1 * y10 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3
        + x9 * y2 + x10 * y1 + x11 * y0 + folding31 * 0x1p-448 + folding21 * 0x1p-224;
    const double carry_28 = col11 + 0x3p320 - 0x3p320;
    const double left12 = col12 - carry_27 + carry_28;
    const double col10 = x0 * y10 + x1 * y9 + x2 * y8 + x3 * y7 + x4 * y6 + x5 * y5 + x6 * y4 + x7 * y3 + x8 * y2
        + x9 * y1 + x10 * y0 + folding30 * 0x1p-448 + folding20 * 0x1p-224;
    const double carry_29 = col10 + 0x3p298 - 0x3p298;
    const double left11 = col11 - carry_28 + carry_29;
    const double col9 = x0 * y9 + x1 * y8 + x2 * y7 + x3 * y6 + x4 * y5 + x5 * y4 + x6 * y3 + x7 * y2 + x8 * y1
        + x9 * y0 + folding29 * 0x1p-448;
    const double carry_30 = col9 + 0x3p275 - 0x3p275;
    const double left10 = col10 - carry_29 + carry_30;
    const double col8 = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4 * y4 + x5 * y3 + x6 * y2 + x7 * y1 + x8 * y0
        + folding28 * 0x1p-448;
    const double carry_31 = col8 + 0x3p253 - 0x3p253;
    const double left9 = col9 - carry_30 + carry_31;
    const double col7 = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0
        + folding27 * 0x1p-448;
    const double carry_32 = col7 + 0x3p231 - 0x3p231;
    const double left8 = col8 - carry_31 + carry_32;
    const double col6 = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0 + folding26 * 0x1p-448;
    const double carry_33 = col6 + 0x3p208 - 0x3p208;
    const double left7 = col7 - carry_32 + carry_33;
    const double col5 = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + folding25 * 0x1p-448;
    const double carry_34 = col5 + 0x3p186 - 0x3p186;
    const double left6 = col6 - carry_33 + carry_34;
    const double col4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + folding24 * 0x1p-448;
    const double carry_35 = col4 + 0x3p163 - 0x3p163;
    const double left5 = col5 - carry_34 + carry_35;
    const double col3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + folding23 * 0x1p-448;
    const double carry_36 = col3 + 0x3p141 - 0x3p141;
    const double left4 = col4 - carry_35 + carry_36;
    const double col2 = x0 * y2 + x1 * y1 + x2 * y0 + folding22 * 0x1p-448;
    const double carry_37 = col2 + 0x3p119 - 0x3p119;
    const double left3 = col3 - carry_36 + carry_37;
    const double col1 = x0 * y1 + x1 * y0 + folding21 * 0x1p-448;
    const double carry_38 = col1 + 0x3p96 - 0x3p96;
    const double left2 = col2 - carry_37 + carry_38;
    const double col0 = x0 * y0 + folding20 * 0x1p-448;
    const double carry_39 = col0 + 0x3p74 - 0x3p74;
    const double left0 = col0 - carry_39;
    const double left1 = col1 - carry_38 + carry_39;
    const double carry_40 = left0 + 0x3p74 - 0x3p74;
    const double carry_41 = left1 + 0x3p96 - 0x3p96;
    const double carry_42 = left2 + 0x3p119 - 0x3p119;
    const double carry_43 = left3 + 0x3p141 - 0x3p141;
    const double carry_44 = left4 + 0x3p163 - 0x3p163;
    const double carry_45 = left5 + 0x3p186 - 0x3p186;
    const double carry_46 = left6 + 0x3p208 - 0x3p208;
    const double carry_47 = left7 + 0x3p231 - 0x3p231;
    const double carry_48 = left8 + 0x3p253 - 0x3p253;
    const double carry_49 = left9 + 0x3p275 - 0x3p275;
    const double carry_50 = left10 + 0x3p298 - 0x3p298;
    const double carry_51 = left11 + 0x3p320 - 0x3p320;
    const double carry_52 = left12 + 0x3p343 - 0x3p343;
    const double carry_53 = left13 + 0x3p365 - 0x3p365;
    const double carry_54 = left14 + 0x3p387 - 0x3p387;
    const double carry_55 = left15 + 0x3p410 - 0x3p410;
    const double carry_56 = left16 + 0x3p432 - 0x3p432;
    const double carry_57 = left17 + 0x3p455 - 0x3p455;
    const double carry_58 = left18 + 0x3p477 - 0x3p477;
    const double carry_59 = left19 + 0x3p499 - 0x3p499;
    const double sum0 = left0 - carry_40 + carry_59 * 0x1p-448;
    const double sum1 = left1 - carry_41 + carry_40;
    const double sum2 = left2 - carry_42 + carry_41;
    const double sum3 = left3 - carry_43 + carry_42;
    const double sum4 = left4 - carry_44 + carry_43;
    const double sum5 = left5 - carry_45 + carry_44;
    const double sum6 = left6 - carry_46 + carry_45;
    const double sum7 = left7 - carry_47 + carry_46;
    const double sum8 = left8 - carry_48 + carry_47;
    const double sum9 = left9 - carry_49 + carry_48;
    const double sum10 = left10 - carry_50 + carry_49 + carry_59 * 0x1p-224;
    const double sum11 = left11 - carry_51 + carry_50;
    const double sum12 = left12 - carry_52 + carry_51;
    const double sum13 = left13 - carry_53 + carry_52;
    const double sum14 = left14 - carry_54 + carry_53;
    const double sum15 = left15 - carry_55 + carry_54;
    const double sum16 = left16 - carry_56 + carry_55;
    const double sum17 = left17 - carry_57 + carry_56;
    const double sum18 = left18 - carry_58 + carry_57;
    const double sum19 = left19 - carry_59 + carry_58;
    r[0] = sum0; /* [-2^22.00, 2^22.00] */
    r[1] = sum1; /* [-2^44.00, 2^44.00] */
    r[2] = sum2; /* [-2^67.00, 2^67.00] */
    r[3] = sum3; /* [-2^89.00, 2^89.00] */
    r[4] = sum4; /* [-2^111.00, 2^111.00] */
    r[5] = sum5; /* [-2^134.00, 2^134.00] */
    r[6] = sum6; /* [-2^156.00, 2^156.00] */
    r[7] = sum7; /* [-2^179.00, 2^179.00] */
    r[8] = sum8; /* [-2^201.00, 2^201.00] */
    r[9] = sum9; /* [-2^223.00, 2^223.00] */
    r[10] = sum10; /* [-2^246.00, 2^246.00] */
    r[11] = sum11; /* [-2^268.00, 2^268.00] */
    r[12] = sum12; /* [-2^291.00, 2^291.00] */
    r[13] = sum13; /* [-2^313.00, 2^313.00] */
    r[14] = sum14; /* [-2^335.00, 2^335.00] */
    r[15] = sum15; /* [-2^358.00, 2^358.00] */
    r[16] = sum16; /* [-2^380.00, 2^380.00] */
    r[17] = sum17; /* [-2^403.00, 2^403.00] */
    r[18] = sum18; /* [-2^425.00, 2^425.00] */
    r[19] = sum19; /* [-2^447.00, 2^447.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (3). */
static ALWAYS_INLINE void limbs_sqr(double r[20], const double x[20]) {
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
    const double x17_scaled = x17 * 0x1p1;
    const double x18_scaled = x18 * 0x1p1;
    const double col38 = x19 * x19;
    const double carry = col38 + 0x3p925 - 0x3p925;
    const double col37 = x18_scaled * x19;
    const double carry_2 = col37 + 0x3p903 - 0x3p903;
    const double folding38 = col38 - carry + carry_2;
    const double col36 = x17_scaled * x19 + x18 * x18;
    const double carry_3 = col36 + 0x3p880 - 0x3p880;
    const double folding37 = col37 - carry_2 + carry_3;
    const double col35 = x16_scaled * x19 + x17_scaled * x18;
    const double carry_4 = col35 + 0x3p858 - 0x3p858;
    const double folding36 = col36 - carry_3 + carry_4;
    const double col34 = x15_scaled * x19 + x16_scaled * x18 + x17 * x17;
    const double carry_5 = col34 + 0x3p835 - 0x3p835;
    const double folding35 = col35 - carry_4 + carry_5;
    const double col33 = x14_scaled * x19 + x15_scaled * x18 + x16_scaled * x17;
    const double carry_6 = col33 + 0x3p813 - 0x3p813;
    const double folding34 = col34 - carry_5 + carry_6;
    const double col32 = x13_scaled * x19 + x14_scaled * x18 + x15_scaled * x17 + x16 * x16;
    const double carry_7 = col32 + 0x3p791 - 0x3p791;
    const double folding33 = col33 - carry_6 + carry_7;
    const double col31 = x12_scaled * x19 + x13_scaled * x18 + x14_scaled * x17 + x15_scaled * x16;
    const double carry_8 = col31 + 0x3p768 - 0x3p768;
    const double folding32 = col32 - carry_7 + carry_8;
    const double col30 = x11_scaled * x19 + x12_scaled * x18 + x13_scaled * x17 + x14_scaled * x16 + x15 * x15;
    const double carry_9 = col30 + 0x3p746 - 0x3p746;
    const double folding31 = col31 - carry_8 + carry_9;
    const double col29 = x10_scaled * x19 + x11_scaled * x18 + x12_scaled * x17 + x13_scaled * x16
        + x14_scaled * x15 + carry * 0x1p-224;
    const double carry_10 = col29 + 0x3p723 - 0x3p723;
    const double folding30 = col30 - carry_9 + carry_10;
    const double col28 = x9_scaled * x19 + x10_scaled * x18 + x11_scaled * x17 + x12_scaled * x16 + x13_scaled * x15
        + x14 * x14 + folding38 * 0x1p-224;
    const double carry_11 = col28 + 0x3p701 - 0x3p701;
    const double folding29 = col29 - carry_10 + carry_11;
    const double col27 = x8_scaled * x19 + x9_scaled * x18 + x10_scaled * x17 + x11_scaled * x16 + x12_scaled * x15
        + x13_scaled * x14 + folding37 * 0x1p-224;
    const double carry_12 = col27 + 0x3p679 - 0x3p679;
    const double folding28 = col28 - carry_11 + carry_12;
    const double col26 = x7_scaled * x19 + x8_scaled * x18 + x9_scaled * x17 + x10_scaled * x16 + x11_scaled * x15
        + x12_scaled * x14 + x13 * x13 + folding36 * 0x1p-224;
    const double carry_13 = col26 + 0x3p656 - 0x3p656;
    const double folding27 = col27 - carry_12 + carry_13;
    const double col25 = x6_scaled * x19 + x7_scaled * x18 + x8_scaled * x17 + x9_scaled * x16 + x10_scaled * x15
        + x11_scaled * x14 + x12_scaled * x13 + folding35 * 0x1p-224;
    const double carry_14 = col25 + 0x3p634 - 0x3p634;
    const double folding26 = col26 - carry_13 + carry_14;
    const double col24 = x5_scaled * x19 + x6_scaled * x18 + x7_scaled * x17 + x8_scaled * x16 + x9_scaled * x15
        + x10_scaled * x14 + x11_scaled * x13 + x12 * x12 + folding34 * 0x1p-224;
    const double carry_15 = col24 + 0x3p611 - 0x3p611;
    const double folding25 = col25 - carry_14 + carry_15;
    const double col23 = x4_scaled * x19 + x5_scaled * x18 + x6_scaled * x17 + x7_scaled * x16 + x8_scaled * x15
        + x9_scaled * x14 + x10_scaled * x13 + x11_scaled * x12 + folding33 * 0x1p-224;
    const double carry_16 = col23 + 0x3p589 - 0x3p589;
    const double folding24 = col24 - carry_15 + carry_16;
    const double col22 = x3_scaled * x19 + x4_scaled * x18 + x5_scaled * x17 + x6_scaled * x16 + x7_scaled * x15
        + x8_scaled * x14 + x9_scaled * x13 + x10_scaled * x12 + x11 * x11 + folding32 * 0x1p-224;
    const double carry_17 = col22 + 0x3p567 - 0x3p567;
    const double folding23 = col23 - carry_16 + carry_17;
    const double col21 = x2_scaled * x19 + x3_scaled * x18 + x4_scaled * x17 + x5_scaled * x16 + x6_scaled * x15
        + x7_scaled * x14 + x8_scaled * x13 + x9_scaled * x12 + x10_scaled * x11 + folding31 * 0x1p-224;
    const double carry_18 = col21 + 0x3p544 - 0x3p544;
    const double folding22 = col22 - carry_17 + carry_18;
    const double col20 = x1_scaled * x19 + x2_scaled * x18 + x3_scaled * x17 + x4_scaled * x16 + x5_scaled * x15
        + x6_scaled * x14 + x7_scaled * x13 + x8_scaled * x12 + x9_scaled * x11 + x10 * x10 + folding30 * 0x1p-224;
    const double carry_19 = col20 + 0x3p522 - 0x3p522;
    const double folding21 = col21 - carry_18 + carry_19;
    const double col19 = x0_scaled * x19 + x1_scaled * x18 + x2_scaled * x17 + x3_scaled * x16 + x4_scaled * x15
        + x5_scaled * x14 + x6_scaled * x13 + x7_scaled * x12 + x8_scaled * x11 + x9_scaled * x10 + carry * 0x1p-448
        + folding29 * 0x1p-224;
    const double carry_20 = col19 + 0x3p499 - 0x3p499;
    const double folding20 = col20 - carry_19 + carry_20;
    const double col18 = x0_scaled * x18 + x1_scaled * x17 + x2_scaled * x16 + x3_scaled * x15 + x4_scaled * x14
        + x5_scaled * x13 + x6_scaled * x12 + x7_scaled * x11 + x8_scaled * x10 + x9 * x9 + folding38 * 0x1p-448
        + folding28 * 0x1p-224;
    const double carry_21 = col18 + 0x3p477 - 0x3p477;
    const double left19 = col19 - carry_20 + carry_21;
    const double col17 = x0_scaled * x17 + x1_scaled * x16 + x2_scaled * x15 + x3_scaled * x14 + x4_scaled * x13
        + x5_scaled * x12 + x6_scaled * x11 + x7_scaled * x10 + x8_scaled * x9 + folding37 * 0x1p-448
        + folding27 * 0x1p-224;
    const double carry_22 = col17 + 0x3p455 - 0x3p455;
    const double left18 = col18 - carry_21 + carry_22;
    const double col16 = x0_scaled * x16 + x1_scaled * x15 + x2_scaled * x14 + x3_scaled * x13 + x4_scaled * x12
        + x5_scaled * x11 + x6_scaled * x10 + x7_scaled * x9 + x8 * x8 + folding36 * 0x1p-448
        + folding26 * 0x1p-224;
    const double carry_23 = col16 + 0x3p432 - 0x3p432;
    const double left17 = col17 - carry_22 + carry_23;
    const double col15 = x0_scaled * x15 + x1_scaled * x14 + x2_scaled * x13 + x3_scaled * x12 + x4_scaled * x11
        + x5_scaled * x10 + x6_scaled * x9 + x7_scaled * x8 + folding35 * 0x1p-448 + folding25 * 0x1p-224;
    const double carry_24 = col15 + 0x3p410 - 0x3p410;
    const double left16 = col16 - carry_23 + carry_24;
    const double col14 = x0_scaled * x14 + x1_scaled * x13 + x2_scaled * x12 + x3_scaled * x11 + x4_scaled * x10
        + x5_scaled * x9 + x6_scaled * x8 + x7 * x7 + folding34 * 0x1p-448 + folding24 * 0x1p-224;
    const double carry_25 = col14 + 0x3p387 - 0x3p387;
    const double left15 = col15 - carry_24 + carry_25;
    const double col13 = x0_scaled * x13 + x1_scaled * x12 + x2_scaled * x11 + x3_scaled * x10 + x4_scaled * x9
        + x5_scaled * x8 + x6_scaled * x7 + folding33 * 0x1p-448 + folding23 * 0x1p-224;
    const double carry_26 = col13 + 0x3p365 - 0x3p365;
    const double left14 = col14 - carry_25 + carry_26;
    const double col12 = x0_scaled * x12 + x1_scaled * x11 + x2_scaled * x10 + x3_scaled * x9 + x4_scaled * x8
        + x5_scaled * x7 + x6 * x6 + folding32 * 0x1p-448 + folding22 * 0x1p-224;
    const double carry_27 = col12 + 0x3p343 - 0x3p343;
    const double left13 = col13 - carry_26 + carry_27;
    const double col11 = x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8 + x4_scaled * x7
        + x5_scaled * x6 + folding31 * 0x1p-448 + folding21 * 0x1p-224;
    const double carry_28 = col11 + 0x3p320 - 0x3p320;
    const double left12 = col12 - carry_27 + carry_28;
    const double col10 = x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5 * x5 + folding30 * 0x1p-448 + folding20 * 0x1p-224;
    const double carry_29 = col10 + 0x3p298 - 0x3p298;
    const double left11 = col11 - carry_28 + carry_29;
    const double col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5
        + folding29 * 0x1p-448;
    const double carry_30 = col9 + 0x3p275 - 0x3p275;
    const double left10 = col10 - carry_29 + carry_30;
    const double col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + folding28 * 0x1p-448;
    const double carry_31 = col8 + 0x3p253 - 0x3p253;
    const double left9 = col9 - carry_30 + carry_31;
    const double col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + folding27 * 0x1p-448;
    const double carry_32 = col7 + 0x3p231 - 0x3p231;
    const double left8 = col8 - carry_31 + carry_32;
    const double col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + folding26 * 0x1p-448;
    const double carry_33 = col6 + 0x3p208 - 0x3p208;
    const double left7 = col7 - carry_32 + carry_33;
    const double col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + folding25 * 0x1p-448;
    const double carry_34 = col5 + 0x3p186 - 0x3p186;
    const double left6 = col6 - carry_33 + carry_34;
    const double col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + folding24 * 0x1p-448;
    const double carry_35 = col4 + 0x3p163 - 0x3p163;
    const double left5 = col5 - carry_34 + carry_35;
    const double col3 = x0_scaled * x3 + x1_scaled * x2 + folding23 * 0x1p-448;
    const double carry_36 = col3 + 0x3p141 - 0x3p141;
    const double left4 = col4 - carry_35 + carry_36;
    const double col2 = x0_scaled * x2 + x1 * x1 + folding22 * 0x1p-448;
    const double carry_37 = col2 + 0x3p119 - 0x3p119;
    const double left3 = col3 - carry_36 + carry_37;
    const double col1 = x0_scaled * x1 + folding21 * 0x1p-448;
    const double carry_38 = col1 + 0x3p96 - 0x3p96;
    const double left2 = col2 - carry_37 + carry_38;
    const double col0 = x0 * x0 + folding20 * 0x1p-448;
    const double carry_39 = col0 + 0x3p74 - 0x3p74;
    const double left0 = col0 - carry_39;
    const double left1 = col1 - carry_38 + carry_39;
    const double carry_40 = left0 + 0x3p74 - 0x3p74;
    const double carry_41 = left1 + 0x3p96 - 0x3p96;
    const double carry_42 = left2 + 0x3p119 - 0x3p119;
    const double carry_43 = left3 + 0x3p141 - 0x3p141;
    const double carry_44 = left4 + 0x3p163 - 0x3p163;
    const double carry_45 = left5 + 0x3p186 - 0x3p186;
    const double carry_46 = left6 + 0x3p208 - 0x3p208;
    const double carry_47 = left7 + 0x3p231 - 0x3p231;
    const double carry_48 = left8 + 0x3p253 - 0x3p253;
    const double carry_49 = left9 + 0x3p275 - 0x3p275;
    const double carry_50 = left10 + 0x3p298 - 0x3p298;
    const double carry_51 = left11 + 0x3p320 - 0x3p320;
    const double carry_52 = left12 + 0x3p343 - 0x3p343;
    const double carry_53 = left13 + 0x3p365 - 0x3p365;
    const double carry_54 = left14 + 0x3p387 - 0x3p387;
    const double carry_55 = left15 + 0x3p410 - 0x3p410;
    const double carry_56 = left16 + 0x3p432 - 0x3p432;
    const double carry_57 = left17 + 0x3p455 - 0x3p455;
    const double carry_58 = left18 + 0x3p477 - 0x3p477;
    const double carry_59 = left19 + 0x3p499 - 0x3p499;
    const double sum0 = left0 - carry_40 + carry_59 * 0x1p-448;
    const double sum1 = left1 - carry_41 + carry_40;
    const double sum2 = left2 - carry_42 + carry_41;
    const double sum3 = left3 - carry_43 + carry_42;
    const double sum4 = left4 - carry_44 + carry_43;
    const double sum5 = left5 - carry_45 + carry_44;
    const double sum6 = left6 - carry_46 + carry_45;
    const double sum7 = left7 - carry_47 + carry_46;
    const double sum8 = left8 - carry_48 + carry_47;
    const double sum9 = left9 - carry_49 + carry_48;
    const double sum10 = left10 - carry_50 + carry_49 + carry_59 * 0x1p-224;
    const double sum11 = left11 - carry_51 + carry_50;
    const double sum12 = left12 - carry_52 + carry_51;
    const double sum13 = left13 - carry_53 + carry_52;
    const double sum14 = left14 - carry_54 + carry_53;
    const double sum15 = left15 - carry_55 + carry_54;
    const double sum16 = left16 - carry_56 + carry_55;
    const double sum17 = left17 - carry_57 + carry_56;
    const double sum18 = left18 - carry_58 + carry_57;
    const double sum19 = left19 - carry_59 + carry_58;
    r[0] = sum0; /* [-2^22.00, 2^22.00] */
    r[1] = sum1; /* [-2^44.00, 2^44.00] */
    r[2] = sum2; /* [-2^67.00, 2^67.00] */
    r[3] = sum3; /* [-2^89.00, 2^89.00] */
    r[4] = sum4; /* [-2^111.00, 2^111.00] */
    r[5] = sum5; /* [-2^134.00, 2^134.00] */
    r[6] = sum6; /* [-2^156.00, 2^156.00] */
    r[7] = sum7; /* [-2^179.00, 2^179.00] */
    r[8] = sum8; /* [-2^201.00, 2^201.00] */
    r[9] = sum9; /* [-2^223.00, 2^223.00] */
    r[10] = sum10; /* [-2^246.00, 2^246.00] */
    r[11] = sum11; /* [-2^268.00, 2^268.00] */
    r[12] = sum12; /* [-2^291.00, 2^291.00] */
    r[13] = sum13; /* [-2^313.00, 2^313.00] */
    r[14] = sum14; /* [-2^335.00, 2^335.00] */
    r[15] = sum15; /* [-2^358.00, 2^358.00] */
    r[16] = sum16; /* [-2^380.00, 2^380.00] */
    r[17] = sum17; /* [-2^403.00, 2^403.00] */
    r[18] = sum18; /* [-2^425.00, 2^425.00] */
    r[19] = sum19; /* [-2^447.00, 2^447.00] */
}

/* r = 39081 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_mul_small(double r[20], const double x[20]) {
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
    const double tmp = x0 * 0x98a9p0;
    const double tmp_2 = x1 * 0x98a9p0;
    const double tmp_3 = x2 * 0x98a9p0;
    const double tmp_4 = x3 * 0x98a9p0;
    const double tmp_5 = x4 * 0x98a9p0;
    const double tmp_6 = x5 * 0x98a9p0;
    const double tmp_7 = x6 * 0x98a9p0;
    const double tmp_8 = x7 * 0x98a9p0;
    const double tmp_9 = x8 * 0x98a9p0;
    const double tmp_10 = x9 * 0x98a9p0;
    const double tmp_11 = x10 * 0x98a9p0;
    const double tmp_12 = x11 * 0x98a9p0;
    const double tmp_13 = x12 * 0x98a9p0;
    const double tmp_14 = x13 * 0x98a9p0;
    const double tmp_15 = x14 * 0x98a9p0;
    const double tmp_16 = x15 * 0x98a9p0;
    const double tmp_17 = x16 * 0x98a9p0;
    const double tmp_18 = x17 * 0x98a9p0;
    const double tmp_19 = x18 * 0x98a9p0;
    const double tmp_20 = x19 * 0x98a9p0;
    const double carry = tmp + 0x3p74 - 0x3p74;
    const double carry_2 = tmp_2 + 0x3p96 - 0x3p96;
    const double carry_3 = tmp_3 + 0x3p119 - 0x3p119;
    const double carry_4 = tmp_4 + 0x3p141 - 0x3p141;
    const double carry_5 = tmp_5 + 0x3p163 - 0x3p163;
    const double carry_6 = tmp_6 + 0x3p186 - 0x3p186;
    const double carry_7 = tmp_7 + 0x3p208 - 0x3p208;
    const double carry_8 = tmp_8 + 0x3p231 - 0x3p231;
    const double carry_9 = tmp_9 + 0x3p253 - 0x3p253;
    const double carry_10 = tmp_10 + 0x3p275 - 0x3p275;
    const double carry_11 = tmp_11 + 0x3p298 - 0x3p298;
    const double carry_12 = tmp_12 + 0x3p320 - 0x3p320;
    const double carry_13 = tmp_13 + 0x3p343 - 0x3p343;
    const double carry_14 = tmp_14 + 0x3p365 - 0x3p365;
    const double carry_15 = tmp_15 + 0x3p387 - 0x3p387;
    const double carry_16 = tmp_16 + 0x3p410 - 0x3p410;
    const double carry_17 = tmp_17 + 0x3p432 - 0x3p432;
    const double carry_18 = tmp_18 + 0x3p455 - 0x3p455;
    const double carry_19 = tmp_19 + 0x3p477 - 0x3p477;
    const double carry_20 = tmp_20 + 0x3p499 - 0x3p499;
    const double sum0 = tmp - carry + carry_20 * 0x1p-448;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    const double sum6 = tmp_7 - carry_7 + carry_6;
    const double sum7 = tmp_8 - carry_8 + carry_7;
    const double sum8 = tmp_9 - carry_9 + carry_8;
    const double sum9 = tmp_10 - carry_10 + carry_9;
    const double sum10 = tmp_11 - carry_11 + carry_10 + carry_20 * 0x1p-224;
    const double sum11 = tmp_12 - carry_12 + carry_11;
    const double sum12 = tmp_13 - carry_13 + carry_12;
    const double sum13 = tmp_14 - carry_14 + carry_13;
    const double sum14 = tmp_15 - carry_15 + carry_14;
    const double sum15 = tmp_16 - carry_16 + carry_15;
    const double sum16 = tmp_17 - carry_17 + carry_16;
    const double sum17 = tmp_18 - carry_18 + carry_17;
    const double sum18 = tmp_19 - carry_19 + carry_18;
    const double sum19 = tmp_20 - carry_20 + carry_19;
    const double carry_21 = sum0 + 0x3p74 - 0x3p74;
    const double carry_22 = sum1 + 0x3p96 - 0x3p96;
    const double carry_23 = sum2 + 0x3p119 - 0x3p119;
    const double carry_24 = sum3 + 0x3p141 - 0x3p141;
    const double carry_25 = sum4 + 0x3p163 - 0x3p163;
    const double carry_26 = sum5 + 0x3p186 - 0x3p186;
    const double carry_27 = sum6 + 0x3p208 - 0x3p208;
    const double carry_28 = sum7 + 0x3p231 - 0x3p231;
    const double carry_29 = sum8 + 0x3p253 - 0x3p253;
    const double carry_30 = sum9 + 0x3p275 - 0x3p275;
    const double carry_31 = sum10 + 0x3p298 - 0x3p298;
    const double carry_32 = sum11 + 0x3p320 - 0x3p320;
    const double carry_33 = sum12 + 0x3p343 - 0x3p343;
    const double carry_34 = sum13 + 0x3p365 - 0x3p365;
    const double carry_35 = sum14 + 0x3p387 - 0x3p387;
    const double carry_36 = sum15 + 0x3p410 - 0x3p410;
    const double carry_37 = sum16 + 0x3p432 - 0x3p432;
    const double carry_38 = sum17 + 0x3p455 - 0x3p455;
    const double carry_39 = sum18 + 0x3p477 - 0x3p477;
    const double carry_40 = sum19 + 0x3p499 - 0x3p499;
    const double sum0_2 = sum0 - carry_21 + carry_40 * 0x1p-448;
    const double sum1_2 = sum1 - carry_22 + carry_21;
    const double sum2_2 = sum2 - carry_23 + carry_22;
    const double sum3_2 = sum3 - carry_24 + carry_23;
    const double sum4_2 = sum4 - carry_25 + carry_24;
    const double sum5_2 = sum5 - carry_26 + carry_25;
    const double sum6_2 = sum6 - carry_27 + carry_26;
    const double sum7_2 = sum7 - carry_28 + carry_27;
    const double sum8_2 = sum8 - carry_29 + carry_28;
    const double sum9_2 = sum9 - carry_30 + carry_29;
    const double sum10_2 = sum10 - carry_31 + carry_30 + carry_40 * 0x1p-224;
    const double sum11_2 = sum11 - carry_32 + carry_31;
    const double sum12_2 = sum12 - carry_33 + carry_32;
    const double sum13_2 = sum13 - carry_34 + carry_33;
    const double sum14_2 = sum14 - carry_35 + carry_34;
    const double sum15_2 = sum15 - carry_36 + carry_35;
    const double sum16_2 = sum16 - carry_37 + carry_36;
    const double sum17_2 = sum17 - carry_38 + carry_37;
    const double sum18_2 = sum18 - carry_39 + carry_38;
    const double sum19_2 = sum19 - carry_40 + carry_39;
    r[0] = sum0_2; /* [-2^22.00, 2^22.00] */
    r[1] = sum1_2; /* [-2^44.00, 2^44.00] */
    r[2] = sum2_2; /* [-2^67.00, 2^67.00] */
    r[3] = sum3_2; /* [-2^89.00, 2^89.00] */
    r[4] = sum4_2; /* [-2^111.00, 2^111.00] */
    r[5] = sum5_2; /* [-2^134.00, 2^134.00] */
    r[6] = sum6_2; /* [-2^156.00, 2^156.00] */
    r[7] = sum7_2; /* [-2^179.00, 2^179.00] */
    r[8] = sum8_2; /* [-2^201.00, 2^201.00] */
    r[9] = sum9_2; /* [-2^223.00, 2^223.00] */
    r[10] = sum10_2; /* [-2^246.00, 2^246.00] */
    r[11] = sum11_2; /* [-2^268.00, 2^268.00] */
    r[12] = sum12_2; /* [-2^291.00, 2^291.00] */
    r[13] = sum13_2; /* [-2^313.00, 2^313.00] */
    r[14] = sum14_2; /* [-2^335.00, 2^335.00] */
    r[15] = sum15_2; /* [-2^358.00, 2^358.00] */
    r[16] = sum16_2; /* [-2^380.00, 2^380.00] */
    r[17] = sum17_2; /* [-2^403.00, 2^403.00] */
    r[18] = sum18_2; /* [-2^425.00, 2^425.00] */
    r[19] = sum19_2; /* [-2^447.00, 2^447.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[20], const double x[20]) {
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
    const double carry = x0 + 0x3p74 - 0x3p74;
    const double carry_2 = x1 + 0x3p96 - 0x3p96;
    const double carry_3 = x2 + 0x3p119 - 0x3p119;
    const double carry_4 = x3 + 0x3p141 - 0x3p141;
    const double carry_5 = x4 + 0x3p163 - 0x3p163;
    const double carry_6 = x5 + 0x3p186 - 0x3p186;
    const double carry_7 = x6 + 0x3p208 - 0x3p208;
    const double carry_8 = x7 + 0x3p231 - 0x3p231;
    const double carry_9 = x8 + 0x3p253 - 0x3p253;
    const double carry_10 = x9 + 0x3p275 - 0x3p275;
    const double carry_11 = x10 + 0x3p298 - 0x3p298;
    const double carry_12 = x11 + 0x3p320 - 0x3p320;
    const double carry_13 = x12 + 0x3p343 - 0x3p343;
    const double carry_14 = x13 + 0x3p365 - 0x3p365;
    const double carry_15 = x14 + 0x3p387 - 0x3p387;
    const double carry_16 = x15 + 0x3p410 - 0x3p410;
    const double carry_17 = x16 + 0x3p432 - 0x3p432;
    const double carry_18 = x17 + 0x3p455 - 0x3p455;
    const double carry_19 = x18 + 0x3p477 - 0x3p477;
    const double carry_20 = x19 + 0x3p499 - 0x3p499;
    const double sum0 = x0 - carry + carry_20 * 0x1p-448;
    const double sum1 = x1 - carry_2 + carry;
    const double sum2 = x2 - carry_3 + carry_2;
    const double sum3 = x3 - carry_4 + carry_3;
    const double sum4 = x4 - carry_5 + carry_4;
    const double sum5 = x5 - carry_6 + carry_5;
    const double sum6 = x6 - carry_7 + carry_6;
    const double sum7 = x7 - carry_8 + carry_7;
    const double sum8 = x8 - carry_9 + carry_8;
    const double sum9 = x9 - carry_10 + carry_9;
    const double sum10 = x10 - carry_11 + carry_10 + carry_20 * 0x1p-224;
    const double sum11 = x11 - carry_12 + carry_11;
    const double sum12 = x12 - carry_13 + carry_12;
    const double sum13 = x13 - carry_14 + carry_13;
    const double sum14 = x14 - carry_15 + carry_14;
    const double sum15 = x15 - carry_16 + carry_15;
    const double sum16 = x16 - carry_17 + carry_16;
    const double sum17 = x17 - carry_18 + carry_17;
    const double sum18 = x18 - carry_19 + carry_18;
    const double sum19 = x19 - carry_20 + carry_19;
    r[0] = sum0; /* [-2^22.00, 2^22.00] */
    r[1] = sum1; /* [-2^44.00, 2^44.00] */
    r[2] = sum2; /* [-2^67.00, 2^67.00] */
    r[3] = sum3; /* [-2^89.00, 2^89.00] */
    r[4] = sum4; /* [-2^111.00, 2^111.00] */
    r[5] = sum5; /* [-2^134.00, 2^134.00] */
    r[6] = sum6; /* [-2^156.00, 2^156.00] */
    r[7] = sum7; /* [-2^179.00, 2^179.00] */
    r[8] = sum8; /* [-2^201.00, 2^201.00] */
    r[9] = sum9; /* [-2^223.00, 2^223.00] */
    r[10] = sum10; /* [-2^246.00, 2^246.00] */
    r[11] = sum11; /* [-2^268.00, 2^268.00] */
    r[12] = sum12; /* [-2^291.00, 2^291.00] */
    r[13] = sum13; /* [-2^313.00, 2^313.00] */
    r[14] = sum14; /* [-2^335.00, 2^335.00] */
    r[15] = sum15; /* [-2^358.00, 2^358.00] */
    r[16] = sum16; /* [-2^380.00, 2^380.00] */
    r[17] = sum17; /* [-2^403.00, 2^403.00] */
    r[18] = sum18; /* [-2^425.00, 2^425.00] */
    r[19] = sum19; /* [-2^447.00, 2^447.00] */
}

/* r = the number below 2^448 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[20], const uint32_t w[14]) {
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
    const uint64_t digit0 = w0 & LOW_BITS(23);
    const uint64_t tmp = sar64(w2, 4);
    const uint64_t digit3 = tmp & LOW_BITS(22);
    const uint64_t tmp_2 = sar64(w4, 7);
    const uint64_t digit6 = tmp_2 & LOW_BITS(22);
    const uint64_t digit9 = sar64(w6, 10);
    const uint64_t digit10 = w7 & LOW_BITS(23);
    const uint64_t tmp_3 = sar64(w9, 4);
    const uint64_t digit13 = tmp_3 & LOW_BITS(22);
    const uint64_t tmp_4 = sar64(w11, 7);
    const uint64_t digit16 = tmp_4 & LOW_BITS(22);
    const uint64_t digit19 = sar64(w13, 10);
    const uint64_t digit1 = sar64(w0, 23) + (w1 & LOW_BITS(13)) * 512;
    const uint64_t digit2 = sar64(w1, 13) + (w2 & LOW_BITS(4)) * 524288;
    const uint64_t digit4 = sar64(tmp, 22) + (w3 & LOW_BITS(16)) * 64;
    const uint64_t digit5 = sar64(w3, 16) + (w4 & LOW_BITS(7)) * 65536;
    const uint64_t digit7 = sar64(tmp_2, 22) + (w5 & LOW_BITS(20)) * 8;
    const uint64_t digit8 = sar64(w5, 20) + (w6 & LOW_BITS(10)) * 4096;
    const uint64_t digit11 = sar64(w7, 23) + (w8 & LOW_BITS(13)) * 512;
    const uint64_t digit12 = sar64(w8, 13) + (w9 & LOW_BITS(4)) * 524288;
    const uint64_t digit14 = sar64(tmp_3, 22) + (w10 & LOW_BITS(16)) * 64;
    const uint64_t digit15 = sar64(w10, 16) + (w11 & LOW_BITS(7)) * 65536;
    const uint64_t digit17 = sar64(tmp_4, 22) + (w12 & LOW_BITS(20)) * 8;
    const uint64_t digit18 = sar64(w12, 20) + (w13 & LOW_BITS(10)) * 4096;
    const double tmp_5 = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_6 = double_from_bits(digit1 + UINT64_C(0x44a8000000000000)) - 0x3p74;
    const double tmp_7 = double_from_bits(digit2 + UINT64_C(0x4608000000000000)) - 0x3p96;
    const double tmp_8 = double_from_bits(digit3 + UINT64_C(0x4778000000000000)) - 0x3p119;
    const double tmp_9 = double_from_bits(digit4 + UINT64_C(0x48d8000000000000)) - 0x3p141;
    const double tmp_10 = double_from_bits(digit5 + UINT64_C(0x4a38000000000000)) - 0x3p163;
    const double tmp_11 = double_from_bits(digit6 + UINT64_C(0x4ba8000000000000)) - 0x3p186;
    const double tmp_12 = double_from_bits(digit7 + UINT64_C(0x4d08000000000000)) - 0x3p208;
    const double tmp_13 = double_from_bits(digit8 + UINT64_C(0x4e78000000000000)) - 0x3p231;
    const double tmp_14 = double_from_bits(digit9 + UINT64_C(0x4fd8000000000000)) - 0x3p253;
    const double tmp_15 = double_from_bits(digit10 + UINT64_C(0x5138000000000000)) - 0x3p275;
    const double tmp_16 = double_from_bits(digit11 + UINT64_C(0x52a8000000000000)) - 0x3p298;
    const double tmp_17 = double_from_bits(digit12 + UINT64_C(0x5408000000000000)) - 0x3p320;
    const double tmp_18 = double_from_bits(digit13 + UINT64_C(0x5578000000000000)) - 0x3p343;
    const double tmp_19 = double_from_bits(digit14 + UINT64_C(0x56d8000000000000)) - 0x3p365;
    const double tmp_20 = double_from_bits(digit15 + UINT64_C(0x5838000000000000)) - 0x3p387;
    const double tmp_21 = double_from_bits(digit16 + UINT64_C(0x59a8000000000000)) - 0x3p410;
    const double tmp_22 = double_from_bits(digit17 + UINT64_C(0x5b08000000000000)) - 0x3p432;
    const double tmp_23 = double_from_bits(digit18 + UINT64_C(0x5c78000000000000)) - 0x3p455;
    const double tmp_24 = double_from_bits(digit19 + UINT64_C(0x5dd8000000000000)) - 0x3p477;
    const double carry = tmp_5 + 0x3p74 - 0x3p74;
    const double carry_2 = tmp_6 + 0x3p96 - 0x3p96;
    const double carry_3 = tmp_7 + 0x3p119 - 0x3p119;
    const double carry_4 = tmp_8 + 0x3p141 - 0x3p141;
    const double carry_5 = tmp_9 + 0x3p163 - 0x3p163;
    const double carry_6 = tmp_10 + 0x3p186 - 0x3p186;
    const double carry_7 = tmp_11 + 0x3p208 - 0x3p208;
    const double carry_8 = tmp_12 + 0x3p231 - 0x3p231;
    const double carry_9 = tmp_13 + 0x3p253 - 0x3p253;
    const double carry_10 = tmp_14 + 0x3p275 - 0x3p275;
    const double carry_11 = tmp_15 + 0x3p298 - 0x3p298;
    const double carry_12 = tmp_16 + 0x3p320 - 0x3p320;
    const double carry_13 = tmp_17 + 0x3p343 - 0x3p343;
    const double carry_14 = tmp_18 + 0x3p365 - 0x3p365;
    const double carry_15 = tmp_19 + 0x3p387 - 0x3p387;
    const double carry_16 = tmp_20 + 0x3p410 - 0x3p410;
    const double carry_17 = tmp_21 + 0x3p432 - 0x3p432;
    const double carry_18 = tmp_22 + 0x3p455 - 0x3p455;
    const double carry_19 = tmp_23 + 0x3p477 - 0x3p477;
    const double carry_20 = tmp_24 + 0x3p499 - 0x3p499;
    const double sum0 = tmp_5 - carry + carry_20 * 0x1p-448;
    const double sum1 = tmp_6 - carry_2 + carry;
    const double sum2 = tmp_7 - carry_3 + carry_2;
    const double sum3 = tmp_8 - carry_4 + carry_3;
    const double sum4 = tmp_9 - carry_5 + carry_4;
    const double sum5 = tmp_10 - carry_6 + carry_5;
    const double sum6 = tmp_11 - carry_7 + carry_6;
    const double sum7 = tmp_12 - carry_8 + carry_7;
    const double sum8 = tmp_13 - carry_9 + carry_8;
    const double sum9 = tmp_14 - carry_10 + carry_9;
    const double sum10 = tmp_15 - carry_11 + carry_10 + carry_20 * 0x1p-224;
    const double sum11 = tmp_16 - carry_12 + carry_11;
    const double sum12 = tmp_17 - carry_13 + carry_12;
    const double sum13 = tmp_18 - carry_14 + carry_13;
    const double sum14 = tmp_19 - carry_15 + carry_14;
    const double sum15 = tmp_20 - carry_16 + carry_15;
    const double sum16 = tmp_21 - carry_17 + carry_16;
    const double sum17 = tmp_22 - carry_18 + carry_17;
    const double sum18 = tmp_23 - carry_19 + carry_18;
    const double sum19 = tmp_24 - carry_20 + carry_19;
    r[0] = sum0; /* [-2^22.00, 2^22.00] */
    r[1] = sum1; /* [-2^44.00, 2^44.00] */
    r[2] = sum2; /* [-2^67.00, 2^67.00] */
    r[3] = sum3; /* [-2^89.00, 2^89.00] */
    r[4] = sum4; /* [-2^111.00, 2^111.00] */
    r[5] = sum5; /* [-2^134.00, 2^134.00] */
    r[6] = sum6; /* [-2^156.00, 2^156.00] */
    r[7] = sum7; /* [-2^179.00, 2^179.00] */
    r[8] = sum8; /* [-2^201.00, 2^201.00] */
    r[9] = sum9; /* [-2^223.00, 2^223.00] */
    r[10] = sum10; /* [-2^246.00, 2^246.00] */
    r[11] = sum11; /* [-2^268.00, 2^268.00] */
    r[12] = sum12; /* [-2^291.00, 2^291.00] */
    r[13] = sum13; /* [-2^313.00, 2^313.00] */
    r[14] = sum14; /* [-2^335.00, 2^335.00] */
    r[15] = sum15; /* [-2^358.00, 2^358.00] */
    r[16] = sum16; /* [-2^380.00, 2^380.00] */
    r[17] = sum17; /* [-2^403.00, 2^403.00] */
    r[18] = sum18; /* [-2^425.00, 2^425.00] */
    r[19] = sum19; /* [-2^447.00, 2^447.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[15], const double x[20]) {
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
    const uint64_t lowered = double_bits(x19 + 0x3p477) - UINT64_C(0x5dd8000000000000) - UINT64_C(0x200000);
    const uint64_t tmp = sar64(lowered, 22);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + tmp;
    const uint64_t sum10 = double_bits(x10 + 0x3p275) - UINT64_C(0x5138000000000000) + tmp;
    const uint64_t sum1 = double_bits(x1 + 0x3p74) - UINT64_C(0x44a8000000000000) + sar64(sum0, 23);
    const uint64_t digit0 = sum0 & LOW_BITS(23);
    const uint64_t sum2 = double_bits(x2 + 0x3p96) - UINT64_C(0x4608000000000000) + sar64(sum1, 22);
    const uint64_t digit1 = sum1 & LOW_BITS(22);
    const uint64_t sum3 = double_bits(x3 + 0x3p119) - UINT64_C(0x4778000000000000) + sar64(sum2, 23);
    const uint64_t digit2 = sum2 & LOW_BITS(23);
    const uint64_t sum4 = double_bits(x4 + 0x3p141) - UINT64_C(0x48d8000000000000) + sar64(sum3, 22);
    const uint64_t digit3 = sum3 & LOW_BITS(22);
    const uint64_t sum5 = double_bits(x5 + 0x3p163) - UINT64_C(0x4a38000000000000) + sar64(sum4, 22);
    const uint64_t digit4 = sum4 & LOW_BITS(22);
    const uint64_t sum6 = double_bits(x6 + 0x3p186) - UINT64_C(0x4ba8000000000000) + sar64(sum5, 23);
    const uint64_t digit5 = sum5 & LOW_BITS(23);
    const uint64_t sum7 = double_bits(x7 + 0x3p208) - UINT64_C(0x4d08000000000000) + sar64(sum6, 22);
    const uint64_t digit6 = sum6 & LOW_BITS(22);
    const uint64_t sum8 = double_bits(x8 + 0x3p231) - UINT64_C(0x4e78000000000000) + sar64(sum7, 23);
    const uint64_t digit7 = sum7 & LOW_BITS(23);
    const uint64_t sum9 = double_bits(x9 + 0x3p253) - UINT64_C(0x4fd8000000000000) + sar64(sum8, 22);
    const uint64_t digit8 = sum8 & LOW_BITS(22);
    const uint64_t sum10_2 = sum10 + sar64(sum9, 22);
    const uint64_t digit9 = sum9 & LOW_BITS(22);
    const uint64_t sum11 = double_bits(x11 + 0x3p298) - UINT64_C(0x52a8000000000000) + sar64(sum10_2, 23);
    const uint64_t digit10 = sum10_2 & LOW_BITS(23);
    const uint64_t sum12 = double_bits(x12 + 0x3p320) - UINT64_C(0x5408000000000000) + sar64(sum11, 22);
    const uint64_t digit11 = sum11 & LOW_BITS(22);
    const uint64_t sum13 = double_bits(x13 + 0x3p343) - UINT64_C(0x5578000000000000) + sar64(sum12, 23);
    const uint64_t digit12 = sum12 & LOW_BITS(23);
    const uint64_t sum14 = double_bits(x14 + 0x3p365) - UINT64_C(0x56d8000000000000) + sar64(sum13, 22);
    const uint64_t digit13 = sum13 & LOW_BITS(22);
    const uint64_t sum15 = double_bits(x15 + 0x3p387) - UINT64_C(0x5838000000000000) + sar64(sum14, 22);
    const uint64_t digit14 = sum14 & LOW_BITS(22);
    const uint64_t sum16 = double_bits(x16 + 0x3p410) - UINT64_C(0x59a8000000000000) + sar64(sum15, 23);
    const uint64_t digit15 = sum15 & LOW_BITS(23);
    const uint64_t sum17 = double_bits(x17 + 0x3p432) - UINT64_C(0x5b08000000000000) + sar64(sum16, 22);
    const uint64_t digit16 = sum16 & LOW_BITS(22);
    const uint64_t sum18 = double_bits(x18 + 0x3p455) - UINT64_C(0x5c78000000000000) + sar64(sum17, 23);
    const uint64_t digit17 = sum17 & LOW_BITS(23);
    const uint64_t sum19 = (lowered & LOW_BITS(22)) + UINT64_C(0x200000) + sar64(sum18, 22);
    const uint64_t digit18 = sum18 & LOW_BITS(22);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 9) + (digit2 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 19) + digit3 * 16
        + (digit4 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit4, 6) + (digit5 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit5, 16) + digit6 * 128
        + (digit7 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit7, 3) + (digit8 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit8, 12) + digit9 * 1024); /* [0, 2^32.00] */
    r[7] = (uint32_t)(digit10 + (digit11 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(digit11, 9) + (digit12 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit12, 19) + digit13 * 16
        + (digit14 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit14, 6) + (digit15 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[11] = (uint32_t)(sar64(digit15, 16) + digit16 * 128
        + (digit17 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(digit17, 3) + (digit18 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[13] = (uint32_t)(sar64(digit18, 12) + (sum19 & LOW_BITS(22)) * 1024); /* [0, 2^32.00] */
    r[14] = (uint32_t)sar64(sum19, 22); /* [0, 2^0.00] */
}
