/* ristretto255 (RFC 9496, section 4), with its names. It is a group of prime order whose every element is four points
 * of Ed25519's curve, which differ by one of order 4. Any of them may stand for it. "Negative" means odd. */
#pragma once

#include "field/constants.h"
#include "group/group.h"

#define ELEMENT_UNIFORM_BYTES 64
#define ELEMENT_SCALAR_UNIFORM_BYTES 64

#include "protocol/elements.h"

_Static_assert(CURVE_EDWARDS_A == -1 && CURVE_COFACTOR == 8, "this is for Ed25519's curve");

enum { X, Y, Z, T };

static NOINLINE void fe_abs(fe *r) {
    fe_negate_if(r, fe_is_odd(r));
}

/* SQRT_RATIO_M1, for 1 or 2 fractions of magnitude 1. r is the root of u / v that is not negative, or else that of
 * sqrt(-1) u / v. On two lanes, the second is free. */
static NOINLINE void ristretto_sqrt_ratio(fe *r, mask_t *was_square, const fe *u, const fe *v, size_t count) {
    fe_root_candidates(r, u, v, count);
    for (size_t i = 0; i < count; i++) {
        /* v r^2 is u times a fourth root of one. */
        fe check, rotated;
        fe_sqr(&check, &r[i]);
        fe_mul(&check, &check, &v[i]);
        const mask_t is_right = fe_equal(&check, &u[i]);
        fe_scale(&check, &check, -1);
        const mask_t is_flipped = fe_equal(&check, &u[i]);
        fe_mul_constant(&rotated, &u[i], CURVE_SQRT_MINUS_ONE);
        const mask_t is_flipped_and_rotated = fe_equal(&check, &rotated);

        fe_mul_constant(&rotated, &r[i], CURVE_SQRT_MINUS_ONE);
        fe_move_if(&r[i], &rotated, is_flipped | is_flipped_and_rotated);
        fe_abs(&r[i]);
        was_square[i] = is_right | is_flipped;
    }
}

/* r = 1 / sqrt(a b^2). Returns whether that is a square. */
static NOINLINE mask_t ristretto_inverse_root(fe *r, const fe *a, const fe *b) {
    fe one, product;
    mask_t was_square;
    fe_set_bit(&one, 1);
    fe_sqr(&product, b);
    fe_mul(&product, &product, a);
    ristretto_sqrt_ratio(r, &was_square, &one, &product, 1);
    return was_square;
}

/* u1 = 1 - s^2   u2 = 1 + s^2   v = -d u1^2 - u2^2   x = |2s / sqrt(v)|   y = u1 / u2 */
static inline status element_decode(point *r, const uint8_t *bytes, size_t length) {
    if (length != GROUP_BYTES) {
        return STATUS_BAD_PREFIX;
    }
    fe s, one, u1, u2, v, u2_squared, inverse, den_x, den_y, c[GROUP_COORDINATES];
    const mask_t is_canonical = fe_from_bytes(&s, bytes) & ~mask_if_odd(bytes[0]);
    fe_set_bit(&one, 1);
    fe_sqr(&u2, &s);
    fe_sub(&u1, &one, &u2); /* mag 2 */
    fe_add(&u2, &one, &u2); /* mag 2 */
    fe_sqr2(&v, &u1, &u2_squared, &u2);
    fe_mul_constant(&v, &v, CURVE_D);
    fe_add(&v, &v, &u2_squared);
    fe_scale(&v, &v, -1); /* mag 2 */

    const mask_t was_square = ristretto_inverse_root(&inverse, &v, &u2);
    fe_mul2(&den_x, &inverse, &u2, &den_y, &inverse, &v);
    fe_add(&s, &s, &s);
    fe_mul2(&c[X], &s, &den_x, &den_y, &den_y, &den_x);
    fe_abs(&c[X]);
    fe_mul(&c[Y], &u1, &den_y);
    fe_mul(&c[T], &c[X], &c[Y]);
    c[Z] = one;
    group_from_coordinates(r, c);

    const mask_t is_element = was_square & ~fe_is_odd(&c[T]) & ~fe_is_zero(&c[Y]);
    return (status)mask_select(is_canonical, ~is_element & STATUS_OFF_CURVE, STATUS_NOT_CANONICAL);
}

