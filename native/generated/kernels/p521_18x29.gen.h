/* 2^521 - 1 in 18 limbs of 29 bits, with Granger-Scott products in 64 bits.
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
#define FE_LIMBS 18
#define FE_PRODUCT_LIMIT 3
#define FE_FACTOR_LIMIT 3
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 3) (3, 1). */
static ALWAYS_INLINE void limbs_mul(uint64_t r[18], const uint64_t x[18], const uint64_t y[18]) {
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
    const uint64_t x10 = x[10];
    const uint64_t x11 = x[11];
    const uint64_t x12 = x[12];
    const uint64_t x13 = x[13];
    const uint64_t x14 = x[14];
    const uint64_t x15 = x[15];
    const uint64_t x16 = x[16];
    const uint64_t x17 = x[17];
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
    const uint64_t y10 = y[10];
    const uint64_t y11 = y[11];
    const uint64_t y12 = y[12];
    const uint64_t y13 = y[13];
    const uint64_t y14 = y[14];
    const uint64_t y15 = y[15];
    const uint64_t y16 = y[16];
    const uint64_t y17 = y[17];
    const uint64_t diag0 = x0 * y0;
    const uint64_t diag1 = x1 * y1;
    const uint64_t diag2 = x2 * y2;
    const uint64_t diag3 = x3 * y3;
    const uint64_t diag4 = x4 * y4;
    const uint64_t diag5 = x5 * y5;
    const uint64_t diag6 = x6 * y6;
    const uint64_t diag7 = x7 * y7;
    const uint64_t diag8 = x8 * y8;
    const uint64_t diag9 = x9 * y9;
    const uint64_t diag10 = x10 * y10;
    const uint64_t diag11 = x11 * y11;
    const uint64_t diag12 = x12 * y12;
    const uint64_t diag13 = x13 * y13;
    const uint64_t diag14 = x14 * y14;
    const uint64_t diag15 = x15 * y15;
    const uint64_t diag16 = x16 * y16;
    const uint64_t diag17 = x17 * y17;
    const uint64_t lower = diag0 + diag1 + diag2 + diag3 + diag4 + diag5 + diag6 + diag7 + diag8;
    const uint64_t upper = diag9 + diag10 + diag11 + diag12 + diag13 + diag14 + diag15 + diag16 + diag17;
    const uint64_t col17 = lower + upper - (x0 - x17) * (y0 - y17) - (x1 - x16) * (y1 - y16) - (x2 - x15) * (y2
        - y15) - (x3 - x14) * (y3 - y14) - (x4 - x13) * (y4 - y13) - (x5 - x12) * (y5 - y12) - (x6 - x11) * (y6
        - y11) - (x7 - x10) * (y7 - y10) - (x8 - x9) * (y8 - y9);
    const uint64_t running = lower + upper * 4;
    const uint64_t running_2 = running - diag9 * 2;
    const uint64_t x17_scaled = x17 * 2;
    const uint64_t y17_scaled = y17 * 2;
    const uint64_t x16_scaled = x16 * 2;
    const uint64_t y16_scaled = y16 * 2;
    const uint64_t x15_scaled = x15 * 2;
    const uint64_t y15_scaled = y15 * 2;
    const uint64_t x14_scaled = x14 * 2;
    const uint64_t y14_scaled = y14 * 2;
    const uint64_t x13_scaled = x13 * 2;
    const uint64_t y13_scaled = y13 * 2;
    const uint64_t x12_scaled = x12 * 2;
    const uint64_t y12_scaled = y12 * 2;
    const uint64_t x11_scaled = x11 * 2;
    const uint64_t y11_scaled = y11 * 2;
    const uint64_t x10_scaled = x10 * 2;
    const uint64_t y10_scaled = y10 * 2;
    const uint64_t col0 = running_2 - (x1 - x17_scaled) * (y1 - y17_scaled) - (x2 - x16_scaled) * (y2 - y16_scaled)
        - (x3 - x15_scaled) * (y3 - y15_scaled) - (x4 - x14_scaled) * (y4 - y14_scaled) - (x5 - x13_scaled) * (y5
        - y13_scaled) - (x6 - x12_scaled) * (y6 - y12_scaled) - (x7 - x11_scaled) * (y7 - y11_scaled) - (x8
        - x10_scaled) * (y8 - y10_scaled);
    const uint64_t running_3 = running_2 - diag9;
    const uint64_t col1 = running_3 - (x0 - x1) * (y0 - y1) - (x2 - x17_scaled) * (y2 - y17_scaled) - (x3
        - x16_scaled) * (y3 - y16_scaled) - (x4 - x15_scaled) * (y4 - y15_scaled) - (x5 - x14_scaled) * (y5
        - y14_scaled) - (x6 - x13_scaled) * (y6 - y13_scaled) - (x7 - x12_scaled) * (y7 - y12_scaled) - (x8
        - x11_scaled) * (y8 - y11_scaled) - (x9 - x10_scaled) * (y9 - y10_scaled);
    const uint64_t running_4 = running_3 - diag10 * 2;
    const uint64_t col2 = running_4 - (x0 - x2) * (y0 - y2) - (x3 - x17_scaled) * (y3 - y17_scaled) - (x4
        - x16_scaled) * (y4 - y16_scaled) - (x5 - x15_scaled) * (y5 - y15_scaled) - (x6 - x14_scaled) * (y6
        - y14_scaled) - (x7 - x13_scaled) * (y7 - y13_scaled) - (x8 - x12_scaled) * (y8 - y12_scaled) - (x9
        - x11_scaled) * (y9 - y11_scaled);
    const uint64_t running_5 = running_4 - diag10;
    const uint64_t col3 = running_5 - (x0 - x3) * (y0 - y3) - (x1 - x2) * (y1 - y2) - (x4 - x17_scaled) * (y4
        - y17_scaled) - (x5 - x16_scaled) * (y5 - y16_scaled) - (x6 - x15_scaled) * (y6 - y15_scaled) - (x7
        - x14_scaled) * (y7 - y14_scaled) - (x8 - x13_scaled) * (y8 - y13_scaled) - (x9 - x12_scaled) * (y9
        - y12_scaled) - (x10 - x11_scaled) * (y10 - y11_scaled);
    const uint64_t running_6 = running_5 - diag11 * 2;
    const uint64_t col4 = running_6 - (x0 - x4) * (y0 - y4) - (x1 - x3) * (y1 - y3) - (x5 - x17_scaled) * (y5
        - y17_scaled) - (x6 - x16_scaled) * (y6 - y16_scaled) - (x7 - x15_scaled) * (y7 - y15_scaled) - (x8
        - x14_scaled) * (y8 - y14_scaled) - (x9 - x13_scaled) * (y9 - y13_scaled) - (x10 - x12_scaled) * (y10
        - y12_scaled);
    const uint64_t running_7 = running_6 - diag11;
    const uint64_t col5 = running_7 - (x0 - x5) * (y0 - y5) - (x1 - x4) * (y1 - y4) - (x2 - x3) * (y2 - y3) - (x6
        - x17_scaled) * (y6 - y17_scaled) - (x7 - x16_scaled) * (y7 - y16_scaled) - (x8 - x15_scaled) * (y8
        - y15_scaled) - (x9 - x14_scaled) * (y9 - y14_scaled) - (x10 - x13_scaled) * (y10 - y13_scaled) - (x11
        - x12_scaled) * (y11 - y12_scaled);
    const uint64_t running_8 = running_7 - diag12 * 2;
    const uint64_t col6 = running_8 - (x0 - x6) * (y0 - y6) - (x1 - x5) * (y1 - y5) - (x2 - x4) * (y2 - y4) - (x7
        - x17_scaled) * (y7 - y17_scaled) - (x8 - x16_scaled) * (y8 - y16_scaled) - (x9 - x15_scaled) * (y9
        - y15_scaled) - (x10 - x14_scaled) * (y10 - y14_scaled) - (x11 - x13_scaled) * (y11 - y13_scaled);
    const uint64_t running_9 = running_8 - diag12;
    const uint64_t col7 = running_9 - (x0 - x7) * (y0 - y7) - (x1 - x6) * (y1 - y6) - (x2 - x5) * (y2 - y5) - (x3
        - x4) * (y3 - y4) - (x8 - x17_scaled) * (y8 - y17_scaled) - (x9 - x16_scaled) * (y9 - y16_scaled) - (x10
        - x15_scaled) * (y10 - y15_scaled) - (x11 - x14_scaled) * (y11 - y14_scaled) - (x12 - x13_scaled) * (y12
        - y13_scaled);
    const uint64_t running_10 = running_9 - diag13 * 2;
    const uint64_t col8 = running_10 - (x0 - x8) * (y0 - y8) - (x1 - x7) * (y1 - y7) - (x2 - x6) * (y2 - y6) - (x3
        - x5) * (y3 - y5) - (x9 - x17_scaled) * (y9 - y17_scaled) - (x10 - x16_scaled) * (y10 - y16_scaled) - (x11
        - x15_scaled) * (y11 - y15_scaled) - (x12 - x14_scaled) * (y12 - y14_scaled);
    const uint64_t running_11 = running_10 - diag13;
    const uint64_t col9 = running_11 - (x0 - x9) * (y0 - y9) - (x1 - x8) * (y1 - y8) - (x2 - x7) * (y2 - y7) - (x3
        - x6) * (y3 - y6) - (x4 - x5) * (y4 - y5) - (x10 - x17_scaled) * (y10 - y17_scaled) - (x11
        - x16_scaled) * (y11 - y16_scaled) - (x12 - x15_scaled) * (y12 - y15_scaled) - (x13 - x14_scaled) * (y13
        - y14_scaled);
    const uint64_t running_12 = running_11 - diag14 * 2;
    const uint64_t col10 = running_12 - (x0 - x10) * (y0 - y10) - (x1 - x9) * (y1 - y9) - (x2 - x8) * (y2 - y8)
        - (x3 - x7) * (y3 - y7) - (x4 - x6) * (y4 - y6) - (x11 - x17_scaled) * (y11 - y17_scaled) - (x12
        - x16_scaled) * (y12 - y16_scaled) - (x13 - x15_scaled) * (y13 - y15_scaled);
    const uint64_t running_13 = running_12 - diag14;
    const uint64_t col11 = running_13 - (x0 - x11) * (y0 - y11) - (x1 - x10) * (y1 - y10) - (x2 - x9) * (y2 - y9)
        - (x3 - x8) * (y3 - y8) - (x4 - x7) * (y4 - y7) - (x5 - x6) * (y5 - y6) - (x12 - x17_scaled) * (y12
        - y17_scaled) - (x13 - x16_scaled) * (y13 - y16_scaled) - (x14 - x15_scaled) * (y14 - y15_scaled);
    const uint64_t running_14 = running_13 - diag15 * 2;
    const uint64_t col12 = running_14 - (x0 - x12) * (y0 - y12) - (x1 - x11) * (y1 - y11) - (x2 - x10) * (y2 - y10)
        - (x3 - x9) * (y3 - y9) - (x4 - x8) * (y4 - y8) - (x5 - x7) * (y5 - y7) - (x13 - x17_scaled) * (y13
        - y17_scaled) - (x14 - x16_scaled) * (y14 - y16_scaled);
    const uint64_t running_15 = running_14 - diag15;
    const uint64_t col13 = running_15 - (x0 - x13) * (y0 - y13) - (x1 - x12) * (y1 - y12) - (x2 - x11) * (y2 - y11)
        - (x3 - x10) * (y3 - y10) - (x4 - x9) * (y4 - y9) - (x5 - x8) * (y5 - y8) - (x6 - x7) * (y6 - y7) - (x14
        - x17_scaled) * (y14 - y17_scaled) - (x15 - x16_scaled) * (y15 - y16_scaled);
    const uint64_t running_16 = running_15 - diag16 * 2;
    const uint64_t col14 = running_16 - (x0 - x14) * (y0 - y14) - (x1 - x13) * (y1 - y13) - (x2 - x12) * (y2 - y12)
        - (x3 - x11) * (y3 - y11) - (x4 - x10) * (y4 - y10) - (x5 - x9) * (y5 - y9) - (x6 - x8) * (y6 - y8) - (x15
        - x17_scaled) * (y15 - y17_scaled);
    const uint64_t running_17 = running_16 - diag16;
    const uint64_t col15 = running_17 - (x0 - x15) * (y0 - y15) - (x1 - x14) * (y1 - y14) - (x2 - x13) * (y2 - y13)
        - (x3 - x12) * (y3 - y12) - (x4 - x11) * (y4 - y11) - (x5 - x10) * (y5 - y10) - (x6 - x9) * (y6 - y9) - (x7
        - x8) * (y7 - y8) - (x16 - x17_scaled) * (y16 - y17_scaled);
    const uint64_t running_18 = running_17 - diag17 * 2;
    const uint64_t col16 = running_18 - (x0 - x16) * (y0 - y16) - (x1 - x15) * (y1 - y15) - (x2 - x14) * (y2 - y14)
        - (x3 - x13) * (y3 - y13) - (x4 - x12) * (y4 - y12) - (x5 - x11) * (y5 - y11) - (x6 - x10) * (y6 - y10)
        - (x7 - x9) * (y7 - y9);
    const uint64_t lifted0 = col0 + UINT64_C(0x10000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x10000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x10000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x10000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x10000000);
    const uint64_t lifted5 = col5 + UINT64_C(0x10000000);
    const uint64_t lifted6 = col6 + UINT64_C(0x10000000);
    const uint64_t lifted7 = col7 + UINT64_C(0x10000000);
    const uint64_t lifted8 = col8 + UINT64_C(0x10000000);
    const uint64_t lifted9 = col9 + UINT64_C(0x10000000);
    const uint64_t lifted10 = col10 + UINT64_C(0x10000000);
    const uint64_t lifted11 = col11 + UINT64_C(0x10000000);
    const uint64_t lifted12 = col12 + UINT64_C(0x10000000);
    const uint64_t lifted13 = col13 + UINT64_C(0x10000000);
    const uint64_t lifted14 = col14 + UINT64_C(0x10000000);
    const uint64_t lifted15 = col15 + UINT64_C(0x10000000);
    const uint64_t lifted16 = col16 + UINT64_C(0x10000000);
    const uint64_t lifted17 = col17 + UINT64_C(0x10000000);
    const uint64_t carry17 = sar64(lifted17, 29);
    const uint64_t limb17 = lifted17 & LOW_BITS(29);
    const uint64_t sum0 = lifted0 + carry17 * 2;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 29);
    const uint64_t limb8 = sum8 & LOW_BITS(29);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 29);
    const uint64_t limb9 = sum9 & LOW_BITS(29);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 29);
    const uint64_t limb10 = sum10 & LOW_BITS(29);
    const uint64_t sum11 = lifted11 + carry10;
    const uint64_t carry11 = sar64(sum11, 29);
    const uint64_t limb11 = sum11 & LOW_BITS(29);
    const uint64_t sum12 = lifted12 + carry11;
    const uint64_t carry12 = sar64(sum12, 29);
    const uint64_t limb12 = sum12 & LOW_BITS(29);
    const uint64_t sum13 = lifted13 + carry12;
    const uint64_t carry13 = sar64(sum13, 29);
    const uint64_t limb13 = sum13 & LOW_BITS(29);
    const uint64_t sum14 = lifted14 + carry13;
    const uint64_t carry14 = sar64(sum14, 29);
    const uint64_t limb14 = sum14 & LOW_BITS(29);
    const uint64_t sum15 = lifted15 + carry14;
    const uint64_t carry15 = sar64(sum15, 29);
    const uint64_t limb15 = sum15 & LOW_BITS(29);
    const uint64_t sum16 = lifted16 + carry15;
    const uint64_t carry16 = sar64(sum16, 29);
    const uint64_t limb16 = sum16 & LOW_BITS(29);
    const uint64_t sum17 = limb17 + carry16;
    const uint64_t carry17_2 = sar64(sum17, 29);
    const uint64_t limb17_2 = sum17 & LOW_BITS(29);
    const uint64_t sum0_2 = limb0 + carry17_2 * 2;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[2] = limb2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[3] = limb3 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[4] = limb4 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[5] = limb5 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[6] = limb6 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[7] = limb7 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[8] = limb8 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[9] = limb9 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[10] = limb10 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[11] = limb11 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[12] = limb12 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[13] = limb13 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[14] = limb14 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[15] = limb15 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[16] = limb16 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[17] = limb17_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_sqr(uint64_t r[18], const uint64_t x[18]) {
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
    const uint64_t x10 = x[10];
    const uint64_t x11 = x[11];
    const uint64_t x12 = x[12];
    const uint64_t x13 = x[13];
    const uint64_t x14 = x[14];
    const uint64_t x15 = x[15];
    const uint64_t x16 = x[16];
    const uint64_t x17 = x[17];
    const uint64_t x1_scaled = x1 * 2;
    const uint64_t x17_scaled = x17 * 2;
    const uint64_t x2_scaled = x2 * 2;
    const uint64_t x16_scaled = x16 * 2;
    const uint64_t x3_scaled = x3 * 2;
    const uint64_t x15_scaled = x15 * 2;
    const uint64_t x4_scaled = x4 * 2;
    const uint64_t x14_scaled = x14 * 2;
    const uint64_t x5_scaled = x5 * 2;
    const uint64_t x13_scaled = x13 * 2;
    const uint64_t x6_scaled = x6 * 2;
    const uint64_t x12_scaled = x12 * 2;
    const uint64_t x7_scaled = x7 * 2;
    const uint64_t x11_scaled = x11 * 2;
    const uint64_t x8_scaled = x8 * 2;
    const uint64_t x10_scaled = x10 * 2;
    const uint64_t x9_scaled = x9 * 2;
    const uint64_t x0_scaled = x0 * 2;
    const uint64_t col0 = x0 * x0 + x1_scaled * x17_scaled + x2_scaled * x16_scaled + x3_scaled * x15_scaled
        + x4_scaled * x14_scaled + x5_scaled * x13_scaled + x6_scaled * x12_scaled + x7_scaled * x11_scaled
        + x8_scaled * x10_scaled + x9 * x9_scaled;
    const uint64_t col1 = x0_scaled * x1 + x2_scaled * x17_scaled + x3_scaled * x16_scaled + x4_scaled * x15_scaled
        + x5_scaled * x14_scaled + x6_scaled * x13_scaled + x7_scaled * x12_scaled + x8_scaled * x11_scaled
        + x9_scaled * x10_scaled;
    const uint64_t col2 = x0_scaled * x2 + x1 * x1 + x3_scaled * x17_scaled + x4_scaled * x16_scaled
        + x5_scaled * x15_scaled + x6_scaled * x14_scaled + x7_scaled * x13_scaled + x8_scaled * x12_scaled
        + x9_scaled * x11_scaled + x10 * x10_scaled;
    const uint64_t col3 = x0_scaled * x3 + x1_scaled * x2 + x4_scaled * x17_scaled + x5_scaled * x16_scaled
        + x6_scaled * x15_scaled + x7_scaled * x14_scaled + x8_scaled * x13_scaled + x9_scaled * x12_scaled
        + x10_scaled * x11_scaled;
    const uint64_t col4 = x0_scaled * x4 + x1_scaled * x3 + x2 * x2 + x5_scaled * x17_scaled
        + x6_scaled * x16_scaled + x7_scaled * x15_scaled + x8_scaled * x14_scaled + x9_scaled * x13_scaled
        + x10_scaled * x12_scaled + x11 * x11_scaled;
    const uint64_t col5 = x0_scaled * x5 + x1_scaled * x4 + x2_scaled * x3 + x6_scaled * x17_scaled
        + x7_scaled * x16_scaled + x8_scaled * x15_scaled + x9_scaled * x14_scaled + x10_scaled * x13_scaled
        + x11_scaled * x12_scaled;
    const uint64_t col6 = x0_scaled * x6 + x1_scaled * x5 + x2_scaled * x4 + x3 * x3 + x7_scaled * x17_scaled
        + x8_scaled * x16_scaled + x9_scaled * x15_scaled + x10_scaled * x14_scaled + x11_scaled * x13_scaled
        + x12 * x12_scaled;
    const uint64_t col7 = x0_scaled * x7 + x1_scaled * x6 + x2_scaled * x5 + x3_scaled * x4 + x8_scaled * x17_scaled
        + x9_scaled * x16_scaled + x10_scaled * x15_scaled + x11_scaled * x14_scaled + x12_scaled * x13_scaled;
    const uint64_t col8 = x0_scaled * x8 + x1_scaled * x7 + x2_scaled * x6 + x3_scaled * x5 + x4 * x4
        + x9_scaled * x17_scaled + x10_scaled * x16_scaled + x11_scaled * x15_scaled + x12_scaled * x14_scaled
        + x13 * x13_scaled;
    const uint64_t col9 = x0_scaled * x9 + x1_scaled * x8 + x2_scaled * x7 + x3_scaled * x6 + x4_scaled * x5
        + x10_scaled * x17_scaled + x11_scaled * x16_scaled + x12_scaled * x15_scaled + x13_scaled * x14_scaled;
    const uint64_t col10 = x0_scaled * x10 + x1_scaled * x9 + x2_scaled * x8 + x3_scaled * x7 + x4_scaled * x6
        + x5 * x5 + x11_scaled * x17_scaled + x12_scaled * x16_scaled + x13_scaled * x15_scaled + x14 * x14_scaled;
    const uint64_t col11 = x0_scaled * x11 + x1_scaled * x10 + x2_scaled * x9 + x3_scaled * x8 + x4_scaled * x7
        + x5_scaled * x6 + x12_scaled * x17_scaled + x13_scaled * x16_scaled + x14_scaled * x15_scaled;
    const uint64_t col12 = x0_scaled * x12 + x1_scaled * x11 + x2_scaled * x10 + x3_scaled * x9 + x4_scaled * x8
        + x5_scaled * x7 + x6 * x6 + x13_scaled * x17_scaled + x14_scaled * x16_scaled + x15 * x15_scaled;
    const uint64_t col13 = x0_scaled * x13 + x1_scaled * x12 + x2_scaled * x11 + x3_scaled * x10 + x4_scaled * x9
        + x5_scaled * x8 + x6_scaled * x7 + x14_scaled * x17_scaled + x15_scaled * x16_scaled;
    const uint64_t col14 = x0_scaled * x14 + x1_scaled * x13 + x2_scaled * x12 + x3_scaled * x11 + x4_scaled * x10
        + x5_scaled * x9 + x6_scaled * x8 + x7 * x7 + x15_scaled * x17_scaled + x16 * x16_scaled;
    const uint64_t col15 = x0_scaled * x15 + x1_scaled * x14 + x2_scaled * x13 + x3_scaled * x12 + x4_scaled * x11
        + x5_scaled * x10 + x6_scaled * x9 + x7_scaled * x8 + x16_scaled * x17_scaled;
    const uint64_t col16 = x0_scaled * x16 + x1_scaled * x15 + x2_scaled * x14 + x3_scaled * x13 + x4_scaled * x12
        + x5_scaled * x11 + x6_scaled * x10 + x7_scaled * x9 + x8 * x8 + x17 * x17_scaled;
    const uint64_t col17 = x0_scaled * x17 + x1_scaled * x16 + x2_scaled * x15 + x3_scaled * x14 + x4_scaled * x13
        + x5_scaled * x12 + x6_scaled * x11 + x7_scaled * x10 + x8_scaled * x9;
    const uint64_t lifted0 = col0 + UINT64_C(0x10000000);
    const uint64_t lifted1 = col1 + UINT64_C(0x10000000);
    const uint64_t lifted2 = col2 + UINT64_C(0x10000000);
    const uint64_t lifted3 = col3 + UINT64_C(0x10000000);
    const uint64_t lifted4 = col4 + UINT64_C(0x10000000);
    const uint64_t lifted5 = col5 + UINT64_C(0x10000000);
    const uint64_t lifted6 = col6 + UINT64_C(0x10000000);
    const uint64_t lifted7 = col7 + UINT64_C(0x10000000);
    const uint64_t lifted8 = col8 + UINT64_C(0x10000000);
    const uint64_t lifted9 = col9 + UINT64_C(0x10000000);
    const uint64_t lifted10 = col10 + UINT64_C(0x10000000);
    const uint64_t lifted11 = col11 + UINT64_C(0x10000000);
    const uint64_t lifted12 = col12 + UINT64_C(0x10000000);
    const uint64_t lifted13 = col13 + UINT64_C(0x10000000);
    const uint64_t lifted14 = col14 + UINT64_C(0x10000000);
    const uint64_t lifted15 = col15 + UINT64_C(0x10000000);
    const uint64_t lifted16 = col16 + UINT64_C(0x10000000);
    const uint64_t lifted17 = col17 + UINT64_C(0x10000000);
    const uint64_t carry17 = sar64(lifted17, 29);
    const uint64_t limb17 = lifted17 & LOW_BITS(29);
    const uint64_t sum0 = lifted0 + carry17 * 2;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 29);
    const uint64_t limb8 = sum8 & LOW_BITS(29);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 29);
    const uint64_t limb9 = sum9 & LOW_BITS(29);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 29);
    const uint64_t limb10 = sum10 & LOW_BITS(29);
    const uint64_t sum11 = lifted11 + carry10;
    const uint64_t carry11 = sar64(sum11, 29);
    const uint64_t limb11 = sum11 & LOW_BITS(29);
    const uint64_t sum12 = lifted12 + carry11;
    const uint64_t carry12 = sar64(sum12, 29);
    const uint64_t limb12 = sum12 & LOW_BITS(29);
    const uint64_t sum13 = lifted13 + carry12;
    const uint64_t carry13 = sar64(sum13, 29);
    const uint64_t limb13 = sum13 & LOW_BITS(29);
    const uint64_t sum14 = lifted14 + carry13;
    const uint64_t carry14 = sar64(sum14, 29);
    const uint64_t limb14 = sum14 & LOW_BITS(29);
    const uint64_t sum15 = lifted15 + carry14;
    const uint64_t carry15 = sar64(sum15, 29);
    const uint64_t limb15 = sum15 & LOW_BITS(29);
    const uint64_t sum16 = lifted16 + carry15;
    const uint64_t carry16 = sar64(sum16, 29);
    const uint64_t limb16 = sum16 & LOW_BITS(29);
    const uint64_t sum17 = limb17 + carry16;
    const uint64_t carry17_2 = sar64(sum17, 29);
    const uint64_t limb17_2 = sum17 & LOW_BITS(29);
    const uint64_t sum0_2 = limb0 + carry17_2 * 2;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[2] = limb2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[3] = limb3 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[4] = limb4 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[5] = limb5 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[6] = limb6 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[7] = limb7 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[8] = limb8 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[9] = limb9 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[10] = limb10 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[11] = limb11 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[12] = limb12 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[13] = limb13 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[14] = limb14 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[15] = limb15 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[16] = limb16 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[17] = limb17_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(uint64_t r[18], const uint64_t x[18]) {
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
    const uint64_t x10 = x[10];
    const uint64_t x11 = x[11];
    const uint64_t x12 = x[12];
    const uint64_t x13 = x[13];
    const uint64_t x14 = x[14];
    const uint64_t x15 = x[15];
    const uint64_t x16 = x[16];
    const uint64_t x17 = x[17];
    const uint64_t lifted0 = x0 + UINT64_C(0x10000000);
    const uint64_t lifted1 = x1 + UINT64_C(0x10000000);
    const uint64_t lifted2 = x2 + UINT64_C(0x10000000);
    const uint64_t lifted3 = x3 + UINT64_C(0x10000000);
    const uint64_t lifted4 = x4 + UINT64_C(0x10000000);
    const uint64_t lifted5 = x5 + UINT64_C(0x10000000);
    const uint64_t lifted6 = x6 + UINT64_C(0x10000000);
    const uint64_t lifted7 = x7 + UINT64_C(0x10000000);
    const uint64_t lifted8 = x8 + UINT64_C(0x10000000);
    const uint64_t lifted9 = x9 + UINT64_C(0x10000000);
    const uint64_t lifted10 = x10 + UINT64_C(0x10000000);
    const uint64_t lifted11 = x11 + UINT64_C(0x10000000);
    const uint64_t lifted12 = x12 + UINT64_C(0x10000000);
    const uint64_t lifted13 = x13 + UINT64_C(0x10000000);
    const uint64_t lifted14 = x14 + UINT64_C(0x10000000);
    const uint64_t lifted15 = x15 + UINT64_C(0x10000000);
    const uint64_t lifted16 = x16 + UINT64_C(0x10000000);
    const uint64_t lifted17 = x17 + UINT64_C(0x10000000);
    const uint64_t carry17 = sar64(lifted17, 29);
    const uint64_t limb17 = lifted17 & LOW_BITS(29);
    const uint64_t sum0 = lifted0 + carry17 * 2;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 29);
    const uint64_t limb8 = sum8 & LOW_BITS(29);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 29);
    const uint64_t limb9 = sum9 & LOW_BITS(29);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 29);
    const uint64_t limb10 = sum10 & LOW_BITS(29);
    const uint64_t sum11 = lifted11 + carry10;
    const uint64_t carry11 = sar64(sum11, 29);
    const uint64_t limb11 = sum11 & LOW_BITS(29);
    const uint64_t sum12 = lifted12 + carry11;
    const uint64_t carry12 = sar64(sum12, 29);
    const uint64_t limb12 = sum12 & LOW_BITS(29);
    const uint64_t sum13 = lifted13 + carry12;
    const uint64_t carry13 = sar64(sum13, 29);
    const uint64_t limb13 = sum13 & LOW_BITS(29);
    const uint64_t sum14 = lifted14 + carry13;
    const uint64_t carry14 = sar64(sum14, 29);
    const uint64_t limb14 = sum14 & LOW_BITS(29);
    const uint64_t sum15 = lifted15 + carry14;
    const uint64_t carry15 = sar64(sum15, 29);
    const uint64_t limb15 = sum15 & LOW_BITS(29);
    const uint64_t sum16 = lifted16 + carry15;
    const uint64_t carry16 = sar64(sum16, 29);
    const uint64_t limb16 = sum16 & LOW_BITS(29);
    const uint64_t sum17 = limb17 + carry16;
    const uint64_t carry17_2 = sar64(sum17, 29);
    const uint64_t limb17_2 = sum17 & LOW_BITS(29);
    const uint64_t sum0_2 = limb0 + carry17_2 * 2;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[2] = limb2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[3] = limb3 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[4] = limb4 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[5] = limb5 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[6] = limb6 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[7] = limb7 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[8] = limb8 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[9] = limb9 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[10] = limb10 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[11] = limb11 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[12] = limb12 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[13] = limb13 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[14] = limb14 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[15] = limb15 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[16] = limb16 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[17] = limb17_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
}

