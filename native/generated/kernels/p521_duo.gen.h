/* 2^521 - 1 in 18 unsigned limbs of 29 bits on 2 x 2 lanes.
 * Generated from native/gen/fields/x86.ts by `npm run generate`. Do not edit. */
#pragma once

#ifndef HAS_U64X4
#error "generated/kernels/p521_duo.gen.h needs a header of lanes first"
#endif

#include "base/arith.h"

#define DUO_LIMBS 18
#define DUO_LOOSE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 1). */
static ALWAYS_INLINE void halves_mul(u64x4 r[9], const u64x4 x[9], const u64x4 y[9]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 x5 = x[5];
    const u64x4 x6 = x[6];
    const u64x4 x7 = x[7];
    const u64x4 x8 = x[8];
    const u64x4 y0 = y[0];
    const u64x4 y1 = y[1];
    const u64x4 y2 = y[2];
    const u64x4 y3 = y[3];
    const u64x4 y4 = y[4];
    const u64x4 y5 = y[5];
    const u64x4 y6 = y[6];
    const u64x4 y7 = y[7];
    const u64x4 y8 = y[8];
    const u64x4 y_wrapped = y8 + y8;
    const u64x4 y0_raised = U64X4_PICK(y_wrapped, y0, 1, 2);
    const u64x4 y1_raised = U64X4_PICK(y0, y1, 1, 2);
    const u64x4 y2_raised = U64X4_PICK(y1, y2, 1, 2);
    const u64x4 y3_raised = U64X4_PICK(y2, y3, 1, 2);
    const u64x4 y4_raised = U64X4_PICK(y3, y4, 1, 2);
    const u64x4 y5_raised = U64X4_PICK(y4, y5, 1, 2);
    const u64x4 y6_raised = U64X4_PICK(y5, y6, 1, 2);
    const u64x4 y7_raised = U64X4_PICK(y6, y7, 1, 2);
    const u64x4 y8_raised = U64X4_PICK(y7, y8, 1, 2);
    const u64x4 limb0 = U64X4_PICK(x0, x0, 0, 0);
    const u64x4 col0 = u64x4_mul32(limb0, y0);
    const u64x4 col1 = u64x4_mul32(limb0, y1);
    const u64x4 col2 = u64x4_mul32(limb0, y2);
    const u64x4 col3 = u64x4_mul32(limb0, y3);
    const u64x4 col4 = u64x4_mul32(limb0, y4);
    const u64x4 col5 = u64x4_mul32(limb0, y5);
    const u64x4 col6 = u64x4_mul32(limb0, y6);
    const u64x4 col7 = u64x4_mul32(limb0, y7);
    const u64x4 col8 = u64x4_mul32(limb0, y8);
    const u64x4 limb1 = U64X4_PICK(x0, x0, 1, 1);
    const u64x4 col0_2 = col0 + u64x4_mul32(limb1, y0_raised);
    const u64x4 col1_2 = col1 + u64x4_mul32(limb1, y1_raised);
    const u64x4 col2_2 = col2 + u64x4_mul32(limb1, y2_raised);
    const u64x4 col3_2 = col3 + u64x4_mul32(limb1, y3_raised);
    const u64x4 col4_2 = col4 + u64x4_mul32(limb1, y4_raised);
    const u64x4 col5_2 = col5 + u64x4_mul32(limb1, y5_raised);
    const u64x4 col6_2 = col6 + u64x4_mul32(limb1, y6_raised);
    const u64x4 col7_2 = col7 + u64x4_mul32(limb1, y7_raised);
    const u64x4 col8_2 = col8 + u64x4_mul32(limb1, y8_raised);
    const u64x4 limb2 = U64X4_PICK(x1, x1, 0, 0);
    const u64x4 y_wrapped_2 = y8 + y8;
    const u64x4 col0_3 = col0_2 + u64x4_mul32(limb2, y_wrapped_2);
    const u64x4 col1_3 = col1_2 + u64x4_mul32(limb2, y0);
    const u64x4 col2_3 = col2_2 + u64x4_mul32(limb2, y1);
    const u64x4 col3_3 = col3_2 + u64x4_mul32(limb2, y2);
    const u64x4 col4_3 = col4_2 + u64x4_mul32(limb2, y3);
    const u64x4 col5_3 = col5_2 + u64x4_mul32(limb2, y4);
    const u64x4 col6_3 = col6_2 + u64x4_mul32(limb2, y5);
    const u64x4 col7_3 = col7_2 + u64x4_mul32(limb2, y6);
    const u64x4 col8_3 = col8_2 + u64x4_mul32(limb2, y7);
    const u64x4 limb3 = U64X4_PICK(x1, x1, 1, 1);
    const u64x4 raised_wrapped = y8_raised + y8_raised;
    const u64x4 col0_4 = col0_3 + u64x4_mul32(limb3, raised_wrapped);
    const u64x4 col1_4 = col1_3 + u64x4_mul32(limb3, y0_raised);
    const u64x4 col2_4 = col2_3 + u64x4_mul32(limb3, y1_raised);
    const u64x4 col3_4 = col3_3 + u64x4_mul32(limb3, y2_raised);
    const u64x4 col4_4 = col4_3 + u64x4_mul32(limb3, y3_raised);
    const u64x4 col5_4 = col5_3 + u64x4_mul32(limb3, y4_raised);
    const u64x4 col6_4 = col6_3 + u64x4_mul32(limb3, y5_raised);
    const u64x4 col7_4 = col7_3 + u64x4_mul32(limb3, y6_raised);
    const u64x4 col8_4 = col8_3 + u64x4_mul32(limb3, y7_raised);
    const u64x4 limb4 = U64X4_PICK(x2, x2, 0, 0);
    const u64x4 y_wrapped_3 = y7 + y7;
    const u64x4 col0_5 = col0_4 + u64x4_mul32(limb4, y_wrapped_3);
    const u64x4 col1_5 = col1_4 + u64x4_mul32(limb4, y_wrapped_2);
    const u64x4 col2_5 = col2_4 + u64x4_mul32(limb4, y0);
    const u64x4 col3_5 = col3_4 + u64x4_mul32(limb4, y1);
    const u64x4 col4_5 = col4_4 + u64x4_mul32(limb4, y2);
    const u64x4 col5_5 = col5_4 + u64x4_mul32(limb4, y3);
    const u64x4 col6_5 = col6_4 + u64x4_mul32(limb4, y4);
    const u64x4 col7_5 = col7_4 + u64x4_mul32(limb4, y5);
    const u64x4 col8_5 = col8_4 + u64x4_mul32(limb4, y6);
    const u64x4 limb5 = U64X4_PICK(x2, x2, 1, 1);
    const u64x4 raised_wrapped_2 = y7_raised + y7_raised;
    const u64x4 col0_6 = col0_5 + u64x4_mul32(limb5, raised_wrapped_2);
    const u64x4 col1_6 = col1_5 + u64x4_mul32(limb5, raised_wrapped);
    const u64x4 col2_6 = col2_5 + u64x4_mul32(limb5, y0_raised);
    const u64x4 col3_6 = col3_5 + u64x4_mul32(limb5, y1_raised);
    const u64x4 col4_6 = col4_5 + u64x4_mul32(limb5, y2_raised);
    const u64x4 col5_6 = col5_5 + u64x4_mul32(limb5, y3_raised);
    const u64x4 col6_6 = col6_5 + u64x4_mul32(limb5, y4_raised);
    const u64x4 col7_6 = col7_5 + u64x4_mul32(limb5, y5_raised);
    const u64x4 col8_6 = col8_5 + u64x4_mul32(limb5, y6_raised);
    const u64x4 limb6 = U64X4_PICK(x3, x3, 0, 0);
    const u64x4 y_wrapped_4 = y6 + y6;
    const u64x4 col0_7 = col0_6 + u64x4_mul32(limb6, y_wrapped_4);
    const u64x4 col1_7 = col1_6 + u64x4_mul32(limb6, y_wrapped_3);
    const u64x4 col2_7 = col2_6 + u64x4_mul32(limb6, y_wrapped_2);
    const u64x4 col3_7 = col3_6 + u64x4_mul32(limb6, y0);
    const u64x4 col4_7 = col4_6 + u64x4_mul32(limb6, y1);
    const u64x4 col5_7 = col5_6 + u64x4_mul32(limb6, y2);
    const u64x4 col6_7 = col6_6 + u64x4_mul32(limb6, y3);
    const u64x4 col7_7 = col7_6 + u64x4_mul32(limb6, y4);
    const u64x4 col8_7 = col8_6 + u64x4_mul32(limb6, y5);
    const u64x4 limb7 = U64X4_PICK(x3, x3, 1, 1);
    const u64x4 raised_wrapped_3 = y6_raised + y6_raised;
    const u64x4 col0_8 = col0_7 + u64x4_mul32(limb7, raised_wrapped_3);
    const u64x4 col1_8 = col1_7 + u64x4_mul32(limb7, raised_wrapped_2);
    const u64x4 col2_8 = col2_7 + u64x4_mul32(limb7, raised_wrapped);
    const u64x4 col3_8 = col3_7 + u64x4_mul32(limb7, y0_raised);
    const u64x4 col4_8 = col4_7 + u64x4_mul32(limb7, y1_raised);
    const u64x4 col5_8 = col5_7 + u64x4_mul32(limb7, y2_raised);
    const u64x4 col6_8 = col6_7 + u64x4_mul32(limb7, y3_raised);
    const u64x4 col7_8 = col7_7 + u64x4_mul32(limb7, y4_raised);
    const u64x4 col8_8 = col8_7 + u64x4_mul32(limb7, y5_raised);
    const u64x4 limb8 = U64X4_PICK(x4, x4, 0, 0);
    const u64x4 y_wrapped_5 = y5 + y5;
    const u64x4 col0_9 = col0_8 + u64x4_mul32(limb8, y_wrapped_5);
    const u64x4 col1_9 = col1_8 + u64x4_mul32(limb8, y_wrapped_4);
    const u64x4 col2_9 = col2_8 + u64x4_mul32(limb8, y_wrapped_3);
    const u64x4 col3_9 = col3_8 + u64x4_mul32(limb8, y_wrapped_2);
    const u64x4 col4_9 = col4_8 + u64x4_mul32(limb8, y0);
    const u64x4 col5_9 = col5_8 + u64x4_mul32(limb8, y1);
    const u64x4 col6_9 = col6_8 + u64x4_mul32(limb8, y2);
    const u64x4 col7_9 = col7_8 + u64x4_mul32(limb8, y3);
    const u64x4 col8_9 = col8_8 + u64x4_mul32(limb8, y4);
    const u64x4 limb9 = U64X4_PICK(x4, x4, 1, 1);
    const u64x4 raised_wrapped_4 = y5_raised + y5_raised;
    const u64x4 col0_10 = col0_9 + u64x4_mul32(limb9, raised_wrapped_4);
    const u64x4 col1_10 = col1_9 + u64x4_mul32(limb9, raised_wrapped_3);
    const u64x4 col2_10 = col2_9 + u64x4_mul32(limb9, raised_wrapped_2);
    const u64x4 col3_10 = col3_9 + u64x4_mul32(limb9, raised_wrapped);
    const u64x4 col4_10 = col4_9 + u64x4_mul32(limb9, y0_raised);
    const u64x4 col5_10 = col5_9 + u64x4_mul32(limb9, y1_raised);
    const u64x4 col6_10 = col6_9 + u64x4_mul32(limb9, y2_raised);
    const u64x4 col7_10 = col7_9 + u64x4_mul32(limb9, y3_raised);
    const u64x4 col8_10 = col8_9 + u64x4_mul32(limb9, y4_raised);
    const u64x4 limb10 = U64X4_PICK(x5, x5, 0, 0);
    const u64x4 y_wrapped_6 = y4 + y4;
    const u64x4 col0_11 = col0_10 + u64x4_mul32(limb10, y_wrapped_6);
    const u64x4 col1_11 = col1_10 + u64x4_mul32(limb10, y_wrapped_5);
    const u64x4 col2_11 = col2_10 + u64x4_mul32(limb10, y_wrapped_4);
    const u64x4 col3_11 = col3_10 + u64x4_mul32(limb10, y_wrapped_3);
    const u64x4 col4_11 = col4_10 + u64x4_mul32(limb10, y_wrapped_2);
    const u64x4 col5_11 = col5_10 + u64x4_mul32(limb10, y0);
    const u64x4 col6_11 = col6_10 + u64x4_mul32(limb10, y1);
    const u64x4 col7_11 = col7_10 + u64x4_mul32(limb10, y2);
    const u64x4 col8_11 = col8_10 + u64x4_mul32(limb10, y3);
    const u64x4 limb11 = U64X4_PICK(x5, x5, 1, 1);
    const u64x4 raised_wrapped_5 = y4_raised + y4_raised;
    const u64x4 col0_12 = col0_11 + u64x4_mul32(limb11, raised_wrapped_5);
    const u64x4 col1_12 = col1_11 + u64x4_mul32(limb11, raised_wrapped_4);
    const u64x4 col2_12 = col2_11 + u64x4_mul32(limb11, raised_wrapped_3);
    const u64x4 col3_12 = col3_11 + u64x4_mul32(limb11, raised_wrapped_2);
    const u64x4 col4_12 = col4_11 + u64x4_mul32(limb11, raised_wrapped);
    const u64x4 col5_12 = col5_11 + u64x4_mul32(limb11, y0_raised);
    const u64x4 col6_12 = col6_11 + u64x4_mul32(limb11, y1_raised);
    const u64x4 col7_12 = col7_11 + u64x4_mul32(limb11, y2_raised);
    const u64x4 col8_12 = col8_11 + u64x4_mul32(limb11, y3_raised);
    const u64x4 limb12 = U64X4_PICK(x6, x6, 0, 0);
    const u64x4 y_wrapped_7 = y3 + y3;
    const u64x4 col0_13 = col0_12 + u64x4_mul32(limb12, y_wrapped_7);
    const u64x4 col1_13 = col1_12 + u64x4_mul32(limb12, y_wrapped_6);
    const u64x4 col2_13 = col2_12 + u64x4_mul32(limb12, y_wrapped_5);
    const u64x4 col3_13 = col3_12 + u64x4_mul32(limb12, y_wrapped_4);
    const u64x4 col4_13 = col4_12 + u64x4_mul32(limb12, y_wrapped_3);
    const u64x4 col5_13 = col5_12 + u64x4_mul32(limb12, y_wrapped_2);
    const u64x4 col6_13 = col6_12 + u64x4_mul32(limb12, y0);
    const u64x4 col7_13 = col7_12 + u64x4_mul32(limb12, y1);
    const u64x4 col8_13 = col8_12 + u64x4_mul32(limb12, y2);
    const u64x4 limb13 = U64X4_PICK(x6, x6, 1, 1);
    const u64x4 raised_wrapped_6 = y3_raised + y3_raised;
    const u64x4 col0_14 = col0_13 + u64x4_mul32(limb13, raised_wrapped_6);
    const u64x4 col1_14 = col1_13 + u64x4_mul32(limb13, raised_wrapped_5);
    const u64x4 col2_14 = col2_13 + u64x4_mul32(limb13, raised_wrapped_4);
    const u64x4 col3_14 = col3_13 + u64x4_mul32(limb13, raised_wrapped_3);
    const u64x4 col4_14 = col4_13 + u64x4_mul32(limb13, raised_wrapped_2);
    const u64x4 col5_14 = col5_13 + u64x4_mul32(limb13, raised_wrapped);
    const u64x4 col6_14 = col6_13 + u64x4_mul32(limb13, y0_raised);
    const u64x4 col7_14 = col7_13 + u64x4_mul32(limb13, y1_raised);
    const u64x4 col8_14 = col8_13 + u64x4_mul32(limb13, y2_raised);
    const u64x4 limb14 = U64X4_PICK(x7, x7, 0, 0);
    const u64x4 y_wrapped_8 = y2 + y2;
    const u64x4 col0_15 = col0_14 + u64x4_mul32(limb14, y_wrapped_8);
    const u64x4 col1_15 = col1_14 + u64x4_mul32(limb14, y_wrapped_7);
    const u64x4 col2_15 = col2_14 + u64x4_mul32(limb14, y_wrapped_6);
    const u64x4 col3_15 = col3_14 + u64x4_mul32(limb14, y_wrapped_5);
    const u64x4 col4_15 = col4_14 + u64x4_mul32(limb14, y_wrapped_4);
    const u64x4 col5_15 = col5_14 + u64x4_mul32(limb14, y_wrapped_3);
    const u64x4 col6_15 = col6_14 + u64x4_mul32(limb14, y_wrapped_2);
    const u64x4 col7_15 = col7_14 + u64x4_mul32(limb14, y0);
    const u64x4 col8_15 = col8_14 + u64x4_mul32(limb14, y1);
    const u64x4 limb15 = U64X4_PICK(x7, x7, 1, 1);
    const u64x4 raised_wrapped_7 = y2_raised + y2_raised;
    const u64x4 col0_16 = col0_15 + u64x4_mul32(limb15, raised_wrapped_7);
    const u64x4 col1_16 = col1_15 + u64x4_mul32(limb15, raised_wrapped_6);
    const u64x4 col2_16 = col2_15 + u64x4_mul32(limb15, raised_wrapped_5);
    const u64x4 col3_16 = col3_15 + u64x4_mul32(limb15, raised_wrapped_4);
    const u64x4 col4_16 = col4_15 + u64x4_mul32(limb15, raised_wrapped_3);
    const u64x4 col5_16 = col5_15 + u64x4_mul32(limb15, raised_wrapped_2);
    const u64x4 col6_16 = col6_15 + u64x4_mul32(limb15, raised_wrapped);
    const u64x4 col7_16 = col7_15 + u64x4_mul32(limb15, y0_raised);
    const u64x4 col8_16 = col8_15 + u64x4_mul32(limb15, y1_raised);
    const u64x4 limb16 = U64X4_PICK(x8, x8, 0, 0);
    const u64x4 y_wrapped_9 = y1 + y1;
    const u64x4 col0_17 = col0_16 + u64x4_mul32(limb16, y_wrapped_9);
    const u64x4 col1_17 = col1_16 + u64x4_mul32(limb16, y_wrapped_8);
    const u64x4 col2_17 = col2_16 + u64x4_mul32(limb16, y_wrapped_7);
    const u64x4 col3_17 = col3_16 + u64x4_mul32(limb16, y_wrapped_6);
    const u64x4 col4_17 = col4_16 + u64x4_mul32(limb16, y_wrapped_5);
    const u64x4 col5_17 = col5_16 + u64x4_mul32(limb16, y_wrapped_4);
    const u64x4 col6_17 = col6_16 + u64x4_mul32(limb16, y_wrapped_3);
    const u64x4 col7_17 = col7_16 + u64x4_mul32(limb16, y_wrapped_2);
    const u64x4 col8_17 = col8_16 + u64x4_mul32(limb16, y0);
    const u64x4 limb17 = U64X4_PICK(x8, x8, 1, 1);
    const u64x4 raised_wrapped_8 = y1_raised + y1_raised;
    const u64x4 col0_18 = col0_17 + u64x4_mul32(limb17, raised_wrapped_8);
    const u64x4 col1_18 = col1_17 + u64x4_mul32(limb17, raised_wrapped_7);
    const u64x4 col2_18 = col2_17 + u64x4_mul32(limb17, raised_wrapped_6);
    const u64x4 col3_18 = col3_17 + u64x4_mul32(limb17, raised_wrapped_5);
    const u64x4 col4_18 = col4_17 + u64x4_mul32(limb17, raised_wrapped_4);
    const u64x4 col5_18 = col5_17 + u64x4_mul32(limb17, raised_wrapped_3);
    const u64x4 col6_18 = col6_17 + u64x4_mul32(limb17, raised_wrapped_2);
    const u64x4 col7_18 = col7_17 + u64x4_mul32(limb17, raised_wrapped);
    const u64x4 col8_18 = col8_17 + u64x4_mul32(limb17, y0_raised);
    const u64x4 carry0 = u64x4_shr_pair(col0_18, 29, 29);
    const u64x4 carry1 = u64x4_shr_pair(col1_18, 29, 29);
    const u64x4 carry2 = u64x4_shr_pair(col2_18, 29, 29);
    const u64x4 carry3 = u64x4_shr_pair(col3_18, 29, 29);
    const u64x4 carry4 = u64x4_shr_pair(col4_18, 29, 29);
    const u64x4 carry5 = u64x4_shr_pair(col5_18, 29, 29);
    const u64x4 carry6 = u64x4_shr_pair(col6_18, 29, 29);
    const u64x4 carry7 = u64x4_shr_pair(col7_18, 29, 29);
    const u64x4 carry8 = u64x4_shr_pair(col8_18, 29, 29);
    const u64x4 carry_wrapped = carry8 + carry8;
    const u64x4 carry0_raised = U64X4_PICK(carry_wrapped, carry0, 1, 2);
    const u64x4 carry1_raised = U64X4_PICK(carry0, carry1, 1, 2);
    const u64x4 carry2_raised = U64X4_PICK(carry1, carry2, 1, 2);
    const u64x4 carry3_raised = U64X4_PICK(carry2, carry3, 1, 2);
    const u64x4 carry4_raised = U64X4_PICK(carry3, carry4, 1, 2);
    const u64x4 carry5_raised = U64X4_PICK(carry4, carry5, 1, 2);
    const u64x4 carry6_raised = U64X4_PICK(carry5, carry6, 1, 2);
    const u64x4 carry7_raised = U64X4_PICK(carry6, carry7, 1, 2);
    const u64x4 carry8_raised = U64X4_PICK(carry7, carry8, 1, 2);
    r[0] = u64x4_low_pair(col0_18, 29, 29) + carry0_raised; /* [0, 2^34.21], [0, 2^34.17] */
    r[1] = u64x4_low_pair(col1_18, 29, 29) + carry1_raised; /* [0, 2^34.13], [0, 2^34.09] */
    r[2] = u64x4_low_pair(col2_18, 29, 29) + carry2_raised; /* [0, 2^34.04], [0, 2^34.00] */
    r[3] = u64x4_low_pair(col3_18, 29, 29) + carry3_raised; /* [0, 2^33.95], [0, 2^33.91] */
    r[4] = u64x4_low_pair(col4_18, 29, 29) + carry4_raised; /* [0, 2^33.86], [0, 2^33.81] */
    r[5] = u64x4_low_pair(col5_18, 29, 29) + carry5_raised; /* [0, 2^33.75], [0, 2^33.70] */
    r[6] = u64x4_low_pair(col6_18, 29, 29) + carry6_raised; /* [0, 2^33.64], [0, 2^33.59] */
    r[7] = u64x4_low_pair(col7_18, 29, 29) + carry7_raised; /* [0, 2^33.52], [0, 2^33.46] */
    r[8] = u64x4_low_pair(col8_18, 29, 29) + carry8_raised; /* [0, 2^33.39], [0, 2^33.32] */
}

