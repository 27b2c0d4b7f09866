/* The formulas of group/jacobian_mixed.h for y^2 = x^3 - 3x + b, on points that stay in the lanes of field/duo.h.
 * Both are from Bernstein and Lange's Explicit-Formulas Database. As there, x = X/Z^2 and y = Y/Z^3, and W = 2Y stands
 * in for Y.
 *
 * A variable is named after its two elements. In the comments, a dot is an element that means nothing. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/jacobian_duo.h needs a field's products first"
#endif
#ifndef CURVE_WEIERSTRASS_A
#error "group/jacobian_duo.h needs the constants of a Weierstrass curve first"
#endif

#include "field/duo.h"

#define ENTRY_IS_AFFINE 1

/* The identity is marked by a mask; its coordinates mean nothing. */
typedef struct {
    duo x_x, z_w;
    mask_t is_identity;
} point;

typedef struct {
    duo_packed x_w;
    mask_t is_identity;
} entry;

#include "group/double_times.h"

_Static_assert(CURVE_WEIERSTRASS_A == -3, "these formulas are for a = -3");

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    fe w;
    duo x_w;
    fe_scale(&w, y, 2);
    duo_from_elements(&x_w, x, &w);
    duo_pack(&r->x_w, &x_w);
    r->is_identity = 0;
}

static inline void entry_set_identity(entry *r) {
    *r = (entry){.is_identity = MASK_TRUE};
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    duo x_w;
    duo_loose loose;
    duo_unpack(&x_w, &r->x_w);
    duo_loosen(&loose, &x_w);
    duo_negate_second_if(&loose, negate);
    duo_carry(&x_w, &loose);
    duo_pack(&r->x_w, &x_w);
}

static ALWAYS_INLINE void point_from_entry(point *r, const entry *a) {
    duo x_w, ones;
    duo_unpack(&x_w, &a->x_w);
    duo_set_ones(&ones);
    DUO_PICK(&r->x_x, &x_w, &x_w, 0, 0);
    DUO_PICK(&r->z_w, &ones, &x_w, 0, 3);
    r->is_identity = a->is_identity;
}

/* dbl-2001-b, in two rounds of squares and two of products. Gamma and beta are four times the source's:
 *   delta = Z^2   gamma = W^2   beta = X gamma   alpha = 3(X - delta)(X + delta)
 *   X3 = alpha^2 - 2 beta   W3 = 2 alpha (beta - X3) - gamma^2   Z3 = W Z
 * It cannot take the identity, which stays marked by its mask, or a point of order 2, which the curve lacks. */
static NOINLINE void point_double(point *r, point_use next) {
    duo left, right, gamma_alpha;
    duo_loose x, delta_gamma, alpha_beta, squares, products, sum, tripled, other;
    (void)next;

    duo_sqr(&delta_gamma, &r->z_w);
    duo_loosen(&x, &r->x_x);
    duo_sub(&other, &x, &delta_gamma);
    DUO_LOOSE_PICK(&other, &other, &x, 0, 3); /* (X - delta, X) */
    duo_carry(&left, &other);
    duo_add(&sum, &x, &delta_gamma);
    duo_add(&tripled, &sum, &sum);
    duo_add(&tripled, &tripled, &sum);
    DUO_LOOSE_PICK(&other, &tripled, &delta_gamma, 0, 3); /* (3(X + delta), gamma) */
    duo_carry(&right, &other);
    duo_mul(&alpha_beta, &left, &right);

    DUO_LOOSE_PICK(&other, &delta_gamma, &alpha_beta, 1, 2);
    duo_carry(&gamma_alpha, &other);
    duo_sqr(&squares, &gamma_alpha);

    duo_sub(&x, &squares, &alpha_beta);
    duo_sub(&x, &x, &alpha_beta);   /* (., X3) */
    duo_sub(&sum, &alpha_beta, &x); /* (., beta - X3) */
    duo_add(&sum, &sum, &sum);
    duo_carry(&right, &sum);
    DUO_PICK(&right, &r->z_w, &right, 0, 3);      /* (Z, 2(beta - X3)) */
    DUO_PICK(&left, &r->z_w, &gamma_alpha, 1, 3); /* (W, alpha) */
    duo_mul(&products, &left, &right);

    const duo_loose zero = {.vector = {{0}}};
    DUO_LOOSE_PICK(&other, &zero, &squares, 0, 2); /* (0, gamma^2) */
    duo_sub(&products, &products, &other);
    duo_carry(&r->z_w, &products);
    DUO_LOOSE_PICK(&x, &x, &x, 1, 1);
    duo_carry(&r->x_x, &x);
}

