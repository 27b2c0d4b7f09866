/* 2^448 - 2^224 - 1 in 9 integers, with the high part of each column from doubles.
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
#define FE_LIMB uint64_t
#define FE_LIMBS 9
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 7
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 39081

/* r = x * y.
 * Bounds checked at magnitudes (2, 7) (3, 5) (4, 4) (5, 3) (7, 2). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[9], const uint64_t x[9], const uint64_t y[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const uint64_t y5 = y[5];
    const uint64_t y6 = y[6];
    const uint64_t y7 = y[7];
    const uint64_t y8 = y[8];
    const double x0_float = double_from_bits(sar64(x0, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x1_float = double_from_bits(sar64(x1, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x2_float = double_from_bits(sar64(x2, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x3_float = double_from_bits(sar64(x3, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x4_float = double_from_bits(x4 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double x5_float = double_from_bits(sar64(x5, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x6_float = double_from_bits(sar64(x6, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x7_float = double_from_bits(sar64(x7, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x8_float = double_from_bits(x8 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double y0_float = double_from_bits(sar64(y0, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y1_float = double_from_bits(sar64(y1, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y2_float = double_from_bits(sar64(y2, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y3_float = double_from_bits(sar64(y3, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y4_float = double_from_bits(y4 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double y5_float = double_from_bits(sar64(y5, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y6_float = double_from_bits(sar64(y6, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y7_float = double_from_bits(sar64(y7, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double y8_float = double_from_bits(y8 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x4_float_scaled = x4_float * 0x1p1;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double rough0 = x0_float * y0_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough1 = x0_float * y1_float + x1_float * y0_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough2 = x0_float * y2_float + x1_float * y1_float + x2_float * y0_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough3 = x0_float * y3_float + x1_float * y2_float + x2_float * y1_float + x3_float * y0_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough4 = x0_float * y4_float + x1_float * y3_float + x2_float * y2_float + x3_float * y1_float
        + x4_float * y0_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough5 = x0_float * y5_float + x1_float_scaled * y4_float + x2_float_scaled * y3_float
        + x3_float_scaled * y2_float + x4_float_scaled * y1_float + x5_float * y0_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough6 = x0_float * y6_float + x1_float * y5_float + x2_float_scaled * y4_float
        + x3_float_scaled * y3_float + x4_float_scaled * y2_float + x5_float * y1_float + x6_float * y0_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough7 = x0_float * y7_float + x1_float * y6_float + x2_float * y5_float
        + x3_float_scaled * y4_float + x4_float_scaled * y3_float + x5_float * y2_float + x6_float * y1_float
        + x7_float * y0_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough8 = x0_float * y8_float + x1_float * y7_float + x2_float * y6_float + x3_float * y5_float
        + x4_float_scaled * y4_float + x5_float * y3_float + x6_float * y2_float + x7_float * y1_float
        + x8_float * y0_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough9 = x1_float_scaled * y8_float + x2_float_scaled * y7_float + x3_float_scaled * y6_float
        + x4_float_scaled * y5_float + x5_float_scaled * y4_float + x6_float_scaled * y3_float
        + x7_float_scaled * y2_float + x8_float_scaled * y1_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough10 = x2_float_scaled * y8_float + x3_float_scaled * y7_float + x4_float_scaled * y6_float
        + x5_float * y5_float + x6_float_scaled * y4_float + x7_float_scaled * y3_float
        + x8_float_scaled * y2_float;
    const uint64_t high10 = double_bits(rough10 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough11 = x3_float_scaled * y8_float + x4_float_scaled * y7_float + x5_float * y6_float
        + x6_float * y5_float + x7_float_scaled * y4_float + x8_float_scaled * y3_float;
    const uint64_t high11 = double_bits(rough11 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough12 = x4_float_scaled * y8_float + x5_float * y7_float + x6_float * y6_float
        + x7_float * y5_float + x8_float_scaled * y4_float;
    const uint64_t high12 = double_bits(rough12 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough13 = x5_float * y8_float + x6_float * y7_float + x7_float * y6_float + x8_float * y5_float;
    const uint64_t high13 = double_bits(rough13 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough14 = x6_float_scaled * y8_float + x7_float_scaled * y7_float + x8_float_scaled * y6_float;
    const uint64_t high14 = double_bits(rough14 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough15 = x7_float_scaled * y8_float + x8_float_scaled * y7_float;
    const uint64_t high15 = double_bits(rough15 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough16 = x8_float_scaled * y8_float;
    const uint64_t high16 = double_bits(rough16 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const uint64_t folding17 = high16 * 32;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t exact0 = x0 * y0 - high0 * UINT64_C(0x80000000000000);
    const uint64_t exact1 = x0 * y1 + x1 * y0 - high1 * UINT64_C(0x80000000000000) + high0 * 32;
    const uint64_t exact2 = x0 * y2 + x1 * y1 + x2 * y0 - high2 * UINT64_C(0x80000000000000) + high1 * 32;
    const uint64_t exact3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 - high3 * UINT64_C(0x80000000000000) + high2 * 32;
    const uint64_t exact4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 - high4 * UINT64_C(0x80000000000000)
        + high3 * 32;
    const uint64_t exact5 = x0 * y5 + x1_scaled * y4 + x2_scaled * y3 + x3_scaled * y2 + x4_scaled * y1 + x5 * y0
        - high5 * UINT64_C(0x80000000000000) + high4 * 64;
    const uint64_t exact6 = x0 * y6 + x1 * y5 + x2_scaled * y4 + x3_scaled * y3 + x4_scaled * y2 + x5 * y1 + x6 * y0
        - high6 * UINT64_C(0x80000000000000) + high5 * 32;
    const uint64_t exact7 = x0 * y7 + x1 * y6 + x2 * y5 + x3_scaled * y4 + x4_scaled * y3 + x5 * y2 + x6 * y1
        + x7 * y0 - high7 * UINT64_C(0x80000000000000) + high6 * 32;
    const uint64_t exact8 = x0 * y8 + x1 * y7 + x2 * y6 + x3 * y5 + x4_scaled * y4 + x5 * y3 + x6 * y2 + x7 * y1
        + x8 * y0 - high8 * UINT64_C(0x80000000000000) + high7 * 32;
    const uint64_t exact9 = x1_scaled * y8 + x2_scaled * y7 + x3_scaled * y6 + x4_scaled * y5 + x5_scaled * y4
        + x6_scaled * y3 + x7_scaled * y2 + x8_scaled * y1 - high9 * UINT64_C(0x80000000000000) + high8 * 64;
    const uint64_t exact10 = x2_scaled * y8 + x3_scaled * y7 + x4_scaled * y6 + x5 * y5 + x6_scaled * y4
        + x7_scaled * y3 + x8_scaled * y2 - high10 * UINT64_C(0x80000000000000) + high9 * 32;
    const uint64_t exact11 = x3_scaled * y8 + x4_scaled * y7 + x5 * y6 + x6 * y5 + x7_scaled * y4 + x8_scaled * y3
        - high11 * UINT64_C(0x80000000000000) + high10 * 32;
    const uint64_t exact12 = x4_scaled * y8 + x5 * y7 + x6 * y6 + x7 * y5 + x8_scaled * y4
        - high12 * UINT64_C(0x80000000000000) + high11 * 32;
    const uint64_t exact13 = x5 * y8 + x6 * y7 + x7 * y6 + x8 * y5 - high13 * UINT64_C(0x80000000000000)
        + high12 * 32;
    const uint64_t exact14 = x6_scaled * y8 + x7_scaled * y7 + x8_scaled * y6 - high14 * UINT64_C(0x80000000000000)
        + high13 * 64;
    const uint64_t exact15 = x7_scaled * y8 + x8_scaled * y7 - high15 * UINT64_C(0x80000000000000) + high14 * 32;
    const uint64_t exact16 = x8_scaled * y8 - high16 * UINT64_C(0x80000000000000) + high15 * 32;
    const uint64_t folding13 = exact13 + sar64(folding17, 25);
    const uint64_t folding12 = exact12 + (folding17 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact16, 25);
    const uint64_t folding11 = exact11 + (exact16 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact15, 25);
    const uint64_t folding10 = exact10 + (exact15 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact14, 25);
    const uint64_t folding9 = exact9 + (exact14 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(folding13, 24);
    const uint64_t left3 = exact3 + folding12;
    const uint64_t left8 = exact8 + folding17 + (folding13 & LOW_BITS(24)) * UINT64_C(0x2000000)
        + sar64(folding12, 25);
    const uint64_t left2 = exact2 + folding11;
    const uint64_t left7 = exact7 + exact16 + (folding12 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding11, 25);
    const uint64_t left1 = exact1 + folding10;
    const uint64_t left6 = exact6 + exact15 + (folding11 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding10, 25);
    const uint64_t left0 = exact0 + folding9;
    const uint64_t left4 = exact4 + folding13 + (folding9 & LOW_BITS(25)) * UINT64_C(0x1000000);
    const uint64_t left5 = exact5 + exact14 + (folding10 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding9, 25);
    const uint64_t lifted0 = left0 + UINT64_C(0x2000000000000);
    const uint64_t lifted1 = left1 + UINT64_C(0x2000000000000);
    const uint64_t lifted2 = left2 + UINT64_C(0x2000000000000);
    const uint64_t lifted3 = left3 + UINT64_C(0x2000000000000);
    const uint64_t lifted4 = left4 + UINT64_C(0x1000000000000);
    const uint64_t lifted5 = left5 + UINT64_C(0x2000000000000);
    const uint64_t lifted6 = left6 + UINT64_C(0x2000000000000);
    const uint64_t lifted7 = left7 + UINT64_C(0x2000000000000);
    const uint64_t lifted8 = left8 + UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(lifted8, 49);
    const uint64_t limb8 = lifted8 & LOW_BITS(49);
    const uint64_t sum0 = lifted0 + carry8;
    const uint64_t sum4 = lifted4 + carry8 * UINT64_C(0x1000000);
    const uint64_t carry0 = sar64(sum0, 50);
    const uint64_t limb0 = sum0 & LOW_BITS(50);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 50);
    const uint64_t limb1 = sum1 & LOW_BITS(50);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 50);
    const uint64_t limb2 = sum2 & LOW_BITS(50);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 50);
    const uint64_t limb3 = sum3 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + carry3;
    const uint64_t carry4 = sar64(sum4_2, 49);
    const uint64_t limb4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 50);
    const uint64_t limb5 = sum5 & LOW_BITS(50);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 50);
    const uint64_t limb6 = sum6 & LOW_BITS(50);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 50);
    const uint64_t limb7 = sum7 & LOW_BITS(50);
    const uint64_t sum8 = limb8 + carry7;
    r[0] = limb0 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[1] = limb1 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[2] = limb2 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[3] = limb3 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[4] = limb4 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
    r[5] = limb5 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[6] = limb6 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[7] = limb7 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[8] = sum8 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[9], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const double x0_float = double_from_bits(sar64(x0, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x1_float = double_from_bits(sar64(x1, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x2_float = double_from_bits(sar64(x2, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x3_float = double_from_bits(sar64(x3, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x4_float = double_from_bits(x4 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double x5_float = double_from_bits(sar64(x5, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x6_float = double_from_bits(sar64(x6, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x7_float = double_from_bits(sar64(x7, 1) + UINT64_C(0x4348000000000000)) - 0x3p52;
    const double x8_float = double_from_bits(x8 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double x0_float_scaled = x0_float * 0x1p1;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x1_float_scaled_2 = x1_float * 0x1p2;
    const double x2_float_scaled = x2_float * 0x1p2;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x2_float_scaled_2 = x2_float * 0x1p1;
    const double x3_float_scaled_2 = x3_float * 0x1p2;
    const double x4_float_scaled = x4_float * 0x1p1;
    const double x4_float_scaled_2 = x4_float * 0x1p2;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x6_float_scaled_2 = x6_float * 0x1p2;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x7_float_scaled_2 = x7_float * 0x1p2;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double rough0 = x0_float * x0_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough1 = x0_float_scaled * x1_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough2 = x0_float_scaled * x2_float + x1_float * x1_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough3 = x0_float_scaled * x3_float + x1_float_scaled * x2_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough4 = x0_float_scaled * x4_float + x1_float_scaled * x3_float + x2_float * x2_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough5 = x0_float_scaled * x5_float + x1_float_scaled_2 * x4_float + x2_float_scaled * x3_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough6 = x0_float_scaled * x6_float + x1_float_scaled * x5_float + x2_float_scaled * x4_float
        + x3_float_scaled * x3_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough7 = x0_float_scaled * x7_float + x1_float_scaled * x6_float + x2_float_scaled_2 * x5_float
        + x3_float_scaled_2 * x4_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough8 = x0_float_scaled * x8_float + x1_float_scaled * x7_float + x2_float_scaled_2 * x6_float
        + x3_float_scaled * x5_float + x4_float_scaled * x4_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough9 = x1_float_scaled_2 * x8_float + x2_float_scaled * x7_float + x3_float_scaled_2 * x6_float
        + x4_float_scaled_2 * x5_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough10 = x2_float_scaled * x8_float + x3_float_scaled_2 * x7_float + x4_float_scaled_2 * x6_float
        + x5_float * x5_float;
    const uint64_t high10 = double_bits(rough10 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough11 = x3_float_scaled_2 * x8_float + x4_float_scaled_2 * x7_float + x5_float_scaled * x6_float;
    const uint64_t high11 = double_bits(rough11 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough12 = x4_float_scaled_2 * x8_float + x5_float_scaled * x7_float + x6_float * x6_float;
    const uint64_t high12 = double_bits(rough12 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough13 = x5_float_scaled * x8_float + x6_float_scaled * x7_float;
    const uint64_t high13 = double_bits(rough13 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough14 = x6_float_scaled_2 * x8_float + x7_float_scaled * x7_float;
    const uint64_t high14 = double_bits(rough14 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough15 = x7_float_scaled_2 * x8_float;
    const uint64_t high15 = double_bits(rough15 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const double rough16 = x8_float_scaled * x8_float;
    const uint64_t high16 = double_bits(rough16 + 0x3p106) - UINT64_C(0x46a8000000000000);
    const uint64_t folding17 = high16 * 32;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x1_scaled_2 = x1 * 4;
    const uint64_t x2_scaled = x2 * 4;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x2_scaled_2 = x2 * 2;
    const uint64_t x3_scaled_2 = x3 * 4;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x4_scaled_2 = x4 * 4;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x6_scaled_2 = x6 * 4;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x7_scaled_2 = x7 * 4;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t exact0 = x0 * x0 - high0 * UINT64_C(0x80000000000000);
    const uint64_t exact1 = x0_scaled * x1 - high1 * UINT64_C(0x80000000000000) + high0 * 32;
    const uint64_t exact2 = x0_scaled * x2 + x1 * x1 - high2 * UINT64_C(0x80000000000000) + high1 * 32;
    const uint64_t exact3 = x0_scaled * x3 + x1_scaled * x2 - high3 * UINT64_C(0x80000000000000) + high2 * 32;
    const uint64_t exact4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 - high4 * UINT64_C(0x80000000000000)
        + high3 * 32;
    const uint64_t exact5 = x0_scaled * x5 + x1_scaled_2 * x4 + x2_scaled * x3 - high5 * UINT64_C(0x80000000000000)
        + high4 * 64;
    const uint64_t exact6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3_scaled * x3
        - high6 * UINT64_C(0x80000000000000) + high5 * 32;
    const uint64_t exact7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled_2 * x5 + x3_scaled_2 * x4
        - high7 * UINT64_C(0x80000000000000) + high6 * 32;
    const uint64_t exact8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled_2 * x6 + x3_scaled * x5 + x4_scaled * x4
        - high8 * UINT64_C(0x80000000000000) + high7 * 32;
    const uint64_t exact9 = x1_scaled_2 * x8 + x2_scaled * x7 + x3_scaled_2 * x6 + x4_scaled_2 * x5
        - high9 * UINT64_C(0x80000000000000) + high8 * 64;
    const uint64_t exact10 = x2_scaled * x8 + x3_scaled_2 * x7 + x4_scaled_2 * x6 + x5 * x5
        - high10 * UINT64_C(0x80000000000000) + high9 * 32;
    const uint64_t exact11 = x3_scaled_2 * x8 + x4_scaled_2 * x7 + x5_scaled * x6
        - high11 * UINT64_C(0x80000000000000) + high10 * 32;
    const uint64_t exact12 = x4_scaled_2 * x8 + x5_scaled * x7 + x6 * x6 - high12 * UINT64_C(0x80000000000000)
        + high11 * 32;
    const uint64_t exact13 = x5_scaled * x8 + x6_scaled * x7 - high13 * UINT64_C(0x80000000000000) + high12 * 32;
    const uint64_t exact14 = x6_scaled_2 * x8 + x7_scaled * x7 - high14 * UINT64_C(0x80000000000000) + high13 * 64;
    const uint64_t exact15 = x7_scaled_2 * x8 - high15 * UINT64_C(0x80000000000000) + high14 * 32;
    const uint64_t exact16 = x8_scaled * x8 - high16 * UINT64_C(0x80000000000000) + high15 * 32;
    const uint64_t folding13 = exact13 + sar64(folding17, 25);
    const uint64_t folding12 = exact12 + (folding17 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact16, 25);
    const uint64_t folding11 = exact11 + (exact16 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact15, 25);
    const uint64_t folding10 = exact10 + (exact15 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(exact14, 25);
    const uint64_t folding9 = exact9 + (exact14 & LOW_BITS(25)) * UINT64_C(0x2000000) + sar64(folding13, 24);
    const uint64_t left3 = exact3 + folding12;
    const uint64_t left8 = exact8 + folding17 + (folding13 & LOW_BITS(24)) * UINT64_C(0x2000000)
        + sar64(folding12, 25);
    const uint64_t left2 = exact2 + folding11;
    const uint64_t left7 = exact7 + exact16 + (folding12 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding11, 25);
    const uint64_t left1 = exact1 + folding10;
    const uint64_t left6 = exact6 + exact15 + (folding11 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding10, 25);
    const uint64_t left0 = exact0 + folding9;
    const uint64_t left4 = exact4 + folding13 + (folding9 & LOW_BITS(25)) * UINT64_C(0x1000000);
    const uint64_t left5 = exact5 + exact14 + (folding10 & LOW_BITS(25)) * UINT64_C(0x2000000)
        + sar64(folding9, 25);
    const uint64_t lifted0 = left0 + UINT64_C(0x2000000000000);
    const uint64_t lifted1 = left1 + UINT64_C(0x2000000000000);
    const uint64_t lifted2 = left2 + UINT64_C(0x2000000000000);
    const uint64_t lifted3 = left3 + UINT64_C(0x2000000000000);
    const uint64_t lifted4 = left4 + UINT64_C(0x1000000000000);
    const uint64_t lifted5 = left5 + UINT64_C(0x2000000000000);
    const uint64_t lifted6 = left6 + UINT64_C(0x2000000000000);
    const uint64_t lifted7 = left7 + UINT64_C(0x2000000000000);
    const uint64_t lifted8 = left8 + UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(lifted8, 49);
    const uint64_t limb8 = lifted8 & LOW_BITS(49);
    const uint64_t sum0 = lifted0 + carry8;
    const uint64_t sum4 = lifted4 + carry8 * UINT64_C(0x1000000);
    const uint64_t carry0 = sar64(sum0, 50);
    const uint64_t limb0 = sum0 & LOW_BITS(50);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 50);
    const uint64_t limb1 = sum1 & LOW_BITS(50);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 50);
    const uint64_t limb2 = sum2 & LOW_BITS(50);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 50);
    const uint64_t limb3 = sum3 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + carry3;
    const uint64_t carry4 = sar64(sum4_2, 49);
    const uint64_t limb4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 50);
    const uint64_t limb5 = sum5 & LOW_BITS(50);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 50);
    const uint64_t limb6 = sum6 & LOW_BITS(50);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 50);
    const uint64_t limb7 = sum7 & LOW_BITS(50);
    const uint64_t sum8 = limb8 + carry7;
    r[0] = limb0 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[1] = limb1 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[2] = limb2 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[3] = limb3 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[4] = limb4 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
    r[5] = limb5 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[6] = limb6 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[7] = limb7 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[8] = sum8 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
}

/* r = 39081 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_mul_small(uint64_t r[9], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t upper0 = sar64(x0, 32) * 39081;
    const uint64_t upper1 = sar64(x1, 32) * 39081;
    const uint64_t upper2 = sar64(x2, 32) * 39081;
    const uint64_t upper3 = sar64(x3, 32) * 39081;
    const uint64_t upper4 = sar64(x4, 32) * 39081;
    const uint64_t upper5 = sar64(x5, 32) * 39081;
    const uint64_t upper6 = sar64(x6, 32) * 39081;
    const uint64_t upper7 = sar64(x7, 32) * 39081;
    const uint64_t upper8 = sar64(x8, 32) * 39081;
    const uint64_t tmp = sar64(upper8, 17);
    const uint64_t col0 = (x0 & LOW_BITS(32)) * 39081 + (upper0 & LOW_BITS(18)) * UINT64_C(0x100000000) + tmp;
    const uint64_t col1 = (x1 & LOW_BITS(32)) * 39081 + (upper1 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper0, 18);
    const uint64_t col2 = (x2 & LOW_BITS(32)) * 39081 + (upper2 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper1, 18);
    const uint64_t col3 = (x3 & LOW_BITS(32)) * 39081 + (upper3 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper2, 18);
    const uint64_t col4 = (x4 & LOW_BITS(32)) * 39081 + (upper4 & LOW_BITS(17)) * UINT64_C(0x100000000)
        + sar64(upper3, 18) + tmp * UINT64_C(0x1000000);
    const uint64_t col5 = (x5 & LOW_BITS(32)) * 39081 + (upper5 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper4, 17);
    const uint64_t col6 = (x6 & LOW_BITS(32)) * 39081 + (upper6 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper5, 18);
    const uint64_t col7 = (x7 & LOW_BITS(32)) * 39081 + (upper7 & LOW_BITS(18)) * UINT64_C(0x100000000)
        + sar64(upper6, 18);
    const uint64_t col8 = (x8 & LOW_BITS(32)) * 39081 + (upper8 & LOW_BITS(17)) * UINT64_C(0x100000000)
        + sar64(upper7, 18);
    const uint64_t lifted0 = col0 + UINT64_C(0x2000000000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x2000000000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x2000000000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x2000000000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x1000000000000);
    const uint64_t lifted5 = col5 + UINT64_C(0x2000000000000);
    const uint64_t lifted6 = col6 + UINT64_C(0x2000000000000);
    const uint64_t lifted7 = col7 + UINT64_C(0x2000000000000);
    const uint64_t lifted8 = col8 + UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(lifted8, 49);
    const uint64_t limb8 = lifted8 & LOW_BITS(49);
    const uint64_t sum0 = lifted0 + carry8;
    const uint64_t sum4 = lifted4 + carry8 * UINT64_C(0x1000000);
    const uint64_t carry0 = sar64(sum0, 50);
    const uint64_t limb0 = sum0 & LOW_BITS(50);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 50);
    const uint64_t limb1 = sum1 & LOW_BITS(50);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 50);
    const uint64_t limb2 = sum2 & LOW_BITS(50);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 50);
    const uint64_t limb3 = sum3 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + carry3;
    const uint64_t carry4 = sar64(sum4_2, 49);
    const uint64_t limb4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 50);
    const uint64_t limb5 = sum5 & LOW_BITS(50);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 50);
    const uint64_t limb6 = sum6 & LOW_BITS(50);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 50);
    const uint64_t limb7 = sum7 & LOW_BITS(50);
    const uint64_t sum8 = limb8 + carry7;
    r[0] = limb0 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[1] = limb1 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[2] = limb2 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[3] = limb3 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[4] = limb4 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
    r[5] = limb5 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[6] = limb6 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[7] = limb7 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[8] = sum8 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[9], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t lifted0 = x0 + UINT64_C(0x2000000000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x2000000000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x2000000000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x2000000000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x1000000000000);
    const uint64_t lifted5 = x5 + UINT64_C(0x2000000000000);
    const uint64_t lifted6 = x6 + UINT64_C(0x2000000000000);
    const uint64_t lifted7 = x7 + UINT64_C(0x2000000000000);
    const uint64_t lifted8 = x8 + UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(lifted8, 49);
    const uint64_t limb8 = lifted8 & LOW_BITS(49);
    const uint64_t sum0 = lifted0 + carry8;
    const uint64_t sum4 = lifted4 + carry8 * UINT64_C(0x1000000);
    const uint64_t carry0 = sar64(sum0, 50);
    const uint64_t limb0 = sum0 & LOW_BITS(50);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 50);
    const uint64_t limb1 = sum1 & LOW_BITS(50);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 50);
    const uint64_t limb2 = sum2 & LOW_BITS(50);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 50);
    const uint64_t limb3 = sum3 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + carry3;
    const uint64_t carry4 = sar64(sum4_2, 49);
    const uint64_t limb4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 50);
    const uint64_t limb5 = sum5 & LOW_BITS(50);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 50);
    const uint64_t limb6 = sum6 & LOW_BITS(50);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 50);
    const uint64_t limb7 = sum7 & LOW_BITS(50);
    const uint64_t sum8 = limb8 + carry7;
    r[0] = limb0 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[1] = limb1 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[2] = limb2 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[3] = limb3 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[4] = limb4 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
    r[5] = limb5 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[6] = limb6 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[7] = limb7 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[8] = sum8 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
}

/* r = the number below 2^448 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[9], const uint32_t w[14]) {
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
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(18)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 18) + w2 * 16384 + (w3 & LOW_BITS(4)) * UINT64_C(0x400000000000);
    const uint64_t digit2 = sar64(w3, 4) + (w4 & LOW_BITS(22)) * UINT64_C(0x10000000);
    const uint64_t digit3 = sar64(w4, 22) + w5 * 1024 + (w6 & LOW_BITS(8)) * UINT64_C(0x40000000000);
    const uint64_t digit4 = sar64(w6, 8) + (w7 & LOW_BITS(25)) * UINT64_C(0x1000000);
    const uint64_t digit5 = sar64(w7, 25) + w8 * 128 + (w9 & LOW_BITS(11)) * UINT64_C(0x8000000000);
    const uint64_t digit6 = sar64(w9, 11) + (w10 & LOW_BITS(29)) * UINT64_C(0x200000);
    const uint64_t digit7 = sar64(w10, 29) + w11 * 8 + (w12 & LOW_BITS(15)) * UINT64_C(0x800000000);
    const uint64_t digit8 = sar64(w12, 15) + w13 * 131072;
    const uint64_t lifted0 = digit0 + UINT64_C(0x2000000000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x2000000000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x2000000000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x2000000000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x1000000000000);
    const uint64_t lifted5 = digit5 + UINT64_C(0x2000000000000);
    const uint64_t lifted6 = digit6 + UINT64_C(0x2000000000000);
    const uint64_t lifted7 = digit7 + UINT64_C(0x2000000000000);
    const uint64_t lifted8 = digit8 + UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(lifted8, 49);
    const uint64_t limb8 = lifted8 & LOW_BITS(49);
    const uint64_t sum0 = lifted0 + carry8;
    const uint64_t sum4 = lifted4 + carry8 * UINT64_C(0x1000000);
    const uint64_t carry0 = sar64(sum0, 50);
    const uint64_t limb0 = sum0 & LOW_BITS(50);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 50);
    const uint64_t limb1 = sum1 & LOW_BITS(50);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 50);
    const uint64_t limb2 = sum2 & LOW_BITS(50);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 50);
    const uint64_t limb3 = sum3 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + carry3;
    const uint64_t carry4 = sar64(sum4_2, 49);
    const uint64_t limb4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 50);
    const uint64_t limb5 = sum5 & LOW_BITS(50);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 50);
    const uint64_t limb6 = sum6 & LOW_BITS(50);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 50);
    const uint64_t limb7 = sum7 & LOW_BITS(50);
    const uint64_t sum8 = limb8 + carry7;
    r[0] = limb0 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[1] = limb1 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[2] = limb2 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[3] = limb3 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[4] = limb4 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
    r[5] = limb5 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[6] = limb6 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[7] = limb7 - UINT64_C(0x2000000000000); /* [-2^49.00, 2^49.00] */
    r[8] = sum8 - UINT64_C(0x1000000000000); /* [-2^48.00, 2^48.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[15], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t lowered = x8 - UINT64_C(0x1000000000000);
    const uint64_t tmp = sar64(lowered, 49);
    const uint64_t sum0 = x0 + tmp;
    const uint64_t sum4 = x4 + tmp * UINT64_C(0x1000000);
    const uint64_t sum1 = x1 + sar64(sum0, 50);
    const uint64_t digit0 = sum0 & LOW_BITS(50);
    const uint64_t sum2 = x2 + sar64(sum1, 50);
    const uint64_t digit1 = sum1 & LOW_BITS(50);
    const uint64_t sum3 = x3 + sar64(sum2, 50);
    const uint64_t digit2 = sum2 & LOW_BITS(50);
    const uint64_t sum4_2 = sum4 + sar64(sum3, 50);
    const uint64_t digit3 = sum3 & LOW_BITS(50);
    const uint64_t sum5 = x5 + sar64(sum4_2, 49);
    const uint64_t digit4 = sum4_2 & LOW_BITS(49);
    const uint64_t sum6 = x6 + sar64(sum5, 50);
    const uint64_t digit5 = sum5 & LOW_BITS(50);
    const uint64_t sum7 = x7 + sar64(sum6, 50);
    const uint64_t digit6 = sum6 & LOW_BITS(50);
    const uint64_t sum8 = (lowered & LOW_BITS(49)) + UINT64_C(0x1000000000000) + sar64(sum7, 50);
    const uint64_t digit7 = sum7 & LOW_BITS(50);
    const uint64_t tmp_2 = sar64(digit1, 14);
    const uint64_t tmp_3 = sar64(digit3, 10);
    const uint64_t tmp_4 = sar64(digit5, 7);
    const uint64_t tmp_5 = sar64(digit7, 3);
    const uint64_t tmp_6 = sar64(sum8, 17);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(14)) * 262144); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp_2, 32) + (digit2 & LOW_BITS(28)) * 16); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit2, 28) + (digit3 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(tmp_3, 32) + (digit4 & LOW_BITS(24)) * 256); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit4, 24) + (digit5 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(tmp_4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(tmp_4, 32) + (digit6 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit6, 21) + (digit7 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(tmp_5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(tmp_5, 32) + (sum8 & LOW_BITS(17)) * 32768); /* [0, 2^32.00] */
    r[13] = (uint32_t)(tmp_6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[14] = (uint32_t)sar64(tmp_6, 32); /* [0, 2^0.00] */
}