/* r = x^2.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void halves_sqr(u64x4 r[9], const u64x4 x[9]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 x5 = x[5];
    const u64x4 x6 = x[6];
    const u64x4 x7 = x[7];
    const u64x4 x8 = x[8];
    const u64x4 x1_scaled = x1 + x1;
    const u64x4 x1_scaled_2 = x1_scaled + x1_scaled;
    const u64x4 x2_scaled = x2 + x2;
    const u64x4 x2_scaled_2 = x2_scaled + x2_scaled;
    const u64x4 x3_scaled = x3 + x3;
    const u64x4 x3_scaled_2 = x3_scaled + x3_scaled;
    const u64x4 x4_scaled = x4 + x4;
    const u64x4 x4_scaled_2 = x4_scaled + x4_scaled;
    const u64x4 straight0 = u64x4_mul32(x0, x0) + u64x4_mul32(x1_scaled_2, x8) + u64x4_mul32(x2_scaled_2, x7)
        + u64x4_mul32(x3_scaled_2, x6) + u64x4_mul32(x4_scaled_2, x5);
    const u64x4 x0_exchanged = U64X4_PICK(x0, x0, 1, 0);
    const u64x4 x8_exchanged = U64X4_PICK(x8, x8, 1, 0);
    const u64x4 x7_exchanged = U64X4_PICK(x7, x7, 1, 0);
    const u64x4 x6_exchanged = U64X4_PICK(x6, x6, 1, 0);
    const u64x4 x5_exchanged = U64X4_PICK(x5, x5, 1, 0);
    const u64x4 crossed0 = u64x4_mul32(x0, x0_exchanged) + u64x4_mul32(x1_scaled_2, x8_exchanged)
        + u64x4_mul32(x2_scaled_2, x7_exchanged) + u64x4_mul32(x3_scaled_2, x6_exchanged)
        + u64x4_mul32(x4_scaled_2, x5_exchanged);
    const u64x4 x0_scaled = x0 + x0;
    const u64x4 x5_scaled = x5 + x5;
    const u64x4 straight1 = u64x4_mul32(x0_scaled, x1) + u64x4_mul32(x2_scaled_2, x8) + u64x4_mul32(x3_scaled_2, x7)
        + u64x4_mul32(x4_scaled_2, x6) + u64x4_mul32(x5_scaled, x5);
    const u64x4 x1_exchanged = U64X4_PICK(x1, x1, 1, 0);
    const u64x4 crossed1 = u64x4_mul32(x0_scaled, x1_exchanged) + u64x4_mul32(x2_scaled_2, x8_exchanged)
        + u64x4_mul32(x3_scaled_2, x7_exchanged) + u64x4_mul32(x4_scaled_2, x6_exchanged)
        + u64x4_mul32(x5_scaled, x5_exchanged);
    const u64x4 x5_scaled_2 = x5_scaled + x5_scaled;
    const u64x4 straight2 = u64x4_mul32(x0_scaled, x2) + u64x4_mul32(x1, x1) + u64x4_mul32(x3_scaled_2, x8)
        + u64x4_mul32(x4_scaled_2, x7) + u64x4_mul32(x5_scaled_2, x6);
    const u64x4 x2_exchanged = U64X4_PICK(x2, x2, 1, 0);
    const u64x4 crossed2 = u64x4_mul32(x0_scaled, x2_exchanged) + u64x4_mul32(x1, x1_exchanged)
        + u64x4_mul32(x3_scaled_2, x8_exchanged) + u64x4_mul32(x4_scaled_2, x7_exchanged)
        + u64x4_mul32(x5_scaled_2, x6_exchanged);
    const u64x4 x6_scaled = x6 + x6;
    const u64x4 straight3 = u64x4_mul32(x0_scaled, x3) + u64x4_mul32(x1_scaled, x2) + u64x4_mul32(x4_scaled_2, x8)
        + u64x4_mul32(x5_scaled_2, x7) + u64x4_mul32(x6_scaled, x6);
    const u64x4 x3_exchanged = U64X4_PICK(x3, x3, 1, 0);
    const u64x4 crossed3 = u64x4_mul32(x0_scaled, x3_exchanged) + u64x4_mul32(x1_scaled, x2_exchanged)
        + u64x4_mul32(x4_scaled_2, x8_exchanged) + u64x4_mul32(x5_scaled_2, x7_exchanged)
        + u64x4_mul32(x6_scaled, x6_exchanged);
    const u64x4 x6_scaled_2 = x6_scaled + x6_scaled;
    const u64x4 straight4 = u64x4_mul32(x0_scaled, x4) + u64x4_mul32(x1_scaled, x3) + u64x4_mul32(x2, x2)
        + u64x4_mul32(x5_scaled_2, x8) + u64x4_mul32(x6_scaled_2, x7);
    const u64x4 x4_exchanged = U64X4_PICK(x4, x4, 1, 0);
    const u64x4 crossed4 = u64x4_mul32(x0_scaled, x4_exchanged) + u64x4_mul32(x1_scaled, x3_exchanged)
        + u64x4_mul32(x2, x2_exchanged) + u64x4_mul32(x5_scaled_2, x8_exchanged)
        + u64x4_mul32(x6_scaled_2, x7_exchanged);
    const u64x4 x7_scaled = x7 + x7;
    const u64x4 straight5 = u64x4_mul32(x0_scaled, x5) + u64x4_mul32(x1_scaled, x4) + u64x4_mul32(x2_scaled, x3)
        + u64x4_mul32(x6_scaled_2, x8) + u64x4_mul32(x7_scaled, x7);
    const u64x4 crossed5 = u64x4_mul32(x0_scaled, x5_exchanged) + u64x4_mul32(x1_scaled, x4_exchanged)
        + u64x4_mul32(x2_scaled, x3_exchanged) + u64x4_mul32(x6_scaled_2, x8_exchanged)
        + u64x4_mul32(x7_scaled, x7_exchanged);
    const u64x4 x7_scaled_2 = x7_scaled + x7_scaled;
    const u64x4 straight6 = u64x4_mul32(x0_scaled, x6) + u64x4_mul32(x1_scaled, x5) + u64x4_mul32(x2_scaled, x4)
        + u64x4_mul32(x3, x3) + u64x4_mul32(x7_scaled_2, x8);
    const u64x4 crossed6 = u64x4_mul32(x0_scaled, x6_exchanged) + u64x4_mul32(x1_scaled, x5_exchanged)
        + u64x4_mul32(x2_scaled, x4_exchanged) + u64x4_mul32(x3, x3_exchanged)
        + u64x4_mul32(x7_scaled_2, x8_exchanged);
    const u64x4 x8_scaled = x8 + x8;
    const u64x4 straight7 = u64x4_mul32(x0_scaled, x7) + u64x4_mul32(x1_scaled, x6) + u64x4_mul32(x2_scaled, x5)
        + u64x4_mul32(x3_scaled, x4) + u64x4_mul32(x8_scaled, x8);
    const u64x4 crossed7 = u64x4_mul32(x0_scaled, x7_exchanged) + u64x4_mul32(x1_scaled, x6_exchanged)
        + u64x4_mul32(x2_scaled, x5_exchanged) + u64x4_mul32(x3_scaled, x4_exchanged)
        + u64x4_mul32(x8_scaled, x8_exchanged);
    const u64x4 straight8 = u64x4_mul32(x0_scaled, x8) + u64x4_mul32(x1_scaled, x7) + u64x4_mul32(x2_scaled, x6)
        + u64x4_mul32(x3_scaled, x5) + u64x4_mul32(x4, x4);
    const u64x4 crossed8 = u64x4_mul32(x0_scaled, x8_exchanged) + u64x4_mul32(x1_scaled, x7_exchanged)
        + u64x4_mul32(x2_scaled, x6_exchanged) + u64x4_mul32(x3_scaled, x5_exchanged)
        + u64x4_mul32(x4, x4_exchanged);
    const u64x4 straight_wrapped = straight8 + straight8;
    const u64x4 col0 = U64X4_PICK(straight0, crossed0, 0, 2) + U64X4_PICK(straight_wrapped, crossed0, 1, 3);
    const u64x4 col1 = U64X4_PICK(straight1, crossed1, 0, 2) + U64X4_PICK(straight0, crossed1, 1, 3);
    const u64x4 col2 = U64X4_PICK(straight2, crossed2, 0, 2) + U64X4_PICK(straight1, crossed2, 1, 3);
    const u64x4 col3 = U64X4_PICK(straight3, crossed3, 0, 2) + U64X4_PICK(straight2, crossed3, 1, 3);
    const u64x4 col4 = U64X4_PICK(straight4, crossed4, 0, 2) + U64X4_PICK(straight3, crossed4, 1, 3);
    const u64x4 col5 = U64X4_PICK(straight5, crossed5, 0, 2) + U64X4_PICK(straight4, crossed5, 1, 3);
    const u64x4 col6 = U64X4_PICK(straight6, crossed6, 0, 2) + U64X4_PICK(straight5, crossed6, 1, 3);
    const u64x4 col7 = U64X4_PICK(straight7, crossed7, 0, 2) + U64X4_PICK(straight6, crossed7, 1, 3);
    const u64x4 col8 = U64X4_PICK(straight8, crossed8, 0, 2) + U64X4_PICK(straight7, crossed8, 1, 3);
    const u64x4 carry0 = u64x4_shr_pair(col0, 29, 29);
    const u64x4 carry1 = u64x4_shr_pair(col1, 29, 29);
    const u64x4 carry2 = u64x4_shr_pair(col2, 29, 29);
    const u64x4 carry3 = u64x4_shr_pair(col3, 29, 29);
    const u64x4 carry4 = u64x4_shr_pair(col4, 29, 29);
    const u64x4 carry5 = u64x4_shr_pair(col5, 29, 29);
    const u64x4 carry6 = u64x4_shr_pair(col6, 29, 29);
    const u64x4 carry7 = u64x4_shr_pair(col7, 29, 29);
    const u64x4 carry8 = u64x4_shr_pair(col8, 29, 29);
    const u64x4 carry_wrapped = carry8 + carry8;
    const u64x4 carry0_raised = U64X4_PICK(carry_wrapped, carry0, 1, 2);
    const u64x4 carry1_raised = U64X4_PICK(carry0, carry1, 1, 2);
    const u64x4 carry2_raised = U64X4_PICK(carry1, carry2, 1, 2);
    const u64x4 carry3_raised = U64X4_PICK(carry2, carry3, 1, 2);
    const u64x4 carry4_raised = U64X4_PICK(carry3, carry4, 1, 2);
    const u64x4 carry5_raised = U64X4_PICK(carry4, carry5, 1, 2);
    const u64x4 carry6_raised = U64X4_PICK(carry5, carry6, 1, 2);
    const u64x4 carry7_raised = U64X4_PICK(carry6, carry7, 1, 2);
    const u64x4 carry8_raised = U64X4_PICK(carry7, carry8, 1, 2);
    r[0] = u64x4_low_pair(col0, 29, 29) + carry0_raised; /* [0, 2^34.21], [0, 2^34.17] */
    r[1] = u64x4_low_pair(col1, 29, 29) + carry1_raised; /* [0, 2^34.13], [0, 2^34.09] */
    r[2] = u64x4_low_pair(col2, 29, 29) + carry2_raised; /* [0, 2^34.04], [0, 2^34.00] */
    r[3] = u64x4_low_pair(col3, 29, 29) + carry3_raised; /* [0, 2^33.95], [0, 2^33.91] */
    r[4] = u64x4_low_pair(col4, 29, 29) + carry4_raised; /* [0, 2^33.86], [0, 2^33.81] */
    r[5] = u64x4_low_pair(col5, 29, 29) + carry5_raised; /* [0, 2^33.75], [0, 2^33.70] */
    r[6] = u64x4_low_pair(col6, 29, 29) + carry6_raised; /* [0, 2^33.64], [0, 2^33.59] */
    r[7] = u64x4_low_pair(col7, 29, 29) + carry7_raised; /* [0, 2^33.52], [0, 2^33.46] */
    r[8] = u64x4_low_pair(col8, 29, 29) + carry8_raised; /* [0, 2^33.39], [0, 2^33.32] */
}

