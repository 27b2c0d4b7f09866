/* What a set of point formulas gives to the loops of this folder. Protocols use group/group.h.
 *
 * The formulas define three things and then include this: `point`, the accumulator of a multiplication; `entry`, the
 * form in which tables hold points, a whole number of 64-bit words; and ENTRY_IS_AFFINE. Affine entries make each
 * addition cheaper, and cost an inversion for each table.
 *
 * Every function runs in constant time in its points. `next` and `may_coincide` are public. */
#pragma once

#ifndef ENTRY_IS_AFFINE
#error "group/formulas.h needs a set of formulas to include it"
#endif

#include "group/affine.h"

#define HAS_POINT_FORMULAS 1

/* What a result is needed for. Some formulas save a product unless an addition follows. */
typedef enum { THEN_ADD, THEN_ANYTHING_ELSE } point_use;

/* r = (x, y), which is on the curve. The coordinates have magnitude 1. */
static void entry_from_affine(entry *r, const fe *x, const fe *y);
static void entry_set_identity(entry *r);
static void entry_negate_if(entry *r, mask_t negate);

#if !ENTRY_IS_AFFINE
/* r = a, which was made for THEN_ADD. */
static void entry_from_point(entry *r, const point *a);
#endif

/* r = a, ready for an addition. */
static void point_from_entry(point *r, const entry *a);

/* r = 2r, for any point. */
static void point_double(point *r, point_use next);

/* r = 2^count r, ready for an addition. */
static void point_double_times(point *r, int count);

/* r += a, where r was made for THEN_ADD. Either may be the identity. Apart from that, the two must be neither equal nor
 * opposite unless `may_coincide` is set, which may cost a doubling more. */
static void point_add(point *r, const entry *a, bool may_coincide, point_use next);

/* The way back to affine coordinates, in two steps so that many points can share an inversion: invert the denominator,
 * which has a magnitude of at most 3, and pass the inverse back. x and y have magnitude 1. They mean nothing for the
 * identity of a Weierstrass curve. */
static void point_denominator(fe *r, const point *a);
static void point_to_affine(fe *x, fe *y, const point *a, const fe *inverse);
