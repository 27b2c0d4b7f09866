/* The group of a curve: the contract on which the protocols are written.
 *
 * A unit includes a set of point formulas first. They define `point`, in whichever coordinates suit their limbs, and
 * fulfil group/formulas.h, which only this folder uses. A function runs in constant time in its points and scalars,
 * unless its name ends in _vartime. */
#pragma once

#ifndef HAS_POINT_FORMULAS
#error "group/group.h needs point formulas first"
#endif

#include "base/status.h"
#include "group/affine.h"

/* The curve's own encoding defines GROUP_BYTES, the length of its longest form. */
#ifdef CURVE_WEIERSTRASS_A
#include "group/sec1.h"
#else
#include "group/edwards_bytes.h"
#endif

/* Reads a public point, and checks that it is on the curve and spelt in the one right way. */
static status group_decode_vartime(affine *r, const uint8_t *bytes, size_t length);
static void group_encode(uint8_t bytes[GROUP_BYTES], const affine *a);

/* Converts 1 to FE_INVERT_MANY_MAX points with one inversion. A point that has no affine form harms no other. */
static void group_to_affine(affine *r, const point *points, size_t count);

/* r = some point, for a result that will be thrown away. */
static inline void group_set_placeholder(point *r) {
    entry identity;
    entry_set_identity(&identity);
    point_from_entry(r, &identity);
}

/* r = scalar * a, and r = scalar times the base point. Only the low CURVE_SCALAR_BITS bits of the little-endian scalar
 * are read. It may be zero, and need not be below the order. */
static void group_mul(point *r, const affine *a, const uint8_t *scalar);
static void group_mul_base(point *r, const uint8_t *scalar);

#include "group/base_table.h"
#ifdef CURVE_HALF_BITS
#include "group/windows_split.h"
#endif

/* An exchange needs no more than that. The rest is for a unit that sets SUM_TERMS_MAX. */
#ifdef SUM_TERMS_MAX

#ifndef HAS_GROUP_LAW
#error "group/group.h needs formulas that fulfil group/law.h"
#endif
#if !defined(SUM_PARTS) || !defined(SUM_BASE_WIDTH)
#error "group/group.h needs the parameters SUM_PARTS and SUM_BASE_WIDTH"
#endif

#include "scalar/scalar.h"

static void group_set_identity(point *r);
static void group_from_affine(point *r, const affine *a);

/* r = -r, and r += a. Both additions are complete: they take equal points, opposite points and the identity. */
static void group_negate(point *r);
static void group_add(point *r, const point *a);
static void group_add_vartime(point *r, const point *a);

/* group_mul, for any point. r may alias a. */
static void group_mul_point(point *r, const point *a, const uint8_t *scalar);

/* A point as numbers that mean the same to every back end: (X, Y, Z, T) on an Edwards curve, and on a Weierstrass curve
 * Jacobian (X, 2Y, Z), with zeros for the identity. They have magnitude 1 going in, and at most 3 coming out. */
static void group_to_coordinates(fe coordinates[GROUP_COORDINATES], const point *a);
static void group_from_coordinates(point *r, const fe coordinates[GROUP_COORDINATES]);

static mask_t group_is_identity(const point *a);
static mask_t group_equal(const point *a, const point *b);

/* Whether the cofactor times a is the identity. */
static bool group_is_small_order_vartime(const point *a);

/* The width of the digits of a scalar in a sum. A sixth bit would save about as many additions as its table costs. */
#define GROUP_SUM_WIDTH 5

/* What a sum needs of a public point P: the odd multiples P, 3P, ... 15P. */
typedef struct {
    entry odd[1 << (GROUP_SUM_WIDTH - 2)];
} group_multiples;

typedef struct {
    const group_multiples *multiples;
    scalar factor;
} group_term;

static void group_multiples_vartime(group_multiples *r, const affine *a);

/* r = of_base times the base point, plus each term's factor times its point. of_base may be null, and the unit's
 * SUM_TERMS_MAX limits the count. A factor m above half of the order n is taken as m - n, which makes a difference only
 * to a component of small order. */
static void group_sum_vartime(point *r, const scalar *of_base, const group_term *terms, size_t count);

/* For a point that is in many sums: the multiples of P, 2^m P, 2^(2m) P and so on, which leave only m doublings. */
typedef struct {
    entry odd[SUM_PARTS << (GROUP_SUM_WIDTH - 2)];
} group_prepared;

static void group_prepare_vartime(group_prepared *r, const affine *a);

/* r = of_base times the base point, plus factor times the prepared point. */
static void group_sum_prepared_vartime(point *r, const scalar *of_base, const group_prepared *a, const scalar *factor);

static inline mask_t group_equal(const point *a, const point *b) {
    point difference = *b;
    group_negate(&difference);
    group_add(&difference, a);
    return group_is_identity(&difference);
}

#if ENTRY_IS_AFFINE
/* The identity has no affine form. What stands in for it gives a result of no meaning, which is then marked. */
static inline void group_mul_point(point *r, const point *a, const uint8_t *scalar) {
    const mask_t is_identity = a->is_identity;
    affine plain;
    group_to_affine(&plain, a, 1);
    group_mul(r, &plain, scalar);
    r->is_identity |= is_identity;
}
#else
static inline void group_mul_point(point *r, const point *a, const uint8_t *scalar) {
    row multiples;
    entry_from_point(&multiples.slot[0].value, a);
    row_fill(&multiples);
    rows_multiply(r, &multiples, SCALAR_DIGITS, scalar);
}
#endif

#include "group/sum_vartime.h"

/* A sum of any length, for a unit that sets SUM_LONG_MAX, the most terms that it keeps at once. Begin it, add each
 * term, and finish it. It too may differ from the true sum by a point of small order. */
#ifdef SUM_LONG_MAX
static void group_long_sum_begin(void);
static void group_long_sum_add_vartime(const point *a, const scalar *factor);
static void group_long_sum_finish_vartime(point *r);

#include "group/buckets_vartime.h"
#endif

#endif
