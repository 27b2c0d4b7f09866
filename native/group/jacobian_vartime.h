/* group/point_vartime.h on the formulas of group/jacobian_mixed.h. The cases that their addition misses are branches
 * here, as a forger can choose points that reach each of them. */
#pragma once

#include "group/jacobian_chain.h"
#include "group/point_vartime.h"

static inline void point_set_identity(point *r) {
    entry identity;
    entry_set_identity(&identity);
    point_from_entry(r, &identity);
}

static inline void point_from_affine(point *r, const fe *x, const fe *y) {
    entry affine;
    entry_from_affine(&affine, x, y);
    point_from_entry(r, &affine);
}

static inline void point_negate(point *r) {
    fe_scale(&r->y, &r->y, -1);
}

static NOINLINE void point_add_vartime(point *r, const entry *a, point_use next) {
    if (a->is_identity) {
        return;
    }
    if (r->is_identity) {
        point_from_entry(r, a);
        return;
    }

    point sum;
    fe x_difference, y_difference;
    jacobian_add_distinct(&sum, &x_difference, &y_difference, r, a);
    sum.is_identity = 0;
    if (!fe_is_zero(&x_difference)) {
        *r = sum;
    } else if (fe_is_zero(&y_difference)) {
        point_double(r, next);
    } else {
        point_set_identity(r);
    }
}

/* Whether a has this affine x, which has magnitude 1. It tests X = x Z^2, and so needs no inversion. */
static NOINLINE bool point_has_x_vartime(const point *a, const fe *x) {
    fe scaled;
    fe_sqr(&scaled, &a->z);
    fe_mul(&scaled, &scaled, x);
    return !a->is_identity && fe_equal(&scaled, &a->x);
}