/* r = x, carried.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void halves_carry(u64x4 r[9], const u64x4 x[9]) {
    const u64x4 x0 = x[0];
    const u64x4 x1 = x[1];
    const u64x4 x2 = x[2];
    const u64x4 x3 = x[3];
    const u64x4 x4 = x[4];
    const u64x4 x5 = x[5];
    const u64x4 x6 = x[6];
    const u64x4 x7 = x[7];
    const u64x4 x8 = x[8];
    const u64x4 tmp = x0 + u64x4_pair(584115550080, 584115551168);
    const u64x4 tmp_2 = x1 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_3 = x2 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_4 = x3 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_5 = x4 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_6 = x5 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_7 = x6 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_8 = x7 + u64x4_pair(584115551168, 584115551168);
    const u64x4 tmp_9 = x8 + u64x4_pair(584115551168, 584115551168);
    const u64x4 carry0 = u64x4_shr_pair(tmp, 29, 29);
    const u64x4 carry1 = u64x4_shr_pair(tmp_2, 29, 29);
    const u64x4 carry2 = u64x4_shr_pair(tmp_3, 29, 29);
    const u64x4 carry3 = u64x4_shr_pair(tmp_4, 29, 29);
    const u64x4 carry4 = u64x4_shr_pair(tmp_5, 29, 29);
    const u64x4 carry5 = u64x4_shr_pair(tmp_6, 29, 29);
    const u64x4 carry6 = u64x4_shr_pair(tmp_7, 29, 29);
    const u64x4 carry7 = u64x4_shr_pair(tmp_8, 29, 29);
    const u64x4 carry8 = u64x4_shr_pair(tmp_9, 29, 29);
    const u64x4 carry_wrapped = carry8 + carry8;
    const u64x4 carry0_raised = U64X4_PICK(carry_wrapped, carry0, 1, 2);
    const u64x4 carry1_raised = U64X4_PICK(carry0, carry1, 1, 2);
    const u64x4 carry2_raised = U64X4_PICK(carry1, carry2, 1, 2);
    const u64x4 carry3_raised = U64X4_PICK(carry2, carry3, 1, 2);
    const u64x4 carry4_raised = U64X4_PICK(carry3, carry4, 1, 2);
    const u64x4 carry5_raised = U64X4_PICK(carry4, carry5, 1, 2);
    const u64x4 carry6_raised = U64X4_PICK(carry5, carry6, 1, 2);
    const u64x4 carry7_raised = U64X4_PICK(carry6, carry7, 1, 2);
    const u64x4 carry8_raised = U64X4_PICK(carry7, carry8, 1, 2);
    r[0] = u64x4_low_pair(tmp, 29, 29) + carry0_raised; /* [2^6.98, 2^29.00], [2^5.98, 2^29.00] */
    r[1] = u64x4_low_pair(tmp_2, 29, 29) + carry1_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[2] = u64x4_low_pair(tmp_3, 29, 29) + carry2_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[3] = u64x4_low_pair(tmp_4, 29, 29) + carry3_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[4] = u64x4_low_pair(tmp_5, 29, 29) + carry4_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[5] = u64x4_low_pair(tmp_6, 29, 29) + carry5_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[6] = u64x4_low_pair(tmp_7, 29, 29) + carry6_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[7] = u64x4_low_pair(tmp_8, 29, 29) + carry7_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
    r[8] = u64x4_low_pair(tmp_9, 29, 29) + carry8_raised; /* [2^5.98, 2^29.00], [2^5.98, 2^29.00] */
}

