/* 2^256 - 2^32 - 2^10 + 2^6 - 2^4 - 1 in 5 integers, on 64 x 64 -> 128-bit products.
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
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 16) (2, 8) (3, 5) (4, 4) (5, 3) (8, 2) (16, 1). */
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
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x0_scaled = x0 * 64;
    const uint64_t y0_scaled = y0 * 64;
    const uint128_t tmp = mul_wide(x0_scaled, y0_scaled);
    const uint64_t col0 = i64_in_order((uint64_t)(((uint64_t)tmp) >> 12));
    const uint64_t high0 = i64_in_order((uint64_t)sar128(tmp, 64));
    const uint64_t y1_scaled = y1 * 64;
    const uint128_t tmp_2 = mul_wide(x0_scaled, y1_scaled);
    const uint64_t high1 = i64_in_order((uint64_t)sar128(tmp_2, 64));
    const uint64_t col1 = i64_in_order(high0 + (uint64_t)(((uint64_t)tmp_2) >> 12));
    const uint64_t x1_scaled_2 = x1 * 64;
    const uint128_t tmp_3 = mul_wide(x1_scaled_2, y0_scaled);
    const uint64_t col1_2 = i64_in_order(col1 + (uint64_t)(((uint64_t)tmp_3) >> 12));
    const uint64_t high1_2 = i64_in_order(high1 + (uint64_t)sar128(tmp_3, 64));
    const uint64_t y2_scaled = y2 * 64;
    const uint128_t tmp_4 = mul_wide(x0_scaled, y2_scaled);
    const uint64_t high2 = i64_in_order((uint64_t)sar128(tmp_4, 64));
    const uint64_t col2 = i64_in_order(high1_2 * 2 + (uint64_t)(((uint64_t)tmp_4) >> 12));
    const uint64_t x1_scaled_scaled = x1_scaled * 64;
    const uint128_t tmp_5 = mul_wide(x1_scaled_scaled, y1_scaled);
    const uint64_t col2_2 = i64_in_order(col2 + (uint64_t)(((uint64_t)tmp_5) >> 12));
    const uint64_t high2_2 = i64_in_order(high2 + (uint64_t)sar128(tmp_5, 64));
    const uint64_t x2_scaled_2 = x2 * 64;
    const uint128_t tmp_6 = mul_wide(x2_scaled_2, y0_scaled);
    const uint64_t col2_3 = i64_in_order(col2_2 + (uint64_t)(((uint64_t)tmp_6) >> 12));
    const uint64_t high2_3 = i64_in_order(high2_2 + (uint64_t)sar128(tmp_6, 64));
    const uint64_t y3_scaled = y3 * 64;
    const uint128_t tmp_7 = mul_wide(x0_scaled, y3_scaled);
    const uint64_t high3 = i64_in_order((uint64_t)sar128(tmp_7, 64));
    const uint64_t col3 = i64_in_order(high2_3 * 2 + (uint64_t)(((uint64_t)tmp_7) >> 12));
    const uint128_t tmp_8 = mul_wide(x1_scaled_scaled, y2_scaled);
    const uint64_t col3_2 = i64_in_order(col3 + (uint64_t)(((uint64_t)tmp_8) >> 12));
    const uint64_t high3_2 = i64_in_order(high3 + (uint64_t)sar128(tmp_8, 64));
    const uint64_t x2_scaled_scaled = x2_scaled * 64;
    const uint128_t tmp_9 = mul_wide(x2_scaled_scaled, y1_scaled);
    const uint64_t col3_3 = i64_in_order(col3_2 + (uint64_t)(((uint64_t)tmp_9) >> 12));
    const uint64_t high3_3 = i64_in_order(high3_2 + (uint64_t)sar128(tmp_9, 64));
    const uint64_t x3_scaled_2 = x3 * 64;
    const uint128_t tmp_10 = mul_wide(x3_scaled_2, y0_scaled);
    const uint64_t col3_4 = i64_in_order(col3_3 + (uint64_t)(((uint64_t)tmp_10) >> 12));
    const uint64_t high3_4 = i64_in_order(high3_3 + (uint64_t)sar128(tmp_10, 64));
    const uint64_t y4_scaled = y4 * 64;
    const uint128_t tmp_11 = mul_wide(x0_scaled, y4_scaled);
    const uint64_t high4 = i64_in_order((uint64_t)sar128(tmp_11, 64));
    const uint64_t col4 = i64_in_order(high3_4 * 2 + (uint64_t)(((uint64_t)tmp_11) >> 12));
    const uint128_t tmp_12 = mul_wide(x1_scaled_scaled, y3_scaled);
    const uint64_t col4_2 = i64_in_order(col4 + (uint64_t)(((uint64_t)tmp_12) >> 12));
    const uint64_t high4_2 = i64_in_order(high4 + (uint64_t)sar128(tmp_12, 64));
    const uint128_t tmp_13 = mul_wide(x2_scaled_scaled, y2_scaled);
    const uint64_t col4_3 = i64_in_order(col4_2 + (uint64_t)(((uint64_t)tmp_13) >> 12));
    const uint64_t high4_3 = i64_in_order(high4_2 + (uint64_t)sar128(tmp_13, 64));
    const uint64_t x3_scaled_scaled = x3_scaled * 64;
    const uint128_t tmp_14 = mul_wide(x3_scaled_scaled, y1_scaled);
    const uint64_t col4_4 = i64_in_order(col4_3 + (uint64_t)(((uint64_t)tmp_14) >> 12));
    const uint64_t high4_4 = i64_in_order(high4_3 + (uint64_t)sar128(tmp_14, 64));
    const uint64_t x4_scaled_2 = x4 * 64;
    const uint128_t tmp_15 = mul_wide(x4_scaled_2, y0_scaled);
    const uint64_t col4_5 = i64_in_order(col4_4 + (uint64_t)(((uint64_t)tmp_15) >> 12));
    const uint64_t high4_5 = i64_in_order(high4_4 + (uint64_t)sar128(tmp_15, 64));
    const uint128_t tmp_16 = mul_wide(x1_scaled_scaled, y4_scaled);
    const uint64_t high5 = i64_in_order((uint64_t)sar128(tmp_16, 64));
    const uint64_t col5 = i64_in_order(high4_5 * 2 + (uint64_t)(((uint64_t)tmp_16) >> 12));
    const uint128_t tmp_17 = mul_wide(x2_scaled_scaled, y3_scaled);
    const uint64_t col5_2 = i64_in_order(col5 + (uint64_t)(((uint64_t)tmp_17) >> 12));
    const uint64_t high5_2 = i64_in_order(high5 + (uint64_t)sar128(tmp_17, 64));
    const uint128_t tmp_18 = mul_wide(x3_scaled_scaled, y2_scaled);
    const uint64_t col5_3 = i64_in_order(col5_2 + (uint64_t)(((uint64_t)tmp_18) >> 12));
    const uint64_t high5_3 = i64_in_order(high5_2 + (uint64_t)sar128(tmp_18, 64));
    const uint64_t x4_scaled_scaled = x4_scaled * 64;
    const uint128_t tmp_19 = mul_wide(x4_scaled_scaled, y1_scaled);
    const uint64_t col5_4 = i64_in_order(col5_3 + (uint64_t)(((uint64_t)tmp_19) >> 12));
    const uint64_t high5_4 = i64_in_order(high5_3 + (uint64_t)sar128(tmp_19, 64));
    const uint128_t tmp_20 = mul_wide(x2_scaled_2, y4_scaled);
    const uint64_t high6 = i64_in_order((uint64_t)sar128(tmp_20, 64));
    const uint64_t col6 = i64_in_order(high5_4 + (uint64_t)(((uint64_t)tmp_20) >> 12));
    const uint128_t tmp_21 = mul_wide(x3_scaled_2, y3_scaled);
    const uint64_t col6_2 = i64_in_order(col6 + (uint64_t)(((uint64_t)tmp_21) >> 12));
    const uint64_t high6_2 = i64_in_order(high6 + (uint64_t)sar128(tmp_21, 64));
    const uint128_t tmp_22 = mul_wide(x4_scaled_2, y2_scaled);
    const uint64_t col6_3 = i64_in_order(col6_2 + (uint64_t)(((uint64_t)tmp_22) >> 12));
    const uint64_t high6_3 = i64_in_order(high6_2 + (uint64_t)sar128(tmp_22, 64));
    const uint128_t tmp_23 = mul_wide(x3_scaled_2, y4_scaled);
    const uint64_t high7 = i64_in_order((uint64_t)sar128(tmp_23, 64));
    const uint64_t col7 = i64_in_order(high6_3 * 2 + (uint64_t)(((uint64_t)tmp_23) >> 12));
    const uint128_t tmp_24 = mul_wide(x4_scaled_2, y3_scaled);
    const uint64_t col7_2 = i64_in_order(col7 + (uint64_t)(((uint64_t)tmp_24) >> 12));
    const uint64_t high7_2 = i64_in_order(high7 + (uint64_t)sar128(tmp_24, 64));
    const uint128_t tmp_25 = mul_wide(x4_scaled_2, y4_scaled);
    const uint64_t high8 = i64_in_order((uint64_t)sar128(tmp_25, 64));
    const uint64_t col8 = i64_in_order(high7_2 * 2 + (uint64_t)(((uint64_t)tmp_25) >> 12));
    const uint64_t folding9 = high8 * 2;
    const uint128_t tmp_26 = mul_wide(folding9, UINT64_C(0x2000007a2000));
    const uint64_t folding5 = col5_4 + (uint64_t)sar128(tmp_26, 64);
    const uint128_t tmp_27 = mul_wide(col8, UINT64_C(0x2000007a2000));
    const uint64_t left4 = col4_5 + (uint64_t)(((uint64_t)tmp_26) >> 13) + (uint64_t)sar128(tmp_27, 64);
    const uint128_t tmp_28 = mul_wide(col7_2, UINT64_C(0x2000007a2000));
    const uint64_t left3 = col3_4 + (uint64_t)(((uint64_t)tmp_27) >> 13) + (uint64_t)sar128(tmp_28, 64);
    const uint128_t tmp_29 = mul_wide(col6_3, UINT64_C(0x2000007a2000));
    const uint64_t left2 = col2_3 + (uint64_t)(((uint64_t)tmp_28) >> 13) + (uint64_t)sar128(tmp_29, 64);
    const uint128_t tmp_30 = mul_wide(folding5, UINT64_C(0x1000003d1000));
    const uint64_t left0 = col0 + (uint64_t)(((uint64_t)tmp_30) >> 12);
    const uint64_t left1 = col1_2 + (uint64_t)(((uint64_t)tmp_29) >> 13) + (uint64_t)sar128(tmp_30, 64);
    const uint64_t carry4 = sar64(left4, 51);
    const uint64_t limb4 = left4 & LOW_BITS(51);
    const uint64_t sum0 = left0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = left1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = left2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = left3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2; /* [-2^32.00, 2^52.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x1_scaled_2 = x1 * 4;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x2_scaled_2 = x2 * 4;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x0_scaled_2 = x0 * 64;
    const uint128_t tmp = mul_wide(x0_scaled_2, x0_scaled_2);
    const uint64_t col0 = i64_in_order((uint64_t)(((uint64_t)tmp) >> 12));
    const uint64_t high0 = i64_in_order((uint64_t)sar128(tmp, 64));
    const uint64_t x0_scaled_scaled = x0_scaled * 64;
    const uint64_t x1_scaled_3 = x1 * 64;
    const uint128_t tmp_2 = mul_wide(x0_scaled_scaled, x1_scaled_3);
    const uint64_t high1 = i64_in_order((uint64_t)sar128(tmp_2, 64));
    const uint64_t col1 = i64_in_order(high0 + (uint64_t)(((uint64_t)tmp_2) >> 12));
    const uint64_t x2_scaled_3 = x2 * 64;
    const uint128_t tmp_3 = mul_wide(x0_scaled_scaled, x2_scaled_3);
    const uint64_t high2 = i64_in_order((uint64_t)sar128(tmp_3, 64));
    const uint64_t col2 = i64_in_order(high1 * 2 + (uint64_t)(((uint64_t)tmp_3) >> 12));
    const uint64_t x1_scaled_scaled = x1_scaled * 64;
    const uint128_t tmp_4 = mul_wide(x1_scaled_scaled, x1_scaled_3);
    const uint64_t col2_2 = i64_in_order(col2 + (uint64_t)(((uint64_t)tmp_4) >> 12));
    const uint64_t high2_2 = i64_in_order(high2 + (uint64_t)sar128(tmp_4, 64));
    const uint64_t x3_scaled_2 = x3 * 64;
    const uint128_t tmp_5 = mul_wide(x0_scaled_scaled, x3_scaled_2);
    const uint64_t high3 = i64_in_order((uint64_t)sar128(tmp_5, 64));
    const uint64_t col3 = i64_in_order(high2_2 * 2 + (uint64_t)(((uint64_t)tmp_5) >> 12));
    const uint64_t x1_scaled_scaled_2 = x1_scaled_2 * 64;
    const uint128_t tmp_6 = mul_wide(x1_scaled_scaled_2, x2_scaled_3);
    const uint64_t col3_2 = i64_in_order(col3 + (uint64_t)(((uint64_t)tmp_6) >> 12));
    const uint64_t high3_2 = i64_in_order(high3 + (uint64_t)sar128(tmp_6, 64));
    const uint64_t x4_scaled = x4 * 64;
    const uint128_t tmp_7 = mul_wide(x0_scaled_scaled, x4_scaled);
    const uint64_t high4 = i64_in_order((uint64_t)sar128(tmp_7, 64));
    const uint64_t col4 = i64_in_order(high3_2 * 2 + (uint64_t)(((uint64_t)tmp_7) >> 12));
    const uint128_t tmp_8 = mul_wide(x1_scaled_scaled_2, x3_scaled_2);
    const uint64_t col4_2 = i64_in_order(col4 + (uint64_t)(((uint64_t)tmp_8) >> 12));
    const uint64_t high4_2 = i64_in_order(high4 + (uint64_t)sar128(tmp_8, 64));
    const uint64_t x2_scaled_scaled = x2_scaled * 64;
    const uint128_t tmp_9 = mul_wide(x2_scaled_scaled, x2_scaled_3);
    const uint64_t col4_3 = i64_in_order(col4_2 + (uint64_t)(((uint64_t)tmp_9) >> 12));
    const uint64_t high4_3 = i64_in_order(high4_2 + (uint64_t)sar128(tmp_9, 64));
    const uint128_t tmp_10 = mul_wide(x1_scaled_scaled_2, x4_scaled);
    const uint64_t high5 = i64_in_order((uint64_t)sar128(tmp_10, 64));
    const uint64_t col5 = i64_in_order(high4_3 * 2 + (uint64_t)(((uint64_t)tmp_10) >> 12));
    const uint64_t x2_scaled_scaled_2 = x2_scaled_2 * 64;
    const uint128_t tmp_11 = mul_wide(x2_scaled_scaled_2, x3_scaled_2);
    const uint64_t col5_2 = i64_in_order(col5 + (uint64_t)(((uint64_t)tmp_11) >> 12));
    const uint64_t high5_2 = i64_in_order(high5 + (uint64_t)sar128(tmp_11, 64));
    const uint128_t tmp_12 = mul_wide(x2_scaled_scaled, x4_scaled);
    const uint64_t high6 = i64_in_order((uint64_t)sar128(tmp_12, 64));
    const uint64_t col6 = i64_in_order(high5_2 + (uint64_t)(((uint64_t)tmp_12) >> 12));
    const uint128_t tmp_13 = mul_wide(x3_scaled_2, x3_scaled_2);
    const uint64_t col6_2 = i64_in_order(col6 + (uint64_t)(((uint64_t)tmp_13) >> 12));
    const uint64_t high6_2 = i64_in_order(high6 + (uint64_t)sar128(tmp_13, 64));
    const uint64_t x3_scaled_scaled = x3_scaled * 64;
    const uint128_t tmp_14 = mul_wide(x3_scaled_scaled, x4_scaled);
    const uint64_t high7 = i64_in_order((uint64_t)sar128(tmp_14, 64));
    const uint64_t col7 = i64_in_order(high6_2 * 2 + (uint64_t)(((uint64_t)tmp_14) >> 12));
    const uint128_t tmp_15 = mul_wide(x4_scaled, x4_scaled);
    const uint64_t high8 = i64_in_order((uint64_t)sar128(tmp_15, 64));
    const uint64_t col8 = i64_in_order(high7 * 2 + (uint64_t)(((uint64_t)tmp_15) >> 12));
    const uint64_t folding9 = high8 * 2;
    const uint128_t tmp_16 = mul_wide(folding9, UINT64_C(0x2000007a2000));
    const uint64_t folding5 = col5_2 + (uint64_t)sar128(tmp_16, 64);
    const uint128_t tmp_17 = mul_wide(col8, UINT64_C(0x2000007a2000));
    const uint64_t left4 = col4_3 + (uint64_t)(((uint64_t)tmp_16) >> 13) + (uint64_t)sar128(tmp_17, 64);
    const uint128_t tmp_18 = mul_wide(col7, UINT64_C(0x2000007a2000));
    const uint64_t left3 = col3_2 + (uint64_t)(((uint64_t)tmp_17) >> 13) + (uint64_t)sar128(tmp_18, 64);
    const uint128_t tmp_19 = mul_wide(col6_2, UINT64_C(0x2000007a2000));
    const uint64_t left2 = col2_2 + (uint64_t)(((uint64_t)tmp_18) >> 13) + (uint64_t)sar128(tmp_19, 64);
    const uint128_t tmp_20 = mul_wide(folding5, UINT64_C(0x1000003d1000));
    const uint64_t left0 = col0 + (uint64_t)(((uint64_t)tmp_20) >> 12);
    const uint64_t left1 = col1 + (uint64_t)(((uint64_t)tmp_19) >> 13) + (uint64_t)sar128(tmp_20, 64);
    const uint64_t carry4 = sar64(left4, 51);
    const uint64_t limb4 = left4 & LOW_BITS(51);
    const uint64_t sum0 = left0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = left1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = left2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = left3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2; /* [-2^32.00, 2^52.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t carry4 = sar64(x4, 51);
    const uint64_t limb4 = x4 & LOW_BITS(51);
    const uint64_t sum0 = x0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = x1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = x2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = x3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2; /* [-2^32.00, 2^52.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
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
    const uint64_t carry4 = sar64(digit4, 51);
    const uint64_t limb4 = digit4 & LOW_BITS(51);
    const uint64_t sum0 = digit0 + carry4 * UINT64_C(0x1000003d1);
    const uint64_t carry0 = sar64(sum0, 52);
    const uint64_t limb0 = sum0 & LOW_BITS(52);
    const uint64_t sum1 = digit1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = digit2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = digit3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * UINT64_C(0x1000003d1);
    r[0] = sum0_2; /* [0, 2^52.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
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
