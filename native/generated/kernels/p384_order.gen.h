/* Words modulo the order of p384.
 * Generated from native/gen/fields/orders.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define SCALAR_BITS 384
#define SCALAR_WORDS 13
#define SCALAR_ORDER_WORDS { \
    0xccc52973, 0xecec196a, 0x48b0a77a, 0x581a0db2, 0xf4372ddf, 0xc7634d81, 0xffffffff, 0xffffffff, \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define SCALAR_R_WORDS { \
    0x00000000, 0x333ad68d, 0x1313e695, 0xb74f5885, 0xa7e5f24d, 0x0bc8d220, 0x389cb27e, \
}
#define SCALAR_R_SQUARED_WORDS { \
    0xf50ddb2d, 0xd8d34124, 0x74971bd0, 0xbfd3ccc9, 0x82118942, 0xbe807217, 0xde609f43, 0xbf030606, \
    0x4aab1cc5, 0xd40d4917, 0x28266895, 0x3fb05b7a, \
}

/* r = (t + x * y) / 2^32 modulo the order n, for one word x and for y below n. r is below 3n.
 * Bounds checked at magnitudes (1, 1, 1). */
static ALWAYS_INLINE void scalar_row(uint32_t r[13], const uint32_t t[13], const uint32_t x[1], const uint32_t y[12]) {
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
    const uint64_t product0 = t0 + y0 * x0;
    const uint64_t low0 = product0 & LOW_BITS(32);
    const uint64_t m = (low0 * UINT64_C(0xe88fdc45)) & LOW_BITS(32);
    const uint64_t multiple0 = low0 + m * UINT64_C(0xccc52973);
    const uint64_t product1 = t1 + y1 * x0 + (product0 >> 32);
    const uint64_t low1 = product1 & LOW_BITS(32);
    const uint64_t multiple1 = low1 + m * UINT64_C(0xecec196a) + (multiple0 >> 32);
    const uint64_t product2 = t2 + y2 * x0 + (product1 >> 32);
    const uint64_t low2 = product2 & LOW_BITS(32);
    const uint64_t multiple2 = low2 + m * UINT64_C(0x48b0a77a) + (multiple1 >> 32);
    const uint64_t product3 = t3 + y3 * x0 + (product2 >> 32);
    const uint64_t low3 = product3 & LOW_BITS(32);
    const uint64_t multiple3 = low3 + m * UINT64_C(0x581a0db2) + (multiple2 >> 32);
    const uint64_t product4 = t4 + y4 * x0 + (product3 >> 32);
    const uint64_t low4 = product4 & LOW_BITS(32);
    const uint64_t multiple4 = low4 + m * UINT64_C(0xf4372ddf) + (multiple3 >> 32);
    const uint64_t product5 = t5 + y5 * x0 + (product4 >> 32);
    const uint64_t low5 = product5 & LOW_BITS(32);
    const uint64_t multiple5 = low5 + m * UINT64_C(0xc7634d81) + (multiple4 >> 32);
    const uint64_t product6 = t6 + y6 * x0 + (product5 >> 32);
    const uint64_t low6 = product6 & LOW_BITS(32);
    const uint64_t multiple6 = low6 + m * UINT64_C(0xffffffff) + (multiple5 >> 32);
    const uint64_t product7 = t7 + y7 * x0 + (product6 >> 32);
    const uint64_t low7 = product7 & LOW_BITS(32);
    const uint64_t multiple7 = low7 + m * UINT64_C(0xffffffff) + (multiple6 >> 32);
    const uint64_t product8 = t8 + y8 * x0 + (product7 >> 32);
    const uint64_t low8 = product8 & LOW_BITS(32);
    const uint64_t multiple8 = low8 + m * UINT64_C(0xffffffff) + (multiple7 >> 32);
    const uint64_t product9 = t9 + y9 * x0 + (product8 >> 32);
    const uint64_t low9 = product9 & LOW_BITS(32);
    const uint64_t multiple9 = low9 + m * UINT64_C(0xffffffff) + (multiple8 >> 32);
    const uint64_t product10 = t10 + y10 * x0 + (product9 >> 32);
    const uint64_t low10 = product10 & LOW_BITS(32);
    const uint64_t multiple10 = low10 + m * UINT64_C(0xffffffff) + (multiple9 >> 32);
    const uint64_t product11 = t11 + y11 * x0 + (product10 >> 32);
    const uint64_t low11 = product11 & LOW_BITS(32);
    const uint64_t multiple11 = low11 + m * UINT64_C(0xffffffff) + (multiple10 >> 32);
    const uint64_t product12 = t12 + (product11 >> 32);
    const uint64_t low12 = product12 & LOW_BITS(32);
    const uint64_t multiple12 = low12 + (multiple11 >> 32);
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
    r[12] = (uint32_t)((product12 >> 32) + (multiple12 >> 32)); /* [0, 2^1.00] */
}
