/* Point formulas for -x^2 + y^2 = 1 + d x^2 y^2, from Hisil, Wong, Carter and Dawson, "Twisted Edwards Curves
 * Revisited", as RFC 8032 prints them (section 5.1.4). A point is (X : Y : Z : T), where x = X/Z, y = Y/Z and T = XY/Z.
 *
 * There is no input that they cannot take: -1 is a square and d is not, so they hold for equal points and the identity.
 */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/twisted.h needs a field's products first"
#endif
#ifndef CURVE_EDWARDS_A
#error "group/twisted.h needs the constants of an Edwards curve first"
#endif

#include "field/field.h"

#define ENTRY_IS_AFFINE 0
#define HAS_TWISTED_FORMULAS 1

/* Magnitudes are 1. t is valid only in a point made for THEN_ADD. */
typedef struct {
    fe x, y, z, t;
} point;

/* The second operand of an addition, as far as it can be worked out alone. Magnitudes are at most 2. */
typedef struct {
    fe y_plus_x, y_minus_x, twice_z, twice_dt;
} entry;

#include "group/edwards_point.h"
#include "group/twisted_law.h"

_Static_assert(CURVE_EDWARDS_A == -1, "these formulas are for a = -1");

static NOINLINE void entry_from_point(entry *r, const point *a) {
    fe_add(&r->y_plus_x, &a->y, &a->x);
    fe_sub(&r->y_minus_x, &a->y, &a->x);
    fe_add(&r->twice_z, &a->z, &a->z);
    fe_from_words(&r->twice_dt, CURVE_D);
    fe_mul(&r->twice_dt, &r->twice_dt, &a->t);
    fe_add(&r->twice_dt, &r->twice_dt, &r->twice_dt);
}

static inline void group_set_identity(point *r) {
    fe_set_bit(&r->x, 0);
    fe_set_bit(&r->y, 1);
    r->z = r->y;
    r->t = r->x;
}

static NOINLINE void group_from_affine(point *r, const affine *a) {
    r->x = a->x;
    r->y = a->y;
    fe_set_bit(&r->z, 1);
    fe_mul(&r->t, &a->x, &a->y);
}

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    point extended;
    group_from_affine(&extended, &(affine){*x, *y});
    entry_from_point(r, &extended);
}

static inline void entry_set_identity(entry *r) {
    fe_set_bit(&r->y_plus_x, 1);
    fe_set_bit(&r->y_minus_x, 1);
    fe_add(&r->twice_z, &r->y_plus_x, &r->y_plus_x);
    fe_set_bit(&r->twice_dt, 0);
}

static NOINLINE void group_negate(point *r) {
    fe_scale(&r->x, &r->x, -1);
    fe_scale(&r->t, &r->t, -1);
}

static NOINLINE void entry_negate_if(entry *r, mask_t negate) {
    const fe y_plus_x = r->y_plus_x;
    fe_move_if(&r->y_plus_x, &r->y_minus_x, negate);
    fe_move_if(&r->y_minus_x, &y_plus_x, negate);
    fe_negate_if(&r->twice_dt, negate);
}

/* How both formulas end: (X, Y, Z, T) = (EF, GH, FG, EH). */
static NOINLINE void twisted_finish(point *r, const fe *e, const fe *f, const fe *g, const fe *h, point_use next) {
    fe_mul2(&r->x, e, f, &r->y, g, h);
    fe_mul(&r->z, f, g);
    if (next == THEN_ADD) {
        fe_mul(&r->t, e, h);
    }
}

/* An entry does not hold T itself. */
static inline void point_from_entry(point *r, const entry *a) {
    group_set_identity(r);
    point_add(r, a, true, THEN_ADD);
}

/* 3M + 4S, and 1M for T:
 *   A = X^2   B = Y^2   C = 2Z^2   H = A + B   E = H - (X + Y)^2   G = A - B   F = C + G */
static NOINLINE void point_double(point *r, point_use next) {
    fe a, b, c, e, f, g, h;
    fe_add(&e, &r->x, &r->y);
    fe_sqr2(&a, &r->x, &b, &r->y);
    fe_sqr2(&c, &r->z, &e, &e);
    fe_scale(&c, &c, 2);     /* C   mag 2 */
    fe_add(&h, &a, &b);      /* H   mag 2 */
    fe_sub(&e, &h, &e);      /* E   mag 3 */
    fe_sub(&g, &a, &b);      /* G   mag 2 */
    fe_add(&f, &c, &g);      /* F   mag 4 */
    fe_make_room(&e, 3 * 4); /* for EF */
    fe_make_room(&f, 4 * 2); /* for FG */
    twisted_finish(r, &e, &f, &g, &h, next);
}

/* 7M, and 1M for T:
 *   A = (Y1 - X1)(Y2 - X2)   B = (Y1 + X1)(Y2 + X2)   C = T1 2d T2   D = Z1 2 Z2
 *   E = B - A   F = D - C   G = D + C   H = B + A
 * Every factor has magnitude 2 at most. */
static NOINLINE void point_add(point *r, const entry *addend, bool may_coincide, point_use next) {
    fe a, b, c, d, e, f, g, h;
    (void)may_coincide;
    fe_sub(&a, &r->y, &r->x);
    fe_add(&b, &r->y, &r->x);
    fe_mul2(&a, &a, &addend->y_minus_x, &b, &b, &addend->y_plus_x);
    fe_mul2(&c, &r->t, &addend->twice_dt, &d, &r->z, &addend->twice_z);
    fe_sub(&e, &b, &a);
    fe_sub(&f, &d, &c);
    fe_add(&g, &d, &c);
    fe_add(&h, &b, &a);
    twisted_finish(r, &e, &f, &g, &h, next);
}

static inline void point_coordinates(fe *x, fe *y, fe *z, const point *a) {
    *x = a->x;
    *y = a->y;
    *z = a->z;
}

static inline void group_to_coordinates(fe coordinates[GROUP_COORDINATES], const point *a) {
    point_coordinates(&coordinates[0], &coordinates[1], &coordinates[2], a);
    coordinates[3] = a->t;
}

static inline void group_from_coordinates(point *r, const fe coordinates[GROUP_COORDINATES]) {
    *r = (point){coordinates[0], coordinates[1], coordinates[2], coordinates[3]};
}
