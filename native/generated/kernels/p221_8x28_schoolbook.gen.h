/* 2^221 - 3 in 8 limbs of 28 bits, with schoolbook products in 64 bits.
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
#define FE_LIMBS 8
#define FE_PRODUCT_LIMIT 2
#define FE_FACTOR_LIMIT 2
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 2) (2, 1). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[8], const uint64_t x[8], const uint64_t y[8]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const uint64_t y5 = y[5];
    const uint64_t y6 = y[6];
    const uint64_t y7 = y[7];
    const uint64_t y7_scaled = y7 * 24;
    const uint64_t y6_scaled = y6 * 24;
    const uint64_t y5_scaled = y5 * 24;
    const uint64_t y4_scaled = y4 * 24;
    const uint64_t y3_scaled = y3 * 24;
    const uint64_t y2_scaled = y2 * 24;
    const uint64_t y1_scaled = y1 * 24;
    const uint64_t col0 = x0 * y0 + x1 * y7_scaled + x2 * y6_scaled + x3 * y5_scaled + x4 * y4_scaled
        + x5 * y3_scaled + x6 * y2_scaled + x7 * y1_scaled;
    const uint64_t col1 = x0 * y1 + x1 * y0 + x2 * y7_scaled + x3 * y6_scaled + x4 * y5_scaled + x5 * y4_scaled
        + x6 * y3_scaled + x7 * y2_scaled;
    const uint64_t col2 = x0 * y2 + x1 * y1 + x2 * y0 + x3 * y7_scaled + x4 * y6_scaled + x5 * y5_scaled
        + x6 * y4_scaled + x7 * y3_scaled;
    const uint64_t col3 = x0 * y3 + x1 * y2 + x2 * y1 + x3 * y0 + x4 * y7_scaled + x5 * y6_scaled + x6 * y5_scaled
        + x7 * y4_scaled;
    const uint64_t col4 = x0 * y4 + x1 * y3 + x2 * y2 + x3 * y1 + x4 * y0 + x5 * y7_scaled + x6 * y6_scaled
        + x7 * y5_scaled;
    const uint64_t col5 = x0 * y5 + x1 * y4 + x2 * y3 + x3 * y2 + x4 * y1 + x5 * y0 + x6 * y7_scaled
        + x7 * y6_scaled;
    const uint64_t col6 = x0 * y6 + x1 * y5 + x2 * y4 + x3 * y3 + x4 * y2 + x5 * y1 + x6 * y0 + x7 * y7_scaled;
    const uint64_t col7 = x0 * y7 + x1 * y6 + x2 * y5 + x3 * y4 + x4 * y3 + x5 * y2 + x6 * y1 + x7 * y0;
    const uint64_t lifted0 = col0 + UINT64_C(0x8000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x8000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x8000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x8000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x8000000);
    const uint64_t lifted5 = col5 + UINT64_C(0x8000000);
    const uint64_t lifted6 = col6 + UINT64_C(0x8000000);
    const uint64_t lifted7 = col7 + UINT64_C(0x8000000);
    const uint64_t carry7 = sar64(lifted7, 28);
    const uint64_t limb7 = lifted7 & LOW_BITS(28);
    const uint64_t sum0 = lifted0 + carry7 * 24;
    const uint64_t carry0 = sar64(sum0, 28);
    const uint64_t limb0 = sum0 & LOW_BITS(28);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 28);
    const uint64_t limb1 = sum1 & LOW_BITS(28);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 28);
    const uint64_t limb2 = sum2 & LOW_BITS(28);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 28);
    const uint64_t limb3 = sum3 & LOW_BITS(28);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 28);
    const uint64_t limb4 = sum4 & LOW_BITS(28);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 28);
    const uint64_t limb5 = sum5 & LOW_BITS(28);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 28);
    const uint64_t limb6 = sum6 & LOW_BITS(28);
    const uint64_t sum7 = limb7 + carry6;
    const uint64_t carry7_2 = sar64(sum7, 28);
    const uint64_t limb7_2 = sum7 & LOW_BITS(28);
    const uint64_t sum0_2 = limb0 + carry7_2 * 24;
    r[0] = sum0_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[1] = limb1 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[2] = limb2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[3] = limb3 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[4] = limb4 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[5] = limb5 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[6] = limb6 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[7] = limb7_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[8], const uint64_t x[8]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x7_scaled = x7 * 24;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x6_scaled = x6 * 24;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x5_scaled = x5 * 24;
    const uint64_t x4_scaled = x4 * 24;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t x4_scaled_2 = x4 * 2;
    const uint64_t x5_scaled_2 = x5 * 2;
    const uint64_t x6_scaled_2 = x6 * 2;
    const uint64_t col0 = x0 * x0 + x1_scaled * x7_scaled + x2_scaled * x6_scaled + x3_scaled * x5_scaled
        + x4 * x4_scaled;
    const uint64_t col1 = x0_scaled * x1 + x2_scaled * x7_scaled + x3_scaled * x6_scaled + x4_scaled_2 * x5_scaled;
    const uint64_t col2 = x0_scaled * x2 + x1 * x1 + x3_scaled * x7_scaled + x4_scaled_2 * x6_scaled
        + x5 * x5_scaled;
    const uint64_t col3 = x0_scaled * x3 + x1_scaled * x2 + x4_scaled_2 * x7_scaled + x5_scaled_2 * x6_scaled;
    const uint64_t col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + x5_scaled_2 * x7_scaled + x6 * x6_scaled;
    const uint64_t col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6_scaled_2 * x7_scaled;
    const uint64_t col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + x7 * x7_scaled;
    const uint64_t col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4;
    const uint64_t lifted0 = col0 + UINT64_C(0x8000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x8000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x8000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x8000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x8000000);
    const uint64_t lifted5 = col5 + UINT64_C(0x8000000);
    const uint64_t lifted6 = col6 + UINT64_C(0x8000000);
    const uint64_t lifted7 = col7 + UINT64_C(0x8000000);
    const uint64_t carry7 = sar64(lifted7, 28);
    const uint64_t limb7 = lifted7 & LOW_BITS(28);
    const uint64_t sum0 = lifted0 + carry7 * 24;
    const uint64_t carry0 = sar64(sum0, 28);
    const uint64_t limb0 = sum0 & LOW_BITS(28);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 28);
    const uint64_t limb1 = sum1 & LOW_BITS(28);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 28);
    const uint64_t limb2 = sum2 & LOW_BITS(28);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 28);
    const uint64_t limb3 = sum3 & LOW_BITS(28);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 28);
    const uint64_t limb4 = sum4 & LOW_BITS(28);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 28);
    const uint64_t limb5 = sum5 & LOW_BITS(28);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 28);
    const uint64_t limb6 = sum6 & LOW_BITS(28);
    const uint64_t sum7 = limb7 + carry6;
    const uint64_t carry7_2 = sar64(sum7, 28);
    const uint64_t limb7_2 = sum7 & LOW_BITS(28);
    const uint64_t sum0_2 = limb0 + carry7_2 * 24;
    r[0] = sum0_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[1] = limb1 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[2] = limb2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[3] = limb3 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[4] = limb4 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[5] = limb5 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[6] = limb6 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[7] = limb7_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[8], const uint64_t x[8]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t lifted0 = x0 + UINT64_C(0x8000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x8000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x8000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x8000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x8000000);
    const uint64_t lifted5 = x5 + UINT64_C(0x8000000);
    const uint64_t lifted6 = x6 + UINT64_C(0x8000000);
    const uint64_t lifted7 = x7 + UINT64_C(0x8000000);
    const uint64_t carry7 = sar64(lifted7, 28);
    const uint64_t limb7 = lifted7 & LOW_BITS(28);
    const uint64_t sum0 = lifted0 + carry7 * 24;
    const uint64_t carry0 = sar64(sum0, 28);
    const uint64_t limb0 = sum0 & LOW_BITS(28);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 28);
    const uint64_t limb1 = sum1 & LOW_BITS(28);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 28);
    const uint64_t limb2 = sum2 & LOW_BITS(28);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 28);
    const uint64_t limb3 = sum3 & LOW_BITS(28);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 28);
    const uint64_t limb4 = sum4 & LOW_BITS(28);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 28);
    const uint64_t limb5 = sum5 & LOW_BITS(28);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 28);
    const uint64_t limb6 = sum6 & LOW_BITS(28);
    const uint64_t sum7 = limb7 + carry6;
    const uint64_t carry7_2 = sar64(sum7, 28);
    const uint64_t limb7_2 = sum7 & LOW_BITS(28);
    const uint64_t sum0_2 = limb0 + carry7_2 * 24;
    r[0] = sum0_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[1] = limb1 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[2] = limb2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[3] = limb3 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[4] = limb4 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[5] = limb5 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[6] = limb6 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[7] = limb7_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
}

/* r = the number below 2^221 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[8], const uint32_t w[7]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t digit0 = w0 & LOW_BITS(28);
    const uint64_t digit7 = sar64(w6, 4);
    const uint64_t digit1 = sar64(w0, 28) + (w1 & LOW_BITS(24)) * 16;
    const uint64_t digit2 = sar64(w1, 24) + (w2 & LOW_BITS(20)) * 256;
    const uint64_t digit3 = sar64(w2, 20) + (w3 & LOW_BITS(16)) * 4096;
    const uint64_t digit4 = sar64(w3, 16) + (w4 & LOW_BITS(12)) * 65536;
    const uint64_t digit5 = sar64(w4, 12) + (w5 & LOW_BITS(8)) * UINT64_C(0x100000);
    const uint64_t digit6 = sar64(w5, 8) + (w6 & LOW_BITS(4)) * UINT64_C(0x1000000);
    const uint64_t lifted0 = digit0 + UINT64_C(0x8000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x8000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x8000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x8000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x8000000);
    const uint64_t lifted5 = digit5 + UINT64_C(0x8000000);
    const uint64_t lifted6 = digit6 + UINT64_C(0x8000000);
    const uint64_t lifted7 = digit7 + UINT64_C(0x8000000);
    const uint64_t carry7 = sar64(lifted7, 28);
    const uint64_t limb7 = lifted7 & LOW_BITS(28);
    const uint64_t sum0 = lifted0 + carry7 * 24;
    const uint64_t carry0 = sar64(sum0, 28);
    const uint64_t limb0 = sum0 & LOW_BITS(28);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 28);
    const uint64_t limb1 = sum1 & LOW_BITS(28);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 28);
    const uint64_t limb2 = sum2 & LOW_BITS(28);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 28);
    const uint64_t limb3 = sum3 & LOW_BITS(28);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 28);
    const uint64_t limb4 = sum4 & LOW_BITS(28);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 28);
    const uint64_t limb5 = sum5 & LOW_BITS(28);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 28);
    const uint64_t limb6 = sum6 & LOW_BITS(28);
    const uint64_t sum7 = limb7 + carry6;
    const uint64_t carry7_2 = sar64(sum7, 28);
    const uint64_t limb7_2 = sum7 & LOW_BITS(28);
    const uint64_t sum0_2 = limb0 + carry7_2 * 24;
    r[0] = sum0_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[1] = limb1 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[2] = limb2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[3] = limb3 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[4] = limb4 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[5] = limb5 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[6] = limb6 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
    r[7] = limb7_2 - UINT64_C(0x8000000); /* [-2^27.00, 2^27.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[7], const uint64_t x[8]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t lowered = x7 - UINT64_C(0x1000000);
    const uint64_t sum0 = x0 + sar64(lowered, 25) * 3;
    const uint64_t sum1 = x1 + sar64(sum0, 28);
    const uint64_t digit0 = sum0 & LOW_BITS(28);
    const uint64_t sum2 = x2 + sar64(sum1, 28);
    const uint64_t digit1 = sum1 & LOW_BITS(28);
    const uint64_t sum3 = x3 + sar64(sum2, 28);
    const uint64_t digit2 = sum2 & LOW_BITS(28);
    const uint64_t sum4 = x4 + sar64(sum3, 28);
    const uint64_t digit3 = sum3 & LOW_BITS(28);
    const uint64_t sum5 = x5 + sar64(sum4, 28);
    const uint64_t digit4 = sum4 & LOW_BITS(28);
    const uint64_t sum6 = x6 + sar64(sum5, 28);
    const uint64_t digit5 = sum5 & LOW_BITS(28);
    const uint64_t sum7 = (lowered & LOW_BITS(25)) + UINT64_C(0x1000000) + sar64(sum6, 28);
    const uint64_t digit6 = sum6 & LOW_BITS(28);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(4)) * UINT64_C(0x10000000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 4) + (digit2 & LOW_BITS(8)) * UINT64_C(0x1000000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 8) + (digit3 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit3, 12) + (digit4 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit4, 16) + (digit5 & LOW_BITS(20)) * 4096); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit5, 20) + (digit6 & LOW_BITS(24)) * 256); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit6, 24) + sum7 * 16); /* [2^28.00, 2^29.58] */
}
