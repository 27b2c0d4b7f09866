/* group/law.h on the formulas of group/jacobian_chain.h, for a curve of prime order. */
#pragma once

#include "group/jacobian_chain.h"
#include "group/law.h"

static inline void group_set_identity(point *r) {
    entry identity;
    entry_set_identity(&identity);
    point_from_entry(r, &identity);
}

static inline void group_from_affine(point *r, const affine *a) {
    entry same;
    entry_from_affine(&same, &a->x, &a->y);
    point_from_entry(r, &same);
}

static inline void group_negate(point *r) {
    fe_scale(&r->y, &r->y, -1);
}

/* Multiplying x by Z2^2 and y by Z2^3 maps the curve to another, on which a is the affine point (X2, Y2). The mixed
 * addition holds there too, as it uses neither coefficient, and a factor Z2 in its Z brings the sum back. The results
 * are as for jacobian_add_distinct. */
static NOINLINE void jacobian_add_points(point *sum, fe *x_difference, fe *y_difference, const point *r,
                                         const point *a) {
    point mapped = *r;
    const entry as_affine = {.x = a->x, .y = a->y};
    fe z_squared, z_cubed;
    fe_sqr(&z_squared, &a->z);
    fe_mul2(&mapped.x, &r->x, &z_squared, &z_cubed, &a->z, &z_squared);
    fe_mul(&mapped.y, &r->y, &z_cubed);
    jacobian_add_distinct(sum, x_difference, y_difference, &mapped, &as_affine);
    fe_mul(&sum->z, &sum->z, &a->z);
}

static NOINLINE void group_add(point *r, const point *a) {
    point sum;
    fe x_difference, y_difference;
    jacobian_add_points(&sum, &x_difference, &y_difference, r, a);
    jacobian_finish_add(r, a, &sum, &x_difference, &y_difference, true);
}

static NOINLINE void group_add_vartime(point *r, const point *a) {
    if (a->is_identity) {
        return;
    }
    point sum;
    fe x_difference, y_difference;
    jacobian_add_points(&sum, &x_difference, &y_difference, r, a);
    jacobian_finish_add(r, a, &sum, &x_difference, &y_difference, fe_is_zero(&x_difference) != 0);
}

static inline void group_to_coordinates(fe coordinates[GROUP_COORDINATES], const point *a) {
    point zeros, plain = *a;
    group_set_identity(&zeros);
    fe_set_bit(&zeros.z, 0);
    point_move_if(&plain, &zeros, a->is_identity);
    coordinates[0] = plain.x;
    coordinates[1] = plain.y;
    coordinates[2] = plain.z;
}

static inline void group_from_coordinates(point *r, const fe coordinates[GROUP_COORDINATES]) {
    *r = (point){coordinates[0], coordinates[1], coordinates[2], fe_is_zero(&coordinates[2])};
}

static inline mask_t group_is_identity(const point *a) {
    return a->is_identity;
}

static inline bool group_is_small_order_vartime(const point *a) {
    return a->is_identity != 0;
}

/* The cases that the mixed addition misses are branches here, and a forger can choose points that reach each. */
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
        group_set_identity(r);
    }
}

/* Whether a has this affine x, which has magnitude 1. It tests X = x Z^2, and so needs no inversion. */
static NOINLINE bool group_has_x_vartime(const point *a, const fe *x) {
    fe scaled;
    fe_sqr(&scaled, &a->z);
    fe_mul(&scaled, &scaled, x);
    return !a->is_identity && fe_equal(&scaled, &a->x);
}
