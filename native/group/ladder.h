/* The contract of a Montgomery ladder on v^2 = u^3 + A u^2 + u, where FE_SMALL_FACTOR = (A - 2) / 4. */
#pragma once

#ifndef HAS_FIELD_PRODUCTS
#error "group/ladder.h needs a field's products first"
#endif
#ifndef FE_SMALL_FACTOR
#error "group/ladder.h needs kernels that multiply by the curve's constant"
#endif
#ifndef LADDER_BATCH
#error "group/ladder.h needs the parameter LADDER_BATCH"
#endif

#include "field/field.h"
#include "group/ladder_choice.h"

/* x holds u, with magnitude 1. Leaves (x : z) = scalar * (u : 1), with magnitudes of at most 3; z = 0 for the identity.
 * The scalar is little-endian, and its low `bits` bits are read. Constant time in u and the scalar.
 *
 * It takes every u, on the curve or on its twist. For u = 0, a point of order 2, z is 0 for every scalar. */
static void ladder(fe *x, fe *z, const uint8_t *scalar, int bits);

/* The unit sets LADDER_BATCH: how many ladders run at once, one in each vector lane. */
#if LADDER_BATCH > 1
/* The same for that many elements in x and in z, and that many scalars of FE_BYTES bytes, end to end. */
static void ladder_batch(fe *x, fe *z, const uint8_t *scalars, int bits);
#endif
