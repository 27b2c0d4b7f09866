/* Point formulas for x^2 + y^2 = 1 + d x^2 y^2 in the extended coordinates of Hisil, Wong, Carter and Dawson:
 * x = X/Z, y = Y/Z and T = XY/Z. As d is not a square, they hold for all points, equal ones and the identity too.
 *
 * Entries are affine unless ENTRY_IS_AFFINE is defined as 0, which gives the projective table of Granger and Scott.
 * Define edwards_d() anywhere. Every stored coordinate has magnitude 1. */
#pragma once

#include "field/field.h"

#ifndef ENTRY_IS_AFFINE
#define ENTRY_IS_AFFINE 1
#endif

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

#include "curve/point.h"

static const uint32_t *edwards_d(void);

static NOINLINE void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe d;
    fe_from_words(&d, edwards_d());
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
    fe_from_words(&d, edwards_d());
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

/* 3M + 4S, and 1M for T. */
static NOINLINE void point_double(point *r, point_use next) {
    fe xx, yy, zz, e, f, g, h;
    fe_add(&e, &r->x, &r->y);
    fe_make_room(&e, 4);
    fe_sqr2(&xx, &r->x, &yy, &r->y);
    fe_sqr2(&zz, &r->z, &e, &e);
    fe_add(&g, &xx, &yy); /* G = X^2 + Y^2   mag 2 */
    fe_sub(&h, &xx, &yy); /* H = X^2 - Y^2   mag 2 */
    fe_sub(&e, &e, &g);   /* E = 2XY         mag 3 */
    fe_scale(&zz, &zz, 2);
    fe_sub(&f, &g, &zz); /* F = G - 2Z^2    mag 4 */
    fe_make_room(&e, 12);
    fe_make_room(&f, 8);
    fe_make_room(&g, 4);
    edwards_finish(r, &e, &f, &g, &h, next);
}

/* 7M, 1M more for a projective entry, and 1M for T. */
static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    fe xx, yy, dtt, sum, e, f, g, h;
    (void)may_coincide;
    fe_add(&e, &r->x, &r->y);
    fe_add(&sum, &a->x, &a->y);
    fe_make_room(&e, 4);
    fe_mul2(&xx, &r->x, &a->x, &yy, &r->y, &a->y);
    fe_mul2(&dtt, &r->t, &a->dt, &e, &e, &sum);
#if !ENTRY_IS_AFFINE
    fe_mul(&r->z, &r->z, &a->z);
#endif
    fe_add(&sum, &xx, &yy);
    fe_sub(&e, &e, &sum);    /* E = X1 Y2 + Y1 X2     mag 3 */
    fe_sub(&h, &yy, &xx);    /* H = Y1 Y2 - X1 X2     mag 2 */
    fe_sub(&f, &r->z, &dtt); /* F = Z1 Z2 - d T1 T2   mag 2 */
    fe_add(&g, &r->z, &dtt); /* G = Z1 Z2 + d T1 T2   mag 2 */
    fe_make_room(&e, 6);
    fe_make_room(&g, 4);
    edwards_finish(r, &e, &f, &g, &h, next);
}

static inline void point_denominator(fe *r, const point *a) {
    *r = a->z;
}

static inline void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe_mul2(x, &a->x, inverse, y, &a->y, inverse);
}