/* madd-2007-bl, in five rounds of products and one of squares. With W for Y, S2 is twice the source's:
 *   Z1Z1 = Z1^2   U2 = X2 Z1Z1   S2 = W2 Z1 Z1Z1   H = U2 - X1   r = S2 - W1   I = (2H)^2   J = H I   V = X1 I
 *   X3 = r^2 - J - 2V   W3 = 2(r (V - X3) - W1 J)   Z3 = 2 Z1 H
 * It cannot take the identity, or points with the same x, for which H = 0. point_add mends those cases from (H, r). */
static ALWAYS_INLINE void jacobian_add_distinct(point *sum, duo *h_r, const point *a, const entry *b) {
    duo addend, left, right, carried;
    duo_loose products, squares, j_v, z3, x3, first, second;

    duo_unpack(&addend, &b->x_w);
    DUO_PICK(&left, &a->z_w, &a->z_w, 0, 0);
    DUO_PICK(&right, &a->z_w, &addend, 0, 3);
    duo_mul(&products, &left, &right);
    duo_carry(&carried, &products); /* (Z1Z1, W2 Z1) */

    DUO_PICK(&left, &carried, &carried, 0, 0);
    DUO_PICK(&right, &addend, &carried, 0, 3);
    duo_mul(&products, &left, &right); /* (U2, S2) */
    DUO_PICK(&carried, &a->x_x, &a->z_w, 0, 3);
    duo_loosen(&first, &carried);
    duo_sub(&products, &products, &first);
    duo_carry(h_r, &products);

    duo_sqr(&squares, h_r);
    duo_mul(&z3, &a->z_w, h_r); /* (Z3 / 2, .) */
    duo_add(&first, &squares, &squares);
    duo_add(&first, &first, &first);
    DUO_LOOSE_PICK(&first, &first, &first, 0, 0);
    duo_carry(&right, &first); /* (I, I) */
    DUO_PICK(&left, h_r, &a->x_x, 0, 3);
    duo_mul(&j_v, &left, &right);

    DUO_LOOSE_PICK(&first, &j_v, &j_v, 0, 0);
    duo_sub(&x3, &squares, &first);
    duo_sub(&x3, &x3, &j_v);
    duo_sub(&x3, &x3, &j_v); /* (., X3) */
    duo_sub(&first, &j_v, &x3);
    DUO_LOOSE_PICK(&first, &j_v, &first, 0, 3);
    duo_carry(&right, &first);           /* (J, V - X3) */
    DUO_PICK(&left, &a->z_w, h_r, 1, 3); /* (W1, r) */
    duo_mul(&products, &left, &right);

    DUO_LOOSE_PICK(&second, &products, &products, 0, 0);
    duo_sub(&products, &products, &second); /* (., W3 / 2) */
    DUO_LOOSE_PICK(&products, &z3, &products, 0, 3);
    duo_add(&products, &products, &products);
    duo_carry(&sum->z_w, &products);
    DUO_LOOSE_PICK(&x3, &x3, &x3, 1, 1);
    duo_carry(&sum->x_x, &x3);
    sum->is_identity = 0;
}

static ALWAYS_INLINE void point_move_if(point *r, const point *a, mask_t move) {
    duo_move_if(&r->x_x, &a->x_x, move);
    duo_move_if(&r->z_w, &a->z_w, move);
    r->is_identity = mask_select(move, a->is_identity, r->is_identity);
}

/* Where H = 0, the sum becomes 2a if r = 0 too, and else the identity. */
static NOINLINE void jacobian_mend_same_x(point *sum, const duo *h_r, const point *a) {
    fe x_difference, y_difference;
    point doubled = *a;
    point_double(&doubled, THEN_ADD);
    duo_get(&x_difference, h_r, 0);
    duo_get(&y_difference, h_r, 1);
    sum->is_identity = fe_is_zero(&x_difference);
    point_move_if(sum, &doubled, sum->is_identity & fe_is_zero(&y_difference));
}

static NOINLINE void point_add(point *r, const entry *a, bool may_coincide, point_use next) {
    point sum, addend;
    duo h_r;
    (void)next;
    jacobian_add_distinct(&sum, &h_r, r, a);
    if (may_coincide) {
        jacobian_mend_same_x(&sum, &h_r, r);
    }
    point_from_entry(&addend, a);
    point_move_if(&sum, &addend, r->is_identity);
    point_move_if(r, &sum, ~addend.is_identity);
}

static inline void point_denominator(fe *r, const point *a) {
    duo_get(r, &a->z_w, 0);
    fe_scale(r, r, 2);
}

/* With t = 1 / 2Z: x = X * 4t^2 and y = W t * 4t^2. */
static NOINLINE void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse) {
    fe scale;
    duo_get(x, &a->x_x, 0);
    duo_get(y, &a->z_w, 1);
    fe_scale(&scale, inverse, 2);
    fe_sqr(&scale, &scale);
    fe_mul(y, y, inverse);
    fe_mul2(x, x, &scale, y, y, &scale);
}
