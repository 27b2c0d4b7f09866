/* 2^521 - 1 in 10 limbs of 52.1 bits: integers give the low part of each column, and doubles the high part.
 * Generated from native/gen/fields/p521.ts by `npm run generate`. Do not edit. */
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
#define FE_LIMB uint64_t
#define FE_LIMBS 10
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 7
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (2, 7) (3, 5) (4, 4) (5, 3) (7, 2). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[10], const uint64_t x[10], const uint64_t y[10]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t x9 = x[9];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const uint64_t y5 = y[5];
    const uint64_t y6 = y[6];
    const uint64_t y7 = y[7];
    const uint64_t y8 = y[8];
    const uint64_t y9 = y[9];
    const double x0_float = double_from_bits(sar64(x0, 4) + UINT64_C(0x4378000000000000)) - 0x3p55;
    const double x1_float = double_from_bits(sar64(x1, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x2_float = double_from_bits(sar64(x2, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x3_float = double_from_bits(sar64(x3, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x4_float = double_from_bits(sar64(x4, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x5_float = double_from_bits(sar64(x5, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x6_float = double_from_bits(sar64(x6, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x7_float = double_from_bits(sar64(x7, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x8_float = double_from_bits(sar64(x8, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x9_float = double_from_bits(sar64(x9, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y0_float = double_from_bits(sar64(y0, 4) + UINT64_C(0x4378000000000000)) - 0x3p55;
    const double y1_float = double_from_bits(sar64(y1, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y2_float = double_from_bits(sar64(y2, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y3_float = double_from_bits(sar64(y3, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y4_float = double_from_bits(sar64(y4, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y5_float = double_from_bits(sar64(y5, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y6_float = double_from_bits(sar64(y6, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y7_float = double_from_bits(sar64(y7, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y8_float = double_from_bits(sar64(y8, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double y9_float = double_from_bits(sar64(y9, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x4_float_scaled = x4_float * 0x1p1;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double x9_float_scaled = x9_float * 0x1p1;
    const double rough0 = x0_float * y0_float + x1_float_scaled * y9_float + x2_float_scaled * y8_float
        + x3_float_scaled * y7_float + x4_float_scaled * y6_float + x5_float_scaled * y5_float
        + x6_float_scaled * y4_float + x7_float_scaled * y3_float + x8_float_scaled * y2_float
        + x9_float_scaled * y1_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough1 = x0_float * y1_float + x1_float * y0_float + x2_float * y9_float + x3_float * y8_float
        + x4_float * y7_float + x5_float * y6_float + x6_float * y5_float + x7_float * y4_float
        + x8_float * y3_float + x9_float * y2_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough2 = x0_float * y2_float + x1_float_scaled * y1_float + x2_float * y0_float
        + x3_float * y9_float + x4_float * y8_float + x5_float * y7_float + x6_float * y6_float
        + x7_float * y5_float + x8_float * y4_float + x9_float * y3_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough3 = x0_float * y3_float + x1_float_scaled * y2_float + x2_float_scaled * y1_float
        + x3_float * y0_float + x4_float * y9_float + x5_float * y8_float + x6_float * y7_float
        + x7_float * y6_float + x8_float * y5_float + x9_float * y4_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough4 = x0_float * y4_float + x1_float_scaled * y3_float + x2_float_scaled * y2_float
        + x3_float_scaled * y1_float + x4_float * y0_float + x5_float * y9_float + x6_float * y8_float
        + x7_float * y7_float + x8_float * y6_float + x9_float * y5_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough5 = x0_float * y5_float + x1_float_scaled * y4_float + x2_float_scaled * y3_float
        + x3_float_scaled * y2_float + x4_float_scaled * y1_float + x5_float * y0_float + x6_float * y9_float
        + x7_float * y8_float + x8_float * y7_float + x9_float * y6_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough6 = x0_float * y6_float + x1_float_scaled * y5_float + x2_float_scaled * y4_float
        + x3_float_scaled * y3_float + x4_float_scaled * y2_float + x5_float_scaled * y1_float + x6_float * y0_float
        + x7_float * y9_float + x8_float * y8_float + x9_float * y7_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough7 = x0_float * y7_float + x1_float_scaled * y6_float + x2_float_scaled * y5_float
        + x3_float_scaled * y4_float + x4_float_scaled * y3_float + x5_float_scaled * y2_float
        + x6_float_scaled * y1_float + x7_float * y0_float + x8_float * y9_float + x9_float * y8_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough8 = x0_float * y8_float + x1_float_scaled * y7_float + x2_float_scaled * y6_float
        + x3_float_scaled * y5_float + x4_float_scaled * y4_float + x5_float_scaled * y3_float
        + x6_float_scaled * y2_float + x7_float_scaled * y1_float + x8_float * y0_float + x9_float * y9_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough9 = x0_float * y9_float + x1_float_scaled * y8_float + x2_float_scaled * y7_float
        + x3_float_scaled * y6_float + x4_float_scaled * y5_float + x5_float_scaled * y4_float
        + x6_float_scaled * y3_float + x7_float_scaled * y2_float + x8_float_scaled * y1_float
        + x9_float * y0_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t x9_scaled = x9 * 2;
    const uint64_t col0 = x0 * y0 + x1_scaled * y9 + x2_scaled * y8 + x3_scaled * y7 + x4_scaled * y6
        + x5_scaled * y5 + x6_scaled * y4 + x7_scaled * y3 + x8_scaled * y2 + x9_scaled * y1;
    const uint64_t col1 = x0 * y1 + x1 * y0 + x2 * y9 + x3 * y8 + x4 * y7 + x5 * y6 + x6 * y5 + x7 * y4 + x8 * y3
        + x9 * y2;
    const uint64_t col2 = x0 * y2 + x1_scaled * y1 + x2 * y0 + x3 * y9 + x4 * y8 + x5 * y7 + x6 * y6 + x7 * y5
        + x8 * y4 + x9 * y3;
    const uint64_t col3 = x0 * y3 + x1_scaled * y2 + x2_scaled * y1 + x3 * y0 + x4 * y9 + x5 * y8 + x6 * y7
        + x7 * y6 + x8 * y5 + x9 * y4;
    const uint64_t col4 = x0 * y4 + x1_scaled * y3 + x2_scaled * y2 + x3_scaled * y1 + x4 * y0 + x5 * y9 + x6 * y8
        + x7 * y7 + x8 * y6 + x9 * y5;
    const uint64_t col5 = x0 * y5 + x1_scaled * y4 + x2_scaled * y3 + x3_scaled * y2 + x4_scaled * y1 + x5 * y0
        + x6 * y9 + x7 * y8 + x8 * y7 + x9 * y6;
    const uint64_t col6 = x0 * y6 + x1_scaled * y5 + x2_scaled * y4 + x3_scaled * y3 + x4_scaled * y2
        + x5_scaled * y1 + x6 * y0 + x7 * y9 + x8 * y8 + x9 * y7;
    const uint64_t col7 = x0 * y7 + x1_scaled * y6 + x2_scaled * y5 + x3_scaled * y4 + x4_scaled * y3
        + x5_scaled * y2 + x6_scaled * y1 + x7 * y0 + x8 * y9 + x9 * y8;
    const uint64_t col8 = x0 * y8 + x1_scaled * y7 + x2_scaled * y6 + x3_scaled * y5 + x4_scaled * y4
        + x5_scaled * y3 + x6_scaled * y2 + x7_scaled * y1 + x8 * y0 + x9 * y9;
    const uint64_t col9 = x0 * y9 + x1_scaled * y8 + x2_scaled * y7 + x3_scaled * y6 + x4_scaled * y5
        + x5_scaled * y4 + x6_scaled * y3 + x7_scaled * y2 + x8_scaled * y1 + x9 * y0;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x1000000000000000) + high9 * 256;
    const uint64_t exact1 = col1 - high1 * UINT64_C(0x1000000000000000) + high0 * 128;
    const uint64_t exact2 = col2 - high2 * UINT64_C(0x1000000000000000) + high1 * 256;
    const uint64_t exact3 = col3 - high3 * UINT64_C(0x1000000000000000) + high2 * 256;
    const uint64_t exact4 = col4 - high4 * UINT64_C(0x1000000000000000) + high3 * 256;
    const uint64_t exact5 = col5 - high5 * UINT64_C(0x1000000000000000) + high4 * 256;
    const uint64_t exact6 = col6 - high6 * UINT64_C(0x1000000000000000) + high5 * 256;
    const uint64_t exact7 = col7 - high7 * UINT64_C(0x1000000000000000) + high6 * 256;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x1000000000000000) + high7 * 256;
    const uint64_t exact9 = col9 - high9 * UINT64_C(0x1000000000000000) + high8 * 256;
    const uint64_t lifted0 = exact0 + UINT64_C(0x10000000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x8000000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x8000000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x8000000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x8000000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x8000000000000);
    const uint64_t lifted6 = exact6 + UINT64_C(0x8000000000000);
    const uint64_t lifted7 = exact7 + UINT64_C(0x8000000000000);
    const uint64_t lifted8 = exact8 + UINT64_C(0x8000000000000);
    const uint64_t lifted9 = exact9 + UINT64_C(0x8000000000000);
    const uint64_t carry9 = sar64(lifted9, 52);
    const uint64_t limb9 = lifted9 & LOW_BITS(52);
    const uint64_t sum0 = lifted0 + carry9;
    const uint64_t carry0 = sar64(sum0, 53);
    const uint64_t limb0 = sum0 & LOW_BITS(53);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 52);
    const uint64_t limb1 = sum1 & LOW_BITS(52);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 52);
    const uint64_t limb2 = sum2 & LOW_BITS(52);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 52);
    const uint64_t limb3 = sum3 & LOW_BITS(52);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 52);
    const uint64_t limb4 = sum4 & LOW_BITS(52);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 52);
    const uint64_t limb5 = sum5 & LOW_BITS(52);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 52);
    const uint64_t limb6 = sum6 & LOW_BITS(52);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 52);
    const uint64_t limb7 = sum7 & LOW_BITS(52);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 52);
    const uint64_t limb8 = sum8 & LOW_BITS(52);
    const uint64_t sum9 = limb9 + carry8;
    const uint64_t carry9_2 = sar64(sum9, 52);
    const uint64_t limb9_2 = sum9 & LOW_BITS(52);
    const uint64_t sum0_2 = limb0 + carry9_2;
    r[0] = sum0_2 - UINT64_C(0x10000000000000); /* [-2^52.00, 2^52.00] */
    r[1] = limb1 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[2] = limb2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[3] = limb3 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[4] = limb4 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[5] = limb5 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[6] = limb6 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[7] = limb7 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[8] = limb8 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[9] = limb9_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[10], const uint64_t x[10]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t x9 = x[9];
    const double x0_float = double_from_bits(sar64(x0, 4) + UINT64_C(0x4378000000000000)) - 0x3p55;
    const double x1_float = double_from_bits(sar64(x1, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x2_float = double_from_bits(sar64(x2, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x3_float = double_from_bits(sar64(x3, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x4_float = double_from_bits(sar64(x4, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x5_float = double_from_bits(sar64(x5, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x6_float = double_from_bits(sar64(x6, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x7_float = double_from_bits(sar64(x7, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x8_float = double_from_bits(sar64(x8, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x9_float = double_from_bits(sar64(x9, 3) + UINT64_C(0x4368000000000000)) - 0x3p54;
    const double x1_float_scaled = x1_float * 0x1p2;
    const double x2_float_scaled = x2_float * 0x1p2;
    const double x3_float_scaled = x3_float * 0x1p2;
    const double x4_float_scaled = x4_float * 0x1p2;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double x0_float_scaled = x0_float * 0x1p1;
    const double x2_float_scaled_2 = x2_float * 0x1p1;
    const double x3_float_scaled_2 = x3_float * 0x1p1;
    const double x4_float_scaled_2 = x4_float * 0x1p1;
    const double x1_float_scaled_2 = x1_float * 0x1p1;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double rough0 = x0_float * x0_float + x1_float_scaled * x9_float + x2_float_scaled * x8_float
        + x3_float_scaled * x7_float + x4_float_scaled * x6_float + x5_float_scaled * x5_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough1 = x0_float_scaled * x1_float + x2_float_scaled_2 * x9_float + x3_float_scaled_2 * x8_float
        + x4_float_scaled_2 * x7_float + x5_float_scaled * x6_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough2 = x0_float_scaled * x2_float + x1_float_scaled_2 * x1_float + x3_float_scaled_2 * x9_float
        + x4_float_scaled_2 * x8_float + x5_float_scaled * x7_float + x6_float * x6_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough3 = x0_float_scaled * x3_float + x1_float_scaled * x2_float + x4_float_scaled_2 * x9_float
        + x5_float_scaled * x8_float + x6_float_scaled * x7_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough4 = x0_float_scaled * x4_float + x1_float_scaled * x3_float + x2_float_scaled_2 * x2_float
        + x5_float_scaled * x9_float + x6_float_scaled * x8_float + x7_float * x7_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough5 = x0_float_scaled * x5_float + x1_float_scaled * x4_float + x2_float_scaled * x3_float
        + x6_float_scaled * x9_float + x7_float_scaled * x8_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough6 = x0_float_scaled * x6_float + x1_float_scaled * x5_float + x2_float_scaled * x4_float
        + x3_float_scaled_2 * x3_float + x7_float_scaled * x9_float + x8_float * x8_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough7 = x0_float_scaled * x7_float + x1_float_scaled * x6_float + x2_float_scaled * x5_float
        + x3_float_scaled * x4_float + x8_float_scaled * x9_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough8 = x0_float_scaled * x8_float + x1_float_scaled * x7_float + x2_float_scaled * x6_float
        + x3_float_scaled * x5_float + x4_float_scaled_2 * x4_float + x9_float * x9_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough9 = x0_float_scaled * x9_float + x1_float_scaled * x8_float + x2_float_scaled * x7_float
        + x3_float_scaled * x6_float + x4_float_scaled * x5_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const uint64_t x1_scaled = x1 * 4;
    const uint64_t x2_scaled = x2 * 4;
    const uint64_t x3_scaled = x3 * 4;
    const uint64_t x4_scaled = x4 * 4;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x2_scaled_2 = x2 * 2;
    const uint64_t x3_scaled_2 = x3 * 2;
    const uint64_t x4_scaled_2 = x4 * 2;
    const uint64_t x1_scaled_2 = x1 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t col0 = x0 * x0 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5_scaled * x5;
    const uint64_t col1 = x0_scaled * x1 + x2_scaled_2 * x9 + x3_scaled_2 * x8 + x4_scaled_2 * x7 + x5_scaled * x6;
    const uint64_t col2 = x0_scaled * x2 + x1_scaled_2 * x1 + x3_scaled_2 * x9 + x4_scaled_2 * x8 + x5_scaled * x7
        + x6 * x6;
    const uint64_t col3 = x0_scaled * x3 + x1_scaled * x2 + x4_scaled_2 * x9 + x5_scaled * x8 + x6_scaled * x7;
    const uint64_t col4 = x0_scaled * x4 + x1_scaled * x3 + x2_scaled_2 * x2 + x5_scaled * x9 + x6_scaled * x8
        + x7 * x7;
    const uint64_t col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6_scaled * x9 + x7_scaled * x8;
    const uint64_t col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3_scaled_2 * x3 + x7_scaled * x9
        + x8 * x8;
    const uint64_t col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + x8_scaled * x9;
    const uint64_t col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4_scaled_2 * x4
        + x9 * x9;
    const uint64_t col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x1000000000000000) + high9 * 256;
    const uint64_t exact1 = col1 - high1 * UINT64_C(0x1000000000000000) + high0 * 128;
    const uint64_t exact2 = col2 - high2 * UINT64_C(0x1000000000000000) + high1 * 256;
    const uint64_t exact3 = col3 - high3 * UINT64_C(0x1000000000000000) + high2 * 256;
    const uint64_t exact4 = col4 - high4 * UINT64_C(0x1000000000000000) + high3 * 256;
    const uint64_t exact5 = col5 - high5 * UINT64_C(0x1000000000000000) + high4 * 256;
    const uint64_t exact6 = col6 - high6 * UINT64_C(0x1000000000000000) + high5 * 256;
    const uint64_t exact7 = col7 - high7 * UINT64_C(0x1000000000000000) + high6 * 256;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x1000000000000000) + high7 * 256;
    const uint64_t exact9 = col9 - high9 * UINT64_C(0x1000000000000000) + high8 * 256;
    const uint64_t lifted0 = exact0 + UINT64_C(0x10000000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x8000000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x8000000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x8000000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x8000000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x8000000000000);
    const uint64_t lifted6 = exact6 + UINT64_C(0x8000000000000);
    const uint64_t lifted7 = exact7 + UINT64_C(0x8000000000000);
    const uint64_t lifted8 = exact8 + UINT64_C(0x8000000000000);
    const uint64_t lifted9 = exact9 + UINT64_C(0x8000000000000);
    const uint64_t carry9 = sar64(lifted9, 52);
    const uint64_t limb9 = lifted9 & LOW_BITS(52);
    const uint64_t sum0 = lifted0 + carry9;
    const uint64_t carry0 = sar64(sum0, 53);
    const uint64_t limb0 = sum0 & LOW_BITS(53);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 52);
    const uint64_t limb1 = sum1 & LOW_BITS(52);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 52);
    const uint64_t limb2 = sum2 & LOW_BITS(52);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 52);
    const uint64_t limb3 = sum3 & LOW_BITS(52);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 52);
    const uint64_t limb4 = sum4 & LOW_BITS(52);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 52);
    const uint64_t limb5 = sum5 & LOW_BITS(52);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 52);
    const uint64_t limb6 = sum6 & LOW_BITS(52);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 52);
    const uint64_t limb7 = sum7 & LOW_BITS(52);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 52);
    const uint64_t limb8 = sum8 & LOW_BITS(52);
    const uint64_t sum9 = limb9 + carry8;
    const uint64_t carry9_2 = sar64(sum9, 52);
    const uint64_t limb9_2 = sum9 & LOW_BITS(52);
    const uint64_t sum0_2 = limb0 + carry9_2;
    r[0] = sum0_2 - UINT64_C(0x10000000000000); /* [-2^52.00, 2^52.00] */
    r[1] = limb1 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[2] = limb2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[3] = limb3 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[4] = limb4 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[5] = limb5 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[6] = limb6 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[7] = limb7 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[8] = limb8 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[9] = limb9_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[10], const uint64_t x[10]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t x9 = x[9];
    const uint64_t lifted0 = x0 + UINT64_C(0x10000000000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x8000000000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x8000000000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x8000000000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x8000000000000);
    const uint64_t lifted5 = x5 + UINT64_C(0x8000000000000);
    const uint64_t lifted6 = x6 + UINT64_C(0x8000000000000);
    const uint64_t lifted7 = x7 + UINT64_C(0x8000000000000);
    const uint64_t lifted8 = x8 + UINT64_C(0x8000000000000);
    const uint64_t lifted9 = x9 + UINT64_C(0x8000000000000);
    const uint64_t carry9 = sar64(lifted9, 52);
    const uint64_t limb9 = lifted9 & LOW_BITS(52);
    const uint64_t sum0 = lifted0 + carry9;
    const uint64_t carry0 = sar64(sum0, 53);
    const uint64_t limb0 = sum0 & LOW_BITS(53);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 52);
    const uint64_t limb1 = sum1 & LOW_BITS(52);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 52);
    const uint64_t limb2 = sum2 & LOW_BITS(52);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 52);
    const uint64_t limb3 = sum3 & LOW_BITS(52);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 52);
    const uint64_t limb4 = sum4 & LOW_BITS(52);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 52);
    const uint64_t limb5 = sum5 & LOW_BITS(52);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 52);
    const uint64_t limb6 = sum6 & LOW_BITS(52);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 52);
    const uint64_t limb7 = sum7 & LOW_BITS(52);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 52);
    const uint64_t limb8 = sum8 & LOW_BITS(52);
    const uint64_t sum9 = limb9 + carry8;
    const uint64_t carry9_2 = sar64(sum9, 52);
    const uint64_t limb9_2 = sum9 & LOW_BITS(52);
    const uint64_t sum0_2 = limb0 + carry9_2;
    r[0] = sum0_2 - UINT64_C(0x10000000000000); /* [-2^52.00, 2^52.00] */
    r[1] = limb1 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[2] = limb2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[3] = limb3 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[4] = limb4 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[5] = limb5 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[6] = limb6 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[7] = limb7 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[8] = limb8 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[9] = limb9_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
}

/* r = the number below 2^521 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[10], const uint32_t w[17]) {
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
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(21)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 21) + w2 * 2048 + (w3 & LOW_BITS(9)) * UINT64_C(0x80000000000);
    const uint64_t digit2 = sar64(w3, 9) + (w4 & LOW_BITS(29)) * UINT64_C(0x800000);
    const uint64_t digit3 = sar64(w4, 29) + w5 * 8 + (w6 & LOW_BITS(17)) * UINT64_C(0x800000000);
    const uint64_t digit4 = sar64(w6, 17) + w7 * 32768 + (w8 & LOW_BITS(5)) * UINT64_C(0x800000000000);
    const uint64_t digit5 = sar64(w8, 5) + (w9 & LOW_BITS(25)) * UINT64_C(0x8000000);
    const uint64_t digit6 = sar64(w9, 25) + w10 * 128 + (w11 & LOW_BITS(13)) * UINT64_C(0x8000000000);
    const uint64_t digit7 = sar64(w11, 13) + w12 * 524288 + (w13 & LOW_BITS(1)) * UINT64_C(0x8000000000000);
    const uint64_t digit8 = sar64(w13, 1) + (w14 & LOW_BITS(21)) * UINT64_C(0x80000000);
    const uint64_t digit9 = sar64(w14, 21) + w15 * 2048 + w16 * UINT64_C(0x80000000000);
    const uint64_t lifted0 = digit0 + UINT64_C(0x10000000000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x8000000000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x8000000000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x8000000000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x8000000000000);
    const uint64_t lifted5 = digit5 + UINT64_C(0x8000000000000);
    const uint64_t lifted6 = digit6 + UINT64_C(0x8000000000000);
    const uint64_t lifted7 = digit7 + UINT64_C(0x8000000000000);
    const uint64_t lifted8 = digit8 + UINT64_C(0x8000000000000);
    const uint64_t lifted9 = digit9 + UINT64_C(0x8000000000000);
    const uint64_t carry9 = sar64(lifted9, 52);
    const uint64_t limb9 = lifted9 & LOW_BITS(52);
    const uint64_t sum0 = lifted0 + carry9;
    const uint64_t carry0 = sar64(sum0, 53);
    const uint64_t limb0 = sum0 & LOW_BITS(53);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 52);
    const uint64_t limb1 = sum1 & LOW_BITS(52);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 52);
    const uint64_t limb2 = sum2 & LOW_BITS(52);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 52);
    const uint64_t limb3 = sum3 & LOW_BITS(52);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 52);
    const uint64_t limb4 = sum4 & LOW_BITS(52);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 52);
    const uint64_t limb5 = sum5 & LOW_BITS(52);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 52);
    const uint64_t limb6 = sum6 & LOW_BITS(52);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 52);
    const uint64_t limb7 = sum7 & LOW_BITS(52);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 52);
    const uint64_t limb8 = sum8 & LOW_BITS(52);
    const uint64_t sum9 = limb9 + carry8;
    const uint64_t carry9_2 = sar64(sum9, 52);
    const uint64_t limb9_2 = sum9 & LOW_BITS(52);
    const uint64_t sum0_2 = limb0 + carry9_2;
    r[0] = sum0_2 - UINT64_C(0x10000000000000); /* [-2^52.00, 2^52.00] */
    r[1] = limb1 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[2] = limb2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[3] = limb3 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[4] = limb4 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[5] = limb5 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[6] = limb6 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[7] = limb7 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[8] = limb8 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
    r[9] = limb9_2 - UINT64_C(0x8000000000000); /* [-2^51.00, 2^51.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[17], const uint64_t x[10]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t x9 = x[9];
    const uint64_t lowered = x9 - UINT64_C(0x8000000000000);
    const uint64_t sum0 = x0 + sar64(lowered, 52);
    const uint64_t sum1 = x1 + sar64(sum0, 53);
    const uint64_t digit0 = sum0 & LOW_BITS(53);
    const uint64_t sum2 = x2 + sar64(sum1, 52);
    const uint64_t digit1 = sum1 & LOW_BITS(52);
    const uint64_t sum3 = x3 + sar64(sum2, 52);
    const uint64_t digit2 = sum2 & LOW_BITS(52);
    const uint64_t sum4 = x4 + sar64(sum3, 52);
    const uint64_t digit3 = sum3 & LOW_BITS(52);
    const uint64_t sum5 = x5 + sar64(sum4, 52);
    const uint64_t digit4 = sum4 & LOW_BITS(52);
    const uint64_t sum6 = x6 + sar64(sum5, 52);
    const uint64_t digit5 = sum5 & LOW_BITS(52);
    const uint64_t sum7 = x7 + sar64(sum6, 52);
    const uint64_t digit6 = sum6 & LOW_BITS(52);
    const uint64_t sum8 = x8 + sar64(sum7, 52);
    const uint64_t digit7 = sum7 & LOW_BITS(52);
    const uint64_t sum9 = (lowered & LOW_BITS(52)) + UINT64_C(0x8000000000000) + sar64(sum8, 52);
    const uint64_t digit8 = sum8 & LOW_BITS(52);
    const uint64_t tmp = sar64(digit1, 11);
    const uint64_t tmp_2 = sar64(digit3, 3);
    const uint64_t tmp_3 = sar64(digit4, 15);
    const uint64_t tmp_4 = sar64(digit6, 7);
    const uint64_t tmp_5 = sar64(digit7, 19);
    const uint64_t tmp_6 = sar64(sum9, 11);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp, 32) + (digit2 & LOW_BITS(23)) * 512); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit2, 23) + (digit3 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(tmp_2, 32) + (digit4 & LOW_BITS(15)) * 131072); /* [0, 2^32.00] */
    r[7] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(tmp_3, 32) + (digit5 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit5, 27) + (digit6 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(tmp_4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(sar64(tmp_4, 32) + (digit7 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[12] = (uint32_t)(tmp_5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[13] = (uint32_t)(sar64(tmp_5, 32) + (digit8 & LOW_BITS(31)) * 2); /* [0, 2^32.00] */
    r[14] = (uint32_t)(sar64(digit8, 31) + (sum9 & LOW_BITS(11)) * UINT64_C(0x200000)); /* [0, 2^32.00] */
    r[15] = (uint32_t)(tmp_6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[16] = (uint32_t)sar64(tmp_6, 32); /* [2^7.99, 2^9.58] */
}
