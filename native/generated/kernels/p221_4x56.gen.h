/* 2^221 - 3 in 4 limbs of 56 bits: Granger and Scott's Algorithm 3.
 * Generated from native/gen/fields/crandall.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 221
#define FE_PRIME_WORDS { \
    0xfffffffd, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x1fffffff, \
}
#define FE_PRIME_FINGERPRINT 999262
#define FE_LANES 1
#define FE_LIMB uint64_t
#define FE_LIMBS 4
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 16
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 16) (2, 8) (3, 5) (4, 4) (5, 3) (8, 2) (16, 1). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[4], const uint64_t x[4], const uint64_t y[4]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint128_t diag0 = mul_wide(x0, y0);
    const uint128_t diag1 = mul_wide(x1, y1);
    const uint128_t diag2 = mul_wide(x2, y2);
    const uint128_t diag3 = mul_wide(x3, y3);
    const uint128_t prefix1 = i128_in_order(diag0 + diag1);
    const uint128_t suffix2 = i128_in_order(diag3 + diag2);
    const uint128_t prefix2 = i128_in_order(prefix1 + diag2);
    const uint128_t suffix1 = i128_in_order(suffix2 + diag1);
    const uint128_t prefix3 = i128_in_order(prefix2 + diag3);
    const uint128_t col1 = i128_in_order(prefix1 - mul_wide(x0 - x1, y0 - y1));
    const uint128_t col2 = i128_in_order(prefix2 - mul_wide(x0 - x2, y0 - y2));
    const uint128_t tmp = i128_in_order(prefix3 - mul_wide(x0 - x3, y0 - y3));
    const uint128_t col3 = i128_in_order(tmp - mul_wide(x1 - x2, y1 - y2));
    const uint128_t col4 = i128_in_order(suffix1 - mul_wide(x1 - x3, y1 - y3));
    const uint128_t col5 = i128_in_order(suffix2 - mul_wide(x2 - x3, y2 - y3));
    const uint128_t tmp_2 = i128_in_order(col4 + sar128(col3, 56));
    const uint128_t tmp_3 = i128_in_order(tmp_2 * 24);
    const uint128_t folded0 = i128_in_order(diag0 + tmp_3);
    const uint128_t tmp_4 = i128_in_order(col5 * 24);
    const uint128_t folded1 = i128_in_order(col1 + tmp_4);
    const uint128_t tmp_5 = i128_in_order(diag3 * 24);
    const uint128_t folded2 = i128_in_order(col2 + tmp_5);
    const uint128_t carry0 = sar128(folded0, 56);
    const uint64_t limb0 = (uint64_t)folded0 & LOW_BITS(56);
    const uint128_t sum1 = i128_in_order(folded1 + carry0);
    const uint128_t carry1 = sar128(sum1, 56);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(56);
    const uint128_t sum2 = i128_in_order(folded2 + carry1);
    const uint128_t carry2 = sar128(sum2, 56);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(56);
    const uint128_t sum3 = i128_in_order(widen((uint64_t)col3 & LOW_BITS(56)) + carry2);
    const uint128_t carry3 = sar128(sum3, 56);
    const uint64_t limb3 = (uint64_t)sum3 & LOW_BITS(56);
    const uint128_t tmp_6 = i128_in_order(carry3 * 24);
    const uint128_t sum0 = i128_in_order(widen(limb0) + tmp_6);
    r[0] = (uint64_t)sum0; /* [-2^13.36, 2^56.00] */
    r[1] = limb1; /* [0, 2^56.00] */
    r[2] = limb2; /* [0, 2^56.00] */
    r[3] = limb3; /* [0, 2^56.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (4). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[4], const uint64_t x[4]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x3_scaled = x3 * 24;
    const uint64_t x2_scaled = x2 * 24;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x2_scaled_2 = x2 * 2;
    const uint128_t tmp = i128_in_order(mul_wide(x0, x0) + mul_wide(x1_scaled, x3_scaled));
    const uint128_t col0 = i128_in_order(tmp + mul_wide(x2, x2_scaled));
    const uint128_t col1 = i128_in_order(mul_wide(x0_scaled, x1) + mul_wide(x2_scaled_2, x3_scaled));
    const uint128_t tmp_2 = i128_in_order(mul_wide(x0_scaled, x2) + mul_wide(x1, x1));
    const uint128_t col2 = i128_in_order(tmp_2 + mul_wide(x3, x3_scaled));
    const uint128_t col3 = i128_in_order(mul_wide(x0_scaled, x3) + mul_wide(x1_scaled, x2));
    const uint128_t carry3 = sar128(col3, 56);
    const uint64_t limb3 = (uint64_t)col3 & LOW_BITS(56);
    const uint128_t tmp_3 = i128_in_order(carry3 * 24);
    const uint128_t sum0 = i128_in_order(col0 + tmp_3);
    const uint128_t carry0 = sar128(sum0, 56);
    const uint64_t limb0 = (uint64_t)sum0 & LOW_BITS(56);
    const uint128_t sum1 = i128_in_order(col1 + carry0);
    const uint128_t carry1 = sar128(sum1, 56);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(56);
    const uint128_t sum2 = i128_in_order(col2 + carry1);
    const uint128_t carry2 = sar128(sum2, 56);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(56);
    const uint128_t sum3 = i128_in_order(widen(limb3) + carry2);
    const uint128_t carry3_2 = sar128(sum3, 56);
    const uint64_t limb3_2 = (uint64_t)sum3 & LOW_BITS(56);
    const uint128_t tmp_4 = i128_in_order(carry3_2 * 24);
    const uint128_t sum0_2 = i128_in_order(widen(limb0) + tmp_4);
    r[0] = (uint64_t)sum0_2; /* [-2^9.63, 2^56.00] */
    r[1] = limb1; /* [0, 2^56.00] */
    r[2] = limb2; /* [0, 2^56.00] */
    r[3] = limb3_2; /* [0, 2^56.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[4], const uint64_t x[4]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t carry3 = sar64(x3, 56);
    const uint64_t limb3 = x3 & LOW_BITS(56);
    const uint64_t sum0 = x0 + carry3 * 24;
    const uint64_t carry0 = sar64(sum0, 56);
    const uint64_t limb0 = sum0 & LOW_BITS(56);
    const uint64_t sum1 = x1 + carry0;
    const uint64_t carry1 = sar64(sum1, 56);
    const uint64_t limb1 = sum1 & LOW_BITS(56);
    const uint64_t sum2 = x2 + carry1;
    const uint64_t carry2 = sar64(sum2, 56);
    const uint64_t limb2 = sum2 & LOW_BITS(56);
    const uint64_t sum3 = limb3 + carry2;
    const uint64_t carry3_2 = sar64(sum3, 56);
    const uint64_t limb3_2 = sum3 & LOW_BITS(56);
    const uint64_t sum0_2 = limb0 + carry3_2 * 24;
    r[0] = sum0_2; /* [-2^4.58, 2^56.00] */
    r[1] = limb1; /* [0, 2^56.00] */
    r[2] = limb2; /* [0, 2^56.00] */
    r[3] = limb3_2; /* [0, 2^56.00] */
}

