/* Multiples of a Montgomery curve's base point, from a table on the Edwards curve that is birationally equivalent to
 * it. That takes under half of the time of a ladder. */
#pragma once

#include "group/base_table.h"

#define HAS_MONTGOMERY_BASE 1

/* (x : z) = scalar times the base point, with magnitudes of at most 3. The scalar is as for rows_multiply. */
static inline void montgomery_multiply_base(fe *x, fe *z, const uint8_t *scalar) {
    point multiple;
    point_multiply_base(&multiple, scalar);
    /* u = (1 + y) / (1 - y) */
    fe_add(x, &multiple.z, &multiple.y);
    fe_sub(z, &multiple.z, &multiple.y);
}
