/* 2^255 - 19 in 5 limbs of 51 bits: integers give the low part of each column, and doubles the high part.
 * Generated from native/gen/fields/p25519.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 255
#define FE_PRIME_WORDS { \
    0xffffffed, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff, \
}
#define FE_PRIME_FINGERPRINT 578307
#define FE_LANES 1
#define FE_LIMB uint64_t
#define FE_LIMBS 5
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 7
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 121665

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
    const double x0_float = double_from_bits(sar64(x0, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x1_float = double_from_bits(sar64(x1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x2_float = double_from_bits(sar64(x2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x3_float = double_from_bits(sar64(x3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x4_float = double_from_bits(sar64(x4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y0_float = double_from_bits(sar64(y0, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y1_float = double_from_bits(sar64(y1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y2_float = double_from_bits(sar64(y2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y3_float = double_from_bits(sar64(y3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y4_float = double_from_bits(sar64(y4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double y4_float_scaled = y4_float * 0x13p0;
    const double y3_float_scaled = y3_float * 0x13p0;
    const double y2_float_scaled = y2_float * 0x13p0;
    const double y1_float_scaled = y1_float * 0x13p0;
    const uint64_t y4_scaled = y4 * 19;
    const uint64_t y3_scaled = y3 * 19;
    const uint64_t y2_scaled = y2 * 19;
    const uint64_t y1_scaled = y1 * 19;
    const double rough0 = f64_in_order(x0_float * y0_float);
    const uint64_t col0 = i64_in_order(x0 * y0);
    const double rough0_2 = f64_in_order(rough0 + x1_float * y4_float_scaled);
    const uint64_t col0_2 = i64_in_order(col0 + x1 * y4_scaled);
    const double rough0_3 = f64_in_order(rough0_2 + x2_float * y3_float_scaled);
    const uint64_t col0_3 = i64_in_order(col0_2 + x2 * y3_scaled);
    const double rough0_4 = f64_in_order(rough0_3 + x3_float * y2_float_scaled);
    const uint64_t col0_4 = i64_in_order(col0_3 + x3 * y2_scaled);
    const double rough0_5 = f64_in_order(rough0_4 + x4_float * y1_float_scaled);
    const uint64_t col0_5 = i64_in_order(col0_4 + x4 * y1_scaled);
    const uint64_t high0 = double_bits(rough0_5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough1 = f64_in_order(x0_float * y1_float);
    const uint64_t col1 = i64_in_order(x0 * y1);
    const double rough1_2 = f64_in_order(rough1 + x1_float * y0_float);
    const uint64_t col1_2 = i64_in_order(col1 + x1 * y0);
    const double rough1_3 = f64_in_order(rough1_2 + x2_float * y4_float_scaled);
    const uint64_t col1_3 = i64_in_order(col1_2 + x2 * y4_scaled);
    const double rough1_4 = f64_in_order(rough1_3 + x3_float * y3_float_scaled);
    const uint64_t col1_4 = i64_in_order(col1_3 + x3 * y3_scaled);
    const double rough1_5 = f64_in_order(rough1_4 + x4_float * y2_float_scaled);
    const uint64_t col1_5 = i64_in_order(col1_4 + x4 * y2_scaled);
    const uint64_t high1 = double_bits(rough1_5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough2 = f64_in_order(x0_float * y2_float);
    const uint64_t col2 = i64_in_order(x0 * y2);
    const double rough2_2 = f64_in_order(rough2 + x1_float * y1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1 * y1);
    const double rough2_3 = f64_in_order(rough2_2 + x2_float * y0_float);
    const uint64_t col2_3 = i64_in_order(col2_2 + x2 * y0);
    const double rough2_4 = f64_in_order(rough2_3 + x3_float * y4_float_scaled);
    const uint64_t col2_4 = i64_in_order(col2_3 + x3 * y4_scaled);
    const double rough2_5 = f64_in_order(rough2_4 + x4_float * y3_float_scaled);
    const uint64_t col2_5 = i64_in_order(col2_4 + x4 * y3_scaled);
    const uint64_t high2 = double_bits(rough2_5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough3 = f64_in_order(x0_float * y3_float);
    const uint64_t col3 = i64_in_order(x0 * y3);
    const double rough3_2 = f64_in_order(rough3 + x1_float * y2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1 * y2);
    const double rough3_3 = f64_in_order(rough3_2 + x2_float * y1_float);
    const uint64_t col3_3 = i64_in_order(col3_2 + x2 * y1);
    const double rough3_4 = f64_in_order(rough3_3 + x3_float * y0_float);
    const uint64_t col3_4 = i64_in_order(col3_3 + x3 * y0);
    const double rough3_5 = f64_in_order(rough3_4 + x4_float * y4_float_scaled);
    const uint64_t col3_5 = i64_in_order(col3_4 + x4 * y4_scaled);
    const uint64_t high3 = double_bits(rough3_5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough4 = f64_in_order(x0_float * y4_float);
    const uint64_t col4 = i64_in_order(x0 * y4);
    const double rough4_2 = f64_in_order(rough4 + x1_float * y3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1 * y3);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float * y2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2 * y2);
    const double rough4_4 = f64_in_order(rough4_3 + x3_float * y1_float);
    const uint64_t col4_4 = i64_in_order(col4_3 + x3 * y1);
    const double rough4_5 = f64_in_order(rough4_4 + x4_float * y0_float);
    const uint64_t col4_5 = i64_in_order(col4_4 + x4 * y0);
    const uint64_t high4 = double_bits(rough4_5 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const uint64_t exact0 = col0_5 - high0 * UINT64_C(0x1000000000000000) + high4 * 9728;
    const uint64_t exact1 = col1_5 - high1 * UINT64_C(0x1000000000000000) + high0 * 512;
    const uint64_t exact2 = col2_5 - high2 * UINT64_C(0x1000000000000000) + high1 * 512;
    const uint64_t exact3 = col3_5 - high3 * UINT64_C(0x1000000000000000) + high2 * 512;
    const uint64_t exact4 = col4_5 - high4 * UINT64_C(0x1000000000000000) + high3 * 512;
    const uint64_t lifted0 = exact0 + UINT64_C(0x4000000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x4000000000000);
    const uint64_t carry0 = sar64(lifted0, 51);
    const uint64_t carry1 = sar64(lifted1, 51);
    const uint64_t carry2 = sar64(lifted2, 51);
    const uint64_t carry3 = sar64(lifted3, 51);
    const uint64_t carry4 = sar64(lifted4, 51);
    r[0] = (lifted0 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry4 * 19; /* [-2^50.00, 2^50.00] */
    r[1] = (lifted1 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry0; /* [-2^50.00, 2^50.00] */
    r[2] = (lifted2 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry1; /* [-2^50.00, 2^50.00] */
    r[3] = (lifted3 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry2; /* [-2^50.00, 2^50.00] */
    r[4] = (lifted4 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry3; /* [-2^50.00, 2^50.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const double x0_float = double_from_bits(sar64(x0, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x1_float = double_from_bits(sar64(x1, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x2_float = double_from_bits(sar64(x2, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x3_float = double_from_bits(sar64(x3, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x4_float = double_from_bits(sar64(x4, 2) + UINT64_C(0x4358000000000000)) - 0x3p53;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x4_float_scaled = x4_float * 0x13p0;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x3_float_scaled = x3_float * 0x13p0;
    const double x0_float_scaled = x0_float * 0x1p1;
    const double x3_float_scaled_2 = x3_float * 0x1p1;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x4_scaled = x4 * 19;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 19;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x3_scaled_2 = x3 * 2;
    const double rough0 = f64_in_order(x0_float * x0_float);
    const uint64_t col0 = i64_in_order(x0 * x0);
    const double rough0_2 = f64_in_order(rough0 + x1_float_scaled * x4_float_scaled);
    const uint64_t col0_2 = i64_in_order(col0 + x1_scaled * x4_scaled);
    const double rough0_3 = f64_in_order(rough0_2 + x2_float_scaled * x3_float_scaled);
    const uint64_t col0_3 = i64_in_order(col0_2 + x2_scaled * x3_scaled);
    const uint64_t high0 = double_bits(rough0_3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough1 = f64_in_order(x0_float_scaled * x1_float);
    const uint64_t col1 = i64_in_order(x0_scaled * x1);
    const double rough1_2 = f64_in_order(rough1 + x2_float_scaled * x4_float_scaled);
    const uint64_t col1_2 = i64_in_order(col1 + x2_scaled * x4_scaled);
    const double rough1_3 = f64_in_order(rough1_2 + x3_float * x3_float_scaled);
    const uint64_t col1_3 = i64_in_order(col1_2 + x3 * x3_scaled);
    const uint64_t high1 = double_bits(rough1_3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough2 = f64_in_order(x0_float_scaled * x2_float);
    const uint64_t col2 = i64_in_order(x0_scaled * x2);
    const double rough2_2 = f64_in_order(rough2 + x1_float * x1_float);
    const uint64_t col2_2 = i64_in_order(col2 + x1 * x1);
    const double rough2_3 = f64_in_order(rough2_2 + x3_float_scaled_2 * x4_float_scaled);
    const uint64_t col2_3 = i64_in_order(col2_2 + x3_scaled_2 * x4_scaled);
    const uint64_t high2 = double_bits(rough2_3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough3 = f64_in_order(x0_float_scaled * x3_float);
    const uint64_t col3 = i64_in_order(x0_scaled * x3);
    const double rough3_2 = f64_in_order(rough3 + x1_float_scaled * x2_float);
    const uint64_t col3_2 = i64_in_order(col3 + x1_scaled * x2);
    const double rough3_3 = f64_in_order(rough3_2 + x4_float * x4_float_scaled);
    const uint64_t col3_3 = i64_in_order(col3_2 + x4 * x4_scaled);
    const uint64_t high3 = double_bits(rough3_3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const double rough4 = f64_in_order(x0_float_scaled * x4_float);
    const uint64_t col4 = i64_in_order(x0_scaled * x4);
    const double rough4_2 = f64_in_order(rough4 + x1_float_scaled * x3_float);
    const uint64_t col4_2 = i64_in_order(col4 + x1_scaled * x3);
    const double rough4_3 = f64_in_order(rough4_2 + x2_float * x2_float);
    const uint64_t col4_3 = i64_in_order(col4_2 + x2 * x2);
    const uint64_t high4 = double_bits(rough4_3 + 0x3p111) - UINT64_C(0x46f8000000000000);
    const uint64_t exact0 = col0_3 - high0 * UINT64_C(0x1000000000000000) + high4 * 9728;
    const uint64_t exact1 = col1_3 - high1 * UINT64_C(0x1000000000000000) + high0 * 512;
    const uint64_t exact2 = col2_3 - high2 * UINT64_C(0x1000000000000000) + high1 * 512;
    const uint64_t exact3 = col3_3 - high3 * UINT64_C(0x1000000000000000) + high2 * 512;
    const uint64_t exact4 = col4_3 - high4 * UINT64_C(0x1000000000000000) + high3 * 512;
    const uint64_t lifted0 = exact0 + UINT64_C(0x4000000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x4000000000000);
    const uint64_t carry0 = sar64(lifted0, 51);
    const uint64_t carry1 = sar64(lifted1, 51);
    const uint64_t carry2 = sar64(lifted2, 51);
    const uint64_t carry3 = sar64(lifted3, 51);
    const uint64_t carry4 = sar64(lifted4, 51);
    r[0] = (lifted0 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry4 * 19; /* [-2^50.00, 2^50.00] */
    r[1] = (lifted1 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry0; /* [-2^50.00, 2^50.00] */
    r[2] = (lifted2 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry1; /* [-2^50.00, 2^50.00] */
    r[3] = (lifted3 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry2; /* [-2^50.00, 2^50.00] */
    r[4] = (lifted4 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry3; /* [-2^50.00, 2^50.00] */
}

/* r = 121665 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_mul_small(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t upper0 = sar64(x0, 32) * 121665;
    const uint64_t upper1 = sar64(x1, 32) * 121665;
    const uint64_t upper2 = sar64(x2, 32) * 121665;
    const uint64_t upper3 = sar64(x3, 32) * 121665;
    const uint64_t upper4 = sar64(x4, 32) * 121665;
    const uint64_t col0 = (x0 & LOW_BITS(32)) * 121665 + (upper0 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(upper4, 19) * 19;
    const uint64_t col1 = (x1 & LOW_BITS(32)) * 121665 + (upper1 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(upper0, 19);
    const uint64_t col2 = (x2 & LOW_BITS(32)) * 121665 + (upper2 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(upper1, 19);
    const uint64_t col3 = (x3 & LOW_BITS(32)) * 121665 + (upper3 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(upper2, 19);
    const uint64_t col4 = (x4 & LOW_BITS(32)) * 121665 + (upper4 & LOW_BITS(19)) * UINT64_C(0x100000000)
        + sar64(upper3, 19);
    const uint64_t lifted0 = col0 + UINT64_C(0x4000000000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x4000000000000);
    const uint64_t carry0 = sar64(lifted0, 51);
    const uint64_t carry1 = sar64(lifted1, 51);
    const uint64_t carry2 = sar64(lifted2, 51);
    const uint64_t carry3 = sar64(lifted3, 51);
    const uint64_t carry4 = sar64(lifted4, 51);
    r[0] = (lifted0 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry4 * 19; /* [-2^50.00, 2^50.00] */
    r[1] = (lifted1 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry0; /* [-2^50.00, 2^50.00] */
    r[2] = (lifted2 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry1; /* [-2^50.00, 2^50.00] */
    r[3] = (lifted3 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry2; /* [-2^50.00, 2^50.00] */
    r[4] = (lifted4 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry3; /* [-2^50.00, 2^50.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t lifted0 = x0 + UINT64_C(0x4000000000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x4000000000000);
    const uint64_t carry0 = sar64(lifted0, 51);
    const uint64_t carry1 = sar64(lifted1, 51);
    const uint64_t carry2 = sar64(lifted2, 51);
    const uint64_t carry3 = sar64(lifted3, 51);
    const uint64_t carry4 = sar64(lifted4, 51);
    r[0] = (lifted0 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry4 * 19; /* [-2^50.00, 2^50.00] */
    r[1] = (lifted1 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry0; /* [-2^50.00, 2^50.00] */
    r[2] = (lifted2 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry1; /* [-2^50.00, 2^50.00] */
    r[3] = (lifted3 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry2; /* [-2^50.00, 2^50.00] */
    r[4] = (lifted4 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry3; /* [-2^50.00, 2^50.00] */
}

/* r = the number below 2^255 in the words w.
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
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(19)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 19) + w2 * 8192 + (w3 & LOW_BITS(6)) * UINT64_C(0x200000000000);
    const uint64_t digit2 = sar64(w3, 6) + (w4 & LOW_BITS(25)) * UINT64_C(0x4000000);
    const uint64_t digit3 = sar64(w4, 25) + w5 * 128 + (w6 & LOW_BITS(12)) * UINT64_C(0x8000000000);
    const uint64_t digit4 = sar64(w6, 12) + w7 * UINT64_C(0x100000);
    const uint64_t lifted0 = digit0 + UINT64_C(0x4000000000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x4000000000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x4000000000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x4000000000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x4000000000000);
    const uint64_t carry0 = sar64(lifted0, 51);
    const uint64_t carry1 = sar64(lifted1, 51);
    const uint64_t carry2 = sar64(lifted2, 51);
    const uint64_t carry3 = sar64(lifted3, 51);
    const uint64_t carry4 = sar64(lifted4, 51);
    r[0] = (lifted0 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry4 * 19; /* [-2^50.00, 2^50.00] */
    r[1] = (lifted1 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry0; /* [-2^50.00, 2^50.00] */
    r[2] = (lifted2 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry1; /* [-2^50.00, 2^50.00] */
    r[3] = (lifted3 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry2; /* [-2^50.00, 2^50.00] */
    r[4] = (lifted4 & LOW_BITS(51)) - UINT64_C(0x4000000000000) + carry3; /* [-2^50.00, 2^50.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[8], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t lowered = x4 - UINT64_C(0x4000000000000);
    const uint64_t sum0 = x0 + sar64(lowered, 51) * 19;
    const uint64_t sum1 = x1 + sar64(sum0, 51);
    const uint64_t digit0 = sum0 & LOW_BITS(51);
    const uint64_t sum2 = x2 + sar64(sum1, 51);
    const uint64_t digit1 = sum1 & LOW_BITS(51);
    const uint64_t sum3 = x3 + sar64(sum2, 51);
    const uint64_t digit2 = sum2 & LOW_BITS(51);
    const uint64_t sum4 = (lowered & LOW_BITS(51)) + UINT64_C(0x4000000000000) + sar64(sum3, 51);
    const uint64_t digit3 = sum3 & LOW_BITS(51);
    const uint64_t tmp = sar64(digit1, 13);
    const uint64_t tmp_2 = sar64(digit3, 7);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp, 32) + (digit2 & LOW_BITS(26)) * 64); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit2, 26) + (digit3 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(tmp_2, 32) + (sum4 & LOW_BITS(20)) * 4096); /* [0, 2^32.00] */
    r[7] = (uint32_t)sar64(sum4, 20); /* [2^30.00, 2^31.58] */
}