/* r = the number below 2^221 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[4], const uint32_t w[7]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(24)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 24) + w2 * 256 + (w3 & LOW_BITS(16)) * UINT64_C(0x10000000000);
    const uint64_t digit2 = sar64(w3, 16) + w4 * 65536 + (w5 & LOW_BITS(8)) * UINT64_C(0x1000000000000);
    const uint64_t digit3 = sar64(w5, 8) + w6 * UINT64_C(0x1000000);
    const uint64_t carry3 = sar64(digit3, 56);
    const uint64_t limb3 = digit3 & LOW_BITS(56);
    const uint64_t sum0 = digit0 + carry3 * 24;
    const uint64_t carry0 = sar64(sum0, 56);
    const uint64_t limb0 = sum0 & LOW_BITS(56);
    const uint64_t sum1 = digit1 + carry0;
    const uint64_t carry1 = sar64(sum1, 56);
    const uint64_t limb1 = sum1 & LOW_BITS(56);
    const uint64_t sum2 = digit2 + carry1;
    const uint64_t carry2 = sar64(sum2, 56);
    const uint64_t limb2 = sum2 & LOW_BITS(56);
    const uint64_t sum3 = limb3 + carry2;
    const uint64_t carry3_2 = sar64(sum3, 56);
    const uint64_t limb3_2 = sum3 & LOW_BITS(56);
    const uint64_t sum0_2 = limb0 + carry3_2 * 24;
    r[0] = sum0_2; /* [0, 2^56.00] */
    r[1] = limb1; /* [0, 2^56.00] */
    r[2] = limb2; /* [0, 2^56.00] */
    r[3] = limb3_2; /* [0, 2^56.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[7], const uint64_t x[4]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t lowered = x3 - UINT64_C(0x10000000000000);
    const uint64_t sum0 = x0 + sar64(lowered, 53) * 3;
    const uint64_t sum1 = x1 + sar64(sum0, 56);
    const uint64_t digit0 = sum0 & LOW_BITS(56);
    const uint64_t sum2 = x2 + sar64(sum1, 56);
    const uint64_t digit1 = sum1 & LOW_BITS(56);
    const uint64_t sum3 = (lowered & LOW_BITS(53)) + UINT64_C(0x10000000000000) + sar64(sum2, 56);
    const uint64_t digit2 = sum2 & LOW_BITS(56);
    const uint64_t tmp = sar64(digit1, 8);
    const uint64_t tmp_2 = sar64(digit2, 16);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(8)) * UINT64_C(0x1000000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp, 32) + (digit2 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[4] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(tmp_2, 32) + (sum3 & LOW_BITS(24)) * 256); /* [0, 2^32.00] */
    r[6] = (uint32_t)sar64(sum3, 24); /* [2^28.00, 2^29.58] */
}
