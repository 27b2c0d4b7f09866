/* The doubling of group/jacobian_double.h, on two points that stay in two floating-point lanes for a whole run. */
#pragma once

#ifndef HAS_JACOBIAN_MIXED
#error "group/jacobian_double_both.h needs the formulas of group/jacobian_mixed.h first"
#endif
#if !defined(JOBS_IN_STEP) || JOBS_IN_STEP != 2
#error "group/jacobian_double_both.h needs the parameter JOBS_IN_STEP to be 2"
#endif

#include "field/pair.h"

#define HAS_DOUBLE_BOTH 1

_Static_assert(CURVE_WEIERSTRASS_A == -3, "this doubling is for a = -3");
_Static_assert(FE_PRODUCT_LIMIT >= 4 * 4, "pairs cannot be carried, so the products must take these sums");

/* Each of the two points becomes 2^count times itself. The equations and their limits are those of point_double. Where
 * the order is free, a product does not follow the one that it waits for. */
static NOINLINE void points_double_both(point r[2], int count) {
    fe2 x, w, z;
    fusing_probe();
    fe2_pack(&x, &r[0].x, &r[1].x);
    fe2_pack(&w, &r[0].y, &r[1].y);
    fe2_pack(&z, &r[0].z, &r[1].z);
    for (int i = 0; i < count; i++) {
        fe2 delta, gamma, beta, alpha, sum, difference;
        fe2_sqr(&delta, &z);
        fe2_sqr(&gamma, &w);
        fe2_add(&sum, &x, &delta);        /* mag 4 */
        fe2_sub(&difference, &x, &delta); /* mag 4 */
        fe2_mul(&alpha, &sum, &difference);
        fe2_mul(&beta, &x, &gamma);
        FE2_SCALE(&alpha, &alpha, 3, 3); /* mag 3 */
        fe2_sqr(&x, &alpha);
        fe2_mul(&z, &w, &z);
        FE2_ADD_SCALED(&x, &x, &beta, -2, -2); /* X3   mag 3 */
        fe2_sub(&difference, &beta, &x);       /* mag 4 */
        fe2_mul(&w, &alpha, &difference);
        fe2_sqr(&gamma, &gamma);
        fe2_add(&w, &w, &w);
        fe2_sub(&w, &w, &gamma); /* W3   mag 3 */
    }
    fe2_unpack(&r[0].x, &r[1].x, &x);
    fe2_unpack(&r[0].y, &r[1].y, &w);
    fe2_unpack(&r[0].z, &r[1].z, &z);
}
