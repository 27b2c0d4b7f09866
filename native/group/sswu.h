/* The simplified SWU map of RFC 9380 (sections 6.6.2 and 6.6.3), with its names, for a prime that is 3 modulo 4. It
 * maps two numbers at once, which share their inversions and, on two lanes, their roots. Constant time. */
#pragma once

#ifndef CURVE_MAPS_BY_SSWU
#error "group/sswu.h needs the constants of a curve that has this map first"
#endif

#include "field/constants.h"
#include "field/invert.h"
#include "field/root.h"
#include "group/affine.h"

/* With t = Z u^2, x1 = (-B / A)(1 + 1 / (t^2 + t)) as a fraction. Where t^2 + t = 0, it is B / (Z A). */
static inline void sswu_first_x(fe *numerator, fe *denominator, fe *t, const fe *u) {
    fe one, z;
    fe_sqr(t, u);
    fe_mul_constant(t, t, CURVE_MAP_Z);
    fe_sqr(denominator, t);
    fe_add(denominator, denominator, t);
    fe_set_bit(&one, 1);
    fe_add(numerator, denominator, &one);
    fe_mul_constant(numerator, numerator, CURVE_MAP_B);

    fe_scale(denominator, denominator, -1);
    fe_from_words(&z, CURVE_MAP_Z);
    fe_move_if(denominator, &z, fe_is_zero(denominator));
    fe_mul_constant(denominator, denominator, CURVE_MAP_A);
}

/* Points of y^2 = g(x) = x^3 + Ax + B. If g(x1) is no square, then g(t x1) = t^3 g(x1) is one. */
static NOINLINE void sswu_map(affine r[2], const fe u[2]) {
    fe t[2], inverses[2], g[2], ones[2], roots[2];
    for (int i = 0; i < 2; i++) {
        sswu_first_x(&r[i].x, &inverses[i], &t[i], &u[i]);
    }
    fe_invert_many(inverses, 2);
    for (int i = 0; i < 2; i++) {
        fe_mul(&r[i].x, &r[i].x, &inverses[i]);
        fe_sqr(&g[i], &r[i].x);
        fe_add_constant(&g[i], CURVE_MAP_A);
        fe_mul(&g[i], &g[i], &r[i].x);
        fe_add_constant(&g[i], CURVE_MAP_B);
        fe_set_bit(&ones[i], 1);
    }
    fe_root_candidates(roots, g, ones, 2);

    for (int i = 0; i < 2; i++) {
        /* The candidate is a root of g(x1) or of -g(x1). In the second case, t u sqrt(-Z) times it is one of g(t x1).
         */
        affine second;
        fe_mul2(&second.x, &t[i], &r[i].x, &second.y, &t[i], &u[i]);
        fe_mul(&second.y, &second.y, &roots[i]);
        fe_mul_constant(&second.y, &second.y, CURVE_MAP_ROOT_OF_MINUS_Z);

        r[i].y = roots[i];
        fe_sqr(&roots[i], &roots[i]);
        const mask_t is_no_square = ~fe_equal(&roots[i], &g[i]);
        fe_move_if(&r[i].x, &second.x, is_no_square);
        fe_move_if(&r[i].y, &second.y, is_no_square);
        fe_negate_if(&r[i].y, fe_is_odd(&r[i].y) ^ fe_is_odd(&u[i]));
    }
}

#ifdef CURVE_MAPS_BY_ISOGENY
/* The map needs A and B not to be zero, so a curve with a = 0 is reached from another. This is the RFC's isogeny of
 * degree 3, in the form of Velu's formulas. With s = 1 / (x - x0):
 *   x' = (x + v s + w s^2) / 9   y' = y (1 - v s^2 - 2w s^3) / 27
 * No point has x = x0, as it would have order 3. */
static inline void sswu_isogeny(affine r[2]) {
    fe s[2];
    for (int i = 0; i < 2; i++) {
        s[i] = r[i].x;
        fe_add_constant(&s[i], CURVE_ISOGENY_MINUS_X0);
    }
    fe_invert_many(s, 2);
    for (int i = 0; i < 2; i++) {
        fe ws, term, slope;
        fe_mul_constant(&ws, &s[i], CURVE_ISOGENY_W);
        term = ws;
        fe_add_constant(&term, CURVE_ISOGENY_V);
        fe_add(&slope, &term, &ws); /* v + 2ws   mag 2 */
        fe_mul2(&term, &term, &s[i], &slope, &slope, &s[i]);
        fe_add(&r[i].x, &r[i].x, &term);
        fe_mul_constant(&r[i].x, &r[i].x, CURVE_ISOGENY_X_SCALE);

        fe_mul(&slope, &slope, &s[i]);
        fe_mul(&slope, &slope, &r[i].y);
        fe_sub(&r[i].y, &r[i].y, &slope);
        fe_mul_constant(&r[i].y, &r[i].y, CURVE_ISOGENY_Y_SCALE);
    }
}
#endif

/* Two points of the curve itself. */
static inline void sswu_map_to_curve(affine r[2], const fe u[2]) {
    sswu_map(r, u);
#ifdef CURVE_MAPS_BY_ISOGENY
    sswu_isogeny(r);
#endif
}
