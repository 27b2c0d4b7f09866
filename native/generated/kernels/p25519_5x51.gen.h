/* 2^255 - 19 in 5 limbs of 51 bits, with schoolbook products in 128 bits.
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
#define FE_PRODUCT_LIMIT 64
#define FE_FACTOR_LIMIT 64
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 121665

/* r = x * y.
 * Bounds checked at magnitudes (1, 64) (2, 32) (3, 21) (4, 16) (5, 12) (6, 10) (7, 9) (8, 8) (9, 7) (10, 6) (12, 5) (16, 4) (21, 3) (32, 2) (64, 1). */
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
    const uint64_t y4_scaled = y4 * 19;
    const uint64_t y3_scaled = y3 * 19;
    const uint64_t y2_scaled = y2 * 19;
    const uint64_t y1_scaled = y1 * 19;
    const uint128_t tmp = i128_in_order(mul_wide(x0, y0) + mul_wide(x1, y4_scaled));
    const uint128_t tmp_2 = i128_in_order(tmp + mul_wide(x2, y3_scaled));
    const uint128_t tmp_3 = i128_in_order(tmp_2 + mul_wide(x3, y2_scaled));
    const uint128_t col0 = i128_in_order(tmp_3 + mul_wide(x4, y1_scaled));
    const uint128_t tmp_4 = i128_in_order(mul_wide(x0, y1) + mul_wide(x1, y0));
    const uint128_t tmp_5 = i128_in_order(tmp_4 + mul_wide(x2, y4_scaled));
    const uint128_t tmp_6 = i128_in_order(tmp_5 + mul_wide(x3, y3_scaled));
    const uint128_t col1 = i128_in_order(tmp_6 + mul_wide(x4, y2_scaled));
    const uint128_t tmp_7 = i128_in_order(mul_wide(x0, y2) + mul_wide(x1, y1));
    const uint128_t tmp_8 = i128_in_order(tmp_7 + mul_wide(x2, y0));
    const uint128_t tmp_9 = i128_in_order(tmp_8 + mul_wide(x3, y4_scaled));
    const uint128_t col2 = i128_in_order(tmp_9 + mul_wide(x4, y3_scaled));
    const uint128_t tmp_10 = i128_in_order(mul_wide(x0, y3) + mul_wide(x1, y2));
    const uint128_t tmp_11 = i128_in_order(tmp_10 + mul_wide(x2, y1));
    const uint128_t tmp_12 = i128_in_order(tmp_11 + mul_wide(x3, y0));
    const uint128_t col3 = i128_in_order(tmp_12 + mul_wide(x4, y4_scaled));
    const uint128_t tmp_13 = i128_in_order(mul_wide(x0, y4) + mul_wide(x1, y3));
    const uint128_t tmp_14 = i128_in_order(tmp_13 + mul_wide(x2, y2));
    const uint128_t tmp_15 = i128_in_order(tmp_14 + mul_wide(x3, y1));
    const uint128_t col4 = i128_in_order(tmp_15 + mul_wide(x4, y0));
    const uint128_t carry4 = sar128(col4, 51);
    const uint64_t limb4 = (uint64_t)col4 & LOW_BITS(51);
    const uint128_t tmp_16 = i128_in_order(carry4 * 19);
    const uint128_t sum0 = i128_in_order(col0 + tmp_16);
    const uint128_t carry0 = sar128(sum0, 51);
    const uint64_t limb0 = (uint64_t)sum0 & LOW_BITS(51);
    const uint128_t sum1 = i128_in_order(col1 + carry0);
    const uint128_t carry1 = sar128(sum1, 51);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(51);
    const uint128_t sum2 = i128_in_order(col2 + carry1);
    const uint128_t carry2 = sar128(sum2, 51);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(51);
    const uint128_t sum3 = i128_in_order(col3 + carry2);
    const uint128_t carry3 = sar128(sum3, 51);
    const uint64_t limb3 = (uint64_t)sum3 & LOW_BITS(51);
    const uint128_t sum4 = i128_in_order(widen(limb4) + carry3);
    const uint128_t carry4_2 = sar128(sum4, 51);
    const uint64_t limb4_2 = (uint64_t)sum4 & LOW_BITS(51);
    const uint128_t tmp_17 = i128_in_order(carry4_2 * 19);
    const uint128_t sum0_2 = i128_in_order(widen(limb0) + tmp_17);
    r[0] = (uint64_t)sum0_2; /* [-2^14.79, 2^51.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (8). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[5], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x4_scaled = x4 * 19;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x3_scaled = x3 * 19;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x3_scaled_2 = x3 * 2;
    const uint128_t tmp = i128_in_order(mul_wide(x0, x0) + mul_wide(x1_scaled, x4_scaled));
    const uint128_t col0 = i128_in_order(tmp + mul_wide(x2_scaled, x3_scaled));
    const uint128_t tmp_2 = i128_in_order(mul_wide(x0_scaled, x1) + mul_wide(x2_scaled, x4_scaled));
    const uint128_t col1 = i128_in_order(tmp_2 + mul_wide(x3, x3_scaled));
    const uint128_t tmp_3 = i128_in_order(mul_wide(x0_scaled, x2) + mul_wide(x1, x1));
    const uint128_t col2 = i128_in_order(tmp_3 + mul_wide(x3_scaled_2, x4_scaled));
    const uint128_t tmp_4 = i128_in_order(mul_wide(x0_scaled, x3) + mul_wide(x1_scaled, x2));
    const uint128_t col3 = i128_in_order(tmp_4 + mul_wide(x4, x4_scaled));
    const uint128_t tmp_5 = i128_in_order(mul_wide(x0_scaled, x4) + mul_wide(x1_scaled, x3));
    const uint128_t col4 = i128_in_order(tmp_5 + mul_wide(x2, x2));
    const uint128_t carry4 = sar128(col4, 51);
    const uint64_t limb4 = (uint64_t)col4 & LOW_BITS(51);
    const uint128_t tmp_6 = i128_in_order(carry4 * 19);
    const uint128_t sum0 = i128_in_order(col0 + tmp_6);
    const uint128_t carry0 = sar128(sum0, 51);
    const uint64_t limb0 = (uint64_t)sum0 & LOW_BITS(51);
    const uint128_t sum1 = i128_in_order(col1 + carry0);
    const uint128_t carry1 = sar128(sum1, 51);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(51);
    const uint128_t sum2 = i128_in_order(col2 + carry1);
    const uint128_t carry2 = sar128(sum2, 51);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(51);
    const uint128_t sum3 = i128_in_order(col3 + carry2);
    const uint128_t carry3 = sar128(sum3, 51);
    const uint64_t limb3 = (uint64_t)sum3 & LOW_BITS(51);
    const uint128_t sum4 = i128_in_order(widen(limb4) + carry3);
    const uint128_t carry4_2 = sar128(sum4, 51);
    const uint64_t limb4_2 = (uint64_t)sum4 & LOW_BITS(51);
    const uint128_t tmp_7 = i128_in_order(carry4_2 * 19);
    const uint128_t sum0_2 = i128_in_order(widen(limb0) + tmp_7);
    r[0] = (uint64_t)sum0_2; /* [-2^12.28, 2^51.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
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
    const uint64_t carry4 = sar64(col4, 51);
    const uint64_t limb4 = col4 & LOW_BITS(51);
    const uint64_t sum0 = col0 + carry4 * 19;
    const uint64_t carry0 = sar64(sum0, 51);
    const uint64_t limb0 = sum0 & LOW_BITS(51);
    const uint64_t sum1 = col1 + carry0;
    const uint64_t carry1 = sar64(sum1, 51);
    const uint64_t limb1 = sum1 & LOW_BITS(51);
    const uint64_t sum2 = col2 + carry1;
    const uint64_t carry2 = sar64(sum2, 51);
    const uint64_t limb2 = sum2 & LOW_BITS(51);
    const uint64_t sum3 = col3 + carry2;
    const uint64_t carry3 = sar64(sum3, 51);
    const uint64_t limb3 = sum3 & LOW_BITS(51);
    const uint64_t sum4 = limb4 + carry3;
    const uint64_t carry4_2 = sar64(sum4, 51);
    const uint64_t limb4_2 = sum4 & LOW_BITS(51);
    const uint64_t sum0_2 = limb0 + carry4_2 * 19;
    r[0] = sum0_2; /* [-2^4.25, 2^51.00] */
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
    const uint64_t sum0 = x0 + carry4 * 19;
    const uint64_t carry0 = sar64(sum0, 51);
    const uint64_t limb0 = sum0 & LOW_BITS(51);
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
    const uint64_t sum0_2 = limb0 + carry4_2 * 19;
    r[0] = sum0_2; /* [-2^4.25, 2^51.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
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
    const uint64_t carry4 = sar64(digit4, 51);
    const uint64_t limb4 = digit4 & LOW_BITS(51);
    const uint64_t sum0 = digit0 + carry4 * 19;
    const uint64_t carry0 = sar64(sum0, 51);
    const uint64_t limb0 = sum0 & LOW_BITS(51);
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
    const uint64_t sum0_2 = limb0 + carry4_2 * 19;
    r[0] = sum0_2; /* [0, 2^51.00] */
    r[1] = limb1; /* [0, 2^51.00] */
    r[2] = limb2; /* [0, 2^51.00] */
    r[3] = limb3; /* [0, 2^51.00] */
    r[4] = limb4_2; /* [0, 2^51.00] */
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
