/* fe_invert modulo 2^521 - 1 by the addition chain of Granger and Scott (section 3): a^(p - 2) in 520S + 13M. */
#pragma once

#include "field/invert.h"

#define HAS_FIELD_INVERSE 1

_Static_assert(FE_BITS == 521, "this chain is for 2^521 - 1");

/* r = a^(2^times) * b. */
static NOINLINE void chain_step(fe *r, const fe *a, int times, const fe *b) {
    fe shifted = *a;
    fe_sqr_times(&shifted, 1, times);
    fe_mul(r, &shifted, b);
}

/* As in the paper, alpha_n = a^(2^n - 1). */
static NOINLINE void fe_invert(fe *r, const fe *a) {
    fe alpha;
    fe alpha7;
    chain_step(&alpha, a, 1, a);           /* alpha_2 */
    chain_step(&alpha, &alpha, 1, a);      /* alpha_3 */
    chain_step(&alpha, &alpha, 3, &alpha); /* alpha_6 */
    chain_step(&alpha7, &alpha, 1, a);
    chain_step(&alpha, &alpha7, 1, a); /* alpha_8 */
    for (int n = 8; n < 512; n *= 2) {
        chain_step(&alpha, &alpha, n, &alpha); /* alpha_2n */
    }
    chain_step(&alpha, &alpha, 7, &alpha7); /* alpha_519 */
    chain_step(r, &alpha, 2, a);
}
