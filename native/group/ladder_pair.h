/* One Montgomery ladder across two floating-point lanes. */
#pragma once

#include "group/ladder.h"

#include "field/pair.h"

#define HAS_LADDER 1

/* Lane 0 adds and lane 1 doubles, under the names of group/ladder_step.h. The doubling is that of Hisil, Egrice and
 * Yassi's 4-way ladder, and gives four times the RFC's coordinates:
 *   g = AA + BB   h = AA - BB   x2 = g^2 - h^2   z2 = h (2g + (4 a24 + 2) h)
 * It trades a multiplication for two squarings, which fills five pairs exactly, as 2M + 3S.
 *
 * One choice for each lane picks the point to double, with no shuffle. For the last double it gives (B, A), the wrong
 * way round, which negates h. Negating 2g as well leaves z2 as it should be. */
static NOINLINE void ladder(fe *x, fe *z, const uint8_t *scalar, int bits) {
    fe zero, one;
    fe2 x1, xs, zs;
    fe_set_bit(&zero, 0);
    fe_set_bit(&one, 1);
    fe2_pack(&x1, x, &zero);
    fe2_pack(&xs, x, &one);
    fe2_pack(&zs, &one, &zero);

    for (int index = bits - 1; index >= 0; index--) {
        const mask_t takes_sum = ladder_takes_sum(scalar, index, bits);
        fe2 sums, differences, cross, squares, left, right;
        fusing_probe();
        fe2_add(&sums, &xs, &zs);        /* (C, A)   mag 3 */
        fe2_sub(&differences, &xs, &zs); /* (D, B)   mag 3 */

        FE2_SHUFFLE(&right, &differences, &differences, 1, 0);
        squares = right;
        fe2_move_if(&squares, &sums, takes_sum, ~takes_sum); /* (C, D) or (B, A) */
        fe2_sqr_inline(&squares, &squares);
        fe2_mul_inline(&cross, &sums, &right); /* (CB, DA) */

        FE2_SHUFFLE(&left, &cross, &squares, 0, 2);
        FE2_SHUFFLE(&right, &cross, &squares, 1, 3);
        fe2_add(&sums, &left, &right);        /* (CB + DA, g) */
        fe2_sub(&differences, &left, &right); /* (CB - DA, h) */

        fe2_mul_a_inline(&right, &differences);
        FE2_ADD_SECOND(&left, &x1, &sums, 2, ~takes_sum);
        FE2_ADD_SCALED(&right, &left, &right, 0, 1); /* (x1, z2 / h)   mag 6 */

        fe2_sqr_inline(&squares, &differences);    /* ((CB - DA)^2, hh) */
        fe2_sqr_inline(&xs, &sums);                /* (x3, gg) */
        FE2_ADD_SCALED(&xs, &xs, &squares, 0, -1); /* (x3, x2)   mag 2 */
        FE2_SHUFFLE(&left, &squares, &differences, 0, 3);
        fe2_mul_inline(&zs, &left, &right); /* (z3, z2) */
    }

    fe sum_x, sum_z;
    const mask_t is_sum = ladder_takes_sum(scalar, -1, bits);
    fe2_unpack(&sum_x, x, &xs);
    fe2_unpack(&sum_z, z, &zs);
    fe_move_if(x, &sum_x, is_sum);
    fe_move_if(z, &sum_z, is_sum);
}
