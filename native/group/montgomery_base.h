/* Multiples of a Montgomery curve's base point, from a table on an Edwards curve that maps to it (RFC 7748,
 * section 4). That takes under half of the time of a ladder.
 *
 * A unit that has a large table may set BASE_PASSES to 0, for no first table. Its first calls then use the ladder,
 * which an exchange needs anyway. */
#pragma once

#ifndef HAS_EDWARDS_FORMULAS
#error "group/montgomery_base.h needs the formulas of an Edwards curve first"
#endif
#ifndef BASE_PASSES
#error "group/montgomery_base.h needs the parameter BASE_PASSES"
#elif BASE_PASSES > 0
#include "group/base_table.h"
#elif !defined(HAS_LARGE_TABLE)
#error "group/montgomery_base.h needs a large table first"
#endif

/* (x : z) = scalar times the base point, with magnitudes of at most 3. The scalar is as for rows_multiply. */
static inline void montgomery_multiply_base(fe *x, fe *z, const uint8_t *scalar) {
    point multiple;
    fe edwards_x, edwards_y, edwards_z;
#if BASE_PASSES == 0
    if (!large_table_is_ready()) {
        fe_from_words(x, (const uint32_t[FE_WORDS]){CURVE_BASE_U});
        ladder(x, z, scalar, CURVE_SCALAR_BITS);
        return;
    }
    large_table_multiply(&multiple, scalar);
#else
    group_mul_base(&multiple, scalar);
#endif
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
