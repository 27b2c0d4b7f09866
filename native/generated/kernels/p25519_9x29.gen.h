/* 2^255 - 19 in 9 limbs of 29 bits, with Granger-Scott products in 64 bits.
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
#define FE_LIMBS 9
#define FE_PRODUCT_LIMIT 4
#define FE_FACTOR_LIMIT 4
#define FE_MAGNITUDE_LIMIT 16
#define FE_SMALL_FACTOR 121665

/* r = x * y.
 * Bounds checked at magnitudes (1, 4) (2, 2) (4, 1). */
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
    const uint64_t diag0 = x0 * y0;
    const uint64_t diag1 = x1 * y1;
    const uint64_t diag2 = x2 * y2;
    const uint64_t diag3 = x3 * y3;
    const uint64_t diag4 = x4 * y4;
    const uint64_t diag5 = x5 * y5;
    const uint64_t diag6 = x6 * y6;
    const uint64_t diag7 = x7 * y7;
    const uint64_t diag8 = x8 * y8;
    const uint64_t prefix1 = diag0 + diag1;
    const uint64_t suffix7 = diag8 + diag7;
    const uint64_t prefix2 = prefix1 + diag2;
    const uint64_t suffix6 = suffix7 + diag6;
    const uint64_t prefix3 = prefix2 + diag3;
    const uint64_t suffix5 = suffix6 + diag5;
    const uint64_t prefix4 = prefix3 + diag4;
    const uint64_t suffix4 = suffix5 + diag4;
    const uint64_t prefix5 = prefix4 + diag5;
    const uint64_t suffix3 = suffix4 + diag3;
    const uint64_t prefix6 = prefix5 + diag6;
    const uint64_t suffix2 = suffix3 + diag2;
    const uint64_t prefix7 = prefix6 + diag7;
    const uint64_t suffix1 = suffix2 + diag1;
    const uint64_t prefix8 = prefix7 + diag8;
    const uint64_t col1 = prefix1 - (x0 - x1) * (y0 - y1);
    const uint64_t col2 = prefix2 - (x0 - x2) * (y0 - y2);
    const uint64_t col3 = prefix3 - (x0 - x3) * (y0 - y3) - (x1 - x2) * (y1 - y2);
    const uint64_t col4 = prefix4 - (x0 - x4) * (y0 - y4) - (x1 - x3) * (y1 - y3);
    const uint64_t col5 = prefix5 - (x0 - x5) * (y0 - y5) - (x1 - x4) * (y1 - y4) - (x2 - x3) * (y2 - y3);
    const uint64_t col6 = prefix6 - (x0 - x6) * (y0 - y6) - (x1 - x5) * (y1 - y5) - (x2 - x4) * (y2 - y4);
    const uint64_t col7 = prefix7 - (x0 - x7) * (y0 - y7) - (x1 - x6) * (y1 - y6) - (x2 - x5) * (y2 - y5) - (x3
        - x4) * (y3 - y4);
    const uint64_t col8 = prefix8 - (x0 - x8) * (y0 - y8) - (x1 - x7) * (y1 - y7) - (x2 - x6) * (y2 - y6) - (x3
        - x5) * (y3 - y5);
    const uint64_t col9 = suffix1 - (x1 - x8) * (y1 - y8) - (x2 - x7) * (y2 - y7) - (x3 - x6) * (y3 - y6) - (x4
        - x5) * (y4 - y5);
    const uint64_t col10 = suffix2 - (x2 - x8) * (y2 - y8) - (x3 - x7) * (y3 - y7) - (x4 - x6) * (y4 - y6);
    const uint64_t col11 = suffix3 - (x3 - x8) * (y3 - y8) - (x4 - x7) * (y4 - y7) - (x5 - x6) * (y5 - y6);
    const uint64_t col12 = suffix4 - (x4 - x8) * (y4 - y8) - (x5 - x7) * (y5 - y7);
    const uint64_t col13 = suffix5 - (x5 - x8) * (y5 - y8) - (x6 - x7) * (y6 - y7);
    const uint64_t col14 = suffix6 - (x6 - x8) * (y6 - y8);
    const uint64_t col15 = suffix7 - (x7 - x8) * (y7 - y8);
    const uint64_t folded0 = diag0 + (col9 & LOW_BITS(29)) * 1216;
    const uint64_t folded1 = col1 + ((col10 & LOW_BITS(29)) + sar64(col9, 29)) * 1216;
    const uint64_t folded2 = col2 + ((col11 & LOW_BITS(29)) + sar64(col10, 29)) * 1216;
    const uint64_t folded3 = col3 + ((col12 & LOW_BITS(29)) + sar64(col11, 29)) * 1216;
    const uint64_t folded4 = col4 + ((col13 & LOW_BITS(29)) + sar64(col12, 29)) * 1216;
    const uint64_t folded5 = col5 + ((col14 & LOW_BITS(29)) + sar64(col13, 29)) * 1216;
    const uint64_t folded6 = col6 + ((col15 & LOW_BITS(29)) + sar64(col14, 29)) * 1216;
    const uint64_t folded7 = col7 + ((diag8 & LOW_BITS(29)) + sar64(col15, 29)) * 1216;
    const uint64_t folded8 = col8 + sar64(diag8, 29) * 1216;
    const uint64_t lifted0 = folded0 + UINT64_C(0x10000000);
    const uint64_t carry8 = sar64(folded8, 23);
    const uint64_t limb8 = folded8 & LOW_BITS(23);
    const uint64_t sum0 = lifted0 + carry8 * 19;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = folded1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = folded2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = folded3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = folded4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = folded5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = folded6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = folded7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 23);
    const uint64_t limb8_2 = sum8 & LOW_BITS(23);
    const uint64_t sum0_2 = limb0 + carry8_2 * 19;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1; /* [0, 2^29.00] */
    r[2] = limb2; /* [0, 2^29.00] */
    r[3] = limb3; /* [0, 2^29.00] */
    r[4] = limb4; /* [0, 2^29.00] */
    r[5] = limb5; /* [0, 2^29.00] */
    r[6] = limb6; /* [0, 2^29.00] */
    r[7] = limb7; /* [0, 2^29.00] */
    r[8] = limb8_2; /* [0, 2^23.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (2). */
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
    const uint64_t col0 = x0 * x0;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t col1 = x0_scaled * x1;
    const uint64_t col2 = x0_scaled * x2 + x1 * x1;
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t col3 = x0_scaled * x3 + x1_scaled * x2;
    const uint64_t col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3;
    const uint64_t col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4;
    const uint64_t col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t col9 = x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5;
    const uint64_t col10 = x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6 + x5 * x5;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t col11 = x3_scaled * x8 + x4_scaled * x7 + x5_scaled * x6;
    const uint64_t col12 = x4_scaled * x8 + x5_scaled * x7 + x6 * x6;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t col13 = x5_scaled * x8 + x6_scaled * x7;
    const uint64_t col14 = x6_scaled * x8 + x7 * x7;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t col15 = x7_scaled * x8;
    const uint64_t col16 = x8 * x8;
    const uint64_t folded0 = col0 + (col9 & LOW_BITS(29)) * 1216;
    const uint64_t folded1 = col1 + ((col10 & LOW_BITS(29)) + sar64(col9, 29)) * 1216;
    const uint64_t folded2 = col2 + ((col11 & LOW_BITS(29)) + sar64(col10, 29)) * 1216;
    const uint64_t folded3 = col3 + ((col12 & LOW_BITS(29)) + sar64(col11, 29)) * 1216;
    const uint64_t folded4 = col4 + ((col13 & LOW_BITS(29)) + sar64(col12, 29)) * 1216;
    const uint64_t folded5 = col5 + ((col14 & LOW_BITS(29)) + sar64(col13, 29)) * 1216;
    const uint64_t folded6 = col6 + ((col15 & LOW_BITS(29)) + sar64(col14, 29)) * 1216;
    const uint64_t folded7 = col7 + ((col16 & LOW_BITS(29)) + sar64(col15, 29)) * 1216;
    const uint64_t folded8 = col8 + sar64(col16, 29) * 1216;
    const uint64_t lifted0 = folded0 + UINT64_C(0x10000000);
    const uint64_t carry8 = sar64(folded8, 23);
    const uint64_t limb8 = folded8 & LOW_BITS(23);
    const uint64_t sum0 = lifted0 + carry8 * 19;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = folded1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = folded2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = folded3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = folded4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = folded5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = folded6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = folded7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 23);
    const uint64_t limb8_2 = sum8 & LOW_BITS(23);
    const uint64_t sum0_2 = limb0 + carry8_2 * 19;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1; /* [0, 2^29.00] */
    r[2] = limb2; /* [0, 2^29.00] */
    r[3] = limb3; /* [0, 2^29.00] */
    r[4] = limb4; /* [0, 2^29.00] */
    r[5] = limb5; /* [0, 2^29.00] */
    r[6] = limb6; /* [0, 2^29.00] */
    r[7] = limb7; /* [0, 2^29.00] */
    r[8] = limb8_2; /* [0, 2^23.00] */
}

