/* 2^221 - 3 held in 6 doubles, and multiplied by integers and doubles together.
 * Generated from native/gen/fields/stored.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 221
#define FE_PRIME_WORDS { \
    0xfffffffd, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x1fffffff, \
}
#define FE_PRIME_FINGERPRINT 999262
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 6
#define FE_PRODUCT_LIMIT 4
#define FE_FACTOR_LIMIT 4
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 4) (2, 2) (4, 1). */
static ALWAYS_INLINE void limbs_mul(double r[6], const double x[6], const double y[6]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double y0 = y[0];
    const double y1 = y[1];
    const double y2 = y[2];
    const double y3 = y[3];
    const double y4 = y[4];
    const double y5 = y[5];
    const uint64_t x0_integer = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t x1_integer = double_bits(x1 + 0x3p88) - UINT64_C(0x4588000000000000);
    const uint64_t x2_integer = double_bits(x2 + 0x3p125) - UINT64_C(0x47d8000000000000);
    const uint64_t x3_integer = double_bits(x3 + 0x3p162) - UINT64_C(0x4a28000000000000);
    const uint64_t x4_integer = double_bits(x4 + 0x3p199) - UINT64_C(0x4c78000000000000);
    const uint64_t x5_integer = double_bits(x5 + 0x3p236) - UINT64_C(0x4ec8000000000000);
    const double x1_float = x1 * 0x1p-37;
    const double x2_float = x2 * 0x1p-74;
    const double x3_float = x3 * 0x1p-111;
    const double x4_float = x4 * 0x1p-148;
    const double x5_float = x5 * 0x1p-185;
    const uint64_t y0_integer = double_bits(y0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t y1_integer = double_bits(y1 + 0x3p88) - UINT64_C(0x4588000000000000);
    const uint64_t y2_integer = double_bits(y2 + 0x3p125) - UINT64_C(0x47d8000000000000);
    const uint64_t y3_integer = double_bits(y3 + 0x3p162) - UINT64_C(0x4a28000000000000);
    const uint64_t y4_integer = double_bits(y4 + 0x3p199) - UINT64_C(0x4c78000000000000);
    const uint64_t y5_integer = double_bits(y5 + 0x3p236) - UINT64_C(0x4ec8000000000000);
    const double y1_float = y1 * 0x1p-37;
    const double y2_float = y2 * 0x1p-74;
    const double y3_float = y3 * 0x1p-111;
    const double y4_float = y4 * 0x1p-148;
    const double y5_float = y5 * 0x1p-185;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double y5_float_scaled = y5_float * 0x3p0;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double y4_float_scaled = y4_float * 0x3p0;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double y3_float_scaled = y3_float * 0x3p0;
    const double x4_float_scaled = x4_float * 0x1p1;
    const double y2_float_scaled = y2_float * 0x3p0;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double y1_float_scaled = y1_float * 0x3p0;
    const uint64_t x1_integer_scaled = x1_integer * 2;
    const uint64_t y5_integer_scaled = y5_integer * 3;
    const uint64_t x2_integer_scaled = x2_integer * 2;
    const uint64_t y4_integer_scaled = y4_integer * 3;
    const uint64_t x3_integer_scaled = x3_integer * 2;
    const uint64_t y3_integer_scaled = y3_integer * 3;
    const uint64_t x4_integer_scaled = x4_integer * 2;
    const uint64_t y2_integer_scaled = y2_integer * 3;
    const uint64_t x5_integer_scaled = x5_integer * 2;
    const uint64_t y1_integer_scaled = y1_integer * 3;
    const double rough0 = f64_in_order(x0 * y0);
    const uint64_t col0 = i64_in_order(x0_integer * y0_integer);
    const double rough0_2 = f64_in_order(rough0 + x1_float_scaled * y5_float_scaled);
    const uint64_t col0_2 = i64_in_order(col0 + x1_integer_scaled * y5_integer_scaled);
    const double rough0_3 = f64_in_order(rough0_2 + x2_float_scaled * y4_float_scaled);
    const uint64_t col0_3 = i64_in_order(col0_2 + x2_integer_scaled * y4_integer_scaled);
    const double rough0_4 = f64_in_order(rough0_3 + x3_float_scaled * y3_float_scaled);
    const uint64_t col0_4 = i64_in_order(col0_3 + x3_integer_scaled * y3_integer_scaled);
    const double rough0_5 = f64_in_order(rough0_4 + x4_float_scaled * y2_float_scaled);
    const uint64_t col0_5 = i64_in_order(col0_4 + x4_integer_scaled * y2_integer_scaled);
    const double rough0_6 = f64_in_order(rough0_5 + x5_float_scaled * y1_float_scaled);
    const uint64_t col0_6 = i64_in_order(col0_5 + x5_integer_scaled * y1_integer_scaled);
    const uint64_t high0 = double_bits(rough0_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough1 = f64_in_order(x0 * y1_float);
    const uint64_t col1 = i64_in_order(x0_integer * y1_integer);
    const double rough1_2 = f64_in_order(rough1 + x1_float * y0);
    const uint64_t col1_2 = i64_in_order(col1 + x1_integer * y0_integer);
    const double rough1_3 = f64_in_order(rough1_2 + x2_float_scaled * y5_float_scaled);
    const uint64_t col1_3 = i64_in_order(col1_2 + x2_integer_scaled * y5_integer_scaled);
    const double rough1_4 = f64_in_order(rough1_3 + x3_float_scaled * y4_float_scaled);
    const uint64_t col1_4 = i64_in_order(col1_3 + x3_integer_scaled * y4_integer_scaled);
    const double rough1_5 = f64_in_order(rough1_4 + x4_float_scaled * y3_float_scaled);
    const uint64_t col1_5 = i64_in_order(col1_4 + x4_integer_scaled * y3_integer_scaled);
    const double rough1_6 = f64_in_order(rough1_5 + x5_float_scaled * y2_float_scaled);
    const uint64_t col1_6 = i64_in_order(col1_5 + x5_integer_scaled * y2_integer_scaled);
    const uint64_t high1 = double_bits(rough1_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough2 = f64_in_order(x0 * y2_float);
    const uint64_t col2 = i64_in_order(x0_integer * y2_integer);
    const double rough2_2 = f64_in_order(rough2 + x1_float * y1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1_integer * y1_integer);
    const double rough2_3 = f64_in_order(rough2_2 + x2_float * y0);
    const uint64_t col2_3 = i64_in_order(col2_2 + x2_integer * y0_integer);
    const double rough2_4 = f64_in_order(rough2_3 + x3_float_scaled * y5_float_scaled);
    const uint64_t col2_4 = i64_in_order(col2_3 + x3_integer_scaled * y5_integer_scaled);
    const double rough2_5 = f64_in_order(rough2_4 + x4_float_scaled * y4_float_scaled);
    const uint64_t col2_5 = i64_in_order(col2_4 + x4_integer_scaled * y4_integer_scaled);
    const double rough2_6 = f64_in_order(rough2_5 + x5_float_scaled * y3_float_scaled);
    const uint64_t col2_6 = i64_in_order(col2_5 + x5_integer_scaled * y3_integer_scaled);
    const uint64_t high2 = double_bits(rough2_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough3 = f64_in_order(x0 * y3_float);
    const uint64_t col3 = i64_in_order(x0_integer * y3_integer);
    const double rough3_2 = f64_in_order(rough3 + x1_float * y2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1_integer * y2_integer);
    const double rough3_3 = f64_in_order(rough3_2 + x2_float * y1_float);
    const uint64_t col3_3 = i64_in_order(col3_2 + x2_integer * y1_integer);
    const double rough3_4 = f64_in_order(rough3_3 + x3_float * y0);
    const uint64_t col3_4 = i64_in_order(col3_3 + x3_integer * y0_integer);
    const double rough3_5 = f64_in_order(rough3_4 + x4_float_scaled * y5_float_scaled);
    const uint64_t col3_5 = i64_in_order(col3_4 + x4_integer_scaled * y5_integer_scaled);
    const double rough3_6 = f64_in_order(rough3_5 + x5_float_scaled * y4_float_scaled);
    const uint64_t col3_6 = i64_in_order(col3_5 + x5_integer_scaled * y4_integer_scaled);
    const uint64_t high3 = double_bits(rough3_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough4 = f64_in_order(x0 * y4_float);
    const uint64_t col4 = i64_in_order(x0_integer * y4_integer);
    const double rough4_2 = f64_in_order(rough4 + x1_float * y3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1_integer * y3_integer);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float * y2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2_integer * y2_integer);
    const double rough4_4 = f64_in_order(rough4_3 + x3_float * y1_float);
    const uint64_t col4_4 = i64_in_order(col4_3 + x3_integer * y1_integer);
    const double rough4_5 = f64_in_order(rough4_4 + x4_float * y0);
    const uint64_t col4_5 = i64_in_order(col4_4 + x4_integer * y0_integer);
    const double rough4_6 = f64_in_order(rough4_5 + x5_float_scaled * y5_float_scaled);
    const uint64_t col4_6 = i64_in_order(col4_5 + x5_integer_scaled * y5_integer_scaled);
    const uint64_t high4 = double_bits(rough4_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough5 = f64_in_order(x0 * y5_float);
    const uint64_t col5 = i64_in_order(x0_integer * y5_integer);
    const double rough5_2 = f64_in_order(rough5 + x1_float * y4_float);
    const uint64_t col5_2 = i64_in_order(col5 + x1_integer * y4_integer);
    const double rough5_3 = f64_in_order(rough5_2 + x2_float * y3_float);
    const uint64_t col5_3 = i64_in_order(col5_2 + x2_integer * y3_integer);
    const double rough5_4 = f64_in_order(rough5_3 + x3_float * y2_float);
    const uint64_t col5_4 = i64_in_order(col5_3 + x3_integer * y2_integer);
    const double rough5_5 = f64_in_order(rough5_4 + x4_float * y1_float);
    const uint64_t col5_5 = i64_in_order(col5_4 + x4_integer * y1_integer);
    const double rough5_6 = f64_in_order(rough5_5 + x5_float * y0);
    const uint64_t col5_6 = i64_in_order(col5_5 + x5_integer * y0_integer);
    const uint64_t high5 = double_bits(rough5_6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const uint64_t exact0 = col0_6 - high0 * UINT64_C(0x100000000000000) + high5 * UINT64_C(0x300000);
    const uint64_t exact1 = col1_6 - high1 * UINT64_C(0x100000000000000) + high0 * 524288;
    const uint64_t exact2 = col2_6 - high2 * UINT64_C(0x100000000000000) + high1 * 524288;
    const uint64_t exact3 = col3_6 - high3 * UINT64_C(0x100000000000000) + high2 * 524288;
    const uint64_t exact4 = col4_6 - high4 * UINT64_C(0x100000000000000) + high3 * 524288;
    const uint64_t exact5 = col5_6 - high5 * UINT64_C(0x100000000000000) + high4 * 524288;
    const uint64_t lifted0 = exact0 + UINT64_C(0x1000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x1000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x1000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x1000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x1000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x800000000);
    const uint64_t carry5 = sar64(lifted5, 36);
    const uint64_t limb5 = lifted5 & LOW_BITS(36);
    const uint64_t sum0 = lifted0 + carry5 * 3;
    const uint64_t carry0 = sar64(sum0, 37);
    const uint64_t limb0 = sum0 & LOW_BITS(37);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 37);
    const uint64_t limb1 = sum1 & LOW_BITS(37);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 37);
    const uint64_t limb2 = sum2 & LOW_BITS(37);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 37);
    const uint64_t limb3 = sum3 & LOW_BITS(37);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 37);
    const uint64_t limb4 = sum4 & LOW_BITS(37);
    const uint64_t sum5 = limb5 + carry4;
    const uint64_t carry5_2 = sar64(sum5, 36);
    const uint64_t limb5_2 = sum5 & LOW_BITS(36);
    const uint64_t sum0_2 = limb0 + carry5_2 * 3;
    r[0] = double_from_bits(sum0_2 - UINT64_C(0x1000000000) + UINT64_C(0x4338000000000000))
        - 0x3p51; /* [-2^36.00, 2^36.00] */
    r[1] = double_from_bits(limb1 - UINT64_C(0x1000000000) + UINT64_C(0x4588000000000000))
        - 0x3p88; /* [-2^73.00, 2^73.00] */
    r[2] = double_from_bits(limb2 - UINT64_C(0x1000000000) + UINT64_C(0x47d8000000000000))
        - 0x3p125; /* [-2^110.00, 2^110.00] */
    r[3] = double_from_bits(limb3 - UINT64_C(0x1000000000) + UINT64_C(0x4a28000000000000))
        - 0x3p162; /* [-2^147.00, 2^147.00] */
    r[4] = double_from_bits(limb4 - UINT64_C(0x1000000000) + UINT64_C(0x4c78000000000000))
        - 0x3p199; /* [-2^184.00, 2^184.00] */
    r[5] = double_from_bits(limb5_2 - UINT64_C(0x800000000) + UINT64_C(0x4ec8000000000000))
        - 0x3p236; /* [-2^220.00, 2^220.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_sqr(double r[6], const double x[6]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const uint64_t x0_integer = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t x1_integer = double_bits(x1 + 0x3p88) - UINT64_C(0x4588000000000000);
    const uint64_t x2_integer = double_bits(x2 + 0x3p125) - UINT64_C(0x47d8000000000000);
    const uint64_t x3_integer = double_bits(x3 + 0x3p162) - UINT64_C(0x4a28000000000000);
    const uint64_t x4_integer = double_bits(x4 + 0x3p199) - UINT64_C(0x4c78000000000000);
    const uint64_t x5_integer = double_bits(x5 + 0x3p236) - UINT64_C(0x4ec8000000000000);
    const double x1_float = x1 * 0x1p-37;
    const double x2_float = x2 * 0x1p-74;
    const double x3_float = x3 * 0x1p-111;
    const double x4_float = x4 * 0x1p-148;
    const double x5_float = x5 * 0x1p-185;
    const double x1_float_scaled = x1_float * 0x1p2;
    const double x5_float_scaled = x5_float * 0x3p0;
    const double x2_float_scaled = x2_float * 0x1p2;
    const double x4_float_scaled = x4_float * 0x3p0;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x3_float_scaled_2 = x3_float * 0x3p0;
    const double x0_scaled = x0 * 0x1p1;
    const double x3_float_scaled_3 = x3_float * 0x1p2;
    const double x4_float_scaled_2 = x4_float * 0x1p1;
    const double x1_float_scaled_2 = x1_float * 0x1p1;
    const double x4_float_scaled_3 = x4_float * 0x1p2;
    const double x5_float_scaled_2 = x5_float * 0x1p1;
    const double x2_float_scaled_2 = x2_float * 0x1p1;
    const uint64_t x1_integer_scaled = x1_integer * 4;
    const uint64_t x5_integer_scaled = x5_integer * 3;
    const uint64_t x2_integer_scaled = x2_integer * 4;
    const uint64_t x4_integer_scaled = x4_integer * 3;
    const uint64_t x3_integer_scaled = x3_integer * 2;
    const uint64_t x3_integer_scaled_2 = x3_integer * 3;
    const uint64_t x0_integer_scaled = x0_integer * 2;
    const uint64_t x3_integer_scaled_3 = x3_integer * 4;
    const uint64_t x4_integer_scaled_2 = x4_integer * 2;
    const uint64_t x1_integer_scaled_2 = x1_integer * 2;
    const uint64_t x4_integer_scaled_3 = x4_integer * 4;
    const uint64_t x5_integer_scaled_2 = x5_integer * 2;
    const uint64_t x2_integer_scaled_2 = x2_integer * 2;
    const double rough0 = f64_in_order(x0 * x0);
    const uint64_t col0 = i64_in_order(x0_integer * x0_integer);
    const double rough0_2 = f64_in_order(rough0 + x1_float_scaled * x5_float_scaled);
    const uint64_t col0_2 = i64_in_order(col0 + x1_integer_scaled * x5_integer_scaled);
    const double rough0_3 = f64_in_order(rough0_2 + x2_float_scaled * x4_float_scaled);
    const uint64_t col0_3 = i64_in_order(col0_2 + x2_integer_scaled * x4_integer_scaled);
    const double rough0_4 = f64_in_order(rough0_3 + x3_float_scaled * x3_float_scaled_2);
    const uint64_t col0_4 = i64_in_order(col0_3 + x3_integer_scaled * x3_integer_scaled_2);
    const uint64_t high0 = double_bits(rough0_4 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough1 = f64_in_order(x0_scaled * x1_float);
    const uint64_t col1 = i64_in_order(x0_integer_scaled * x1_integer);
    const double rough1_2 = f64_in_order(rough1 + x2_float_scaled * x5_float_scaled);
    const uint64_t col1_2 = i64_in_order(col1 + x2_integer_scaled * x5_integer_scaled);
    const double rough1_3 = f64_in_order(rough1_2 + x3_float_scaled_3 * x4_float_scaled);
    const uint64_t col1_3 = i64_in_order(col1_2 + x3_integer_scaled_3 * x4_integer_scaled);
    const uint64_t high1 = double_bits(rough1_3 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough2 = f64_in_order(x0_scaled * x2_float);
    const uint64_t col2 = i64_in_order(x0_integer_scaled * x2_integer);
    const double rough2_2 = f64_in_order(rough2 + x1_float * x1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1_integer * x1_integer);
    const double rough2_3 = f64_in_order(rough2_2 + x3_float_scaled_3 * x5_float_scaled);
    const uint64_t col2_3 = i64_in_order(col2_2 + x3_integer_scaled_3 * x5_integer_scaled);
    const double rough2_4 = f64_in_order(rough2_3 + x4_float_scaled_2 * x4_float_scaled);
    const uint64_t col2_4 = i64_in_order(col2_3 + x4_integer_scaled_2 * x4_integer_scaled);
    const uint64_t high2 = double_bits(rough2_4 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough3 = f64_in_order(x0_scaled * x3_float);
    const uint64_t col3 = i64_in_order(x0_integer_scaled * x3_integer);
    const double rough3_2 = f64_in_order(rough3 + x1_float_scaled_2 * x2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1_integer_scaled_2 * x2_integer);
    const double rough3_3 = f64_in_order(rough3_2 + x4_float_scaled_3 * x5_float_scaled);
    const uint64_t col3_3 = i64_in_order(col3_2 + x4_integer_scaled_3 * x5_integer_scaled);
    const uint64_t high3 = double_bits(rough3_3 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough4 = f64_in_order(x0_scaled * x4_float);
    const uint64_t col4 = i64_in_order(x0_integer_scaled * x4_integer);
    const double rough4_2 = f64_in_order(rough4 + x1_float_scaled_2 * x3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1_integer_scaled_2 * x3_integer);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float * x2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2_integer * x2_integer);
    const double rough4_4 = f64_in_order(rough4_3 + x5_float_scaled_2 * x5_float_scaled);
    const uint64_t col4_4 = i64_in_order(col4_3 + x5_integer_scaled_2 * x5_integer_scaled);
    const uint64_t high4 = double_bits(rough4_4 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough5 = f64_in_order(x0_scaled * x5_float);
    const uint64_t col5 = i64_in_order(x0_integer_scaled * x5_integer);
    const double rough5_2 = f64_in_order(rough5 + x1_float_scaled_2 * x4_float);
    const uint64_t col5_2 = i64_in_order(col5 + x1_integer_scaled_2 * x4_integer);
    const double rough5_3 = f64_in_order(rough5_2 + x2_float_scaled_2 * x3_float);
    const uint64_t col5_3 = i64_in_order(col5_2 + x2_integer_scaled_2 * x3_integer);
    const uint64_t high5 = double_bits(rough5_3 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const uint64_t exact0 = col0_4 - high0 * UINT64_C(0x100000000000000) + high5 * UINT64_C(0x300000);
    const uint64_t exact1 = col1_3 - high1 * UINT64_C(0x100000000000000) + high0 * 524288;
    const uint64_t exact2 = col2_4 - high2 * UINT64_C(0x100000000000000) + high1 * 524288;
    const uint64_t exact3 = col3_3 - high3 * UINT64_C(0x100000000000000) + high2 * 524288;
    const uint64_t exact4 = col4_4 - high4 * UINT64_C(0x100000000000000) + high3 * 524288;
    const uint64_t exact5 = col5_3 - high5 * UINT64_C(0x100000000000000) + high4 * 524288;
    const uint64_t lifted0 = exact0 + UINT64_C(0x1000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x1000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x1000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x1000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x1000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x800000000);
    const uint64_t carry5 = sar64(lifted5, 36);
    const uint64_t limb5 = lifted5 & LOW_BITS(36);
    const uint64_t sum0 = lifted0 + carry5 * 3;
    const uint64_t carry0 = sar64(sum0, 37);
    const uint64_t limb0 = sum0 & LOW_BITS(37);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 37);
    const uint64_t limb1 = sum1 & LOW_BITS(37);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 37);
    const uint64_t limb2 = sum2 & LOW_BITS(37);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 37);
    const uint64_t limb3 = sum3 & LOW_BITS(37);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 37);
    const uint64_t limb4 = sum4 & LOW_BITS(37);
    const uint64_t sum5 = limb5 + carry4;
    const uint64_t carry5_2 = sar64(sum5, 36);
    const uint64_t limb5_2 = sum5 & LOW_BITS(36);
    const uint64_t sum0_2 = limb0 + carry5_2 * 3;
    r[0] = double_from_bits(sum0_2 - UINT64_C(0x1000000000) + UINT64_C(0x4338000000000000))
        - 0x3p51; /* [-2^36.00, 2^36.00] */
    r[1] = double_from_bits(limb1 - UINT64_C(0x1000000000) + UINT64_C(0x4588000000000000))
        - 0x3p88; /* [-2^73.00, 2^73.00] */
    r[2] = double_from_bits(limb2 - UINT64_C(0x1000000000) + UINT64_C(0x47d8000000000000))
        - 0x3p125; /* [-2^110.00, 2^110.00] */
    r[3] = double_from_bits(limb3 - UINT64_C(0x1000000000) + UINT64_C(0x4a28000000000000))
        - 0x3p162; /* [-2^147.00, 2^147.00] */
    r[4] = double_from_bits(limb4 - UINT64_C(0x1000000000) + UINT64_C(0x4c78000000000000))
        - 0x3p199; /* [-2^184.00, 2^184.00] */
    r[5] = double_from_bits(limb5_2 - UINT64_C(0x800000000) + UINT64_C(0x4ec8000000000000))
        - 0x3p236; /* [-2^220.00, 2^220.00] */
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
    const double carry = x0 + 0x3p88 - 0x3p88;
    const double carry_2 = x1 + 0x3p125 - 0x3p125;
    const double carry_3 = x2 + 0x3p162 - 0x3p162;
    const double carry_4 = x3 + 0x3p199 - 0x3p199;
    const double carry_5 = x4 + 0x3p236 - 0x3p236;
    const double carry_6 = x5 + 0x3p272 - 0x3p272;
    const double sum0 = x0 - carry + carry_6 * 0x3p-221;
    const double sum1 = x1 - carry_2 + carry;
    const double sum2 = x2 - carry_3 + carry_2;
    const double sum3 = x3 - carry_4 + carry_3;
    const double sum4 = x4 - carry_5 + carry_4;
    const double sum5 = x5 - carry_6 + carry_5;
    r[0] = sum0; /* [-2^36.00, 2^36.00] */
    r[1] = sum1; /* [-2^73.00, 2^73.00] */
    r[2] = sum2; /* [-2^110.00, 2^110.00] */
    r[3] = sum3; /* [-2^147.00, 2^147.00] */
    r[4] = sum4; /* [-2^184.00, 2^184.00] */
    r[5] = sum5; /* [-2^220.00, 2^220.00] */
}

/* r = the number below 2^221 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[6], const uint32_t w[7]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(5)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 5) + (w2 & LOW_BITS(10)) * UINT64_C(0x8000000);
    const uint64_t digit2 = sar64(w2, 10) + (w3 & LOW_BITS(15)) * UINT64_C(0x400000);
    const uint64_t digit3 = sar64(w3, 15) + (w4 & LOW_BITS(20)) * 131072;
    const uint64_t digit4 = sar64(w4, 20) + (w5 & LOW_BITS(25)) * 4096;
    const uint64_t digit5 = sar64(w5, 25) + w6 * 128;
    const double tmp = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_2 = double_from_bits(digit1 + UINT64_C(0x4588000000000000)) - 0x3p88;
    const double tmp_3 = double_from_bits(digit2 + UINT64_C(0x47d8000000000000)) - 0x3p125;
    const double tmp_4 = double_from_bits(digit3 + UINT64_C(0x4a28000000000000)) - 0x3p162;
    const double tmp_5 = double_from_bits(digit4 + UINT64_C(0x4c78000000000000)) - 0x3p199;
    const double tmp_6 = double_from_bits(digit5 + UINT64_C(0x4ec8000000000000)) - 0x3p236;
    const double carry = tmp + 0x3p88 - 0x3p88;
    const double carry_2 = tmp_2 + 0x3p125 - 0x3p125;
    const double carry_3 = tmp_3 + 0x3p162 - 0x3p162;
    const double carry_4 = tmp_4 + 0x3p199 - 0x3p199;
    const double carry_5 = tmp_5 + 0x3p236 - 0x3p236;
    const double carry_6 = tmp_6 + 0x3p272 - 0x3p272;
    const double sum0 = tmp - carry + carry_6 * 0x3p-221;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    r[0] = sum0; /* [-2^36.00, 2^36.00] */
    r[1] = sum1; /* [-2^73.00, 2^73.00] */
    r[2] = sum2; /* [-2^110.00, 2^110.00] */
    r[3] = sum3; /* [-2^147.00, 2^147.00] */
    r[4] = sum4; /* [-2^184.00, 2^184.00] */
    r[5] = sum5; /* [-2^220.00, 2^220.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[7], const double x[6]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const uint64_t lowered = double_bits(x5 + 0x3p236) - UINT64_C(0x4ec8000000000000) - UINT64_C(0x800000000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 36) * 3;
    const uint64_t sum1 = double_bits(x1 + 0x3p88) - UINT64_C(0x4588000000000000) + sar64(sum0, 37);
    const uint64_t digit0 = sum0 & LOW_BITS(37);
    const uint64_t sum2 = double_bits(x2 + 0x3p125) - UINT64_C(0x47d8000000000000) + sar64(sum1, 37);
    const uint64_t digit1 = sum1 & LOW_BITS(37);
    const uint64_t sum3 = double_bits(x3 + 0x3p162) - UINT64_C(0x4a28000000000000) + sar64(sum2, 37);
    const uint64_t digit2 = sum2 & LOW_BITS(37);
    const uint64_t sum4 = double_bits(x4 + 0x3p199) - UINT64_C(0x4c78000000000000) + sar64(sum3, 37);
    const uint64_t digit3 = sum3 & LOW_BITS(37);
    const uint64_t sum5 = (lowered & LOW_BITS(36)) + UINT64_C(0x800000000) + sar64(sum4, 37);
    const uint64_t digit4 = sum4 & LOW_BITS(37);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit1, 27) + (digit2 & LOW_BITS(22)) * 1024); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit2, 22) + (digit3 & LOW_BITS(17)) * 32768); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit3, 17) + (digit4 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit4, 12) + (sum5 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[6] = (uint32_t)sar64(sum5, 7); /* [2^28.00, 2^29.58] */
}
