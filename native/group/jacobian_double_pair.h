/* The doubling of group/jacobian_double.h, with coordinates that stay in two floating-point lanes for a whole run. Its
 * four paired products are inlined. That saves 4% on six limbs, and loses on 521 bits. */
#pragma once

#ifndef HAS_JACOBIAN_MIXED
#error "group/jacobian_double_pair.h needs the formulas of group/jacobian_mixed.h first"
#endif

#include "field/pair.h"

_Static_assert(CURVE_WEIERSTRASS_A == -3, "this doubling is for a = -3");
_Static_assert(FE_PRODUCT_LIMIT >= 12 * 4, "pairs cannot be carried, so the products must take these sums");

static NOINLINE void point_double_times(point *r, int count) {
    fe2 xx, wz;
    fusing_probe();
    fe2_pack(&xx, &r->x, &r->x);
    fe2_pack(&wz, &r->y, &r->z);
    for (int i = 0; i < count; i++) {
        fe2 gamma_delta, beta_alpha, squares, left, right, betas;
        fe2_sqr_inline(&gamma_delta, &wz);
        FE2_SCALE(&left, &xx, 1, 3);
        FE2_ADD_SCALED(&left, &left, &gamma_delta, 0, 3); /* (X, 3(X + delta))   mag 12 */
        FE2_SCALE(&right, &xx, 0, 1);
        FE2_ADD_SCALED(&right, &right, &gamma_delta, 1, -1); /* (gamma, X - delta)   mag 4 */
        fe2_mul_inline(&beta_alpha, &left, &right);

        FE2_SHUFFLE(&left, &gamma_delta, &beta_alpha, 0, 3);
        fe2_sqr_inline(&squares, &left); /* (gamma^2, alpha^2) */
        FE2_SHUFFLE(&betas, &beta_alpha, &beta_alpha, 0, 0);
        FE2_SHUFFLE(&xx, &squares, &squares, 1, 1);
        FE2_ADD_SCALED(&xx, &xx, &betas, -2, -2); /* X3   mag 3 */

        fe2_sub(&right, &betas, &xx);
        FE2_SHUFFLE(&right, &right, &wz, 0, 3);     /* (beta - X3, Z)   mag 4 */
        FE2_SHUFFLE(&left, &beta_alpha, &wz, 1, 2); /* (alpha, W)   mag 3 */
        fe2_mul_inline(&left, &left, &right);
        FE2_SCALE(&wz, &squares, -1, 0);
        FE2_ADD_SCALED(&wz, &wz, &left, 2, 1); /* (W3, Z3)   mag 3 */
    }
    fe2_unpack(&r->x, &r->x, &xx);
    fe2_unpack(&r->y, &r->z, &wz);
    /* A pair keeps only its larger magnitude. Z is a product, to which zero was added. */
    FE_SET_MAGNITUDE(&r->z, 1);
}

static inline void point_double(point *r, point_use next) {
    (void)next;
    point_double_times(r, 1);
}
