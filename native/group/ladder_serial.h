/* The ladder of RFC 7748, one product at a time. */
#pragma once

#include "group/ladder.h"
#include "group/ladder_elements.h"

#define HAS_LADDER 1

static ALWAYS_INLINE void step_double(fe *x2, fe *e, fe *f, const fe *aa, const fe *bb, const fe *a24) {
    (void)a24;
    fe_sub(e, aa, bb);
    fe_mul_small(f, e);
    fe_add(f, f, aa);
    fe_make_room(f, 2 * 2); /* for E F */
    fe_mul(x2, aa, bb);
}

static NOINLINE void ladder(fe *x, fe *z, const uint8_t *scalar, int bits) {
    ladder_elements(x, z, NULL, scalar, bits);
}
