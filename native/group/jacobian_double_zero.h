/* The doubling that goes with group/jacobian_mixed.h where a = 0. */
#pragma once

#ifndef HAS_JACOBIAN_MIXED
#error "group/jacobian_double_zero.h needs the formulas of group/jacobian_mixed.h first"
#endif

#include "group/double_times.h"

_Static_assert(CURVE_WEIERSTRASS_A == 0, "this doubling is for a = 0");
_Static_assert(FE_PRODUCT_LIMIT >= 3 * 4, "it makes no carry");

/* That of group/jacobian_double.h, with its names. The slope needs no Z, which leaves 3M + 4S:
 *   gamma = W^2   beta = X gamma   alpha = 3X^2
 *   X3 = alpha^2 - 2 beta   W3 = 2 alpha (beta - X3) - gamma^2   Z3 = W Z */
static NOINLINE void point_double(point *r, point_use next) {
    fe alpha, gamma, beta, alpha_squared, gamma_squared, rise;
    (void)next;
    fe_sqr2(&alpha, &r->x, &gamma, &r->y);
    fe_scale(&alpha, &alpha, 3); /* mag 3 */
    fe_mul2(&beta, &r->x, &gamma, &r->z, &r->y, &r->z);
    fe_sqr2(&alpha_squared, &alpha, &gamma_squared, &gamma);
    fe_sub(&r->x, &alpha_squared, &beta);
    fe_sub(&r->x, &r->x, &beta); /* X3   mag 3 */
    fe_sub(&rise, &beta, &r->x); /* mag 4 */
    fe_mul(&rise, &alpha, &rise);
    fe_add(&rise, &rise, &rise);
    fe_sub(&r->y, &rise, &gamma_squared); /* W3   mag 3 */
}
