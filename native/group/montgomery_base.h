/* Multiples of a Montgomery curve's base point, from a table on an Edwards curve that maps to it (RFC 7748,
 * section 4). That takes under half of the time of a ladder. */
#pragma once

#ifndef HAS_EDWARDS_FORMULAS
#error "group/montgomery_base.h needs the formulas of an Edwards curve first"
#endif

#include "group/base_table.h"

/* (x : z) = scalar times the base point, with magnitudes of at most 3. The scalar is as for rows_multiply. */
static inline void montgomery_multiply_base(fe *x, fe *z, const uint8_t *scalar) {
    point multiple;
    fe edwards_x, edwards_y, edwards_z;
    point_multiply_base(&multiple, scalar);
    point_coordinates(&edwards_x, &edwards_y, &edwards_z, &multiple);
#ifdef CURVE_IS_ISOGENOUS
    /* u = y^2 / x^2 */
    fe_sqr2(x, &edwards_y, z, &edwards_x);
#else
    /* u = (1 + y) / (1 - y) */
    fe_add(x, &edwards_z, &edwards_y);
    fe_sub(z, &edwards_z, &edwards_y);
#endif
}
