/* The large table for the formulas of group/twisted_pair.h. An addition with Z2 = 1 has seven products, which do not
 * fall into pairs. So each lane keeps a sum of its own, one for the even digits and one for the odd. */
#pragma once

#ifndef INLINE_FORMULAS
#error "group/large_table_twisted_pair.h needs the formulas of group/twisted_pair.h first"
#endif

#include "group/twisted_rows.h"

_Static_assert(LARGE_DIGITS % 2 == 0, "each lane takes half of the digits");

/* A point in each lane, with magnitudes of 1. */
typedef struct {
    fe2 x, y, z, t;
} two_points;

/* Adds the terms of digits j and j + 1 to the two lanes. It takes every input. As in RFC 8032, section 5.1.4:
 *   A = (Y1 - X1)(y2 - x2)   B = (Y1 + X1)(y2 + x2)   C = T1 2d t2   D = 2 Z1
 *   E = B - A   F = D - C   G = D + C   H = B + A   (X, Y, Z, T) = (EF, GH, FG, EH) */
static inline void two_points_add_digits(two_points *r, const uint8_t *scalar, int j) {
    affine_slot even, odd;
    const mask_t even_is_negative = large_table_select(&even, scalar, j);
    const mask_t odd_is_negative = large_table_select(&odd, scalar, j + 1);
    fe2 sum, difference, twice_dt;
    fe2_pack(&sum, &even.value.sum, &odd.value.sum);
    fe2_pack(&difference, &even.value.difference, &odd.value.difference);
    fe2_pack(&twice_dt, &even.value.twice_dt, &odd.value.twice_dt);
    const fe2 unsigned_sum = sum;
    fe2_move_if(&sum, &difference, even_is_negative, odd_is_negative);
    fe2_move_if(&difference, &unsigned_sum, even_is_negative, odd_is_negative);
    fe2_negate_if(&twice_dt, even_is_negative, odd_is_negative);

    fe2 a, b, c, d, e, f, g, h;
    fe2_sub(&a, &r->y, &r->x);
    fe2_add(&b, &r->y, &r->x);
    fe2_mul_call(&a, &a, &difference);
    fe2_mul_call(&b, &b, &sum);
    fe2_mul_call(&c, &r->t, &twice_dt);
    fe2_sub(&e, &b, &a); /* E   mag 2 */
    fe2_add(&h, &b, &a); /* H   mag 2 */
    fe2_mul_call(&r->t, &e, &h);
    fe2_add(&d, &r->z, &r->z);
    fe2_sub(&f, &d, &c); /* F   mag 3 */
    fe2_add(&g, &d, &c); /* G   mag 3 */
    fe2_mul_call(&r->x, &e, &f);
    fe2_mul_call(&r->y, &g, &h);
    fe2_mul_call(&r->z, &f, &g);
}

static NOINLINE void large_table_multiply(point *r, const uint8_t *scalar) {
    two_points sums;
    fe2_set_small(&sums.x, 0, 0);
    fe2_set_small(&sums.y, 1, 1);
    sums.z = sums.y;
    sums.t = sums.x;
    for (int j = 0; j < LARGE_DIGITS; j += 2) {
        two_points_add_digits(&sums, scalar, j);
    }

    point odd_sum;
    entry addend;
    FE2_SHUFFLE(&r->yx, &sums.y, &sums.x, 0, 2);
    FE2_SHUFFLE(&r->zt, &sums.z, &sums.t, 0, 2);
    FE2_SHUFFLE(&odd_sum.yx, &sums.y, &sums.x, 1, 3);
    FE2_SHUFFLE(&odd_sum.zt, &sums.z, &sums.t, 1, 3);
    entry_from_point(&addend, &odd_sum);
    point_add(r, &addend, true, THEN_ADD);
}