/* Of the four points, it picks the one whose x y and x are not negative, and gives s = |sqrt((1 - y) / (1 + y))|. */
static inline void element_encode(uint8_t bytes[GROUP_BYTES], const point *a) {
    fe c[GROUP_COORDINATES], u1, u2, difference, inverse, den1, den2, z_inverse, product;
    group_to_coordinates(c, a);
    fe_add(&u1, &c[Z], &c[Y]);
    fe_sub(&difference, &c[Z], &c[Y]);
    fe_mul2(&u1, &u1, &difference, &u2, &c[X], &c[Y]);
    ristretto_inverse_root(&inverse, &u1, &u2);
    fe_mul2(&den1, &inverse, &u1, &den2, &inverse, &u2);
    fe_mul(&z_inverse, &den1, &den2);
    fe_mul(&z_inverse, &z_inverse, &c[T]);

    /* Adding a point of order 4 takes (x, y) to sqrt(-1) (y, x). */
    fe ix, iy;
    fe_mul(&product, &c[T], &z_inverse);
    const mask_t rotate = fe_is_odd(&product);
    fe_mul_constant(&ix, &c[X], CURVE_SQRT_MINUS_ONE);
    fe_mul_constant(&iy, &c[Y], CURVE_SQRT_MINUS_ONE);
    fe_mul_constant(&den1, &den1, CURVE_INVSQRT_A_MINUS_D);
    fe_move_if(&c[X], &iy, rotate);
    fe_move_if(&c[Y], &ix, rotate);
    fe_move_if(&den2, &den1, rotate);

    fe_mul(&product, &c[X], &z_inverse);
    fe_negate_if(&c[Y], fe_is_odd(&product));
    fe_sub(&difference, &c[Z], &c[Y]);
    fe_mul(&product, &den2, &difference);
    fe_abs(&product);
    fe_to_bytes(bytes, &product);
}

/* x1 y2 = y1 x2, or y1 y2 = x1 x2. */
static inline mask_t element_equal(const point *a, const point *b) {
    fe first[GROUP_COORDINATES], second[GROUP_COORDINATES], xy, yx, yy, xx;
    group_to_coordinates(first, a);
    group_to_coordinates(second, b);
    fe_mul2(&xy, &first[X], &second[Y], &yx, &first[Y], &second[X]);
    fe_mul2(&yy, &first[Y], &second[Y], &xx, &first[X], &second[X]);
    return fe_equal(&xy, &yx) | fe_equal(&yy, &xx);
}

/* The RFC's MAP, up to its root:   r = sqrt(-1) t^2   u = (r + 1)(1 - d^2)   v = (-1 - r d)(r + d) */
static inline void ristretto_begin_map(fe *r, fe *u, fe *v, const fe *t) {
    fe one, sum;
    fe_set_bit(&one, 1);
    fe_sqr(r, t);
    fe_mul_constant(r, r, CURVE_SQRT_MINUS_ONE);
    fe_add(u, r, &one);
    fe_mul_constant(u, u, CURVE_ONE_MINUS_D_SQ);
    fe_mul_constant(v, r, CURVE_D);
    fe_add(v, v, &one);
    fe_scale(v, v, -1);
    sum = *r;
    fe_add_constant(&sum, CURVE_D);
    fe_mul(v, v, &sum);
}

/* The rest of it. Where u / v was a square, c = -1. Elsewhere c = r, and s becomes -|s t|.
 *   N = c (r - 1)(d - 1)^2 - v   w0 = 2 s v   w1 = N sqrt(ad - 1)   w2 = 1 - s^2   w3 = 1 + s^2 */
static inline void ristretto_finish_map(point *mapped, fe *s, mask_t was_square, const fe *r, const fe *v,
                                        const fe *t) {
    fe one, other_s, factor, w0, w1, w2, w3, c[GROUP_COORDINATES];
    fe_set_bit(&one, 1);
    fe_mul(&other_s, s, t);
    fe_negate_if(&other_s, ~fe_is_odd(&other_s));
    fe_move_if(s, &other_s, ~was_square);
    fe_scale(&factor, &one, -1);
    fe_move_if(&factor, r, ~was_square);

    fe_sub(&w1, r, &one);
    fe_mul(&w1, &w1, &factor);
    fe_mul_constant(&w1, &w1, CURVE_D_MINUS_ONE_SQ);
    fe_sub(&w1, &w1, v);
    fe_mul_constant(&w1, &w1, CURVE_SQRT_AD_MINUS_ONE);
    fe_mul2(&w0, s, v, &w3, s, s);
    fe_add(&w0, &w0, &w0);  /* mag 2 */
    fe_sub(&w2, &one, &w3); /* mag 2 */
    fe_add(&w3, &one, &w3); /* mag 2 */
    fe_mul2(&c[X], &w0, &w3, &c[Y], &w2, &w1);
    fe_mul2(&c[Z], &w1, &w3, &c[T], &w0, &w2);
    group_from_coordinates(mapped, c);
}

/* The sum of the maps of both halves. fe_from_bytes drops the top bit of each, as the RFC does. */
static inline void element_from_uniform(point *sum, const uint8_t bytes[ELEMENT_UNIFORM_BYTES]) {
    fe t[2], r[2], u[2], v[2], s[2];
    mask_t was_square[2];
    point second;
    for (size_t i = 0; i < 2; i++) {
        fe_from_bytes(&t[i], &bytes[i * FE_BYTES]);
        ristretto_begin_map(&r[i], &u[i], &v[i], &t[i]);
    }
    ristretto_sqrt_ratio(s, was_square, u, v, 2);
    for (int i = 0; i < 2; i++) {
        ristretto_finish_map(i == 0 ? sum : &second, &s[i], was_square[i], &r[i], &v[i], &t[i]);
    }
    group_add(sum, &second);
}

static inline void element_scalar_from_uniform(scalar *r, const uint8_t bytes[ELEMENT_SCALAR_UNIFORM_BYTES]) {
    scalar_reduce(r, bytes, ELEMENT_SCALAR_UNIFORM_BYTES);
}
