/* 2^255 - 19 in 10 unsigned limbs on 4 x 2 lanes.
 * Generated from native/gen/fields/x86.ts by `npm run generate`. Do not edit. */
#pragma once

#ifndef HAS_U64X8
#error "generated/kernels/p25519_quad_paired.gen.h needs a header of lanes first"
#endif

#include "base/arith.h"

#define FE4_LIMBS 10
#define FE4_PAIRED 1
#define FE4_FACTOR_LIMIT 1
#define FE4_LOOSE_LIMIT 7
#define FE4_LOOSE_IS_SIGNED 0
#define FE4_PRIME_LIMBS {0x7ffffda00, 0x3fffffe00, 0x7fffffe00, 0x3fffffe00, 0x7fffffe00, 0x3fffffe00, 0x7fffffe00, 0x3fffffe00, 0x7fffffe00, 0x3fffffe00}

/* r = x * y.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void quad_mul(u64x8 r[5], const u64x8 x[5], const u64x8 y[5]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 y0 = y[0];
    const u64x8 y1 = y[1];
    const u64x8 y2 = y[2];
    const u64x8 y3 = y[3];
    const u64x8 y4 = y[4];
    const u64x8 x0_scaled = u64x8_mul32(x0, u64x8_pair(1, 2));
    const u64x8 x1_scaled = u64x8_mul32(x1, u64x8_pair(1, 2));
    const u64x8 y4_wrapped = u64x8_mul32(y4, u64x8_splat(19));
    const u64x8 x2_scaled = u64x8_mul32(x2, u64x8_pair(1, 2));
    const u64x8 y3_wrapped = u64x8_mul32(y3, u64x8_splat(19));
    const u64x8 x3_scaled = u64x8_mul32(x3, u64x8_pair(1, 2));
    const u64x8 y2_wrapped = u64x8_mul32(y2, u64x8_splat(19));
    const u64x8 x4_scaled = u64x8_mul32(x4, u64x8_pair(1, 2));
    const u64x8 y1_wrapped = u64x8_mul32(y1, u64x8_splat(19));
    const u64x8 y0_crossed = U64X8_PICK(y0, y0, 1, 0);
    const u64x8 y4_crossed = U64X8_PICK(y4_wrapped, y4_wrapped, 1, 0);
    const u64x8 y3_crossed = U64X8_PICK(y3_wrapped, y3_wrapped, 1, 0);
    const u64x8 y2_crossed = U64X8_PICK(y2_wrapped, y2_wrapped, 1, 0);
    const u64x8 y1_crossed = U64X8_PICK(y1_wrapped, y1_wrapped, 1, 0);
    const u64x8 straight0 = u64x8_mul32(x0_scaled, y0) + u64x8_mul32(x1_scaled, y4_wrapped)
        + u64x8_mul32(x2_scaled, y3_wrapped) + u64x8_mul32(x3_scaled, y2_wrapped)
        + u64x8_mul32(x4_scaled, y1_wrapped);
    const u64x8 crossed0 = u64x8_mul32(x0, y0_crossed) + u64x8_mul32(x1, y4_crossed) + u64x8_mul32(x2, y3_crossed)
        + u64x8_mul32(x3, y2_crossed) + u64x8_mul32(x4, y1_crossed);
    const u64x8 y1_crossed_2 = U64X8_PICK(y1, y1, 1, 0);
    const u64x8 straight1 = u64x8_mul32(x0_scaled, y1) + u64x8_mul32(x1_scaled, y0)
        + u64x8_mul32(x2_scaled, y4_wrapped) + u64x8_mul32(x3_scaled, y3_wrapped)
        + u64x8_mul32(x4_scaled, y2_wrapped);
    const u64x8 crossed1 = u64x8_mul32(x0, y1_crossed_2) + u64x8_mul32(x1, y0_crossed) + u64x8_mul32(x2, y4_crossed)
        + u64x8_mul32(x3, y3_crossed) + u64x8_mul32(x4, y2_crossed);
    const u64x8 y2_crossed_2 = U64X8_PICK(y2, y2, 1, 0);
    const u64x8 straight2 = u64x8_mul32(x0_scaled, y2) + u64x8_mul32(x1_scaled, y1) + u64x8_mul32(x2_scaled, y0)
        + u64x8_mul32(x3_scaled, y4_wrapped) + u64x8_mul32(x4_scaled, y3_wrapped);
    const u64x8 crossed2 = u64x8_mul32(x0, y2_crossed_2) + u64x8_mul32(x1, y1_crossed_2)
        + u64x8_mul32(x2, y0_crossed) + u64x8_mul32(x3, y4_crossed) + u64x8_mul32(x4, y3_crossed);
    const u64x8 y3_crossed_2 = U64X8_PICK(y3, y3, 1, 0);
    const u64x8 straight3 = u64x8_mul32(x0_scaled, y3) + u64x8_mul32(x1_scaled, y2) + u64x8_mul32(x2_scaled, y1)
        + u64x8_mul32(x3_scaled, y0) + u64x8_mul32(x4_scaled, y4_wrapped);
    const u64x8 crossed3 = u64x8_mul32(x0, y3_crossed_2) + u64x8_mul32(x1, y2_crossed_2)
        + u64x8_mul32(x2, y1_crossed_2) + u64x8_mul32(x3, y0_crossed) + u64x8_mul32(x4, y4_crossed);
    const u64x8 y4_crossed_2 = U64X8_PICK(y4, y4, 1, 0);
    const u64x8 straight4 = u64x8_mul32(x0_scaled, y4) + u64x8_mul32(x1_scaled, y3) + u64x8_mul32(x2_scaled, y2)
        + u64x8_mul32(x3_scaled, y1) + u64x8_mul32(x4_scaled, y0);
    const u64x8 crossed4 = u64x8_mul32(x0, y4_crossed_2) + u64x8_mul32(x1, y3_crossed_2)
        + u64x8_mul32(x2, y2_crossed_2) + u64x8_mul32(x3, y1_crossed_2) + u64x8_mul32(x4, y0_crossed);
    const u64x8 col0 = U64X8_PICK(straight0, crossed0, 0, 2)
        + U64X8_PICK(u64x8_times(straight4, 19), crossed0, 1, 3);
    const u64x8 col1 = U64X8_PICK(straight1, crossed1, 0, 2) + U64X8_PICK(straight0, crossed1, 1, 3);
    const u64x8 col2 = U64X8_PICK(straight2, crossed2, 0, 2) + U64X8_PICK(straight1, crossed2, 1, 3);
    const u64x8 col3 = U64X8_PICK(straight3, crossed3, 0, 2) + U64X8_PICK(straight2, crossed3, 1, 3);
    const u64x8 col4 = U64X8_PICK(straight4, crossed4, 0, 2) + U64X8_PICK(straight3, crossed4, 1, 3);
    const u64x8 carry0 = u64x8_shr_pair(col0, 26, 25);
    const u64x8 carry1 = u64x8_shr_pair(col1, 26, 25);
    const u64x8 carry2 = u64x8_shr_pair(col2, 26, 25);
    const u64x8 carry3 = u64x8_shr_pair(col3, 26, 25);
    const u64x8 carry4 = u64x8_shr_pair(col4, 26, 25);
    const u64x8 wrapped = u64x8_mul32(carry4, u64x8_splat(19));
    r[0] = u64x8_low_pair(col0, 26, 25) + U64X8_PICK(wrapped, carry0, 1, 2); /* [0, 2^33.59], [0, 2^32.98] */
    r[1] = u64x8_low_pair(col1, 26, 25) + U64X8_PICK(carry0, carry1, 1, 2); /* [0, 2^33.29], [0, 2^32.63] */
    r[2] = u64x8_low_pair(col2, 26, 25) + U64X8_PICK(carry1, carry2, 1, 2); /* [0, 2^32.91], [0, 2^32.17] */
    r[3] = u64x8_low_pair(col3, 26, 25) + U64X8_PICK(carry2, carry3, 1, 2); /* [0, 2^32.39], [0, 2^31.48] */
    r[4] = u64x8_low_pair(col4, 26, 25) + U64X8_PICK(carry3, carry4, 1, 2); /* [0, 2^31.57], [0, 2^30.11] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_sqr(u64x8 r[5], const u64x8 x[5]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x0_scaled = u64x8_mul32(x0, u64x8_pair(1, 2));
    const u64x8 x1_scaled = u64x8_mul32(x1, u64x8_pair(2, 4));
    const u64x8 y4_wrapped = u64x8_mul32(x4, u64x8_splat(19));
    const u64x8 x2_scaled = u64x8_mul32(x2, u64x8_pair(2, 4));
    const u64x8 y3_wrapped = u64x8_mul32(x3, u64x8_splat(19));
    const u64x8 y0_crossed = U64X8_PICK(x0, x0, 1, 0);
    const u64x8 x1_scaled_2 = u64x8_mul32(x1, u64x8_pair(2, 2));
    const u64x8 y4_crossed = U64X8_PICK(y4_wrapped, y4_wrapped, 1, 0);
    const u64x8 x2_scaled_2 = u64x8_mul32(x2, u64x8_pair(2, 2));
    const u64x8 y3_crossed = U64X8_PICK(y3_wrapped, y3_wrapped, 1, 0);
    const u64x8 straight0 = u64x8_mul32(x0_scaled, x0) + u64x8_mul32(x1_scaled, y4_wrapped)
        + u64x8_mul32(x2_scaled, y3_wrapped);
    const u64x8 crossed0 = u64x8_mul32(x0, y0_crossed) + u64x8_mul32(x1_scaled_2, y4_crossed)
        + u64x8_mul32(x2_scaled_2, y3_crossed);
    const u64x8 x0_scaled_2 = u64x8_mul32(x0, u64x8_pair(2, 4));
    const u64x8 x3_scaled = u64x8_mul32(x3, u64x8_pair(1, 2));
    const u64x8 x0_scaled_3 = u64x8_mul32(x0, u64x8_pair(2, 2));
    const u64x8 y1_crossed = U64X8_PICK(x1, x1, 1, 0);
    const u64x8 straight1 = u64x8_mul32(x0_scaled_2, x1) + u64x8_mul32(x2_scaled, y4_wrapped)
        + u64x8_mul32(x3_scaled, y3_wrapped);
    const u64x8 crossed1 = u64x8_mul32(x0_scaled_3, y1_crossed) + u64x8_mul32(x2_scaled_2, y4_crossed)
        + u64x8_mul32(x3, y3_crossed);
    const u64x8 x1_scaled_3 = u64x8_mul32(x1, u64x8_pair(1, 2));
    const u64x8 x3_scaled_2 = u64x8_mul32(x3, u64x8_pair(2, 4));
    const u64x8 y2_crossed = U64X8_PICK(x2, x2, 1, 0);
    const u64x8 x3_scaled_3 = u64x8_mul32(x3, u64x8_pair(2, 2));
    const u64x8 straight2 = u64x8_mul32(x0_scaled_2, x2) + u64x8_mul32(x1_scaled_3, x1)
        + u64x8_mul32(x3_scaled_2, y4_wrapped);
    const u64x8 crossed2 = u64x8_mul32(x0_scaled_3, y2_crossed) + u64x8_mul32(x1, y1_crossed)
        + u64x8_mul32(x3_scaled_3, y4_crossed);
    const u64x8 x4_scaled = u64x8_mul32(x4, u64x8_pair(1, 2));
    const u64x8 y3_crossed_2 = U64X8_PICK(x3, x3, 1, 0);
    const u64x8 straight3 = u64x8_mul32(x0_scaled_2, x3) + u64x8_mul32(x1_scaled, x2)
        + u64x8_mul32(x4_scaled, y4_wrapped);
    const u64x8 crossed3 = u64x8_mul32(x0_scaled_3, y3_crossed_2) + u64x8_mul32(x1_scaled_2, y2_crossed)
        + u64x8_mul32(x4, y4_crossed);
    const u64x8 x2_scaled_3 = u64x8_mul32(x2, u64x8_pair(1, 2));
    const u64x8 y4_crossed_2 = U64X8_PICK(x4, x4, 1, 0);
    const u64x8 straight4 = u64x8_mul32(x0_scaled_2, x4) + u64x8_mul32(x1_scaled, x3)
        + u64x8_mul32(x2_scaled_3, x2);
    const u64x8 crossed4 = u64x8_mul32(x0_scaled_3, y4_crossed_2) + u64x8_mul32(x1_scaled_2, y3_crossed_2)
        + u64x8_mul32(x2, y2_crossed);
    const u64x8 col0 = U64X8_PICK(straight0, crossed0, 0, 2)
        + U64X8_PICK(u64x8_times(straight4, 19), crossed0, 1, 3);
    const u64x8 col1 = U64X8_PICK(straight1, crossed1, 0, 2) + U64X8_PICK(straight0, crossed1, 1, 3);
    const u64x8 col2 = U64X8_PICK(straight2, crossed2, 0, 2) + U64X8_PICK(straight1, crossed2, 1, 3);
    const u64x8 col3 = U64X8_PICK(straight3, crossed3, 0, 2) + U64X8_PICK(straight2, crossed3, 1, 3);
    const u64x8 col4 = U64X8_PICK(straight4, crossed4, 0, 2) + U64X8_PICK(straight3, crossed4, 1, 3);
    const u64x8 carry0 = u64x8_shr_pair(col0, 26, 25);
    const u64x8 carry1 = u64x8_shr_pair(col1, 26, 25);
    const u64x8 carry2 = u64x8_shr_pair(col2, 26, 25);
    const u64x8 carry3 = u64x8_shr_pair(col3, 26, 25);
    const u64x8 carry4 = u64x8_shr_pair(col4, 26, 25);
    const u64x8 wrapped = u64x8_mul32(carry4, u64x8_splat(19));
    r[0] = u64x8_low_pair(col0, 26, 25) + U64X8_PICK(wrapped, carry0, 1, 2); /* [0, 2^33.59], [0, 2^32.98] */
    r[1] = u64x8_low_pair(col1, 26, 25) + U64X8_PICK(carry0, carry1, 1, 2); /* [0, 2^33.29], [0, 2^32.63] */
    r[2] = u64x8_low_pair(col2, 26, 25) + U64X8_PICK(carry1, carry2, 1, 2); /* [0, 2^32.91], [0, 2^32.17] */
    r[3] = u64x8_low_pair(col3, 26, 25) + U64X8_PICK(carry2, carry3, 1, 2); /* [0, 2^32.39], [0, 2^31.48] */
    r[4] = u64x8_low_pair(col4, 26, 25) + U64X8_PICK(carry3, carry4, 1, 2); /* [0, 2^31.57], [0, 2^30.11] */
}

