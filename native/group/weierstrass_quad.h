/* Formulas for y^2 = x^3 - 3x + b that make four products at a time, in homogeneous coordinates: x = X/Z, y = Y/Z.
 * Doubling takes three rounds of products where Jacobian coordinates need four. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/weierstrass_quad.h needs a field's products first"
#endif
#ifndef CURVE_WEIERSTRASS_A
#error "group/weierstrass_quad.h needs the constants of a Weierstrass curve first"
#endif

#include "field/quad_sums.h"

#define ENTRY_IS_AFFINE 0

/* Lane 3 means nothing. Doubling (0 : 1 : 0) gives (0 : 0 : 0), so a mask marks the identity as well. A sum of opposite
 * points is not marked, but group/windows.h meets one only after its last doubling. */
typedef struct {
    fe4 xyz;
    mask_t is_identity;
} point;

typedef point entry;

#include "group/double_times.h"

_Static_assert(CURVE_WEIERSTRASS_A == -3, "these formulas are for a = -3");

enum { X, Y, Z };

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe one;
    fe_set_bit(&one, 1);
    fe4_from_elements(&r->xyz, x, y, &one, &one);
    r->is_identity = 0;
}

static inline void entry_from_point(entry *r, const point *a) {
    *r = *a;
}

static inline void point_from_entry(point *r, const entry *a) {
    *r = *a;
}

static inline void entry_set_identity(entry *r) {
    fe4_set_bits(&r->xyz, 1U << Y);
    r->is_identity = MASK_TRUE;
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe4_negate_if(&r->xyz, 1U << Y, negate);
}

/* Bernstein and Lange's doubling for a = -3, dbl-2007-bl in their Explicit-Formulas Database:
 *   w = 3(X^2 - Z^2)   s = 2YZ   R = Ys   B = 2XR   h = w^2 - 2B
 *   X3 = hs   Y3 = w(B - h) - 2R^2   Z3 = s^3
 * It cannot take the identity, which stays marked by its mask, or a point of order 2, which the curve lacks. */
static NOINLINE void point_double(point *r, point_use next) {
    fe4 left, right, wsv, second;
    fe4_loose products, sum;
    (void)next;

    enum { XX, ZZ, YZ, XY };
    FE4_SHUFFLE(&left, &r->xyz, &r->xyz, X, Z, Y, X);
    FE4_SHUFFLE(&right, &r->xyz, &r->xyz, X, Z, Z, Y);
    fe4_product(&products, &left, &right);

    enum { W, UNUSED, S, V }; /* v = 2XY */
    sum = FE4_LOOSE_ZERO;
    FE4_ADD_TERMS(&sum, &products, {3, XX}, NO_TERM, {2, YZ}, {2, XY});
    FE4_ADD_TERMS(&sum, &products, {-3, ZZ}, NO_TERM, NO_TERM, NO_TERM);
    fe4_carry(&wsv, &sum);

    enum { WW, R, SS, B };
    FE4_SHUFFLE(&left, &wsv, &r->xyz, W, 4 + Y, S, V);
    FE4_SHUFFLE(&right, &wsv, &wsv, W, S, S, S);
    fe4_product(&products, &left, &right);

    /* (h, R, s^2, B - h) */
    sum = products;
    FE4_ADD_TERMS(&sum, &products, NO_TERM, NO_TERM, NO_TERM, {2, B});
    FE4_ADD_TERMS(&sum, &products, {-2, B}, NO_TERM, NO_TERM, {-1, WW});
    fe4_carry(&second, &sum);

    enum { HS, RR, SSS, W_B_MINUS_H };
    FE4_SHUFFLE(&right, &wsv, &second, S, 4 + R, S, W);
    fe4_product(&products, &second, &right);

    FE4_SHUFFLE(&sum, &products, &products, HS, W_B_MINUS_H, SSS, SSS);
    FE4_ADD_TERMS(&sum, &products, NO_TERM, {-2, RR}, NO_TERM, NO_TERM);
    fe4_carry(&r->xyz, &sum);
}

