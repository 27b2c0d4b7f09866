/* 2^384 - 2^128 - 2^96 + 2^32 - 1 in 7 integers, on 64 x 64 -> 128-bit products.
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
#define FE_LIMB uint64_t
#define FE_LIMBS 7
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 7
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (2, 7) (3, 5) (4, 4) (5, 3) (7, 2). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[7], const uint64_t x[7], const uint64_t y[7]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const uint64_t y5 = y[5];
    const uint64_t y6 = y[6];
    const uint64_t x0_scaled = x0 * 16;
    const uint64_t y0_scaled = y0 * 32;
    const uint128_t tmp = mul_wide(x0_scaled, y0_scaled);
    const uint64_t col0 = i64_in_order((uint64_t)(((uint64_t)tmp) >> 9));
    const uint64_t high0 = i64_in_order((uint64_t)sar128(tmp, 64));
    const uint64_t y1_scaled = y1 * 32;
    const uint128_t tmp_2 = mul_wide(x0_scaled, y1_scaled);
    const uint64_t high1 = i64_in_order((uint64_t)sar128(tmp_2, 64));
    const uint64_t col1 = i64_in_order(high0 + (uint64_t)(((uint64_t)tmp_2) >> 9));
    const uint64_t x1_scaled = x1 * 16;
    const uint128_t tmp_3 = mul_wide(x1_scaled, y0_scaled);
    const uint64_t col1_2 = i64_in_order(col1 + (uint64_t)(((uint64_t)tmp_3) >> 9));
    const uint64_t high1_2 = i64_in_order(high1 + (uint64_t)sar128(tmp_3, 64));
    const uint64_t y2_scaled = y2 * 32;
    const uint128_t tmp_4 = mul_wide(x0_scaled, y2_scaled);
    const uint64_t high2 = i64_in_order((uint64_t)sar128(tmp_4, 64));
    const uint64_t col2 = i64_in_order(high1_2 + (uint64_t)(((uint64_t)tmp_4) >> 9));
    const uint128_t tmp_5 = mul_wide(x1_scaled, y1_scaled);
    const uint64_t col2_2 = i64_in_order(col2 + (uint64_t)(((uint64_t)tmp_5) >> 9));
    const uint64_t high2_2 = i64_in_order(high2 + (uint64_t)sar128(tmp_5, 64));
    const uint64_t x2_scaled = x2 * 16;
    const uint128_t tmp_6 = mul_wide(x2_scaled, y0_scaled);
    const uint64_t col2_3 = i64_in_order(col2_2 + (uint64_t)(((uint64_t)tmp_6) >> 9));
    const uint64_t high2_3 = i64_in_order(high2_2 + (uint64_t)sar128(tmp_6, 64));
    const uint64_t y3_scaled = y3 * 32;
    const uint128_t tmp_7 = mul_wide(x0_scaled, y3_scaled);
    const uint64_t high3 = i64_in_order((uint64_t)sar128(tmp_7, 64));
    const uint64_t col3 = i64_in_order(high2_3 + (uint64_t)(((uint64_t)tmp_7) >> 9));
    const uint128_t tmp_8 = mul_wide(x1_scaled, y2_scaled);
    const uint64_t col3_2 = i64_in_order(col3 + (uint64_t)(((uint64_t)tmp_8) >> 9));
    const uint64_t high3_2 = i64_in_order(high3 + (uint64_t)sar128(tmp_8, 64));
    const uint128_t tmp_9 = mul_wide(x2_scaled, y1_scaled);
    const uint64_t col3_3 = i64_in_order(col3_2 + (uint64_t)(((uint64_t)tmp_9) >> 9));
    const uint64_t high3_3 = i64_in_order(high3_2 + (uint64_t)sar128(tmp_9, 64));
    const uint64_t x3_scaled = x3 * 16;
    const uint128_t tmp_10 = mul_wide(x3_scaled, y0_scaled);
    const uint64_t col3_4 = i64_in_order(col3_3 + (uint64_t)(((uint64_t)tmp_10) >> 9));
    const uint64_t high3_4 = i64_in_order(high3_3 + (uint64_t)sar128(tmp_10, 64));
    const uint64_t y4_scaled = y4 * 32;
    const uint128_t tmp_11 = mul_wide(x0_scaled, y4_scaled);
    const uint64_t high4 = i64_in_order((uint64_t)sar128(tmp_11, 64));
    const uint64_t col4 = i64_in_order(high3_4 + (uint64_t)(((uint64_t)tmp_11) >> 9));
    const uint128_t tmp_12 = mul_wide(x1_scaled, y3_scaled);
    const uint64_t col4_2 = i64_in_order(col4 + (uint64_t)(((uint64_t)tmp_12) >> 9));
    const uint64_t high4_2 = i64_in_order(high4 + (uint64_t)sar128(tmp_12, 64));
    const uint128_t tmp_13 = mul_wide(x2_scaled, y2_scaled);
    const uint64_t col4_3 = i64_in_order(col4_2 + (uint64_t)(((uint64_t)tmp_13) >> 9));
    const uint64_t high4_3 = i64_in_order(high4_2 + (uint64_t)sar128(tmp_13, 64));
    const uint128_t tmp_14 = mul_wide(x3_scaled, y1_scaled);
    const uint64_t col4_4 = i64_in_order(col4_3 + (uint64_t)(((uint64_t)tmp_14) >> 9));
    const uint64_t high4_4 = i64_in_order(high4_3 + (uint64_t)sar128(tmp_14, 64));
    const uint64_t x4_scaled = x4 * 16;
    const uint128_t tmp_15 = mul_wide(x4_scaled, y0_scaled);
    const uint64_t col4_5 = i64_in_order(col4_4 + (uint64_t)(((uint64_t)tmp_15) >> 9));
    const uint64_t high4_5 = i64_in_order(high4_4 + (uint64_t)sar128(tmp_15, 64));
    const uint64_t y5_scaled = y5 * 32;
    const uint128_t tmp_16 = mul_wide(x0_scaled, y5_scaled);
    const uint64_t high5 = i64_in_order((uint64_t)sar128(tmp_16, 64));
    const uint64_t col5 = i64_in_order(high4_5 + (uint64_t)(((uint64_t)tmp_16) >> 9));
    const uint128_t tmp_17 = mul_wide(x1_scaled, y4_scaled);
    const uint64_t col5_2 = i64_in_order(col5 + (uint64_t)(((uint64_t)tmp_17) >> 9));
    const uint64_t high5_2 = i64_in_order(high5 + (uint64_t)sar128(tmp_17, 64));
    const uint128_t tmp_18 = mul_wide(x2_scaled, y3_scaled);
    const uint64_t col5_3 = i64_in_order(col5_2 + (uint64_t)(((uint64_t)tmp_18) >> 9));
    const uint64_t high5_3 = i64_in_order(high5_2 + (uint64_t)sar128(tmp_18, 64));
    const uint128_t tmp_19 = mul_wide(x3_scaled, y2_scaled);
    const uint64_t col5_4 = i64_in_order(col5_3 + (uint64_t)(((uint64_t)tmp_19) >> 9));
    const uint64_t high5_4 = i64_in_order(high5_3 + (uint64_t)sar128(tmp_19, 64));
    const uint128_t tmp_20 = mul_wide(x4_scaled, y1_scaled);
    const uint64_t col5_5 = i64_in_order(col5_4 + (uint64_t)(((uint64_t)tmp_20) >> 9));
    const uint64_t high5_5 = i64_in_order(high5_4 + (uint64_t)sar128(tmp_20, 64));
    const uint64_t x5_scaled = x5 * 16;
    const uint128_t tmp_21 = mul_wide(x5_scaled, y0_scaled);
    const uint64_t col5_6 = i64_in_order(col5_5 + (uint64_t)(((uint64_t)tmp_21) >> 9));
    const uint64_t high5_6 = i64_in_order(high5_5 + (uint64_t)sar128(tmp_21, 64));
    const uint64_t y6_scaled = y6 * 32;
    const uint128_t tmp_22 = mul_wide(x0_scaled, y6_scaled);
    const uint64_t high6 = i64_in_order((uint64_t)sar128(tmp_22, 64));
    const uint64_t col6 = i64_in_order(high5_6 + (uint64_t)(((uint64_t)tmp_22) >> 9));
    const uint128_t tmp_23 = mul_wide(x1_scaled, y5_scaled);
    const uint64_t col6_2 = i64_in_order(col6 + (uint64_t)(((uint64_t)tmp_23) >> 9));
    const uint64_t high6_2 = i64_in_order(high6 + (uint64_t)sar128(tmp_23, 64));
    const uint128_t tmp_24 = mul_wide(x2_scaled, y4_scaled);
    const uint64_t col6_3 = i64_in_order(col6_2 + (uint64_t)(((uint64_t)tmp_24) >> 9));
    const uint64_t high6_3 = i64_in_order(high6_2 + (uint64_t)sar128(tmp_24, 64));
    const uint128_t tmp_25 = mul_wide(x3_scaled, y3_scaled);
    const uint64_t col6_4 = i64_in_order(col6_3 + (uint64_t)(((uint64_t)tmp_25) >> 9));
    const uint64_t high6_4 = i64_in_order(high6_3 + (uint64_t)sar128(tmp_25, 64));
    const uint128_t tmp_26 = mul_wide(x4_scaled, y2_scaled);
    const uint64_t col6_5 = i64_in_order(col6_4 + (uint64_t)(((uint64_t)tmp_26) >> 9));
    const uint64_t high6_5 = i64_in_order(high6_4 + (uint64_t)sar128(tmp_26, 64));
    const uint128_t tmp_27 = mul_wide(x5_scaled, y1_scaled);
    const uint64_t col6_6 = i64_in_order(col6_5 + (uint64_t)(((uint64_t)tmp_27) >> 9));
    const uint64_t high6_6 = i64_in_order(high6_5 + (uint64_t)sar128(tmp_27, 64));
    const uint64_t x6_scaled = x6 * 16;
    const uint128_t tmp_28 = mul_wide(x6_scaled, y0_scaled);
    const uint64_t col6_7 = i64_in_order(col6_6 + (uint64_t)(((uint64_t)tmp_28) >> 9));
    const uint64_t high6_7 = i64_in_order(high6_6 + (uint64_t)sar128(tmp_28, 64));
    const uint128_t tmp_29 = mul_wide(x1_scaled, y6_scaled);
    const uint64_t high7 = i64_in_order((uint64_t)sar128(tmp_29, 64));
    const uint64_t col7 = i64_in_order(high6_7 + (uint64_t)(((uint64_t)tmp_29) >> 9));
    const uint128_t tmp_30 = mul_wide(x2_scaled, y5_scaled);
    const uint64_t col7_2 = i64_in_order(col7 + (uint64_t)(((uint64_t)tmp_30) >> 9));
    const uint64_t high7_2 = i64_in_order(high7 + (uint64_t)sar128(tmp_30, 64));
    const uint128_t tmp_31 = mul_wide(x3_scaled, y4_scaled);
    const uint64_t col7_3 = i64_in_order(col7_2 + (uint64_t)(((uint64_t)tmp_31) >> 9));
    const uint64_t high7_3 = i64_in_order(high7_2 + (uint64_t)sar128(tmp_31, 64));
    const uint128_t tmp_32 = mul_wide(x4_scaled, y3_scaled);
    const uint64_t col7_4 = i64_in_order(col7_3 + (uint64_t)(((uint64_t)tmp_32) >> 9));
    const uint64_t high7_4 = i64_in_order(high7_3 + (uint64_t)sar128(tmp_32, 64));
    const uint128_t tmp_33 = mul_wide(x5_scaled, y2_scaled);
    const uint64_t col7_5 = i64_in_order(col7_4 + (uint64_t)(((uint64_t)tmp_33) >> 9));
    const uint64_t high7_5 = i64_in_order(high7_4 + (uint64_t)sar128(tmp_33, 64));
    const uint128_t tmp_34 = mul_wide(x6_scaled, y1_scaled);
    const uint64_t col7_6 = i64_in_order(col7_5 + (uint64_t)(((uint64_t)tmp_34) >> 9));
    const uint64_t high7_6 = i64_in_order(high7_5 + (uint64_t)sar128(tmp_34, 64));
    const uint128_t tmp_35 = mul_wide(x2_scaled, y6_scaled);
    const uint64_t high8 = i64_in_order((uint64_t)sar128(tmp_35, 64));
    const uint64_t col8 = i64_in_order(high7_6 + (uint64_t)(((uint64_t)tmp_35) >> 9));
    const uint128_t tmp_36 = mul_wide(x3_scaled, y5_scaled);
    const uint64_t col8_2 = i64_in_order(col8 + (uint64_t)(((uint64_t)tmp_36) >> 9));
    const uint64_t high8_2 = i64_in_order(high8 + (uint64_t)sar128(tmp_36, 64));
    const uint128_t tmp_37 = mul_wide(x4_scaled, y4_scaled);
    const uint64_t col8_3 = i64_in_order(col8_2 + (uint64_t)(((uint64_t)tmp_37) >> 9));
    const uint64_t high8_3 = i64_in_order(high8_2 + (uint64_t)sar128(tmp_37, 64));
    const uint128_t tmp_38 = mul_wide(x5_scaled, y3_scaled);
    const uint64_t col8_4 = i64_in_order(col8_3 + (uint64_t)(((uint64_t)tmp_38) >> 9));
    const uint64_t high8_4 = i64_in_order(high8_3 + (uint64_t)sar128(tmp_38, 64));
    const uint128_t tmp_39 = mul_wide(x6_scaled, y2_scaled);
    const uint64_t col8_5 = i64_in_order(col8_4 + (uint64_t)(((uint64_t)tmp_39) >> 9));
    const uint64_t high8_5 = i64_in_order(high8_4 + (uint64_t)sar128(tmp_39, 64));
    const uint128_t tmp_40 = mul_wide(x3_scaled, y6_scaled);
    const uint64_t high9 = i64_in_order((uint64_t)sar128(tmp_40, 64));
    const uint64_t col9 = i64_in_order(high8_5 + (uint64_t)(((uint64_t)tmp_40) >> 9));
    const uint128_t tmp_41 = mul_wide(x4_scaled, y5_scaled);
    const uint64_t col9_2 = i64_in_order(col9 + (uint64_t)(((uint64_t)tmp_41) >> 9));
    const uint64_t high9_2 = i64_in_order(high9 + (uint64_t)sar128(tmp_41, 64));
    const uint128_t tmp_42 = mul_wide(x5_scaled, y4_scaled);
    const uint64_t col9_3 = i64_in_order(col9_2 + (uint64_t)(((uint64_t)tmp_42) >> 9));
    const uint64_t high9_3 = i64_in_order(high9_2 + (uint64_t)sar128(tmp_42, 64));
    const uint128_t tmp_43 = mul_wide(x6_scaled, y3_scaled);
    const uint64_t col9_4 = i64_in_order(col9_3 + (uint64_t)(((uint64_t)tmp_43) >> 9));
    const uint64_t high9_4 = i64_in_order(high9_3 + (uint64_t)sar128(tmp_43, 64));
    const uint128_t tmp_44 = mul_wide(x4_scaled, y6_scaled);
    const uint64_t high10 = i64_in_order((uint64_t)sar128(tmp_44, 64));
    const uint64_t col10 = i64_in_order(high9_4 + (uint64_t)(((uint64_t)tmp_44) >> 9));
    const uint128_t tmp_45 = mul_wide(x5_scaled, y5_scaled);
    const uint64_t col10_2 = i64_in_order(col10 + (uint64_t)(((uint64_t)tmp_45) >> 9));
    const uint64_t high10_2 = i64_in_order(high10 + (uint64_t)sar128(tmp_45, 64));
    const uint128_t tmp_46 = mul_wide(x6_scaled, y4_scaled);
    const uint64_t col10_3 = i64_in_order(col10_2 + (uint64_t)(((uint64_t)tmp_46) >> 9));
    const uint64_t high10_3 = i64_in_order(high10_2 + (uint64_t)sar128(tmp_46, 64));
    const uint128_t tmp_47 = mul_wide(x5_scaled, y6_scaled);
    const uint64_t high11 = i64_in_order((uint64_t)sar128(tmp_47, 64));
    const uint64_t col11 = i64_in_order(high10_3 + (uint64_t)(((uint64_t)tmp_47) >> 9));
    const uint128_t tmp_48 = mul_wide(x6_scaled, y5_scaled);
    const uint64_t col11_2 = i64_in_order(col11 + (uint64_t)(((uint64_t)tmp_48) >> 9));
    const uint64_t high11_2 = i64_in_order(high11 + (uint64_t)sar128(tmp_48, 64));
    const uint128_t tmp_49 = mul_wide(x6_scaled, y6_scaled);
    const uint64_t high12 = i64_in_order((uint64_t)sar128(tmp_49, 64));
    const uint64_t col12 = i64_in_order(high11_2 + (uint64_t)(((uint64_t)tmp_49) >> 9));
    const uint128_t tmp_50 = mul_wide(high12, UINT64_C(0x3fffffffc00));
    const uint64_t folding9 = col9_4 + sar64(high12, 36);
    const uint128_t tmp_51 = mul_wide(col12, UINT64_C(0x3fffffffc00));
    const uint64_t folding8 = col8_5 + sar64(high12, 13) + (high12 & LOW_BITS(36)) * 524288 + sar64(col12, 36);
    const uint128_t tmp_52 = mul_wide(col11_2, UINT64_C(0x3fffffffc00));
    const uint64_t folding7 = col7_6 - (uint64_t)sar128(tmp_50, 64)
        + (high12 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col12, 13) + (col12 & LOW_BITS(36)) * 524288
        + sar64(col11_2, 36);
    const uint128_t tmp_53 = mul_wide(col10_3, UINT64_C(0x3fffffffc00));
    const uint64_t left6 = col6_7 - (uint64_t)(((uint64_t)tmp_50) >> 9) - (uint64_t)sar128(tmp_51, 64)
        + (col12 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col11_2, 13) + (col11_2 & LOW_BITS(36)) * 524288
        + sar64(col10_3, 36);
    const uint128_t tmp_54 = mul_wide(folding9, UINT64_C(0x3fffffffc00));
    const uint64_t left5 = col5_6 - (uint64_t)(((uint64_t)tmp_51) >> 9) - (uint64_t)sar128(tmp_52, 64)
        + (col11_2 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col10_3, 13)
        + (col10_3 & LOW_BITS(36)) * 524288 + sar64(folding9, 36);
    const uint128_t tmp_55 = mul_wide(folding8, UINT64_C(0x3fffffffc00));
    const uint64_t left4 = col4_5 - (uint64_t)(((uint64_t)tmp_52) >> 9) - (uint64_t)sar128(tmp_53, 64)
        + (col10_3 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding9, 13)
        + (folding9 & LOW_BITS(36)) * 524288 + sar64(folding8, 36);
    const uint128_t tmp_56 = mul_wide(folding7, UINT64_C(0x3fffffffc00));
    const uint64_t left0 = col0 - (uint64_t)(((uint64_t)tmp_56) >> 9);
    const uint64_t left1 = col1_2 - (uint64_t)(((uint64_t)tmp_55) >> 9) - (uint64_t)sar128(tmp_56, 64)
        + (folding7 & LOW_BITS(13)) * UINT64_C(0x40000000000);
    const uint64_t left2 = col2_3 - (uint64_t)(((uint64_t)tmp_54) >> 9) - (uint64_t)sar128(tmp_55, 64)
        + (folding8 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding7, 13)
        + (folding7 & LOW_BITS(36)) * 524288;
    const uint64_t left3 = col3_4 - (uint64_t)(((uint64_t)tmp_53) >> 9) - (uint64_t)sar128(tmp_54, 64)
        + (folding9 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding8, 13)
        + (folding8 & LOW_BITS(36)) * 524288 + sar64(folding7, 36);
    const uint64_t carry6 = sar64(left6, 55);
    const uint64_t limb6 = left6 & LOW_BITS(55);
    const uint64_t sum0 = left0 - carry6 * UINT64_C(0x1fffffffe);
    const uint64_t sum1 = left1 + carry6 * UINT64_C(0x40000000000);
    const uint64_t sum2 = left2 + carry6 * 524288;
    const uint64_t carry0 = sar64(sum0, 55);
    const uint64_t limb0 = sum0 & LOW_BITS(55);
    const uint64_t sum1_2 = sum1 + carry0;
    const uint64_t carry1 = sar64(sum1_2, 55);
    const uint64_t limb1 = sum1_2 & LOW_BITS(55);
    const uint64_t sum2_2 = sum2 + carry1;
    const uint64_t carry2 = sar64(sum2_2, 55);
    const uint64_t limb2 = sum2_2 & LOW_BITS(55);
    const uint64_t sum3 = left3 + carry2;
    const uint64_t carry3 = sar64(sum3, 55);
    const uint64_t limb3 = sum3 & LOW_BITS(55);
    const uint64_t sum4 = left4 + carry3;
    const uint64_t carry4 = sar64(sum4, 55);
    const uint64_t limb4 = sum4 & LOW_BITS(55);
    const uint64_t sum5 = left5 + carry4;
    const uint64_t carry5 = sar64(sum5, 55);
    const uint64_t limb5 = sum5 & LOW_BITS(55);
    const uint64_t sum6 = limb6 + carry5;
    r[0] = limb0; /* [0, 2^55.00] */
    r[1] = limb1; /* [0, 2^55.00] */
    r[2] = limb2; /* [0, 2^55.00] */
    r[3] = limb3; /* [0, 2^55.00] */
    r[4] = limb4; /* [0, 2^55.00] */
    r[5] = limb5; /* [0, 2^55.00] */
    r[6] = sum6; /* [-2^6.38, 2^55.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[7], const uint64_t x[7]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x0_scaled_2 = x0 * 16;
    const uint64_t x0_scaled_3 = x0 * 32;
    const uint128_t tmp = mul_wide(x0_scaled_2, x0_scaled_3);
    const uint64_t col0 = i64_in_order((uint64_t)(((uint64_t)tmp) >> 9));
    const uint64_t high0 = i64_in_order((uint64_t)sar128(tmp, 64));
    const uint64_t x0_scaled_scaled = x0_scaled * 16;
    const uint64_t x1_scaled_2 = x1 * 32;
    const uint128_t tmp_2 = mul_wide(x0_scaled_scaled, x1_scaled_2);
    const uint64_t high1 = i64_in_order((uint64_t)sar128(tmp_2, 64));
    const uint64_t col1 = i64_in_order(high0 + (uint64_t)(((uint64_t)tmp_2) >> 9));
    const uint64_t x2_scaled_2 = x2 * 32;
    const uint128_t tmp_3 = mul_wide(x0_scaled_scaled, x2_scaled_2);
    const uint64_t high2 = i64_in_order((uint64_t)sar128(tmp_3, 64));
    const uint64_t col2 = i64_in_order(high1 + (uint64_t)(((uint64_t)tmp_3) >> 9));
    const uint64_t x1_scaled_3 = x1 * 16;
    const uint128_t tmp_4 = mul_wide(x1_scaled_3, x1_scaled_2);
    const uint64_t col2_2 = i64_in_order(col2 + (uint64_t)(((uint64_t)tmp_4) >> 9));
    const uint64_t high2_2 = i64_in_order(high2 + (uint64_t)sar128(tmp_4, 64));
    const uint64_t x3_scaled_2 = x3 * 32;
    const uint128_t tmp_5 = mul_wide(x0_scaled_scaled, x3_scaled_2);
    const uint64_t high3 = i64_in_order((uint64_t)sar128(tmp_5, 64));
    const uint64_t col3 = i64_in_order(high2_2 + (uint64_t)(((uint64_t)tmp_5) >> 9));
    const uint64_t x1_scaled_scaled = x1_scaled * 16;
    const uint128_t tmp_6 = mul_wide(x1_scaled_scaled, x2_scaled_2);
    const uint64_t col3_2 = i64_in_order(col3 + (uint64_t)(((uint64_t)tmp_6) >> 9));
    const uint64_t high3_2 = i64_in_order(high3 + (uint64_t)sar128(tmp_6, 64));
    const uint64_t x4_scaled_2 = x4 * 32;
    const uint128_t tmp_7 = mul_wide(x0_scaled_scaled, x4_scaled_2);
    const uint64_t high4 = i64_in_order((uint64_t)sar128(tmp_7, 64));
    const uint64_t col4 = i64_in_order(high3_2 + (uint64_t)(((uint64_t)tmp_7) >> 9));
    const uint128_t tmp_8 = mul_wide(x1_scaled_scaled, x3_scaled_2);
    const uint64_t col4_2 = i64_in_order(col4 + (uint64_t)(((uint64_t)tmp_8) >> 9));
    const uint64_t high4_2 = i64_in_order(high4 + (uint64_t)sar128(tmp_8, 64));
    const uint64_t x2_scaled_3 = x2 * 16;
    const uint128_t tmp_9 = mul_wide(x2_scaled_3, x2_scaled_2);
    const uint64_t col4_3 = i64_in_order(col4_2 + (uint64_t)(((uint64_t)tmp_9) >> 9));
    const uint64_t high4_3 = i64_in_order(high4_2 + (uint64_t)sar128(tmp_9, 64));
    const uint64_t x5_scaled_2 = x5 * 32;
    const uint128_t tmp_10 = mul_wide(x0_scaled_scaled, x5_scaled_2);
    const uint64_t high5 = i64_in_order((uint64_t)sar128(tmp_10, 64));
    const uint64_t col5 = i64_in_order(high4_3 + (uint64_t)(((uint64_t)tmp_10) >> 9));
    const uint128_t tmp_11 = mul_wide(x1_scaled_scaled, x4_scaled_2);
    const uint64_t col5_2 = i64_in_order(col5 + (uint64_t)(((uint64_t)tmp_11) >> 9));
    const uint64_t high5_2 = i64_in_order(high5 + (uint64_t)sar128(tmp_11, 64));
    const uint64_t x2_scaled_scaled = x2_scaled * 16;
    const uint128_t tmp_12 = mul_wide(x2_scaled_scaled, x3_scaled_2);
    const uint64_t col5_3 = i64_in_order(col5_2 + (uint64_t)(((uint64_t)tmp_12) >> 9));
    const uint64_t high5_3 = i64_in_order(high5_2 + (uint64_t)sar128(tmp_12, 64));
    const uint64_t x6_scaled = x6 * 32;
    const uint128_t tmp_13 = mul_wide(x0_scaled_scaled, x6_scaled);
    const uint64_t high6 = i64_in_order((uint64_t)sar128(tmp_13, 64));
    const uint64_t col6 = i64_in_order(high5_3 + (uint64_t)(((uint64_t)tmp_13) >> 9));
    const uint128_t tmp_14 = mul_wide(x1_scaled_scaled, x5_scaled_2);
    const uint64_t col6_2 = i64_in_order(col6 + (uint64_t)(((uint64_t)tmp_14) >> 9));
    const uint64_t high6_2 = i64_in_order(high6 + (uint64_t)sar128(tmp_14, 64));
    const uint128_t tmp_15 = mul_wide(x2_scaled_scaled, x4_scaled_2);
    const uint64_t col6_3 = i64_in_order(col6_2 + (uint64_t)(((uint64_t)tmp_15) >> 9));
    const uint64_t high6_3 = i64_in_order(high6_2 + (uint64_t)sar128(tmp_15, 64));
    const uint64_t x3_scaled_3 = x3 * 16;
    const uint128_t tmp_16 = mul_wide(x3_scaled_3, x3_scaled_2);
    const uint64_t col6_4 = i64_in_order(col6_3 + (uint64_t)(((uint64_t)tmp_16) >> 9));
    const uint64_t high6_4 = i64_in_order(high6_3 + (uint64_t)sar128(tmp_16, 64));
    const uint128_t tmp_17 = mul_wide(x1_scaled_scaled, x6_scaled);
    const uint64_t high7 = i64_in_order((uint64_t)sar128(tmp_17, 64));
    const uint64_t col7 = i64_in_order(high6_4 + (uint64_t)(((uint64_t)tmp_17) >> 9));
    const uint128_t tmp_18 = mul_wide(x2_scaled_scaled, x5_scaled_2);
    const uint64_t col7_2 = i64_in_order(col7 + (uint64_t)(((uint64_t)tmp_18) >> 9));
    const uint64_t high7_2 = i64_in_order(high7 + (uint64_t)sar128(tmp_18, 64));
    const uint64_t x3_scaled_scaled = x3_scaled * 16;
    const uint128_t tmp_19 = mul_wide(x3_scaled_scaled, x4_scaled_2);
    const uint64_t col7_3 = i64_in_order(col7_2 + (uint64_t)(((uint64_t)tmp_19) >> 9));
    const uint64_t high7_3 = i64_in_order(high7_2 + (uint64_t)sar128(tmp_19, 64));
    const uint128_t tmp_20 = mul_wide(x2_scaled_scaled, x6_scaled);
    const uint64_t high8 = i64_in_order((uint64_t)sar128(tmp_20, 64));
    const uint64_t col8 = i64_in_order(high7_3 + (uint64_t)(((uint64_t)tmp_20) >> 9));
    const uint128_t tmp_21 = mul_wide(x3_scaled_scaled, x5_scaled_2);
    const uint64_t col8_2 = i64_in_order(col8 + (uint64_t)(((uint64_t)tmp_21) >> 9));
    const uint64_t high8_2 = i64_in_order(high8 + (uint64_t)sar128(tmp_21, 64));
    const uint64_t x4_scaled_3 = x4 * 16;
    const uint128_t tmp_22 = mul_wide(x4_scaled_3, x4_scaled_2);
    const uint64_t col8_3 = i64_in_order(col8_2 + (uint64_t)(((uint64_t)tmp_22) >> 9));
    const uint64_t high8_3 = i64_in_order(high8_2 + (uint64_t)sar128(tmp_22, 64));
    const uint128_t tmp_23 = mul_wide(x3_scaled_scaled, x6_scaled);
    const uint64_t high9 = i64_in_order((uint64_t)sar128(tmp_23, 64));
    const uint64_t col9 = i64_in_order(high8_3 + (uint64_t)(((uint64_t)tmp_23) >> 9));
    const uint64_t x4_scaled_scaled = x4_scaled * 16;
    const uint128_t tmp_24 = mul_wide(x4_scaled_scaled, x5_scaled_2);
    const uint64_t col9_2 = i64_in_order(col9 + (uint64_t)(((uint64_t)tmp_24) >> 9));
    const uint64_t high9_2 = i64_in_order(high9 + (uint64_t)sar128(tmp_24, 64));
    const uint128_t tmp_25 = mul_wide(x4_scaled_scaled, x6_scaled);
    const uint64_t high10 = i64_in_order((uint64_t)sar128(tmp_25, 64));
    const uint64_t col10 = i64_in_order(high9_2 + (uint64_t)(((uint64_t)tmp_25) >> 9));
    const uint64_t x5_scaled_3 = x5 * 16;
    const uint128_t tmp_26 = mul_wide(x5_scaled_3, x5_scaled_2);
    const uint64_t col10_2 = i64_in_order(col10 + (uint64_t)(((uint64_t)tmp_26) >> 9));
    const uint64_t high10_2 = i64_in_order(high10 + (uint64_t)sar128(tmp_26, 64));
    const uint64_t x5_scaled_scaled = x5_scaled * 16;
    const uint128_t tmp_27 = mul_wide(x5_scaled_scaled, x6_scaled);
    const uint64_t high11 = i64_in_order((uint64_t)sar128(tmp_27, 64));
    const uint64_t col11 = i64_in_order(high10_2 + (uint64_t)(((uint64_t)tmp_27) >> 9));
    const uint64_t x6_scaled_2 = x6 * 16;
    const uint128_t tmp_28 = mul_wide(x6_scaled_2, x6_scaled);
    const uint64_t high12 = i64_in_order((uint64_t)sar128(tmp_28, 64));
    const uint64_t col12 = i64_in_order(high11 + (uint64_t)(((uint64_t)tmp_28) >> 9));
    const uint128_t tmp_29 = mul_wide(high12, UINT64_C(0x3fffffffc00));
    const uint64_t folding9 = col9_2 + sar64(high12, 36);
    const uint128_t tmp_30 = mul_wide(col12, UINT64_C(0x3fffffffc00));
    const uint64_t folding8 = col8_3 + sar64(high12, 13) + (high12 & LOW_BITS(36)) * 524288 + sar64(col12, 36);
    const uint128_t tmp_31 = mul_wide(col11, UINT64_C(0x3fffffffc00));
    const uint64_t folding7 = col7_3 - (uint64_t)sar128(tmp_29, 64)
        + (high12 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col12, 13) + (col12 & LOW_BITS(36)) * 524288
        + sar64(col11, 36);
    const uint128_t tmp_32 = mul_wide(col10_2, UINT64_C(0x3fffffffc00));
    const uint64_t left6 = col6_4 - (uint64_t)(((uint64_t)tmp_29) >> 9) - (uint64_t)sar128(tmp_30, 64)
        + (col12 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col11, 13) + (col11 & LOW_BITS(36)) * 524288
        + sar64(col10_2, 36);
    const uint128_t tmp_33 = mul_wide(folding9, UINT64_C(0x3fffffffc00));
    const uint64_t left5 = col5_3 - (uint64_t)(((uint64_t)tmp_30) >> 9) - (uint64_t)sar128(tmp_31, 64)
        + (col11 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(col10_2, 13) + (col10_2 & LOW_BITS(36)) * 524288
        + sar64(folding9, 36);
    const uint128_t tmp_34 = mul_wide(folding8, UINT64_C(0x3fffffffc00));
    const uint64_t left4 = col4_3 - (uint64_t)(((uint64_t)tmp_31) >> 9) - (uint64_t)sar128(tmp_32, 64)
        + (col10_2 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding9, 13)
        + (folding9 & LOW_BITS(36)) * 524288 + sar64(folding8, 36);
    const uint128_t tmp_35 = mul_wide(folding7, UINT64_C(0x3fffffffc00));
    const uint64_t left0 = col0 - (uint64_t)(((uint64_t)tmp_35) >> 9);
    const uint64_t left1 = col1 - (uint64_t)(((uint64_t)tmp_34) >> 9) - (uint64_t)sar128(tmp_35, 64)
        + (folding7 & LOW_BITS(13)) * UINT64_C(0x40000000000);
    const uint64_t left2 = col2_2 - (uint64_t)(((uint64_t)tmp_33) >> 9) - (uint64_t)sar128(tmp_34, 64)
        + (folding8 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding7, 13)
        + (folding7 & LOW_BITS(36)) * 524288;
    const uint64_t left3 = col3_2 - (uint64_t)(((uint64_t)tmp_32) >> 9) - (uint64_t)sar128(tmp_33, 64)
        + (folding9 & LOW_BITS(13)) * UINT64_C(0x40000000000) + sar64(folding8, 13)
        + (folding8 & LOW_BITS(36)) * 524288 + sar64(folding7, 36);
    const uint64_t carry6 = sar64(left6, 55);
    const uint64_t limb6 = left6 & LOW_BITS(55);
    const uint64_t sum0 = left0 - carry6 * UINT64_C(0x1fffffffe);
    const uint64_t sum1 = left1 + carry6 * UINT64_C(0x40000000000);
    const uint64_t sum2 = left2 + carry6 * 524288;
    const uint64_t carry0 = sar64(sum0, 55);
    const uint64_t limb0 = sum0 & LOW_BITS(55);
    const uint64_t sum1_2 = sum1 + carry0;
    const uint64_t carry1 = sar64(sum1_2, 55);
    const uint64_t limb1 = sum1_2 & LOW_BITS(55);
    const uint64_t sum2_2 = sum2 + carry1;
    const uint64_t carry2 = sar64(sum2_2, 55);
    const uint64_t limb2 = sum2_2 & LOW_BITS(55);
    const uint64_t sum3 = left3 + carry2;
    const uint64_t carry3 = sar64(sum3, 55);
    const uint64_t limb3 = sum3 & LOW_BITS(55);
    const uint64_t sum4 = left4 + carry3;
    const uint64_t carry4 = sar64(sum4, 55);
    const uint64_t limb4 = sum4 & LOW_BITS(55);
    const uint64_t sum5 = left5 + carry4;
    const uint64_t carry5 = sar64(sum5, 55);
    const uint64_t limb5 = sum5 & LOW_BITS(55);
    const uint64_t sum6 = limb6 + carry5;
    r[0] = limb0; /* [0, 2^55.00] */
    r[1] = limb1; /* [0, 2^55.00] */
    r[2] = limb2; /* [0, 2^55.00] */
    r[3] = limb3; /* [0, 2^55.00] */
    r[4] = limb4; /* [0, 2^55.00] */
    r[5] = limb5; /* [0, 2^55.00] */
    r[6] = sum6; /* [-2^6.07, 2^55.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[7], const uint64_t x[7]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t carry6 = sar64(x6, 55);
    const uint64_t limb6 = x6 & LOW_BITS(55);
    const uint64_t sum0 = x0 - carry6 * UINT64_C(0x1fffffffe);
    const uint64_t sum1 = x1 + carry6 * UINT64_C(0x40000000000);
    const uint64_t sum2 = x2 + carry6 * 524288;
    const uint64_t carry0 = sar64(sum0, 55);
    const uint64_t limb0 = sum0 & LOW_BITS(55);
    const uint64_t sum1_2 = sum1 + carry0;
    const uint64_t carry1 = sar64(sum1_2, 55);
    const uint64_t limb1 = sum1_2 & LOW_BITS(55);
    const uint64_t sum2_2 = sum2 + carry1;
    const uint64_t carry2 = sar64(sum2_2, 55);
    const uint64_t limb2 = sum2_2 & LOW_BITS(55);
    const uint64_t sum3 = x3 + carry2;
    const uint64_t carry3 = sar64(sum3, 55);
    const uint64_t limb3 = sum3 & LOW_BITS(55);
    const uint64_t sum4 = x4 + carry3;
    const uint64_t carry4 = sar64(sum4, 55);
    const uint64_t limb4 = sum4 & LOW_BITS(55);
    const uint64_t sum5 = x5 + carry4;
    const uint64_t carry5 = sar64(sum5, 55);
    const uint64_t limb5 = sum5 & LOW_BITS(55);
    const uint64_t sum6 = limb6 + carry5;
    r[0] = limb0; /* [0, 2^55.00] */
    r[1] = limb1; /* [0, 2^55.00] */
    r[2] = limb2; /* [0, 2^55.00] */
    r[3] = limb3; /* [0, 2^55.00] */
    r[4] = limb4; /* [0, 2^55.00] */
    r[5] = limb5; /* [0, 2^55.00] */
    r[6] = sum6; /* [-2^4.09, 2^55.00] */
}

