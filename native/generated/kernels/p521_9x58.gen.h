/* 2^521 - 1 in 9 limbs of 58 bits: Granger and Scott's Algorithms 1 and 2, and their short reduction.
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
#define FE_LIMBS 9
#define FE_PRODUCT_LIMIT 16
#define FE_FACTOR_LIMIT 8
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (2, 8) (3, 5) (4, 4) (5, 3) (8, 2). */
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
    const uint128_t diag0 = mul_wide(x0, y0);
    const uint128_t diag1 = mul_wide(x1, y1);
    const uint128_t diag2 = mul_wide(x2, y2);
    const uint128_t diag3 = mul_wide(x3, y3);
    const uint128_t diag4 = mul_wide(x4, y4);
    const uint128_t diag5 = mul_wide(x5, y5);
    const uint128_t diag6 = mul_wide(x6, y6);
    const uint128_t diag7 = mul_wide(x7, y7);
    const uint128_t diag8 = mul_wide(x8, y8);
    const uint128_t lower = diag0 + diag1 + diag2 + diag3 + diag4;
    const uint128_t upper = diag5 + diag6 + diag7 + diag8;
    const uint128_t col8 = lower + upper - mul_wide(x0 - x8, y0 - y8) - mul_wide(x1 - x7, y1 - y7) - mul_wide(x2
        - x6, y2 - y6) - mul_wide(x3 - x5, y3 - y5);
    const uint128_t running = lower + upper * 4;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t y8_scaled = y8 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t y7_scaled = y7 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t y6_scaled = y6 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t y5_scaled = y5 * 2;
    const uint128_t col0 = running - mul_wide(x1 - x8_scaled, y1 - y8_scaled) - mul_wide(x2 - x7_scaled, y2
        - y7_scaled) - mul_wide(x3 - x6_scaled, y3 - y6_scaled) - mul_wide(x4 - x5_scaled, y4 - y5_scaled);
    const uint128_t running_2 = running - diag5 * 2;
    const uint128_t col1 = running_2 - mul_wide(x0 - x1, y0 - y1) - mul_wide(x2 - x8_scaled, y2 - y8_scaled)
        - mul_wide(x3 - x7_scaled, y3 - y7_scaled) - mul_wide(x4 - x6_scaled, y4 - y6_scaled);
    const uint128_t running_3 = running_2 - diag5;
    const uint128_t col2 = running_3 - mul_wide(x0 - x2, y0 - y2) - mul_wide(x3 - x8_scaled, y3 - y8_scaled)
        - mul_wide(x4 - x7_scaled, y4 - y7_scaled) - mul_wide(x5 - x6_scaled, y5 - y6_scaled);
    const uint128_t running_4 = running_3 - diag6 * 2;
    const uint128_t col3 = running_4 - mul_wide(x0 - x3, y0 - y3) - mul_wide(x1 - x2, y1 - y2) - mul_wide(x4
        - x8_scaled, y4 - y8_scaled) - mul_wide(x5 - x7_scaled, y5 - y7_scaled);
    const uint128_t running_5 = running_4 - diag6;
    const uint128_t col4 = running_5 - mul_wide(x0 - x4, y0 - y4) - mul_wide(x1 - x3, y1 - y3) - mul_wide(x5
        - x8_scaled, y5 - y8_scaled) - mul_wide(x6 - x7_scaled, y6 - y7_scaled);
    const uint128_t running_6 = running_5 - diag7 * 2;
    const uint128_t col5 = running_6 - mul_wide(x0 - x5, y0 - y5) - mul_wide(x1 - x4, y1 - y4) - mul_wide(x2
        - x3, y2 - y3) - mul_wide(x6 - x8_scaled, y6 - y8_scaled);
    const uint128_t running_7 = running_6 - diag7;
    const uint128_t col6 = running_7 - mul_wide(x0 - x6, y0 - y6) - mul_wide(x1 - x5, y1 - y5) - mul_wide(x2
        - x4, y2 - y4) - mul_wide(x7 - x8_scaled, y7 - y8_scaled);
    const uint128_t running_8 = running_7 - diag8 * 2;
    const uint128_t col7 = running_8 - mul_wide(x0 - x7, y0 - y7) - mul_wide(x1 - x6, y1 - y6) - mul_wide(x2
        - x5, y2 - y5) - mul_wide(x3 - x4, y3 - y4);
    const uint128_t carry8 = sar128(col8, 58);
    const uint64_t limb8 = (uint64_t)col8 & LOW_BITS(58);
    const uint128_t sum0 = col0 + carry8 * 2;
    const uint128_t carry0 = sar128(sum0, 58);
    const uint64_t limb0 = (uint64_t)sum0 & LOW_BITS(58);
    const uint128_t sum1 = col1 + carry0;
    const uint128_t carry1 = sar128(sum1, 58);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(58);
    const uint128_t sum2 = col2 + carry1;
    const uint128_t carry2 = sar128(sum2, 58);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(58);
    const uint128_t sum3 = col3 + carry2;
    const uint128_t carry3 = sar128(sum3, 58);
    const uint64_t limb3 = (uint64_t)sum3 & LOW_BITS(58);
    const uint128_t sum4 = col4 + carry3;
    const uint128_t carry4 = sar128(sum4, 58);
    const uint64_t limb4 = (uint64_t)sum4 & LOW_BITS(58);
    const uint128_t sum5 = col5 + carry4;
    const uint128_t carry5 = sar128(sum5, 58);
    const uint64_t limb5 = (uint64_t)sum5 & LOW_BITS(58);
    const uint128_t sum6 = col6 + carry5;
    const uint128_t carry6 = sar128(sum6, 58);
    const uint64_t limb6 = (uint64_t)sum6 & LOW_BITS(58);
    const uint128_t sum7 = col7 + carry6;
    const uint128_t carry7 = sar128(sum7, 58);
    const uint64_t limb7 = (uint64_t)sum7 & LOW_BITS(58);
    const uint128_t sum8 = widen(limb8) + carry7;
    const uint128_t carry8_2 = sar128(sum8, 58);
    const uint64_t limb8_2 = (uint64_t)sum8 & LOW_BITS(58);
    const uint128_t sum0_2 = widen(limb0) + carry8_2 * 2;
    r[0] = (uint64_t)sum0_2; /* [-2^8.35, 2^58.00] */
    r[1] = limb1; /* [0, 2^58.00] */
    r[2] = limb2; /* [0, 2^58.00] */
    r[3] = limb3; /* [0, 2^58.00] */
    r[4] = limb4; /* [0, 2^58.00] */
    r[5] = limb5; /* [0, 2^58.00] */
    r[6] = limb6; /* [0, 2^58.00] */
    r[7] = limb7; /* [0, 2^58.00] */
    r[8] = limb8_2; /* [0, 2^58.00] */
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
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x0_scaled = x0 * 2;
    const uint128_t col0 = mul_wide(x0, x0) + mul_wide(x1_scaled, x8_scaled) + mul_wide(x2_scaled, x7_scaled)
        + mul_wide(x3_scaled, x6_scaled) + mul_wide(x4_scaled, x5_scaled);
    const uint128_t col1 = mul_wide(x0_scaled, x1) + mul_wide(x2_scaled, x8_scaled) + mul_wide(x3_scaled, x7_scaled)
        + mul_wide(x4_scaled, x6_scaled) + mul_wide(x5, x5_scaled);
    const uint128_t col2 = mul_wide(x0_scaled, x2) + mul_wide(x1, x1) + mul_wide(x3_scaled, x8_scaled)
        + mul_wide(x4_scaled, x7_scaled) + mul_wide(x5_scaled, x6_scaled);
    const uint128_t col3 = mul_wide(x0_scaled, x3) + mul_wide(x1_scaled, x2) + mul_wide(x4_scaled, x8_scaled)
        + mul_wide(x5_scaled, x7_scaled) + mul_wide(x6, x6_scaled);
    const uint128_t col4 = mul_wide(x0_scaled, x4) + mul_wide(x1_scaled, x3) + mul_wide(x2, x2)
        + mul_wide(x5_scaled, x8_scaled) + mul_wide(x6_scaled, x7_scaled);
    const uint128_t col5 = mul_wide(x0_scaled, x5) + mul_wide(x1_scaled, x4) + mul_wide(x2_scaled, x3)
        + mul_wide(x6_scaled, x8_scaled) + mul_wide(x7, x7_scaled);
    const uint128_t col6 = mul_wide(x0_scaled, x6) + mul_wide(x1_scaled, x5) + mul_wide(x2_scaled, x4)
        + mul_wide(x3, x3) + mul_wide(x7_scaled, x8_scaled);
    const uint128_t col7 = mul_wide(x0_scaled, x7) + mul_wide(x1_scaled, x6) + mul_wide(x2_scaled, x5)
        + mul_wide(x3_scaled, x4) + mul_wide(x8, x8_scaled);
    const uint128_t col8 = mul_wide(x0_scaled, x8) + mul_wide(x1_scaled, x7) + mul_wide(x2_scaled, x6)
        + mul_wide(x3_scaled, x5) + mul_wide(x4, x4);
    const uint128_t carry8 = sar128(col8, 58);
    const uint64_t limb8 = (uint64_t)col8 & LOW_BITS(58);
    const uint128_t sum0 = col0 + carry8 * 2;
    const uint128_t carry0 = sar128(sum0, 58);
    const uint64_t limb0 = (uint64_t)sum0 & LOW_BITS(58);
    const uint128_t sum1 = col1 + carry0;
    const uint128_t carry1 = sar128(sum1, 58);
    const uint64_t limb1 = (uint64_t)sum1 & LOW_BITS(58);
    const uint128_t sum2 = col2 + carry1;
    const uint128_t carry2 = sar128(sum2, 58);
    const uint64_t limb2 = (uint64_t)sum2 & LOW_BITS(58);
    const uint128_t sum3 = col3 + carry2;
    const uint128_t carry3 = sar128(sum3, 58);
    const uint64_t limb3 = (uint64_t)sum3 & LOW_BITS(58);
    const uint128_t sum4 = col4 + carry3;
    const uint128_t carry4 = sar128(sum4, 58);
    const uint64_t limb4 = (uint64_t)sum4 & LOW_BITS(58);
    const uint128_t sum5 = col5 + carry4;
    const uint128_t carry5 = sar128(sum5, 58);
    const uint64_t limb5 = (uint64_t)sum5 & LOW_BITS(58);
    const uint128_t sum6 = col6 + carry5;
    const uint128_t carry6 = sar128(sum6, 58);
    const uint64_t limb6 = (uint64_t)sum6 & LOW_BITS(58);
    const uint128_t sum7 = col7 + carry6;
    const uint128_t carry7 = sar128(sum7, 58);
    const uint64_t limb7 = (uint64_t)sum7 & LOW_BITS(58);
    const uint128_t sum8 = widen(limb8) + carry7;
    const uint128_t carry8_2 = sar128(sum8, 58);
    const uint64_t limb8_2 = (uint64_t)sum8 & LOW_BITS(58);
    const uint128_t sum0_2 = widen(limb0) + carry8_2 * 2;
    r[0] = (uint64_t)sum0_2; /* [-2^8.03, 2^58.00] */
    r[1] = limb1; /* [0, 2^58.00] */
    r[2] = limb2; /* [0, 2^58.00] */
    r[3] = limb3; /* [0, 2^58.00] */
    r[4] = limb4; /* [0, 2^58.00] */
    r[5] = limb5; /* [0, 2^58.00] */
    r[6] = limb6; /* [0, 2^58.00] */
    r[7] = limb7; /* [0, 2^58.00] */
    r[8] = limb8_2; /* [0, 2^58.00] */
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
    const uint64_t carry8 = sar64(x8, 58);
    const uint64_t limb8 = x8 & LOW_BITS(58);
    const uint64_t sum0 = x0 + carry8 * 2;
    const uint64_t carry0 = sar64(sum0, 58);
    const uint64_t limb0 = sum0 & LOW_BITS(58);
    const uint64_t sum1 = x1 + carry0;
    const uint64_t carry1 = sar64(sum1, 58);
    const uint64_t limb1 = sum1 & LOW_BITS(58);
    const uint64_t sum2 = x2 + carry1;
    const uint64_t carry2 = sar64(sum2, 58);
    const uint64_t limb2 = sum2 & LOW_BITS(58);
    const uint64_t sum3 = x3 + carry2;
    const uint64_t carry3 = sar64(sum3, 58);
    const uint64_t limb3 = sum3 & LOW_BITS(58);
    const uint64_t sum4 = x4 + carry3;
    const uint64_t carry4 = sar64(sum4, 58);
    const uint64_t limb4 = sum4 & LOW_BITS(58);
    const uint64_t sum5 = x5 + carry4;
    const uint64_t carry5 = sar64(sum5, 58);
    const uint64_t limb5 = sum5 & LOW_BITS(58);
    const uint64_t sum6 = x6 + carry5;
    const uint64_t carry6 = sar64(sum6, 58);
    const uint64_t limb6 = sum6 & LOW_BITS(58);
    const uint64_t sum7 = x7 + carry6;
    const uint64_t carry7 = sar64(sum7, 58);
    const uint64_t limb7 = sum7 & LOW_BITS(58);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 58);
    const uint64_t limb8_2 = sum8 & LOW_BITS(58);
    const uint64_t sum0_2 = limb0 + carry8_2 * 2;
    r[0] = sum0_2; /* [-2^1.00, 2^58.00] */
    r[1] = limb1; /* [0, 2^58.00] */
    r[2] = limb2; /* [0, 2^58.00] */
    r[3] = limb3; /* [0, 2^58.00] */
    r[4] = limb4; /* [0, 2^58.00] */
    r[5] = limb5; /* [0, 2^58.00] */
    r[6] = limb6; /* [0, 2^58.00] */
    r[7] = limb7; /* [0, 2^58.00] */
    r[8] = limb8_2; /* [0, 2^58.00] */
}

