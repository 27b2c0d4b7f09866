/* The formulas of group/twisted.h, on points that stay in two floating-point lanes from one operation to the next. They
 * take every input, as those do. Each is four paired products, and T comes at no cost.
 *
 * The unit sets INLINE_FORMULAS. At 1, an addition is 14% faster and a doubling 8%, for a larger download. */
#pragma once

#ifndef INLINE_FORMULAS
#error "group/twisted_pair.h needs the parameter INLINE_FORMULAS"
#endif
#ifndef HAS_FIELD_PRODUCTS
#error "group/twisted_pair.h needs a field's products first"
#endif
#ifndef CURVE_EDWARDS_A
#error "group/twisted_pair.h needs the constants of an Edwards curve first"
#endif

#include "field/pair.h"

#define ENTRY_IS_AFFINE 0

/* (Y, X) and (Z, T), with magnitude 1. */
typedef struct {
    fe2 yx, zt;
} point;

/* (Y + X, Y - X) and (2Z, 2dT), all times 121666. As d = -121665 / 121666, that takes only products by a small
 * constant. Their magnitudes are 3 and 4. */
typedef struct {
    fe2 sums, scaled;
} entry;

#include "group/edwards_point.h"
#include "group/twisted_law.h"

_Static_assert(CURVE_EDWARDS_A == -1, "these formulas are for a = -1");

_Static_assert(4 * FE_SMALL_FACTOR + 2 == CURVE_MONTGOMERY_A, "d must be -a24 / (a24 + 1)");

static NOINLINE void entry_from_point(entry *r, const point *a) {
    fe2 sums, times_a24;
    fusing_probe();
    fe2_sum_and_difference(&sums, &a->yx);
    fe2_mul_small_inline(&times_a24, &sums);
    fe2_add(&r->sums, &times_a24, &sums);

    fe2_mul_small_inline(&times_a24, &a->zt);
    FE2_SCALE(&times_a24, &times_a24, 2, -2);
    FE2_SCALE(&r->scaled, &a->zt, 2, 0);
    fe2_add(&r->scaled, &r->scaled, &times_a24);
}

static inline void group_set_identity(point *r) {
    fe2_set_small(&r->yx, 1, 0);
    fe2_set_small(&r->zt, 1, 0);
}

static NOINLINE void group_from_affine(point *r, const affine *a) {
    fe one, t;
    fe_set_bit(&one, 1);
    fe_mul(&t, &a->x, &a->y);
    fe2_pack(&r->yx, &a->y, &a->x);
    fe2_pack(&r->zt, &one, &t);
}

static inline void entry_from_affine(entry *r, const fe *x, const fe *y) {
    point extended;
    group_from_affine(&extended, &(affine){*x, *y});
    entry_from_point(r, &extended);
}

static inline void entry_set_identity(entry *r) {
    fe2_set_small(&r->sums, 1, 1);
    fe2_set_small(&r->scaled, 2, 0);
}

static NOINLINE void group_negate(point *r) {
    FE2_SCALE(&r->yx, &r->yx, 1, -1);
    FE2_SCALE(&r->zt, &r->zt, 1, -1);
}

static inline void entry_negate_if(entry *r, mask_t negate) {
    fe2 exchanged;
    FE2_SHUFFLE(&exchanged, &r->sums, &r->sums, 1, 0);
    fe2_move_if(&r->sums, &exchanged, negate, negate);
    fe2_negate_if(&r->scaled, 0, negate);
}

static ALWAYS_INLINE void twisted_product(fe2 *r, const fe2 *a, const fe2 *b, bool is_inlined) {
    if (is_inlined) {
        fe2_mul_inline(r, a, b);
    } else {
        fe2_mul_call(r, a, b);
    }
}

/* How both formulas end: (Z, T) = (G, H)(F, E) and (Y, X) = (H, E)(G, F). */
static ALWAYS_INLINE void twisted_finish(point *r, const fe2 *he, const fe2 *gf, const fe2 *gh, bool is_inlined) {
    fe2 f_and_e;
    FE2_SHUFFLE(&f_and_e, gf, he, 1, 3);
    twisted_product(&r->zt, gh, &f_and_e, is_inlined);
    twisted_product(&r->yx, he, gf, is_inlined);
}

/* An entry does not hold T itself. */
static inline void point_from_entry(point *r, const entry *a) {
    group_set_identity(r);
    point_add(r, a, true, THEN_ADD);
}

/* E and G are the negatives of the RFC's, which negates all four coordinates and so gives the same point:
 *   H = Y^2 + X^2   G = Y^2 - X^2   E = (X + Y)^2 - H   F = 2Z^2 - G */
static NOINLINE void point_double(point *r, point_use next) {
    fe2 left, right, hg, e, f, he, gf, gh;
    (void)next;
    fe2_sum_and_difference(&right, &r->yx);
    FE2_SHUFFLE(&right, &right, &r->zt, 0, 2); /* (X + Y, Z)   mag 2 */
    if (INLINE_FORMULAS) {
        fusing_probe();
        fe2_sqr_inline(&left, &r->yx);
        fe2_sqr_inline(&right, &right);
    } else {
        fe2_sqr_call(&left, &r->yx);
        fe2_sqr_call(&right, &right);
    }

    fe2_sum_and_difference(&hg, &left); /* mag 2 */
    fe2_sub(&e, &right, &hg);           /* (E, Z^2 - G)   mag 3 */
    fe2_add(&f, &e, &right);            /* F in lane 1   mag 4 */
    FE2_SHUFFLE(&he, &hg, &e, 0, 2);
    FE2_SHUFFLE(&gf, &hg, &f, 1, 3);
    FE2_SHUFFLE(&gh, &hg, &hg, 1, 0);
    twisted_finish(r, &he, &gf, &gh, INLINE_FORMULAS);
}

/* (B, A) = (Y1 + X1, Y1 - X1)(Y2 + X2, Y2 - X2) and (D, C) = (Z1, T1)(2 Z2, 2d T2). Their sums and differences are
 * (H, E) and (G, F). */
static NOINLINE void point_add(point *r, const entry *addend, bool may_coincide, point_use next) {
    fe2 ba, dc, he, gf, gh;
    (void)may_coincide;
    (void)next;
    if (INLINE_FORMULAS) {
        fusing_probe();
    }
    twisted_product(&dc, &r->zt, &addend->scaled, INLINE_FORMULAS);
    fe2_sum_and_difference(&ba, &r->yx);
    twisted_product(&ba, &ba, &addend->sums, INLINE_FORMULAS);
    fe2_sum_and_difference(&gf, &dc);
    fe2_sum_and_difference(&he, &ba);
    FE2_SHUFFLE(&gh, &gf, &he, 0, 2);
    twisted_finish(r, &he, &gf, &gh, INLINE_FORMULAS);
}

static NOINLINE void point_coordinates(fe *x, fe *y, fe *z, const point *a) {
    fe t;
    fe2_unpack(y, x, &a->yx);
    fe2_unpack(z, &t, &a->zt);
}

static inline void group_to_coordinates(fe coordinates[GROUP_COORDINATES], const point *a) {
    fe2_unpack(&coordinates[1], &coordinates[0], &a->yx);
    fe2_unpack(&coordinates[2], &coordinates[3], &a->zt);
}

static inline void group_from_coordinates(point *r, const fe coordinates[GROUP_COORDINATES]) {
    fe2_pack(&r->yx, &coordinates[1], &coordinates[0]);
    fe2_pack(&r->zt, &coordinates[2], &coordinates[3]);
}
