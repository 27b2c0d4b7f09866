/* 2^255 - 19 in 10 unsigned limbs, with one element in each of 8 lanes.
 * Generated from native/gen/fields/x86.ts by `npm run generate`. Do not edit. */
#pragma once

#ifndef HAS_U64X8
#error "generated/kernels/p25519_10x8.gen.h needs a header of lanes first"
#endif

#include "base/arith.h"

#define LANES 8
#define LANES_VECTOR u64x8
#define LANES_LIMBS 10
#define LANES_SMALL_FACTOR 121665

/* r = x * y.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void lanes_mul(u64x8 r[10], const u64x8 x[10], const u64x8 y[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    const u64x8 y0 = y[0];
    const u64x8 y1 = y[1];
    const u64x8 y2 = y[2];
    const u64x8 y3 = y[3];
    const u64x8 y4 = y[4];
    const u64x8 y5 = y[5];
    const u64x8 y6 = y[6];
    const u64x8 y7 = y[7];
    const u64x8 y8 = y[8];
    const u64x8 y9 = y[9];
    const u64x8 x1_scaled = u64x8_times(x1, 2);
    const u64x8 y9_scaled = u64x8_mul32(y9, u64x8_splat(19));
    const u64x8 y8_scaled = u64x8_mul32(y8, u64x8_splat(19));
    const u64x8 x3_scaled = u64x8_times(x3, 2);
    const u64x8 y7_scaled = u64x8_mul32(y7, u64x8_splat(19));
    const u64x8 y6_scaled = u64x8_mul32(y6, u64x8_splat(19));
    const u64x8 x5_scaled = u64x8_times(x5, 2);
    const u64x8 y5_scaled = u64x8_mul32(y5, u64x8_splat(19));
    const u64x8 y4_scaled = u64x8_mul32(y4, u64x8_splat(19));
    const u64x8 x7_scaled = u64x8_times(x7, 2);
    const u64x8 y3_scaled = u64x8_mul32(y3, u64x8_splat(19));
    const u64x8 y2_scaled = u64x8_mul32(y2, u64x8_splat(19));
    const u64x8 x9_scaled = u64x8_times(x9, 2);
    const u64x8 y1_scaled = u64x8_mul32(y1, u64x8_splat(19));
    const u64x8 col0 = u64x8_mul32(x0, y0) + u64x8_mul32(x1_scaled, y9_scaled) + u64x8_mul32(x2, y8_scaled)
        + u64x8_mul32(x3_scaled, y7_scaled) + u64x8_mul32(x4, y6_scaled) + u64x8_mul32(x5_scaled, y5_scaled)
        + u64x8_mul32(x6, y4_scaled) + u64x8_mul32(x7_scaled, y3_scaled) + u64x8_mul32(x8, y2_scaled)
        + u64x8_mul32(x9_scaled, y1_scaled);
    const u64x8 col1 = u64x8_mul32(x0, y1) + u64x8_mul32(x1, y0) + u64x8_mul32(x2, y9_scaled)
        + u64x8_mul32(x3, y8_scaled) + u64x8_mul32(x4, y7_scaled) + u64x8_mul32(x5, y6_scaled)
        + u64x8_mul32(x6, y5_scaled) + u64x8_mul32(x7, y4_scaled) + u64x8_mul32(x8, y3_scaled)
        + u64x8_mul32(x9, y2_scaled);
    const u64x8 col2 = u64x8_mul32(x0, y2) + u64x8_mul32(x1_scaled, y1) + u64x8_mul32(x2, y0)
        + u64x8_mul32(x3_scaled, y9_scaled) + u64x8_mul32(x4, y8_scaled) + u64x8_mul32(x5_scaled, y7_scaled)
        + u64x8_mul32(x6, y6_scaled) + u64x8_mul32(x7_scaled, y5_scaled) + u64x8_mul32(x8, y4_scaled)
        + u64x8_mul32(x9_scaled, y3_scaled);
    const u64x8 col3 = u64x8_mul32(x0, y3) + u64x8_mul32(x1, y2) + u64x8_mul32(x2, y1) + u64x8_mul32(x3, y0)
        + u64x8_mul32(x4, y9_scaled) + u64x8_mul32(x5, y8_scaled) + u64x8_mul32(x6, y7_scaled)
        + u64x8_mul32(x7, y6_scaled) + u64x8_mul32(x8, y5_scaled) + u64x8_mul32(x9, y4_scaled);
    const u64x8 col4 = u64x8_mul32(x0, y4) + u64x8_mul32(x1_scaled, y3) + u64x8_mul32(x2, y2)
        + u64x8_mul32(x3_scaled, y1) + u64x8_mul32(x4, y0) + u64x8_mul32(x5_scaled, y9_scaled)
        + u64x8_mul32(x6, y8_scaled) + u64x8_mul32(x7_scaled, y7_scaled) + u64x8_mul32(x8, y6_scaled)
        + u64x8_mul32(x9_scaled, y5_scaled);
    const u64x8 col5 = u64x8_mul32(x0, y5) + u64x8_mul32(x1, y4) + u64x8_mul32(x2, y3) + u64x8_mul32(x3, y2)
        + u64x8_mul32(x4, y1) + u64x8_mul32(x5, y0) + u64x8_mul32(x6, y9_scaled) + u64x8_mul32(x7, y8_scaled)
        + u64x8_mul32(x8, y7_scaled) + u64x8_mul32(x9, y6_scaled);
    const u64x8 col6 = u64x8_mul32(x0, y6) + u64x8_mul32(x1_scaled, y5) + u64x8_mul32(x2, y4)
        + u64x8_mul32(x3_scaled, y3) + u64x8_mul32(x4, y2) + u64x8_mul32(x5_scaled, y1) + u64x8_mul32(x6, y0)
        + u64x8_mul32(x7_scaled, y9_scaled) + u64x8_mul32(x8, y8_scaled) + u64x8_mul32(x9_scaled, y7_scaled);
    const u64x8 col7 = u64x8_mul32(x0, y7) + u64x8_mul32(x1, y6) + u64x8_mul32(x2, y5) + u64x8_mul32(x3, y4)
        + u64x8_mul32(x4, y3) + u64x8_mul32(x5, y2) + u64x8_mul32(x6, y1) + u64x8_mul32(x7, y0)
        + u64x8_mul32(x8, y9_scaled) + u64x8_mul32(x9, y8_scaled);
    const u64x8 col8 = u64x8_mul32(x0, y8) + u64x8_mul32(x1_scaled, y7) + u64x8_mul32(x2, y6)
        + u64x8_mul32(x3_scaled, y5) + u64x8_mul32(x4, y4) + u64x8_mul32(x5_scaled, y3) + u64x8_mul32(x6, y2)
        + u64x8_mul32(x7_scaled, y1) + u64x8_mul32(x8, y0) + u64x8_mul32(x9_scaled, y9_scaled);
    const u64x8 col9 = u64x8_mul32(x0, y9) + u64x8_mul32(x1, y8) + u64x8_mul32(x2, y7) + u64x8_mul32(x3, y6)
        + u64x8_mul32(x4, y5) + u64x8_mul32(x5, y4) + u64x8_mul32(x6, y3) + u64x8_mul32(x7, y2)
        + u64x8_mul32(x8, y1) + u64x8_mul32(x9, y0);
    const u64x8 carry0 = col0 >> 26;
    const u64x8 limb0 = col0 & LOW_BITS(26);
    const u64x8 sum1 = col1 + carry0;
    const u64x8 carry5 = col5 >> 25;
    const u64x8 limb5 = col5 & LOW_BITS(25);
    const u64x8 sum6 = col6 + carry5;
    const u64x8 carry1 = sum1 >> 25;
    const u64x8 limb1 = sum1 & LOW_BITS(25);
    const u64x8 sum2 = col2 + carry1;
    const u64x8 carry6 = sum6 >> 26;
    const u64x8 limb6 = sum6 & LOW_BITS(26);
    const u64x8 sum7 = col7 + carry6;
    const u64x8 carry2 = sum2 >> 26;
    const u64x8 limb2 = sum2 & LOW_BITS(26);
    const u64x8 sum3 = col3 + carry2;
    const u64x8 carry7 = sum7 >> 25;
    const u64x8 limb7 = sum7 & LOW_BITS(25);
    const u64x8 sum8 = col8 + carry7;
    const u64x8 carry3 = sum3 >> 25;
    const u64x8 limb3 = sum3 & LOW_BITS(25);
    const u64x8 sum4 = col4 + carry3;
    const u64x8 carry8 = sum8 >> 26;
    const u64x8 limb8 = sum8 & LOW_BITS(26);
    const u64x8 sum9 = col9 + carry8;
    const u64x8 carry4 = sum4 >> 26;
    const u64x8 limb4 = sum4 & LOW_BITS(26);
    const u64x8 sum5 = limb5 + carry4;
    const u64x8 carry9 = sum9 >> 25;
    const u64x8 limb9 = sum9 & LOW_BITS(25);
    const u64x8 sum0 = limb0 + u64x8_times(carry9, 19);
    const u64x8 carry5_2 = sum5 >> 25;
    const u64x8 limb5_2 = sum5 & LOW_BITS(25);
    const u64x8 sum6_2 = limb6 + carry5_2;
    const u64x8 carry0_2 = sum0 >> 26;
    const u64x8 limb0_2 = sum0 & LOW_BITS(26);
    const u64x8 sum1_2 = limb1 + carry0_2;
    r[0] = limb0_2; /* [0, 2^26.00] */
    r[1] = sum1_2; /* [0, 2^25.00] */
    r[2] = limb2; /* [0, 2^26.00] */
    r[3] = limb3; /* [0, 2^25.00] */
    r[4] = limb4; /* [0, 2^26.00] */
    r[5] = limb5_2; /* [0, 2^25.00] */
    r[6] = sum6_2; /* [0, 2^26.00] */
    r[7] = limb7; /* [0, 2^25.00] */
    r[8] = limb8; /* [0, 2^26.00] */
    r[9] = limb9; /* [0, 2^25.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void lanes_sqr(u64x8 r[10], const u64x8 x[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    const u64x8 x1_scaled = u64x8_times(x1, 4);
    const u64x8 x9_scaled = u64x8_mul32(x9, u64x8_splat(19));
    const u64x8 x2_scaled = u64x8_times(x2, 2);
    const u64x8 x8_scaled = u64x8_mul32(x8, u64x8_splat(19));
    const u64x8 x3_scaled = u64x8_times(x3, 4);
    const u64x8 x7_scaled = u64x8_mul32(x7, u64x8_splat(19));
    const u64x8 x4_scaled = u64x8_times(x4, 2);
    const u64x8 x6_scaled = u64x8_mul32(x6, u64x8_splat(19));
    const u64x8 x5_scaled = u64x8_times(x5, 2);
    const u64x8 x5_scaled_2 = u64x8_mul32(x5, u64x8_splat(19));
    const u64x8 x0_scaled = u64x8_times(x0, 2);
    const u64x8 x3_scaled_2 = u64x8_times(x3, 2);
    const u64x8 x1_scaled_2 = u64x8_times(x1, 2);
    const u64x8 x5_scaled_3 = u64x8_times(x5, 4);
    const u64x8 x6_scaled_2 = u64x8_times(x6, 2);
    const u64x8 x7_scaled_2 = u64x8_times(x7, 2);
    const u64x8 x7_scaled_3 = u64x8_times(x7, 4);
    const u64x8 x8_scaled_2 = u64x8_times(x8, 2);
    const u64x8 x9_scaled_2 = u64x8_times(x9, 2);
    const u64x8 col0 = u64x8_mul32(x0, x0) + u64x8_mul32(x1_scaled, x9_scaled) + u64x8_mul32(x2_scaled, x8_scaled)
        + u64x8_mul32(x3_scaled, x7_scaled) + u64x8_mul32(x4_scaled, x6_scaled)
        + u64x8_mul32(x5_scaled, x5_scaled_2);
    const u64x8 col1 = u64x8_mul32(x0_scaled, x1) + u64x8_mul32(x2_scaled, x9_scaled)
        + u64x8_mul32(x3_scaled_2, x8_scaled) + u64x8_mul32(x4_scaled, x7_scaled)
        + u64x8_mul32(x5_scaled, x6_scaled);
    const u64x8 col2 = u64x8_mul32(x0_scaled, x2) + u64x8_mul32(x1_scaled_2, x1) + u64x8_mul32(x3_scaled, x9_scaled)
        + u64x8_mul32(x4_scaled, x8_scaled) + u64x8_mul32(x5_scaled_3, x7_scaled) + u64x8_mul32(x6, x6_scaled);
    const u64x8 col3 = u64x8_mul32(x0_scaled, x3) + u64x8_mul32(x1_scaled_2, x2) + u64x8_mul32(x4_scaled, x9_scaled)
        + u64x8_mul32(x5_scaled, x8_scaled) + u64x8_mul32(x6_scaled_2, x7_scaled);
    const u64x8 col4 = u64x8_mul32(x0_scaled, x4) + u64x8_mul32(x1_scaled, x3) + u64x8_mul32(x2, x2)
        + u64x8_mul32(x5_scaled_3, x9_scaled) + u64x8_mul32(x6_scaled_2, x8_scaled)
        + u64x8_mul32(x7_scaled_2, x7_scaled);
    const u64x8 col5 = u64x8_mul32(x0_scaled, x5) + u64x8_mul32(x1_scaled_2, x4) + u64x8_mul32(x2_scaled, x3)
        + u64x8_mul32(x6_scaled_2, x9_scaled) + u64x8_mul32(x7_scaled_2, x8_scaled);
    const u64x8 col6 = u64x8_mul32(x0_scaled, x6) + u64x8_mul32(x1_scaled, x5) + u64x8_mul32(x2_scaled, x4)
        + u64x8_mul32(x3_scaled_2, x3) + u64x8_mul32(x7_scaled_3, x9_scaled) + u64x8_mul32(x8, x8_scaled);
    const u64x8 col7 = u64x8_mul32(x0_scaled, x7) + u64x8_mul32(x1_scaled_2, x6) + u64x8_mul32(x2_scaled, x5)
        + u64x8_mul32(x3_scaled_2, x4) + u64x8_mul32(x8_scaled_2, x9_scaled);
    const u64x8 col8 = u64x8_mul32(x0_scaled, x8) + u64x8_mul32(x1_scaled, x7) + u64x8_mul32(x2_scaled, x6)
        + u64x8_mul32(x3_scaled, x5) + u64x8_mul32(x4, x4) + u64x8_mul32(x9_scaled_2, x9_scaled);
    const u64x8 col9 = u64x8_mul32(x0_scaled, x9) + u64x8_mul32(x1_scaled_2, x8) + u64x8_mul32(x2_scaled, x7)
        + u64x8_mul32(x3_scaled_2, x6) + u64x8_mul32(x4_scaled, x5);
    const u64x8 carry0 = col0 >> 26;
    const u64x8 limb0 = col0 & LOW_BITS(26);
    const u64x8 sum1 = col1 + carry0;
    const u64x8 carry5 = col5 >> 25;
    const u64x8 limb5 = col5 & LOW_BITS(25);
    const u64x8 sum6 = col6 + carry5;
    const u64x8 carry1 = sum1 >> 25;
    const u64x8 limb1 = sum1 & LOW_BITS(25);
    const u64x8 sum2 = col2 + carry1;
    const u64x8 carry6 = sum6 >> 26;
    const u64x8 limb6 = sum6 & LOW_BITS(26);
    const u64x8 sum7 = col7 + carry6;
    const u64x8 carry2 = sum2 >> 26;
    const u64x8 limb2 = sum2 & LOW_BITS(26);
    const u64x8 sum3 = col3 + carry2;
    const u64x8 carry7 = sum7 >> 25;
    const u64x8 limb7 = sum7 & LOW_BITS(25);
    const u64x8 sum8 = col8 + carry7;
    const u64x8 carry3 = sum3 >> 25;
    const u64x8 limb3 = sum3 & LOW_BITS(25);
    const u64x8 sum4 = col4 + carry3;
    const u64x8 carry8 = sum8 >> 26;
    const u64x8 limb8 = sum8 & LOW_BITS(26);
    const u64x8 sum9 = col9 + carry8;
    const u64x8 carry4 = sum4 >> 26;
    const u64x8 limb4 = sum4 & LOW_BITS(26);
    const u64x8 sum5 = limb5 + carry4;
    const u64x8 carry9 = sum9 >> 25;
    const u64x8 limb9 = sum9 & LOW_BITS(25);
    const u64x8 sum0 = limb0 + u64x8_times(carry9, 19);
    const u64x8 carry5_2 = sum5 >> 25;
    const u64x8 limb5_2 = sum5 & LOW_BITS(25);
    const u64x8 sum6_2 = limb6 + carry5_2;
    const u64x8 carry0_2 = sum0 >> 26;
    const u64x8 limb0_2 = sum0 & LOW_BITS(26);
    const u64x8 sum1_2 = limb1 + carry0_2;
    r[0] = limb0_2; /* [0, 2^26.00] */
    r[1] = sum1_2; /* [0, 2^25.00] */
    r[2] = limb2; /* [0, 2^26.00] */
    r[3] = limb3; /* [0, 2^25.00] */
    r[4] = limb4; /* [0, 2^26.00] */
    r[5] = limb5_2; /* [0, 2^25.00] */
    r[6] = sum6_2; /* [0, 2^26.00] */
    r[7] = limb7; /* [0, 2^25.00] */
    r[8] = limb8; /* [0, 2^26.00] */
    r[9] = limb9; /* [0, 2^25.00] */
}

