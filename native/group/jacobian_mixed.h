/* The default formulas for y^2 = x^3 + ax + b: an affine table, and products that fall into pairs. The addition holds
 * for every a. The doubling does not, so the unit includes one of the group/jacobian_double headers after this.
 *
 * Points and entries hold W = 2Y in their member y, which takes the factors 4 and 8 out of a doubling. In a point, X
 * and W have magnitude 3 and Z has 1. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/jacobian_mixed.h needs a field's products first"
#endif
#ifndef CURVE_WEIERSTRASS_A
#error "group/jacobian_mixed.h needs the constants of a Weierstrass curve first"
#endif

#include "field/field.h"

#define HAS_JACOBIAN_MIXED 1
#define ENTRY_IS_AFFINE 1

typedef struct {
    fe x, y;
    mask_t is_identity;
} entry;

#include "group/jacobian.h"

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    r->x = *x;
    fe_scale(&r->y, y, 2);
    fe_carry(&r->y);
    r->is_identity = 0;
}

static inline void entry_set_identity(entry *r) {
    fe_set_bit(&r->x, 0);
    fe_set_bit(&r->y, 0);
    r->is_identity = MASK_TRUE;
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe_negate_if(&r->y, negate);
}

static inline void point_from_entry(point *r, const entry *a) {
    r->x = a->x;
    r->y = a->y;
    fe_set_bit(&r->z, 1);
    r->is_identity = a->is_identity;
}

/* madd-2007-bl of Bernstein and Lange's Explicit-Formulas Database, in 8M + 3S. With W for Y, S2 is twice the source's:
 *   Z1Z1 = Z1^2   U2 = X2 Z1Z1   S2 = W2 Z1 Z1Z1   H = U2 - X1   r = S2 - W1   I = (2H)^2   J = H I   V = X1 I
 *   X3 = r^2 - J - 2V   W3 = 2(r (V - X3) - W1 J)   Z3 = 2 Z1 H
 * It cannot take the identity, or points with the same x, for which H = 0. group/jacobian.h mends those cases. */
static inline void jacobian_add_distinct(point *sum, fe *h, fe *r, const point *a, const entry *b) {
    fe z1z1, z1_cubed, u2, s2, twice_z, i, j, v, r_squared, rise, fall;
    fe_sqr(&z1z1, &a->z);
    fe_mul2(&u2, &b->x, &z1z1, &z1_cubed, &a->z, &z1z1);
    fe_sub(h, &u2, &a->x);          /* H   mag 4 */
    fe_make_room(h, 4 * 4);         /* for H^2 and J */
    fe_add(&twice_z, &a->z, &a->z); /* mag 2 */
    fe_mul2(&s2, &b->y, &z1_cubed, &sum->z, &twice_z, h);
    fe_sub(r, &s2, &a->y);  /* r   mag 4 */
    fe_make_room(r, 4 * 4); /* for r^2 */

    fe_sqr2(&i, h, &r_squared, r);
    fe_scale(&i, &i, 4);     /* I   mag 4 */
    fe_make_room(&i, 4 * 4); /* for J */
    fe_mul2(&j, h, &i, &v, &a->x, &i);
    fe_sub(&sum->x, &r_squared, &j);
    fe_sub(&sum->x, &sum->x, &v);
    fe_sub(&sum->x, &sum->x, &v);
    fe_carry(&sum->x); /* X3 */

    fe_sub(&rise, &v, &sum->x);
    fe_add(&rise, &rise, &rise); /* mag 4 */
    fe_make_room(&rise, 4 * 4);  /* for its product with r */
    fe_add(&j, &j, &j);          /* mag 2 */
    fe_mul2(&rise, r, &rise, &fall, &a->y, &j);
    fe_sub(&sum->y, &rise, &fall); /* W3   mag 2 */
    fe_make_room(&sum->y, 4 * 4);  /* as after a doubling */
}

static inline void point_denominator(fe *r, const point *a) {
    fe_scale(r, &a->z, 2);
}

/* With t = 1 / 2Z: x = X * 4t^2 and y = W t * 4t^2. */
static NOINLINE void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe scale;
    fe_scale(&scale, inverse, 4);
    fe_make_room(&scale, 4);
    fe_mul2(&scale, &scale, inverse, y, &a->y, inverse);
    fe_mul2(x, &a->x, &scale, y, y, &scale);
}
