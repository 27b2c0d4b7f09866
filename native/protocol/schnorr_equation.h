/* The equation of a Schnorr signature, such as Ed25519's. Everything here is public.
 *
 * It holds if R + [k]A - [S]B, its error, has small order. A point's component of small order so never matters. Scalars
 * may be taken modulo the prime order, equations may be scaled and added up, and every way of checking gives the same
 * answer. */
#pragma once

#include "protocol/signature.h"
#include "scalar/short_vartime.h"

/* One signature, decoded. */
typedef struct {
    /* Cleared for one that is malformed, of which the rest means nothing, or that has been found not to hold. */
    bool may_hold;
    scalar s, k;
    affine a, r;
} schnorr_equation;

typedef struct {
    group_multiples a, r;
} schnorr_tables;

static inline void schnorr_tables_vartime(schnorr_tables *tables, const schnorr_equation *equation) {
    group_multiples_vartime(&tables->a, &equation->a);
    group_multiples_vartime(&tables->r, &equation->r);
}

/* With k = u / v for short u and v, the error times v is [v]R + [u]A - [vS]B, in half of the doublings. */
static NOINLINE bool schnorr_holds_vartime(const schnorr_equation *equation, const schnorr_tables *tables) {
    group_term terms[2] = {{.multiples = &tables->a}, {.multiples = &tables->r}};
    scalar *const u = &terms[0].factor, *const v = &terms[1].factor;
    scalar of_base;
    point error;
    scalar_to_fraction_vartime(u, v, &equation->k);
    scalar_mul(&of_base, v, &equation->s);
    scalar_negate(&of_base, &of_base);
    group_sum_vartime(&error, &of_base, terms, 2);
    return group_is_small_order_vartime(&error);
}
