/* Point formulas for x^2 + y^2 = 1 + d x^2 y^2, from Hisil, Wong, Carter and Dawson, "Twisted Edwards Curves
 * Revisited", with a = 1. A point is (X : Y : Z : T), where x = X/Z, y = Y/Z and T = XY/Z.
 *
 * There is no input that they cannot take: as d is not a square, they hold for equal points and the identity too.
 *
 * The unit sets ENTRY_IS_AFFINE; 0 gives the projective table of Granger and Scott. Every stored coordinate has
 * magnitude 1. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/edwards.h needs a field's products first"
#endif
#ifndef CURVE_EDWARDS_A
#error "group/edwards.h needs the constants of an Edwards curve first"
#endif
#ifndef ENTRY_IS_AFFINE
#error "group/edwards.h needs the parameter ENTRY_IS_AFFINE"
#endif

#include "field/field.h"

#define HAS_UNTWISTED_FORMULAS 1

/* t is valid only in a point made for THEN_ADD. */
typedef struct {
    fe x, y, z, t;
} point;

typedef struct {
    fe x, y, dt;
#if !ENTRY_IS_AFFINE
    fe z;
#endif
} entry;

#include "group/edwards_point.h"

_Static_assert(CURVE_EDWARDS_A == 1, "these formulas are for a = 1");

static NOINLINE void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe d;
    fe_from_words(&d, CURVE_D);
    r->x = *x;
    r->y = *y;
    fe_mul(&r->dt, x, y);
    fe_mul(&r->dt, &r->dt, &d);
#if !ENTRY_IS_AFFINE
    fe_set_bit(&r->z, 1);
#endif
}

#if !ENTRY_IS_AFFINE
static inline void entry_from_point(entry *r, const point *a) {
    fe d;
    fe_from_words(&d, CURVE_D);
    r->x = a->x;
    r->y = a->y;
    r->z = a->z;
    fe_mul(&r->dt, &a->t, &d);
}
#endif

static inline void entry_set_identity(entry *r) {
    fe_set_bit(&r->x, 0);
    fe_set_bit(&r->y, 1);
    fe_set_bit(&r->dt, 0);
#if !ENTRY_IS_AFFINE
    fe_set_bit(&r->z, 1);
#endif
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe_negate_if(&r->x, negate);
    fe_negate_if(&r->dt, negate);
}

/* How both formulas end: (X, Y, Z, T) = (EF, GH, FG, EH). */
static NOINLINE void edwards_finish(point *r, const fe *e, const fe *f, const fe *g, const fe *h, point_use next) {
    fe_mul2(&r->x, e, f, &r->y, g, h);
    if (next == THEN_ADD) {
        fe_mul2(&r->z, f, g, &r->t, e, h);
    } else {
        fe_mul(&r->z, f, g);
    }
}

static NOINLINE void point_from_entry(point *r, const entry *a) {
#if ENTRY_IS_AFFINE
    r->x = a->x;
    r->y = a->y;
    fe_set_bit(&r->z, 1);
    fe_mul(&r->t, &a->x, &a->y);
#else
    edwards_finish(r, &a->x, &a->z, &a->z, &a->y, THEN_ADD);
#endif
}

/* The doubling of section 3.3, in 3M + 4S, and 1M for T. This is all of it but for the last products:
 *   A = X^2   B = Y^2   C = 2Z^2   E = (X + Y)^2 - A - B   G = A + B   F = G - C   H = A - B */
static inline void edwards_begin_double(fe *e, fe *f, fe *g, fe *h, const point *r) {
    fe a, b, c;
    fe_add(e, &r->x, &r->y); /* mag 2 */
    fe_make_room(e, 2 * 2);  /* for its square */
    fe_sqr2(&a, &r->x, &b, &r->y);
    fe_sqr2(&c, &r->z, e, e);
    fe_scale(&c, &c, 2);    /* C   mag 2 */
    fe_add(g, &a, &b);      /* G   mag 2 */
    fe_sub(h, &a, &b);      /* H   mag 2 */
    fe_sub(e, e, g);        /* E   mag 3 */
    fe_sub(f, g, &c);       /* F   mag 4 */
    fe_make_room(e, 3 * 4); /* for EF */
    fe_make_room(f, 4 * 2); /* for FG */
    fe_make_room(g, 2 * 2); /* for GH */
}

static NOINLINE void point_double(point *r, point_use next) {
    fe e, f, g, h;
    edwards_begin_double(&e, &f, &g, &h, r);
    edwards_finish(r, &e, &f, &g, &h, next);
}

/* The unified addition of section 3.1, in 7M, 1M more for a projective entry, and 1M for T:
 *   A = X1 X2   B = Y1 Y2   C = d T1 T2   D = Z1 Z2
 *   E = (X1 + Y1)(X2 + Y2) - A - B   F = D - C   G = D + C   H = B - A */
static NOINLINE void point_add(point *r, const entry *addend, bool may_coincide, point_use next) {
    fe a, b, c, sum, e, f, g, h;
    (void)may_coincide;
    fe_add(&e, &r->x, &r->y);             /* mag 2 */
    fe_add(&sum, &addend->x, &addend->y); /* mag 2 */
    fe_make_room(&e, 2 * 2);              /* for the product of these two */
    fe_mul2(&a, &r->x, &addend->x, &b, &r->y, &addend->y);
    fe_mul2(&c, &r->t, &addend->dt, &e, &e, &sum);
    fe *const d = &r->z;
#if !ENTRY_IS_AFFINE
    fe_mul(d, &r->z, &addend->z);
#endif
    fe_add(&sum, &a, &b);
    fe_sub(&e, &e, &sum);    /* E   mag 3 */
    fe_sub(&f, d, &c);       /* F   mag 2 */
    fe_add(&g, d, &c);       /* G   mag 2 */
    fe_sub(&h, &b, &a);      /* H   mag 2 */
    fe_make_room(&e, 3 * 2); /* for EF and EH */
    fe_make_room(&g, 2 * 2); /* for FG and GH */
    edwards_finish(r, &e, &f, &g, &h, next);
}

static inline void point_coordinates(fe *x, fe *y, fe *z, const point *a) {
    *x = a->x;
    *y = a->y;
    *z = a->z;
}
