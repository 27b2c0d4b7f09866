/* What the formulas for Edwards curves offer beyond group/formulas.h. Their addition takes every pair of points, so it
 * ignores `may_coincide`. */
#pragma once

#include "group/double_times.h"

#define HAS_EDWARDS_FORMULAS 1

/* (X, Y, Z), where x = X/Z and y = Y/Z. Each has magnitude 1, and Z is never 0. */
static void point_coordinates(fe *x, fe *y, fe *z, const point *a);

static inline void point_denominator(fe *r, const point *a) {
    fe x, y;
    point_coordinates(&x, &y, r, a);
}

static inline void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe z;
    point_coordinates(x, y, &z, a);
    fe_mul2(x, x, inverse, y, y, inverse);
}
