/* What formulas offer beyond group/point.h where their curve has signatures to verify. All points here are public. */
#pragma once

#include "group/point.h"

#define HAS_POINT_ADD_VARTIME 1

/* r = the identity, or (x, y) with coordinates of magnitude 1. Either is ready for an addition. */
static void point_set_identity(point *r);
static void point_from_affine(point *r, const fe *x, const fe *y);

/* r = -r, for a point made for THEN_ADD. */
static void point_negate(point *r);

/* r += a, where r was made for THEN_ADD. It takes every pair of points: equal, opposite or the identity. */
static void point_add_vartime(point *r, const entry *a, point_use next);