/* r = the number below 2^521 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(uint64_t r[18], const uint32_t w[17]) {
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
    const uint64_t digit0 = w0 & LOW_BITS(29);
    const uint64_t tmp = sar64(w9, 2);
    const uint64_t digit10 = tmp & LOW_BITS(29);
    const uint64_t digit1 = sar64(w0, 29) + (w1 & LOW_BITS(26)) * 8;
    const uint64_t digit2 = sar64(w1, 26) + (w2 & LOW_BITS(23)) * 64;
    const uint64_t digit3 = sar64(w2, 23) + (w3 & LOW_BITS(20)) * 512;
    const uint64_t digit4 = sar64(w3, 20) + (w4 & LOW_BITS(17)) * 4096;
    const uint64_t digit5 = sar64(w4, 17) + (w5 & LOW_BITS(14)) * 32768;
    const uint64_t digit6 = sar64(w5, 14) + (w6 & LOW_BITS(11)) * 262144;
    const uint64_t digit7 = sar64(w6, 11) + (w7 & LOW_BITS(8)) * UINT64_C(0x200000);
    const uint64_t digit8 = sar64(w7, 8) + (w8 & LOW_BITS(5)) * UINT64_C(0x1000000);
    const uint64_t digit9 = sar64(w8, 5) + (w9 & LOW_BITS(2)) * UINT64_C(0x8000000);
    const uint64_t digit11 = sar64(tmp, 29) + (w10 & LOW_BITS(28)) * 2;
    const uint64_t digit12 = sar64(w10, 28) + (w11 & LOW_BITS(25)) * 16;
    const uint64_t digit13 = sar64(w11, 25) + (w12 & LOW_BITS(22)) * 128;
    const uint64_t digit14 = sar64(w12, 22) + (w13 & LOW_BITS(19)) * 1024;
    const uint64_t digit15 = sar64(w13, 19) + (w14 & LOW_BITS(16)) * 8192;
    const uint64_t digit16 = sar64(w14, 16) + (w15 & LOW_BITS(13)) * 65536;
    const uint64_t digit17 = sar64(w15, 13) + w16 * 524288;
    const uint64_t lifted0 = digit0 + UINT64_C(0x10000000);
    const uint64_t lifted1 = digit1 + UINT64_C(0x10000000);
    const uint64_t lifted2 = digit2 + UINT64_C(0x10000000);
    const uint64_t lifted3 = digit3 + UINT64_C(0x10000000);
    const uint64_t lifted4 = digit4 + UINT64_C(0x10000000);
    const uint64_t lifted5 = digit5 + UINT64_C(0x10000000);
    const uint64_t lifted6 = digit6 + UINT64_C(0x10000000);
    const uint64_t lifted7 = digit7 + UINT64_C(0x10000000);
    const uint64_t lifted8 = digit8 + UINT64_C(0x10000000);
    const uint64_t lifted9 = digit9 + UINT64_C(0x10000000);
    const uint64_t lifted10 = digit10 + UINT64_C(0x10000000);
    const uint64_t lifted11 = digit11 + UINT64_C(0x10000000);
    const uint64_t lifted12 = digit12 + UINT64_C(0x10000000);
    const uint64_t lifted13 = digit13 + UINT64_C(0x10000000);
    const uint64_t lifted14 = digit14 + UINT64_C(0x10000000);
    const uint64_t lifted15 = digit15 + UINT64_C(0x10000000);
    const uint64_t lifted16 = digit16 + UINT64_C(0x10000000);
    const uint64_t lifted17 = digit17 + UINT64_C(0x10000000);
    const uint64_t carry17 = sar64(lifted17, 29);
    const uint64_t limb17 = lifted17 & LOW_BITS(29);
    const uint64_t sum0 = lifted0 + carry17 * 2;
    const uint64_t carry0 = sar64(sum0, 29);
    const uint64_t limb0 = sum0 & LOW_BITS(29);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 29);
    const uint64_t limb1 = sum1 & LOW_BITS(29);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 29);
    const uint64_t limb2 = sum2 & LOW_BITS(29);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 29);
    const uint64_t limb3 = sum3 & LOW_BITS(29);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 29);
    const uint64_t limb4 = sum4 & LOW_BITS(29);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 29);
    const uint64_t limb5 = sum5 & LOW_BITS(29);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 29);
    const uint64_t limb6 = sum6 & LOW_BITS(29);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 29);
    const uint64_t limb7 = sum7 & LOW_BITS(29);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 29);
    const uint64_t limb8 = sum8 & LOW_BITS(29);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 29);
    const uint64_t limb9 = sum9 & LOW_BITS(29);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 29);
    const uint64_t limb10 = sum10 & LOW_BITS(29);
    const uint64_t sum11 = lifted11 + carry10;
    const uint64_t carry11 = sar64(sum11, 29);
    const uint64_t limb11 = sum11 & LOW_BITS(29);
    const uint64_t sum12 = lifted12 + carry11;
    const uint64_t carry12 = sar64(sum12, 29);
    const uint64_t limb12 = sum12 & LOW_BITS(29);
    const uint64_t sum13 = lifted13 + carry12;
    const uint64_t carry13 = sar64(sum13, 29);
    const uint64_t limb13 = sum13 & LOW_BITS(29);
    const uint64_t sum14 = lifted14 + carry13;
    const uint64_t carry14 = sar64(sum14, 29);
    const uint64_t limb14 = sum14 & LOW_BITS(29);
    const uint64_t sum15 = lifted15 + carry14;
    const uint64_t carry15 = sar64(sum15, 29);
    const uint64_t limb15 = sum15 & LOW_BITS(29);
    const uint64_t sum16 = lifted16 + carry15;
    const uint64_t carry16 = sar64(sum16, 29);
    const uint64_t limb16 = sum16 & LOW_BITS(29);
    const uint64_t sum17 = limb17 + carry16;
    const uint64_t carry17_2 = sar64(sum17, 29);
    const uint64_t limb17_2 = sum17 & LOW_BITS(29);
    const uint64_t sum0_2 = limb0 + carry17_2 * 2;
    r[0] = sum0_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[1] = limb1 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[2] = limb2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[3] = limb3 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[4] = limb4 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[5] = limb5 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[6] = limb6 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[7] = limb7 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[8] = limb8 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[9] = limb9 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[10] = limb10 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[11] = limb11 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[12] = limb12 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[13] = limb13 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[14] = limb14 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[15] = limb15 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[16] = limb16 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
    r[17] = limb17_2 - UINT64_C(0x10000000); /* [-2^28.00, 2^28.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[17], const uint64_t x[18]) {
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
    const uint64_t x10 = x[10];
    const uint64_t x11 = x[11];
    const uint64_t x12 = x[12];
    const uint64_t x13 = x[13];
    const uint64_t x14 = x[14];
    const uint64_t x15 = x[15];
    const uint64_t x16 = x[16];
    const uint64_t x17 = x[17];
    const uint64_t lowered = x17 - UINT64_C(0x8000000);
    const uint64_t sum0 = x0 + sar64(lowered, 28);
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
    const uint64_t sum8 = x8 + sar64(sum7, 29);
    const uint64_t digit7 = sum7 & LOW_BITS(29);
    const uint64_t sum9 = x9 + sar64(sum8, 29);
    const uint64_t digit8 = sum8 & LOW_BITS(29);
    const uint64_t sum10 = x10 + sar64(sum9, 29);
    const uint64_t digit9 = sum9 & LOW_BITS(29);
    const uint64_t sum11 = x11 + sar64(sum10, 29);
    const uint64_t digit10 = sum10 & LOW_BITS(29);
    const uint64_t sum12 = x12 + sar64(sum11, 29);
    const uint64_t digit11 = sum11 & LOW_BITS(29);
    const uint64_t sum13 = x13 + sar64(sum12, 29);
    const uint64_t digit12 = sum12 & LOW_BITS(29);
    const uint64_t sum14 = x14 + sar64(sum13, 29);
    const uint64_t digit13 = sum13 & LOW_BITS(29);
    const uint64_t sum15 = x15 + sar64(sum14, 29);
    const uint64_t digit14 = sum14 & LOW_BITS(29);
    const uint64_t sum16 = x16 + sar64(sum15, 29);
    const uint64_t digit15 = sum15 & LOW_BITS(29);
    const uint64_t sum17 = (lowered & LOW_BITS(28)) + UINT64_C(0x8000000) + sar64(sum16, 29);
    const uint64_t digit16 = sum16 & LOW_BITS(29);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(3)) * UINT64_C(0x20000000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 3) + (digit2 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 6) + (digit3 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit3, 9) + (digit4 & LOW_BITS(12)) * UINT64_C(0x100000)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(digit4, 12) + (digit5 & LOW_BITS(15)) * 131072); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit5, 15) + (digit6 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit6, 18) + (digit7 & LOW_BITS(21)) * 2048); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit7, 21) + (digit8 & LOW_BITS(24)) * 256); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(digit8, 24) + (digit9 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit9, 27) + digit10 * 4
        + (digit11 & LOW_BITS(1)) * UINT64_C(0x80000000)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit11, 1) + (digit12 & LOW_BITS(4)) * UINT64_C(0x10000000)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(sar64(digit12, 4) + (digit13 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(digit13, 7) + (digit14 & LOW_BITS(10)) * UINT64_C(0x400000)); /* [0, 2^32.00] */
    r[13] = (uint32_t)(sar64(digit14, 10) + (digit15 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[14] = (uint32_t)(sar64(digit15, 13) + (digit16 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[15] = (uint32_t)(sar64(digit16, 16) + (sum17 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[16] = (uint32_t)sar64(sum17, 19); /* [2^7.99, 2^9.58] */
}
