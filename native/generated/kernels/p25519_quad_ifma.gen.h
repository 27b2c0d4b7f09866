/* 2^255 - 19 in 5 limbs of 51 bits on four lanes, with 52-bit multiply-adds.
 * Generated from native/gen/fields/x86.ts by `npm run generate`. Do not edit. */
#pragma once

#ifndef HAS_U64X4
#error "generated/kernels/p25519_quad_ifma.gen.h needs a header of lanes first"
#endif

#include "base/arith.h"

#define FE4_LIMBS 5
#define FE4_PAIRED 0
#define FE4_FACTOR_LIMIT 1
#define FE4_LOOSE_LIMIT 7
#define FE4_LOOSE_IS_SIGNED 0
#define FE4_PRIME_LIMBS {0xfffffffffffda00, 0xffffffffffffe00, 0xffffffffffffe00, 0xffffffffffffe00, 0xffffffffffffe00}

/* r = x * y.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void quad_mul(u64x4 r[5], const u64x4 x[5], const u64x4 y[5]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 y0 = y[0];
    const u64x4 y1 = y[1];
    const u64x4 y2 = y[2];
    const u64x4 y3 = y[3];
    const u64x4 y4 = y[4];
    const u64x4 col5_low = u64x4_madd52_low(u64x4_splat(0), x1, y4);
    const u64x4 col5_low_2 = u64x4_madd52_low(col5_low, x2, y3);
    const u64x4 col5_low_3 = u64x4_madd52_low(col5_low_2, x3, y2);
    const u64x4 col5_low_4 = u64x4_madd52_low(col5_low_3, x4, y1);
    const u64x4 col5_high = u64x4_madd52_high(u64x4_splat(0), x0, y4);
    const u64x4 col5_high_2 = u64x4_madd52_high(col5_high, x1, y3);
    const u64x4 col5_high_3 = u64x4_madd52_high(col5_high_2, x2, y2);
    const u64x4 col5_high_4 = u64x4_madd52_high(col5_high_3, x3, y1);
    const u64x4 col5_high_5 = u64x4_madd52_high(col5_high_4, x4, y0);
    const u64x4 col5 = col5_low_4 + u64x4_times(col5_high_5, 2);
    const u64x4 col0_low = u64x4_madd52_low(u64x4_splat(0), x0, y0);
    const u64x4 folded0 = col0_low + u64x4_times(col5, 19);
    const u64x4 col6_low = u64x4_madd52_low(u64x4_splat(0), x2, y4);
    const u64x4 col6_low_2 = u64x4_madd52_low(col6_low, x3, y3);
    const u64x4 col6_low_3 = u64x4_madd52_low(col6_low_2, x4, y2);
    const u64x4 col6_high = u64x4_madd52_high(u64x4_splat(0), x1, y4);
    const u64x4 col6_high_2 = u64x4_madd52_high(col6_high, x2, y3);
    const u64x4 col6_high_3 = u64x4_madd52_high(col6_high_2, x3, y2);
    const u64x4 col6_high_4 = u64x4_madd52_high(col6_high_3, x4, y1);
    const u64x4 col6 = col6_low_3 + u64x4_times(col6_high_4, 2);
    const u64x4 col1_low = u64x4_madd52_low(u64x4_splat(0), x0, y1);
    const u64x4 col1_low_2 = u64x4_madd52_low(col1_low, x1, y0);
    const u64x4 col1_high = u64x4_madd52_high(u64x4_splat(0), x0, y0);
    const u64x4 col1 = col1_low_2 + u64x4_times(col1_high, 2);
    const u64x4 folded1 = col1 + u64x4_times(col6, 19);
    const u64x4 col7_low = u64x4_madd52_low(u64x4_splat(0), x3, y4);
    const u64x4 col7_low_2 = u64x4_madd52_low(col7_low, x4, y3);
    const u64x4 col7_high = u64x4_madd52_high(u64x4_splat(0), x2, y4);
    const u64x4 col7_high_2 = u64x4_madd52_high(col7_high, x3, y3);
    const u64x4 col7_high_3 = u64x4_madd52_high(col7_high_2, x4, y2);
    const u64x4 col7 = col7_low_2 + u64x4_times(col7_high_3, 2);
    const u64x4 col2_low = u64x4_madd52_low(u64x4_splat(0), x0, y2);
    const u64x4 col2_low_2 = u64x4_madd52_low(col2_low, x1, y1);
    const u64x4 col2_low_3 = u64x4_madd52_low(col2_low_2, x2, y0);
    const u64x4 col2_high = u64x4_madd52_high(u64x4_splat(0), x0, y1);
    const u64x4 col2_high_2 = u64x4_madd52_high(col2_high, x1, y0);
    const u64x4 col2 = col2_low_3 + u64x4_times(col2_high_2, 2);
    const u64x4 folded2 = col2 + u64x4_times(col7, 19);
    const u64x4 col8_low = u64x4_madd52_low(u64x4_splat(0), x4, y4);
    const u64x4 col8_high = u64x4_madd52_high(u64x4_splat(0), x3, y4);
    const u64x4 col8_high_2 = u64x4_madd52_high(col8_high, x4, y3);
    const u64x4 col8 = col8_low + u64x4_times(col8_high_2, 2);
    const u64x4 col3_low = u64x4_madd52_low(u64x4_splat(0), x0, y3);
    const u64x4 col3_low_2 = u64x4_madd52_low(col3_low, x1, y2);
    const u64x4 col3_low_3 = u64x4_madd52_low(col3_low_2, x2, y1);
    const u64x4 col3_low_4 = u64x4_madd52_low(col3_low_3, x3, y0);
    const u64x4 col3_high = u64x4_madd52_high(u64x4_splat(0), x0, y2);
    const u64x4 col3_high_2 = u64x4_madd52_high(col3_high, x1, y1);
    const u64x4 col3_high_3 = u64x4_madd52_high(col3_high_2, x2, y0);
    const u64x4 col3 = col3_low_4 + u64x4_times(col3_high_3, 2);
    const u64x4 folded3 = col3 + u64x4_times(col8, 19);
    const u64x4 col9_high = u64x4_madd52_high(u64x4_splat(0), x4, y4);
    const u64x4 col9 = u64x4_times(col9_high, 2);
    const u64x4 col4_low = u64x4_madd52_low(u64x4_splat(0), x0, y4);
    const u64x4 col4_low_2 = u64x4_madd52_low(col4_low, x1, y3);
    const u64x4 col4_low_3 = u64x4_madd52_low(col4_low_2, x2, y2);
    const u64x4 col4_low_4 = u64x4_madd52_low(col4_low_3, x3, y1);
    const u64x4 col4_low_5 = u64x4_madd52_low(col4_low_4, x4, y0);
    const u64x4 col4_high = u64x4_madd52_high(u64x4_splat(0), x0, y3);
    const u64x4 col4_high_2 = u64x4_madd52_high(col4_high, x1, y2);
    const u64x4 col4_high_3 = u64x4_madd52_high(col4_high_2, x2, y1);
    const u64x4 col4_high_4 = u64x4_madd52_high(col4_high_3, x3, y0);
    const u64x4 col4 = col4_low_5 + u64x4_times(col4_high_4, 2);
    const u64x4 folded4 = col4 + u64x4_times(col9, 19);
    r[0] = folded0; /* [0, 2^58.96] */
    r[1] = folded1; /* [0, 2^58.61] */
    r[2] = folded2; /* [0, 2^58.14] */
    r[3] = folded3; /* [0, 2^57.44] */
    r[4] = folded4; /* [0, 2^56.04] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_sqr(u64x4 r[5], const u64x4 x[5]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 col5_low = u64x4_madd52_low(u64x4_splat(0), x1, x4);
    const u64x4 col5_high = u64x4_madd52_high(col5_low, x2, x2);
    const u64x4 col5_low_2 = u64x4_madd52_low(col5_high, x2, x3);
    const u64x4 col5_high_2 = u64x4_madd52_high(u64x4_splat(0), x0, x4);
    const u64x4 col5_high_3 = u64x4_madd52_high(col5_high_2, x1, x3);
    const u64x4 col5 = u64x4_times(col5_low_2, 2) + u64x4_times(col5_high_3, 4);
    const u64x4 col0_low = u64x4_madd52_low(u64x4_splat(0), x0, x0);
    const u64x4 folded0 = col0_low + u64x4_times(col5, 19);
    const u64x4 col6_low = u64x4_madd52_low(u64x4_splat(0), x3, x3);
    const u64x4 col6_low_2 = u64x4_madd52_low(u64x4_splat(0), x2, x4);
    const u64x4 col6_high = u64x4_madd52_high(u64x4_splat(0), x1, x4);
    const u64x4 col6_high_2 = u64x4_madd52_high(col6_high, x2, x3);
    const u64x4 col6 = col6_low + u64x4_times(col6_low_2, 2) + u64x4_times(col6_high_2, 4);
    const u64x4 col1_high = u64x4_madd52_high(u64x4_splat(0), x0, x0);
    const u64x4 col1_low = u64x4_madd52_low(col1_high, x0, x1);
    const u64x4 col1 = u64x4_times(col1_low, 2);
    const u64x4 folded1 = col1 + u64x4_times(col6, 19);
    const u64x4 col7_high = u64x4_madd52_high(u64x4_splat(0), x3, x3);
    const u64x4 col7_low = u64x4_madd52_low(col7_high, x3, x4);
    const u64x4 col7_high_2 = u64x4_madd52_high(u64x4_splat(0), x2, x4);
    const u64x4 col7 = u64x4_times(col7_low, 2) + u64x4_times(col7_high_2, 4);
    const u64x4 col2_low = u64x4_madd52_low(u64x4_splat(0), x1, x1);
    const u64x4 col2_low_2 = u64x4_madd52_low(u64x4_splat(0), x0, x2);
    const u64x4 col2_high = u64x4_madd52_high(u64x4_splat(0), x0, x1);
    const u64x4 col2 = col2_low + u64x4_times(col2_low_2, 2) + u64x4_times(col2_high, 4);
    const u64x4 folded2 = col2 + u64x4_times(col7, 19);
    const u64x4 col8_low = u64x4_madd52_low(u64x4_splat(0), x4, x4);
    const u64x4 col8_high = u64x4_madd52_high(u64x4_splat(0), x3, x4);
    const u64x4 col8 = col8_low + u64x4_times(col8_high, 4);
    const u64x4 col3_low = u64x4_madd52_low(u64x4_splat(0), x0, x3);
    const u64x4 col3_high = u64x4_madd52_high(col3_low, x1, x1);
    const u64x4 col3_low_2 = u64x4_madd52_low(col3_high, x1, x2);
    const u64x4 col3_high_2 = u64x4_madd52_high(u64x4_splat(0), x0, x2);
    const u64x4 col3 = u64x4_times(col3_low_2, 2) + u64x4_times(col3_high_2, 4);
    const u64x4 folded3 = col3 + u64x4_times(col8, 19);
    const u64x4 col9_high = u64x4_madd52_high(u64x4_splat(0), x4, x4);
    const u64x4 col9 = u64x4_times(col9_high, 2);
    const u64x4 col4_low = u64x4_madd52_low(u64x4_splat(0), x2, x2);
    const u64x4 col4_low_2 = u64x4_madd52_low(u64x4_splat(0), x0, x4);
    const u64x4 col4_low_3 = u64x4_madd52_low(col4_low_2, x1, x3);
    const u64x4 col4_high = u64x4_madd52_high(u64x4_splat(0), x0, x3);
    const u64x4 col4_high_2 = u64x4_madd52_high(col4_high, x1, x2);
    const u64x4 col4 = col4_low + u64x4_times(col4_low_3, 2) + u64x4_times(col4_high_2, 4);
    const u64x4 folded4 = col4 + u64x4_times(col9, 19);
    r[0] = folded0; /* [0, 2^58.96] */
    r[1] = folded1; /* [0, 2^58.61] */
    r[2] = folded2; /* [0, 2^58.14] */
    r[3] = folded3; /* [0, 2^57.44] */
    r[4] = folded4; /* [0, 2^56.04] */
}