/* r = x, carried.
 * Bounds checked at magnitudes (7). */
static ALWAYS_INLINE void quad_carry(u64x8 r[5], const u64x8 x[5]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 carry0 = u64x8_shr_pair(x0, 26, 25);
    const u64x8 carry1 = u64x8_shr_pair(x1, 26, 25);
    const u64x8 carry2 = u64x8_shr_pair(x2, 26, 25);
    const u64x8 carry3 = u64x8_shr_pair(x3, 26, 25);
    const u64x8 carry4 = u64x8_shr_pair(x4, 26, 25);
    const u64x8 wrapped = u64x8_mul32(carry4, u64x8_splat(19));
    r[0] = u64x8_low_pair(x0, 26, 25) + U64X8_PICK(wrapped, carry0, 1, 2); /* [0, 2^26.00], [0, 2^25.00] */
    r[1] = u64x8_low_pair(x1, 26, 25) + U64X8_PICK(carry0, carry1, 1, 2); /* [0, 2^26.00], [0, 2^25.00] */
    r[2] = u64x8_low_pair(x2, 26, 25) + U64X8_PICK(carry1, carry2, 1, 2); /* [0, 2^26.00], [0, 2^25.00] */
    r[3] = u64x8_low_pair(x3, 26, 25) + U64X8_PICK(carry2, carry3, 1, 2); /* [0, 2^26.00], [0, 2^25.00] */
    r[4] = u64x8_low_pair(x4, 26, 25) + U64X8_PICK(carry3, carry4, 1, 2); /* [0, 2^26.00], [0, 2^25.00] */
}