/* own = (X, Y, Z, X + Z) and sums = (X + Y, Y + Z, anything, anything), of magnitude 2. */
static ALWAYS_INLINE void weierstrass_spread(fe4 *own, fe4 *sums, const fe4 *xyz) {
    FE4_SHUFFLE(own, xyz, xyz, X, Y, Z, Z);
    FE4_SHUFFLE(sums, xyz, xyz, Y, Z, X, X);
    fe4_add(sums, sums, own);
    FE4_SHUFFLE(own, xyz, sums, X, Y, Z, 7);
}

/* The addition of Renes, Costello and Batina, "Complete addition formulas for prime order elliptic curves", for a = -3,
 * in four rounds. It takes every input. With xx = X1 X2, xy = X1 Y2 + X2 Y1 and so on:
 *   P = yy + 3(xz - b zz)   M = yy - 3(xz - b zz)   C = 3(xx - zz)   D = 3(b xz - xx - 3zz)
 *   X3 = xy P - yz D   Y3 = PM + CD   Z3 = yz M + xy C */
static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    fe4 left, right, left_sums, right_sums, carried, first, second;
    fe4_loose squares, products, sum;
    (void)may_coincide;
    (void)next;

    fe4_set_bits(&carried, 1U << Y);
    fe4_move_if(&r->xyz, &carried, r->is_identity);
    r->is_identity &= a->is_identity;

    enum { XX, YY, ZZ, XZ };
    weierstrass_spread(&left, &left_sums, &r->xyz);
    weierstrass_spread(&right, &right_sums, &a->xyz);
    fe4_product(&products, &left, &right);
    sum = products;
    FE4_ADD_TERMS(&sum, &products, NO_TERM, NO_TERM, NO_TERM, {-1, XX});
    FE4_ADD_TERMS(&sum, &products, NO_TERM, NO_TERM, NO_TERM, {-1, ZZ});
    fe4_carry(&carried, &sum);
    fe4_loosen(&squares, &carried);

    enum { SUMS_XY, SUMS_YZ, B_ZZ, B_XZ };
    FE4_SHUFFLE(&left, &left_sums, &carried, 0, 1, 4 + ZZ, 4 + XZ);
    fe4_set_constant(&right, 1U << B_ZZ | 1U << B_XZ, CURVE_B);
    FE4_SHUFFLE(&right, &right_sums, &right, 0, 1, 6, 7);
    fe4_product(&products, &left, &right);

    enum { XY, YZ, C, D };
    sum = FE4_LOOSE_ZERO;
    FE4_ADD_TERMS(&sum, &products, {1, SUMS_XY}, {1, SUMS_YZ}, NO_TERM, {3, B_XZ});
    FE4_ADD_TERMS(&sum, &squares, {-1, XX}, {-1, YY}, {-3, ZZ}, {-9, ZZ});
    FE4_ADD_TERMS(&sum, &squares, {-1, YY}, {-1, ZZ}, {3, XX}, {-3, XX});
    fe4_carry(&first, &sum);

    enum { P, M };
    FE4_SHUFFLE(&sum, &squares, &squares, YY, YY, YY, YY);
    FE4_ADD_TERMS(&sum, &squares, {3, XZ}, {-3, XZ}, NO_TERM, NO_TERM);
    FE4_ADD_TERMS(&sum, &products, {-3, B_ZZ}, {3, B_ZZ}, NO_TERM, NO_TERM);
    fe4_carry(&second, &sum);

    FE4_SHUFFLE(&left, &first, &second, XY, 4 + P, YZ, YZ);
    FE4_SHUFFLE(&right, &second, &second, P, M, M, M);
    fe4_product(&sum, &left, &right);
    FE4_SHUFFLE(&left, &first, &first, YZ, C, XY, XY);
    FE4_SHUFFLE(&right, &first, &first, D, D, C, C);
    fe4_product(&products, &left, &right);
    FE4_ADD_TERMS(&sum, &products, {-1, X}, {1, Y}, {1, Z}, NO_TERM);
    fe4_carry(&r->xyz, &sum);
}

static inline void point_denominator(fe *r, const point *a) {
    fe4_get_lane(r, &a->xyz, Z);
}

static inline void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe4_get_lane(x, &a->xyz, X);
    fe4_get_lane(y, &a->xyz, Y);
    fe_mul2(x, x, inverse, y, y, inverse);
}