/* r = the number below 2^384 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[7], const uint32_t w[12]) {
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
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(23)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 23) + w2 * 512 + (w3 & LOW_BITS(14)) * UINT64_C(0x20000000000);
    const uint64_t digit2 = sar64(w3, 14) + w4 * 262144 + (w5 & LOW_BITS(5)) * UINT64_C(0x4000000000000);
    const uint64_t digit3 = sar64(w5, 5) + (w6 & LOW_BITS(28)) * UINT64_C(0x8000000);
    const uint64_t digit4 = sar64(w6, 28) + w7 * 16 + (w8 & LOW_BITS(19)) * UINT64_C(0x1000000000);
    const uint64_t digit5 = sar64(w8, 19) + w9 * 8192 + (w10 & LOW_BITS(10)) * UINT64_C(0x200000000000);
    const uint64_t digit6 = sar64(w10, 10) + w11 * UINT64_C(0x400000);
    const uint64_t carry6 = sar64(digit6, 55);
    const uint64_t limb6 = digit6 & LOW_BITS(55);
    const uint64_t sum0 = digit0 - carry6 * UINT64_C(0x1fffffffe);
    const uint64_t sum1 = digit1 + carry6 * UINT64_C(0x40000000000);
    const uint64_t sum2 = digit2 + carry6 * 524288;
    const uint64_t carry0 = sar64(sum0, 55);
    const uint64_t limb0 = sum0 & LOW_BITS(55);
    const uint64_t sum1_2 = sum1 + carry0;
    const uint64_t carry1 = sar64(sum1_2, 55);
    const uint64_t limb1 = sum1_2 & LOW_BITS(55);
    const uint64_t sum2_2 = sum2 + carry1;
    const uint64_t carry2 = sar64(sum2_2, 55);
    const uint64_t limb2 = sum2_2 & LOW_BITS(55);
    const uint64_t sum3 = digit3 + carry2;
    const uint64_t carry3 = sar64(sum3, 55);
    const uint64_t limb3 = sum3 & LOW_BITS(55);
    const uint64_t sum4 = digit4 + carry3;
    const uint64_t carry4 = sar64(sum4, 55);
    const uint64_t limb4 = sum4 & LOW_BITS(55);
    const uint64_t sum5 = digit5 + carry4;
    const uint64_t carry5 = sar64(sum5, 55);
    const uint64_t limb5 = sum5 & LOW_BITS(55);
    const uint64_t sum6 = limb6 + carry5;
    r[0] = limb0; /* [0, 2^55.00] */
    r[1] = limb1; /* [0, 2^55.00] */
    r[2] = limb2; /* [0, 2^55.00] */
    r[3] = limb3; /* [0, 2^55.00] */
    r[4] = limb4; /* [0, 2^55.00] */
    r[5] = limb5; /* [0, 2^55.00] */
    r[6] = sum6; /* [0, 2^55.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[13], const uint64_t x[7]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t lowered = x6 - UINT64_C(0x20000000000000);
    const uint64_t tmp = sar64(lowered, 54);
    const uint64_t sum0 = x0 - tmp * UINT64_C(0xffffffff);
    const uint64_t sum1 = x1 + tmp * UINT64_C(0x20000000000);
    const uint64_t sum2 = x2 + tmp * 262144;
    const uint64_t sum1_2 = sum1 + sar64(sum0, 55);
    const uint64_t digit0 = sum0 & LOW_BITS(55);
    const uint64_t sum2_2 = sum2 + sar64(sum1_2, 55);
    const uint64_t digit1 = sum1_2 & LOW_BITS(55);
    const uint64_t sum3 = x3 + sar64(sum2_2, 55);
    const uint64_t digit2 = sum2_2 & LOW_BITS(55);
    const uint64_t sum4 = x4 + sar64(sum3, 55);
    const uint64_t digit3 = sum3 & LOW_BITS(55);
    const uint64_t sum5 = x5 + sar64(sum4, 55);
    const uint64_t digit4 = sum4 & LOW_BITS(55);
    const uint64_t sum6 = (lowered & LOW_BITS(54)) + UINT64_C(0x20000000000000) + sar64(sum5, 55);
    const uint64_t digit5 = sum5 & LOW_BITS(55);
    const uint64_t tmp_2 = sar64(digit1, 9);
    const uint64_t tmp_3 = sar64(digit2, 18);
    const uint64_t tmp_4 = sar64(digit4, 4);
    const uint64_t tmp_5 = sar64(digit5, 13);
    const uint64_t tmp_6 = sar64(sum6, 22);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp_2, 32) + (digit2 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[4] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(tmp_3, 32) + (digit3 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit3, 27) + (digit4 & LOW_BITS(4)) * UINT64_C(0x10000000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(tmp_4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(tmp_4, 32) + (digit5 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[9] = (uint32_t)(tmp_5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(tmp_5, 32) + (sum6 & LOW_BITS(22)) * 1024); /* [0, 2^32.00] */
    r[11] = (uint32_t)(tmp_6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[12] = (uint32_t)sar64(tmp_6, 32); /* [0, 2^0.00] */
}