/* r = 121665 * x.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_mul_small(uint64_t r[9], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t tmp = x8 * 121665;
    const uint64_t lifted0 = x0 * 121665 + UINT64_C(0x10000000);
    const uint64_t carry8 = sar64(tmp, 23);
    const uint64_t limb8 = tmp & LOW_BITS(23);
    const uint64_t sum0 = lifted0 + carry8 * 19;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = x1 * 121665 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = x2 * 121665 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = x3 * 121665 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = x4 * 121665 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = x5 * 121665 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = x6 * 121665 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = x7 * 121665 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 23);
    const uint64_t limb8_2 = sum8 & LOW_BITS(23);
    const uint64_t sum0_2 = limb0 + carry8_2 * 19;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1; /* [0, 2^29.00] */
    r[2] = limb2; /* [0, 2^29.00] */
    r[3] = limb3; /* [0, 2^29.00] */
    r[4] = limb4; /* [0, 2^29.00] */
    r[5] = limb5; /* [0, 2^29.00] */
    r[6] = limb6; /* [0, 2^29.00] */
    r[7] = limb7; /* [0, 2^29.00] */
    r[8] = limb8_2; /* [0, 2^23.00] */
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
    const uint64_t lifted0 = x0 + UINT64_C(0x10000000);
    const uint64_t carry8 = sar64(x8, 23);
    const uint64_t limb8 = x8 & LOW_BITS(23);
    const uint64_t sum0 = lifted0 + carry8 * 19;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = x1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = x2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = x3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = x4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = x5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = x6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = x7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 23);
    const uint64_t limb8_2 = sum8 & LOW_BITS(23);
    const uint64_t sum0_2 = limb0 + carry8_2 * 19;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1; /* [0, 2^29.00] */
    r[2] = limb2; /* [0, 2^29.00] */
    r[3] = limb3; /* [0, 2^29.00] */
    r[4] = limb4; /* [0, 2^29.00] */
    r[5] = limb5; /* [0, 2^29.00] */
    r[6] = limb6; /* [0, 2^29.00] */
    r[7] = limb7; /* [0, 2^29.00] */
    r[8] = limb8_2; /* [0, 2^23.00] */
}

