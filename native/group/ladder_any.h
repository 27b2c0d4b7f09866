/* The ladder of RFC 7748 for a constant A of any size, in either kind of field. With a24 = (A - 2) / 4 as a full
 * element, a step has ten products, which make five pairs. */
#pragma once

#ifndef HAS_FIELD_INVERSE
#error "group/ladder_any.h needs an inversion first"
#endif

#include "group/ladder_elements.h"

static ALWAYS_INLINE void step_double(fe *x2, fe *e, fe *f, const fe *aa, const fe *bb, const fe *a24) {
    fe_sub(e, aa, bb);
    fe_make_room(e, 2 * 2); /* for E F */
    fe_mul2(x2, aa, bb, f, a24, e);
    fe_add(f, f, aa);
    fe_make_room(f, 2 * 2);
}

/* Replaces u by the u-coordinate of scalar * (u : 1), or by 0 for the identity. The scalar is little-endian, and its
 * low `bits` bits are read. Magnitudes are 1. Constant time in u and the scalar. */
static NOINLINE void ladder_any(fe *u, const fe *a24, const uint8_t *scalar, size_t bits) {
    fe z;
    ladder_elements(u, &z, a24, scalar, (int)bits);
    fe_invert(&z, &z);
    fe_mul(u, u, &z);
}