/* r = the number below 2^521 in the words w, as the limbs of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void halves_lane_from_words(uint64_t r[18], const uint32_t w[17]) {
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
    r[0] = (uint64_t)digit0; /* [0, 2^29.00] */
    r[1] = (uint64_t)digit1; /* [0, 2^29.00] */
    r[2] = (uint64_t)digit2; /* [0, 2^29.00] */
    r[3] = (uint64_t)digit3; /* [0, 2^29.00] */
    r[4] = (uint64_t)digit4; /* [0, 2^29.00] */
    r[5] = (uint64_t)digit5; /* [0, 2^29.00] */
    r[6] = (uint64_t)digit6; /* [0, 2^29.00] */
    r[7] = (uint64_t)digit7; /* [0, 2^29.00] */
    r[8] = (uint64_t)digit8; /* [0, 2^29.00] */
    r[9] = (uint64_t)digit9; /* [0, 2^29.00] */
    r[10] = (uint64_t)digit10; /* [0, 2^29.00] */
    r[11] = (uint64_t)digit11; /* [0, 2^29.00] */
    r[12] = (uint64_t)digit12; /* [0, 2^29.00] */
    r[13] = (uint64_t)digit13; /* [0, 2^29.00] */
    r[14] = (uint64_t)digit14; /* [0, 2^29.00] */
    r[15] = (uint64_t)digit15; /* [0, 2^29.00] */
    r[16] = (uint64_t)digit16; /* [0, 2^29.00] */
    r[17] = (uint64_t)digit17; /* [0, 2^28.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to the limbs x of one lane.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void halves_lane_to_words(uint32_t r[17], const uint64_t x[18]) {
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
    const uint64_t lowered = (uint64_t)x17 - UINT64_C(0x8000000);
    const uint64_t sum0 = (uint64_t)x0 + sar64(lowered, 28);
    const uint64_t sum1 = (uint64_t)x1 + sar64(sum0, 29);
    const uint64_t digit0 = sum0 & LOW_BITS(29);
    const uint64_t sum2 = (uint64_t)x2 + sar64(sum1, 29);
    const uint64_t digit1 = sum1 & LOW_BITS(29);
    const uint64_t sum3 = (uint64_t)x3 + sar64(sum2, 29);
    const uint64_t digit2 = sum2 & LOW_BITS(29);
    const uint64_t sum4 = (uint64_t)x4 + sar64(sum3, 29);
    const uint64_t digit3 = sum3 & LOW_BITS(29);
    const uint64_t sum5 = (uint64_t)x5 + sar64(sum4, 29);
    const uint64_t digit4 = sum4 & LOW_BITS(29);
    const uint64_t sum6 = (uint64_t)x6 + sar64(sum5, 29);
    const uint64_t digit5 = sum5 & LOW_BITS(29);
    const uint64_t sum7 = (uint64_t)x7 + sar64(sum6, 29);
    const uint64_t digit6 = sum6 & LOW_BITS(29);
    const uint64_t sum8 = (uint64_t)x8 + sar64(sum7, 29);
    const uint64_t digit7 = sum7 & LOW_BITS(29);
    const uint64_t sum9 = (uint64_t)x9 + sar64(sum8, 29);
    const uint64_t digit8 = sum8 & LOW_BITS(29);
    const uint64_t sum10 = (uint64_t)x10 + sar64(sum9, 29);
    const uint64_t digit9 = sum9 & LOW_BITS(29);
    const uint64_t sum11 = (uint64_t)x11 + sar64(sum10, 29);
    const uint64_t digit10 = sum10 & LOW_BITS(29);
    const uint64_t sum12 = (uint64_t)x12 + sar64(sum11, 29);
    const uint64_t digit11 = sum11 & LOW_BITS(29);
    const uint64_t sum13 = (uint64_t)x13 + sar64(sum12, 29);
    const uint64_t digit12 = sum12 & LOW_BITS(29);
    const uint64_t sum14 = (uint64_t)x14 + sar64(sum13, 29);
    const uint64_t digit13 = sum13 & LOW_BITS(29);
    const uint64_t sum15 = (uint64_t)x15 + sar64(sum14, 29);
    const uint64_t digit14 = sum14 & LOW_BITS(29);
    const uint64_t sum16 = (uint64_t)x16 + sar64(sum15, 29);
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
    r[16] = (uint32_t)sar64(sum17, 19); /* [2^8.00, 2^9.58] */
}