/* r = the number below 2^255 in the words w, as the limbs of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_lane_from_words(uint64_t r[10], const uint32_t w[8]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t digit0 = w0 & LOW_BITS(26);
    const uint64_t digit4 = sar64(w3, 6);
    const uint64_t digit5 = w4 & LOW_BITS(25);
    const uint64_t digit9 = sar64(w7, 6);
    const uint64_t digit1 = sar64(w0, 26) + (w1 & LOW_BITS(19)) * 64;
    const uint64_t digit2 = sar64(w1, 19) + (w2 & LOW_BITS(13)) * 8192;
    const uint64_t digit3 = sar64(w2, 13) + (w3 & LOW_BITS(6)) * 524288;
    const uint64_t digit6 = sar64(w4, 25) + (w5 & LOW_BITS(19)) * 128;
    const uint64_t digit7 = sar64(w5, 19) + (w6 & LOW_BITS(12)) * 8192;
    const uint64_t digit8 = sar64(w6, 12) + (w7 & LOW_BITS(6)) * UINT64_C(0x100000);
    r[0] = (uint64_t)digit0; /* [0, 2^26.00] */
    r[1] = (uint64_t)digit1; /* [0, 2^25.00] */
    r[2] = (uint64_t)digit2; /* [0, 2^26.00] */
    r[3] = (uint64_t)digit3; /* [0, 2^25.00] */
    r[4] = (uint64_t)digit4; /* [0, 2^26.00] */
    r[5] = (uint64_t)digit5; /* [0, 2^25.00] */
    r[6] = (uint64_t)digit6; /* [0, 2^26.00] */
    r[7] = (uint64_t)digit7; /* [0, 2^25.00] */
    r[8] = (uint64_t)digit8; /* [0, 2^26.00] */
    r[9] = (uint64_t)digit9; /* [0, 2^25.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void quad_lane_to_words(uint32_t r[8], const uint64_t x[10]) {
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
    const uint64_t lowered = (uint64_t)x9 - UINT64_C(0x1000000);
    const uint64_t sum0 = (uint64_t)x0 + sar64(lowered, 25) * 19;
    const uint64_t sum1 = (uint64_t)x1 + sar64(sum0, 26);
    const uint64_t digit0 = sum0 & LOW_BITS(26);
    const uint64_t sum2 = (uint64_t)x2 + sar64(sum1, 25);
    const uint64_t digit1 = sum1 & LOW_BITS(25);
    const uint64_t sum3 = (uint64_t)x3 + sar64(sum2, 26);
    const uint64_t digit2 = sum2 & LOW_BITS(26);
    const uint64_t sum4 = (uint64_t)x4 + sar64(sum3, 25);
    const uint64_t digit3 = sum3 & LOW_BITS(25);
    const uint64_t sum5 = (uint64_t)x5 + sar64(sum4, 26);
    const uint64_t digit4 = sum4 & LOW_BITS(26);
    const uint64_t sum6 = (uint64_t)x6 + sar64(sum5, 25);
    const uint64_t digit5 = sum5 & LOW_BITS(25);
    const uint64_t sum7 = (uint64_t)x7 + sar64(sum6, 26);
    const uint64_t digit6 = sum6 & LOW_BITS(26);
    const uint64_t sum8 = (uint64_t)x8 + sar64(sum7, 25);
    const uint64_t digit7 = sum7 & LOW_BITS(25);
    const uint64_t sum9 = (lowered & LOW_BITS(25)) + UINT64_C(0x1000000) + sar64(sum8, 26);
    const uint64_t digit8 = sum8 & LOW_BITS(26);
    r[0] = (uint32_t)(digit0 + (digit1 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit1, 6) + (digit2 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit2, 13) + (digit3 & LOW_BITS(19)) * 8192); /* [0, 2^32.00] */
    r[3] = (uint32_t)(sar64(digit3, 19) + digit4 * 64); /* [0, 2^32.00] */
    r[4] = (uint32_t)(digit5 + (digit6 & LOW_BITS(7)) * UINT64_C(0x2000000)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit6, 7) + (digit7 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit7, 13) + (digit8 & LOW_BITS(20)) * 4096); /* [0, 2^32.00] */
    r[7] = (uint32_t)(sar64(digit8, 20) + sum9 * 64); /* [2^30.00, 2^31.58] */
}
