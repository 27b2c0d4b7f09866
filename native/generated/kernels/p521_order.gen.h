/* Words modulo the order of p521.
 * Generated from native/gen/fields/orders.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define SCALAR_BITS 521
#define SCALAR_WORDS 17
#define SCALAR_ORDER_WORDS { \
    0x91386409, 0xbb6fb71e, 0x899c47ae, 0x3bb5c9b8, 0xf709a5d0, 0x7fcc0148, 0xbf2f966b, 0x51868783, \
    0xfffffffa, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
    0x000001ff, \
}
#define SCALAR_R_WORDS { \
    0xfb800000, 0x70b763cd, 0x28a24824, 0x23bb31dc, 0x17e2251b, 0x5b847b2d, 0xca4019ff, 0x3e206834, \
    0x02d73cbc, \
}
#define SCALAR_R_SQUARED_WORDS { \
    0x61c64ca7, 0x1163115a, 0x4374a642, 0x18354a56, 0x0791d9dc, 0x5d4dd6d3, 0xd3402705, 0x4fb35b72, \
    0xb7756e3a, 0xcff3d142, 0xa8e567bc, 0x5bcc6d61, 0x492d0d45, 0x2d8e03d1, 0x8c44383d, 0x5b5a3afe, \
    0x0000019a, \
}

/* r = (t + x * y) / 2^32 modulo the order n, for one word x and for y below n. r is below 3n.
 * Bounds checked at magnitudes (1, 1, 1). */
static ALWAYS_INLINE void scalar_row(uint32_t r[17], const uint32_t t[17], const uint32_t x[1], const uint32_t y[17]) {
    const uint64_t t0 = t[0];
    const uint64_t t1 = t[1];
    const uint64_t t2 = t[2];
    const uint64_t t3 = t[3];
    const uint64_t t4 = t[4];
    const uint64_t t5 = t[5];
    const uint64_t t6 = t[6];
    const uint64_t t7 = t[7];
    const uint64_t t8 = t[8];
    const uint64_t t9 = t[9];
    const uint64_t t10 = t[10];
    const uint64_t t11 = t[11];
    const uint64_t t12 = t[12];
    const uint64_t t13 = t[13];
    const uint64_t t14 = t[14];
    const uint64_t t15 = t[15];
    const uint64_t t16 = t[16];
    const uint64_t x0 = x[0];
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
    const uint64_t product0 = t0 + y0 * x0;
    const uint64_t low0 = product0 & LOW_BITS(32);
    const uint64_t m = (low0 * UINT64_C(0x79a995c7)) & LOW_BITS(32);
    const uint64_t multiple0 = low0 + m * UINT64_C(0x91386409);
    const uint64_t product1 = t1 + y1 * x0 + (product0 >> 32);
    const uint64_t low1 = product1 & LOW_BITS(32);
    const uint64_t multiple1 = low1 + m * UINT64_C(0xbb6fb71e) + (multiple0 >> 32);
    const uint64_t product2 = t2 + y2 * x0 + (product1 >> 32);
    const uint64_t low2 = product2 & LOW_BITS(32);
    const uint64_t multiple2 = low2 + m * UINT64_C(0x899c47ae) + (multiple1 >> 32);
    const uint64_t product3 = t3 + y3 * x0 + (product2 >> 32);
    const uint64_t low3 = product3 & LOW_BITS(32);
    const uint64_t multiple3 = low3 + m * UINT64_C(0x3bb5c9b8) + (multiple2 >> 32);
    const uint64_t product4 = t4 + y4 * x0 + (product3 >> 32);
    const uint64_t low4 = product4 & LOW_BITS(32);
    const uint64_t multiple4 = low4 + m * UINT64_C(0xf709a5d0) + (multiple3 >> 32);
    const uint64_t product5 = t5 + y5 * x0 + (product4 >> 32);
    const uint64_t low5 = product5 & LOW_BITS(32);
    const uint64_t multiple5 = low5 + m * UINT64_C(0x7fcc0148) + (multiple4 >> 32);
    const uint64_t product6 = t6 + y6 * x0 + (product5 >> 32);
    const uint64_t low6 = product6 & LOW_BITS(32);
    const uint64_t multiple6 = low6 + m * UINT64_C(0xbf2f966b) + (multiple5 >> 32);
    const uint64_t product7 = t7 + y7 * x0 + (product6 >> 32);
    const uint64_t low7 = product7 & LOW_BITS(32);
    const uint64_t multiple7 = low7 + m * UINT64_C(0x51868783) + (multiple6 >> 32);
    const uint64_t product8 = t8 + y8 * x0 + (product7 >> 32);
    const uint64_t low8 = product8 & LOW_BITS(32);
    const uint64_t multiple8 = low8 + m * UINT64_C(0xfffffffa) + (multiple7 >> 32);
    const uint64_t product9 = t9 + y9 * x0 + (product8 >> 32);
    const uint64_t low9 = product9 & LOW_BITS(32);
    const uint64_t multiple9 = low9 + m * UINT64_C(0xffffffff) + (multiple8 >> 32);
    const uint64_t product10 = t10 + y10 * x0 + (product9 >> 32);
    const uint64_t low10 = product10 & LOW_BITS(32);
    const uint64_t multiple10 = low10 + m * UINT64_C(0xffffffff) + (multiple9 >> 32);
    const uint64_t product11 = t11 + y11 * x0 + (product10 >> 32);
    const uint64_t low11 = product11 & LOW_BITS(32);
    const uint64_t multiple11 = low11 + m * UINT64_C(0xffffffff) + (multiple10 >> 32);
    const uint64_t product12 = t12 + y12 * x0 + (product11 >> 32);
    const uint64_t low12 = product12 & LOW_BITS(32);
    const uint64_t multiple12 = low12 + m * UINT64_C(0xffffffff) + (multiple11 >> 32);
    const uint64_t product13 = t13 + y13 * x0 + (product12 >> 32);
    const uint64_t low13 = product13 & LOW_BITS(32);
    const uint64_t multiple13 = low13 + m * UINT64_C(0xffffffff) + (multiple12 >> 32);
    const uint64_t product14 = t14 + y14 * x0 + (product13 >> 32);
    const uint64_t low14 = product14 & LOW_BITS(32);
    const uint64_t multiple14 = low14 + m * UINT64_C(0xffffffff) + (multiple13 >> 32);
    const uint64_t product15 = t15 + y15 * x0 + (product14 >> 32);
    const uint64_t low15 = product15 & LOW_BITS(32);
    const uint64_t multiple15 = low15 + m * UINT64_C(0xffffffff) + (multiple14 >> 32);
    const uint64_t product16 = t16 + y16 * x0 + (product15 >> 32);
    const uint64_t low16 = product16 & LOW_BITS(32);
    const uint64_t multiple16 = low16 + m * 511 + (multiple15 >> 32);
    r[0] = (uint32_t)(multiple1 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(multiple2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(multiple3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(multiple4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(multiple5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(multiple6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(multiple7 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(multiple8 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(multiple9 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[9] = (uint32_t)(multiple10 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[10] = (uint32_t)(multiple11 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(multiple12 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(multiple13 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[13] = (uint32_t)(multiple14 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[14] = (uint32_t)(multiple15 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[15] = (uint32_t)(multiple16 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[16] = (uint32_t)((product16 >> 32) + (multiple16 >> 32)); /* [0, 2^10.00] */
}
