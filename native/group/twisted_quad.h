/* The formulas of group/twisted.h for -x^2 + y^2 = 1 + d x^2 y^2, four products at a time, as Hisil, Wong, Carter and
 * Dawson arrange them for four processors in "Twisted Edwards Curves Revisited". Each takes two rounds.
 *
 * There is no input that they cannot take: -1 is a square and d is not, so they hold for equal points and the identity.
 */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/twisted_quad.h needs a field's products first"
#endif
#ifndef CURVE_EDWARDS_A
#error "group/twisted_quad.h needs the constants of an Edwards curve first"
#endif

#include "field/quad.h"

#define ENTRY_IS_AFFINE 0

/* (Y, X, Z, T), where x = X/Z, y = Y/Z and T = XY/Z, with magnitude 1. */
typedef struct {
    fe4_loose lanes;
} point;

/* (Y + X, Y - X, 2Z, 2dT), with magnitude 1 in a table and 2 once it may have been negated. */
typedef struct {
    fe4_loose lanes;
} entry;

#include "group/edwards_point.h"

_Static_assert(CURVE_EDWARDS_A == -1, "these formulas are for a = -1");

enum { Y, X, Z, T };

static NOINLINE void twisted_product(fe4_loose *r, const fe4 *a, const fe4 *b) {
    fe4_mul(r, a, b);
}

/* r = (Y + X, Y - X, Z, T) */
static ALWAYS_INLINE void twisted_spread(fe4 *r, const point *a) {
    fe4_loose spread;
    fe4_hadamard(&spread, &a->lanes);
    FE4_SHUFFLE(&spread, &spread, &a->lanes, 0, 1, 4 + Z, 4 + T);
    fe4_carry(r, &spread);
}

static NOINLINE void entry_from_point(entry *r, const point *a) {
    fe4 spread, factors;
    fe4_loose doubled;
    twisted_spread(&spread, a);
    fe4_set_constant(&factors, 1U << T, CURVE_D);
    twisted_product(&r->lanes, &spread, &factors);
    fe4_loose_add(&doubled, &r->lanes, &r->lanes);
    FE4_SHUFFLE(&doubled, &r->lanes, &doubled, 0, 1, 4 + Z, 4 + T);
    fe4_carry(&spread, &doubled);
    fe4_loosen(&r->lanes, &spread);
}

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe one, t;
    fe4 lanes;
    point extended;
    fe_set_bit(&one, 1);
    fe_mul(&t, x, y);
    fe4_from_elements(&lanes, y, x, &one, &t);
    fe4_loosen(&extended.lanes, &lanes);
    entry_from_point(r, &extended);
}

static inline void entry_set_identity(entry *r) {
    fe4 lanes;
    fe4_set_small(&lanes, 1, 1, 2, 0);
    fe4_loosen(&r->lanes, &lanes);
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe4_loose negated;
    fe4_loose_negate(&negated, &r->lanes, 2);
    FE4_SHUFFLE(&negated, &r->lanes, &negated, 1, 0, Z, 4 + T);
    fe4_loose_move_if(&r->lanes, &negated, negate);
}

/* How both formulas end: (Y, X, Z, T) = (HG, EF, GF, EH). */
static ALWAYS_INLINE void twisted_finish(point *r, const fe4_loose *hegf) {
    enum { H, E, G, F };
    fe4 carried, left, right;
    fe4_carry(&carried, hegf);
    FE4_SHUFFLE(&left, &carried, &carried, H, E, G, E);
    FE4_SHUFFLE(&right, &carried, &carried, G, F, F, H);
    twisted_product(&r->lanes, &left, &right);
}

/* An entry does not hold T itself. */
static inline void point_from_entry(point *r, const entry *a) {
    fe4 identity;
    fe4_set_small(&identity, 1, 0, 1, 0);
    fe4_loosen(&r->lanes, &identity);
    point_add(r, a, true, THEN_ADD);
}

/* A = X^2   B = Y^2   C = 2Z^2   H = A + B   E = H - (X + Y)^2   G = A - B   F = C + G */
static NOINLINE void point_double(point *r, point_use next) {
    const fe4_loose zero = {.vector = {{0}}};
    fe4 carried;
    fe4_loose sum, term, squares, negated;
    (void)next;

    enum { B, A, ZZ, SUM_SQUARED };
    FE4_SHUFFLE(&sum, &r->lanes, &r->lanes, Y, X, Z, Y);
    FE4_SHUFFLE(&term, &zero, &r->lanes, 0, 1, 2, 4 + X);
    fe4_loose_add(&sum, &sum, &term);
    fe4_carry(&carried, &sum);
    fe4_sqr(&carried, &carried);
    fe4_loosen(&squares, &carried);
    fe4_loose_negate(&negated, &squares, 2);

    /* (A, A, A, A) + (B, B, -B, -B) + (0, -(X + Y)^2, 0, C) */
    FE4_SHUFFLE(&sum, &squares, &squares, A, A, A, A);
    FE4_SHUFFLE(&term, &squares, &negated, B, B, 4 + B, 4 + B);
    fe4_loose_add(&sum, &sum, &term);
    fe4_loose_add(&term, &squares, &squares);
    FE4_SHUFFLE(&term, &negated, &term, 0, SUM_SQUARED, 2, 4 + ZZ);
    FE4_SHUFFLE(&term, &zero, &term, 0, 5, 2, 7);
    fe4_loose_add(&sum, &sum, &term);
    twisted_finish(r, &sum);
}

/* B = (Y1 + X1)(Y2 + X2)   A = (Y1 - X1)(Y2 - X2)   D = Z1 2 Z2   C = T1 2d T2
 * H = B + A   E = B - A   G = D + C   F = D - C */
static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    fe4 left, right;
    fe4_loose badc, hegf;
    (void)may_coincide;
    (void)next;
    fe4_carry(&right, &a->lanes);
    twisted_spread(&left, r);
    twisted_product(&badc, &left, &right);
    fe4_hadamard(&hegf, &badc);
    twisted_finish(r, &hegf);
}

static inline void point_coordinates(fe *x, fe *y, fe *z, const point *a) {
    fe4 carried;
    fe4_carry(&carried, &a->lanes);
    fe4_get_lane(x, &carried, X);
    fe4_get_lane(y, &carried, Y);
    fe4_get_lane(z, &carried, Z);
}
