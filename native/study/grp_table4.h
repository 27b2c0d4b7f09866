/* The ten primes of Granger and Moss's Table 4, as parameters for study/grp_kernels.h. Define GRP_TABLE4_ROW, from 0
 * to 9, first. Define GRP_GENERAL_C too to have c multiplied like any other, and not by a shift and an addition. */
#pragma once

#ifndef GRP_TABLE4_ROW
#error "study/grp_table4.h needs the parameter GRP_TABLE4_ROW"
#endif

/* Bits of p, m + 1, k, l, and c as 2^shift + sign. The paper has 380 and 381 the wrong way round. */
#define GRP_TABLE4_0(pick) pick(511, 11, 52, 42, 9, 1)
#define GRP_TABLE4_1(pick) pick(380, 11, 38, 34, 4, -1)
#define GRP_TABLE4_2(pick) pick(381, 11, 39, 34, 4, 1)
#define GRP_TABLE4_3(pick) pick(270, 7, 45, 34, 11, -1)
#define GRP_TABLE4_4(pick) pick(253, 7, 43, 27, 15, 1)
#define GRP_TABLE4_5(pick) pick(253, 7, 43, 37, 5, 1)
#define GRP_TABLE4_6(pick) pick(243, 5, 61, 59, 1, 1)
#define GRP_TABLE4_7(pick) pick(228, 5, 57, 54, 3, -1)
#define GRP_TABLE4_8(pick) pick(224, 5, 56, 33, 23, -1)
#define GRP_TABLE4_9(pick) pick(220, 5, 55, 52, 3, -1)

#define GRP_TABLE4_NAME(row) GRP_TABLE4_##row
#define GRP_TABLE4_AT(row, pick) GRP_TABLE4_NAME(row)(pick)

#define GRP_PICK_BITS(bits, limbs, k, l, shift, sign) (bits)
#define GRP_PICK_LIMBS(bits, limbs, k, l, shift, sign) (limbs)
#define GRP_PICK_K(bits, limbs, k, l, shift, sign) (k)
#define GRP_PICK_L(bits, limbs, k, l, shift, sign) (l)
#define GRP_PICK_SHIFT(bits, limbs, k, l, shift, sign) (shift)
#define GRP_PICK_SIGN(bits, limbs, k, l, shift, sign) (sign)
#define GRP_PICK_C(bits, limbs, k, l, shift, sign) ((1 << (shift)) + (sign))

#define GRP_BITS GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_BITS)
#define GRP_LIMBS GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_LIMBS)
#define GRP_K GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_K)
#define GRP_L GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_L)
#define GRP_C GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_C)
#define GRP_Q 2

#ifndef GRP_GENERAL_C
#define GRP_C_SHIFT GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_SHIFT)
#define GRP_C_SIGN GRP_TABLE4_AT(GRP_TABLE4_ROW, GRP_PICK_SIGN)
#endif
