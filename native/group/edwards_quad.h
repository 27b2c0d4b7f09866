/* The formulas of group/edwards.h, four products at a time. They take every input, as those do. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/edwards_quad.h needs a field's products first"
#endif
#ifndef CURVE_EDWARDS_A
#error "group/edwards_quad.h needs the constants of an Edwards curve first"
#endif

#include "field/quad_sums.h"

#define ENTRY_IS_AFFINE 0

/* (X, Y, Z, T), where T = XY/Z. */
typedef struct {
    fe4 lanes;
} point;

/* (X, Y, Z, dT) */
typedef struct {
    fe4 lanes;
} entry;

#include "group/edwards_point.h"

enum { X, Y, Z, T };
enum { E, F, G, H };

_Static_assert(CURVE_EDWARDS_A == 1, "these formulas are for a = 1");

static NOINLINE void entry_from_point(entry *r, const point *a) {
    fe4 factors;
    fe4_loose products;
    fe4_set_constant(&factors, 1U << T, CURVE_D);
    fe4_product(&products, &a->lanes, &factors);
    fe4_carry(&r->lanes, &products);
}

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe one, t;
    point extended;
    fe_set_bit(&one, 1);
    fe_mul(&t, x, y);
    fe4_from_elements(&extended.lanes, x, y, &one, &t);
    entry_from_point(r, &extended);
}

static inline void entry_set_identity(entry *r) {
    fe4_set_bits(&r->lanes, 1U << Y | 1U << Z);
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe4_negate_if(&r->lanes, 1U << X | 1U << T, negate);
}

/* How both formulas end: (X, Y, Z, T) = (EF, GH, FG, EH). */
static NOINLINE void edwards_finish(point *r, const fe4_loose *efgh) {
    fe4 carried, left, right;
    fe4_loose products;
    fe4_carry(&carried, efgh);
    FE4_SHUFFLE(&left, &carried, &carried, E, G, G, E);
    FE4_SHUFFLE(&right, &carried, &carried, F, H, F, H);
    fe4_product(&products, &left, &right);
    fe4_carry(&r->lanes, &products);
}

static inline void point_from_entry(point *r, const entry *a) {
    fe4_loose efgh;
    fe4_loosen(&efgh, &a->lanes);
    FE4_SHUFFLE(&efgh, &efgh, &efgh, X, Z, Z, Y);
    edwards_finish(r, &efgh);
}

/* E = (X + Y)^2 - G, F = G - 2Z^2, G = X^2 + Y^2 and H = X^2 - Y^2. */
static NOINLINE void point_double(point *r, point_use next) {
    fe4 x, y;
    fe4_loose squares, efgh;
    (void)next;

    enum { XX, YY, ZZ, SUM_SQUARED };
    FE4_SHUFFLE(&x, &r->lanes, &r->lanes, X, X, X, X);
    FE4_SHUFFLE(&y, &r->lanes, &r->lanes, Y, Y, Y, Y);
    fe4_add(&x, &x, &y);
    FE4_SHUFFLE(&x, &r->lanes, &x, X, Y, Z, 7);
    fe4_sqr_loose(&squares, &x);

    FE4_SHUFFLE(&efgh, &squares, &squares, SUM_SQUARED, YY, XX, XX);
    FE4_ADD_TERMS(&efgh, &squares, {-1, XX}, {1, XX}, {1, YY}, {-1, YY});
    FE4_ADD_TERMS(&efgh, &squares, {-1, YY}, {-2, ZZ}, NO_TERM, NO_TERM);
    edwards_finish(r, &efgh);
}

/* E = X1 Y2 + Y1 X2, F and G = Z1 Z2 -+ d T1 T2, and H = Y1 Y2 - X1 X2. */
static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    fe4 exchanged;
    fe4_loose straight, crossed, efgh;
    (void)may_coincide;
    (void)next;

    FE4_SHUFFLE(&exchanged, &a->lanes, &a->lanes, Y, X, Z, T);
    fe4_product(&straight, &r->lanes, &a->lanes);
    fe4_product(&crossed, &r->lanes, &exchanged);

    FE4_SHUFFLE(&efgh, &straight, &crossed, 4 + X, Z, Z, Y);
    FE4_SHUFFLE(&crossed, &straight, &crossed, 4 + Y, T, T, X);
    FE4_ADD_TERMS(&efgh, &crossed, {1, E}, {-1, F}, {1, G}, {-1, H});
    edwards_finish(r, &efgh);
}

static inline void point_coordinates(fe *x, fe *y, fe *z, const point *a) {
    fe4_get_lane(x, &a->lanes, X);
    fe4_get_lane(y, &a->lanes, Y);
    fe4_get_lane(z, &a->lanes, Z);
}