/* r = the number below 2^255 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[9], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 & LOW_BITS(29);
    const uint64_t digit8 = sar64(w7, 8);
    const uint64_t digit1 = sar64(w0, 29) + (w1 & LOW_BITS(26)) * 8;
    const uint64_t digit2 = sar64(w1, 26) + (w2 & LOW_BITS(23)) * 64;
    const uint64_t digit3 = sar64(w2, 23) + (w3 & LOW_BITS(20)) * 512;
    const uint64_t digit4 = sar64(w3, 20) + (w4 & LOW_BITS(17)) * 4096;
    const uint64_t digit5 = sar64(w4, 17) + (w5 & LOW_BITS(14)) * 32768;
    const uint64_t digit6 = sar64(w5, 14) + (w6 & LOW_BITS(11)) * 262144;
    const uint64_t digit7 = sar64(w6, 11) + (w7 & LOW_BITS(8)) * UINT64_C(0x200000);
    const uint64_t lifted0 = digit0 + UINT64_C(0x10000000);
    const uint64_t carry8 = sar64(digit8, 23);
    const uint64_t limb8 = digit8 & LOW_BITS(23);
    const uint64_t sum0 = lifted0 + carry8 * 19;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = digit1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = digit2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = digit3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = digit4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = digit5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = digit6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = digit7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = limb8 + carry7;
    const uint64_t carry8_2 = sar64(sum8, 23);
    const uint64_t limb8_2 = sum8 & LOW_BITS(23);
    const uint64_t sum0_2 = limb0 + carry8_2 * 19;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1; /* [0, 2^29.00] */
    r[2] = limb2; /* [0, 2^29.00] */
    r[3] = limb3; /* [0, 2^29.00] */
    r[4] = limb4; /* [0, 2^29.00] */
    r[5] = limb5; /* [0, 2^29.00] */
    r[6] = limb6; /* [0, 2^29.00] */
    r[7] = limb7; /* [0, 2^29.00] */
    r[8] = limb8_2; /* [0, 2^23.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[8], const uint64_t x[9]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t x5 = x[5];
    const uint64_t x6 = x[6];
    const uint64_t x7 = x[7];
    const uint64_t x8 = x[8];
    const uint64_t lowered = x8 - UINT64_C(0x400000);
    const uint64_t sum0 = x0 + sar64(lowered, 23) * 19;
    const uint64_t sum1 = x1 + sar64(sum0, 29);
    const uint64_t digit0 = sum0 & LOW_BITS(29);
    const uint64_t sum2 = x2 + sar64(sum1, 29);
    const uint64_t digit1 = sum1 & LOW_BITS(29);
    const uint64_t sum3 = x3 + sar64(sum2, 29);
    const uint64_t digit2 = sum2 & LOW_BITS(29);
    const uint64_t sum4 = x4 + sar64(sum3, 29);
    const uint64_t digit3 = sum3 & LOW_BITS(29);
    const uint64_t sum5 = x5 + sar64(sum4, 29);
    const uint64_t digit4 = sum4 & LOW_BITS(29);
    const uint64_t sum6 = x6 + sar64(sum5, 29);
    const uint64_t digit5 = sum5 & LOW_BITS(29);
    const uint64_t sum7 = x7 + sar64(sum6, 29);
    const uint64_t digit6 = sum6 & LOW_BITS(29);
    const uint64_t sum8 = (lowered & LOW_BITS(23)) + UINT64_C(0x400000) + sar64(sum7, 29);
    const uint64_t digit7 = sum7 & LOW_BITS(29);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 3) + (digit2 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 6) + (digit3 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit3, 9) + (digit4 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit4, 12) + (digit5 & LOW_BITS(15)) * 131072); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit5, 15) + (digit6 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit6, 18) + (digit7 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit7, 21) + sum8 * 256); /* [2^30.00, 2^31.58] */
}
