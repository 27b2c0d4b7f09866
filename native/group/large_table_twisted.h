/* The large table for the formulas of group/twisted.h. */
#pragma once

#ifndef HAS_TWISTED_FORMULAS
#error "group/large_table_twisted.h needs the formulas of group/twisted.h first"
#endif

#include "group/twisted_rows.h"

/* Each step is point_add with Z2 = 1, so that D = 2 Z1, in 7M. It takes every input. */
static NOINLINE void large_table_multiply(point *r, const uint8_t *scalar) {
    group_set_identity(r);
    for (int j = 0; j < LARGE_DIGITS; j++) {
        affine_slot term;
        const mask_t negative = large_table_select(&term, scalar, j);
        const fe sum = term.value.sum;
        fe_move_if(&term.value.sum, &term.value.difference, negative);
        fe_move_if(&term.value.difference, &sum, negative);
        fe_negate_if(&term.value.twice_dt, negative);

        fe a, b, c, d, e, f, g, h;
        fe_sub(&a, &r->y, &r->x);
        fe_add(&b, &r->y, &r->x);
        fe_mul2(&a, &a, &term.value.difference, &b, &b, &term.value.sum);
        fe_mul(&c, &r->t, &term.value.twice_dt);
        fe_add(&d, &r->z, &r->z);
        fe_sub(&e, &b, &a);      /* E   mag 2 */
        fe_sub(&f, &d, &c);      /* F   mag 3 */
        fe_add(&g, &d, &c);      /* G   mag 3 */
        fe_add(&h, &b, &a);      /* H   mag 2 */
        fe_make_room(&f, 3 * 3); /* for FG */
        fe_make_room(&g, 3 * 2); /* for GH */
        twisted_finish(r, &e, &f, &g, &h, THEN_ADD);
    }
}
