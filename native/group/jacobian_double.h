/* The doubling that goes with group/jacobian_mixed.h where a = -3, from Bernstein and Lange's Explicit-Formulas
 * Database. Limbs that take products of magnitude 16 need no carry in it. */
#pragma once

#ifndef HAS_JACOBIAN_MIXED
#error "group/jacobian_double.h needs the formulas of group/jacobian_mixed.h first"
#endif

#include "group/double_times.h"

_Static_assert(CURVE_WEIERSTRASS_A == -3, "this doubling is for a = -3");

/* dbl-2001-b, in 4M + 4S. With W for Y, gamma and beta are four times the source's:
 *   delta = Z^2   gamma = W^2   beta = X gamma   alpha = 3(X - delta)(X + delta)
 *   X3 = alpha^2 - 2 beta   W3 = 2 alpha (beta - X3) - gamma^2   Z3 = W Z */
static NOINLINE void point_double(point *r, point_use next) {
    fe delta, gamma, beta, alpha, sum, difference, alpha_squared, gamma_squared, rise;
    (void)next;
    fe_sqr2(&delta, &r->z, &gamma, &r->y);
    fe_add(&sum, &r->x, &delta);        /* mag 4 */
    fe_sub(&difference, &r->x, &delta); /* mag 4 */
    fe_make_room(&sum, 2 * 2);          /* for their product; limbs this tight have X carried */
    fe_mul2(&alpha, &sum, &difference, &beta, &r->x, &gamma);
    fe_scale(&alpha, &alpha, 3); /* mag 3 */
    fe_make_room(&alpha, 3 * 4); /* for alpha (beta - X3) */

    fe_sqr2(&alpha_squared, &alpha, &gamma_squared, &gamma);
    fe_sub(&r->x, &alpha_squared, &beta);
    fe_sub(&r->x, &r->x, &beta);       /* X3   mag 3 */
    fe_make_room(&r->x, 4 * 4);        /* for the next (X - delta)(X + delta) */
    fe_sub(&difference, &beta, &r->x); /* mag 4 */
    fe_mul2(&rise, &alpha, &difference, &r->z, &r->y, &r->z);
    fe_add(&rise, &rise, &rise);
    fe_sub(&r->y, &rise, &gamma_squared); /* W3   mag 3 */
    fe_make_room(&r->y, 4 * 4);           /* for r^2 in the next addition */
}
