/* The part of group/law.h that the formulas of a twisted Edwards curve share. Their own addition is complete. */
#pragma once

#ifndef HAS_EDWARDS_FORMULAS
#error "group/twisted_law.h needs a set of formulas to include it"
#endif

#include "group/law.h"

_Static_assert(CURVE_EDWARDS_A == -1 && CURVE_COFACTOR == 8, "these formulas are for a = -1, and a cofactor of 8");

static inline void point_add_vartime(point *r, const entry *a, point_use next) {
    point_add(r, a, true, next);
}

static NOINLINE void group_add(point *r, const point *a) {
    entry addend;
    entry_from_point(&addend, a);
    point_add(r, &addend, true, THEN_ADD);
}

/* The identity is the one point with y = 1. */
static inline mask_t group_is_identity(const point *a) {
    fe x, y, z;
    point_coordinates(&x, &y, &z, a);
    return fe_equal(&y, &z);
}

/* Points of order 1 and 2 have x = 0, those of order 4 have y = 0, and those of order 8 have x^2 + y^2 = 0. */
static NOINLINE bool group_is_small_order_vartime(const point *a) {
    fe x, y, z, xx, yy, xy;
    point_coordinates(&x, &y, &z, a);
    fe_sqr2(&xx, &x, &yy, &y);
    fe_mul(&xy, &x, &y);
    fe_add(&xx, &xx, &yy);
    fe_mul(&xy, &xy, &xx);
    return fe_is_zero(&xy) != 0;
}

static inline void group_add_vartime(point *r, const point *a) {
    group_add(r, a);
}