/* r = x, carried.
 * Bounds checked at magnitudes (7). */
static ALWAYS_INLINE void quad_carry(u64x4 r[5], const u64x4 x[5]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 carry0 = x0 >> 51;
    const u64x4 carry1 = x1 >> 51;
    const u64x4 carry2 = x2 >> 51;
    const u64x4 carry3 = x3 >> 51;
    const u64x4 carry4 = x4 >> 51;
    r[0] = (x0 & LOW_BITS(51)) + u64x4_mul32(carry4, u64x4_splat(19)); /* [0, 2^51.00] */
    r[1] = (x1 & LOW_BITS(51)) + carry0; /* [0, 2^51.00] */
    r[2] = (x2 & LOW_BITS(51)) + carry1; /* [0, 2^51.00] */
    r[3] = (x3 & LOW_BITS(51)) + carry2; /* [0, 2^51.00] */
    r[4] = (x4 & LOW_BITS(51)) + carry3; /* [0, 2^51.00] */
}

/* r = the number below 2^255 in the words w, as the limbs of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_lane_from_words(uint64_t r[5], const uint32_t w[8]) {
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
    r[0] = (uint64_t)digit0; /* [0, 2^51.00] */
    r[1] = (uint64_t)digit1; /* [0, 2^51.00] */
    r[2] = (uint64_t)digit2; /* [0, 2^51.00] */
    r[3] = (uint64_t)digit3; /* [0, 2^51.00] */
    r[4] = (uint64_t)digit4; /* [0, 2^51.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_lane_to_words(uint32_t r[8], const uint64_t x[5]) {
    const uint64_t x0 = x[0];
    const uint64_t x1 = x[1];
    const uint64_t x2 = x[2];
    const uint64_t x3 = x[3];
    const uint64_t x4 = x[4];
    const uint64_t lowered = (uint64_t)x4 - UINT64_C(0x4000000000000);
    const uint64_t sum0 = (uint64_t)x0 + sar64(lowered, 51) * 19;
    const uint64_t sum1 = (uint64_t)x1 + sar64(sum0, 51);
    const uint64_t digit0 = sum0 & LOW_BITS(51);
    const uint64_t sum2 = (uint64_t)x2 + sar64(sum1, 51);
    const uint64_t digit1 = sum1 & LOW_BITS(51);
    const uint64_t sum3 = (uint64_t)x3 + sar64(sum2, 51);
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
