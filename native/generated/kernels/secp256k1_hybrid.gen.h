/* 2^256 - 2^32 - 2^10 + 2^6 - 2^4 - 1 in 5 integers, with the high part of each column from doubles.
 * Generated from native/gen/fields/sparse.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 256
#define FE_PRIME_WORDS { \
    0xfffffc2f, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define FE_PRIME_FINGERPRINT 201261
#define FE_LANES 1
#define FE_LIMB uint64_t
#define FE_LIMBS 5
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 7
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (2, 7) (3, 5) (4, 4) (5, 3) (7, 2). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[5], const uint64_t x[5], const uint64_t y[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const double x0_float = double_from_bits(sar64(x0, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x1_float = double_from_bits(sar64(x1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x2_float = double_from_bits(sar64(x2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x3_float = double_from_bits(sar64(x3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x4_float = double_from_bits(sar64(x4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y0_float = double_from_bits(sar64(y0, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y1_float = double_from_bits(sar64(y1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y2_float = double_from_bits(sar64(y2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y3_float = double_from_bits(sar64(y3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y4_float = double_from_bits(sar64(y4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x4_float_scaled = x4_float * 0x1p1;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const double rough0 = f64_in_order(x0_float * y0_float);
    const uint64_t col0 = i64_in_order(x0 * y0);
    const uint64_t high0 = double_bits(rough0 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough1 = f64_in_order(x0_float * y1_float);
    const uint64_t col1 = i64_in_order(x0 * y1);
    const double rough1_2 = f64_in_order(rough1 + x1_float * y0_float);
    const uint64_t col1_2 = i64_in_order(col1 + x1 * y0);
    const uint64_t high1 = double_bits(rough1_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough2 = f64_in_order(x0_float * y2_float);
    const uint64_t col2 = i64_in_order(x0 * y2);
    const double rough2_2 = f64_in_order(rough2 + x1_float_scaled * y1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1_scaled * y1);
    const double rough2_3 = f64_in_order(rough2_2 + x2_float * y0_float);
    const uint64_t col2_3 = i64_in_order(col2_2 + x2 * y0);
    const uint64_t high2 = double_bits(rough2_3 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough3 = f64_in_order(x0_float * y3_float);
    const uint64_t col3 = i64_in_order(x0 * y3);
    const double rough3_2 = f64_in_order(rough3 + x1_float_scaled * y2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1_scaled * y2);
    const double rough3_3 = f64_in_order(rough3_2 + x2_float_scaled * y1_float);
    const uint64_t col3_3 = i64_in_order(col3_2 + x2_scaled * y1);
    const double rough3_4 = f64_in_order(rough3_3 + x3_float * y0_float);
    const uint64_t col3_4 = i64_in_order(col3_3 + x3 * y0);
    const uint64_t high3 = double_bits(rough3_4 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough4 = f64_in_order(x0_float * y4_float);
    const uint64_t col4 = i64_in_order(x0 * y4);
    const double rough4_2 = f64_in_order(rough4 + x1_float_scaled * y3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1_scaled * y3);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float_scaled * y2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2_scaled * y2);
    const double rough4_4 = f64_in_order(rough4_3 + x3_float_scaled * y1_float);
    const uint64_t col4_4 = i64_in_order(col4_3 + x3_scaled * y1);
    const double rough4_5 = f64_in_order(rough4_4 + x4_float * y0_float);
    const uint64_t col4_5 = i64_in_order(col4_4 + x4 * y0);
    const uint64_t high4 = double_bits(rough4_5 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough5 = f64_in_order(x1_float_scaled * y4_float);
    const uint64_t col5 = i64_in_order(x1_scaled * y4);
    const double rough5_2 = f64_in_order(rough5 + x2_float_scaled * y3_float);
    const uint64_t col5_2 = i64_in_order(col5 + x2_scaled * y3);
    const double rough5_3 = f64_in_order(rough5_2 + x3_float_scaled * y2_float);
    const uint64_t col5_3 = i64_in_order(col5_2 + x3_scaled * y2);
    const double rough5_4 = f64_in_order(rough5_3 + x4_float_scaled * y1_float);
    const uint64_t col5_4 = i64_in_order(col5_3 + x4_scaled * y1);
    const uint64_t high5 = double_bits(rough5_4 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough6 = f64_in_order(x2_float * y4_float);
    const uint64_t col6 = i64_in_order(x2 * y4);
    const double rough6_2 = f64_in_order(rough6 + x3_float * y3_float);
    const uint64_t col6_2 = i64_in_order(col6 + x3 * y3);
    const double rough6_3 = f64_in_order(rough6_2 + x4_float * y2_float);
    const uint64_t col6_3 = i64_in_order(col6_2 + x4 * y2);
    const uint64_t high6 = double_bits(rough6_3 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough7 = f64_in_order(x3_float * y4_float);
    const uint64_t col7 = i64_in_order(x3 * y4);
    const double rough7_2 = f64_in_order(rough7 + x4_float * y3_float);
    const uint64_t col7_2 = i64_in_order(col7 + x4 * y3);
    const uint64_t high7 = double_bits(rough7_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough8 = f64_in_order(x4_float * y4_float);
    const uint64_t col8 = i64_in_order(x4 * y4);
    const uint64_t high8 = double_bits(rough8 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const uint64_t folding9 = high8 * 128;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x400000000000000);
    const uint64_t exact1 = col1_2 - high1 * UINT64_C(0x400000000000000) + high0 * 64;
    const uint64_t exact2 = col2_3 - high2 * UINT64_C(0x400000000000000) + high1 * 128;
    const uint64_t exact3 = col3_4 - high3 * UINT64_C(0x400000000000000) + high2 * 128;
    const uint64_t exact4 = col4_5 - high4 * UINT64_C(0x400000000000000) + high3 * 128;
    const uint64_t exact5 = col5_4 - high5 * UINT64_C(0x400000000000000) + high4 * 128;
    const uint64_t exact6 = col6_3 - high6 * UINT64_C(0x400000000000000) + high5 * 64;
    const uint64_t exact7 = col7_2 - high7 * UINT64_C(0x400000000000000) + high6 * 128;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x400000000000000) + high7 * 128;
    const uint64_t folding5 = exact5 + sar64(folding9, 51) * 977 + sar64(folding9, 19);
    const uint64_t left4 = exact4 + (folding9 & LOW_BITS(51)) * 977
        + (folding9 & LOW_BITS(19)) * UINT64_C(0x100000000) + sar64(exact8, 51) * 977 + sar64(exact8, 19);
    const uint64_t left3 = exact3 + (exact8 & LOW_BITS(51)) * 977 + (exact8 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(exact7, 51) * 977 + sar64(exact7, 19);
    const uint64_t left2 = exact2 + (exact7 & LOW_BITS(51)) * 977 + (exact7 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(exact6, 51) * 977 + sar64(exact6, 19);
    const uint64_t left0 = exact0 + (folding5 & LOW_BITS(52)) * 977
        + (folding5 & LOW_BITS(20)) * UINT64_C(0x100000000);
    const uint64_t left1 = exact1 + (exact6 & LOW_BITS(51)) * 977 + (exact6 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(folding5, 52) * 977 + sar64(folding5, 20);
    const uint64_t lifted0 = left0 + UINT64_C(0x8000000000000);
    const uint64_t lifted1 = left1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = left2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = left3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = left4 + UINT64_C(0x4000000000000);
    const uint64_t carry4 = sar64(lifted4, 51);
    const uint64_t limb4 = lifted4 & LOW_BITS(51);
    const uint64_t sum0 = lifted0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[1] = limb1 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[2] = limb2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[3] = limb3 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[4] = limb4_2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const double x0_float = double_from_bits(sar64(x0, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x1_float = double_from_bits(sar64(x1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x2_float = double_from_bits(sar64(x2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x3_float = double_from_bits(sar64(x3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x4_float = double_from_bits(sar64(x4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x0_float_scaled = x0_float * 0x1p1;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x1_float_scaled_2 = x1_float * 0x1p2;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x2_float_scaled_2 = x2_float * 0x1p2;
    const double x3_float_scaled = x3_float * 0x1p1;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x1_scaled_2 = x1 * 4;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x2_scaled_2 = x2 * 4;
    const uint64_t x3_scaled = x3 * 2;
    const double rough0 = f64_in_order(x0_float * x0_float);
    const uint64_t col0 = i64_in_order(x0 * x0);
    const uint64_t high0 = double_bits(rough0 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough1 = f64_in_order(x0_float_scaled * x1_float);
    const uint64_t col1 = i64_in_order(x0_scaled * x1);
    const uint64_t high1 = double_bits(rough1 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough2 = f64_in_order(x0_float_scaled * x2_float);
    const uint64_t col2 = i64_in_order(x0_scaled * x2);
    const double rough2_2 = f64_in_order(rough2 + x1_float_scaled * x1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1_scaled * x1);
    const uint64_t high2 = double_bits(rough2_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough3 = f64_in_order(x0_float_scaled * x3_float);
    const uint64_t col3 = i64_in_order(x0_scaled * x3);
    const double rough3_2 = f64_in_order(rough3 + x1_float_scaled_2 * x2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1_scaled_2 * x2);
    const uint64_t high3 = double_bits(rough3_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough4 = f64_in_order(x0_float_scaled * x4_float);
    const uint64_t col4 = i64_in_order(x0_scaled * x4);
    const double rough4_2 = f64_in_order(rough4 + x1_float_scaled_2 * x3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1_scaled_2 * x3);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float_scaled * x2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2_scaled * x2);
    const uint64_t high4 = double_bits(rough4_3 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough5 = f64_in_order(x1_float_scaled_2 * x4_float);
    const uint64_t col5 = i64_in_order(x1_scaled_2 * x4);
    const double rough5_2 = f64_in_order(rough5 + x2_float_scaled_2 * x3_float);
    const uint64_t col5_2 = i64_in_order(col5 + x2_scaled_2 * x3);
    const uint64_t high5 = double_bits(rough5_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough6 = f64_in_order(x2_float_scaled * x4_float);
    const uint64_t col6 = i64_in_order(x2_scaled * x4);
    const double rough6_2 = f64_in_order(rough6 + x3_float * x3_float);
    const uint64_t col6_2 = i64_in_order(col6 + x3 * x3);
    const uint64_t high6 = double_bits(rough6_2 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough7 = f64_in_order(x3_float_scaled * x4_float);
    const uint64_t col7 = i64_in_order(x3_scaled * x4);
    const uint64_t high7 = double_bits(rough7 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const double rough8 = f64_in_order(x4_float * x4_float);
    const uint64_t col8 = i64_in_order(x4 * x4);
    const uint64_t high8 = double_bits(rough8 + 0x3p109) - UINT64_C(0x46d8000000000000);
    const uint64_t folding9 = high8 * 128;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x400000000000000);
    const uint64_t exact1 = col1 - high1 * UINT64_C(0x400000000000000) + high0 * 64;
    const uint64_t exact2 = col2_2 - high2 * UINT64_C(0x400000000000000) + high1 * 128;
    const uint64_t exact3 = col3_2 - high3 * UINT64_C(0x400000000000000) + high2 * 128;
    const uint64_t exact4 = col4_3 - high4 * UINT64_C(0x400000000000000) + high3 * 128;
    const uint64_t exact5 = col5_2 - high5 * UINT64_C(0x400000000000000) + high4 * 128;
    const uint64_t exact6 = col6_2 - high6 * UINT64_C(0x400000000000000) + high5 * 64;
    const uint64_t exact7 = col7 - high7 * UINT64_C(0x400000000000000) + high6 * 128;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x400000000000000) + high7 * 128;
    const uint64_t folding5 = exact5 + sar64(folding9, 51) * 977 + sar64(folding9, 19);
    const uint64_t left4 = exact4 + (folding9 & LOW_BITS(51)) * 977
        + (folding9 & LOW_BITS(19)) * UINT64_C(0x100000000) + sar64(exact8, 51) * 977 + sar64(exact8, 19);
    const uint64_t left3 = exact3 + (exact8 & LOW_BITS(51)) * 977 + (exact8 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(exact7, 51) * 977 + sar64(exact7, 19);
    const uint64_t left2 = exact2 + (exact7 & LOW_BITS(51)) * 977 + (exact7 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(exact6, 51) * 977 + sar64(exact6, 19);
    const uint64_t left0 = exact0 + (folding5 & LOW_BITS(52)) * 977
        + (folding5 & LOW_BITS(20)) * UINT64_C(0x100000000);
    const uint64_t left1 = exact1 + (exact6 & LOW_BITS(51)) * 977 + (exact6 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(folding5, 52) * 977 + sar64(folding5, 20);
    const uint64_t lifted0 = left0 + UINT64_C(0x8000000000000);
    const uint64_t lifted1 = left1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = left2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = left3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = left4 + UINT64_C(0x4000000000000);
    const uint64_t carry4 = sar64(lifted4, 51);
    const uint64_t limb4 = lifted4 & LOW_BITS(51);
    const uint64_t sum0 = lifted0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[1] = limb1 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[2] = limb2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[3] = limb3 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[4] = limb4_2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t lifted0 = x0 + UINT64_C(0x8000000000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x4000000000000);
    const uint64_t carry4 = sar64(lifted4, 51);
    const uint64_t limb4 = lifted4 & LOW_BITS(51);
    const uint64_t sum0 = lifted0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[1] = limb1 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[2] = limb2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[3] = limb3 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[4] = limb4_2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
}

/* r = the number below 2^256 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[5], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(20)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 20) + w2 * 4096 + (w3 & LOW_BITS(7)) * UINT64_C(0x100000000000);
    const uint64_t digit2 = sar64(w3, 7) + (w4 & LOW_BITS(26)) * UINT64_C(0x2000000);
    const uint64_t digit3 = sar64(w4, 26) + w5 * 64 + (w6 & LOW_BITS(13)) * UINT64_C(0x4000000000);
    const uint64_t digit4 = sar64(w6, 13) + w7 * 524288;
    const uint64_t lifted0 = digit0 + UINT64_C(0x8000000000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x4000000000000);
    const uint64_t carry4 = sar64(lifted4, 51);
    const uint64_t limb4 = lifted4 & LOW_BITS(51);
    const uint64_t sum0 = lifted0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[1] = limb1 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[2] = limb2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[3] = limb3 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
    r[4] = limb4_2 - UINT64_C(0x4000000000000); /* [-2^50.00, 2^50.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[9], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t lowered = x4 - UINT64_C(0x4000000000000);
    const uint64_t sum0 = x0 + sar64(lowered, 51) * UINT64_C(0x1000003d1);
    const uint64_t sum1 = x1 + sar64(sum0, 52);
    const uint64_t digit0 = sum0 & LOW_BITS(52);
    const uint64_t sum2 = x2 + sar64(sum1, 51);
    const uint64_t digit1 = sum1 & LOW_BITS(51);
    const uint64_t sum3 = x3 + sar64(sum2, 51);
    const uint64_t digit2 = sum2 & LOW_BITS(51);
    const uint64_t sum4 = (lowered & LOW_BITS(51)) + UINT64_C(0x4000000000000) + sar64(sum3, 51);
    const uint64_t digit3 = sum3 & LOW_BITS(51);
    const uint64_t tmp = sar64(digit1, 12);
    const uint64_t tmp_2 = sar64(digit3, 6);
    const uint64_t tmp_3 = sar64(sum4, 19);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp, 32) + (digit2 & LOW_BITS(25)) * 128); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit2, 25) + (digit3 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(tmp_2, 32) + (sum4 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[7] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)sar64(tmp_3, 32); /* [0, 2^0.00] */
}