/* r = the term x, as a factor.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void lanes_to_factor(u64x8 r[10], const u64x8 x[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    r[0] = x0; /* [0, 2^26.00] */
    r[1] = x1; /* [0, 2^25.00] */
    r[2] = x2; /* [0, 2^26.00] */
    r[3] = x3; /* [0, 2^25.00] */
    r[4] = x4; /* [0, 2^26.00] */
    r[5] = x5; /* [0, 2^25.00] */
    r[6] = x6; /* [0, 2^26.00] */
    r[7] = x7; /* [0, 2^25.00] */
    r[8] = x8; /* [0, 2^26.00] */
    r[9] = x9; /* [0, 2^25.00] */
}

/* r = x + y: a factor from two terms.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void lanes_add(u64x8 r[10], const u64x8 x[10], const u64x8 y[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    const u64x8 y0 = y[0];
    const u64x8 y1 = y[1];
    const u64x8 y2 = y[2];
    const u64x8 y3 = y[3];
    const u64x8 y4 = y[4];
    const u64x8 y5 = y[5];
    const u64x8 y6 = y[6];
    const u64x8 y7 = y[7];
    const u64x8 y8 = y[8];
    const u64x8 y9 = y[9];
    r[0] = x0 + y0; /* [0, 2^27.00] */
    r[1] = x1 + y1; /* [0, 2^26.00] */
    r[2] = x2 + y2; /* [0, 2^27.00] */
    r[3] = x3 + y3; /* [0, 2^26.00] */
    r[4] = x4 + y4; /* [0, 2^27.00] */
    r[5] = x5 + y5; /* [0, 2^26.00] */
    r[6] = x6 + y6; /* [0, 2^27.00] */
    r[7] = x7 + y7; /* [0, 2^26.00] */
    r[8] = x8 + y8; /* [0, 2^27.00] */
    r[9] = x9 + y9; /* [0, 2^26.00] */
}

