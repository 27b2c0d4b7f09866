/* The formulas of Granger and Scott (section 4.1) for y^2 = x^3 - 3x + b: a Jacobian table, so no inversion before the
 * last. The doubling keeps the paper's names. Every stored coordinate has magnitude 1. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "study/jacobian_general.h needs a field's products first"
#endif
#ifndef CURVE_WEIERSTRASS_A
#error "study/jacobian_general.h needs the constants of a Weierstrass curve first"
#endif

#include "field/field.h"

#define ENTRY_IS_AFFINE 0

typedef struct {
    fe x, y, z;
    mask_t is_identity;
} entry;

#include "group/jacobian.h"

#include "group/double_times.h"

_Static_assert(CURVE_WEIERSTRASS_A == -3, "these formulas are for a = -3");

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    r->x = *x;
    r->y = *y;
    fe_set_bit(&r->z, 1);
    r->is_identity = 0;
}

static inline void entry_from_point(entry *r, const point *a) {
    *r = (entry){a->x, a->y, a->z, a->is_identity};
}

static inline void entry_set_identity(entry *r) {
    fe zero;
    fe_set_bit(&zero, 0);
    *r = (entry){zero, zero, zero, MASK_TRUE};
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe_negate_if(&r->y, negate);
}

static inline void point_from_entry(point *r, const entry *a) {
    *r = (point){a->x, a->y, a->z, a->is_identity};
}

/* r = a - factor * b, carried. */
static ALWAYS_INLINE void fe_sub_multiple(fe *r, const fe *a, int factor, const fe *b) {
    fe multiple;
    fe_scale(&multiple, b, factor);
    fe_sub(r, a, &multiple);
    fe_carry(r);
}

/* r = (a + b)^2 - aa - bb = 2ab, of magnitude 3, given the squares of a and b. */
static ALWAYS_INLINE void fe_twice_product(fe *r, const fe *a, const fe *aa, const fe *b, const fe *bb) {
    fe_add(r, a, b);
    fe_make_room(r, 4);
    fe_sqr(r, r);
    fe_sub(r, r, aa);
    fe_sub(r, r, bb);
}

/* The paper's doubling, in 3M + 5S:
 *   R0 = Z^2   R1 = Y^2   R2 = X R1   R3 = 3(X + R0)(X - R0)
 *   X3 = R3^2 - 8 R2   Y3 = R3 (4 R2 - X3) - 8 R1^2   Z3 = (Y + Z)^2 - R0 - R1 */
static NOINLINE void point_double(point *r, point_use next) {
    fe r0, r1, r2, r3, s, t;
    (void)next;
    fe_sqr2(&r0, &r->z, &r1, &r->y); /* R0 = Z^2, R1 = Y^2 */
    fe_add(&s, &r->x, &r0);
    fe_sub(&t, &r->x, &r0);
    fe_make_room(&s, 4);
    fe_mul2(&r2, &r->x, &r1, &r3, &s, &t); /* R2 = X R1 */
    fe_scale(&r3, &r3, 3);                 /* R3 = 3(X + R0)(X - R0) */
    fe_carry(&r3);

    fe_twice_product(&r->z, &r->y, &r1, &r->z, &r0); /* Z3 = (Y + Z)^2 - R0 - R1 */
    fe_carry(&r->z);
    fe_sqr2(&s, &r3, &r1, &r1);
    fe_sub_multiple(&r->x, &s, 8, &r2); /* X3 = R3^2 - 8 R2 */
    fe_scale(&t, &r2, 4);
    fe_sub(&t, &t, &r->x);
    fe_make_room(&t, 5);
    fe_mul(&t, &r3, &t);
    fe_sub_multiple(&r->y, &t, 8, &r1); /* Y3 = R3(4 R2 - X3) - 8 R1^2 */
}

/* The paper counts this addition, 11M + 5S, but prints only the one for an affine point. It is add-2007-bl in
 * Bernstein and Lange's Explicit-Formulas Database:
 *   U = X1 Z2^2   S = Y1 Z2^3   H = X2 Z1^2 - U   R = 2(Y2 Z1^3 - S)   I = 4H^2   J = H I   V = U I
 *   X3 = R^2 - J - 2V   Y3 = R(V - X3) - 2 S J   Z3 = 2 Z1 Z2 H
 * It cannot take the identity, or points with the same x, for which H = 0. group/jacobian.h mends those cases. */
static inline void jacobian_add_distinct(point *sum, fe *h, fe *r, const point *a, const entry *b) {
    fe zz1, zz2, u, s, i, j, v, t;
    fe_sqr2(&zz1, &a->z, &zz2, &b->z);
    fe_mul2(&u, &a->x, &zz2, h, &b->x, &zz1); /* U = X1 Z2^2 */
    fe_mul2(&s, &a->y, &b->z, r, &b->y, &a->z);
    fe_mul2(&s, &s, &zz2, r, r, &zz1); /* S = Y1 Z2^3 */
    fe_sub(h, h, &u);                  /* H = X2 Z1^2 - U   mag 2 */
    fe_sub(r, r, &s);
    fe_scale(r, r, 2); /* R = 2(Y2 Z1^3 - S) */
    fe_carry(r);
    fe_scale(&i, h, 2);
    fe_carry(&i);

    fe_sqr2(&i, &i, &t, r);         /* I = 4 H^2 */
    fe_mul2(&j, h, &i, &v, &u, &i); /* J = H I, V = U I */
    fe_sub(&t, &t, &j);
    fe_sub_multiple(&sum->x, &t, 2, &v); /* X3 = R^2 - J - 2V */
    fe_sub(&t, &v, &sum->x);
    fe_mul2(&t, r, &t, &s, &s, &j);
    fe_sub_multiple(&sum->y, &t, 2, &s); /* Y3 = R(V - X3) - 2 S J */
    fe_twice_product(&t, &a->z, &zz1, &b->z, &zz2);
    fe_make_room(&t, 6);
    fe_mul(&sum->z, &t, h); /* Z3 = 2 Z1 Z2 H */
}

static inline void point_denominator(fe *r, const point *a) {
    *r = a->z;
}

static inline void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe scale;
    fe_sqr(&scale, inverse);
    fe_mul2(x, &a->x, &scale, y, &a->y, &scale);
    fe_mul(y, y, inverse);
}
