/* Points in affine coordinates, as they are decoded and encoded. */
#pragma once

#ifndef CURVE_SCALAR_BITS
#error "group/affine.h needs the constants of a curve first"
#endif

#include "field/field.h"

/* Both have magnitude 1. The identity of a Weierstrass curve has no such form. */
typedef struct {
    fe x, y;
} affine;

static inline void group_base(affine *r) {
    fe_from_words(&r->x, CURVE_BASE_X);
    fe_from_words(&r->y, CURVE_BASE_Y);
}