/* r = x - y: a factor from two terms.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void lanes_sub(u64x8 r[10], const u64x8 x[10], const u64x8 y[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    const u64x8 y0 = y[0];
    const u64x8 y1 = y[1];
    const u64x8 y2 = y[2];
    const u64x8 y3 = y[3];
    const u64x8 y4 = y[4];
    const u64x8 y5 = y[5];
    const u64x8 y6 = y[6];
    const u64x8 y7 = y[7];
    const u64x8 y8 = y[8];
    const u64x8 y9 = y[9];
    r[0] = x0 + u64x8_splat(UINT64_C(0x7ffffda)) - y0; /* [2^26.00, 2^27.59] */
    r[1] = x1 + u64x8_splat(UINT64_C(0x3fffffe)) - y1; /* [2^25.00, 2^26.59] */
    r[2] = x2 + u64x8_splat(UINT64_C(0x7fffffe)) - y2; /* [2^26.00, 2^27.59] */
    r[3] = x3 + u64x8_splat(UINT64_C(0x3fffffe)) - y3; /* [2^25.00, 2^26.59] */
    r[4] = x4 + u64x8_splat(UINT64_C(0x7fffffe)) - y4; /* [2^26.00, 2^27.59] */
    r[5] = x5 + u64x8_splat(UINT64_C(0x3fffffe)) - y5; /* [2^25.00, 2^26.59] */
    r[6] = x6 + u64x8_splat(UINT64_C(0x7fffffe)) - y6; /* [2^26.00, 2^27.59] */
    r[7] = x7 + u64x8_splat(UINT64_C(0x3fffffe)) - y7; /* [2^25.00, 2^26.59] */
    r[8] = x8 + u64x8_splat(UINT64_C(0x7fffffe)) - y8; /* [2^26.00, 2^27.59] */
    r[9] = x9 + u64x8_splat(UINT64_C(0x3fffffe)) - y9; /* [2^25.00, 2^26.59] */
}

