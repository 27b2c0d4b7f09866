/* What formulas offer beyond group/formulas.h, so that group/group.h has the whole group law. That file describes the
 * functions whose names start with group_. */
#pragma once

#include "group/affine.h"
#include "group/formulas.h"

#define HAS_GROUP_LAW 1

#ifdef CURVE_WEIERSTRASS_A
#define GROUP_COORDINATES 3
#else
#define GROUP_COORDINATES 4
#endif

static void group_set_identity(point *r);
static void group_from_affine(point *r, const affine *a);
static void group_negate(point *r);
static void group_add(point *r, const point *a);
static void group_add_vartime(point *r, const point *a);
static void group_to_coordinates(fe coordinates[GROUP_COORDINATES], const point *a);
static void group_from_coordinates(point *r, const fe coordinates[GROUP_COORDINATES]);
static mask_t group_is_identity(const point *a);
static bool group_is_small_order_vartime(const point *a);

/* r += a, where r was made for THEN_ADD. It takes every pair of public points: equal, opposite or the identity. */
static void point_add_vartime(point *r, const entry *a, point_use next);
