/* What the sets of Jacobian formulas share: points (X : Y : Z) with x = X/Z^2 and y = Y/Z^3 on y^2 = x^3 + ax + b, and
 * the cases that their addition misses. Their doubling misses only a point of order 2, which a group of prime order
 * lacks. The formulas define `entry` before they include this. */
#pragma once

#ifndef ENTRY_IS_AFFINE
#error "group/jacobian.h needs a set of formulas to include it"
#endif

#include "field/field.h"

/* The identity is marked by a mask; its coordinates mean nothing. */
typedef struct {
    fe x, y, z;
    mask_t is_identity;
} point;

#include "group/formulas.h"

/* sum = a + b, right unless either is the identity or a = +-b. Also gives H and R, the differences of their scaled x
 * and of their scaled y. */
static void jacobian_add_distinct(point *sum, fe *h, fe *r, const point *a, const entry *b);

static NOINLINE void point_move_if(point *r, const point *a, mask_t move) {
    fe_move_if(&r->x, &a->x, move);
    fe_move_if(&r->y, &a->y, move);
    fe_move_if(&r->z, &a->z, move);
    r->is_identity = mask_select(move, a->is_identity, r->is_identity);
}

/* r += addend, given what jacobian_add_distinct made of the two. */
static ALWAYS_INLINE void jacobian_finish_add(point *r, const point *addend, point *sum, const fe *x_difference,
                                              const fe *y_difference, bool may_coincide) {
    sum->is_identity = 0;
    if (may_coincide) {
        point doubled = *r;
        point_double(&doubled, THEN_ADD);
        sum->is_identity = fe_is_zero(x_difference);
        point_move_if(sum, &doubled, sum->is_identity & fe_is_zero(y_difference));
    }
    point_move_if(sum, addend, r->is_identity);
    point_move_if(r, sum, ~addend->is_identity);
}

static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    point sum, addend;
    fe x_difference, y_difference;
    (void)next;
    jacobian_add_distinct(&sum, &x_difference, &y_difference, r, a);
    point_from_entry(&addend, a);
    jacobian_finish_add(r, &addend, &sum, &x_difference, &y_difference, may_coincide);
}
