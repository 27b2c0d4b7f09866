/* group/jacobian_mixed.h, with tables of multiples by Meloni's addition of points that share their Z ("New Point
 * Addition Formulae for ECC Applications"). It gives the sum and one of its terms with a new Z, which is H times the
 * old. So a chain of sums takes seven products for each, and the inverse of its last Z yields all the others. */
#pragma once

#include "group/jacobian_mixed.h"
#include "field/invert.h"

#define HAS_POINT_CHAINS 1

/* A point of a chain, in plain Jacobian coordinates, and the square and the cube of the H that led to it. */
typedef struct {
    fe x, y, h_squared, h_cubed;
} chain_link;

/* once = a and twice = 2a, with the same z. Doubling (X : W/2 : Z) gives (X3 : W3/2 : WZ), so with z = 2WZ they are
 * (4XW^2, 4W^4) and (4X3, 4W3). */
static inline void chain_begin(chain_link *once, chain_link *twice, fe *z, const point *a) {
    point doubled = *a;
    fe w = a->y;
    fe w_squared;
    point_double(&doubled, THEN_ADD);
    fe_carry(&w);
    fe_sqr(&w_squared, &w);
    fe_mul2(&once->x, &a->x, &w_squared, &once->y, &w_squared, &w_squared);
    twice->x = doubled.x;
    twice->y = doubled.y;
    fe_scale(z, &doubled.z, 2);

    fe *const coordinates[] = {&once->x, &once->y, &twice->x, &twice->y};
    for (size_t i = 0; i < sizeof coordinates / sizeof coordinates[0]; i++) {
        fe_scale(coordinates[i], coordinates[i], 4);
        fe_carry(coordinates[i]);
    }
}

/* sum = step + last, where step is (X1, Y1) and last is (X2, Y2). z and step move on to the sum's Z:
 *   H = X2 - X1   R = Y2 - Y1   X1' = X1 H^2   Y1' = Y1 H^3
 *   X3 = R^2 - X1' - X2 H^2   Y3 = R (X1' - X3) - Y1'   Z3 = Z H
 * It cannot take points with the same x. */
static inline void chain_add(chain_link *sum, chain_link *step, fe *z, const chain_link *last) {
    fe h, r, r_squared, x2_scaled, rise;
    fe_sub(&h, &last->x, &step->x); /* mag 4 */
    fe_sub(&r, &last->y, &step->y); /* mag 3 */
    fe_make_room(&h, 4 * 4);        /* for H^2 */
    fe_make_room(&r, 3 * 4);        /* for R (X1' - X3) */
    fe_sqr2(&sum->h_squared, &h, &r_squared, &r);
    fe_mul(z, z, &h);
    fe_mul2(&step->x, &step->x, &sum->h_squared, &x2_scaled, &last->x, &sum->h_squared);
    fe_sub(&sum->h_cubed, &x2_scaled, &step->x); /* mag 2 */

    fe_sub(&sum->x, &r_squared, &step->x);
    fe_sub(&sum->x, &sum->x, &x2_scaled); /* X3   mag 3 */
    fe_make_room(&sum->x, 4);             /* for X1' - X3 as a factor */
    fe_sub(&rise, &step->x, &sum->x);
    fe_mul2(&rise, &r, &rise, &step->y, &step->y, &sum->h_cubed);
    fe_sub(&sum->y, &rise, &step->y); /* Y3   mag 2 */
}

typedef enum { EVERY_MULTIPLE_FROM_TWO, ODD_MULTIPLES_FROM_ONE } chain_kind;

/* Makes `count` multiples of a, at least two. The order of a is above the last of them, whose Z comes back in z. So
 * does `step`, the difference between two neighbours, on that Z. */
static NOINLINE void chain_run(chain_link *links, int count, chain_link *step, fe *z, const point *a, chain_kind kind) {
    const bool is_odd = kind == ODD_MULTIPLES_FROM_ONE;
    chain_begin(is_odd ? links : step, is_odd ? step : links, z, a);
    for (int i = 1; i < count; i++) {
        chain_add(&links[i], step, z, &links[i - 1]);
    }
}

/* Brings the x and y of every link to the same Z: that of the last, times the factor. With the inverse of that
 * Z, they become affine. */
static NOINLINE void chain_scale(chain_link *links, int count, const fe *factor) {
    fe squared, cubed;
    fe_sqr(&squared, factor);
    fe_mul(&cubed, &squared, factor);
    for (chain_link *link = &links[count - 1];; link--) {
        fe_mul2(&link->x, &link->x, &squared, &link->y, &link->y, &cubed);
        if (link == links) {
            return;
        }
        fe_mul2(&squared, &squared, &link->h_squared, &cubed, &cubed, &link->h_cubed);
    }
}
