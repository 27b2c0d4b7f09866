/* What the multipliers modulo one prime of Granger and Moss's Table 4 share. Define GRP_TABLE4_ROW first, and SIZE as
 * the round number of bits that names the group. */
#pragma once

#include "base/arith.h"
#include "contender.h"
#include "study/grp_table4.h"

#define GROUP "Multiplication near " SIZE " bits"
#define WORDS ((GRP_BITS + 63) / 64)

/* p = 1 + t + ... + t^m, and two numbers below it. */
static inline void repunit_operands(uint64_t p[WORDS], uint64_t x[WORDS], uint64_t y[WORDS]) {
    memset(p, 0, WORDS * sizeof p[0]);
    for (int power = 0; power < GRP_LIMBS; power++) {
        uint128_t carry = 1;
        for (int i = 0; i < WORDS; i++) {
            carry += (uint128_t)p[i] * ((uint64_t)GRP_C << GRP_L);
            p[i] = (uint64_t)carry;
            carry >>= 64;
        }
    }
    fill_bytes((uint8_t *)x, WORDS * sizeof x[0], 1);
    fill_bytes((uint8_t *)y, WORDS * sizeof y[0], 2);
    x[WORDS - 1] %= p[WORDS - 1];
    y[WORDS - 1] %= p[WORDS - 1];
}
