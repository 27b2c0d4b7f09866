/* 2^255 - 19 in 7 doubles on four lanes: doubles give each column roughly, and integers its low 32 bits.
 * Generated from native/gen/fields/simd128.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"
#include "simd128/f64x4.h"

#define FOUR_LIMBS 7
#define FOUR_FACTOR_LIMIT 2
#define FOUR_MAGNITUDE_LIMIT 6

/* r = x * y.
 * Bounds checked at magnitudes (2, 2). */
static ALWAYS_INLINE void four_mul(f64x4 r[7], const f64x4 x[7], const f64x4 y[7]) {
    const f64x4 x0 = x[0];
    const f64x4 x1 = x[1];
    const f64x4 x2 = x[2];
    const f64x4 x3 = x[3];
    const f64x4 x4 = x[4];
    const f64x4 x5 = x[5];
    const f64x4 x6 = x[6];
    const f64x4 y0 = y[0];
    const f64x4 y1 = y[1];
    const f64x4 y2 = y[2];
    const f64x4 y3 = y[3];
    const f64x4 y4 = y[4];
    const f64x4 y5 = y[5];
    const f64x4 y6 = y[6];
    const f64x4 constant = f64x4_splat(0x3p51);
    const u32x4 x0_word = u32x4_in_order(f64x4_low_word(x0 + constant));
    const f64x4 constant_2 = f64x4_splat(0x3p88);
    const u32x4 x1_word = u32x4_in_order(f64x4_low_word(x1 + constant_2));
    const f64x4 constant_3 = f64x4_splat(0x3p124);
    const u32x4 x2_word = u32x4_in_order(f64x4_low_word(x2 + constant_3));
    const f64x4 constant_4 = f64x4_splat(0x3p161);
    const u32x4 x3_word = u32x4_in_order(f64x4_low_word(x3 + constant_4));
    const f64x4 constant_5 = f64x4_splat(0x3p197);
    const u32x4 x4_word = u32x4_in_order(f64x4_low_word(x4 + constant_5));
    const f64x4 constant_6 = f64x4_splat(0x3p234);
    const u32x4 x5_word = u32x4_in_order(f64x4_low_word(x5 + constant_6));
    const f64x4 constant_7 = f64x4_splat(0x3p270);
    const u32x4 x6_word = u32x4_in_order(f64x4_low_word(x6 + constant_7));
    const f64x4 constant_8 = f64x4_splat(0x3p51);
    const u32x4 y0_word = u32x4_in_order(f64x4_low_word(y0 + constant_8));
    const f64x4 constant_9 = f64x4_splat(0x3p88);
    const u32x4 y1_word = u32x4_in_order(f64x4_low_word(y1 + constant_9));
    const f64x4 constant_10 = f64x4_splat(0x3p124);
    const u32x4 y2_word = u32x4_in_order(f64x4_low_word(y2 + constant_10));
    const f64x4 constant_11 = f64x4_splat(0x3p161);
    const u32x4 y3_word = u32x4_in_order(f64x4_low_word(y3 + constant_11));
    const f64x4 constant_12 = f64x4_splat(0x3p197);
    const u32x4 y4_word = u32x4_in_order(f64x4_low_word(y4 + constant_12));
    const f64x4 constant_13 = f64x4_splat(0x3p234);
    const u32x4 y5_word = u32x4_in_order(f64x4_low_word(y5 + constant_13));
    const f64x4 constant_14 = f64x4_splat(0x3p270);
    const u32x4 y6_word = u32x4_in_order(f64x4_low_word(y6 + constant_14));
    const u32x4 x1_word_scaled = u32x4_in_order(u32x4_times(x1_word, 2));
    const u32x4 y6_word_scaled = u32x4_in_order(u32x4_times(y6_word, 19));
    const u32x4 x2_word_scaled = u32x4_in_order(u32x4_times(x2_word, 2));
    const u32x4 y5_word_scaled = u32x4_in_order(u32x4_times(y5_word, 19));
    const u32x4 x3_word_scaled = u32x4_in_order(u32x4_times(x3_word, 2));
    const u32x4 y4_word_scaled = u32x4_in_order(u32x4_times(y4_word, 19));
    const u32x4 x4_word_scaled = u32x4_in_order(u32x4_times(x4_word, 2));
    const u32x4 y3_word_scaled = u32x4_in_order(u32x4_times(y3_word, 19));
    const u32x4 x5_word_scaled = u32x4_in_order(u32x4_times(x5_word, 2));
    const u32x4 y2_word_scaled = u32x4_in_order(u32x4_times(y2_word, 19));
    const u32x4 x6_word_scaled = u32x4_in_order(u32x4_times(x6_word, 2));
    const u32x4 y1_word_scaled = u32x4_in_order(u32x4_times(y1_word, 19));
    const u32x4 word0 = u32x4_in_order(x0_word * y0_word + x1_word_scaled * y6_word_scaled
        + x2_word_scaled * y5_word_scaled + x3_word_scaled * y4_word_scaled + x4_word_scaled * y3_word_scaled
        + x5_word_scaled * y2_word_scaled + x6_word_scaled * y1_word_scaled);
    const u32x4 word1 = u32x4_in_order(x0_word * y1_word + x1_word * y0_word + x2_word * y6_word_scaled
        + x3_word_scaled * y5_word_scaled + x4_word * y4_word_scaled + x5_word_scaled * y3_word_scaled
        + x6_word * y2_word_scaled);
    const u32x4 word2 = u32x4_in_order(x0_word * y2_word + x1_word_scaled * y1_word + x2_word * y0_word
        + x3_word_scaled * y6_word_scaled + x4_word_scaled * y5_word_scaled + x5_word_scaled * y4_word_scaled
        + x6_word_scaled * y3_word_scaled);
    const u32x4 word3 = u32x4_in_order(x0_word * y3_word + x1_word * y2_word + x2_word * y1_word + x3_word * y0_word
        + x4_word * y6_word_scaled + x5_word_scaled * y5_word_scaled + x6_word * y4_word_scaled);
    const u32x4 word4 = u32x4_in_order(x0_word * y4_word + x1_word_scaled * y3_word + x2_word * y2_word
        + x3_word_scaled * y1_word + x4_word * y0_word + x5_word_scaled * y6_word_scaled
        + x6_word_scaled * y5_word_scaled);
    const u32x4 word5 = u32x4_in_order(x0_word * y5_word + x1_word * y4_word + x2_word * y3_word + x3_word * y2_word
        + x4_word * y1_word + x5_word * y0_word + x6_word * y6_word_scaled);
    const u32x4 word6 = u32x4_in_order(x0_word * y6_word + x1_word_scaled * y5_word + x2_word * y4_word
        + x3_word_scaled * y3_word + x4_word * y2_word + x5_word_scaled * y1_word + x6_word * y0_word);
    const f64x4 constant_15 = f64x4_splat(0x13p-255);
    const f64x4 y6_scaled = f64x4_in_order(y6 * constant_15);
    const f64x4 y5_scaled = f64x4_in_order(y5 * constant_15);
    const f64x4 y4_scaled = f64x4_in_order(y4 * constant_15);
    const f64x4 y3_scaled = f64x4_in_order(y3 * constant_15);
    const f64x4 y2_scaled = f64x4_in_order(y2 * constant_15);
    const f64x4 y1_scaled = f64x4_in_order(y1 * constant_15);
    const f64x4 rough0 = f64x4_in_order(x0 * y0 + x1 * y6_scaled + x2 * y5_scaled + x3 * y4_scaled + x4 * y3_scaled
        + x5 * y2_scaled + x6 * y1_scaled);
    const f64x4 rough1 = f64x4_in_order(x0 * y1 + x1 * y0 + x2 * y6_scaled + x3 * y5_scaled + x4 * y4_scaled
        + x5 * y3_scaled + x6 * y2_scaled);
    const f64x4 rough2 = f64x4_in_order(x0 * y2 + x1 * y1 + x2 * y0 + x3 * y6_scaled + x4 * y5_scaled
        + x5 * y4_scaled + x6 * y3_scaled);
    const f64x4 rough3 = f64x4_in_order(x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + x4 * y6_scaled + x5 * y5_scaled
        + x6 * y4_scaled);
    const f64x4 rough4 = f64x4_in_order(x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + x5 * y6_scaled
        + x6 * y5_scaled);
    const f64x4 rough5 = f64x4_in_order(x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + x6 * y6_scaled);
    const f64x4 rough6 = f64x4_in_order(x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0);
    const f64x4 constant_16 = f64x4_splat(0x3p88);
    const f64x4 shifted0 = f64x4_in_order(rough0 + constant_16);
    const f64x4 carry0 = f64x4_in_order(shifted0 - constant_16);
    const u32x4 tmp = u32x4_in_order(f64x4_low_word(shifted0));
    const f64x4 constant_17 = f64x4_splat(0x300001p31);
    const f64x4 rest0 = f64x4_in_order(rough0 - carry0 + constant_17);
    const u32x4 error0 = u32x4_in_order(f64x4_low_word(rest0) + u32x4_times(tmp, 137438953472) - word0);
    const f64x4 limb0 = f64x4_in_order(rest0 - f64x4_from_word(error0, 0));
    const f64x4 column1 = f64x4_in_order(rough1 + carry0);
    const f64x4 constant_18 = f64x4_splat(0x3p124);
    const f64x4 shifted1 = f64x4_in_order(column1 + constant_18);
    const f64x4 carry1 = f64x4_in_order(shifted1 - constant_18);
    const u32x4 tmp_2 = u32x4_in_order(f64x4_low_word(shifted1));
    const f64x4 constant_19 = f64x4_splat(0x300001p68);
    const f64x4 rest1 = f64x4_in_order(column1 - carry1 + constant_19);
    const u32x4 error1 = u32x4_in_order(f64x4_low_word(rest1) + u32x4_times(tmp_2, 68719476736) - (word1 + tmp));
    const f64x4 limb1 = f64x4_in_order(rest1 - f64x4_from_word(error1, 37));
    const f64x4 column2 = f64x4_in_order(rough2 + carry1);
    const f64x4 constant_20 = f64x4_splat(0x3p161);
    const f64x4 shifted2 = f64x4_in_order(column2 + constant_20);
    const f64x4 carry2 = f64x4_in_order(shifted2 - constant_20);
    const u32x4 tmp_3 = u32x4_in_order(f64x4_low_word(shifted2));
    const f64x4 constant_21 = f64x4_splat(0x300001p104);
    const f64x4 rest2 = f64x4_in_order(column2 - carry2 + constant_21);
    const u32x4 error2 = u32x4_in_order(f64x4_low_word(rest2) + u32x4_times(tmp_3, 137438953472) - (word2 + tmp_2));
    const f64x4 limb2 = f64x4_in_order(rest2 - f64x4_from_word(error2, 73));
    const f64x4 column3 = f64x4_in_order(rough3 + carry2);
    const f64x4 constant_22 = f64x4_splat(0x3p197);
    const f64x4 shifted3 = f64x4_in_order(column3 + constant_22);
    const f64x4 carry3 = f64x4_in_order(shifted3 - constant_22);
    const u32x4 tmp_4 = u32x4_in_order(f64x4_low_word(shifted3));
    const f64x4 constant_23 = f64x4_splat(0x300001p141);
    const f64x4 rest3 = f64x4_in_order(column3 - carry3 + constant_23);
    const u32x4 error3 = u32x4_in_order(f64x4_low_word(rest3) + u32x4_times(tmp_4, 68719476736) - (word3 + tmp_3));
    const f64x4 limb3 = f64x4_in_order(rest3 - f64x4_from_word(error3, 110));
    const f64x4 column4 = f64x4_in_order(rough4 + carry3);
    const f64x4 constant_24 = f64x4_splat(0x3p234);
    const f64x4 shifted4 = f64x4_in_order(column4 + constant_24);
    const f64x4 carry4 = f64x4_in_order(shifted4 - constant_24);
    const u32x4 tmp_5 = u32x4_in_order(f64x4_low_word(shifted4));
    const f64x4 constant_25 = f64x4_splat(0x300001p177);
    const f64x4 rest4 = f64x4_in_order(column4 - carry4 + constant_25);
    const u32x4 error4 = u32x4_in_order(f64x4_low_word(rest4) + u32x4_times(tmp_5, 137438953472) - (word4 + tmp_4));
    const f64x4 limb4 = f64x4_in_order(rest4 - f64x4_from_word(error4, 146));
    const f64x4 column5 = f64x4_in_order(rough5 + carry4);
    const f64x4 constant_26 = f64x4_splat(0x3p270);
    const f64x4 shifted5 = f64x4_in_order(column5 + constant_26);
    const f64x4 carry5 = f64x4_in_order(shifted5 - constant_26);
    const u32x4 tmp_6 = u32x4_in_order(f64x4_low_word(shifted5));
    const f64x4 constant_27 = f64x4_splat(0x300001p214);
    const f64x4 rest5 = f64x4_in_order(column5 - carry5 + constant_27);
    const u32x4 error5 = u32x4_in_order(f64x4_low_word(rest5) + u32x4_times(tmp_6, 68719476736) - (word5 + tmp_5));
    const f64x4 limb5 = f64x4_in_order(rest5 - f64x4_from_word(error5, 183));
    const f64x4 column6 = f64x4_in_order(rough6 + carry5);
    const f64x4 constant_28 = f64x4_splat(0x3p306);
    const f64x4 shifted6 = f64x4_in_order(column6 + constant_28);
    const f64x4 carry6 = f64x4_in_order(shifted6 - constant_28);
    const f64x4 constant_29 = f64x4_splat(0x300001p250);
    const f64x4 rest6 = f64x4_in_order(column6 - carry6 + constant_29);
    const u32x4 error6 = u32x4_in_order(f64x4_low_word(rest6) + u32x4_times(f64x4_low_word(shifted6), 68719476736)
        - (word6 + tmp_6));
    const f64x4 limb6 = f64x4_in_order(rest6 - f64x4_from_word(error6, 219));
    const f64x4 constant_30 = f64x4_splat(0x13p-255);
    const f64x4 wrapped = f64x4_in_order(limb0 + carry6 * constant_30);
    const f64x4 constant_31 = f64x4_splat(0x3p88);
    const f64x4 carry = f64x4_in_order(wrapped + constant_31 - constant_31);
    r[0] = wrapped - carry; /* [-2^36.00, 2^36.00] */
    r[1] = limb1 + carry; /* [-2^72.02, 2^72.02] */
    r[2] = limb2; /* [-2^109.01, 2^109.01] */
    r[3] = limb3; /* [-2^145.01, 2^145.01] */
    r[4] = limb4; /* [-2^182.00, 2^182.00] */
    r[5] = limb5; /* [-2^218.00, 2^218.00] */
    r[6] = limb6; /* [-2^254.00, 2^254.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void four_sqr(f64x4 r[7], const f64x4 x[7]) {
    const f64x4 x0 = x[0];
    const f64x4 x1 = x[1];
    const f64x4 x2 = x[2];
    const f64x4 x3 = x[3];
    const f64x4 x4 = x[4];
    const f64x4 x5 = x[5];
    const f64x4 x6 = x[6];
    const f64x4 constant = f64x4_splat(0x3p51);
    const u32x4 x0_word = u32x4_in_order(f64x4_low_word(x0 + constant));
    const f64x4 constant_2 = f64x4_splat(0x3p88);
    const u32x4 x1_word = u32x4_in_order(f64x4_low_word(x1 + constant_2));
    const f64x4 constant_3 = f64x4_splat(0x3p124);
    const u32x4 x2_word = u32x4_in_order(f64x4_low_word(x2 + constant_3));
    const f64x4 constant_4 = f64x4_splat(0x3p161);
    const u32x4 x3_word = u32x4_in_order(f64x4_low_word(x3 + constant_4));
    const f64x4 constant_5 = f64x4_splat(0x3p197);
    const u32x4 x4_word = u32x4_in_order(f64x4_low_word(x4 + constant_5));
    const f64x4 constant_6 = f64x4_splat(0x3p234);
    const u32x4 x5_word = u32x4_in_order(f64x4_low_word(x5 + constant_6));
    const f64x4 constant_7 = f64x4_splat(0x3p270);
    const u32x4 x6_word = u32x4_in_order(f64x4_low_word(x6 + constant_7));
    const u32x4 x1_word_scaled = u32x4_in_order(u32x4_times(x1_word, 4));
    const u32x4 x6_word_scaled = u32x4_in_order(u32x4_times(x6_word, 19));
    const u32x4 x2_word_scaled = u32x4_in_order(u32x4_times(x2_word, 4));
    const u32x4 x5_word_scaled = u32x4_in_order(u32x4_times(x5_word, 19));
    const u32x4 x3_word_scaled = u32x4_in_order(u32x4_times(x3_word, 4));
    const u32x4 x4_word_scaled = u32x4_in_order(u32x4_times(x4_word, 19));
    const u32x4 x0_word_scaled = u32x4_in_order(u32x4_times(x0_word, 2));
    const u32x4 x2_word_scaled_2 = u32x4_in_order(u32x4_times(x2_word, 2));
    const u32x4 x1_word_scaled_2 = u32x4_in_order(u32x4_times(x1_word, 2));
    const u32x4 x4_word_scaled_2 = u32x4_in_order(u32x4_times(x4_word, 4));
    const u32x4 x4_word_scaled_3 = u32x4_in_order(u32x4_times(x4_word, 2));
    const u32x4 x5_word_scaled_2 = u32x4_in_order(u32x4_times(x5_word, 2));
    const u32x4 x5_word_scaled_3 = u32x4_in_order(u32x4_times(x5_word, 4));
    const u32x4 x3_word_scaled_2 = u32x4_in_order(u32x4_times(x3_word, 2));
    const u32x4 word0 = u32x4_in_order(x0_word * x0_word + x1_word_scaled * x6_word_scaled
        + x2_word_scaled * x5_word_scaled + x3_word_scaled * x4_word_scaled);
    const u32x4 word1 = u32x4_in_order(x0_word_scaled * x1_word + x2_word_scaled_2 * x6_word_scaled
        + x3_word_scaled * x5_word_scaled + x4_word * x4_word_scaled);
    const u32x4 word2 = u32x4_in_order(x0_word_scaled * x2_word + x1_word_scaled_2 * x1_word
        + x3_word_scaled * x6_word_scaled + x4_word_scaled_2 * x5_word_scaled);
    const u32x4 word3 = u32x4_in_order(x0_word_scaled * x3_word + x1_word_scaled_2 * x2_word
        + x4_word_scaled_3 * x6_word_scaled + x5_word_scaled_2 * x5_word_scaled);
    const u32x4 word4 = u32x4_in_order(x0_word_scaled * x4_word + x1_word_scaled * x3_word + x2_word * x2_word
        + x5_word_scaled_3 * x6_word_scaled);
    const u32x4 word5 = u32x4_in_order(x0_word_scaled * x5_word + x1_word_scaled_2 * x4_word
        + x2_word_scaled_2 * x3_word + x6_word * x6_word_scaled);
    const u32x4 word6 = u32x4_in_order(x0_word_scaled * x6_word + x1_word_scaled * x5_word
        + x2_word_scaled_2 * x4_word + x3_word_scaled_2 * x3_word);
    const f64x4 constant_8 = f64x4_splat(0x1p1);
    const f64x4 x1_scaled = f64x4_in_order(x1 * constant_8);
    const f64x4 constant_9 = f64x4_splat(0x13p-255);
    const f64x4 x6_scaled = f64x4_in_order(x6 * constant_9);
    const f64x4 x2_scaled = f64x4_in_order(x2 * constant_8);
    const f64x4 x5_scaled = f64x4_in_order(x5 * constant_9);
    const f64x4 x3_scaled = f64x4_in_order(x3 * constant_8);
    const f64x4 x4_scaled = f64x4_in_order(x4 * constant_9);
    const f64x4 x0_scaled = f64x4_in_order(x0 * constant_8);
    const f64x4 x4_scaled_2 = f64x4_in_order(x4 * constant_8);
    const f64x4 x5_scaled_2 = f64x4_in_order(x5 * constant_8);
    const f64x4 rough0 = f64x4_in_order(x0 * x0 + x1_scaled * x6_scaled + x2_scaled * x5_scaled
        + x3_scaled * x4_scaled);
    const f64x4 rough1 = f64x4_in_order(x0_scaled * x1 + x2_scaled * x6_scaled + x3_scaled * x5_scaled
        + x4 * x4_scaled);
    const f64x4 rough2 = f64x4_in_order(x0_scaled * x2 + x1 * x1 + x3_scaled * x6_scaled + x4_scaled_2 * x5_scaled);
    const f64x4 rough3 = f64x4_in_order(x0_scaled * x3 + x1_scaled * x2 + x4_scaled_2 * x6_scaled + x5 * x5_scaled);
    const f64x4 rough4 = f64x4_in_order(x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + x5_scaled_2 * x6_scaled);
    const f64x4 rough5 = f64x4_in_order(x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6 * x6_scaled);
    const f64x4 rough6 = f64x4_in_order(x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3);
    const f64x4 constant_10 = f64x4_splat(0x3p88);
    const f64x4 shifted0 = f64x4_in_order(rough0 + constant_10);
    const f64x4 carry0 = f64x4_in_order(shifted0 - constant_10);
    const u32x4 tmp = u32x4_in_order(f64x4_low_word(shifted0));
    const f64x4 constant_11 = f64x4_splat(0x300001p31);
    const f64x4 rest0 = f64x4_in_order(rough0 - carry0 + constant_11);
    const u32x4 error0 = u32x4_in_order(f64x4_low_word(rest0) + u32x4_times(tmp, 137438953472) - word0);
    const f64x4 limb0 = f64x4_in_order(rest0 - f64x4_from_word(error0, 0));
    const f64x4 column1 = f64x4_in_order(rough1 + carry0);
    const f64x4 constant_12 = f64x4_splat(0x3p124);
    const f64x4 shifted1 = f64x4_in_order(column1 + constant_12);
    const f64x4 carry1 = f64x4_in_order(shifted1 - constant_12);
    const u32x4 tmp_2 = u32x4_in_order(f64x4_low_word(shifted1));
    const f64x4 constant_13 = f64x4_splat(0x300001p68);
    const f64x4 rest1 = f64x4_in_order(column1 - carry1 + constant_13);
    const u32x4 error1 = u32x4_in_order(f64x4_low_word(rest1) + u32x4_times(tmp_2, 68719476736) - (word1 + tmp));
    const f64x4 limb1 = f64x4_in_order(rest1 - f64x4_from_word(error1, 37));
    const f64x4 column2 = f64x4_in_order(rough2 + carry1);
    const f64x4 constant_14 = f64x4_splat(0x3p161);
    const f64x4 shifted2 = f64x4_in_order(column2 + constant_14);
    const f64x4 carry2 = f64x4_in_order(shifted2 - constant_14);
    const u32x4 tmp_3 = u32x4_in_order(f64x4_low_word(shifted2));
    const f64x4 constant_15 = f64x4_splat(0x300001p104);
    const f64x4 rest2 = f64x4_in_order(column2 - carry2 + constant_15);
    const u32x4 error2 = u32x4_in_order(f64x4_low_word(rest2) + u32x4_times(tmp_3, 137438953472) - (word2 + tmp_2));
    const f64x4 limb2 = f64x4_in_order(rest2 - f64x4_from_word(error2, 73));
    const f64x4 column3 = f64x4_in_order(rough3 + carry2);
    const f64x4 constant_16 = f64x4_splat(0x3p197);
    const f64x4 shifted3 = f64x4_in_order(column3 + constant_16);
    const f64x4 carry3 = f64x4_in_order(shifted3 - constant_16);
    const u32x4 tmp_4 = u32x4_in_order(f64x4_low_word(shifted3));
    const f64x4 constant_17 = f64x4_splat(0x300001p141);
    const f64x4 rest3 = f64x4_in_order(column3 - carry3 + constant_17);
    const u32x4 error3 = u32x4_in_order(f64x4_low_word(rest3) + u32x4_times(tmp_4, 68719476736) - (word3 + tmp_3));
    const f64x4 limb3 = f64x4_in_order(rest3 - f64x4_from_word(error3, 110));
    const f64x4 column4 = f64x4_in_order(rough4 + carry3);
    const f64x4 constant_18 = f64x4_splat(0x3p234);
    const f64x4 shifted4 = f64x4_in_order(column4 + constant_18);
    const f64x4 carry4 = f64x4_in_order(shifted4 - constant_18);
    const u32x4 tmp_5 = u32x4_in_order(f64x4_low_word(shifted4));
    const f64x4 constant_19 = f64x4_splat(0x300001p177);
    const f64x4 rest4 = f64x4_in_order(column4 - carry4 + constant_19);
    const u32x4 error4 = u32x4_in_order(f64x4_low_word(rest4) + u32x4_times(tmp_5, 137438953472) - (word4 + tmp_4));
    const f64x4 limb4 = f64x4_in_order(rest4 - f64x4_from_word(error4, 146));
    const f64x4 column5 = f64x4_in_order(rough5 + carry4);
    const f64x4 constant_20 = f64x4_splat(0x3p270);
    const f64x4 shifted5 = f64x4_in_order(column5 + constant_20);
    const f64x4 carry5 = f64x4_in_order(shifted5 - constant_20);
    const u32x4 tmp_6 = u32x4_in_order(f64x4_low_word(shifted5));
    const f64x4 constant_21 = f64x4_splat(0x300001p214);
    const f64x4 rest5 = f64x4_in_order(column5 - carry5 + constant_21);
    const u32x4 error5 = u32x4_in_order(f64x4_low_word(rest5) + u32x4_times(tmp_6, 68719476736) - (word5 + tmp_5));
    const f64x4 limb5 = f64x4_in_order(rest5 - f64x4_from_word(error5, 183));
    const f64x4 column6 = f64x4_in_order(rough6 + carry5);
    const f64x4 constant_22 = f64x4_splat(0x3p306);
    const f64x4 shifted6 = f64x4_in_order(column6 + constant_22);
    const f64x4 carry6 = f64x4_in_order(shifted6 - constant_22);
    const f64x4 constant_23 = f64x4_splat(0x300001p250);
    const f64x4 rest6 = f64x4_in_order(column6 - carry6 + constant_23);
    const u32x4 error6 = u32x4_in_order(f64x4_low_word(rest6) + u32x4_times(f64x4_low_word(shifted6), 68719476736)
        - (word6 + tmp_6));
    const f64x4 limb6 = f64x4_in_order(rest6 - f64x4_from_word(error6, 219));
    const f64x4 constant_24 = f64x4_splat(0x13p-255);
    const f64x4 wrapped = f64x4_in_order(limb0 + carry6 * constant_24);
    const f64x4 constant_25 = f64x4_splat(0x3p88);
    const f64x4 carry = f64x4_in_order(wrapped + constant_25 - constant_25);
    r[0] = wrapped - carry; /* [-2^36.00, 2^36.00] */
    r[1] = limb1 + carry; /* [-2^72.01, 2^72.01] */
    r[2] = limb2; /* [-2^109.01, 2^109.01] */
    r[3] = limb3; /* [-2^145.01, 2^145.01] */
    r[4] = limb4; /* [-2^182.00, 2^182.00] */
    r[5] = limb5; /* [-2^218.00, 2^218.00] */
    r[6] = limb6; /* [-2^254.00, 2^254.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (6). */
static ALWAYS_INLINE void four_carry(f64x4 r[7], const f64x4 x[7]) {
    const f64x4 x0 = x[0];
    const f64x4 x1 = x[1];
    const f64x4 x2 = x[2];
    const f64x4 x3 = x[3];
    const f64x4 x4 = x[4];
    const f64x4 x5 = x[5];
    const f64x4 x6 = x[6];
    const f64x4 constant = f64x4_splat(0x3p88);
    const f64x4 carry = f64x4_in_order(x0 + constant - constant);
    const f64x4 constant_2 = f64x4_splat(0x3p124);
    const f64x4 carry_2 = f64x4_in_order(x1 + constant_2 - constant_2);
    const f64x4 constant_3 = f64x4_splat(0x3p161);
    const f64x4 carry_3 = f64x4_in_order(x2 + constant_3 - constant_3);
    const f64x4 constant_4 = f64x4_splat(0x3p197);
    const f64x4 carry_4 = f64x4_in_order(x3 + constant_4 - constant_4);
    const f64x4 constant_5 = f64x4_splat(0x3p234);
    const f64x4 carry_5 = f64x4_in_order(x4 + constant_5 - constant_5);
    const f64x4 constant_6 = f64x4_splat(0x3p270);
    const f64x4 carry_6 = f64x4_in_order(x5 + constant_6 - constant_6);
    const f64x4 constant_7 = f64x4_splat(0x3p306);
    const f64x4 carry_7 = f64x4_in_order(x6 + constant_7 - constant_7);
    const f64x4 constant_8 = f64x4_splat(0x13p-255);
    const f64x4 sum0 = f64x4_in_order(x0 - carry + carry_7 * constant_8);
    const f64x4 sum1 = f64x4_in_order(x1 - carry_2 + carry);
    const f64x4 sum2 = f64x4_in_order(x2 - carry_3 + carry_2);
    const f64x4 sum3 = f64x4_in_order(x3 - carry_4 + carry_3);
    const f64x4 sum4 = f64x4_in_order(x4 - carry_5 + carry_4);
    const f64x4 sum5 = f64x4_in_order(x5 - carry_6 + carry_5);
    const f64x4 sum6 = f64x4_in_order(x6 - carry_7 + carry_6);
    r[0] = sum0; /* [-2^36.00, 2^36.00] */
    r[1] = sum1; /* [-2^72.00, 2^72.00] */
    r[2] = sum2; /* [-2^109.00, 2^109.00] */
    r[3] = sum3; /* [-2^145.00, 2^145.00] */
    r[4] = sum4; /* [-2^182.00, 2^182.00] */
    r[5] = sum5; /* [-2^218.00, 2^218.00] */
    r[6] = sum6; /* [-2^254.00, 2^254.00] */
}

/* r = the number below 2^255 in the words w, as the limbs of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void four_lane_from_words(double r[7], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(5)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 5) + (w2 & LOW_BITS(9)) * UINT64_C(0x8000000);
    const uint64_t digit2 = sar64(w2, 9) + (w3 & LOW_BITS(14)) * UINT64_C(0x800000);
    const uint64_t digit3 = sar64(w3, 14) + (w4 & LOW_BITS(18)) * 262144;
    const uint64_t digit4 = sar64(w4, 18) + (w5 & LOW_BITS(23)) * 16384;
    const uint64_t digit5 = sar64(w5, 23) + (w6 & LOW_BITS(27)) * 512;
    const uint64_t digit6 = sar64(w6, 27) + w7 * 32;
    const double tmp = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_2 = double_from_bits(digit1 + UINT64_C(0x4588000000000000)) - 0x3p88;
    const double tmp_3 = double_from_bits(digit2 + UINT64_C(0x47c8000000000000)) - 0x3p124;
    const double tmp_4 = double_from_bits(digit3 + UINT64_C(0x4a18000000000000)) - 0x3p161;
    const double tmp_5 = double_from_bits(digit4 + UINT64_C(0x4c58000000000000)) - 0x3p197;
    const double tmp_6 = double_from_bits(digit5 + UINT64_C(0x4ea8000000000000)) - 0x3p234;
    const double tmp_7 = double_from_bits(digit6 + UINT64_C(0x50e8000000000000)) - 0x3p270;
    const double carry = tmp + 0x3p88 - 0x3p88;
    const double carry_2 = tmp_2 + 0x3p124 - 0x3p124;
    const double carry_3 = tmp_3 + 0x3p161 - 0x3p161;
    const double carry_4 = tmp_4 + 0x3p197 - 0x3p197;
    const double carry_5 = tmp_5 + 0x3p234 - 0x3p234;
    const double carry_6 = tmp_6 + 0x3p270 - 0x3p270;
    const double carry_7 = tmp_7 + 0x3p306 - 0x3p306;
    const double sum0 = tmp - carry + carry_7 * 0x13p-255;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    const double sum6 = tmp_7 - carry_7 + carry_6;
    r[0] = sum0; /* [-2^36.00, 2^36.00] */
    r[1] = sum1; /* [-2^72.00, 2^72.00] */
    r[2] = sum2; /* [-2^109.00, 2^109.00] */
    r[3] = sum3; /* [-2^145.00, 2^145.00] */
    r[4] = sum4; /* [-2^182.00, 2^182.00] */
    r[5] = sum5; /* [-2^218.00, 2^218.00] */
    r[6] = sum6; /* [-2^254.00, 2^254.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.
 * Bounds checked at magnitudes (6). */
static ALWAYS_INLINE void four_lane_to_words(uint32_t r[8], const double x[7]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const uint64_t lowered = double_bits(x6 + 0x3p270) - UINT64_C(0x50e8000000000000) - UINT64_C(0x800000000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 36) * 19;
    const uint64_t sum1 = double_bits(x1 + 0x3p88) - UINT64_C(0x4588000000000000) + sar64(sum0, 37);
    const uint64_t digit0 = sum0 & LOW_BITS(37);
    const uint64_t sum2 = double_bits(x2 + 0x3p124) - UINT64_C(0x47c8000000000000) + sar64(sum1, 36);
    const uint64_t digit1 = sum1 & LOW_BITS(36);
    const uint64_t sum3 = double_bits(x3 + 0x3p161) - UINT64_C(0x4a18000000000000) + sar64(sum2, 37);
    const uint64_t digit2 = sum2 & LOW_BITS(37);
    const uint64_t sum4 = double_bits(x4 + 0x3p197) - UINT64_C(0x4c58000000000000) + sar64(sum3, 36);
    const uint64_t digit3 = sum3 & LOW_BITS(36);
    const uint64_t sum5 = double_bits(x5 + 0x3p234) - UINT64_C(0x4ea8000000000000) + sar64(sum4, 37);
    const uint64_t digit4 = sum4 & LOW_BITS(37);
    const uint64_t sum6 = (lowered & LOW_BITS(36)) + UINT64_C(0x800000000) + sar64(sum5, 36);
    const uint64_t digit5 = sum5 & LOW_BITS(36);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit1, 27) + (digit2 & LOW_BITS(23)) * 512); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit2, 23) + (digit3 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit3, 18) + (digit4 & LOW_BITS(14)) * 262144); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit4, 14) + (digit5 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit5, 9) + (sum6 & LOW_BITS(5)) * UINT64_C(0x8000000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)sar64(sum6, 5); /* [2^30.00, 2^31.58] */
}