/* r = the number below 2^521 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[9], const uint32_t w[17]) {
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
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(26)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 26) + w2 * 64 + (w3 & LOW_BITS(20)) * UINT64_C(0x4000000000);
    const uint64_t digit2 = sar64(w3, 20) + w4 * 4096 + (w5 & LOW_BITS(14)) * UINT64_C(0x100000000000);
    const uint64_t digit3 = sar64(w5, 14) + w6 * 262144 + (w7 & LOW_BITS(8)) * UINT64_C(0x4000000000000);
    const uint64_t digit4 = sar64(w7, 8) + w8 * UINT64_C(0x1000000)
        + (w9 & LOW_BITS(2)) * UINT64_C(0x100000000000000);
    const uint64_t digit5 = sar64(w9, 2) + (w10 & LOW_BITS(28)) * UINT64_C(0x40000000);
    const uint64_t digit6 = sar64(w10, 28) + w11 * 16 + (w12 & LOW_BITS(22)) * UINT64_C(0x1000000000);
    const uint64_t digit7 = sar64(w12, 22) + w13 * 1024 + (w14 & LOW_BITS(16)) * UINT64_C(0x40000000000);
    const uint64_t digit8 = sar64(w14, 16) + w15 * 65536 + w16 * UINT64_C(0x1000000000000);
    const uint64_t carry8 = sar64(digit8, 58);
    const uint64_t limb8 = digit8 & LOW_BITS(58);
    const uint64_t sum0 = digit0 + carry8 * 2;
    const uint64_t carry0 = sar64(sum0, 58);
    const uint64_t limb0 = sum0 & LOW_BITS(58);
    const uint64_t sum1 = digit1 + carry0;
    const uint64_t carry1 = sar64(sum1, 58);
    const uint64_t limb1 = sum1 & LOW_BITS(58);
    const uint64_t sum2 = digit2 + carry1;
    const uint64_t carry2 = sar64(sum2, 58);
    const uint64_t limb2 = sum2 & LOW_BITS(58);
    const uint64_t sum3 = digit3 + carry2;
    const uint64_t carry3 = sar64(sum3, 58);
    const uint64_t limb3 = sum3 & LOW_BITS(58);
    const uint64_t sum4 = digit4 + carry3;
    const uint64_t carry4 = sar64(sum4, 58);
    const uint64_t limb4 = sum4 & LOW_BITS(58);
    const uint64_t sum5 = digit5 + carry4;
    const uint64_t carry5 = sar64(sum5, 58);
    const uint64_t limb5 = sum5 & LOW_BITS(58);
    const uint64_t sum6 = digit6 + carry5;
    const uint64_t carry6 = sar64(sum6, 58);
    const uint64_t limb6 = sum6 & LOW_BITS(58);
    const uint64_t sum7 = digit7 + carry6;
    const uint64_t carry7 = sar64(sum7, 58);
    const uint64_t limb7 = sum7 & LOW_BITS(58);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 58);
    const uint64_t limb8_2 = sum8 & LOW_BITS(58);
    const uint64_t sum0_2 = limb0 + carry8_2 * 2;
    r[0] = sum0_2; /* [0, 2^58.00] */
    r[1] = limb1; /* [0, 2^58.00] */
    r[2] = limb2; /* [0, 2^58.00] */
    r[3] = limb3; /* [0, 2^58.00] */
    r[4] = limb4; /* [0, 2^58.00] */
    r[5] = limb5; /* [0, 2^58.00] */
    r[6] = limb6; /* [0, 2^58.00] */
    r[7] = limb7; /* [0, 2^58.00] */
    r[8] = limb8_2; /* [0, 2^58.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[17], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t lowered = x8 - UINT64_C(0x100000000000000);
    const uint64_t sum0 = x0 + sar64(lowered, 57);
    const uint64_t sum1 = x1 + sar64(sum0, 58);
    const uint64_t digit0 = sum0 & LOW_BITS(58);
    const uint64_t sum2 = x2 + sar64(sum1, 58);
    const uint64_t digit1 = sum1 & LOW_BITS(58);
    const uint64_t sum3 = x3 + sar64(sum2, 58);
    const uint64_t digit2 = sum2 & LOW_BITS(58);
    const uint64_t sum4 = x4 + sar64(sum3, 58);
    const uint64_t digit3 = sum3 & LOW_BITS(58);
    const uint64_t sum5 = x5 + sar64(sum4, 58);
    const uint64_t digit4 = sum4 & LOW_BITS(58);
    const uint64_t sum6 = x6 + sar64(sum5, 58);
    const uint64_t digit5 = sum5 & LOW_BITS(58);
    const uint64_t sum7 = x7 + sar64(sum6, 58);
    const uint64_t digit6 = sum6 & LOW_BITS(58);
    const uint64_t sum8 = (lowered & LOW_BITS(57)) + UINT64_C(0x100000000000000) + sar64(sum7, 58);
    const uint64_t digit7 = sum7 & LOW_BITS(58);
    const uint64_t tmp = sar64(digit1, 6);
    const uint64_t tmp_2 = sar64(digit2, 12);
    const uint64_t tmp_3 = sar64(digit3, 18);
    const uint64_t tmp_4 = sar64(digit4, 24);
    const uint64_t tmp_5 = sar64(digit6, 4);
    const uint64_t tmp_6 = sar64(digit7, 10);
    const uint64_t tmp_7 = sar64(sum8, 16);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(tmp, 32) + (digit2 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(tmp_2, 32) + (digit3 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[6] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(tmp_3, 32) + (digit4 & LOW_BITS(24)) * 256); /* [0, 2^32.00] */
    r[8] = (uint32_t)(tmp_4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(tmp_4, 32) + (digit5 & LOW_BITS(30)) * 4); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit5, 30) + (digit6 & LOW_BITS(4)) * UINT64_C(0x10000000)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(tmp_5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(tmp_5, 32) + (digit7 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[13] = (uint32_t)(tmp_6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[14] = (uint32_t)(sar64(tmp_6, 32) + (sum8 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[15] = (uint32_t)(tmp_7 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[16] = (uint32_t)sar64(tmp_7, 32); /* [2^7.99, 2^9.58] */
}