/* r = 121665 * x + y: a factor from a factor and a term.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void lanes_mul_small_add(u64x8 r[10], const u64x8 x[10], const u64x8 y[10]) {
    const u64x8 x0 = x[0];
    const u64x8 x1 = x[1];
    const u64x8 x2 = x[2];
    const u64x8 x3 = x[3];
    const u64x8 x4 = x[4];
    const u64x8 x5 = x[5];
    const u64x8 x6 = x[6];
    const u64x8 x7 = x[7];
    const u64x8 x8 = x[8];
    const u64x8 x9 = x[9];
    const u64x8 y0 = y[0];
    const u64x8 y1 = y[1];
    const u64x8 y2 = y[2];
    const u64x8 y3 = y[3];
    const u64x8 y4 = y[4];
    const u64x8 y5 = y[5];
    const u64x8 y6 = y[6];
    const u64x8 y7 = y[7];
    const u64x8 y8 = y[8];
    const u64x8 y9 = y[9];
    const u64x8 col0 = u64x8_mul32(x0, u64x8_splat(121665)) + y0;
    const u64x8 col1 = u64x8_mul32(x1, u64x8_splat(121665)) + y1;
    const u64x8 col2 = u64x8_mul32(x2, u64x8_splat(121665)) + y2;
    const u64x8 col3 = u64x8_mul32(x3, u64x8_splat(121665)) + y3;
    const u64x8 col4 = u64x8_mul32(x4, u64x8_splat(121665)) + y4;
    const u64x8 col5 = u64x8_mul32(x5, u64x8_splat(121665)) + y5;
    const u64x8 col6 = u64x8_mul32(x6, u64x8_splat(121665)) + y6;
    const u64x8 col7 = u64x8_mul32(x7, u64x8_splat(121665)) + y7;
    const u64x8 col8 = u64x8_mul32(x8, u64x8_splat(121665)) + y8;
    const u64x8 col9 = u64x8_mul32(x9, u64x8_splat(121665)) + y9;
    const u64x8 carry0 = col0 >> 26;
    const u64x8 carry1 = col1 >> 25;
    const u64x8 carry2 = col2 >> 26;
    const u64x8 carry3 = col3 >> 25;
    const u64x8 carry4 = col4 >> 26;
    const u64x8 carry5 = col5 >> 25;
    const u64x8 carry6 = col6 >> 26;
    const u64x8 carry7 = col7 >> 25;
    const u64x8 carry8 = col8 >> 26;
    const u64x8 carry9 = col9 >> 25;
    r[0] = (col0 & LOW_BITS(26)) + u64x8_mul32(carry9, u64x8_splat(19)); /* [0, 2^26.14] */
    r[1] = (col1 & LOW_BITS(25)) + carry0; /* [0, 2^25.02] */
    r[2] = (col2 & LOW_BITS(26)) + carry1; /* [0, 2^26.01] */
    r[3] = (col3 & LOW_BITS(25)) + carry2; /* [0, 2^25.02] */
    r[4] = (col4 & LOW_BITS(26)) + carry3; /* [0, 2^26.01] */
    r[5] = (col5 & LOW_BITS(25)) + carry4; /* [0, 2^25.02] */
    r[6] = (col6 & LOW_BITS(26)) + carry5; /* [0, 2^26.01] */
    r[7] = (col7 & LOW_BITS(25)) + carry6; /* [0, 2^25.02] */
    r[8] = (col8 & LOW_BITS(26)) + carry7; /* [0, 2^26.01] */
    r[9] = (col9 & LOW_BITS(25)) + carry8; /* [0, 2^25.02] */
}

/* r = the number below 2^255 in the words w, as the limbs of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void lanes_lane_from_words(uint64_t r[10], const uint32_t w[8]) {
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
static ALWAYS_INLINE void lanes_lane_to_words(uint32_t r[8], const uint64_t x[10]) {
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
