/* Words modulo the order of secp256k1.
 * Generated from native/gen/fields/orders.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define SCALAR_BITS 256
#define SCALAR_WORDS 9
#define SCALAR_ORDER_WORDS { \
    0xd0364141, 0xbfd25e8c, 0xaf48a03b, 0xbaaedce6, 0xfffffffe, 0xffffffff, 0xffffffff, 0xffffffff, \
}
#define SCALAR_R_WORDS { \
    0x00000000, 0x2fc9bebf, 0x402da173, 0x50b75fc4, 0x45512319, 0x00000001, \
}
#define SCALAR_R_SQUARED_WORDS { \
    0xb3776dfb, 0xa39b33a5, 0x7f57d9fe, 0x02bc1132, 0xe5702643, 0x3c1a6191, 0x5bcd07c7, 0xe697f5e4, \
}

/* r = (t + x * y) / 2^32 modulo the order n, for one word x and for y below n. r is below 3n.
 * Bounds checked at magnitudes (1, 1, 1). */
static ALWAYS_INLINE void scalar_row(uint32_t r[9], const uint32_t t[9], const uint32_t x[1], const uint32_t y[8]) {
    const uint64_t t0 = t[0];
    const uint64_t t1 = t[1];
    const uint64_t t2 = t[2];
    const uint64_t t3 = t[3];
    const uint64_t t4 = t[4];
    const uint64_t t5 = t[5];
    const uint64_t t6 = t[6];
    const uint64_t t7 = t[7];
    const uint64_t t8 = t[8];
    const uint64_t x0 = x[0];
    const uint64_t y0 = y[0];
    const uint64_t y1 = y[1];
    const uint64_t y2 = y[2];
    const uint64_t y3 = y[3];
    const uint64_t y4 = y[4];
    const uint64_t y5 = y[5];
    const uint64_t y6 = y[6];
    const uint64_t y7 = y[7];
    const uint64_t product0 = t0 + y0 * x0;
    const uint64_t low0 = product0 & LOW_BITS(32);
    const uint64_t m = (low0 * UINT64_C(0x5588b13f)) & LOW_BITS(32);
    const uint64_t multiple0 = low0 + m * UINT64_C(0xd0364141);
    const uint64_t product1 = t1 + y1 * x0 + (product0 >> 32);
    const uint64_t low1 = product1 & LOW_BITS(32);
    const uint64_t multiple1 = low1 + m * UINT64_C(0xbfd25e8c) + (multiple0 >> 32);
    const uint64_t product2 = t2 + y2 * x0 + (product1 >> 32);
    const uint64_t low2 = product2 & LOW_BITS(32);
    const uint64_t multiple2 = low2 + m * UINT64_C(0xaf48a03b) + (multiple1 >> 32);
    const uint64_t product3 = t3 + y3 * x0 + (product2 >> 32);
    const uint64_t low3 = product3 & LOW_BITS(32);
    const uint64_t multiple3 = low3 + m * UINT64_C(0xbaaedce6) + (multiple2 >> 32);
    const uint64_t product4 = t4 + y4 * x0 + (product3 >> 32);
    const uint64_t low4 = product4 & LOW_BITS(32);
    const uint64_t multiple4 = low4 + m * UINT64_C(0xfffffffe) + (multiple3 >> 32);
    const uint64_t product5 = t5 + y5 * x0 + (product4 >> 32);
    const uint64_t low5 = product5 & LOW_BITS(32);
    const uint64_t multiple5 = low5 + m * UINT64_C(0xffffffff) + (multiple4 >> 32);
    const uint64_t product6 = t6 + y6 * x0 + (product5 >> 32);
    const uint64_t low6 = product6 & LOW_BITS(32);
    const uint64_t multiple6 = low6 + m * UINT64_C(0xffffffff) + (multiple5 >> 32);
    const uint64_t product7 = t7 + y7 * x0 + (product6 >> 32);
    const uint64_t low7 = product7 & LOW_BITS(32);
    const uint64_t multiple7 = low7 + m * UINT64_C(0xffffffff) + (multiple6 >> 32);
    const uint64_t product8 = t8 + (product7 >> 32);
    const uint64_t low8 = product8 & LOW_BITS(32);
    const uint64_t multiple8 = low8 + (multiple7 >> 32);
    r[0] = (uint32_t)(multiple1 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(multiple2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[2] = (uint32_t)(multiple3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(multiple4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(multiple5 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[5] = (uint32_t)(multiple6 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[6] = (uint32_t)(multiple7 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(multiple8 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)((product8 >> 32) + (multiple8 >> 32)); /* [0, 2^1.00] */
}
